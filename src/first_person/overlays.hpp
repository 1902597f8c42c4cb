#pragma once

#include "first_person/scene.hpp"
#include "pixel/tile.hpp"

// What is drawn over surfaces that are already there: shadows, marks, flashes and outlines.
namespace rhomb::first_person {

/// Call it once the scene has its things, and before it has a weapon. `own` casts no shadow.
void add_overlays(Scene& scene, ThingId own);

/// The scene's decals, shadows and marks. Clear pixels are left alone, unless it is told otherwise.
void draw_stains(const Scene& scene, const BlockCanvas& canvas, bool on_clear,
                 const Kernels& kernels);

/// Draws flashes and outlines. Use it from one thread at a time.
class Highlighter {
 public:
  /// The layer has its depths.
  void draw(const Scene& scene, const Layer& layer, const Kernels& kernels);

 private:
  /// Draws just that thing, with a depth of 0 around it.
  const BlockCanvas& draw_alone(const Scene& scene, const Scene::Highlighted& thing,
                                const Rect& area, const Kernels& kernels);

  Tile tile_;
  PrimitiveList primitives_;
  std::vector<float> depths_;
  std::vector<float> spread_;
};

}  // namespace rhomb::first_person
