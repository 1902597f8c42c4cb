// Lines are followed in floating point, with only the operations that IEEE 754 defines exactly.

#include "sim/rays.hpp"

#include <array>

namespace rhomb::sim {
namespace {

using Face = Meeting::Face;

/// The part of a line that is behind some planes.
struct Passage {
  /// The plane is where `start + rate * share` is 0, and behind it that is negative.
  void clip(double start, double rate, Face face) {
    if (rate == 0) {
      if (start >= 0) out = -1;
    } else if (rate > 0) {
      out = std::min(out, -start / rate);
    } else if (-start / rate >= in) {
      in = -start / rate;
      entry = face;
    }
  }

  double in = 0;
  double out = 1;
  Face entry = Face::side;
};

class Line {
 public:
  Line(Position from, Position to) : from_(from), step_(to - from) {}

  [[nodiscard]] Position at(double share) const {
    return from_ + Offset{step_.x.to_double() * share, step_.y.to_double() * share,
                          step_.z.to_double() * share};
  }
  [[nodiscard]] Vec2 way() const { return {step_.x.to_double(), step_.y.to_double()}; }

  void clip_heights(Fixed low, Fixed high, Passage& passage) const {
    passage.clip((low - from_.z).to_double(), -step_.z.to_double(), Face::ceiling);
    passage.clip((from_.z - high).to_double(), step_.z.to_double(), Face::floor);
  }

  [[nodiscard]] Passage through(const Box& box) const {
    // A line along the seam between two boxes is in one of them.
    constexpr double nudge = 0x1p-18;
    Passage passage;
    passage.clip((box.low.x - from_.x).to_double() - nudge, -way().x, Face::side);
    passage.clip((from_.x - box.high.x).to_double(), way().x, Face::side);
    passage.clip((box.low.y - from_.y).to_double() - nudge, -way().y, Face::side);
    passage.clip((from_.y - box.high.y).to_double(), way().y, Face::side);
    clip_heights(box.low.z, box.high.z, passage);
    return passage;
  }

  /// Calls `visit(square, share at which it leaves)` until that returns false.
  template <typename Visit>
  void for_each_square(const Visit& visit) const {
    for (Cell square = square_at(flat(from_));;) {
      const auto leaves = [](int own, Fixed start, double rate) {
        return rate == 0 ? 2 : (Fixed(own + (rate > 0 ? 1 : 0)) - start).to_double() / rate;
      };
      const double x = leaves(square.x, from_.x, way().x);
      const double y = leaves(square.y, from_.y, way().y);
      if (!visit(square, std::min({x, y, 1.0})) || std::min(x, y) >= 1) return;
      (x < y ? square.x : square.y) += (x < y ? way().x : way().y) > 0 ? 1 : -1;
    }
  }

  void meet_sectors(const world::Sectors& sectors, Meeting& meeting) const {
    const auto to_right = [&](Vec2 point) { return way().x * point.y - way().y * point.x; };
    for (double entered = 0;;) {
      const std::span<const world::Convex::Edge> rim = sectors.edges_of(meeting.convex);
      const world::Convex::Edge* exit = nullptr;
      double leaves = 1;
      for (std::size_t i = 0; i < rim.size(); ++i) {
        const Vec2 a = world::from_eye(rim[i].from, from_) * (1.0 / Fixed::one);
        const Vec2 b = world::from_eye(rim[(i + 1) % rim.size()].from, from_) * (1.0 / Fixed::one);
        if (to_right(a) > 0 || to_right(b) <= 0) continue;
        const double share = (a.x * b.y - a.y * b.x) / (to_right(b) - to_right(a));
        if (share < 1) std::tie(exit, leaves) = std::pair(&rim[i], std::max(share, entered));
      }
      const world::Room& room = sectors.room_of(meeting.convex);
      const Fixed z = at(leaves).z;
      const bool is_under = z < room.floor;
      if (is_under || (z > room.ceiling && room.ceiling_material != world::sky_material)) {
        const Fixed rest = (is_under ? room.floor : room.ceiling) - from_.z;
        meeting.share = step_.z == 0
                            ? entered
                            : std::clamp(rest.to_double() / step_.z.to_double(), entered, leaves);
        meeting.face = is_under ? Face::floor : Face::ceiling;
        return;
      }
      if (exit == nullptr) return;
      const std::span<const int> openings = sectors.openings_of(*exit);
      const auto next = std::ranges::find_if(openings, [&](int beyond) {
        const world::Room& other = sectors.room_of(beyond);
        return !other.is_shut() && other.floor <= z &&
               (z <= other.ceiling || other.ceiling_material == world::sky_material);
      });
      if (next == openings.end()) {
        meeting = {Face::side, leaves, meeting.convex};
        return;
      }
      meeting.convex = *next;
      entered = leaves;
    }
  }

