#include "iso/fresh_picture.hpp"

#include <algorithm>

#include "pixel/rescale.hpp"

namespace rhomb::iso {

FreshPicture::FreshPicture(std::shared_ptr<ViewCache> studio, const Sight& sight, const Rect& area,
                           const Lens& lens)
    : studio_(std::move(studio)),
      sight_(sight),
      lens_(lens),
      gathered_(lens.scale == Vec2{1, 1} && area_of(area.size()) <= 1 << 23) {
  if (!gathered_) return;
  scenery_.gather(sight, area.moved(sight.world->picture.corner()));
  figures_.gather(sight, area.moved(sight.world->picture.corner()));
  lighting_.gather(sight, area.moved(sight.world->picture.corner()), figures_);
}

void FreshPicture::draw_unscaled(const DepthCanvas& canvas, std::optional<std::uint32_t> background,
                                 ViewCache::BandMemory& easel) const {
  if (!gathered_) {
    easel.figures.gather(sight_, canvas.area);
    easel.lighting.gather(sight_, canvas.area, easel.figures);
  }
  SceneryDrawer& drawer = easel.scenery_drawer;
  drawer.draw(sight_, gathered_ ? scenery_ : drawer.gather(sight_, canvas.area), canvas,
              background);
  const Figures& figures = gathered_ ? figures_ : easel.figures;
  const Lighting& lighting = gathered_ ? lighting_ : easel.lighting;
  if (!lighting.is_plain()) easel.kernels.find_lit_depths(canvas);
  if (!figures.empty() || !lighting.is_plain())
    easel.figure_drawer.draw(lighting, figures, canvas,
                             {canvas.color, nullptr, background.has_value()}, easel.alone);
}

void FreshPicture::draw(const BandBuffer& canvas, std::optional<std::uint32_t> background,
                        const Kernels& kernels) const {
  std::unique_ptr<ViewCache::BandMemory> easel = studio_->easels.take();
  if (!easel || &easel->kernels != &kernels)
    easel = std::make_unique<ViewCache::BandMemory>(kernels);
  const auto canvas_for = [&](const Rect& area) {
    easel->buffer.resize(area.width, area.height);
    return easel->buffer.canvas(area.moved(sight_.world->picture.corner()));
  };

  const auto [width, height] = canvas.area.size();
  if (lens_.scale == Vec2{1, 1}) {
    const DepthCanvas own = canvas_for(canvas.area);
    for (int y = 0; y < height && !background; ++y) {
      kernels.load_row(canvas.opaque ? PixelFormat::xrgb8888 : PixelFormat::argb8888,
                       reinterpret_cast<const std::byte*>(canvas.pixels + y * canvas.stride), 0,
                       width, own.color + y * own.stride);
    }
    draw_unscaled(own, background, *easel);
    for (int y = 0; y < height; ++y)
      std::copy_n(own.color + y * own.stride, width, canvas.pixels + y * canvas.stride);
  } else {
    const std::uint32_t light = light_on_background(sight_);
    if (background) kernels.light_span(&*background, &light, 1);
    for (int y = 0; y < height && background; ++y)
      kernels.fill(canvas.pixels + y * canvas.stride, width, *background);
    const auto source = [&](const Rect& area) {
      const DepthCanvas own = canvas_for(area);
      draw_unscaled(own, 0, *easel);
      return BandBuffer{own.color, own.stride, area};
    };
    draw_rescaled(source, lens_.scale, lens_.filter, canvas, kernels);
  }
  studio_->easels.put_back(std::move(easel));
}

}  // namespace rhomb::iso
