#include "world/sectors/convex_faces.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"

namespace rhomb::world {
namespace {

/// For each half, the next around its face; or -1 if it is gone. Edges go, the longest first,
/// wherever that leaves both of their ends convex.
std::vector<int> merge_triangles(const Triangulation& mesh, const std::vector<int>& regions) {
  const auto twin = [&](int half) { return mesh.halves()[to_size(half)].twin; };
  std::vector<int> next;
  std::vector<int> previous;
  std::vector<std::pair<std::int64_t, int>> inner;
  for (int half = 0; half < count_of(mesh.halves()); ++half) {
    const int region = regions[to_size(half / 3)];
    next.push_back(region < 0 ? -1 : Triangulation::next(half));
    previous.push_back(Triangulation::previous(half));
    if (half < twin(half) && mesh.halves()[to_size(half)].label < 0 && region >= 0 &&
        region == regions[to_size(twin(half) / 3)]) {
      inner.emplace_back(-mesh.squared_length(half), half);
    }
  }
  std::ranges::sort(inner);
  const auto stays_convex = [&](int half) {
    const int onward = next[to_size(twin(half))];
    const Spot from = mesh.start_of(previous[to_size(half)]);
    const Spot corner = mesh.start_of(half);
    const Spot to = mesh.start_of(next[to_size(onward)]);
    // Around the loose end of a line, the rim would turn straight back.
    const auto bend = turn(from, corner, to);
    return bend > 0 || (bend == 0 && (from < corner) == (corner < to));
  };
  for (const auto& [length, half] : inner) {
    if (!stays_convex(half) || !stays_convex(twin(half))) continue;
    for (const int gone : {half, twin(half)}) {
      const int before = previous[to_size(gone)];
      const int after = next[to_size(twin(gone))];
      next[to_size(before)] = after;
      previous[to_size(after)] = before;
    }
    next[to_size(half)] = next[to_size(twin(half))] = -1;
  }
  return next;
}

}  // namespace

ConvexFaces::ConvexFaces(const Triangulation& mesh, const std::vector<int>& regions)
    : beyond(mesh.halves().size(), -1) {
  std::vector<int> next = merge_triangles(mesh, regions);
  for (int first = 0; first < count_of(next); ++first) {
    if (next[to_size(first)] < 0) continue;
    std::vector<int>& rim = rims.emplace_back();
    for (int half = first; next[to_size(half)] >= 0;
         half = std::exchange(next[to_size(half)], -1)) {
      rim.push_back(half);
      if (const int twin = mesh.halves()[to_size(half)].twin; twin >= 0)
        beyond[to_size(twin)] = count_of(rims) - 1;
    }
  }
}

}  // namespace rhomb::world
