#include "pixel/face.hpp"

#include <cmath>

#include "pixel/rows.hpp"

namespace rhomb {
namespace {

double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

constexpr double edge_unit = 1 << Face::edge_bits;

void set_outline(Face& face, std::span<const Face::Corner> corners) {
  // Neighbours overlap by a hair, so that rounding leaves no crack between them.
  constexpr double hair = 1.0 / 256;
  for (const Face::Corner& corner : corners) face.bounds.add(corner.pixel - face.origin);
  face.bounds = face.bounds.grown(hair);
  // A sliver's edges may meet far beyond its corners.
  for (std::size_t i = 0; i < face.edges.size(); ++i)
    face.edges[i] = {edge_unit * (i < 3 ? face.bounds.low : face.bounds.high).x, 0, 0};
  std::array<std::size_t, 2> counts{};
  Vec2 last = corners.back().pixel;
  for (const Face::Corner& corner : corners) {
    const Vec2 run = corner.pixel - last;
    const Vec2 from = std::exchange(last, corner.pixel) - face.origin;
    if (std::abs(run.y) < hair / 4 || std::abs(run.x) > 0x1p24 * std::abs(run.y)) continue;
    const double step = std::round(edge_unit * run.x / run.y);
    const std::size_t side = run.y > 0 ? 1 : 0;
    const double outward = (side == 1 ? hair : -hair) * (edge_unit + std::abs(step));
    face.edges[3 * side + std::min<std::size_t>(counts[side]++, 2)] = {
        edge_unit * from.x - step * from.y + outward, step, step == 0 ? 0 : 1 / step};
  }
}

/// The whole number that is next at or past a place, more quickly than `ceil_to_int`.
int first_past(double place) {
  return max_coordinate -
         static_cast<int>(max_coordinate -
                          std::clamp<double>(place, -max_coordinate, max_coordinate));
}

int whole_of(std::uint32_t ramp) {
  return static_cast<std::int32_t>(ramp) >> 16;
}

}  // namespace

double Face::area_of(std::span<const Corner> corners) {
  double sum = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    sum += cross(corners[i - 1].pixel - corners[0].pixel, corners[i].pixel - corners[0].pixel);
  return sum;
}

Face::Face(const Texels& picture, std::span<const Corner> corners, std::span<const Corner> outline)
    : texels(picture), origin(corners[0].pixel) {
  set_outline(*this, outline);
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
    return Ramp{0x1p16 * value(first), step, bits(step.x), bits(step.y)};
  };
  ramps = {ramp([](const Corner& corner) { return corner.texel.x; }),
           ramp([](const Corner& corner) { return corner.texel.y; }),
           ramp([](const Corner& corner) { return corner.depth + 0.5; })};
}

Face::Texels texels_of(const ConstSurfaceView& picture) {
  return {words_of(picture, 0), static_cast<int>(picture.pitch() / 4), picture.size()};
}

FaceRun::FaceRun(const Face& given, Vec2 foot, int base_depth, std::uint32_t color)
    : face(&given),
      origin{first_past(foot.x + given.origin.x), first_past(foot.y + given.origin.y)},
      to_centre(to_vec2(origin) + Vec2{0.5, 0.5} - (foot + given.origin)),
      base(base_depth),
      factor(color) {
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Face::Edge& edge = given.edges[i];
    edges[i] = static_cast<std::int64_t>(edge.at_zero + edge.step * to_centre.y +
                                         edge_unit * (1 - to_centre.x));
    edge_steps[i] = static_cast<std::int64_t>(edge.step);
  }
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const Face::Ramp& ramp = given.ramps[i];
    starts[i] = static_cast<std::uint32_t>(static_cast<std::int64_t>(
                    ramp.at_zero + ramp.step.x * to_centre.x + ramp.step.y * to_centre.y)) -
                ramp.across * static_cast<std::uint32_t>(origin.x) -
                ramp.down * static_cast<std::uint32_t>(origin.y);
  }
}

std::pair<int, int> FaceRun::rows_in(const Rect& area) const {
  double top = face->bounds.low.y;
  double bottom = face->bounds.high.y;
  const double left = area.x - origin.x + to_centre.x - 0.5;
  const double right = left + area.width;
  // A strip that scrolls in crosses few of its rows.
  for (std::size_t i = 0;
       i < face->edges.size() && (left > face->bounds.low.x || right < face->bounds.high.x); ++i) {
    const Face::Edge& edge = face->edges[i];
    const double crossing = (edge_unit * (i < 3 ? right : left) - edge.at_zero) * edge.inverse;
    if (edge.step == 0) continue;
    if ((edge.step > 0) == (i < 3)) {
      bottom = std::min(bottom, crossing);
    } else {
      top = std::max(top, crossing);
    }
  }
  const int end = std::min(
      origin.y + first_past(std::max(bottom, face->bounds.low.y) - to_centre.y), area.bottom());
  const int first = std::max(origin.y + first_past(top - to_centre.y), area.y);
  return first < end ? std::pair(first, end) : std::pair(origin.y, origin.y);
}

std::uint32_t FaceRun::color_at(Point pixel) const {
  const Face::Texels& texels = face->texels;
  return texels
      .pixels[std::clamp(whole_of(ramp_at(1, pixel)), 0, texels.size.height - 1) * texels.stride +
              std::clamp(whole_of(ramp_at(0, pixel)), 0, texels.size.width - 1)];
}

int FaceRun::depth_at(Point pixel) const {
  return base + 2 * std::clamp(whole_of(ramp_at(2, pixel)), face->lowest, face->highest);
}

}  // namespace rhomb
