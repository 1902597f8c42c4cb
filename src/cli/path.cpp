#include <cmath>
#include <cstdio>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/numbers.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/moving_ai.hpp"

namespace rhomb::cli {
namespace {

struct PathFlags {
  void declare(Arguments& arguments) {
    arguments.positional("MAP", "A Tiled map or world, a WAD, or a Moving AI .map",
                         into_path(view.map));
    arguments.option("--from", "X,Y[,Z]", "A cell, or a place. Default: the start",
                     [this](const std::string& text) { from = to_place(text); });
    arguments.option("--to", "X,Y[,Z]", "Z is the height of the feet",
                     [this](const std::string& text) { to = to_place(text); });
    arguments.option("--scenarios", "FILE", "Print the length of each in a Moving AI file",
                     into_path(scenarios));
    arguments.flag("--smooth", "Cut the corners that can be cut", options.smooth);
    arguments.flag("--all-doors-open", "Also locked ones, and those worked from elsewhere",
                   options.all_doors_open);
    arguments.option("--radius", "R", "Of the mover",
                     [this](const std::string& text) { radius = to_real(text, 0, 512); });
    arguments.option("--gait", "NAME", "walking, swimming, amphibious or flying",
                     [this](const std::string& text) {
                       gait = static_cast<Gait>(
                           to_choice(text, {"walking", "swimming", "amphibious", "flying"}));
                     });
    arguments.option("--draw", "FILE", "Write a picture of the map with the path",
                     into_path(picture));
    view.declare(arguments);
  }

  ViewFlags view;
  std::vector<double> from;
  std::vector<double> to;
  std::filesystem::path scenarios;
  std::filesystem::path picture;
  std::optional<double> radius;
  Gait gait = Gait::walking;
  PathOptions options;
};

/// Over the ground, as the command line counts.
double length_of(const OpenedMap& scene, const Path& path) {
  double length = 0;
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    const Offset step = path.points[i] - path.points[i - 1];
    const auto [x, y, z] = scene.coordinates_of(Position{} + step);
    length += x == 0 && y == 0 ? std::abs(z) : std::sqrt(x * x + y * y);
  }
  return length;
}

Position end_at(const OpenedMap& scene, const std::vector<double>& given,
                const std::filesystem::path& map) {
  const World& world = *scene.world();
  Position place = scene.position_of(given);
  if (!scene.is_of_wad() && given[0] == std::floor(given[0]) && given[1] == std::floor(given[1])) {
    const Position middle = world.centre({floor_to_int(given[0]), floor_to_int(given[1])});
    place = {middle.x, middle.y, given.size() == 3 ? place.z : middle.z};
  }
  if (!(scene.has_outside() ? world.cells().contains(world.cell_at(place))
                            : world.sector_at(place).has_value()))
    throw Error(map, fmt::format("{:g},{:g} is outside the map", given[0], given[1]));
  return place;
}

void draw(const OpenedMap& scene, const PathFlags& flags, const std::optional<Path>& path) {
  Contour line;
  for (std::size_t i = 0; path && i < path->points.size(); ++i) {
    const Vec2 pixel = scene.iso()->project(path->points[i], scene.lens().heading);
    line.push_back({pixel.x * scene.lens().scale.x, pixel.y * scene.lens().scale.y});
  }
  save_picture(flags.picture, flags.view.area(scene.size()),
               [&](const Rect& part, DrawList& list) {
                 scene.paint(part, scene.lens(), list);
                 if (line.empty()) return;
                 for (const auto& [color, width] :
                      {std::pair(Color::black(), 5.0), {Color{255, 216, 48}, 3.0}}) {
                   list.stroke(line, color, width);
                   list.stroke(std::span(line).first(1), color, width + 5);
                   list.stroke(std::span(line).last(1), color, width + 5);
                 }
               },
               {.renderer = flags.view.renderer});
}

}  // namespace

void path(Arguments& arguments) {
  PathFlags flags;
  flags.declare(arguments);
  if (!arguments.parse()) return;
  if (flags.to.empty() == flags.scenarios.empty())
    throw UsageError("either --to or --scenarios is needed");
  if (flags.to.empty() && !flags.picture.empty()) throw UsageError("--draw needs --to");
  flags.view.view = ViewKind::iso;
  const OpenedMap scene(flags.view, {});
  Simulation simulation(*scene.world());
  Body& body = flags.options.body = scene.body();
  body.gait = flags.gait;
  if (flags.radius) body.radius = scene.position_of({*flags.radius, 0, 0}).x;

  if (!flags.scenarios.empty()) {
    for (const auto& [from, to, length] : moving_ai::load_scenarios(flags.scenarios)) {
      const auto end = [&](Cell cell) {
        return end_at(scene, {1.0 * cell.x, 1.0 * cell.y}, flags.scenarios);
      };
      const std::optional<Path> found = simulation.find_path(end(from), end(to), flags.options);
      fmt::print("{:.4f}\n", found ? length_of(scene, *found) : HUGE_VAL);
    }
    return;
  }
  const Position from =
      flags.from.empty() ? scene.eye().feet : end_at(scene, flags.from, flags.view.map);
  const std::optional<Path> found =
      simulation.find_path(from, end_at(scene, flags.to, flags.view.map), flags.options);
  if (!flags.picture.empty()) draw(scene, flags, found);
  if (!found) {
    fmt::print(stderr, "rhomb: there is no path\n");
    return fmt::print("{{\"length\": null, \"cost\": null, \"path\": []}}\n");
  }
  std::vector<std::string> points;
  for (const Position point : found->points)
    points.push_back(fmt::format("[{:.7g}]", fmt::join(scene.coordinates_of(point), ", ")));
  fmt::print("{{\"length\": {:.4f}, \"cost\": {:.4f}, \"path\": [{}]}}\n", length_of(scene, *found),
             scene.coordinates_of({found->cost})[0], fmt::join(points, ", "));
}

}  // namespace rhomb::cli
