#pragma once

#include "rhomb/audio.hpp"

namespace rhomb {

struct SoundAccess {
  /// Of the bytes of a sound file. `name` is for messages.
  static Sound from_bytes(const std::filesystem::path& name, std::string bytes) {
    return {name, std::move(bytes)};
  }
};

}  // namespace rhomb
