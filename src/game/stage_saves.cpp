// How a stage is saved, and comes back. The names here are the format.
//
// A save has two steps. The *setup* leads from the world's source to where it stood before its
// first tick, and is needed only where the game will not do that again. The *delta* leads on from
// there.

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/saves/delta.hpp"
#include "formats/saves/envelope.hpp"
#include "game/json_fields.hpp"
#include "game/stage.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

using saves::Winner;

namespace {

/// Version 1 knew cameras by their order, and only those that the game had made again.
json from_version_1(const json& save) {
  const json& before = save.at("views_before");
  const json& now = save.at("views");
  json own{{"paused", save.at("paused")},
           {"late", false},
           {"workshop", {{"types", json::array()}, {"defined", json::array()}}},
           {"ambient", {before.at("ambient"), now.at("ambient")}},
           {"cameras", json::array()},
           {"cameras_before", json::array()}};
  for (int turn = 0; now.contains(fmt::format("camera {}", turn)); ++turn) {
    const std::string key = fmt::format("camera {}", turn);
    own["cameras"].push_back({{"turn", turn}, {"now", now[key]}});
    own["cameras_before"].push_back(before.value(key, json()));
  }
  return own;
}

json without_target(json settings) {
  for (const char* key : {"follow", "place", "known"}) settings.erase(key);
  return settings;
}

/// For each camera that was set up then, the one that is now, or -1: one that is as it was, or else
/// the next that is left.
std::vector<int> matches_of(const json& then, const json& now) {
  std::vector<int> matches(then.size(), -1);
  for (const bool needs_same : {true, false}) {
    for (std::size_t i = 0; i < then.size(); ++i) {
      for (int turn = 0; turn < count_of(now) && matches[i] < 0; ++turn) {
        if (std::ranges::count(matches, turn) == 0 &&
            (!needs_same || then[i] == now[to_size(turn)]))
          matches[i] = turn;
      }
    }
  }
  return matches;
}

}  // namespace

StageImpl::Live::Live(OpenedWorld opened, Assets& assets)
    : world(std::move(opened.world)),
      is_of_wad(opened.is_of_wad),
      simulation(world),
      first_person(world),
      workshop(world, assets),
      source_sectors(world.sector_count()),
      source_types(WorldAccess::state(world).types.size()) {}

StageImpl::StageImpl(StageContext& context, OpenedWorld opened, json from)
    : source(std::move(from)), context_(&context), name_(opened.name) {
  open(std::move(opened));
}

StageImpl::StageImpl(StageContext& context, json save, Winner winner)
    : source(save.at("source")),
      number(save.at("number")),
      is_late(true),
      is_unclaimed(true),
      context_(&context),
      name_(save.at("name")),
      winner_(winner),
      is_paused_(save.at("paused")) {
  packed_ = std::move(save);
}

StageImpl::~StageImpl() = default;

void StageImpl::open(OpenedWorld opened) {
  live_ = std::make_unique<Live>(std::move(opened), context_->assets);
  if (!source.is_null()) live_->origin.emplace(SimulationAccess::state(live_->simulation));
}

StageImpl::Live& StageImpl::live() {
  last_use_ = context_->ticks;
  if (live_) return *live_;
  open(context_->opener.open(source, context_->assets));
  json save = std::exchange(packed_, {});
  try {
    saves::reading(name_, [&] { restore(save, winner_, true); });
  } catch (const Error&) {
    cameras_.clear();
    live_.reset();
    packed_ = std::move(save);
    throw;
  }
  return *live_;
}

void StageImpl::sleep() {
  try {
    packed_ = save(true);
    winner_ = Winner::player;
    live_.reset();
  } catch (const Error&) {
    last_use_ = INT64_MAX;  // So that it is not tried in each tick.
  }
}

void StageImpl::reopen(Winner winner) {
  OpenedWorld opened = context_->opener.open(source, context_->assets);
  packed_ = save(true);
  // It is set up as a new one is. One that play comes back to also goes on as a new one would.
  is_paused_ = false;
  if (!context_->is_starting) packed_.erase("paused");
  winner_ = winner;
  cameras_.clear();
  open(std::move(opened));
}

std::uint64_t StageImpl::hash() const {
  return live_ ? live_->simulation.hash() : packed_.value("hash", std::uint64_t{0});
}

std::int64_t StageImpl::size() const {
  if (!live_) return packed_.value("size", std::uint32_t{0});
  const WorldState& own = WorldAccess::state(live_->world);
  return std::ssize(own.things.slots()) + std::ssize(own.originals->tiles) +
         std::ssize(own.originals->heights);
}

void StageImpl::begin() {
  if (has_begun()) return;
  if (is_reopened()) {
    json save = std::exchange(packed_, {});
    save.emplace("paused", is_paused_);
    return saves::reading(name_, [&] { restore(save, winner_, false); });
  }
  if (live_->origin) {
    json planes = json::array();
    for (const PlaneId id : world().planes()) planes.push_back(world().plane(id));
    live_->setup = {{"delta", live_->origin->changes(true).to_text()}, {"planes", planes}};
  }
  take_baseline();
}

