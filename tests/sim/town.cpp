#include "sim/town.hpp"

#include <numbers>

#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

double across(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Where along a step it crosses a line.
std::optional<double> crossing(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
  const double before = across(b - a, from - a);
  const double after = across(b - a, to - a);
  if ((before < 0) == (after < 0) ||
      (across(to - from, a - from) < 0) == (across(to - from, b - from) < 0))
    return std::nullopt;
  return before / (before - after);
}

/// As the world holds them.
std::vector<Vec2> placed(std::vector<Vec2> points, Vec2 middle, double degrees = 0) {
  for (Vec2& point : points) {
    point = middle + Transform::rotation(degrees)(point);
    point = {Fixed(point.x).to_double(), Fixed(point.y).to_double()};
  }
  return points;
}

std::vector<Vec2> rectangle(double x, double y) {
  return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

}  // namespace

bool Town::Prism::is_over(Vec2 at) const {
  bool inside = false;
  for (std::size_t i = 0; i < points.size(); ++i)
    inside ^=
        crossing(at, {-999.1, -777.7}, points[i], points[(i + 1) % points.size()]).has_value();
  return inside;
}

double Town::Prism::distance_to(Vec2 at) const {
  double least = is_over(at) ? 0 : 1e9;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 run = points[(i + 1) % points.size()] - points[i];
    const Vec2 out = at - points[i];
    const Vec2 gap =
        out - run * std::clamp((out.x * run.x + out.y * run.y) / (run.x * run.x + run.y * run.y),
                               0.0, 1.0);
    least = std::min(least, std::hypot(gap.x, gap.y));
  }
  return least;
}

double Town::Prism::share_at(Vec2 at) const {
  const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
  return left.x == right.x ? 0 : std::clamp((at.x - left.x) / (right.x - left.x), 0.0, 1.0);
}

Town::Town(std::uint64_t seed, Sector look)
    : random(seed), yard({side, side}, static_cast<Smoothing>(seed % 3)), look_(std::move(look)) {
  const Vec2 phase{random.real(0, 6), random.real(0, 6)};
  const double tallest = seed % 4 == 3 ? 0 : random.real(0.5, 2.5);
  yard.world.fill(yard.ground, yard.world.cells(), yard.floor);
  for_each_cell(yard.world.cells(), [&](Cell cell) {
    const double wave = std::sin(cell.x / 5.0 + phase.x) * std::sin(cell.y / 6.0 + phase.y);
    yard.world.set_height(cell, std::round(4 * tallest * (1 + wave)) / 4);
    if (random.chance(0.1))
      yard.world.set_tile(yard.ground, cell, random.chance(0.5) ? yard.mud : yard.road);
  });
  // Each lot has one kind of thing, and reaches over the edges of chunks.
  for_each_cell({{}, {4, 4}}, [&](Cell lot) {
    const Vec2 middle{10 * lot.x + random.real(4.7, 5.3), 10 * lot.y + random.real(4.7, 5.3)};
    const int kind = random.between(0, 6);
    kind < 3   ? add_house(middle)
    : kind < 6 ? add_shape(middle)
               : add_gallery({10 * lot.x + 2, 10 * lot.y + 2});
  });
}

ThingId Town::add_thing(const Outline& outline, Vec2 middle, double z, double height,
                        Blocks blocking, Thing thing) {
  Type type{.size = Offset{1, 1, height}, .blocks = blocking, .outlines = {outline}};
  if (!thing.opening) type.wall_texture = Sprite(plain({4, 4}, blue));
  thing.type = yard.world.add_type(type);
  thing.position = {middle.x, middle.y, z};
  return yard.world.add(thing);
}

// It may be on stilts of stone, half in the hill, a tunnel, or a pit.
void Town::add_house(Vec2 middle) {
  const double turn = random.chance(0.3) ? 0 : random.real(0, 90);
  const Vec2 half{random.real(1.5, 3), random.real(1.5, 3)};
  std::vector<Vec2> plan = rectangle(half.x, half.y);
  if (random.chance(0.4)) plan.insert(plan.begin() + 1, {0, -half.y / 3});
  const Vec2 doorway = placed({{0, half.y}}, middle, turn).front();
  const double floor =
      ground_at(doorway) + (random.chance(0.8) ? random.real(-0.2, 0.2) : random.real(-3, 1));
  const Prism& room =
      rooms.emplace_back(Prism{placed(plan, middle, turn), floor, floor + random.real(2.2, 3),
                               random.chance(0.4) ? random.real(-0.7, 0.7) : 0,
                               random.chance(0.3) ? random.real(0, 1.5) : 0, random.chance(0.2)});
  yard.world.add_sectors({{.outlines = {room.points},
                           .state = {room.low, room.high},
                           .sky = room.has_sky,
                           .wall_texture = look_.wall_texture,
                           .floor_texture = look_.floor_texture,
                           .ceiling_texture = look_.ceiling_texture,
                           .floor_rise = room.low_rise,
                           .ceiling_rise = room.high_rise}});
  const auto cut = [&](Vec2 at, Vec2 size, Opening opening) {
    const std::vector<Vec2> hole = placed(rectangle(size.x, size.y), {}, turn);
    add_thing({hole}, at, floor, 0, Blocks::nothing, {.opening = opening});
    openings.push_back({placed(hole, at), opening.floor.value_or(-99).to_double(),
                        opening.ceiling.value_or(99).to_double()});
  };
  cut(doorway, {random.real(0.5, 1), 0.2},
      random.chance(0.5) ? Opening{} : Opening{{}, floor + 2.1});
  cut(placed({{half.x, 0}}, middle, turn).front(), {0.2, 0.7},
      {floor + random.real(0.3, 1), floor + 2});
}

