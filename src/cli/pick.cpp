#include <vector>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/eye_frames.hpp"
#include "cli/values.hpp"
#include "core/numbers.hpp"

namespace rhomb::cli {

void pick(Arguments& arguments) {
  ViewFlags flags;
  std::vector<Point> pixels;
  arguments.positional("MAP", "A Tiled map or world, or a WAD", into_path(flags.map));
  arguments.positional(
      "PIXEL", "X,Y in the isometric view's whole picture, or in the first-person frame",
      [&](const std::string& text) { pixels.push_back(to_point(text)); },
      Arguments::Count::several);
  flags.declare(arguments);
  if (!arguments.parse()) return;
  if (flags.view == ViewKind::editor) throw UsageError("the editor's view has nothing to pick");

  const OpenedMap scene(flags, {ViewKind::iso, ViewKind::iso});
  for (const Point pixel : pixels) {
    const std::optional<Hit> hit =
        scene.kind() == ViewKind::first_person
            ? scene.first_person()->pick(flags.viewport.value_or(EyeFrames::usual_size),
                                         scene.eye(), pixel)
            : scene.iso()->pick(pixel, scene.lens());
    if (!hit) {
      fmt::print("{{\"object\": null, \"cell\": null, \"position\": null, \"storey\": null}}\n");
      continue;
    }
    const Thing* thing = scene.world()->find(hit->thing);
    const auto [x, y, z] = scene.coordinates_of(hit->position);
    fmt::print(
        R"({{"object": {}, "cell": [{}, {}], "position": [{:.4f}, {:.4f}, {:.4f}], "storey": {}{}}})"
        "\n",
        thing != nullptr && thing->map_id != 0 ? std::to_string(thing->map_id) : "null",
        hit->cell.x, hit->cell.y, x, y, z, hit->storey,
        hit->sector ? fmt::format(R"(, "sector": {})", index_of(*hit->sector)) : "");
  }
}

}  // namespace rhomb::cli
