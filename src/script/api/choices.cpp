// What scripts call the values of enums.

#include "script/api/api.hpp"

namespace rhomb::script {

RHOMB_CHOICE(BlendMode) {
  static const Choice own{
      "Blend",
      {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge",
       "color_burn", "hard_light", "soft_light", "difference", "exclusion", "replace"},
      "How colours mix with those behind them. All but `replace` are the modes of Tiled's layers."};
  return own;
}

RHOMB_CHOICE(CameraMode) {
  static const Choice own{"CameraMode",
                          {"following", "jumping", "look_ahead", "over_the_shoulder"},
                          "How a camera [follows](cameras.md) a thing from above."};
  return own;
}

RHOMB_CHOICE(Collision) {
  static const Choice own{"Collision",
                          {"box", "mesh"},
                          "Whether a solid model stops movers as its box or in its own shape."};
  return own;
}

RHOMB_CHOICE(Door::Opens) {
  static const Choice own{
      "Opens", {"up", "sideways"}, "Which way a door slides. Sideways is along its longer side."};
  return own;
}

RHOMB_CHOICE(Fill) {
  static const Choice own{
      "Fill", {"rows", "dots", "none"}, "How floors and ceilings are filled in the one-bit look."};
  return own;
}

RHOMB_CHOICE(Flicker) {
  static const Choice own{
      "Flicker",
      {"none", "random", "fast", "slow", "glow"},
      "How the light of a sector changes, between its own and that of its darkest neighbour."};
  return own;
}

RHOMB_CHOICE(Fog::State) {
  static const Choice own{
      "Fog", {"unseen", "remembered", "visible"}, "What the fog of war has of a cell."};
  return own;
}

RHOMB_CHOICE(Gait) {
  static const Choice own{
      "Gait",
      {"walking", "swimming", "amphibious", "flying"},
      "Where a body can go: on land, in water alone, in both, or through the air."};
  return own;
}

RHOMB_CHOICE(GridShape) {
  static const Choice own{"Grid",
                          {"orthogonal", "isometric", "staggered", "hexagonal"},
                          "The shape of a world's cells."};
  return own;
}

RHOMB_CHOICE(Happening) {
  static const Choice own{
      "ThingEvent",
      {"touch", "enter", "leave", "arrive", "give_up", "use", "locked", "warp", "exit", "start",
       "stop", "switch", "take", "frame", "finish"},
      "What can happen to a thing. `thing:on` tells what each gives its handler."};
  return own;
}

RHOMB_CHOICE(Look) {
  static const Choice own{
      "Look",
      {"flat", "block", "upright"},
      "What a picture shows: a piece of floor, a box, or something that stands, such as a tree."};
  return own;
}

RHOMB_CHOICE(Occasion) {
  static const Choice own{"GameEvent",
                          {"start", "tick", "hud", "click", "wheel", "key", "text", "focus",
                           "pointer", "gamepad", "lost", "quit"},
                          "What can happen to [the game as a whole](lua.md#events)."};
  return own;
}

RHOMB_CHOICE(Operation::Effect) {
  static const Choice own{"Effect",
                          {"toggle", "open", "close", "floor", "ceiling", "stairs", "light"},
                          "What is done to a [machine](machines.md)."};
  return own;
}

RHOMB_CHOICE(Operation::Height) {
  static const Choice own{
      "Height",
      {"zero", "own_floor", "own_ceiling", "lowest_floor", "highest_floor", "next_floor",
       "lowest_ceiling", "highest_ceiling", "next_lower_floor", "next_ceiling",
       "next_lower_ceiling"},
      "A height for a sector to move to. All but the first three are found among its neighbours."};
  return own;
}

RHOMB_CHOICE(Orientation) {
  static const Choice own{"Orientation",
                          {"upright", "mirrored", "upside_down", "half_turn", "transposed",
                           "quarter_right", "quarter_left", "anti_transposed"},
                          "The eight ways to turn a picture by quarters and to mirror it."};
  return own;
}

RHOMB_CHOICE(PixelFormat) {
  static const Choice own{"PixelFormat",
                          {"xrgb8888", "argb8888", "rgb565", "mono"},
                          "How pixels are stored: opaque, with alpha, in 16 bits or in one."};
  return own;
}

RHOMB_CHOICE(Ramp::Toward) {
  static const Choice own{"Toward", {"+x", "-x", "+y", "-y"}, "A way along an axis of the world."};
  return own;
}

RHOMB_CHOICE(Scaling) {
  static const Choice own{"Scaling",
                          {"stretch", "fit", "whole"},
                          "How a screen of a set size fills its window: out of shape, as large as "
                          "fits, or by a whole factor."};
  return own;
}

RHOMB_CHOICE(Smoothing) {
  static const Choice own{"Smoothing",
                          {"steps", "bilinear", "spline"},
                          "How the ground runs between the heights of cells: in terraces, in "
                          "straight slopes or in curves."};
  return own;
}

RHOMB_CHOICE(Step) {
  static const Choice own{
      "Step", {"level", "higher", "lower"}, "The height of a cell, compared with its neighbour's."};
  return own;
}

RHOMB_CHOICE(Switch::Trigger) {
  static const Choice own{"Trigger", {"use", "touch"}, "How a mover works a switch."};
  return own;
}

RHOMB_CHOICE(game::Align) {
  static const Choice own{
      "Align",
      {"left", "center", "right", "start"},
      "Where lines of text stand. `start` is the side at which their script begins."};
  return own;
}

RHOMB_CHOICE(game::Preset) {
  static const Choice own{"Preset",
                          {"sparkle", "sparks", "fire", "smoke", "dust", "splash", "classic"},
                          "The ready-made sprays of particles."};
  return own;
}

}  // namespace rhomb::script
