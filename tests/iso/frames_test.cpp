#include <cmath>

#include <gmock/gmock.h>

#include "iso/iso_view_access.hpp"
#include "iso/scenes.hpp"
#include "rhomb/camera.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

/// A world of soft random art, and random edits to it.
class Sandbox {
 public:
  explicit Sandbox(std::uint64_t seed)
      : random(seed), world(options_for(seed)), hilly_(seed % 4 != 3) {
    for (int i = 0; i < 12; ++i) {
      const Size size = i < 4 ? Size{64, 32} : Size{random.between(5, 110), random.between(5, 110)};
      const Surface art = random_art(random, {size.width * 2, size.height});
      Type type{.sprite = i == 0 ? diamond(green) : Sprite::from_grid(art, size)};
      if (i < 4) type.look = Look::flat;
      if (i % 4 == 1) type.milliseconds = {70, 110};
      if (i >= 6)
        type.size = Offset{random.real(0.1, 1.3), random.real(0.1, 1.3), random.real(0, 3)};
      if (i >= 9) type.look = Look::upright;
      if (i == 7) type = {.sprite = box_sprite({1, 1, 1}, red), .size = Offset{1, 1, 1}};
      if (i == 8 || i == 10)
        type.actions = {{"idle", 0, {0, 1}, {40, 90}}, {"idle", 100, {1, 0}, {70, 30}}};
      types_.push_back(world.add_type(type));
    }
    planes_ = {world.add_plane({}), world.add_plane({.opacity = 200}),
               world.add_plane({.storey = 1})};
    world.fill(planes_[0], world.cells(), types_[0]);
    for (int i = 0; i < 200; ++i) edit();
  }

  void edit() {
    const Cell cell{random.between(0, 15), random.between(0, 15)};
    const Position place =
        world.ground(world.centre(cell) + Offset{random.fraction(), random.fraction()},
                     random.chance(0.2) ? 1 : 0);
    const ThingId thing = things_.empty() ? ThingId{} : any_of(things_);
    switch (random.between(0, 6)) {
      case 0:
        return world.set_tile(any_of(planes_), cell,
                              random.chance(0.2) ? TypeId::none : any_of(types_));
      case 1:
        if (hilly_) world.set_height(cell, random.real(-0.5, 1.5));
        return;
      case 2:
      case 3:
        return things_.push_back(
            world.add({.type = any_of(types_), .position = place, .mover = random.chance(0.5)}));
      case 4:
        world.move(thing, place);
        return;
      case 5:
        world.edit(thing, [&](Thing& changed) {
          changed = {.type = any_of(types_),
                     .position = changed.position,
                     .frame = random.between(-3, 3),
                     .mover = random.chance(0.5)};
          if (random.chance(0.3)) changed.tint = random_color(random);
          if (random.chance(0.2)) changed.blend = BlendMode::screen;
          if (random.chance(0.2)) changed.silhouette = random_color(random);
          if (random.chance(0.2))
            changed.door = {.opens = static_cast<Door::Opens>(random.between(0, 1)),
                            .open = random.fraction()};
        });
        return;
      default:
        world.remove(thing);
    }
  }

  /// Moves the lights, which come with the first call, and the fog.
  void relight(Fog& fog) {
    while (lamps_.size() < 6)
      lamps_.push_back(
          world.add({.mover = true,
                     .light = Light{random_color(random), random.real(1, 7), random.real(0, 3)}}));
    world.move(any_of(lamps_), world.ground({random.real(0, 16), random.real(0, 16)}));
    if (random.chance(0.2))
      world.set_ambient(random.chance(0.3) ? Color::white() : random_color(random));
    std::vector<StoreyCell> cells;
    const Cell first{random.between(0, 9), random.between(0, 9)};
    for_each_cell({first, {first.x + 7, first.y + 7}}, [&](Cell cell) { cells.push_back({cell}); });
    fog.see({}, cells);
    fog.update(0.7);
  }

  Random random;
  World world;

