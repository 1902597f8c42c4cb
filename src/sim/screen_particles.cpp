#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>

#include "pixel/commands.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/error.hpp"
#include "rhomb/particles.hpp"
#include "sim/play.hpp"
#include "sim/spraying.hpp"

namespace rhomb {
namespace {

// A particle is plotted from 32 bits: its colour's number, its row in its strip, and its column.
constexpr int column_bits = 13;
constexpr int row_bits = 6;
constexpr int color_shift = column_bits + row_bits;
constexpr std::size_t most_colors = 1 << (32 - color_shift);

/// Particles that share their rules. The dead stay until there are enough to be worth removing.
struct Group {
  [[nodiscard]] int count() const { return count_of(tags); }
  [[nodiscard]] static bool is_alive(std::uint32_t tag, std::int64_t tick) {
    return static_cast<std::int16_t>((tag >> 16) - static_cast<std::uint32_t>(tick)) > 0;
  }
  void resize(std::size_t length) {
    for (std::vector<std::int32_t>& numbers : motion) numbers.resize(length + Canvas::line);
    tags.resize(length);
  }

  void bury(std::int64_t tick) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < tags.size(); ++i) {
      for (std::vector<std::int32_t>& numbers : motion) numbers[kept] = numbers[i];
      tags[kept] = tags[i];
      kept += is_alive(tags[i], tick) ? 1U : 0U;
    }
    resize(kept);
    dead = 0;
  }

  Swarm rules;
  int size;
  std::array<std::vector<std::int32_t>, 4> motion{};  // x, y and their speeds.
  std::vector<std::uint32_t> tags{};  // The tick of death, over the colour's number.
  std::vector<std::uint32_t> palette{};
  std::unordered_map<std::uint32_t, std::uint32_t> numbers_of_colors{};
  std::deque<int> deaths{};  // In each tick from the next on.
  int dead = 0;
};

/// A group's particles by strips of rows, so that plotting them stays in the cache.
struct Strips {
  void sort(const Group& group, std::int64_t tick) {
    constexpr int batch = 4096;
    const std::size_t count = to_size(group.rules.bottom >> (16 + row_bits)) + 1;
    dots.resize(count);
    used.assign(count, 0);
    std::array<std::uint32_t*, 1 << (column_bits - row_bits)> ends{};
    for (int first = 0; first < group.count(); first += batch) {
      for (std::size_t strip = 0; strip < count; ++strip) {
        if (dots[strip].size() < used[strip] + batch) dots[strip].resize(2 * used[strip] + batch);
        ends[strip] = dots[strip].data() + used[strip];
      }
      const std::int32_t* xs = group.motion[0].data();
      const std::int32_t* ys = group.motion[1].data();
      const std::uint32_t* tags = group.tags.data();
      for (int i = first, end = std::min(first + batch, group.count()); i < end; ++i) {
        const auto y = static_cast<std::uint32_t>(ys[i] >> 16);
        std::uint32_t*& last = ends[y >> row_bits];
        *last = tags[i] << color_shift | (y & ((1 << row_bits) - 1)) << column_bits |
                static_cast<std::uint32_t>(xs[i] >> 16);
        last += Group::is_alive(tags[i], tick) ? 1 : 0;
      }
      for (std::size_t strip = 0; strip < count; ++strip)
        used[strip] = to_size(ends[strip] - dots[strip].data());
    }
  }

  std::vector<std::vector<std::uint32_t>> dots;
  std::vector<std::size_t> used;
};

class DotPicture final : public BandPicture {
 public:
  DotPicture(const Group& group, const Strips& strips)
      : group_(&group),
        strips_(&strips),
        is_simple_(group.size == 1 && std::ranges::min(group.palette) >= alpha_bits) {}

  [[nodiscard]] Bands bands_for(const Rect& area, int /*threads*/) const override {
    return Bands(area);
  }

  void draw(const Canvas& canvas, std::optional<std::uint32_t> background,
            const Kernels& kernels) const override {
    const Rect area = canvas.area;
    for (int y = area.y; y < area.bottom() && background; ++y)
      kernels.fill(canvas.at({area.x, y}), area.width, *background);
    const int size = group_->size;
    const int last =
        std::min((area.bottom() - 1 + size / 2) >> row_bits, count_of(strips_->used) - 1);
    const std::uint32_t* palette = group_->palette.data();
    for (int strip = std::max(area.y - (size - 1) / 2, 0) >> row_bits; strip <= last; ++strip) {
      const auto each = [&, own = canvas](const auto& plot) {
        for (const std::uint32_t dot :
             std::span(strips_->dots[to_size(strip)]).first(strips_->used[to_size(strip)])) {
          plot(own,
               Point{static_cast<int>(dot & ((1 << column_bits) - 1)),
                     strip << row_bits |
                         static_cast<int>(dot >> column_bits & ((1 << row_bits) - 1))},
               palette[dot >> color_shift]);
        }
      };
      if (is_simple_) {
        each([](const Canvas& own, Point at, std::uint32_t pixel) {
          if (own.area.contains(at)) *own.at(at) = pixel;
        });
        continue;
      }
      each([size](const Canvas& own, Point at, std::uint32_t pixel) {
        const Rect dot = intersect(own.area, {at.x - size / 2, at.y - size / 2, size, size});
        for_each_cell({{dot.x, dot.y}, {dot.right(), dot.bottom()}}, [&](Cell place) {
          std::uint32_t& target = *own.at({place.x, place.y});
          target = pixel_over(pixel, target);
        });
      });
    }
  }

