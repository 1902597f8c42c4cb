#include "stage.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/random.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::bench {
namespace {

void keep_art_alone(std::vector<tiled::Layer>& layers) {
  for (tiled::Layer& layer : layers) {
    if (auto* group = std::get_if<tiled::GroupLayer>(&layer.content)) keep_art_alone(group->layers);
    if (auto* objects = std::get_if<tiled::ObjectLayer>(&layer.content)) {
      std::erase_if(objects->objects, [](const tiled::Object& object) { return !object.tile; });
    }
  }
}

std::shared_ptr<const tiled::Document> with_art_alone(tiled::Document level) {
  for (tiled::Map& map : level.maps) keep_art_alone(map.layers);
  return std::make_shared<const tiled::Document>(std::move(level));
}

Rect busiest_area(const EditorView& view, Size size) {
  const Point last{std::max(view.size().width - size.width, 0),
                   std::max(view.size().height - size.height, 0)};
  constexpr int tries = 16;
  Rect best;
  std::int64_t most = -1;
  DrawList list;
  for (int i = 0; i < (tries + 1) * (tries + 1); ++i) {
    const Rect area =
        Rect::at({last.x * (i % (tries + 1)) / tries, last.y * (i / (tries + 1)) / tries}, size);
    list.reset();
    view.paint(area, {}, list);
    std::int64_t pixels = 0;
    for (const Command& command : DrawListAccess::commands(list).commands) {
      pixels += area_of(intersect(command.bounds, area).size());
    }
    if (pixels > most) {
      most = pixels;
      best = area;
    }
  }
  return best;
}

/// What one command of a list draws, so that peers need not tint or scale.
Sprite drawn_alone(const Commands& all, const Command& command) {
  DrawList list;
  Commands& alone = DrawListAccess::commands(list);
  alone = all;
  alone.commands = {command};
  Surface picture(command.bounds.size());
  Renderer({.threads = 1}).draw(list, picture, {.origin = command.bounds.corner()});
  return Sprite(picture);
}

Surface picture_of(const EditorView& view, const Rect& area) {
  DrawList list;
  view.paint(area, {}, list);
  Surface picture(area.size());
  Renderer({.threads = 1}).draw(list, picture, {.origin = area.corner()});
  return picture;
}

/// Whether a frame with that corner in the picture needs no clearing.
bool covers(const ConstSurfaceView& picture, Point corner) {
  for (int y = 0; y < frame_size.height; ++y) {
    const std::span row(words_of(picture, corner.y + y) + corner.x, to_size(frame_size.width));
    if (std::ranges::min(row) < alpha_bits) return false;
  }
  return true;
}

int to_and_fro(int step, int steps = Stage::steps) {
  return std::min(step, steps - step);
}

Point scrolled(int steps) {
  return {5 * steps, 3 * steps};
}

Size stretch_size() {
  const Point way = scrolled(Stage::journey_steps / 2);
  return {frame_size.width + way.x, frame_size.height + way.y};
}

}  // namespace

Stage::Stage(tiled::Document level, std::vector<Pose> cast)
    : level_(with_art_alone(std::move(level))),
      view_(level_, {.hide_layers = {"collision"}}),
      cast_(std::move(cast)),
      corner_(busiest_area(view_, frame_size).corner()),
      stretch_(busiest_area(view_, stretch_size())) {
  for (Pose& pose : cast_) {
    const Rect visible = pose.sprite.visible_bounds();
    pose = {Sprite(pose.sprite.pixels(), visible), pose.feet - visible.corner()};
    art_.push_back(pose.sprite);
  }
  std::map<const void*, std::size_t> known;
  for (int step = 0; step < steps; ++step) {
    level_shots_.push_back(shoot_level(window(step), known));
    level_shots_.back().clear = !covers(picture_of(view_, window(step)), {});
  }
  stretch_shot_ = shoot_level(stretch_, known);
}

Shot Stage::shoot_level(const Rect& area, std::map<const void*, std::size_t>& known) {
  DrawList list;
  view_.paint(area, {}, list);
  Shot shot;
  const Commands& all = DrawListAccess::commands(std::as_const(list));
  for (const Command& command : all.commands) {
    if (intersect(command.bounds, area).empty()) continue;
    std::size_t index = art_.size();
    if (command.kind == Command::Kind::sprite && command.color == white_pixel) {
      index = known.try_emplace(command.bitmap, index).first->second;
    }
    if (index == art_.size()) art_.push_back(drawn_alone(all, command));
    shot.blits.push_back({index, command.bounds.corner() - area.corner()});
  }
  return shot;
}

Rect Stage::window(int step) const {
  return Rect::at(corner_ + scrolled(to_and_fro(step)), frame_size);
}

std::vector<Stage::Walker> Stage::walkers(int count, int step) const {
  Random random(1);
  std::vector<Walker> walkers(to_size(count));
  for (Walker& walker : walkers) {
    const Point start{random.between(0, frame_size.width), random.between(0, frame_size.height)};
    const Point pace{random.between(-2, 2), random.between(0, 1) * 2 - 1};
    walker = {to_size(random.between(0, count_of(cast_) - 1) + step) % cast_.size(),
              corner_ + start + Point{pace.x * to_and_fro(step), pace.y * to_and_fro(step)}};
  }
  return walkers;
}

std::vector<Shot> Stage::shots(int characters) const {
  std::vector<Shot> shots = level_shots_;
  for (int step = 0; step < steps; ++step) {
    std::vector<Walker> crowd = walkers(characters, step);
    std::ranges::stable_sort(crowd, {}, [](const Walker& walker) { return walker.feet.y; });
    for (const auto& [pose, feet] : crowd) {
      shots[to_size(step)].blits.push_back({pose, feet - cast_[pose].feet - window(step).corner()});
    }
  }
  return shots;
}

Rect Stage::journey_window(int step) const {
  return Rect::at(stretch_.corner() + scrolled(to_and_fro(step, journey_steps)), frame_size);
}

std::vector<Shot> Stage::journey_shots() const {
  const Surface picture = picture_of(view_, stretch_);
  std::vector<Shot> shots;
  for (int step = 0; step < journey_steps; ++step) {
    const Rect area = journey_window(step).moved(-stretch_.corner());
    Shot& shot = shots.emplace_back(Shot{{}, !covers(picture, area.corner())});
    for (const auto& [index, corner] : stretch_shot_.blits) {
      if (!intersect(Rect::at(corner, art_[index].size()), area).empty())
        shot.blits.push_back({index, corner - area.corner()});
    }
  }
  return shots;
}

}  // namespace rhomb::bench
