#include "game/stage.hpp"

#include <cmath>
#include <set>

#include "core/strings.hpp"
#include "core/trigonometry.hpp"
#include "game/walking.hpp"
#include "rhomb/error.hpp"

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
  return equal_ignoring_case(thing.name, wanted) ||
         equal_ignoring_case(trimmed(world().type(thing.type).name), wanted);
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
    if (world().type(target->type).blocks == Blocks::nothing && !target->door) return false;
    return simulation().cast(eye, spot, seer).value_or(Hit{}).thing == other;
  };
  return shows_at(0.875) || shows_at(0.5);
}

}  // namespace rhomb::game
