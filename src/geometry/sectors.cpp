#include "geometry/sectors.hpp"

#include "pixel/commands.hpp"
#include "world/thing_shapes.hpp"

namespace rhomb::geometry {
namespace {

using Kind = Polygon::Kind;
using world::Convex;
using world::Room;
using world::Side;

/// Above and below all that there is.
constexpr double far_height = 2 * World::max_height + 16;
/// A roof that is level with the ground lies so far under it.
constexpr double roof_sinking = 1.0 / 256;

/// In levels. Daylight is too bright for a side's own light to tell walls apart.
constexpr int shade_of_outside = 3;

/// A height at the two ends of an edge.
struct Profile {
  [[nodiscard]] double at(double share) const { return first + (last - first) * share; }

  double first;
  double last;
};

double lowest_ground(const WorldState& world, const Box& box) {
  return world.heights.range(box).low.to_double() - 1.0 / 16;
}

class PieceFaces {
 public:
  PieceFaces(const WorldState& world, const SectorSkins& skins, int piece, bool has_country,
             const Visit& visit)
      : world_(world),
        sectors_(world.sectors),
        skins_(skins),
        piece_(piece),
        own_(sectors_.convexes[to_size(piece)]),
        room_(sectors_.shown_room_of(piece)),
        has_country_(has_country),
        visit_(visit) {}

  void add() {
    if (has_country_) {
      world_.things.for_each_near(
          world::grown(sectors_.box_of(piece_), world_.types.spill() + 1),
          [&](std::uint32_t slot) { world::add_cutters(world_, world_.things[slot], cutters_); });
    }
    const std::span<const Convex::Edge> rim = sectors_.edges_of(piece_);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      if (rim[i].side < 0) continue;
      edge_ = &rim[i];
      ends_ = {world::position_of(rim[i].from, 0),
               world::position_of(rim[(i + 1) % rim.size()].from, 0)};
      const Vec3 run = to_vec3(ends_[1] - ends_[0]);
      const double facing = skins_.viewer ? dot(*skins_.viewer, {-run.y, run.x, 0}) : 0;
      if (!room_.is_shut() && facing >= 0) add_inner_walls();
      if (has_country_ && facing <= 0) add_outer_wall();
    }
    add_level(room_.floor_material, true, Kind::face,
              [&](Position at) { return room_.floor_at(at); });
    if (!room_.is_shut() && (!skins_.viewer || room_.ceiling_rise != 0))
      add_level(room_.ceiling_material, false, Kind::face,
                [&](Position at) { return room_.ceiling_at(at); });
    if (has_country_ && has_roof())
      add_level(world_.room_plans.empty() ? room_.ceiling_material
                                          : world_.room_plans[to_size(own_.room)].roof_material,
                true, Kind::outside,
                [&](Position at) { return top_at(piece_, at) - roof_sinking; });
  }

  void add_water(Fixed height) const {
    const world::RoomPlan& plan = world_.room_plans[to_size(own_.room)];
    Corners corners = outline([&](Position /*at*/) { return height; });
    emit(corners, {plan.water_material},
         {.kind = Kind::water,
          .is_two_sided = true,
          .light = room_.light,
          .factor = pack_argb(plan.given.water_color)});
  }

 private:
  [[nodiscard]] bool has_roof() const {
    return !own_.has_one_above &&
           (!room_.has_sky() || sectors_.as_made[to_size(own_.room)].is_shut());
  }

  [[nodiscard]] Fixed top_at(int piece, Position place) const {
    const Convex& own = sectors_.convexes[to_size(piece)];
    return own.has_one_above ? sectors_.shown_room_of(piece + 1).floor_at(place)
                             : std::max(sectors_.shown_room_of(piece).ceiling_at(place), own.roof);
  }

  [[nodiscard]] Profile top_of(int piece) const {
    return {top_at(piece, ends_[0]).to_double(), top_at(piece, ends_[1]).to_double()};
  }

