#include "world/world_state.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb {
namespace {

constexpr int farthest_cell = 1 << 21;
constexpr double farthest_pixel = 1 << 28;

void check_fog(double start, double end) {
  if (!(start >= 0 && end >= 1 && end <= 256))
    throw Error("fog_start is 0 or more, and fog_end is from 1 to 256");
}

WorldOptions checked(WorldOptions options, const CellRange& cells) {
  if (cells.empty() ||
      std::max({-cells.first.x, -cells.first.y, cells.end.x, cells.end.y}) > farthest_cell) {
    throw Error(fmt::format("a world is from 1 to {} cells a side", farthest_cell));
  }
  const Size tile = options.grid.tile_size;
  if (tile.empty() || std::max(tile.width, tile.height) > Sprite::max_side) {
    throw Error(fmt::format("a world's tiles cannot be {}x{} pixels", tile.width, tile.height));
  }
  options.z_unit = options.z_unit.value_or(tile.height);
  if (!(*options.z_unit >= 1 && *options.z_unit <= Sprite::max_side)) {
    throw Error(fmt::format("z_unit is from 1 to {} pixels", Sprite::max_side));
  }
  if (options.storey_height <= 0 || options.storey_height > World::max_height) {
    throw Error(fmt::format("storey_height is above 0, and {} at most", World::max_height));
  }
  if (!(options.hill_shading >= 0 && options.hill_shading <= 1))
    throw Error("hill_shading is from 0 to 1");
  check_fog(options.fog_start, options.fog_end);
  options.eye_height = options.eye_height.value_or(options.storey_height * 0.55);
  if (*options.eye_height <= 0 || *options.eye_height > World::max_height)
    throw Error(fmt::format("eye_height is above 0, and {} at most", World::max_height));
  return options;
}

Step step_between(Fixed own, Fixed other) {
  return own == other ? Step::level : own > other ? Step::higher : Step::lower;
}

/// A camera that sees a diamond so flat would see a cube this much taller than `z_unit` has it.
double stretch_of(const world::Lattice& lattice) {
  const Vec2 tile = to_vec2(lattice.geometry().cell_size());
  if (!lattice.has_diamonds() || tile.y > 0.8 * tile.x) return 1;
  return std::clamp(lattice.z_unit() / std::sqrt((tile.x * tile.x - tile.y * tile.y) / 2), 0.125,
                    8.0);
}

void check_looks(const Thing& thing) {
  if (thing.action_start < 0) throw Error("an action cannot start before 0");
  if (thing.action_speed < 1.0 / 64 || thing.action_speed > 64 ||
      thing.action_ending > Ending::stop)
    throw Error("an action's speed is from 1/64 to 64");
  if (thing.scale < 0 || thing.scale > 16) throw Error("a thing's scale is from 0 to 16");
  if (thing.flash && (thing.flash->start < 0 || thing.flash->milliseconds < 1))
    throw Error("a flash starts at 0 or later, and lasts for a millisecond or more");
  const auto [x, y, z] = thing.offset;
  if (std::max({x, -x, y, -y, z, -z}) > 64) throw Error("an offset is within 64 cells");
  if (thing.order < -100 || thing.order > 100) throw Error("an order is from -100 to 100");
}

bool is_far(Vec2 pixel) {
  return std::max(std::abs(pixel.x), std::abs(pixel.y)) > farthest_pixel;
}

}  // namespace

World::State::State(const WorldOptions& given, const CellRange& range)
    : options(checked(given, range)),
      cells(range),
      lattice(options.grid, options.size.height, *options.z_unit),
      types(lattice),
      heights(lattice, cells, options.smoothing),
      things(lattice, types, journal) {
  const Extent bounds = lattice.geometry().bounds(cells);
  if (is_far(bounds.low) || is_far(bounds.high)) {
    throw Error("the world's picture is past the limit of 2^28 pixels a side");
  }
  picture = bounds.pixels();
  optics.stretch = stretch_of(lattice);
}

int World::State::storey_at(Position position) const {
  // Whatever is on a floor, give or take rounding, is on its storey.
  constexpr Fixed slack = 1.0 / 16;
  const Fixed above_ground = position.z - heights.at(position) + slack;
  return static_cast<int>(floor_div(above_ground.raw(), options.storey_height.raw()));
}

