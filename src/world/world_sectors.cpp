// The members of `World` that concern its sectors.

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "core/trigonometry.hpp"
#include "rhomb/error.hpp"
#include "world/sectors/ray_fan.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

/// Finds the neighbours of sectors that were given by their outlines.
void wire(WorldState& state) {
  const world::Sectors& sectors = state.sectors;
  world::Wiring& wiring = state.wiring;
  std::set<std::pair<int, int>> pairs;
  for (int piece = 0; piece < count_of(sectors.convexes); ++piece) {
    for (const world::Convex::Edge& edge : sectors.edges_of(piece)) {
      for (const int beyond : sectors.openings_of(edge))
        pairs.emplace(sectors.convexes[to_size(piece)].room,
                      sectors.convexes[to_size(beyond)].room);
    }
  }
  const auto given = [&](int room) -> const Sector& {
    return state.room_plans[to_size(room)].given;
  };
  wiring.rooms.assign(sectors.rooms.size(), {});
  for (const auto& [room, other] : pairs) {
    if (other != room) wiring.rooms[to_size(room)].neighbours.push_back(other);
    if (other > room && !given(room).name.empty() &&
        equal_ignoring_case(given(room).name, given(other).name))
      wiring.rooms[to_size(room)].onward.push_back(other);
  }
  wiring.lamps.clear();
  for (int room = 0; room < count_of(sectors.rooms); ++room)
    wiring.add_lamp(room, given(room).flicker, sectors);
}

const world::Room& room_with(const WorldState& state, SectorId id) {
  if (index_of(id) >= state.sectors.rooms.size())
    throw Error(fmt::format("this world has no sector {}", index_of(id)));
  return state.sectors.rooms[index_of(id)];
}

}  // namespace

void World::State::check(const SectorState& state) {
  if (std::max({state.floor, -state.floor, state.ceiling, -state.ceiling}) > max_height)
    throw Error(
        fmt::format("a sector's floor and ceiling must be within {} cells of 0", max_height));
  if (state.light < 0 || state.light > 255) throw Error("a sector's light is from 0 to 255");
}

void World::State::check(const Sector& sector) {
  constexpr int farthest = 4096;
  check(sector.state);
  check(SectorState{sector.state.floor + sector.floor_rise,
                    sector.state.ceiling + sector.ceiling_rise});
  if (sector.water) check(SectorState{*sector.water, *sector.water});
  if (sector.flicker > Flicker::glow) throw Error("there is no such flicker");
  if (sector.outlines.empty()) throw Error("a sector needs an outline");
  for (const std::vector<Vec2>& outline : sector.outlines) {
    if (outline.size() < 3) throw Error("a sector's outline needs three corners or more");
    for (const Vec2 corner : outline) {
      if (!(std::abs(corner.x) <= farthest && std::abs(corner.y) <= farthest))
        throw Error(fmt::format("a sector's corners must be within {} cells of 0,0", farthest));
    }
  }
  for (const Sprite* texture :
       {&sector.wall_texture, &sector.floor_texture, &sector.ceiling_texture,
        &sector.outside_texture, &sector.roof_texture, &sector.water_texture})
    world::check_texture(*texture);
}

SectorId World::add_sectors(const std::vector<Sector>& sectors) {
  State& state = *state_;
  const auto first = static_cast<SectorId>(sector_count());
  if (sectors.empty()) return first;
  if (state.room_plans.size() != state.sectors.rooms.size())
    throw Error("a WAD's level takes no more sectors");
  for (const Sector& sector : sectors) State::check(sector);
  state.replace_sectors(sector_count(), sectors);
  return first;
}

void World::State::replace_sectors(int kept, const std::vector<Sector>& added) {
  sectors.rooms.resize(to_size(kept));
  sectors.as_made.resize(to_size(kept));
  room_plans.resize(to_size(kept));
  for (const Sector& sector : added) {
    world::Room room{sector.state,
                     material_for(sector.floor_texture, false),
                     sector.sky ? world::sky_material : material_for(sector.ceiling_texture, false),
                     sector.floor_rise,
                     sector.ceiling_rise,
                     world::Slope(sector.toward)};
    const int wall = material_for(sector.wall_texture, true);
    const auto or_else = [&](const Sprite& texture, bool is_wall, int usual) {
      return texture.frame_count() > 0 ? material_for(texture, is_wall) : usual;
    };
    room_plans.push_back(
        {{},
         wall,
         sector,
         or_else(sector.outside_texture, true, wall),
         or_else(sector.roof_texture, false,
                 sector.sky ? room.floor_material : room.ceiling_material),
         sector.water ? water_material_for(sector.water_texture) : world::no_material});
    if (sector.water) sectors.heights.add(*sector.water);
    for (const std::vector<Vec2>& outline : sector.outlines) {
      room_plans.back().outlines.push_back(world::spots_of(outline));
      for (const Vec2 corner : outline) room.slope.stretch_over({corner.x, corner.y});
    }
    sectors.rooms.push_back(room);
    sectors.as_made.push_back(room);
  }
  cut_by_outlines(room_plans, options.storey_height, sectors);
  wall_covers = {};
  wall_covers.update_all(*this);
  wire(*this);
  journal.record_everything();
  collisions.record_everything();
}

