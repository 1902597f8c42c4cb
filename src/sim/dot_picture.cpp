#include "sim/dot_picture.hpp"

#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"

namespace rhomb::sim {
namespace {

Point place_of(std::uint32_t dot) {
  return {static_cast<int>(dot & ((1 << Swarm::column_bits) - 1)),
          static_cast<int>(dot >> Swarm::column_bits & ((1 << Swarm::row_bits) - 1))};
}

}  // namespace

DotPicture::DotPicture(const Dots& dots, Size screen)
    : dots_(&dots),
      screen_(Rect::at({}, screen)),
      are_single_pixels_(dots.size == 1 && std::ranges::min(dots.palette) >= alpha_bits) {}

void DotPicture::plot(int strip, Canvas canvas) const {
  const std::span dots =
      std::span(dots_->strips[to_size(strip)]).first(dots_->counts[to_size(strip)]);
  const std::uint32_t* palette = dots_->palette.data();
  const Rect rows =
      intersect(screen_, {0, strip << Swarm::row_bits, screen_.width, 1 << Swarm::row_bits});
  if (are_single_pixels_ && intersect(rows, canvas.area) == rows) {
    std::uint32_t* first = canvas.at(rows.corner());
#pragma GCC unroll 4
    for (const std::uint32_t dot : dots)
      first[place_of(dot).y * canvas.stride + place_of(dot).x] = palette[dot >> Swarm::color_shift];
    return;
  }
  const int size = dots_->size;
  for (const std::uint32_t dot : dots) {
    const Rect area = intersect(
        canvas.area, Rect::at(place_of(dot) + Point{-size / 2, rows.y - size / 2}, {size, size}));
    for_each_cell({{area.x, area.y}, {area.right(), area.bottom()}}, [&](Cell place) {
      std::uint32_t& target = *canvas.at({place.x, place.y});
      target = pixel_over(palette[dot >> Swarm::color_shift], target);
    });
  }
}

void DotPicture::draw(const Canvas& canvas, std::optional<std::uint32_t> background,
                      const Kernels& kernels) const {
  const Rect area = canvas.area;
  for (int y = area.y; y < area.bottom() && background; ++y)
    kernels.fill(canvas.at({area.x, y}), area.width, *background);
  const int last = std::min((area.bottom() - 1 + dots_->size / 2) >> Swarm::row_bits,
                            count_of(dots_->counts) - 1);
  for (int strip = std::max(area.y - (dots_->size - 1) / 2, 0) >> Swarm::row_bits; strip <= last;
       ++strip)
    plot(strip, canvas);
}

}  // namespace rhomb::sim
