// What scripts call the values of enums.

#include "script/api/api.hpp"

namespace rhomb::script {

RHOMB_CHOICE(BlendMode) {
  static const Choice own{
      "Blend",
      {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge",
       "color_burn", "hard_light", "soft_light", "difference", "exclusion", "replace"}};
  return own;
}

RHOMB_CHOICE(CameraMode) {
  static const Choice own{"CameraMode",
                          {"following", "jumping", "look_ahead", "over_the_shoulder"}};
  return own;
}

RHOMB_CHOICE(Collision) {
  static const Choice own{"Collision", {"box", "mesh"}};
  return own;
}

RHOMB_CHOICE(Door::Opens) {
  static const Choice own{"Opens", {"up", "sideways"}};
  return own;
}

RHOMB_CHOICE(Fill) {
  static const Choice own{"Fill", {"rows", "dots", "none"}};
  return own;
}

RHOMB_CHOICE(Flicker) {
  static const Choice own{"Flicker", {"none", "random", "fast", "slow", "glow"}};
  return own;
}

RHOMB_CHOICE(Fog::State) {
  static const Choice own{"Fog", {"unseen", "remembered", "visible"}};
  return own;
}

RHOMB_CHOICE(Gait) {
  static const Choice own{"Gait", {"walking", "swimming", "amphibious", "flying"}};
  return own;
}

RHOMB_CHOICE(GridShape) {
  static const Choice own{"Grid", {"orthogonal", "isometric", "staggered", "hexagonal"}};
  return own;
}

RHOMB_CHOICE(Happening) {
  static const Choice own{"ThingEvent",
                          {"touch", "enter", "leave", "arrive", "give_up", "use", "locked", "warp",
                           "exit", "start", "stop", "switch", "take", "frame", "finish"}};
  return own;
}

RHOMB_CHOICE(Look) {
  static const Choice own{"Look", {"flat", "block", "upright"}};
  return own;
}

RHOMB_CHOICE(Occasion) {
  static const Choice own{"GameEvent",
                          {"start", "tick", "hud", "click", "wheel", "key", "text", "focus",
                           "pointer", "gamepad", "lost", "quit"}};
  return own;
}

RHOMB_CHOICE(Operation::Effect) {
  static const Choice own{"Effect",
                          {"toggle", "open", "close", "floor", "ceiling", "stairs", "light"}};
  return own;
}

RHOMB_CHOICE(Operation::Height) {
  static const Choice own{"Height",
                          {"zero", "own_floor", "own_ceiling", "lowest_floor", "highest_floor",
                           "next_floor", "lowest_ceiling", "highest_ceiling", "next_lower_floor",
                           "next_ceiling", "next_lower_ceiling"}};
  return own;
}

RHOMB_CHOICE(Orientation) {
  static const Choice own{"Orientation",
                          {"upright", "mirrored", "upside_down", "half_turn", "transposed",
                           "quarter_right", "quarter_left", "anti_transposed"}};
  return own;
}

RHOMB_CHOICE(PixelFormat) {
  static const Choice own{"PixelFormat", {"xrgb8888", "argb8888", "rgb565", "mono"}};
  return own;
}

RHOMB_CHOICE(Ramp::Toward) {
  static const Choice own{"Toward", {"+x", "-x", "+y", "-y"}};
  return own;
}

RHOMB_CHOICE(Scaling) {
  static const Choice own{"Scaling", {"stretch", "fit", "whole"}};
  return own;
}

RHOMB_CHOICE(Smoothing) {
  static const Choice own{"Smoothing", {"steps", "bilinear", "spline"}};
  return own;
}

RHOMB_CHOICE(Step) {
  static const Choice own{"Step", {"level", "higher", "lower"}};
  return own;
}

RHOMB_CHOICE(Switch::Trigger) {
  static const Choice own{"Trigger", {"use", "touch"}};
  return own;
}

RHOMB_CHOICE(game::Align) {
  static const Choice own{"Align", {"left", "center", "right", "start"}};
  return own;
}

RHOMB_CHOICE(game::Preset) {
  static const Choice own{"Preset",
                          {"sparkle", "sparks", "fire", "smoke", "dust", "splash", "classic"}};
  return own;
}

}  // namespace rhomb::script
