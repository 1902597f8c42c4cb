// Random worlds are drawn in first person as they are felt.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "sim/town.hpp"
#include "support/files.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

/// The walls of its galleries get a picture.
struct PaintedTown : Town {
  explicit PaintedTown(std::uint64_t seed) : Town(seed) {
    World& world = yard.world;
    const TypeId wall = world.add_type({.sprite = box_sprite({1, 1, 2}, red),
                                        .size = Offset{1, 1, 2},
                                        .blocks = Blocks::everything,
                                        .wall_texture = Sprite(plain({4, 4}, red))});
    for_each_cell(world.cells(), [&](Cell cell) {
      if (world.tile(yard.upstairs, cell) == yard.wall) world.set_tile(yard.upstairs, cell, wall);
    });
  }

  Eye any_eye() {
    for (;;) {
      const Eye eye{.feet = anywhere(),
                    .angle = random.real(0, 360),
                    .pitch = random.real(-50, 20),
                    .field_of_view = 90,
                    .shears = random.chance(0.25)};
      const Position head = head_of(eye);
      if (!yard.simulation.cast(eye.feet + Offset{0, 0, 0.125}, head + Offset{0, 0, 0.125}))
        return eye;
    }
  }

  [[nodiscard]] Position head_of(const Eye& eye) const {
    return eye.feet + Offset{0, 0, yard.world.options().eye_height.value()};
  }
};

TEST(TownViews, APickIsWhereARayEnds) {
  constexpr Size size{320, 200};
  int hits = 0;
  int wrong = 0;
  for (std::uint64_t seed = 0; seed < (sanitized ? 3 : 24); ++seed) {
    PaintedTown town(seed);
    const World& world = town.yard.world;
    const FirstPersonView view(world);
    // The view is drawn a little higher than it is wide, as the diamonds imply.
    const double stretch = WorldAccess::share(world)->optics.stretch;
    for (int i = 0; i < (sanitized ? 5 : 20); ++i) {
      const Eye eye = town.any_eye();
      const Position head = town.head_of(eye);
      for (int k = 0; k < 25; ++k) {
        const Point pixel{town.random.between(0, size.width - 1),
                          town.random.between(0, size.height - 1)};
        const auto [way, rise] = ray_of(size, eye, pixel, stretch);
        std::optional<Hit> felt =
            town.yard.simulation.cast(head, head + Offset{way.x, way.y, rise} * 64);
        if (felt && !world.cells().contains(world.cell_at(felt->position))) felt.reset();
        const std::optional<Hit> seen = view.pick(size, eye, pixel);
        const bool agrees =
            felt && seen ? distance_between(felt->position, seen->position) <
                               0.125 + distance_between(head, felt->position) / 20
                         : felt.has_value() == seen.has_value();
        hits += felt ? 1 : 0;
        wrong += agrees ? 0 : 1;
if (!agrees && getenv("D")) { auto f=[](auto&h){return h? fmt::format("{:.2f},{:.2f},{:.2f} t{} s{}",h->position.x.to_double(),h->position.y.to_double(),h->position.z.to_double(),(bool)h->thing,h->sector.has_value()):std::string("-");}; fmt::print("{} {} eye {:.1f},{:.1f},{:.1f} in{} felt {} seen {}\n",seed,i,head.x.to_double(),head.y.to_double(),head.z.to_double(),world.sector_at(eye.feet).has_value(),f(felt),f(seen)); }
      }
    }
  }
  EXPECT_GT(hits, sanitized ? 200 : 8000);
  EXPECT_LE(wrong, hits / (sanitized ? 25 : 100));
}

TEST(TownViews, NoSkyShowsBetweenPolygonsAt4K) {
  const Size size = sanitized ? Size{384, 216} : Size{3840, 2160};
  Renderer renderer;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    PaintedTown town(seed);
    const FirstPersonView view(town.yard.world);
    const Color haze = frame_of(view, {1, 1}, {{-500, 0}, 180, -10}).view().at({});
    const double angle = town.random.real(0, 360);
    const Vec2 start = Vec2{20, 20} - Transform::rotation(angle).x_axis * 8;
    const Surface frame = frame_of(view, size, {{start.x, start.y, 12}, angle, -60, 60}, renderer);
if (getenv("D")) { if(seed%3!=2)save_image(fmt::format("/tmp/x/t{}.png",seed), frame); for(int y=0;y<size.height;y++)for(int x=0;x<size.width;x++) if(frame.view().at({x,y})==haze) fmt::print("crack {} {}\n",x,y); }
    EXPECT_EQ(count_pixels(frame, [&](Color color) { return color == haze; }), 0) << seed;
  }
}

TEST(TownViews, AreTheSameOnEveryTargetAndThreadCount) {
  Renderer scalar({.threads = 1, .simd = Simd::scalar});
  for (std::uint64_t seed = 0; seed < (sanitized ? 2 : 8); ++seed) {
    PaintedTown town(seed);
    const FirstPersonView view(town.yard.world);
    const Eye eye = town.any_eye();
    const Surface expected = frame_of(view, {401, 227}, eye, scalar);
    for (const Simd simd : available_simd()) {
      Renderer renderer({.threads = town.random.between(2, 5), .simd = simd});
      EXPECT_TRUE(alike(frame_of(view, {401, 227}, eye, renderer), expected)) << name_of(simd);
    }
  }
}

}  // namespace
}  // namespace rhomb::test
