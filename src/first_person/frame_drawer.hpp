#pragma once

#include <optional>
#include <vector>

#include "first_person/marker.hpp"
#include "first_person/meshes.hpp"
#include "first_person/overlays.hpp"
#include "first_person/sectors/solid_drawer.hpp"
#include "first_person/sky.hpp"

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
  /// A batch that may show, and its place among the primitives or the meshes once those are made.
  struct Entry {
    Batch batch;
    bool is_made = false;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  /// Finds the sectors and the batches that may show in an area.
  void look(const Scene& scene, const Rect& area);
  /// Keeps those of the batches that reach into a part of that, for `draw_layer`.
  void narrow(const Rect& slice);
  [[nodiscard]] bool is_in_the_open(const Batch& batch) const;
  /// Around what has to be tested against the sectors in a slice.
  [[nodiscard]] Rect tested_part(const Scene& scene, const Rect& slice) const;
  /// Floors count as `sunk` lower than they are, up to their edges.
  void fill_with_sectors(const Scene& scene, const Layer& layer, Marker& marker, double sunk,
                         const Kernels& kernels);
  void draw_see_through(const Scene& scene, const Layer& layer, Marker& marker,
                        const Kernels& kernels);
  void draw_batch(const Scene& scene, Entry& entry, Marker& marker);
  void draw_mesh(const Scene& scene, Entry& entry, Marker& marker);
  /// Draws all, or after a portal walk all that has to be tested against the sectors.
  void draw_layer(const Scene& scene, const Layer& layer, Marker& marker, const Kernels& kernels);
  void draw_stains_on_sectors(const Scene& scene, const BandBuffer& canvas, const Kernels& kernels);
  void draw_by_portals(const Scene& scene, const BandBuffer& canvas, const Kernels& kernels);

  PortalWalk walk_;
  const VisibleSet* seen_ = nullptr;  // Null unless it walks the portals.
  Rect blocks_;                       // Around the area.
  std::vector<Entry> entries_;
  std::vector<Entry*> in_slice_;
  PrimitiveList primitives_;
  std::vector<PosedBatch> meshes_;
  Tile tile_;
  SkyDrawer sky_;
  Highlighter highlighter_;
  LayerMemory memory_;
  SolidDrawer solids_;
  std::vector<PlainColumn> plain_;
  std::vector<WallColumn> walls_;
};

}  // namespace rhomb::first_person
