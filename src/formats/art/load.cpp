#include <fmt/core.h>

#include "core/files.hpp"
#include "core/trigonometry.hpp"
#include "formats/art/aseprite.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/sheet_type.hpp"
#include "formats/art/voxel_views.hpp"
#include "rhomb/art.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

void check(const ArtOptions& options) {
  if (options.milliseconds < 1) throw Error("a frame lasts 1 millisecond at least");
  if (options.directions != 8 && options.directions != 16)
    throw Error("a voxel model gets 8 or 16 directions");
  if (!(std::abs(options.front) <= 360)) throw Error("a model's front is within 360 degrees");
  if (!(options.voxels_per_cell >= 0.25 && options.voxels_per_cell <= 1024))
    throw Error("a cell is from 0.25 to 1024 voxels across");
}

Sheet read_grid(const fs::path& file, const ArtOptions& options) {
  const Surface image = load_image(file);
  const Size size = image.size();
  const Size frame = options.frame.value_or(size);
  if (frame.empty() || size.width % frame.width != 0 || size.height % frame.height != 0) {
    throw Error(file, fmt::format("it is {}x{}, which is no whole number of frames of {}x{}",
                                  size.width, size.height, frame.width, frame.height));
  }
  const Size grid{size.width / frame.width, size.height / frame.height};
  if (area_of(grid) > art::most_frames)
    throw Error(file, fmt::format("it is past the limit of {} frames", art::most_frames));
  if (count_of(options.rows) > grid.height)
    throw Error(file, fmt::format("it has {} rows of frames, and {} are named", grid.height,
                                  options.rows.size()));
  Sheet sheet{Sprite::from_grid(image, frame),
              std::vector(to_size(area_of(grid)), options.milliseconds),
              {},
              {}};
  for (const std::string& name : options.rows) {
    const int first = count_of(sheet.tags) * grid.width;
    int end = first + grid.width;
    while (end > first + 1 && sheet.sprite.visible_bounds(end - 1).empty()) --end;
    std::vector<int>& frames = sheet.tags.emplace_back(Sheet::Tag{name, {}}).frames;
    for (int own = first; own < end; ++own) frames.push_back(own);
  }
  return sheet;
}

}  // namespace

Sheet load_sheet(const fs::path& file, const ArtOptions& options) {
  check(options);
  if (has_suffix(file, ".aseprite") || has_suffix(file, ".ase"))
    throw Error(
        file,
        "Rhomb reads what Aseprite exports: use Export Sprite Sheet, with JSON data and tags");
  return has_suffix(file, ".json") ? art::read_aseprite(file, options.milliseconds)
                                   : read_grid(file, options);
}

Type load_type(const fs::path& file, const World& world, const ArtOptions& options) {
  check(options);
  const world::Lattice& lattice = WorldAccess::share(world)->lattice;
  const auto named = [&](const auto& make) {
    try {
      Type type = make();
      type.name = file.stem().string();
      return type;
    } catch (const Error& error) {
      throw Error(file, error.what());
    }
  };
  if (has_suffix(file, ".vox")) {
    art::VoxelScene scene = art::read_voxels(file);
    const Vec2 way = direction_of(-options.front);
    const art::VoxelScene::Placement turn{{{{way.x, way.y, 0}, {-way.y, way.x, 0}, up(1)}}};
    for (auto& parts : scene.frames) {
      for (art::VoxelScene::Part& part : parts) part.placement = turn * part.placement;
    }
    return named([&] { return art::bake_views(scene, lattice, options); });
  }
  const Sheet sheet = load_sheet(file, options);
  return named([&] { return art::type_of(sheet, lattice); });
}

}  // namespace rhomb
