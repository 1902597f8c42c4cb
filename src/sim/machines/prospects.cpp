#include "sim/machines/prospects.hpp"

#include "core/strings.hpp"

namespace rhomb::sim {
namespace {

bool names(const WorldState& world, const Switch& control, Position from, const std::string& name,
           int map_id, Position place) {
  return !control.target.empty() && (equal_ignoring_case(control.target, name) ||
                                     (map_id != 0 && control.target == std::to_string(map_id) &&
                                      world.map_at(from) == world.map_at(place)));
}

}  // namespace

bool is_target(const WorldState& world, const Switch& control, Position from, const Thing& thing) {
  return names(world, control, from, thing.name, thing.map_id, thing.position);
}

std::vector<int> rooms_of(const WorldState& world, const Switch& control, Position from) {
  std::vector<int> rooms;
  for (const SectorId id : control.sectors) {
    if (index_of(id) < world.sectors.rooms.size()) rooms.push_back(static_cast<int>(id));
  }
  for (int room = 0; room < count_of(world.room_plans) && !control.target.empty(); ++room) {
    const Sector& given = world.room_plans[to_size(room)].given;
    const auto& [low, high] = world.sectors.bounds[to_size(room)];
    if (names(world, control, from, given.name, given.map_id, low + (high - low) * 0.5))
      rooms.push_back(room);
  }
  return rooms;
}

// It goes by the sectors as they were made, so that it does not depend on when it is asked.
void Prospects::add(const Switch& control, Position from, const std::string& needs, int line,
                    const std::function<bool(const world::Wiring::Move&)>& is_at_hand) {
  const world::Sectors& sectors = world_->sectors;
  for (const int room : rooms_of(*world_, control, from)) {
    for (const world::Wiring::Move& move :
         world_->wiring.moves_for(control.operation, room, sectors, sectors.as_made))
      means_[to_size(move.room)].push_back(
          {move.of_ceiling, move.goal, needs, is_at_hand(move), line});
  }
}

void Prospects::catch_up() {
  bool is_rewired = false;
  const bool is_known =
      revision_ && world_->collisions.replay(*revision_, [&](const world::CollisionChange& change) {
        is_rewired = is_rewired || change.cause == world::CollisionChange::Cause::wiring;
      });
  revision_ = world_->collisions.revision();
  if (is_known && !is_rewired) return;

  means_.assign(world_->sectors.rooms.size(), {});
  const auto is_beside = [&](const Box& box, int room, Fixed margin) {
    const Box near = world::grown(world_->sectors.bounds[to_size(room)], margin);
    return box.low.x <= near.high.x && near.low.x <= box.high.x && box.low.y <= near.high.y &&
           near.low.y <= box.high.y;
  };
  thresholds_.assign(world_->wiring.lines.size(), -sky);
  for (const world::Side& side : world_->sectors.sides) {
    if (side.switch_number < 0) continue;
    Fixed& threshold = thresholds_[to_size(side.switch_number)];
    threshold = std::max(threshold, world_->sectors.as_made[to_size(side.room)].floor);
  }
  for (int number = 0; number < count_of(world_->wiring.lines); ++number) {
    const world::Wiring::Line& line = world_->wiring.lines[to_size(number)];
    add(line.control, line.box.low, line.needs, number, [&](const world::Wiring::Move& move) {
      return line.is_for_players && line.manner.course == world::Wiring::Manner::Course::plain &&
             (line.is_on_door || (!move.of_ceiling && move.back)) &&
             is_beside(line.box, move.room, 2 * arm);
    });
    for (const world::Wiring::Step& step : line.more)
      add(step.control, line.box.low, line.needs, number,
          [](const world::Wiring::Move&) { return false; });
  }
  for (const std::uint32_t number : world_->things.switches()) {
    const world::ThingStore::Slot& slot = world_->things[number];
    const Switch& control = *slot.thing.control;
    add(control, slot.thing.position, slot.thing.needs_key, -1,
        [&](const world::Wiring::Move& move) {
          return control.trigger == Switch::Trigger::use && control.only.empty() &&
                 !slot.has_body && (move.of_ceiling || move.back) &&
                 is_beside(slot.box, move.room, arm / 2);
        });
  }
}

std::optional<Outlook::Lock> Prospects::lock_of(int room, const std::vector<int>& lines) const {
  const std::vector<world::Room>& made = world_->sectors.as_made;
  const SectorState& now = world_->sectors.rooms[to_size(room)];
  Outlook::Lock lock{now.floor, now.ceiling, {}};
  std::vector<int> unserved = world_->wiring.rooms[to_size(room)].neighbours;
  // One needs no switch to step on a lift from a floor that stays above it, and none for a door
  // from inside the next.
  std::erase_if(unserved, [&](int other) {
    if (made[to_size(room)].is_shut()) return made[to_size(other)].is_shut();
    return other == room || (means_[to_size(other)].empty() &&
                             made[to_size(other)].floor >= made[to_size(room)].floor);
  });
  for (const int number : lines) {
    const world::Wiring::Line& line = world_->wiring.lines[to_size(number)];
    const bool is_used = line.control.trigger == Switch::Trigger::use;
    // A lift has to be called from its own edge, and one must be able to jump down from it there.
    const bool serves =
        line.is_on_door || (thresholds_[to_size(number)] == now.floor &&
                            made[to_size(line.manner.front)].ceiling >= now.floor + 1);
    if (is_used && serves) std::erase(unserved, line.manner.front);
    lock.handles.push_back(
        {line.front_side, is_used ? std::nullopt : std::optional(thresholds_[to_size(number)])});
  }
  return unserved.empty() ? std::nullopt : std::optional(lock);
}

Outlook::Prospect Prospects::of(int room, const Outlook& outlook) const {
  const SectorState& now = world_->sectors.rooms[to_size(room)];
  Outlook::Prospect prospect{now.ceiling, {now.floor, now.floor}};
  const auto widen = [&](bool of_ceiling, Fixed height) {
    if (of_ceiling) {
      prospect.ceiling = std::max(prospect.ceiling, height);
    } else {
      prospect.floors = {std::min(prospect.floors[0], height),
                         std::max(prospect.floors[1], height)};
    }
  };
  const auto entry = play_->sector_runs.find(room);
  if (entry != play_->sector_runs.end()) {
    const Run& run = entry->second;
    if (run.of_ceiling) prospect.ceiling = run.goal;
    if (!run.of_ceiling) prospect.floors = {run.goal, run.goal};
    widen(run.of_ceiling, run.back.value_or(run.if_blocked.value_or(run.goal)));
  }
  std::vector<int> lines;
  for (const Means& means : means_[to_size(room)]) {
    const auto pressed = play_->pressed.find(means.line);
    const bool is_spent = pressed != play_->pressed.end() && pressed->second < 0;
    if (!outlook.all_doors_open &&
        (!means.is_at_hand || is_spent || !outlook.can_work(means.needs)))
      continue;
    lines.push_back(means.line);
    widen(means.of_ceiling, means.goal);
    if (!means.of_ceiling) widen(false, world_->sectors.as_made[to_size(room)].floor);
  }
  if (!outlook.all_doors_open && entry == play_->sector_runs.end() && !lines.empty() &&
      std::ranges::count(lines, -1) == 0)
    prospect.lock = lock_of(room, lines);
  return prospect;
}

}  // namespace rhomb::sim
