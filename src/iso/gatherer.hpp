#pragma once

#include "iso/scenery.hpp"
#include "pixel/commands.hpp"

namespace rhomb::iso {

/// Finds the tiles, things and backdrops that show in an area, and adds their stamps to lists.
/// It works in whole pixels.
class Gatherer {
 public:
  Gatherer(const Sight& sight, const Rect& area, Scenery::Choice choice, Scenery& out)
      : sight_(sight),
        world_(*sight.world),
        lattice_(sight.whole_lattice()),
        area_(sight.enlarged(area)),
        hilly_(!world_.heights.is_level()),
        ground_(hilly_ ? sight.enlarged(ground_under(sight, area)) : area_),
        choice_(choice),
        out_(out) {}

  void gather();

 private:
  using Order = std::pair<int, int>;
  struct Loose {
    Order order;
    std::vector<DrawItem>* list;
    DrawItem stamp;
  };

  [[nodiscard]] bool is_shown(const Plane& plane) const {
    return plane.visible && plane.storey <= sight_.top_storey;
  }
  [[nodiscard]] bool is_chosen(const world::TypeEntry& type) const {
    return type.frames > 0 && (choice_ == Scenery::Choice::all || type.animates());
  }
  [[nodiscard]] Vec2 raised(Vec2 pixel, Fixed z) const {
    return {pixel.x, pixel.y - z.to_double() * lattice_.z_unit()};
  }
  [[nodiscard]] world::HeightRange heights_of(const Plane& plane) const {
    return {world_.heights.range().low + *plane.z, world_.heights.range().high + *plane.z};
  }

  std::vector<DrawItem>& list_for(bool lies, bool painted) {
    return lies ? out_.ground : painted && !hilly_ ? out_.painted : out_.tested;
  }

  static DrawItem item_for(const Plane& plane) {
    return {.bounds = {},
            .depth = depth_of(*plane.z),
            .factor = factor_of(Color::white(), plane.opacity),
            .blend = plane.blend,
            .storey = plane.storey};
  }

  [[nodiscard]] bool is_on_ground(Position position) const {
    return depth_of(position.z - world_.heights.at(position)) == depth_of(0);
  }

  [[nodiscard]] Extent plane_area(const world::TilePlane& plane) const {
    return lowered(lattice_, area_, heights_of(plane.plane));
  }

  void find_things();
  void find_backdrop(const world::Backdrop& backdrop);
  void add_plane(const world::TilePlane& plane);
  void add_tile(DrawItem& stamp, Vec2 centre);

  // For a turned world.
  /// `pixel` is that of its foot at z = 0. Null if it does not show.
  std::vector<DrawItem>* place_floor(DrawItem& stamp, const Faces& floor, Vec2 pixel,
                                     bool on_ground, Fixed z);
  void find_turned_thing(std::uint32_t number, Order order);
  void add_turned_plane(const world::TilePlane& plane);
  void add_turned_tile(DrawItem stamp, Vec2 centre);

  const Sight& sight_;
  const WorldState& world_;
  const world::Lattice& lattice_;
  Rect area_;
  bool hilly_;
  Rect ground_;
  Scenery::Choice choice_;
  Scenery& out_;
  std::vector<Loose> loose_;
};

}  // namespace rhomb::iso
