#include "cli/viewer.hpp"

#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace rhomb::cli {

Viewer::Viewer(const OpenedMap& scene, Hero* hero, const Rect& first_area,
               const game::DisplayOptions& options, const ViewFlags& flags,
               const ViewerOptions& first)
    : scene_(&scene),
      hero_(hero),
      renderer_(flags.renderer),
      director_(scene, hero, first_area, first.camera.value_or(CameraMode::following)),
      scroller_(scene, options.format, renderer_),
      display_(options, renderer_),
      eye_frames_(scene, options.format, flags.fill, renderer_),
      area_(first_area) {
  if (scene.world() == nullptr) return;
  inspector_.emplace(scene, flags.storey, first.shows_boxes);
  if (first.shows_insets) toggle_insets();
  // The middle of a level is often no part of it.
  if (!flags.region && (first.camera || hero->fog() || !flags.at.empty() || !scene.has_outside()))
    follow(true);
}

void Viewer::toggle_insets() {
  if (insets_) return insets_.reset();
  insets_.emplace(*scene_, *hero_, renderer_);
}

void Viewer::keep_up() {
  director_.advance(1.0 / Simulation::ticks_per_second);
  const std::optional<int> shelter = hero_->sheltered_storey();
  if (std::exchange(shelter_, shelter) != shelter) inspector_->cut_above(shelter);
}

void Viewer::say(std::string text) {
  remark_ = std::move(text);
  remark_seconds_ = 3;
}

std::optional<Position> Viewer::place_at(Point pixel) const {
  if (!inspector_) return std::nullopt;
  const std::optional<Hit> hit = scene_->iso()->pick(area_.corner() + pixel, lens_);
  if (hit) return hit->position;
  const Vec2 scaled = to_vec2(area_.corner() + pixel);
  return scene_->iso()->unproject({scaled.x / lens_.scale.x, scaled.y / lens_.scale.y}, 0,
                                  lens_.heading);
}

std::optional<Position> Viewer::place_away_from_hero() const {
  const Vec2 pixel = scene_->iso()->project(hero_->eye().feet, lens_.heading);
  if (is_inside() || area_.contains({floor_to_int(pixel.x * lens_.scale.x),
                                     floor_to_int(pixel.y * lens_.scale.y)}))
    return std::nullopt;
  return place_at({area_.width / 2, area_.height / 2});
}

std::int64_t Viewer::draw_from_above(const Input& input, Size window, Lens lens, double fraction) {
  const Rect area = director_.frame(window, fraction / Simulation::ticks_per_second, lens);
  // A view may have drawn ahead.
  if (std::exchange(area_, area) != area) fields_owed_ = 2;
  if (hero_ != nullptr) scene_->iso()->set_fog(hero_->fog());
  // Enlarged pixels stay sharp. The editor's view filters each tile on its own, which shows seams.
  if (lens.scale.x > 1 || (lens.scale != Vec2{1, 1} && !inspector_)) lens.filter = Filter::nearest;
  lens_ = lens;
  frame_ = scroller_.show(area_, lens);
  pointed_ = inspector_ && inspector_->look(input, area_, lens);
  return scroller_.pixels_drawn();
}

std::int64_t Viewer::draw_from_inside(Size window, std::int64_t milliseconds, Vec2 look) {
  Eye eye = hero_->eye(look);
  eye.milliseconds = milliseconds;
  frame_ = eye_frames_.show(window, eye);
  return area_of(window);
}

bool Viewer::step(const Input& input, Size window, const Moment& moment) {
  if (!is_inside()) {
    director_.steer(input, window, moment.seconds);
    if (inspector_) inspector_->steer(input);
    if (hero_ != nullptr && input.pressed.contains("c"))
      say(fmt::format("Camera: {}", camera_names()[index_of(director_.mode())]));
  }
  if (moment.is_paused) director_.advance(moment.seconds);
  if (hero_ != nullptr) {
    if (input.pressed.contains("m")) toggle_insets();
    const Color ambient = scene_->world()->options().ambient;
    if (std::exchange(last_ambient_, ambient) != ambient) fields_owed_ = 2;
    // Light, fog and figures are not among the pixels that a view counts as drawn.
    const auto pose = hero_->pose();
    if (std::exchange(last_pose_, pose) != pose || (!moment.is_paused && hero_->is_lively()))
      fields_owed_ = 2;
  }
  paused_ = moment.is_paused;
  shows_read_out_ ^= input.pressed.contains("h");
  const bool had_remark = remark_seconds_ > 0;
  remark_seconds_ -= moment.seconds;

  const auto start = std::chrono::steady_clock::now();
  Lens lens = scene_->lens();
  lens.milliseconds += moment.milliseconds;
  const std::int64_t drawn = is_inside() ? draw_from_inside(window, lens.milliseconds, moment.look)
                                         : draw_from_above(input, window, lens, moment.fraction);
  if (drawn > 0) fields_owed_ = 2;
  if (fields_owed_ == 0) return pointed_ || had_remark || !input.pressed.empty();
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
  std::vector<std::string> lines;
  if (shows_read_out_ && is_inside()) {
    const auto [x, y, z] = scene_->coordinates_of(hero_->eye().feet);
    lines = {fmt::format("{:5.2f} ms a frame, at {:.1f},{:.1f},{:.1f}{}", frame_milliseconds_, x, y,
                         z, paused_ ? ", paused" : ""),
             "Mouse: look   W A S D: walk   E: use   Space: jump   F: fly",
             "Tab: from above   F5, F9: save, load   H: hide this   Esc: quit"};
  } else if (shows_read_out_) {
    lines = {fmt::format("{:5.2f} ms a frame, {:3.0f}% drawn, zoom {:.0f}%{}", frame_milliseconds_,
                         100 * share_drawn_, 100 * lens_.scale.x, paused_ ? ", paused" : ""),
             "Arrows or drag: scroll   Wheel or + -: zoom   0: back",
             "Space: pause   H: hide this   Esc: quit"};
    if (inspector_) {
      lines.insert(lines.end() - 1,
                   "Click: walk   Tab: first person   Page up, down: storeys   B: boxes");
      lines.insert(lines.end() - 1, "C: camera   Z, X: turn   N: night   M: minimap");
      if (std::string pointed = inspector_->read_out(); !pointed.empty())
        lines.push_back(std::move(pointed));
    }
  }
  if (remark_seconds_ > 0) lines.push_back(remark_);
  return lines;
}

void Viewer::begin_overlay() {
  overlay_.reset();
  if (inspector_ && !is_inside()) inspector_->draw_boxes(overlay_);
  if (insets_) insets_->draw(display_.frame().size(), lens_, overlay_);
}

ConstSurfaceView Viewer::picture() {
  begin_overlay();
  return display_.annotated(overlay_, {});
}

ConstSurfaceView Viewer::window_picture() {
  begin_overlay();
  if (inspector_ && !is_inside() && shows_read_out_) inspector_->draw_highlight(overlay_);
  return display_.annotated(overlay_, read_out());
}

std::uint64_t Viewer::hash(std::uint64_t seed) const {
  return game::hash_of(display_.frame(), seed);
}

}  // namespace rhomb::cli
