// Keys, buttons, sticks, text and the mouse.

#include "core/numbers.hpp"
#include "script/api/api.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

struct TypedEntry {
  static constexpr bool is_result = true;

  std::string text;
  std::optional<std::string> key;
};

struct TickInput {
  static constexpr bool is_result = true;

  std::vector<std::string> pressed;
  std::vector<TypedEntry> typed;
  std::int64_t wheel = 0;
  bool has_pointer = false;
};

struct ClaimOptions {
  std::optional<std::variant<bool, std::vector<int>>> mouse;
  std::optional<std::variant<bool, std::string>> keys;
  std::optional<Vec2> text_at;
};

void describe(Record<TypedEntry>& record) {
  record.title("Typed", "A piece of text, or a key that edits text.");
  record.field("text", &TypedEntry::text, "What was typed, or `\"\"` for a key.");
  record.field("key", &TypedEntry::key, "The name of that key, such as `\"backspace\"`.");
}

void describe(Record<TickInput>& record) {
  record.title("Input", "What the player did in one tick.");
  record.field("pressed", &TickInput::pressed, "The names of the keys and buttons that went down.");
  record.field("typed", &TickInput::typed, "What was typed, in order, while text input is on.");
  record.field("wheel", &TickInput::wheel,
               "The notches that the wheel turned, away from the player.");
  record.field("has_pointer", &TickInput::has_pointer,
               "False while a first-person camera looks about with the mouse.");
}

void describe(Record<ClaimOptions>& record) {
  record.title("Claim", "The input that the HUD wants for itself in the next tick.");
  record.field("mouse", &ClaimOptions::mouse,
               "The buttons and the wheel within `{x, y, width, height}`, in pixels. With true it "
               "is everywhere, and a first-person camera lets the pointer go.");
  record.field("keys", &ClaimOptions::keys,
               "One key or action; or with true, the whole keyboard and all gamepads.");
  record.field("text_at", &ClaimOptions::text_at,
               "Turns text input on. An input method shows its choices beside this pixel.");
}

namespace {

using Key = const std::string&;

std::string name_in_lua(Key key) {
  return key == "return" ? "enter" : key;
}

TickInput input_of(const Runtime& game) {
  const Input& input = game.controls.input();
  TickInput own{{}, {}, input.wheel, !game.takes_mouse()};
  for (Key key : input.pressed) own.pressed.push_back(name_in_lua(key));
  for (const Typed& typed : input.typed)
    own.typed.push_back(
        {typed.text, typed.key.empty() ? std::nullopt : std::optional(name_in_lua(typed.key))});
  return own;
}

void claim(LuaGame& game, const ClaimOptions& options) {
  if (!game.runtime.is_in_hud)
    throw Error("a claim lasts for one tick, so make it in a \"hud\" handler");
  InputClaims& claims = game.claims;
  if (const auto* area = options.mouse ? std::get_if<1>(&*options.mouse) : nullptr) {
    if (area->size() != 4) throw Error("mouse: an area is {x, y, width, height}");
    if (claims.areas.size() >= 1 << 16) throw Error("it is past the limit of 65,536 areas");
    claims.areas.push_back({(*area)[0], (*area)[1], (*area)[2], (*area)[3]});
  } else if (options.mouse) {
    claims.has_all_mouse |= std::get<bool>(*options.mouse);
  }
  if (const auto* name = options.keys ? std::get_if<1>(&*options.keys) : nullptr) {
    for (Key key : game.controls().keys_of(*name)) claims.keys.insert(key);
  } else if (options.keys) {
    claims.has_all_keys |= std::get<bool>(*options.keys);
  }
  if (options.text_at)
    claims.text = Point{round_to_int(options.text_at->x), round_to_int(options.text_at->y)};
}

void bind_interface(Binder<void>& rhomb) {
  rhomb.function("keys_of(action)",
                 "Returns the names of the keys and buttons that an action stands for.",
                 [](Runtime& game, Key action) { return game.controls.keys_of(action); });
  rhomb.function("input()", "Returns all that was pressed, typed and scrolled in this tick.",
                 [](Runtime& game) { return input_of(game); });
  rhomb.function("claim(claim)",
                 "Called in a `\"hud\"` handler, it [keeps input from the rest of the "
                 "game](interface.md#who-gets-the-input) in the next tick: only such handlers see "
                 "it. What goes down meanwhile stays hidden until it comes up.",
                 [](LuaGame& game, const ClaimOptions& options) { claim(game, options); });
}

void bind_text(Binder<void>& rhomb) {
  rhomb.field(
      "text_input",
      "Whether typing reaches the `\"text\"` handlers: true while there is one, unless you set it "
      "to false. An input method may then keep keys for itself, so have it on only while the "
      "player "
      "writes.",
      [](LuaGame& game) { return game.takes_text(); },
      [](LuaGame& game, bool is_allowed) { game.allows_text = is_allowed; });
  rhomb.field("composition",
              "The text that an input method, such as one for Japanese, is composing and has not "
              "yet handed over; or `\"\"`.",
              [](Runtime& game) { return game.controls.input().composition; });
  rhomb.field(
      "clipboard", "The text that was last copied, in any program. Setting it copies a text.",
      [](LuaGame& game) { return game.clipboard(); },
      [](LuaGame& game, const LuaText& text) { game.set_clipboard(text); });
}

}  // namespace

