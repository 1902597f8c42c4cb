#include <algorithm>
#include <bit>
#include <map>

#include "pixel/commands.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/error.hpp"
#include "rhomb/particles.hpp"
#include "sim/play.hpp"
#include "sim/spraying.hpp"

namespace rhomb {
namespace {

/// Particles that look alike, obey the same rules and die in the same tick. So none needs a colour
/// or an age of its own, and none is ever moved in memory.
struct Cohort {
  SwarmRules rules;
  int size;
  std::uint32_t pixel;
  int count = 0;
  std::vector<Swarm> swarms{};
};

/// By the tick of their death.
using Cohorts = std::multimap<std::int64_t, Cohort>;

class CohortPicture final : public BandPicture {
 public:
  explicit CohortPicture(const Cohorts& cohorts) : cohorts_(&cohorts) {}

  /// Each band looks at every particle, so there are few.
  [[nodiscard]] Bands bands_for(const Rect& area, int threads) const override {
    const int rows = static_cast<int>(std::bit_ceil(to_size(ceil_div(area.height, threads))));
    return Bands(area, std::min(area.width + 2 * BandBuffer::line, BandBuffer::max_width) *
                           std::min(rows, 2048));
  }

  void draw(const BandBuffer& canvas, std::optional<std::uint32_t> background,
            const Kernels& kernels) const override {
    for (int y = canvas.area.y; y < canvas.area.bottom() && background; ++y)
      kernels.fill(canvas.at({canvas.area.x, y}), canvas.area.width, *background);
    for (const auto& [death, cohort] : *cohorts_)
      kernels.plot_swarms(cohort.swarms.data(), cohort.count, canvas, cohort.size, cohort.pixel);
  }

 private:
  const Cohorts* cohorts_;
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
  Cohort& cohort_for(std::int64_t death, const Spray& spray, std::size_t color) {
    const auto share = [](Fixed bounce) { return (bounce * 256 + 0.5).floor(); };
    Cohort wanted{{(screen.width << Swarm::fraction_bits) - 1, (screen.height << 16) - 1,
                   static_cast<std::int32_t>(spray.gravity.raw()), share(spray.side_bounce),
                   share(spray.floor_bounce), share(spray.ceiling_bounce)},
                  spray.size,
                  sim::pixel_of(spray, color)};
    const auto [first, end] = cohorts.equal_range(death);
    for (auto own = first; own != end; ++own) {
      if (own->second.pixel == wanted.pixel && own->second.size == wanted.size &&
          own->second.rules == wanted.rules)
        return own->second;
    }
    if (!spare.empty()) {
      wanted.swarms = std::move(spare.back());
      spare.pop_back();
    }
    return cohorts.emplace(death, std::move(wanted))->second;
  }

  Size screen;
  Random random;
  std::int64_t tick = 0;
  int count = 0;
  Cohorts cohorts{};
  std::vector<std::vector<Swarm>> spare{};
  std::map<int, std::pair<Point, sim::Emitter>> emitters{};
  /// The cohorts of the last spray in this tick, by its lives and its colours.
  std::optional<Spray> last_spray{};
  std::vector<Cohort*> homes{};
};

ScreenParticles::ScreenParticles(Size screen, std::uint64_t seed)
    : state_(new State{screen, Random(seed)}) {
  if (screen.empty() || std::max(screen.width, screen.height) > 8192)
    throw Error("a screen for particles is from 1 to 8192 pixels a side");
}
ScreenParticles::ScreenParticles(ScreenParticles&&) noexcept = default;
ScreenParticles& ScreenParticles::operator=(ScreenParticles&&) noexcept = default;
ScreenParticles::~ScreenParticles() = default;

void ScreenParticles::burst(Point place, const Spray& spray, int count) {
  sim::check(spray);
  State& state = *state_;
  count = std::clamp(count, 0, (1 << 22) - state.count);
  state.count += count;
  // Long lives are rounded, so that there are not too many cohorts.
  const int coarseness = static_cast<int>(std::bit_width(to_size(spray.energy) / 256));
  const std::size_t colors = spray.colors.size();
  if (state.last_spray != spray)
    state.homes.assign(to_size((spray.energy >> coarseness) + 2) * colors, nullptr);
  state.last_spray = spray;
  const auto x = static_cast<std::uint32_t>(2 * std::clamp(place.x, 0, state.screen.width - 1) + 1)
                 << (Swarm::fraction_bits - 1 + Swarm::speed_bits);
  const std::int32_t y = (2 * std::clamp(place.y, 0, state.screen.height - 1) + 1) << 15;
  for (int i = 0; i < count; ++i) {
    const sim::Launch made = sim::launch(spray, state.random);
    const std::int64_t age = (state.tick + made.energy) >> coarseness;
    Cohort*& home = state.homes[to_size(age - (state.tick >> coarseness)) * colors + made.color];
    if (home == nullptr) home = &state.cohort_for(age << coarseness, spray, made.color);
    const std::size_t lane = to_size(home->count++ % Swarm::count);
    Swarm& swarm = lane == 0 ? home->swarms.emplace_back() : home->swarms.back();
    const int speed =
        (std::clamp<Fixed>(made.velocity.x, -63, 63) * (1 << Swarm::fraction_bits) + 0.5).floor();
    swarm.x_and_speed[lane] =
        x | (static_cast<std::uint32_t>(speed) & ((1 << Swarm::speed_bits) - 1));
    swarm.y[lane] = y;
    swarm.speed_y[lane] = static_cast<std::int32_t>(made.velocity.y.raw());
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
  state.last_spray.reset();
  state.spare.clear();
  for (auto first = state.cohorts.begin();
       first != state.cohorts.end() && first->first <= state.tick;
       first = state.cohorts.erase(first)) {
    state.count -= first->second.count;
    state.spare.emplace_back(std::move(first->second.swarms)).clear();
  }
  // Backward, so that plotting begins with what is still in the cache.
  std::for_each(state.cohorts.rbegin(), state.cohorts.rend(),
                [&kernels = kernels_for(Simd::best)](auto& entry) {
                  kernels.move_swarms(entry.second.swarms, entry.second.rules);
                });
}

int ScreenParticles::count() const {
  return state_->count;
}

void ScreenParticles::paint(DrawList& list) const {
  if (state_->count > 0)
    DrawListAccess::commands(list).add_picture(Rect::at({}, state_->screen),
                                               std::make_shared<CohortPicture>(state_->cohorts));
}

}  // namespace rhomb
