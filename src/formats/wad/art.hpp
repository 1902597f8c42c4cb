#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/wad/archive.hpp"
#include "world/optics.hpp"

namespace rhomb::wad {

/// Told a place in the level and what is wrong there.
using Warn = std::function<void(const std::string& place, const std::string& cause)>;

/// Brings a WAD's pictures into a world, each when it is first asked for. One that is missing or
/// damaged gets a warning and a plain stand-in.
class WadArt {
 public:
  /// Reads the palette and the colour maps. Throws `Error` if there are none.
  WadArt(const Archive& archive, const std::filesystem::path& file, world::Optics& optics,
         Warn warn);

  /// These give a material. `place` is for a warning.
  [[nodiscard]] bool has_wall(const std::string& name) const { return walls_.contains(name); }
  int wall(const std::string& name, const std::string& place);
  int flat(const std::string& name, const std::string& place);
  /// The views of one frame of a sprite, such as "TROO" and 'A'. None if the WAD lacks it.
  std::vector<world::IndexedFrame> views(const std::string& sprite, char frame);

 private:
  struct Definition {
    const Lump* lump;
    std::size_t at;
  };

  int material(const std::string& name, bool is_flat, const std::string& place);
  [[nodiscard]] Texture compose(const std::string& name);
  [[nodiscard]] Texture read_flat(const std::string& name) const;
  void spend(Size size);

  const Archive* archive_;
  world::Optics* optics_;
  Warn warn_;
  std::vector<std::string> wall_names_;
  std::map<std::string, Definition> walls_;
  std::map<std::pair<bool, std::string>, int> textures_;
  std::map<std::pair<bool, std::string>, int> materials_;
  std::int64_t texels_ = 0;
};

}  // namespace rhomb::wad
