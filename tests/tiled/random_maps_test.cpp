#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "tiled/peer.hpp"
#include "tiled/random_map.hpp"

namespace rhomb::test {
namespace {

using Flags = std::vector<std::string>;

void compare(std::uint64_t seeds, const MapFeatures& features, Kind kind,
             const std::vector<Flags>& flags = {{}}) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Folder folder;
    const Flags& chosen = flags[seed % flags.size()];
    EXPECT_TRUE(draws_as_peer(folder, write_random_map(folder, seed, features), kind, chosen))
        << fmt::format("seed {} {} in {}", seed, fmt::join(chosen, " "), folder.path().string());
  }
}

TEST(PeerRandomMaps, OfTilesLookAsTmxrasterizerDrawsThem) {
  compare(80, {}, Kind::tiles);
}

TEST(PeerRandomMaps, WithShapesLookAsTmxrasterizerDrawsThem) {
  compare(60, {.shapes = true}, Kind::shapes);
}

TEST(PeerRandomMaps, AnswerTheLayerAndTimeFlagsAsTmxrasterizerDoes) {
  compare(35, {}, Kind::tiles,
          {{"--ignore-visibility"},
           {"--hide-layer", "LAYER1"},
           {"--show-layer", "layer1", "--show-layer=layer9"},
           {"--advance-animations", "100"},
           {"--advance-animations", "101"}});
}

TEST(PeerRandomMaps, ScaleAsTmxrasterizerDoes) {
  compare(56, {.margins = false}, Kind::shapes,
          {{"-s", "2"},
           {"--scale", "0.5"},
           {"-s", "1.37", "-a"},
           {"--scale=3", "--no-smoothing"},
           {"-t", "20", "-s", "4"},
           {"--size", "150", "-t", "9"},
           {"--size", "9000"}});
}

TEST(RandomMaps, DrawInPartsAsTheyDoWholeAndReportWhatAnimates) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Folder folder;
    const EditorView view(std::make_shared<tiled::Document>(
        tiled::load(write_random_map(folder, seed, {.shapes = true, .newer = true}))));
    Random random(seed);
    Lens lens;
    if (seed % 3 == 0) lens.scale = {random.real(0.2, 3), random.real(0.2, 3)};
    const Painter painter = [&](const Rect& area, DrawList& list) { view.paint(area, lens, list); };
    Renderer renderer;
    VirtualScreen screen(Color::clear(), PixelFormat::argb8888);
    Rect area{-20, -20, 260, 200};
    for (int frame = 0; frame < 8; ++frame) {
      area = area.moved({random.between(-9, 30), random.between(-9, 30)});
      lens.milliseconds += 40;
      for (const Rect& part : view.changes(area, lens, lens.milliseconds - 40))
        screen.invalidate(part);
      ASSERT_TRUE(alike(screen.show(area, painter, renderer), drawn(area, painter)))
          << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace rhomb::test
