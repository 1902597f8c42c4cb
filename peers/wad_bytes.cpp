#include "wad_bytes.hpp"

#include <algorithm>
#include <cstdint>

#include "core/files.hpp"
#include "rhomb/error.hpp"

namespace rhomb::peer {
namespace {

std::string long_word(std::size_t number) {
  return words({static_cast<int>(number & 0xFFFF), static_cast<int>(number >> 16)});
}

std::size_t long_word_at(const std::string& bytes, std::size_t at) {
  return static_cast<std::size_t>(word_at(bytes, at) & 0xFFFF) +
         (static_cast<std::size_t>(word_at(bytes, at + 2)) << 16);
}

}  // namespace

std::string words(std::initializer_list<int> numbers) {
  std::string bytes;
  for (const int number : numbers)
    bytes.append({static_cast<char>(number & 255), static_cast<char>(number >> 8 & 255)});
  return bytes;
}

int word_at(const std::string& bytes, std::size_t at) {
  return static_cast<std::int16_t>((bytes.at(at) & 255) | (bytes.at(at + 1) & 255) << 8);
}

std::string name_field(std::string name) {
  name.resize(8);
  return name;
}

std::vector<Lump> level_lumps(const std::filesystem::path& file, const std::string& level) {
  constexpr std::size_t in_a_level = 12;
  const std::string all = read_file(file);
  std::vector<Lump> lumps;
  for (std::size_t i = 0; i < long_word_at(all, 4) && lumps.size() < in_a_level; ++i) {
    const std::size_t entry = long_word_at(all, 8) + 16 * i;
    std::string name = all.substr(entry + 8, 8);
    std::erase(name, '\0');
    if (name == level || !lumps.empty())
      lumps.push_back({name, all.substr(long_word_at(all, entry), long_word_at(all, entry + 4))});
  }
  if (lumps.size() == in_a_level && lumps.back().name != "BEHAVIOR") lumps.pop_back();
  return lumps;
}

std::string& bytes_of(std::vector<Lump>& lumps, const std::string& name) {
  const auto found = std::ranges::find(lumps, name, &Lump::name);
  if (found == lumps.end()) throw Error("there is no lump " + name);
  return found->bytes;
}

std::string pwad(const std::vector<Lump>& lumps) {
  constexpr std::size_t header = 12;
  std::string contents;
  std::string directory;
  for (const Lump& lump : lumps) {
    directory +=
        long_word(header + contents.size()) + long_word(lump.bytes.size()) + name_field(lump.name);
    contents += lump.bytes;
  }
  return std::string("PWAD") + long_word(lumps.size()) + long_word(header + contents.size()) +
         contents + directory;
}

}  // namespace rhomb::peer