Rect World::State::picture_of_sectors() const {
  const world::Lattice seen = turned(0);
  Extent extent;
  for (int convex = 0; convex < count_of(sectors.convexes); ++convex) {
    const Fixed floor = sectors.room_of(convex).floor;
    for (const world::Convex::Edge& edge : sectors.edges_of(convex)) {
      for (const Fixed z : {floor, floor + options.storey_height})
        extent.add(seen.project(position_of(edge.from, z)));
    }
  }
  return extent.grown(16).pixels();
}

bool World::State::has_country() const {
  bool has_tiles = false;
  for (const world::TilePlane& plane : planes) has_tiles = has_tiles || !plane.is_empty();
  return has_tiles || sectors.empty() || !heights.is_level() || !things.openings().empty();
}

std::optional<int> World::State::piece_at(Position position) const {
  const std::optional<int> piece = sectors.find(position);
  if (!piece) return piece;
  const world::Room& room = sectors.room_of(*piece);
  const bool is_over_roof = !room.has_sky() && !sectors.convexes[to_size(*piece)].has_one_above &&
                            position.z >= room.ceiling_at(position) &&
                            position.z >= sectors.convexes[to_size(*piece)].roof;
  return is_over_roof && has_country() ? std::nullopt : piece;
}

int World::sector_count() const {
  return count_of(state_->sectors.rooms);
}

std::optional<SectorId> World::find_sector(std::string_view name) const {
  for (std::uint32_t index = 0; index < state_->room_plans.size(); ++index) {
    if (equal_ignoring_case(state_->room_plans[index].given.name, name)) return SectorId{index};
  }
  return std::nullopt;
}

std::optional<SectorId> World::sector_at(Position position) const {
  const std::optional<int> convex = state_->piece_at(position);
  return convex ? std::optional(state_->sectors.sector_of(*convex)) : std::nullopt;
}

SectorState World::state(SectorId id) const {
  return static_cast<const SectorState&>(room_with(*state_, id));
}

void World::set_state(SectorId id, const SectorState& state) {
  if (this->state(id) == state) return;
  State::check(state);
  state_->change_room(static_cast<int>(id), state);
}

void World::State::change_room(int room, const SectorState& state) {
  SectorState& own = sectors.rooms[to_size(room)];
  if (own == state) return;
  if (own.floor != state.floor || own.ceiling != state.ceiling) {
    show_rooms_behind({});
    collisions.record({sectors.bounds[to_size(room)], world::CollisionChange::Cause::sector, room});
  }
  own = state;
  if (!sectors.between.empty()) sectors.between[to_size(room)].light = state.light;
  const world::Room& now = sectors.rooms[to_size(room)];
  for (const Fixed z : {now.floor, now.ceiling, now.lowest(), now.highest()})
    sectors.heights.add(z);
  redraw_room(room);
  update_guises();
}

void World::State::update_guises() {
  const std::vector<world::Room>& now = sectors.between.empty() ? sectors.rooms : sectors.between;
  const auto looks = [](const world::Room& own) {
    return std::tie(own.floor, own.ceiling, own.light, own.floor_light, own.ceiling_light,
                    own.floor_material, own.ceiling_material);
  };
  for (world::Guise& guise : sectors.guises) {
    world::Room shown = now[to_size(guise.room)];
    // Heights that are all outside its own are meant only to tint the view.
    if (const world::Room& model = now[to_size(guise.heights_of)];
        model.floor < shown.ceiling && model.ceiling > shown.floor)
      std::tie(shown.floor, shown.ceiling) = std::pair(model.floor, model.ceiling);
    shown.floor_light += now[to_size(guise.floor_light_of)].light - shown.light;
    shown.ceiling_light += now[to_size(guise.ceiling_light_of)].light - shown.light;
    if (looks(shown) != looks(guise.shown)) redraw_room(guise.room);
    guise.shown = shown;
  }
}

void World::State::show_rooms_behind(const std::map<int, std::array<Fixed, 2>>& steps) {
  for (int room = 0; room < count_of(sectors.between); ++room) {
    const SectorState& shown = sectors.between[to_size(room)];
    if (shown != sectors.rooms[to_size(room)]) redraw_room(room);
  }
  sectors.between.clear();
  if (!steps.empty()) sectors.between = sectors.rooms;
  for (const auto& [room, step] : steps) {
    if (room >= count_of(sectors.between)) continue;
    sectors.between[to_size(room)].floor -= step[0];
    sectors.between[to_size(room)].ceiling -= step[1];
    redraw_room(room);
  }
  update_guises();
}

void World::State::redraw_room(int room) {
  // The walls around it reach to its neighbours' heights, and to the ground.
  Box box = sectors.bounds[to_size(room)];
  box.low.z = std::min(sectors.heights.low, heights.range().low - 1.0 / 16);
  box.high.z = std::max(sectors.heights.high, heights.range(box).high);
  journal.record({.box = box, .of_sector = true});
}

std::vector<SectorId> World::sectors_in_sight(Position eye, Fixed angle, Fixed spread,
                                              int rays) const {
  if (rays < 1 || rays > 65536 || spread < 0 || spread > 360)
    throw Error("a fan has from 1 to 65536 rays, over 0 to 360 degrees");
  std::vector<SectorId> found;
  const std::optional<int> convex = state_->piece_at(eye);
  for (int i = 0; convex && i < rays; ++i) {
    const double degrees = angle.to_double() + spread.to_double() * ((i + 0.5) / rays - 0.5);
    cast_ray(state_->sectors, *convex, eye, direction_of(degrees), found);
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace rhomb
