// Sectors from polygons, against rays that are cast through the polygons themselves.

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "first_person/views.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// On diamonds, heights are scaled to suit the art.
WorldOptions unstretched() {
  return {.grid = {.shape = GridShape::orthogonal, .tile_size = {32, 32}}, .eye_height = 1};
}

bool holds(const Sector& sector, Vec2 place) {
  bool inside = false;
  for (const std::vector<Vec2>& outline : sector.outlines) {
    Vec2 a = outline.back();
    for (const Vec2 b : outline) {
      if ((a.y < place.y) != (b.y < place.y))
        inside ^= place.x < a.x + (b.x - a.x) * (place.y - a.y) / (b.y - a.y);
      a = b;
    }
  }
  return inside;
}

struct Meeting {
  double distance;
  Color color;
};

/// The ray goes `way` and `slope` for each cell of distance, for as long as it is in some sector.
Meeting meeting_of(const std::vector<Sector>& sectors, Position eye, Vec2 way, double slope) {
  const Vec2 start{eye.x.to_double(), eye.y.to_double()};
  std::vector<Meeting> events;
  for (const Sector& sector : sectors) {
    events.push_back(
        {((slope < 0 ? sector.state.floor : sector.state.ceiling) - eye.z).to_double() / slope,
         slope < 0 ? green : blue});
    for (const std::vector<Vec2>& outline : sector.outlines) {
      Vec2 a = outline.back();
      for (const Vec2 b : outline) {
        events.push_back({((a.x - start.x) * (b.y - a.y) - (a.y - start.y) * (b.x - a.x)) /
                              (way.x * (b.y - a.y) - way.y * (b.x - a.x)),
                          red});
        a = b;
      }
    }
  }
  std::erase_if(events,
                [](const Meeting& event) { return !(event.distance > 0 && event.distance < 1e3); });
  std::ranges::sort(events, {}, &Meeting::distance);
  return *std::ranges::find_if(events, [&](const Meeting& event) {
    const double distance = event.distance + 1e-7;
    const double z = eye.z.to_double() + slope * distance;
    return std::ranges::none_of(sectors, [&](const Sector& sector) {
      return sector.state.floor.to_double() < z && z < sector.state.ceiling.to_double() &&
             holds(sector, start + way * distance);
    });
  });
}

/// A net of crooked rooms. Some are missing, some have a hole, and some have another over them.
std::vector<Sector> random_rooms(Random& random) {
  constexpr int side = 4;
  const auto near = [&](double middle) { return middle + random.between(-24, 24) / 32.0; };
  std::array<std::array<Vec2, side + 1>, side + 1> net;
  for_each_cell({{}, {side + 1, side + 1}}, [&](Cell at) {
    net[to_size(at.x)][to_size(at.y)] = {near(4 * at.x), near(4 * at.y)};
  });
  std::vector<Sector> sectors;
  for_each_cell({{}, {side, side}}, [&](Cell at) {
    const auto [x, y] = std::pair(to_size(at.x), to_size(at.y));
    const Vec2 middle{4.0 * at.x + 2, 4.0 * at.y + 2};
    Sector sector = painted_room({net[x][y], net[x + 1][y], net[x + 1][y + 1], net[x][y + 1]},
                                 {random.between(-4, 4) / 8.0, random.between(13, 32) / 8.0});
    if (random.chance(0.5)) std::ranges::reverse(sector.outlines.front());
    if (random.chance(0.3)) {
      sector.outlines.push_back({middle, middle + Vec2{0.75, 0}, middle + Vec2{0, 0.5}});
    } else if (random.chance(0.2)) {
      sector.outlines.front().push_back(middle);
    }
    if (random.chance(0.3)) {
      sector.state = {2, 4};
      sectors.push_back(sector);
      sector.state = {0, 1.75};
    }
    if (random.chance(0.9)) sectors.push_back(sector);
  });
  return sectors;
}

TEST(Sectors, ShowAndPickWhatARayMeets) {
  constexpr Size size{96, 64};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const std::vector<Sector> sectors = random_rooms(random);
    World world(unstretched());
    world.add_sectors(sectors);
    const FirstPersonView view(world);
    Position feet;
    do feet = {random.real(0, 16), random.real(0, 16), random.real(0, 4)};
    while (!world.sector_at(feet));
    const Eye eye{world.ground(feet), random.real(0, 360), random.real(-30, 30),
                  random.real(40, 130)};
    const Surface frame = frame_of(view, size, eye);
    int wrong = 0;
    for_each_cell({{}, {size.width, size.height}}, [&](Cell at) {
      const auto [way, slope] = ray_of(size, eye, {at.x, at.y});
      const Position start = eye.feet + Offset{0, 0, 1};
      const Meeting sight = meeting_of(sectors, start, way, slope);
      bool right = hue_of(frame.view().at({at.x, at.y})) == sight.color;
      if (random.chance(0.05)) {
        const Position hit = view.pick(size, eye, {at.x, at.y}).value().position;
        right = right && std::abs((hit.x - start.x).to_double() - way.x * sight.distance) < 0.01 &&
                std::abs((hit.y - start.y).to_double() - way.y * sight.distance) < 0.01 &&
                std::abs((hit.z - start.z).to_double() - slope * sight.distance) < 0.01;
      }
      wrong += right ? 0 : 1;
    });
    EXPECT_LE(wrong, 2) << "seed " << seed;
  }
}

