#include <gmock/gmock.h>

#include "core/files.hpp"
#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;
using Entries = std::vector<std::pair<std::string, std::string>>;

std::string words(std::initializer_list<int> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), 4 * numbers.size()};
}

std::string chunk(const std::string& id, const std::string& content) {
  return id + words({count_of(content), 0}) + content;
}

std::string dictionary(const Entries& entries) {
  std::string bytes = words({count_of(entries)});
  for (const auto& [key, value] : entries)
    bytes += words({count_of(key)}).append(key).append(words({count_of(value)})).append(value);
  return bytes;
}

/// In the usual palette.
constexpr int vox_red = 216;
constexpr int vox_green = 226;
constexpr int vox_blue = 236;

/// `color_at` gives 0 where there is no voxel.
std::string model(int x, int y, int z, const std::function<int(int, int, int)>& color_at) {
  std::string voxels;
  for (int i = 0; i < x * y * z; ++i) {
    const std::array at{i % x, i / x % y, i / x / y};
    if (const int color = color_at(at[0], at[1], at[2]); color != 0)
      voxels += words({at[0] | at[1] << 8 | at[2] << 16 | color << 24});
  }
  return chunk("SIZE", words({x, y, z})) + chunk("XYZI", words({count_of(voxels) / 4}) + voxels);
}

std::string block(int x, int y, int z, int color) {
  return model(x, y, z, [=](int /*x*/, int /*y*/, int /*z*/) { return color; });
}

std::string transform(int id, int child, const Entries& frame, const Entries& own = {},
                      int layer = -1) {
  return chunk("nTRN",
               words({id}) + dictionary(own) + words({child, -1, layer, 1}) + dictionary(frame));
}

std::string shape(int id, int model) {
  return chunk("nSHP", words({id, 0, 1, model, 0}));
}

/// Which of red, green and blue a lit colour is.
char primary_of(Color color) {
  return color.a < 255 ? ' ' : color.r > 0 ? 'r' : color.g > 0 ? 'g' : 'b';
}

class Voxels : public testing::Test {
 protected:
  [[nodiscard]] fs::path written(const std::string& chunks) const {
    return folder.write("model.vox",
                        "VOX " + words({150}) + "MAIN" + words({0, count_of(chunks)}) + chunks);
  }
  /// At (4, 4), with its x along the world's, and its y against the world's.
  ThingId stand(const std::string& chunks) {
    return world.add({.type = world.add_type(load_type(written(chunks), world)),
                      .position = {4, 4},
                      .angle = 90});
  }

  Folder folder;
  World world{{.size = {8, 8}}};
  IsoView view{world};
  /// Two legs under a beam: red at low x, green at high x, and blue above.
  std::string arch = model(48, 16, 32, [](int x, int /*y*/, int z) {
    return z >= 24 ? vox_blue : x < 8 ? vox_red : x >= 40 ? vox_green : 0;
  });
};

TEST_F(Voxels, APartThatLoopsGoesOnWhileAnotherMoves) {
  const auto keyed = [](int id, const Entries& own, int last) {
    return chunk("nSHP", words({id}) + dictionary(own) + words({2, 0}) + dictionary({{"_f", "0"}}) +
                             words({last == 1 ? 1 : 0}) +
                             dictionary({{"_f", std::to_string(last)}}));
  };
  const Type type = load_type(
      written(block(4, 4, 4, vox_red) + block(4, 4, 4, vox_blue) + transform(0, 1, {}) +
              chunk("nGRP", words({1, 0, 2, 2, 4})) + transform(2, 3, {}) +
              keyed(3, {{"_loop", "1"}}, 1) + transform(4, 5, {{"_t", "8 0 0"}}) + keyed(5, {}, 3)),
      world);
  const auto pose = [&](int number) { return type.sprite.pixels(number * type.directions); };
  EXPECT_FALSE(alike(pose(1), pose(0)));
  EXPECT_TRUE(alike(pose(2), pose(0)));
  EXPECT_TRUE(alike(pose(3), pose(1)));
}

