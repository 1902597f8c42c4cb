#include "game/sprays.hpp"

namespace rhomb::game {

Spray spray_of(Preset preset) {
  switch (preset) {
    case Preset::sparkle:
      return {.colors = {{255, 236, 130}, {255, 255, 255}, {255, 200, 60}},
              .size = 3,
              .energy = 45,
              .velocity = {0, 0, 0.05},
              .scatter = {0.025, 0.025, 0.03},
              .gravity = 0.002};
    case Preset::sparks:
      return {.colors = {{255, 220, 120}, {255, 150, 40}, {255, 250, 220}},
              .additive = true,
              .energy = 35,
              .velocity = {0, 0, 0.02},
              .scatter = {0.05, 0.05, 0.05}};
    case Preset::fire:
      return {.colors = {{255, 120, 20}, {255, 190, 60}, {220, 60, 10}},
              .additive = true,
              .size = 4,
              .energy = 40,
              .velocity = {0, 0, 0.015},
              .scatter = {0.008, 0.008, 0.01},
              .gravity = -0.0005};
    case Preset::smoke:
      return {.colors = {{90, 90, 96, 150}, {140, 140, 146, 120}},
              .size = 6,
              .energy = 150,
              .velocity = {0, 0, 0.015},
              .scatter = {0.006, 0.006, 0.006},
              .gravity = 0};
    case Preset::dust:
      return {.colors = {{170, 150, 120}, {130, 115, 95}, {200, 190, 170}},
              .size = 3,
              .energy = 50,
              .velocity = {0, 0, 0.04},
              .scatter = {0.035, 0.035, 0.03}};
    case Preset::splash:
      return {.colors = {{200, 230, 255}, {110, 170, 230}},
              .size = 3,
              .energy = 35,
              .velocity = {0, 0, 0.07},
              .scatter = {0.02, 0.02, 0.025},
              .gravity = 0.005,
              .floor_bounce = 0};
    case Preset::classic:
      break;
  }
  return Spray::classic();
}

Spray on_screen(Preset preset) {
  constexpr int pixels_a_cell = 64;
  Spray spray = spray_of(preset);
  if (preset == Preset::classic) return spray;
  spray.velocity = Offset{0, -spray.velocity.z} * pixels_a_cell;
  spray.scatter = Offset{spray.scatter.x, spray.scatter.z} * pixels_a_cell;
  spray.gravity = spray.gravity * pixels_a_cell;
  return spray;
}

}  // namespace rhomb::game
