#include <gmock/gmock.h>

#include "core/files.hpp"
#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

constexpr Color grey{120, 120, 120};

/// Whether the line between two places passes through a box that is grown by `margin`.
bool is_blocked(const Real3& from, const Real3& to, const RealBox& box, double margin) {
  double enter = 0;
  double leave = 1;
  for (std::size_t i = 0; i < 3; ++i) {
    const double rate = to[i] - from[i] + 1e-12;
    const double low = (box.low[i] - margin - from[i]) / rate;
    const double high = (box.low[i] + box.size[i] + margin - from[i]) / rate;
    enter = std::max(enter, std::min(low, high));
    leave = std::min(leave, std::max(low, high));
  }
  return enter < leave && std::ranges::min(box.size) > -2 * margin;
}

Color seen_from(const World& world, Position feet, double angle, double pitch = 0) {
  const FirstPersonView view(world);
  const Surface frame = drawn({0, 0, 65, 65}, [&](const Rect& /*part*/, DrawList& list) {
    view.paint({65, 65}, {.feet = feet, .angle = angle, .pitch = pitch}, list);
  });
  return frame.view().at({32, 32});
}

TEST(Lamps, LightRandomHeapsAsAShadowRayDoes) {
  std::array<int, 2> checked{};
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    Random random(seed);
    World world({.size = {10, 10}, .ambient = Color::black()});
    add_floor(world, grey);
    const std::vector<RealBox> boxes = random_heap(random, 8);
    for (const RealBox& box : boxes) add_box(world, box, grey);
    const Real3 lamp{random.real(1, 9), random.real(1, 9), random.real(0.5, 5)};
    if (std::ranges::any_of(boxes,
                            [&](const RealBox& box) { return is_blocked(lamp, lamp, box, 0.1); }))
      continue;
    world.add({.position = {lamp[0], lamp[1]}, .light = Light{red, 9, lamp[2]}});
    const IsoView view(world);
    const Lens lens{.heading = seed % 2 == 0 ? 0 : 22.5 * static_cast<double>(seed)};
    const Rect area = Rect::at({}, view.size());
    const Surface picture = picture_of(view, area, lens);
    for (int i = 0; i < 3000; ++i) {
      const Point pixel{random.between(0, area.width - 1), random.between(0, area.height - 1)};
      const auto hits = hits_at(pixel - origin_of(view), boxes, {lens.heading, 5});
      const double z = hits.empty() ? 0 : hits.back().first.position[2];
      const Real3 place = along_ray(pixel - origin_of(view), z + 0.04, {lens.heading, 5});
      const Color seen = picture.view().at(pixel);
      const double far = std::hypot(place[0] - lamp[0], place[1] - lamp[1], place[2] - lamp[2]) / 9;
      if (seen.a == 0 || far > 0.85) continue;
      ASSERT_EQ(seen.g, 0);
      const double full = 120 * 1.25 * (1 - far * far) * (1 - far * far);
      ASSERT_LT(seen.r, full + 5);
      const auto any_blocks = [&](double margin) {
        return std::ranges::any_of(
            boxes, [&](const RealBox& box) { return is_blocked(lamp, place, box, margin); });
      };
      // The soft edge of a shadow is outside of it, and widens with the way.
      if (any_blocks(-0.04)) {
        ++checked[0];
        EXPECT_EQ(seen.r, 0) << seed << " " << testing::PrintToString(pixel);
      } else if (hits.empty() && !any_blocks(0.15 + far * 1.3)) {
        ++checked[1];
        EXPECT_NEAR(seen.r, full, 4) << seed << " " << testing::PrintToString(pixel);
      }
    }
  }
  EXPECT_GT(std::ranges::min(checked), 1000);
}

class DarkRoom : public testing::Test {
 protected:
  DarkRoom() {
    add_floor(world, grey);
    for (int x = 0; x < 12; ++x) {
      if (x != 8) add_box(world, {{1.0 * x, 5, 0}, {1, 0.125, 2}}, grey);
    }
  }

  World world{{.size = {12, 12}, .ambient = Color::black()}};
  ThingId lamp = world.add({.position = {4, 4}, .light = Light{.radius = 8}});
  ThingId door = add_box(world, {{8, 5, 0}, {1, 0.125, 2}}, grey, {.door = Door{}});
  IsoView view{world};
};

