// The members of `World` that concern its grid.

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

world::TilePlane& plane_of(WorldState& state, PlaneId id) {
  if (index_of(id) >= state.planes.size())
    throw Error(fmt::format("this world has no plane {}", index_of(id)));
  return state.planes[index_of(id)];
}

void check_height(Fixed height) {
  if (std::max(height, -height) > World::max_height) {
    throw Error(fmt::format("a height of {:g} is past the limit of {} cells", height.to_double(),
                            World::max_height));
  }
}

}  // namespace

World::World(const WorldOptions& options)
    : state_(std::make_shared<State>(options,
                                     CellRange{{}, {options.size.width, options.size.height}})) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

const WorldOptions& World::options() const {
  return state_->options;
}

CellRange World::cells() const {
  return state_->cells;
}

Cell World::cell_at(Position position) const {
  return state_->lattice.cell_at(position);
}

Position World::centre(Cell cell, int storey) const {
  return ground(state_->lattice.centre(cell), storey);
}

Position World::ground(Position position, int storey) const {
  return state_->ground(position, storey);
}

Position WorldState::ground(Position position, int storey) const {
  if (const std::optional<int> sector = piece_at(position))
    return {position.x, position.y, sectors.room_of(*sector).floor_at(position)};
  if (const std::optional<int> under = sectors.find(position); under && storey == 0) {
    return {position.x, position.y,
            std::max({heights.at(position), sectors.convexes[to_size(*under)].roof,
                      sectors.room_of(*under).ceiling_at(position)})};
  }
  position.z = heights.at(position) + floor_of(storey);
  return {position.x, position.y, top_of_tiles(position)};
}

TypeId World::add_type(Type type) {
  const bool stands_in = type.transition.has_value();
  const TypeId id = state_->types.add(std::move(type));
  if (stands_in) {
    for (world::TilePlane& plane : state_->planes) plane.measure(state_->types);
    state_->journal.record_everything();
  }
  return id;
}

const Type& World::type(TypeId id) const {
  return state_->types.at(id).type;
}

TypeId World::find_type(std::string_view name) const {
  for (std::uint32_t index = 1; index < state_->types.size(); ++index) {
    if (equal_ignoring_case(state_->types[TypeId{index}].type.name, name)) return TypeId{index};
  }
  return TypeId::none;
}

PlaneId World::add_plane(Plane plane) {
  plane.z = plane.z.value_or(state_->floor_of(plane.storey));
  check_height(*plane.z);
  state_->planes.emplace_back(std::move(plane), state_->cells).order = state_->next_order++;
  return static_cast<PlaneId>(state_->planes.size() - 1);
}

std::vector<PlaneId> World::planes() const {
  std::vector<PlaneId> ids;
  while (ids.size() < state_->planes.size()) ids.push_back(static_cast<PlaneId>(ids.size()));
  return ids;
}

const Plane& World::plane(PlaneId id) const {
  return plane_of(*state_, id).plane;
}

std::vector<std::string> World::warnings() const {
  std::set<std::string> all(state_->warnings.begin(), state_->warnings.end());
  for (std::uint32_t index = 0; index < state_->types.size(); ++index) {
    if (const auto& mesh = state_->types[TypeId{index}].type.mesh)
      all.insert(mesh->asset().warnings.begin(), mesh->asset().warnings.end());
  }
  return {all.begin(), all.end()};
}

std::optional<PlaneId> World::find_plane(std::string_view name) const {
  for (const PlaneId id : planes()) {
    if (equal_ignoring_case(plane(id).name, name)) return id;
  }
  return std::nullopt;
}

const Properties* World::layer_properties(std::string_view name) const {
  for (const auto& [own, properties] : state_->layers) {
    if (equal_ignoring_case(own, name)) return &properties;
  }
  return nullptr;
}

TypeId World::tile(PlaneId plane, Cell cell) const {
  return plane_of(*state_, plane)[cell];
}

void World::set_ambient(Color light) {
  state_->options.ambient = light;
}

void World::set_tile(PlaneId plane, Cell cell, TypeId type) {
  State& state = *state_;
  world::TilePlane& tiles = plane_of(state, plane);
  state.check(cell);
  const TypeId old = tiles[cell];
  if (old == type) return;
  tiles.set(cell, type, state.types);
  if (state.originals) {
    state.originals->tiles.try_emplace({static_cast<int>(plane), cell.y, cell.x}, old);
    state.collisions.record(
        {world::grown(Box::standing(state.lattice.centre(cell), {}),
                      std::max(state.types[old].tile_reach(), state.types[type].tile_reach())),
         world::CollisionChange::Cause::grid});
  }
  for (const TypeId shown : {old, type}) {
    if (state.types[shown].frames > 0 || state.types[shown].type.mesh)
      state.journal.record({state.box_of(tiles, cell, shown), shown});
  }
}

