#include "formats/tiled/world/tile_views.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/tiled/world/property_reader.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::tiled {
namespace {

PropertyReader reader_of(const Tileset& tileset) {
  return {tileset.file, "tileset " + in_quotes(tileset.name), tileset.properties};
}

}  // namespace

const Image* TileViewFinder::depth_of(const Tileset& tileset) {
  const PropertyReader reader = reader_of(tileset);
  const std::optional<std::filesystem::path> file = reader.file("depth");
  if (!file) return nullptr;
  Image& image = depths_[&tileset];
  if (!image.file.empty()) return &image;
  try {
    image = {*file, load_image(*file)};
  } catch (const Error& error) {
    reader.fail("depth", error.what());
  }
  if (image.pixels.size() != tileset.sheet->pixels.size())
    reader.fail("depth", fmt::format("{} must be as large as the tileset's image", file->string()));
  return &image;
}

TileViews TileViewFinder::find(const Tileset& tileset, int tile, Color tint,
                               const TilePicture& plain) {
  if (!tileset.sheet || tileset.properties.begin() == tileset.properties.end())
    return {1, 0, plain, {}};
  const PropertyReader reader = reader_of(tileset);
  // Words there are the author's own.
  const std::string words = tileset.properties.text("directions");
  const int count =
      words.empty() || parse_number(words) ? reader.whole("directions", 1, 64).value_or(1) : 1;
  const Image* depth = depth_of(tileset);
  // In a mirror they go round the other way.
  const Transform& placement = plain.frames.front().placement();
  const auto seen = [&](int view) {
    return placement.x_axis.x < 0 ? (count - view) % count : view;
  };
  TileViews views{count, seen(tile % count), {{}, {}, plain.extent}, {}};
  if (depth != nullptr) views.depths = views.colors;
  const Tile* own = tileset.find(tile);
  for (std::size_t pose = 0; pose < plain.frames.size(); ++pose) {
    const int first =
        (own != nullptr && !own->animation.empty() ? own->animation[pose].tile : tile) / count *
        count;
    for (int view = 0; view < count; ++view) {
      const std::optional<TileArt> art = tileset.art(first + seen(view));
      if (!art)
        reader.fail("directions",
                    fmt::format("tile {} is one of {} views, and the last of those is missing",
                                tile, count));
      views.colors.frames.emplace_back(pictures_->sprite(*art, tint), placement);
      if (depth != nullptr)
        views.depths->frames.emplace_back(pictures_->sprite({depth, art->area}, Color::white()),
                                          placement);
    }
  }
  return views;
}

}  // namespace rhomb::tiled
