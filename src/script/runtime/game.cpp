// How a game starts, and the order of its tick.

#include "script/runtime/game.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "game/viewpoint.hpp"

namespace rhomb::script {

Game::Game(Venue& own_venue, Opening opening, Size first_window)
    : venue(own_venue),
      assets(venue.folder),
      vm(venue.folder, this),
      opening_(std::move(opening)),
      window_(first_window),
      outlets_{[this](const std::string& file) { return read_file(assets.path(file)); },
               venue.print, opening_.seed} {}

Game::~Game() {
  for (const std::shared_ptr<LuaWorld>& realm : realms) realm->close();
}

template <typename... Arguments>
void Game::tell(lua_State* lua, Occasion occasion, const Arguments&... arguments) {
  listeners.tell(
      lua, scheduler,
      [&](const Filter& filter) { return filter.occasion == occasion && filter.key.empty(); },
      [&] { return (push(lua, arguments), ..., int{sizeof...(Arguments)}); });
}

void Game::start() {
  lua_State* lua = vm.state();
  vm.within([&] {
    open_library(lua, outlets_);
    catalogue().install(lua);
    lua_newtable(lua);
    state_ = Ref::pop(lua);
    push_object(lua, LuaCanvas{hud});
    ui_ = Ref::pop(lua);
    Vm::compile(lua, "main.lua", outlets_.read("main.lua"));
    scheduler.call(lua, 0, false);
  });
  vm.within([&] {
    restore_worlds();
    restore_script(lua);
    is_set_up_ = true;
    const auto cause = static_cast<std::size_t>(opening_.cause);
    tell(lua, Occasion::start, std::string(std::array{"new", "load", "reload"}[cause]));
    for (const std::shared_ptr<LuaWorld>& realm : realms) {
      for (const auto& viewpoint : realm->stage().viewpoints) viewpoint->settle(screen());
    }
    end_tick(lua);
  });
}

void Game::add_world(lua_State* lua, std::string name, World world, bool is_of_wad) {
  if (realms.size() >= 16) throw Error("a game is past the limit of 16 open worlds; close one");
  const auto is_taken = [&](const auto& realm) { return realm->stage().name == name; };
  const std::string stem = name;
  for (int turn = 2; std::ranges::any_of(realms, is_taken); ++turn)
    name = fmt::format("{} {}", stem, turn);
  const auto stage = std::make_shared<game::Stage>(name, std::move(world), is_of_wad, assets);
  realms.emplace_back(std::make_shared<LuaWorld>(stage, worlds_made_++))->push_self(lua);
}

game::Controls::Keys Game::keys_of(const std::string& name) {
  game::Controls::Keys keys = controls.keys_of(name);
  uses_escape |= std::ranges::count(keys, "escape") > 0;
  return keys;
}

ScreenParticles& Game::screen_particles() {
  if (!particles || particles_size_ != screen()) particles.emplace(screen());
  particles_size_ = screen();
  return *particles;
}

bool Game::takes_mouse() const {
  return !is_paused && std::ranges::any_of(realms, [](const auto& realm) {
    return !realm->is_paused &&
           std::ranges::any_of(realm->stage().viewpoints, &game::Viewpoint::takes_mouse);
  });
}

Point Game::mouse() const {
  return takes_mouse() ? Point{screen().width / 2, screen().height / 2} : controls.input().mouse;
}

void Game::take_input(lua_State* lua) {
  const Input& input = controls.input();
  for (const std::shared_ptr<LuaWorld>& realm : realms) {
    for (const auto& viewpoint : realm->stage().viewpoints) {
      if (is_paused || realm->is_paused || !viewpoint->takes_mouse()) continue;
      const double degrees = viewpoint->outlook().mouse_look;
      viewpoint->look(input.mouse_step.x * degrees, -input.mouse_step.y * degrees);
    }
  }
  if (input.wheel != 0) tell(lua, Occasion::wheel, input.wheel);
  if (input.pressed.empty()) return;
  const bool is_on_hud = !takes_mouse() && hud->covers(input.mouse);
  const Point pointer = mouse();
  listeners.tell(
      lua, scheduler,
      [&](const Filter& filter) {
        return !filter.key.empty() && controls.was_pressed(keys_of(filter.key));
      },
      [] { return 0; });
  for (const std::string& key : input.pressed) tell(lua, Occasion::key, key);
  if (input.pressed.contains("mouse left") && !is_on_hud)
    tell(lua, Occasion::click, pointer.x, pointer.y);
  quits |= input.pressed.contains("escape") && !uses_escape;
}

void Game::run_worlds(lua_State* lua) {
  for (const std::shared_ptr<LuaWorld>& realm : LuaWorlds(realms)) {
    if (!realm->is_open() || realm->is_paused) continue;
    realm->stage().begin();
    realm->stage().simulation.tick();
    realm->tell(lua, scheduler);
  }
}

void Game::end_tick(lua_State* lua) {
  hud->restart(screen());
  is_in_hud_ = true;
  const auto push_ui = [&] {
    ui_.push(lua);
    return 1;
  };
  listeners.tell(
      lua, scheduler, [](const Filter& filter) { return filter.occasion == Occasion::hud; },
      push_ui, false);
  is_in_hud_ = false;
  lettering.sweep();
  // The rest of the tick belongs in them too.
  for (const std::string& slot : std::exchange(slots_written_, {})) {
    venue.shelf.write(slot, pack(lua, true));
  }
  venue.sounds.keep_up();
}

void Game::tick(const game::Signals& signals) {
  lua_State* lua = vm.state();
  window_ = signals.screen;
  controls.take(signals);
  vm.within([&] {
    take_input(lua);
    if (!is_paused) {
      scheduler.tick(lua);
      tell(lua, Occasion::tick, 1.0 / Simulation::ticks_per_second);
      run_worlds(lua);
    }
    if (particles) particles->tick();
    for (const std::shared_ptr<LuaWorld>& realm : realms) {
      for (const auto& viewpoint : realm->stage().viewpoints) viewpoint->keep_up(screen());
    }
    end_tick(lua);
  });
}

}  // namespace rhomb::script
