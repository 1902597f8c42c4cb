// A canvas's transforms, clips, panels and stretched pictures.

#include <functional>

#include <gmock/gmock.h>

#include "core/numbers.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using game::Canvas;
using game::ImageOptions;

constexpr Size page_size{96, 80};

void for_each_pixel(Size size, const std::function<void(Point)>& visit) {
  for_each_cell({{}, {size.width, size.height}}, [&](Cell at) { visit({at.x, at.y}); });
}

Vec2 random_place(Random& random) {
  return {random.real(-10, 70), random.real(-10, 60)};
}

/// One of everything.
void draw_medley(Canvas& canvas, std::uint64_t seed) {
  Random random(seed);
  const Sprite art(random_art(random, {13, 11}));
  canvas.rect(random_place(random), {30, 20}, {200, 40, 40, 180});
  canvas.panel(random_place(random), {50, 34});
  canvas.circle(random_place(random), 14, {40, 200, 40, 200}, 4);
  canvas.line(random_place(random), {40, 40}, blue, 3);
  canvas.polygon({random_place(random), {5, 50}, {60, 30}}, {250, 250, 0, 99});
  canvas.image(art, random_place(random));
  canvas.image(
      art, random_place(random),
      {.draw = {.filter = Filter::bilinear, .soft_edges = true}, .scale = {2, 3}, .angle = 20});
  for (int i = 0; i < 4; ++i)
    canvas.image(art, random_place(random), {.width = 40, .height = 30, .slice = {3, 3, 4, 2}});
  canvas.text(random_place(random), "Clip me", {.outline = Color::black()});
}

TEST(Canvas, WhatIsClippedIsACropOfWhatIsNot) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    Canvas whole(page_size);
    Canvas clipped(page_size);
    for (Canvas* canvas : {&whole, &clipped}) {
      canvas->translate({seed % 2 == 0 ? 0 : 20.3, 0});
      canvas->scale(seed % 3 == 0 ? Vec2{1, 1} : Vec2{1.3, seed % 3 == 1 ? 1.3 : 0.8});
      canvas->rotate(seed % 4 == 3 ? 25 : 0);
    }
    const Vec2 corner{random.real(5, 25), random.real(5, 25)};
    clipped.clip(corner, {45, 35});
    clipped.clip(corner + Vec2{-9, 4}, {50, 50});
    draw_medley(whole, seed);
    draw_medley(clipped, seed);
    Surface expected(page_size);
    const Transform back = whole.transform().inverse().value_or(Transform{});
    for_each_pixel(page_size, [&](Point at) {
      const Vec2 own = back(to_vec2(at) + Vec2{0.5, 0.5}) - corner;
      const bool is_inside = own.x > 0 && own.x < 41 && own.y > 4 && own.y < 35;
      if (is_inside) expected.view().set(at, whole.pixels().at(at));
      ASSERT_EQ(clipped.reaches({-99, -99}, {999, 999}, at), is_inside) << seed;
    });
    EXPECT_TRUE(alike(clipped.pixels(), expected)) << seed;
  }
}

TEST(Canvas, AMoveByWholePixelsChangesNoneAndPopUndoesIt) {
  Canvas plain(page_size);
  Canvas moved({page_size.width + 17, page_size.height + 9});
  moved.translate({17, 9});
  moved.push();
  moved.rotate(33);
  moved.clip({}, {1, 1});
  moved.pop();
  draw_medley(plain, 5);
  draw_medley(moved, 5);
  EXPECT_TRUE(alike(moved.pixels().part(Rect::at({17, 9}, page_size)), plain.pixels(), 1));
  EXPECT_THAT(error_of([&] { return moved.pop(), 0; }), testing::HasSubstr("no push"));
}

TEST(Canvas, ScaledRectanglesAndPicturesThatShareAnEdgeCoverEachPixelOnce) {
  const Color veil{255, 255, 255, 100};
  const Sprite tile(plain({5, 5}, veil));
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    Canvas canvas({40, 40});
    canvas.translate({random.real(-3, 0), random.real(-3, 0)});
    canvas.scale({random.real(0.6, 3), random.real(0.6, 3)});
    for_each_pixel({15, 15}, [&](Point at) {
      const Vec2 corner = to_vec2(at) * 5;
      if (random.chance(0.5)) return canvas.rect(corner, {5, 5}, veil);
      canvas.image(tile, corner);
    });
    EXPECT_TRUE(alike(canvas.pixels(), plain({40, 40}, veil))) << trial;
  }
}