void Town::add_shape(Vec2 middle) {
  const int kind = random.between(0, 3);
  const int corners = kind == 0 ? 24 : random.between(3, 9);
  const Vec2 radius{random.real(1, 3.5), random.real(1, 3.5)};
  std::vector<Vec2> points;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    points.push_back(Vec2{radius.x * std::cos(angle), radius.y * std::sin(angle)} *
                     (kind == 0 ? 1 : random.real(0.3, 1)));
  }
  points = placed(kind == 3 ? rectangle(radius.x, 0.8) : points, {}, random.real(0, 360));
  Prism prism{placed(points, middle), ground_at(middle) - random.real(0, 1), 0};
  const double height = random.real(0.5, 4);
  prism.high = prism.low + height;
  if (kind == 3) {
    const auto [left, right] = std::ranges::minmax(prism.points, {}, &Vec2::x);
    add_thing({points}, middle, prism.low, 0, Blocks::nothing,
              {.ramp = Ramp{.rise = height / 2, .angle = 0}});
    if (yard.world.options().smoothing != Smoothing::steps)
      prism.low += ground_at({left.x, middle.y}) - ground_at(middle);
    blocks.push_back({prism.points, prism.low, prism.low, 0, height / 2});
    return;
  }
  add_thing({points, kind != 2}, middle, prism.low, height, Blocks::everything);
  if (kind != 2) return blocks.push_back(prism);
  for (std::size_t i = 1; i < points.size(); ++i)
    fences.push_back({{prism.points[i - 1], prism.points[i]}, prism.low, prism.high});
}

// An upper floor, with some walls on it.
void Town::add_gallery(Cell first) {
  for_each_cell({first, {first.x + 5, first.y + 5}}, [&](Cell cell) {
    const bool is_wall = random.chance(0.15);
    const double level = yard.world.height(cell).to_double() + 2;
    yard.world.set_tile(yard.upstairs, cell, is_wall ? yard.wall : yard.floor);
    blocks.push_back({placed(rectangle(0.5, 0.5), {cell.x + 0.5, cell.y + 0.5}),
                      is_wall ? level : level - 1.0 / 16, is_wall ? level + 2 : level});
  });
}

double Town::ground_at(Vec2 at) const {
  return WorldAccess::share(yard.world)->heights.at({at.x, at.y}).to_double();
}

bool Town::is_solid(Vec2 at, double z) const {
  for (const Prism& block : blocks) {
    if (block.low <= z && z < block.high + block.high_rise && z < block.high_at(at) &&
        block.is_over(at))
      return true;
  }
  for (const Prism& room : rooms) {
    if (room.is_over(at) && (z < room.high_at(at) || room.has_sky)) return z < room.low_at(at);
  }
  return z < ground_at(at);
}

bool Town::is_pierced(Vec2 from, double from_z, Vec2 to, double to_z) const {
  const auto meets = [&](const Prism& own, std::size_t i, bool is_room) {
    const std::optional<double> share =
        crossing(from, to, own.points[i], own.points[(i + 1) % own.points.size()]);
    if (!share) return false;
    const Vec2 at = from + (to - from) * *share;
    const double z = from_z + (to_z - from_z) * *share;
    return z < own.high_at(at) && (is_room ? std::ranges::none_of(openings,
                                                                  [&](const Prism& hole) {
                                                                    return hole.is_over(at) &&
                                                                           hole.low <= z &&
                                                                           z < hole.high;
                                                                  })
                                           : z >= own.low);
  };
  for (const Prism& room : rooms) {
    for (std::size_t i = 0; i < room.points.size(); ++i) {
      if (meets(room, i, true)) return true;
    }
    if (!room.has_sky && (from_z < room.high_at(from)) != (to_z < room.high_at(to)) &&
        room.is_over(from) && room.is_over(to))
      return true;
  }
  return std::ranges::any_of(fences, [&](const Prism& fence) { return meets(fence, 0, false); });
}

Position Town::anywhere() {
  for (;;) {
    Vec2 at{random.real(1, side - 1), random.real(1, side - 1)};
    if (!rooms.empty() && random.chance(0.3)) {
      const std::vector<Vec2>& points =
          rooms[to_size(random.between(0, count_of(rooms) - 1))].points;
      at = (points.front() + points[points.size() - 2]) * 0.5;
    }
    const Position floor = yard.world.ground({at.x, at.y, random.chance(0.8) ? -99 : 99});
    if (!is_solid(at, floor.z.to_double() + 0.01)) return floor;
  }
}

}  // namespace rhomb::test
