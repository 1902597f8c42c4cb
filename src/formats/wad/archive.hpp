#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/byte_cursor.hpp"

namespace rhomb::wad {

/// A named run of bytes. Reading past its end throws an `Error` that names the file and the lump.
struct Lump {
  [[nodiscard]] std::size_t size() const { return bytes.size(); }
  template <typename Number>
  [[nodiscard]] Number number(std::size_t at) const {
    return ByteCursor(part(at, sizeof(Number))).read<Number>();
  }
  [[nodiscard]] int byte(std::size_t at) const { return number<std::uint8_t>(at); }
  [[nodiscard]] int unsigned_16(std::size_t at) const { return number<std::uint16_t>(at); }
  [[nodiscard]] int signed_16(std::size_t at) const { return number<std::int16_t>(at); }
  [[nodiscard]] std::size_t unsigned_32(std::size_t at) const { return number<std::uint32_t>(at); }
  /// Eight bytes or up to a 0, in upper case.
  [[nodiscard]] std::string name_at(std::size_t at) const;
  [[nodiscard]] std::string_view part(std::size_t at, std::size_t count) const {
    if (at > size() || count > size() - at) fail("it ends too soon");
    return bytes.substr(at, count);
  }
  [[noreturn]] void fail(std::string_view cause) const;

  std::string name;
  std::string_view bytes;
  const std::filesystem::path* file;
  std::size_t order = 0;  ///< A later one takes the place of an earlier.
};

/// The lumps of one WAD, or of several that are laid over each other.
class Archive {
 public:
  /// Throws `Error` if it is no WAD.
  void add(const std::filesystem::path& file, std::string bytes);

  /// These find the last of that name, or null.
  [[nodiscard]] const Lump* find(const std::string& name) const { return find_in(all_, name); }
  [[nodiscard]] const Lump* flat(const std::string& name) const { return find_in(flats_, name); }
  /// A picture that is a wall's texture by itself.
  [[nodiscard]] const Lump* texture(const std::string& name) const {
    return find_in(textures_, name);
  }
  /// The last of that name that is no flat.
  [[nodiscard]] const Lump* patch(const std::string& name) const { return find_in(patches_, name); }
  [[nodiscard]] bool is_of_iwad(const Lump& lump) const {
    return lump.file == &paths_.front() && contents_.front().starts_with("IWAD");
  }
  /// From the first to the last.
  [[nodiscard]] std::vector<const Lump*> all(std::string_view name) const;
  /// In the order in which the files have them.
  [[nodiscard]] const std::vector<std::string>& flat_names() const { return flat_names_; }
  [[nodiscard]] const std::map<std::string, const Lump*>& sprites() const { return sprites_; }

  /// Those of the last file that has any.
  [[nodiscard]] const std::vector<std::string>& level_names() const { return level_names_; }
  /// The lumps of a level by their names. Empty if there is no such level.
  [[nodiscard]] std::map<std::string, const Lump*> level(const std::string& name) const;

 private:
  using Index = std::map<std::string, const Lump*>;
  static const Lump* find_in(const Index& index, const std::string& name);

  std::deque<std::filesystem::path> paths_;
  std::deque<std::string> contents_;
  std::deque<Lump> lumps_;
  Index all_;
  Index flats_;
  Index sprites_;
  Index textures_;
  Index patches_;
  std::vector<std::string> flat_names_;
  std::vector<std::string> level_names_;
  std::map<std::string, std::size_t> levels_;
};

/// Told a place in the level and what is wrong there.
using Warn = std::function<void(const std::string& place, const std::string& cause)>;

std::string upper_case(std::string_view name);

}  // namespace rhomb::wad
