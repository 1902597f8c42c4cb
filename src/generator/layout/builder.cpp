#include "generator/layout/builder.hpp"

#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

Rect corners_of(const Rect& cells) {
  return {cells.x, cells.y, cells.width + 1, cells.height + 1};
}

}  // namespace

template <typename Test>
bool Builder::is_free(const Rect& cells, const Test& suits) const {
  const Rect area = cells.moved(plan_.bridge);
  if (intersect(area, plan_.use.bounds()) != area) return false;
  bool free = true;
  for_each_in(area, [&](int x, int y) {
    free = free && plan_.use(x, y) != LandUse::taken &&
           std::ranges::all_of(plan_.corners(x, y), suits);
  });
  return free;
}

void Builder::put(std::string_view kind, Vec3 place, int storey,
                  std::optional<std::uint64_t> choice) {
  const std::uint64_t any = hash_at(plan_.seed + 11, count_of(plan_.things), 0);
  const Vec2 origin = to_vec2(plan_.bridge);
  plan_.things.push_back(
      {catalogue_.find(kind, choice.value_or(any)), place + Vec3{origin.x, origin.y, 0}, storey});
}

void Builder::try_put(std::string_view kind, Vec3 place, std::optional<std::uint64_t> choice) {
  const TileModel& model = catalogue_[catalogue_.find(kind, choice.value_or(0))];
  const Bounds3 box = model.box.moved(place);
  const Rect cells = Rect::from_edges(floor_to_int(box.low.x), floor_to_int(box.low.y),
                                      ceil_to_int(box.high.x), ceil_to_int(box.high.y));
  if (!is_free(cells, [](Terrain terrain) { return !is_water(terrain); })) return;
  put(kind, place, 0, choice);
  take(cells, 1);
}

void Builder::take(const Rect& cells, int margin) {
  const Rect area = cells.moved(plan_.bridge);
  // It reaches farther toward the viewer, whence a tree would cover the thing.
  const Rect clearing = unite(grown(area, margin), area.moved({margin + 1, margin + 1}));
  for_each_in(intersect(clearing, plan_.use.bounds()), [&](int x, int y) {
    plan_.use(x, y) = std::max(plan_.use(x, y), LandUse::clearing);
  });
  plan_.use.fill(area, LandUse::taken);
}

void Builder::pave(const Rect& cells, Terrain terrain) {
  const Rect area = intersect(corners_of(cells).moved(plan_.bridge), plan_.terrain.bounds());
  for_each_in(area, [&](int x, int y) {
    Terrain& here = plan_.terrain(x, y);
    if (here == Terrain::grass || here == Terrain::path) here = terrain;
  });
}

bool Builder::is_all(const Rect& cells, Terrain terrain) const {
  return is_free(cells, [terrain](Terrain corner) { return corner == terrain; });
}

bool Builder::is_afloat(const Rect& cells) const {
  return is_free(cells, is_water);
}

std::optional<Rect> Builder::find_plot(const Rect& wanted) const {
  constexpr int reach = 4;
  std::optional<Rect> best;
  int best_distance = 0;
  for_each_in(grown({0, 0, 1, 1}, reach), [&](int x, int y) {
    const int distance = x * x + y * y;
    if ((best && distance >= best_distance) || !is_all(wanted.moved({x, y}), Terrain::grass))
      return;
    best = wanted.moved({x, y});
    best_distance = distance;
  });
  return best;
}

Terrain Builder::terrain(Point corner) const {
  return plan_.terrain.nearest(plan_.bridge.x + corner.x, plan_.bridge.y + corner.y);
}

}  // namespace rhomb::generator
