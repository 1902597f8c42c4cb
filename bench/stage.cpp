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

Point busiest_corner(const EditorView& view) {
  const Point last{std::max(view.size().width - frame_size.width, 0),
                   std::max(view.size().height - frame_size.height, 0)};
  constexpr int tries = 16;
  Point best;
  std::int64_t most = -1;
  DrawList list;
  for (int i = 0; i < (tries + 1) * (tries + 1); ++i) {
    const Rect area = Rect::at(
        {last.x * (i % (tries + 1)) / tries, last.y * (i / (tries + 1)) / tries}, frame_size);
    list.reset();
    view.paint(area, {}, list);
    std::int64_t pixels = 0;
    for (const Command& command : DrawListAccess::commands(list).commands) {
      pixels += area_of(intersect(command.bounds, area).size());
    }
    if (pixels > most) {
      most = pixels;
      best = area.corner();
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

bool covers(const DrawList& list, const Rect& area) {
  Surface picture(area.size());
  Renderer({.threads = 1}).draw(list, picture, {.origin = area.corner()});
  for (int y = 0; y < area.height; ++y) {
    const std::span row(words_of(picture.view(), y), to_size(area.width));
    if (std::ranges::min(row) < alpha_bits) return false;
  }
  return true;
}

int to_and_fro(int step) {
  return std::min(step, Stage::steps - step);
}

}  // namespace

Stage::Stage(tiled::Document level, std::vector<Pose> cast)
    : level_(with_art_alone(std::move(level))),
      view_(level_, {.hide_layers = {"collision"}}),
      cast_(std::move(cast)),
      corner_(busiest_corner(view_)) {
  for (Pose& pose : cast_) {
    const Rect visible = pose.sprite.visible_bounds();
    pose = {Sprite(pose.sprite.pixels(), visible), pose.feet - visible.corner()};
    art_.push_back(pose.sprite);
  }
  std::map<const void*, std::size_t> known;
  for (int step = 0; step < steps; ++step) level_shots_.push_back(shoot_level(window(step), known));
}

Shot Stage::shoot_level(const Rect& area, std::map<const void*, std::size_t>& known) {
  DrawList list;
  view_.paint(area, {}, list);
  Shot shot{.blits = {}, .clear = !covers(list, area)};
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
  return Rect::at(corner_ + Point{5 * to_and_fro(step), 3 * to_and_fro(step)}, frame_size);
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

}  // namespace rhomb::bench
