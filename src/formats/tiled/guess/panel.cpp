#include "formats/tiled/guess/panel.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "pixel/rows.hpp"

namespace rhomb::tiled {

std::optional<Extent> find_panel(const looks::Unprojector& art, const world::Lattice& lattice) {
  constexpr double thickness = 0.125;
  constexpr double slack = 0.08;
  constexpr std::size_t widest = 1024;
  // Where the lowest and the highest pixel of each column would be if they were on the ground.
  const ConstSurfaceView picture = art.picture();
  std::array<std::vector<Vec2>, 2> edges;
  for (int x = 0; x < picture.size().width; ++x) {
    Extent column;
    for (int y = 0; y < picture.size().height; ++y) {
      if (words_of(picture, y)[x] >> 31 != 0) column.add({{x + 0.5, 1.0 * y}, {x + 0.5, y + 1.0}});
    }
    if (column.empty()) continue;
    edges[0].push_back(lattice.step_to_ground()(column.high - art.pixel_of({})));
    edges[1].push_back(lattice.step_to_ground()(column.low - art.pixel_of({})));
  }
  for (const bool along_x : {true, false}) {
    const auto forward = [&](Vec2 place) { return along_x ? place.y : place.x; };
    const auto runs_along = [&](const std::vector<Vec2>& edge) {
      return std::ranges::any_of(edge, [&](Vec2 one) {
        const auto is_in_line = [&](Vec2 other) {
          return std::abs(forward(other) - forward(one)) < slack;
        };
        return 4 * std::ranges::count_if(edge, is_in_line) > 3 * count_of(edge);
      });
    };
    if (edges[0].size() > widest || std::ranges::none_of(edges, runs_along)) continue;
    // From here on x is along it, and y toward its front.
    const double front = forward(std::ranges::max(edges[0], {}, forward));
    Extent all;
    for (const Vec2 place : edges[0])
      all.add(Vec2{place.x + place.y - 2 * forward(place) + front, front});
    const double length = all.high.x - all.low.x;
    const Extent base{{all.low.x, front - thickness}, {all.high.x - thickness, front}};
    if (length < 0.7 || std::max({-base.low.x, -base.low.y, base.high.x, base.high.y}) > 1)
      continue;
    return along_x ? base : Extent{{base.low.y, base.low.x}, {base.high.y, base.high.x}};
  }
  return std::nullopt;
}

}  // namespace rhomb::tiled
