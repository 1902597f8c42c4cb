#include "game/stage.hpp"

#include <cmath>
#include <set>

#include "core/strings.hpp"
#include "core/trigonometry.hpp"
#include "formats/saves/baseline.hpp"
#include "game/json_fields.hpp"
#include "game/viewpoint.hpp"
#include "game/walking.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

using nlohmann::json;

struct Stage::Beginning {
  saves::Baseline baseline;
  json views;
};

Stage::Stage(std::string title, World made, bool of_wad, Assets& assets)
    : name(std::move(title)),
      is_of_wad(of_wad),
      world(std::move(made)),
      simulation(world),
      first_person(world),
      workshop(world, assets) {}

Stage::~Stage() = default;

void Stage::begin() {
  if (has_begun()) return;
  beginning_.reset(
      new Beginning{saves::Baseline(SimulationAccess::state(simulation)), describe_views()});
}

std::int64_t Stage::milliseconds() const {
  return simulation.ticks() * 1000 / Simulation::ticks_per_second;
}

Fixed Stage::toward_viewer() const {
  return WorldAccess::share(world)->lattice.toward_viewer();
}

bool Stage::is(const Thing& thing, std::string_view wanted) const {
  return equal_ignoring_case(thing.name, wanted) ||
         equal_ignoring_case(trimmed(world.type(thing.type).name), wanted);
}

ThingId Stage::find(std::string_view wanted) const {
  if (wanted.empty()) return {};
  if (const ThingId named = world.find_thing(wanted)) return named;
  for (const ThingId id : world.things()) {
    if (is(*world.find(id), wanted)) return id;
  }
  return {};
}

std::vector<std::string> Stage::names() const {
  std::set<std::string> all;
  for (const ThingId id : world.things())
    all.insert({world.find(id)->name, world.type(world.find(id)->type).name});
  all.erase("");
  return {all.begin(), all.end()};
}

void Stage::ensure_body(ThingId id) {
  if (!simulation.body(id)) simulation.set_body(id, usual_body(world, is_of_wad));
}

Fixed Stage::height_of(ThingId id) const {
  if (const std::optional<Body> body = simulation.body(id)) return body->height;
  const Box box = world.box(id).value_or(Box{});
  return box.high.z - box.low.z;
}

bool Stage::sees(ThingId seer, ThingId other, double range, double spread) {
  const Thing* own = world.find(seer);
  const Thing* target = world.find(other);
  if (own == nullptr || target == nullptr) return false;
  const Offset step = target->position - own->position;
  const Vec2 away{step.x.to_double(), step.y.to_double()};
  const double distance = std::sqrt(away.x * away.x + away.y * away.y);
  const Vec2 ahead = direction_of(own->angle.to_double());
  if (distance > range ||
      (spread < 360 && away.x * ahead.x + away.y * ahead.y < distance * direction_of(spread / 2).x))
    return false;
  const Position eye = own->position + Offset{0, 0, eye_height_of(seer)};
  const auto shows_at = [&](Fixed share) {
    const Position spot =
        target->position + Offset{0, 0, std::max<Fixed>(height_of(other), 0.125) * share};
    if (simulation.sees(eye, spot)) return true;
    // What is solid is in the way of its own middle.
    if (world.type(target->type).blocks == Blocks::nothing && !target->door) return false;
    return simulation.cast(eye, spot, seer).value_or(Hit{}).thing == other;
  };
  return shows_at(0.875) || shows_at(0.5);
}

json Stage::describe_views() const {
  json views{{"ambient", world.options().ambient}};
  for (std::size_t i = 0; i < viewpoints.size(); ++i)
    views["camera " + std::to_string(i)] = viewpoints[i]->save();
  return views;
}

json Stage::save() {
  begin();
  json save = beginning_->baseline.save();
  save["name"] = name;
  save["views"] = describe_views();
  save["views_before"] = beginning_->views;
  return save;
}

std::map<ThingId, ThingId> Stage::restore(const json& save, saves::Winner winner) {
  for (const std::string& origin : saves::Baseline::origins_in(save)) {
    try {
      workshop.remake(origin);
    } catch (const Error&) {  // Its art is gone from the game, and so will its things be.
    }
  }
  begin();
  std::map<ThingId, ThingId> moved = beginning_->baseline.restore(save, winner);
  // A wall may have been drawn where a mover stood.
  if (winner == saves::Winner::author) {
    for (const ThingId id : world.things()) {
      if (const std::optional<Body> body = simulation.body(id)) simulation.set_body(id, body);
    }
  }

  for (const auto& viewpoint : viewpoints) viewpoint->renumber(moved);
  beginning_->views = describe_views();
  const json views =
      saves::merge(save.at("views_before"), save.at("views"), beginning_->views, winner);
  world.set_ambient(views.at("ambient"));
  for (std::size_t i = 0; i < viewpoints.size(); ++i) {
    const json own = views.value("camera " + std::to_string(i), json());
    if (!own.is_null()) viewpoints[i]->restore(own);
  }
  return moved;
}

}  // namespace rhomb::game
