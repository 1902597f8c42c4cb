#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "world/box_index.hpp"
#include "world/height_field.hpp"
#include "world/optics.hpp"
#include "world/sectors/triangulation.hpp"
#include "world/slope.hpp"

namespace rhomb::world {

/// A sector, less its shape.
struct Room : SectorState {
  [[nodiscard]] Fixed lowest() const { return floor + std::min<Fixed>(floor_rise, 0); }
  [[nodiscard]] Fixed highest() const { return ceiling + std::max<Fixed>(ceiling_rise, 0); }
  [[nodiscard]] bool is_shut() const { return highest() <= lowest(); }

  [[nodiscard]] bool has_sky() const { return ceiling_material == sky_material; }
  [[nodiscard]] bool is_sloped() const { return floor_rise != 0 || ceiling_rise != 0; }
  [[nodiscard]] Fixed floor_at(Position place) const {
    return floor + slope.part_of(floor_rise, place);
  }
  [[nodiscard]] Fixed ceiling_at(Position place) const {
    return ceiling + slope.part_of(ceiling_rise, place);
  }

  int floor_material = no_material;
  int ceiling_material = no_material;
  Fixed floor_rise{};
  Fixed ceiling_rise{};
  Slope slope{};
  int floor_light = 0;  ///< These two are added to `light`.
  int ceiling_light = 0;
  int guise = -1;  ///< Into `Sectors::guises`.
};

/// A room that looks as if it had the heights or the light of others, as deep water does in Boom.
struct Guise {
  int room;
  int heights_of;
  int floor_light_of;
  int ceiling_light_of;
  Room shown{};
};

/// One side of a line: what is seen of it from one room.
struct Side {
  /// The height that a texture hangs from.
  enum class Peg : std::uint8_t { ceiling, floor, ceiling_beyond, floor_beyond };
  struct Part {
    int material = no_material;
    Peg peg = Peg::ceiling;
    double scale = 1;  ///< Of the texture.
    /// Added to the side's own.
    Fixed offset_along{};
    Fixed offset_down{};
  };

  /// The height of the top of a part's texture. For a wall with no opening, both rooms are its own.
  [[nodiscard]] Fixed top_of(Part part, const Room& own, const Room& beyond) const;
  /// How far along the texture a point of the line is, in cells.
  [[nodiscard]] double along(Spot spot) const;

  int room = -1;
  Spot start;  ///< Textures begin here, less the offset. Spots count in a `Fixed`'s least steps.
  Fixed offset_along{};
  Fixed offset_down{};
  Part upper{};
  Part middle{};  ///< Of a wall with no opening; or in the opening, where it does not repeat.
  Part lower{};
  int light = 0;        ///< Added to the room's.
  bool closed = false;  ///< It is a wall, whatever is behind it.
  bool bars = false;    ///< Bodies do not pass it.
  int switch_number = -1;
  int scroll = 0;  ///< Texels that its textures slide in a second.
};

constexpr Fixed max_roof = 1024;

/// A convex piece of a room.
struct Convex {
  struct Edge {
    Spot from;  ///< It ends where the next begins, and has the piece on its right.
    int side = -1;
    /// Into `Sectors::openings`: the pieces beyond, from the lowest up.
    std::uint32_t first_opening = 0;
    std::uint32_t opening_count = 0;
  };

  int room;
  std::uint32_t first_edge;
  std::uint32_t edge_count;
  /// The pieces of a stack follow each other, from the lowest up.
  bool has_one_below = false;
  bool has_one_above = false;
  /// The least height of its roof: a pillar or a door is as high as the rooms around it.
  Fixed roof = -max_roof;
  /// Views show this room in place of its own, as they do deep water or an unseen bridge.
  std::optional<int> seen_as{};
};

struct Sectors {
  [[nodiscard]] bool empty() const { return convexes.empty(); }
  [[nodiscard]] std::span<const Convex::Edge> edges_of(int convex) const {
    const Convex& own = convexes[to_size(convex)];
    return std::span(edges).subspan(own.first_edge, own.edge_count);
  }
  [[nodiscard]] std::span<const int> openings_of(const Convex::Edge& edge) const {
    return std::span(openings).subspan(edge.first_opening, edge.opening_count);
  }
  [[nodiscard]] const Side& side_of(const Convex::Edge& edge) const {
    static constexpr Side bare{};
    return edge.side >= 0 ? sides[to_size(edge.side)] : bare;
  }
  [[nodiscard]] const Room& room_of(int convex) const {
    return rooms[to_size(convexes[to_size(convex)].room)];
  }
  /// As views show it.
  [[nodiscard]] const Room& shown_room_of(int convex) const {
    const Convex& own = convexes[to_size(convex)];
    const Room& room = (between.empty() ? rooms : between)[to_size(own.seen_as.value_or(own.room))];
    return room.guise < 0 ? room : guises[to_size(room.guise)].shown;
  }

  [[nodiscard]] SectorId sector_of(int convex) const {
    return static_cast<SectorId>(convexes[to_size(convex)].room);
  }
  /// From its floor to its ceiling.
  [[nodiscard]] Box box_of(int convex) const;
  /// A place on its floor, well inside.
  [[nodiscard]] Position middle_of(int convex) const;
  /// In x and y. Where pieces meet, just one of them does.
  [[nodiscard]] bool holds(int convex, Position place) const;
  /// Of the pieces over and under a place, the one whose floor is next below it, or else the
  /// lowest.
  [[nodiscard]] std::optional<int> find(Position place) const;
  /// The top and the bottom of the see-through wall in an opening. The side has one.
  [[nodiscard]] static std::pair<Fixed, Fixed> see_through_heights(const Optics& optics,
                                                                   const Side& side,
                                                                   const Room& own,
                                                                   const Room& beyond);

  /// Call it once the pieces are made.
  void build_index();

  std::vector<Room> rooms;
  std::vector<Room> as_made;  ///< The same before any change.
  std::vector<Room> between;  ///< The same between two ticks in which one has moved, or else empty.
  std::vector<Guise> guises;
  std::vector<Side> sides;
  /// By side: how it looks from open country, if not as its room's plan says. It has just a middle.
  std::map<int, Side> outsides;
  std::vector<Convex> convexes;
  std::vector<Convex::Edge> edges;
  std::vector<int> openings;
  BoxIndex index;
  std::vector<Box> bounds;  ///< By room, in x and y.
  HeightRange heights;      ///< Around all floors and ceilings that there have been.
};

/// An eye stands this far from its position, in a `Fixed`'s least steps, and so is almost never
/// exactly on an edge.
constexpr Vec2 eye_nudge{0.3141592653589793, 0.2718281828459045};

inline Vec2 from_eye(Spot spot, Position eye) {
  return Vec2{static_cast<double>(spot.x - eye.x.raw()),
              static_cast<double>(spot.y - eye.y.raw())} -
         eye_nudge;
}

inline Position position_of(Spot spot, Fixed z) {
  return {Fixed::from_raw(spot.x), Fixed::from_raw(spot.y), z};
}

}  // namespace rhomb::world
