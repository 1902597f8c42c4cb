// The adventure, played to its end by its replay, which zooms, turns, switches views and saves.

#include "cases.hpp"
#include "cli/games.hpp"
#include "peers/peers.hpp"
#include "pictures.hpp"

namespace rhomb::bench {
namespace {

class Adventure {
 public:
  explicit Adventure(const RendererOptions& renderer)
      : loop(cli::lua_game(), {.folder = source / "games/island",
                               .replay = source / "tests/pilot/island.replay",
                               .window = frame_size,
                               .renderer = renderer}) {}

  /// The replay itself checks the state of the game at each tick.
  void tick() {
    loop.tick();
    if (loop.failure()) throw game::Failure(*loop.failure());
  }

  const std::filesystem::path source = RHOMB_SOURCE;
  game::Loop loop;
};

/// Each lap loads the game anew, so it has no art prepared but that of its first frame.
Race worst_frame(const Stage& stage, Renderer& renderer) {
  struct Laps {
    std::optional<Adventure> timed;
    ConstSurfaceView frame;
    Adventure checking{{.simd = Simd::scalar}};
    int checked = 0;
  };
  const auto laps = std::make_shared<Laps>();
  const auto start = [laps, options = RendererOptions{renderer.threads(), renderer.simd()}] {
    laps->timed.emplace(options).loop.draw();
  };
  // A game's frames may repeat, so the referee is not given them.
  const auto run = [laps](int /*step*/) {
    laps->timed->tick();
    laps->frame = laps->timed->loop.draw();
    return ConstSurfaceView();
  };
  const auto check = [laps](int step, const ConstSurfaceView& /*none*/) {
    for (; laps->checked <= step; ++laps->checked) laps->checking.tick();
    check_alike(laps->frame, laps->checking.loop.draw(), 0, 0);
  };
  const Contender flat = shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), {});
  return {.ours = {.name = "rhomb", .run = run, .check = check, .start = start},
          .peers = {{flat.name, [flat](int step) { return flat.run(step % Stage::steps); }}},
          .steps = static_cast<int>(laps->checking.loop.length().value()),
          .laps = 2,
          .is_of_worst_step = true};
}

}  // namespace

std::vector<Case> game_cases() {
  return {{"worst-frame", worst_frame}};
}

}  // namespace rhomb::bench
