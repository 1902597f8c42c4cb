#include <array>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>
#include <malloc.h>

#include "core/numbers.hpp"
#include "pixel/pixel_font.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

double share_of_white(const ConstSurfaceView& picture) {
  int white = 0;
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x)
      white += picture.at({x, y}) == Color::white() ? 1 : 0;
  }
  return white / static_cast<double>(area_of(picture.size()));
}

TEST(Colors, Rgb565HasBlueInTheLowBitsAndSurvivesUnpacking) {
  EXPECT_EQ(pack_rgb565(blue), 0x001F);
  EXPECT_EQ(pack_rgb565(green), 0x07E0);
  EXPECT_EQ(pack_rgb565(red), 0xF800);
  for (int pixel = 0; pixel < 65536; ++pixel) {
    ASSERT_EQ(pack_rgb565(unpack_rgb565(static_cast<std::uint16_t>(pixel))), pixel);
  }
}

TEST(Colors, EveryPremultipliedPixelSurvivesUnpacking) {
  for (std::uint32_t alpha = 0; alpha < 256; ++alpha) {
    for (std::uint32_t value = 0; value <= alpha; ++value) {
      ASSERT_EQ(pack_argb(unpack_argb(alpha << 24 | value)), alpha << 24 | value);
    }
  }
}

TEST(Surfaces, TheDitherKeepsAGreysBrightness) {
  for (const std::uint8_t grey : std::array<std::uint8_t, 5>{0, 64, 128, 200, 255}) {
    Surface bits({64, 64}, PixelFormat::mono);
    Renderer().copy(plain(bits.size(), {grey, grey, grey}), bits);
    EXPECT_NEAR(share_of_white(bits), grey / 255.0, 0.01);
  }
}

TEST(Surfaces, AnOvalMaskHasAnOvalsArea) {
  const Surface mask = oval_mask({301, 200});
  EXPECT_NEAR(share_of_white(mask), std::numbers::pi / 4, 0.002);
  EXPECT_EQ(mask.view().at({0, 100}), Color::white());
  EXPECT_EQ(mask.view().at({0, 0}), Color::black());
}

TEST(Surfaces, ACrossFadeMovesEachChannelByAlphaOnEveryTarget) {
  Random random(1);
  for (const auto& [format, levels] :
       {std::pair{PixelFormat::xrgb8888, 1}, {PixelFormat::rgb565, 6}}) {
    Surface from({77, 40}, format);
    Surface to = from;
    Renderer().copy(random_art(random, from.size()), from);
    Renderer().copy(random_art(random, from.size()), to);
    for (const std::uint8_t alpha : std::array<std::uint8_t, 5>{0, 1, 100, 200, 255}) {
      Surface expected(from.size());
      for (int i = 0; i < 77 * 40; ++i) {
        const Color s = from.view().at({i % 77, i / 77});
        const Color d = to.view().at({i % 77, i / 77});
        const auto mixed = [&](int a, int b) {
          return static_cast<std::uint8_t>(std::lround(b + alpha * (a - b) / 255.0));
        };
        expected.view().set({i % 77, i / 77}, {mixed(s.r, d.r), mixed(s.g, d.g), mixed(s.b, d.b)});
      }
      Surface scalar = to;
      Renderer({1, Simd::scalar}).blend(from, scalar, alpha);
      EXPECT_TRUE(alike(scalar, expected, alpha % 255 == 0 ? 0 : levels));
      for (const Simd simd : available_simd()) {
        Surface result = to;
        Renderer({2, simd}).blend(from, result, alpha);
        EXPECT_TRUE(alike(result, scalar)) << name_of(simd);
      }
    }
  }
}

TEST(Surfaces, AOneBitCrossFadeDithers) {
  Surface white({64, 64}, PixelFormat::mono);
  Surface target = white;
  Renderer().copy(plain(white.size(), Color::white()), white);
  Renderer().blend(white, target, 64);
  EXPECT_NEAR(share_of_white(target), 0.25, 0.01);
}

TEST(Surfaces, MisuseIsNamed) {
  std::array<std::byte, 64> memory{};
  Surface target({8, 8});
  EXPECT_THAT(error_of([&] {
                return SurfaceView(memory.data(), {4, 4}, 15, PixelFormat::xrgb8888);
              }),
              HasSubstr("pitch"));
  EXPECT_THAT(error_of([] { return Surface({100000, 100000}); }), HasSubstr("limit"));
  EXPECT_THAT(error_of([&] { Renderer().draw({}, target, {.mask = target}); }), HasSubstr("mask"));
  EXPECT_THAT(error_of([&] { DrawList().draw(Sprite(target), Point{}, {.frame = 1}); }),
              HasSubstr("has no frame 1"));
  EXPECT_THAT(error_of([] { return Renderer({.threads = -1}); }), HasSubstr("threads"));
}

TEST(Sprites, ASavedBackgroundComesBack) {
  Random random(2);
  for (const PixelFormat format :
       {PixelFormat::xrgb8888, PixelFormat::argb8888, PixelFormat::rgb565, PixelFormat::mono}) {
    Surface screen({50, 40}, format);
    Renderer renderer;
    renderer.copy(random_art(random, screen.size()), screen);
    const Surface before = screen;
    const Rect area{35, -3, 20, 20};
    const Sprite saved(screen, area);
    DrawList list;
    list.fill(area, Color::white());
    renderer.draw(list, screen);
    EXPECT_FALSE(alike(screen, before));
    list.reset();
    list.draw(saved, area.corner(), {.blend = BlendMode::replace});
    renderer.draw(list, screen);
    EXPECT_TRUE(alike(screen, before));
  }
}

TEST(Sprites, AGridIsCutRowByRow) {
  Random random(3);
  const Surface sheet = random_art(random, {35, 20});
  const Sprite sprite = Sprite::from_grid(sheet, {10, 10});
  EXPECT_EQ(sprite.frame_count(), 6);
  EXPECT_TRUE(
      alike(drawn({0, 0, 10, 10},
                  [&](const Rect&, DrawList& list) { list.draw(sprite, Point{}, {.frame = 4}); }),
            sheet.view().part({10, 10, 10, 10})));
}

TEST(PixelFont, NoTwoLettersLookTheSame) {
  std::vector<Surface> letters;
  for (char letter = ' '; letter <= '~'; ++letter) {
    const Surface picture =
        drawn(Rect::at({}, pixel_font::letter_size), [&](const Rect&, DrawList& list) {
          pixel_font::draw(list, {&letter, 1}, {}, red);
        });
    for (const Surface& other : letters) EXPECT_FALSE(alike(picture, other)) << letter;
    letters.push_back(picture);
  }
}

TEST(Sprites, MadeInEachFrameUseTheMemoryOfTheLast) {
  if (sanitized) GTEST_SKIP() << "the sanitizer has its own allocator";
  const auto heap = [] { return mallinfo2().arena + mallinfo2().hblkhd; };
  const std::size_t before = heap();
  Renderer renderer;
  Surface frame({64, 64});
  std::vector<std::string> kept;  // Small blocks, as a game keeps, settle beside the large ones.
  for (std::size_t i = 0; i < 300; ++i) {
    Surface picture({512, 512});
    DrawList list;
    list.clear(red);
    renderer.draw(list, picture);
    list.reset();
    list.draw(Sprite(picture), Point{});
    renderer.draw(list, frame);
    kept.emplace_back(20 + i / 100 * 20, 'x');
  }
  EXPECT_LT(heap(), before + (std::size_t{24} << 20));
}

}  // namespace
}  // namespace rhomb::test