TEST_F(DarkRoom, HasNoWallThatIsLitFromBehindInEitherView) {
  for (int eighth = 8; eighth < 64; ++eighth) {
    const double x = eighth / 8.0;
    for (const double z : {0.05, 1.0, 1.9}) {
      ASSERT_EQ(color_at(view, {x, 5.125, z}).r, 0) << x << " " << z;
      ASSERT_GT(color_at(view, {x, 5, z}, 180).r, 40) << x << " " << z;
    }
    ASSERT_EQ(color_at(view, {x, 5.2}).r, 0);
  }
  EXPECT_EQ(seen_from(world, {4.5, 7}, 270).r, 0);
  EXPECT_NEAR(seen_from(world, {4.5, 2}, 90).r, color_at(view, {4.5, 5, 1.1}, 180).r, 3);
}

TEST_F(DarkRoom, LetsLightOutOfAnOpenDoorOnly) {
  world.move(lamp, {8.5, 3});
  const ThingId walker =
      add_box(world, {{8.25, 6.75, 0}, {0.5, 0.5, 1}}, grey, {.mover = true}, Look::upright);
  EXPECT_EQ(color_at(view, {8.5, 5.8}).r + color_at(view, {8.5, 7, 1}).r, 0);
  world.edit(door, [](Thing& thing) { thing.door->open = 1; });
  EXPECT_GT(color_at(view, {8.5, 5.8}).r, 60);
  EXPECT_GT(color_at(view, world.find(walker)->position + Offset{0, 0, 1}).r, 40);
  EXPECT_EQ(color_at(view, {6, 6}).r, 0);
}

TEST_F(DarkRoom, KeepsLightToItsStorey) {
  add_floor(world, grey, 1);
  EXPECT_EQ(color_at(view, {4, 4, 2}).r, 0);
  world.move(lamp, {4, 4, 2});
  EXPECT_GT(color_at(view, {4, 4, 2}).r, 100);
  view.cut_above(0);
  EXPECT_EQ(color_at(view, {2, 2}).r, 0);
}

TEST(Lamps, AreStoppedByTheWallsOfSectorsAndByCollisionCells) {
  World rooms({.ambient = Color::black()});
  const Sprite stone(plain({4, 4}, grey));
  const auto room = [&](double x) {
    return Sector{.outlines = {{{x, 0}, {x + 4, 0}, {x + 4, 4}, {x, 4}}},
                  .wall_texture = stone,
                  .floor_texture = stone};
  };
  rooms.add_sectors({room(0), room(4.25)});
  rooms.add({.position = {3, 2}, .light = Light{.radius = 8}});
  EXPECT_GT(seen_from(rooms, {1, 2}, 0).r, 80);
  EXPECT_GT(seen_from(rooms, {1, 2}, 0, -40).r, 80);
  EXPECT_EQ(seen_from(rooms, {6, 2}, 180).r + seen_from(rooms, {7, 2}, 180, -40).r, 0);
  EXPECT_GT(color_at(IsoView(rooms), {2.5, 2.5}).r, 80);
  EXPECT_EQ(color_at(IsoView(rooms), {7, 3}).r, 0);

  World grid({.size = {12, 12}, .ambient = Color::black()});
  add_floor(grid, grey);
  grid.fill(grid.add_plane({}), {{5, 0}, {6, 12}},
            grid.add_type({.size = Offset{1, 1, 2}, .blocks = Blocks::everything}));
  grid.add({.position = {4, 6}, .light = Light{}});
  EXPECT_GT(color_at(IsoView(grid), {4.9, 6}).r, 80);
  EXPECT_EQ(color_at(IsoView(grid), {6.1, 6}).r, 0);
}

