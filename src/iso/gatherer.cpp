#include "iso/gatherer.hpp"

#include <algorithm>

namespace rhomb::iso {

using world::HeightRange;
using world::TypeEntry;

void Gatherer::gather() {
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
    if (!is_shown(plane.plane) || plane.reach().empty() ||
        choice_ == Scenery::Choice::animated_things)
      continue;
    sight_.is_turned() ? add_turned_plane(plane) : add_plane(plane);
  }
  add_loose_before(INT_MAX);
}

void Gatherer::find_things() {
  HeightRange heights = world_.things.heights();
  heights.add(world_.heights.range().low);
  heights.add(world_.heights.range().high);
  world_.things.scenery().for_each_near(
      things_near(sight_, area_, heights), [&](std::uint32_t number) {
        const auto& slot = world_.things.shown(number);
        const Order order = slot.painting_order.value_or(Order(INT_MAX, static_cast<int>(number)));
        const Position position = slot.thing.position;
        const TypeEntry& type = world_.types[slot.thing.type];
        DrawItem stamp;
        if (!is_chosen(type) || world_.things.is_carried(slot.thing)) return;
        if (sight_.is_turned()) return find_turned_thing(number, order);
        const bool lies = hilly_ && type.form.look == Look::flat && is_on_ground(position);
        if (take_thing(stamp, sight_, number) &&
            place_thing(stamp, sight_, lies ? 0 : position.z, lies ? ground_ : area_))
          loose_.push_back({order, &list_for(lies, slot.painting_order.has_value()), stamp});
      });
}

void Gatherer::find_backdrop(const world::Backdrop& backdrop) {
  if (!is_shown(backdrop.plane) || choice_ != Scenery::Choice::all) return;
  const Fixed z = *backdrop.plane.z;
  const bool lies = hilly_ && z == 0;
  const Rect& area = lies ? ground_ : area_;
  const TypeEntry& type = world_.types[backdrop.type];
  const Size size = type.type.sprite.size();
  // From the unturned picture to this one, at z = 0.
  const Transform turn =
      lattice_.to_pixels() * world_.lattice.to_ground() * Transform::translation(raised({}, -z));
  const Rect unturned =
      sight_.is_turned() ? lowered(lattice_, area, {z, z}).through(turn.inverse().value()).pixels()
                         : area;
  const Rect seen = unturned.moved(-backdrop.corner);
  const auto copies = [](bool repeats, int from, int to, int period) {
    return repeats ? std::pair(floor_div(from, period), ceil_div(to, period)) : std::pair(0, 1);
  };
  const auto [left, right] = copies(backdrop.repeat_x, seen.x, seen.right(), size.width);
  const auto [top, bottom] = copies(backdrop.repeat_y, seen.y, seen.bottom(), size.height);
  DrawItem stamp = item_for(backdrop.plane);
  stamp.type = backdrop.type;
  for_each_cell({{left, top}, {right, bottom}}, [&](Cell copy) {
    const Vec2 corner = to_vec2(backdrop.corner + Point{copy.x * size.width, copy.y * size.height});
    std::vector<DrawItem>* list =
        sight_.is_turned() ? place_floor(stamp, sight_.view(stamp.type, 0).floor,
                                         turn(corner + type.form.foot), z == 0, z)
        : place_sprite(stamp, sight_, 0, corner, area) ? &list_for(lies, true)
                                                       : nullptr;
    if (list != nullptr) loose_.push_back({{backdrop.order, 0}, list, stamp});
  });
}

void Gatherer::add_plane(const world::TilePlane& plane) {
  const Vec2 to_centre = lattice_.anchor_to_centre() + plane.shift;
  const Extent anchors = plane_area(plane).reached_by(plane.reach().moved(to_centre));
  const CellGeometry& geometry = lattice_.geometry();
  DrawItem stamp = item_for(plane.plane);
  stamp.plane = &plane;
  geometry.for_each_run(anchors, plane.used(), [&](const CellRun& run) {
    for (int i = 0; i < run.count; ++i) {
      stamp.cell = {run.first.x + run.step.x * i, run.first.y + run.step.y * i};
      stamp.type = plane[stamp.cell];
      if (stamp.type != TypeId::none) add_tile(stamp, geometry.anchor(stamp.cell) + to_centre);
    }
  });
}

void Gatherer::add_tile(DrawItem& stamp, Vec2 centre) {
  stamp.type = world_.shown_for(stamp.type, stamp.cell);
  const TypeEntry& type = world_.types[stamp.type];
  if (!is_chosen(type)) return;
  Fixed z = *stamp.plane->plane.z;
  const bool lies = hilly_ && type.form.look == Look::flat && z == 0;
  std::optional<Position> foot;
  if (hilly_ && !lies) {
    foot = world_.foot_of(*stamp.plane, stamp.cell, stamp.type);
    z = foot->z - type.form.from_centre.z;
  }
  stamp.depth = depth_of(z + type.form.from_centre.z);
  if (place_sprite(stamp, sight_, sight_.tile_frame(type),
                   raised(centre - type.form.cell_centre, z), lies ? ground_ : area_,
                   foot ? &*foot : nullptr)) {
    list_for(lies, type.form.painted).push_back(stamp);
  }
}

}  // namespace rhomb::iso
