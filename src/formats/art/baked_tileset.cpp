#include "formats/art/baked_tileset.hpp"

#include <cmath>

#include "core/trigonometry.hpp"
#include "core/vec3.hpp"
#include "formats/art/baked_views.hpp"
#include "formats/art/model_files.hpp"
#include "formats/tiled/write_xml.hpp"
#include "rhomb/image_file.hpp"
#include "world/world_state.hpp"

namespace rhomb::art {
namespace {

namespace fs = std::filesystem;
using tiled::add_property;
using tiled::set_attribute;

Size save_frames(const fs::path& file, const Sprite& sprite, int columns) {
  const Size frame = sprite.size();
  const Size size{columns * frame.width, ceil_div(sprite.frame_count(), columns) * frame.height};
  save_picture(file, Rect::at({}, size), [&](const Rect& /*part*/, DrawList& list) {
    for (int i = 0; i < sprite.frame_count(); ++i)
      list.draw(sprite, Point{i % columns * frame.width, i / columns * frame.height}, {.frame = i});
  });
  return size;
}

/// A tileset on its way. All its tiles have their origins at one pixel.
class TilesetWriter {
 public:
  TilesetWriter(const fs::path& file, const World& world, const ArtOptions& options)
      : file_(file),
        world_(world),
        lattice_(WorldAccess::share(world)->lattice),
        options_(options) {
    std::error_code ignored;  // Writing the first file will say what is wrong.
    fs::create_directories(file.parent_path(), ignored);
  }

  pugi::xml_node start(const std::string& name, const Sprite& colors, const Sprite& depths,
                       int columns, Vec2 foot) {
    const Size frame = colors.size();
    while (columns * frame.width > Sprite::max_side) columns /= 2;
    while (ceil_div(colors.frame_count(), columns) * frame.height > Sprite::max_side) columns *= 2;
    const fs::path image = fs::path(file_).replace_extension(".png");
    const fs::path depth = file_.parent_path() / (file_.stem().string() + "-depth.png");
    save_frames(depth, depths, columns);
    const Size size = save_frames(image, colors, columns);
    foot_ = foot;
    const Vec2 offset = lattice_.anchor_to_centre() - foot + Vec2{0, 1.0 * frame.height};
    root_ = tiled::add_tileset(document_, {name,
                                           image,
                                           size,
                                           frame,
                                           {round_to_int(offset.x), round_to_int(offset.y)},
                                           world_.options().grid.tile_size});
    set_attribute(root_, "objectalignment", "bottomleft");
    tiled::add_file_property(root_, "depth", depth);
    return root_;
  }

  pugi::xml_node add_tile(const fs::path& model, Vec3 size, const char* look) {
    pugi::xml_node tile = root_.append_child("tile");
    set_attribute(tile, "id", count_++);
    set_attribute(tile, "type", name_of(model));
    const Vec2 anchor = foot_ + lattice_.step_to_pixels()({size.x, size.y}) * 0.5;
    add_property(tile, "anchor_x", anchor.x);
    add_property(tile, "anchor_y", anchor.y);
    add_property(tile, "look", look);
    add_property(tile, "size_x", size.x);
    add_property(tile, "size_y", size.y);
    add_property(tile, "size_z", size.z);
    tiled::add_path_property(tile, "model",
                             fs::proximate(model, fs::absolute(file_).parent_path()));
    const ArtOptions usual;
    if (options_.scale != usual.scale) add_property(tile, "scale", options_.scale);
    if (options_.front != usual.front) add_property(tile, "front", options_.front);
    if (options_.voxels_per_cell != usual.voxels_per_cell && !is_gltf(model))
      add_property(tile, "voxels_per_cell", options_.voxels_per_cell);
    return tile;
  }

  void save() { tiled::save_xml(file_, document_); }

 private:
  const fs::path& file_;
  const World& world_;
  const world::Lattice& lattice_;
  const ArtOptions& options_;
  pugi::xml_document document_;
  pugi::xml_node root_;
  Vec2 foot_;
  int count_ = 0;
};

}  // namespace

void bake_voxels(const fs::path& file, const fs::path& model, const World& world,
                 const ArtOptions& options) {
  const world::Lattice& lattice = WorldAccess::share(world)->lattice;
  const Type type = load_type(model, world, options);
  const Vec3 size = to_vec3(*type.size);
  TilesetWriter writer(file, world, options);
  tiled::add_int_property(
      writer.start(type.name, type.sprite, type.depth, type.directions,
                   *type.anchor - lattice.project(Offset{size.x, size.y, 0}) * 0.5),
      "directions", type.directions);
  for (int id = 0; id < type.sprite.frame_count(); ++id) {
    const Affine turn = Affine::turn(lattice.toward_viewer() + 360.0 * id / type.directions);
    pugi::xml_node tile = writer.add_tile(model, turn.around({{}, size}).size(), "upright");
    if (type.actions.empty() || id >= type.directions) continue;
    const Action& action = type.actions.front();
    const pugi::xml_node animation = tile.append_child("animation");
    for (std::size_t i = 0; i < action.poses.size(); ++i)
      tiled::add_frame(animation, action.poses[i] * type.directions + id, action.milliseconds[i]);
  }
  writer.save();
}

std::vector<std::string> bake_kit(const fs::path& file, std::span<const fs::path> models,
                                  int directions, const World& world, const ArtOptions& options) {
  std::vector<std::shared_ptr<const Mesh>> meshes;
  std::vector<BakedViews::Subject> subjects;
  std::vector<std::string> warnings;
  for (const fs::path& model : models) {
    const Mesh& mesh = *meshes.emplace_back(load_mesh(model, options));
    std::ranges::copy(mesh.asset().warnings, std::back_inserter(warnings));
    for (int view = 0; view < directions; ++view)
      subjects.push_back(
          {&mesh, mesh.usual_pose(), std::fmod(90 + 360.0 * view / directions, 360)});
  }
  const BakedViews views(subjects, WorldAccess::share(world)->lattice, true);
  TilesetWriter writer(file, world, options);
  writer.start(file.stem().string(), views.colors, views.depths, std::min(count_of(subjects), 16),
               -to_vec2(views.frame.corner()));
  for (std::size_t id = 0; id < subjects.size(); ++id) {
    const BakedViews::Subject& own = subjects[id];
    const auto [low, high] = mesh::standing_at({}, own.angle).around(own.mesh->bounds());
    const Vec3 size{std::max({-2 * low.x, 2 * high.x, 0.001}),
                    std::max({-2 * low.y, 2 * high.y, 0.001}), top_of(*own.mesh)};
    const pugi::xml_node tile = writer.add_tile(models[id / to_size(directions)], size, "block");
    add_property(tile, "angle", own.angle);
    add_property(tile, "collision", "mesh");
  }
  writer.save();
  return warnings;
}

}  // namespace rhomb::art
