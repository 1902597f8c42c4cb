#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

struct Edge {
  Vec2 from;
  Vec2 to;

  friend constexpr bool operator==(const Edge&, const Edge&) = default;
};

/// Finds how much of each pixel a shape covers. A pixel's share never depends on the area that is
/// asked for, so a shape has no seam between bands, regions or scrolled strips.
class Coverage {
 public:
  /// Takes a stretch of a row, with a share from 0 to 255 for each pixel.
  using Sink = std::function<void(Point start, std::span<const std::uint8_t> shares)>;

  /// By exact area. The edges form closed contours.
  void fill(std::span<const Edge> edges, FillRule rule, const Rect& area, const Sink& sink);
  /// By each pixel's distance from the nearest edge.
  void stroke(std::span<const Edge> edges, double radius, const Rect& area, const Sink& sink);

 private:
  void begin(std::span<const Edge> edges, double margin, const Rect& area);
  /// Rows are asked for from the top down.
  const std::vector<Edge>& edges_near(int y, double margin);
  std::pair<int, int> add_area(const Edge& edge, int y, const Rect& area);
  std::pair<int, int> add_nearness(const Edge& edge, double radius, int y, const Rect& area);

  std::vector<Edge> edges_;  // Those that no row has reached, the highest last.
  std::vector<Edge> active_;
  std::vector<std::int64_t> steps_;
  std::vector<std::uint8_t> shares_;
  std::vector<std::pair<int, int>> stretches_;
};

}  // namespace rhomb
