#include "cli/export/cargo.hpp"

#include <fmt/core.h>

#include "cli/opened_map.hpp"
#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/saves/envelope.hpp"
#include "game/shipped.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

fs::path whole(const fs::path& file) {
  return fs::absolute(file).lexically_normal();
}

/// Reads files into a cargo, within the limits of a zip.
class Loader {
 public:
  explicit Loader(Files& files) : files_(&files) {}

  void add(const fs::path& name, const fs::path& file) {
    const std::string key = name.generic_string();
    if (printable(key) != key || key.find('\\') != std::string::npos)
      throw Error(file, "a zip cannot hold its name; rename it");
    bytes_ += ((*files_)[key] = read_file(file)).size();
    if (bytes_ > max_file_bytes || files_->size() + 3 > max_zip_files)
      throw Error(file, "with it, the game is past the limit of 1 GiB or 60,000 files");
  }

 private:
  Files* files_;
  std::size_t bytes_ = 0;
};

bool is_left_out(const fs::path& folder, const fs::path& name, std::map<fs::path, bool>& known) {
  if (name == "rhomb.d.lua" || has_suffix(name, ".tiled-session")) return true;
  if ((has_suffix(name, ".zip") || has_suffix(name, ".exe")) && is_export(folder / name))
    return true;
  for (fs::path outer = name.parent_path(); !outer.empty(); outer = outer.parent_path()) {
    if (!known.contains(outer)) known[outer] = is_export(folder / outer);
    if (known[outer]) return true;
  }
  return false;
}

/// Saves go by the id, and otherwise by where a game is, which would change as it is passed on.
void name_game(Cargo& cargo, const fs::path& folder) {
  game::Manifest& manifest = cargo.manifest;
  const fs::path home = whole(folder / "").parent_path();
  const std::string name = (has_suffix(home, ".zip") ? home.stem() : home.filename()).string();
  if (manifest.title.empty()) manifest.title = name;
  if (manifest.id.empty()) {
    manifest.id = game::Manifest::id_for(name);
    print_warnings({fmt::format("{} has no id, so the game's saves go by the name {}",
                                (folder / "game.json").string(), in_quotes(manifest.id))});
  }
  json all = json::parse(cargo.files["game.json"], nullptr, false, true);
  json named{{"id", manifest.id}, {"title", manifest.title}};
  for (auto entry = all.begin(); all.is_object() && entry != all.end(); ++entry) {
    if (!equal_ignoring_case(entry.key(), "id") && !equal_ignoring_case(entry.key(), "title"))
      named[entry.key()] = *entry;
  }
  cargo.files["game.json"] = saves::text_of(named);
}

}  // namespace

std::vector<fs::path> files_of_map(const fs::path& first) {
  FileSandbox recorder(first.root_path());
  const FileSandbox::Scope recorded(&recorder);
  std::vector<fs::path> maps{first};
  for (std::size_t index = 0; index < maps.size(); ++index) {
    ViewFlags flags;
    flags.map = maps[index];
    const OpenedMap map(flags, {});
    if (map.world() == nullptr) continue;
    for (const ThingId id : map.world()->things()) {
      const std::optional<Warp>& warp = map.world()->find(id)->warp;
      if (warp && !warp->map.empty() && std::ranges::count(maps, whole(warp->map)) == 0)
        maps.push_back(whole(warp->map));
    }
  }
  std::vector<fs::path> files = recorder.admitted();
  std::ranges::transform(files, files.begin(), whole);
  std::erase_if(files, std::not_fn(is_file));
  return files;
}

bool is_export(const fs::path& path) {
  try {
    return is_file(path / game::shipping_note) ||
           (is_file(path / "licences.txt") &&
            read_file(path / "licences.txt").starts_with("This game runs on Rhomb"));
  } catch (const Error&) {  // It is no zip at all.
    return false;
  }
}

Cargo Cargo::of_game(const fs::path& folder, const std::vector<fs::path>& installed_wads) {
  Cargo cargo;
  cargo.manifest = game::Manifest::of(folder, [](const std::string&) {});
  Loader loader(cargo.files);
  for (const fs::path& wad : installed_wads) loader.add(wad.filename(), wad);
  FileSandbox fence(folder);
  const FileSandbox::Scope fenced(&fence);
  std::map<fs::path, bool> exports;
  for (const fs::path& file : files_under(folder)) {
    const fs::path name = file.lexically_relative(folder);
    if (!is_left_out(folder, name, exports)) loader.add(name, file);
  }
  name_game(cargo, folder);
  return cargo;
}

Cargo Cargo::of_map(const fs::path& file, const wad::LoadOptions& options) {
  Cargo cargo;
  cargo.manifest.title = file.stem().string();
  cargo.manifest.id = game::Manifest::id_for(cargo.manifest.title);
  cargo.manifest.touch = {"stick", "Use:e", "View:tab"};
  cargo.arguments.clear();
  Loader loader(cargo.files);
  if (is_wad(file)) {
    open_level(file, options);
    const auto add = [&](const char* flag, const fs::path& wad) {
      // Two may have the same name.
      const fs::path name = std::to_string(cargo.files.size() + 1) / wad.filename();
      loader.add(name, wad);
      if (flag != nullptr) cargo.arguments.emplace_back(flag);
      cargo.arguments.push_back("./" + name.generic_string());
    };
    add(nullptr, file);
    if (!options.iwad.empty()) add("--iwad", options.iwad);
    for (const fs::path& pwad : options.pwads) add("--pwad", pwad);
    if (!options.level.empty()) cargo.arguments.push_back("--level=" + options.level);
    return cargo;
  }
  const std::vector<fs::path> files = files_of_map(whole(file));
  fs::path root = whole(file).parent_path();
  for (const fs::path& own : files) {
    while (root.has_relative_path() && *own.lexically_relative(root).begin() == "..")
      root = root.parent_path();
  }
  for (const fs::path& own : files) loader.add(own.lexically_relative(root), own);
  cargo.arguments.push_back("./" + whole(file).lexically_relative(root).generic_string());
  return cargo;
}

std::string Cargo::zip() {
  files[game::shipping_note] = saves::text_of({{"arguments", arguments}});
  return zip_of(files);
}

}  // namespace rhomb::cli
