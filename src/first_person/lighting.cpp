#include "first_person/lighting.hpp"

#include <algorithm>

namespace rhomb::first_person {
namespace {

using light::Lamps;

constexpr Size tile_size{16, 64};

EyeSpace space_of(const Projection& projection) {
  const auto pair = [](Vec2 v) {
    return std::array{static_cast<float>(v.x), static_cast<float>(v.y)};
  };
  return {pair(projection.ray(0)), pair(projection.ray(1) - projection.ray(0)),
          static_cast<float>((projection.centre.y - 0.5) / projection.focal.y),
          static_cast<float>(-1 / projection.focal.y), 0.04F};
}

/// Calls `visit(colors, lights, count)` for all pieces of the layer's columns.
template <typename Visit>
void for_each_lit_piece(const Scene& scene, const Layer& layer, const Kernels& kernels,
                        const Visit& visit) {
  const Lamps& lamps = scene.lamps;
  const EyeSpace space = space_of(scene.projection);
  const Vec3 eye = to_vec3(scene.projection.eye);
  Spots spots;
  for (int x = layer.area.x; x < layer.area.right(); x += tile_size.width) {
    for (int y = layer.area.y; y < layer.area.bottom(); y += tile_size.height) {
      const Layer tile = within(layer, intersect(layer.area, Rect::at({x, y}, tile_size)));
      const int pitch = ceil_div(tile.area.height, Canvas::line) * Canvas::line;
      kernels.fill(spots.lights.data(), pitch * tile.area.width, lamps.ambient());
      if (!lamps.all().empty()) {
        kernels.place_in_sight(tile, space, spots);
        light::enclose(spots, kernels);
      }
      for (const Lamps::Lamp& lamp : lamps.all()) {
        if (Lamps::reaches(lamp, eye, spots)) lamps.shine(lamp, eye, spots, kernels);
      }
      for (std::ptrdiff_t i = 0; i < tile.area.width; ++i)
        visit(tile.colors + i * tile.stride, spots.lights.data() + i * pitch, tile.area.height);
    }
  }
}

}  // namespace

void light_layer(const Scene& scene, const Layer& layer, const Kernels& kernels) {
  for_each_lit_piece(scene, layer, kernels,
                     [&](std::uint32_t* colors, const std::uint32_t* lights, int count) {
                       kernels.light_span(colors, lights, count, false);
                     });
}

void light_canvas(const Scene& scene, const Layer& layer, const Canvas& canvas,
                  std::vector<std::uint32_t>& spare, const Kernels& kernels) {
  for_each_lit_piece(scene, layer, kernels,
                     [](std::uint32_t* colors, const std::uint32_t* lights, int count) {
                       std::copy_n(lights, count, colors);
                     });
  const auto [width, height] = layer.area.size();
  spare.resize(to_size(area_of(layer.area.size())));
  const Canvas lights{spare.data(), width, layer.area, true};
  kernels.columns_to_rows(layer, lights, false);
  for (std::ptrdiff_t y = 0; y < height; ++y)
    kernels.light_span(canvas.pixels + y * canvas.stride, lights.pixels + y * width, width, true);
}

}  // namespace rhomb::first_person
