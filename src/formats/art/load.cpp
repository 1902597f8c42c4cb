#include "core/files.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/art/atlas.hpp"
#include "formats/art/baked_views.hpp"
#include "formats/art/model_files.hpp"
#include "formats/art/sheet_type.hpp"
#include "formats/art/voxel_mesh.hpp"
#include "formats/errors_at.hpp"
#include "formats/gltf/read.hpp"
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
  if (!(options.scale >= 1e-4 && options.scale <= 1e4))
    throw Error("a model's scale is from 0.0001 to 10,000");
}

}  // namespace

Sheet load_sheet(const fs::path& file, const ArtOptions& options) {
  check(options);
  if (art::is_aseprite(file)) return art::read_aseprite(file, options.layers);
  if (has_suffix(file, ".json")) return art::read_atlas(file, options);
  return errors_at(file,
                   [&, image = load_image(file)] { return art::sheet_of_grid(image, options); });
}

std::shared_ptr<const Mesh> load_mesh(const fs::path& file, const ArtOptions& options) {
  check(options);
  if (!art::is_model(file)) throw Error(file, "a model's name ends in .glb, .gltf or .vox");
  const Affine placement =
      Affine::scaling(options.scale) * Affine::turn(options.front) * Mesh::upright;
  if (art::is_gltf(file))
    return errors_at(
        file, [&, asset = gltf::read(file)] { return std::make_shared<Mesh>(asset, placement); });
  return errors_at(file, [&, scene = art::read_voxels(file)] {
    return std::make_shared<Mesh>(art::asset_of(scene),
                                  placement * Affine::scaling(1 / options.voxels_per_cell));
  });
}

MeshInfo info_of(const Mesh& mesh) {
  const mesh::Asset& asset = mesh.asset();
  MeshInfo info{static_cast<int>(asset.triangles), to_box(mesh.bounds()), {}, {}, asset.warnings};
  for (const mesh::Clip& clip : asset.clips) info.actions.push_back(clip.name);
  for (const mesh::Node& node : asset.nodes) {
    if (!node.name.empty()) info.nodes.push_back(node.name);
  }
  return info;
}

Type load_type(const fs::path& file, const World& world, const ArtOptions& options) {
  check(options);
  const world::Lattice& lattice = WorldAccess::share(world)->lattice;
  Type type = art::is_gltf(file) ? Type{.mesh = load_mesh(file, options)}
              : art::is_model(file)
                  ? errors_at(file,
                              [&, mesh = load_mesh(file, options)] {
                                return art::type_of_voxels(mesh, lattice, options);
                              })
                  : errors_at(file, [&, sheet = load_sheet(file, options)] {
                      return art::type_of(sheet, lattice);
                    });
  type.name = art::name_of(file);
  return type;
}

}  // namespace rhomb
