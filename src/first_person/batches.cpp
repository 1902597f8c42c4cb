#include "first_person/batches.hpp"

#include "geometry/blocks.hpp"

namespace rhomb::first_person {
namespace {

using geometry::is_upright;
using geometry::Polygon;

/// Hills are so many cells off in height, at most, for each cell of distance.
constexpr double hill_tolerance = 1.0 / 400;

/// The same for polygons that lie in one plane, or nearly so.
std::int64_t plane_of(Vec3 normal, Vec3 place) {
  std::int64_t plane = std::llround(dot(normal, place) * 64);
  for (const double share : {normal.x, normal.y, normal.z})
    plane = 128 * plane + round_to_int(share * 48);
  return plane;
}

class BatchFaces {
 public:
  BatchFaces(const Scene& scene, const Batch& batch, Marker& marker, const Sink& sink)
      : scene_(scene),
        projection_(scene.projection),
        world_(*projection_.world),
        eye_(to_vec3(projection_.eye)),
        marker_(marker),
        sink_(sink),
        base_{.wall_fade = static_cast<float>(projection_.wall_fade),
              .blends = batch.blends && marker.wants_color(),
              .is_bilinear = world_.options.bilinear && marker.wants_color()} {}

  void add_prop(const Prop& prop) {
    const std::optional<int> convex =
        prop.model->glows ? std::nullopt : world_.sectors.find(prop.source.position);
    if (convex) {
      const world::Room& shown = world_.sectors.shown_room_of(*convex);
      light_ =
          world_.sectors.room_of(*convex).light + (shown.floor_light + shown.ceiling_light) / 2;
    }
    source_ = &prop.source;
    if (marker_.wants_color()) base_.factor = prop.factor;
    foot_ = eye_ + prop.foot;
    scale_ = prop.scale();
    if (!prop.model->is_billboard())
      return geometry::add_block(world_, *prop.model, eye_ + prop.foot, prop.slot, visitor(),
                                 prop.covered);
    Paint paint = paint_of(prop.model->billboard.skin.get(), light_, 0);
    // Doom dims a sprite by how wide it looks, and a wall by how high.
    if (world_.optics.as_in_doom) paint.wall_fade /= static_cast<float>(world_.optics.stretch);
    paint.mark = marker_.mark(Mark::figure,
                              prop.source.position.x.raw() * 65599 + prop.source.position.y.raw(),
                              {.prop = source_});
    sink_(corners_of(projection_, prop), paint, true);
  }

  void add_patch(const Scene::Patch& patch) {
    geometry::add_patch(world_, *patch.ground, patch.first, {eye_, hill_tolerance}, visitor());
  }

  void add_piece(int piece) {
    geometry::add_piece(world_, scene_.sector_skins, piece, projection_.has_country, visitor());
  }

  void add_water(int piece) {
    if (marker_.wants_color()) geometry::add_water(world_, scene_.sector_skins, piece, visitor());
  }

 private:
  geometry::Visit visitor() {
    return [this](const Polygon& polygon) { scale_ == 1 ? add(polygon) : add_scaled(polygon); };
  }

  [[nodiscard]] Paint paint_of(const Skin* skin, int light, int darkness) const {
    Paint paint = base_;
    if (skin == nullptr) return paint;
    paint.levels = skin->levels();
    if (skin->finest().is_indexed()) paint.palette = world_.optics.palette.data();
    if (!marker_.wants_color()) return paint;
    const int dark = world::Optics::far_level(light);
    paint.darkness = darkness + std::max(dark, 0);
    if (dark > 0) paint.dimming = Paint::Dimming::wall;
    return paint;
  }

  std::uint32_t mark_of(const Polygon& polygon) {
    if (polygon.kind == Polygon::Kind::sky || polygon.kind == Polygon::Kind::gap)
      return marker_.mark(Mark::sky, 0, {});
    if (polygon.kind == Polygon::Kind::hill) return marker_.mark(Mark::plane, 0, {});
    const Vec3 normal = polygon.normal();
    const Vec3 first = polygon.corners[0].place;
    const bool is_level = std::abs(normal.z) > 1 - 1e-9;
    return marker_.mark(is_upright(normal) ? Mark::wall : Mark::plane, plane_of(normal, first),
                        {.prop = source_,
                         .sector = polygon.sector,
                         .height = is_level ? std::optional<Fixed>(first.z) : std::nullopt,
                         .normal = normal * (dot(normal, eye_ - first) < 0 ? -1 : 1)});
  }

