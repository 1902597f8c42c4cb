#include "cli/scroller.hpp"

#include "core/numbers.hpp"

namespace rhomb::cli {

Scroller::Scroller(const OpenedMap& scene, PixelFormat format, Renderer& renderer)
    : scene_(&scene),
      renderer_(&renderer),
      screen_(scene.background(), format == PixelFormat::mono ? PixelFormat::xrgb8888 : format) {}

ConstSurfaceView Scroller::show(const Rect& area, Lens lens, const Painter& overlay) {
  if (scene_->iso() != nullptr) return scene_->iso()->show(area, lens, *renderer_);
  const EditorView& view = *scene_->editor();
  if (view.has_parallax()) {
    const Vec2 middle = to_vec2(area.corner()) + to_vec2(area.size()) * 0.5;
    lens.parallax_centre = {middle.x / lens.scale.x, middle.y / lens.scale.y};
  }
  if (!last_ || last_->scale != lens.scale || last_->parallax_centre != lens.parallax_centre) {
    screen_.invalidate();
  } else {
    for (const Rect& changed : view.changes(area, lens, last_->milliseconds)) {
      screen_.invalidate(changed);
    }
  }
  last_ = lens;
  const auto paint = [&](const Rect& part, DrawList& list) {
    view.paint(part, lens, list);
    if (overlay) overlay(part, list);
  };
  return screen_.show(area, paint, *renderer_);
}

void Scroller::invalidate() {
  if (scene_->iso() != nullptr) scene_->iso()->invalidate();
  screen_.invalidate();
}

std::int64_t Scroller::pixels_drawn() const {
  return scene_->iso() != nullptr ? scene_->iso()->pixels_drawn() : screen_.pixels_drawn();
}

}  // namespace rhomb::cli
