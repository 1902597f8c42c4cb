#include "game/scout.hpp"

#include <sstream>

#include <fmt/core.h>

namespace rhomb::game {

Scout::Scout(const World& world, const std::string& known) : fog_(world) {
  std::istringstream runs(known);
  std::vector<Cell> cells;
  Cell first;
  for (int count = 0; runs >> first.x >> first.y >> count;) {
    if (!world.cells().contains(first)) continue;  // The map has shrunk.
    cells.clear();
    for (int i = 0; i < std::min(count, world.cells().end.x - first.x); ++i)
      cells.push_back({first.x + i, first.y});
    fog_.remember(cells);
  }
}

void Scout::look(Simulation& simulation, Position eye, Fixed radius) {
  constexpr int ticks_between_looks = 6;
  const bool is_first = seen_.empty();
  if (is_first || simulation.ticks() % ticks_between_looks == 0) {
    seen_ = simulation.field_of_view(eye, radius);
    last_look_ = {eye, radius};
  }
  fog_.see(eye, seen_);
  fog_.update(is_first ? 1 : 0.12);
}

std::string Scout::known() const {
  const std::vector<Cell> cells = fog_.known();
  std::string text;
  for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
    while (end < cells.size() && cells[end] == Cell{cells[end - 1].x + 1, cells[first].y}) ++end;
    text += fmt::format("{} {} {} ", cells[first].x, cells[first].y, end - first);
  }
  return text;
}

}  // namespace rhomb::game