void bind_input(Catalogue& all) {
  using Keys = std::vector<std::string>;
  Binder<void> rhomb(all);
  rhomb.function(
      "actions(actions)",
      "Gives names to groups of [keys](#keys). Such an action may then stand wherever a key may.",
      [](Runtime& game, lua_State* lua, const Held<"table<string, string|string[]>">&) {
        for_each_pair(lua, 1, [&] {
          const std::string action = take<std::string>(lua, -2);
          at_place(action, [&] {
            const auto keys = take<std::variant<std::string, Keys>>(lua, -1);
            game.controls.define(action,
                                 keys.index() == 0 ? Keys{std::get<0>(keys)} : std::get<1>(keys));
          });
        });
      });
  rhomb.function(
      "key(key, handler)",
      "Adds a handler that is called whenever a [key](#keys) or an action is pressed.",
      [](LuaGame& game, Key key, Held<"function"> handler) {
        static_cast<void>(game.controls().held(key));  // It refuses a wrong name.
        return game.listeners.add(game.scheduler, {Occasion::key, key}, std::move(handler));
      });
  rhomb.function("held(key)", "Returns whether a key or an action is down.",
                 [](Runtime& game, Key key) { return game.controls.held(key); });
  rhomb.function("pressed(key)", "Returns whether a key or an action went down in this tick.",
                 [](Runtime& game, Key key) { return game.controls.pressed(key); });
  rhomb.function("released(key)", "Returns whether a key or an action came up in this tick.",
                 [](Runtime& game, Key key) { return game.controls.released(key); });
  rhomb.function("axis(negative, positive)",
                 "Returns how far the second key or action is pushed, less how far the first is: "
                 "from -1 to 1. A stick gives values between.",
                 [](Runtime& game, Key negative, Key positive) {
                   return game.controls.axis(negative, positive);
                 });
  rhomb.field("mouse",
              "The mouse position, in pixels of the screen. While a first-person camera captures "
              "the mouse, it is the middle of the screen.",
              [](Runtime& game) { return Vector::of(to_vec2(game.mouse())); });
  rhomb.function("gamepads()",
                 "Returns the numbers of the gamepads that are plugged in. Each has its own keys, "
                 "such as `\"pad 2 a\"`.",
                 [](Runtime& game) {
                   const std::set<int>& numbers = game.controls.input().gamepads;
                   return std::vector(numbers.begin(), numbers.end());
                 });
  bind_text(rhomb);
  bind_interface(rhomb);
}

}  // namespace rhomb::script
