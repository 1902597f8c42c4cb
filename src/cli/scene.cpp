#include "cli/scene.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace rhomb::cli {
namespace {

Vec2 scale_for(const ViewFlags& flags, const tiled::Document& document, Vec2 picture) {
  if (flags.fitted_size > 0) {
    const double scale = std::min(1.0, flags.fitted_size / std::max(picture.x, picture.y));
    return {scale, scale};
  }
  if (flags.tile_size > 0 && !document.is_world) {
    const Vec2 tile = to_vec2(document.maps.front().grid.tile_size);
    return {flags.tile_size / tile.x, flags.tile_size / tile.y};
  }
  return {flags.scale, flags.scale};
}

}  // namespace

std::shared_ptr<const tiled::Document> open_document(const std::filesystem::path& file,
                                                     int threads) {
  auto document = std::make_shared<const tiled::Document>(tiled::load(file, {threads}));
  for (const std::string& warning : document->warnings) {
    fmt::print(stderr, "rhomb: warning: {}\n", warning);
  }
  return document;
}

Scene::Scene(const ViewFlags& flags)
    : document_(open_document(flags.map, flags.renderer.threads)), view_(document_, flags.choice) {
  const Vec2 whole = to_vec2(view_.size());
  lens_ = {.scale = scale_for(flags, *document_, whole),
           .milliseconds = flags.milliseconds,
           .filter = flags.smoothing ? Filter::bilinear : Filter::nearest,
           .soft_edges = flags.anti_aliasing};
  size_ = {floor_to_int(whole.x * lens_.scale.x), floor_to_int(whole.y * lens_.scale.y)};
  if (std::max(size_.width, size_.height) >= max_coordinate / 2) {
    throw Error(flags.map, "at this scale the map is past the limit of 2^28 pixels a side");
  }
}

Color Scene::background() const {
  Color color = document_->maps.front().background.value_or(Color{24, 26, 32});
  color.a = 255;
  return color;
}

}  // namespace rhomb::cli
