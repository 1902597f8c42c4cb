// Bodies, and how they go.

#include "core/trigonometry.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct PathWishes {
  std::optional<Fixed> radius;
  std::optional<Gait> gait;
  PathOptions options;
};

void describe(Record<PathWishes>& record) {
  using W = PathWishes;
  record.title("PathOptions", "How `world:path` looks for a way.");
  record.field("radius", &W::radius,
               "The radius of the body that is to go, in cells. Default: the mover's, or 0.3.");
  record.field("gait", &W::gait,
               "Where the body that is to go can go. Default: the mover's gait, or `\"walking\"`.");
  record.field(
      "smooth", [](W& own) -> bool& { return own.options.smooth; },
      "With true, the path cuts the corners that can be cut. Default: false.");
  record.field(
      "within", [](W& own) -> Fixed& { return own.options.within; },
      "The path may end so many cells from a goal that cannot be reached, up to 16. Default: 0.");
  record.field(
      "all_doors_open", [](W& own) -> bool& { return own.options.all_doors_open; },
      "With true, locked doors count as open. Default: false.");
}

namespace {

template <typename Value>
void of_body(Binder<ThingHandle>& thing, const char* name, Value Body::*member, const char* doc) {
  thing.field(
      name, doc,
      [member](const ThingHandle& self) {
        return self.find() != nullptr && self.stage().simulation().body(self.id)
                   ? std::optional(self.stage().body_of(self.id).*member)
                   : std::nullopt;
      },
      [member](const ThingHandle& self, std::optional<Value> value) {
        if (self.find() == nullptr) return;
        std::optional<Body> body;
        if (value) body.emplace(self.stage().body_of(self.id)).*member = *value;
        self.stage().simulation().set_body(self.id, body);
      });
}

/// Gives it a body if it lacks one. Null if it is gone.
Simulation* moving(const ThingHandle& self) {
  if (self.find() == nullptr) return nullptr;
  self.stage().ensure_body(self.id);
  return &self.stage().simulation();
}

std::tuple<std::optional<std::vector<Vector>>, std::optional<Fixed>> find_path(
    LuaWorld& lua_world, const Place& from, const Place& to, const PathWishes& wishes) {
  const auto* mover = std::get_if<ThingHandle*>(&from);
  PathOptions options = wishes.options;
  options.body = lua_world.stage().body_of(mover != nullptr ? lua_world.id_of(**mover) : ThingId{});
  options.body.radius = wishes.radius.value_or(options.body.radius);
  options.body.gait = wishes.gait.value_or(options.body.gait);
  const std::optional<Path> path = lua_world.stage().simulation().find_path(
      lua_world.footing(from), lua_world.footing(to), options);
  if (!path) return {};
  std::vector<Vector> points;
  for (const Position point : path->points) points.push_back(Vector::of(point));
  return {points, path->cost};
}

void bind_orders(Binder<ThingHandle>& thing) {
  thing.function("walk_to(place, within)",
                 "Sends the thing to a place, by stairs, lifts and doors. If it cannot get there, "
                 "it goes to `within` so many cells of it: by default, 2. Returns false if there "
                 "is no way. The walk ends with an `\"arrive\"` or a `\"give_up\"`.",
                 [](const ThingHandle& self, const Place& place, std::optional<Fixed> within) {
                   Simulation* own = moving(self);
                   return own != nullptr &&
                          own->walk_to(self.id, self.lua_world->footing(place), within.value_or(2));
                 });
  thing.function("flock_to(place)",
                 "Sends the thing to a place by a flow field. All things with one goal share that, "
                 "so it is the cheap way to move a crowd.",
                 [](const ThingHandle& self, const Place& place) {
                   if (Simulation* own = moving(self))
                     own->flock_to(self.id, self.lua_world->footing(place));
                 });
  thing.function("steer(velocity)",
                 "Keeps the thing going at a velocity, in cells a second, until its next order. It "
                 "slides along walls. Only a flier heeds z.",
                 [](const ThingHandle& self, Offset velocity) {
                   if (Simulation* own = moving(self)) own->steer(self.id, velocity);
                 });
  thing.function("stop()", "Ends the thing's walking, flocking or steering.",
                 [](const ThingHandle& self) {
                   if (self.find() != nullptr) self.stage().simulation().steer(self.id, {});
                 });
  thing.function("jump(speed)",
                 "Makes the thing jump at so many cells a second, if it is on a floor. Default: 5.",
                 [](const ThingHandle& self, std::optional<Fixed> speed) {
                   if (Simulation* own = moving(self)) own->jump(self.id, speed.value_or(5));
                 });
  thing.function("use()",
                 "Makes the thing work the door, the switch or the thing in front of it. Both hear "
                 "of a `\"use\"`.",
                 [](const ThingHandle& self) {
                   if (Simulation* own = moving(self)) own->use(self.id);
                 });
}

}  // namespace

