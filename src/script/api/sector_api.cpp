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
  record.field("id", &O::name, "Its name.");
  record.field("outline", &O::outline, "Its corners, either way round.");
  record.field("holes", &O::holes, "Outlines within that.");
  record.field("floor", &O::floor, "Default: 0.");
  record.field("ceiling", &O::ceiling, "Default: one storey above the floor.");
  record.field<Share>("light", &O::light, "From 0 to 1. Default: 1.");
  record.field("sky", &O::sky, "In place of the ceiling.");
  record.field("wall_texture", &O::wall_texture, "One cell wide. Default: plain stone.");
  record.field("floor_texture", &O::floor_texture, "The same.");
  record.field("ceiling_texture", &O::ceiling_texture, "The same.");
  record.field("outside_texture", &O::outside_texture,
               "For its walls as seen from open country. Default: the wall's.");
  record.field("roof_texture", &O::roof_texture, "For its roof. Default: the ceiling's.");
  record.field("water", &O::water, "The height of a translucent surface, under which movers wade.");
  record.field("water_color", &O::water_color, "Its alpha says how much the water hides.");
  record.field("water_texture", &O::water_texture, "That colour multiplies it. Default: ripples.");
  record.field("floor_rise", &O::floor_rise,
               "How far its floor climbs from one side to the other.");
  record.field("ceiling_rise", &O::ceiling_rise, "The same for its ceiling.");
  record.field("toward", &O::direction,
               "Where they climb: an axis, or degrees from +x toward +y. Default: +x.");
  record.field("flicker", &O::flicker, "How its light changes.");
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
                 "Adds rooms. All of the world's are then cut anew, so add many at once.",
                 [](LuaWorld& self, const std::vector<SectorOptions>& rooms) {
                   return add_sectors(self, rooms);
                 });
  world.function("sector(name)", "The first of that name.",
                 [](LuaWorld& self, const std::string& name) {
                   return found(self, self.stage().world().find_sector(name));
                 });
  world.function("sector_at(place)", "The one that a place is in.",
                 [](LuaWorld& self, const Place& place) {
                   return found(self, self.stage().world().sector_at(self.locate(place)));
                 });
  world.function("sectors_in_sight(eye, angle, spread, rays)",
                 "Those that a fan of rays passes through: by default, 64 rays over 90 degrees.",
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
  sector.field("id", "Its name, or `\"\"`.",
               [](const SectorHandle& self) { return self.lua_world->name_of(self.id); });
  sector.field(
      "floor", "Its height.", [](const SectorHandle& self) { return state_of(self).floor; },
      [](const SectorHandle& self, Fixed height) { set(self, &SectorState::floor, height); });
  sector.field(
      "ceiling", "Its height.", [](const SectorHandle& self) { return state_of(self).ceiling; },
      [](const SectorHandle& self, Fixed height) { set(self, &SectorState::ceiling, height); });
  sector.field(
      "light", "From 0 to 1.",
      [](const SectorHandle& self) {
        return Share{static_cast<std::uint8_t>(state_of(self).light)};
      },
      [](const SectorHandle& self, Share light) { set<int>(self, &SectorState::light, light); });
}

}  // namespace rhomb::script
