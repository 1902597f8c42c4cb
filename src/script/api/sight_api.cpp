// What can be seen and hit.

#include "script/api/api.hpp"

namespace rhomb::script {

std::optional<Sighting> Sighting::of(LuaWorld& lua_world, const std::optional<Hit>& hit) {
  if (!hit) return std::nullopt;
  return Sighting{
      Vector::of(hit->position),
      Vector::of(hit->cell),
      hit->storey,
      member_of(lua_world, hit->thing),
      hit->sector ? std::optional(Member<SectorId>{&lua_world, *hit->sector}) : std::nullopt,
      Vector::of(hit->normal)};
}

void describe(Record<Sighting>& record) {
  record.title("Hit", "What a pixel shows, or a line meets.");
  record.field("position", &Sighting::position, "Exactly where.");
  record.field("cell", &Sighting::cell,
               "A standing tile's own, and otherwise the one that the position is over.");
  record.field("storey", &Sighting::storey, "Which it is on.");
  record.field("thing", &Sighting::thing, "Nil for a tile, a sector or the ground.");
  record.field("sector", &Sighting::sector, "Whose floor, ceiling or wall it is.");
  record.field("normal", &Sighting::normal, "The way that the surface faces. Its length is 1.");
}

namespace {

/// A thing's is its head.
Position eye_at(const LuaWorld& lua_world, const Place& place) {
  const auto* thing = std::get_if<ThingHandle*>(&place);
  return lua_world.locate(place) +
         Offset{0, 0,
                thing != nullptr ? lua_world.stage().eye_height_of(lua_world.id_of(**thing)) : 0};
}

}  // namespace

void bind_sight(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function(
      "cast(from, to)",
      "The first thing, wall or floor on a line, such as a shot's. In these three, a thing "
      "stands for its head. The line passes through the thing that it starts from.",
      [](LuaWorld& self, const Place& from, const Place& to) {
        const auto* shooter = std::get_if<ThingHandle*>(&from);
        return Sighting::of(
            self, self.stage().simulation().cast(eye_at(self, from), eye_at(self, to),
                                                 shooter != nullptr ? (*shooter)->id : ThingId{}));
      });
  world.function("sees(from, to)", "Whether nothing but movers is between the two.",
                 [](LuaWorld& self, const Place& from, const Place& to) {
                   return self.stage().simulation().sees(eye_at(self, from), eye_at(self, to));
                 });
  world.function("field_of_view(eye, radius)",
                 "The cells that an eye sees. The z of each is its storey.",
                 [](LuaWorld& self, const Place& eye, Fixed radius) {
                   std::vector<Vector> cells;
                   for (const StoreyCell& seen :
                        self.stage().simulation().field_of_view(eye_at(self, eye), radius))
                     cells.emplace_back(Vector::of(seen.cell)).z = seen.storey;
                   return cells;
                 });
  Binder<ThingHandle>(all).function(
      "sees(other, range, spread)",
      "Whether some of the other shows to it: within `range`, by default 64, and within `spread` "
      "degrees about where it faces, by default all round.",
      [](const ThingHandle& self, const ThingHandle& other, std::optional<double> range,
         std::optional<double> spread) {
        return self.stage().sees(self.id, self.lua_world->id_of(other), range.value_or(64),
                                 spread.value_or(360));
      });
}

}  // namespace rhomb::script