  /// Smooth ground, between two shares.
  void meet_ground(const world::HeightField& heights, double in, double out,
                   Meeting& meeting) const {
    const auto is_under = [&](double share) { return at(share).z < heights.at(at(share)); };
    if (std::min(at(in).z, at(out).z) >= heights.range().high) return;
    for (const double share : {(in + out) / 2, out}) {
      if (!is_under(share)) continue;
      double below = share;
      for (int i = 0; i < 24; ++i) (is_under((in + below) / 2) ? below : in) = (in + below) / 2;
      if (in < meeting.share) meeting = {Face::floor, in};
      return;
    }
  }

 private:
  Position from_;
  Offset step_;
};

Passage passage_through(const WorldState& world, const Solid& solid, const Line& line) {
  const bool moves = solid.kind == Solid::Kind::lift || solid.kind == Solid::Kind::door;
  Passage passage = line.through(moves ? present_part(world, solid) : solid.box);
  if (solid.kind == Solid::Kind::ramp && passage.in < passage.out) {
    const auto above = [&](double share) {
      const Position place = line.at(share);
      return (place.z -
              ramp_height(solid.box, *world.things[solid.slot].thing.ramp, flat(place), 0))
          .to_double();
    };
    const double rate = (above(passage.out) - above(passage.in)) / (passage.out - passage.in);
    passage.clip(above(passage.in) - rate * passage.in, rate, Face::floor);
  }
  return passage;
}

}  // namespace

Meeting cast(State& state, const Stance& from, Position to, std::uint32_t ignored, Fixed post) {
  const WorldState& world = state.world;
  const Line line(from.feet, to);
  Meeting meeting{.convex = from.convex};
  if (from.convex >= 0) line.meet_sectors(world.sectors, meeting);
  const bool has_terraces =
      world.heights.smoothing() == Smoothing::steps && !world.heights.is_level();
  double entered = 0;
  line.for_each_square([&](Cell square, double leaves) {
    state.solids.for_each_in({square, stepped(square, {1, 1})}, [&](const Solid& solid) {
      if (solid.kind == Solid::Kind::water || solid.kind == Solid::Kind::hurdle ||
          solid.kind >= Solid::Kind::item || (solid.slot == ignored && ignored != no_slot))
        return;
      const Offset size = solid.box.high - solid.box.low;
      if (std::max(size.x, size.y) <= post &&
          (solid.slot == no_slot ||
           world.types[world.things[solid.slot].thing.type].form.look == Look::upright))
        return;
      const Passage passage = passage_through(world, solid, line);
      if (passage.in < passage.out && passage.in < meeting.share)
        meeting = {passage.entry, passage.in, meeting.convex, &solid};
    });
    if (from.convex < 0 && !has_terraces && world.cells.contains(world.lattice.cell_of(square)))
      line.meet_ground(world.heights, entered, leaves, meeting);
    entered = leaves;
    return leaves < meeting.share;
  });
  return meeting;
}

void meet_movers(State& state, Position from, Position to, std::uint32_t ignored,
                 Meeting& meeting) {
  const Line line(from, to);
  const Vec2 way = line.way();
  const double squared = way.x * way.x + way.y * way.y;
  line.for_each_square([&](Cell square, double leaves) {
    state.crowd.for_each_near(
        {{square.x, square.y}, {square.x + 1, square.y + 1}}, 0, [&](std::uint32_t slot) {
          const Crowd::Member& member = state.crowd[slot];
          const Position feet = member.stance.feet;
          const Vec2 away{(feet.x - from.x).to_double(), (feet.y - from.y).to_double()};
          const double radius = member.radius.to_double();
          const double along = away.x * way.x + away.y * way.y;
          const double outside = away.x * away.x + away.y * away.y - radius * radius;
          const double square_of_half = along * along - squared * outside;
          if (slot == ignored || (squared == 0 ? outside >= 0 : square_of_half <= 0)) return;
          Passage passage;
          if (squared > 0) {
            passage.in = std::max((along - std::sqrt(square_of_half)) / squared, 0.0);
            passage.out = std::min((along + std::sqrt(square_of_half)) / squared, 1.0);
          }
          line.clip_heights(feet.z, feet.z + member.height, passage);
          if (passage.in < passage.out &&
              std::pair(passage.in, slot) < std::pair(meeting.share, meeting.mover))
            meeting = {passage.entry, passage.in, meeting.convex, nullptr, slot};
        });
    return leaves < meeting.share;
  });
}

}  // namespace rhomb::sim
