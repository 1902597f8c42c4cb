#include "sim/paths/jump_search.hpp"

#include <bit>
#include <tuple>
#include <utility>

namespace rhomb::sim {
namespace {

constexpr std::uint32_t done = 8;
constexpr std::uint32_t next_stamp = 16;
/// In open country a jump would cross the whole map, however near the goal is. So it is queued, and
/// goes on only if it proves useful.
constexpr int longest_jump = 3 * BitLines::valid;
constexpr int longest_slant = 12;

}  // namespace

inline void JumpSearch::reach(const Origin& origin, Cell square, int direction) {
  const std::int64_t spent = origin.spent + octile<fraction_bits>(origin.square, square);
  Visit& visit = visits_.data()[grid_->index_of(square)];
  if (visit.stamp >= stamp_ && visit.spent <= spent) return;
  visit = {spent, grid_->index_of(origin.square), stamp_ | static_cast<std::uint32_t>(direction)};
  open_.push(spent + octile<fraction_bits>(square, goal_), square);
}

// It stops just past the end of a wall on either side.
template <int Direction>
inline void JumpSearch::jump(const Origin& origin, Cell from) {
  const BitLines& lines = grid_->lines(Direction);
  const auto [start, line] = grid_->in_lines(from, Direction);
  for (int place = start;; place += BitLines::valid) {
    const std::uint64_t walls = ~lines.from(place, line) >> 1;
    const std::uint64_t left = lines.from(place, line - 1);
    const std::uint64_t right = lines.from(place, line + 1);
    const int gap = std::countr_zero(walls | (~left & left >> 1) | (~right & right >> 1) |
                                     std::uint64_t{1} << BitLines::valid);
    const bool goes_on = gap == BitLines::valid;
    if (goes_on && place + gap < start + longest_jump) continue;
    const int stop = place + gap + (goes_on ? 0 : 1);
    const Cell goal = grid_->in_lines(goal_, Direction);
    if (goal.y == line && start < goal.x && goal.x <= stop) return reach(origin, goal_, Direction);
    if (goes_on || (walls >> gap & 1) == 0)
      reach(origin, stepped(from, directions[Direction], stop - start), Direction);
    return;
  }
}

// Most squares of a diagonal are not queued: what they see is reached from its origin.
template <int Direction>
void JumpSearch::slant(const Origin& origin) {
  constexpr int other = (Direction + 1) % 4;
  constexpr Cell step = directions[Direction + 4];
  for (Cell at = origin.square; grid_->is_free(stepped(at, directions[Direction])) &&
                                grid_->is_free(stepped(at, directions[other])) &&
                                grid_->is_free(stepped(at, step));) {
    at = stepped(at, step);
    if (at == goal_ || at == stepped(origin.square, step, longest_slant))
      return reach(origin, at, Direction + 4);
    jump<Direction>(origin, at);
    jump<other>(origin, at);
  }
}

template <int Direction>
void JumpSearch::go_on_slanting(const Origin& origin) {
  jump<Direction>(origin, origin.square);
  jump<(Direction + 1) % 4>(origin, origin.square);
  slant<Direction>(origin);
}

template <int Direction>
void JumpSearch::go_on(const Origin& origin) {
  constexpr int right = (Direction + 1) % 4;
  constexpr int left = (Direction + 3) % 4;
  const Cell back = stepped(origin.square, directions[Direction], -1);
  jump<Direction>(origin, origin.square);
  if (!grid_->is_free(stepped(back, directions[right]))) {
    jump<right>(origin, origin.square);
    slant<Direction>(origin);
  }
  if (!grid_->is_free(stepped(back, directions[left]))) {
    jump<left>(origin, origin.square);
    slant<left>(origin);
  }
}

JumpSearch::Found JumpSearch::find(const PlainGrid& grid, Cell start, Cell goal) {
  if (start == goal) return {{start}, 0};
  grid_ = &grid;
  goal_ = goal;
  stamp_ += next_stamp;
  if (stamp_ == 0) std::tie(visits_, stamp_) = std::pair(decltype(visits_)(), next_stamp);
  visits_.reserve(to_size(area_of(grid.size())));
  open_.clear();
  visits_.data()[grid.index_of(start)] = {0, 0, stamp_ | done};
  [&]<int... Direction>(std::integer_sequence<int, Direction...>) {
    ((jump<Direction>({start, 0}, start), slant<Direction>({start, 0})), ...);
  }
  (std::make_integer_sequence<int, 4>());
  constexpr std::array ways_on{&JumpSearch::go_on<0>,          &JumpSearch::go_on<1>,
                               &JumpSearch::go_on<2>,          &JumpSearch::go_on<3>,
                               &JumpSearch::go_on_slanting<0>, &JumpSearch::go_on_slanting<1>,
                               &JumpSearch::go_on_slanting<2>, &JumpSearch::go_on_slanting<3>};
  int steps = 0;
  for (Cell square = open_.pop().item; square != goal; square = open_.pop().item) {
    Visit& visit = visits_.data()[grid.index_of(square)];
    if ((visit.stamp & done) != 0) continue;
    visit.stamp |= done;
    ++steps;
    (this->*ways_on[visit.stamp & 7])({square, visit.spent});
  }
  return {trace(start), visits_.data()[grid.index_of(goal)].spent, steps};
}

// Each leg went along a diagonal first.
std::vector<Cell> JumpSearch::trace(Cell start) const {
  std::vector<Cell> squares{goal_};
  for (Cell at = goal_; at != start;) {
    const auto index = static_cast<int>(visits_.data()[grid_->index_of(at)].parent);
    const Cell parent{index % grid_->size().width, index / grid_->size().width};
    while (at != parent) {
      const Cell rest{parent.x - at.x, parent.y - at.y};
      if (std::abs(rest.x) >= std::abs(rest.y)) at.x += rest.x > 0 ? 1 : -1;
      if (std::abs(rest.y) >= std::abs(rest.x)) at.y += rest.y > 0 ? 1 : -1;
      squares.push_back(at);
    }
  }
  std::ranges::reverse(squares);
  return squares;
}

}  // namespace rhomb::sim
