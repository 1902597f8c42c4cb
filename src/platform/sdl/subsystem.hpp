#pragma once

#include <SDL.h>

namespace rhomb {

/// Keeps a part of SDL going, if it starts. SDL counts the users of each.
class Subsystem {
 public:
  explicit Subsystem(Uint32 part) : part_(part) {
    // Otherwise Windows stretches the window on a dense screen, which blurs it.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    started_ = SDL_InitSubSystem(part) == 0;
  }
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() {
    if (started_) SDL_QuitSubSystem(part_);
  }

  [[nodiscard]] bool has_started() const { return started_; }

 private:
  Uint32 part_;
  bool started_ = false;
};

}  // namespace rhomb
