#include "formats/tiled/world/layer_place.hpp"

#include <cmath>

#include "core/strings.hpp"
#include "formats/tiled/layer_choice.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/world/traits.hpp"

namespace rhomb::tiled {
namespace {

std::string describe(const Layer& layer) {
  return (std::holds_alternative<GroupLayer>(layer.content) ? "group " : "layer ") +
         in_quotes(layer.name);
}

/// As in "1_Walls".
std::optional<int> storey_in_name(std::string_view name, int highest) {
  const std::size_t end = name.find('_');
  if (end > 3 || name.substr(0, end).find_first_not_of("-0123456789") != std::string_view::npos)
    return std::nullopt;
  const std::optional<double> number = parse_number(name.substr(0, end));
  return number && std::abs(*number) <= highest ? std::optional(static_cast<int>(*number))
                                                : std::nullopt;
}

}  // namespace

GridMapping::GridMapping(const Map& map, const world::Lattice& lattice, Vec2 shift)
    : own_(map.grid, map.size.height, 1), lattice_(&lattice) {
  const auto anchor_of = [&](Cell knot) {
    return lattice.geometry().anchor(lattice.cell_of_knot(knot));
  };
  const Transform from_knots{anchor_of({1, 0}) - anchor_of({}), anchor_of({0, 1}) - anchor_of({}),
                             anchor_of({})};
  const Vec2 first = own_.geometry().anchor({}) + shift;
  const Vec2 knots = from_knots.inverse().value_or(Transform::scaling(0, 0))(first);
  if (std::max(std::abs(knots.x), std::abs(knots.y)) <= limits::cell_coordinate) {
    // Exactly half a cell stays in its own.
    const auto nearest = [](double value) {
      return value > 0 ? ceil_to_int(value - 0.5) : round_to_int(value);
    };
    knots_ = {nearest(knots.x), nearest(knots.y)};
  }
  remainder_ = first - anchor_of(knots_);
  same_ = knots_ == Cell{} && map.grid.staggers_even == lattice.geometry().layout().staggers_even;
}

CellRange GridMapping::operator()(const CellRange& cells) const {
  CellRange around;
  if (cells.empty()) return around;
  const auto ends = [](int first, int end) {
    return std::array{first, std::min(first + 1, end - 1), std::max(end - 2, first), end - 1};
  };
  for (const int y : ends(cells.first.y, cells.end.y)) {
    for (const int x : ends(cells.first.x, cells.end.x)) {
      const Cell cell = (*this)(Cell{x, y});
      around = unite(around, CellRange{cell, {cell.x + 1, cell.y + 1}});
    }
  }
  return around;
}

LayerPlace::LayerPlace(const Map& owner, FlatLayer layer, Vec2 map_shift, const WorldState& world,
                       const LayerChoice& choice, Misfits& misfits)
    : map(&owner), flat(std::move(layer)), shift(map_shift + flat.offset) {
  const int highest = (World::max_height / world.options.storey_height).floor();
  plane.z = 0;
  for (const Layer* one : flat.lineage) {
    const PropertyReader reader(*map, describe(*one), one->properties, &misfits);
    std::optional<int> storey = reader.whole("storey", -highest, highest);
    if (!storey && !reader.is_off()) storey = storey_in_name(one->name, highest);
    if (storey) {
      plane.storey = *storey;
      plane.z = world.floor_of(*storey);
    }
    const std::optional<double> z = reader.number("z", -World::max_height, World::max_height);
    if (z) plane.z = *z;
    is_placed = is_placed || storey || z;
    is_solid = solid_by(reader).value_or(is_solid);
    if (equal_ignoring_case(trimmed(one->name), "collision")) role = Role::collision;
    if (std::holds_alternative<TileLayer>(one->content) && reader.flag("heights").value_or(false))
      role = Role::heights;
  }
  plane.name = flat.layer->name;
  plane.visible = role == Role::art && is_chosen(flat, choice);
  plane.opacity = opacity_byte(flat.opacity);
  plane.blend = flat.layer->blend;
}

std::string LayerPlace::name() const {
  return describe(*flat.layer);
}

}  // namespace rhomb::tiled
