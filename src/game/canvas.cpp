// A canvas's list and pixels, and its transform and clip.

#include "rhomb/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "game/canvas_access.hpp"
#include "game/canvas_state.hpp"
#include "pixel/commands.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

constexpr std::size_t most_pushes = 256;
constexpr std::size_t most_slanted_clips = 32;

}  // namespace

void Canvas::State::apply(const Transform& step) {
  const Transform next = pose.transform * step;
  for (const Vec2 part : {next.x_axis, next.y_axis, next.offset}) {
    if (!(std::abs(part.x) <= max_coordinate && std::abs(part.y) <= max_coordinate))
      throw Error("a canvas's transform is past the limit of 2^29; is a pop missing?");
  }
  pose.transform = next;
}

ClipRegion Canvas::State::region(Vec2 corner, Vec2 extent) const {
  ClipRegion own = pose.clip;
  own.narrow({corner, corner + extent}, pose.transform);
  return own;
}

void Canvas::State::count_cover() {
  const std::vector<Command>& commands = DrawListAccess::commands(list).commands;
  for (; counted < commands.size(); ++counted) {
    const Size part = intersect(commands[counted].bounds, Rect::at({}, size)).size();
    covered +=
        commands[counted].kind == Command::Kind::stroke ? part.width + part.height : area_of(part);
  }
}

void Canvas::State::empty_list() {
  list.reset();
  waiting = 0;
  counted = 0;
  covered = 0;
}

Canvas::Canvas() : state_(std::make_unique<State>()) {}

Canvas::Canvas(Size size, PixelFormat format) : Canvas() {
  if (size.empty() || std::max(size.width, size.height) > 8192)
    throw Error("a canvas is from 1 to 8,192 pixels a side");
  state_->size = size;
  state_->surface.emplace(size, format);
}

Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

Canvas CanvasAccess::hud(std::shared_ptr<TextCache> text) {
  Canvas canvas;
  canvas.state_->text = std::move(text);
  return canvas;
}

Canvas CanvasAccess::make(Size size, PixelFormat format, std::shared_ptr<TextCache> text) {
  Canvas canvas(size, format);
  canvas.state_->text = std::move(text);
  return canvas;
}

void CanvasAccess::restart(Canvas& hud, Size screen) {
  Canvas::State& state = *hud.state_;
  state.size = screen;
  state.empty_list();
  state.pose = {};
  state.pushed.clear();
  state.panels.clear();
  state.stretches.sweep();
}

const DrawList& CanvasAccess::list(const Canvas& hud) {
  return hud.state_->list;
}

// A pose is stored as points: three of its transform, two of its bounds, and four of each border.
CanvasAccess::Poses CanvasAccess::poses(const Canvas& canvas) {
  const auto numbers_of = [](const Canvas::State::Pose& pose) {
    const Extent bounds = Extent::of(pose.clip.bounds);
    const auto& [across, down, offset] = pose.transform;
    std::vector<Vec2> points{across, down, offset, bounds.low, bounds.high};
    for (const Border& border : pose.clip.slanted) {
      for (const Edge& edge : border) points.push_back(edge.from);
    }
    std::vector<double> numbers;
    for (const Vec2 point : points) numbers.insert(numbers.end(), {point.x, point.y});
    return numbers;
  };
  Poses all;
  for (const Canvas::State::Pose& pose : canvas.state_->pushed) all.push_back(numbers_of(pose));
  all.push_back(numbers_of(canvas.state_->pose));
  return all == Poses{numbers_of({})} ? Poses{} : all;
}

void CanvasAccess::set_poses(Canvas& canvas, const Poses& poses) {
  Canvas::State& state = *canvas.state_;
  for (const std::vector<double>& numbers : poses) {
    if (numbers.size() < 10 || numbers.size() % 8 != 2 ||
        numbers.size() > 10 + 8 * most_slanted_clips)
      throw Error("a canvas's transform is damaged");
    const auto point = [&](std::size_t i) { return Vec2{numbers[2 * i], numbers[2 * i + 1]}; };
    if (&numbers != poses.data()) canvas.push();
    state.pose = {};
    state.pose.clip.narrow({point(3), point(4)}, {});
    state.apply({point(0), point(1), point(2)});
    for (std::size_t first = 5; 2 * first < numbers.size(); first += 4) {
      Border& border = state.pose.clip.slanted.emplace_back();
      for (std::size_t i = 0; i < 4; ++i)
        border[i] = {point(first + i), point(first + (i + 1) % 4)};
    }
  }
}

Size Canvas::size() const {
  return state_->size;
}

DrawList& Canvas::pen() {
  state_->count_cover();
  if (state_->surface && (state_->waiting >= 4096 || state_->covered >= 1 << 28)) pixels();
  if (state_->covered > std::int64_t{1} << 32)
    throw Error("a HUD is past the limit of 2^32 pixels painted in a frame");
  if (++state_->waiting > 1 << 21) throw Error("a HUD is past the limit of 2^21 pieces");
  state_->sprite.reset();
  DrawListAccess::commands(state_->list).set_clip(state_->pose.clip);
  return state_->list;
}

void Canvas::push() {
  if (state_->pushed.size() >= most_pushes)
    throw Error("a canvas is past the limit of 256 pushes; is a pop missing?");
  state_->pushed.push_back(state_->pose);
}

void Canvas::pop() {
  if (state_->pushed.empty()) throw Error("a pop has no push before it");
  state_->pose = std::move(state_->pushed.back());
  state_->pushed.pop_back();
}

void Canvas::translate(Vec2 by) {
  state_->apply(Transform::translation(by));
}

void Canvas::scale(Vec2 by) {
  state_->apply(Transform::scaling(by.x, by.y));
}

void Canvas::rotate(double degrees) {
  state_->apply(Transform::rotation(degrees));
}

const Transform& Canvas::transform() const {
  return state_->pose.transform;
}

void Canvas::clip(Vec2 corner, Vec2 size) {
  ClipRegion narrower = state_->region(corner, size);
  if (narrower.slanted.size() > most_slanted_clips)
    throw Error("a canvas is past the limit of 32 slanted clips at once; is a pop missing?");
  state_->pose.clip = std::move(narrower);
}

bool Canvas::reaches(Vec2 corner, Vec2 size, Point pixel) const {
  return state_->region(corner, size).contains(pixel);
}

bool Canvas::covers(Point pixel) const {
  return std::ranges::any_of(state_->panels,
                             [&](const ClipRegion& area) { return area.contains(pixel); });
}

ConstSurfaceView Canvas::pixels() {
  State& state = *state_;
  if (!state.surface) throw Error("the HUD has no pixels to read; draw on a canvas instead");
  if (state.waiting > 0) {
    Renderer({.threads = 1}).draw(state.list, *state.surface);
    if (state.text.use_count() == 1) state.text->sweep();
    state.stretches.sweep();
  }
  state.empty_list();
  return *state.surface;
}

const Sprite& Canvas::sprite() {
  if (!state_->sprite) state_->sprite.emplace(pixels());
  return *state_->sprite;
}

}  // namespace rhomb::game
