#include "sim/paths/plain_grid.hpp"

#include <optional>
#include <span>

#include "sim/paths/open_list.hpp"

namespace rhomb::sim {

std::uint32_t PlainGrid::root_of(Cell square) {
  std::uint32_t label = labels_[index_of(square)];
  while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
  return label;
}

std::uint32_t PlainGrid::new_label() {
  return parents_.emplace_back(static_cast<std::uint32_t>(parents_.size()));
}

void PlainGrid::set(Cell square, bool free) {
  if (is_free(square) == free) return;
  for (int direction = 0; direction < 4; ++direction) {
    const Cell place = in_lines(square, direction);
    lines_[to_size(direction)].set(place.x, place.y, free);
  }
  std::array<Cell, 4> around;
  std::size_t count = 0;
  for (const Cell step : std::span(directions).first(4)) {
    if (is_free(stepped(square, step))) around[count++] = stepped(square, step);
  }
  if (free) labels_[index_of(square)] = count > 0 ? root_of(around[0]) : new_label();
  for (std::size_t i = 1; i < count; ++i) {
    if (free) parents_[root_of(around[i])] = labels_[index_of(square)];
    for (std::size_t k = 0; k < i && !free; ++k) {
      if (are_joined(around[i], around[k])) part_if_cut_off(around[i], around[k]);
    }
  }
}

// Two floods take turns, until they meet or one of them ends.
void PlainGrid::part_if_cut_off(Cell a, Cell b) {
  const std::uint32_t old = root_of(a);
  const std::array marks{new_label(), new_label()};
  std::array<std::vector<Cell>, 2> floods{{{a}, {b}}};
  labels_[index_of(a)] = marks[0];
  labels_[index_of(b)] = marks[1];
  std::optional<std::size_t> ended;
  bool met = false;
  for (std::size_t turn = 0; !met && !ended; ++turn) {
    const std::size_t side = turn % 2;
    if (turn / 2 == floods[side].size()) {
      ended = side;
      continue;
    }
    for (const Cell step : std::span(directions).first(4)) {
      const Cell next = stepped(floods[side][turn / 2], step);
      if (!is_free(next) || labels_[index_of(next)] == marks[side]) continue;
      met = met || labels_[index_of(next)] == marks[1 - side];
      labels_[index_of(next)] = marks[side];
      floods[side].push_back(next);
    }
  }
  parents_.resize(parents_.size() - 2);
  for (const std::size_t side : {0U, 1U}) {
    const std::uint32_t label = side == ended ? new_label() : old;
    for (const Cell square : floods[side]) labels_[index_of(square)] = label;
  }
}

}  // namespace rhomb::sim
