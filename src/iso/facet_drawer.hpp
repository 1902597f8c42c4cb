#pragma once

#include <optional>

#include "iso/facets.hpp"
#include "pixel/depth.hpp"
#include "pixel/tile.hpp"

namespace rhomb::iso {

/// Draws facets onto canvases within the area that they were gathered for. Use it from one thread
/// at a time.
class FacetDrawer {
 public:
  explicit FacetDrawer(const Kernels& kernels) : kernels_(&kernels) {}

  /// Against the depths of the ground, which it cuts away where sectors do.
  void draw_opaque(const Sight& sight, const Facets& facets, const DepthCanvas& canvas);
  /// The decals and what is translucent, once all else is there.
  void draw_rest(const Sight& sight, const Facets& facets, const DepthCanvas& canvas);
  /// Takes the nearest facet at a pixel, with its depth, unless that is behind the ground's.
  void pick(const Sight& sight, Point pixel, int& depth, std::optional<Hit>& hit);

 private:
  BlockCanvas& start_tile(const Facets::Region& region, const Rect& pixels);
  /// Leaves some primitives and meshes of a region in the tile.
  void rasterise(const Sight& sight, const Facets::Region& region, const PrimitiveList& list,
                 std::span<const Facets::MeshInLayer> meshes, const Rect& pixels);
  void draw_layer(const Sight& sight, const Facets& facets, Facets::Layer layer,
                  const DepthCanvas& canvas);
  void draw_decals(const Facets::Region& region, const DepthCanvas& canvas);

  const Kernels* kernels_;
  Tile tile_;
  PrimitiveList in_band_;
  std::vector<Facets::MeshInLayer> meshes_in_band_;
  std::vector<float> limit_;
};

}  // namespace rhomb::iso
