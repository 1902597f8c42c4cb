// A thing's fields.

#include "script/api/api.hpp"
#include "world/meshes.hpp"

namespace rhomb::script {

template <>
constexpr bool is_read_back<Light> = true;

template <>
constexpr bool is_read_back<Decal> = true;
template <>
constexpr bool is_read_back<Wall> = true;

void describe(Record<Decal>& record) {
  record.title("Decal",
               "Lays a thing's picture on whatever is at its position. On a floor, the picture's "
               "top is toward the thing's angle.");
  record.field("normal", &Decal::normal,
               "The way that the surface faces, as a hit gives it. Default: up.");
  record.field("width", &Decal::width,
               "The width of the picture on the surface, in cells, up to 64. Default: 0.5.");
}

void describe(Record<Wall>& record) {
  record.title("Wall",
               "Makes a thing's picture the texture of the [sectors' walls](sectors.md#walls) that "
               "a line runs along. With no picture, it moves and scales their own.");
  record.field("points", &Wall::points, "The line's corners, in cells from the thing's position.");
  record.field("offset_x", &Wall::offset_x,
               "Moves the texture so many cells to the right. Default: 0.");
  record.field("offset_y", &Wall::offset_y, "Moves the texture so many cells down. Default: 0.");
  record.field("scale", &Wall::scale,
               "The width of the texture in cells, from 1/64 to 64. Default: 1.");
}

void describe(Record<Light>& record) {
  record.title("Light", "The [light](light.md) that a thing gives off.");
  record.field("color", &Light::color,
               "The colour of the light. Its alpha is the light's strength. Default: white.");
  record.field("radius", &Light::radius,
               "The distance in cells at which the light has faded away, up to 64. Default: 5.");
  record.field("height", &Light::height,
               "How far the light is over the thing's position, in cells. Default: 1.");
  record.field("nightly", &Light::nightly,
               "With true, it shines only so far as the ambient light is dark. Default: false.");
}

namespace {

/// Of its first outline, or else of its box.
std::vector<Vector> points_of(const ThingHandle& self) {
  const Thing& thing = self.thing();
  const World& world = self.stage().world();
  const Box box = world.box(self.id).value_or(Box{thing.position, thing.position});
  const std::vector<Outline>& outlines = world.type(thing.type).outlines;
  std::vector<Vector> points;
  for (const Vec2 point : outlines.empty() ? std::vector<Vec2>() : outlines.front().points)
    points.push_back(Vector::of(thing.position + Offset{point.x, point.y}));
  if (!points.empty()) return points;
  if (box.low.x == box.high.x && box.low.y == box.high.y) return {Vector::of(thing.position)};
  return {Vector::of(box.low), Vector::of(Position{box.high.x, box.low.y, box.low.z}),
          Vector::of(Position{box.high.x, box.high.y, box.low.z}),
          Vector::of(Position{box.low.x, box.high.y, box.low.z})};
}

void bind_identity(Binder<ThingHandle>& thing) {
  plain(thing, "id", &Thing::name,
        "The thing's name, by which `world:find` finds it. An object from Tiled has its name "
        "there. Default: `\"\"`.");
  const auto set_type = [](const ThingHandle& self, const Sort& sort) {
    edit(self, [&](Thing& own) { own.type = self.lua_world->id_of(sort); });
  };
  thing.field(
      "class",
      "The name of the thing's type. Setting it gives the thing that type, and so another look.",
      [](const ThingHandle& self) { return self.stage().world().type(self.thing().type).name; },
      set_type);
  thing.field(
      "type",
      "The type that the thing shares with others of its kind, or nil if it has no art and no "
      "size.",
      [](const ThingHandle& self) { return member_of(*self.lua_world, self.thing().type); });
  thing.field("world", "The world that the thing is in.",
              [](const ThingHandle& self, lua_State* lua) {
                self.lua_world->push_self(lua);
                return Pushed<"World">();
              });
  thing.field("exists",
              "Whether the thing is still in its world. It is false once the thing is removed.",
              [](const ThingHandle& self) { return self.find() != nullptr; });
  thing.field("properties",
              "The thing's custom properties from Tiled: its tile's, and its own over those. One "
              "from a WAD has its `number`, its `flags` and any `tag`.",
              [](const ThingHandle& self) {
                Properties all = self.stage().world().type(self.thing().type).properties;
                for (const Property& own : self.thing().properties) all.set(own);
                return all;
              });
  thing.field(
      "data", "A table for values of your own. It goes into saves.",
      [](const ThingHandle&, lua_State* lua) {
        if (lua_getiuservalue(lua, 1, 1) != LUA_TTABLE) {
          lua_newtable(lua);
          lua_pushvalue(lua, -1);
          lua_setiuservalue(lua, 1, 1);
        }
        return Pushed<"table">();
      },
      [](ThingHandle& self, lua_State* lua, const Held<"table">& data) {
        if (self.find() == nullptr) return;
        self.lua_world->push(lua, self.id);
        data.push(lua);
        lua_setiuservalue(lua, -2, 1);
      });
  thing.function("is(name)",
                 "Returns whether the thing has that name or that class, in any letter case.",
                 [](const ThingHandle& self, const std::string& name) {
                   return self.stage().is(self.thing(), name);
                 });
  thing.function("remove()", "Takes the thing out of its world, with all that is attached to it.",
                 [](ThingHandle& self) { self.lua_world->remove(self); });
}

/// Edits a name that must mean something to a mesh. Its other names may be of art that has changed.
void rename(const ThingHandle& self, const std::function<void(Thing&)>& change) {
  if (self.find() == nullptr) return;
  Thing alone{
      .type = self.thing().type, .parent = self.thing().parent, .offset = self.thing().offset};
  change(alone);
  world::check_names(WorldAccess::state(self.stage().world()), alone);
  edit(self, change);
}

void bind_attachment(Binder<ThingHandle>& thing) {
  thing.field(
      "parent",
      "The thing that this one is [attached](things.md#attached-things-and-layers) to, or nil. It "
      "shares that thing's place and angle, is not solid, and is hidden and removed with it.",
      [](const ThingHandle& self) {
        return member_of(*self.lua_world, self.find() != nullptr ? self.thing().parent : ThingId{});
      },
      [](const ThingHandle& self, const std::optional<ThingHandle*>& parent) {
        rename(self, [&, bone = self.thing().bone](Thing& own) {
          own.parent = parent ? self.lua_world->id_of(**parent) : ThingId{};
          own.bone = parent ? bone : "";
        });
      });
  thing.field(
      "offset",
      "Where it is from its parent, in cells: ahead of that, to its right, and upward. Default: "
      "`{0, 0, 0}`.",
      [](const ThingHandle& self) { return self.thing().offset; },
      [](const ThingHandle& self, Offset offset) {
        if (self.find() != nullptr && !self.thing().parent && offset != Offset{})
          throw Error("only a thing that has a parent has an offset");
        rename(self, [&, bone = self.thing().bone](Thing& own) {
          own.offset = offset;
          own.bone = bone;
        });
      });
  plain(thing, "order", &Thing::order,
        "Among the layers of one thing, a higher order is drawn over a lower, and the thing itself "
        "is 0. "
        "From -100 to 100. Default: over those that were attached before.");
  thing.field(
      "bone",
      "The node of its parent's [model](models.md#animation) that carries its own model, such as a "
      "hand; or nil.",
      [](const ThingHandle& self) {
        return self.thing().bone.empty() ? std::nullopt : std::optional(self.thing().bone);
      },
      [](const ThingHandle& self, const std::optional<std::string>& bone) {
        rename(self, [&](Thing& own) { own.bone = bone.value_or(""); });
      });
  thing.field(
      "hidden_nodes",
      "The names of the nodes of its model that are not drawn, with all that is under them. Set "
      "the whole list.",
      [](const ThingHandle& self) { return self.thing().hidden_nodes; },
      [](const ThingHandle& self, const std::vector<std::string>& names) {
        rename(self, [&](Thing& own) { own.hidden_nodes = names; });
      });
}

void bind_looks(Binder<ThingHandle>& thing) {
  thing.field(
      "action",
      "The tag of its sheet or the animation of its model that the thing plays, from the start; or "
      "nil, to walk and stand by itself. It loops or not as its art says; `thing:play` gives a "
      "choice.",
      [](const ThingHandle& self) {
        return self.thing().action.empty() ? std::nullopt : std::optional(self.thing().action);
      },
      [](const ThingHandle& self, lua_State* lua, const std::optional<std::string>& action) {
        rename(self, [&](Thing& own) {
          if (std::exchange(own.action, action.value_or("")) == own.action) return;
          own.action_start = self.stage().milliseconds();
          own.action_speed = 1;
          own.action_ending = Ending::as_drawn;
        });
        if (!action || action->empty() || self.find() == nullptr) return;
        // Released games may name one that a sheet lacks.
        try {
          world::check_action(WorldAccess::state(self.stage().world()).types[self.thing().type],
                              *action);
        } catch (const Error& error) {
          LuaGame::of(lua).warn(lua, error.what());
        }
      });
  thing.field(
      "frame",
      "The frame of its art that the thing shows, from 1, if that art does not animate by itself. "
      "For one that does, see `action_frame`.",
      [](const ThingHandle& self) { return std::int64_t{self.thing().frame} + 1; },
      [](const ThingHandle& self, int frame) {
        edit(self, [&](Thing& own) { own.frame = frame - 1; });
      });
  plain(thing, "visible", &Thing::visible, "Whether the thing is drawn. Default: true.");
  plain<Share>(thing, "opacity", &Thing::opacity,
               "How opaque the thing is, from 0 to 1. Default: 1.");
  plain(thing, "tint", &Thing::tint,
        "A colour that multiplies the thing's own. Default: white, which changes nothing.");
  plain(thing, "blend", &Thing::blend,
        "How the thing's picture mixes with what is behind it. Default: `\"normal\"`.");
  plain(thing, "silhouette", &Thing::silhouette,
        "The colour in which the thing shows from above where scenery hides it; or nil for none.");
  plain(thing, "mover", &Thing::mover,
        "Set it to true for a thing that changes in most ticks, which is then drawn faster. A body "
        "or a layer sets it.");
  plain(thing, "light", &Thing::light, "The light that the thing gives off, or nil for none.");
  plain(thing, "decal", &Thing::decal,
        "With this, the thing's picture lies on the surface at its place, as a stain or a poster "
        "does.");
  plain(thing, "wall", &Thing::wall,
        "With this, the thing's picture is the texture of the sectors' walls along a line.");
}

}  // namespace

void bind_things(Catalogue& all) {
  Binder<ThingHandle> thing(all);
  bind_identity(thing);
  thing.field(
      "position",
      "The place of the middle of the thing's base. Setting it puts the thing there, whatever is "
      "in the way. If that is within a cell, it is shown on its way there, and walking.",
      [](const ThingHandle& self) { return Vector::of(self.thing().position); },
      [](const ThingHandle& self, const Place& place) {
        if (self.find() != nullptr)
          self.stage().world().move(self.id, self.lua_world->footing(place));
      });
  thing.function(
      "move_to(world, place)",
      "Takes it to a place in another world, by default `\"start\"`, with its body, its keys, its "
      "data, its handlers and all that is attached to it. Art from a map goes along only if the "
      "other world has its class.",
      [](ThingHandle& self, const WorldHandle& other, const std::optional<Place>& place) {
        if (self.find() == nullptr) return;
        const std::shared_ptr<LuaWorld> from = self.lua_world;
        LuaWorld& to = *other.lua_world;
        const Place goal = place.value_or(Place{"start"});
        const std::optional<Fixed> angle = to.angle_at(goal);
        for (const auto& [old, id] : to.stage().bring(from->stage(), self.id, to.footing(goal))) {
          if (auto known = from.get() != &to ? from->give_up(old) : std::nullopt)
            to.take_in(std::move(*known), id);
        }
        if (angle) edit(self, [&](Thing& own) { own.angle = *angle; });
      });
  thing.field(
      "solid",
      "Whether it stops movers. Default: as its class says, or true with a body. A body that is "
      "not "
      "solid passes through other bodies and touches them, but walls still stop it.",
      [](const ThingHandle& self) {
        const Thing& own = self.thing();
        const bool has_body = self.find() != nullptr && self.stage().simulation().body(self.id);
        return !own.parent &&
               own.solid.value_or(has_body ||
                                  world::is_obstacle(own, self.stage().world().type(own.type)));
      },
      [](const ThingHandle& self, std::optional<bool> solid) {
        if (solid == true && self.find() != nullptr && self.thing().parent)
          throw Error("an attached thing cannot be solid");
        edit(self, [&](Thing& own) { own.solid = solid; });
      });
  thing.field("storey", "The storey that the thing is on. The ground is 0.",
              [](const ThingHandle& self) { return self.thing().storey.value_or(0); });
  thing.field("size", "The size of the thing's box, in cells.", [](const ThingHandle& self) {
    const Box box = self.stage().world().box(self.id).value_or(Box{});
    return Vector::of(box.high - box.low);
  });
  thing.field("points",
              "The corners of the thing's shape in the world, such as those of a line that is "
              "drawn in Tiled.",
              [](const ThingHandle& self) { return points_of(self); });
  plain(thing, "angle", &Thing::angle, "Where the thing faces, in degrees from +x toward +y.");
  bind_looks(thing);
  bind_attachment(thing);
}

}  // namespace rhomb::script
