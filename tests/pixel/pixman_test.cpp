#include <memory>

#include <gtest/gtest.h>
#include <pixman.h>

#include "core/numbers.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using Image = std::unique_ptr<pixman_image_t, pixman_bool_t (*)(pixman_image_t*)>;

Image image_of(const SurfaceView& surface) {
  const auto format = surface.format() == PixelFormat::rgb565 ? PIXMAN_r5g6b5 : PIXMAN_a8r8g8b8;
  return {pixman_image_create_bits(format, surface.size().width, surface.size().height,
                                   reinterpret_cast<std::uint32_t*>(surface.row(0)),
                                   static_cast<int>(surface.pitch())),
          pixman_image_unref};
}

void composite(pixman_op_t op, const Image& source, const Image& mask, const SurfaceView& target,
               const Rect& area) {
  pixman_image_composite32(op, source.get(), mask.get(), image_of(target).get(), 0, 0, 0, 0, area.x,
                           area.y, area.width, area.height);
}

const Image none{nullptr, pixman_image_unref};

TEST(Pixman, AgreesOnSpritesWithOpacityInEachModeThatItWorksOutInIntegers) {
  const std::vector<std::pair<BlendMode, pixman_op_t>> modes = {
      {BlendMode::normal, PIXMAN_OP_OVER},
      {BlendMode::add, PIXMAN_OP_ADD},
      {BlendMode::multiply, PIXMAN_OP_MULTIPLY},
      {BlendMode::screen, PIXMAN_OP_SCREEN},
      {BlendMode::overlay, PIXMAN_OP_OVERLAY},
      {BlendMode::darken, PIXMAN_OP_DARKEN},
      {BlendMode::lighten, PIXMAN_OP_LIGHTEN},
      {BlendMode::hard_light, PIXMAN_OP_HARD_LIGHT},
      {BlendMode::difference, PIXMAN_OP_DIFFERENCE},
      {BlendMode::exclusion, PIXMAN_OP_EXCLUSION},
      {BlendMode::replace, PIXMAN_OP_SRC}};
  Random random(1);
  for (const auto& [mode, op] : modes) {
    Surface ours = random_art(random, {160, 100});
    Surface theirs = ours;
    DrawList list;
    for (int i = 0; i < 30; ++i) {
      Surface art = random_art(random, {random.between(1, 70), random.between(1, 50)});
      const Point corner{random.between(-20, 150), random.between(-20, 90)};
      const std::uint8_t opacity = random.chance(0.5) ? 255 : random_color(random).a;
      const pixman_color_t alpha{0, 0, 0, static_cast<std::uint16_t>(opacity * 257)};
      list.draw(Sprite(art), corner, {.opacity = opacity, .blend = mode});
      composite(op, image_of(art), {pixman_image_create_solid_fill(&alpha), pixman_image_unref},
                theirs, Rect::at(corner, art.size()));
    }
    Renderer().draw(list, ours);
    EXPECT_TRUE(alike(ours, theirs)) << "mode " << static_cast<int>(mode);
  }
}

TEST(Pixman, IsNearOnTheModesThatItWorksOutInFloats) {
  Random random(2);
  for (const auto& [mode, op] : {std::pair{BlendMode::color_dodge, PIXMAN_OP_COLOR_DODGE},
                                 {BlendMode::color_burn, PIXMAN_OP_COLOR_BURN},
                                 {BlendMode::soft_light, PIXMAN_OP_SOFT_LIGHT}}) {
    Surface art = random_art(random, {200, 200});
    Surface ours = random_art(random, art.size());
    Surface theirs = ours;
    DrawList list;
    list.draw(Sprite(art), Point{}, {.blend = mode});
    Renderer().draw(list, ours);
    composite(op, image_of(art), none, theirs, art.view().bounds());
    EXPECT_TRUE(alike(ours, theirs, 1)) << "mode " << static_cast<int>(mode);
  }
}

TEST(Pixman, AgreesOnScaling) {
  Random random(3);
  for (const Filter filter : {Filter::nearest, Filter::bilinear}) {
    for (const double step : {0.125, 0.375, 0.75, 1.5, 3.0}) {
      Surface art = random_art(random, {48, 24});
      Surface ours = random_art(random, {round_to_int(48 / step), round_to_int(24 / step)});
      Surface theirs = ours;
      DrawList list;
      list.draw(Sprite(art), Transform::scaling(1 / step, 1 / step), {.filter = filter});
      Renderer().draw(list, ours);

      const Image source = image_of(art);
      pixman_transform_t scale;
      pixman_transform_init_scale(&scale, pixman_double_to_fixed(step),
                                  pixman_double_to_fixed(step));
      pixman_image_set_transform(source.get(), &scale);
      pixman_image_set_repeat(source.get(), PIXMAN_REPEAT_PAD);
      pixman_image_set_filter(
          source.get(), filter == Filter::nearest ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR,
          nullptr, 0);
      composite(PIXMAN_OP_OVER, source, none, theirs, theirs.view().bounds());
      EXPECT_TRUE(alike(ours, theirs)) << "step " << step;
    }
  }
}

TEST(Pixman, AgreesOnASpriteOverRgb565) {
  Random random(4);
  Surface art = random_art(random, {120, 80});
  Surface ours(art.size(), PixelFormat::rgb565);
  Renderer().copy(random_art(random, art.size()), ours);
  Surface theirs = ours;
  DrawList list;
  list.draw(Sprite(art), Point{});
  Renderer().draw(list, ours);
  composite(PIXMAN_OP_OVER, image_of(art), none, theirs, art.view().bounds());
  EXPECT_TRUE(alike(ours, theirs));
}

}  // namespace
}  // namespace rhomb::test
