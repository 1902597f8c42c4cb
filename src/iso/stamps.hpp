#pragma once

#include <climits>
#include <vector>

#include "iso/art_cache.hpp"

namespace rhomb::iso {

constexpr int most_slab_rows = 8;

/// One look at a world. Inside this module, pixels are unscaled and those of Tiled's plane.
struct Sight {
  const WorldState* world;
  ArtCache* art;
  std::int64_t milliseconds = 0;
  int top_storey = INT_MAX;
  int slab_rows = 1;  ///< Of the flat picture, across which the ground counts as straight.
};

/// A picture in its place.
struct Stamp {
  Rect bounds;  ///< Of this frame. It may be empty.
  const Art* art = nullptr;
  Point corner{};
  int depth = 0;
  std::uint32_t factor = 0;
  TypeId type = TypeId::none;
  BlendMode blend = BlendMode::normal;
  int storey = 0;
  /// Where it is from: a plane's cell, or a thing, or else a backdrop.
  const world::TilePlane* plane = nullptr;
  Cell cell{};
  ThingId thing{};
};

/// All but the figures in some area, each list in the order of drawing.
class Scenery {
 public:
  /// Finds it. The work does not depend on the size of the world.
  void gather(const Sight& sight, const Rect& area);

  std::vector<Stamp> ground;   ///< In a world with heights: what lies flat, before it is raised.
  std::vector<Stamp> painted;  ///< In a level world: what declares no size.
  std::vector<Stamp> tested;

 private:
  std::vector<Stamp> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
};

class Figures {
 public:
  /// A particle.
  struct Dot {
    Rect bounds;
    int depth;
    std::uint32_t pixel;
  };

  void gather(const Sight& sight, const Rect& area);
  [[nodiscard]] bool empty() const { return sorted.empty() && silhouettes.empty() && dots.empty(); }

  std::vector<Stamp> sorted;  ///< Back to front.
  std::vector<Stamp> silhouettes;
  std::vector<Dot> dots;

 private:
  std::vector<Stamp> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
  std::vector<std::uint32_t> slots_;
};

/// The ground that may show in `area`, before it is raised.
Rect ground_under(const WorldState& world, const Rect& area);
/// Around the positions at z = 0 whose pixels are in an extent.
Box ground_box(const world::Lattice& lattice, const Extent& pixels);

}  // namespace rhomb::iso
