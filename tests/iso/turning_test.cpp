#include <gmock/gmock.h>

#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

TEST(TurnedHeaps, AreDrawnAndPickedAsARayCasterSeesThem) {
  constexpr Rect area{-300, -220, 600, 600};
  std::array<std::int64_t, 2> totals{};
  for (std::uint64_t step = 1; step <= 18; ++step) {
    const Lens lens{.heading = (step < 16 ? 22.5 : 37.3) * static_cast<double>(step)};
    Random random(step);
    const std::vector<RealBox> boxes = random_heap(random, 30);
    World world({.size = {10, 10}});
    std::vector<ThingId> ids;
    for (const RealBox& box : boxes)
      ids.push_back(add_box(world, box, color_of(ids.size()), {.mover = step % 3 == 0}));
    const IsoView view(world);
    const Surface picture = picture_of(view, area.moved(origin_of(view)), lens);
    int covered = 0;
    int wrong = 0;
    while (covered < (sanitized ? 1000 : 5000)) {
      const Point at{random.between(0, area.width - 1), random.between(0, area.height - 1)};
      const auto hits = hits_at(area.corner() + at, boxes, {lens.heading, 5});
      const Color seen = picture.view().at(at);
      if (hits.empty() && seen.a == 0) continue;
      ++covered;
      const std::optional<Hit> hit = view.pick(area.corner() + at + origin_of(view), lens);
      const bool right =
          !hits.empty() && seen == shade(color_of(hits.back().second), hits.back().first.face) &&
          hit && hit->thing == ids[hits.back().second] &&
          std::abs(hit->position.x.to_double() - hits.back().first.position[0]) < 0.04 &&
          std::abs(hit->position.y.to_double() - hits.back().first.position[1]) < 0.04;
      wrong += right ? 0 : 1;
    }
    EXPECT_LT(wrong * 50, covered) << "heading " << lens.heading;
    totals = {totals[0] + wrong, totals[1] + covered};
  }
  RecordProperty("wrong", std::to_string(totals[0]) + " of " + std::to_string(totals[1]));
}

TEST(TurnedWorlds, KeepTheirMiddleAndHaveNoSeamsOnAnyGrid) {
  for (const GridShape shape : {GridShape::isometric, GridShape::staggered}) {
    World world({.size = {30, 50}, .grid = {.shape = shape}});
    add_floor(world, green);
    const IsoView view(world);
    const Vec2 middle = to_vec2(view.size()) * 0.5;
    for (const double heading : {0.1, 22.5, 45.0, 90.0, 133.0, 180.0, -67.5}) {
      const Vec2 pixel = view.project(view.unproject(middle), heading);
      EXPECT_NEAR(pixel.x, middle.x, 0.01);
      EXPECT_NEAR(pixel.y, middle.y, 0.01);
      const Rect area{round_to_int(middle.x) - 200, round_to_int(middle.y) - 100, 400, 200};
      EXPECT_TRUE(alike(picture_of(view, area, {.heading = heading}), plain(area.size(), green)))
          << heading;
    }
  }
}

TEST(TurnedWorlds, HideTheRimsOfTilesThatOverlap) {
  Surface art({64, 40});
  DrawList list;
  list.fill(std::vector<Contour>{{{0, 24}, {32, 8}, {64, 24}, {32, 40}}}, red);
  list.fill(
      std::vector<Contour>{
          {{-8, 20}, {32, 0}, {72, 20}, {64, 24}, {58, 25}, {32, 38}, {6, 25}, {0, 24}}},
      green);
  Renderer().draw(list, art);
  World world({.size = {12, 12}});
  world.fill(world.add_plane({}), world.cells(),
             world.add_type({.sprite = Sprite(art), .look = Look::flat, .tile_offset = Vec2{}}));
  const Rect area{300, 140, 160, 100};
  for (const double heading : {0.0, 22.5, 180.0})
    EXPECT_TRUE(alike(picture_of(IsoView(world), area, {.heading = heading}),
                      plain(area.size(), green), 0, 0.99))
        << heading;
}

TEST(TurnedWorlds, KeepGroundWithTallTuftsOnTheGround) {
  Surface art({64, 48});
  DrawList list;
  list.draw(diamond(green), Point{0, 16});
  list.fill(Rect{28, 2, 8, 20}, red);
  Renderer().draw(list, art);
  const auto turned = [&](std::optional<Look> look) {
    World world({.size = {4, 4}});
    world.fill(world.add_plane({}), world.cells(),
               world.add_type({.sprite = Sprite(art), .look = look, .tile_offset = Vec2{}}));
    return picture_of(IsoView(world), {0, 0, 256, 128}, {.heading = 67.5});
  };
  EXPECT_TRUE(alike(turned(std::nullopt), turned(Look::flat)));
  EXPECT_FALSE(alike(turned(Look::upright), turned(Look::flat)));
}

