#include "world/sectors/weld.hpp"

#include <algorithm>
#include <cmath>

namespace rhomb::world {
namespace {

constexpr std::int64_t tolerance = Fixed::one / 32;

class Corners {
 public:
  /// The first one that was given near that place.
  Spot settle(Spot spot) {
    std::size_t found = spots_.size();
    index_.for_each_near(around(spot, spot), [&](std::size_t number) {
      if (std::abs(spots_[number].x - spot.x) <= tolerance &&
          std::abs(spots_[number].y - spot.y) <= tolerance)
        found = std::min(found, number);
    });
    if (found == spots_.size()) {
      index_.add(static_cast<std::uint32_t>(found), {position_of(spot, 0), position_of(spot, 0)});
      spots_.push_back(spot);
    }
    return spots_[found];
  }

  /// Adds those beside an edge to an outline, in their order along it.
  void add_between(Spot from, Spot to, std::vector<Spot>& outline) const {
    const auto along = [&](Spot spot) {
      return (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);
    };
    const double margin = std::sqrt(static_cast<double>(along(to))) * tolerance;
    std::vector<std::pair<std::int64_t, Spot>> found;
    index_.for_each_near(around(from, to), [&](std::size_t number) {
      const Spot spot = spots_[number];
      if (along(spot) > 0 && along(spot) < along(to) &&
          static_cast<double>(std::abs(turn(from, to, spot))) <= margin)
        found.emplace_back(along(spot), spot);
    });
    std::ranges::sort(found);
    for (const auto& [distance, spot] : found) outline.push_back(spot);
  }

 private:
  static Box around(Spot a, Spot b) {
    return {position_of({std::min(a.x, b.x) - tolerance, std::min(a.y, b.y) - tolerance}, 0),
            position_of({std::max(a.x, b.x) + tolerance, std::max(a.y, b.y) + tolerance}, 0)};
  }

  std::vector<Spot> spots_;
  BoxIndex index_;
};

}  // namespace

void weld(std::vector<RoomPlan>& plans) {
  Corners corners;
  for (RoomPlan& plan : plans) {
    for (std::vector<Spot>& outline : plan.outlines) {
      for (Spot& spot : outline) spot = corners.settle(spot);
    }
  }
  for (RoomPlan& plan : plans) {
    for (std::vector<Spot>& outline : plan.outlines) {
      std::vector<Spot> welded;
      for (std::size_t i = 0; i < outline.size(); ++i) {
        const Spot next = outline[(i + 1) % outline.size()];
        if (outline[i] == next) continue;
        welded.push_back(outline[i]);
        corners.add_between(outline[i], next, welded);
      }
      outline = std::move(welded);
    }
  }
}

}  // namespace rhomb::world
