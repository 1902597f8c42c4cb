#include "iso/fresh_picture.hpp"

#include <algorithm>

#include "pixel/rescale.hpp"

namespace rhomb::iso {

Canvas FreshPicture::draw_unscaled(const Rect& area, const Canvas* under,
                                   Studio::Easel& easel) const {
  easel.buffer.resize(area.width, area.height);
  const DepthCanvas canvas = easel.buffer.canvas(area.moved(sight_.world->picture.corner()));
  const Canvas result{canvas.color, canvas.stride, area};
  const PixelFormat format =
      under != nullptr && under->opaque ? PixelFormat::xrgb8888 : PixelFormat::argb8888;
  for (int y = area.y; under != nullptr && y < area.bottom(); ++y) {
    easel.drawer.kernels().load_row(format,
                                    reinterpret_cast<const std::byte*>(under->at({area.x, y})), 0,
                                    area.width, result.at({area.x, y}));
  }
  easel.drawer.draw_scenery(sight_, canvas, under != nullptr ? std::nullopt : std::optional(0U),
                            easel.alone);
  easel.figures.gather(sight_, canvas.area);
  if (!easel.figures.empty())
    easel.drawer.draw_figures(easel.figures, canvas, canvas.color, easel.alone);
  return result;
}

void FreshPicture::draw(const Canvas& canvas, const Kernels& kernels) const {
  std::unique_ptr<Studio::Easel> easel;
  if (const std::lock_guard lock(studio_->mutex); !studio_->idle.empty()) {
    easel = std::move(studio_->idle.back());
    studio_->idle.pop_back();
  }
  if (!easel || &easel->drawer.kernels() != &kernels)
    easel = std::make_unique<Studio::Easel>(kernels);

  if (lens_.scale == Vec2{1, 1}) {
    const Rect& area = canvas.area;
    const Canvas drawn = draw_unscaled(area, &canvas, *easel);
    for (int y = area.y; y < area.bottom(); ++y)
      std::copy_n(drawn.at({area.x, y}), area.width, canvas.at({area.x, y}));
  } else {
    draw_rescaled([&](const Rect& area) { return draw_unscaled(area, nullptr, *easel); },
                  lens_.scale, lens_.filter, canvas, kernels);
  }
  const std::lock_guard lock(studio_->mutex);
  studio_->idle.push_back(std::move(easel));
}

}  // namespace rhomb::iso