 private:
  static WorldOptions options_for(std::uint64_t seed) {
    constexpr std::array shapes = {GridShape::isometric, GridShape::staggered,
                                   GridShape::orthogonal};
    return {.size = {16, 16},
            .grid = {.shape = seed % 8 == 7 ? GridShape::hexagonal : shapes[seed / 4 % 3],
                     .hex_side = 10},
            .smoothing = static_cast<Smoothing>(seed % 4 % 3)};
  }

  template <typename Item>
  Item any_of(const std::vector<Item>& items) {
    return items[random.bits() % items.size()];
  }

  bool hilly_;
  std::vector<TypeId> types_;
  std::vector<PlaneId> planes_;
  std::vector<ThingId> things_;
  std::vector<ThingId> lamps_;
};

Surface afresh(const World& world, const Rect& area, const Lens& lens,
               const RendererOptions& options = {}, const std::optional<Fog>& fog = {}) {
  Surface frame(area.size(), PixelFormat::xrgb8888);
  DrawList list;
  list.clear(world.options().background);
  IsoView view(world);
  view.set_fog(fog);
  view.paint(area, lens, list);
  Renderer renderer(options);
  if (lens.scale == Vec2{1, 1}) {
    renderer.draw(list, frame, {.origin = area.corner()});
  } else {
    renderer.copy(view.show(area, lens, renderer), frame);
  }
  return frame;
}

TEST(CachedFrames, EqualFreshOnesThroughScrollsEditsAndTime) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Sandbox box(seed);
    IsoView view(box.world);
    Renderer renderer;
    Rect area{300, 40, 333, 217};
    Lens lens{.filter = seed % 2 == 0 ? Filter::bilinear : Filter::nearest};
    for (int frame = 0; frame < 30; ++frame) {
      if (box.random.chance(0.6))
        area = area.moved({box.random.between(-40, 40), box.random.between(-30, 40)});
      if (seed >= 12 && frame % 10 == 5)
        lens.scale = std::array{Vec2{0.3, 0.4}, Vec2{1, 1}, Vec2{1.7, 1.7}}[to_size(frame / 10)];
      if (frame % 10 == 5) area = {100, 20, 333, 217};
      lens.milliseconds += box.random.between(0, 30);
      for (int edits = box.random.between(0, 3); edits > 0; --edits) box.edit();
      ASSERT_TRUE(alike(view.show(area, lens, renderer), afresh(box.world, area, lens)))
          << "seed " << seed << ", frame " << frame;
    }
  }
}

TEST(IsoFrames, HaveTheSameBitsOnEveryTargetAndThreadCount) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Sandbox box(seed);
    const Rect area{100, -30, 700, 400};
    const Surface expected = afresh(box.world, area, {}, {.threads = 1, .simd = Simd::scalar});
    for (const Simd simd : available_simd()) {
      Renderer renderer({.threads = 3, .simd = simd});
      EXPECT_TRUE(alike(IsoView(box.world).show(area, {}, renderer), expected))
          << name_of(simd) << " " << seed;
    }
  }
}

TEST(CachedFrames, EqualFreshOnesWhenTurnedLitAndFogged) {
  for (std::uint64_t seed = 0; seed < (sanitized ? 12 : 36); ++seed) {
    Sandbox box(seed);
    IsoView view(box.world);
    Fog fog(box.world);
    const std::optional<Fog> shown = seed % 5 < 2 ? std::optional(fog) : std::nullopt;
    view.set_fog(shown);
    const std::vector<Simd> targets = available_simd();
    Renderer renderer({.threads = 2, .simd = targets[seed % targets.size()]});
    Lens lens;
    Rect area;
    for (int frame = 0; frame < 24; ++frame) {
      if (frame % 8 == 0) {
        lens.heading = frame == 8 ? box.random.real(-400, 400) : 22.5 * box.random.between(0, 15);
        lens.scale = frame == 16 && seed % 2 == 0 ? Vec2{0.7, 0.7} : Vec2{1, 1};
        area = {round_to_int(view.size().width * lens.scale.x / 2) - 200, 40, 333, 217};
      }
      area = area.moved({box.random.between(-25, 25), box.random.between(-20, 30)});
      lens.milliseconds += box.random.between(0, 30);
      for (int edits = box.random.between(0, 3); edits > 0; --edits) box.edit();
      if (seed % 3 != 0 && frame > 2) box.relight(fog);
      ASSERT_TRUE(alike(view.show(area, lens, renderer), afresh(box.world, area, lens, {}, shown)))
          << "seed " << seed << ", frame " << frame;
    }
  }
}

