#include "world/sectors/outline_cut.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/extent.hpp"
#include "world/sectors/convex_faces.hpp"
#include "world/sectors/weld.hpp"

namespace rhomb::world {
namespace {

template <typename Visit>
void for_each_edge(const RoomPlan& plan, const Visit& visit) {
  for (const std::vector<Spot>& outline : plan.outlines) {
    for (std::size_t i = 0; i < outline.size(); ++i)
      visit(outline[i], outline[(i + 1) % outline.size()]);
  }
}

bool holds(const RoomPlan& plan, Position place) {
  bool inside = false;
  for_each_edge(plan, [&](Spot from, Spot to) {
    const Vec2 a = from_eye(from, place);
    const Vec2 b = from_eye(to, place);
    inside ^= (a.y < 0) != (b.y < 0) && (a.x * b.y > a.y * b.x) == (a.y < 0);
  });
  return inside;
}

/// Of its largest outline, doubled.
double size_of(const RoomPlan& plan) {
  double largest = 0;
  for (const std::vector<Spot>& outline : plan.outlines) {
    double sum = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
      sum += static_cast<double>(turn(outline[0], outline[i - 1], outline[i]));
    largest = std::max(largest, std::abs(sum));
  }
  return largest;
}

bool share_heights(const Room& a, const Room& b) {
  if (a.is_shut() || b.is_shut())
    return a.floor <= std::max(b.floor, b.ceiling) && b.floor <= std::max(a.floor, a.ceiling);
  return a.lowest() < b.highest() && b.lowest() < a.highest();
}

Position middle_of(const Triangulation& mesh, const std::vector<int>& rim) {
  Spot sum;
  for (const int half : rim) sum = {sum.x + mesh.start_of(half).x, sum.y + mesh.start_of(half).y};
  return position_of({sum.x / count_of(rim), sum.y / count_of(rim)}, 0);
}

Triangulation triangulate(const std::vector<RoomPlan>& plans) {
  std::vector<Spot> ends;
  for (const RoomPlan& plan : plans)
    for_each_edge(plan, [&](Spot from, Spot to) { ends.insert(ends.end(), {from, to}); });
  Triangulation mesh(ends);
  for (int i = 0; i < count_of(ends); i += 2) mesh.add_line(i, i + 1, {0, 0});
  return mesh;
}

std::vector<int> inner_triangles(const Triangulation& mesh) {
  std::vector<int> regions(mesh.halves().size() / 3);
  for (int half = 0; half < count_of(mesh.halves()); ++half) {
    if (mesh.starts_outside(half)) regions[to_size(half / 3)] = -1;
  }
  return regions;
}

/// All outlines cut the plane into one set of faces, so pieces that lie over each other have the
/// same edges, and an edge can open into several.
class OutlineCutter {
 public:
  OutlineCutter(const std::vector<RoomPlan>& plans, Sectors& out)
      : plans_(plans), out_(out), mesh_(triangulate(plans)), faces_(mesh_, inner_triangles(mesh_)) {
    for (const RoomPlan& plan : plans) {
      Extent extent;
      for_each_edge(plan, [&](Spot from, Spot /*to*/) {
        extent.add(from_eye(from, {}) * (1.0 / Fixed::one));
      });
      if (!extent.empty())
        index_.add(static_cast<std::uint32_t>(sizes_.size()),
                   {{extent.low.x, extent.low.y}, {extent.high.x, extent.high.y}});
      sizes_.push_back(size_of(plan));
    }
  }

  void cut(Fixed pillar) {
    int count = 0;
    for (const std::vector<int>& rim : faces_.rims) {
      stacks_.push_back(stack_on(rim));
      stacks_.back().first_convex = count;
      count += count_of(stacks_.back().rooms);
    }
    for (std::size_t face = 0; face < stacks_.size(); ++face) {
      const std::vector<int>& rim = faces_.rims[face];
      for (const int room : stacks_[face].rooms) {
        out_.convexes.push_back({room, static_cast<std::uint32_t>(out_.edges.size()),
                                 static_cast<std::uint32_t>(rim.size()),
                                 room != stacks_[face].rooms.front(),
                                 room != stacks_[face].rooms.back()});
        for (const int other : stacks_[face].displaced)
          out_.convexes.back().roof = std::max(out_.convexes.back().roof, room_at(other).ceiling);
        for (const int half : rim) add_edge(half, room, stacks_[face]);
      }
    }
    roof_shut_rooms(pillar);
  }

 private:
  /// The rooms on one face, from the lowest up.
  struct Stack {
    std::vector<int> rooms;
    std::vector<int> displaced;
    int first_convex = 0;
  };

  static bool has(const std::vector<int>& rooms, int room) {
    return std::ranges::find(rooms, room) != rooms.end();
  }
  [[nodiscard]] const Room& room_at(int room) const { return out_.as_made[to_size(room)]; }

