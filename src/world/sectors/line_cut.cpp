#include "world/sectors/line_cut.hpp"

#include <queue>

#include "world/sectors/convex_faces.hpp"

namespace rhomb::world {
namespace {

// A triangle takes the room of its longest side. The others take a neighbour's, across the longest
// edges first, so that a room with a gap in its wall leaks as little as can be.
std::vector<int> rooms_of_triangles(const Triangulation& mesh, const std::vector<Side>& sides) {
  constexpr int nowhere = -1;
  constexpr int unknown = -2;
  const std::vector<Triangulation::Half>& halves = mesh.halves();
  std::vector<int> rooms(halves.size() / 3, unknown);
  std::priority_queue<std::pair<std::int64_t, int>> borders;
  const auto label = [&](int half) { return halves[to_size(half)].label; };
  const auto settle = [&](int triangle, int room) {
    rooms[to_size(triangle)] = room;
    for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
      if (label(half) < 0 && halves[to_size(half)].twin >= 0)
        borders.emplace(mesh.squared_length(half), half);
    }
  };
  for (int triangle = 0; triangle < count_of(rooms); ++triangle) {
    int longest = -1;
    bool outside = false;
    for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
      outside = outside || mesh.starts_outside(half);
      if (label(half) >= 0 &&
          (longest < 0 || mesh.squared_length(half) > mesh.squared_length(longest)))
        longest = half;
    }
    if (outside || longest >= 0)
      settle(triangle,
             outside || label(longest) == 0 ? nowhere : sides[to_size(label(longest) - 1)].room);
  }
  while (!borders.empty()) {
    const int half = borders.top().second;
    borders.pop();
    const int neighbour = halves[to_size(half)].twin / 3;
    if (rooms[to_size(neighbour)] == unknown) settle(neighbour, rooms[to_size(half / 3)]);
  }
  return rooms;
}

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
  const std::vector<int> rooms = rooms_of_triangles(mesh, sectors.sides);
  const ConvexFaces faces(mesh, rooms);
  for (const std::vector<int>& rim : faces.rims) {
    sectors.convexes.push_back({rooms[to_size(rim.front() / 3)],
                                static_cast<std::uint32_t>(sectors.edges.size()),
                                static_cast<std::uint32_t>(rim.size())});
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
