#include "cli/scene.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::cli {
namespace {

/// A world of several maps has no `tile`.
Vec2 scale_for(const ViewFlags& flags, std::optional<Size> tile, Vec2 picture) {
  if (flags.fitted_size > 0) {
    const double scale = std::min(1.0, flags.fitted_size / std::max(picture.x, picture.y));
    return {scale, scale};
  }
  if (flags.tile_size > 0 && tile)
    return {flags.tile_size / to_vec2(*tile).x, flags.tile_size / to_vec2(*tile).y};
  return {flags.scale, flags.scale};
}

}  // namespace

tiled::Document open_document(const std::filesystem::path& file, int threads) {
  tiled::Document document = tiled::load(file, {threads});
  for (const std::string& warning : document.warnings)
    fmt::print(stderr, "rhomb: warning: {}\n", warning);
  return document;
}

Scene::Scene(const ViewFlags& flags, std::optional<ViewKind> usual) {
  if (flags.view == ViewKind::first_person || has_suffix(flags.map, ".wad")) {
    throw UsageError("WADs and first person are for render and bench");
  }
  if (flags.storey && flags.view == ViewKind::editor) throw UsageError("--storey needs --view iso");
  tiled::Document document = open_document(flags.map, flags.renderer.threads);
  const GridLayout grid = document.maps.front().grid;
  const bool single = !document.is_world;
  background_ = document.maps.front().background.value_or(WorldOptions().background);
  background_.a = 255;
  const bool of_diamonds = grid.shape == GridShape::isometric || grid.shape == GridShape::staggered;
  if (flags.storey) usual = ViewKind::iso;
  if (flags.view.value_or(usual.value_or(
          of_diamonds && single ? ViewKind::iso : ViewKind::editor)) == ViewKind::iso) {
    world_ = std::make_unique<World>(tiled::make_world(std::move(document), flags.choice));
    iso_ = std::make_unique<IsoView>(*world_);
    iso_->cut_above(flags.storey);
  } else {
    editor_ = std::make_unique<EditorView>(
        std::make_shared<const tiled::Document>(std::move(document)), flags.choice);
  }

  const Vec2 whole = to_vec2(unscaled_size());
  lens_ = {.scale = scale_for(flags, single ? std::optional(grid.tile_size) : std::nullopt, whole),
           .milliseconds = flags.milliseconds,
           .filter = flags.smoothing ? Filter::bilinear : Filter::nearest,
           .soft_edges = flags.anti_aliasing};
  size_ = {floor_to_int(whole.x * lens_.scale.x), floor_to_int(whole.y * lens_.scale.y)};
  if (std::max(size_.width, size_.height) >= max_coordinate / 2) {
    throw Error(flags.map, "at this scale the map is past the limit of 2^28 pixels a side");
  }
}

void Scene::paint(const Rect& area, const Lens& lens, DrawList& list) const {
  if (iso_) return iso_->paint(area, lens, list);
  editor_->paint(area, lens, list);
}

}  // namespace rhomb::cli
