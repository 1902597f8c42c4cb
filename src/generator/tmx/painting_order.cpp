#include "generator/tmx/painting_order.hpp"

#include <algorithm>
#include <utility>

namespace rhomb::generator {
namespace {

/// Whether some of `b` is nearer than some of `a` along every axis, and so may cover it.
bool may_cover(const Bounds3& b, const Bounds3& a) {
  constexpr double slack = 0.01;
  return b.high.x > a.low.x + slack && b.high.y > a.low.y + slack && b.high.z > a.low.z + slack;
}

struct PaintEntry {
  PlannedThing thing;
  Bounds3 box;
  bool visited = false;
};

void paint_after_those_behind(PaintEntry& entry, std::vector<PaintEntry>& all,
                              std::vector<PlannedThing>& order) {
  if (std::exchange(entry.visited, true)) return;
  for (PaintEntry& other : all) {
    if (may_cover(entry.box, other.box) && !may_cover(other.box, entry.box)) {
      paint_after_those_behind(other, all, order);
    }
  }
  order.push_back(entry.thing);
}

}  // namespace

std::vector<PlannedThing> in_painting_order(const std::vector<PlannedThing>& things,
                                            const ModelLibrary& catalogue) {
  std::vector<PlannedThing> order;
  std::vector<PaintEntry> entries;
  for (const PlannedThing& thing : things) {
    const TileModel& model = catalogue[thing.piece];
    if (model.look == ModelLook::flat) {
      order.push_back(thing);
    } else {
      entries.push_back({thing, model.box.moved(thing.place)});
    }
  }
  // Crowns and eaves reach out of their boxes, so distance decides where the boxes do not.
  std::ranges::stable_sort(entries, {}, [](const PaintEntry& entry) {
    return dot(entry.box.low + entry.box.high, {1, 1, 0});
  });
  for (PaintEntry& entry : entries) paint_after_those_behind(entry, entries, order);
  return order;
}

}  // namespace rhomb::generator
