#include "iso/scenery.hpp"

#include <algorithm>

#include "core/radix_sort.hpp"
#include "pixel/commands.hpp"

namespace rhomb::iso {
namespace {

using world::HeightRange;
using world::TypeEntry;

/// Goes over the squares whose middles show in an extent at z = 0, row by row.
template <typename Visit>
void for_each_square(const world::Lattice& lattice, const Extent& pixels, const Visit& visit) {
  const Transform& to_pixels = lattice.to_pixels();
  const Extent ground = pixels.through(lattice.to_ground());
  for (int y = ceil_to_int(ground.low.y - 0.5); y + 0.5 <= ground.high.y; ++y) {
    const Vec2 start = to_pixels.offset + to_pixels.y_axis * (y + 0.5);
    double low = ground.low.x;
    double high = ground.high.x;
    const auto keep_within = [&](double from, double to, double step) {
      if (std::abs(step) < 1e-9) return;
      low = std::max(low, (step > 0 ? from : to) / step);
      high = std::min(high, (step > 0 ? to : from) / step);
    };
    keep_within(pixels.low.x - start.x, pixels.high.x - start.x, to_pixels.x_axis.x);
    keep_within(pixels.low.y - start.y, pixels.high.y - start.y, to_pixels.x_axis.y);
    for (int x = ceil_to_int(low - 0.5); x + 0.5 <= high; ++x)
      visit(Cell{x, y}, start + to_pixels.x_axis * (x + 0.5));
  }
}

class Gatherer {
 public:
  Gatherer(const Sight& sight, const Rect& area, Scenery& out)
      : sight_(sight),
        world_(*sight.world),
        lattice_(sight.lattice()),
        area_(area),
        hilly_(!world_.heights.is_level()),
        ground_(hilly_ ? ground_under(world_, area) : area),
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
      if (!is_shown(plane.plane) || plane.reach().empty()) continue;
      sight_.is_turned() ? add_turned_plane(plane) : add_plane(plane);
    }
    add_loose_before(INT_MAX);
  }

 private:
  using Order = std::pair<int, int>;
  struct Loose {
    Order order;
    std::vector<Stamp>* list;
    Stamp stamp;
  };

  [[nodiscard]] bool is_shown(const Plane& plane) const {
    return plane.visible && plane.storey <= sight_.top_storey;
  }
  [[nodiscard]] Vec2 raised(Vec2 pixel, Fixed z) const {
    return {pixel.x, pixel.y - z.to_double() * lattice_.z_unit()};
  }
  [[nodiscard]] HeightRange heights_of(const Plane& plane) const {
    return {world_.heights.range().low + *plane.z, world_.heights.range().high + *plane.z};
  }

  std::vector<Stamp>& list_for(bool lies, bool painted) {
    return lies ? out_.ground : painted && !hilly_ ? out_.painted : out_.tested;
  }

  static Stamp stamp_for(const Plane& plane) {
    return {.bounds = {},
            .depth = depth_of(*plane.z),
            .factor = factor_of(Color::white(), plane.opacity),
            .blend = plane.blend,
            .storey = plane.storey};
  }

  /// In a turned world. `pixel` is that of its foot at z = 0. Null if it does not show.
  std::vector<Stamp>* place_floor(Stamp& stamp, const Faces& floor, Vec2 pixel, bool on_ground,
                                  Fixed z) {
    if (!place_faces(stamp, floor, on_ground ? pixel : raised(pixel, z),
                     on_ground ? ground_ : area_))
      return nullptr;
    stamp.is_flat = true;
    stamp.depth = depth_of(on_ground ? 0 : z);
    return &list_for(on_ground && hilly_, on_ground);
  }

  void find_things() {
    HeightRange heights = world_.things.heights();
    heights.add(world_.heights.range().low);
    heights.add(world_.heights.range().high);
    world_.things.scenery().for_each_near(
        things_near(sight_, area_, heights), [&](std::uint32_t number) {
          const auto& slot = world_.things[number];
          const Order order =
              slot.painting_order.value_or(Order(INT_MAX, static_cast<int>(number)));
          const Position position = slot.thing.position;
          const TypeEntry& type = world_.types[slot.thing.type];
          Stamp stamp;
          if (type.frames == 0) return;
          if (sight_.is_turned()) return find_turned_thing(number, order);
          const bool lies = hilly_ && type.form.look == Look::flat && is_on_ground(position);
          if (take_thing(stamp, sight_, number) &&
              place_thing(stamp, sight_, lies ? 0 : position.z, lies ? ground_ : area_))
            loose_.push_back({order, &list_for(lies, slot.painting_order.has_value()), stamp});
        });
  }

