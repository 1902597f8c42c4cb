#include "formats/tiled/guess/kit.hpp"

#include "formats/tiled/guess/panel.hpp"
#include "formats/tiled/guess/wall_kit.hpp"

namespace rhomb::tiled {
namespace {

using Kind = BoxFit::Kind;

constexpr Fixed side_slack = 0.07;
constexpr Fixed height_slack = 0.13;

Fixed rounded(Fixed value, const std::vector<Fixed>& usual, Fixed slack) {
  const auto near = std::ranges::find_if(
      usual, [&](Fixed other) { return std::max(other - value, value - other) <= slack; });
  return near != usual.end() ? *near : value;
}

void note(Fixed value, std::vector<Fixed>& usual, Fixed slack) {
  value = rounded(value, usual, slack);
  if (std::ranges::count(usual, value) == 0) usual.push_back(value);
}

/// Whether it is a tile that says nothing of its shape. One that a solid cell made a block does
/// not.
bool is_undeclared(const world::TypeEntry& entry) {
  const Type& type = entry.type;
  return entry.frames > 0 && entry.form.painted && type.tile_offset && !type.anchor &&
         (!type.look || entry.origin.ends_with(" as a wall")) && type.boxes.empty() &&
         !entry.has_views() && !type.mesh && type.depth.frame_count() == 0 &&
         !entry.form.visible.empty();
}

}  // namespace

Kit::Kit(const WorldState& world, const std::map<TypeId, std::int64_t>& uses) : world_(&world) {
  std::vector<std::pair<TypeId, std::int64_t>> order(uses.begin(), uses.end());
  std::ranges::stable_sort(order, std::greater(), &std::pair<TypeId, std::int64_t>::second);
  for (const auto& [id, count] : order) {
    const world::TypeEntry& type = world.types[id];
    if (!is_undeclared(type) || fits_.contains(type.type.sprite.pixels().row(0))) continue;
    const BoxFit& fit = fits_[type.type.sprite.pixels().row(0)] = measure(type);
    if (fit.kind != Kind::cube && fit.kind != Kind::wall) continue;
    for (const auto& [low, high] : fit.boxes) {
      for (const Fixed side : {low.x, low.y, high.x, high.y}) note(side, sides_, side_slack);
      for (const Fixed z : {low.z, high.z}) note(z, heights_, height_slack);
    }
    if (fit.kind == Kind::cube && !cube_) cube_ = fit.boxes.front();
    if (fit.kind == Kind::wall && !wall_height_) wall_height_ = fit.boxes.front().high.z;
  }
  for (const auto& [id, count] : order) {
    const world::TypeEntry& type = world.types[id];
    if (is_undeclared(type)) settle(fits_[type.type.sprite.pixels().row(0)], type);
  }
}

BoxFit Kit::measure(const world::TypeEntry& type) const {
  const ConstSurfaceView art = type.type.sprite.pixels();
  if (is_blacked_out(art)) return {};
  BoxFit fit = fit_boxes(art, type.form.cell_centre, world_->lattice);
  if (fit.kind == Kind::none) return fit;
  // A floor may be drawn as a slab, or have a step on it.
  const double rows = world_->lattice.geometry().cell_size().height / world_->lattice.z_unit();
  const auto [low, high] = fit.boxes.back();
  const bool is_thin = high.z - low.z < 0.3 * rows;
  const bool is_floor = type.form.look == Look::flat;
  if (is_floor && (is_thin || fit.kind != Kind::cube)) return {};
  return is_thin && low.z < 0.3 * rows && fit.fills_cell() ? BoxFit() : fit;
}

void Kit::settle(BoxFit& fit, const world::TypeEntry& type) const {
  if (fit.kind == Kind::plinth) {
    // It is a cube if it has one's foot, and a little grass or a few stones on top.
    Box& own = fit.boxes.front();
    const double highest =
        (type.form.cell_centre.y - type.form.visible.y) / world_->lattice.z_unit();
    const Fixed sunk = cube_ ? cube_->low.z - own.low.z : 1;
    if (!cube_ || std::max(sunk, -sunk) > height_slack || own.high.z < cube_->high.z - 0.3 ||
        highest > cube_->high.z + 1.1)
      return void(fit = {});
    fit = {Kind::cube, {*cube_}};
  }
  for (Box& box : fit.boxes) {
    Box even = box;
    for (Position* corner : {&even.low, &even.high}) {
      if (fit.kind != Kind::stairs)
        *corner = {rounded(corner->x, sides_, side_slack), rounded(corner->y, sides_, side_slack),
                   corner->z};
      corner->z = rounded(corner->z, heights_, height_slack);
    }
    for (const auto axis : {&Position::x, &Position::y, &Position::z}) {
      if (even.low.*axis < even.high.*axis)
        std::tie(box.low.*axis, box.high.*axis) = std::pair(even.low.*axis, even.high.*axis);
    }
  }
}

const BoxFit& Kit::operator[](TypeId type) {
  static const BoxFit nothing;
  const world::TypeEntry& entry = world_->types[type];
  if (!is_undeclared(entry)) return nothing;
  const auto [known, is_new] = fits_.try_emplace(entry.type.sprite.pixels().row(0));
  if (is_new) settle(known->second = measure(entry), entry);
  return known->second;
}

void Kit::apply(world::TypeTable& types, bool bears) {
  for (std::uint32_t index = 0; index < types.size(); ++index) {
    const TypeId type{index};
    if (types[type].is_outer_wall || types[type].pivot) continue;
    if (const BoxFit& fit = (*this)[type]; !fit.boxes.empty())
      types.set_boxes(type, fit.boxes, bears && fit.fills_cell());
  }
}

void fit_panels(WorldState& world) {
  const world::Lattice& lattice = world.lattice;
  for (std::uint32_t index = 0; index < world.types.size(); ++index) {
    const world::TypeEntry& type = world.types[TypeId{index}];
    const world::SpriteShape& form = type.form;
    if (!is_undeclared(type) || form.look != Look::upright || form.has_floor || form.is_sunken ||
        type.pivot || type.stand_in)
      continue;
    const std::optional<Extent> base =
        find_panel({type.type.sprite.pixels(), form.foot, lattice, false}, lattice);
    if (!base) continue;
    const double rise = form.foot.y + lattice.step_to_pixels()(base->low).y - form.visible.y;
    world.types.set_boxes(
        TypeId{index},
        {{{base->low.x, base->low.y, 0},
          {base->high.x, base->high.y, std::clamp(rise / lattice.z_unit(), 0.0625, 16.0)}}},
        false);
  }
}

}  // namespace rhomb::tiled