  [[nodiscard]] Profile floor_of(const Room& room) const {
    return {room.floor_at(ends_[0]).to_double(), room.floor_at(ends_[1]).to_double()};
  }

  [[nodiscard]] Profile ceiling_of(const Room& room) const {
    return {room.ceiling_at(ends_[0]).to_double(), room.ceiling_at(ends_[1]).to_double()};
  }

  /// Their `uv` are in cells.
  void emit(Corners& corners, Side::Part part, Polygon polygon) const {
    const int material = part.material;
    if (corners.empty() || material == world::no_material) return;
    if (material == world::sky_material) polygon.kind = Polygon::Kind::sky;
    const Skin* skin =
        material >= 0 && skins_.of_texture
            ? &skins_.of_texture(world_.optics.frame_of(material, skins_.milliseconds))
            : nullptr;
    if (skin != nullptr) {
      const Vec2 scale =
          world_.optics.materials[to_size(material)].texels_per_cell * (1 / part.scale);
      for (Vertex& corner : corners)
        corner.uv = {corner.uv.x * scale.x / skin->size().width,
                     corner.uv.y * scale.y / skin->size().height};
    }
    polygon.corners = corners;
    polygon.skin = skin;
    polygon.repeats = {true, true};
    polygon.sector = sectors_.sector_of(piece_);
    visit_(polygon);
  }

  template <typename Height>
  [[nodiscard]] Corners outline(const Height& height) const {
    Corners corners;
    corners.reserve(own_.edge_count);
    for (const Convex::Edge& edge : sectors_.edges_of(piece_)) {
      const Vec3 place =
          to_vec3(world::position_of(edge.from, height(world::position_of(edge.from, 0))));
      corners.push_back({place, {place.x, place.y}});
    }
    return corners;
  }

  template <typename Height>
  void add_level(int material, bool faces_up, Kind kind, const Height& height) const {
    if (material < 0) return;
    Corners corners = outline(height);
    if (!faces_up) std::ranges::reverse(corners);
    const int light = room_.light + (faces_up ? room_.floor_light : room_.ceiling_light);
    emit(corners, {material},
         {.kind = kind, .is_solid = true, .light = kind == Kind::outside ? 255 : light});
  }

  /// Part of the upright plane through the edge, as seen from inside. Until it is hung, each
  /// corner's `uv.x` is its share of the edge.
  [[nodiscard]] Corners panel(Stretch stretch = {}) const {
    const Vec3 from = to_vec3(ends_[0]);
    const Vec3 run = to_vec3(ends_[1]) - from;
    const auto corner = [&](double share, double z) {
      return Vertex{from + run * share + up(z), {share, 0}};
    };
    return {corner(stretch.in, far_height), corner(stretch.out, far_height),
            corner(stretch.out, -far_height), corner(stretch.in, -far_height)};
  }

  template <typename Whole>
  static Corners over(Whole&& whole, Profile low) {
    return clipped(std::forward<Whole>(whole),
                   [&](const Vertex& corner) { return corner.place.z - low.at(corner.uv.x); });
  }

  template <typename Whole>
  static Corners under(Whole&& whole, Profile high) {
    return clipped(std::forward<Whole>(whole),
                   [&](const Vertex& corner) { return high.at(corner.uv.x) - corner.place.z; });
  }

  [[nodiscard]] Side outside() const {
    if (const auto own = sectors_.outsides.find(edge_->side); own != sectors_.outsides.end())
      return own->second;
    Side side = sectors_.side_of(*edge_);
    side.offset_down = 0;
    if (!world_.room_plans.empty())
      side.middle = {world_.room_plans[to_size(own_.room)].outside_material};
    return side;
  }

