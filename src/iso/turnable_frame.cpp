#include "iso/turnable_frame.hpp"

#include <algorithm>
#include <cmath>

#include "looks/floor_picture.hpp"
#include "pixel/bitmap.hpp"
#include "pixel/rows.hpp"
#include "pixel/shrink.hpp"

namespace rhomb::iso {
namespace {

using Side = TurnableFrame::Side;
using Ridge = looks::BlockShape::Ridge;

std::array<Vec2, 4> corners_of(const Extent& extent) {
  return {extent.low, {extent.high.x, extent.low.y}, extent.high, {extent.low.x, extent.high.y}};
}

/// The picture as it is, laid on the ground.
Side laid(const ConstSurfaceView& picture, Vec2 foot, const world::Lattice& lattice) {
  Side side{texels_of(picture), {}};
  for (const Vec2 texel : corners_of(Extent::of(picture.bounds())))
    side.corners.push_back({lattice.step_to_ground()(texel - foot), 0, texel});
  return side;
}

/// The piece of ground, square to the grid, that holds all that shows of a picture.
Extent ground_of(const ConstSurfaceView& picture, Vec2 foot, const world::Lattice& lattice) {
  const Transform to_ground = lattice.step_to_ground();
  Extent ground;
  for (int y = 0; y < picture.size().height; ++y) {
    const Rect row = visible_part(picture.part({0, y, picture.size().width, 1}));
    if (!row.empty()) ground.add(Extent::of(row.moved({0, y})).moved(-foot).through(to_ground));
  }
  return ground;
}

/// Just the base of a box, so that it meets its neighbours exactly.
Side base_of(const looks::BasePicture& base, Vec2 middle, Vec2 half,
             const world::Lattice& lattice) {
  Side side{texels_of(base.picture), {}};
  side.texels.is_opaque = base.is_opaque;
  side.texels.has_margin = std::max(base.picture.size().width, base.picture.size().height) <= 1024;
  for (const Vec2 place : corners_of({-half, half}))
    side.corners.push_back({middle + place, 0, base.foot + lattice.step_to_pixels()(place)});
  return side;
}

class BlockMaker {
 public:
  BlockMaker(const looks::Model& model, std::vector<Side>& sides)
      : model_(model), shape_(model.shape), sides_(sides) {}

  void make() {
    const auto [a, b] = shape_.half;
    if (shape_.height > 0) {
      add_wall(model_.front, {-a, b}, {a, b}, shape_.ridge == Ridge::along_y);
      add_wall(model_.flank, {a, b}, {a, -b}, shape_.ridge == Ridge::along_x);
    }
    const Extent top{
        {shape_.ridge == Ridge::along_y ? 0 : -a, shape_.ridge == Ridge::along_x ? 0 : -b}, {a, b}};
    const std::array places = corners_of(top);
    const std::array shares = corners_of({{}, {1, 1}});
    std::vector<Side::Corner> corners;
    for (std::size_t i = 0; i < places.size(); ++i)
      corners.push_back({places[i], shape_.height_at(places[i]), shares[i]});
    add(model_.top, corners);
    if (shape_.ridge != Ridge::none) add_opposite(model_.top, corners, false);
  }

 private:
  /// The corners' texels are shares of the face, across and down.
  void add(const looks::Model::Face& face, std::vector<Side::Corner> corners) {
    // A texture is kept by columns. Its rim serves as the margin.
    const Texture& texture = face.skin->finest();
    const auto [width, height] = texture.size();
    for (Side::Corner& corner : corners) {
      corner.place = corner.place + Vec2{model_.place.x, model_.place.y};
      corner.z += model_.place.z;
      corner.texel = {0.5 + corner.texel.y * (height - 1), 0.5 + corner.texel.x * (width - 1)};
    }
    sides_.push_back(
        {{texture.column(0), texture.stride(), {height, width}, face.skin->is_opaque(), true},
         std::move(corners)});
  }

