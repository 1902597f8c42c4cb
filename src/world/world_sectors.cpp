// The members of `World` that concern its sectors.

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "core/random.hpp"
#include "core/strings.hpp"
#include "core/trigonometry.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"
#include "world/sectors/ray_fan.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

/// Blocks of slate. In a wall they are sandstone, half as high, and bonded.
Texture plain_stone(bool bonded) {
  Texture texture({64, 64});
  texture.fill([&](Point at) {
    const int height = bonded ? 16 : 32;
    const int x = (at.x + (bonded ? at.y / height * 16 : 0)) % 64;
    const bool joint = x % 32 == 0 || at.y % height == 0;
    const auto noise = [](Cell cell) {
      return static_cast<std::uint32_t>(scramble(CellHash()(cell)) & 15);
    };
    return alpha_bits + (bonded ? 0x5C4830 : 0x000810) +
           0x010101 * ((joint ? 52 : 100 + noise({x / 32, at.y / height})) + noise({at.x, at.y}));
  });
  return texture;
}

/// The material of a picture, made once for all that share it.
int material_for(const Sprite& picture, bool is_wall, WorldState& state) {
  const bool plain = picture.frame_count() == 0;
  world::Optics& optics = state.optics;
  const auto [entry, is_new] = state.sector_materials.try_emplace(
      {plain ? nullptr : picture.pixels().row(0), is_wall}, picture, count_of(optics.materials));
  if (!is_new) return entry->second.second;
  const Size own = plain ? Size{64, 64} : picture.size();
  const auto side = [&](int length) {
    return is_wall ? length : static_cast<int>(std::bit_ceil(to_size(length)));
  };
  const Size size{side(own.width), side(own.height)};
  optics.materials.push_back(
      {.frames = {count_of(optics.textures)},
       .texels_per_cell = {1.0 * size.width, 1.0 * own.width * size.height / own.height}});
  optics.textures.push_back(plain ? plain_stone(is_wall) : Texture(picture.pixels(), size));
  return entry->second.second;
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
  if (sector.outlines.empty()) throw Error("a sector needs an outline");
  for (const std::vector<Vec2>& outline : sector.outlines) {
    if (outline.size() < 3) throw Error("a sector's outline needs three corners or more");
    for (const Vec2 corner : outline) {
      if (!(std::abs(corner.x) <= farthest && std::abs(corner.y) <= farthest))
        throw Error(fmt::format("a sector's corners must be within {} cells of 0,0", farthest));
    }
  }
  for (const Sprite* texture :
       {&sector.wall_texture, &sector.floor_texture, &sector.ceiling_texture})
    world::check_texture(*texture);
}

SectorId World::add_sectors(const std::vector<Sector>& sectors) {
  State& state = *state_;
  const auto first = static_cast<SectorId>(sector_count());
  if (sectors.empty()) return first;
  if (state.room_plans.size() != state.sectors.rooms.size())
    throw Error("a WAD's level takes no more sectors");
  for (const Sector& sector : sectors) State::check(sector);
  for (const Sector& sector : sectors) {
    state.sectors.rooms.push_back(
        {sector.state, material_for(sector.floor_texture, false, state),
         sector.sky ? world::sky_material : material_for(sector.ceiling_texture, false, state)});
    state.room_plans.push_back({{}, material_for(sector.wall_texture, true, state), sector.name});
    for (const std::vector<Vec2>& outline : sector.outlines) {
      std::vector<world::Spot>& spots = state.room_plans.back().outlines.emplace_back();
      for (const Vec2 corner : outline)
        spots.push_back({Fixed(corner.x).raw(), Fixed(corner.y).raw()});
    }
  }
  cut_by_outlines(state.room_plans, state.sectors);
  state.journal.record_everything();
  state.collisions.record_everything();
  return first;
}

int World::sector_count() const {
  return count_of(state_->sectors.rooms);
}

std::optional<SectorId> World::find_sector(std::string_view name) const {
  for (std::uint32_t index = 0; index < state_->room_plans.size(); ++index) {
    if (equal_ignoring_case(state_->room_plans[index].name, name)) return SectorId{index};
  }
  return std::nullopt;
}

std::optional<SectorId> World::sector_at(Position position) const {
  const std::optional<int> convex = state_->sectors.find(position);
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
  Box box = sectors.bounds[to_size(room)];
  if (own.floor != state.floor || own.ceiling != state.ceiling)
    collisions.record({box, world::CollisionChange::Cause::sector});
  own = state;
  sectors.heights.add(state.floor);
  sectors.heights.add(state.ceiling);
  // The walls around it reach to its neighbours' heights.
  box.low.z = sectors.heights.low;
  box.high.z = sectors.heights.high;
  journal.record({.box = box, .of_sector = true});
}

std::vector<SectorId> World::sectors_in_sight(Position eye, Fixed angle, Fixed spread,
                                              int rays) const {
  if (rays < 1 || rays > 65536 || spread < 0 || spread > 360)
    throw Error("a fan has from 1 to 65536 rays, over 0 to 360 degrees");
  std::vector<SectorId> found;
  const std::optional<int> convex = state_->sectors.find(eye);
  for (int i = 0; convex && i < rays; ++i) {
    const double degrees = angle.to_double() + spread.to_double() * ((i + 0.5) / rays - 0.5);
    cast_ray(state_->sectors, *convex, eye, direction_of(degrees), found);
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace rhomb
