#pragma once

#include "sim/paths/nav_chunk.hpp"
#include "sim/paths/open_list.hpp"

namespace rhomb::sim {

/// The nodes of a chunk and of the squares around it, with the steps between them, as a probe finds
/// them.
class NavDrafts {
 public:
  static constexpr int none = -1;
  /// A *way* is one of the 8 directions to the next point, or to the middle of the next square; or
  /// up or down.
  static constexpr std::size_t wide = 8;
  static constexpr std::size_t upward = 16;
  static constexpr std::size_t ways = 18;

  struct Draft {
    Position feet;
    Cell point;
    std::uint32_t cost;     ///< In 1/256.
    std::uint8_t ends = 0;  ///< A bit for each end of the lifts' travel at which it is there.
    bool is_on_ground = false;
    bool is_firm = false;  ///< Its middle is on a level floor of whole squares or of a sector.
    bool is_indoors = false;
    std::uint8_t slants = 0;  ///< A bit for each slanting way that is free itself.
    std::array<int, ways> next{};
  };

  struct Jump {
    int from;
    int by;
    Position to;
  };

  NavDrafts(Space& space, const NavKind& kind, const Outlook& outlook, Cell chunk);

  /// The numbers of a square's drafts.
  [[nodiscard]] std::pair<int, int> in(Cell square) const {
    return {squares_[index_of(square)].first, squares_[index_of(square) + 1].first};
  }

  [[nodiscard]] bool is_fine(Cell square) const { return squares_[index_of(square)].is_fine; }

  std::vector<Draft> all;
  std::vector<Jump> jumps;

 private:
  static constexpr int side = NavChunk::side + 2;

  struct Square {
    int first = 0;
    Cell middle{};
    bool is_fine = false;
    bool is_bare = true;
  };

  [[nodiscard]] std::size_t index_of(Cell square) const {
    return to_size((square.y - range_.first.y) * side + square.x - range_.first.x);
  }

  void take_end(int end) { probe_.take(kind_->body, outlook_, end == 1); }
  void survey();
  void add_square(Cell square);
  void add_point(Cell point, bool has_ground);
  void add_draft(Position feet, Cell point, int end, std::size_t first);
  void find_heights(Flat place, bool has_ground);
  /// The drafts at the other end of a way.
  [[nodiscard]] std::pair<int, int> beyond(const Draft& from, std::size_t way) const;
  void link(int from);
  void link_by(int from, std::size_t first_way, int end);
  bool is_obvious(const Draft& from, const Draft& to, std::size_t way);
  [[nodiscard]] bool is_too_high(const Draft& low, const Draft& high) const;
  int try_step(const Draft& from, std::pair<int, int> there, int end);
  void link_upright(int low);
  void keep_to_locks();
  void cut_no_corners(Draft& draft);
  void find_jumps(int from);

  const WorldState* world_;
  Space* space_;
  const NavKind* kind_;
  const Outlook* outlook_;
  Probe probe_;
  bool has_hexagons_;
  CellRange range_;
  std::array<Square, side * side + 1> squares_{};
  std::vector<Fixed> heights_;
  std::vector<std::pair<const Solid*, Box>> near_;  // What the draft that is being linked heeds.
};

}  // namespace rhomb::sim
