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
      display_(options, renderer_),
      eye_frames_(scene, options.format, flags.fill, renderer_),
      inside_(scene.kind() == ViewKind::first_person) {
  if (scene.world() == nullptr) return;
  inspector_.emplace(scene, flags.storey, shows_boxes);
  flier_.emplace(scene);
  // The middle of a level is often no part of it.
  if (flags.region || (flags.at.empty() && scene.has_outside())) return;
  camera_.centre_on(scene.iso()->project(scene.eye().feet));
  left_at_ = camera_.middle();
}

void Viewer::switch_view() {
  const IsoView& above = *scene_->iso();
  inside_ = !inside_;
  fields_owed_ = 2;
  if (!inside_) {
    camera_.centre_on(above.project(flier_->eye().feet));
    left_at_ = camera_.middle();
  } else if (left_at_ != camera_.middle()) {
    const Vec2 middle = camera_.middle();
    const std::optional<Hit> hit = above.pick({floor_to_int(middle.x), floor_to_int(middle.y)});
    flier_->land_at(hit ? hit->position : above.unproject(middle));
  }
}

std::int64_t Viewer::draw_from_above(const Input& input, Size window, Lens lens) {
  lens.scale = camera_.scale();
  // Enlarged pixels stay sharp. The editor's view filters each tile on its own, which shows seams.
  if (lens.scale.x > 1 || (lens.scale != Vec2{1, 1} && !inspector_)) lens.filter = Filter::nearest;
  area_ = camera_.area(window);
  frame_ = scroller_.show(area_, lens);
  pointed_ = inspector_ && inspector_->look(input, area_, lens);
  return scroller_.pixels_drawn();
}

std::int64_t Viewer::draw_from_inside(Size window, std::int64_t milliseconds) {
  Eye eye = flier_->eye();
  eye.milliseconds = milliseconds;
  frame_ = eye_frames_.show(window, eye);
  return area_of(window);
}

bool Viewer::step(const Input& input, Size window, double seconds) {
  if (flier_ && input.pressed.contains("tab")) switch_view();
  if (inside_) {
    flier_->steer(input, seconds);
  } else {
    camera_.steer(input, window, seconds);
    if (inspector_) inspector_->steer(input);
  }
  paused_ ^= input.pressed.contains("space");
  shows_read_out_ ^= input.pressed.contains("h");
  if (!paused_) seconds_ += seconds;

  const auto start = std::chrono::steady_clock::now();
  Lens lens = scene_->lens();
  lens.milliseconds += static_cast<std::int64_t>(seconds_ * 1000);
  const std::int64_t drawn =
      inside_ ? draw_from_inside(window, lens.milliseconds) : draw_from_above(input, window, lens);
  if (drawn > 0) fields_owed_ = 2;
  if (fields_owed_ == 0) return pointed_ || !input.pressed.empty();
  --fields_owed_;
  display_.take(frame_);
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
  if (inside_) {
    const auto [x, y, z] = scene_->coordinates_of(flier_->eye().feet);
    return {fmt::format("{:5.2f} ms a frame, at {:.1f},{:.1f},{:.1f}{}", frame_milliseconds_, x, y,
                        z, paused_ ? ", paused" : ""),
            "Mouse: look   W A S D: fly   E, Q: up, down   0: back",
            "Tab: from above   Space: pause   H: hide this   Esc: quit"};
  }
  std::vector<std::string> lines{
      fmt::format("{:5.2f} ms a frame, {:3.0f}% drawn, zoom {:.0f}%{}", frame_milliseconds_,
                  100 * share_drawn_, 100 * camera_.scale().x, paused_ ? ", paused" : ""),
      "Arrows or drag: scroll   Wheel or + -: zoom   0: back",
      "Space: pause   H: hide this   Esc: quit"};
  if (!inspector_) return lines;
  lines.insert(lines.end() - 1, "Page up, down: storeys   B: boxes   Tab: first person");
  if (std::string pointed = inspector_->read_out(); !pointed.empty())
    lines.push_back(std::move(pointed));
  return lines;
}

ConstSurfaceView Viewer::picture() {
  overlay_.reset();
  if (inspector_ && !inside_) inspector_->draw_boxes(overlay_);
  return display_.annotated(overlay_, {});
}

ConstSurfaceView Viewer::window_picture() {
  overlay_.reset();
  if (inspector_ && !inside_) inspector_->draw_boxes(overlay_);
  if (inspector_ && !inside_ && shows_read_out_) {
    inspector_->draw_highlight(overlay_);
    if (left_at_) inspector_->draw_eye(flier_->eye(), overlay_);
  }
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