TEST_F(Voxels, HaveTheDepthsOfARayCasterAtEveryHeading) {
  stand(arch);
  const RealBox pipe{{3.75, 2, 0}, {0.5, 4, 0.75}};
  add_box(world, pipe, {255, 255, 0});
  const std::vector<RealBox> boxes{{{2.5, 3.5, 0}, {0.5, 1, 1.5}},
                                   {{5, 3.5, 0}, {0.5, 1, 1.5}},
                                   {{2.5, 3.5, 1.5}, {3, 1, 0.5}},
                                   pipe};
  for (int step = 0; step < 16; ++step) {
    const Lens lens{.heading = 22.5 * step};
    const Surface picture = picture_of(view, Rect::at({}, view.size()), lens);
    int covered = 0;
    int wrong = 0;
    for_each_cell({{}, {view.size().width, view.size().height}}, [&](Cell at) {
      const Color seen = picture.view().at({at.x, at.y});
      if (seen.a < 255) return;
      const auto hits = hits_at(Point{at.x, at.y} - origin_of(view), boxes, {lens.heading, 4});
      const std::array<int, 4> shares{seen.r - seen.g - seen.b, seen.g - seen.r - seen.b,
                                      seen.b - seen.r - seen.g, seen.r + seen.g - 400};
      ++covered;
      wrong += !hits.empty() && shares[hits.back().second] > 0 ? 0 : 1;
    });
    EXPECT_GT(covered, 5000);
    EXPECT_LT(wrong * 50, covered) << lens.heading;
  }
}

TEST_F(Voxels, ArePlacedByTheirSceneWithoutWhatIsHidden) {
  // A quarter turn about z takes the bar's x to y.
  const ThingId id = stand(
      model(32, 8, 8, [](int x, int /*y*/, int /*z*/) { return x < 16 ? vox_red : vox_green; }) +
      block(8, 8, 8, vox_blue) + transform(0, 1, {}) + chunk("nGRP", words({1, 0, 4, 2, 4, 6, 7})) +
      transform(2, 3, {{"_r", "17"}, {"_t", "-20 0 4"}}) + shape(3, 0) +
      transform(4, 5, {{"_t", "20 0 4"}}) + shape(5, 1) +
      transform(6, 5, {{"_t", "0 0 90"}}, {{"_hidden", "1"}}) +
      transform(7, 5, {{"_t", "0 90 0"}}, {}, 3) +
      chunk("LAYR", words({3}) + dictionary({{"_hidden", "1"}}) + words({-1})) +
      chunk("MATL", words({1, 0})));
  EXPECT_EQ(world.type(world.find(id)->type).size, (Offset{2, 3, 0.5}));
  EXPECT_EQ(primary_of(color_at(view, {2.75, 4.5, 0.5})), 'r');
  EXPECT_EQ(primary_of(color_at(view, {2.75, 3.5, 0.5})), 'g');
  EXPECT_EQ(primary_of(color_at(view, {5.25, 4, 0.5})), 'b');
}

TEST_F(Voxels, AnimateByTheirModelsOrByTheKeysOfTheirScene) {
  std::string palette(1024, '\0');
  palette[1] = palette[4] = '\xFF';
  const std::string models = block(8, 8, 8, 1) + block(8, 8, 8, 2) + chunk("RGBA", palette);
  const std::string keyed =
      transform(0, 1, {}) + chunk("nSHP", words({1, 0, 2, 0}) + dictionary({{"_f", "0"}}) +
                                              words({1}) + dictionary({{"_f", "2"}}));
  for (const auto& [chunks, hues] :
       {std::pair(chunk("PACK", words({2})) + models, "grg"), {models + keyed, "ggr"}}) {
    const ThingId id = stand(chunks);
    for (int frame = 0; frame < 3; ++frame) {
      const Surface pixel = picture_of(view, Rect::at(pixel_of(view, {4, 4, 0.5}), {1, 1}),
                                       {.milliseconds = 60 + 120 * frame});
      EXPECT_EQ(primary_of(pixel.view().at({})), hues[frame]);
    }
    world.remove(id);
  }
}

TEST_F(Voxels, AreMeshesInFirstPersonWithTheirGlassAndTheirGlow) {
  const auto material = [](int color, const Entries& entries) {
    return chunk("MATL", words({color}) + dictionary(entries));
  };
  stand(arch + material(vox_red, {{"_type", "_glass"}, {"_trans", "0.6"}}) +
        material(vox_blue, {{"_type", "_emit"}, {"_emit", "1"}}));
  const FirstPersonView inside(world);
  const Size size{320, 200};
  const Eye eye{.feet = {4, 5.5}, .angle = 270, .field_of_view = 140};
  const Surface frame = frame_of(inside, size, eye);
  const auto seen = [&](Position place) {
    const Vec2 pixel = inside.project(size, eye, place).value();
    return frame.view().at({floor_to_int(pixel.x), floor_to_int(pixel.y)});
  };
  // The underside of the beam is as bright as its face, and the sky shows through the red leg.
  EXPECT_EQ(seen({4, 4, 1.5}), (Color{0, 0, 238}));
  EXPECT_EQ(seen({4, 4.5, 1.75}), (Color{0, 0, 238}));
  EXPECT_EQ(primary_of(seen({5, 4, 1.2})), 'g');
  EXPECT_GT(seen({3, 4, 1.2}).b, 80);
  EXPECT_GT(seen({3, 4, 1.2}).r, seen({3, 4, 1.2}).b + 30);
}

