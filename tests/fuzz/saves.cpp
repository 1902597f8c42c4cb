#include "harness.hpp"
#include "script/session.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  if (bytes.find("game save") != std::string_view::npos) {
    script::Session session({.folder = "game",
                             .keeps_saves = false,
                             .load = sealed(bytes, "game save", saves::mark_of_games()),
                             .window = Size{96, 64},
                             .renderer = {1}});
    for (int tick = 0; tick < 60; ++tick) session.tick();
    session.draw();
    session.hash();
    return;
  }
  cli::StrollOptions options = stroll_in_keep();
  options.load = sealed(bytes, "save", mark_of_keep());
  cli::Stroll stroll(options);
  stroll.step({}, {96, 64}, 0.2);
  stroll.step({.pressed = {"tab"}}, {96, 64}, 0.1);
}