TEST(ZoomedFrames, EqualFreshOnesWhileTheZoomRunsThroughEveryLevel) {
  for (std::uint64_t seed = 0; seed < (sanitized ? 8 : 24); ++seed) {
    Sandbox box(seed);
    IsoView view(box.world);
    Fog fog(box.world);
    const std::optional<Fog> shown = seed % 5 == 1 ? std::optional(fog) : std::nullopt;
    view.set_fog(shown);
    const std::vector<Simd> targets = available_simd();
    Renderer renderer({.threads = 2, .simd = targets[seed % targets.size()]});
    Lens lens{.scale = {2, 2}, .heading = seed % 3 == 0 ? 0 : 22.5 * box.random.between(0, 15)};
    for (int frame = 0; frame < 60; ++frame) {
      const double factor = box.random.chance(0.3) ? 1 : box.random.real(0.66, 0.9);
      lens.scale = lens.scale * (frame < 36 && lens.scale.x > 0.004 ? factor : 1 / factor);
      lens.milliseconds += box.random.between(0, 60);
      for (int edits = box.random.between(0, 3); edits > 0; --edits) box.edit();
      if (seed % 2 == 1 && frame > 2) box.relight(fog);
      const Vec2 middle = to_vec2(view.size()) * (lens.scale.x / 2);
      const Rect area{round_to_int(middle.x) - box.random.between(40, 110),
                      round_to_int(middle.y) - box.random.between(30, 70), 151, 97};
      ASSERT_TRUE(alike(view.show(area, lens, renderer), afresh(box.world, area, lens, {}, shown)))
          << "seed " << seed << ", frame " << frame << ", scale " << lens.scale.x;
    }
  }
}

TEST(ZoomedFrames, AreCloseToTheWholePictureScaled) {
  World world({.size = {64, 64}, .background = Color::black()});
  add_floor(world, green);
  Random random(5);
  for_each_cell(world.cells(), [&](Cell cell) {
    world.set_height(cell, std::max(3 - std::hypot(cell.x - 30, cell.y - 20) / 4, 0.0));
  });
  for (int i = 0; i < 12; ++i) {
    const bool moves = i % 3 == 0;
    const Position foot = world.ground({random.real(8, 56), random.real(8, 56)});
    add_box(world, {{foot.x.to_double(), foot.y.to_double(), foot.z.to_double()}, {4, 4, 3}}, red,
            {.mover = moves}, moves ? Look::upright : Look::block);
  }
  IsoView view(world);
  Renderer renderer;
  for (const double heading : {0.0, 67.5}) {
    for (const double scale : {2.5, 0.8, 0.5, 0.3, 0.125}) {
      const Lens lens{.scale = {scale, scale}, .heading = heading};
      const Rect area{round_to_int(2048 * scale) - 200, round_to_int(1024 * scale) - 100, 400, 200};
      const Surface whole = picture_of(view, area, lens);
      const ConstSurfaceView shown = view.show(area, lens, renderer);
      int unlike = 0;
      for_each_cell({{}, {area.width, area.height}}, [&](Cell at) {
        const Color a = shown.at({at.x, at.y});
        const Color b = whole.view().at({at.x, at.y});
        unlike += std::abs(a.r - b.r) > 24 || std::abs(a.g - b.g) > 24 ? 1 : 0;
      });
      // Only at the edges of things, of which more are in view from further off.
      EXPECT_LE(unlike, scale > 0.7 ? 0 : 700 / scale) << heading << " " << scale;
    }
  }
}

