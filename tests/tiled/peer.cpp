#include "tiled/peer.hpp"

#include <fmt/core.h>

#include "core/cell_geometry.hpp"
#include "formats/tiled/framing.hpp"
#include "formats/tiled/layer_walk.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

Rect old_frame(const tiled::Map& map) {
  Extent offsets{{}, {}};
  for (const tiled::FlatLayer& flat : flatten_layers(map)) offsets.add(flat.offset);
  const Extent own = CellGeometry(map.grid, map.size.height).bounds(cells_of(map));
  return Extent{own.low + offsets.low, own.high + offsets.high}.pixels();
}

}  // namespace

testing::AssertionResult draws_as_peer(const Folder& folder, const fs::path& map, Kind kind,
                                       const std::vector<std::string>& flags,
                                       const fs::path& peers_map) {
  // BMP would be quicker, but Qt's has no alpha.
  std::vector<std::string> ours = {"render", map, folder / "ours.png"};
  std::vector<std::string> theirs = {"tmxrasterizer", peers_map.empty() ? map : peers_map,
                                     folder / "theirs.png"};
  for (auto* words : {&ours, &theirs}) words->insert(words->end(), flags.begin(), flags.end());
  const tiled::Document document = tiled::load(map);
  if (!document.is_world) {
    const Rect frame = frame_of(document);
    const Rect old = old_frame(document.maps.front());
    if (old != frame) {
      ours.push_back(fmt::format("--region={},{},{},{}", old.x - frame.x, old.y - frame.y,
                                 old.width, old.height));
    }
  }
  for (const Outcome& outcome : {run_rhomb(ours), run(theirs)}) {
    if (outcome.status != 0) return testing::AssertionFailure() << outcome.err;
  }
  const Surface actual = load_image(folder / "ours.png");
  const Surface expected = load_image(folder / "theirs.png");
  if (kind == Kind::text) return alike(actual, expected, 96, 0.999);
  return kind == Kind::tiles ? alike(actual, expected, 3, 0.999)
                             : alike(actual, expected, 16, 0.97);
}

}  // namespace rhomb::test
