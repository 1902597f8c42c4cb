// Actions, flashes and tweens.

#include "script/api/api.hpp"
#include "world/meshes.hpp"

namespace rhomb::script {

struct ActionWishes {
  Fixed speed = 1;
  bool loop = false;
  bool hold = false;
};

void describe(Record<ActionWishes>& record) {
  record.title("PlayOptions", "How a thing plays an action.");
  record.field("speed", &ActionWishes::speed,
               "How fast it plays, from 1/64 to 64. Default: 1, as drawn.");
  record.field("loop", &ActionWishes::loop,
               "True: it starts again at its end, until another action is set. Default: false.");
  record.field("hold", &ActionWishes::hold,
               "True: the thing stays in the last frame, as after a death. Default: it goes back "
               "to walking and standing.");
}

RHOMB_CHOICE(game::Ease) {
  static const Choice own{
      "Ease",
      {"linear", "in", "out", "in_out", "back", "bounce", "elastic"},
      "How a tween gathers and loses speed. `in` starts slowly and `out` ends slowly; `back` "
      "overshoots its goal, `bounce` falls on it, and `elastic` swings about it."};
  return own;
}

RHOMB_CHOICE(game::TweenOptions::Repeat) {
  static const Choice own{
      "Loop",
      {"never", "restart", "reverse"},
      "What a tween does at its end: it stops, starts again, or runs back and forth."};
  return own;
}

void describe(Record<game::TweenOptions>& record) {
  using T = game::TweenOptions;
  record.title("TweenOptions", "How a [tween](things.md#tweens) runs.");
  record.field("seconds", &T::seconds, "How long it takes. Default: 1.");
  record.field(
      "ease", &T::ease,
      "How it gathers and loses speed. Default: `\"in_out\"`, which starts and ends gently.");
  record.field(
      "delay", &T::delay,
      "The seconds until it begins, from the values that the fields have then. Default: 0.");
  record.field("loop", &T::repeat,
               "Whether it starts again at its end, or goes to and fro. Default: `\"never\"`.");
}

/// A table or an object of any class, which stays on the stack.
struct TweenTarget {
  int index;
};

template <>
struct Codec<TweenTarget> {
  static std::string type(Catalogue&) { return "table|Thing|Camera|World|Sector|Voice"; }
  static TweenTarget take(lua_State* lua, int index) {
    if (!lua_istable(lua, index) &&
        (header_at(lua, index) == nullptr || object_at<Vector>(lua, index) != nullptr))
      mismatch(lua, index, "table or object");
    return {index};
  }
};

void require_art(const ThingHandle& self) {
  if (self.find() == nullptr) return;
  const Thing& thing = self.thing();
  if (WorldAccess::state(self.stage().world()).types[thing.type].is_textured_box || thing.decal ||
      thing.wall)
    throw Error("that needs a thing which is drawn as a picture or a model");
}

namespace {

void bind_actions(Binder<ThingHandle>& thing) {
  thing.function(
      "play(action, options)",
      "Plays a tag of its sheet or an animation of its model once, from the start. The thing hears "
      "of each `\"frame\"`, and of the `\"finish\"`. An action that its art lacks is an error.",
      [](const ThingHandle& self, const std::string& action, const Options<ActionWishes>& wishes) {
        if (wishes.loop && wishes.hold) throw Error("an action cannot both loop and hold");
        if (self.find() == nullptr) return;
        self.stage().simulation().play(self.id, action,
                                       wishes.loop   ? Ending::loop
                                       : wishes.hold ? Ending::hold
                                                     : Ending::stop,
                                       wishes.speed);
      });
  thing.field("action_frame",
              "The frame that it shows now, counted from 1 within its action, its walk or its "
              "idling. A model has 30 frames a second.",
              [](const ThingHandle& self) {
                return self.find() != nullptr ? self.stage().simulation().action_frame(self.id) + 1
                                              : 1;
              });
}

void bind_effects(Binder<ThingHandle>& thing) {
  thing.field(
      "scale",
      "How large it is drawn, from 0 to 16. Its box and its body stay as they are. Default: 1.",
      [](const ThingHandle& self) { return self.thing().scale; },
      [](const ThingHandle& self, Fixed scale) {
        if (scale != 1) require_art(self);
        edit(self, [&](Thing& own) { own.scale = scale; });
      });
  thing.field(
      "outline_color",
      "The colour of a line, 2 pixels wide, that is drawn around it; or nil for none.",
      [](const ThingHandle& self) { return self.thing().outline; },
      [](const ThingHandle& self, std::optional<Color> color) {
        if (color) require_art(self);
        edit(self, [&](Thing& own) { own.outline = color; });
      });
  plain(thing, "shadow", &Thing::shadow,
        "Whether a soft round shadow lies on the ground under it. Default: false.");
  thing.function(
      "flash(color, seconds)",
      "Covers it with a colour that fades away, as when it is hit. Default: white, for 0.2 "
      "seconds.",
      [](const ThingHandle& self, std::optional<Color> color, std::optional<double> seconds) {
        require_art(self);
        if (self.find() != nullptr)
          self.stage().simulation().flash(self.id, color.value_or(Color::white()),
                                          seconds.value_or(0.2));
      });
}

}  // namespace

void bind_animation(Catalogue& all) {
  Binder<ThingHandle> thing(all);
  bind_actions(thing);
  bind_effects(thing);
  Binder<void>(all).function(
      "tween(target, goals, options)",
      "Moves fields of the target smoothly to new values, as in `rhomb.tween(door, { opacity = 0 "
      "})`. "
      "The fields are numbers, vectors or colours. It goes into saves if its target does.",
      [](LuaGame& game, lua_State* lua, TweenTarget target, const Held<"table">& /*goals*/,
         const Options<game::TweenOptions>& options) {
        return game.tweens.add(lua, target.index, target.index + 1, options);
      });
}

}  // namespace rhomb::script
