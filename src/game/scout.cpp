#include "game/scout.hpp"

#include <sstream>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb::game {

Scout::Scout(const World& world, const std::string& known) : fog_(world) {
  std::istringstream runs(known);
  std::vector<Cell> cells;
  const auto [begin, end] = world.cells();
  while (!(runs >> std::ws).eof()) {
    Cell first;
    int count = 0;
    if (!(runs >> first.x >> first.y >> count) || count < 1)
      throw Error("it is damaged: its fog makes no sense");
    const auto last = std::min<std::int64_t>(std::int64_t{first.x} + count, end.x);
    cells.clear();
    for (Cell cell{std::max(first.x, begin.x), first.y};
         cell.x < last && world.cells().contains(cell); ++cell.x)
      cells.push_back(cell);
    has_forgotten_ |= std::ssize(cells) < count;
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
