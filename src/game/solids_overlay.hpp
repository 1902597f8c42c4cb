#pragma once

#include "game/camera_controller.hpp"

namespace rhomb::game {

/// Draws over a camera's part of a frame what the simulation has near its target: the solids, the
/// areas and the bodies as wire frames, and the ways that movers are on.
void draw_solids(const CameraControllerImpl& camera, const SurfaceView& frame, Renderer& renderer);

}  // namespace rhomb::game
