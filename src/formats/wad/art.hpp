#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/wad/archive.hpp"
#include "formats/wad/pictures.hpp"
#include "world/optics.hpp"

namespace rhomb::wad {

/// Brings a WAD's pictures into a world, each when it is first asked for. One that is missing or
/// damaged gets a warning and a plain stand-in.
class WadArt {
 public:
  /// Reads the palette and the colour maps. Throws `Error` if there are none.
  WadArt(const Archive& archive, const std::filesystem::path& file, world::Optics& optics,
         Warn warn);

  [[nodiscard]] bool has_wall(const std::string& name) const {
    return walls_.contains(name) || archive_->texture(name) != nullptr;
  }
  /// What a switch's texture turns into, if it is one.
  [[nodiscard]] std::optional<std::string> pressed(const std::string& wall) const;
  /// These give a material. `place` is for a warning.
  int wall(const std::string& name, const std::string& place);
  int flat(const std::string& name, const std::string& place);
  /// With so many times as many texels to a cell.
  int scaled(int material, Vec2 scale);
  /// A graphic, a sprite's lump, a wall's texture or a flat, in plain colours. Throws `Error`.
  std::optional<Surface> picture(const std::string& name);
  /// The views of one frame of a sprite, such as "TROO" and 'A'. None if the WAD lacks it.
  std::vector<world::IndexedFrame> views(const std::string& sprite, char frame);

 private:
  struct Definition {
    const Lump* lump;
    std::size_t at;
  };

  /// A run of pictures that animates, in the order of the WAD.
  struct Animation {
    std::string first;
    std::string last;
    int milliseconds;
    std::optional<bool> is_flat{};
  };

  void read_animations();
  void read_switches();
  [[nodiscard]] std::pair<std::vector<std::string>, int> frames_of(const std::string& name,
                                                                   bool is_flat) const;
  int material(const std::string& name, bool is_flat, const std::string& place);
  [[nodiscard]] Texture compose(const std::string& name);
  [[nodiscard]] Texture read_texture(const std::string& name, bool is_flat);

  const Archive* archive_;
  world::Optics* optics_;
  Warn warn_;
  std::vector<std::string> wall_names_;
  std::map<std::string, Definition> walls_;
  std::map<std::pair<bool, std::string>, int> textures_;
  std::map<std::pair<bool, std::string>, int> materials_;
  std::map<const Lump*, int> sprite_textures_;
  std::map<std::tuple<int, double, double>, int> scaled_;
  std::map<int, Vec2> stretches_;  // By texture: of flats whose sides were made powers of two.
  std::array<std::map<std::string, int>, 2> places_;  // In the lists of walls and of flats.
  std::vector<Animation> animations_;
  std::map<std::string, std::string> switches_;
  Pictures pictures_;
};

}  // namespace rhomb::wad
