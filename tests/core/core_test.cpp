#include <atomic>
#include <cmath>
#include <numbers>
#include <numeric>

#include <gmock/gmock.h>

#include "core/cell_geometry.hpp"
#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/timeline.hpp"
#include "core/trigonometry.hpp"
#include "core/worker_pool.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

TEST(Trigonometry, MatchesTheCLibraryAndIsExactAtQuarters) {
  for (int tenths = -7200; tenths <= 7200; tenths += 37) {
    const double radians = tenths * std::numbers::pi / 1800;
    EXPECT_NEAR(direction_of(tenths / 10.0).x, std::cos(radians), 1e-14);
    EXPECT_NEAR(direction_of(tenths / 10.0).y, std::sin(radians), 1e-14);
  }
  EXPECT_TRUE((direction_of(-90) == Vec2{0, -1}));
}

TEST(WorkerPool, ConsumesInOrderAndPassesOnAFailure) {
  WorkerPool pool(4);
  std::vector<int> order;
  std::atomic<int> produced = 0;
  pool.run_in_order(
      200, [&](int, int) { ++produced; }, [&](int index, int) { order.push_back(index); });
  std::vector<int> expected(200);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(order, expected);
  EXPECT_EQ(produced, 200);
  const auto failing = [](int index, int) {
    if (index == 50) throw Error("fifty");
  };
  EXPECT_EQ(error_of([&] { pool.run_in_order(200, failing, [](int, int) {}); }), "fifty");
}

TEST(Strings, CaseIsIgnoredBeyondAscii) {
  EXPECT_TRUE(equal_ignoring_case("Étage Ü", "éTAGE ü"));
  EXPECT_FALSE(equal_ignoring_case("étage", "etage"));
}

TEST(Errors, AreOneLineWhateverANameHolds) {
  EXPECT_STREQ(Error("a\nb", "line 1", "\x1B[2J").what(), "a\\nb: line 1: \\x1b[2J");
}

TEST(Files, ANameInTheWrongCaseIsPointedOut) {
  const Folder folder;
  folder.write("Art/Tiles.png", "x");
  EXPECT_THAT(error_of([&] { return read_file(folder / "art/tiles.PNG"); }),
              HasSubstr("Art/Tiles.png differs only in letter case"));
}

TEST(Files, AnEmptyNameIsAnErrorOfRhombsWithinAFenceToo) {
  const Folder folder;
  FileSandbox fence(folder / "");
  for (FileSandbox* chosen : {&fence, static_cast<FileSandbox*>(nullptr)}) {
    const FileSandbox::Scope scope(chosen);
    EXPECT_EQ(error_of([] { return read_file(""); }), "a file's name is empty");
  }
}

TEST(Timeline, EqualsSteppingThroughTheFrames) {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    std::vector<int> durations(to_size(random.between(1, 5)));
    Timeline timeline;
    for (int& duration : durations) timeline.add(duration = random.between(0, 9));
    std::size_t frame = 0;
    for (int time = 0, spent = 0; time < 100; ++time, ++spent) {
      while (durations[frame] > 0 && spent > durations[frame]) {
        spent -= durations[frame];
        frame = (frame + 1) % durations.size();
      }
      ASSERT_EQ(timeline.frame_at(time), frame) << "trial " << trial << " at " << time;
    }
  }
}

TEST(CellGeometry, VisitsOnceEachCellWhoseAnchorIsAskedFor) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const GridLayout layout{static_cast<GridShape>(trial % 5),
                            {random.between(8, 40), random.between(8, 40)},
                            random.chance(0.5),
                            random.chance(0.5),
                            random.chance(0.5),
                            random.chance(0.5),
                            random.between(0, 8),
                            {random.between(-20, 20), random.between(-20, 20)}};
    const CellGeometry geometry(layout, 7);
    const CellRange cells{{random.between(-9, 0), random.between(-9, 0)}, {11, 14}};
    const Extent anchors =
        Extent::of({random.between(-99, 99), random.between(-99, 99), 150, 90}).grown(0.1);
    std::vector<Cell> visited;
    geometry.for_each_run(anchors, cells, [&](const CellRun& run) {
      for (int i = 0; i < run.count; ++i) {
        visited.push_back({run.first.x + i * run.step.x, run.first.y + i * run.step.y});
      }
    });
    std::vector<Cell> expected;
    for (int y = cells.first.y; y < cells.end.y; ++y) {
      for (int x = cells.first.x; x < cells.end.x; ++x) {
        const Vec2 anchor = geometry.anchor({x, y});
        if (anchors.meets({anchor, anchor})) expected.push_back({x, y});
      }
    }
    ASSERT_TRUE(std::ranges::is_permutation(visited, expected)) << "trial " << trial;
  }
}

}  // namespace
}  // namespace rhomb::test
