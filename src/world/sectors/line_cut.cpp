#include "world/sectors/line_cut.hpp"

#include <queue>
#include <utility>

#include "world/sectors/convex_faces.hpp"

namespace rhomb::world {
namespace {

constexpr int nowhere = -1;
constexpr int unknown = -2;

/// Finds the room of each triangle.
class RoomFinder {
 public:
  RoomFinder(const Triangulation& mesh, const std::vector<Side>& sides)
      : mesh_(mesh), sides_(sides), rooms_(mesh.halves().size() / 3, unknown) {
    // A line with one room on both sides may lie within another room, which is how Doom's levels
    // hide one. So it tells only of what no other line touches.
    settle_by_lines(false);
    spread(false);
    const std::vector<int> plain = rooms_;
    settle_by_lines(true);
    spread(false);
    rooms = std::exchange(rooms_, plain);
    for (int triangle = 0; triangle < count_of(plain); ++triangle) {
      if (plain[to_size(triangle)] != unknown) settle(triangle, plain[to_size(triangle)]);
    }
    spread(true);
    seen = rooms_;
  }

  std::vector<int> rooms;
  std::vector<int> seen;  ///< In its place, or under 0.

 private:
  [[nodiscard]] int label(int half) const { return mesh_.halves()[to_size(half)].label; }
  [[nodiscard]] int twin(int half) const { return mesh_.halves()[to_size(half)].twin; }
  [[nodiscard]] int room_of(int half) const {
    return label(half) <= 0 ? nowhere : sides_[to_size(label(half) - 1)].room;
  }
  [[nodiscard]] bool is_within_room(int half) const {
    return label(half) > 0 && twin(half) >= 0 && room_of(half) == room_of(twin(half));
  }

  void settle(int triangle, int room) {
    rooms_[to_size(triangle)] = room;
    for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
      if (twin(half) >= 0 && (label(half) < 0 || is_within_room(half)))
        borders_.emplace(mesh_.squared_length(half), half);
    }
  }

  /// A triangle takes the room of its longest side.
  void settle_by_lines(bool are_within_rooms) {
    for (int triangle = 0; triangle < count_of(rooms_); ++triangle) {
      if (rooms_[to_size(triangle)] != unknown) continue;
      int longest = -1;
      bool outside = false;
      for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
        outside = outside || mesh_.starts_outside(half);
        if (label(half) >= 0 && is_within_room(half) == are_within_rooms &&
            (longest < 0 || mesh_.squared_length(half) > mesh_.squared_length(longest)))
          longest = half;
      }
      if (outside || longest >= 0) settle(triangle, outside ? nowhere : room_of(longest));
    }
  }

  /// The others take a neighbour's, across the longest edges first, so that a room with a gap in
  /// its wall leaks as little as can be.
  void spread(bool crosses_lines) {
    while (!borders_.empty()) {
      const int half = borders_.top().second;
      borders_.pop();
      const int neighbour = twin(half) / 3;
      if (rooms_[to_size(neighbour)] == unknown && (crosses_lines || label(half) < 0))
        settle(neighbour, rooms_[to_size(half / 3)]);
    }
  }

  const Triangulation& mesh_;
  const std::vector<Side>& sides_;
  std::vector<int> rooms_;
  std::priority_queue<std::pair<std::int64_t, int>> borders_;
};

}  // namespace

std::vector<int> cut_by_lines(std::span<const RoomLine> lines, Sectors& sectors) {
  std::vector<Spot> ends;
  for (const RoomLine& line : lines) ends.insert(ends.end(), {line.from, line.to});
  Triangulation mesh(ends);
  std::vector<int> broken;
  for (int i = 0; i < count_of(lines); ++i) {
    // Halves are labelled with their side plus 1, so that 0 is a line with nothing on this side.
    const RoomLine& line = lines[to_size(i)];
    if (!mesh.add_line(2 * i, 2 * i + 1, {line.right + 1, line.left + 1})) broken.push_back(i);
  }
  const RoomFinder found(mesh, sectors.sides);
  const std::vector<int>& rooms = found.rooms;
  const ConvexFaces faces(mesh, rooms);
  for (const std::vector<int>& rim : faces.rims) {
    sectors.convexes.push_back({rooms[to_size(rim.front() / 3)],
                                static_cast<std::uint32_t>(sectors.edges.size()),
                                static_cast<std::uint32_t>(rim.size())});
    if (const int seen = found.seen[to_size(rim.front() / 3)];
        seen >= 0 && seen != sectors.convexes.back().room)
      sectors.convexes.back().seen_as = seen;
    for (const int half : rim) {
      sectors.edges.push_back({mesh.start_of(half),
                               std::max(mesh.halves()[to_size(half)].label - 1, -1),
                               static_cast<std::uint32_t>(sectors.openings.size())});
      if (faces.beyond[to_size(half)] < 0 || sectors.side_of(sectors.edges.back()).closed) continue;
      sectors.edges.back().opening_count = 1;
      sectors.openings.push_back(faces.beyond[to_size(half)]);
    }
  }
  sectors.build_index();
  return broken;
}

}  // namespace rhomb::world
