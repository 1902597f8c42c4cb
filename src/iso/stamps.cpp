#include "iso/stamps.hpp"

#include <algorithm>
#include <tuple>

#include "core/radix_sort.hpp"
#include "pixel/commands.hpp"

namespace rhomb::iso {
namespace {

using world::HeightRange;
using world::TypeEntry;

/// Where something may be at z = 0, and show in `area` from one of these heights.
Extent lowered(const WorldState& world, const Rect& area, HeightRange heights) {
  Extent extent = Extent::of(area).grown(1);
  extent.low.y += heights.low.to_double() * world.lattice.z_unit();
  extent.high.y += heights.high.to_double() * world.lattice.z_unit();
  return extent;
}

/// A rough and quick test, by a few cells around.
bool is_on_slope(const WorldState& world, Position foot) {
  if (world.heights.is_level() || world.heights.smoothing() == Smoothing::steps) return false;
  const Cell square{foot.x.floor(), foot.y.floor()};
  const Fixed own = world.heights.of_square(square);
  return std::ranges::any_of(
      std::array<Cell, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Cell step) {
        return world.heights.of_square({square.x + step.x, square.y + step.y}) != own;
      });
}

/// False if no frame of it can show in `area`. Only what stands has a `foot`.
bool place(Stamp& stamp, const Sight& sight, const TypeEntry& type, int frame, Vec2 corner,
           const Rect& area, const Position* foot = nullptr) {
  stamp.corner = world::snapped(corner);
  if (intersect(type.form.visible.moved(stamp.corner), area).empty()) return false;
  stamp.art =
      &sight.art->get(stamp.type, frame, foot != nullptr && is_on_slope(*sight.world, *foot));
  stamp.bounds = stamp.art->bitmap->visible.moved(stamp.corner);
  return true;
}

bool place_thing(Stamp& stamp, const Sight& sight, std::uint32_t slot, Fixed z, const Rect& area) {
  const WorldState& world = *sight.world;
  const Thing& thing = world.things[slot].thing;
  if (!thing.visible || *thing.storey > sight.top_storey) return false;
  const TypeEntry& type = world.types[thing.type];
  stamp.type = thing.type;
  const Position shown = world.shown(slot);
  z += shown.z - thing.position.z;
  const Vec2 foot = world.lattice.project(Position{shown.x, shown.y, z});
  const Vec2 corner = foot - type.form.foot;
  const int frame = type.frame_at(sight.milliseconds, thing.frame) +
                    type.view_for(thing.angle, world.lattice.has_diamonds() ? 45 : 90);
  const Offset slide = world::slide_of(thing, type.form.size);
  if (!place(stamp, sight, type, frame, thing.door ? corner + world.lattice.project(slide) : corner,
             area, &thing.position))
    return false;
  if (thing.door)
    stamp.bounds = intersect(stamp.bounds, type.form.visible.moved(world::snapped(corner)));
  z += slide.z;
  stamp.depth = depth_of(z);
  stamp.factor = factor_of(thing.tint, thing.opacity);
  stamp.blend = thing.blend;
  stamp.storey = *thing.storey;
  stamp.thing = world.things.id_of(slot);
  return true;
}

Box things_box(const WorldState& world, const Rect& area, HeightRange heights) {
  return ground_box(world.lattice,
                    lowered(world, area, heights).reached_by(world.things.overhang()));
}

class Gatherer {
 public:
  Gatherer(const Sight& sight, const Rect& area, Scenery& out)
      : sight_(sight),
        world_(*sight.world),
        area_(area),
        ground_(ground_under(world_, area)),
        hilly_(!world_.heights.is_level()),
        out_(out) {}

  void gather() {
    find_things();
    for (const world::Backdrop& backdrop : world_.backdrops) find_backdrop(backdrop);
    std::ranges::stable_sort(loose_, {}, &Loose::order);
    auto next = loose_.begin();
    const auto add_loose_before = [&](int order) {
      for (; next != loose_.end() && next->order.first <= order; ++next)
        next->list->push_back(next->stamp);
    };
    for (const world::TilePlane& plane : world_.planes) {
      add_loose_before(plane.order);
      if (is_shown(plane.plane)) add_plane(plane);
    }
    add_loose_before(INT_MAX);
  }

