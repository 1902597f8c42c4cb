#include "world/sprite_shape.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "mesh/mesh.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"
#include "rhomb/world.hpp"

namespace rhomb::world {
namespace {

constexpr Offset one_cell{1, 1, 0};
constexpr int longest_side = 4096;

bool shows(const ConstSurfaceView& art, int x, int y, std::uint32_t least = 128) {
  return art.bounds().contains({x, y}) && words_of(art, y)[x] >> 24 >= least;
}

/// How many pixels the art rises over the back edge of a base whose middle is at `centre`.
double rise_over(const ConstSurfaceView& art, const Rect& visible, const Footprint& base,
                 Vec2 centre) {
  double rise = 0;
  for (int x = visible.x; x < visible.right(); ++x) {
    const double edge = centre.y + base.back(x + 0.5 - centre.x);
    for (int y = visible.y; y < visible.bottom() && edge - y > rise; ++y) {
      if (shows(art, x, y)) rise = edge - y;
    }
  }
  return rise;
}

/// The share of the outline of a box, `height` pixels high, that the art covers.
double share_covered(const ConstSurfaceView& art, const Footprint& base, Vec2 centre, double height,
                     std::uint32_t least = 128) {
  double covered = 0;
  double all = 0;
  const int right = round_to_int(centre.x + base.half_width());
  for (int x = round_to_int(centre.x - base.half_width()); x < right; ++x) {
    const int top = round_to_int(centre.y + base.back(x + 0.5 - centre.x) - height);
    const int bottom = round_to_int(centre.y + base.front(x + 0.5 - centre.x));
    all += bottom - top;
    for (int y = std::max(top, 0); y < std::min(bottom, art.size().height); ++y) {
      covered += shows(art, x, y, least) ? 1 : 0;
    }
  }
  return all > 0 ? covered / all : 0;
}

/// Whether much of the art is well outside of a base, as tufts are that hide a neighbour's rim.
bool spills_over(const ConstSurfaceView& art, const Footprint& base, Vec2 centre) {
  constexpr double slack = 2;
  int outside = 0;
  for (int x = 0; x < art.size().width; ++x) {
    const double top = centre.y + base.back(x + 0.5 - centre.x) - slack;
    const double bottom = centre.y + base.front(x + 0.5 - centre.x) + slack;
    for (int y = 0; y < art.size().height; ++y)
      outside += (y + 0.5 < top || y + 0.5 > bottom) && shows(art, x, y) ? 1 : 0;
  }
  return outside > base.half_width() / 2;
}

Color average_of(const ConstSurfaceView& art) {
  std::array<std::uint64_t, 4> sums{};
  for (int y = 0; y < art.size().height; ++y) {
    for (const std::uint32_t pixel : std::span(words_of(art, y), to_size(art.size().width))) {
      for (std::size_t i = 0; i < 4; ++i) sums[i] += pixel >> 8 * i & 255;
    }
  }
  const auto channel = [&](std::size_t i) {
    return static_cast<std::uint8_t>(255 * sums[i] / std::max<std::uint64_t>(sums[3], 1));
  };
  return {channel(2), channel(1), channel(0)};
}

void check(const Type& type) {
  const int frames = type.sprite.frame_count();
  if (type.directions < 1 || frames % type.directions != 0)
    throw Error(
        fmt::format("a type of {} frames cannot have {} directions", frames, type.directions));
  if (!type.milliseconds.empty() && count_of(type.milliseconds) != frames / type.directions) {
    throw Error(fmt::format("a type of {} poses cannot have {} durations", frames / type.directions,
                            type.milliseconds.size()));
  }
  for (int frame = 0; frame < frames && type.depth.frame_count() > 0; ++frame) {
    if (type.depth.frame_count() != frames || type.depth.size(frame) != type.sprite.size(frame))
      throw Error("a type's depth needs a frame of the same size for each of its sprite's");
  }
  for (const Sprite* texture : {&type.wall_texture, &type.floor_texture, &type.ceiling_texture})
    check_texture(*texture);
  for (const Vec2 p : {type.anchor.value_or(Vec2{}), type.tile_offset.value_or(Vec2{})}) {
    if (!(std::abs(p.x) < 0x1p28 && std::abs(p.y) < 0x1p28)) {
      throw Error("a type's anchor and offset must be within 2^28 pixels");
    }
  }
  const auto can_be = [](const Box& box) {
    const auto [low, high] = box;
    return low.x < high.x && low.y < high.y && low.z < high.z &&
           std::max({-low.x, -low.y, high.x, high.y}) <= 2 &&
           std::max(-low.z, high.z) <= World::max_height / 2;
  };
  if (type.boxes.size() > 16 || !std::ranges::all_of(type.boxes, can_be))
    throw Error(
        "a type has up to 16 boxes, each from its lower corner to its higher, and within 2 cells "
        "of its cell's middle and 60 of its floor");
  if (!type.boxes.empty() && (type.size || !type.tile_offset || frames == 0))
    throw Error("boxes are for a tile that has a picture, an offset and no size");
  if (type.bears && type.boxes.empty()) throw Error("a tile needs boxes to bear movers");
  const auto [x, y, z] = type.size.value_or(one_cell);
  if (std::min({x, y, z}) < 0 || std::max(x, y) > longest_side || z > World::max_height) {
    throw Error(
        fmt::format("a box cannot be {:g} by {:g} by {:g} cells: it is from 0 to {} across, "
                    "and from 0 to {} high",
                    x.to_double(), y.to_double(), z.to_double(), longest_side, World::max_height));
  }
}

/// Gives a look, a size and a foot to art that declares no size.
void judge(SpriteShape& form, const Type& type, const Lattice& lattice) {
  const ConstSurfaceView art = type.sprite.pixels();
  const Rect& visible = form.visible;
  const Vec2 picture = to_vec2(art.size());
  const Footprint cell(lattice, one_cell);
  const Vec2 tile = to_vec2(lattice.geometry().cell_size());
  // A whole floor may have tufts or a low step on it, and still be walked over.
  form.covers_floor = share_covered(art, cell, form.cell_centre, 0) > 0.9;
  const double slack = std::max(2.0, tile.y / (form.covers_floor ? 3 : 8));
  // A hexagon reaches past its share of the lattice.
  const double overlap = tile.y / 2 + cell.back(0);
  const double rise = rise_over(art, visible, cell, form.cell_centre) - std::max(overlap, 0.0);
  const Fixed across = std::min<double>(picture.x / tile.x, longest_side);
  const bool wide_floor =
      lattice.has_diamonds() && across > 1 &&
      std::abs(picture.y - picture.x * tile.y / tile.x) < 2 &&
      rise_over(art, visible, Footprint(lattice, {across, across}), picture * 0.5) <= slack;
  // A tree may cover a box too, but its crown is wider.
  form.fills_block = rise > slack && !wide_floor && visible.width < 1.25 * tile.x + 2 &&
                     share_covered(art, cell, form.cell_centre, rise) > 0.8;
  form.look =
      type.look.value_or(rise <= slack || wide_floor                          ? Look::flat
                         : form.fills_block && type.blocks != Blocks::nothing ? Look::block
                                                                              : Look::upright);
  form.foot = form.cell_centre;
  form.size = one_cell;
  form.hangs = visible.bottom() > form.cell_centre.y + 0.75 * tile.y + 1 && !form.covers_floor;
  if (form.look == Look::flat) {
    if (rise <= slack && !wide_floor) return;
    form.foot = picture * 0.5;
    form.size = {across, across};
    return;
  }
  double height = rise;
  if (form.look == Look::upright) {
    form.size = {0.5, 0.5};
    form.has_floor = type.tile_offset && form.covers_floor;
    if (!type.tile_offset) form.foot.y = visible.bottom() - cell.front(0) / 2;
    height = form.foot.y - visible.y;
  }
  form.size.z = std::clamp<double>(height / lattice.z_unit(), 0, World::max_height);
}

/// Its foot is over the middle of its cell, and its size is that of the box about that.
void take_boxes(SpriteShape& form, const Type& type, const Lattice& lattice) {
  const std::vector<Box>& boxes = type.boxes;
  Offset half;
  Fixed low = boxes.front().low.z;
  Fixed high = low;
  for (const Box& box : boxes) {
    half = {std::max({half.x, -box.low.x, box.high.x}), std::max({half.y, -box.low.y, box.high.y})};
    low = std::min(low, box.low.z);
    high = std::max(high, box.high.z);
  }
  form.look = Look::block;
  form.size = {2 * half.x, 2 * half.y, high - low};
  form.from_centre = {0, 0, low};
  form.foot = form.cell_centre + lattice.project(form.from_centre);
  form.has_floor = false;
  for (const Box& box : boxes)
    form.boxes.push_back({box.low - form.from_centre, box.high - form.from_centre});
  form.is_cube = boxes.size() == 1 && boxes[0].high - boxes[0].low == Offset{1, 1, high - low};
  const Vec2 middle =
      form.foot + lattice.project(form.boxes[0].low + Offset{0.5, 0.5} - Position{});
  form.is_opaque =
      form.is_cube && share_covered(type.sprite.pixels(), Footprint(lattice, one_cell), middle,
                                    form.size.z.to_double() * lattice.z_unit(), 224) > 0.85;
}

/// Its size is that of the least box about its origin.
void take_mesh(SpriteShape& form, const Type& type) {
  const auto [low, high] = type.mesh->body();
  if (std::max(-low.z, high.z) > World::max_height)
    throw Error(fmt::format("its mesh is past the limit of {} cells high; give it a smaller scale",
                            World::max_height));
  form.size = type.size.value_or(
      Offset{2 * std::max(-low.x, high.x), 2 * std::max(-low.y, high.y), std::max(high.z, 0.0)});
  form.look = type.look == Look::upright ? Look::upright : Look::block;
  form.painted = false;
}

bool has_shadow_in(const ConstSurfaceView& art) {
  std::int64_t shadow = 0;
  for (int y = 0; y < art.size().height; ++y) {
    shadow += std::ranges::count_if(
        std::span(words_of(art, y), to_size(art.size().width)),
        [](std::uint32_t pixel) { return pixel >> 28 != 0 && is_shadow(pixel); });
  }
  // Fewer would be a dark outline.
  return shadow > 2 * (art.size().width + art.size().height);
}

void find_sweep(SpriteShape& form, const Type& type, const Lattice& lattice) {
  const Footprint base(lattice, form.size);
  const Extent picture = Extent::of(form.visible).moved(-form.foot);
  if (form.look == Look::flat && lattice.shape() != GridShape::hexagonal &&
      form.visible.width < 2 * base.half_width() + 5 && base.half_width() < form.visible.width) {
    const auto fills = [&](Vec2 shift) {
      const ConstSurfaceView art = type.sprite.pixels();
      return share_covered(art, base, form.foot + shift, 0) > 0.9 &&
             !spills_over(art, base, form.foot + shift);
    };
    const Vec2 lower{0, (picture.low.y + picture.high.y) / 2};
    const bool is_lowered =
        form.hangs && std::abs(form.visible.height - 2 * base.front(0)) < 3 && fills(lower);
    form.fills_base = is_lowered || fills({});
    if (is_lowered) form.base_shift = lower;
  }
  if (form.look == Look::upright && !type.look && form.painted && type.tile_offset) {
    const Footprint cell(lattice, one_cell);
    const ConstSurfaceView art = type.sprite.pixels();
    const bool is_rough_ground =
        share_covered(art, cell, form.foot, 0) > 0.7 &&
        rise_over(art, form.visible, cell, form.foot) < 1.25 * cell.front(0);
    form.is_sunken = is_rough_ground || (form.hangs && picture.high.y > -picture.low.y);
  }
  form.has_shadow = (form.look == Look::block || (type.mesh && type.directions == 1)) &&
                    has_shadow_in(type.sprite.pixels());
  if (form.look != Look::flat) form.sweep.upright.add(picture);
  if (form.look == Look::block) form.sweep.upright.add(lattice.project(Offset{0, 0, form.size.z}));
  const Vec2 half{form.size.x.to_double() / 2, form.size.y.to_double() / 2};
  if (form.look == Look::block || form.fills_base)
    form.sweep.ground.add(Extent{-half, half}.moved(lattice.step_to_ground()(form.base_shift)));
  // A tile may have a floor, or turn out to be part of a wall or a fence.
  if (form.look == Look::upright && form.painted && type.tile_offset)
    form.sweep.ground.add({{-1, -1}, {1, 1}});
  if (form.has_shadow || form.is_sunken || (form.look == Look::flat && !form.fills_base))
    form.sweep.ground.add(picture.through(lattice.step_to_ground()));
}

}  // namespace

Extent Sweep::on(const Lattice& turned) const {
  const Extent base = ground.through(turned.step_to_pixels());
  return {base.low + upright.low, base.high + upright.high};
}

void check_texture(const Sprite& texture) {
  if (texture.frame_count() == 0) return;
  const Size size = texture.size();
  if (size.empty() || std::max(size.width, size.height) > longest_side)
    throw Error(fmt::format("a texture cannot be {}x{}: it is from 1 to {} pixels a side",
                            size.width, size.height, longest_side));
}

Footprint::Footprint(const Lattice& lattice, Offset size) {
  const Vec2 a = lattice.project(Offset{size.x, 0, 0}) * 0.5;
  const Vec2 b = lattice.project(Offset{0, size.y, 0}) * 0.5;
  corners_ = {a + b, a - b, -(a + b), b - a};
  half_width_ = std::max(std::abs(corners_[0].x), std::abs(corners_[1].x));
}

double Footprint::front(double x) const {
  x = std::clamp(x, -half_width_, half_width_);
  double lowest = -Extent::endless;
  for (std::size_t i = 0; i < 4; ++i) {
    const Vec2 from = corners_[i];
    const Vec2 to = corners_[(i + 1) % 4];
    if (x < std::min(from.x, to.x) || x > std::max(from.x, to.x)) continue;
    lowest = std::max(
        lowest, x == from.x ? from.y : from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x));
  }
  return lowest;
}

