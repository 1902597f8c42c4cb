// Paths, particles and crowds.

#include <algorithm>
#include <cmath>
#include <memory>

#include <fmt/core.h>
#include <libtcod/path.h>

#include "cases.hpp"
#include "core/numbers.hpp"
#include "core/random.hpp"
#include "rhomb/rhomb.hpp"
#include "throng.hpp"

namespace rhomb::bench {
namespace {

namespace fs = std::filesystem;

/// One of the Moving AI maps, with scenarios from its shortest to its longest.
struct Course {
  static constexpr int queries = 24;

  explicit Course(const fs::path& file)
      : world(moving_ai::load(file)),
        simulation(world),
        size(world.options().size),
        peer(
            TCOD_path_new_using_function(size.width, size.height, step_cost, this, std::sqrt(2.0F)),
            TCOD_path_delete) {
    const std::vector<moving_ai::Scenario> all = moving_ai::load_scenarios(file.string() + ".scen");
    for (int i = 0; i < queries; ++i)
      scenarios.push_back(all.at(to_size((2 * i + 1) * count_of(all) / (2 * queries))));
    for_each_cell(world.cells(), [&](Cell cell) {
      free.push_back(world.type(world.tile({}, cell)).blocks == Blocks::nothing ? 1 : 0);
    });
  }

  static float step_cost(int x, int y, int to_x, int to_y, void* data) {
    const Course& own = *static_cast<const Course*>(data);
    const auto is_free = [&](int column, int row) {
      return own.free[to_size(row * own.size.width + column)];
    };
    return (is_free(to_x, to_y) & is_free(x, to_y) & is_free(to_x, y)) != 0 ? 1 : 0;
  }

  /// libtcod's is not always quite the shortest.
  void check(int query, double length, double tolerance) const {
    const double shortest = scenarios[to_size(query)].length;
    if (std::abs(length - shortest) > tolerance * shortest)
      throw Error(fmt::format("a path is {} long, and the shortest {}", length, shortest));
  }

  void ours(int query) {
    const moving_ai::Scenario& own = scenarios[to_size(query)];
    check(
        query,
        simulation.find_path(world.centre(own.from), world.centre(own.to)).value().cost.to_double(),
        1e-5);
  }

  void theirs(int query) {
    auto [at, to, shortest] = scenarios[to_size(query)];
    TCOD_path_compute(peer.get(), at.x, at.y, to.x, to.y);
    double length = 0;
    for (Cell next; TCOD_path_walk(peer.get(), &next.x, &next.y, false); at = next)
      length += next.x != at.x && next.y != at.y ? std::sqrt(2.0) : 1;
    check(query, length, 0.1);
  }

  World world;
  Simulation simulation;
  Size size;
  std::unique_ptr<std::remove_pointer_t<TCOD_path_t>, void (*)(TCOD_path_t)> peer;
  std::vector<moving_ai::Scenario> scenarios;
  std::vector<std::uint8_t> free;
};

Race paths(const Stage& /*stage*/, Renderer& /*renderer*/) {
  std::vector<std::shared_ptr<Course>> courses;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(RHOMB_MOVING_AI)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".map") courses.push_back(std::make_shared<Course>(file));
  }
  const auto by = [&](void (Course::*find)(int)) {
    return [courses, find](int step) {
      (*courses[to_size(step / Course::queries)].*find)(step % Course::queries);
      return ConstSurfaceView();
    };
  };
  return {{"rhomb", by(&Course::ours)},
          {{"libtcod", by(&Course::theirs)}},
          count_of(courses) * Course::queries,
          count_of(courses)};
}

/// The classic rules as one would first write them.
class PlainParticles {
 public:
  void burst(Point place, int count) {
    for (int i = 0; i < count; ++i) {
      const auto speed = [&] { return static_cast<float>(random_.real(-15, 15)); };
      all_.push_back({static_cast<float>(place.x), static_cast<float>(place.y), speed(), speed(),
                      random_.between(1, 60), random_.chance(0.5) ? 0xFFFF0000 : 0xFF0000FF});
    }
  }

  int move_and_plot(const SurfaceView& frame) {
    auto* pixels = reinterpret_cast<std::uint32_t*>(frame.row(0));
    const std::ptrdiff_t stride = frame.pitch() / 4;
    std::fill_n(pixels, stride * frame_size.height, 0xFF000000);
    constexpr float right = frame_size.width - 1;
    constexpr float bottom = frame_size.height - 1;
    for (std::size_t i = 0; i < all_.size();) {
      Particle& own = all_[i];
      if (--own.energy <= 0) {
        own = all_.back();
        all_.pop_back();
        continue;
      }
      own.speed_y += 0.2F;
      own.x += own.speed_x;
      own.y += own.speed_y;
      if (own.x < 0 || own.x > right) own.speed_x *= -0.5F;
      if (own.y < 0 || own.y > bottom) own.speed_y *= own.y < 0 ? -1 : -0.3F;
      own.x = std::clamp(own.x, 0.0F, right);
      own.y = std::clamp(own.y, 0.0F, bottom);
      pixels[static_cast<int>(own.y) * stride + static_cast<int>(own.x)] = own.color;
      ++i;
    }
    return count_of(all_);
  }

