#pragma once

#include <cstring>
#include <string_view>

#include "rhomb/error.hpp"

namespace rhomb {

/// Bytes that are read in turn. Past their end it throws `Error`.
class ByteCursor {
 public:
  explicit ByteCursor(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t left() const { return bytes_.size(); }
  std::string_view take(std::size_t count) {
    if (count > left()) throw Error("it is cut short");
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
  }
  /// With its lowest byte first.
  template <typename Number>
  Number read() {
    Number value{};
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

 private:
  std::string_view bytes_;
};

}  // namespace rhomb
