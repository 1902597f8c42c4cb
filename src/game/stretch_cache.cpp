#include "game/stretch_cache.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/extent.hpp"
#include "core/numbers.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {
namespace {

/// Of the slice in that column and row.
Rect texels_of_slice(const SliceGrid& grid, std::size_t column, std::size_t row) {
  return Rect::from_edges(grid[0].source[column], grid[1].source[row], grid[0].source[column + 1],
                          grid[1].source[row + 1]);
}

/// Around the targets, less so many slices on each side.
Extent targets_of(const SliceGrid& grid, std::size_t inset) {
  Extent area;
  for (const std::size_t i : {inset, 3 - inset})
    area.add(Vec2{grid[0].target[i], grid[1].target[i]});
  return area;
}

std::optional<std::uint32_t> only_pixel(const ConstSurfaceView& picture) {
  const std::uint32_t first = *words_of(picture, 0);
  for (int y = 0; y < picture.size().height; ++y) {
    if (std::count(words_of(picture, y), words_of(picture, y) + picture.size().width, first) !=
        picture.size().width)
      return std::nullopt;
  }
  return first;
}

std::uint32_t tinted_pixel(std::uint32_t pixel, std::uint32_t factor) {
  std::uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8)
    result |= divide_by_255((pixel >> shift & 255) * (factor >> shift & 255)) << shift;
  return result;
}

}  // namespace

void draw_slices(DrawList& list, const Sprite& sprite, const SliceGrid& grid,
                 const Transform& placement, const DrawOptions& options, Point shift) {
  Commands& commands = DrawListAccess::commands(list);
  const Bitmap& bitmap = commands.hold(sprite, options);
  const auto& [across, down] = grid;
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      const Rect texels = texels_of_slice(grid, column, row);
      if (texels.empty()) continue;
      const Vec2 corner{across.target[column], down.target[row]};
      const Vec2 size = Vec2{across.target[column + 1], down.target[row + 1]} - corner;
      commands.add_warp(bitmap, Extent::of(texels), texels,
                        placement * Transform::translation(corner) *
                            Transform::scaling(size.x / texels.width, size.y / texels.height) *
                            Transform::translation(-to_vec2(texels.corner())),
                        options, shift);
    }
  }
}

void StretchCache::draw(DrawList& list, const Sprite& sprite, SliceGrid grid,
                        const DrawOptions& options, std::int64_t budget) {
  const bool is_soft = options.soft_edges && options.blend != BlendMode::replace;
  const Rect area = is_soft ? targets_of(grid, 0).pixels() : pixels_centred_in(targets_of(grid, 0));
  const Point corner = area.corner();
  const Size size = area.size();
  const auto is_far = [](double place) { return !(std::abs(place) < max_coordinate); };
  if (size.empty() || std::ranges::any_of(grid[0].target, is_far) ||
      std::ranges::any_of(grid[1].target, is_far))
    return;
  for (double& x : grid[0].target) x -= corner.x;
  for (double& y : grid[1].target) y -= corner.y;
  DrawOptions how{.frame = options.frame,
                  .orientation = options.orientation,
                  .filter = options.filter,
                  .soft_edges = is_soft};
  const Bitmap& bitmap = SpriteAccess::bitmap(sprite, options.frame, options.orientation);
  const bool blends = options.blend == BlendMode::normal;
  if (entries_.size() > 4096) sweep();
  Entry& entry =
      entries_.try_emplace({&bitmap, grid, options.filter, is_soft, blends}, Entry{sprite})
          .first->second;
  entry.is_used = true;

  // Making the sprite costs as much as drawing the slices a few times.
  constexpr int uses_until_kept = 3;
  const Rect middle = pixels_centred_in(targets_of(grid, 1));
  entry.uses = std::min(entry.uses + 1, uses_until_kept);
  if (entry.uses == uses_until_kept && entry.stretched.frame_count() == 0 &&
      pixels_ + area_of(size) <= budget && std::max(size.width, size.height) <= Sprite::max_side) {
    const Rect texels = texels_of_slice(grid, 1, 1);
    if (blends && !is_soft && area_of(middle.size()) >= 1 << 14 && !texels.empty())
      entry.middle = only_pixel(bitmap.pixels.part(texels));
    DrawList slices;
    draw_slices(slices, sprite, grid, {}, how);
    if (entry.middle) slices.fill(middle, Color::clear(), BlendMode::replace);
    std::vector<Surface> frames;
    Renderer({.threads = 1}).draw(slices, frames.emplace_back(size));
    entry.stretched = SpriteAccess::from_frames(std::move(frames));
    pixels_ += area_of(size);
  }

  if (entry.stretched.frame_count() == 0) {
    how.opacity = options.opacity;
    how.tint = options.tint;
    how.blend = options.blend;
    return draw_slices(list, sprite, grid, {}, how, corner);
  }
  list.draw(entry.stretched, corner,
            {.opacity = options.opacity, .tint = options.tint, .blend = options.blend});
  if (entry.middle.value_or(0) == 0) return;
  DrawListAccess::commands(list).add(
      {.bounds = middle.moved(corner),
       .color = tinted_pixel(*entry.middle, factor_of(options.tint, options.opacity)),
       .kind = Command::Kind::rectangle});
}

void StretchCache::sweep() {
  for (auto own = entries_.begin(); own != entries_.end();) {
    Entry& entry = own->second;
    const bool stays = std::exchange(entry.is_used, false);
    if (!stays && entry.stretched.frame_count() > 0) pixels_ -= area_of(entry.stretched.size());
    own = stays ? std::next(own) : entries_.erase(own);
  }
}

}  // namespace rhomb::game