TEST(Sectors, AFanOfRaysFindsEachSectorThatItsColumnsShow) {
  constexpr Size size{1, 400};
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    World world(unstretched());
    world.add_sectors(random_rooms(random));
    const Eye eye{random_place(world, random), 1.0 * random.between(0, 359), 0, 1};
    const std::vector<SectorId> found =
        world.sectors_in_sight(eye.feet + Offset{0, 0, 1}, eye.angle, 0, 1);
    const FirstPersonView view(world);
    for (int y = 0; y < size.height; y += 3)
      EXPECT_THAT(found, testing::Contains(view.pick(size, eye, {0, y}).value().sector)) << seed;
    EXPECT_LT(count_of(found), world.sector_count());
  }
}

/// Three rooms in a row along x, with the eye in the first.
class Corridor : public testing::Test {
 protected:
  static constexpr Size size{200, 120};

  Corridor() {
    world.add_sectors({painted_room(rectangle(0, 0, 4, 2)), painted_room(rectangle(4, 0, 5, 2)),
                       painted_room(rectangle(5, 0, 9, 2))});
  }

  ThingId add_figure(Position place, Type type) {
    type.look = Look::upright;
    type.size = {0.25, 0.25, 1};
    return world.add({.type = world.add_type(type), .position = place});
  }

  [[nodiscard]] int pixels_of(Color hue) const {
    const Surface frame = frame_of(view, size, eye);
    return count_pixels(frame, [&](Color color) { return hue_of(color) == hue; });
  }

  World world{unstretched()};
  FirstPersonView view{world};
  Eye eye{.feet = {1, 1}, .field_of_view = 90};
};

TEST_F(Corridor, AShutSectorHidesWhatIsBehindItUntilItRises) {
  const ThingId figure = add_figure({7, 1}, {.sprite = Sprite(plain({32, 64}, yellow))});
  const int whole = pixels_of(yellow);
  EXPECT_NEAR(whole, (100.0 / 6) * (200.0 / 6), 60);
  EXPECT_EQ(view.pick(size, eye, {100, 60})->thing, figure);
  world.set_state(SectorId{1}, {0, 0});
  EXPECT_EQ(pixels_of(yellow), 0);
  EXPECT_THAT(world.sectors_in_sight({1, 1, 1}, 0), ElementsAre(SectorId{0}));
  world.set_state(SectorId{1}, {0, 1});
  EXPECT_NEAR(pixels_of(yellow), whole / 2.0, 60);
  EXPECT_EQ(world.sectors_in_sight({1, 1, 1}, 0).size(), 3);
}

TEST_F(Corridor, ADoorCoversAsMuchAsItIsNotOpen) {
  const TypeId type = world.add_type(
      {.size = Offset{1.0 / 64, 2, 2}, .wall_texture = Sprite(plain({8, 8}, yellow))});
  const ThingId door = world.add({.type = type, .position = {5, 1}});
  for (const Door::Opens opens : {Door::Opens::up, Door::Opens::sideways}) {
    for (const double open : {0.0, 0.2, 0.5, 0.9, 1.0}) {
      world.edit(door, [&](Thing& thing) { thing.door = {opens, open}; });
      EXPECT_NEAR(pixels_of(yellow), 2500 * (1 - open), 60) << open;
      const Point last_covered = opens == Door::Opens::up ? Point{100, 36} : Point{76, 60};
      EXPECT_EQ(view.pick(size, eye, last_covered)->thing, open < 1 ? door : ThingId{});
    }
  }
}

TEST_F(Corridor, AFigureShowsTheSideThatFacesTheEye) {
  Surface sheet({8 * 32, 64});
  for_each_cell({{}, {8 * 32, 64}}, [&](Cell at) {
    sheet.view().set({at.x, at.y}, {255, 255, static_cast<std::uint8_t>(at.x / 32 * 30)});
  });
  const ThingId figure =
      add_figure({2, 1}, {.sprite = Sprite::from_grid(sheet, {32, 64}), .directions = 8});
  // Facing +y, it has +x on its left and the eye on its right.
  for (const auto& [angle, shown] :
       {std::pair(180, 0), {200, 0}, {225, 1}, {270, 2}, {0, 4}, {90, 6}}) {
    world.edit(figure, [angle = angle](Thing& thing) { thing.angle = angle; });
    const Surface frame = frame_of(view, size, eye);
    EXPECT_EQ(frame.view().at({100, 60}).b, shown * 30) << angle;
  }
}

