// Random worlds are drawn in both views as they are felt.

#include <gmock/gmock.h>

#include "core/flat.hpp"
#include "first_person/first_person_access.hpp"
#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "sim/town.hpp"
#include "support/files.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

constexpr Color cyan{0, 255, 255};
constexpr Color magenta{255, 0, 255};

/// Two squares a side.
Sprite chequers(Color first, Color second) {
  Surface picture({64, 64});
  for_each_cell({{}, {64, 64}}, [&](Cell at) {
    picture.view().set({at.x, at.y}, (at.x / 32 + at.y / 32) % 2 == 0 ? first : second);
  });
  return Sprite(picture);
}

/// The pure colour that it is most like.
Color nearest_hue(Color color) {
  const int half = std::max({color.r, color.g, color.b}) / 2;
  const auto full = [&](int level) { return static_cast<std::uint8_t>(level > half ? 255 : 0); };
  return {full(color.r), full(color.g), full(color.b)};
}

/// Its houses get textures, and the walls of its galleries a picture.
struct PaintedTown : Town {
  explicit PaintedTown(std::uint64_t seed)
      : Town(seed, {.wall_texture = chequers(magenta, Color::white()),
                    .floor_texture = chequers(yellow, cyan),
                    .ceiling_texture = chequers(cyan, red)}) {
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
      Eye eye{.feet = anywhere(),
              .angle = random.real(0, 360),
              .pitch = random.real(-50, 20),
              .field_of_view = 90,
              .shears = random.chance(0.25)};
      const Position head = head_of(eye);
      if (!yard.simulation.cast(eye.feet + Offset{0, 0, 0.125}, head + Offset{0, 0, 0.125}))
        return eye;
    }
  }

  /// Of a house, a shape or the ground. Earth and galleries have none that is plain.
  [[nodiscard]] std::optional<Color> hue_at(const Hit& hit) const {
    const World& world = yard.world;
    const Vec2 place = plan_of(hit.position);
    const auto is_first = [](double u, double v) {
      return (floor_to_int(2 * u) + floor_to_int(2 * v)) % 2 == 0;
    };
    if (hit.thing) return world.find(hit.thing)->lift ? std::nullopt : std::optional(blue);
    if (!hit.sector) {
      if (hit.normal.z < 0.5 || abs(hit.position.z - ground_at(place)) > 0.125) return std::nullopt;
      return world.tile(yard.ground, world.cell_at(hit.position)) == yard.floor ? green : red;
    }
    const Prism& room = rooms[index_of(*hit.sector)];
    const double z = hit.position.z.to_double();
    if (hit.normal.z != 0) {
      const bool is_floor = std::abs(z - room.low_at(place)) < 0.125;
      const std::array pair = is_floor ? std::array{yellow, cyan} : std::array{cyan, red};
      return pair[is_first(place.x, place.y) ? 0 : 1];
    }
    if (z > room.high_at(place)) return std::nullopt;
    const Vec2 out = plan_of(Position{} + hit.normal);
    return is_first(place.x * out.y - place.y * out.x, room.low - z) ? magenta : Color::white();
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
        const bool agrees = felt && seen ? distance_between(felt->position, seen->position) <
                                               0.125 + distance_between(head, felt->position) / 20
                                         : felt.has_value() == seen.has_value();
        hits += felt ? 1 : 0;
        wrong += agrees ? 0 : 1;
      }
    }
  }
  EXPECT_GT(hits, sanitized ? 200 : 8000);
  EXPECT_LE(wrong, hits / (sanitized ? 25 : 100));
}

