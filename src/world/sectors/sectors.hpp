#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/timeline.hpp"
#include "pixel/texture.hpp"
#include "rhomb/space.hpp"
#include "world/sectors/triangulation.hpp"

namespace rhomb::world {

/// A texture as walls and floors use it.
struct Material {
  [[nodiscard]] int texture_at(std::int64_t milliseconds) const {
    return frames[timeline.frame_at(milliseconds)];
  }

  std::vector<int> frames;
  Timeline timeline{};
  double texels_per_cell = 64;
};

constexpr int no_material = -1;
/// On a floor or a ceiling.
constexpr int sky_material = -2;

/// An area of any shape with one floor, one ceiling and one light.
struct Room {
  Fixed floor;
  Fixed ceiling;
  int floor_material = no_material;
  int ceiling_material = no_material;
  int light = 255;
};

/// One side of a line: what is seen of it from one room.
struct Side {
  /// The height that a texture hangs from.
  enum class Peg : std::uint8_t { ceiling, floor, ceiling_beyond, floor_beyond };
  struct Part {
    int material = no_material;
    Peg peg = Peg::ceiling;
  };

  int room = -1;
  Spot start;  ///< Textures begin here, less the offset. Spots count in a `Fixed`'s least steps.
  Fixed offset_along{};
  Fixed offset_down{};
  Part upper{};
  Part middle{};  ///< Of a wall with no opening; or in the opening, where it does not repeat.
  Part lower{};
  int light = 0;        ///< Added to the room's.
  bool closed = false;  ///< It is a wall, whatever is behind it.
};

/// The corners of a convex piece of a room, and what is beyond each edge.
struct Sector {
  struct Edge {
    Spot from;  ///< It ends where the next begins, and has the sector on its right.
    int side = -1;
    /// Into `Sectors::openings`: the sectors beyond, from the lowest up.
    std::uint32_t first_opening = 0;
    std::uint32_t opening_count = 0;
  };

  int room;
  std::uint32_t first_edge;
  std::uint32_t edge_count;
};

/// How a world looks from inside.
struct Optics {
  static constexpr int light_levels = 32;

  double focal_length = 2.0 / 3;  ///< Across, as a share of the frame's height.
  double stretch = 1;             ///< How much larger things look upward than across.
  Fixed eye_height = 1;
  /// Empty, or 256 colours for each level from the brightest down. With it, texels are indices.
  std::vector<std::uint32_t> palette;
  int sky = no_material;
};

/// A picture that always faces the viewer.
struct Billboard {
  int texture;
  Point foot;  ///< Its texel on the ground under the thing.
  bool mirrored = false;
};

/// How a type looks in first person.
struct Figure {
  std::vector<Billboard> views;  ///< From its front, and on around it to its left.
  double texels_per_cell = 64;
  bool glows = false;
};

struct Sectors {
  [[nodiscard]] std::span<const Sector::Edge> edges_of(const Sector& sector) const {
    return std::span(edges).subspan(sector.first_edge, sector.edge_count);
  }
  [[nodiscard]] const Room& room_of(int sector) const {
    return rooms[to_size(sectors[to_size(sector)].room)];
  }
  /// Of the sectors over and under a place, the one whose floor is next below it, or else the
  /// lowest.
  [[nodiscard]] std::optional<int> find(Position place) const;

  std::vector<Texture> textures;
  std::vector<Material> materials;
  std::vector<Figure> figures;  ///< By type. There may be fewer.
  std::vector<Room> rooms;
  std::vector<Side> sides;
  std::vector<Sector> sectors;
  std::vector<Sector::Edge> edges;
  std::vector<int> openings;
  Optics optics;
};

/// An eye stands this far from its position, in a `Fixed`'s least steps, and so is almost never
/// exactly on an edge.
constexpr Vec2 eye_nudge{0.3141592653589793, 0.2718281828459045};

inline Vec2 from_eye(Spot spot, Position eye) {
  return Vec2{static_cast<double>(spot.x - eye.x.raw()),
              static_cast<double>(spot.y - eye.y.raw())} -
         eye_nudge;
}

}  // namespace rhomb::world
