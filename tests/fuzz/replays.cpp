#include "harness.hpp"
#include "script/session.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  if (bytes.find("\"extra\"") != std::string_view::npos) {
    script::Session session({.folder = "game",
                             .replay = sealed(bytes, "replay", saves::mark_of_games()),
                             .window = Size{96, 64},
                             .renderer = {1}});
    for (int tick = 0; tick < 40; ++tick) session.tick();
    session.draw();
    return;
  }
  cli::StrollOptions options = stroll_in_keep();
  options.replay = sealed(bytes, "replay", mark_of_keep());
  cli::Stroll stroll(options);
  for (int frame = 0; frame < 4; ++frame) stroll.step({}, {96, 64}, 0.5);
}
