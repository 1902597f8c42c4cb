#pragma once

#include <optional>
#include <vector>

#include "first_person/column_painter.hpp"
#include "first_person/marker.hpp"
#include "first_person/sectors/solid_drawer.hpp"

namespace rhomb::first_person {

/// Draws parts of scenes: in colour, in one bit, or for picking. Use it from one thread at a time.
class FrameDrawer {
 public:
  void draw(const Scene& scene, const BandBuffer& canvas, const Kernels& kernels);
  /// `area` starts at a whole byte of the target.
  void draw_one_bit(const Scene& scene, const Rect& area, PlanePattern pattern,
                    const SurfaceView& target, const Kernels& kernels);
  std::optional<Hit> pick(const Scene& scene, Point pixel);

 private:
  /// Finds the sectors and the props that may show in an area.
  void look(const Scene& scene, const Rect& area);
  [[nodiscard]] bool is_in_the_open(const Prop& prop) const;
  /// Around what has to be tested against the sectors in a slice.
  [[nodiscard]] Rect tested_part(const Rect& slice) const;
  /// Floors count as `sunk` lower than they are, up to their edges.
  void fill_with_sectors(const Scene& scene, const Layer& layer, Marker& marker, double sunk);
  /// Fills a layer with the nearness of the sectors, and draws all else against it.
  void draw_layer(const Scene& scene, const Layer& layer, Marker& marker, const Kernels& kernels);

  PortalWalk walk_;
  const VisibleSet* seen_ = nullptr;  // Null on the grid.
  std::vector<const Prop*> props_;
  LayerMemory memory_;
  SolidDrawer solids_;
  ColumnPainter painter_;
  std::vector<PlainColumn> plain_;
};

}  // namespace rhomb::first_person
