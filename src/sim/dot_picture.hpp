#pragma once

#include <vector>

#include "pixel/commands.hpp"
#include "pixel/swarm.hpp"

namespace rhomb::sim {

/// Dots by strips of rows, so that plotting them stays in the cache.
struct Dots {
  std::vector<std::vector<std::uint32_t>> strips{};
  std::vector<std::size_t> counts{};
  std::vector<std::uint32_t> palette{};
  int size = 1;
};

class DotPicture final : public BandPicture {
 public:
  /// There is a colour at least.
  DotPicture(const Dots& dots, Size screen);

  [[nodiscard]] Bands bands_for(const Rect& area, int /*threads*/) const override {
    return Bands(area, std::min(area.width + Canvas::line, Canvas::max_width) << Swarm::row_bits);
  }
  void draw(const Canvas& canvas, std::optional<std::uint32_t> background,
            const Kernels& kernels) const override;

 private:
  void plot(int strip, Canvas canvas) const;

  const Dots* dots_;
  Rect screen_;
  bool are_single_pixels_;
};

}  // namespace rhomb::sim
