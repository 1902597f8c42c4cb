#include "sim/animations.hpp"

namespace rhomb::sim {
namespace {

/// A mesh has no frames of its own.
constexpr int mesh_frames_a_second = 30;

world::Playhead playhead_in(const mesh::Asset& asset, const world::Rigging& rigging,
                            std::int64_t milliseconds) {
  const mesh::Moment moment = rigging.moment_at(asset, milliseconds);
  if (moment.clip < 0) return {};
  const mesh::Clip& clip = asset.clips[to_size(moment.clip)];
  const auto frames_in = [](std::int64_t time) { return time * mesh_frames_a_second / 1000; };
  const auto frames = static_cast<int>(frames_in(std::max(clip.milliseconds - 1, 0))) + 1;
  world::Playhead head{frames, std::min<std::int64_t>(frames_in(moment.milliseconds), frames - 1)};
  if (rigging.action < 0) return head;
  const std::int64_t time = rigging.timing.time_at(milliseconds);
  const bool loops = world::loops(rigging.timing.ending, clip.loops);
  if (loops) head.passed += time / std::max(clip.milliseconds, 1) * frames;
  head.is_over = !loops && time >= clip.milliseconds;
  return head;
}

bool has_its_action(const WorldState& world, std::uint32_t slot) {
  const Thing& thing = world.things[slot].thing;
  return world.types[thing.type].animations.has(thing.action) ||
         world.things.rigging(slot).action >= 0;
}

}  // namespace

world::Playhead playhead_of(const WorldState& world, std::uint32_t slot,
                            std::int64_t milliseconds) {
  const world::ThingStore::Slot& own = world.things[slot];
  const world::TypeEntry& type = world.types[own.thing.type];
  const Thing& actor = world.things.actor_of(slot);
  const world::Rigging& rigging = world.things.rigging(slot);
  if (!type.animations.empty() && (rigging.action < 0 || type.animations.has(actor.action)))
    return type.animations.playhead_of(actor, own.is_walking, milliseconds,
                                       own.thing.angle.to_double() - world.toward_viewer());
  if (type.type.mesh && type.type.mesh->animates())
    return playhead_in(type.type.mesh->asset(), rigging, milliseconds);
  return {std::max(type.frames / type.directions, 1),
          type.frame_at(milliseconds, own.thing.frame) / type.directions};
}

void run_animations(State& state, std::int64_t since) {
  const WorldState& world = state.world;
  const std::int64_t now = state.milliseconds();
  std::vector<ThingId> stopped;
  for (const std::uint32_t slot : world.things.players()) {
    const Thing& thing = world.things[slot].thing;
    const ThingId id = world.things.id_of(slot);
    if (thing.action_start >= now || !has_its_action(world, slot)) continue;
    const bool is_new = thing.action_start >= since;
    const world::Playhead before = playhead_of(world, slot, since);
    const world::Playhead head = playhead_of(world, slot, now);
    for (std::int64_t frame =
             std::max(is_new ? 0 : before.passed + 1, head.passed + 1 - head.frames);
         frame <= head.passed; ++frame) {
      state.animation_events.push_back(
          {AnimationEvent::Kind::frame, id, thing.action, static_cast<int>(frame % head.frames)});
    }
    if (!head.is_over) continue;
    if (is_new || !before.is_over || thing.action_ending == Ending::stop)
      state.animation_events.push_back(
          {AnimationEvent::Kind::finished, id, thing.action, head.frames - 1});
    if (thing.action_ending == Ending::stop) stopped.push_back(id);
  }
  for (const ThingId id : stopped) {
    state.handle.edit(id, [](Thing& own) {
      own.action.clear();
      own.action_speed = 1;
      own.action_ending = Ending::as_drawn;
    });
  }
  stopped.clear();
  for (const std::uint32_t slot : world.things.highlights()) {
    const std::optional<Flash>& flash = world.things[slot].thing.flash;
    if (flash && now - flash->start >= flash->milliseconds)
      stopped.push_back(world.things.id_of(slot));
  }
  for (const ThingId id : stopped) state.handle.edit(id, [](Thing& own) { own.flash.reset(); });
}

}  // namespace rhomb::sim