TEST(Lamps, AndTheAmbientColourComeFromTiledAndGoIntoSaves) {
  const Folder folder;
  save_image(folder / "floor.png", diamond(grey).pixels());
  const fs::path file = folder.write("map.tmx", R"(
    <map orientation="isometric" width="8" height="1" tilewidth="64" tileheight="32">
    <properties><property name="Ambient" type="color" value="#ff000080"/></properties>
    <tileset firstgid="1" name="floor" tilewidth="64" tileheight="32"><image source="floor.png"/></tileset>
    <layer name="a" width="8" height="1"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>
    <objectgroup name="b"><object id="1" name="lamp" type="Light" x="16" y="16"><properties>
    <property name="color" value="#ff0000"/><property name="radius" value="3"/></properties><point/></object>
    </objectgroup></map>)");
  World world = tiled::make_world(tiled::load(file));
  EXPECT_EQ(color_at(IsoView(world), {6.5, 0.5}), (Color{0, 0, 60}));
  EXPECT_GT(color_at(IsoView(world), {0.5, 0.5}).r, 90);

  const fs::path noisy = folder.write(
      "noisy.tmx",
      replaced(read_file(file), R"(type="color" value="#ff000080")", R"(value="birds.ogg")"));
  EXPECT_EQ(tiled::make_world(tiled::load(noisy)).options().ambient, Color::white());

  const Simulation simulation(world);
  world.set_ambient(green);
  world.edit(world.find_thing("lamp"), [](Thing& thing) { thing.light->radius = 7; });
  save_game(folder / "save", simulation);
  World other = tiled::make_world(tiled::load(file));
  Simulation later(other);
  load_game(folder / "save", later);
  EXPECT_TRUE(alike(picture_of(IsoView(other)), picture_of(IsoView(world))));
}

TEST(Lamps, GiveTheSameBitsInFirstPersonOnEveryTarget) {
  World world = tiled::make_world(tiled::load(fs::path(RHOMB_EXAMPLES) / "rooms.tmx"));
  world.set_ambient({40, 40, 70});
  const FirstPersonView view(world);
  world.add({.position = view.start().feet + Offset{0.5, 0.5}, .light = Light{.radius = 12}});
  const Painter painter = [&](const Rect& /*part*/, DrawList& list) {
    view.paint({301, 203}, view.start(), list);
  };
  const Surface expected = drawn({0, 0, 301, 203}, painter, {.threads = 1, .simd = Simd::scalar});
  for (const Simd simd : available_simd())
    EXPECT_TRUE(alike(drawn({0, 0, 301, 203}, painter, {.threads = 3, .simd = simd}), expected))
        << name_of(simd);
}

TEST(FogOfWar, HidesTheUnseenDimsTheRememberedAndHasSoftEdges) {
  World world({.size = {40, 12}});
  add_floor(world, {200, 200, 200});
  const ThingId guard =
      add_box(world, {{4, 5, 0}, {0.5, 0.5, 1}}, red, {.mover = true}, Look::upright);
  Simulation simulation(world);
  Fog fog(world);
  IsoView view(world);
  view.set_fog(fog);
  const auto look_from = [&](Position eye, double share) {
    fog.see(eye, simulation.field_of_view(eye, 5));
    fog.update(share);
  };
  look_from({6, 6, 1}, 1);
  EXPECT_EQ(view.pick(pixel_of(view, {4.25, 5.25, 1})).value().thing, guard);
  look_from({20, 6, 1}, 0.5);
  EXPECT_NEAR(color_at(view, {20, 6}).r, 100, 3);
  look_from({20, 6, 1}, 1);

  EXPECT_EQ(fog.state({20, 6}), Fog::State::visible);
  EXPECT_EQ(fog.state({6, 6}), Fog::State::remembered);
  EXPECT_EQ(fog.state({32, 6}), Fog::State::unseen);
  EXPECT_EQ(color_at(view, {20, 6}).r, 200);
  EXPECT_NEAR(color_at(view, {6, 6}).r, 78, 2);
  EXPECT_EQ(color_at(view, {32, 6}), Color::black());
  EXPECT_EQ(color_at(view, {4.25, 5.25, 1}), color_at(view, {6, 6}));
  EXPECT_FALSE(view.pick(pixel_of(view, {4.25, 5.25, 1})).value().thing);
  for (Fixed x = 24; x < 26; x += 0.0625)
    EXPECT_THAT(color_at(view, {x, 6}).r - color_at(view, {x + 0.0625, 6}).r,
                testing::AllOf(testing::Ge(0), testing::Le(20)));

  Fog loaded(world);
  loaded.remember(fog.known());
  EXPECT_EQ(loaded.known(), fog.known());
  EXPECT_EQ(loaded.state({20, 6}), Fog::State::remembered);
  EXPECT_THAT(error_of([&] { view.set_fog(Fog(World())); }), testing::HasSubstr("another world"));
}

TEST(FogOfWar, IsNotCastByPostsAndLiftsFromABuildingWhole) {
  World world({.size = {20, 20}});
  const auto add = [&](Offset size, Look look, Position place) {
    const Sprite art =
        box_sprite({size.x.to_double(), size.y.to_double(), size.z.to_double()}, red);
    world.add({.type = world.add_type(
                   {.sprite = art, .look = look, .size = size, .blocks = Blocks::everything}),
               .position = place});
  };
  add({0.25, 0.25, 2}, Look::upright, {10.5, 9.5});
  add({4, 4, 2}, Look::block, {15, 10});
  Fog fog(world);
  const Position eye{10.5, 10.5, 1};
  fog.see(eye, Simulation(world).field_of_view(eye, 9));
  fog.update();
  EXPECT_EQ(fog.state({10, 5}), Fog::State::visible);
  EXPECT_EQ(fog.state({16, 10}), Fog::State::visible);
  EXPECT_EQ(fog.state({18, 10}), Fog::State::unseen);
}

}  // namespace
}  // namespace rhomb::test
