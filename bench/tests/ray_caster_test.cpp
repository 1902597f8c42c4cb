#include "ray_caster.hpp"

#include <gmock/gmock.h>

#include "core/numbers.hpp"
#include "rhomb/iso_view.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::bench {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;

/// The middle of the island, which has hills, at the heading that is the parameter.
class BenchmarkRays : public ::testing::TestWithParam<double> {
 protected:
  static World island() { return tiled::make_world(tiled::load(RHOMB_ISLAND)); }

  /// What the ray caster, which knows the island as it is, says of a frame of `shown`.
  static std::optional<std::string> fault_in(const World& shown, Point shift = {},
                                             double turn = 0) {
    const World world = island();
    const Size whole = IsoView(world).size();
    const Rect area{whole.width / 2 - 960, whole.height / 2 - 540, 1920, 1080};
    Renderer renderer({.threads = 1});
    IsoView view(shown);
    return RayCaster(world).fault_in(
        view.show(area.moved(shift), {.heading = GetParam() + turn}, renderer), area, GetParam());
  }
};

TEST_P(BenchmarkRays, AcceptARightFrame) {
  EXPECT_EQ(fault_in(island()), std::nullopt);
}

TEST_P(BenchmarkRays, RefuseAFrameThatIsOneStepOfScrollingLate) {
  EXPECT_THAT(fault_in(island(), {-5, -3}), Optional(HasSubstr("differ")));
}

TEST_P(BenchmarkRays, RefuseAFrameThatIsTurnedByOneDegree) {
  EXPECT_THAT(fault_in(island(), {}, 1), Optional(HasSubstr("differ")));
}

TEST_P(BenchmarkRays, RefuseHillsThatAreATenthTooLow) {
  World world = island();
  for_each_cell(world.cells(),
                [&](Cell cell) { world.set_height(cell, world.height(cell) * 0.9); });
  EXPECT_THAT(fault_in(world), Optional(HasSubstr("the ground")));
}

TEST_P(BenchmarkRays, RefuseTheGroundAlone) {
  World world = island();
  for (const ThingId thing : world.things()) world.remove(thing);
  for (const PlaneId plane : world.planes()) {
    for_each_cell(world.cells(), [&](Cell cell) {
      if (world.type(world.tile(plane, cell)).look != Look::flat)
        world.set_tile(plane, cell, TypeId::none);
    });
  }
  EXPECT_THAT(fault_in(world), Optional(HasSubstr("differ")));
}

INSTANTIATE_TEST_SUITE_P(Headings, BenchmarkRays, ::testing::Values(0, 31.5));

}  // namespace
}  // namespace rhomb::bench