 private:
  const Group* group_;
  const Strips* strips_;
  bool is_simple_;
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
    const Swarm rules{nullptr,
                      nullptr,
                      nullptr,
                      nullptr,
                      0,
                      screen.width * 65536 - 1,
                      screen.height * 65536 - 1,
                      static_cast<std::int32_t>(spray.gravity.raw()),
                      share(spray.side_bounce),
                      share(spray.floor_bounce),
                      share(spray.ceiling_bounce)};
    for (Group& group : groups) {
      if (group.rules == rules && group.size == spray.size &&
          group.palette.size() + spray.colors.size() <= most_colors)
        return group;
    }
    return groups.emplace_back(Group{rules, spray.size});
  }

  Size screen;
  Random random;
  std::int64_t tick = 0;
  std::vector<Group> groups{};
  std::map<int, std::pair<Point, sim::Emitter>> emitters{};
  mutable std::vector<Strips> strips{};
};

ScreenParticles::ScreenParticles(Size screen, std::uint64_t seed)
    : state_(new State{screen, Random(seed)}) {
  if (screen.empty() || std::max(screen.width, screen.height) > 1 << column_bits)
    throw Error("a screen for particles is from 1 to 8192 pixels a side");
}
ScreenParticles::ScreenParticles(ScreenParticles&&) noexcept = default;
ScreenParticles& ScreenParticles::operator=(ScreenParticles&&) noexcept = default;
ScreenParticles::~ScreenParticles() = default;

void ScreenParticles::burst(Point place, const Spray& spray, int count) {
  sim::check(spray);
  count = std::min(count, (1 << 22) - this->count());
  if (count <= 0) return;
  Group& group = state_->group_for(spray);
  const std::size_t first = group.tags.size();
  group.resize(first + to_size(count));
  group.deaths.resize(std::max(group.deaths.size(), to_size(spray.energy)));
  for (std::size_t i = first; i < group.tags.size(); ++i) {
    const sim::Launch made = sim::launch(spray, state_->random);
    const auto [color, is_new] =
        group.numbers_of_colors.try_emplace(made.pixel, count_of(group.palette));
    if (is_new) group.palette.push_back(made.pixel);
    group.motion[0][i] = std::clamp(place.x, 0, state_->screen.width - 1) * 65536 + 32768;
    group.motion[1][i] = std::clamp(place.y, 0, state_->screen.height - 1) * 65536 + 32768;
    group.motion[2][i] = static_cast<std::int32_t>(made.velocity.x.raw());
    group.motion[3][i] = static_cast<std::int32_t>(made.velocity.y.raw());
    group.tags[i] = static_cast<std::uint32_t>(state_->tick + made.energy) << 16 | color->second;
    ++group.deaths[to_size(made.energy - 1)];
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
  for (Group& group : state.groups) {
    group.dead += group.deaths.front();
    group.deaths.pop_front();
    // A tag's tick goes round, and would bring the dead back.
    if (3 * group.dead > group.count() || (group.dead > 0 && state.tick % 1024 == 0))
      group.bury(state.tick);
    Swarm swarm = group.rules;
    std::tie(swarm.x, swarm.y, swarm.speed_x, swarm.speed_y, swarm.count) =
        std::tuple(group.motion[0].data(), group.motion[1].data(), group.motion[2].data(),
                   group.motion[3].data(), group.count());
    kernels_for(Simd::best).move_swarm(swarm);
  }
  std::erase_if(state.groups, [](const Group& group) { return group.count() == 0; });
}

int ScreenParticles::count() const {
  int alive = 0;
  for (const Group& group : state_->groups) alive += group.count() - group.dead;
  return alive;
}

void ScreenParticles::paint(DrawList& list) const {
  const State& state = *state_;
  state.strips.resize(state.groups.size());
  for (std::size_t i = 0; i < state.groups.size(); ++i) {
    state.strips[i].sort(state.groups[i], state.tick);
    DrawListAccess::commands(list).add_picture(
        Rect::at({}, state.screen), std::make_shared<DotPicture>(state.groups[i], state.strips[i]));
  }
}

}  // namespace rhomb
