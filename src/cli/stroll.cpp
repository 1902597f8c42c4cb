#include "cli/stroll.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb::cli {
namespace {

bool needs_world(const StrollOptions& options) {
  return !(options.record.empty() && options.replay.empty() && options.load.empty() &&
           options.save.empty() && options.hero.art.empty()) ||
         options.hero.has_fog || options.viewer.camera || options.viewer.shows_insets;
}

}  // namespace

Stroll::Place::Place(const StrollOptions& options, const std::optional<Position>& arrival)
    : scene(options.view, {.needs_world = needs_world(options)}) {
  if (arrival) scene.place_eye(*arrival);
  if (scene.world() != nullptr) hero.emplace(scene, options.hero, options.view.art);
  viewer.emplace(scene, hero ? &*hero : nullptr,
                 options.view.area(scene.size(), WindowOptions().size), options.display,
                 options.view, options.viewer);
  if (arrival) viewer->follow(true);
}

Stroll::Stroll(StrollOptions options) : options_(std::move(options)) {
  if (!options_.load.empty() && !(options_.record.empty() && options_.replay.empty()))
    throw UsageError("a replay starts where the map does, so it cannot go with --load");
  if (needs_world(options_) && options_.view.view == ViewKind::editor)
    throw UsageError("the editor's view has no hero, so nothing to follow, to save or to replay");
  place_ = std::make_unique<Place>(options_, std::nullopt);
  first_size_ = options_.view.area(place_->scene.size(), WindowOptions().size).size();
  if (!options_.load.empty()) {
    place_->hero->load(options_.load);
    viewer().follow(true);
  }
  if (!options_.record.empty()) recording_.emplace(place_->hero->simulation());
  if (options_.replay.empty()) return;
  if (replay_.emplace(options_.replay, place_->hero->simulation()).has_older_rules()) {
    fmt::print(
        stderr, "rhomb: warning: {}\n",
        Error(options_.replay, "it was made under older rules, and may not play as it did").what());
  }
}

std::optional<std::int64_t> Stroll::length() const {
  return replay_ ? std::optional(replay_->ticks()) : std::nullopt;
}

void Stroll::travel(const Warp& destination) {
  StrollOptions next = options_;
  next.view.at.clear();
  next.view.angle.reset();
  next.view.region.reset();
  next.view.view = is_inside() ? ViewKind::first_person : ViewKind::iso;
  next.view.storey.reset();
  if (place_->scene.is_of_wad()) {
    next.view.wad.level = destination.map.string();
  } else {
    next.view.map = destination.map;
  }
  try {
    place_ = std::make_unique<Place>(next, destination.to);
    options_ = std::move(next);
  } catch (const Error& error) {
    viewer().say(error.what());
  }
}

void Stroll::tick() {
  if (place_->hero) {
    Hero& hero = *place_->hero;
    const Properties own = controls_.next();
    const Properties& inputs = replay_ && ticks_ < replay_->ticks() ? replay_->inputs(ticks_) : own;
    hero.tick(inputs);
    if (recording_) recording_->record(inputs, hero.simulation());
    if (replay_) replay_->check(ticks_, hero.simulation());
    if (inputs.find("goal_x") != nullptr || inputs.flag("view"))
      viewer().follow(inputs.flag("view"));
    viewer().keep_up();
    if (!hero.remark().empty()) viewer().say(hero.remark());
    if (const std::optional<Warp> exit = hero.exit()) travel(*exit);
  }
  ++ticks_;
}

void Stroll::take_keys(const Input& input) {
  paused_ ^= input.pressed.contains("p") || (!is_inside() && input.pressed.contains("space"));
  if (!place_->hero) return;
  if (input.pressed.contains("tab")) {
    controls_.order("view");
    if (const std::optional<Position> place = viewer().place_away_from_hero())
      controls_.order("carry", *place);
  }
  const std::filesystem::path file = options_.save.empty() ? "rhomb.save" : options_.save;
  try {
    if (input.pressed.contains("f5")) {
      place_->hero->save(file);
      viewer().say(fmt::format("Saved to {}", printable(file.string())));
    }
    if (input.pressed.contains("f9") && !recording_ && !replay_) {
      place_->hero->load(file);
      viewer().follow(true);
    }
  } catch (const Error& error) {
    viewer().say(error.what());
  }
}

bool Stroll::draw(const Input& input, Size window, double seconds, double fraction) {
  if (place_->hero) place_->hero->simulation().interpolate(fraction);
  const std::int64_t ticks = place_->hero ? place_->hero->simulation().ticks() : ticks_;
  return viewer().step(
      input, window,
      {seconds, fraction,
       std::max<std::int64_t>(ticks - 1, 0) * 1000 / Simulation::ticks_per_second, paused_,
       paused_ || ticks_ < length().value_or(0) ? Vec2{} : controls_.pending_look()});
}

bool Stroll::step(const Input& input, Size window, double seconds) {
  take_keys(input);
  if (!paused_) {
    controls_.take(input, is_inside(), seconds);
    owed_ += seconds * Simulation::ticks_per_second;
  }
  if (const std::optional<Point> click =
          paused_ || is_inside() ? std::nullopt : controls_.click()) {
    if (const std::optional<Position> place = viewer().place_at(*click))
      controls_.order("goal", *place);
  }
  for (; owed_ >= 1; --owed_) tick();
  return draw(input, window, seconds, owed_);
}

void Stroll::step_once(Size window) {
  tick();
  draw({}, window, 1.0 / Simulation::ticks_per_second, 1);
}

void Stroll::finish(Size window) {
  if (recording_) recording_->save(options_.record);
  if (!options_.save.empty()) place_->hero->save(options_.save);
  controls_ = {};
  if (!options_.display.interlaced) draw({}, window, 0, 1);
}

std::uint64_t Stroll::hash() {
  return viewer().hash(place_->hero ? place_->hero->simulation().hash()
                                    : static_cast<std::uint64_t>(ticks_));
}

}  // namespace rhomb::cli
