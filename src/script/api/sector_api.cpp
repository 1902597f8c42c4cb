// Rooms of any shape.

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct SectorOptions {
  std::string name;
  std::vector<Vec2> outline;
  std::vector<std::vector<Vec2>> holes;
  Fixed floor = 0;
  std::optional<Fixed> ceiling;
  Share light{255};
  bool sky = false;
  game::Picture wall_texture;
  game::Picture floor_texture;
  game::Picture ceiling_texture;
};

void describe(Record<SectorOptions>& record) {
  using O = SectorOptions;
  record.title(
      "SectorOptions",
      "A [room](first-person.md#sectors). Where two share an edge, each is seen from the other.");
  record.field("id", &O::name, "Its name.");
  record.field("outline", &O::outline, "Its corners, either way round.");
  record.field("holes", &O::holes, "Outlines within that.");
  record.field("floor", &O::floor, "Default: 0.");
  record.field("ceiling", &O::ceiling, "Default: one storey above the floor.");
  record.field("light", &O::light, "From 0 to 1. Default: 1.");
  record.field("sky", &O::sky, "In place of the ceiling.");
  record.field("wall_texture", &O::wall_texture, "One cell wide. Default: plain stone.");
  record.field("floor_texture", &O::floor_texture, "The same.");
  record.field("ceiling_texture", &O::ceiling_texture, "The same.");
}

namespace {

using Sectors = std::vector<Member<SectorId>>;

Sectors add_sectors(LuaWorld& realm, game::Assets& assets,
                    const std::vector<SectorOptions>& rooms) {
  World& world = realm.stage().world;
  require_setup(realm.stage());
  std::vector<Sector> sectors;
  for (const SectorOptions& room : rooms) {
    sectors.push_back(
        {room.holes,
         {room.floor, room.ceiling.value_or(room.floor + world.options().storey_height),
          room.light},
         room.sky,
         assets.sprite(room.wall_texture),
         assets.sprite(room.floor_texture),
         assets.sprite(room.ceiling_texture),
         room.name});
    sectors.back().outlines.insert(sectors.back().outlines.begin(), room.outline);
  }
  const std::size_t first = index_of(world.add_sectors(sectors));
  Sectors added;
  while (added.size() < rooms.size())
    added.push_back({&realm, static_cast<SectorId>(first + added.size())});
  return added;
}

std::optional<Member<SectorId>> found(LuaWorld& realm, std::optional<SectorId> id) {
  return id ? std::optional(Member<SectorId>{&realm, *id}) : std::nullopt;
}

SectorState state_of(const SectorHandle& self) {
  return self.realm->stage().world.state(self.id);
}

template <typename Value>
void set(const SectorHandle& self, Value SectorState::*member, Value value) {
  SectorState state = state_of(self);
  state.*member = value;
  self.realm->stage().world.set_state(self.id, state);
}

}  // namespace

void bind_sectors(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function("add_sectors(rooms)",
                 "Adds rooms, before the world's first tick. Add many at once.",
                 [](LuaWorld& self, Game& game, const std::vector<SectorOptions>& rooms) {
                   return add_sectors(self, game.assets, rooms);
                 });
  world.function("sector(name)", "The first of that name.",
                 [](LuaWorld& self, const std::string& name) {
                   return found(self, self.stage().world.find_sector(name));
                 });
  world.function("sector_at(place)", "The one that a place is in.",
                 [](LuaWorld& self, const Place& place) {
                   return found(self, self.stage().world.sector_at(self.locate(place)));
                 });
  world.function("sectors_in_sight(eye, angle, spread, rays)",
                 "Those that a fan of rays passes through: by default, 64 rays over 90 degrees.",
                 [](LuaWorld& self, const Place& eye, Fixed angle, std::optional<Fixed> spread,
                    std::optional<int> rays) {
                   Sectors seen;
                   for (const SectorId id : self.stage().world.sectors_in_sight(
                            self.locate(eye), angle, spread.value_or(90), rays.value_or(64)))
                     seen.push_back({&self, id});
                   return seen;
                 });

  Binder<SectorHandle> sector(
      all, "A room. With no space between its floor and its ceiling, it is solid.");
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
