#include "mesh/shadow_core.hpp"

#include <algorithm>

#include <gmock/gmock.h>

namespace rhomb::test {
namespace {

/// Whether light that goes along y gets past the boxes at that x and z.
bool passes(const std::vector<Bounds3>& boxes, double x, double z) {
  return std::ranges::none_of(boxes, [&](const Bounds3& box) {
    return box.low.x <= x && x <= box.high.x && box.low.z <= z && z <= box.high.z;
  });
}

TEST(ShadowCores, OfAHollowWallWithReliefAreOneBoxWithinItsSkins) {
  const std::vector<Bounds3> core = mesh::core_of({{{-0.9, -0.125, 0.25}, {0.9, -0.125, 1.5}},
                                                   {{-0.9, 0.125, 0.25}, {0.9, 0.125, 1.5}},
                                                   {{-1, -0.125, 0}, {-0.9, 0.125, 2}},
                                                   {{0.9, -0.125, 0}, {1, 0.125, 2}},
                                                   {{-1, -0.2, 1.6}, {1, 0.2, 2}},
                                                   {{-1, -0.2, 0}, {1, 0.2, 0.2}},
                                                   {{0.1, 0.125, 1}, {0.5, 0.2, 1.2}}});
  ASSERT_EQ(core.size(), 1U);
  for (const double x : {-1.0, 0.0, 1.0}) {
    for (const double z : {0.0, 0.22, 1.55, 1.9}) EXPECT_FALSE(passes(core, x, z)) << x << " " << z;
  }
  EXPECT_GT(core[0].low.y, -0.125);
  EXPECT_LT(core[0].high.y, 0.125);
}

TEST(ShadowCores, LeaveADoorwayOpen) {
  const std::vector<Bounds3> core = mesh::core_of({{{-1, -0.25, 0}, {-0.5, 0.25, 2}},
                                                   {{0.5, -0.25, 0}, {1, 0.25, 2}},
                                                   {{-0.5, -0.25, 1.5}, {0.5, 0.25, 2}}});
  for (double x = -0.95; x < 1; x += 0.1) {
    EXPECT_EQ(passes(core, x, 0.7), std::abs(x) < 0.5) << x;
    EXPECT_FALSE(passes(core, x, 1.7)) << x;
  }
}

}  // namespace
}  // namespace rhomb::test
