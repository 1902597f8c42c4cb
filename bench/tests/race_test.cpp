#include "race.hpp"

#include <chrono>
#include <memory>
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "checked_lap.hpp"
#include "record.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Makes frames of one pixel, whose blue is `blue_of(step)`.
Contender painter(std::string name, std::function<int(int step)> blue_of) {
  return {.name = std::move(name),
          .run =
              [blue_of = std::move(blue_of), pixel = std::make_shared<int>()](int step) {
                *pixel = blue_of(step);
                return ConstSurfaceView(pixel.get(), {1, 1}, 4, PixelFormat::xrgb8888);
              },
          .tolerance = 0};
}

Race fair_race() {
  return {painter("rhomb", std::identity()), {painter("peer", std::identity())}};
}

std::string fault_of(const Race& race) {
  try {
    run_checked_lap("case", race);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

nlohmann::json result_of(const Race& race) {
  ::testing::internal::CaptureStdout();
  run_race("case", race, 0);
  return nlohmann::json::parse(::testing::internal::GetCapturedStdout());
}

TEST(BenchmarkRecord, CountsEveryStep) {
  Record record(1);
  for (int step = 0; step < 200; ++step) record.add(0, step == 7 ? 401 : step % 2 == 0 ? 2 : 1);
  EXPECT_DOUBLE_EQ(record.mean(), 3.5);
  EXPECT_EQ(record.percentile(99), 2);
  EXPECT_EQ(record.percentile(100), 401);
  EXPECT_EQ(record.count(), 200);
}

TEST(BenchmarkRecord, FindsTheStepThatIsSlowInEveryLap) {
  Record record(1);
  for (const double milliseconds : {1, 9, 50, 30, 7, 2}) record.add(0, milliseconds);
  EXPECT_EQ(record.slowest_step(3), 7);
}

TEST(BenchmarkRecord, TakesTheGeometricMeanOfParts) {
  Record record(2);
  for (const double milliseconds : {1, 3}) record.add(0, milliseconds);
  for (const double milliseconds : {8, 8}) record.add(1, milliseconds);
  EXPECT_DOUBLE_EQ(record.mean(), 4);
}

TEST(BenchmarkRace, KeepsASpikeThatComesInOneLapOnly) {
  int calls = 0;
  const auto spiky = [&](int /*step*/) {
    if (++calls == 6) std::this_thread::sleep_for(std::chrono::milliseconds(60));
    return ConstSurfaceView();
  };
  const auto idle = [](int /*step*/) { return ConstSurfaceView(); };
  const nlohmann::json result =
      result_of({.ours = {"rhomb", spiky}, .peers = {{"peer", idle}}, .steps = 2, .laps = 3});
  EXPECT_EQ(result["ours_steps"], 6);
  EXPECT_GE(result["ours_worst_ms"], 60);
  EXPECT_GE(result["ours_ms"], 10);
}

TEST(BenchmarkRace, NeverRunsAStepTwiceInARow) {
  std::vector<int> ours;
  std::vector<int> theirs;
  const auto noting = [](std::vector<int>& steps) {
    return [&steps](int step) {
      steps.push_back(step);
      return ConstSurfaceView();
    };
  };
  result_of({.ours = {"rhomb", noting(ours)},
             .peers = {{"peer", noting(theirs)}},
             .steps = 3,
             .laps = 2});
  EXPECT_THAT(ours, ElementsAre(0, 1, 2, 0, 1, 2, 0, 1, 2));
  EXPECT_EQ(theirs, ours);
}

TEST(BenchmarkLap, RefusesAPeerThatDiffersInAnyStep) {
  Race race = fair_race();
  EXPECT_EQ(fault_of(race), "");
  race.peers[0] = painter("peer", [](int step) { return step == 11 ? 200 : step; });
  EXPECT_THAT(fault_of(race), HasSubstr("case: peer at step 11: 100.00% of the pixels"));
}

TEST(BenchmarkLap, RefusesALapThatEndsWithItsFirstFrame) {
  Race race = fair_race();
  race.ours = race.peers[0] = painter("rhomb", [](int step) { return step % 15; });
  EXPECT_THAT(fault_of(race), HasSubstr("at step 0: the frame repeats"));
}

TEST(BenchmarkLap, RefusesFramesThatNothingChecks) {
  Race race = fair_race();
  race.peers[0].tolerance.reset();
  EXPECT_THAT(fault_of(race), HasSubstr("nothing checks Rhomb's frames"));
}

TEST(BenchmarkLap, RunsAContendersOwnCheck) {
  Race race = fair_race();
  race.ours.check = [](int /*step*/, const ConstSurfaceView& frame) {
    if (frame.at({}).b == 5) throw Error("five");
  };
  EXPECT_EQ(fault_of(race), "case: rhomb at step 5: five");
}

}  // namespace
}  // namespace rhomb::bench
