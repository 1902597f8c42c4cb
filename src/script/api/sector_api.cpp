// Rooms of any shape.

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct SectorOptions : game::SectorRecipe {
  std::variant<Fixed, Ramp::Toward> direction;
};

void describe(Record<SectorOptions>& record) {
  using O = SectorOptions;
  record.title("SectorOptions",
               "A [room](sectors.md). Where two share an edge, each is seen from the other.");
  record.field("id", &O::name, "The sector's name, by which `world:sector` and switches find it.");
  record.field("outline", &O::outline, "The corners of the sector, in cells, either way round.");
  record.field("holes", &O::holes, "The outlines of holes in the sector, such as pillars.");
  record.field("floor", &O::floor, "The height of the floor, in cells. Default: 0.");
  record.field("ceiling", &O::ceiling,
               "The height of the ceiling, in cells. Default: one storey above the floor.");
  record.field<Share>("light", &O::light, "How bright the sector is, from 0 to 1. Default: 1.");
  record.field("sky", &O::sky, "With true, the sky shows in place of the ceiling. Default: false.");
  record.field(
      "wall_texture", &O::wall_texture,
      "The picture for the walls. It is one cell wide, and repeats. Default: plain stone.");
  record.field(
      "floor_texture", &O::floor_texture,
      "The picture for the floor. It is one cell wide, and repeats. Default: plain stone.");
  record.field(
      "ceiling_texture", &O::ceiling_texture,
      "The picture for the ceiling. It is one cell wide, and repeats. Default: plain stone.");
  record.field(
      "outside_texture", &O::outside_texture,
      "The picture for the walls as they are seen from open country. Default: the walls' own.");
  record.field("roof_texture", &O::roof_texture,
               "The picture for the roof. Default: the ceiling's.");
  record.field(
      "water", &O::water,
      "The height in cells of a translucent surface, under which movers wade. Default: none.");
  record.field("water_color", &O::water_color,
               "The colour of the water. Its alpha says how much the water hides. Default: a "
               "translucent blue.");
  record.field("water_texture", &O::water_texture,
               "The picture for the water, which its colour multiplies. Default: ripples.");
  record.field(
      "floor_rise", &O::floor_rise,
      "How many cells the floor climbs from one side of the sector to the other. Default: 0.");
  record.field(
      "ceiling_rise", &O::ceiling_rise,
      "How many cells the ceiling climbs from one side of the sector to the other. Default: 0.");
  record.field("toward", &O::direction,
               "The way in which the floor and the ceiling climb: an axis, or degrees from +x "
               "toward +y. Default: `\"+x\"`.");
  record.field("flicker", &O::flicker,
               "How the sector's light changes by itself. Default: `\"none\"`.");
}

namespace {

using Sectors = std::vector<Member<SectorId>>;

Sectors add_sectors(LuaWorld& lua_world, const std::vector<SectorOptions>& rooms) {
  constexpr std::array angles{0, 180, 90, 270};
  std::vector<game::SectorRecipe> recipes;
  for (const SectorOptions& room : rooms) {
    const auto* axis = std::get_if<Ramp::Toward>(&room.direction);
    recipes.emplace_back(room).toward =
        axis != nullptr ? angles[index_of(*axis)] : std::get<Fixed>(room.direction);
  }
  const std::size_t first = index_of(lua_world.stage().workshop().add_sectors(recipes));
  Sectors added;
  while (added.size() < rooms.size())
    added.push_back({&lua_world, static_cast<SectorId>(first + added.size())});
  return added;
}

std::optional<Member<SectorId>> found(LuaWorld& lua_world, std::optional<SectorId> id) {
  return id ? std::optional(Member<SectorId>{&lua_world, *id}) : std::nullopt;
}

SectorState state_of(const SectorHandle& self) {
  return self.lua_world->stage().world().state(self.id);
}

template <typename Value>
void set(const SectorHandle& self, Value SectorState::*member, Value value) {
  SectorState state = state_of(self);
  state.*member = value;
  self.lua_world->stage().world().set_state(self.id, state);
}

}  // namespace

void bind_sectors(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function("add_sectors(rooms)",
                 "Adds rooms, and returns them. All the world's sectors are then cut anew, so add "
                 "many at once.",
                 [](LuaWorld& self, const std::vector<SectorOptions>& rooms) {
                   return add_sectors(self, rooms);
                 });
  world.function("sector(name)", "Returns the first sector of that name, or nil.",
                 [](LuaWorld& self, const std::string& name) {
                   return found(self, self.stage().world().find_sector(name));
                 });
  world.function("sector_at(place)",
                 "Returns the sector that a place is in, or nil in open country.",
                 [](LuaWorld& self, const Place& place) {
                   return found(self, self.stage().world().sector_at(self.locate(place)));
                 });
  world.function("sectors_in_sight(eye, angle, spread, rays)",
                 "Returns the sectors that a fan of rays from an eye passes through: by default, "
                 "64 rays over 90 degrees about the angle.",
                 [](LuaWorld& self, const Place& eye, Fixed angle, std::optional<Fixed> spread,
                    std::optional<int> rays) {
                   Sectors seen;
                   for (const SectorId id : self.stage().world().sectors_in_sight(
                            self.locate(eye), angle, spread.value_or(90), rays.value_or(64)))
                     seen.push_back({&self, id});
                   return seen;
                 });

  Binder<SectorHandle> sector(
      all, "A room. With no space between its floor and its ceiling, it is solid.");
  sector.field("id", "The sector's name, or `\"\"`.",
               [](const SectorHandle& self) { return self.lua_world->name_of(self.id); });
  sector.field(
      "floor", "The height of the sector's floor, in cells.",
      [](const SectorHandle& self) { return state_of(self).floor; },
      [](const SectorHandle& self, Fixed height) { set(self, &SectorState::floor, height); });
  sector.field(
      "ceiling", "The height of the sector's ceiling, in cells.",
      [](const SectorHandle& self) { return state_of(self).ceiling; },
      [](const SectorHandle& self, Fixed height) { set(self, &SectorState::ceiling, height); });
  sector.field(
      "light", "How bright the sector is, from 0 to 1, which is Doom's 255. More counts as 1.",
      [](const SectorHandle& self) {
        return Share{static_cast<std::uint8_t>(state_of(self).light)};
      },
      [](const SectorHandle& self, Share light) { set<int>(self, &SectorState::light, light); });
}

}  // namespace rhomb::script
