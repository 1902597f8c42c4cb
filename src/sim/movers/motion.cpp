#include "sim/movers/motion.hpp"

#include "core/radix_sort.hpp"
#include "sim/machines/switches.hpp"
#include "sim/movers/avoidance.hpp"
#include "sim/movers/coasting.hpp"
#include "sim/movers/right_of_way.hpp"
#include "sim/movers/room_finder.hpp"
#include "sim/movers/touches.hpp"

namespace rhomb::sim {
namespace {

/// For each tick.
constexpr Fixed gravity = 20.0 / 3600;
constexpr Fixed fastest_fall = 0.5;
/// A mover shows so many poses for each cell that it goes.
constexpr int poses_a_cell = 3;

template <typename Value>
void prefetch(const Value& value, std::size_t bytes = sizeof(Value)) {
  for (std::size_t at = 0; at < bytes + 56; at += 64)
    __builtin_prefetch(reinterpret_cast<const char*>(&value) + std::min(at, bytes - 1));
}

class Motion {
 public:
  explicit Motion(State& state) : state_(state), probe_(state.probe), crowd_(state.crowd) {}

  void move(Mover& mover) {
    mover_ = &mover;
    const std::uint32_t slot = mover.id.slot;
    if (mover.full_height != 0 && !mover.crouches) stand_up(state_, mover);
    if (const std::optional<Position> next = coast(state_, mover)) {
      feet_ = *next;
      return place(crowd_[slot].feet, {}, true);
    }
    mover.coast = 0;
    if (std::exchange(mover.uses, false)) use(state_, mover);
    const Wish wish = wish_of(state_, mover);
    const bool is_led = mover.is_led();
    const Position start = crowd_[slot].feet;
    feet_ = start;
    probe_.take(mover.body);
    touched_.clear();
    crossed_.clear();
    has_looked_ = false;

    Flat step = {wish.step.x, wish.step.y};
    const bool may_yield = is_led || mover.ranked > 0;
    const Fixed length =
        may_yield ? mover.body.speed / Simulation::ticks_per_second : length_of(step);
    const int parts = length == 0 ? 0 : (length / probe_.longest_step()).floor() + 1;
    const Fixed first = parts > 1 ? probe_.longest_step() : length;
    find_around(first);
    if (is_led) step = avoiding(state_, mover, wish, around_);
    const Flat chosen = step;
    if (may_yield) step = give_way(state_, mover, step, around_);
    mover.heading = step;
    keep_others_within(first);
    // One that finds its own way does not step off an edge by mistake.
    keeps_to_floor_ = mover.is_grounded && may_yield &&
                      (step != chosen || wish.target.z >= start.z - mover.body.step);
    Flat done;
    for (int part = 1; part <= parts; ++part) {
      if (part > 1) {
        find_around(first);
        keep_others_within(first);
      }
      const Flat upto =
          parts == 1 ? step : scaled(step, Fixed::from_raw(part), Fixed::from_raw(parts));
      if (!go(upto - std::exchange(done, upto), is_led)) break;
    }
    if (!has_looked_) {
      probe_.look(feet_, 0);
      under_ = probe_.footing(feet_, flat(feet_), std::max<Fixed>(mover.body.step, 0.3));
      feel();
    }
    rise_or_fall(wish.step.z);
    if (!crowd_[slot].is_solid) feel_others();
    const bool on_ground = under_.room < 0 && probe_.is_in_the_open() && feet_.z == under_.floor;
    place(start, is_led ? chosen : Flat{}, on_ground);
    const bool may_coast = is_led && on_ground && step == Flat{wish.step.x, wish.step.y} &&
                           touched_.empty() && parts == 1 && crowd_[slot].is_solid &&
                           mover.body.gait == Gait::walking;
    plan_coast(state_, mover, may_coast ? &wish : nullptr, around_);
    report();
  }

 private:
  void find_around(Fixed step) {
    const Position feet = feet_;
    around_.clear();
    if (!crowd_[mover_->id.slot].is_solid) return;
    crowd_.for_each_near({feet, feet}, mover_->body.radius + step + look_ahead,
                         [&](std::uint32_t slot) {
                           if (slot != mover_->id.slot) around_.push_back(slot);
                         });
  }

  /// Those around that a step can reach, in an order that does not depend on the past.
  void keep_others_within(Fixed step) {
    others_.clear();
    std::ranges::copy_if(around_, std::back_inserter(others_), [&](std::uint32_t slot) {
      const Flat away = flat(crowd_[slot].feet) - flat(feet_);
      const std::int64_t most =
          (mover_->body.radius + step + 2 * Probe::slack + crowd_[slot].radius).raw();
      return dot(away, away) < most * most;
    });
    if (others_.size() > 1) std::ranges::sort(others_);
  }

  [[nodiscard]] bool shares_heights(const Crowd::Member& other, Fixed low, Fixed high) const {
    return other.feet.z < high && low < other.feet.z + other.height;
  }

