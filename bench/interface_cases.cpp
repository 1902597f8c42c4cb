// An open inventory with a page of appearing text, from bench/interface.

#include "cases.hpp"
#include "cli/games.hpp"
#include "game/canvas_access.hpp"
#include "game/loop_state.hpp"
#include "peers/peers.hpp"
#include "pictures.hpp"

namespace rhomb::bench {
namespace {

/// A game with nothing but its HUD, which is drawn over the last frame.
class Inventory {
 public:
  explicit Inventory(const RendererOptions& options)
      : renderer_(options),
        loop_(cli::lua_game(), {.folder = RHOMB_SOURCE "/bench/interface",
                                .keeps_saves = false,
                                .window = frame_size,
                                .renderer = options}) {}

  /// The mouse rests on one slot after another, long enough for its tooltip.
  void step(int number) {
    loop_.take({.mouse = {90 + number / 60 * 96, 470}}, frame_size);
    loop_.tick();
    if (loop_.failure()) throw game::Failure(*loop_.failure());
    renderer_.draw(game::CanvasAccess::list(*game::LoopAccess::state(loop_).runtime->hud), frame);
  }

  Surface frame{frame_size, PixelFormat::xrgb8888};

 private:
  Renderer renderer_;
  game::Loop loop_;
};

/// A step is a whole tick of the script, and the drawing of its HUD.
Race open_inventory(const Stage& stage, Renderer& renderer) {
  const auto timed =
      std::make_shared<Inventory>(RendererOptions{renderer.threads(), renderer.simd()});
  const auto checking = std::make_shared<Inventory>(RendererOptions{1, Simd::scalar});
  const auto run = [timed](int step) {
    timed->step(step);
    return ConstSurfaceView();
  };
  const auto check = [timed, checking, next = std::make_shared<int>(0)](
                         int step, const ConstSurfaceView& /*none*/) {
    for (; *next <= step; ++*next) checking->step(*next);
    check_alike(timed->frame, checking->frame, 0, 0);
  };
  const Contender flat = shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), {});
  return {.ours = {.name = "rhomb", .run = run, .check = check},
          .peers = {{flat.name, [flat](int step) { return flat.run(step % Stage::steps); }}},
          .steps = 240};
}

}  // namespace

std::vector<Case> interface_cases() {
  return {{"interface", open_inventory}};
}

}  // namespace rhomb::bench
