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
  record.field("position", &Sighting::position, "The exact place that was hit.");
  record.field("cell", &Sighting::cell,
               "The cell that was hit: a standing tile's own, and otherwise the one that the "
               "position is over.");
  record.field("storey", &Sighting::storey, "The storey that the hit is on.");
  record.field("thing", &Sighting::thing,
               "The thing that was hit; nil for a tile, a sector or the ground.");
  record.field("sector", &Sighting::sector,
               "The sector whose floor, ceiling or wall was hit, or nil.");
  record.field("normal", &Sighting::normal,
               "The way that the surface faces there, as a vector of length 1.");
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
  world.function("cast(from, to)",
                 "Returns the first thing, wall or floor on the line between two places, such as a "
                 "shot's; or nil. For a thing the line starts or ends at its head, and it passes "
                 "through the thing that it starts from.",
                 [](LuaWorld& self, const Place& from, const Place& to) {
                   const auto* shooter = std::get_if<ThingHandle*>(&from);
                   return Sighting::of(self, self.stage().simulation().cast(
                                                 eye_at(self, from), eye_at(self, to),
                                                 shooter != nullptr ? (*shooter)->id : ThingId{}));
                 });
  world.function(
      "sees(from, to)",
      "Returns whether nothing but movers is between two places. A thing's place is its head.",
      [](LuaWorld& self, const Place& from, const Place& to) {
        return self.stage().simulation().sees(eye_at(self, from), eye_at(self, to));
      });
  world.function("field_of_view(eye, radius)",
                 "Returns the cells that an eye sees within a radius of up to 128 cells. The z of "
                 "each is its storey. A thing's eye is at its head.",
                 [](LuaWorld& self, const Place& eye, Fixed radius) {
                   std::vector<Vector> cells;
                   for (const StoreyCell& seen :
                        self.stage().simulation().field_of_view(eye_at(self, eye), radius))
                     cells.emplace_back(Vector::of(seen.cell)).z = seen.storey;
                   return cells;
                 });
  Binder<ThingHandle>(all).function(
      "sees(other, range, spread)",
      "Returns whether the thing can see some of another: within `range` cells, by default 64, and "
      "within `spread` degrees about where it faces, by default all round.",
      [](const ThingHandle& self, const ThingHandle& other, std::optional<double> range,
         std::optional<double> spread) {
        return self.stage().sees(self.id, self.lua_world->id_of(other), range.value_or(64),
                                 spread.value_or(360));
      });
}

}  // namespace rhomb::script
