#include <algorithm>
#include <cmath>

#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

constexpr int side = 9;

Color checker(Cell cell) {
  return {static_cast<std::uint8_t>(20 + 25 * cell.x), static_cast<std::uint8_t>(20 + 25 * cell.y),
          250};
}

struct Hills {
  Hills(Smoothing kind, double roughness, std::uint64_t seed)
      : smoothing(kind), world({.size = {side, side}, .smoothing = kind, .hill_shading = 0}) {
    Random random(seed);
    const PlaneId floor = world.add_plane({});
    const double phase = random.real(0, 6);
    for_each_cell(world.cells(), [&](Cell cell) {
      world.set_tile(floor, cell, world.add_type({.sprite = diamond(checker(cell))}));
      world.set_height(cell, 1 + std::sin(phase + cell.x * 0.5) * std::cos(cell.y * 0.4) +
                                 random.real(0, roughness));
    });
  }

  [[nodiscard]] double weight(double distance) const {
    distance = std::abs(distance);
    if (smoothing == Smoothing::bilinear) return std::max(0.0, 1 - distance);
    if (distance < 1) return 1 - 2.5 * distance * distance + 1.5 * distance * distance * distance;
    return distance < 2 ? -0.5 * (distance - 1) * (distance - 2) * (distance - 2) : 0;
  }

  [[nodiscard]] std::optional<double> height(double x, double y) const {
    if (std::min(x, y) < 0 || std::max(x, y) >= side) return std::nullopt;
    if (smoothing == Smoothing::steps)
      return world.height({floor_to_int(x), floor_to_int(y)}).to_double();
    x = std::clamp(x - 0.5, 0.0, side - 1.0);
    y = std::clamp(y - 0.5, 0.0, side - 1.0);
    double sum = 0;
    for_each_cell(
        {{floor_to_int(x) - 1, floor_to_int(y) - 1}, {floor_to_int(x) + 3, floor_to_int(y) + 3}},
        [&](Cell cell) {
          sum += weight(x - cell.x) * weight(y - cell.y) *
                 world.height({std::clamp(cell.x, 0, side - 1), std::clamp(cell.y, 0, side - 1)})
                     .to_double();
        });
    return sum;
  }

  Smoothing smoothing;
  World world;
};

bool shows_near(const Surface& picture, Point pixel, Color color) {
  bool found = false;
  for_each_cell({{-1, -1}, {2, 2}}, [&](Cell step) {
    found |= picture.view().at(pixel + Point{step.x, step.y}) == color;
  });
  return found;
}

TEST(Hills, AreDrawnAndPickedWithinAPixelOfARayCaster) {
  constexpr Rect area{-300, -170, 600, 480};
  std::uint64_t seed = 0;
  for (const Smoothing smoothing : {Smoothing::bilinear, Smoothing::spline, Smoothing::steps}) {
    for (const double roughness : {0.0, 0.3, 1.0, 2.5}) {
      const Hills hills(smoothing, roughness, ++seed);
      const IsoView view(hills.world);
      const Surface picture = picture_of(view, area.moved(origin_of(view)));
      Random random(seed);
      int ground = 0;
      int wrong = 0;
      while (ground < 1500) {
        const Point at{random.between(1, area.width - 2), random.between(1, area.height - 2)};
        const auto hit = cast(at + area.corner(), 5.5, smoothing == Smoothing::steps,
                              [&](double x, double y) { return hills.height(x, y); });
        if (!hit) continue;
        ++ground;
        const auto [x, y, z] = *hit;
        const bool cliff = smoothing == Smoothing::steps && *hills.height(x, y) - z > 0.01;
        const std::optional<Hit> picked = view.pick(at + area.corner() + origin_of(view));
        const Color seen = picture.view().at(at);
        ASSERT_EQ(picked.has_value(), seen.a == 255);
        if (seen.b == 250) {
          ASSERT_EQ(seen, checker(picked->cell));
        }
        const bool right =
            cliff ? picked && std::abs(picked->position.z.to_double() - z) < 0.1
                  : shows_near(picture, at, checker({floor_to_int(x), floor_to_int(y)}));
        wrong += right ? 0 : 1;
        if (!cliff) {
          EXPECT_NEAR(hills.world.ground({x, y}).z.to_double(), *hills.height(x, y), 0.001);
        }
      }
      EXPECT_LT(wrong * 100, ground)
          << "smoothing " << index_of(smoothing) << ", roughness " << roughness;
    }
  }
}

