#include "cli/export/web_page.hpp"

#include <set>

#include <fmt/core.h>

#include "cli/export/icon.hpp"
#include "core/files.hpp"
#include "core/temporary_folder.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/envelope.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::cli {
namespace {

/// Each mark is replaced once, and what it is replaced by is not looked into.
std::string filled(std::string_view text, const std::map<std::string, std::string>& values) {
  std::string result;
  for (std::size_t start = 0; (start = text.find("{{")) != std::string_view::npos;) {
    const std::size_t end = text.find("}}", start);
    result += text.substr(0, start);
    result += values.at(std::string(text.substr(start + 2, end - start - 2)));
    text.remove_prefix(end + 2);
  }
  return result += text;
}

/// With each of some signs written by its number, in a pattern such as "&#{};".
std::string escaped(std::string_view text, std::string_view signs, const char* pattern) {
  std::string result;
  for (const char letter : text) {
    result += signs.find(letter) == std::string_view::npos
                  ? std::string(1, letter)
                  : fmt::format(fmt::runtime(pattern), int{letter});
  }
  return result;
}

std::string png_of(const Surface& picture) {
  const TemporaryFolder folder;
  save_image(folder.path() / "icon.png", picture);
  return read_file(folder.path() / "icon.png");
}

}  // namespace

Files web_page(const std::filesystem::path& player, const Cargo& cargo, std::string zip) {
  Files files{{"game.zip", std::move(zip)},
              {"icon.png", png_of(icon_picture(cargo.manifest.icon, 128))}};
  // The first three must be there, even if the player's build has stopped halfway.
  std::set<std::string> names{"index.html", "engine.wasm", "engine-threads.wasm"};
  for (const std::string& name : names_in_folder(player)) names.insert(name);
  for (const std::string& name : names) files[name] = read_file(player / name);
  // Each address ends in this, so no browser mixes two releases from its cache.
  std::uint64_t fingerprint = 0;
  json sizes;
  for (const auto& [name, bytes] : files) {
    fingerprint = fingerprint_of(bytes, fingerprint);
    if (has_suffix(name, ".wasm") || has_suffix(name, ".zip")) sizes[name] = bytes.size();
  }
  const std::string release = fmt::format("{:08x}", fingerprint >> 32);
  const json settings{{"id", cargo.manifest.id},
                      {"release", release},
                      {"sizes", sizes},
                      {"touch", cargo.manifest.touch},
                      {"arguments", json::array()}};
  files["index.html"] = filled(files["index.html"],
                               {{"title", escaped(cargo.manifest.title, "<>&\"", "&#{};")},
                                {"settings", escaped(saves::text_of(settings), "<", "\\u{:04x}")},
                                {"release", release}});
  return files;
}

}  // namespace rhomb::cli