 private:
  struct Loose {
    std::pair<int, int> order;
    std::vector<Stamp>* list;
    Stamp stamp;
  };

  [[nodiscard]] bool is_shown(const Plane& plane) const {
    return plane.visible && plane.storey <= sight_.top_storey;
  }

  std::vector<Stamp>& list_for(bool lies, bool painted) {
    return lies ? out_.ground : painted && !hilly_ ? out_.painted : out_.tested;
  }

  void find_things() {
    HeightRange heights = world_.things.heights();
    heights.add(world_.heights.range().low);
    heights.add(world_.heights.range().high);
    world_.things.scenery().for_each_near(
        things_box(world_, area_, heights), [&](std::uint32_t number) {
          const auto& slot = world_.things[number];
          const Position position = slot.thing.position;
          const bool lies = hilly_ && world_.types[slot.thing.type].form.look == Look::flat &&
                            depth_of(position.z - world_.heights.at(position)) == depth_of(0);
          Stamp stamp;
          if (!place_thing(stamp, sight_, number, lies ? 0 : position.z, lies ? ground_ : area_))
            return;
          loose_.push_back(
              {slot.painting_order.value_or(std::pair(INT_MAX, static_cast<int>(number))),
               &list_for(lies, slot.painting_order.has_value()), stamp});
        });
  }

  void find_backdrop(const world::Backdrop& backdrop) {
    if (!is_shown(backdrop.plane)) return;
    const bool lies = hilly_ && backdrop.plane.z == 0;
    const Rect& area = lies ? ground_ : area_;
    const TypeEntry& type = world_.types[backdrop.type];
    const Size size = type.type.sprite.size();
    const Rect seen = area.moved(-backdrop.corner);
    const auto copies = [](bool repeats, int from, int to, int period) {
      return repeats ? std::pair(floor_div(from, period), ceil_div(to, period)) : std::pair(0, 1);
    };
    const auto [left, right] = copies(backdrop.repeat_x, seen.x, seen.right(), size.width);
    const auto [top, bottom] = copies(backdrop.repeat_y, seen.y, seen.bottom(), size.height);
    Stamp stamp = stamp_for(backdrop.plane);
    stamp.type = backdrop.type;
    for_each_cell({{left, top}, {right, bottom}}, [&](Cell copy) {
      const Point corner = backdrop.corner + Point{copy.x * size.width, copy.y * size.height};
      if (!place(stamp, sight_, type, 0, to_vec2(corner), area)) return;
      loose_.push_back({{backdrop.order, 0}, &list_for(lies, true), stamp});
    });
  }

  static Stamp stamp_for(const Plane& plane) {
    return {.bounds = {},
            .depth = depth_of(*plane.z),
            .factor = factor_of(Color::white(), plane.opacity),
            .blend = plane.blend,
            .storey = plane.storey};
  }

  void add_plane(const world::TilePlane& plane) {
    if (plane.reach().empty()) return;
    const Fixed z = *plane.plane.z;
    const HeightRange ground = world_.heights.range();
    const Vec2 to_centre = world_.lattice.anchor_to_centre() + plane.shift;
    const Extent anchors = lowered(world_, area_, {ground.low + z, ground.high + z})
                               .reached_by(plane.reach().moved(to_centre));
    const CellGeometry& geometry = world_.lattice.geometry();
    Stamp stamp = stamp_for(plane.plane);
    stamp.plane = &plane;
    geometry.for_each_run(anchors, plane.used(), [&](const CellRun& run) {
      for (int i = 0; i < run.count; ++i) {
        stamp.cell = {run.first.x + run.step.x * i, run.first.y + run.step.y * i};
        stamp.type = plane[stamp.cell];
        if (stamp.type != TypeId::none) add_tile(stamp, geometry.anchor(stamp.cell) + to_centre);
      }
    });
  }

  void add_tile(Stamp& stamp, Vec2 centre) {
    stamp.type = world_.shown_for(stamp.type, stamp.cell);
    const TypeEntry& type = world_.types[stamp.type];
    Fixed z = *stamp.plane->plane.z;
    const bool lies = hilly_ && type.form.look == Look::flat && z == 0;
    std::optional<Position> foot;
    if (hilly_ && !lies) {
      foot = world_.foot_of(*stamp.plane, stamp.cell, stamp.type);
      z = foot->z;
    }
    stamp.depth = depth_of(z);
    const Vec2 corner =
        centre - type.form.cell_centre - Vec2{0, z.to_double() * world_.lattice.z_unit()};
    if (place(stamp, sight_, type, type.frame_at(sight_.milliseconds), corner,
              lies ? ground_ : area_, foot ? &*foot : nullptr)) {
      list_for(lies, type.form.painted).push_back(stamp);
    }
  }

