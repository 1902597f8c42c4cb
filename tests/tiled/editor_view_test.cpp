// What the random maps cannot ask of Tiled 1.8, with places worked out from Tiled's manual.

#include "tiled/peer.hpp"
#include "tiled/small_map.hpp"

namespace rhomb::test {
namespace {

using EditorViewOf = SmallMap;

TEST_F(EditorViewOf, AnInfiniteIsometricMapIsFramedByItsChunks) {
  std::string cells = "2";
  for (int i = 1; i < 256; ++i) cells += i == 255 ? ",3" : ",0";
  const std::string text =
      replaced(tmx(R"(<layer><data encoding="csv"><chunk x="-32" y="16" width="16" height="16">)" +
                   cells + "</chunk></data></layer>"),
               "\"orthogonal\"", R"("isometric" infinite="1")");
  EXPECT_EQ(picture(text).size(), (Size{64, 64}));
  EXPECT_EQ(color_at(text, {30, 0}), green);
  EXPECT_EQ(color_at(text, {33, 63}), blue);
}

TEST_F(EditorViewOf, AnObliqueMapMovesEachRowAcross) {
  const std::string text = replaced(tmx(), "\"orthogonal\"", R"("oblique" skewx="3")");
  EXPECT_EQ(picture(text).size(), (Size{14, 8}));
  EXPECT_EQ(color_at(text, {2, 0}), Color::clear());
  EXPECT_EQ(color_at(text, {3, 0}), red);
  EXPECT_EQ(color_at(text, {10, 4}), blue);
}

TEST_F(EditorViewOf, ScaledDiamondsLeaveNoSeamWithoutSmoothing) {
  Surface diamond({32, 16});
  for (int i = 0; i < 32 * 16; ++i) {
    const Point p{i % 32, i / 32};
    if (std::abs(p.x - 15.5) + 2 * std::abs(p.y - 7.5) < 16) diamond.view().set(p, red);
  }
  save_image(folder / "tiles.png", diamond);
  std::string text =
      replaced(tmx(), R"(tilewidth="4" tileheight="4")", R"(tilewidth="32" tileheight="16")");
  text = replaced(replaced(text, "orthogonal", "isometric"), "1,2,0,3", "1,1,1,1");
  for (const double scale : {0.37, 0.5, 0.75, 1.5, 2.3, 3.0}) {
    const Surface scaled = picture(text, {.scale = {scale, scale}, .filter = Filter::nearest});
    const auto [width, height] = scaled.size();
    const Rect middle{width * 3 / 10, height * 3 / 10, width * 2 / 5, height * 2 / 5};
    EXPECT_TRUE(alike(scaled.view().part(middle), plain(middle.size(), red))) << scale;
  }
}

TEST_F(EditorViewOf, ALayerBlendsInItsMode) {
  const std::string over =
      replaced(replaced(layer, "1,2,0,3", "2,0,0,0"), "<layer", R"(<layer mode="add")");
  EXPECT_EQ(color_at(tmx(layer + over), {0, 0}), (Color{255, 255, 0}));
}

TEST_F(EditorViewOf, ATileMayBePartOfAnImageAndDrawnAtTheGridsSize) {
  const std::string text = tmx(R"(<tileset firstgid="4" name="b" tilerendersize="grid"
      fillmode="preserve-aspect-fit"><tile id="0" x="8" y="0" width="2" height="1">
      <image source="tiles.png"/></tile></tileset>)" +
                               replaced(layer, "1,2,0,3", "4,0,0,0"));
  EXPECT_EQ(color_at(text, {0, 0}), Color::clear());
  EXPECT_EQ(color_at(text, {0, 1}), blue);
  EXPECT_EQ(color_at(text, {3, 2}), blue);
  EXPECT_EQ(color_at(text, {3, 3}), Color::clear());
}

TEST_F(EditorViewOf, AnImageGrowsThePictureUnlessItRepeats) {
  const std::string text =
      tmx(R"(<imagelayer offsetx="-2" offsety="7"><image source="tiles.png"/></imagelayer>)");
  EXPECT_EQ(picture(text).size(), (Size{12, 11}));
  const std::string repeating = replaced(text, "<imagelayer", R"(<imagelayer repeaty="1")");
  EXPECT_EQ(picture(repeating).size(), (Size{12, 8}));
  EXPECT_EQ(color_at(repeating, {4, 0}), green);
}

TEST_F(EditorViewOf, ParallaxFollowsTheWindowOnlyWhenAsked) {
  const std::string text = replaced(tmx(), "<layer", R"(<layer parallaxx="0.5")");
  EXPECT_EQ(color_at(text, {5, 0}), green);
  EXPECT_EQ(color_at(text, {5, 0}, {.parallax_centre = Vec2{8, 8}}), red);
}

TEST_F(EditorViewOf, GroupsObjectsAndKindsCanBeChosen) {
  const std::string text =
      tmx(std::string("<group name=\"Étage\">") + layer + R"(</group><objectgroup>
      <object name="Chest" gid="3" x="0" y="4" opacity="0.5"/></objectgroup>)");
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.hide_layers = {"éTAGE"}}), (Color{0, 0, 255, 127}));
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.tile_layers = false}), (Color{0, 0, 255, 127}));
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.show_layers = {"étage"}}), red);
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.hide_objects = {"chest"}}), red);
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.show_objects = {"other"}}), red);
  EXPECT_EQ(color_at(text, {0, 0}, {}, {.object_layers = false}), red);
}

