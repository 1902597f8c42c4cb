#pragma once

#include <vector>

#include "rhomb/camera.hpp"

namespace rhomb {

struct CameraAccess {
  /// Where its moves have got to, for a save. The order is part of that format.
  static std::vector<double> motion(const Camera& camera);
  /// Throws `Error` for numbers that cannot be.
  static void resume(Camera& camera, const std::vector<double>& motion);

 private:
  static std::vector<double*> numbers_of(Camera::State& state);
};

}  // namespace rhomb
