// What a game's save holds, and how a new run takes it up. The names here are the format.

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/random.hpp"
#include "core/strings.hpp"
#include "formats/saves/archive.hpp"
#include "game/runtime.hpp"

namespace rhomb::game {

Opening Opening::of(json save, Start cause) {
  std::uint64_t seed = 0;
  saves::reading("the save", [&] { seed = save.at("seed"); });
  return {cause, std::move(save), seed};
}

saves::Winner Runtime::winner() const {
  return opening.cause == Start::reload ? saves::Winner::author : saves::Winner::player;
}

json Runtime::pack(bool is_strict) {
  // A game that opens worlds in play may choose others at its next setup.
  const bool with_setups = std::ranges::any_of(stages, &StageImpl::is_late);
  json save{{"seed", opening.seed}, {"time", timers.now()},        {"paused", is_paused},
            {"closed", closed_},    {"worlds_made", stages_made_}, {"worlds", json::array()}};
  save["pace"] = pace.save();
  for (const std::shared_ptr<StageImpl>& stage : stages) {
    if (!is_strict && stage->is_late && stage->source.is_null()) continue;
    save["worlds"].push_back(stage->save(with_setups));
  }
  extension->pack(save, is_strict);
  extension->mark().add_to(save);
  return save;
}

json Runtime::save(bool is_strict) {
  json save;
  extension->guard([&] { save = pack(is_strict); });
  return save;
}

void Runtime::require_start() const {
  if (!is_set_up) throw Error("the setup runs again at each load and restart; call it in play");
}

// It is written at once, so that a failure is the caller's to handle.
void Runtime::save_to(const std::string& slot, json summary) {
  require_start();
  json label = label_for_now();
  label["version"] = host.manifest.version;
  label["summary"] = std::move(summary);
  host.slots.write(slot, pack(true), label, written_.contains(slot));
  written_[slot] = std::move(label);
}

// The rest of the tick belongs in them too.
void Runtime::amend_saves() {
  if (written_.empty()) return;
  const std::string picture = saves::sprite_to_text(host.screen.thumbnail(*this));
  for (auto& [slot, label] : std::exchange(written_, {})) {
    try {
      if (!host.slots.has(slot)) continue;  // It has been deleted since.
      label["picture"] = picture;
      host.slots.write(slot, pack(true), label, true);
    } catch (const Error& error) {
      losses.push_back(
          {fmt::format("the end of the tick in the slot {} ({})", in_quotes(slot), error.what()),
           Loss::Cause::damage});
    }
  }
}

void Runtime::load_from(const std::string& slot) {
  require_start();
  json save = host.slots.read(slot);
  extension->mark().check(slot, save);
  successor = Opening::of(std::move(save), Start::load);
}

void Runtime::restart(json state) {
  require_start();
  host.has_restarted = true;
  successor = {Start::fresh, std::move(state), scramble(opening.seed + 1)};
}

void Runtime::restore_stage(json& saved, std::vector<std::shared_ptr<StageImpl>>& restored) {
  const std::string name = saved.at("name");
  const bool was_late = saved.value("late", false);
  const auto fits = [&](const auto& own) {
    return was_late ? own->source == saved.at("source") : own->name() == name;
  };
  auto stage = std::ranges::find_if(
      stages, [&](const auto& own) { return own->name() == name && fits(own); });
  if (stage == stages.end() && was_late && saved["source"].contains("file"))
    stage = std::ranges::find_if(stages, fits);
  if (stage != stages.end()) {
    (*stage)->restore(saved, winner());
    renamed_[name] = (*stage)->name();
    restored.push_back(*stage);
    stages.erase(stage);
    return;
  }
  if (!saved.contains("setup")) {
    if (opening.cause == Start::load)
      losses.push_back(
          {fmt::format("the world {}, which the game no longer opens", in_quotes(name))});
    return;
  }
  const bool may_sleep = saved.at("paused") && saved.at("cameras").empty();
  auto own = std::make_shared<StageImpl>(*this, std::move(saved), winner());
  try {
    if (!may_sleep || (own->source.contains("file") &&
                       !is_file(assets.path(own->source["file"].get<std::string>()))))
      own->begin();
    restored.push_back(std::move(own));
  } catch (const Error& error) {
    // As its author works, the map may be only half written.
    if (opening.cause == Start::reload) throw;
    losses.push_back({fmt::format("the world {} ({})", in_quotes(name), error.what())});
  }
}

void Runtime::restore_stages(json& save) {
  if (save.contains("damage")) {
    losses.push_back({fmt::format("the last save, so this is the one before it ({})",
                                  save["damage"].get<std::string>()),
                      Loss::Cause::damage});
  }
  std::vector<std::shared_ptr<StageImpl>> restored;
  for (json& saved : save.at("worlds")) restore_stage(saved, restored);
  closed_ = save.value("closed", std::set<std::string>());
  for (const std::shared_ptr<StageImpl>& stage : std::vector(stages)) {
    if (closed_.contains(stage->name())) close(*stage);
  }
  // Those that are new since take their places among the setup's.
  for (std::shared_ptr<StageImpl>& stage : std::exchange(stages, std::move(restored))) {
    const auto later = [&](const auto& own) { return own->is_late || own->number > stage->number; };
    stages.insert(std::ranges::find_if(stages, later), std::move(stage));
  }
  stages_made_ = std::max(stages_made_, save.value("worlds_made", std::uint64_t{0}));
  std::set<std::string> names;
  for (const bool is_late : {false, true}) {
    for (const std::shared_ptr<StageImpl>& stage : stages) {
      if (stage->is_late != is_late) continue;
      const std::string saved = stage->name();
      for (int turn = 2; !names.insert(stage->name()).second; ++turn)
        stage->rename(fmt::format("{} {}", saved, turn));
      if (is_late) renamed_[saved] = stage->name();
    }
  }
}

std::shared_ptr<StageImpl> Runtime::stage_saved_as(const std::string& name) const {
  const auto now = renamed_.find(name);
  if (now == renamed_.end()) return nullptr;
  const auto stage = std::ranges::find(stages, now->second, &StageImpl::name);
  return stage != stages.end() ? *stage : nullptr;
}

std::uint64_t Runtime::hash() {
  std::uint64_t hash = 0;
  extension->guard([&] {
    if (const std::optional<std::uint64_t> own = extension->lasting_hash()) {
      hash = *own;
      return;
    }
    std::int64_t work = 0;
    hash = extension->quick_hash(work);
    for (const std::shared_ptr<StageImpl>& stage : stages) hash = scramble(hash) ^ stage->hash();
  });
  return hash;
}

std::uint64_t Runtime::tick_hash() {
  constexpr std::int64_t work_a_tick = 500;
  std::uint64_t hash = scramble(static_cast<std::uint64_t>(timers.now()));
  if (ticks < next_full_hash_) return hash;
  std::int64_t work = 0;
  extension->guard([&] { hash ^= extension->quick_hash(work); });
  for (const std::shared_ptr<StageImpl>& stage : stages) {
    hash = scramble(hash) ^ stage->hash();
    work += stage->size() / 8;
  }
  next_full_hash_ = ticks + work / work_a_tick;
  return hash;
}

}  // namespace rhomb::game
