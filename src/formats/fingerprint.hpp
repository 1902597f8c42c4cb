#pragma once

#include <cstdint>
#include <string>

#include <xxhash.h>

#include "core/strings.hpp"

namespace rhomb {

// Saves keep these, so they are the same for ever.

inline std::uint64_t fingerprint_of(std::string_view bytes, std::uint64_t before = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), before);
}

/// White space and a byte-order mark play no part.
inline std::uint64_t fingerprint_of_text(std::string text, std::uint64_t before = 0) {
  text = without_byte_order_mark(text);
  std::erase_if(text, [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  });
  return fingerprint_of(text, before);
}

}  // namespace rhomb