  void hang(Corners corners, Side::Part part, Fixed hung, Kind kind = Kind::face,
            bool is_solid = true) const {
    if (corners.empty()) return;
    const bool is_outside = kind == Kind::outside;
    const Side side = is_outside ? outside() : sectors_.side_of(*edge_);
    const Vec3 run = to_vec3(ends_[1] - ends_[0]);
    const double start = side.along(edge_->from) + part.offset_along.to_double() +
                         static_cast<double>(skins_.milliseconds * side.scroll / 1000 % 4096) / 64;
    const double length = std::sqrt(dot(run, run));
    for (Vertex& corner : corners)
      corner.uv = {(start + corner.uv.x * length) * (is_outside ? -1 : 1),
                   hung.to_double() - corner.place.z};
    if (is_outside) std::ranges::reverse(corners);
    emit(corners, part,
         {.darkness = is_outside && side.light < 0 ? shade_of_outside : 0,
          .kind = kind,
          .is_solid = is_solid,
          .light = is_outside ? 240 : room_.light,
          .contrast = side.light});
  }

  /// Calls `visit` with what the openings leave of the plane through the edge. They cut only
  /// between two heights.
  template <typename Each>
  void for_each_uncut(Profile low, const Each& visit) const {
    if (cutters_.empty()) return visit(panel());
    const Vec3 run = to_vec3(ends_[1] - ends_[0]);
    const auto share = [&](Flat place) {
      return dot(to_vec3(raised(place, 0) - ends_[0]), run) / dot(run, run);
    };
    const auto level = [](Fixed z) { return Profile{z.to_double(), z.to_double()}; };
    for (const world::WallBay& bay : world::bays_of(flat(ends_[0]), flat(ends_[1]), {}, cutters_)) {
      Corners rest = panel({share(bay.from), share(bay.to)});
      if (bay.cutters.empty()) {
        visit(rest);
        continue;
      }
      visit(under(rest, low));
      visit(over(rest, ceiling_of(room_)));
      rest = under(over(rest, low), ceiling_of(room_));
      for (const world::Cutter* cutter : bay.cutters) {
        if (cutter->low) visit(under(rest, level(*cutter->low)));
        rest = cutter->high ? over(rest, level(*cutter->high)) : Corners();
      }
      visit(rest);
    }
  }

  /// The highest of the pieces beyond the edge, which has some.
  [[nodiscard]] int top_neighbour() const {
    int beyond = sectors_.openings_of(*edge_).back();
    while (sectors_.convexes[to_size(beyond)].has_one_above) ++beyond;
    return beyond;
  }

  // In a level of sectors alone, the sky over a wall hides what is behind it.
  void add_sky_over(Profile low) const {
    if (room_.has_sky() && !has_country_) hang(over(panel(), low), {world::sky_material}, 0);
  }

  void add_inner_walls() const {
    const Side& side = sectors_.side_of(*edge_);
    const Profile floor = floor_of(room_);
    const Profile ceiling = ceiling_of(room_);
    if (edge_->opening_count == 0) {
      for_each_uncut(floor, [&](const Corners& part) {
        hang(under(over(part, floor), ceiling), side.middle,
             side.top_of(side.middle, room_, room_));
      });
      return add_sky_over(ceiling);
    }
    const Room& highest = sectors_.shown_room_of(sectors_.openings_of(*edge_).back());
    const bool has_skies = room_.has_sky() && highest.has_sky();
    if (edge_->opening_count == 1 && side.middle.material == world::no_material &&
        !room_.is_sloped() && !highest.is_sloped() && !room_.has_sky() &&
        highest.floor <= room_.floor && highest.ceiling >= room_.ceiling)
      return;
    // A step with no texture gets that of the floor or the ceiling beyond it.
    const auto either = [](Side::Part part, int other) {
      return part.material != world::no_material ? part : Side::Part{other};
    };
    Corners rest =
        under(over(panel(), floor), has_skies && !has_country_ ? ceiling_of(highest) : ceiling);
    for (const int piece : sectors_.openings_of(*edge_)) {
      const Room& beyond = sectors_.shown_room_of(piece);
      hang(under(rest, floor_of(beyond)), either(side.lower, beyond.floor_material),
           side.top_of(side.lower, room_, beyond), Kind::step);
      rest = over(rest, floor_of(beyond));
      if (side.middle.material != world::no_material) {
        const auto [top, bottom] =
            world::Sectors::see_through_heights(world_.optics, side, room_, beyond);
        hang(over(under(under(rest, ceiling_of(beyond)), {top.to_double(), top.to_double()}),
                  {bottom.to_double(), bottom.to_double()}),
             side.middle, top, Kind::face, false);
      }
      rest = over(rest, ceiling_of(beyond));
    }
    if (has_skies) return highest.is_shut() ? add_sky_over(floor_of(highest)) : void();
    const Side::Part upper = either(side.upper, highest.ceiling_material);
    const Fixed hung = side.top_of(side.upper, room_, highest);
    add_sky_over(ceiling);
    if (!has_country_ || cutters_.empty()) return hang(rest, upper, hung);
    for_each_uncut(top_of(top_neighbour()), [&](const Corners& part) {
      hang(under(over(over(part, floor), ceiling_of(highest)), ceiling), upper, hung);
    });
  }