SpriteShape::SpriteShape(const Type& type, const Lattice& lattice)
    : look(type.look.value_or(Look::block)),
      size(type.size.value_or(one_cell)),
      painted(!type.size) {
  check(type);
  if (type.sprite.frame_count() == 0 && type.mesh) take_mesh(*this, type);
  if (type.sprite.frame_count() == 0) return;
  for (int frame = 0; frame < type.sprite.frame_count(); ++frame) {
    visible = unite(visible, type.sprite.visible_bounds(frame));
  }
  for (const int milliseconds : type.milliseconds) timeline.add(milliseconds);
  average = average_of(type.sprite.pixels());

  const Vec2 picture = to_vec2(type.sprite.size());
  const Vec2 to_centre = lattice.anchor_to_centre();
  cell_centre = type.tile_offset ? Vec2{0, picture.y} - *type.tile_offset + to_centre
                                 : Vec2{picture.x / 2, picture.y + to_centre.y};
  if (painted) judge(*this, type, lattice);
  const Vec2 to_front = lattice.project(Offset{size.x, size.y, 0}) * 0.5;
  if (type.anchor) {
    foot = *type.anchor - to_front;
  } else if (!painted) {
    foot = {picture.x / 2, picture.y - to_front.y};
  }
  if (!type.tile_offset) cell_centre = foot;
  from_centre = lattice.unproject(lattice.project(Position{}) + foot - cell_centre, 0) - Position{};
  if (painted && type.tile_offset && !type.boxes.empty()) take_boxes(*this, type, lattice);
  if (!visible.empty()) find_sweep(*this, type, lattice);
}

}  // namespace rhomb::world