  void add_opposite(const looks::Model::Face& face, std::vector<Side::Corner> corners,
                    bool mirrored) {
    for (Side::Corner& corner : corners) {
      corner.place = -corner.place;
      if (mirrored) corner.texel.x = 1 - corner.texel.x;
    }
    add(face, std::move(corners));
  }

  void add_wall(const looks::Model::Face& face, Vec2 left, Vec2 right, bool is_gable) {
    const auto corner = [&](double share, bool is_top) {
      const Vec2 place = left + (right - left) * share;
      const double z = is_top ? shape_.height_at(place) : 0;
      return Side::Corner{place, z, {share, 1 - z / std::max(face.size.y, shape_.height)}};
    };
    std::vector corners{corner(1, true), corner(1, false), corner(0, false), corner(0, true)};
    if (is_gable) corners.push_back(corner(0.5, true));
    add(face, corners);
    // A hidden side shows the opposite one as that is seen; but holes must go straight through.
    add_opposite(face, corners, !face.skin->is_opaque());
  }

  const looks::Model& model_;
  const looks::BlockShape& shape_;
  std::vector<Side>& sides_;
};

/// Something small that fills no side of its box, such as a cart, would fall apart on those sides.
bool is_spindly(const looks::Model& model) {
  const auto [narrow, wide] = std::minmax(model.shape.half.x, model.shape.half.y);
  const auto is_sparse = [](const looks::Model::Face* face) {
    return face->skin && coverage_of(face->skin->finest()) < 0.7;
  };
  return !model.translucent && wide < std::min(2.2 * narrow, 1.25) &&
         std::ranges::all_of(std::array{&model.front, &model.flank, &model.top}, is_sparse);
}

}  // namespace

void TurnableFrame::lay(const ConstSurfaceView& picture, Vec2 foot, const world::Lattice& lattice) {
  const Rect part = visible_part(picture);
  if (part.empty()) return;
  const ConstSurfaceView art = picture.part(part);
  foot = foot - to_vec2(part.corner());
  Side side = laid(art, foot, lattice);
  // A tile's picture is a diamond, and half of the rectangle around that is clear.
  const Extent ground = ground_of(art, foot, lattice);
  const Transform to_pixels = lattice.step_to_pixels();
  const Vec2 size = ground.high - ground.low;
  const double pixels =
      size.x * size.y *
      std::abs(to_pixels.x_axis.x * to_pixels.y_axis.y - to_pixels.x_axis.y * to_pixels.y_axis.x);
  if (pixels < 0.8 * static_cast<double>(area_of(part.size()))) {
    // Its corners may be outside, where the nearest texel is taken. So that has to be clear.
    Surface framed({part.width + 2, part.height + 2});
    for (int y = 0; y < part.height; ++y)
      std::copy_n(words_of(art, y), part.width, words_of(framed.view(), y + 1) + 1);
    floor_picture = std::move(framed);
    side = laid(floor_picture, foot + Vec2{1, 1}, lattice);
    loose_floor_ = std::exchange(side.corners, {});
    for (const Vec2 place : corners_of(ground))
      side.corners.push_back({place, 0, foot + Vec2{1, 1} + to_pixels(place)});
  }
  floor.push_back(std::move(side));
}

bool TurnableFrame::make_block(const WorldState& world, TypeId type, int frame) {
  const world::TypeEntry& entry = world.types[type];
  const world::SpriteShape& form = entry.form;
  const world::Lattice& lattice = world.lattice;
  if (entry.pivot) return false;
  if (entry.stand_in) {
    // It keeps its own top and height: the walls in front of a room are often cut down.
    const looks::Model wall = looks::model_of(*entry.stand_in);
    const double rise = form.foot.y + lattice.step_to_pixels()(-wall.shape.half).y - form.visible.y;
    model = looks::block_model({entry.type.sprite.pixels(frame), form.foot, lattice, false},
                               {wall.shape.half, std::max(rise / lattice.z_unit(), 0.0625)}, true);
    model.front = wall.front;
    model.flank = wall.flank;
  } else if (form.look == Look::block) {
    model = looks::model_of_sprite(world, type, frame);
    if (model.top.skin && model.parts.empty() && is_spindly(model)) model = {};
  }
  if (!model.top.skin) {
    model = {};
    return false;
  }
  if (model.parts.empty()) BlockMaker(model, block).make();
  for (const looks::Model& part : model.parts) BlockMaker(part, block).make();
  return true;
}

TurnableFrame::TurnableFrame(const WorldState& world, TypeId type, int frame) {
  const world::TypeEntry& entry = world.types[type];
  const world::SpriteShape& form = entry.form;
  const world::Lattice& lattice = world.lattice;
  const ConstSurfaceView art = entry.type.sprite.pixels(frame);
  if (entry.type.sprite.visible_bounds(frame).empty()) return;
  if (entry.shows_mesh(true) && !form.has_floor) {
    // Only the shadow that is drawn in its picture stays.
    if (!form.has_shadow) return;
    floor_picture = looks::shadow_picture(
        art, form.foot, Vec2{form.size.x.to_double(), form.size.y.to_double()} * 0.5, lattice);
    lay(floor_picture, form.foot, lattice);
    return;
  }
  const bool lies = form.look == Look::flat || (form.is_sunken && !entry.stand_in);
  if (form.fills_base || (form.has_floor && !lies)) {
    const Vec2 half = form.has_floor ? Vec2{0.5, 0.5}
                                     : Vec2{form.size.x.to_double(), form.size.y.to_double()} * 0.5;
    looks::BasePicture base = looks::base_picture(art, form.foot + form.base_shift, half, lattice);
    floor.push_back(base_of(base, lattice.step_to_ground()(form.base_shift), half, lattice));
    floor_picture = std::move(base.picture);
  } else if (lies) {
    lay(art, form.foot, lattice);
  }
  is_upright = !lies && !make_block(world, type, frame);
  if (is_upright || !form.has_shadow || model.translucent || entry.stand_in || !model.parts.empty())
    return;
  floor_picture = looks::shadow_picture(art, form.foot, model.shape.half, lattice);
  lay(floor_picture, form.foot, lattice);
}

TurnableFrame::TurnableFrame(const TurnableFrame& whole, int times)
    : floor(whole.floor), block(whole.block), is_upright(whole.is_upright), level(times) {
  model.shape = whole.model.shape;
  model.translucent = whole.model.translucent;
  const auto halve = [&](Side& side, Rim rim) {
    const bool is_opaque = side.texels.is_opaque;
    Surface& picture = halved_[side.texels.pixels];
    if (picture.size().empty())
      picture = shrunk_picture(side.texels, level, is_opaque ? Rim::whole : rim);
    side.texels = texels_of(picture);
    side.texels.is_opaque = is_opaque;
    for (Side::Corner& corner : side.corners) corner.texel = corner.texel * (1.0 / (1 << level));
  };
  if (!whole.loose_floor_.empty()) floor.front().corners = whole.loose_floor_;
  for (Side& side : floor) halve(side, side.texels.has_margin ? Rim::whole : Rim::soft);
  for (Side& side : block) halve(side, Rim::firm);
}

std::size_t TurnableFrame::bytes() const {
  std::int64_t texels = area_of(floor_picture.size());
  for (const auto& [key, picture] : halved_) texels += area_of(picture.size());
  for (const looks::Model& part :
       model.parts.empty() ? std::span(&model, 1) : std::span(model.parts)) {
    for (const looks::Model::Face* face : {&part.front, &part.flank, &part.top}) {
      if (face->skin) texels += area_of(face->skin->size()) * 3 / 2;
    }
  }
  return sizeof(TurnableFrame) + 4 * to_size(texels);
}

}  // namespace rhomb::iso
