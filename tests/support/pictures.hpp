#pragma once

#include <cstdint>
#include <ostream>
#include <string>

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "rhomb/rhomb.hpp"

namespace rhomb {

void PrintTo(Color color, std::ostream* out);
void PrintTo(Point point, std::ostream* out);
void PrintTo(Cell cell, std::ostream* out);
void PrintTo(Size size, std::ostream* out);
void PrintTo(const Rect& rect, std::ostream* out);

namespace test {

constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};

/// A pixel of any format as premultiplied ARGB.
std::uint32_t pixel_at(const ConstSurfaceView& picture, Point point);

Surface plain(Size size, Color color);
Color random_color(Random& random);
/// Runs of clear, opaque and translucent pixels.
Surface random_art(Random& random, Size size);
Surface drawn(const Rect& area, const Painter& painter, const RendererOptions& options = {});

/// Whether two pictures have one size, and `share` of their pixels are within `levels` in every
/// premultiplied channel.
testing::AssertionResult alike(const ConstSurfaceView& actual, const ConstSurfaceView& expected,
                               int levels = 0, double share = 1);

/// What a call throws as an `Error`, or "nothing".
template <typename Call>
std::string error_of(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing";
}

}  // namespace test
}  // namespace rhomb
