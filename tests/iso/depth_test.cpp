#include <algorithm>

#include "iso/scenes.hpp"

namespace rhomb::test {
namespace {

constexpr Rect heap_area{-300, -220, 600, 520};

TEST(Heaps, OfBoxesAreDrawnAndPickedAsARayCasterSeesThem) {
  std::int64_t overlapping = 0;
  std::int64_t wrong = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    const std::vector<RealBox> boxes = random_heap(random, 30);
    World world({.size = {10, 10},
                 .grid = {.shape = seed % 2 == 0 ? GridShape::isometric : GridShape::staggered}});
    std::vector<ThingId> ids;
    for (const RealBox& box : boxes)
      ids.push_back(add_box(world, box, color_of(ids.size()), {.mover = seed % 3 == 0}));
    const IsoView view(world);
    const Surface picture = picture_of(view, heap_area.moved(origin_of(view)));
    for_each_cell({{}, {heap_area.width, heap_area.height}}, [&](Cell at) {
      const Point pixel = heap_area.corner() + Point{at.x, at.y};
      const auto hits = hits_at(pixel, boxes);
      const Color seen = picture.view().at({at.x, at.y});
      const Color expected = hits.empty()
                                 ? Color::clear()
                                 : shade(color_of(hits.back().second), hits.back().first.face);
      overlapping += hits.size() > 1 ? 1 : 0;
      wrong += seen != expected ? 1 : 0;
      if (seen != expected || !random.chance(0.002)) return;
      const std::optional<Hit> hit = view.pick(pixel + origin_of(view));
      ASSERT_EQ(hit.has_value(), !hits.empty());
      if (!hit) return;
      EXPECT_EQ(hit->thing, ids[hits.back().second]);
      EXPECT_NEAR(hit->position.x.to_double(), hits.back().first.position[0], 0.02);
      EXPECT_NEAR(hit->position.z.to_double(), hits.back().first.position[2], 0.02);
    });
  }
  ASSERT_GT(overlapping, 100000);
  RecordProperty("wrong", std::to_string(wrong) + " of " + std::to_string(overlapping));
  EXPECT_LT(wrong * 2000, overlapping);
}

TEST(Heaps, OfTranslucentBoxesBlendBackToFront) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const std::vector<RealBox> boxes = random_heap(random, 24);
    const auto color = [](std::size_t i) { return color_of(i, i % 4 == 0 ? 120 : 255); };
    World world({.size = {10, 10}});
    for (std::size_t i = 0; i < boxes.size(); ++i) add_box(world, boxes[i], color(i));
    const IsoView view(world);
    const Surface expected = drawn(heap_area, [&](const Rect& /*area*/, DrawList& list) {
      for_each_cell({{heap_area.x, heap_area.y}, {heap_area.right(), heap_area.bottom()}},
                    [&](Cell at) {
                      for (const auto& [hit, index] : hits_at({at.x, at.y}, boxes))
                        list.fill({at.x, at.y, 1, 1}, shade(color(index), hit.face));
                    });
    });
    EXPECT_TRUE(alike(picture_of(view, heap_area.moved(origin_of(view))), expected, 3, 0.998))
        << seed;
  }
}

TEST(Movers, PassBetweenSoftSceneryWithNoHalo) {
  Random random(1);
  const Surface back_art = random_art(random, {64, 90});
  const Surface hero_art = random_art(random, {64, 90});
  const Surface front_art = plain({64, 90}, {90, 200, 250, 140});
  const auto standing = [](const Surface& art) {
    return Type{.sprite = Sprite(art), .look = Look::upright, .size = Offset{0.25, 0.25, 3}};
  };
  for (const bool mover : {false, true}) {
    World world({.size = {8, 8}});
    // A pixel keeps one veil, so the one behind has hard edges.
    Surface hard = back_art;
    for_each_cell({{}, {64, 90}}, [&](Cell at) {
      if (hard.view().at({at.x, at.y}).a < 255) hard.view().set({at.x, at.y}, Color::clear());
    });
    world.add({.type = world.add_type(standing(front_art)), .position = {5, 5}});
    world.add({.type = world.add_type(standing(hero_art)), .position = {4, 4}, .mover = mover});
    world.add({.type = world.add_type(standing(hard)), .position = {3, 3}});
    const IsoView view(world);
    const Rect area{180, 0, 150, 180};
    const Surface expected = drawn(area, [&](const Rect& /*area*/, DrawList& list) {
      list.draw(Sprite(hard), Point{224, 10});
      list.draw(Sprite(hero_art), Point{224, 42});
      list.draw(Sprite(front_art), Point{224, 74});
    });
    EXPECT_TRUE(alike(picture_of(view, area), expected, 2)) << mover;
  }
}

