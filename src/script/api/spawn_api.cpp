// How types and things are made, found and listened to.

#include "formats/art/model_files.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct TypeOptions : game::Recipe {};

struct SpawnOptions : game::Recipe {
  std::optional<Sort> sort;
  std::optional<Place> at;
  std::optional<ThingHandle*> parent;
  Offset offset;
};

namespace {

template <typename T>
void describe_art(Record<T>& record) {
  using R = game::Recipe;
  record.field("sprite", &R::sprite,
               "An image, Aseprite's JSON, or a [model](models.md): `.glb`, `.gltf` or `.vox`.");
  record.field(
      "model", &R::model,
      "A model that takes the place of its picture in first person, and when the world is turned.");
  record.field("scale", &R::scale,
               "The cells for one unit of its model; or for a thing with no new model, how large "
               "it is drawn. Default: 1.");
  record.field("collision", &R::collision,
               "With `\"mesh\"` it is solid in the shape of its model, so one can climb its stairs "
               "and pass its doorways. Default: `\"box\"`.");
  record.field("look", &R::look,
               "Whether the picture shows a piece of floor, a box, or something that stands "
               "upright. Default: a box if it has a size, and otherwise judged from the picture.");
  record.field(
      "size", &R::size,
      "The size of its box, in cells. With no art, a thing of it is an area that is not drawn.");
  record.field("anchor", &R::anchor,
               "The pixel of the picture that shows the front bottom corner of its box. Default: "
               "on the bottom edge.");
  record.field("outline", &R::outline,
               "The corners of its base, in cells from its position, if that is no box.");
  record.field("closed", &R::closed,
               "With false, the outline is a line and not a polygon. Default: true.");
  record.field("solid", &R::solid, "Whether it stops movers and sight. Default: false.");
  record.field("water", &R::water,
               "Whether it is water, which stops only those who walk. Default: false.");
  record.field("cost", &R::cost, "What it costs a path to cross it. Default: 1.");
  record.field("strength", &R::strength,
               "A number that Rhomb only keeps, for the game to use. Default: 0.");
  record.field(
      "frame_size", &R::frame_size,
      "The width and the height of a frame, in pixels, for an image that is a grid of frames.");
  record.field("rows", &R::rows, "The tag for each row of such a grid, such as `\"walk_ne\"`.");
  record.field("layers", &R::layers,
               "The layers or groups of an Aseprite file that are drawn. Default: all that show.");
  record.field("frame_duration", &R::frame_duration,
               "How long each frame of a grid or a voxel model shows, in milliseconds. At 0 it "
               "does not animate, and shows the frame that you set. Default: 120.");
  record.field("voxels_per_cell", &R::voxels_per_cell,
               "How many voxels of a `.vox` make one cell. Default: 16.");
  record.field("front", &R::front,
               "Where a model's face is, in degrees from its usual front toward its +x.");
  record.field("wall_texture", &R::wall_texture,
               "The picture for its sides in first person, one cell wide. With a size and no "
               "sprite, it is drawn as a box in both views.");
  record.field("floor_texture", &R::floor_texture, "The picture for its top, one cell wide.");
  record.field("ceiling_texture", &R::ceiling_texture,
               "The picture for its underside, one cell wide.");
}

}  // namespace

void describe(Record<TypeOptions>& record) {
  using R = game::Recipe;
  record.title(
      "TypeOptions",
      "A kind of tile or thing, as `world:define` makes it and as [in Tiled](authoring.md).");
  record.field(
      "class", &R::name,
      "The name of the new type. Default: the name of the sprite's file, without its suffix.");
  describe_art(record);
  record.field(
      "step_of", &R::step_of,
      "The class of the tile that this one stands in for, where stepped ground changes height.");
  record.field("step_left", &R::step_left,
               "For such a stand-in: how its cell's height compares with the neighbour's toward "
               "-x. Default: `\"level\"`.");
  record.field("step_behind", &R::step_behind,
               "For such a stand-in: how its cell's height compares with the neighbour's toward "
               "-y. Default: `\"level\"`.");
}

void describe(Record<SpawnOptions>& record) {
  record.title("SpawnOptions",
               "A new thing. Its art stands upright unless it has a size or a look.");
  record.also = ThingHandle::lua_name;
  record.field("at", &SpawnOptions::at,
               "The place of the new thing. At a thing's name, it also faces as that thing does. "
               "Default: `\"start\"`.");
  record.field("parent", &SpawnOptions::parent,
               "The thing that it is attached to, in place of `at`.");
  record.field("offset", &SpawnOptions::offset,
               "Where it is from its parent, in cells: ahead of that, to its right, and upward.");
  record.field(
      "class", &SpawnOptions::sort,
      "With art or a size, the name of its own class; without, a class that the world has.");
  describe_art(record);
}

