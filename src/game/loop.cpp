#include "rhomb/loop.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "formats/saves/archive.hpp"
#include "game/loop_state.hpp"

namespace rhomb::game {

Loop::State::State(GameFactory own_factory, LoopOptions given)
    : factory(std::move(own_factory)), host(std::move(given)), opening{.seed = host.options.seed} {
  const LoopOptions& options = host.options;
  Size size = options.window.value_or(Size{1280, 720});
  json loaded;
  if (!options.load.empty()) {
    opening = Opening::of(saves::read_envelope(options.load, saves::game_save), Start::load);
    loaded["map"] = opening.save["map"];
  }
  if (!options.replay.empty()) begin_replay(size);
  signals.screen = options.window.value_or(size);
  played_window = size;
  if (!options.record.empty()) {
    host.answers.record();
    recording.emplace().extra = {{"seed", opening.seed},
                                 {"save", opening.save},
                                 {"window", {size.width, size.height}},
                                 {"as_version_1", host.is_as_version_1}};
  }
  open(size, [&] {
    mark = runtime->extension->mark();
    if (replay) replay->check(mark);
    if (!loaded.is_null()) mark.check(options.load, loaded);
  });
}

void Loop::State::begin_replay(Size& first_size) {
  const std::filesystem::path& file = host.options.replay;
  json& extra = replay.emplace(file).extra;
  if (replay->has_older_rules())
    host.options.warn(
        Error(file, "it was made under older rules, and may not play as it did").what());
  host.is_as_version_1 = replay->version() == 1;
  if (extra.is_null()) return;  // It is a map's.
  saves::reading(file, [&] {
    opening = extra.at("save").is_null() ? Opening{.seed = extra.at("seed")}
                                         : Opening::of(std::move(extra["save"]), Start::load);
    const auto side = [&](std::size_t axis) {
      return std::clamp<int>(extra.at("window").at(axis), 1, Sprite::max_side);
    };
    first_size = {side(0), side(1)};
    if (host.is_as_version_1) return host.slots.assume(extra.at("slots"));
    host.is_as_version_1 = extra.at("as_version_1");
    host.answers.replay(saves::parse(saves::decompressed(extra.at("answers"))));
  });
}

void Loop::State::attempt(const std::function<void()>& work) {
  const FileSandbox::Scope fenced(host.sandbox.get());
  try {
    work();
  } catch (const Failure& error) {
    failure = error;
  } catch (const Error& error) {
    failure.emplace(error.what());
  } catch (const json::exception& error) {
    failure.emplace(fmt::format("a save or the replay is damaged: {}", error.what()));
  }
  if (failure) return close(true);
  screen = runtime->screen_options;
}

void Loop::State::close(bool keeps_play) {
  if (!runtime) return;
  // A script that is half written may open no world, and what was in that is not to be lost.
  const bool is_empty = runtime->stages.empty() && opening.cause == Start::reload &&
                        opening.save.contains("worlds") && !opening.save["worlds"].empty();
  try {
    if (keeps_play && has_started && !is_empty && can_reload())
      opening = Opening::of(runtime->save(false), Start::reload);
  } catch (const Error&) {  // It is out of memory. The next run begins as this one did.
  }
  runtime.reset();
  host.sounds.end_run();
  screen = {.title = screen.title, .full_screen = screen.full_screen, .icon = screen.icon};
}

void Loop::State::open(Size size, const std::function<void()>& check) {
  failure.reset();
  changes.clear();
  has_started = false;
  host.sandbox.reset();
  runtime = std::make_unique<Runtime>(host, opening, size);
  attempt([&] { runtime->make_game(factory); });
  if (failure) return;
  if (!can_reload()) opening.save = nullptr;  // The run has its own.
  if (check) check();
  attempt([&] {
    runtime->start();
    has_started = true;
    host.sounds.begin_run();
    has_quit = runtime->quits;
  });
}

bool Loop::State::reload_if_changed() {
  if (!can_reload()) return false;
  // An editor may still be writing.
  const FileSandbox::Stamps before = std::exchange(changes, host.sandbox->changes());
  if (changes.empty() || changes != before) return false;
  {
    const FileSandbox::Scope fenced(host.sandbox.get());
    close(true);
  }
  open(signals.screen);
  return true;
}

bool Loop::State::watch() {
  const auto now = std::chrono::steady_clock::now();
  if (!(watches || failure) || now - last_look < std::chrono::milliseconds(25)) return false;
  last_look = now;
  if (!reload_if_changed()) return false;
  if (!failure) attempt([&] { host.screen.draw(*runtime, signals.screen, {1}); });
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - now;
  if (!failure) fmt::print(stderr, "rhomb: reloaded in {:.2f} s\n", spent.count());
  return true;
}

Loop::Loop(GameFactory factory, LoopOptions options)
    : state_(std::make_unique<State>(std::move(factory), std::move(options))) {}

Loop::~Loop() = default;

void Loop::take(const Input& input, Size window) {
  State& state = *state_;
  if (window.empty()) throw Error("a window has a width and a height");
  Input own = input;
  if (const std::optional<Size> size = state.screen.size) {
    const Rect area = place_frame(*size, window, state.screen.scaling);
    own.mouse = {floor_div((input.mouse.x - area.x) * size->width, area.width),
                 floor_div((input.mouse.y - area.y) * size->height, area.height)};
  }
  if (input.pressed.contains("f3")) state.host.screen.toggle_profile();
  state.signals.add(own);
  state.signals.screen = window;
  state.has_quit |= input.closed || (state.failure && input.pressed.contains("escape"));
  if (state.failure) state.signals.end_tick();
}

void Loop::tick() {
  State& state = *state_;
  if (state.failure || state.has_quit) return;
  const FrameProfile::Scope timed(state.host.screen.profile(), FrameProfile::Part::tick);
  const bool is_replayed = state.is_replayed();
  if (!is_replayed) state.host.answers.replay(nullptr);
  // The game is given just what a replay of it will be.
  const Properties inputs =
      is_replayed ? state.replay->inputs(state.ticks) : state.signals.written();
  Signals signals = Signals::read(inputs, state.signals.screen);
  if (state.host.is_as_version_1) assume_us_keyboard(signals.input);
  state.played_window = signals.screen;
  state.has_quit = is_replayed && state.signals.input.pressed.contains("escape");
  state.signals.end_tick();
  state.attempt([&] { state.runtime->tick(signals); });
  if (state.runtime) state.has_quit |= state.runtime->quits;
  if (state.runtime && state.runtime->successor) {
    state.opening = std::move(*state.runtime->successor);
    state.close(false);
    state.open(signals.screen);
  }
  const bool is_old = is_replayed && state.replay->version() == 1;
  std::uint64_t own = 0;
  if (state.runtime && (state.recording || (is_replayed && !is_old)))
    state.attempt([&] { own = state.runtime->tick_hash(); });
  if (state.recording) state.recording->record(inputs, own);
  if (is_old) own = hash();
  // Under other rules the hashes cannot agree, and the player has been told.
  if (is_replayed && !state.failure && !state.replay->has_older_rules())
    state.replay->check(state.ticks, own);
  ++state.ticks;
}

double Loop::advance(double seconds) {
  constexpr double longest = 0.1;  // Past this, play slows down and does not rush to catch up.
  double& owed = state_->owed_ticks;
  owed += (seconds > 0 ? std::min(seconds, longest) : 0) * Simulation::ticks_per_second;
  for (; owed >= 1; --owed) tick();
  return owed;
}

ConstSurfaceView Loop::draw(double fraction) {
  State& state = *state_;
  // A replay's frames are of the size that it was played in, unless another is asked for.
  const bool keeps_size = state.replay && state.ticks <= state.replay->ticks();
  const Size window =
      keeps_size ? state.host.options.window.value_or(state.played_window) : state.signals.screen;
  const Point step = state.is_replayed() ? Point{} : state.signals.input.mouse_step;
  ConstSurfaceView frame;
  if (!state.failure)
    state.attempt([&] {
      frame = state.host.screen.draw(*state.runtime, window, {fraction, step});
    });
  if (!state.failure) return frame;
  return state.host.screen.draw(*state.failure, state.signals.screen,
                                state.can_reload()
                                    ? "Mend the file and save it, and the game goes on. Esc quits."
                                    : "Esc quits.");
}

void Loop::finish() {
  State& state = *state_;
  const LoopOptions& options = state.host.options;
  if (!std::exchange(state.has_finished, true) && state.runtime)
    state.attempt([&] { state.runtime->quit(); });
  state.host.store_settings(true);
  if (state.recording) {
    state.recording->extra["answers"] =
        saves::compressed(saves::text_of(state.host.answers.recorded()));
    state.recording->save(options.record, state.mark);
  }
  if (state.runtime && !options.save.empty())
    saves::write_envelope(options.save, saves::game_save, state.runtime->save(true));
}

const std::optional<Failure>& Loop::failure() const {
  return state_->failure;
}

bool Loop::has_quit() const {
  return state_->has_quit;
}

std::optional<std::int64_t> Loop::length() const {
  return state_->replay ? std::optional(state_->replay->ticks()) : std::nullopt;
}

const ScreenOptions& Loop::screen() const {
  return state_->screen;
}

bool Loop::takes_mouse() const {
  return state_->runtime && state_->runtime->takes_mouse();
}

Mixer& Loop::mixer() {
  return state_->host.sounds.mixer();
}

std::uint64_t Loop::hash() {
  std::uint64_t own = 0;
  if (state_->runtime) state_->attempt([&] { own = state_->runtime->hash(); });
  return own;
}

Game* Loop::game() {
  return state_->runtime ? state_->runtime->game.get() : nullptr;
}

}  // namespace rhomb::game
