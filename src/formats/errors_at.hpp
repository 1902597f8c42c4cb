#pragma once

#include <filesystem>
#include <type_traits>

#include "rhomb/error.hpp"

namespace rhomb {

/// Calls `step`, and gives whatever `Error` it throws a place: a file, or a reader that can `fail`.
template <typename Place, typename Step>
auto errors_at(const Place& place, const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    if constexpr (std::is_same_v<Place, std::filesystem::path>) {
      throw Error(place, error.what());
    } else {
      place.fail(error.what());
    }
  }
}

}  // namespace rhomb
