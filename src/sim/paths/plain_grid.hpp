#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "core/numbers.hpp"

namespace rhomb::sim {

/// Lines of bits, with clear ones all around.
class BitLines {
 public:
  /// So many bits of what `from` returns count.
  static constexpr int valid = 56;

  BitLines(int length, int lines)
      : pitch_(to_size(length / 8 + 24)), bytes_(pitch_ * to_size(lines + 2)) {}

  /// The first bit is that of `place`, which may be 64 before the line or just past it.
  [[nodiscard]] std::uint64_t from(int place, int line) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bytes_[byte_of(place, line)], sizeof bits);
    return bits >> (place & 7);
  }
  void set(int place, int line, bool value) {
    std::uint8_t& byte = bytes_[byte_of(place, line)];
    byte = static_cast<std::uint8_t>((byte & ~(1 << (place & 7))) | (value ? 1 : 0) << (place & 7));
  }

 private:
  [[nodiscard]] std::size_t byte_of(int place, int line) const {
    return to_size(line + 1) * pitch_ + to_size((place + 64) >> 3);
  }

  std::size_t pitch_;
  std::vector<std::uint8_t> bytes_;
};

/// Squares from (0, 0) that are either free or not, and which of them are joined.
class PlainGrid {
 public:
  template <typename IsFree>
  PlainGrid(Size size, const IsFree& is_free)
      : size_(size),
        lines_{{{size.width, size.height},
                {size.height, size.width},
                {size.width, size.height},
                {size.height, size.width}}},
        labels_(to_size(area_of(size))) {
    for_each_cell({{}, {size.width, size.height}}, [&](Cell square) {
      if (is_free(square)) set(square, true);
    });
  }

  [[nodiscard]] Size size() const { return size_; }
  /// It may be just outside.
  [[nodiscard]] bool is_free(Cell square) const {
    return (lines_[0].from(square.x, square.y) & 1) != 0;
  }
  /// The grid as it is met in one of the straight directions: the lines are rows or columns.
  [[nodiscard]] const BitLines& lines(int direction) const { return lines_[to_size(direction)]; }
  /// The place in its line, and the line.
  [[nodiscard]] Cell in_lines(Cell square, int direction) const {
    const int along = direction % 2 == 0 ? square.x : square.y;
    const int length = direction % 2 == 0 ? size_.width : size_.height;
    return {direction < 2 ? along : length - 1 - along, direction % 2 == 0 ? square.y : square.x};
  }
  [[nodiscard]] std::uint32_t index_of(Cell square) const {
    return static_cast<std::uint32_t>(square.y * size_.width + square.x);
  }

  /// If that cuts the grid in two, it takes as long as the smaller part is large.
  void set(Cell square, bool free);
  /// Both are free.
  bool are_joined(Cell a, Cell b) { return root_of(a) == root_of(b); }

 private:
  std::uint32_t root_of(Cell square);
  std::uint32_t new_label();
  void part_if_cut_off(Cell a, Cell b);

  Size size_;
  std::array<BitLines, 4> lines_;
  std::vector<std::uint32_t> labels_;
  std::vector<std::uint32_t> parents_;  // Of labels that stand for one part.
};

}  // namespace rhomb::sim
