#include "rhomb/scaling.hpp"

#include "core/numbers.hpp"

namespace rhomb {

Rect place_frame(Size frame, Size window, Scaling scaling) {
  if (scaling == Scaling::stretch || frame.empty()) return Rect::at({}, window);
  double scale = std::min(1.0 * window.width / frame.width, 1.0 * window.height / frame.height);
  if (scaling == Scaling::whole && scale >= 1) scale = floor_to_int(scale);
  const Size size{std::max(round_to_int(frame.width * scale), 1),
                  std::max(round_to_int(frame.height * scale), 1)};
  return Rect::at({(window.width - size.width) / 2, (window.height - size.height) / 2}, size);
}

}  // namespace rhomb
