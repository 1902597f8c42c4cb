#pragma once

#include <vector>

#include "geometry/ground_marks.hpp"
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

  /// A piece of a mark or a shadow on the ground.
  struct Patch {
    Rect bounds;  ///< They do not depend on the area.
    geometry::GroundPatch own;
    /// From its middle to the place of the first pixel, at a depth of 0.
    Float3 first;
  };

  void gather(const Sight& sight, const Rect& area);
  [[nodiscard]] bool empty() const {
    return sorted.empty() && silhouettes.empty() && dots.empty() && patches.empty();
  }

  std::vector<DrawItem> sorted;  ///< Back to front.
  std::vector<DrawItem> silhouettes;
  std::vector<Dot> dots;
  std::vector<Patch> patches;
  /// How a pixel's place changes to the right, downward and with each step of depth.
  std::array<Float3, 3> steps{};

 private:
  /// Gives a stamp the picture of its thing: its sprite, or its mesh baked to one. All but the
  /// dots are given their area in whole pixels.
  bool place(DrawItem& stamp, const Sight& sight, const Rect& area);
  void gather_sorted(const Sight& sight, const Rect& area);
  /// Gives a stamp of the scenery its picture, which may be faces.
  bool place_any(DrawItem& stamp, const Sight& sight, const Rect& area);
  /// Draws a stamp's faces, and gives it that picture in their place.
  bool flatten(DrawItem& stamp, const Sight& sight);
  /// Adds the flash of a stamp that has art at the end, and its outline at that index.
  void add_highlights(const DrawItem& stamp, const Sight& sight, std::size_t first);
  void gather_scenery_highlights(const Sight& sight, const Rect& area);
  void gather_patches(const Sight& sight, const Rect& area);
  void gather_dots(const Sight& sight, const Rect& area);
  void gather_silhouettes(const Sight& sight, const Rect& area);

  std::vector<std::shared_ptr<const PlacedArt>> baked_;  // Stamps point into these two.
  std::list<Faces> made_faces_;
  std::vector<DrawItem> found_;
  std::vector<std::pair<std::int64_t, std::size_t>> order_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace rhomb::iso