  [[nodiscard]] bool shares_ground(const Crowd::Member& other, Position feet) const {
    return length_of(flat(other.feet) - flat(feet)) <
           mover_->body.radius + other.radius - 2 * Probe::slack;
  }

  /// How far its feet follow a floor down. Doom's levels count on a player who runs over small
  /// gaps.
  [[nodiscard]] Fixed clinging(Fixed at_least) const {
    const bool flies_on = mover_->order == Mover::Order::steer && state_.world.optics.as_in_doom;
    return flies_on ? 0.125 : std::max(mover_->body.step, at_least);
  }

  /// False if it got nowhere.
  bool go(Flat step, bool is_led) {
    const Body& body = mover_->body;
    const Flat from = flat(feet_);
    probe_.look(feet_, length_of(step));
    for (const std::uint32_t slot : others_) {
      const Crowd::Member& other = crowd_[slot];
      if (shares_heights(other, feet_.z, feet_.z + body.height))
        probe_.barriers().push_back({{other.feet, other.feet}, other.radius, nullptr, slot});
    }
    std::optional<Flat> place = probe_.barriers().empty() ? from + step : probe_.slide(from, step);
    // A long step that grazes a corner is pushed out to a longer one, which the probe refuses. With
    // nobody near, nothing else would ever get it off.
    const bool is_stuck = !place && others_.empty() && crowd_[mover_->id.slot].last_step == Flat{};
    if (is_stuck && length_of(step) * 3 > body.radius)
      place = probe_.slide(from, {step.x * 0.5, step.y * 0.5});
    for (const Barrier& barrier : probe_.barriers()) {
      if (barrier.is_met) run_into(barrier, is_led);
    }
    if (!place || *place == from) return false;
    const Footing under = probe_.footing(feet_, *place, body.step);
    const Fixed z = std::max(under.floor, feet_.z);
    const bool drops = under.floor < z - clinging(length_of(step) * 4);
    if (!under.is_at_home || (keeps_to_floor_ && drops && body.gait != Gait::flying)) return false;
    // On a slope its head may meet an edge that was no barrier below. It slides along that too.
    if (under.ceiling < z + body.height && !is_squeezed(under.ceiling - z))
      return step.x != 0 && step.y != 0 && (go({step.x, 0}, is_led) || go({0, step.y}, is_led));
    const bool follows =
        mover_->is_grounded && !drops && body.gait != Gait::flying && !is_on_another();
    const Position feet = raised(*place, follows ? under.floor : z);
    if (feet.z != feet_.z && steps_into_another(feet)) return false;
    for (const Solid* solid : probe_.near()) {
      if (solid->kind == Solid::Kind::line && crosses(*solid, from, *place) &&
          std::ranges::count(crossed_, solid->side) == 0)
        crossed_.push_back(solid->side);
    }
    feet_ = feet;
    under_ = under;
    has_looked_ = true;
    feel();
    return true;
  }

  void run_into(const Barrier& barrier, bool is_led) {
    if (barrier.mover != no_slot) {
      Mover& other = state_.play.movers[barrier.mover];
      touched_.push_back(other.id);
      press(*mover_, other);
    } else if (barrier.solid != nullptr && barrier.solid->slot != no_slot) {
      touched_.push_back(state_.world.things.id_of(barrier.solid->slot));
    } else if (barrier.solid != nullptr && is_led &&
               barrier.solid->kind != Solid::Kind::partition) {
      pushed_ = std::max(pushed_, barrier.solid->room);
    }
  }

  bool is_on_another() {
    return std::ranges::any_of(others_, [&](std::uint32_t slot) {
      return crowd_[slot].feet.z + crowd_[slot].height == feet_.z;
    });
  }

  /// Who was over or under it.
  bool steps_into_another(Position feet) {
    const Body& body = mover_->body;
    return std::ranges::any_of(others_, [&](std::uint32_t slot) {
      const Crowd::Member& other = crowd_[slot];
      return !shares_heights(other, feet_.z, feet_.z + body.height) &&
             shares_heights(other, feet.z, feet.z + body.height) && shares_ground(other, feet);
    });
  }

  /// Whether it has no more room than this where it is.
  bool is_squeezed(Fixed room) {
    return probe_.footing(feet_, flat(feet_), mover_->body.step).ceiling - feet_.z <= room;
  }

  void feel() {
    for (const Solid* solid : probe_.near()) {
      if (solid->is_only_touched() && solid->slot != no_slot && probe_.is_in(*solid, feet_))
        touched_.push_back(state_.world.things.id_of(solid->slot));
    }
  }

  /// One that is not solid touches those whom it passes through.
  void feel_others() {
    const Body& body = mover_->body;
    crowd_.for_each_near({feet_, feet_}, body.radius, [&](std::uint32_t slot) {
      if (shares_ground(crowd_[slot], feet_) &&
          shares_heights(crowd_[slot], feet_.z, feet_.z + body.height))
        touched_.push_back(state_.play.movers[slot].id);
    });
  }

