#pragma once

#include <map>
#include <string_view>

#include "formats/art/layer_blend.hpp"
#include "rhomb/art.hpp"

namespace rhomb::art {

/// What a .aseprite file holds. Its pixels are still packed, in the file's bytes.
struct AsepriteDocument {
  struct Layer {
    std::string name;
    int parent = -1;
    bool is_visible = true;
    bool is_group = false;
    bool is_background = false;
    LayerBlend blend = LayerBlend::normal;
    std::uint8_t opacity = 255;
    std::uint32_t tileset = 0;
  };
  /// The picture of one layer in one frame.
  struct Cel {
    Point corner;
    std::uint8_t opacity = 255;
    int shift = 0;  ///< By so many layers it comes later.
    Size size{};    ///< In pixels, or in tiles.
    std::string_view bytes{};
    bool is_packed = true;
    /// For tiles: the bits of the index, and of a flip across, down and along the diagonal.
    std::optional<std::array<std::uint32_t, 4>> masks{};
  };
  struct Frame {
    std::map<int, Cel> cels;  ///< By layer.
    std::size_t palette = 0;
  };
  struct Tileset {
    Size tile_size;
    int count;
    std::string_view bytes;
  };

  /// Throws `Error`, which names the place but not the file.
  explicit AsepriteDocument(std::string_view bytes);

  Size size;
  int pixel_bytes = 4;
  std::uint8_t clear_index = 0;
  bool blends_groups = false;  ///< A group is merged first, and has its own opacity and mode.
  std::vector<Layer> layers;
  std::vector<Frame> frames;
  std::vector<std::array<Color, 256>> palettes{1};
  std::map<std::uint32_t, Tileset> tilesets;
  Sheet sheet;  ///< All but its sprite.
};

}  // namespace rhomb::art
