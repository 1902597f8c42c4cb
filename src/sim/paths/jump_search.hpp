#pragma once

#include "core/large_array.hpp"
#include "sim/paths/open_list.hpp"
#include "sim/paths/plain_grid.hpp"

namespace rhomb::sim {

/// Jump point search: A* over only the squares at which a shortest way may have to turn. It finds
/// them by scanning 56 squares at a time.
class JumpSearch {
 public:
  static constexpr int fraction_bits = 30;

  struct Found {
    std::vector<Cell> squares;
    std::int64_t length;
    int steps = 0;  ///< That the search took.
  };

  /// The two are joined.
  Found find(const PlainGrid& grid, Cell start, Cell goal);

 private:
  struct Visit {
    std::int64_t spent;
    std::uint32_t parent;
    std::uint32_t
        stamp;  ///< The search's number, and below it whether it is done and its direction.
  };
  struct Origin {
    Cell square;
    std::int64_t spent;
  };

  template <int Direction>
  void jump(const Origin& origin, Cell from);
  template <int Direction>
  void slant(const Origin& origin);
  template <int Direction>
  void go_on(const Origin& origin);
  template <int Direction>
  void go_on_slanting(const Origin& origin);
  void reach(const Origin& origin, Cell square, int direction);
  [[nodiscard]] std::vector<Cell> trace(Cell start) const;

  const PlainGrid* grid_ = nullptr;
  Cell goal_;
  LargeArray<Visit, Fresh::zeros> visits_;
  std::uint32_t stamp_ = 0;
  OpenList<Cell> open_;
};

}  // namespace rhomb::sim