namespace {

using Things = std::vector<Member<ThingId>>;
using Handler = Held<"function">;
using NameOrHandler = std::optional<std::variant<std::string, Handler>>;

bool has_art(const SpawnOptions& options) {
  return !options.sprite.empty() || !options.model.empty() || !options.wall_texture.empty() ||
         options.size || !options.outline.empty();
}

bool has_model(const SpawnOptions& options) {
  return !options.model.empty() || art::is_model(options.sprite.file);
}

/// A thing that gets no type of its own takes what it can of the fields for one.
void take_type_fields(lua_State* lua, const Options<SpawnOptions>& options, Thing& thing) {
  for (const RecordShape::Field& field : record_of<TypeOptions>().fields) {
    const bool is_given = get_quietly(lua, options.table, field.name) != LUA_TNIL;
    lua_pop(lua, 1);
    if (!is_given || field.name == "class" || field.name == "scale") continue;
    if (field.name == "solid") {
      thing.solid = options.solid;
    } else {
      LuaGame::of(lua).warn(lua, field.name + " does nothing without a sprite, a model or a size");
    }
  }
}

TypeId type_for(LuaWorld& lua_world, const SpawnOptions& options) {
  if (!has_art(options)) return options.sort ? lua_world.id_of(*options.sort) : TypeId::none;
  game::Recipe recipe = options;
  if (!has_model(options)) recipe.scale = 1;
  if (options.sort) {
    if (!std::holds_alternative<std::string>(*options.sort))
      throw Error("a Type has its own art and size");
    recipe.name = std::get<std::string>(*options.sort);
  }
  if (!recipe.look && !recipe.size && (recipe.outline.empty() || !recipe.sprite.empty()) &&
      !art::is_model(recipe.sprite.empty() ? recipe.model : recipe.sprite.file))
    recipe.look = Look::upright;
  return lua_world.stage().workshop().type_for(recipe);
}

Pushed<"Thing"> spawn(LuaWorld& lua_world, lua_State* lua, const Options<SpawnOptions>& options) {
  Thing made{.type = type_for(lua_world, options)};
  if (!has_art(options) && options.table != 0) take_type_fields(lua, options, made);
  if (!has_model(options)) made.scale = options.scale;
  if (!options.parent && options.offset != Offset{})
    throw Error("only a thing that has a parent has an offset");
  if (options.parent) {
    made.offset = options.offset;
    if (options.at) throw Error("an attached thing is where its parent is, and so takes no `at`");
    made.parent = lua_world.id_of(**options.parent);
  } else {
    const Place place = options.at.value_or(Place{"start"});
    const bool is_mesh =
        WorldAccess::state(lua_world.stage().world()).types[made.type].is_all_mesh();
    made.position = lua_world.footing(place);
    made.angle =
        lua_world.angle_at(place).value_or(is_mesh ? 90 : lua_world.stage().toward_viewer());
  }
  lua_world.push(lua, lua_world.stage().world().add(std::move(made)));
  ThingHandle& thing = *object_at<ThingHandle>(lua, -1);
  try {
    if (thing.thing().scale != 1) require_art(thing);
    options.apply(lua);
  } catch (const Error&) {
    lua_world.remove(thing);
    throw;
  }
  return {};
}

Things among(LuaWorld& lua_world, const std::vector<ThingId>& ids,
             const std::optional<std::string>& name) {
  game::StageImpl& stage = lua_world.stage();
  Things things;
  for (const ThingId id : ids) {
    if (!name || stage.is(*stage.world().find(id), *name)) things.push_back({&lua_world, id});
  }
  return things;
}

/// Of arguments that are names and then a handler.
Handle listen(LuaGame& game, Listeners<Interest>& listeners, Interest interest,
              std::initializer_list<std::pair<NameOrHandler*, std::string Interest::*>> arguments) {
  for (const auto& [argument, name] : arguments) {
    if (!*argument) continue;
    if (auto* handler = std::get_if<Handler>(&**argument))
      return listeners.add(game.scheduler, std::move(interest), std::move(*handler));
    if (name != nullptr) interest.*name = std::get<std::string>(**argument);
  }
  throw Error("function expected as the last argument");
}

void bind_searches(Binder<WorldHandle>& world) {
  using Name = std::optional<std::string>;
  world.function(
      "find(name, beside)",
      "The first thing of that name, or else of that class; or the object with that id in Tiled. "
      "Each map of a `.world` has its own ids, so give a place in the one that you mean.",
      [](LuaWorld& self, const std::variant<std::string, int>& name,
         const std::optional<Place>& beside) {
        game::StageImpl& stage = self.stage();
        if (name.index() == 0 && beside) throw Error("a place is only for an id");
        if (name.index() == 0) return member_of(self, stage.find(std::get<0>(name)));
        const WorldState& state = WorldAccess::state(stage.world());
        for (const ThingId id : stage.world().things()) {
          const Thing& thing = *stage.world().find(id);
          if (thing.map_id != 0 && thing.map_id == std::get<1>(name) &&
              (!beside || state.map_at(thing.position) == state.map_at(self.locate(*beside))))
            return member_of(self, id);
        }
        return member_of(self, ThingId{});
      });
  world.function("things(name)",
                 "Returns all the world's things, or all that have a name or a class.",
                 [](LuaWorld& self, const Name& name) {
                   return among(self, self.stage().world().things(), name);
                 });
  world.function("things_near(place, radius, name)",
                 "Returns the things whose boxes come within so many cells of a place, the nearest "
                 "first. With a name or a class, only those.",
                 [](LuaWorld& self, const Place& place, Fixed radius, const Name& name) {
                   const World& own = self.stage().world();
                   const Position middle = self.locate(place);
                   Things things = among(self, own.things_near(middle, radius), name);
                   std::ranges::sort(things, {}, [&](Member<ThingId> thing) {
                     return std::pair(Vector::of(own.find(thing.id)->position - middle).length(),
                                      thing.id);
                   });
                   return things;
                 });
  world.function(
      "things_at(x, y, storey)",
      "Returns the things whose bases cover some of a cell: on one storey, or by default on all.",
      [](LuaWorld& self, int x, int y, std::optional<int> storey) {
        std::vector<ThingId> ids = self.stage().world().things_at({x, y}, storey);
        std::ranges::sort(ids);
        return among(self, ids, {});
      });
}

void bind_types(Catalogue& all) {
  static constexpr auto type_in = [](const TypeHandle& self) -> const Type& {
    return self.lua_world->stage().world().type(self.id);
  };
  Binder<TypeHandle> type(all, "What all tiles or things of one kind share. It never changes.");
  type.field("class", "The type's name, or `\"\"`. Several types may have one class.",
             [](const TypeHandle& self) { return type_in(self).name; });
  type.field("solid", "Whether tiles and things of this type stop those who walk.",
             [](const TypeHandle& self) { return type_in(self).blocks != Blocks::nothing; });
  type.field("cost", "What it costs a path to cross a tile of this type. Plain ground costs 1.",
             [](const TypeHandle& self) { return type_in(self).cost; });
  type.field("strength", "A number that Rhomb only keeps, for the game to use. Default: 0.",
             [](const TypeHandle& self) { return type_in(self).strength; });
  type.field("properties", "The custom properties of the type's tile in Tiled.",
             [](const TypeHandle& self) { return type_in(self).properties; });
}

}  // namespace

