#include "first_person/props.hpp"

#include <climits>
#include <cmath>

namespace rhomb::first_person {
namespace {

using Ridge = BlockShape::Ridge;

void draw_billboard(const Projection& projection, const Prop& prop, const Rect& area,
                    const Finish& finish, ColumnPainter& painter) {
  const Model& model = *prop.model;
  const double width = model.billboard.size.x;
  const double left = projection.turned(prop.foot * Fixed::one).x - model.foot.x;
  // So that the wall that it stands by does not cut it.
  const double bias = std::min(prop.distance / 2, 1.0 / 8);
  for (int x = area.x; x < area.right(); ++x) {
    const double along = std::clamp(projection.sideways().at(x) * prop.distance - left,
                                    width * 1e-6, width * (1 - 1e-6));
    painter.wall(x, area.y, area.bottom(), prop.distance,
                 {model.billboard.skin.get(), model.billboard.size},
                 model.mirrored ? width - along : along, prop.rise + model.foot.y, finish, bias);
  }
}

/// Each column's ray goes in at one side of a block and out at another. Between them lies a strip
/// of its top and one of its underside.
class BlockDrawer {
 public:
  BlockDrawer(const Projection& projection, const Prop& prop, const Finish& finish, Marker& marker,
              ColumnPainter& painter)
      : projection_(projection),
        model_(*prop.model),
        shape_(model_.shape),
        eye_(-prop.foot),
        base_(prop.rise),
        low_(-shape_.half),
        high_(shape_.half),
        bottom_(base_),
        painter_(painter) {
    if (prop.thing != nullptr && prop.thing->door) {
      const Offset slide = world::slide_of(*prop.thing, {2 * high_.x, 2 * high_.y, shape_.height});
      slide_ = {slide.x.to_double(), slide.y.to_double()};
      high_ = high_ + slide_;
      lift_ = slide.z.to_double();
      bottom_ += lift_;
      // A door's texture is stretched over it.
      if (projection.world->types[prop.thing->type].type.wall_texture.frame_count() > 0)
        stretched_ = true;
    }
    // Faces that lie in one plane have one mark.
    const auto marked = [&](Mark::Kind kind, int axis, double place) {
      return Finish{finish.light, finish.factor,
                    marker.mark(kind, 8 * std::int64_t{round_to_int(place * 64)} + axis,
                                {.prop = &prop.source})};
    };
    const Vec2 foot{prop.source.position.x.to_double(), prop.source.position.y.to_double()};
    const double z = prop.source.position.z.to_double();
    sides_ = {marked(Mark::wall, 0, foot.x + low_.x), marked(Mark::wall, 1, foot.x + high_.x),
              marked(Mark::wall, 2, foot.y + low_.y), marked(Mark::wall, 3, foot.y + high_.y)};
    top_ = marked(Mark::plane, 4, z + shape_.height);
    underside_ = marked(Mark::plane, 5, z + lift_);
  }

  void draw(int x) {
    constexpr double nearest = 1e-3;
    const Vec2 ray = projection_.ray(x);
    const auto passage = [](double eye, double way, double low, double high) {
      const double rate = 1 / (way == 0 ? 1e-12 : way);
      return way >= 0 ? std::pair((low - eye) * rate, (high - eye) * rate)
                      : std::pair((high - eye) * rate, (low - eye) * rate);
    };
    const auto [in_x, out_x] = passage(eye_.x, ray.x, low_.x, high_.x);
    const auto [in_y, out_y] = passage(eye_.y, ray.y, low_.y, high_.y);
    const double in = std::max({in_x, in_y, nearest});
    const double out = std::min(out_x, out_y);
    if (in >= out) return;
    if (shape_.height > 0) {
      const bool solid = model_.front.skin->is_opaque() && model_.flank.skin->is_opaque();
      if (!solid || in == nearest)
        draw_side(x, ray, out, out_x < out_y, out_x < out_y ? ray.x > 0 : ray.y > 0);
      if (in > nearest) draw_side(x, ray, in, in_x > in_y, in_x > in_y ? ray.x < 0 : ray.y < 0);
    }
    const double to_ridge = shape_.ridge == Ridge::none      ? in
                            : shape_.ridge == Ridge::along_x ? passage(eye_.y, ray.y, 0, 0).first
                                                             : passage(eye_.x, ray.x, 0, 0).first;
    const double ridge = std::clamp(to_ridge, in, out);
    draw_top(x, ray, in, ridge);
    draw_top(x, ray, ridge, out);
    if (bottom_ > 0)
      draw_strip(x, ray, {in, bottom_}, {out, bottom_}, model_.underside, underside_, {1, 1});
  }

