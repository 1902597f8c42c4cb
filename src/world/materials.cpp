// The members of `World::State` that make what sectors are covered with.

#include <bit>

#include "core/cell_noise.hpp"
#include "pixel/rows.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

/// Blocks of slate. In a wall they are sandstone, half as high, and bonded.
Texture plain_stone(bool bonded) {
  Texture texture({64, 64});
  texture.fill([&](Point at) {
    const int height = bonded ? 16 : 32;
    const int x = (at.x + (bonded ? at.y / height * 16 : 0)) % 64;
    const bool joint = x % 32 == 0 || at.y % height == 0;
    return alpha_bits + (bonded ? 0x5C4830 : 0x000810) +
           0x010101U *
               ((joint ? 52U : 100U + grain_at({x / 32, at.y / height})) + grain_at({at.x, at.y}));
  });
  return texture;
}

/// Pale lines on grey, for a colour to multiply.
Sprite ripples() {
  Surface picture({32, 32});
  for_each_cell({{}, {32, 32}}, [&](Cell at) {
    const int x = (at.x + 5 * grain_at({-1, at.y})) % 32;
    const std::uint32_t own = grain_at({x / 8, at.y});
    words_of(picture.view(), at.y)[at.x] = alpha_bits + 0x010101 * (own == 15 ? 255 : 208 + own);
  });
  return Sprite(picture);
}

}  // namespace

int World::State::material_for(const Sprite& its_picture, bool is_wall,
                               const std::vector<int>& milliseconds) {
  const bool plain = its_picture.frame_count() == 0;
  const auto [entry, is_new] =
      sector_materials.try_emplace({plain ? nullptr : its_picture.pixels().row(0), is_wall},
                                   its_picture, count_of(optics.materials));
  if (!is_new) return entry->second.second;
  const Size own = plain ? Size{64, 64} : its_picture.size();
  const auto side = [&](int length) {
    return is_wall ? length : static_cast<int>(std::bit_ceil(to_size(length)));
  };
  const Size size{side(own.width), side(own.height)};
  world::Material& material = optics.materials.emplace_back();
  material.texels_per_cell = {1.0 * size.width, 1.0 * own.width * size.height / own.height};
  for (int frame = 0; frame < std::max(count_of(milliseconds), 1); ++frame) {
    material.frames.push_back(count_of(optics.textures));
    optics.textures.push_back(plain ? plain_stone(is_wall)
                                    : Texture(its_picture.pixels(frame), size));
  }
  for (const int duration : milliseconds) material.timeline.add(duration);
  return entry->second.second;
}

int World::State::water_material_for(const Sprite& its_picture) {
  if (its_picture.frame_count() > 0) return material_for(its_picture, true);
  if (plain_water == world::no_material) plain_water = material_for(ripples(), true);
  return plain_water;
}

}  // namespace rhomb