class House : public testing::Test {
 protected:
  House() {
    add_floor(world, green);
    world.fill(world.add_plane({.storey = 1}), {{4, 4}, {8, 8}},
               world.add_type({.sprite = diamond(blue)}));
    hero = add_box(world, {{4.5, 4.5, 0}, {0.5, 0.5, 1}}, red, {.mover = true}, Look::upright);
  }

  [[nodiscard]] Color color_at(Point pixel) const {
    const Surface one = picture_of(view, Rect::at(pixel, {1, 1}));
    return one.view().at({});
  }

  World world{{.size = {10, 10}}};
  IsoView view{world};
  ThingId hero;
  Point head = pixel_of(view, {4.75, 4.75, 1});
};

TEST_F(House, HidesWhatIsUnderItsUpperFloorUntilThatIsCutAway) {
  EXPECT_EQ(color_at(head), blue);
  EXPECT_EQ(view.pick(head)->storey, 1);
  EXPECT_EQ(view.pick(head)->cell, (Cell{5, 5}));
  EXPECT_EQ(view.pick(head)->position.z, 2);
  view.cut_above(0);
  EXPECT_EQ(color_at(head), shade(red, 2));
  EXPECT_EQ(view.pick(head)->thing, hero);
}

TEST_F(House, IsCutAboveAThingWhereverThatGoes) {
  view.cut_above(hero);
  EXPECT_EQ(color_at(head), shade(red, 2));
  world.move(hero, world.centre({7, 4}, 1));
  EXPECT_EQ(color_at(head), blue);
  world.remove(hero);
  EXPECT_EQ(color_at(head), blue);
}

TEST_F(House, ShowsASilhouetteOnlyWhereTheThingIsHidden) {
  world.edit(hero, [](Thing& thing) { thing.silhouette = Color::white(); });
  EXPECT_EQ(color_at(head), Color::white());
  view.cut_above(0);
  EXPECT_EQ(color_at(head), shade(red, 2));
}

TEST_F(House, HidesALightThatIsAddedBehindIt) {
  world.edit(hero, [](Thing& thing) { thing.blend = BlendMode::add; });
  EXPECT_EQ(color_at(head), blue);
  view.cut_above(0);
  EXPECT_EQ(color_at(head), (Color{255, 255, 240}));
}

TEST(Picking, GivesTheCellOfTheTileThatIsDrawnOnEveryGrid) {
  for (const GridShape shape :
       {GridShape::isometric, GridShape::staggered, GridShape::orthogonal, GridShape::hexagonal}) {
    World world({.size = {3, 4}, .grid = {.shape = shape, .hex_side = 12}});
    const PlaneId floor = world.add_plane({});
    const auto color = [](Cell cell) { return color_of(to_size(cell.y * 3 + cell.x)); };
    for_each_cell(world.cells(), [&](Cell cell) {
      const Surface square = plain({64, 32}, color(cell));
      world.set_tile(
          floor, cell,
          world.add_type(
              {.sprite = shape == GridShape::orthogonal ? Sprite(square) : diamond(color(cell))}));
    });
    const IsoView view(world);
    const Surface picture = picture_of(view);
    int hits = 0;
    for_each_cell({{}, {view.size().width, view.size().height}}, [&](Cell at) {
      const std::optional<Hit> hit = view.pick({at.x, at.y});
      ASSERT_EQ(picture.view().at({at.x, at.y}), hit ? color(hit->cell) : Color::clear());
      if (!hit) return;
      ++hits;
      // These tiles are not the shape of a hexagon.
      ASSERT_TRUE(shape == GridShape::hexagonal || world.cell_at(hit->position) == hit->cell);
    });
    EXPECT_GE(hits, 12 * 1024);
  }
}

}  // namespace
}  // namespace rhomb::test
