// Lines are followed in floating point, with only the operations that IEEE 754 defines exactly.

#include "sim/space/rays.hpp"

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

  /// The same by how far the line is in front of the plane at two shares, which are around it.
  void clip(std::array<double, 2> shares, std::array<double, 2> fronts, Face face) {
    if (fronts[0] < 0 && fronts[1] < 0) return;
    if (fronts[0] >= 0 && fronts[1] >= 0) return void(out = -1);
    const double share = shares[0] + (shares[1] - shares[0]) * fronts[0] / (fronts[0] - fronts[1]);
    if (fronts[0] < 0) {
      out = std::min(out, share);
    } else if (share >= in) {
      in = share;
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

  /// Whatever its base, and however its top and its bottom slope.
  [[nodiscard]] Passage through(const Solid& solid, Gauge& gauge) const {
    constexpr double seam = 0x1p-15;
    const Box whole = gauge.box_of(solid, flat(from_), 0);
    if (solid.rim.empty() && solid.kind != Solid::Kind::ramp && !solid.bottom)
      return through(whole);
    Passage passage;
    if (solid.rim.empty()) {
      passage = through({raised(flat(whole.low), -2 * sky), raised(flat(whole.high), 2 * sky)});
    } else {
      const Stretch stretch = stretch_in(solid.rim, flat(from_), flat(from_ + step_), seam);
      if (stretch.empty()) return {1, 0};
      // The seam decides whether it is met, but not where.
      const double exact = stretch_in(solid.rim, flat(from_), flat(from_ + step_), 0).in;
      passage = {exact < stretch.out ? exact : stretch.in, stretch.out};
    }
    if (passage.in >= passage.out) return passage;
    const std::array shares{passage.in, passage.out};
    std::array<double, 2> under{};
    std::array<double, 2> over{};
    for (const std::size_t end : {0U, 1U}) {
      const Box box = gauge.box_of(solid, flat(at(shares[end])), 0);
      const double z = from_.z.to_double() + step_.z.to_double() * shares[end];
      over[end] = z - box.high.z.to_double();
      under[end] = std::min(box.low.z.to_double(), box.high.z.to_double() - seam) - z;
    }
    passage.clip(shares, under, Face::ceiling);
    passage.clip(shares, over, Face::floor);
    return passage;
  }

  /// Smooth ground, between two shares.
  void meet_ground(Space& space, double in, double out, Meeting& meeting) const {
    const world::HeightField& heights = space.world().heights;
    Gauge gauge(space.world());
    const auto is_under = [&](double share) {
      return at(share).z < heights.at(at(share)) && space.floor_around(at(share), gauge) == nullptr;
    };
    if (std::min(at(in).z, at(out).z) >= heights.range().high) return;
    for (const double share : {(in + out) / 2, out}) {
      if (!is_under(share)) continue;
      double below = share;
      for (int i = 0; i < 24; ++i) (is_under((in + below) / 2) ? below : in) = (in + below) / 2;
      // A tunnel's wall goes before the earth behind it.
      if (meeting.solid == nullptr ||
          (in < meeting.share && distance_of(at(in) - at(meeting.share)) > 1.0 / 256))
        meeting = {Face::floor, in};
      return;
    }
  }

 private:
  Position from_;
  Offset step_;
};

/// Whether it is a tile or an upright thing, and no wider than this.
bool is_post(const WorldState& world, const Solid& solid, Fixed widest) {
  const Offset size = solid.box.high - solid.box.low;
  if (std::max(size.x, size.y) > widest || solid.room >= 0 || solid.is_fine) return false;
  return solid.slot == no_slot ||
         world.types[world.things[solid.slot].thing.type].form.look == Look::upright;
}

}  // namespace

Meeting cast(Space& space, Position from, Position to, std::uint32_t ignored, Fixed post) {
  const WorldState& world = space.world();
  const Line line(from, to);
  Gauge gauge(world);
  Meeting meeting;
  const bool has_smooth_ground =
      space.has_country() &&
      (world.heights.smoothing() != Smoothing::steps || world.heights.is_level());
  double entered = 0;
  line.for_each_square([&](Cell square, double leaves) {
    space.for_each_at(square, [&](const Solid& solid) {
      if (!solid.stops_rays() || (solid.slot == ignored && ignored != no_slot) ||
          is_post(world, solid, post))
        return;
      const Passage passage = line.through(solid, gauge);
      if (passage.in < passage.out && passage.in < meeting.share)
        meeting = {passage.entry, passage.in, &solid};
    });
    if (has_smooth_ground && world.cells.contains(world.lattice.cell_of(square)))
      line.meet_ground(space, entered, std::clamp(meeting.share, entered, leaves), meeting);
    entered = leaves;
    return leaves < meeting.share;
  });
  return meeting;
}

Vec3 normal_at(const WorldState& world, const Meeting& meeting, Position from, Position end) {
  const Solid* solid = meeting.solid;
  if (meeting.face != Face::side) {
    const double way = meeting.face == Face::floor ? 1 : -1;
    if (solid == nullptr) return meeting.mover == no_slot ? world.ground_normal(end) : up(way);
    constexpr double step = 1.0 / 64;
    Gauge gauge(world);
    const auto height = [&](Flat off) {
      const Box box = gauge.box_of(*solid, flat(end) + off, 0);
      return (way > 0 ? box.high.z : box.low.z).to_double();
    };
    return unit({height({-step, 0}) - height({step, 0}), height({0, -step}) - height({0, step}),
                 2 * step}) *
           way;
  }
  const Vec3 back = unit(to_vec3(from - end));
  if (solid == nullptr) {
    const Vec3 out = to_vec3(end - world.things[meeting.mover].thing.position);
    return out.x != 0 || out.y != 0 ? unit({out.x, out.y, 0}) : up(1);
  }
  const std::vector<RimEdge> own =
      solid->rim.empty() ? rim_of(corners_of(solid->box)) : std::vector<RimEdge>();
  Vec3 normal = up(1);
  Fixed nearest = sky;
  for (const RimEdge& edge : solid->rim.empty() ? Rim(own) : solid->rim) {
    const Vec3 out = unit({static_cast<double>(edge.y), -static_cast<double>(edge.x), 0});
    const Fixed gap = abs(edge.outside(flat(end)));
    if (edge.length == 0 || dot(out, back) <= 0 || gap >= nearest) continue;
    nearest = gap;
    normal = out;
  }
  return normal;
}

void meet_movers(Crowd& crowd, Position from, Position to, std::uint32_t ignored,
                 Meeting& meeting) {
  const Line line(from, to);
  const Vec2 way = line.way();
  const double squared = way.x * way.x + way.y * way.y;
  line.for_each_square([&](Cell square, double leaves) {
    crowd.for_each_near(
        {{square.x, square.y}, {square.x + 1, square.y + 1}}, 0, [&](std::uint32_t slot) {
          const Crowd::Member& member = crowd[slot];
          const Position feet = member.feet;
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
            meeting = {passage.entry, passage.in, nullptr, slot};
        });
    return leaves < meeting.share;
  });
}

}  // namespace rhomb::sim
