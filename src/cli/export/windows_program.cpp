// Microsoft's "PE Format" describes the headers and the tree of resources.

#include "cli/export/windows_program.hpp"

#include <array>
#include <cstring>
#include <map>
#include <vector>

#include <utf8cpp/utf8.h>

#include "cli/export/icon.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::cli {
namespace {

/// The bytes of some numbers, each as wide as `Word`.
template <typename Word>
std::string words(std::initializer_list<std::size_t> values) {
  std::string bytes;
  for (const std::size_t value : values) {
    for (std::size_t index = 0; index < sizeof(Word); ++index)
      bytes += static_cast<char>(value >> 8 * index);
  }
  return bytes;
}
constexpr auto shorts = words<std::uint16_t>;
constexpr auto longs = words<std::uint32_t>;

std::size_t rounded_up(std::size_t size, std::size_t step) {
  return (size + step - 1) / step * step;
}

std::string padded(std::string bytes, std::size_t step = 4) {
  bytes.resize(rounded_up(bytes.size(), step));
  return bytes;
}

/// A bitmap from the bottom up, and an empty mask.
std::string icon_of(const Surface& picture) {
  const std::size_t side = to_size(picture.size().width);
  std::string bytes = longs({40, side, 2 * side}) + shorts({1, 32}) + longs({0, 0, 0, 0, 0, 0});
  for (int y = picture.size().height - 1; y >= 0; --y) {
    for (int x = 0; x < picture.size().width; ++x) {
      const Color color = picture.view().at({x, y});
      bytes += words<std::uint8_t>({color.b, color.g, color.r, color.a});
    }
  }
  return bytes + std::string(rounded_up(side, 32) / 8 * side, '\0');
}

std::string wide(const std::string& text) {
  std::string bytes;
  for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(text.substr(0, 500))))
    bytes += shorts({unit});
  return bytes + shorts({0});
}

/// A node of the version's tree. `value_size` counts letters for text, and otherwise bytes.
std::string node(const std::string& key, const std::string& content, std::size_t value_size = 0,
                 bool is_text = true) {
  const std::string head = padded(shorts({0, value_size, is_text ? 1U : 0U}) + wide(key));
  return padded(shorts({head.size() + content.size()}) + head.substr(2) + content);
}

/// What the Task Manager and a file's properties show.
std::string version_of(const game::Manifest& manifest) {
  const auto line = [](const std::string& key, const std::string& text) {
    return node(key, wide(text), wide(text).size() / 2);
  };
  const std::string numbers = longs({0xFEEF04BD, 1 << 16, 0, 0, 0, 0, 0, 0, 4, 1, 0, 0, 0});
  const std::string lines = line("FileDescription", manifest.title) +
                            line("ProductName", manifest.title) +
                            line("ProductVersion", manifest.version);
  return node("VS_VERSION_INFO",
              numbers + node("StringFileInfo", node("000004B0", lines)) +
                  node("VarFileInfo", node("Translation", shorts({0, 0x4B0}), 4, false)),
              numbers.size(), false);
}

/// By their types. Those of one type are numbered from 1.
using Resources = std::map<std::size_t, std::vector<std::string>>;

Resources resources_of(const game::Manifest& manifest) {
  constexpr std::array<std::size_t, 4> sides{16, 32, 48, 256};
  std::vector<std::string> icons;
  std::string group = shorts({0, 1, sides.size()});
  for (const std::size_t side : sides) {
    icons.push_back(icon_of(icon_picture(manifest.icon, static_cast<int>(side))));
    group += words<std::uint8_t>({side, side, 0, 0}) + shorts({1, 32}) +
             longs({icons.back().size()}) + shorts({icons.size()});
  }
  return {{3, icons}, {14, {group}}, {16, {version_of(manifest)}}};
}

/// Tables of types, numbers and languages. Each has to come after the one that points to it.
std::string section_of(const Resources& resources, std::size_t address) {
  constexpr std::size_t is_table = 0x80000000;
  std::string bytes;
  const auto add_table = [&](std::size_t count) {
    bytes += longs({0, 0, 0}) + shorts({0, count}) + std::string(8 * count, '\0');
    return bytes.size() - 8 * count;
  };
  const auto point_here = [&](std::size_t& entry, std::size_t id, std::size_t kind) {
    bytes.replace(entry, 8, longs({id, bytes.size() | kind}));
    entry += 8;
  };
  std::size_t type_entry = add_table(resources.size());
  for (const auto& [type, all] : resources) {
    point_here(type_entry, type, is_table);
    std::size_t number_entry = add_table(all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      point_here(number_entry, index + 1, is_table);
      std::size_t language_entry = add_table(1);
      point_here(language_entry, 0, 0);
      bytes += longs({address + bytes.size() + 16, all[index].size(), 0, 0}) + padded(all[index]);
    }
  }
  return bytes;
}

}  // namespace

std::string with_resources(const std::filesystem::path& program, const game::Manifest& manifest) {
  std::string bytes = read_file(program);
  const auto require = [&](bool holds) {
    if (!holds) throw Error(program, "it is no player for Windows");
  };
  const auto read = [&](std::size_t place, std::size_t size = 4) -> std::size_t {
    require(place + size <= bytes.size());
    std::uint32_t value = 0;
    std::memcpy(&value, &bytes[place], size);
    return value;
  };
  const auto write = [&](std::size_t place, const std::string& own) {
    bytes.replace(place, own.size(), own);
  };
  const std::size_t header = read(60);
  const std::size_t optional = header + 24;
  require(bytes.starts_with("MZ") && read(header) == 0x4550 && read(optional, 2) == 0x20B);
  const std::size_t directory = optional + 128;
  if (read(directory) != 0) return bytes;

  const std::size_t count = read(header + 6, 2);
  const std::size_t entry = optional + read(header + 20, 2) + 40 * count;
  const std::size_t page = read(optional + 32);
  const std::size_t block = read(optional + 36);
  const std::size_t address = read(optional + 56);
  require(entry + 40 <= std::min(read(optional + 60), bytes.size()) && page > 0 && block > 0 &&
          block <= 1 << 16);
  const std::string section = section_of(resources_of(manifest), address);
  bytes = padded(bytes, block);
  constexpr std::size_t readable_data = 0x40000040;
  write(entry,
        padded(".rsrc", 8) + longs({section.size(), address, rounded_up(section.size(), block),
                                    bytes.size(), 0, 0, 0, readable_data}));
  write(header + 6, shorts({count + 1}));
  write(optional + 56, longs({rounded_up(address + section.size(), page)}));
  write(directory, longs({address, section.size()}));
  return bytes + padded(section, block);
}

}  // namespace rhomb::cli