TEST_F(EditorViewOf, ACapsuleHasRoundEndsAndStraightSides) {
  const std::string text = replaced(tmx(R"(<objectgroup color="#ff0000">
      <object x="10" y="10" width="80" height="40"><capsule/></object></objectgroup>)"),
                                    R"(width="2" height="2")", R"(width="25" height="15")");
  EXPECT_EQ(color_at(text, {12, 12}), Color::clear());
  EXPECT_EQ(color_at(text, {31, 9}), red);
  EXPECT_EQ(color_at(text, {50, 30}), (Color{255, 0, 0, 50}));
}

TEST_F(EditorViewOf, TextIsSetAsTmxrasterizerSetsIt) {
  const std::string text = replaced(tmx(R"(<objectgroup>
      <object x="5" y="5" width="150" height="70"><text wrap="1" halign="right">Wrapped, and to the right</text></object>
      <object x="5" y="90" width="60" height="20"><text pixelsize="30" bold="1" color="#ff0000">Cut off</text></object>
      </objectgroup>)"),
                                    R"(width="2" height="2")", R"(width="50" height="32")");
  EXPECT_TRUE(draws_as_peer(folder, folder.write("map.tmx", text), Kind::shapes));
}

TEST_F(EditorViewOf, LinesOfTextAreAsFarApartAsTmxrasterizersAre) {
  const std::string text = replaced(tmx(R"(<objectgroup><object width="200" height="128">
      <text pixelsize="26" wrap="1" valign="bottom">A tab&#9;is a space, and lines and/or words break</text></object></objectgroup>)"),
                                    R"(width="2" height="2")", R"(width="50" height="32")");
  EXPECT_TRUE(draws_as_peer(folder, folder.write("map.tmx", text), Kind::text));
}

TEST_F(EditorViewOf, TextFromRightToLeftIsJoinedAndOrderedAsTmxrasterizerDoesIt) {
  for (const char* words : {"שלום עולם", "مرحبا بالعالم", "שלום (abc) 12!", "abc مرحبا 12!"}) {
    const std::string text = replaced(
        tmx(R"(<objectgroup><object x="2" y="2" width="200" height="36"><text pixelsize="26">)" +
            std::string(words) + "</text></object></objectgroup>"),
        R"(width="2" height="2")", R"(width="52" height="10")");
    EXPECT_TRUE(draws_as_peer(folder, folder.write("map.tmx", text), Kind::text)) << words;
  }
}

}  // namespace
}  // namespace rhomb::test
