#include "platform/frames.hpp"

namespace rhomb {

bool is_page() {
  return false;
}

void run_frames(const std::function<bool()>& frame) {
  while (frame()) {
  }
}

}  // namespace rhomb
