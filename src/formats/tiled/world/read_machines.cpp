#include "formats/tiled/world/read_machines.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb::tiled {
namespace {

/// A whole number is a cell, and means its middle.
Warp read_warp(const PropertyReader& reader, const WorldState& world) {
  Warp warp{.map = reader.path("dest_map").value_or(""),
            .angle = reader.number("dest_angle", -3600, 3600)};
  const std::optional<double> x = reader.number("dest_x", -1e6, 1e6);
  const std::optional<double> y = reader.number("dest_y", -1e6, 1e6);
  if (x.has_value() != y.has_value())
    reader.fail(x ? "dest_y" : "dest_x", "it is missing, and the other is there");
  if (!x) return warp;
  const bool is_cell = *x == std::floor(*x) && *y == std::floor(*y);
  warp.to = is_cell ? world.lattice.centre({floor_to_int(*x), floor_to_int(*y)}) : Position{*x, *y};
  return warp;
}

void read_switch(const PropertyReader& reader, const WorldState& world, Thing& thing) {
  const auto number = [&](const char* name, double low, double high) -> std::optional<Fixed> {
    return reader.number(name, low, high);
  };
  const Operation operation{
      reader
          .choice<Operation::Effect>(
              "effect", {"toggle", "open", "close", "floor", "ceiling", "stairs", "light"})
          .value_or(Operation::Effect::toggle),
      reader.choice<Operation::Height>(
          "to", {"zero", "own_floor", "own_ceiling", "lowest_floor", "highest_floor", "next_floor",
                 "lowest_ceiling", "highest_ceiling", "next_lower_floor", "next_ceiling",
                 "next_lower_ceiling"}),
      number("by", -255, 255).value_or(0), number("speed", 0.01, 60), number("wait", 0, 1e6)};
  thing.control = {.target = reader.reference("target").value_or(""),
                   .operation = operation,
                   .trigger = reader.choice<Switch::Trigger>("trigger", {"use", "touch"})
                                  .value_or(Switch::Trigger::use),
                   .repeats = reader.flag("repeats").value_or(true),
                   .only = reader.reference("only").value_or("")};
  if (const Warp warp = read_warp(reader, world); warp.to || !warp.map.empty()) thing.warp = warp;
}

Ramp read_ramp(const PropertyReader& reader, Fixed rise) {
  constexpr std::array axes{0, 180, 90, 270};
  const Fixed angle = angle_toward(reader).value_or(0);
  const auto axis = std::ranges::find(axes, angle, [](int degrees) { return Fixed(degrees); });
  if (axis == axes.end()) return {.rise = rise, .angle = angle};
  return {static_cast<Ramp::Toward>(axis - axes.begin()), rise};
}

}  // namespace

std::optional<Fixed> angle_toward(const PropertyReader& reader) {
  if (reader.is_number("toward")) return reader.number("toward", -3600, 3600);
  const auto axis = reader.choice<std::size_t>("toward", {"+x", "+y", "-x", "-y"});
  return axis ? std::optional<Fixed>(90 * static_cast<int>(*axis)) : std::nullopt;
}

void read_machine(const std::string& class_name, const PropertyReader& reader,
                  const WorldState& world, Thing& thing) {
  const auto number = [&](const char* name, double low, double high, Fixed otherwise) {
    return reader.number(name, low, high).value_or(otherwise.to_double());
  };
  if (reader.is_off()) return;
  const Fixed storey = world.options.storey_height;
  thing.gives_key = reader.reference("gives_key").value_or("");
  thing.needs_key = reader.reference("needs_key").value_or("");
  if (equal_ignoring_case(class_name, "door")) {
    thing.door = {reader.choice<Door::Opens>("opens", {"up", "sideways"}).value_or(Door::Opens::up),
                  number("open", 0, 1, 0), number("speed", 0.01, 1000, Door().speed),
                  number("wait", 0, 1e6, Door().wait), reader.flag("locked").value_or(false)};
  } else if (equal_ignoring_case(class_name, "lift")) {
    thing.lift = {number("rise", -World::max_height, World::max_height, storey),
                  number("speed", 0.01, 15, Lift().speed), number("wait", 0, 1e6, Lift().wait), 0,
                  reader.flag("automatic").value_or(true)};
  } else if (equal_ignoring_case(class_name, "ramp")) {
    thing.ramp = read_ramp(reader, number("rise", 0, World::max_height, storey));
  } else if (equal_ignoring_case(class_name, "warp")) {
    thing.warp = read_warp(reader, world);
  } else if (equal_ignoring_case(class_name, "opening")) {
    thing.opening = {reader.number("floor", -World::max_height, World::max_height),
                     reader.number("ceiling", -World::max_height, World::max_height)};
  } else if (equal_ignoring_case(class_name, "switch")) {
    read_switch(reader, world, thing);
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
  if (!target || !world.find(warp)->warp->map.empty() || world.find(warp)->control) return;
  // Ids are a map's own, and a name is first looked for in the same map.
  const WorldState& state = WorldAccess::state(world);
  const int map = state.map_at(world.find(warp)->position);
  ThingId found;
  for (const ThingId id : world.things()) {
    const Thing& other = *world.find(id);
    if (state.map_at(other.position) != map) continue;
    if (equal_ignoring_case(other.name, *target)) {
      found = id;
      break;
    }
    if (!found && other.map_id == parse_number(*target)) found = id;
  }
  if (!found) found = world.find_thing(*target);
  if (!found) reader.fail("target", fmt::format("there is no object {}", in_quotes(*target)));
  const Position place = world.find(found)->position;
  world.edit(warp, [&](Thing& thing) { thing.warp->to = place; });
}

}  // namespace rhomb::tiled
