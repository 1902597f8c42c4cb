// Freedoom's levels, alone and beside dsda-doom's pictures of them.

#include <cstdlib>
#include <iostream>
#include <numeric>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "dsda.hpp"
#include "first_person/views.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

using peer::Dsda;
using peer::free_wad;

constexpr std::array wads{"freedoom1", "freedoom2", "freedm"};

/// The share of pixels that are within 10 levels of one of the reference's 9 around them.
double agreement(const ConstSurfaceView& ours, const ConstSurfaceView& reference) {
  const auto is_close = [&](Point at, Point near) {
    if (!reference.bounds().contains(near)) return false;
    const std::byte* a = ours.row(at.y) + std::ptrdiff_t{4} * at.x;
    const std::byte* b = reference.row(near.y) + std::ptrdiff_t{4} * near.x;
    return std::equal(a, a + 3, b, [](std::byte p, std::byte q) {
      return std::abs(std::to_integer<int>(p) - std::to_integer<int>(q)) <= 10;
    });
  };
  int agreeing = 0;
  for (int y = 0; y < ours.size().height; ++y) {
    for (int x = 0; x < ours.size().width; ++x) {
      bool agrees = false;
      for (int i = 4; i < 13 && !agrees; ++i)
        agrees = is_close({x, y}, {x + i % 3 - 1, y + i / 3 % 3 - 1});
      agreeing += agrees ? 1 : 0;
    }
  }
  return agreeing / static_cast<double>(area_of(ours.size()));
}

/// Doom gives a player who overlaps a higher floor or a lower ceiling another height.
Position clear_place(const World& level, Random& random) {
  for (int tries = 0;; ++tries) {
    const Position place = random_place(level, random);
    bool clear = true;
    for_each_cell({{-2, -2}, {3, 3}}, [&](Cell step) {
      clear = clear &&
              level.sector_at(place + Offset{step.x / 7.0, step.y / 7.0}) == level.sector_at(place);
    });
    if (clear || tries == 1000) return place;
  }
}

TEST(Freedoom, LooksAsInDsdaDoom) {
  constexpr Size size{1280, 720};
  Random random(static_cast<std::uint64_t>(4 + GTEST_FLAG_GET(random_seed)));
  Renderer renderer;
  std::vector<double> shares;
  for (const char* name : wads) {
    for (const std::string& level : wad::levels(free_wad(name))) {
      if (!random.chance(sanitized ? 0.05 : 1)) continue;
      const World world = wad::load(free_wad(name), {level}).world;
      const FirstPersonView view(world);
      const Position feet = clear_place(world, random);
      const Point place{(feet.x * 64).floor(), (feet.y * -64).floor()};
      Dsda dsda({free_wad(name), level, place, size});
      for (int heading = random.between(1, 5); heading < Dsda::headings; heading += 5) {
        const Surface ours = frame_of(
            view, size, {.feet = feet, .angle = Dsda::angle_of(heading), .sees_things = false},
            renderer);
        shares.push_back(agreement(ours, dsda.show(heading)));
        EXPECT_GE(shares.back(), 0.9) << fmt::format("{} {} {} {} {}", name, level, place.x,
                                                     place.y, -Dsda::angle_of(heading));
      }
    }
  }
  const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / count_of(shares);
  EXPECT_GE(mean, 0.99);
  std::cout << fmt::format("{} views agree on {:.2f}% of their pixels, the worst on {:.2f}%\n",
                           shares.size(), 100 * mean, 100 * std::ranges::min(shares));
}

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
