#pragma once

#include "core/rim.hpp"
#include "world/world_state.hpp"

namespace rhomb::sim {

/// Higher than anything.
constexpr Fixed sky = 2 * world::max_roof;
constexpr std::uint32_t no_slot = UINT32_MAX;

/// The floor or the ceiling of a sector, wherever that is at the time.
struct Level {
  explicit operator bool() const { return room >= 0; }

  int room = -1;
  bool is_ceiling = false;
};

/// An upright prism that bodies and rays meet. Tiles, terraces, sectors and things without a body
/// all become these, and nothing that reads them asks which it was.
struct Solid {
  enum class Kind : std::uint8_t {
    wall,      ///< A tile that is as high as a storey. No path leads over it.
    platform,  ///< Any other tile or thing, or a terrace.
    slab,      ///< The floor of an upper storey.
    floor,     ///< These two are under and over a convex piece of a sector.
    ceiling,
    partition,  ///< A sector's wall, which has no thickness.
    ramp,
    lift,    ///< Around all its travel.
    door,    ///< As it is when shut. It is the last that stops a ray.
    heaven,  ///< A ceiling of sky. It is the last that bears a body, or is over one.
    fence,   ///< It stops every body.
    hurdle,  ///< It stops all but fliers.
    water,   ///< It stops those who walk.
    item,    ///< The rest are only touched.
    area,
    line,  ///< A switch on a sector's edge. Its rim starts with that edge.
  };

  [[nodiscard]] bool stops_rays() const { return kind <= Kind::door; }
  [[nodiscard]] bool bears() const { return kind <= Kind::heaven; }
  [[nodiscard]] bool is_only_touched() const { return kind >= Kind::item; }
  /// Whether it is just its box's heights, everywhere and at all times.
  [[nodiscard]] bool is_fixed() const {
    return !bottom && !top && (kind < Kind::ramp || kind > Kind::door);
  }

  Box box;
  Kind kind;
  bool is_fine = false;  ///< It does not keep to the grid, so paths go by finer steps near it.
  std::uint32_t slot = no_slot;
  Rim rim{};       ///< Its base, unless that is the box's.
  Level bottom{};  ///< These two cut the box short.
  Level top{};
  int room = -1;                        ///< The sector that it is a part of.
  int side = -1;                        ///< A line's.
  Cell cell{};                          ///< A tile's.
  const world::Slope* slope = nullptr;  ///< A ramp's.
  mutable std::uint32_t stamp = 0;
};

/// The step to a place from the nearest point of a base, if that is shorter than `reach`.
inline std::optional<Flat> away_within(const Box& box, Rim rim, Flat place, Fixed reach) {
  if (!overlaps(box, place, reach)) return std::nullopt;
  return rim.empty() ? place - nearest_in(box, place) : away_within(rim, place, reach);
}

/// Whether a disc reaches into its base.
inline bool overlaps(const Solid& solid, Flat centre, Fixed radius) {
  return overlaps(solid.box, centre, radius) &&
         (solid.rim.empty() || away_within(solid.rim, centre, radius));
}

inline bool is_over(const Solid& solid, Flat place) {
  const Box& box = solid.box;
  if (place.x < box.low.x || place.y < box.low.y) return false;
  if (solid.rim.empty()) return place.x < box.high.x && place.y < box.high.y;
  return place.x <= box.high.x && place.y <= box.high.y && holds(solid.rim, place);
}

/// Whether a step goes over a line, from the side that it is listed for.
inline bool crosses(const Solid& line, Flat from, Flat to) {
  const RimEdge& edge = line.rim.front();
  const Fixed before = edge.outside(from);
  const Fixed after = edge.outside(to);
  if (before > 0 || after <= 0) return false;
  const Fixed along = edge.along(from + scaled(to - from, before, before - after));
  return along >= 0 && along <= edge.length;
}

/// What one who plans a path may count on.
struct Outlook {
  /// The heights that a sector keeps to all who do not come by one of some lines.
  struct Lock {
    struct Handle {
      int side;                         ///< The line's front.
      std::optional<Fixed> crossed_at;  ///< A height. With none, it is used.

      friend bool operator==(const Handle&, const Handle&) = default;
    };

    Fixed floor;
    Fixed ceiling;
    std::vector<Handle> handles;

    friend bool operator==(const Lock&, const Lock&) = default;
  };

  /// Where a sector's ceiling can be brought, and its floor.
  struct Prospect {
    Fixed ceiling;
    std::array<Fixed, 2> floors;
    std::optional<Lock> lock{};

    friend bool operator==(const Prospect&, const Prospect&) = default;
  };

  [[nodiscard]] bool can_work(const std::string& needs) const {
    return all_doors_open || world::has_key(keys, needs);
  }

  bool all_doors_open = false;
  std::vector<std::string> keys{};
  std::vector<Prospect> rooms{};
};

/// Measures solids as they are now; or for a plan, with doors open and each lift at one end.
class Gauge {
 public:
  explicit Gauge(const WorldState& world, const Outlook* outlook = nullptr, bool lifts_up = false)
      : world_(&world), outlook_(outlook), lifts_up_(lifts_up) {}

  /// A slope counts from its lowest to its highest point under the disc. What is not there at all
  /// is at the height of the sky.
  Box box_of(const Solid& solid, Flat centre, Fixed radius) {
    return solid.is_fixed() ? solid.box : measure(solid, centre, radius);
  }

  /// With a negative radius, at the lowest point of the disc.
  Fixed height_of(Level level, Flat centre, Fixed radius);
  /// Whether anything that it measured depends on where lifts are.
  [[nodiscard]] bool met_lift() const { return met_lift_; }

 private:
  Box measure(const Solid& solid, Flat centre, Fixed radius);
  [[nodiscard]] Box present_part(const Solid& solid) const;

  const WorldState* world_;
  const Outlook* outlook_;
  bool lifts_up_;
  bool met_lift_ = false;
};

}  // namespace rhomb::sim
