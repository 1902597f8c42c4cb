#pragma once

#include <functional>
#include <string>
#include <vector>

#include "race.hpp"
#include "rhomb/renderer.hpp"
#include "stage.hpp"

namespace rhomb::bench {

struct Case {
  std::string name;
  /// Its result may refer to the stage and to the renderer.
  std::function<Race(const Stage&, Renderer&)> prepare;
  RendererOptions renderer{.threads = 1};
};

/// Sprites, scrolling and blending.
constexpr int crowd = 2000;

std::vector<Case> pixel_cases();
std::vector<Case> iso_cases();
std::vector<Case> zoom_cases();
std::vector<Case> doom_cases();
/// There are none without OSMesa.
std::vector<Case> village_cases();
/// These, and some of the last, need the real data.
std::vector<Case> knight_cases();
std::vector<Case> game_cases();
std::vector<Case> interface_cases();
std::vector<Case> sim_cases();
std::vector<Case> order_cases();

/// A case on two threads, against itself on one.
Case on_two_threads(const Case& single);

/// A peer that draws the shot of each step.
Contender shooting(std::string name, std::function<ConstSurfaceView(const Shot&)> blitter,
                   std::vector<Shot> shots, std::optional<int> tolerance);

}  // namespace rhomb::bench
