// The runtime as a game in C++ has it.

#include "formats/art/model_files.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/properties_json.hpp"
#include "game/runtime.hpp"
#include "game/tween_clock.hpp"

namespace rhomb::game {

namespace {

struct NamedTimer final : Timer {
  NamedTimer(Runtime& own, const std::string& name) : runtime(&own) { task = name; }

  std::int64_t fire() override {
    if (!tween) {
      runtime->game->on_timer(task);
      return 0;
    }
    if (tween->is_over(runtime->timers.now())) period = 0;
    runtime->game->on_tween(task, tween->progress(runtime->timers.now()));
    return 0;
  }

  Runtime* runtime;
  std::optional<TweenClock> tween;
};

class OwnExtension final : public GameExtension {
 public:
  explicit OwnExtension(Runtime& runtime) : runtime_(&runtime) {}

  Properties& state() {
    if (!state_) saves::reading("the save", [&] { take_state(runtime_->opening.save); });
    return *state_;
  }

  Properties& settings() {
    if (settings_) return *settings_;
    const json& stored = runtime_->host.settings();
    settings_.emplace();
    if (stored.is_array())
      saves::reading("the settings", [&] { settings_ = stored.get<Properties>(); });
    return *settings_;
  }

  void set_up() override { state(); }

  void pack(json& save, bool /*is_strict*/) override {
    save["state"] = state();
    json& timers = save["timers"] = json::array();
    for (const std::shared_ptr<Timer>& timer : runtime_->timers.all()) {
      // One that is firing is not among them, and one that repeats is back by the tick's end.
      timers.push_back({{"task", timer->task}, {"due", timer->due}, {"period", timer->period}});
      if (const std::optional<TweenClock>& tween = dynamic_cast<NamedTimer&>(*timer).tween)
        timers.back()["tween"] = tween->save();
    }
    save["setup_timers"] = setup_timers_;
  }

  void unpack(const json& save) override {
    for (const std::shared_ptr<Timer>& timer : runtime_->timers.all())
      setup_timers_.insert(timer->task);
    if (save.is_null()) return;
    take_state(save);
    // The save knows better of those that its own setup made: play may have cancelled them.
    const std::set<std::string> known = save.at("setup_timers");
    for (const std::shared_ptr<Timer>& timer : runtime_->timers.all())
      timer->is_active = !known.contains(timer->task);
    setup_timers_.insert(known.begin(), known.end());
    for (const json& own : save.at("timers")) {
      const auto timer = std::make_shared<NamedTimer>(*runtime_, own.at("task"));
      if (own.contains("tween")) timer->tween = TweenClock::from_save(own["tween"]);
      runtime_->timers.restore(timer, own.at("due"), own.at("period"));
    }
  }

  json pack_settings() override {
    if (!settings_) return {};
    const json now = *settings_;
    const json& stored = runtime_->host.settings();
    return now == stored || (now.empty() && stored.is_null()) ? json() : now;
  }

  std::uint64_t quick_hash(std::int64_t& work) override {
    const std::string text = saves::text_of(state());
    work += std::ssize(text) / 8;
    return fingerprint_of(text);
  }

 private:
  void take_state(const json& save) {
    if (!state_) state_.emplace();
    if (!save.contains("state")) return;
    for (const Property& own : save["state"].get<Properties>()) state_->set(own);
  }

