#pragma once

#include <vector>

#include "iso/draw_items.hpp"

namespace rhomb::iso {

/// What is drawn anew in each frame, over the scenery of some area.
class Figures {
 public:
  /// A particle.
  struct Dot {
    Rect bounds;
    int depth;
    std::uint32_t pixel;
  };

  void gather(const Sight& sight, const Rect& area);
  [[nodiscard]] bool empty() const { return sorted.empty() && silhouettes.empty() && dots.empty(); }

  std::vector<DrawItem> sorted;  ///< Back to front.
  std::vector<DrawItem> silhouettes;
  std::vector<Dot> dots;

 private:
  /// Gives a stamp the picture of its thing: its sprite, or its mesh baked to one. All but the
  /// dots are given their area in whole pixels.
  bool place(DrawItem& stamp, const Sight& sight, const Rect& area);
  void gather_sorted(const Sight& sight, const Rect& area);
  void gather_dots(const Sight& sight, const Rect& area);
  void gather_silhouettes(const Sight& sight, const Rect& area);

  std::vector<std::shared_ptr<const BakedFigure>> baked_;  // Those that stamps point into.
  std::vector<DrawItem> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace rhomb::iso