  const Sight& sight_;
  const WorldState& world_;
  Rect area_;
  Rect ground_;
  bool hilly_;
  Scenery& out_;
  std::vector<Loose> loose_;
};

}  // namespace

Rect ground_under(const WorldState& world, const Rect& area) {
  // With the rest of the slabs at its ends.
  const Rect rows = lowered(world, area, world.heights.range()).grown(most_slab_rows).pixels();
  return {area.x, rows.y, area.width, rows.height};
}

Box ground_box(const world::Lattice& lattice, const Extent& pixels) {
  const Extent ground = pixels.through(lattice.to_ground());
  return {{ground.low.x, ground.low.y}, {ground.high.x, ground.high.y}};
}

void Scenery::gather(const Sight& sight, const Rect& area) {
  ground.clear();
  painted.clear();
  tested.clear();
  Gatherer(sight, area, *this).gather();
  // Depth decides what shows. The order matters only where several translucent pixels meet, so it
  // is roughly from back to front, with what is mostly translucent last.
  const double z_unit = sight.world->lattice.z_unit();
  order_.clear();
  for (const Stamp& stamp : tested) {
    const world::Form& form = sight.world->types[stamp.type].form;
    const bool translucent =
        stamp.art->translucent || stamp.factor >> 24 < 255 || stamp.blend != BlendMode::normal;
    const double rise = stamp.depth * z_unit / depth_per_cell;
    const double row =
        form.look == Look::flat ? rise : 0x1p32 + stamp.corner.y + form.foot.y + 2 * rise;
    order_.emplace_back(static_cast<std::int64_t>(row + (translucent ? 0x1p35 : 0x1p33)),
                        order_.size());
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });
  found_.swap(tested);
  tested.clear();
  for (const auto& [row, index] : order_) tested.push_back(found_[index]);
}

void Figures::gather(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const Transform& to_pixels = world.lattice.to_pixels();
  const Box near = things_box(world, area, world.things.heights());
  const auto row_of = [&](Position p) {
    return p.x.to_double() * to_pixels.x_axis.y + p.y.to_double() * to_pixels.y_axis.y;
  };
  // In the order of their slots, which is that of their memory.
  slots_.clear();
  world.things.figures().for_each_near(near, [&](std::uint32_t slot) { slots_.push_back(slot); });
  radix_sort(slots_, [](std::uint32_t slot) { return slot; });
  found_.clear();
  order_.clear();
  for (const std::uint32_t slot : slots_) {
    const Position feet = world.things[slot].thing.position;
    if (place_thing(found_.emplace_back(), sight, slot, feet.z, area)) {
      order_.push_back({static_cast<std::int64_t>(row_of(feet) * 16 + 0x1p34), order_.size()});
    } else {
      found_.pop_back();
    }
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });
  sorted.clear();
  for (const auto& [row, index] : order_) sorted.push_back(found_[index]);
  dots.clear();
  for (const world::Particle& particle : world.particles) {
    const Position place = particle.shown(world.lag);
    const Vec2 corner = world.lattice.project(place) - Vec2{0.5, 0.5} * particle.size;
    const Rect bounds =
        intersect(area, Rect::at(world::snapped(corner), {particle.size, particle.size}));
    if (!bounds.empty() &&
        (sight.top_storey == INT_MAX || world.storey_at(place) <= sight.top_storey))
      dots.push_back(
          {bounds, depth_of(place.z + particle.size / world.lattice.z_unit()), particle.pixel});
  }
  silhouettes.clear();
  for (const std::uint32_t slot : world.things.silhouettes()) {
    const Thing& thing = world.things[slot].thing;
    if (Stamp stamp; place_thing(stamp, sight, slot, thing.position.z, area)) {
      stamp.factor = pack_argb(*thing.silhouette);
      stamp.blend = BlendMode::normal;
      silhouettes.push_back(stamp);
    }
  }
}

}  // namespace rhomb::iso
