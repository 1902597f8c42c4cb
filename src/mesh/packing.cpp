#include "mesh/packing.hpp"

#include <numeric>
#include <tuple>

namespace rhomb::mesh {
namespace {

/// For each vertex, the first that is at its place.
std::vector<std::uint32_t> welded(const Part& part) {
  std::vector<std::uint32_t> order(part.vertices.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, {}, [&](std::uint32_t index) { return std::pair(part.vertices[index].place, index); });
  std::vector<std::uint32_t> first(order.size());
  for (std::size_t i = 0; i < order.size(); ++i)
    first[order[i]] = i > 0 && part.vertices[order[i]].place == part.vertices[order[i - 1]].place
                          ? first[order[i - 1]]
                          : order[i];
  return first;
}

/// For each vertex, whether all that it is joined to is a solid with no hole, which faces outward.
std::vector<bool> in_closed_solids(const Part& part) {
  const std::vector<std::uint32_t> same = welded(part);
  std::vector<std::uint32_t> roots = same;
  const auto root_of = [&](std::uint32_t index) {
    while (roots[index] != index) index = roots[index] = roots[roots[index]];
    return index;
  };
  std::array<std::vector<std::pair<std::uint32_t, std::uint32_t>>, 2> edges;  // Each way round.
  for (const auto& corners : part.triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      const auto [from, to] = std::pair(same[corners[i]], same[corners[(i + 1) % 3]]);
      roots[root_of(from)] = root_of(to);
      if (from != to) edges[from < to ? 0 : 1].emplace_back(std::minmax(from, to));
    }
  }
  std::vector<double> volumes(roots.size());
  for (const auto& corners : part.triangles) {
    const auto place = [&](std::size_t i) { return from_floats(part.vertices[corners[i]].place); };
    volumes[root_of(corners[0])] += dot(place(0), cross(place(1), place(2)));
  }
  for (auto& own : edges) std::ranges::sort(own);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> rims;
  std::ranges::set_symmetric_difference(edges[0], edges[1], std::back_inserter(rims));
  for (const auto& rim : rims) volumes[root_of(rim.first)] = 0;
  std::vector<bool> is_closed;
  for (std::uint32_t index = 0; index < roots.size(); ++index)
    is_closed.push_back(volumes[root_of(index)] > 0);
  return is_closed;
}

using Placed = std::pair<Vec3, std::array<std::uint32_t, 3>>;

/// Halves them across their longest extent, between two packets, until each half is one.
void split(std::span<Placed> triangles) {
  if (triangles.size() <= TrianglePacket::size / 2) return;
  Bounds3 bounds = Bounds3::none();
  for (const Placed& own : triangles) bounds.add(own.first);
  const Vec3 size = bounds.size();
  const auto axis = size.x >= std::max(size.y, size.z) ? &Vec3::x
                    : size.y >= size.z                 ? &Vec3::y
                                                       : &Vec3::z;
  const std::size_t half =
      triangles.size() <= TrianglePacket::size
          ? TrianglePacket::size / 2
          : (triangles.size() / TrianglePacket::size + 1) / 2 * TrianglePacket::size;
  // No two are equal unless they are the same, so every library makes the same halves.
  std::ranges::nth_element(
      triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
      [&](const Placed& own) { return std::tie(own.first.*axis, own.second); });
  split(triangles.first(half));
  split(triangles.subspan(half));
}

}  // namespace

void sort_triangles(Part& part) {
  // What blends is drawn in the order that its artist chose.
  if (part.finish->alpha == Finish::Alpha::blend) return;
  std::vector<Placed> placed;
  for (const auto& corners : part.triangles) {
    Vec3 sum;
    for (const std::uint32_t index : corners) sum = sum + from_floats(part.vertices[index].place);
    placed.emplace_back(sum, corners);
  }
  if (part.finish->is_two_sided && part.finish->alpha == Finish::Alpha::opaque) {
    const std::vector<bool> is_closed = in_closed_solids(part);
    const auto open = std::stable_partition(
        placed.begin(), placed.end(), [&](const Placed& own) { return is_closed[own.second[0]]; });
    part.closed = to_size(open - placed.begin());
    part.closed -= part.closed % TrianglePacket::size;
  }
  split(std::span(placed).first(part.closed));
  split(std::span(placed).subspan(part.closed));
  std::ranges::transform(placed, part.triangles.begin(), &Placed::second);
  for (std::size_t first = 0; first < placed.size(); first += TrianglePacket::size / 2)
    std::ranges::sort(
        std::span(part.triangles)
            .subspan(first, std::min(placed.size() - first, TrianglePacket::size / 2)));
}

}  // namespace rhomb::mesh