TEST(TownViews, APickFromAboveIsWhereARayEnds) {
  int hits = 0;
  int wrong = 0;
  for (std::uint64_t seed = 0; seed < (sanitized ? 3 : 24); ++seed) {
    PaintedTown town(seed);
    const IsoView view(town.yard.world);
    for (int i = 0; i < (sanitized ? 20 : 300); ++i) {
      const Lens lens{.heading = i % 2 == 0 ? 0 : 22.5 * town.random.between(1, 15)};
      const Vec2 aim = view.project(
          town.anywhere() + Offset{town.random.real(-2, 2), town.random.real(-2, 2)}, lens.heading);
      const Point pixel{floor_to_int(aim.x), floor_to_int(aim.y)};
      const auto at = [&](Fixed z) {
        return view.unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, z, lens.heading);
      };
      const std::optional<Hit> felt = town.yard.simulation.cast(at(16), at(-8));
      if (!felt || !town.yard.world.cells().contains(town.yard.world.cell_at(felt->position)))
        continue;
      const std::optional<Hit> seen = view.pick(pixel, lens);
      ++hits;
      wrong += seen && distance_between(seen->position, felt->position) < 0.25 ? 0 : 1;
    }
  }
  EXPECT_GT(hits, sanitized ? 40 : 6000);
  EXPECT_LE(wrong, hits / (sanitized ? 20 : 100));
}

Color color_of(const IsoView& view, Point pixel, const Lens& lens) {
  return test::picture_of(view, Rect::at(pixel, {1, 1}), lens).view().at({});
}

/// Counts the pixels, and the picks' normals, that are unlike what a ray finds.
struct Tally {
  void add(const PaintedTown& town, const std::optional<Hit>& felt, Color shown,
           const std::optional<Hit>& seen) {
    const World& world = town.yard.world;
    if (!felt || !world.cells().contains(world.cell_at(felt->position))) return;
    const std::optional<Color> hue = town.hue_at(*felt);
    if (!hue) return;
    ++count;
    of_houses += felt->sector ? 1 : 0;
    colors += nearest_hue(shown) == *hue ? 0 : 1;
    normals += seen && dot(to_vec3(seen->normal), to_vec3(felt->normal)) > 0.95 ? 0 : 1;
  }

  void check() const {
    EXPECT_GT(of_houses, count / 8);
    EXPECT_GT(count, sanitized ? 30 : 4000);
    EXPECT_LE(colors, count / (sanitized ? 15 : 100));
    EXPECT_LE(normals, count / (sanitized ? 15 : 100));
  }

  int count = 0;
  int of_houses = 0;
  int colors = 0;
  int normals = 0;
};

TEST(TownViews, APixelHasTheColourOfWhereARayEnds) {
  const Size size = sanitized ? Size{480, 300} : Size{1440, 900};
  Tally tally;
  for (std::uint64_t seed = 0; seed < (sanitized ? 2 : 16); ++seed) {
    PaintedTown town(seed);
    World& world = town.yard.world;
    world.set_atmosphere({.sky_color = blue, .fog_start = 200, .fog_end = 256});
    const FirstPersonView view(world);
    for (int i = 0; i < (sanitized ? 2 : 10); ++i) {
      const Eye eye = town.any_eye();
      const Position head = town.head_of(eye);
      const Surface frame = frame_of(view, size, eye);
      for (int k = 0; k < 50; ++k) {
        const Point pixel{town.random.between(0, size.width - 1),
                          town.random.between(0, size.height - 1)};
        const auto [way, rise] =
            ray_of(size, eye, pixel, WorldAccess::share(world)->optics.stretch);
        tally.add(town, town.yard.simulation.cast(head, head + Offset{way.x, way.y, rise} * 64),
                  frame.view().at(pixel), view.pick(size, eye, pixel));
      }
    }
  }
  tally.check();
}

TEST(TownViews, APixelFromAboveHasTheColourOfWhereARayEnds) {
  Tally tally;
  for (std::uint64_t seed = 0; seed < (sanitized ? 2 : 16); ++seed) {
    PaintedTown town(seed);
    const IsoView view(town.yard.world);
    for (int i = 0; i < (sanitized ? 40 : 400); ++i) {
      const Lens lens{.heading = i % 2 == 0 ? 0 : 22.5 * town.random.between(1, 15)};
      const Point pixel =
          pixel_of(view, town.anywhere() + Offset{town.random.real(-2, 2), town.random.real(-2, 2)},
                   lens.heading);
      const auto at = [&](Fixed z) {
        return view.unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, z, lens.heading);
      };
      tally.add(town, town.yard.simulation.cast(at(16), at(-8)), color_of(view, pixel, lens),
                view.pick(pixel, lens));
    }
  }
  tally.check();
}

