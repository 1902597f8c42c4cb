#include "cli/viewer.hpp"

#include <array>
#include <chrono>

#include <fmt/core.h>
#include <xxhash.h>

#include "core/numbers.hpp"

namespace rhomb::cli {

Viewer::Viewer(const Scene& scene, const Rect& first_area, const DisplayOptions& options,
               const ViewFlags& flags, bool shows_boxes)
    : scene_(&scene),
      renderer_(flags.renderer),
      camera_(scene.unscaled_size(), scene.lens().scale, first_area),
      scroller_(scene, options.format, renderer_),
      display_(options, renderer_) {
  if (scene.world() != nullptr) inspector_.emplace(scene, flags.storey, shows_boxes);
}

bool Viewer::step(const Input& input, Size window, double seconds) {
  camera_.steer(input, window, seconds);
  if (inspector_) inspector_->steer(input);
  paused_ ^= input.pressed.contains("space");
  shows_read_out_ ^= input.pressed.contains("h");
  if (!paused_) seconds_ += seconds;

  const auto start = std::chrono::steady_clock::now();
  Lens lens = scene_->lens();
  lens.milliseconds += static_cast<std::int64_t>(seconds_ * 1000);
  lens.scale = camera_.scale();
  // Enlarged pixels stay sharp. The editor's view filters each tile on its own, which shows seams.
  if (lens.scale.x > 1 || (lens.scale != Vec2{1, 1} && !inspector_)) lens.filter = Filter::nearest;
  area_ = camera_.area(window);
  const ConstSurfaceView frame = scroller_.show(area_, lens);
  const std::int64_t drawn = scroller_.pixels_drawn();
  const bool pointed = inspector_ && inspector_->look(input, area_, lens);
  if (drawn > 0) fields_owed_ = 2;
  if (fields_owed_ == 0) return pointed || !input.pressed.empty();
  --fields_owed_;
  display_.take(frame);
  if (drawn > 0) {
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    frame_milliseconds_ += (spent.count() - frame_milliseconds_) / (share_drawn_ == 0 ? 1 : 4);
    share_drawn_ = static_cast<double>(drawn) / static_cast<double>(area_of(window));
  }
  return true;
}

std::vector<std::string> Viewer::read_out() const {
  if (!shows_read_out_) return {};
  std::vector<std::string> lines{
      fmt::format("{:5.2f} ms a frame, {:3.0f}% drawn, zoom {:.0f}%{}", frame_milliseconds_,
                  100 * share_drawn_, 100 * camera_.scale().x, paused_ ? ", paused" : ""),
      "Arrows or drag: scroll   Wheel or + -: zoom   0: back",
      "Space: pause   H: hide this   Esc: quit"};
  if (!inspector_) return lines;
  lines.insert(lines.end() - 1, "Page up, down: storeys   B: boxes");
  if (std::string pointed = inspector_->read_out(); !pointed.empty())
    lines.push_back(std::move(pointed));
  return lines;
}

ConstSurfaceView Viewer::picture() {
  overlay_.reset();
  if (inspector_) inspector_->draw_boxes(overlay_);
  return display_.annotated(overlay_, {});
}

ConstSurfaceView Viewer::window_picture() {
  overlay_.reset();
  if (inspector_) inspector_->draw_boxes(overlay_);
  if (inspector_ && shows_read_out_) inspector_->draw_highlight(overlay_);
  return display_.annotated(overlay_, read_out());
}

std::uint64_t Viewer::hash() const {
  const std::array<std::int64_t, 5> state = {area_.x, area_.y, area_.width, area_.height,
                                             static_cast<std::int64_t>(seconds_ * 1000)};
  std::uint64_t hash = XXH3_64bits(state.data(), sizeof state);
  // Through a copy, because the top byte of an XRGB pixel means nothing.
  Surface frame(display_.frame().size());
  Renderer({.threads = 1}).copy(display_.frame(), frame);
  for (int y = 0; y < frame.size().height; ++y) {
    hash = XXH3_64bits_withSeed(frame.view().row(y), 4 * to_size(frame.size().width), hash);
  }
  return hash;
}

}  // namespace rhomb::cli
