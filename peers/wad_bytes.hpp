#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <vector>

/// WAD files as plain bytes, by other code than the engine's.
namespace rhomb::peer {

struct Lump {
  std::string name;
  std::string bytes{};
};

/// Where Debian's `freedoom` and `freedm` put one of theirs.
inline std::filesystem::path free_wad(const std::string& name) {
  return "/usr/share/games/doom/" + name + ".wad";
}

/// Numbers of 16 bits.
std::string words(std::initializer_list<int> numbers);
int word_at(const std::string& bytes, std::size_t at);
/// Padded to 8 bytes.
std::string name_field(std::string name);

/// The lumps of a level, with its marker first.
std::vector<Lump> level_lumps(const std::filesystem::path& file, const std::string& level);
std::string& bytes_of(std::vector<Lump>& lumps, const std::string& name);
std::string pwad(const std::vector<Lump>& lumps);

}  // namespace rhomb::peer
