#include "game/findings.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "rhomb/error.hpp"
#include "rhomb/tiled_world.hpp"
#include "sim/machines/prospects.hpp"

namespace rhomb::game {

namespace fs = std::filesystem;

namespace {

/// Or needs none.
bool has_target(World& world, const Thing& thing) {
  const WorldState& state = WorldAccess::state(world);
  const Switch& control = *thing.control;
  return control.target.empty() || !sim::rooms_of(state, control, thing.position).empty() ||
         std::ranges::any_of(world.things(), [&](ThingId id) {
           const Thing& other = *world.find(id);
           return (other.door || other.lift) &&
                  sim::is_target(state, control, thing.position, other);
         });
}

}  // namespace

void Findings::add(const std::string& line) {
  if (told_.insert(line).second) lines.push_back(line);
}

void Findings::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    add(error.what());
  }
}

void Findings::proofread(const tiled::Document& document) {
  for (const std::string& line : document.warnings) add(line);
  const auto is_known = [&](const std::string& name) { return known_words.contains(name); };
  for (const std::string& line : tiled::misspellings_in(document, is_known)) add(line);
  maps_.emplace(document.file.lexically_normal(), document);
}

void Findings::explore(StageImpl& stage, const fs::path& file) {
  const auto map = maps_.find(file.lexically_normal());
  if (map == maps_.end()) return;
  attempt([&] {
    for (const std::string& line : map->second.unreachable(stage)) add(line);
  });
  for (const ThingId id : stage.world().things()) {
    const Thing& thing = *stage.world().find(id);
    if (thing.map_id != 0 && thing.warp && !thing.warp->map.empty() && !is_file(thing.warp->map))
      add(Error(file, fmt::format("object {}", thing.map_id),
                fmt::format("it leads to {}, which is missing", thing.warp->map.string()))
              .what());
    if (thing.map_id != 0 && thing.wall && thing.visible &&
        !WorldAccess::state(stage.world()).wall_covers.covers_any(id.slot))
      add(Error(file, fmt::format("object {}", thing.map_id), "it runs along no wall of a sector")
              .what());
    if (thing.map_id != 0 && thing.control && !has_target(stage.world(), thing) &&
        !known_words.contains(thing.control->target))
      add(Error(file, fmt::format("object {}", thing.map_id),
                fmt::format("its target {} is no door, lift or sector",
                            in_quotes(thing.control->target)))
              .what());
  }
}

void Findings::check_map(const fs::path& file) {
  if (maps_.contains(file.lexically_normal())) return;
  attempt([&] {
    tiled::Document document = tiled::load(file);
    proofread(document);
    StageContext context{
        Assets(file.parent_path(), [this](const std::string& line) { add(line); })};
    StageImpl stage(context, {"", tiled::make_world(std::move(document))}, nullptr);
    for (const std::string& line : stage.world().warnings()) add(line);
    explore(stage, file);
  });
}

}  // namespace rhomb::game