TEST(ZoomedFrames, HaveNoSeamsBetweenTilesOfAnySize) {
  for (const Size cell : {Size{64, 32}, Size{70, 36}, Size{22, 22}}) {
    World world({.size = {400, 400}, .grid = {.shape = GridShape::orthogonal, .tile_size = cell}});
    world.fill(world.add_plane({}), world.cells(),
               world.add_type({.sprite = Sprite(plain(cell, green)), .look = Look::flat}));
    World diamonds({.size = {400, 400}});
    add_floor(diamonds, green);
    Renderer renderer;
    for (const World* own : {&world, &diamonds}) {
      IsoView view(*own);
      for (double scale = 0.6; scale > 0.007; scale *= 0.6) {
        for (const double heading : {0.0, 22.5}) {
          const Vec2 middle = to_vec2(view.size()) * (scale / 2);
          const Rect area{round_to_int(middle.x) - 20, round_to_int(middle.y) - 10, 40, 20};
          EXPECT_TRUE(
              alike(view.show(area, {.scale = {scale, scale}, .heading = heading}, renderer),
                    plain(area.size(), green)))
              << cell.width << " " << scale << " " << heading;
        }
      }
    }
  }
}

TEST(ZoomedFrames, DrawNoMoreThanAFewScreensAndSpreadANewLevelOverManyFrames) {
  World world({.size = {256, 256}});
  add_floor(world, green);
  IsoView view(world);
  Renderer renderer;
  constexpr Size size{640, 360};
  const auto pixels_drawn = [&](double scale) {
    const Vec2 corner = to_vec2(view.size()) * (scale / 2) - to_vec2(size) * 0.5;
    view.show(Rect::at({round_to_int(corner.x), round_to_int(corner.y)}, size),
              {.scale = {scale, scale}}, renderer);
    return view.pixels_drawn();
  };
  EXPECT_LT(pixels_drawn(0.03), 3 * area_of(size));
  EXPECT_EQ(pixels_drawn(0.03), 0);
  for (double scale = 0.0305; scale < 1; scale *= 1.02)
    EXPECT_LT(pixels_drawn(scale), area_of(size) / 2) << scale;
}

TEST(ZoomedFrames, OfATurnEqualFreshOnesAndDrawItsLastFrameAhead) {
  for (std::uint64_t seed = 0; seed < (sanitized ? 2 : 8); ++seed) {
    Sandbox box(seed);
    IsoView view(box.world);
    Renderer renderer({.threads = 2});
    constexpr Size size{300, 200};
    Camera camera(box.world, size, {.stays_on_map = false});
    camera.zoom_to(seed % 2 == 0 ? 0.7 : 0.4);
    camera.settle();
    view.show(camera.area(), camera.lens(), renderer);
    camera.turn_to(45.0 * box.random.between(1, 7));
    for (int frame = 0; frame == 0 || camera.lens().turning_to; ++frame) {
      camera.update(1.0 / 60);
      const Lens lens = camera.lens();
      ASSERT_TRUE(alike(view.show(camera.area(), lens, renderer),
                        IsoView(box.world).show(camera.area(), lens, renderer)))
          << seed << ' ' << frame;
      // The whole of the last frame is over twice as large.
      EXPECT_LT(view.pixels_drawn(), area_of(size) * (lens.turning_to ? 2 : 1))
          << seed << ' ' << frame;
    }
  }
}

