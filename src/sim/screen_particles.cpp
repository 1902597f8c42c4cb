#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <unordered_map>

#include "pixel/kernels/kernels.hpp"
#include "rhomb/error.hpp"
#include "rhomb/particles.hpp"
#include "sim/dot_picture.hpp"
#include "sim/play.hpp"
#include "sim/spraying.hpp"

namespace rhomb {
namespace {

constexpr std::size_t most_colors = 1 << (32 - Swarm::color_shift);

using Swarms = std::vector<std::unique_ptr<Swarm>>;

/// Particles that share their rules. They are kept by about when they will die, so that whole
/// swarms go at once and none is ever moved in memory.
struct Group {
  /// Gives each strip room for so many more.
  void reserve(std::size_t more, std::span<std::uint32_t*> ends) {
    for (std::size_t strip = 0; strip < dots.strips.size(); ++strip) {
      std::vector<std::uint32_t>& own = dots.strips[strip];
      const std::size_t count = ends[strip] == nullptr ? 0 : to_size(ends[strip] - own.data());
      if (own.size() < count + more) own.resize(2 * count + more);
      ends[strip] = own.data() + count;
      dots.counts[strip] = count;
    }
  }

  void move(std::int64_t tick) {
    constexpr std::size_t batch = 16;
    std::array<std::uint32_t*, Swarm::no_strip + 1> ends{};
    std::array<std::uint32_t, Swarm::most> dead{};
    const Kernels& kernels = kernels_for(Simd::best);
    std::size_t moved = 0;
    for (const auto& [last_tick, swarms] : by_death) {
      for (const std::unique_ptr<Swarm>& swarm : swarms) {
        if (moved++ % batch == 0) reserve(batch * Swarm::most, ends);
        ends.back() = dead.data();
        kernels.move_swarm(*swarm, rules, static_cast<std::uint32_t>(tick), ends.data());
      }
    }
    reserve(0, ends);
  }

  SwarmRules rules;
  sim::Dots dots;
  std::map<std::int64_t, Swarms> by_death{};
  std::unordered_map<std::uint32_t, std::uint32_t> numbers_of_colors{};
};

}  // namespace

Spray Spray::classic() {
  return {.colors = {{255, 0, 0}, {0, 0, 255}},
          .size = 1,
          .velocity = {},
          .scatter = {15, 15},
          .gravity = 0.2};
}

struct ScreenParticles::State {
  Group& group_for(const Spray& spray) {
    const auto share = [](Fixed bounce) { return (bounce * 256 + 0.5).floor(); };
    const SwarmRules rules{screen.width * 65536 - 1,
                           screen.height * 65536 - 1,
                           static_cast<std::int32_t>(spray.gravity.raw()),
                           share(spray.side_bounce),
                           share(spray.floor_bounce),
                           share(spray.ceiling_bounce)};
    for (Group& group : groups) {
      if (group.rules == rules && group.dots.size == spray.size &&
          group.dots.palette.size() + spray.colors.size() <= most_colors)
        return group;
    }
    const std::size_t strips = to_size((screen.height - 1) >> Swarm::row_bits) + 1;
    return groups.emplace_back(Group{rules,
                                     {std::vector<std::vector<std::uint32_t>>(strips),
                                      std::vector<std::size_t>(strips),
                                      {},
                                      spray.size}});
  }

  /// One with room.
  Swarm& last_of(Swarms& swarms) {
    if (!swarms.empty() && swarms.back()->count < Swarm::most) return *swarms.back();
    if (spare.empty()) spare.push_back(std::make_unique<Swarm>());
    swarms.push_back(std::move(spare.back()));
    spare.pop_back();
    swarms.back()->count = 0;
    return *swarms.back();
  }