void bind_movers(Catalogue& all) {
  Binder<ThingHandle> thing(all);
  // A body is put where there is room for it, so the gait comes first in a table of options.
  of_body(thing, "gait", &Body::gait,
          "Where the thing's body can go. Default: `\"walking\"`. Setting this, `radius`, "
          "`height`, `step` or `speed` gives a thing a body, and nil takes that away.");
  of_body(thing, "radius", &Body::radius,
          "The radius of the thing's body, in cells; or nil if it has none. Default: 0.3.");
  of_body(
      thing, "height", &Body::height,
      "The height of the thing's body, in cells; or nil if it has none. Default: 5/8 of a storey.");
  of_body(thing, "step", &Body::step,
          "The highest edge that the thing's body climbs, in cells; or nil if it has none. "
          "Default: a quarter of a storey.");
  of_body(thing, "speed", &Body::speed,
          "How fast the thing goes when it finds its own way, in cells a second; or nil if it has "
          "no body. Default: 3.");
  thing.field(
      "velocity",
      "How fast it went in the last tick, in cells a second. Setting it steers the thing, as "
      "`thing:steer` does.",
      [](const ThingHandle& self) {
        return self.find() != nullptr ? self.stage().simulation().velocity(self.id) : Offset{};
      },
      [](const ThingHandle& self, Offset velocity) {
        if (Simulation* own = moving(self)) own->steer(self.id, velocity);
      });
  thing.field(
      "crouching",
      "While it is true, its body is half as high, and so is the eye of a camera that follows it. "
      "Set to false, it stays true until there is room to stand up.",
      [](const ThingHandle& self) {
        return self.find() != nullptr && self.stage().simulation().is_crouching(self.id);
      },
      [](const ThingHandle& self, bool crouches) {
        if (crouches) moving(self);
        if (self.find() != nullptr) self.stage().simulation().crouch(self.id, crouches);
      });
  bind_orders(thing);
  thing.function("face(place)", "Turns the thing toward a place.",
                 [](const ThingHandle& self, const Place& place) {
                   const Vector way =
                       Vector::of(self.lua_world->locate(place) - self.thing().position);
                   if (way.x == 0 && way.y == 0) return;
                   self.stage().world().edit(self.id, [&](Thing& own) {
                     own.angle = degrees_of({way.x, way.y});
                   });
                 });
  thing.function(
      "distance(place)", "Returns the distance from the thing's position to a place, in cells.",
      [](const ThingHandle& self, const Place& place) {
        return Vector::of(self.lua_world->locate(place) - self.thing().position).length();
      });
  Binder<WorldHandle>(all).function(
      "path(from, to, options)",
      "Returns the points of the cheapest way between two places, and its cost; or nil if there is "
      "none. From a mover, the way is for its body.",
      [](LuaWorld& self, const Place& from, const Place& to, const Options<PathWishes>& wishes) {
        return find_path(self, from, to, wishes);
      });
}

}  // namespace rhomb::script
