#pragma once

#include <vector>

#include "first_person/portal_walk.hpp"
#include "pixel/kernels/kernels.hpp"
#include "world/world_state.hpp"

namespace rhomb::first_person {

/// A thing's picture on the frame.
struct Poster {
  const Texture* texture;
  bool mirrored;
  Vec2 corner;
  Vec2 step;  ///< Texels for each pixel.
  Rect bounds;
  double nearness;
  bool glows;
};

/// Those of all things that are within the frame, hidden or not.
std::vector<Poster> posters_of(const WorldState& world, const Projection& projection);

/// Draws things and see-through walls over the solid picture. It sorts each column by itself, so a
/// thing that stands across a fence is in front of one part and behind the other.
class BillboardDrawer {
 public:
  void draw(const world::Sectors& sectors, const Projection& projection, const Sighting& seen,
            std::span<const Poster> posters, const Canvas& canvas, const Kernels& kernels);

 private:
  struct Column {
    Point start;
    WallColumn texels;
  };

  void add(Point start, double nearness, const WallColumn& texels);
  void add_poster(const Projection& projection, const Sighting& seen, const Poster& poster);

  std::vector<Column> columns_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> order_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace rhomb::first_person
