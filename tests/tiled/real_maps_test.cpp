#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "tiled/peer.hpp"

namespace rhomb::test {
namespace {

struct Listed {
  fs::path map;
  std::string size;
  std::string features;
  Kind kind;
};

std::vector<Listed> listed(const char* table) {
  std::vector<Listed> maps;
  std::ifstream lines(shared("data/tiled") / table);
  std::string line;
  std::getline(lines, line);
  while (std::getline(lines, line)) {
    std::istringstream row(line);
    std::vector<std::string> cells;
    for (std::string cell; std::getline(row, cell, '\t');) cells.push_back(cell);
    maps.push_back({shared("data/tiled") / cells.at(0), cells.at(2) + "x" + cells.at(3),
                    cells.at(4), cells.at(5) == "tiles" ? Kind::tiles : Kind::shapes});
  }
  return maps;
}

constexpr int parts = 8;

class RealMaps : public testing::TestWithParam<int> {};

TEST_P(RealMaps, LookAsTmxrasterizerDrawsThem) {
  const std::vector<Listed> maps = listed("MAPS.tsv");
  if (maps.empty()) GTEST_SKIP() << "the real maps are absent";
  const Folder folder;
  for (auto i = static_cast<std::size_t>(GetParam()); i < maps.size(); i += parts) {
    EXPECT_TRUE(draws_as_peer(folder, maps[i].map, maps[i].kind)) << maps[i].map;
  }
}

INSTANTIATE_TEST_SUITE_P(Peer, RealMaps, testing::Range(0, parts));

TEST(RealMapsWithTemplates, LookAsTheyDoOnceTiledHasDetachedThem) {
  const std::vector<Listed> maps = listed("NOT_IN_1.8.2.tsv");
  if (maps.empty()) GTEST_SKIP() << "the real maps are absent";
  const Folder folder;
  int compared = 0;
  for (const Listed& one : maps) {
    if (one.features.find("template") == std::string::npos || one.map.extension() == ".world")
      continue;
    const Outcome detaching = run({"env", "HOME=" + folder.path().string(), "tiled", "--export-map",
                                   "tmx", "--detach-templates", one.map, folder / "plain.tmx"});
    ASSERT_EQ(detaching.status, 0) << detaching.err;
    EXPECT_TRUE(draws_as_peer(folder, one.map, one.kind, {}, folder / "plain.tmx")) << one.map;
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

TEST(RealMapsOfAnyVersion, DrawInPartsAsTheyDoWhole) {
  std::vector<Listed> maps = listed("MAPS.tsv");
  for (const Listed& newer : listed("NOT_IN_1.8.2.tsv")) maps.push_back(newer);
  if (maps.empty()) GTEST_SKIP() << "the real maps are absent";
  for (const Listed& one : maps) {
    const EditorView view(std::make_shared<tiled::Document>(tiled::load(one.map)));
    const double scale = std::min(1.0, 300.0 / view.size().width);
    const Painter painter = [&](const Rect& area, DrawList& list) {
      view.paint(area, {.scale = {scale, scale}}, list);
    };
    const Surface whole = drawn({0, 0, 300, 300}, painter);
    const Rect part{101, 33, 90, 57};
    EXPECT_TRUE(alike(drawn(part, painter), whole.view().part(part))) << one.map;
  }
}

}  // namespace
}  // namespace rhomb::test
