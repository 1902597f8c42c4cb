#include "first_person/lighting.hpp"

#include <algorithm>
#include <utility>

namespace rhomb::first_person {
namespace {

using light::Lamps;

constexpr Size tile_size{16, 64};

EyeSpace space_of(const Projection& projection) {
  const Vec3 first = projection.ray({});
  return {to_float3(first), to_float3(projection.ray({1, 0}) - first),
          to_float3(projection.ray({0, 1}) - first), 0.04F};
}

/// Puts the box of the spots around all that a tile shows, without placing them.
void enclose(const Layer& tile, const EyeSpace& space, const Kernels& kernels, Spots& spots) {
  // More than any rounding.
  constexpr float margin = 1.0F / 1024;
  const auto [least, most] = kernels.inverse_depth_range(tile);
  const auto distance = [&](float inverse_depth) {
    return std::max(1 / std::max(inverse_depth, EyeSpace::least_inverse_depth) - space.bias, 0.0F);
  };
  const Rect& area = tile.area;
  const float near = distance(most);
  const float far = distance(least);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto span = [](float step, int first, int end) {
      return std::minmax({step * static_cast<float>(first), step * static_cast<float>(end - 1)});
    };
    const auto across = span(space.across[axis], area.x, area.right());
    const auto down = span(space.down[axis], area.y, area.bottom());
    const float low = space.ahead[axis] + across.first + down.first;
    const float high = space.ahead[axis] + across.second + down.second;
    spots.enclose(axis, std::min(near * low, far * low) - margin,
                  std::max(near * high, far * high) + margin);
  }
}

/// Calls `visit(tile, lights)` for all tiles of the layer.
template <typename Visit>
void for_each_lit_tile(const Scene& scene, const Layer& layer, const Kernels& kernels,
                       const Visit& visit) {
  const Lamps& lamps = scene.lamps;
  const EyeSpace space = space_of(scene.projection);
  const Vec3 eye = to_vec3(scene.projection.eye);
  Spots spots;
  bool is_ambient = false;
  for (int y = layer.area.y; y < layer.area.bottom(); y += tile_size.height) {
    for (int x = layer.area.x; x < layer.area.right(); x += tile_size.width) {
      const Layer tile = within(layer, intersect(layer.area, Rect::at({x, y}, tile_size)));
      if (!std::exchange(is_ambient, true))
        kernels.fill(spots.lights.data(), Spots::most, lamps.ambient());
      if (!lamps.all().empty()) enclose(tile, space, kernels, spots);
      for (const Lamps::Lamp& lamp : lamps.all()) {
        if (!Lamps::reaches(lamp, eye, spots)) continue;
        if (std::exchange(is_ambient, false)) kernels.place_in_sight(tile, space, spots);
        lamps.shine(lamp, eye, spots, kernels);
      }
      if (scene.fog) {
        if (std::exchange(is_ambient, false)) kernels.place_in_sight(tile, space, spots);
        kernels.dim_by_fog(scene.fog_patches, spots);
      }
      if (is_ambient && lamps.ambient() == full_light) continue;
      const int pitch = ceil_div(tile.area.height, BandBuffer::line) * BandBuffer::line;
      visit(tile, Layer{spots.lights.data(), nullptr, pitch, tile.area});
    }
  }
}

}  // namespace

void light_layer(const Scene& scene, const Layer& layer, const Kernels& kernels) {
  for_each_lit_tile(scene, layer, kernels, [&](const Layer& tile, const Layer& lights) {
    for (std::ptrdiff_t x = 0; x < tile.area.width; ++x)
      kernels.light_span(tile.colors + x * tile.stride, lights.colors + x * lights.stride,
                         tile.area.height);
  });
}

void light_canvas(const Scene& scene, const Layer& layer, const BandBuffer& canvas,
                  const Kernels& kernels) {
  for_each_lit_tile(scene, layer, kernels, [&](const Layer& tile, const Layer& lights) {
    kernels.columns_to_rows(lights, part_of(canvas, tile.area), Landing::lights);
  });
}

}  // namespace rhomb::first_person
