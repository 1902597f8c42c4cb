#include "sim/solids.hpp"

#include <algorithm>

namespace rhomb::sim {
namespace {

using Kind = Solid::Kind;

constexpr Fixed slab_thickness = 1.0 / 16;
/// A tile's box may reach so many squares from its own.
constexpr int tile_reach = 2;

Box column_on(Cell square, Fixed low, Fixed high) {
  return {{square.x, square.y, low}, {square.x + 1, square.y + 1, high}};
}

Flat middle_of(const Box& box) {
  return {(box.low.x + box.high.x) * 0.5, (box.low.y + box.high.y) * 0.5};
}

bool is_over(const Box& box, Flat place) {
  return box.low.x <= place.x && place.x < box.high.x && box.low.y <= place.y &&
         place.y < box.high.y;
}

/// Those that a box has more than its far edges in.
CellRange squares_within(Box box) {
  box.high.x = std::max(box.low.x, box.high.x - Fixed::from_raw(1));
  box.high.y = std::max(box.low.y, box.high.y - Fixed::from_raw(1));
  return squares_under(box);
}

Solid solid_of_thing(const WorldState& world, std::uint32_t slot) {
  const Thing& thing = world.things[slot].thing;
  const world::TypeEntry& type = world.types[thing.type];
  Solid solid{world.things[slot].box, Kind::item, slot};
  Box& box = solid.box;
  if (thing.door) {
    solid.kind = Kind::door;
  } else if (thing.ramp) {
    solid.kind = Kind::ramp;
    // It starts on the ground at its low end, wherever its middle is.
    const Flat middle = middle_of(box);
    const std::array<Flat, 4> ends{{{box.low.x, middle.y},
                                    {box.high.x, middle.y},
                                    {middle.x, box.low.y},
                                    {middle.x, box.high.y}}};
    box.low.z += world.heights.at(raised(ends[index_of(thing.ramp->toward)], 0)) -
                 world.heights.at(thing.position);
    if (world.heights.smoothing() == Smoothing::steps) box.low.z = thing.position.z;
    box.high.z = box.low.z + thing.ramp->rise;
  } else if (thing.lift) {
    solid.kind = Kind::lift;
    box.low.z += std::min<Fixed>(thing.lift->rise, 0) - thing.lift->raised - slab_thickness;
    box.high.z += std::max<Fixed>(thing.lift->rise, 0) - thing.lift->raised;
  } else if (type.type.blocks != Blocks::nothing) {
    solid.kind = type.type.blocks == Blocks::everything ? Kind::platform : Kind::hurdle;
    const bool lies_flat = box.high.z == box.low.z;
    if (lies_flat || solid.kind == Kind::hurdle)
      box.high.z = std::max(box.high.z, box.low.z + world.options.storey_height);
    if (lies_flat && world.lattice.has_diamonds()) solid.kind = Kind::hurdle;
  } else {
    solid.kind = type.is_drawn() ? Kind::item : Kind::area;
    if (solid.kind == Kind::area && box.high.z == box.low.z)
      box.high.z += world.options.storey_height;
    box.low.z -= 0.5;
  }
  return solid;
}

class ChunkMaker {
 public:
  ChunkMaker(const WorldState& world, const CellRange& squares, std::vector<Solid>& solids)
      : world_(world), squares_(squares), solids_(solids) {}

  void make() {
    add_things();
    const std::size_t things = solids_.size();
    for_each_cell({{squares_.first.x - tile_reach, squares_.first.y - tile_reach},
                   {squares_.end.x + tile_reach, squares_.end.y + tile_reach}},
                  [&](Cell square) { add_square(square, things); });
    if (std::ranges::any_of(solids_, bears))
      std::ranges::for_each(solids_, [&](Solid& solid) { bridge(solid); });
  }

 private:
  static bool bears(const Solid& solid) {
    return solid.kind == Kind::platform || solid.kind == Kind::slab || solid.kind == Kind::ramp ||
           solid.kind == Kind::lift;
  }