  void add_scaled(Polygon polygon) {
    std::vector corners(polygon.corners.begin(), polygon.corners.end());
    for (geometry::Vertex& corner : corners) corner.place = foot_ + (corner.place - foot_) * scale_;
    polygon.corners = corners;
    add(polygon);
  }

  void add(const Polygon& polygon) {
    Paint paint =
        paint_of(polygon.skin, polygon.light.value_or(light_) + polygon.contrast, polygon.darkness);
    paint.repeats = polygon.repeats;
    paint.is_solid = polygon.is_solid;
    if (polygon.factor != white_pixel) paint.factor = polygon.factor;
    if (!marker_.wants_color()) paint.mark = mark_of(polygon);
    if (paint.dimming != Paint::Dimming::none && polygon.sector && !is_upright(polygon.normal()))
      paint.dimming = Paint::Dimming::floor;
    std::array<ClipVertex, 8> few;
    std::vector<ClipVertex> many(polygon.corners.size() > few.size() ? polygon.corners.size() : 0);
    const std::span corners(many.empty() ? few.data() : many.data(), polygon.corners.size());
    std::ranges::transform(polygon.corners, corners.begin(), [&](const geometry::Vertex& corner) {
      const Vec3 seen = projection_.clip(corner.place - eye_);
      return ClipVertex{seen.x, seen.y, seen.z, corner.uv, corner.shade};
    });
    sink_(corners, paint, polygon.is_two_sided);
  }

  const Scene& scene_;
  const Projection& projection_;
  const WorldState& world_;
  Vec3 eye_;
  Marker& marker_;
  const Sink& sink_;
  Paint base_;
  int light_ = 255;
  const Hit* source_ = nullptr;
  Vec3 foot_;  // A prop is scaled about this.
  double scale_ = 1;
};

}  // namespace

std::array<ClipVertex, 4> corners_of(const Projection& projection, const Prop& prop) {
  const looks::Model& model = *prop.model;
  const Vec2 size = model.billboard.size;
  // What reaches under its foot would show through the floor that it is on, from below.
  const double lowest = prop.source.storey > 0 && prop.foot.z > 0
                            ? std::clamp((model.foot.y + prop.shift.y) / size.y, 0.0, 1.0)
                            : 1;
  const Vec3 foot = projection.clip(prop.foot);
  const Vec3 right = projection.clip(projection.right) * prop.scale();
  const Vec3 upward = projection.clip(prop.tilts ? projection.upward : up(1)) * prop.scale();
  // So that the wall that it stands by does not cut it.
  const double nearer = (foot.z > 1.0 / 4 ? 1 - 1 / (8 * foot.z) : 0.5) *
                        (1 - (prop.slot != nullptr ? prop.slot->look.order : 0) * 0x1p-12);
  const Vec2 origin = model.foot + Vec2{-prop.shift.x, prop.shift.y};
  const auto corner = [&](double u, double v) {
    const Vec3 place =
        (foot + right * (u * size.x - origin.x) + upward * (origin.y - v * size.y)) * nearer;
    return ClipVertex{place.x, place.y, place.z, {model.mirrored ? 1 - u : u, v}, 128};
  };
  return {corner(0, 0), corner(1, 0), corner(1, lowest), corner(0, lowest)};
}

void for_each_polygon(const Scene& scene, const Batch& batch, Marker& marker, const Sink& sink) {
  BatchFaces maker(scene, batch, marker, sink);
  switch (batch.kind) {
    case Batch::Kind::prop:
      return maker.add_prop(scene.props[batch.number]);
    case Batch::Kind::patch:
      return maker.add_patch(scene.patches[batch.number]);
    case Batch::Kind::piece:
      return maker.add_piece(static_cast<int>(batch.number));
    case Batch::Kind::water:
      return maker.add_water(static_cast<int>(batch.number));
    case Batch::Kind::mesh:
      return;
  }
}

}  // namespace rhomb::first_person
