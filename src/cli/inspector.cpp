#include "cli/inspector.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb::cli {

Inspector::Inspector(game::CameraControllerImpl& camera)
    : camera_(&camera), world_(&camera.stage().world()), view_(&camera.iso()) {
  const auto note = [&](int used) {
    lowest_ = std::min(lowest_, used);
    highest_ = std::max(highest_, used);
  };
  for (const PlaneId plane : world_->planes()) note(world_->plane(plane).storey);
  for (const ThingId thing : world_->things()) note(*world_->find(thing)->storey);
}

int Inspector::storey() const {
  return std::min(camera_->settings().storey.value_or(shelter_.value_or(highest_)), highest_);
}

void Inspector::steer(const game::Controls& keys) {
  const int step = keys.pressed("page up") ? 1 : keys.pressed("page down") ? -1 : 0;
  if (step == 0) return;
  camera_->change([&](game::CameraSettings& own) {
    own.storey = std::clamp(storey() + step, lowest_, highest_);
  });
}

void Inspector::keep_up() {
  if (std::exchange(shelter_, camera_->shelter()) == camera_->shelter()) return;
  camera_->change([](game::CameraSettings& own) { own.storey.reset(); });
  view_->cut_above(shelter_);
}

void Inspector::look(const Input& input, const Rect& area, const Lens& lens) {
  area_ = area;
  lens_ = lens;
  hit_ = input.mouse_inside ? view_->pick(area.corner() + input.mouse, lens) : std::nullopt;
}

Vec2 Inspector::on_screen(Position position) const {
  const Vec2 pixel = view_->project(position, lens_.heading);
  return Vec2{pixel.x * lens_.scale.x, pixel.y * lens_.scale.y} - to_vec2(area_.corner());
}

void Inspector::outline(const Box& box, Color color, double width, DrawList& list) const {
  const auto corner = [&](int x, int y, int z) {
    return on_screen({x == 0 ? box.low.x : box.high.x, y == 0 ? box.low.y : box.high.y,
                      z == 0 ? box.low.z : box.high.z});
  };
  const Color faint{color.r, color.g, color.b, static_cast<std::uint8_t>(color.a / 3)};
  const std::array<Cell, 4> rim{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const auto at = [&](std::size_t i, int z) { return corner(rim[i % 4].x, rim[i % 4].y, z); };
  // The corners go clockwise, so a side that faces the viewer runs to the left.
  const auto is_seen = [&](std::size_t side) { return at(side + 1, 0).x < at(side, 0).x; };
  for (std::size_t i = 0; i < 4; ++i) {
    list.stroke(std::array{at(i, 1), at(i + 1, 1)}, color, width);
    list.stroke(std::array{at(i, 0), at(i + 1, 0)}, is_seen(i) ? color : faint, width);
    if (is_seen(i) || is_seen(i + 3)) list.stroke(std::array{at(i, 0), at(i, 1)}, color, width);
  }
}

void Inspector::draw_boxes(DrawList& list) const {
  for (const Box& box : view_->boxes(area_, lens_)) outline(box, {120, 255, 255, 220}, 1, list);
}

void Inspector::draw_highlight(DrawList& list) const {
  constexpr Color yellow{255, 232, 90};
  if (!hit_) return;
  if (const std::optional<Box> box = world_->box(hit_->thing))
    return outline(*box, yellow, 2, list);

  // The cell's rim follows the ground.
  constexpr int parts = 8;
  const Position centre = world_->centre(hit_->cell, hit_->storey);
  const bool stepped = world_->options().smoothing == Smoothing::steps;
  Contour rim;
  Position at = centre - Offset{0.5, 0.5};
  for (const Offset side : {Offset{1, 0}, Offset{0, 1}, Offset{-1, 0}, Offset{0, -1}}) {
    for (int i = 0; i < parts; ++i, at = at + side * (1.0 / parts)) {
      rim.push_back(on_screen(stepped ? at : world_->ground(at, hit_->storey)));
    }
  }
  list.fill(std::span(&rim, 1), {yellow.r, yellow.g, yellow.b, 60});
  rim.push_back(rim.front());
  list.stroke(rim, yellow, 2);
}

std::string Inspector::read_out() const {
  std::string text = storey() < highest_ ? fmt::format("Up to storey {}. ", storey()) : "";
  if (!hit_) return text;
  text += fmt::format("Cell {},{}, storey {}, z {:.2f}", hit_->cell.x, hit_->cell.y, hit_->storey,
                      hit_->position.z.to_double());
  if (const Thing* thing = world_->find(hit_->thing)) {
    if (thing->map_id != 0) text += fmt::format(", object {}", thing->map_id);
    const std::string& name = thing->name.empty() ? world_->type(thing->type).name : thing->name;
    if (!name.empty()) text += fmt::format(" {}", printable(in_quotes(name)));
  }
  return text;
}

}  // namespace rhomb::cli
