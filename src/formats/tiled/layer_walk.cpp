#include "formats/tiled/layer_walk.hpp"

#include <algorithm>

#include "pixel/rows.hpp"

namespace rhomb::tiled {
namespace {

Color multiplied(Color a, Color b) {
  const auto product = [](std::uint32_t x, std::uint32_t y) {
    return static_cast<std::uint8_t>(divide_by_255(x * y));
  };
  return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

void add_layers(const std::vector<Layer>& layers, const FlatLayer& parent,
                std::vector<FlatLayer>& out) {
  const auto held = [](double factor) { return std::clamp(factor, -1e6, 1e6); };
  for (const Layer& layer : layers) {
    FlatLayer flat = parent;
    flat.layer = &layer;
    flat.lineage.push_back(&layer);
    flat.visible = parent.visible && layer.visible;
    flat.opacity *= layer.opacity;
    flat.tint = multiplied(parent.tint, layer.tint);
    flat.offset = parent.offset + layer.offset;
    flat.parallax = {held(parent.parallax.x * layer.parallax.x),
                     held(parent.parallax.y * layer.parallax.y)};
    if (const auto* group = std::get_if<GroupLayer>(&layer.content)) {
      add_layers(group->layers, flat, out);
    } else {
      out.push_back(std::move(flat));
    }
  }
}

}  // namespace

std::vector<FlatLayer> flatten_layers(const Map& map) {
  std::vector<FlatLayer> flat;
  add_layers(map.layers, {}, flat);
  return flat;
}

}  // namespace rhomb::tiled