TEST_F(Corridor, TheWeaponIsOverEverythingAndIsNotPicked) {
  eye.weapon.type = world.add_type({.sprite = Sprite(plain({50, 50}, yellow))});
  eye.feet = {0.01, 1};
  eye.angle = 180;
  EXPECT_EQ(pixels_of(yellow), 30 * 30);
  EXPECT_EQ(view.pick(size, eye, {100, 119})->sector, SectorId{0});
  eye.weapon.shift = {0, 25};
  EXPECT_EQ(pixels_of(yellow), 30 * 15);
}

TEST_F(Corridor, DimRoomsDarkenWithDistance) {
  for (std::uint32_t i = 0; i < 3; ++i) world.set_state(SectorId{i}, {0, 2, 150});
  const Surface frame = frame_of(view, size, eye);
  EXPECT_GT(frame.view().at({0, 60}).r, frame.view().at({80, 60}).r + 40);
}

TEST_F(Corridor, InOneBitWallsAreWhiteWithBlackEdges) {
  Renderer renderer;
  Surface frame({256, 192}, PixelFormat::mono);
  const auto black_in = [&](const Rect& part) {
    return count_pixels(frame.view().part(part),
                        [](Color color) { return color == Color::black(); });
  };
  for (const auto& [fill, share] :
       {std::pair(Fill::rows, 0.5), {Fill::dots, 0.25}, {Fill::none, 0.0}}) {
    view.draw_one_bit(frame, eye, fill, renderer);
    EXPECT_EQ(black_in({112, 160, 32, 32}), 1024 * share);
    EXPECT_EQ(black_in({112, 0, 32, 32}), 1024 * share);
    EXPECT_EQ(black_in({0, 90, 256, 1}), 2) << "the far wall's ends, and no seams";
  }
  EXPECT_EQ(black_in({128, 0, 8, 192}), 16);
}

TEST_F(Corridor, ASmallerSectorTakesThePlaceOfALarger) {
  const SectorId platform = world.add_sectors({painted_room(rectangle(2, 0.5, 3, 1.5), {0.5, 2})});
  EXPECT_EQ(world.ground({2.5, 1}).z, 0.5);
  EXPECT_EQ(view.pick(size, eye, {100, 95})->sector, platform);
  const IsoView above(world);
  const Vec2 pixel = above.project({2.5, 1, 0.5});
  EXPECT_EQ(above.pick({round_to_int(pixel.x), round_to_int(pixel.y)})->sector, platform);
}

TEST_F(Corridor, WhatCannotBeIsRefused) {
  EXPECT_THAT(error_of([&] {
                world.add_sectors({painted_room({{0, 0}, {1, 1}})});
              }),
              HasSubstr("three corners"));
  EXPECT_EQ(world.sector_count(), 3);
  EXPECT_THAT(error_of([&] { return world.state(SectorId{3}); }), HasSubstr("no sector 3"));
  eye.angle = NAN;
  EXPECT_THAT(error_of([&] { return frame_of(view, size, eye); }), HasSubstr("finite angle"));
}

TEST(Sectors, ScribbledOutlinesNeitherHangNorLeaveHoles) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random(seed);
    // On a coarse net, corners and edges often fall on each other.
    const double unit = std::array{1.0, 0.013, 200.0}[seed % 3];
    std::vector<Sector> sectors;
    for (int i = random.between(1, 8); i > 0; --i) {
      std::vector<Vec2> outline(to_size(random.between(3, 9)));
      for (Vec2& corner : outline)
        corner = {unit * random.between(0, 9), unit * random.between(0, 9)};
      sectors.push_back(painted_room(outline, {random.between(0, 3), random.between(2, 6)}));
    }
    World world({.size = {8, 8}});
    world.add_sectors(sectors);
    for (int i = 0; i < 10; ++i) {
      const Position feet{unit * random.between(0, 18) / 2, unit * random.between(0, 18) / 2, 1};
      if (!world.sector_at(feet)) continue;
      const Surface frame = frame_of(FirstPersonView(world), {33, 20},
                                     {world.ground(feet), 45.0 * random.between(0, 7)});
      EXPECT_EQ(count_pixels(frame,
                             [](Color color) {
                               return hue_of(color) == Color::black() || color == undrawn;
                             }),
                0)
          << seed;
    }
  }
}

}  // namespace
}  // namespace rhomb::test
