#include <array>
#include <cmath>
#include <limits>

#include <gtest/gtest.h>

#include "core/numbers.hpp"
#include "core/trigonometry.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

Contour random_star(Random& random) {
  const Vec2 centre{random.real(10, 50), random.real(10, 50)};
  Contour points;
  for (int degrees = 0; degrees < 360; degrees += random.between(20, 80)) {
    points.push_back(centre + direction_of(degrees) * random.real(8, 40));
  }
  return points;
}

/// White as far as `inside` holds for a grid of points within each pixel.
Surface sampled(const std::function<bool(Vec2)>& inside) {
  Surface picture({64, 64});
  for (int i = 0; i < 64 * 64; ++i) {
    const Point pixel{i % 64, i / 64};
    int hits = 0;
    for (int k = 0; k < 256; ++k) {
      hits += inside(to_vec2(pixel) + (to_vec2(Point{k % 16, k / 16}) + Vec2{0.5, 0.5}) * 0.0625)
                  ? 1
                  : 0;
    }
    picture.view().set(pixel, {255, 255, 255, static_cast<std::uint8_t>(hits * 255 / 256)});
  }
  return picture;
}

TEST(Shapes, AFillCoversEachPixelByItsArea) {
  Random random(1);
  for (int trial = 0; trial < 6; ++trial) {
    const Contour star = random_star(random);
    const Surface expected = sampled([&](Vec2 p) {
      bool inside = false;
      for (std::size_t i = 0; i < star.size(); ++i) {
        const Vec2 a = star[i];
        const Vec2 b = star[(i + 1) % star.size()];
        inside ^= (a.y < p.y) != (b.y < p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y);
      }
      return inside;
    });
    EXPECT_TRUE(alike(drawn({0, 0, 64, 64},
                            [&](const Rect&, DrawList& list) {
                              list.fill({&star, 1}, Color::white());
                            }),
                      expected, 9));
  }
}

TEST(Shapes, AStrokeCoversWhatIsWithinHalfItsWidth) {
  const std::array line = {Vec2{8.3, 50.1}, Vec2{55.7, 11.6}};
  const Vec2 along = line[1] - line[0];
  const Surface expected = sampled([&](Vec2 p) {
    const Vec2 from = p - line[0];
    const double t =
        (from.x * along.x + from.y * along.y) / (along.x * along.x + along.y * along.y);
    const Vec2 away = from - along * std::clamp(t, 0.0, 1.0);
    return std::hypot(away.x, away.y) < 3.5;
  });
  EXPECT_TRUE(
      alike(drawn({0, 0, 64, 64},
                  [&](const Rect&, DrawList& list) { list.stroke(line, Color::white(), 7); }),
            expected, 20));
}

TEST(Shapes, TheFillRuleDecidesAboutHoles) {
  const std::vector<Contour> nested = {{{0, 0}, {9, 0}, {9, 9}, {0, 9}},
                                       {{3, 3}, {6, 3}, {6, 6}, {3, 6}}};
  const auto middle = [&](FillRule rule) {
    const Surface picture =
        drawn({4, 4, 1, 1}, [&](const Rect&, DrawList& list) { list.fill(nested, red, rule); });
    return picture.view().at({});
  };
  EXPECT_EQ(middle(FillRule::even_odd), Color::clear());
  EXPECT_EQ(middle(FillRule::non_zero), red);
}

TEST(Shapes, APartEqualsThatPartOfTheWholeOnEveryTarget) {
  const Painter scene = [](const Rect& /*area*/, DrawList& list) {
    Random random(5);
    for (int i = 0; i < 12; ++i) {
      const Contour star = random_star(random);
      list.fill({&star, 1}, random_color(random));
      list.stroke(random_star(random), random_color(random), random.real(0.3, 5));
      list.draw(Sprite(random_art(random, {20, 20})),
                Transform::translation(star[0]) * Transform::rotation(random.real(0, 360)),
                {.filter = Filter::bilinear, .soft_edges = true});
    }
  };
  const Surface whole = drawn({0, 0, 64, 64}, scene, {1, Simd::scalar});
  for (const Simd simd : available_simd()) {
    const Rect part{17, 9, 31, 40};
    EXPECT_TRUE(alike(drawn(part, scene, {2, simd}), whole.view().part(part))) << name_of(simd);
  }
}

TEST(Shapes, AbsurdPlacesDrawNothing) {
  const Sprite sprite(plain({4, 4}, red));
  for (const double far : {1e300, std::nan(""), std::numeric_limits<double>::infinity()}) {
    const Surface picture = drawn({0, 0, 8, 8}, [&](const Rect&, DrawList& list) {
      list.stroke(std::array{Vec2{1, 1}, Vec2{far, 2}}, red);
      list.draw(sprite, Transform::translation({far, 0}));
      list.draw(sprite, Transform::scaling(0, 1));
      list.draw(sprite, Point{INT32_MAX, INT32_MIN});
    });
    EXPECT_TRUE(alike(picture, Surface({8, 8})));
  }
}

}  // namespace
}  // namespace rhomb::test
