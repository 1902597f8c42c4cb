#include "formats/art/aseprite_file.hpp"

#include <algorithm>

#include <zlib.h>

#include "core/byte_cursor.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "formats/art/aseprite_chunks.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/sheet_parts.hpp"
#include "formats/errors_at.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::art {
namespace {

class Flattener {
 public:
  using Cel = AsepriteDocument::Cel;
  using Layer = AsepriteDocument::Layer;

  Flattener(const AsepriteDocument& document, const std::vector<std::string>& wanted)
      : document_(document) {
    std::vector<std::string> names;
    for (const Layer& layer : document.layers) names.push_back(layer.name);
    shown_ = chosen_layers(names, wanted);
    for (std::size_t i = 0; i < shown_.size(); ++i) {
      const Layer& layer = document.layers[i];
      const bool is_within = layer.parent < 0 ? wanted.empty() : shown_[to_size(layer.parent)];
      shown_[i] = shown_[i] || (layer.is_visible && is_within);
    }
  }

  /// `group` is -1 for all of a frame.
  Surface merged(const AsepriteDocument::Frame& frame, int group = -1) {
    // By where each is drawn, and then by how far it was moved to there.
    std::map<std::pair<int, int>, int> order;
    for (const auto& [layer, cel] : frame.cels) {
      const int member = shown_[to_size(layer)] ? member_of(group, layer) : -1;
      const int shift = member == layer ? cel.shift : 0;
      if (member >= 0) order[{member + shift, shift}] = member;
    }
    spend(area_of(document_.size));
    Surface picture(document_.size);
    for (const auto& [place, index] : order) {
      const Layer& layer = document_.layers[to_size(index)];
      DrawOptions options{.opacity = layer.opacity};
      if (layer.blend != LayerBlend::normal) spend(area_of(document_.size));
      DrawList list;
      if (layer.is_group) {
        const Surface all = merged(frame, index);
        list.draw(Sprite(all), Point{}, options);
      } else {
        const Cel& cel = frame.cels.at(index);
        options.opacity = static_cast<std::uint8_t>((layer.opacity * cel.opacity + 127) / 255);
        add(cel, layer, document_.palettes[frame.palette], options, list);
      }
      blend_layer(list, layer.blend, picture, renderer_);
    }
    return picture;
  }

 private:
  using Palette = std::array<Color, 256>;

  /// What is drawn into a group for the sake of a layer: that, or a group around it. -1 for none.
  [[nodiscard]] int member_of(int group, int layer) const {
    if (document_.layers[to_size(layer)].is_group) return -1;
    if (!document_.blends_groups) return layer;
    while (layer >= 0 && document_.layers[to_size(layer)].parent != group)
      layer = document_.layers[to_size(layer)].parent;
    return layer;
  }

  void spend(std::int64_t pixels) {
    if (pixels_ += pixels; pixels > most_pixels || pixels_ > 8 * most_pixels)
      throw Error("its layers are past the limit of 2^29 pixels in all");
  }

  std::string unpacked(std::string_view bytes, bool is_packed, std::int64_t count, int each) {
    spend(count);
    if (!is_packed) return std::string(ByteCursor(bytes).take(to_size(count * each)));
    std::string plain(to_size(count * each), '\0');
    auto length = static_cast<uLongf>(plain.size());
    if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &length,
                   reinterpret_cast<const Bytef*>(bytes.data()),
                   static_cast<uLong>(bytes.size())) != Z_OK ||
        length != plain.size())
      throw Error("the pixels of a cel are damaged");
    return plain;
  }

  [[nodiscard]] Sprite sprite_of(std::string_view bytes, Size size, const Layer& layer,
                                 const Palette& palette) {
    spend(area_of(size));
    ByteCursor pixels(bytes);
    const auto next = [&] { return pixels.read<std::uint8_t>(); };
    Surface picture(size);
    const SurfaceView view = picture;
    for_each_cell({{}, {size.width, size.height}}, [&](Cell at) {
      const std::uint8_t first = next();
      const bool is_clear = first == document_.clear_index && !layer.is_background;
      view.set({at.x, at.y}, document_.pixel_bytes == 4   ? Color{first, next(), next(), next()}
                             : document_.pixel_bytes == 2 ? Color{first, first, first, next()}
                             : is_clear                   ? Color::clear()
                                                          : palette[first]);
    });
    return Sprite(picture);
  }

  void add(const Cel& cel, const Layer& layer, const Palette& palette, DrawOptions options,
           DrawList& list) {
    if (cel.size.empty()) return;
    const std::string bytes = unpacked(cel.bytes, cel.is_packed, area_of(cel.size),
                                       cel.masks ? 4 : document_.pixel_bytes);
    if (!cel.masks)
      return list.draw(sprite_of(bytes, cel.size, layer, palette), cel.corner, options);
    const auto set = document_.tilesets.find(layer.tileset);
    if (set == document_.tilesets.end() || set->second.tile_size.empty())
      throw Error("a layer of tiles has no tileset");
    const Size size = set->second.tile_size;
    std::string& art = tile_pixels_[layer.tileset];
    if (art.empty())
      art = unpacked(set->second.bytes, true, area_of(size) * set->second.count,
                     document_.pixel_bytes);
    spend(std::min(area_of(cel.size), most_pixels) * area_of(size));
    std::map<std::uint32_t, Sprite> sprites;
    ByteCursor tiles(bytes);
    for_each_cell({{}, {cel.size.width, cel.size.height}}, [&](Cell at) {
      const auto tile = tiles.read<std::uint32_t>();
      const auto has = [&](std::size_t mask, int bit) {
        return (tile & (*cel.masks)[mask]) != 0 ? bit : 0;
      };
      const std::uint32_t index = tile & (*cel.masks)[0];
      if (index >= to_size(set->second.count)) return;
      const std::size_t length = art.size() / to_size(set->second.count);
      if (!sprites.contains(index))
        sprites[index] =
            sprite_of(std::string_view(art).substr(index * length), size, layer, palette);
      options.orientation = static_cast<Orientation>(has(1, 1) | has(2, 2) | has(3, 4));
      list.draw(sprites[index], cel.corner + Point{at.x * size.width, at.y * size.height}, options);
    });
  }

  const AsepriteDocument& document_;
  std::vector<bool> shown_;
  std::map<std::uint32_t, std::string> tile_pixels_;
  std::int64_t pixels_ = 0;
  Renderer renderer_{{.threads = 1}};
};

}  // namespace

bool is_aseprite(const std::filesystem::path& file) {
  return has_suffix(file, ".aseprite") || has_suffix(file, ".ase");
}

bool may_have_layers(const std::filesystem::path& file) {
  return is_aseprite(file) || has_suffix(file, ".json");
}

Sheet read_aseprite(const std::filesystem::path& file, const std::vector<std::string>& layers) {
  return errors_at(file, [&, bytes = read_file(file)] {
    const AsepriteDocument document(bytes);
    Flattener flattener(document, layers);
    std::vector<Surface> frames;
    for (const AsepriteDocument::Frame& frame : document.frames)
      frames.push_back(flattener.merged(frame));
    Sheet sheet = document.sheet;
    sheet.sprite = SpriteAccess::from_frames(std::move(frames));
    return sheet;
  });
}

Surface first_frame_of(const std::filesystem::path& file) {
  return errors_at(file, [bytes = read_file(file)] {
    const AsepriteDocument document(bytes);
    return Flattener(document, {}).merged(document.frames.front());
  });
}

}  // namespace rhomb::art
