// The names here are the format.

#include "script/runtime/travellers.hpp"

#include "formats/saves/fields.hpp"
#include "script/runtime/lua_game.hpp"

namespace rhomb::script {

json Travellers::save() const {
  json all = json::array();
  for (const std::shared_ptr<game::StageImpl>& stage : game_->runtime.stages) {
    const LuaWorld& world = game_->world_of(stage);
    for (const ThingId id : world.known_things()) {
      const ThingHandle& own = *world.handle_of(id);
      if (!own.has_travelled || !own.origin) continue;
      all.push_back({{"from", own.origin->world},
                     {"was", own.origin->id},
                     {"name", own.origin->name},
                     {"world", stage->name()},
                     {"id", id}});
    }
  }
  return all;
}

void Travellers::set_out(const json& saved) {
  const auto& stages = game_->runtime.stages;
  for (const json& own : saved) {
    const ThingHandle::Origin origin{own.at("from"), own.at("was"), own.at("name")};
    const auto stage = std::ranges::find(stages, origin.world, &game::StageImpl::name);
    if (stage == stages.end()) continue;
    const World& world = (*stage)->world();
    const Thing* same = world.find(origin.id);
    // The setup may have given its things other ids this time.
    const ThingId id = same != nullptr && same->name == origin.name ? origin.id
                       : origin.name.empty()                        ? ThingId{}
                                                                    : world.find_thing(origin.name);
    std::optional<LuaWorld::Known> known = game_->world_of(*stage).give_up(id);
    if (!known) continue;
    known->handle->origin = origin;
    known->handle->last = std::make_unique<Thing>(known->handle->thing());
    known->handle->id = {};
    underway_.emplace_back(std::move(*known), own);
  }
}

void Travellers::arrive() {
  for (auto& [known, saved] : std::exchange(underway_, {})) {
    const auto stage = game_->runtime.stage_saved_as(saved.at("world"));
    const ThingId id = saved.at("id");
    if (!stage || !id) continue;
    known.handle->last.reset();
    game_->world_of(stage).take_in(std::move(known), id);
  }
  for (const std::shared_ptr<game::StageImpl>& stage : game_->runtime.stages) {
    const LuaWorld& world = game_->world_of(stage);
    for (const ThingId id : stage->is_awake() ? world.known_things() : std::vector<ThingId>()) {
      ThingHandle& own = *world.handle_of(id);
      if (!own.origin) own.origin = {stage->name(), id, own.thing().name};
    }
  }
}

}  // namespace rhomb::script