  void add_outer_wall() const {
    const Side side = outside();
    const double ground = lowest_ground(world_, sectors_.box_of(piece_));
    Profile low = own_.has_one_below ? floor_of(room_) : Profile{ground, ground};
    Profile uncut = floor_of(room_);
    if (edge_->opening_count > 0) {
      // It stands over its neighbour's roof.
      if (room_.has_sky() && sectors_.room_of(top_neighbour()).has_sky()) return;
      uncut = low = top_of(top_neighbour());
      low = {low.first - roof_sinking, low.last - roof_sinking};
    }
    for_each_uncut(uncut, [&](const Corners& part) {
      hang(under(over(part, low), top_of(piece_)), side.middle,
           sectors_.as_made[to_size(own_.room)].floor + side.offset_down, Kind::outside);
    });
  }

  const WorldState& world_;
  const world::Sectors& sectors_;
  const SectorSkins& skins_;
  int piece_;
  const Convex& own_;
  const Room& room_;
  bool has_country_;
  const Visit& visit_;
  std::vector<world::Cutter> cutters_;
  const Convex::Edge* edge_ = nullptr;
  std::array<Position, 2> ends_;
};

}  // namespace

void add_piece(const WorldState& world, const SectorSkins& skins, int piece, bool has_country,
               const Visit& visit) {
  PieceFaces(world, skins, piece, has_country, visit).add();
}

std::optional<Fixed> water_in(const WorldState& world, int piece) {
  return world.room_plans.empty()
             ? std::nullopt
             : world.room_plans[index_of(world.sectors.sector_of(piece))].given.water;
}

void add_water(const WorldState& world, const SectorSkins& skins, int piece, const Visit& visit) {
  if (const std::optional<Fixed> height = water_in(world, piece))
    PieceFaces(world, skins, piece, false, visit).add_water(*height);
}

Bounds3 bounds_of_piece(const WorldState& world, int piece, bool has_country) {
  const world::Sectors& sectors = world.sectors;
  const Room& room = sectors.shown_room_of(piece);
  const Convex& own = sectors.convexes[to_size(piece)];
  const Box box = sectors.box_of(piece);
  Bounds3 bounds{to_vec3(box.low), to_vec3(box.high)};
  bounds.low.z = std::min(room.lowest(), room.highest()).to_double();
  bounds.high.z = std::max(room.lowest(), room.highest()).to_double();
  if (const std::optional<Fixed> water = water_in(world, piece))
    bounds.add(Vec3{bounds.low.x, bounds.low.y, water->to_double()});
  if (has_country) {
    const Fixed top = own.has_one_above ? sectors.shown_room_of(piece + 1).highest() : own.roof;
    bounds.low.z = std::min(bounds.low.z - roof_sinking, lowest_ground(world, box));
    bounds.high.z = std::max(bounds.high.z, top.to_double());
  } else if (room.has_sky()) {
    bounds.high.z = far_height;
  }
  return bounds;
}

}  // namespace rhomb::geometry