TEST(TownViews, AViewFromAboveThatSawTheEditsShowsWhatANewOneDoes) {
  Renderer renderer({.threads = 2});
  for (std::uint64_t seed = 0; seed < (sanitized ? 1 : 6); ++seed) {
    PaintedTown town(seed);
    World& world = town.yard.world;
    const std::vector<ThingId> things = world.things();
    const ThingId hero = town.yard.add_mover(town.anywhere());
    IsoView view(world);
    const Rect all = Rect::at({}, view.size());
    for (int i = 0; i < (sanitized ? 4 : 12); ++i) {
      const ThingId thing = things[to_size(town.random.between(0, count_of(things) - 1))];
      world.move(thing, world.find(thing)->position + Offset{0.3, -0.2, 0.1});
      world.move(hero, town.anywhere());
      const auto sector = static_cast<SectorId>(town.random.between(0, world.sector_count() - 1));
      world.set_state(sector, {world.state(sector).floor - 0.3, world.state(sector).ceiling + 0.4});
      IsoView fresh(world);
      for (IsoView* own : {&view, &fresh}) {
        own->cut_before(hero);
        own->cut_above(i % 3 == 0 ? std::nullopt : std::optional(i / 3 % 2));
      }
      EXPECT_TRUE(alike(view.show(all, {}, renderer), fresh.show(all, {}, renderer)))
          << seed << ' ' << i;
    }
  }
}

TEST(TownViews, PreparingChangesNoFrameInFirstPerson) {
  PaintedTown town(3);
  World& world = town.yard.world;
  const FirstPersonView view(world);
  for (int i = 0; i < 4; ++i) {
    const Eye eye = town.any_eye();
    FirstPersonAccess::prepare(view, eye.feet, {Deadline::Clock::time_point::max()});
    world.set_height(world.cell_at(eye.feet), 0.5);
    EXPECT_TRUE(
        alike(frame_of(view, {160, 90}, eye), frame_of(FirstPersonView(world), {160, 90}, eye)));
  }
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
    EXPECT_EQ(count_pixels(frame, [&](Color color) { return color == haze; }), 0) << seed;
  }
}

TEST(TownViews, AreTheSameOnEveryTargetAndThreadCount) {
  Renderer scalar({.threads = 1, .simd = Simd::scalar});
  for (std::uint64_t seed = 0; seed < (sanitized ? 2 : 8); ++seed) {
    PaintedTown town(seed);
    const FirstPersonView view(town.yard.world);
    const Eye eye = town.any_eye();
    const TypeId stain =
        town.yard.world.add_type({.sprite = Sprite(random_art(town.random, {9, 7}))});
    for (int i = 0; i < 20; ++i) {
      town.yard.world.add({.type = stain,
                           .position = i == 0 ? eye.feet : town.anywhere(),
                           .angle = 50 * i,
                           .decal = Decal{.width = 4}});
    }
    const Surface expected = frame_of(view, {401, 227}, eye, scalar);
    const Rect middle =
        Rect::at(pixel_of(IsoView(town.yard.world), eye.feet) - Point{200, 150}, {401, 301});
    const auto from_above = [&](Renderer& renderer) {
      Surface copy(middle.size(), PixelFormat::xrgb8888);
      renderer.copy(IsoView(town.yard.world).show(middle, {}, renderer), copy);
      return copy;
    };
    const Surface above = from_above(scalar);
    for (const Simd simd : available_simd()) {
      Renderer renderer({.threads = town.random.between(2, 5), .simd = simd});
      EXPECT_TRUE(alike(frame_of(view, {401, 227}, eye, renderer), expected)) << name_of(simd);
      EXPECT_TRUE(alike(from_above(renderer), above)) << name_of(simd);
    }
  }
}

}  // namespace
}  // namespace rhomb::test