  void rise_or_fall(Fixed wanted) {
    Mover& mover = *mover_;
    const Body& body = mover.body;
    const Fixed z = feet_.z;
    Fixed floor = under_.floor;
    Fixed ceiling = std::min<Fixed>(under_.ceiling, World::max_height + body.height);
    const bool flies = body.gait == Gait::flying;
    for (const std::uint32_t slot : others_) {
      const Crowd::Member& other = crowd_[slot];
      const Position there = other.feet;
      const bool is_under = there.z + other.height * 0.5 < z;
      if ((!is_under && there.z <= z + body.height * 0.5) || !shares_ground(other, feet_)) continue;
      if (is_under)
        floor = std::max(floor, std::min(there.z + other.height, under_.ceiling - body.height));
      if (!is_under) ceiling = std::min(ceiling, there.z);
    }
    if (!flies && mover.rising <= 0 && z - floor <= (mover.is_grounded ? clinging(0.3) : 0)) {
      feet_.z = floor;
      mover.rising = 0;
      mover.is_grounded = true;
      return;
    }
    mover.rising = flies ? wanted : std::max(mover.rising - gravity, -fastest_fall);
    feet_.z = std::max(std::min(z + mover.rising, std::max(ceiling - body.height, z)), floor);
    if (flies || feet_.z != z + mover.rising) mover.rising = 0;
    mover.is_grounded = flies || feet_.z == floor;
  }

  void place(Position start, Flat facing, bool on_ground) {
    Mover& mover = *mover_;
    world::ThingStore& things = state_.world.things;
    const Offset step = feet_ - start;
    const world::ThingStore::Slot& slot = things[mover.id.slot];
    if (step == Offset{} && slot.last_step == Offset{} && mover.walked == 0) return;
    crowd_.move(mover.id.slot, feet_);
    things.walk(mover.id, feet_, on_ground ? 0 : state_.world.storey_at(feet_), step);
    crowd_[mover.id.slot].last_step = {slot.last_step.x, slot.last_step.y};
    const Fixed length = length_of({step.x, step.y});
    mover.walked =
        length == 0 ? 0 : Fixed::from_raw((mover.walked + length).raw() % (840 * Fixed::one));
    // A turn of less than a few degrees is not worth finding.
    const bool turns =
        facing != Flat{} && std::abs(cross(facing, mover.facing)) * 32 >= dot(facing, mover.facing);
    if (turns) mover.facing = facing;
    const Fixed angle =
        turns ? degrees_of({facing.x.to_double(), facing.y.to_double()}) : slot.thing.angle;
    things.pose(mover.id, angle, (mover.walked * poses_a_cell).floor(), mover.walked != 0);
  }

  void report() {
    Mover& mover = *mover_;
    if (pushed_ >= 0) push_on(state_, mover, std::exchange(pushed_, -1));
    for (const int side : crossed_) cross(state_, mover, side);
    if (!touched_.empty() || !mover.touching.empty()) touches_.report(mover, touched_);
  }

  State& state_;
  Probe& probe_;
  Crowd& crowd_;
  Mover* mover_ = nullptr;
  Position feet_;
  Footing under_;
  bool has_looked_ = false;
  bool keeps_to_floor_ = false;
  int pushed_ = -1;  // A sector that holds it up.
  std::vector<std::uint32_t> around_;
  std::vector<std::uint32_t> others_;
  std::vector<ThingId> touched_;
  Touches touches_{state_};
  std::vector<int> crossed_;  // Sides.
};

}  // namespace

void move_movers(State& state) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>>& order = state.order;
  order.clear();
  for (std::uint32_t slot = 0; slot < state.play.movers.size(); ++slot) {
    const Crowd::Member& member = state.crowd[slot];
    const auto [x, y] = member.bucket;
    if (member.radius > 0)
      order.emplace_back((y >> 3 & 127) << 9 | (x >> 3 & 127) << 2 | (y >> 1 & 3), slot);
  }
  radix_sort(order, [](const auto& entry) { return entry.first; });
  Motion motion(state);
  for (std::size_t i = 0; i < order.size(); ++i) {
    // Their own data is scattered now, and its address is known early.
    const std::uint32_t soon = order[std::min(i + 4, order.size() - 1)].second;
    const std::uint32_t next = order[std::min(i + 2, order.size() - 1)].second;
    const std::vector<Position>& way = state.play.movers[next].way;
    prefetch(state.play.movers[soon]);
    prefetch(state.crowd[soon]);
    prefetch(state.world.things[soon], 192);
    if (state.play.movers[next].coast == 0) state.crowd.prefetch_around(next);
    __builtin_prefetch(state.play.movers[next].touching.data());
    if (!way.empty()) prefetch(way.back());
    motion.move(state.play.movers[order[i].second]);
  }
}

}  // namespace rhomb::sim
