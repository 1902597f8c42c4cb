#include "script/session.hpp"

#include "core/file_sandbox.hpp"
#include "core/numbers.hpp"
#include "formats/saves/tape.hpp"
#include "script/runtime/screen.hpp"

namespace rhomb::script {

using nlohmann::json;

namespace {

std::filesystem::path saves_of(const SessionOptions& options) {
  return options.saves.empty() ? game::SaveSlots::folder_for(options.folder) : options.saves;
}

}  // namespace

struct Session::State {
  explicit State(SessionOptions given);

  /// Takes the first opening and the first size from the replay.
  void begin_replay(Size& first_size);
  void open(Size size);
  /// Notes a failure of `work`, which has the game's folder to read and no more.
  void attempt(const std::function<void()>& work);
  /// Ends the run, and keeps what the next is to begin with.
  void close();

  SessionOptions options;
  Venue venue;
  Screen screen;
  Opening opening;  ///< Of this run, or after a failure of the next.
  std::unique_ptr<FileSandbox> fence;
  FileSandbox::Stamps changes;
  std::unique_ptr<Game> game;
  bool has_started = false;
  std::optional<ScriptError> failure;
  game::Signals signals;
  std::optional<saves::Tape> replay;
  std::optional<saves::Tape> recording;
  std::int64_t ticks = 0;
  double earlier_seconds = 0;
  Wishes wishes;
  bool game_fills_screen = false;
  bool has_quit = false;
};

Session::State::State(SessionOptions given)
    : options(std::move(given)),
      venue{options.folder,  game::SaveSlots(saves_of(options)),
            options.print,   options.warn,
            options.inspect, options.renderer.threads},
      screen(options.renderer, options.display),
      opening{.seed = options.seed} {
  Size size = options.window.value_or(Size{1280, 720});
  if (!options.keeps_saves) venue.shelf.rehearse(nullptr);
  if (!options.load.empty())
    opening = Opening::of(game::read_save(options.load), Opening::Cause::load);
  if (!options.replay.empty()) begin_replay(size);
  signals.screen = options.window.value_or(size);
  if (!options.record.empty()) {
    recording.emplace(saves::mark_of_games()).extra = {
        {"seed", opening.seed}, {"save", opening.save}, {"window", {size.width, size.height}}};
  }
  open(size);
}

void Session::State::begin_replay(Size& first_size) {
  const json& extra = replay.emplace(options.replay, saves::mark_of_games()).extra;
  if (replay->has_older_rules())
    options.warn(
        Error(options.replay, "it was made under older rules, and may not play as it did").what());
  try {
    opening = extra.at("save").is_null() ? Opening{.seed = extra.at("seed")}
                                         : Opening::of(extra["save"], Opening::Cause::load);
    const auto side = [&](std::size_t axis) {
      return std::clamp<int>(extra.at("window").at(axis), 1, Sprite::max_side);
    };
    first_size = {side(0), side(1)};
    venue.shelf.rehearse(extra.at("slots"));
  } catch (const json::exception& error) {
    throw Error(options.replay, std::string("it is damaged: ") + error.what());
  }
}

void Session::State::attempt(const std::function<void()>& work) {
  const FileSandbox::Scope fenced(fence.get());
  try {
    work();
  } catch (const ScriptError& error) {
    failure = error;
  } catch (const Error& error) {
    failure.emplace(error.what());
  }
  if (failure) return close();
  const ScreenOptions& own = game->screen_options;
  if (std::exchange(game_fills_screen, own.full_screen) != own.full_screen)
    wishes.full_screen = own.full_screen;
  wishes = {own.title, own.size, own.scaling, wishes.full_screen, game->takes_mouse()};
}

void Session::State::close() {
  if (!game) return;
  // A script that is half written may open no world, and what was in that is not to be lost.
  const bool is_empty = game->realms.empty() && opening.cause == Opening::Cause::reload &&
                        !opening.save.at("worlds").empty();
  try {
    if (has_started && !is_empty) opening = Opening::of(game->save(false), Opening::Cause::reload);
  } catch (const Error&) {  // It is out of memory. The next run begins as this one did.
  }
  earlier_seconds += game->vm.seconds();
  game.reset();
  venue.sounds.end_run();
  wishes = {wishes.title, {}, Scaling::fit, wishes.full_screen, false};
}

void Session::State::open(Size size) {
  failure.reset();
  changes.clear();
  has_started = false;
  fence = std::make_unique<FileSandbox>(options.folder);
  attempt([&] {
    game = std::make_unique<Game>(venue, opening, size);
    game->start();
    has_started = true;
    venue.sounds.begin_run();
    has_quit = game->quits;
  });
}

Session::Session(SessionOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Session::~Session() = default;

void Session::take(const Input& input, Size window) {
  State& state = *state_;
  Input own = input;
  if (const std::optional<Size> size = state.wishes.size) {
    const Rect area = place_frame(*size, window, state.wishes.scaling);
    own.mouse = {floor_div((input.mouse.x - area.x) * size->width, area.width),
                 floor_div((input.mouse.y - area.y) * size->height, area.height)};
  }
  state.signals.add(own);
  state.signals.screen = window;
  if (state.failure) {
    state.has_quit |= input.pressed.contains("escape");
    state.signals.end_tick();
  }
}

void Session::tick() {
  State& state = *state_;
  if (state.failure || state.has_quit) return;
  const bool is_replayed = state.ticks < length().value_or(0);
  // The game is given just what a replay of it will be.
  const Properties inputs =
      is_replayed ? state.replay->inputs(state.ticks) : state.signals.written();
  const game::Signals signals = game::Signals::read(inputs);
  state.has_quit = is_replayed && state.signals.input.pressed.contains("escape");
  state.signals.end_tick();
  state.attempt([&] { state.game->tick(signals); });
  if (state.game) state.has_quit |= state.game->quits;
  if (state.game && state.game->successor) {
    Opening next = std::move(*state.game->successor);
    state.has_started = false;
    state.close();
    state.opening = std::move(next);
    state.open(signals.screen);
  }
  const std::uint64_t own = state.recording || is_replayed ? hash() : 0;
  if (state.recording) state.recording->record(inputs, own);
  if (is_replayed && !state.failure) state.replay->check(state.ticks, own);
  ++state.ticks;
}

ConstSurfaceView Session::draw(double fraction) {
  State& state = *state_;
  ConstSurfaceView frame;
  const bool is_replayed = state.ticks < length().value_or(0);
  const Point step = is_replayed ? Point{} : state.signals.input.mouse_step;
  if (!state.failure)
    state.attempt([&] { frame = state.screen.draw(*state.game, window(), {fraction, step}); });
  if (!state.failure) return frame;
  return state.screen.draw(*state.failure, window(),
                           state.recording || state.replay
                               ? "Esc quits."
                               : "Mend the file and save it, and the game goes on. Esc quits.");
}

bool Session::reload_if_changed() {
  State& state = *state_;
  if (state.recording || state.replay) return false;
  // An editor may still be writing.
  const FileSandbox::Stamps before = std::exchange(state.changes, state.fence->changes());
  if (state.changes.empty() || state.changes != before) return false;
  state.close();
  state.open(window());
  return true;
}

void Session::finish() {
  State& state = *state_;
  if (state.recording) {
    state.recording->extra["slots"] = state.venue.shelf.found();
    state.recording->save(state.options.record);
  }
  if (state.game && !state.options.save.empty())
    game::write_save(state.options.save, state.game->save(true));
}

const std::optional<ScriptError>& Session::failure() const {
  return state_->failure;
}

bool Session::has_quit() const {
  return state_->has_quit;
}

Size Session::window() const {
  return state_->signals.screen;
}

std::optional<std::int64_t> Session::length() const {
  return state_->replay ? std::optional(state_->replay->ticks()) : std::nullopt;
}

Session::Wishes Session::wishes() const {
  return state_->wishes;
}

void Session::set_full_screen(bool fills_screen) {
  state_->wishes.full_screen = fills_screen;
}

Mixer& Session::mixer() {
  return state_->venue.sounds.mixer();
}

std::uint64_t Session::hash() {
  std::uint64_t own = 0;
  if (state_->game) state_->attempt([&] { own = state_->game->hash(); });
  return own;
}

double Session::script_seconds() const {
  return state_->earlier_seconds + (state_->game ? state_->game->vm.seconds() : 0);
}

Game* Session::game() {
  return state_->game.get();
}

}  // namespace rhomb::script
