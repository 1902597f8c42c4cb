#include "looks/panel.hpp"

#include <algorithm>
#include <vector>

#include "pixel/rows.hpp"

namespace rhomb::looks {

std::optional<Extent> find_panel(const Unprojector& art, const world::Lattice& lattice) {
  constexpr double thickness = 0.125;
  constexpr double slack = 0.1;
  // Where the lowest pixel of each column would be if it were on the ground.
  const ConstSurfaceView picture = art.picture();
  std::vector<Vec2> places;
  for (int x = 0; x < picture.size().width; ++x) {
    int y = picture.size().height;
    while (y > 0 && words_of(picture, y - 1)[x] >> 31 == 0) --y;
    if (y > 0)
      places.push_back(lattice.step_to_ground()(Vec2{x + 0.5, 1.0 * y} - art.pixel_of({})));
  }
  for (const bool along_x : {true, false}) {
    // From here on x is along it, and y toward its front.
    double front = -Extent::endless;
    for (const Vec2 place : places) front = std::max(front, along_x ? place.y : place.x);
    Extent all;
    Extent standing;
    for (const Vec2 place : places) {
      const Vec2 own = along_x ? place : Vec2{place.y, place.x};
      const Vec2 on_front{own.x + front - own.y, front};
      all.add(on_front);
      if (own.y > front - slack) standing.add(on_front);
    }
    const double length = all.high.x - all.low.x;
    const Extent base{{all.low.x, front - thickness}, {all.high.x - thickness, front}};
    if (length < 0.8 || standing.high.x - standing.low.x < 0.6 * length ||
        std::max({-base.low.x, -base.low.y, base.high.x, base.high.y}) > 1)
      continue;
    return along_x ? base : Extent{{base.low.y, base.low.x}, {base.high.y, base.high.x}};
  }
  return std::nullopt;
}

}  // namespace rhomb::looks
