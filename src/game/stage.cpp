#include "game/stage.hpp"

#include <cmath>
#include <set>

#include "core/trigonometry.hpp"
#include "game/walking.hpp"
#include "rhomb/error.hpp"
#include "world/pick_filter.hpp"

namespace rhomb::game {

CameraController& StageImpl::add_camera(const std::optional<CameraSettings>& settings) {
  const auto camera = std::make_shared<CameraControllerImpl>(*this);
  if (settings) camera->set(*settings);
  return *add(camera);
}

std::vector<CameraController*> StageImpl::cameras() const {
  std::vector<CameraController*> all;
  for (const auto& camera : cameras_) all.push_back(camera.get());
  return all;
}

void StageImpl::remove_camera(const CameraController& camera) {
  std::erase_if(cameras_, [&](const auto& own) { return own.get() == &camera; });
}

std::int64_t StageImpl::milliseconds() {
  return simulation().ticks() * 1000 / Simulation::ticks_per_second;
}

Fixed StageImpl::toward_viewer() {
  return WorldAccess::share(world())->lattice.toward_viewer();
}

bool StageImpl::is(const Thing& thing, std::string_view wanted) {
  return world::answers_to(WorldAccess::state(world()), thing, wanted);
}

ThingId StageImpl::find(std::string_view wanted) {
  if (wanted.empty()) return {};
  if (const ThingId named = world().find_thing(wanted)) return named;
  for (const ThingId id : world().things()) {
    if (is(*world().find(id), wanted)) return id;
  }
  return {};
}

std::vector<std::string> StageImpl::names() {
  std::set<std::string> all;
  for (const ThingId id : world().things())
    all.insert({world().find(id)->name, world().type(world().find(id)->type).name});
  all.erase("");
  return {all.begin(), all.end()};
}

void StageImpl::begin_placements() {
  if (live_ && live_->baseline && !is_paused_)
    WorldAccess::state(live_->world).things.begin_placements();
}

void StageImpl::begin_marks(bool of_step) {
  if (!live_) return;
  WorldState& own = WorldAccess::state(live_->world);
  own.open_marks = of_step ? 1 : 0;
  own.marks.at(own.open_marks).clear();
}

void StageImpl::end_marks_of_step() {
  if (live_) WorldAccess::state(live_->world).open_marks = 0;
}

std::vector<std::pair<ThingId, ThingId>> StageImpl::bring(StageImpl& from, ThingId id,
                                                          Position place) {
  if (from.world().find(id) == nullptr) return {};
  if (from.world().find(id)->parent) throw Error("an attached thing stays with its parent");
  if (&from == this) {
    world().move(id, place);
    return {{id, id}};
  }
  sim::State& origin = SimulationAccess::state(from.simulation());
  std::vector<std::pair<ThingId, ThingId>> ids;
  const auto copy = [&](const auto& self, ThingId old, ThingId parent) -> void {
    Thing thing = *from.world().find(old);
    thing.type = workshop().adopt(from.workshop(), thing.type);
    std::tie(thing.position, thing.storey, thing.parent, thing.map_id) =
        std::tuple(place, std::nullopt, parent, 0);
    const std::int64_t later = milliseconds() - from.milliseconds();
    thing.action_start = std::max<std::int64_t>(thing.action_start + later, 0);
    thing.flash.reset();
    const ThingId own = ids.emplace_back(old, world().add(std::move(thing))).second;
    if (const auto found = origin.play.emitters.find(old); found != origin.play.emitters.end())
      simulation().set_emitter(own, found->second.spray, found->second.rate);
    for (const std::uint32_t child : origin.world.things.rigging(old.slot).children)
      self(self, origin.world.things.id_of(child), own);
  };
  try {
    copy(copy, id, {});
  } catch (const Error&) {
    if (!ids.empty()) world().remove(ids.front().second);
    throw;
  }
  if (const sim::Mover* mover = origin.mover(id)) {
    Body body = mover->body;
    body.height = std::max(body.height, mover->full_height);
    simulation().set_body(ids.front().second, body);
    simulation().set_keys(ids.front().second, mover->keys);
    if (mover->crouches) simulation().crouch(ids.front().second);
  }
  from.world().remove(id);
  return ids;
}

Body StageImpl::body_of(ThingId id) {
  return simulation().body(id).value_or(usual_body(world(), is_of_wad()));
}

void StageImpl::ensure_body(ThingId id) {
  if (!simulation().body(id)) simulation().set_body(id, body_of(id));
}

Fixed StageImpl::height_of(ThingId id) {
  if (const std::optional<Body> body = simulation().body(id)) return body->height;
  const Box box = world().box(id).value_or(Box{});
  return box.high.z - box.low.z;
}

bool StageImpl::sees(ThingId seer, ThingId other, double range, double spread) {
  const Thing* own = world().find(seer);
  const Thing* target = world().find(other);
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
    if (simulation().sees(eye, spot)) return true;
    // What is solid is in the way of its own middle.
    if (world::blocks_of(*target, world().type(target->type)) == Blocks::nothing && !target->door)
      return false;
    return simulation().cast(eye, spot, seer).value_or(Hit{}).thing == other;
  };
  return shows_at(0.875) || shows_at(0.5);
}

}  // namespace rhomb::game