  void roof_shut_rooms(Fixed pillar) {
    std::map<int, Fixed> roofs;
    for (int piece = 0; piece < count_of(out_.convexes); ++piece) {
      const int room = out_.convexes[to_size(piece)].room;
      if (!room_at(room).is_shut()) continue;
      Fixed& roof = roofs.try_emplace(room, room_at(room).floor).first->second;
      for (const Convex::Edge& edge : out_.edges_of(piece)) {
        for (const int beyond : out_.openings_of(edge))
          roof = std::max(roof, room_at(out_.convexes[to_size(beyond)].room).ceiling);
      }
    }
    for (Convex& piece : out_.convexes) {
      const auto own = roofs.find(piece.room);
      if (own == roofs.end()) continue;
      const bool stands_alone = own->second == room_at(piece.room).floor;
      piece.roof = std::max(piece.roof, own->second + (stands_alone ? pillar : 0));
    }
  }

  [[nodiscard]] Stack stack_on(const std::vector<int>& rim) const {
    const Position middle = middle_of(mesh_, rim);
    std::vector<int> found;
    index_.for_each_near({middle, middle}, [&](std::uint32_t room) {
      if (holds(plans_[room], middle)) found.push_back(static_cast<int>(room));
    });
    std::ranges::sort(found, {}, [&](int room) { return std::pair(sizes_[to_size(room)], -room); });
    Stack stack;
    for (const int room : found) {
      const bool taken = std::ranges::any_of(
          stack.rooms, [&](int other) { return share_heights(room_at(room), room_at(other)); });
      (taken ? stack.displaced : stack.rooms).push_back(room);
    }
    std::ranges::stable_sort(stack.rooms, {}, [&](int room) { return room_at(room).floor; });
    return stack;
  }

  void add_edge(int half, int room, const Stack& here) {
    static const Stack nothing;
    const int face = faces_.beyond[to_size(half)];
    const Stack& there = face >= 0 ? stacks_[to_size(face)] : nothing;
    const bool goes_on = has(there.rooms, room);
    Convex::Edge edge{mesh_.start_of(half), -1, static_cast<std::uint32_t>(out_.openings.size())};
    // What stands in a room, and a shut door, show their own walls.
    Side::Part step{plans_[to_size(room)].wall_material, Side::Peg::floor};
    for (int i = 0; i < count_of(there.rooms); ++i) {
      const int other = there.rooms[to_size(i)];
      if (goes_on ? other != room : has(here.rooms, other)) continue;
      out_.openings.push_back(there.first_convex + i);
      ++edge.opening_count;
      if (room_at(other).is_shut()) {
        step = {plans_[to_size(other)].wall_material, Side::Peg::ceiling_beyond};
      } else if (has(there.displaced, room)) {
        step.material = plans_[to_size(other)].wall_material;
      }
    }
    if (!goes_on) {
      // Textures keep to the world's axes, so that they run on from one edge to the next.
      const Vec2 from = from_eye(edge.from, {});
      const Vec2 run = from_eye(mesh_.start_of(Triangulation::next(half)), {}) - from;
      const double length = std::sqrt(static_cast<double>(mesh_.squared_length(half)));
      edge.side = count_of(out_.sides);
      out_.sides.push_back({.room = room,
                            .start = edge.from,
                            .offset_along = (from.x * run.x + from.y * run.y) / length / Fixed::one,
                            .upper = step,
                            .middle = edge.opening_count == 0 ? step : Side::Part{},
                            .lower = {step.material, Side::Peg::floor},
                            .light = round_to_int(-24 * std::abs(run.x) / length)});
    }
    out_.edges.push_back(edge);
  }

  const std::vector<RoomPlan>& plans_;
  Sectors& out_;
  Triangulation mesh_;
  ConvexFaces faces_;
  BoxIndex index_;
  std::vector<double> sizes_;
  std::vector<Stack> stacks_;
};

}  // namespace

std::vector<Spot> spots_of(const std::vector<Vec2>& points) {
  std::vector<Spot> spots;
  for (const Vec2 point : points) spots.push_back({Fixed(point.x).raw(), Fixed(point.y).raw()});
  return spots;
}

std::vector<std::vector<Spot>> convex_parts_of(const Outline& outline) {
  const std::vector<Spot> spots = spots_of(outline.points);
  std::vector<std::vector<Spot>> parts;
  if (outline.closed) {
    const std::vector<RoomPlan> plans{
        {{spots}, no_material, {}, no_material, no_material, no_material}};
    const Triangulation mesh = triangulate(plans);
    for (const std::vector<int>& rim : ConvexFaces(mesh, inner_triangles(mesh)).rims) {
      if (!holds(plans.front(), middle_of(mesh, rim))) continue;
      parts.emplace_back();
      for (const int half : rim) parts.back().push_back(mesh.start_of(half));
    }
  }
  // A polygon with no area is a line too.
  if (!parts.empty()) return parts;
  for (std::size_t i = 1; i < spots.size(); ++i) parts.push_back({spots[i - 1], spots[i]});
  return parts;
}

void cut_by_outlines(std::vector<RoomPlan> plans, Fixed pillar, Sectors& sectors) {
  weld(plans);
  sectors.sides.clear();
  sectors.outsides.clear();
  sectors.convexes.clear();
  sectors.edges.clear();
  sectors.openings.clear();
  if (!plans.empty()) OutlineCutter(plans, sectors).cut(pillar);
  sectors.build_index();
}

}  // namespace rhomb::world
