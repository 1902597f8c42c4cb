#pragma once

#include "cli/hero.hpp"
#include "rhomb/camera.hpp"

namespace rhomb::cli {

/// Small views in the corners of a frame: a minimap, and what the hero sees.
class Insets {
 public:
  Insets(const OpenedMap& scene, const Hero& hero, Renderer& renderer);

  /// `lens` is that of the main view.
  void draw(Size window, const Lens& lens, DrawList& list);

 private:
  const OpenedMap* scene_;
  const Hero* hero_;
  Renderer* renderer_;
  IsoView map_;
  Camera camera_;
};

}  // namespace rhomb::cli
