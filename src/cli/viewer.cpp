#include "cli/viewer.hpp"

#include <chrono>
#include <utility>

#include <fmt/core.h>
#include <xxhash.h>

#include "core/numbers.hpp"

namespace rhomb::cli {

Viewer::Viewer(const Scene& scene, Hero* hero, const Rect& first_area,
               const DisplayOptions& options, const ViewFlags& flags, bool shows_boxes)
    : scene_(&scene),
      hero_(hero),
      renderer_(flags.renderer),
      camera_(scene.unscaled_size(), scene.lens().scale, first_area),
      scroller_(scene, options.format, renderer_),
      display_(options, renderer_),
      eye_frames_(scene, options.format, flags.fill, renderer_),
      area_(first_area) {
  if (scene.world() == nullptr) return;
  inspector_.emplace(scene, flags.storey, shows_boxes);
  // The middle of a level is often no part of it.
  follows_ = !flags.region && !(flags.at.empty() && scene.has_outside());
  if (follows_) camera_.centre_on(scene.iso()->project(scene.eye().feet));
}

// The camera passes through the hero's place at each tick, however many frames there are.
void Viewer::keep_up() {
  const Vec2 feet = scene_->iso()->project(std::get<Position>(hero_->pose()));
  if (follows_ && last_feet_) camera_.keep_near(*last_feet_, area_.size());
  if (std::exchange(was_inside_, is_inside())) camera_.centre_on(feet);
  last_feet_ = feet;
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
  return scene_->iso()->unproject({scaled.x / lens_.scale.x, scaled.y / lens_.scale.y});
}

std::optional<Position> Viewer::place_away_from_hero() const {
  const Vec2 pixel = scene_->iso()->project(hero_->eye().feet);
  if (is_inside() || area_.contains({floor_to_int(pixel.x * lens_.scale.x),
                                     floor_to_int(pixel.y * lens_.scale.y)}))
    return std::nullopt;
  return place_at({area_.width / 2, area_.height / 2});
}

std::int64_t Viewer::draw_from_above(const Input& input, Size window, Lens lens) {
  lens.scale = camera_.scale();
  // Enlarged pixels stay sharp. The editor's view filters each tile on its own, which shows seams.
  if (lens.scale.x > 1 || (lens.scale != Vec2{1, 1} && !inspector_)) lens.filter = Filter::nearest;
  area_ = camera_.area(window);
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
    const Vec2 before = camera_.middle();
    camera_.steer(input, window, moment.seconds);
    if (camera_.middle() != before && input.wheel == 0) follows_ = false;
    if (inspector_) inspector_->steer(input);
  }
  if (hero_ != nullptr) {
    if (follows_)
      camera_.keep_near(scene_->iso()->project(std::get<Position>(hero_->pose())), window);
    if (const auto pose = hero_->pose(); std::exchange(last_pose_, pose) != pose) fields_owed_ = 2;
  }
  paused_ = moment.is_paused;
  shows_read_out_ ^= input.pressed.contains("h");
  const bool had_remark = remark_seconds_ > 0;
  remark_seconds_ -= moment.seconds;

  const auto start = std::chrono::steady_clock::now();
  Lens lens = scene_->lens();
  lens.milliseconds += moment.milliseconds;
  const std::int64_t drawn = is_inside() ? draw_from_inside(window, lens.milliseconds, moment.look)
                                         : draw_from_above(input, window, lens);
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
                         100 * share_drawn_, 100 * camera_.scale().x, paused_ ? ", paused" : ""),
             "Arrows or drag: scroll   Wheel or + -: zoom   0: back",
             "Space: pause   H: hide this   Esc: quit"};
    if (inspector_) {
      lines.insert(lines.end() - 1,
                   "Click: walk   Tab: first person   Page up, down: storeys   B: boxes");
      if (std::string pointed = inspector_->read_out(); !pointed.empty())
        lines.push_back(std::move(pointed));
    }
  }
  if (remark_seconds_ > 0) lines.push_back(remark_);
  return lines;
}

ConstSurfaceView Viewer::picture() {
  overlay_.reset();
  if (inspector_ && !is_inside()) inspector_->draw_boxes(overlay_);
  return display_.annotated(overlay_, {});
}

ConstSurfaceView Viewer::window_picture() {
  overlay_.reset();
  if (inspector_ && !is_inside()) inspector_->draw_boxes(overlay_);
  if (inspector_ && !is_inside() && shows_read_out_) inspector_->draw_highlight(overlay_);
  return display_.annotated(overlay_, read_out());
}

std::uint64_t Viewer::hash(std::uint64_t seed) const {
  std::uint64_t hash = seed;
  // Through a copy, because the top byte of an XRGB pixel means nothing.
  Surface frame(display_.frame().size());
  Renderer({.threads = 1}).copy(display_.frame(), frame);
  for (int y = 0; y < frame.size().height; ++y) {
    hash = XXH3_64bits_withSeed(frame.view().row(y), 4 * to_size(frame.size().width), hash);
  }
  return hash;
}

}  // namespace rhomb::cli