  Runtime* runtime_;
  std::optional<Properties> state_;
  std::optional<Properties> settings_;
  std::set<std::string> setup_timers_;
};

void schedule(Runtime& runtime, double seconds, const std::string& name, bool repeats) {
  const auto timer = std::make_shared<NamedTimer>(runtime, name);
  timer->due = runtime.timers.now() + Timers::ticks_in(seconds);
  timer->period = repeats ? Timers::ticks_in(seconds) : 0;
  runtime.timers.add(timer);
}

const std::shared_ptr<StageImpl>& own_stage(const Runtime& runtime, const Stage& stage) {
  for (const std::shared_ptr<StageImpl>& own : runtime.stages) {
    if (own.get() == &stage) return own;
  }
  throw Error("the stage is closed, or is another game's");
}

}  // namespace

std::unique_ptr<GameExtension> make_own_extension(Runtime& runtime) {
  return std::make_unique<OwnExtension>(runtime);
}

Stage& Game::load(const std::string& file, const wad::LoadOptions& options) {
  return *runtime_->open(source_of(file, options));
}

Stage& Game::create(const WorldOptions& options) {
  return *runtime_->open(source_of(options));
}

Stage& Game::add(const std::string& name, World world) {
  return *runtime_->add({name, std::move(world)}, nullptr);
}

void Game::close(Stage& stage) {
  runtime_->close(*own_stage(*runtime_, stage));
}

std::vector<Stage*> Game::stages() const {
  std::vector<Stage*> all;
  for (const std::shared_ptr<StageImpl>& stage : runtime_->stages) {
    stage->is_held = true;
    all.push_back(stage.get());
  }
  return all;
}

TypeId Game::add_type(Stage& stage, const std::string& file) {
  return own_stage(*runtime_, stage)
      ->workshop()
      .type_for({.sprite = {file},
                 .look = art::is_model(file) ? std::nullopt : std::optional(Look::upright)});
}

ThingId Game::move_to(Stage& from, ThingId thing, Stage& to, Position place) {
  const auto ids = own_stage(*runtime_, to)->bring(*own_stage(*runtime_, from), thing, place);
  return ids.empty() ? ThingId{} : ids.front().second;
}

Controls& Game::controls() {
  return runtime_->controls;
}

ScreenOptions& Game::screen() {
  return runtime_->screen_options;
}

Size Game::screen_size() const {
  return runtime_->screen();
}

void Game::fade(Color goal, double seconds) {
  runtime_->host.fade.start(goal, seconds);
}

bool Game::is_fading() const {
  return runtime_->host.fade.is_running();
}

std::string Game::clipboard() {
  return runtime_->host.clipboard();
}

void Game::set_clipboard(const std::string& text) {
  runtime_->host.set_clipboard(text);
}

double Game::time() const {
  return static_cast<double>(runtime_->timers.now()) / Simulation::ticks_per_second;
}

bool Game::paused() const {
  return runtime_->is_paused;
}

void Game::set_paused(bool paused) {
  runtime_->is_paused = paused;
}

void Game::after(double seconds, const std::string& name) {
  schedule(*runtime_, seconds, name, false);
}

void Game::every(double seconds, const std::string& name) {
  schedule(*runtime_, seconds, name, true);
}

void Game::tween(const std::string& name, const TweenOptions& options) {
  const auto timer = std::make_shared<NamedTimer>(*runtime_, name);
  timer->tween = TweenClock::of(options, runtime_->timers.now());
  timer->due = timer->tween->start + 1;
  timer->period = 1;
  for (const std::shared_ptr<Timer>& other : runtime_->timers.all(true)) {
    const auto* named = dynamic_cast<NamedTimer*>(other.get());
    if (named != nullptr && named->tween && named->task == name) other->is_active = false;
  }
  runtime_->timers.add(timer);
}

double Game::time_scale() const {
  return runtime_->pace.scale();
}

void Game::set_time_scale(double scale) {
  runtime_->pace.set_scale(scale);
}

void Game::cancel(const std::string& name) {
  for (const std::shared_ptr<Timer>& timer : runtime_->timers.all(true))
    timer->is_active &= timer->task != name;
}

VoiceId Game::play(const std::string& file, const VoiceOptions& options, const std::string& bus) {
  return runtime_->host.sounds.play(runtime_->assets.sound(file), {.options = options, .bus = bus});
}

VoiceId Game::play(const std::string& file, const SoundSource& source, const VoiceOptions& options,
                   const std::string& bus) {
  return runtime_->host.sounds.play(
      runtime_->assets.sound(file),
      {options, own_stage(*runtime_, source.stage), source.thing, source.place, source.range, bus});
}

void Game::stop(VoiceId voice, double fade_seconds) {
  runtime_->host.sounds.mixer().stop(voice, fade_seconds);
}

void Game::play_music(const std::string& file, double volume, double fade_seconds,
                      const std::string& bus) {
  runtime_->play_music(file.empty() ? std::nullopt : std::optional(file), volume, fade_seconds,
                       bus);
}

void Game::set_volume(double volume) {
  runtime_->host.sounds.set_volume(volume);
}

void Game::set_volume(const std::string& bus, double volume) {
  runtime_->host.sounds.set_volume(bus, volume);
}

Properties& Game::state() {
  return dynamic_cast<OwnExtension&>(*runtime_->own_extension).state();
}

Properties& Game::settings() {
  return dynamic_cast<OwnExtension&>(*runtime_->own_extension).settings();
}

void Game::save_game(const std::string& slot, const std::string& summary) {
  runtime_->save_to(slot, summary);
}

void Game::load_game(const std::string& slot) {
  runtime_->load_from(slot);
}

bool Game::has_save(const std::string& slot) {
  return runtime_->host.slots.has(slot);
}

std::vector<SaveInfo> Game::saves() {
  std::vector<SaveInfo> all;
  for (const json& label : runtime_->host.slots.list()) all.push_back(info_of(label));
  return all;
}

void Game::delete_save(const std::string& slot) {
  runtime_->host.slots.remove(slot);
}

void Game::restart(const Properties& state) {
  runtime_->restart({{"state", state}});
}

void Game::quit() {
  runtime_->quits = true;
}

}  // namespace rhomb::game