void bind_spawning(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function("spawn(options)", "Adds a thing to the world, and returns it.",
                 [](LuaWorld& self, lua_State* lua, const Options<SpawnOptions>& options) {
                   return spawn(self, lua, options);
                 });
  world.function("define(options)", "Adds a type for tiles or things, which its class then names.",
                 [](LuaWorld& self, const TypeOptions& options) {
                   return Member<TypeId>{&self, self.stage().workshop().define(options)};
                 });
  world.function("type(class)",
                 "Returns the type that a class stands for: the last that was defined, or else the "
                 "map's first; or nil.",
                 [](LuaWorld& self, const std::string& name) {
                   return member_of(self, self.stage().workshop().named(name));
                 });
  bind_searches(world);
  world.function("on(event, name, other, handler)",
                 "Adds a handler of a thing's event for all things, or for all of a name or class, "
                 "also those that come later. It is as `thing:on`, but the handler first gets the "
                 "thing, or the sector that starts or stops.",
                 [](LuaWorld& self, LuaGame& game, Happening happening, NameOrHandler name,
                    NameOrHandler other, std::optional<Handler> handler) {
                   NameOrHandler last = std::move(handler);
                   return listen(
                       game, self.listeners, {happening},
                       {{&name, &Interest::thing}, {&other, &Interest::other}, {&last, nullptr}});
                 });
  Binder<ThingHandle>(all).function(
      "on(event, other, handler)",
      "Adds a handler, which gets the other thing, if there is one. With a name or class before "
      "it, "
      "only those count. Both things hear of an event. `\"enter\"` and `\"leave\"` are for areas, "
      "and entering is a `\"touch\"` too. `\"exit\"` gives the other thing or nil, then the other "
      "map, and the place in it. "
      "[Machines](machines.md#events) `\"start\"`, `\"stop\"` and `\"switch\"`, and `\"take\"` "
      "gives the name of a key. `\"frame\"` gives an [action](things.md#actions) and the number of "
      "its frame, and `\"finish\"` the action; for these two, the name before the handler is an "
      "action's.",
      [](ThingHandle& self, LuaGame& game, Happening happening, NameOrHandler other,
         std::optional<Handler> handler) {
        NameOrHandler last = std::move(handler);
        Listeners<Interest> unheard;
        return listen(game, self.find() != nullptr ? self.listeners : unheard, {happening},
                      {{&other, &Interest::other}, {&last, nullptr}});
      });
  bind_types(all);
}

}  // namespace rhomb::script