TEST(TurnedWorlds, AreCutAwayAndPickedByStorey) {
  World world({.size = {12, 12}});
  add_floor(world, green);
  add_floor(world, blue, 1);
  IsoView view(world);
  for (const double heading : {45.0, 112.5, 270.0}) {
    for (const int storey : {1, 0}) {
      view.cut_above(storey);
      const Position place = world.centre({5, 7}, storey);
      EXPECT_EQ(color_at(view, place, heading), storey == 1 ? blue : green);
      const Hit hit = view.pick(pixel_of(view, place, heading), {.heading = heading}).value();
      EXPECT_EQ(hit.cell, (Cell{5, 7}));
      EXPECT_EQ(hit.storey, storey);
    }
  }
}

TEST(TurnedWorlds, ShowEverySideOfABoxThatHasATextureAndWhatIsLeftOfADoor) {
  World world({.size = {8, 8}});
  world.add({.type = world.add_type(
                 {.size = Offset{2, 2, 2}, .wall_texture = Sprite(plain({4, 4}, red))}),
             .position = {1, 1}});
  const ThingId door = add_box(world, {{4, 5, 0}, {2, 0.25, 2}}, green,
                               {.door = Door{.opens = Door::Opens::sideways, .open = 0.5}});
  const IsoView view(world);
  for (const double heading : {45.0, 135.0, 180.0, 315.0}) {
    EXPECT_GT(color_at(view, {1, 1, 0.5}, heading).r, 150) << heading;
    if (heading == 45) continue;
    EXPECT_EQ(
        view.pick(pixel_of(view, {4.5, 5.125, 1}, heading), {.heading = heading}).value().thing,
        door);
    EXPECT_EQ(color_at(view, {5.6, 5.125, 1}, heading).a, 0) << heading;
  }
}

TEST(TurnedUprights, ShowTheirNearestViewUndistorted) {
  Surface sheet({80, 30});
  for_each_cell({{}, {80, 30}}, [&](Cell at) {
    sheet.view().set({at.x, at.y}, color_of(to_size(at.x / 10)));
  });
  World world({.size = {8, 8}});
  const TypeId type = world.add_type(
      {.sprite = Sprite::from_grid(sheet, {10, 30}), .directions = 8, .look = Look::upright});
  world.add({.type = type, .position = {2, 3}, .angle = 45});
  const IsoView view(world);
  for (std::size_t step = 0; step < 8; ++step) {
    const double heading = 45.0 * static_cast<double>(step) + 15;
    const Surface picture = picture_of(view, Rect::at({}, view.size()), {.heading = heading});
    EXPECT_EQ(Sprite(picture).visible_bounds().size(), (Size{10, 30}));
    EXPECT_EQ(color_at(view, {2, 3, 0.25}, heading), color_of(step));
  }
}

TEST(TurnedSlices, OfABuildingStayOnePicture) {
  const Folder folder;
  Surface sheet({128, 96});
  for_each_cell({{32, 0}, {96, 90}}, [&](Cell at) {
    sheet.view().set({at.x, at.y}, at.x < 64 ? red : blue);
  });
  save_image(folder / "house.png", sheet);
  const IsoView view(tiled::make_world(tiled::load(folder.write("map.tmx", R"(
    <map orientation="isometric" width="3" height="3" tilewidth="64" tileheight="32">
    <tileset firstgid="1" name="house" tilewidth="64" tileheight="96"><image source="house.png"/></tileset>
    <layer name="a" width="3" height="3"><data encoding="csv">0,0,0,0,2,0,1,0,0</data></layer></map>)"))));
  constexpr Rect area{-100, -150, 400, 400};
  const auto trimmed_at = [&](double heading) {
    const Sprite whole(picture_of(view, area, {.heading = heading}));
    return Sprite(whole.pixels(), whole.visible_bounds());
  };
  for (const double heading : {45.0, 90.0, 202.5})
    EXPECT_TRUE(alike(trimmed_at(heading).pixels(), trimmed_at(0).pixels())) << heading;
}

TEST(PreparedArt, IsMadeWhenNeededOrAheadAndKeepsToItsBudget) {
  World world({.size = {200, 8}});
  for (int i = 0; i < 40; ++i) add_box(world, {{5.0 * i, 2, 0}, {2, 2, 2}}, color_of(to_size(i)));
  IsoView view(world);
  const auto look_at = [&](int box) { return color_at(view, {5 * box + 1, 3, 2}, 67.5); };
  EXPECT_EQ(view.art_bytes(), 0);
  EXPECT_EQ(look_at(0), shade(color_of(0), 2));
  const std::size_t one = view.art_bytes();
  EXPECT_TRUE(view.prepare_art());
  const std::size_t all = view.art_bytes();
  EXPECT_GT(all, 30 * one);
  look_at(20);
  EXPECT_EQ(view.art_bytes(), all);

  view.set_art_budget(5 * one);
  for (int box = 0; box < 40; ++box) {
    EXPECT_EQ(look_at(box), shade(color_of(to_size(box)), 2));
    EXPECT_LE(view.art_bytes(), 6 * one);
  }
  EXPECT_FALSE(view.prepare_art());
}

}  // namespace
}  // namespace rhomb::test