TEST_F(Voxels, AFilesNameStaysTextInTheTilesetOrIsRefused) {
  ASSERT_EQ(run_rhomb({"bake", written(arch), folder / "a&<\"é.tsx"}).err, "");
  EXPECT_THAT(read_file(folder / "a&<\"é.tsx"), HasSubstr(R"(source="a&amp;&lt;&quot;é.png")"));
  EXPECT_THAT(run_rhomb({"bake", written(arch), folder / "a\x1b.tsx"}).err,
              HasSubstr("cannot hold"));
}

TEST_F(Voxels, BakeToATilesetThatTurnsAsTheModelDoes) {
  ASSERT_EQ(run_rhomb({"bake", written(arch), folder / "out/arch.tsx", "--directions", "16"}).err,
            "");
  // Tile 2 faces +y.
  const fs::path map = folder.write(
      "map.tmx",
      R"(<map orientation="isometric" width="3" height="3" tilewidth="64" tileheight="32">
    <tileset firstgid="1" source="out/arch.tsx"/><layer name="a" width="3" height="3"><data encoding="csv">0,0,0,0,3,0,0,0,0</data></layer></map>)");
  const World baked = tiled::make_world(tiled::load(map));
  const IsoView from_tiles(baked);
  stand(arch);
  const auto about = [](const IsoView& own, Position foot) {
    return grown(Rect::at(pixel_of(own, foot + Offset{0.001, 0.0005}), {}), 120);
  };
  for (const double heading : {0.0, 112.5, 270.0}) {
    const Lens lens{.heading = heading};
    const Rect area = about(from_tiles, {1.5, 1.5});
    EXPECT_TRUE(
        alike(picture_of(from_tiles, area, lens), picture_of(view, about(view, {4, 4}), lens), 1));
    const Hit hit = from_tiles.pick(pixel_of(from_tiles, {2.75, 1.5, 2}, heading), lens).value();
    EXPECT_NEAR(hit.position.z.to_double(), 2, 0.03);
  }
  EXPECT_EQ(*baked.box(baked.things().at(0)), (Box{{0, 1, 0}, {3, 2, 2}}));
  EXPECT_EQ(run({"tmxrasterizer", "-platform", "offscreen", map, folder / "peer.png"}).status, 0);
  EXPECT_EQ(run_rhomb({"render", map, folder / "own.png", "--view", "iso"}).status, 0);
  EXPECT_TRUE(alike(load_image(folder / "own.png"), load_image(folder / "peer.png"), 2));
  EXPECT_EQ(
      run_rhomb({"render", folder / "model.vox", folder / "alone.png", "--heading", "45"}).err, "");
  EXPECT_EQ(Sprite(load_image(folder / "alone.png")).visible_bounds().width, 46);
}

TEST_F(Voxels, ThatAreBadNameTheFileThePlaceAndTheCause) {
  const auto error_with = [&](const std::string& chunks) {
    return error_of([&] { load_type(written(chunks), world); });
  };
  const std::string one = block(2, 2, 2, 1);
  EXPECT_THAT(error_of([&] { load_type(folder.write("text.vox", "hello"), world); }),
              HasSubstr("text.vox: it is no MagicaVoxel model"));
  EXPECT_THAT(error_with(""), HasSubstr("model.vox: it has no model"));
  EXPECT_THAT(error_with(one.substr(0, 50)),
              HasSubstr("model.vox: chunk \"XYZI\" at byte 44: it is cut short"));
  EXPECT_THAT(error_with(chunk("SIZE", words({1, 1, 1})) + one.substr(24)),
              HasSubstr("1,0,0 is outside its model of 1x1x1"));
  EXPECT_THAT(error_with(block(2, 2, 2, 0)), HasSubstr("it shows no voxels"));
  EXPECT_THAT(error_with(one + transform(0, 0, {})), HasSubstr("holds itself"));
  EXPECT_THAT(error_with(one + transform(0, 1, {}) + shape(1, 5)), HasSubstr("model 5"));
  EXPECT_THAT(error_with(one + transform(0, 1, {{"_r", "3"}}) + shape(1, 0)),
              HasSubstr("3 is no rotation"));
  EXPECT_THAT(error_with(one + chunk("nGRP", words({0, 0, 2, 1, 2})) + shape(1, 0) +
                         transform(2, 1, {{"_t", "900000 0 0"}})),
              HasSubstr("past the limits"));
}

}  // namespace
}  // namespace rhomb::test
