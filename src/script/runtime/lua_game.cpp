// What a script hears of its game.

#include "script/runtime/lua_game.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "script/runtime/function_timer.hpp"
#include "script/vm/trace.hpp"

namespace rhomb::script {

game::GameFactory lua_game(LuaOptions options) {
  return [options = std::move(options)](Runtime& runtime) {
    return std::make_unique<LuaGame>(runtime, options);
  };
}

double script_seconds(game::Loop& loop) {
  const auto* game = dynamic_cast<LuaGame*>(loop.game());
  return game != nullptr ? game->runtime.host.script_seconds + game->vm.seconds() : 0;
}

LuaGame::LuaGame(Runtime& own_runtime, const LuaOptions& options)
    : Game(own_runtime),
      runtime(own_runtime),
      vm(runtime.host.options.folder, this),
      scheduler(vm.state(), runtime.timers),
      lua_(vm.state()),
      outlets_{[this](const std::string& file) { return read_file(runtime.assets.path(file)); },
               options.print, runtime.opening.seed} {
  runtime.extension = this;
  runtime.opener.inspect = options.inspect;
  runtime.host.sandbox = std::make_unique<FileSandbox>(runtime.host.options.folder);
}

LuaGame::~LuaGame() {
  runtime.host.script_seconds += vm.seconds();
  for (const auto& entry : worlds_) entry.second->close();
}

template <typename... Arguments>
void LuaGame::tell(Occasion occasion, const Arguments&... arguments) {
  listeners.tell(
      lua_, scheduler,
      [&](const Filter& filter) { return filter.occasion == occasion && filter.key.empty(); },
      [&] { return (push(lua_, arguments), ..., int{sizeof...(Arguments)}); },
      occasion != Occasion::hud && occasion != Occasion::quit);
}

void LuaGame::guard(const std::function<void()>& work) {
  vm.observer = function_timer(runtime.host.screen.profile());
  vm.within(work);
}

void LuaGame::set_up() {
  open_library(lua_, outlets_);
  catalogue().install(lua_);
  lua_newtable(lua_);
  state_ = Ref::pop(lua_);
  push_object(lua_, LuaCanvas{runtime.hud});
  ui_ = Ref::pop(lua_);
  Vm::compile(lua_, "main.lua", outlets_.read("main.lua"));
  scheduler.call(lua_, 0, false);
  if (const json& save = runtime.opening.save; save.contains("travellers"))
    saves::reading("the save", [&] { travellers_.set_out(save["travellers"]); });
}

void LuaGame::warn(lua_State* lua, const std::string& what) {
  lua_Debug place{};
  const std::string text = find_place(lua, place)
                               ? fmt::format("{}:{}: {}", place.short_src, place.currentline, what)
                               : what;
  if (warnings_.size() < 100 && warnings_.insert(text).second) runtime.host.options.warn(text);
}

LuaWorld& LuaGame::world_of(const std::shared_ptr<game::StageImpl>& stage) {
  std::shared_ptr<LuaWorld>& own = worlds_[stage.get()];
  if (!own) own = std::make_shared<LuaWorld>(vm.state(), stage);
  return *own;
}

void LuaGame::open_world(lua_State* lua, const json& source) {
  if (const std::shared_ptr<game::StageImpl> stage = runtime.claim(source))
    world_of(stage).put_aside();
  world_of(runtime.open(source)).push_self(lua);
}

void LuaGame::closing(game::StageImpl& stage) {
  if (const auto own = worlds_.extract(&stage)) own.mapped()->close();
}

bool LuaGame::takes_text() const {
  return allows_text && std::ranges::any_of(listeners.all(), [](const auto& own) {
           return own->filter.occasion == Occasion::text && own->job->is_active;
         });
}

void LuaGame::on_start(game::Start how) {
  tell(Occasion::start, std::string(std::array{"new", "load", "reload"}[index_of(how)]));
  scheduler.is_in_play = true;
}

void LuaGame::tell_of_devices() {
  const Input& input = runtime.controls.input();
  const Input& last = runtime.controls.last_input();
  if (input.focused != last.focused) tell(Occasion::focus, input.focused);
  if (input.mouse_inside != last.mouse_inside) tell(Occasion::pointer, input.mouse_inside);
  for (const int number : last.gamepads) {
    if (!input.gamepads.contains(number)) tell(Occasion::gamepad, number, false);
  }
  for (const int number : input.gamepads) {
    if (!last.gamepads.contains(number)) tell(Occasion::gamepad, number, true);
  }
}

void LuaGame::on_input() {
  filter_.hide(runtime.controls, claims, !runtime.takes_mouse());
  const Input& input = runtime.controls.input();
  const auto name_of = [&](const std::string& key) {
    return key == "return" && !runtime.host.is_as_version_1 ? "enter" : key;
  };
  tell_of_devices();
  for (const Typed& own : allows_text ? input.typed : std::vector<Typed>())
    tell(Occasion::text, own.text,
         own.key.empty() ? std::nullopt : std::optional(name_of(own.key)));
  if (input.wheel != 0) tell(Occasion::wheel, input.wheel);
  if (input.pressed.empty() && input.aliases.pressed.empty()) return;
  const bool is_on_hud = !runtime.takes_mouse() && runtime.hud->covers(input.mouse);
  const Point pointer = runtime.mouse();
  listeners.tell(
      lua_, scheduler,
      [&](const Filter& filter) {
        return !filter.key.empty() && runtime.controls.pressed(filter.key);
      },
      [] { return 0; });
  for (const std::string& key : input.pressed) tell(Occasion::key, name_of(key));
  if (input.pressed.contains("mouse left") && !is_on_hud)
    tell(Occasion::click, pointer.x, pointer.y);
}

void LuaGame::on_tick() {
  tell(Occasion::tick, 1.0 / Simulation::ticks_per_second);
}

void LuaGame::on_events(game::Stage& stage) {
  const auto own = worlds_.find(&dynamic_cast<game::StageImpl&>(stage));
  if (own != worlds_.end()) std::shared_ptr(own->second)->tell(lua_, scheduler);
}

void LuaGame::on_loss(const game::Loss& loss) {
  tell(Occasion::lost, loss.what,
       std::string(std::array{"update", "damage", "code"}[index_of(loss.cause)]));
}

void LuaGame::on_hud(game::Canvas& /*hud*/) {
  filter_.reveal(runtime.controls);
  claims = {};
  ui_.push(lua_);
  tell(Occasion::hud, Held<"Canvas">{Ref::pop(lua_)});
  runtime.frees_pointer = claims.has_all_mouse;
  runtime.screen_options.text_input = takes_text() ? claims.text.value_or(text_place) : claims.text;
}

void LuaGame::on_quit() {
  tell(Occasion::quit);
}

}  // namespace rhomb::script
