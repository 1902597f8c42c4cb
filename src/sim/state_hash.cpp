#include "sim/state_hash.hpp"

namespace rhomb::sim {
namespace {

class Hash {
 public:
  template <typename... Values>
  void add(const Values&... values) {
    (take(values), ...);
  }
  [[nodiscard]] std::uint64_t value() const { return scramble(bits_); }

 private:
  void take(std::int64_t number) {
    bits_ = (std::rotl(bits_, 23) ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15 + 1;
  }
  void take(int number) { take(std::int64_t{number}); }
  void take(Fixed number) { take(number.raw()); }
  void take(Position place) { add(place.x, place.y, place.z); }
  void take(ThingId id) { add(std::int64_t{id.slot}, std::int64_t{id.generation}); }

  std::uint64_t bits_ = 0;
};

}  // namespace

// It leaves out the numbers of types, which a later reader may give out in another order.
std::uint64_t hash_of(const State& state) {
  const WorldState& world = state.world;
  const Play& play = state.play;
  Hash hash;
  hash.add(play.ticks, static_cast<std::int64_t>(Random(play.random).bits()));
  for (const world::ThingStore::Slot& slot : world.things.slots()) {
    const Thing& thing = slot.thing;
    hash.add(std::int64_t{slot.generation}, thing.position, thing.angle, thing.frame,
             thing.door ? thing.door->open : -1);
  }
  for (const Mover& mover : play.movers) {
    if (world.things.find(mover.id) == nullptr) continue;
    hash.add(mover.id, static_cast<int>(mover.order), Position{} + mover.velocity, mover.goal,
             mover.rising, mover.stalled, count_of(mover.way), count_of(mover.touching),
             count_of(mover.keys), count_of(mover.route), mover.ranked);
  }
  for (const auto& [id, run] : play.thing_runs) hash.add(id, run.goal, run.rest);
  for (const auto& [room, run] : play.sector_runs) hash.add(room, run.goal, run.rest);
  for (const auto& [number, ticks] : play.pressed) hash.add(number, ticks);
  for (const world::Room& room : world.sectors.rooms) hash.add(room.floor, room.ceiling);
  world.for_each_edited_tile([&](int plane, Cell cell, TypeId id) {
    const Type& type = world.types[id].type;
    hash.add(plane, cell.y, cell.x, static_cast<int>(type.blocks), type.cost);
  });
  world.for_each_edited_height([&](Cell cell, Fixed height) { hash.add(cell.y, cell.x, height); });
  return hash.value();
}

}  // namespace rhomb::sim
