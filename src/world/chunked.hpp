#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/numbers.hpp"

namespace rhomb::world {

/// A value for each cell of a range. Chunks, and rows of chunks, exist only once they hold
/// something other than 0.
template <typename Value>
class Chunked {
 public:
  static constexpr int side = 32;

  explicit Chunked(const CellRange& cells)
      : cells_(cells), rows_(to_size(ceil_div(cells.end.y - cells.first.y, side))) {}

  /// 0 outside the range.
  [[nodiscard]] Value operator[](Cell cell) const {
    if (!cells_.contains(cell)) return {};
    const auto [x, y] = from_first(cell);
    const Row& row = rows_[y / side];
    if (row.empty() || !row[x / side]) return {};
    return (*row[x / side])[y % side * side + x % side];
  }

  /// The value of a cell, if the square of `length` that starts there is all in one chunk that
  /// exists. Its rows are `side` apart.
  [[nodiscard]] const Value* square_at(Cell cell, int length) const {
    if (!cells_.contains(cell) || !cells_.contains({cell.x + length - 1, cell.y + length - 1}))
      return nullptr;
    const auto [x, y] = from_first(cell);
    const Row& row = rows_[y / side];
    const bool is_whole =
        std::max(x % side, y % side) + to_size(length) <= side && !row.empty() && row[x / side];
    return is_whole ? &(*row[x / side])[y % side * side + x % side] : nullptr;
  }

  /// `cell` is in the range.
  void set(Cell cell, Value value) {
    if ((*this)[cell] == value) return;
    const auto [x, y] = from_first(cell);
    Row& row = rows_[y / side];
    if (row.empty()) row.resize(to_size(ceil_div(cells_.end.x - cells_.first.x, side)));
    if (!row[x / side]) row[x / side] = std::make_unique<Chunk>();
    (*row[x / side])[y % side * side + x % side] = value;
  }

 private:
  using Chunk = std::array<Value, std::size_t{side} * side>;
  using Row = std::vector<std::unique_ptr<Chunk>>;

  [[nodiscard]] std::array<std::size_t, 2> from_first(Cell cell) const {
    return {to_size(cell.x - cells_.first.x), to_size(cell.y - cells_.first.y)};
  }

  CellRange cells_;
  std::vector<Row> rows_;
};

}  // namespace rhomb::world
