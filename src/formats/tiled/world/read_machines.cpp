#include "formats/tiled/world/read_machines.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb::tiled {
namespace {

/// A whole number is a cell, and means its middle.
Warp read_warp(const PropertyReader& reader, const WorldState& world) {
  Warp warp{.map = reader.path("dest_map").value_or("")};
  const std::optional<double> x = reader.number("dest_x", -1e6, 1e6);
  const std::optional<double> y = reader.number("dest_y", -1e6, 1e6);
  if (x.has_value() != y.has_value())
    reader.fail(x ? "dest_y" : "dest_x", "it is missing, and the other is there");
  if (!x) return warp;
  const bool is_cell = *x == std::floor(*x) && *y == std::floor(*y);
  warp.to = is_cell ? world.lattice.centre({floor_to_int(*x), floor_to_int(*y)}) : Position{*x, *y};
  return warp;
}

}  // namespace

void read_machine(const std::string& class_name, const PropertyReader& reader,
                  const WorldState& world, Thing& thing) {
  const auto number = [&](const char* name, double low, double high, Fixed otherwise) {
    return reader.number(name, low, high).value_or(otherwise.to_double());
  };
  const Fixed storey = world.options.storey_height;
  if (equal_ignoring_case(class_name, "door")) {
    thing.door = {reader.choice<Door::Opens>("opens", {"up", "sideways"}).value_or(Door::Opens::up),
                  number("open", 0, 1, 0), number("speed", 0.01, 1000, Door().speed),
                  number("wait", 0, 1e6, Door().wait), reader.flag("locked").value_or(false)};
  } else if (equal_ignoring_case(class_name, "lift")) {
    thing.lift = {number("rise", -World::max_height, World::max_height, storey),
                  number("speed", 0.01, 15, Lift().speed), number("wait", 0, 1e6, Lift().wait)};
  } else if (equal_ignoring_case(class_name, "ramp")) {
    thing.ramp = {reader.choice<Ramp::Toward>("toward", {"+x", "-x", "+y", "-y"})
                      .value_or(Ramp::Toward::plus_x),
                  number("rise", 0, World::max_height, storey)};
  } else if (equal_ignoring_case(class_name, "warp")) {
    thing.warp = read_warp(reader, world);
  } else if (equal_ignoring_case(class_name, "light")) {
    // One that has a z is where its author put it.
    const bool is_lifted = number("z", -World::max_height, World::max_height, 0) != 0;
    thing.light = {
        reader.color("color").value_or(Light().color), number("radius", 0, 64, Light().radius),
        number("height", -World::max_height, World::max_height, is_lifted ? 0 : storey * 0.5),
        reader.flag("nightly").value_or(false)};
  }
}

void aim_warp(const PropertyReader& reader, ThingId warp, World& world) {
  const std::optional<std::string> target = reader.reference("target");
  if (!target || !world.find(warp)->warp->map.empty()) return;
  ThingId found = world.find_thing(*target);
  for (const ThingId id : world.things()) {
    if (!found && world.find(id)->map_id == parse_number(*target)) found = id;
  }
  if (!found) reader.fail("target", fmt::format("there is no object {}", in_quotes(*target)));
  const Position place = world.find(found)->position;
  world.edit(warp, [&](Thing& thing) { thing.warp->to = place; });
}

}  // namespace rhomb::tiled