void World::fill(PlaneId plane, const CellRange& cells, TypeId type) {
  if (cells.empty()) return;
  state_->check(Cell{cells.end.x - 1, cells.end.y - 1});
  for_each_cell(cells, [&](Cell cell) { set_tile(plane, cell, type); });
}

void World::add_terrain_set(TerrainSet set) {
  for (const TerrainSet::Tile& tile : set.tiles) static_cast<void>(state_->types.at(tile.type));
  state_->brushes.emplace_back(std::move(set));
}

bool World::set_terrain(PlaneId plane, Cell cell, std::string_view terrain) {
  const world::TilePlane& tiles = plane_of(*state_, plane);
  state_->check(cell);
  // Of the sets that have the terrain: that of the cell's tile, or else of any in the plane.
  const world::TerrainBrush* chosen = nullptr;
  int best = -1;
  for (const world::TerrainBrush& brush : state_->brushes) {
    if (brush.find(terrain) == 0) continue;
    int fit = 0;
    tiles.for_each_type([&](TypeId type) { fit = brush.has(type) ? 1 : fit; });
    if (brush.has(tiles[cell])) fit = 2;
    if (fit > best || fit == 2) std::tie(chosen, best) = std::pair(&brush, fit);
  }
  if (chosen == nullptr)
    throw Error(fmt::format("this world has no terrain {}", in_quotes(terrain)));
  const auto edits = chosen->paint(tiles, state_->lattice, cell, chosen->find(terrain));
  if (!edits) return false;
  for (const auto& [where, type] : *edits) set_tile(plane, where, type);
  return true;
}

Fixed World::height(Cell cell) const {
  return state_->heights.of_cell(cell);
}

void World::set_height(Cell cell, Fixed height) {
  State& state = *state_;
  state.check(cell);
  check_height(height);
  if (state.lattice.shape() == GridShape::hexagonal) throw Error("a hexagonal grid has no heights");

  constexpr int reach = world::HeightField::reach;
  Box area = Box::standing(state.lattice.centre(cell), {2 * reach, 2 * reach, 0});
  const world::HeightRange before = state.heights.range(area);
  std::vector<std::pair<ThingId, Fixed>> riders;
  for (const ThingId id : things_in(
           {area.low - Offset{0, 0, 2 * max_height}, area.high + Offset{0, 0, 2 * max_height}})) {
    const Position position = find(id)->position;
    riders.emplace_back(id, position.z - state.heights.at(position));
  }
  const bool was_level = state.heights.is_level();
  if (state.originals) state.originals->heights.try_emplace({cell.y, cell.x}, this->height(cell));
  state.heights.set(cell, height);
  state.collisions.record({area, world::CollisionChange::Cause::grid});
  if (was_level != state.heights.is_level()) state.collisions.record_everything();
  for (const auto& [id, clearance] : riders) {
    Position position = find(id)->position;
    // Both stops of a lift stay within the world's heights.
    const Lift lift = find(id)->lift.value_or(Lift{.rise = 0});
    position.z = std::clamp<Fixed>(state.heights.at(position) + clearance,
                                   -max_height + lift.raised - std::min<Fixed>(lift.rise, 0),
                                   max_height + lift.raised - std::max<Fixed>(lift.rise, 0));
    state.things.move(id, position, *find(id)->storey);
    if (find(id)->ramp)
      state.collisions.record({*box(id), world::CollisionChange::Cause::solid_thing});
  }

  const world::HeightRange after = state.heights.range(area);
  area.low.z = std::min(before.low, after.low);
  area.high.z = std::max(before.high, after.high);
  // The ground holds level past the edge, so an edit there reaches all that is outside.
  const CellRange inner{{state.cells.first.x + reach, state.cells.first.y + reach},
                        {state.cells.end.x - reach, state.cells.end.y - reach}};
  if (was_level != state.heights.is_level() || !inner.contains(cell)) {
    state.journal.record_everything();
  } else {
    state.journal.record({area});
  }
}

const Properties& World::data(Cell cell, int storey) const {
  static const Properties none;
  const auto found = state_->data.find({storey, cell.y, cell.x});
  return found == state_->data.end() ? none : found->second;
}

void World::set_data(Cell cell, Property property, int storey) {
  state_->check(cell);
  state_->data[{storey, cell.y, cell.x}].set(std::move(property));
}

}  // namespace rhomb
