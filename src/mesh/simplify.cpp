#include "mesh/simplify.hpp"

#include <set>
#include <tuple>

#include "mesh/packing.hpp"

namespace rhomb::mesh {
namespace {

/// For each vertex, the one that stands for its cube. That is the outermost, so that the outline
/// does not shrink and what is laid on a surface stays over it.
std::vector<std::uint32_t> leaders_of(const Part& part, double side) {
  std::vector<std::tuple<std::array<int, 4>, double, std::uint32_t>> cubes;
  for (std::uint32_t index = 0; index < part.vertices.size(); ++index) {
    const Vec3 place = from_floats(part.vertices[index].place) - part.bounds.middle();
    cubes.emplace_back(std::array{round_to_int(place.x / side), round_to_int(place.y / side),
                                  round_to_int(place.z / side),
                                  part.bindings.empty() ? 0 : int{part.bindings[index].joints[0]}},
                       -dot(place, place), index);
  }
  std::ranges::sort(cubes);
  std::vector<std::uint32_t> leaders(cubes.size());
  std::size_t first = 0;
  for (std::size_t i = 0; i < cubes.size(); ++i) {
    if (std::get<0>(cubes[i]) != std::get<0>(cubes[first])) first = i;
    leaders[std::get<2>(cubes[i])] = std::get<2>(cubes[first]);
  }
  return leaders;
}

}  // namespace

Part simplified(const Part& part, double side) {
  constexpr std::uint32_t unused = UINT32_MAX;
  Part simple;
  std::tie(simple.finish, simple.is_even, simple.is_white) =
      std::tie(part.finish, part.is_even, part.is_white);
  if (part.triangles.empty()) return simple;
  const std::vector<std::uint32_t> leaders = leaders_of(part, side);
  std::vector<std::uint32_t> numbers(leaders.size(), unused);
  std::set<std::array<std::uint32_t, 3>> known;
  for (std::array corners : part.triangles) {
    std::array own{leaders[corners[0]], leaders[corners[1]], leaders[corners[2]]};
    std::rotate(own.begin(), std::ranges::min_element(own), own.end());
    if (own[0] == own[1] || own[1] == own[2] || own[0] == own[2] || !known.insert(own).second)
      continue;
    for (std::uint32_t& index : corners) {
      if (numbers[index] == unused) {
        numbers[index] = static_cast<std::uint32_t>(simple.vertices.size());
        simple.vertices.emplace_back(part.vertices[index]).place =
            part.vertices[leaders[index]].place;
        if (!part.bindings.empty()) simple.bindings.push_back(part.bindings[leaders[index]]);
      }
      index = numbers[index];
    }
    simple.triangles.push_back(corners);
  }
  sort_triangles(simple);
  return simple;
}

}  // namespace rhomb::mesh