  [[nodiscard]] bool is_on_ground(Position position) const {
    return depth_of(position.z - world_.heights.at(position)) == depth_of(0);
  }

  void find_turned_thing(std::uint32_t number, Order order) {
    const Thing& thing = world_.things[number].thing;
    const world::Form& form = world_.types[thing.type].form;
    const Vec2 pixel = lattice_.project(Position{thing.position.x, thing.position.y});
    const Extent reach = form.sweep.on(lattice_).grown(1);
    Stamp stamp;
    if (!(reach.moved(pixel).meets(Extent::of(ground_)) ||
          reach.moved(raised(pixel, thing.position.z)).meets(Extent::of(area_))) ||
        !take_thing(stamp, sight_, number))
      return;
    const ArtCache::View& view = sight_.view(
        thing.type, world_.frame_of(number, sight_.milliseconds, sight_.toward_viewer()));
    if (Stamp floor = stamp; !view.floor.faces.empty() && !(thing.door && thing.door->open > 0)) {
      if (auto* list =
              place_floor(floor, view.floor, pixel, is_on_ground(thing.position), thing.position.z))
        loose_.push_back({order, list, floor});
    }
    const Faces& block = thing.door && thing.door->open > 0
                             ? out_.doors.emplace_back(block_faces(
                                   *view.solid, lattice_, world::slide_of(thing, form.size)))
                             : view.block;
    stamp.depth = depth_of(thing.position.z);
    if (view.solid->is_upright ? place_thing(stamp, sight_, thing.position.z, area_)
                               : place_faces(stamp, block, raised(pixel, thing.position.z), area_))
      loose_.push_back({order, &out_.tested, stamp});
  }

  void find_backdrop(const world::Backdrop& backdrop) {
    if (!is_shown(backdrop.plane)) return;
    const Fixed z = *backdrop.plane.z;
    const bool lies = hilly_ && z == 0;
    const Rect& area = lies ? ground_ : area_;
    const TypeEntry& type = world_.types[backdrop.type];
    const Size size = type.type.sprite.size();
    // From the unturned picture to this one, at z = 0.
    const Transform turn =
        lattice_.to_pixels() * world_.lattice.to_ground() * Transform::translation(raised({}, -z));
    const Rect unturned =
        sight_.is_turned() ? lowered(world_, area, {z, z}).through(turn.inverse().value()).pixels()
                           : area;
    const Rect seen = unturned.moved(-backdrop.corner);
    const auto copies = [](bool repeats, int from, int to, int period) {
      return repeats ? std::pair(floor_div(from, period), ceil_div(to, period)) : std::pair(0, 1);
    };
    const auto [left, right] = copies(backdrop.repeat_x, seen.x, seen.right(), size.width);
    const auto [top, bottom] = copies(backdrop.repeat_y, seen.y, seen.bottom(), size.height);
    Stamp stamp = stamp_for(backdrop.plane);
    stamp.type = backdrop.type;
    for_each_cell({{left, top}, {right, bottom}}, [&](Cell copy) {
      const Vec2 corner =
          to_vec2(backdrop.corner + Point{copy.x * size.width, copy.y * size.height});
      std::vector<Stamp>* list =
          sight_.is_turned() ? place_floor(stamp, sight_.view(stamp.type, 0).floor,
                                           turn(corner + type.form.foot), z == 0, z)
          : place_sprite(stamp, sight_, 0, corner, area) ? &list_for(lies, true)
                                                         : nullptr;
      if (list != nullptr) loose_.push_back({{backdrop.order, 0}, list, stamp});
    });
  }