json StageImpl::atmosphere() {
  const Atmosphere own = world().atmosphere();
  return {{"sky_color", own.sky_color},
          {"sky", saves::type_key(WorldAccess::state(world()), own.sky)},
          {"fog_start", own.fog_start},
          {"fog_end", own.fog_end},
          {"bilinear", own.bilinear}};
}

void StageImpl::set_atmosphere(const json& saved) {
  const std::optional<TypeId> sky = workshop().resolve(saved.at("sky"));
  if (!sky) lose("the picture of its sky");
  world().set_atmosphere({saved.at("sky_color"), sky.value_or(TypeId::none), saved.at("fog_start"),
                          saved.at("fog_end"), saved.at("bilinear")});
}

void StageImpl::take_baseline() {
  Live& own = *live_;
  own.origin.reset();
  own.baseline.emplace(SimulationAccess::state(own.simulation));
  own.workshop.end_setup();
  WorldAccess::state(own.world).things.begin_placements();
  own.ambient = own.world.options().ambient;
  own.atmosphere = atmosphere();
  own.types = WorldAccess::state(own.world).types.size();
  own.planes = own.world.planes().size();
  own.cameras = json::array();
  for (const auto& camera : cameras_) {
    camera->turn = count_of(own.cameras);
    own.cameras.push_back(camera->save());
  }
}

std::shared_ptr<CameraControllerImpl> StageImpl::add(
    const std::shared_ptr<CameraControllerImpl>& camera) {
  camera->first = without_target(camera->save());
  camera->is_of_start = context_->is_starting;
  for (const auto& saved : context_->is_starting ? cameras_ : Cameras()) {
    if (!saved->is_unclaimed || !(saved->is_of_start || saved->first == camera->first)) continue;
    json settings = saved->save();
    const json target = camera->save();
    settings.update(
        saves::merge(saved->first, without_target(settings), camera->first, Winner::player));
    // The game may have made what it follows again too.
    if (camera->settings().follow) settings["follow"] = target["follow"];
    if (settings != saved->save()) saved->restore(settings, nullptr);
    saved->is_unclaimed = false;
    return saved;
  }
  if (cameras_.size() >= 16) throw Error("a world is past the limit of 16 cameras");
  cameras_.emplace_back(camera)->settle();
  return camera;
}

// All of this can happen only in C++.
void StageImpl::require_saveable(const saves::Delta& delta, bool with_setup) {
  const auto refuse = [&](const std::string& what) {
    throw Error(fmt::format("the stage {} cannot be saved: a load could not make {} again",
                            in_quotes(name_), what));
  };
  const WorldState& own = WorldAccess::state(world());
  if (is_late && source.is_null()) refuse("its world, which was added in play,");
  if (own.planes.size() > live_->planes)
    refuse(fmt::format("the plane {}, which was added in play,",
                       in_quotes(own.planes.back().plane.name)));
  if (with_setup &&
      own.originals->sector_count != live_->source_sectors + workshop().sectors_made())
    refuse("the sectors that were added to it");
  for (const auto& [type, name] : delta.classes) {
    if (index_of(type) >= (with_setup ? live_->source_types : live_->types) &&
        !workshop().has_made(type) && !(own.supplies && own.supplies->has_added(type)))
      refuse(fmt::format("the type {}, which is not of `Game::add_type`,", in_quotes(name)));
  }
}

json StageImpl::save(bool with_setup) {
  json save = packed_;
  if (live_) {
    const std::int64_t use = last_use_;
    begin();
    with_setup &= !source.is_null();
    saves::Delta delta = live_->baseline->changes();
    require_saveable(delta, with_setup && is_late);
    save = {{"source", source},
            {"delta", std::move(delta).to_text()},
            {"workshop", workshop().save(with_setup)},
            {"ambient", {live_->ambient, world().options().ambient}},
            {"atmosphere", {live_->atmosphere, atmosphere()}},
            {"cameras", json::array()},
            {"cameras_before", live_->cameras},
            {"hash", hash()},
            {"size", size()}};
    if (with_setup) save["setup"] = live_->setup;
    for (const auto& camera : cameras_) {
      save["cameras"].push_back({{"turn", camera->turn},
                                 {"first", camera->first},
                                 {"start", camera->is_of_start},
                                 {"now", camera->save()},
                                 {"motion", camera->save_motion()}});
    }
    last_use_ = use;
  }
  save.update({{"name", name_}, {"number", number}, {"late", is_late}, {"paused", is_paused_}});
  return save;
}

void StageImpl::lose(const std::string& what) {
  context_->losses.push_back({fmt::format("{}, in {}", what, in_quotes(name_))});
}

