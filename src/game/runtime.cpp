// How a game starts, and the order of its tick.

#include "game/runtime.hpp"

#include <fmt/core.h>

#include "game/canvas_access.hpp"
#include "game/text_cache.hpp"

namespace rhomb::game {

Runtime::Runtime(GameHost& own_host, Opening own_opening, Size first_window)
    : StageContext{Assets(own_host.options.folder, own_host.options.warn),
                   {own_host.options.renderer.threads, own_host.options.warn},
                   first_window,
                   {.title = own_host.manifest.title, .icon = own_host.manifest.icon}},
      host(own_host),
      opening(std::move(own_opening)),
      text(std::make_shared<TextCache>(host.options.folder)),
      hud(std::make_shared<Canvas>(CanvasAccess::hud(text))),
      extension(nullptr),
      own_extension(make_own_extension(*this)) {
  extension = own_extension.get();
  // The code that was to end it is gone.
  if (opening.cause == Start::reload) host.fade = {};
}

Runtime::~Runtime() {
  timers = {};  // They may hold a script's values.
  game.reset();
}

void Runtime::make_game(const GameFactory& factory) {
  game = factory(*this);
  if (!game) throw Error("the factory made no game");
}

void Runtime::start() {
  extension->guard([&] { extension->set_up(); });
  extension->guard([&] {
    json save = std::exchange(opening.save, {});
    if (opening.cause == Start::fresh) save = nullptr;
    saves::reading("the save", [&] {
      if (!save.is_null()) {
        restore_stages(save);
        timers.skip_to(save.at("time"));
        is_paused = save.at("paused");
        if (save.contains("pace")) pace.restore(save["pace"]);
      }
      for (const std::shared_ptr<StageImpl>& stage : stages) {
        if (stage->is_awake()) stage->begin();
      }
      extension->unpack(save);
    });
    save = nullptr;
    is_set_up = is_starting = true;
    game->on_start(opening.cause);
    is_starting = false;
    for (const std::shared_ptr<StageImpl>& stage : stages) {
      if (stage->is_reopened()) stage->begin();
      for (const auto& camera : stage->controllers())
        host.is_as_version_1 ? camera->settle() : camera->start();
    }
    end_tick();
  });
}

std::shared_ptr<StageImpl> Runtime::add(OpenedWorld opened, json source) {
  if (stages.size() >= 1024)
    throw Error("a game is past the limit of 1,024 open worlds; close one");
  const auto is_taken = [&](const auto& stage) { return stage->name() == opened.name; };
  const std::string stem = opened.name;
  for (int turn = 2; std::ranges::any_of(stages, is_taken); ++turn)
    opened.name = fmt::format("{} {}", stem, turn);
  const auto& stage =
      stages.emplace_back(std::make_shared<StageImpl>(*this, std::move(opened), std::move(source)));
  stage->number = stages_made_++;
  stage->is_late = is_set_up;
  return stage;
}

std::shared_ptr<StageImpl> Runtime::claim(const json& source) const {
  for (const std::shared_ptr<StageImpl>& stage : stages) {
    if (stage->is_unclaimed && stage->source == source &&
        (is_starting || (source.contains("file") && !stage->is_held)))
      return stage;
  }
  return nullptr;
}

std::shared_ptr<StageImpl> Runtime::open(const json& source) {
  std::shared_ptr<StageImpl> stage = claim(source);
  if (!stage) return add(opener.open(source, assets), source);
  stage->reopen(winner());
  stage->is_unclaimed = false;
  return stage;
}

void Runtime::close(StageImpl& stage) {
  const auto found = std::ranges::find(stages, &stage, &std::shared_ptr<StageImpl>::get);
  if (found == stages.end()) return;
  const std::shared_ptr<StageImpl> own = *found;
  if (!stage.is_late && is_set_up) closed_.insert(stage.name());
  stages.erase(found);
  extension->closing(stage);
}

ScreenParticles& Runtime::screen_particles() {
  if (!particles || particles_size_ != screen()) particles.emplace(screen());
  particles_size_ = screen();
  return *particles;
}

void Runtime::play_music(const std::optional<std::string>& file, double volume, double fade,
                         const std::string& bus) {
  host.sounds.play_music(file ? &assets.sound(*file) : nullptr, file ? assets.path(*file) : "",
                         volume, fade, bus);
}

bool Runtime::takes_mouse() const {
  return !is_paused && !frees_pointer && std::ranges::any_of(stages, [](const auto& stage) {
    return !stage->paused() &&
           std::ranges::any_of(stage->controllers(), &CameraControllerImpl::takes_mouse);
  });
}

Point Runtime::mouse() const {
  return takes_mouse() ? Point{screen().width / 2, screen().height / 2} : controls.input().mouse;
}

void Runtime::run_stages() {
  const FrameProfile::Scope timed(host.screen.profile(), FrameProfile::Part::simulation);
  for (const std::shared_ptr<StageImpl>& stage : std::vector(stages)) {
    if (stage->paused() || std::ranges::count(stages, stage) == 0) continue;
    stage->begin();
    stage->simulation().tick();
    game->on_events(*stage);
  }
}

void Runtime::play_steps() {
  bool is_first = true;
  pace.run(controls, [&] {
    for (const std::shared_ptr<StageImpl>& stage : stages) {
      if (!is_first) stage->begin_placements();
      stage->begin_marks(true);
    }
    is_first = false;
    timers.tick();
    game->on_tick();
    run_stages();
    return !is_paused && !successor && !quits;
  });
  for (const std::shared_ptr<StageImpl>& stage : stages) stage->end_marks_of_step();
}

void Runtime::let_stages_sleep() {
  constexpr int most_awake = 16;
  auto awake = std::ranges::count_if(stages, &StageImpl::is_awake);
  if (awake <= most_awake) return;
  std::vector<StageImpl*> idle;
  for (const std::shared_ptr<StageImpl>& stage : stages) {
    if (stage->is_awake() && stage->paused() && stage->controllers().empty() &&
        !stage->source.is_null() && stage->last_use() < ticks)
      idle.push_back(stage.get());
  }
  std::ranges::stable_sort(idle, {}, &StageImpl::last_use);
  for (auto stage = idle.begin(); stage != idle.end() && awake > most_awake; ++stage, --awake)
    (*stage)->sleep();
}

void Runtime::keep_settings() {
  if (json now = extension->pack_settings(); !now.is_null()) host.set_settings(std::move(now));
}

void Runtime::end_tick() {
  losses.insert(losses.end(), host.losses.begin(), host.losses.end());
  host.losses.clear();
  for (const Loss& loss : std::exchange(losses, {})) {
    if (loss.cause != Loss::Cause::code) host.options.warn("not kept: " + loss.what);
    game->on_loss(loss);
  }
  CanvasAccess::restart(*hud, screen());
  is_in_hud = true;
  game->on_hud(*hud);
  is_in_hud = false;
  text->sweep();
  amend_saves();
  keep_settings();
  host.store_settings(false);
  host.sounds.keep_up();
  let_stages_sleep();
}

void Runtime::tick(const Signals& signals) {
  ++ticks;
  host.fade.tick();
  window = signals.screen;
  orders = signals.orders;
  controls.take(signals.input);
  const Input& input = controls.input();
  extension->guard([&] {
    for (const std::shared_ptr<StageImpl>& stage : stages) {
      stage->begin_marks(false);
      if (!is_paused && pace.is_due()) stage->begin_placements();
      for (const auto& camera : stage->controllers()) {
        if (is_paused || frees_pointer || stage->paused() || !camera->takes_mouse()) continue;
        const double degrees = camera->settings().mouse_look;
        camera->look(input.mouse_step.x * degrees, -input.mouse_step.y * degrees);
      }
    }
    game->on_input();
    if (!is_paused) play_steps();
    if (particles) particles->tick();
    for (const std::shared_ptr<StageImpl>& stage : stages) {
      if (stage->is_reopened()) stage->begin();
      for (const auto& camera : stage->controllers()) camera->keep_up();
    }
    end_tick();
    quits |= input.pressed.contains("escape") && !controls.uses_escape();
  });
}

void Runtime::quit() {
  extension->guard([&] {
    game->on_quit();
    amend_saves();
    keep_settings();
  });
}

}  // namespace rhomb::game
