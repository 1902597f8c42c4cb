#include "cli/inside_scene.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "core/files.hpp"

namespace rhomb::cli {
namespace {

World open_level(const ViewFlags& flags) {
  if (!has_suffix(flags.map, ".wad"))
    throw Error(flags.map, "only a WAD can be seen in first person");
  if (flags.view.value_or(ViewKind::first_person) != ViewKind::first_person) {
    throw Error(flags.map, "a WAD can be seen only in first person");
  }
  wad::Level level = wad::load(flags.map, flags.wad);
  for (const std::string& warning : level.warnings)
    fmt::print(stderr, "rhomb: warning: {}\n", warning);
  return std::move(level.world);
}

}  // namespace

bool InsideScene::is_wanted(const ViewFlags& flags) {
  return flags.view == ViewKind::first_person || has_suffix(flags.map, ".wad");
}

InsideScene::InsideScene(const ViewFlags& flags) : world(open_level(flags)), view(world) {
  const Thing& start = *world.find(world.find_thing("start"));
  // Doom's angles grow the other way, as its y does.
  eye = {.feet = start.position,
         .angle = flags.angle ? -*flags.angle : start.angle.to_double(),
         .pitch = flags.pitch,
         .field_of_view = flags.field_of_view,
         .milliseconds = flags.milliseconds,
         .sees_things = flags.things};
  if (flags.at.empty()) return;
  eye.feet = wad::position_of(flags.at[0], flags.at[1], flags.at.back());
  if (!view.is_inside(eye.feet))
    throw Error(flags.map, fmt::format("{:g},{:g} is outside the level", flags.at[0], flags.at[1]));
  if (flags.at.size() == 2) eye.feet = world.ground(eye.feet);
}

}  // namespace rhomb::cli