  Size screen;
  Random random;
  std::int64_t tick = 0;
  int count = 0;
  std::deque<int> deaths{};  // In each tick from the next on.
  std::vector<Group> groups{};
  Swarms spare{};
  std::map<int, std::pair<Point, sim::Emitter>> emitters{};
};

ScreenParticles::ScreenParticles(Size screen, std::uint64_t seed)
    : state_(new State{screen, Random(seed)}) {
  if (screen.empty() || std::max(screen.width, screen.height) > 1 << Swarm::column_bits)
    throw Error("a screen for particles is from 1 to 8192 pixels a side");
}
ScreenParticles::ScreenParticles(ScreenParticles&&) noexcept = default;
ScreenParticles& ScreenParticles::operator=(ScreenParticles&&) noexcept = default;
ScreenParticles::~ScreenParticles() = default;

void ScreenParticles::burst(Point place, const Spray& spray, int count) {
  sim::check(spray);
  State& state = *state_;
  count = std::min(count, (1 << 22) - state.count);
  if (count <= 0) return;
  Group& group = state.group_for(spray);
  std::array<std::uint32_t, 256> numbers{};
  for (std::size_t i = 0; i < spray.colors.size(); ++i) {
    const auto [color, is_new] =
        group.numbers_of_colors.try_emplace(sim::pixel_of(spray, i), count_of(group.dots.palette));
    if (is_new) group.dots.palette.push_back(color->first);
    numbers[i] = color->second;
  }
  state.count += count;
  state.deaths.resize(std::max(state.deaths.size(), to_size(spray.energy)));
  const int coarseness = static_cast<int>(std::bit_width(to_size(spray.energy) / 32));
  const std::int64_t first = state.tick >> coarseness;
  std::array<Swarms*, 64> homes{};
  for (int i = 0; i < count; ++i) {
    const sim::Launch made = sim::launch(spray, state.random);
    const std::int64_t death = state.tick + made.energy;
    Swarms*& home = homes[to_size((death >> coarseness) - first)];
    if (home == nullptr) home = &group.by_death[death | ((1 << coarseness) - 1)];
    Swarm& swarm = state.last_of(*home);
    const std::size_t own = to_size(swarm.count++);
    swarm.x[own] = std::clamp(place.x, 0, state.screen.width - 1) * 65536 + 32768;
    swarm.y[own] = std::clamp(place.y, 0, state.screen.height - 1) * 65536 + 32768;
    swarm.speed_x[own] = static_cast<std::int32_t>(made.velocity.x.raw());
    swarm.speed_y[own] = static_cast<std::int32_t>(made.velocity.y.raw());
    swarm.tags[own] = static_cast<std::uint32_t>(death) << 16 | numbers[made.color];
    ++state.deaths[to_size(made.energy - 1)];
  }
}

void ScreenParticles::set_emitter(int number, Point place, const Spray& spray, int rate) {
  sim::check(spray);
  state_->emitters.erase(number);
  if (rate > 0) state_->emitters[number] = {place, {spray, rate}};
}

void ScreenParticles::tick() {
  State& state = *state_;
  for (const auto& [number, emitter] : state.emitters)
    burst(emitter.first, emitter.second.spray, sim::share_of(emitter.second.rate, state.tick));
  ++state.tick;
  if (!state.deaths.empty()) {
    state.count -= state.deaths.front();
    state.deaths.pop_front();
  }
  for (Group& group : state.groups) {
    for (auto first = group.by_death.begin();
         first != group.by_death.end() && first->first <= state.tick;
         first = group.by_death.erase(first))
      std::ranges::move(first->second, std::back_inserter(state.spare));
    group.move(state.tick);
  }
  std::erase_if(state.groups, [](const Group& group) { return group.by_death.empty(); });
}

int ScreenParticles::count() const {
  return state_->count;
}

void ScreenParticles::paint(DrawList& list) const {
  for (const Group& group : state_->groups) {
    DrawListAccess::commands(list).add_picture(
        Rect::at({}, state_->screen),
        std::make_shared<sim::DotPicture>(group.dots, state_->screen));
  }
}

}  // namespace rhomb
