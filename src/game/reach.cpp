#include "game/reach.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "formats/tiled/world/type_maker.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb::game {
namespace {

/// Where one can get to from some places.
class Reach {
 public:
  Reach(StageImpl& stage, const Thing& start, const Body& body)
      : stage_(&stage), body_(body), origins_{start.position} {
    // Paths know of all warps but those that are switches.
    std::vector<ThingId> warps = stage.world().things();
    std::erase_if(warps, [&](ThingId id) {
      const Thing& thing = *stage.world().find(id);
      return !thing.control || !thing.warp || !thing.warp->to || !thing.warp->map.empty();
    });
    const auto is_taken = [&](ThingId id) {
      if (!has(id)) return false;
      origins_.push_back(*stage.world().find(id)->warp->to);
      return true;
    };
    while (std::erase_if(warps, is_taken) > 0) {
    }
  }

  [[nodiscard]] bool has(Position goal, Fixed within) const {
    return std::ranges::any_of(origins_, [&](Position origin) {
      return stage_->simulation().find_path(origin, goal, {body_, false, within, true}).has_value();
    });
  }

  /// What is solid is reached from beside it, and what lies on a table from the floor.
  [[nodiscard]] bool has(ThingId id) const {
    const World& world = stage_->world();
    const Thing& thing = *world.find(id);
    const Box box = *world.box(id);
    const Fixed half = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / 2;
    const bool is_solid = world::blocks_of(thing, world.type(thing.type)) != Blocks::nothing;
    const bool is_raised =
        thing.position.z > world.ground(thing.position, thing.storey.value_or(0)).z + 0.25;
    return has(thing.position, std::min<Fixed>(half + (is_solid || is_raised ? 1.5 : 0.5), 16));
  }

 private:
  Stage* stage_;
  Body body_;
  std::vector<Position> origins_;
};

/// A place in each room that one could stand in, and that cannot be reached.
std::map<SectorId, Position> rooms_beyond(const Reach& reach, const world::Sectors& sectors,
                                          const Body& body) {
  std::map<SectorId, Position> beyond;
  std::vector<bool> is_reached(sectors.rooms.size());
  for (int convex = 0; convex < count_of(sectors.convexes); ++convex) {
    const SectorId id = sectors.sector_of(convex);
    const Box box = sectors.box_of(convex);
    const Offset size = box.high - box.low;
    if (is_reached[index_of(id)] || size.z < body.height || std::min(size.x, size.y) < 1) continue;
    // Something may stand in its middle.
    is_reached[index_of(id)] = reach.has(sectors.middle_of(convex),
                                         std::min<Fixed>(std::min(size.x, size.y) / 3 + 0.125, 16));
    beyond.emplace(id, sectors.middle_of(convex));
    if (is_reached[index_of(id)]) beyond.erase(id);
  }
  return beyond;
}

}  // namespace

Places::Places(const tiled::Document& document) : file_(document.file) {
  for (const tiled::Map& map : document.maps) {
    gather(map, map.layers);
    ++maps_;
  }
}

void Places::gather(const tiled::Map& map, const std::vector<tiled::Layer>& layers) {
  for (const tiled::Layer& layer : layers) {
    if (const auto* group = std::get_if<tiled::GroupLayer>(&layer.content))
      gather(map, group->layers);
    const auto* own = std::get_if<tiled::ObjectLayer>(&layer.content);
    if (own == nullptr) continue;
    for (const tiled::Object& object : own->objects) {
      const Place place{map.file,
                        fmt::format("layer {}, object {}", in_quotes(layer.name), object.id),
                        object.name.empty() ? tiled::class_of(map, object) : object.name,
                        tiled::properties_of(map, object).flag("reachable", true),
                        object.name.empty() && object.class_name.empty()};
      if (tiled::is_sector(object)) {
        rooms_.push_back({map.file, place.where, object.name, place.is_wanted});
      } else if (!place.name.empty() && place.is_wanted && !object.text) {
        objects_.emplace(std::pair(maps_, object.id), place);
      }
    }
  }
}

std::vector<std::string> Places::unreachable(StageImpl& stage) const {
  const World& world = stage.world();
  ThingId start = stage.find("start");
  for (const auto& camera : stage.controllers()) {
    if (stage.simulation().body(camera->settings().follow)) start = camera->settings().follow;
  }
  if (!start) return {};
  const Body body = stage.body_of(start);
  const Reach reach(stage, *world.find(start), body);

  std::vector<std::string> lines;
  const auto report = [&](const Place& place, Position at) {
    const Cell cell = world.cell_at(at);
    lines.emplace_back(
        Error(place.file, place.where,
              fmt::format("{} at {},{} cannot be reached from the start",
                          place.name.empty() ? "the one" : in_quotes(place.name), cell.x, cell.y))
            .what());
  };
  for (const ThingId id : world.things()) {
    const Thing& thing = *world.find(id);
    const auto place =
        objects_.find({WorldAccess::state(stage.world()).map_at(thing.position), thing.map_id});
    // A tileset gives classes to its scenery too, which is solid or has been given a box.
    const Type& type = world.type(thing.type);
    const bool is_scenery =
        place != objects_.end() && place->second.is_named_by_tile &&
        (type.blocks != Blocks::nothing || (type.size && !type.properties.empty()));
    if (place != objects_.end() && !is_scenery && !thing.light && !thing.ramp && !thing.lift &&
        !thing.opening && !reach.has(id))
      report(place->second, thing.position);
  }
  // Sectors count in the order of the file, unless a hidden layer has some.
  const bool is_in_order = count_of(rooms_) == world.sector_count();
  for (const auto& [id, middle] :
       rooms_beyond(reach, WorldAccess::state(stage.world()).sectors, body)) {
    const Place place = is_in_order ? rooms_[index_of(id)] : Place{file_, "a sector", "", true};
    if (place.is_wanted) report(place, middle);
  }
  return lines;
}

}  // namespace rhomb::game