void StageImpl::overlay(saves::Baseline& baseline, saves::Delta delta, Winner winner,
                        std::optional<bool> is_last) {
  const std::vector<ThingId> ids =
      baseline.restore(std::move(delta), {winner,
                                          [&](const saves::TypeKey& key, const std::string& name) {
                                            return workshop().resolve(key, name);
                                          },
                                          [&](const std::string& what) { lose(what); }});
  for (const auto& camera : cameras_) {
    const ThingId target = camera->settings().follow;
    if (!target) continue;
    camera->change([&](CameraSettings& own) {
      own.follow = baseline.had(target) ? ids[target.slot] : ThingId{};
    });
  }
  if (is_last && on_renumber) on_renumber(ids, baseline, *is_last);
}

void StageImpl::restore(const json& save, Winner winner) {
  restore(save, winner, false);
}

void StageImpl::restore(const json& given, Winner winner, bool is_rebuilt) {
  const bool is_old = given.contains("snapshot");
  const json upgraded = is_old ? from_version_1(given) : json();
  const json& save = is_old ? upgraded : given;
  const bool with_setup = save.contains("setup") && (is_rebuilt || save.at("late"));
  const auto step = [&](bool is_last) {
    return is_rebuilt ? std::nullopt : std::optional(is_last);
  };
  workshop().restore(save.at("workshop"), with_setup);
  if (with_setup) {
    const json& planes = save["setup"].at("planes");
    for (std::size_t i = world().planes().size(); i < planes.size(); ++i) {
      if (planes[i].get<Plane>().blend > BlendMode::replace) throw Error("a plane cannot be");
      if (!world().find_plane(planes[i].at("name").get<std::string>()) || is_rebuilt)
        world().add_plane(planes[i]);
    }
    saves::Baseline opened(SimulationAccess::state(simulation()));
    overlay(opened, saves::Delta::from_text(save["setup"].at("delta")), winner, step(false));
    if (is_rebuilt) world().set_ambient(save.at("ambient").at(0));
    if (is_rebuilt && save.contains("atmosphere")) set_atmosphere(save["atmosphere"].at(0));
    live_->setup = save["setup"];
    is_late |= !is_rebuilt;  // The next setup may not be this one either.
    take_baseline();
  }
  begin();
  overlay(*live_->baseline,
          is_old ? saves::Delta::from_version_1(given) : saves::Delta::from_text(save.at("delta")),
          winner, step(true));
  // A wall may have been drawn where a mover stood.
  for (const ThingId id : winner == Winner::author ? world().things() : std::vector<ThingId>()) {
    if (const std::optional<Body> body = simulation().body(id)) simulation().set_body(id, body);
  }
  world().set_ambient(
      saves::merge(save.at("ambient").at(0), save["ambient"].at(1), live_->ambient, winner));
  if (save.contains("atmosphere"))
    set_atmosphere(saves::merge(save["atmosphere"].at(0), save["atmosphere"].at(1),
                                live_->atmosphere, winner));
  if (!is_rebuilt) is_paused_ = save.at("paused");
  restore_cameras(save, winner, with_setup);
}

void StageImpl::restore_cameras(const json& save, Winner winner, bool with_setup) {
  const json& before = save.at("cameras_before");
  json& authored = live_->cameras = json::array();
  for (const auto& camera : cameras_) authored.push_back(camera->save());
  const std::vector<int> matches = matches_of(before, authored);
  // A setup that was made from the save has the cameras that the saved one had.
  std::vector<int> turns = matches;
  for (std::size_t turn = 0; with_setup && turn < turns.size(); ++turn) {
    if (turns[turn] >= 0) continue;
    turns[turn] = count_of(authored);
    authored.push_back(before[turn]);
  }
  restored_cameras_.clear();
  Cameras own = std::exchange(cameras_, {});
  for (const json& saved : save.at("cameras")) {
    restored_cameras_.emplace_back();
    const int turn = saved.at("turn");
    const int match = turn >= 0 ? matches.at(to_size(turn)) : -1;
    json settings = saved.at("now");
    if (match >= 0 && own[to_size(match)]) {
      settings = saves::merge(before[to_size(turn)], settings, authored[to_size(match)], winner);
      cameras_.push_back(std::move(own[to_size(match)]));
    } else if ((turn < 0 || with_setup) && cameras_.size() < 16) {
      const auto& camera = cameras_.emplace_back(std::make_shared<CameraControllerImpl>(*this));
      camera->first = saved.at("first");
      camera->is_of_start = saved.at("start");
      camera->is_unclaimed = true;
      camera->turn = turn >= 0 ? turns.at(to_size(turn)) : -1;
    } else {
      continue;
    }
    restored_cameras_.back() = cameras_.back();
    const bool is_as_saved = settings == saved["now"];
    cameras_.back()->restore(settings, is_as_saved ? saved.value("motion", json()) : json());
  }
  // Of those that are left, play removed the ones that it knew.
  for (int turn = 0; turn < count_of(own); ++turn) {
    if (own[to_size(turn)] && std::ranges::count(matches, turn) == 0)
      cameras_.insert(cameras_.begin() + std::min(turn, count_of(cameras_)), own[to_size(turn)]);
  }
}

}  // namespace rhomb::game