  void add(const Solid& solid) {
    if (!common(squares_within(solid.box), squares_).empty()) solids_.push_back(solid);
  }

  void add_things() {
    std::vector<std::uint32_t> slots;
    world_.things.for_each_near(
        {{squares_.first.x, squares_.first.y}, {squares_.end.x, squares_.end.y}},
        [&](std::uint32_t slot) {
          if (!world_.things[slot].has_body) slots.push_back(slot);
        });
    std::ranges::sort(slots);
    for (const std::uint32_t slot : slots) add(solid_of_thing(world_, slot));
  }

  /// A floor has a hole wherever a ramp or a lift comes up through it.
  [[nodiscard]] bool is_in_a_well(const Box& slab, std::size_t things) const {
    return std::ranges::any_of(std::span(solids_).first(things), [&](const Solid& solid) {
      return (solid.kind == Kind::ramp || solid.kind == Kind::lift) &&
             is_over(solid.box, middle_of(slab)) && slab.high.z > solid.box.low.z + 0.5 &&
             slab.high.z <= solid.box.high.z + 0.25;
    });
  }

  void add_square(Cell square, std::size_t things) {
    const Cell cell = world_.lattice.cell_of(square);
    const bool is_here = squares_.contains(square);
    if (!world_.cells.contains(cell)) {
      if (is_here && world_.sectors.empty()) add({column_on(square, -sky, sky), Kind::hurdle});
      return;
    }
    const Fixed ground = world_.heights.of_cell(cell);
    if (is_here && world_.heights.smoothing() == Smoothing::steps && !world_.heights.is_level())
      add({column_on(square, -sky, ground), Kind::platform, no_slot, cell});
    for (const world::TilePlane& plane : world_.planes) {
      const world::TypeEntry& type = world_.types[plane[cell]];
      const std::optional<Kind> kind = kind_of_tile(world_, type);
      const Fixed z = *plane.plane.z;
      const Fixed level = ground + z;
      if (kind == Kind::platform) {
        add({world_.box_of(plane, cell, plane[cell]), *kind, no_slot, cell});
      } else if (is_here && kind) {
        const Fixed top =
            kind == Kind::water && z == 0 ? sky : level + world_.options.storey_height;
        add({column_on(square, z == 0 ? -sky : level, top), *kind, no_slot, cell});
      }
      const bool is_floor =
          type.frames > 0 && (type.form.look == Look::flat || type.form.has_floor);
      const Box slab = column_on(square, level - slab_thickness, level);
      if (is_here && z > 0 && is_floor && !is_in_a_well(slab, things))
        add({slab, Kind::slab, no_slot, cell});
    }
  }

  /// Water stops only those who are under whatever spans it.
  void bridge(Solid& water) const {
    if (water.kind != Kind::water || water.box.high.z != sky) return;
    const Flat middle = middle_of(water.box);
    const Fixed ground = world_.heights.of_cell(water.cell);
    for (const Solid& solid : solids_) {
      if (!bears(solid) || !is_over(solid.box, middle) || solid.box.low.z == -sky) continue;
      const bool slopes = solid.kind == Kind::ramp || solid.kind == Kind::lift;
      water.box.high.z =
          std::min(water.box.high.z, std::max(ground, slopes ? solid.box.low.z : solid.box.high.z));
    }
  }

