// Views of Freedoom's levels.

#include <numeric>

#include <gmock/gmock.h>

#include "first_person/agreement.hpp"
#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

using peer::free_wad;

constexpr std::array wads{"freedoom1", "freedoom2", "freedm"};

TEST(Freedoom, ThePortalWalkShowsWhatTheRasteriserDoes) {
  constexpr Size size{640, 400};
  Random random(6);
  std::vector<double> shares;
  for (const std::string& level : wad::levels(free_wad("freedoom2"))) {
    if (sanitized && !random.chance(0.1)) continue;
    World world = wad::load(free_wad("freedoom2"), {level}).world;
    // The portal walk hangs the sky's picture flat, as Doom does.
    WorldAccess::state(world).optics.sky = world::no_material;
    const FirstPersonView view(world);
    for (int i = 0; i < 4; ++i) {
      Eye eye{.feet = clear_place(world, random), .angle = random.real(0, 360), .pitch = 1e-9};
      const Surface quick = frame_of(view, size, eye);
      eye.shears = false;
      const Surface general = frame_of(view, size, eye);
      shares.push_back(agreement(general, quick));
    }
  }
  // Doom takes a texel at a pixel's corner, and far walls show that.
  EXPECT_GE(std::ranges::min(shares), 0.8);
  EXPECT_GE(std::accumulate(shares.begin(), shares.end(), 0.0) / count_of(shares),
            sanitized ? 0.95 : 0.98);
}

TEST(Freedoom, EveryLevelLoadsAndNoViewLeavesAPixelUndrawn) {
  Random random(1);
  Renderer renderer({.threads = 1});
  int levels = 0;
  for (const char* name : wads) {
    for (const std::string& level : wad::levels(free_wad(name))) {
      ++levels;
      if (sanitized && !random.chance(0.1)) continue;
      const World world = wad::load(free_wad(name), {level}).world;
      const FirstPersonView view(world);
      for (int i = 0; i < 50; ++i) {
        // Whole places and round angles put corners exactly on the edges of columns.
        const bool is_round = i % 2 == 0;
        Eye eye{.feet = random_place(world, random),
                .angle = is_round ? 45.0 * random.between(0, 7) : random.real(0, 360),
                .pitch = is_round ? 0 : random.real(-60, 60)};
        const Position corner{eye.feet.x.floor(), eye.feet.y.floor()};
        if (is_round && world.sector_at(corner)) eye.feet = world.ground(corner);
        const Size size{random.between(1, 200), random.between(1, 120)};
        // Walls leave what they drew before in the memory that they pass through.
        eye.sees_things = false;
        const Surface frame = frame_of(view, size, eye, renderer);
        ASSERT_EQ(count_pixels(frame, [](Color color) { return color == undrawn; }), 0);
        ASSERT_TRUE(alike(frame, frame_of(FirstPersonView(world), size, eye))) << level << ' ' << i;
      }
    }
  }
  EXPECT_EQ(levels, 100);
}

TEST(Freedoom, AFrameIsTheSameOnEveryTargetAndThreadCount) {
  const World world = wad::load(free_wad("freedoom2"), {"map12"}).world;
  const FirstPersonView view(world);
  Random random(2);
  Renderer scalar({.threads = 1, .simd = Simd::scalar});
  for (int i = 0; i < 12; ++i) {
    const Eye eye{.feet = random_place(world, random),
                  .angle = random.real(0, 360),
                  .pitch = random.real(-20, 20),
                  .weapon = {world.find_type("weapon")}};
    const Size size{random.between(300, 900), random.between(100, 600)};
    const PixelFormat format =
        std::array{PixelFormat::xrgb8888, PixelFormat::rgb565, PixelFormat::mono}[to_size(i % 3)];
    const Surface expected = frame_of(view, size, eye, scalar, format);
    for (const Simd simd : available_simd()) {
      Renderer renderer({.threads = random.between(1, 9), .simd = simd});
      EXPECT_TRUE(alike(frame_of(view, size, eye, renderer, format), expected))
          << i << ' ' << name_of(simd);
    }
  }
}

TEST(Freedoom, AnyPartOfAFrameIsDrawnAsInTheWhole) {
  const World world = wad::load(free_wad("freedoom1"), {"E1M1"}).world;
  const FirstPersonView view(world);
  const std::vector<ThingId> things = world.things();
  Random random(3);
  Renderer renderer({.threads = 16});
  for (int i = 0; i < 20; ++i) {
    // So near that the sprite is wider than any thread's share.
    const Position thing =
        world.find(things[to_size(random.between(0, count_of(things) - 1))])->position;
    const Eye eye{.feet = thing - Offset{0.4, 0}, .pitch = -25};
    const Size size{random.between(200, 700), random.between(100, 400)};
    const Surface whole = frame_of(view, size, eye);
    const Rect part = Rect::from_edges(random.between(0, 150), random.between(0, 80),
                                       size.width - 9, size.height - 7);
    Surface shown(part.size(), PixelFormat::xrgb8888);
    DrawList list;
    view.paint(size, eye, list);
    renderer.draw(list, shown, {.origin = part.corner()});
    EXPECT_TRUE(alike(shown, whole.view().part(part))) << i;
  }
}

TEST(Freedoom, FromAboveAHeroShowsWhereverAThingIs) {
  int places = 0;
  for (const char* name : wads) {
    for (const std::string& level : wad::levels(free_wad(name))) {
      if (sanitized && places > 0) break;
      World world = wad::load(free_wad(name), {level}).world;
      std::vector<Position> spots;
      for (const ThingId id : world.things()) {
        if (world.sector_at(world.find(id)->position))
          spots.push_back(world.ground(world.find(id)->position));
        world.remove(id);
      }
      const Sprite figure(plain({8, 24}, red));
      const ThingId hero = world.add(
          {.type = world.add_type(
               {.sprite = figure, .look = Look::upright, .size = Offset{0.125, 0.125, 0.5}}),
           .mover = true});
      IsoView view(world);
      view.cut_before(hero);
      for (const Position spot : spots) {
        world.move(hero, spot);
        const Vec2 middle = view.project(spot) - Vec2{0, 12};
        const std::optional<Hit> hit = view.pick({floor_to_int(middle.x), floor_to_int(middle.y)});
        EXPECT_TRUE(hit && hit->thing == hero) << name << ' ' << level << ' ' << places;
        ++places;
      }
    }
  }
  EXPECT_GT(places, sanitized ? 50 : 20000);
}

TEST(Freedoom, LiquidsAnimate) {
  const World world = wad::load(free_wad("freedoom1"), {"E1M1"}).world;
  const FirstPersonView view(world);
  Random random(5);
  int moving = 0;
  for (int i = 0; i < 40; ++i) {
    Eye eye{.feet = random_place(world, random), .pitch = -40, .sees_things = false};
    const Surface first = frame_of(view, {64, 48}, eye);
    eye.milliseconds = 100;
    EXPECT_TRUE(alike(frame_of(view, {64, 48}, eye), first)) << "a flat shows for 8 tics";
    eye.milliseconds = 300;
    moving += alike(frame_of(view, {64, 48}, eye), first) ? 0 : 1;
  }
  EXPECT_THAT(moving, testing::AllOf(testing::Gt(0), testing::Lt(40)));
}

}  // namespace
}  // namespace rhomb::test