Position World::State::foot_of(const world::TilePlane& plane, Cell cell, TypeId type) const {
  Position foot = lattice.centre(cell) + types[type].form.from_centre;
  if (plane.shift != Vec2{}) foot = lattice.unproject(lattice.project(foot) + plane.shift, foot.z);
  foot.z += heights.at(foot) + *plane.plane.z;
  return foot;
}

Vec2 World::State::middle() const {
  const Extent bounds = lattice.geometry().bounds(cells);
  return lattice.to_ground()((bounds.low + bounds.high) * 0.5);
}

world::Lattice World::State::turned(double heading) const {
  const world::Lattice level = is_plan ? lattice.slanted(middle()) : lattice;
  return heading == 0 ? level : level.turned(heading, middle());
}

Fixed World::State::top_of_tiles(Position place) const {
  constexpr Fixed widest_gap = 0.25;
  for (bool rises = true; std::exchange(rises, false);) {
    for (const world::TilePlane& plane : planes) {
      if (!plane.bears()) continue;
      const Vec2 shift = lattice.step_to_ground()(plane.shift);
      const Cell cell = lattice.cell_at(place - Offset{shift.x, shift.y});
      const world::TypeEntry& type = types[plane[cell]];
      if (!type.type.bears) continue;
      const Position own = Position{} + (place - foot_of(plane, cell, plane[cell]));
      Fixed rise = 0;
      for (const auto& [low, high] : type.form.boxes) {
        if (low.x <= own.x && own.x <= high.x && low.y <= own.y && own.y <= high.y &&
            low.z <= own.z + widest_gap)
          rise = std::max(rise, high.z - own.z);
      }
      place.z += rise;
      rises = rises || rise > 0;
    }
  }
  return place.z;
}

Vec3 World::State::ground_normal(Position place) const {
  constexpr double step = 1.0 / 16;
  if (heights.smoothing() == Smoothing::steps) return up(1);
  const auto fall = [&](Offset way) {
    return (heights.at(place - way) - heights.at(place + way)).to_double();
  };
  return unit({fall({step, 0}), fall({0, step}), 2 * step});
}

TypeId World::State::transition_for(TypeId type, Cell cell) const {
  const Cell square = lattice.square_of(cell);
  const Fixed own = heights.of_square(square);
  return types.transition(type, step_between(own, heights.of_square({square.x - 1, square.y})),
                          step_between(own, heights.of_square({square.x, square.y - 1})));
}

void World::State::check(const Thing& thing) const {
  static_cast<void>(types.at(thing.type));
  check(thing.position);
  if (thing.door && (thing.door->open < 0 || thing.door->open > 1))
    throw Error("a door is open from 0 to 1");
  const auto is_within = [](Fixed value, Fixed low, Fixed high) {
    return low <= value && value <= high;
  };
  if (thing.door &&
      !(is_within(thing.door->speed, 0.01, 1000) && is_within(thing.door->wait, 0, 1e6)))
    throw Error("a door's speed is from 0.01 to 1000, and its wait from 0 to a million");
  if (const std::optional<Lift>& lift = thing.lift;
      lift &&
      !(is_within(lift->speed, 0.01, 15) && is_within(lift->wait, 0, 1e6) &&
        is_within(thing.position.z - lift->raised + lift->rise, -max_height, max_height) &&
        is_within(thing.position.z - lift->raised, -max_height, max_height) &&
        is_within(lift->raised, std::min<Fixed>(lift->rise, 0), std::max<Fixed>(lift->rise, 0))))
    throw Error(
        "a lift's speed is from 0.01 to 15, its wait from 0 to a million, and it stays between two "
        "stops within the world's heights");
  if (thing.ramp && !is_within(thing.ramp->rise, 0, max_height))
    throw Error(fmt::format("a ramp rises by 0 to {} cells", max_height));
  if (thing.light && !(is_within(thing.light->radius, 0, 64) &&
                       is_within(thing.light->height, -max_height, max_height)))
    throw Error("a light's radius is from 0 to 64, and its height within the world's");
  if (thing.hidden_nodes.size() > 1024) throw Error("a thing can hide 1,024 nodes");
  check_looks(thing);
  if (thing.warp && thing.warp->to) check(*thing.warp->to);
  if (const std::optional<Opening>& opening = thing.opening;
      opening && !(is_within(opening->floor.value_or(-max_height), -max_height,
                             opening->ceiling.value_or(max_height)) &&
                   is_within(opening->ceiling.value_or(0), -max_height, max_height)))
    throw Error("an opening's floor is not above its ceiling, and both are within the world's");
  if (const std::optional<Decal>& decal = thing.decal;
      decal && !(decal->width > 0 && decal->width <= 64 && decal->normal != Offset{}))
    throw Error("a decal's width is above 0 and at most 64, and its normal has a length");
  if (thing.wall) world::check(*thing.wall);
  if (thing.wall || thing.decal) world::check_texture(types[thing.type].type.sprite);
  if (!thing.control) return;
  world::check(thing.control->operation);
  if (thing.control->trigger > Switch::Trigger::touch) throw Error("there is no such trigger");
}

