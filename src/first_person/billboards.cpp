#include "first_person/billboards.hpp"

#include <algorithm>
#include <bit>

#include "core/radix_sort.hpp"
#include "core/trigonometry.hpp"
#include "first_person/columns.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {

std::vector<Poster> posters_of(const WorldState& world, const Projection& projection) {
  constexpr double nearest = 1.0 / 16;
  const std::vector<world::Figure>& figures = world.sectors.figures;
  std::vector<Poster> posters;
  for (const ThingId id : world.things.all()) {
    const Thing& thing = world.things[id.slot].thing;
    if (!thing.visible || index_of(thing.type) >= figures.size()) continue;
    const world::Figure& figure = figures[index_of(thing.type)];
    const Vec2 away =
        world::from_eye({thing.position.x.raw(), thing.position.y.raw()}, projection.eye);
    const Vec2 place = projection.turned(away);
    if (figure.views.empty() || place.y < nearest) continue;
    const double turns = (thing.angle.to_double() - degrees_of(-away)) / 360;
    const world::Billboard& view =
        figure
            .views[to_size(wrapped(turns * count_of(figure.views) + 0.5, count_of(figure.views)))];
    const Texture& texture = world.sectors.textures[to_size(view.texture)];

    const double nearness = 1 / place.y;
    const Vec2 zoom = projection.focal * (nearness / figure.texels_per_cell);
    const Vec2 foot = projection.centre +
                      Vec2{projection.focal.x * place.x,
                           projection.focal.y * (projection.eye.z - thing.position.z).to_double()} *
                          nearness;
    const Vec2 corner =
        foot - Vec2{zoom.x * (view.mirrored ? texture.size().width - view.foot.x : view.foot.x),
                    zoom.y * view.foot.y};
    const Rect bounds =
        intersect(Rect::at({}, projection.size),
                  Rect::from_edges(round_to_int(corner.x), round_to_int(corner.y),
                                   round_to_int(corner.x + zoom.x * texture.size().width),
                                   round_to_int(corner.y + zoom.y * texture.size().height)));
    if (!bounds.empty())
      posters.push_back({&texture,
                         view.mirrored,
                         corner,
                         {1 / zoom.x, 1 / zoom.y},
                         bounds,
                         nearness,
                         figure.glows});
  }
  return posters;
}

void BillboardDrawer::add(Point start, double nearness, const WallColumn& texels) {
  // Positive floats sort as their bits do.
  order_.emplace_back(std::bit_cast<std::uint32_t>(static_cast<float>(nearness)),
                      static_cast<std::uint32_t>(columns_.size()));
  columns_.push_back({start, texels});
}

void BillboardDrawer::add_poster(const Projection& projection, const Sighting& seen,
                                 const Poster& poster) {
  const int width = poster.texture->size().width;
  for (const Pane& pane : seen.panes) {
    const int left = std::max(pane.strip.left, poster.bounds.x);
    const int right = std::min(pane.strip.right, poster.bounds.right());
    const auto holds = [&](int x) {
      return std::pair(poster.nearness <= pane.near.at(x), poster.nearness > pane.far.at(x));
    };
    if (left >= right || (!holds(left).first && !holds(right - 1).first) ||
        (!holds(left).second && !holds(right - 1).second))
      continue;
    const Shade shade = poster.glows ? projection.shade(255, 0)
                                     : projection.wall_shade(pane.light, poster.nearness);
    for (int x = left; x < right; ++x) {
      const int top = std::max(seen.top(pane.strip, x), poster.bounds.y);
      const int bottom = std::min(seen.bottom(pane.strip, x), poster.bounds.bottom());
      if (top >= bottom || holds(x) != std::pair(true, true)) continue;
      const int u =
          std::clamp(static_cast<int>((x + 0.5 - poster.corner.x) * poster.step.x), 0, width - 1);
      add({x, top}, poster.nearness,
          column_of(*poster.texture, poster.mirrored ? width - 1 - u : u, poster.corner.y,
                    poster.step.y, shade, top, bottom));
    }
  }
}

void BillboardDrawer::draw(const world::Sectors& sectors, const Projection& projection,
                           const Sighting& seen, std::span<const Poster> posters,
                           const Canvas& canvas, const Kernels& kernels) {
  columns_.clear();
  order_.clear();
  for (const WallPiece& piece : seen.see_through) {
    for_each_column(sectors, projection, seen, piece,
                    [&](int x, int top, double nearness, const WallColumn& column) {
                      add({x, top}, nearness, column);
                    });
  }
  for (const Poster& poster : posters) {
    if (!intersect(poster.bounds, canvas.area).empty()) add_poster(projection, seen, poster);
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });

  pixels_.resize(to_size(canvas.area.height + Canvas::line));
  const std::ptrdiff_t stride = canvas.stride;
  for (const auto& [nearness, index] : order_) {
    auto [start, texels] = columns_[index];
    texels.target = pixels_.data();
    kernels.draw_columns({&texels, 1});
    std::uint32_t* target = canvas.at(start);
    for (const std::uint32_t pixel : std::span(pixels_).first(to_size(texels.count))) {
      if (pixel >= 0x80000000) *target = pixel | alpha_bits;
      target += stride;
    }
  }
}

}  // namespace rhomb::first_person
