#include <vector>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/scene.hpp"
#include "cli/values.hpp"

namespace rhomb::cli {

void pick(Arguments& arguments) {
  ViewFlags flags;
  std::vector<Point> pixels;
  arguments.positional("MAP", "A Tiled map or world", into_path(flags.map));
  arguments.positional(
      "PIXEL", "X,Y in the isometric view's whole picture",
      [&](const std::string& text) { pixels.push_back(to_point(text)); },
      Arguments::Count::several);
  flags.declare(arguments);
  if (!arguments.parse()) return;
  if (flags.view == ViewKind::editor) throw UsageError("the editor's view has nothing to pick");

  const Scene scene(flags, ViewKind::iso);
  for (const Point pixel : pixels) {
    const std::optional<Hit> hit = scene.iso()->pick(pixel, scene.lens());
    if (!hit) {
      fmt::print("{{\"object\": null, \"cell\": null, \"position\": null, \"storey\": null}}\n");
      continue;
    }
    const Thing* thing = scene.world()->find(hit->thing);
    const auto [x, y, z] = hit->position;
    fmt::print(
        R"({{"object": {}, "cell": [{}, {}], "position": [{:.4f}, {:.4f}, {:.4f}], "storey": {}}})"
        "\n",
        thing != nullptr && thing->map_id != 0 ? std::to_string(thing->map_id) : "null",
        hit->cell.x, hit->cell.y, x.to_double(), y.to_double(), z.to_double(), hit->storey);
  }
}

}  // namespace rhomb::cli