void World::State::check(Cell cell) const {
  if (!cells.contains(cell))
    throw Error(fmt::format("cell {},{} is outside the world", cell.x, cell.y));
}

void World::State::check(Position position) const {
  const auto [x, y, z] = position;
  if (std::max({x, -x, y, -y}) > 2 * farthest_cell || std::max(z, -z) > max_height ||
      is_far(lattice.project(position))) {
    throw Error(fmt::format("a thing cannot be at {:g},{:g},{:g}: that is past the world's limits",
                            x.to_double(), y.to_double(), z.to_double()));
  }
}

Atmosphere World::atmosphere() const {
  const WorldOptions& own = state_->options;
  return {own.sky_color, state_->sky, own.fog_start, own.fog_end, own.bilinear};
}

void World::set_atmosphere(const Atmosphere& atmosphere) {
  State& state = *state_;
  check_fog(atmosphere.fog_start, atmosphere.fog_end);
  const Type& sky = type(atmosphere.sky);
  if (atmosphere.sky != TypeId::none && sky.sprite.frame_count() == 0)
    throw Error("a sky needs a picture");
  world::check_texture(sky.sprite);
  if (state.sky == TypeId::none) state.map_sky = state.optics.sky;
  state.sky = atmosphere.sky;
  state.optics.sky = state.sky == TypeId::none
                         ? state.map_sky
                         : state.material_for(sky.sprite, true, sky.milliseconds);
  state.options.sky_color = atmosphere.sky_color;
  state.options.fog_start = atmosphere.fog_start;
  state.options.fog_end = atmosphere.fog_end;
  state.options.bilinear = atmosphere.bilinear;
}

void World::add_mark(const GroundMark& mark) {
  State& state = *state_;
  std::vector<GroundMark>& marks = state.marks.at(state.open_marks);
  if (marks.size() >= 1 << 16) throw Error("a world is past the limit of 65,536 marks");
  state.check(mark.from);
  const auto [x, y, z] = mark.shape == GroundMark::Shape::circle ? Offset{} : mark.to - mark.from;
  if (std::max({x, -x, y, -y, z, -z, mark.radius, mark.width.value_or(0)}) > 4096 ||
      mark.radius < 0 || mark.width.value_or(1) <= 0 || mark.shape > GroundMark::Shape::box)
    throw Error("a mark reaches from 0 to 4,096 cells, and its width is above 0");
  marks.push_back(mark);
}

void World::clear_marks() {
  for (std::vector<GroundMark>& marks : state_->marks) marks.clear();
}

World WorldAccess::make(const WorldOptions& options, const CellRange& cells) {
  World world;
  world.state_ = std::make_shared<State>(options, cells);
  return world;
}

int WorldState::map_at(Position place) const {
  if (maps.size() < 2) return 0;
  const Cell cell = lattice.cell_at(place);
  const auto distance = [&](const CellRange& map) {
    return std::max({map.first.x - cell.x, cell.x + 1 - map.end.x, map.first.y - cell.y,
                     cell.y + 1 - map.end.y, 0});
  };
  return static_cast<int>(std::ranges::min_element(maps, {}, distance) - maps.begin());
}

}  // namespace rhomb