TEST(CachedFrames, EqualFreshOnesAsStoreysAreCutAway) {
  Renderer renderer({.threads = 2});
  for (std::uint64_t seed = 0; seed < (sanitized ? 4 : 24); ++seed) {
    Sandbox box(seed);
    IsoView view(box.world);
    const double scale = seed % 3 == 2 ? 0.4 : 1;
    Lens lens{.scale = {scale, scale}, .heading = seed % 5 < 2 ? 0 : 67.5};
    const Rect area{0, -100, 1100, 700};
    for (int frame = 0; frame < 8; ++frame) {
      const int top = box.random.between(-1, 2);
      IsoView fresh(box.world);
      for (IsoView* own : {&view, &fresh})
        own->cut_above(top < 2 ? std::optional(top) : std::nullopt);
      lens.milliseconds += box.random.between(0, 1) * 50;
      box.edit();
      ASSERT_TRUE(alike(view.show(area, lens, renderer), fresh.show(area, lens, renderer)))
          << seed << ' ' << frame;
    }
  }
}

TEST(CachedFrames, DrawOnlyTheStoreyThatIsCutAway) {
  World world;
  add_floor(world, green);
  world.set_tile(world.add_plane({.storey = 1}), {32, 32},
                 world.add_type({.sprite = diamond(red)}));
  IsoView view(world);
  Renderer renderer;
  const Rect area{1100, 500, 1920, 1080};
  view.show(area, {}, renderer);
  view.cut_above(0);
  view.show(area, {}, renderer);
  EXPECT_THAT(view.pixels_drawn(), testing::AllOf(testing::Gt(0), testing::Le(2 * 64 * 32)));
}

TEST(PreparedArt, ServesATurnAndAZoomAndChangesNoPixel) {
  Sandbox box(2);
  IsoView view(box.world);
  Renderer renderer;
  const Rect area{0, 0, 1024, 512};
  view.show(area, {}, renderer);
  const std::size_t shown = view.art_bytes();
  IsoViewAccess::prepare(view, {});
  EXPECT_EQ(view.art_bytes(), shown);
  IsoViewAccess::prepare(view, {Deadline::Clock::time_point::max()});
  const std::size_t prepared = view.art_bytes();
  EXPECT_GT(prepared, shown);
  for (const Lens& lens : {Lens{.heading = 10}, Lens{.scale = {0.5, 0.5}, .heading = 100}}) {
    EXPECT_TRUE(
        alike(view.show(area, lens, renderer), IsoView(box.world).show(area, lens, renderer)));
    EXPECT_EQ(view.art_bytes(), prepared);
  }
}

TEST(CachedFrames, DrawOnlyWhatAnEditTouched) {
  World world;
  const PlaneId floor = add_floor(world, green);
  world.set_height({20, 20}, 1);
  IsoView view(world);
  Renderer renderer;
  const Rect area{1100, 500, 1920, 1080};
  const auto pixels_drawn = [&] {
    view.show(area, {}, renderer);
    return view.pixels_drawn();
  };
  EXPECT_GE(pixels_drawn(), 1920 * 1080);
  EXPECT_EQ(pixels_drawn(), 0);
  world.set_tile(floor, {32, 32}, world.add_type({.sprite = diamond(red)}));
  EXPECT_THAT(pixels_drawn(), testing::AllOf(testing::Ge(64 * 32), testing::Le(2 * 64 * 32)));
  world.set_height({32, 32}, 0.5);
  EXPECT_THAT(pixels_drawn(), testing::AllOf(testing::Gt(0), testing::Le(400 * 250)));
  add_box(world, {{30, 30, 0}, {0.5, 0.5, 1}}, red, {.mover = true}, Look::upright);
  EXPECT_EQ(pixels_drawn(), 0);
}

TEST(ScaledFrames, HaveNoSeamsBetweenTiles) {
  World world({.size = {40, 40}});
  add_floor(world, green);
  const IsoView view(world);
  for (const double scale : {0.07, 0.37, 0.81, 1.3}) {
    const Rect middle{round_to_int(1000 * scale), round_to_int(500 * scale),
                      round_to_int(500 * scale), round_to_int(250 * scale)};
    EXPECT_TRUE(
        alike(picture_of(view, middle, {.scale = {scale, scale}}), plain(middle.size(), green)))
        << scale;
  }
}

}  // namespace
}  // namespace rhomb::test