TEST(Canvas, APanelFromKeptCornersIsThePanelFromItsOutline) {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    const Rect area{4, 5, random.between(3, 60), random.between(3, 60)};
    const game::PanelOptions look{random_color(random), random_color(random), random.real(0, 12)};
    Canvas quick(page_size);
    quick.panel(area, look);
    // Mirrored, it is drawn as an outline.
    Canvas slow(page_size);
    slow.translate({2.0 * area.x + area.width, 0});
    slow.scale({-1, 1});
    slow.panel(area, look);
    EXPECT_TRUE(alike(quick.pixels(), slow.pixels(), 1)) << trial;
  }
}

/// Which pixel of a picture's row a pixel of its nine-slice shows.
int sliced_pixel(int pixel, int length, int own, int before, int after) {
  if (pixel < before) return pixel;
  if (pixel >= length - after) return own - (length - pixel);
  // A centre that falls between two takes the earlier.
  return before + ((2 * (pixel - before) + 1) * (own - before - after) - 1) /
                      (2 * (length - before - after));
}

TEST(Canvas, ANineSliceOfAPartIsTheSameEachTimeThatItIsDrawn) {
  Random random(3);
  for (int trial = 0; trial < 16; ++trial) {
    const Rect source{random.between(0, 9), random.between(0, 9), 14, 12};
    const game::Margins slice{random.between(0, 6), random.between(0, 5), random.between(0, 6), 4};
    const Size size{random.between(12, 200), random.between(100, 160)};
    Surface sheet = random_art(random, {30, 30});
    for_each_pixel({14 - slice.left - slice.right, trial % 2 * (8 - slice.top)}, [&](Point at) {
      sheet.view().set(at + source.corner() + Point{slice.left, slice.top}, {90, 20, 200, 150});
    });
    Surface expected(size);
    for_each_pixel(size, [&](Point at) {
      const Point own{sliced_pixel(at.x, size.width, 14, slice.left, slice.right),
                      sliced_pixel(at.y, size.height, 12, slice.top, slice.bottom)};
      expected.view().set(at, sheet.view().at(source.corner() + own));
    });
    const DrawOptions how{.opacity = static_cast<std::uint8_t>(trial % 4 < 2 ? 255 : 170)};
    Canvas wanted(size);
    wanted.clear(green);
    wanted.image(Sprite(expected), {}, {how});
    const Sprite art(sheet);
    Canvas canvas(size);
    for (int time = 0; time < 4; ++time) {
      canvas.clear(green);
      canvas.image(art, {},
                   {.draw = how,
                    .source = source,
                    .width = size.width,
                    .height = size.height,
                    .slice = slice});
      ASSERT_TRUE(alike(canvas.pixels(), wanted.pixels())) << trial << ", " << time;
    }
  }
}

TEST(Canvas, AScaledPictureIsADrawListsEachTimeThatItIsDrawn) {
  Random random(5);
  const Sprite art(random_art(random, {13, 11}));
  for (int trial = 0; trial < 24; ++trial) {
    const Vec2 place{random.real(30, 50), random.real(0, 30)};
    const Vec2 scale{random.real(-3, 3), random.real(0.5, 3)};
    const DrawOptions how{.tint = random_color(random),
                          .blend = trial % 3 == 0 ? BlendMode::replace : BlendMode::normal,
                          .filter = static_cast<Filter>(trial % 2),
                          .soft_edges = trial % 2 == 1};
    Canvas wanted(page_size);
    wanted.clear(green);
    wanted.pen().draw(art, Transform::translation(place) * Transform::scaling(scale.x, scale.y),
                      how);
    Canvas canvas(page_size);
    for (int time = 0; time < 4; ++time) {
      canvas.clear(green);
      canvas.image(art, place, {how, scale});
      ASSERT_TRUE(alike(canvas.pixels(), wanted.pixels())) << trial << ", " << time;
    }
  }
}

TEST(Canvas, ASourceIsDrawnAsAPictureOfItsOwnWouldBe) {
  Random random(4);
  const Surface sheet = random_art(random, {24, 20});
  for (int trial = 0; trial < 32; ++trial) {
    // A filter reads nothing around it, and without a filter it may reach past the sheet.
    const bool is_smooth = trial >= 16;
    const Rect source{random.between(is_smooth ? 0 : -3, 12),
                      random.between(0, is_smooth ? 10 : 15), 9, 7};
    ImageOptions options{.draw = {.orientation = static_cast<Orientation>(trial % 8),
                                  .crop = {.bottom = is_smooth ? 0 : trial % 3},
                                  .filter = is_smooth ? Filter::bilinear : Filter::nearest},
                         .scale = {3, 2}};
    Canvas cut(page_size);
    cut.pen().draw(Sprite(sheet, source), Transform::translation({5, 6}) * Transform::scaling(3, 2),
                   options.draw);
    options.source = source;
    Canvas part(page_size);
    part.image(Sprite(sheet), {5, 6}, options);
    EXPECT_TRUE(alike(part.pixels(), cut.pixels())) << trial;
  }
}

}  // namespace
}  // namespace rhomb::test
