#include "pixel/face.hpp"

#include <cmath>

namespace rhomb {
namespace {

double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

}  // namespace

double Face::area_of(std::span<const Corner> corners) {
  double sum = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    sum += cross(corners[i - 1].pixel - corners[0].pixel, corners[i].pixel - corners[0].pixel);
  return sum;
}

Face::Face(const Texels& picture, std::span<const Corner> corners) : texels(picture) {
  set_outline(corners);
  const Corner& first = corners[0];
  const auto spanned = [&](std::size_t i) {
    return cross(corners[i - 1].pixel - first.pixel, corners[i].pixel - first.pixel);
  };
  std::size_t widest = 2;
  for (std::size_t i = 3; i < corners.size(); ++i)
    widest = spanned(i) > spanned(widest) ? i : widest;
  const Vec2 a = corners[widest - 1].pixel - first.pixel;
  const Vec2 b = corners[widest].pixel - first.pixel;
  const auto ramp = [&](const auto& value) {
    const double to_a = value(corners[widest - 1]) - value(first);
    const double to_b = value(corners[widest]) - value(first);
    const auto rounded = [](double rate) { return std::round(std::clamp(rate, -0x1p32, 0x1p32)); };
    const Vec2 step{rounded(0x1p16 * (to_a * b.y - to_b * a.y) / cross(a, b)),
                    rounded(0x1p16 * (to_b * a.x - to_a * b.x) / cross(a, b))};
    const auto bits = [](double rate) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(rate));
    };
    return Ramp{0x1p16 * value(first) - step.x * first.pixel.x - step.y * first.pixel.y, step,
                bits(step.x), bits(step.y)};
  };
  ramps = {ramp([](const Corner& corner) { return corner.texel.x; }),
           ramp([](const Corner& corner) { return corner.texel.y; }),
           ramp([](const Corner& corner) { return corner.depth + 0.5; })};
}

void Face::set_outline(std::span<const Corner> corners) {
  // Neighbours overlap by a hair, so that rounding leaves no crack between them.
  constexpr double hair = 1.0 / 256;
  left.fill({-Extent::endless, 0});
  right.fill({Extent::endless, 0});
  std::array<std::size_t, 2> counts{};
  bounds = {};
  Vec2 last = corners.back().pixel;
  for (const Corner& corner : corners) {
    const Vec2 from = std::exchange(last, corner.pixel);
    const Vec2 run = corner.pixel - from;
    bounds.add(from);
    if (std::abs(run.y) < hair / 16) continue;
    const double step = run.x / run.y;
    const bool is_right = run.y > 0;
    const double outward = (is_right ? hair : -hair) * (1 + std::abs(step));
    (is_right ? right : left)[std::min<std::size_t>(counts[is_right ? 1 : 0]++, 2)] = {
        from.x - step * from.y + outward, step};
  }
  bounds = bounds.grown(hair);
  // A sliver's edges may meet far beyond its corners.
  if (counts[0] < 3) left[2] = {bounds.low.x, 0};
  if (counts[1] < 3) right[2] = {bounds.high.x, 0};
}

}  // namespace rhomb
