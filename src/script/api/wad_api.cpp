// What a WAD's level has beside its world.

#include <fmt/core.h>

#include "core/strings.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

using world::LevelLine;

template <>
constexpr bool is_read_back<LevelLine> = true;

void describe(Record<LevelLine>& record) {
  record.title("Line", "A line of a [WAD's level](doom.md), as its file has it.");
  record.field("from", &LevelLine::from, "The place where the line starts, in cells.");
  record.field("to", &LevelLine::to, "The place where the line ends, in cells.");
  record.field("tag", &LevelLine::tag,
               "The tag of the sectors that it works; in Hexen's format and UDMF, its own id.");
  record.field("special", &LevelLine::special, "The number of what the line does, or 0.");
  record.field("args", &LevelLine::args,
               "The five arguments of its special. In Doom's format the first is the tag.");
  record.field("front", &LevelLine::front,
               "The sector on its right, as an index into `world:sectors()`.");
  record.field("back", &LevelLine::back,
               "The sector on its left, as an index into `world:sectors()`; nil for a wall.");
  record.field("upper", &LevelLine::upper,
               "The name of the texture over its opening, from the front.");
  record.field("middle", &LevelLine::middle,
               "The name of the texture in its opening, or of its whole wall, from the front.");
  record.field("lower", &LevelLine::lower,
               "The name of the texture under its opening, from the front.");
  record.field("blocks", &LevelLine::blocks,
               "Whether it is marked as stopping bodies, as a fence is.");
}

namespace {

world::Supplies& supplies_of(World& world) {
  if (!WorldAccess::state(world).supplies) throw Error("the world is not from a WAD");
  return *WorldAccess::state(world).supplies;
}

const world::Wiring::Room& wiring_of(const SectorHandle& self) {
  World& world = self.lua_world->stage().world();
  static_cast<void>(world.state(self.id));
  return WorldAccess::state(world).wiring.rooms[index_of(self.id)];
}

void bind_wad_sectors(Catalogue& all) {
  Binder<SectorHandle> sector(all);
  sector.field("tag", "In a WAD, the number by which lines work it; or 0.",
               [](const SectorHandle& self) {
                 const std::vector<int>& tags = wiring_of(self).tags;
                 return std::int64_t{tags.empty() ? 0 : tags.front()};
               });
  sector.field("special", "In a WAD, its kind as the file has it, such as 9 for a secret; or 0.",
               [](const SectorHandle& self) { return std::int64_t{wiring_of(self).special}; });
  const auto flat = [](std::size_t part) {
    return [part](const SectorHandle& self) {
      const auto& supplies = WorldAccess::state(self.lua_world->stage().world()).supplies;
      return supplies ? supplies->flats(self.id)[part] : std::string();
    };
  };
  sector.field("floor_flat",
               "In a WAD, the name of the picture that its floor was made with; or `\"\"`.",
               flat(0));
  sector.field("ceiling_flat",
               "In a WAD, the name of the picture that its ceiling was made with; or `\"\"`.",
               flat(1));
}

}  // namespace

void bind_wads(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function("sectors(tag)",
                 "Returns all the world's sectors, or those of a WAD's level that have a tag.",
                 [](LuaWorld& self, std::optional<int> tag) {
                   const auto& rooms = WorldAccess::state(self.stage().world()).wiring.rooms;
                   std::vector<Member<SectorId>> chosen;
                   for (std::size_t i = 0; i < rooms.size(); ++i) {
                     if (!tag || std::ranges::count(rooms[i].tags, *tag) > 0)
                       chosen.push_back({&self, static_cast<SectorId>(i)});
                   }
                   return chosen;
                 });
  world.function("lines(tag)", "Returns all the lines of a WAD's level, or those that have a tag.",
                 [](World& self, std::optional<int> tag) {
                   std::vector<LevelLine> lines = supplies_of(self).lines();
                   std::erase_if(lines,
                                 [&](const LevelLine& line) { return tag && line.tag != *tag; });
                   return lines;
                 });
  world.function(
      "graphic(name)",
      "Returns a picture from the WADs of this level by its lump's name: a graphic, a texture or a "
      "flat.",
      [](World& self, const std::string& name) {
        const std::optional<Sprite> picture = supplies_of(self).picture(name);
        if (!picture)
          throw Error(fmt::format("the level's WADs have no picture {}", in_quotes(name)));
        return LuaImage{{{}, *picture}};
      });
  bind_wad_sectors(all);
}

}  // namespace rhomb::script
