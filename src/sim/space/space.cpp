#include "sim/space/space.hpp"

#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {

using Kind = Solid::Kind;

std::optional<Kind> kind_of_tile(const WorldState& world, const world::TypeEntry& type) {
  // Of a layer of cubes, to be solid is just to bear.
  if (type.type.bears && (type.type.blocks == Blocks::nothing || type.refines))
    return Kind::platform;
  if (type.type.blocks == Blocks::nothing) return std::nullopt;
  if (type.type.blocks == Blocks::everything && (type.collides_as_mesh() || type.is_all_mesh()))
    return Kind::platform;
  const bool lies_flat =
      type.frames > 0 && type.form.look == Look::flat && world.lattice.has_diamonds();
  if (type.type.blocks == Blocks::walking || lies_flat) return Kind::water;
  return type.form.painted || type.frames == 0 || type.form.size.z == 0 ? Kind::wall
                                                                        : Kind::platform;
}

Fixed cost_at(const WorldState& world, Position place) {
  const Cell cell = world.lattice.cell_at(place);
  const Fixed above = place.z - world.heights.of_cell(cell);
  Fixed cost = 1;
  for (const world::TilePlane& plane : world.planes) {
    const world::TypeEntry& type = world.types[plane[cell]];
    if (type.type.cost == 1) continue;
    const Fixed level =
        *plane.plane.z + (type.type.bears ? type.form.from_centre.z + type.form.size.z : 0);
    if (abs(above - level) < world.options.storey_height * 0.25) cost = type.type.cost;
  }
  return cost;
}

Fixed floor_under(const WorldState& world, Position place) {
  const std::optional<int> piece = world.piece_at(place);
  return piece ? world.sectors.room_of(*piece).floor_at(place) : world.heights.at(place);
}

CellRange squares_of(const WorldState& world) {
  const auto [first, end] = world.cells;
  CellRange all;
  for (const int x :
       {first.x, std::min(first.x + 1, end.x - 1), std::max(end.x - 2, first.x), end.x - 1}) {
    for (const int y :
         {first.y, std::min(first.y + 1, end.y - 1), std::max(end.y - 2, first.y), end.y - 1}) {
      const Cell square = world.lattice.square_of({x, y});
      all = unite(all, CellRange{square, {square.x + 1, square.y + 1}});
    }
  }
  return all;
}

void Space::catch_up() {
  constexpr std::size_t most_chunks = 1 << 15;
  const bool is_full = chunks_.size() > most_chunks || stamp_ > UINT32_MAX / 2;
  if (revision_ == world_->collisions.revision() && !is_full) return;
  using Cause = world::CollisionChange::Cause;
  const bool known =
      world_->collisions.replay(revision_, [&](const world::CollisionChange& change) {
        if (change.cause == Cause::sector || change.cause == Cause::wiring) return;
        const Fixed margin = change.cause == Cause::grid          ? usual_tile_reach + 1
                             : change.cause == Cause::solid_thing ? 1
                                                                  : 0;
        for_each_chunk_in(chunks_, blocks_of(squares_under(change.box, margin), side_bits),
                          [&](Cell place) { chunks_.erase(place); });
      });
  if (std::exchange(has_country_, world_->has_country()) != has_country_ || !known || is_full) {
    chunks_.clear();
    stamp_ = 0;
  }
  revision_ = world_->collisions.revision();
  recent_ = {};
}

const Solid* Space::floor_around(Position place, Gauge& gauge) {
  const Solid* found = nullptr;
  bool is_under_ceiling = false;
  // A stack comes from the lowest up.
  for_each_at(square_at(flat(place)), [&](const Solid& solid) {
    if (solid.kind != Kind::floor || is_under_ceiling || !is_over(solid, flat(place))) return;
    is_under_ceiling = place.z < gauge.height_of({solid.room, true}, flat(place), 0);
    const bool has_no_roof = !has_country_ || world_->sectors.rooms[to_size(solid.room)].has_sky();
    found = is_under_ceiling || has_no_roof ? &solid : nullptr;
  });
  return found;
}

const Space::Chunk& Space::find_chunk(Cell place) {
  const auto [entry, is_new] = chunks_.try_emplace(place);
  Chunk& chunk = entry->second;
  if (!is_new) return chunk;
  const CellRange squares{{place.x * side, place.y * side},
                          {(place.x + 1) * side, (place.y + 1) * side}};
  chunk.solids = SolidMaker(*world_, has_country_, squares).make();
  const auto for_each_listing = [&](const auto& visit) {
    for (auto number = static_cast<std::uint32_t>(chunk.solids.all.size()); number-- > 0;) {
      const Solid& solid = chunk.solids.all[number];
      for_each_cell(common(squares_touched_by(solid), squares), [&](Cell square) {
        if (touches(solid.rim, square)) visit(number, index_in_chunk(square));
      });
    }
  };
  for_each_listing([&](std::uint32_t /*number*/, std::size_t index) { ++chunk.starts[index]; });
  for (std::size_t i = 1; i <= area; ++i) chunk.starts[i] += chunk.starts[i - 1];
  chunk.listed.resize(chunk.starts[area]);
  for_each_listing([&](std::uint32_t number, std::size_t index) {
    chunk.listed[--chunk.starts[index]] = number;
  });
  return chunk;
}

}  // namespace rhomb::sim