 private:
  struct Particle {
    float x;
    float y;
    float speed_x;
    float speed_y;
    int energy;
    std::uint32_t color;
  };

  Random random_{1};
  std::vector<Particle> all_;
};

/// The two draw different random numbers, so they must agree in how many pixels of each colour lie
/// in each of some bands of rows.
void check_same_spread(const ConstSurfaceView& ours, const ConstSurfaceView& plain) {
  constexpr int bands = 4;
  constexpr double tolerance = 0.05;
  const int rows = frame_size.height / bands;
  for (int band = 0; band < bands; ++band) {
    for (const Color color : {Color{255, 0, 0}, Color{0, 0, 255}}) {
      const auto count_in = [&](const ConstSurfaceView& frame) {
        int count = 0;
        for_each_cell({{0, band * rows}, {frame_size.width, (band + 1) * rows}}, [&](Cell at) {
          count += frame.at({at.x, at.y}) == color ? 1 : 0;
        });
        return count;
      };
      const int own = count_in(ours);
      const int other = count_in(plain);
      if (std::abs(own - other) > tolerance * other)
        throw Error(fmt::format("a band has {} pixels of one colour, and Rhomb's {}", other, own));
    }
  }
}

/// Classic bursts all over the screen, so many in each tick that a million particles are alive.
Race particles(const Stage& /*stage*/, Renderer& renderer) {
  constexpr int in_a_burst = 200;
  constexpr int bursts = 170;
  struct Show {
    ScreenParticles ours{frame_size};
    PlainParticles plain;
    DrawList list;
    std::array<Surface, 2> frames{Surface(frame_size, PixelFormat::xrgb8888),
                                  Surface(frame_size, PixelFormat::xrgb8888)};
    std::array<int, 2> counts{};
    std::array<Random, 2> randoms{Random(2), Random(2)};  // Both burst at the same places.

    Point anywhere(std::size_t who) {
      Random& random = randoms[who];
      return {random.between(0, frame_size.width - 1), random.between(0, frame_size.height - 1)};
    }
  };
  const auto show = std::make_shared<Show>();
  const auto ours = [show, &renderer, spray = Spray::classic()](int /*step*/) {
    for (int i = 0; i < bursts; ++i) show->ours.burst(show->anywhere(0), spray, in_a_burst);
    show->ours.tick();
    show->counts[0] = show->ours.count();
    show->list.clear(Color::black());
    show->ours.paint(show->list);
    renderer.draw(show->list, show->frames[0]);
    return ConstSurfaceView(show->frames[0]);
  };
  const auto plain = [show](int /*step*/) {
    for (int i = 0; i < bursts; ++i) show->plain.burst(show->anywhere(1), in_a_burst);
    show->counts[1] = show->plain.move_and_plot(show->frames[1]);
    return ConstSurfaceView(show->frames[1]);
  };
  for (int step = 0; step < 60; ++step) {
    ours(step);
    plain(step);
  }
  if (std::ranges::any_of(show->counts,
                          [](int count) { return std::abs(count - 1000000) > 10000; }))
    throw Error("there are not a million particles");
  const auto check = [show](int /*step*/, const ConstSurfaceView& frame) {
    check_same_spread(frame, show->frames[1]);
  };
  return {{.name = "rhomb", .run = ours, .check = check}, {{"plain", plain}}};
}

/// The peer is ten times as many. No two ticks are alike, so both are timed over the same ones:
/// 600, after the first 300.
template <bool IsRough>
Race movers(const Stage& /*stage*/, Renderer& /*renderer*/) {
  constexpr int steps = 60;
  const auto contender = [](const char* name, int count) {
    const auto throng = std::make_shared<Throng>(count, IsRough);
    for (int tick = 0; tick < 300 - steps; ++tick) throng->tick();
    const auto run = [throng](int /*step*/) {
      throng->tick();
      return ConstSurfaceView();
    };
    const auto check = [throng, count](int /*step*/, const ConstSurfaceView& /*frame*/) {
      if (throng->arrivals < count / 100) throw Error("not one walker in 100 has arrived");
    };
    return Contender{.name = name, .run = run, .check = check};
  };
  return {.ours = contender("rhomb", 10000),
          .peers = {contender("100,000", 100000)},
          .steps = steps,
          .laps = 600 / steps};
}

}  // namespace

std::vector<Case> sim_cases() {
  std::vector<Case> cases{
      {"particles", particles}, {"movers", movers<false>}, {"movers-rough", movers<true>}};
  if (fs::exists(RHOMB_MOVING_AI)) cases.push_back({"paths", paths});
  return cases;
}

}  // namespace rhomb::bench