  void add_plane(const world::TilePlane& plane) {
    const Vec2 to_centre = lattice_.anchor_to_centre() + plane.shift;
    const Extent anchors = plane_area(plane).reached_by(plane.reach().moved(to_centre));
    const CellGeometry& geometry = lattice_.geometry();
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

  [[nodiscard]] Extent plane_area(const world::TilePlane& plane) const {
    return lowered(world_, area_, heights_of(plane.plane));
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
    if (place_sprite(stamp, sight_, type.tile_frame(sight_.milliseconds, sight_.toward_viewer()),
                     raised(centre - type.form.cell_centre, z), lies ? ground_ : area_,
                     foot ? &*foot : nullptr)) {
      list_for(lies, type.form.painted).push_back(stamp);
    }
  }

  void add_turned_plane(const world::TilePlane& plane) {
    const bool hexagonal = lattice_.shape() == GridShape::hexagonal;
    const Vec2 shift = lattice_.step_to_pixels()(world_.lattice.step_to_ground()(plane.shift));
    world::Sweep sweep = plane.sweep();
    if (hexagonal) sweep.ground = sweep.ground.grown(0.5);
    Extent middles = plane_area(plane).reached_by(sweep.on(lattice_).moved(shift));
    const Extent used = lattice_.geometry()
                            .bounds(plane.used())
                            .through(lattice_.to_pixels() * world_.lattice.to_ground());
    middles = {{std::max(middles.low.x, used.low.x), std::max(middles.low.y, used.low.y)},
               {std::min(middles.high.x, used.high.x), std::min(middles.high.y, used.high.y)}};
    Stamp stamp = stamp_for(plane.plane);
    stamp.plane = &plane;
    for_each_square(lattice_, middles, [&](Cell square, Vec2 middle) {
      stamp.cell = hexagonal ? square : lattice_.cell_of(square);
      stamp.type = plane[stamp.cell];
      if (world_.types[stamp.type].frames == 0) return;
      add_turned_tile(stamp,
                      (hexagonal ? lattice_.project(lattice_.centre(square)) : middle) + shift);
    });
  }

  void add_turned_tile(Stamp stamp, Vec2 centre) {
    stamp.type = world_.shown_for(stamp.type, stamp.cell);
    const TypeEntry& type = world_.types[stamp.type];
    if (type.frames == 0) return;
    const int frame = type.tile_frame(sight_.milliseconds, sight_.toward_viewer());
    const ArtCache::View& view = sight_.view(stamp.type, frame);
    const Vec2 pixel = centre + lattice_.project(type.form.from_centre);
    Fixed z = *stamp.plane->plane.z;
    const bool on_ground = z == 0;
    const bool stands = view.solid->is_upright || !view.solid->block.empty();
    std::optional<Position> foot;
    if (hilly_ && (stands || !on_ground)) {
      foot = world_.foot_of(*stamp.plane, stamp.cell, stamp.type);
      z = foot->z;
    }
    if (std::vector<Stamp>* list = place_floor(stamp, view.floor, pixel, on_ground, z))
      list->push_back(stamp);
    if (!stands) return;
    stamp.depth = depth_of(z);
    stamp.is_flat = false;
    const Vec2 corner = type.pivot ? centre + lattice_.project(*type.pivot) -
                                         world_.lattice.project(*type.pivot) - type.form.cell_centre
                                   : pixel - type.form.foot;
    if (view.solid->is_upright
            ? place_sprite(stamp, sight_, frame, raised(corner, z), area_, foot ? &*foot : nullptr)
            : place_faces(stamp, view.block, raised(pixel, z), area_))
      out_.tested.push_back(stamp);
  }

  const Sight& sight_;
  const WorldState& world_;
  const world::Lattice& lattice_;
  Rect area_;
  bool hilly_;
  Rect ground_;
  Scenery& out_;
  std::vector<Loose> loose_;
};

}  // namespace

void Scenery::gather(const Sight& sight, const Rect& area) {
  ground.clear();
  painted.clear();
  tested.clear();
  doors.clear();
  Gatherer(sight, area, *this).gather();
  // Depth decides what shows. The order matters only where several translucent pixels meet, so it
  // is roughly from back to front, with what is mostly translucent last.
  const double z_unit = sight.world->lattice.z_unit();
  order_.clear();
  for (const Stamp& stamp : tested) {
    const bool translucent =
        stamp.is_translucent() || stamp.factor >> 24 < 255 || stamp.blend != BlendMode::normal;
    const double rise = stamp.depth * z_unit / depth_per_cell;
    const double foot = stamp.art != nullptr
                            ? stamp.corner.y + sight.world->types[stamp.type].form.foot.y
                            : stamp.foot.y;
    // Opaque faces come first and from front to back, so that the hidden ones are not fetched.
    const bool hides =
        stamp.art == nullptr && stamp.faces->opaque && !translucent && !stamp.is_flat;
    const double row = hides           ? -0x1p32 - foot - 2 * rise
                       : stamp.is_flat ? rise
                                       : 0x1p32 + foot + 2 * rise;
    order_.emplace_back(static_cast<std::int64_t>(row + (translucent ? 0x1p35 : 0x1p33)),
                        order_.size());
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });
  found_.swap(tested);
  tested.clear();
  for (const auto& [row, index] : order_) tested.push_back(found_[index]);
}

}  // namespace rhomb::iso