  const WorldState& world_;
  CellRange squares_;
  std::vector<Solid>& solids_;
};

}  // namespace

std::optional<Kind> kind_of_tile(const WorldState& world, const world::TypeEntry& type) {
  if (type.type.blocks == Blocks::nothing) return std::nullopt;
  const bool lies_flat =
      type.frames > 0 && type.form.look == Look::flat && world.lattice.has_diamonds();
  if (type.type.blocks == Blocks::walking || lies_flat) return Kind::water;
  return type.form.painted || type.frames == 0 || type.form.size.z == 0 ? Kind::wall
                                                                        : Kind::platform;
}

Fixed cost_at(const WorldState& world, Position place) {
  const Cell cell = world.lattice.cell_of(square_at(flat(place)));
  const Fixed above = place.z - world.heights.of_cell(cell);
  Fixed cost = 1;
  for (const world::TilePlane& plane : world.planes) {
    const Fixed own = world.types[plane[cell]].type.cost;
    if (own != 1 && abs(above - *plane.plane.z) < world.options.storey_height * 0.25) cost = own;
  }
  return cost;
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

Fixed ramp_height(const Box& box, const Ramp& ramp, Flat centre, Fixed radius) {
  const std::array<Fixed, 4> along{centre.x - box.low.x, box.high.x - centre.x,
                                   centre.y - box.low.y, box.high.y - centre.y};
  const Fixed length = index_of(ramp.toward) < 2 ? box.high.x - box.low.x : box.high.y - box.low.y;
  const Fixed covered = along[index_of(ramp.toward)] + radius;
  if (covered >= length) return box.high.z;
  return covered <= 0 ? box.low.z : box.low.z + (box.high.z - box.low.z) * covered / length;
}

Box present_part(const WorldState& world, const Solid& solid) {
  const world::ThingStore::Slot& slot = world.things[solid.slot];
  Box box = solid.box;
  if (solid.kind == Kind::lift) {
    box.high.z = slot.box.high.z;
    return box;
  }
  const Offset slide = world::slide_of(slot.thing, box.high - box.low);
  box.low.z += slide.z;
  box.high = box.high + Offset{slide.x, slide.y, 0};
  if (slot.thing.door->open == 1) box.low.z = box.high.z = sky;
  return box;
}

void Solids::catch_up() {
  constexpr std::size_t most_chunks = 1 << 15;
  if (revision_ == world_->collisions.revision() && chunks_.size() <= most_chunks) return;
  const bool known =
      world_->collisions.replay(revision_, [&](const world::CollisionChange& change) {
        if (change.cause == world::CollisionChange::Cause::sector) return;
        const bool of_thing = change.cause != world::CollisionChange::Cause::grid;
        const CellRange stale =
            blocks_of(squares_under(change.box, of_thing ? 0 : tile_reach), side_bits);
        if (count_in(stale) > count_of(chunks_)) {
          std::erase_if(chunks_, [&](const auto& entry) { return stale.contains(entry.first); });
        } else {
          for_each_cell(stale, [&](Cell place) { chunks_.erase(place); });
        }
      });
  if (!known || chunks_.size() > most_chunks) chunks_.clear();
  revision_ = world_->collisions.revision();
  recent_ = {};
}

const Solids::Chunk& Solids::find_chunk(Cell place) {
  const auto [entry, is_new] = chunks_.try_emplace(place);
  Chunk& chunk = entry->second;
  if (!is_new) return chunk;
  const CellRange squares{{place.x * side, place.y * side},
                          {(place.x + 1) * side, (place.y + 1) * side}};
  ChunkMaker(*world_, squares, chunk.solids).make();
  const auto for_each_listing = [&](const auto& visit) {
    for (auto number = static_cast<std::uint32_t>(chunk.solids.size()); number-- > 0;) {
      for_each_cell(common(squares_within(chunk.solids[number].box), squares),
                    [&](Cell square) { visit(number, index_in_chunk(square)); });
    }
  };
  for_each_listing([&](std::uint32_t number, std::size_t index) {
    ++chunk.starts[index];
    chunk.water[index] |=
        chunk.solids[number].kind == Kind::water && chunk.solids[number].box.low.z == -sky;
  });
  for (std::size_t i = 1; i <= area; ++i) chunk.starts[i] += chunk.starts[i - 1];
  chunk.listed.resize(chunk.starts[area]);
  for_each_listing([&](std::uint32_t number, std::size_t index) {
    chunk.listed[--chunk.starts[index]] = number;
  });
  return chunk;
}

}  // namespace rhomb::sim
