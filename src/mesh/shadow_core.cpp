#include "mesh/shadow_core.hpp"

#include <algorithm>
#include <span>

#include "core/numbers.hpp"

namespace rhomb::mesh {
namespace {

constexpr std::array box_axes{&Vec3::x, &Vec3::y, &Vec3::z};

/// The voxels that are near a hull. A box that lies deep within those is in the hull, or in a gap
/// as narrow as that between the two skins of a hollow wall.
class Closure {
 public:
  Closure(std::span<const Bounds3> hull, const Bounds3& whole) : origin_(whole.low) {
    const auto voxels = [&](double length) { return length / step_ + 2 * reach + 3; };
    while (voxels(whole.size().x) * voxels(whole.size().y) * voxels(whole.size().z) > 1 << 19)
      step_ *= 2;
    origin_ = origin_ - Vec3{1, 1, 1} * ((reach + 1) * step_);
    for (std::size_t axis = 0; axis < 3; ++axis)
      size_[axis] = floor_to_int(voxels(whole.size().*box_axes[axis]));
    is_near_.resize(to_size(size_[0] * size_[1] * size_[2]));
    for (const Bounds3& box : hull) {
      all_of(about(box), [&](std::size_t voxel) { return is_near_[voxel] = true; });
    }
  }

  /// A box of the hull, grown as far as it goes. Its longest sides go first.
  [[nodiscard]] Bounds3 grown(const Bounds3& seed) const {
    std::array<std::size_t, 3> order{0, 1, 2};
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t axis) { return seed.size().*box_axes[axis]; });
    Range range = about(seed);
    Bounds3 box = seed;
    for (const std::size_t axis : order) {
      for (const std::size_t side : {0U, 1U}) {
        const int way = side == 0 ? -1 : 1;
        Vec3& corner = side == 0 ? box.low : box.high;
        // A voxel of leeway lets one with relief on it go on where there is none.
        Range layer = range;
        for (int& first : layer[0]) ++first;
        for (int& last : layer[1]) --last;
        for (;;) {
          layer[0][axis] = layer[1][axis] = range[side][axis] + way;
          if (layer[0][axis] < 0 || layer[0][axis] >= size_[axis] ||
              !all_of(layer, [&](std::size_t voxel) { return is_near_[voxel]; }))
            break;
          range[side][axis] += way;
          corner.*box_axes[axis] =
              origin_.*box_axes[axis] +
              step_ * (range[side][axis] - way * reach + static_cast<int>(side));
        }
      }
    }
    return box;
  }

 private:
  static constexpr int reach = 3;
  using Range = std::array<std::array<int, 3>, 2>;  // The first voxel and the last.

  [[nodiscard]] Range about(const Bounds3& box) const {
    Range range{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto voxel = [&](Vec3 place, double nudge) {
        return floor_to_int((place - origin_).*box_axes[axis] / step_ + nudge);
      };
      const int first = voxel(box.low, 0.01);
      range[0][axis] = first - reach;
      range[1][axis] = std::max(voxel(box.high, -0.01), first) + reach;
    }
    return range;
  }

  template <typename Test>
  bool all_of(const Range& range, const Test& test) const {
    for (int z = range[0][2]; z <= range[1][2]; ++z) {
      for (int y = range[0][1]; y <= range[1][1]; ++y) {
        for (int x = range[0][0]; x <= range[1][0]; ++x) {
          if (!test(to_size((z * size_[1] + y) * size_[0] + x))) return false;
        }
      }
    }
    return true;
  }

  Vec3 origin_;
  double step_ = 1.0 / 16;
  std::array<int, 3> size_{};
  std::vector<bool> is_near_;
};

double largest_side(const Bounds3& box) {
  const Vec3 size = box.size();
  // A floor shades little, since lamps stand on it.
  return std::max({size.x * size.z, size.y * size.z, box.high.z > 0.25 ? size.x * size.y : 0});
}

bool is_near_any(std::span<const Bounds3> boxes, double distance, Vec3 place) {
  return std::ranges::any_of(boxes,
                             [&](const Bounds3& box) { return box.is_within(distance, place); });
}

/// Whether a box is mere relief on another, such as a brick that stands out of a wall.
bool is_relief(const Bounds3& box, std::span<const Bounds3> others) {
  return std::ranges::any_of(others, [&](const Bounds3& other) {
    return std::ranges::all_of(box.corners(), [&](Vec3 at) { return other.is_within(0.2, at); });
  });
}

Bounds3 drawn_in(Bounds3 box, std::span<const Bounds3> all, Vec3 whole) {
  const Vec3 size = box.size();
  const Vec3 middle = box.middle();
  for (const auto& [axis, other] : {std::pair(&Vec3::x, &Vec3::y), std::pair(&Vec3::y, &Vec3::x)}) {
    // The ends of a wall meet those of the next.
    if (size.*axis > 2 * (size.*other) || whole.*axis > 2 * (whole.*other)) continue;
    for (const auto& [side, sign] : {std::pair(&box.low, -1.0), std::pair(&box.high, 1.0)}) {
      Vec3 beyond = middle;
      beyond.*axis = side->*axis + sign / 32;
      if (!is_near_any(all, 1.0 / 64, beyond))
        side->*axis -= sign * std::min(0.4 * (size.*axis), 0.125);
    }
  }
  box.high.z -= std::min(0.4 * size.z, 1.0 / 16);
  return box;
}

}  // namespace

std::vector<Bounds3> core_of(std::vector<Bounds3> hull) {
  if (hull.empty()) return {};
  Bounds3 whole = Bounds3::none();
  for (const Bounds3& box : hull) whole.add(box);
  const auto most = to_size(8 + floor_to_int(std::min(whole.size().x * whole.size().y, 1000.0)));
  const Closure closure(hull, whole);
  std::ranges::stable_sort(hull, std::greater(), largest_side);
  std::vector<Bounds3> large;
  for (const Bounds3& seed : hull) {
    if (large.size() == most || is_relief(seed, large)) continue;
    const Bounds3 box = closure.grown(seed);
    if (largest_side(box) >= 1.0 / 16)
      large.push_back({box.low + whole.seen_from(box.low), box.high + whole.seen_from(box.high)});
  }
  std::vector<Bounds3> core;
  for (const Bounds3& box : large) core.push_back(drawn_in(box, large, whole.size()));
  return core;
}

}  // namespace rhomb::mesh