TEST(Hills, AgreeWithARayCasterAtEveryHeading) {
  constexpr Rect area{-300, -170, 600, 480};
  std::int64_t all = 0;
  std::int64_t all_wrong = 0;
  for (std::uint64_t step = 1; step <= 18; ++step) {
    const Lens lens{.heading = step < 16 ? 22.5 * static_cast<double>(step)
                                         : 37.3 * static_cast<double>(step)};
    int wrong = 0;
    for (const Smoothing smoothing : {Smoothing::bilinear, Smoothing::spline, Smoothing::steps}) {
      const Hills hills(smoothing, 0.4 * static_cast<double>(step % 3), step);
      const IsoView view(hills.world);
      const Surface picture = picture_of(view, area.moved(origin_of(view)), lens);
      Random random(step);
      int ground = 0;
      while (ground < 1000) {
        const Point at{random.between(0, area.width - 1), random.between(0, area.height - 1)};
        const auto hit = cast(at + area.corner(), 3.5, smoothing == Smoothing::steps,
                              [&](double x, double y) { return hills.height(x, y); },
                              {lens.heading, side / 2.0});
        if (!hit) continue;
        ++ground;
        const auto [x, y, z] = *hit;
        const bool cliff = smoothing == Smoothing::steps && *hills.height(x, y) - z > 0.01;
        const std::optional<Hit> picked = view.pick(at + area.corner() + origin_of(view), lens);
        const Cell cell{floor_to_int(x), floor_to_int(y)};
        const bool right =
            picked && std::abs(picked->position.z.to_double() - z) < 0.1 &&
            (cliff || (picked->cell == cell && picture.view().at(at) == checker(cell)));
        wrong += right ? 0 : 1;
      }
    }
    EXPECT_LT(wrong * 50, 3000) << "heading " << lens.heading;
    all += 3000;
    all_wrong += wrong;
  }
  RecordProperty("wrong", std::to_string(all_wrong) + " of " + std::to_string(all));
}

TEST(Hills, HideWhatIsBehindThemAndCarryWhatStandsOnThem) {
  World world({.size = {12, 12}, .hill_shading = 0});
  add_floor(world, green);
  const ThingId behind = add_box(world, {{3.25, 3.25, 0}, {0.5, 0.5, 0.5}}, red);
  const ThingId on_top = add_box(world, {{6.25, 6.25, 0}, {0.5, 0.5, 0.5}}, blue);
  const IsoView view(world);
  const Point lid = pixel_of(view, {3.5, 3.5, 0.5});
  EXPECT_EQ(view.pick(lid)->thing, behind);
  world.set_height({6, 6}, 5);
  EXPECT_FALSE(view.pick(lid)->thing);
  EXPECT_EQ(picture_of(view).view().at(lid), green);
  EXPECT_EQ(world.find(on_top)->position.z, 5);
  EXPECT_EQ(view.pick(pixel_of(view, {6.5, 6.5, 5.5}))->thing, on_top);
}

TEST(Hills, AreLitFromTheLeftAndLevelGroundKeepsItsColour) {
  constexpr Color grey{128, 128, 128};
  World world({.size = {12, 12}, .hill_shading = 1});
  add_floor(world, grey);
  world.set_height({6, 6}, 0.5);
  const IsoView view(world);
  const Surface picture = picture_of(view);
  const auto seen = [&](Position position) {
    return picture.view().at(pixel_of(view, world.ground(position))).r;
  };
  EXPECT_GT(seen({6.2, 6.8}), 150);
  EXPECT_LT(seen({6.8, 6.2}), 100);
  EXPECT_EQ(seen({2, 2}), 128);
}

TEST(Steps, ChooseTheirTransitionTilesAndHaveTheirCliffsFilled) {
  World world({.size = {8, 8}, .smoothing = Smoothing::steps, .hill_shading = 0});
  const Surface bricks = plain({4, 4}, {200, 0, 200});
  const TypeId grass = world.add_type({.sprite = diamond(green), .wall_texture = Sprite(bricks)});
  world.fill(world.add_plane({}), world.cells(), grass);
  world.add_type(
      {.sprite = diamond(red), .transition = Transition{grass, Step::higher, Step::level}});
  world.add_type(
      {.sprite = diamond(blue), .transition = Transition{grass, Step::higher, Step::higher}});
  for_each_cell({{3, 3}, {5, 5}}, [&](Cell cell) { world.set_height(cell, 1); });
  const IsoView view(world);
  const auto seen = [&](Position position) {
    return picture_of(view).view().at(pixel_of(view, position));
  };
  EXPECT_EQ(seen(world.centre({3, 3})), blue);
  EXPECT_EQ(seen(world.centre({3, 4})), red);
  EXPECT_EQ(seen(world.centre({4, 3})), green);
  EXPECT_EQ(seen({5, 4.5, 0.5}), (Color{200, 0, 200}));
  world.set_height({3, 2}, 1);
  EXPECT_EQ(seen(world.centre({3, 3})), red);
}

TEST(Cases, MatchTheirTruePictures) {
  if (!fs::exists(shared("cases"))) GTEST_SKIP() << "the cases are absent";
  for (const std::string name : {"bridge", "cycle", "hills"}) {
    const Surface ours =
        picture_of(IsoView(tiled::make_world(tiled::load(shared("cases/" + name + ".tmx")))));
    const Surface truth = load_image(shared("cases/" + name + "-true.png"));
    if (name != "hills") {
      EXPECT_TRUE(alike(ours, truth)) << name;
      continue;
    }
    int ground = 0;
    int wrong = 0;
    for_each_cell({{1, 1}, {truth.size().width - 1, truth.size().height - 1}}, [&](Cell at) {
      const Color expected = truth.view().at({at.x, at.y});
      ground += expected.a / 255;
      wrong += shows_near(ours, {at.x, at.y}, expected) ? 0 : 1;
    });
    RecordProperty("wrong", std::to_string(wrong) + " of " + std::to_string(ground));
    EXPECT_LT(wrong * 200, ground);
  }
}

}  // namespace
}  // namespace rhomb::test