 private:
  [[nodiscard]] double top_at(Vec2 ray, double distance) const {
    return base_ + shape_.height_at(eye_ + ray * distance);
  }

  void draw_side(int x, Vec2 ray, double distance, bool is_flank, bool is_high) {
    const int top = painter_.row_at(projection_.row_of(top_at(ray, distance), 1 / distance));
    const int bottom = painter_.row_at(projection_.row_of(bottom_, 1 / distance));
    if (top >= bottom) return;
    const Model::Face& face = is_flank ? model_.flank : model_.front;
    const Vec2 place = eye_ + ray * distance - slide_;
    const double length = 2 * (is_flank ? shape_.half.y : shape_.half.x);
    double along = std::clamp(length / 2 + (is_flank ? -place.y : place.x), length * 1e-6,
                              length * (1 - 1e-6));
    // A hidden side shows the opposite one as that is seen; but holes must go straight through.
    if (!is_high && face.skin->is_opaque() && slide_ == Vec2{}) along = length - along;
    const Vec2 size =
        stretched_ ? Vec2{2 * std::max(shape_.half.x, shape_.half.y), shape_.height} : face.size;
    painter_.wall(x, top, bottom, distance, {face.skin.get(), size, face.light}, along,
                  base_ + shape_.height + lift_,
                  sides_[(is_flank ? 0U : 2U) + (is_high ? 1U : 0U)]);
  }

  void draw_top(int x, Vec2 ray, double from, double to) {
    const Station near{from, top_at(ray, from)};
    const Station far{to, top_at(ray, to)};
    // From below, a roof is a ceiling, and a level top is hidden.
    const bool from_above = far.rise * near.distance > near.rise * far.distance;
    if (to - from < 1e-9 || (!from_above && shape_.ridge == Ridge::none &&
                             (shape_.height == 0 || model_.front.skin->is_opaque())))
      return;
    const Vec2 middle = eye_ + ray * ((from + to) / 2);
    const Vec2 flip{shape_.ridge == Ridge::along_y && middle.x < 0 ? -1.0 : 1.0,
                    shape_.ridge == Ridge::along_x && middle.y < 0 ? -1.0 : 1.0};
    draw_strip(x, ray, near, far, model_.top, top_, flip);
  }

  void draw_strip(int x, Vec2 ray, Station near, Station far, const Model::Face& face,
                  const Finish& finish, Vec2 flip) {
    const Vec2 corner{shape_.ridge == Ridge::along_y ? 0 : -shape_.half.x,
                      shape_.ridge == Ridge::along_x ? 0 : -shape_.half.y};
    const Vec2 start = eye_ - slide_ - corner;
    const Vec2 scale{flip.x / face.size.x, flip.y / face.size.y};
    painter_.slant(x, near, far, INT_MAX, *face.skin, {start.x * scale.x, start.y * scale.y},
                   {ray.x * scale.x, ray.y * scale.y}, finish, face.light);
  }

  const Projection& projection_;
  const Model& model_;
  const BlockShape& shape_;
  Vec2 eye_;  // From the foot.
  double base_;
  Vec2 low_;  // These three are of what is left in the box of a door.
  Vec2 high_;
  double bottom_;
  Vec2 slide_;
  double lift_ = 0;
  bool stretched_ = false;
  std::array<Finish, 4> sides_;
  Finish top_;
  Finish underside_;
  ColumnPainter& painter_;
};

}  // namespace

void draw_prop(const Projection& projection, const Prop& prop, Marker& marker,
               ColumnPainter& painter) {
  const Rect area = intersect(prop.bounds, painter.layer().area);
  if (area.empty() || (prop.thing != nullptr && prop.thing->door && prop.thing->door->open == 1))
    return;
  const world::Sectors& sectors = projection.world->sectors;
  const std::optional<int> convex =
      prop.model->glows ? std::nullopt : sectors.find(prop.source.position);
  Finish finish{convex ? sectors.room_of(*convex).light : 255,
                marker.wants_color() ? prop.factor : white_pixel};
  if (prop.model->is_billboard()) {
    finish.mark = marker.mark(Mark::figure,
                              prop.source.position.x.raw() * 65599 + prop.source.position.y.raw(),
                              {.prop = &prop.source});
    draw_billboard(projection, prop, area, finish, painter);
  } else {
    BlockDrawer drawer(projection, prop, finish, marker, painter);
    for (int x = area.x; x < area.right(); ++x) drawer.draw(x);
  }
  painter.flush();
}

}  // namespace rhomb::first_person
