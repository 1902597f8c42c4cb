#pragma once

#include <memory>

#include "rhomb/audio.hpp"

namespace rhomb {

/// Plays a mixer on the sound device, from a thread of its own. With no device it does nothing.
class Speaker {
 public:
  /// The mixer outlives it.
  explicit Speaker(Mixer& mixer);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  [[nodiscard]] bool has_device() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
