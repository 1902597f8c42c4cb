#include "world/sectors/convex_cut.hpp"

#include <algorithm>
#include <queue>

namespace rhomb::world {
namespace {

constexpr int nowhere = -1;
constexpr int unknown = -2;

/// Halves are labelled with their side plus 1, so that 0 is a line with nothing on this side.
class Cutter {
 public:
  Cutter(const Triangulation& mesh, Sectors& out)
      : mesh_(mesh), halves_(mesh.halves()), out_(out), rooms_(halves_.size() / 3, unknown) {
    for (int half = 0; half < count_of(halves_); ++half) {
      next_.push_back(Triangulation::next(half));
      previous_.push_back(Triangulation::previous(half));
    }
  }

  void cut() {
    assign_rooms();
    merge();
    write();
  }

 private:
  [[nodiscard]] int twin(int half) const { return halves_[to_size(half)].twin; }
  [[nodiscard]] int label(int half) const { return halves_[to_size(half)].label; }
  [[nodiscard]] int room(int half) const { return half < 0 ? nowhere : rooms_[to_size(half / 3)]; }
  [[nodiscard]] std::int64_t squared_length(int half) const {
    const Spot a = mesh_.start_of(half);
    const Spot b = mesh_.start_of(Triangulation::next(half));
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  }

  // A triangle takes the room of its longest side. The others take a neighbour's, across the
  // longest edges first, so that a room with a gap in its wall leaks as little as can be.
  void assign_rooms() {
    std::priority_queue<std::pair<std::int64_t, int>> borders;
    const auto settle = [&](int triangle, int room) {
      rooms_[to_size(triangle)] = room;
      for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
        if (label(half) < 0 && twin(half) >= 0) borders.emplace(squared_length(half), half);
      }
    };
    for (int triangle = 0; triangle < count_of(rooms_); ++triangle) {
      int longest = -1;
      bool outside = false;
      for (int half = 3 * triangle; half < 3 * triangle + 3; ++half) {
        outside = outside || mesh_.starts_outside(half);
        if (label(half) >= 0 && (longest < 0 || squared_length(half) > squared_length(longest)))
          longest = half;
      }
      if (outside || longest >= 0) {
        settle(triangle, outside || label(longest) == 0
                             ? nowhere
                             : out_.sides[to_size(label(longest) - 1)].room);
      }
    }
    while (!borders.empty()) {
      const int half = borders.top().second;
      borders.pop();
      if (room(twin(half)) == unknown) settle(twin(half) / 3, room(half));
    }
  }

  // Edges inside a room go, the longest first, wherever that leaves both of their ends convex.
  void merge() {
    std::vector<std::pair<std::int64_t, int>> inner;
    for (int half = 0; half < count_of(halves_); ++half) {
      if (half < twin(half) && label(half) < 0 && room(half) >= 0 &&
          room(half) == room(twin(half))) {
        inner.emplace_back(-squared_length(half), half);
      }
    }
    std::ranges::sort(inner);
    const auto stays_convex = [&](int half) {
      const int onward = next_[to_size(twin(half))];
      return turn(mesh_.start_of(previous_[to_size(half)]), mesh_.start_of(half),
                  mesh_.start_of(next_[to_size(onward)])) >= 0;
    };
    for (const auto& [length, half] : inner) {
      if (!stays_convex(half) || !stays_convex(twin(half))) continue;
      for (const int gone : {half, twin(half)}) {
        const int before = previous_[to_size(gone)];
        const int after = next_[to_size(twin(gone))];
        next_[to_size(before)] = after;
        previous_[to_size(after)] = before;
      }
      next_[to_size(half)] = next_[to_size(twin(half))] = -1;
    }
  }

  void write() {
    std::vector<int> sector_of(halves_.size(), -1);
    std::vector<int> written;
    const std::size_t first_edge = out_.edges.size();
    for (int first = 0; first < count_of(halves_); ++first) {
      if (next_[to_size(first)] < 0 || room(first) < 0 || sector_of[to_size(first)] >= 0) continue;
      Sector sector{room(first), static_cast<std::uint32_t>(out_.edges.size()), 0};
      for (int half = first; sector_of[to_size(half)] < 0;
           half = next_[to_size(half)], ++sector.edge_count) {
        sector_of[to_size(half)] = count_of(out_.sectors);
        out_.edges.push_back({mesh_.start_of(half), std::max(label(half) - 1, -1)});
        written.push_back(half);
      }
      out_.sectors.push_back(sector);
    }
    for (std::size_t i = 0; i < written.size(); ++i) {
      Sector::Edge& edge = out_.edges[first_edge + i];
      const int beyond = twin(written[i]);
      if (room(beyond) < 0 || (edge.side >= 0 && out_.sides[to_size(edge.side)].closed)) continue;
      edge.first_opening = static_cast<std::uint32_t>(out_.openings.size());
      edge.opening_count = 1;
      out_.openings.push_back(sector_of[to_size(beyond)]);
    }
  }

  const Triangulation& mesh_;
  const std::vector<Triangulation::Half>& halves_;
  Sectors& out_;
  std::vector<int> rooms_;  // By triangle.
  std::vector<int> next_;   // Around the merged faces; -1 for an edge that is gone.
  std::vector<int> previous_;
};

}  // namespace

std::vector<int> cut_into_sectors(std::span<const RoomLine> lines, Sectors& sectors) {
  std::vector<Spot> ends;
  for (const RoomLine& line : lines) ends.insert(ends.end(), {line.from, line.to});
  Triangulation mesh(ends);
  std::vector<int> broken;
  for (int i = 0; i < count_of(lines); ++i) {
    const RoomLine& line = lines[to_size(i)];
    if (!mesh.add_line(2 * i, 2 * i + 1, {line.right + 1, line.left + 1})) broken.push_back(i);
  }
  Cutter(mesh, sectors).cut();
  return broken;
}

}  // namespace rhomb::world
