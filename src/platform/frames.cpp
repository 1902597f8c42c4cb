#include "platform/frames.hpp"

namespace rhomb {

void run_frames(const std::function<bool()>& frame) {
  while (frame()) {
  }
}

}  // namespace rhomb
