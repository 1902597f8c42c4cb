#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/world.hpp"

// Art from files. A bad one throws an `Error` that names it, the place in it and the cause.

namespace rhomb {

struct ArtOptions {
  /// For an image: the size of the frames in its grid. Default: it is one frame.
  std::optional<Size> frame{};
  /// For a grid: a tag for each row, such as "walk_ne". Clear frames at a row's end are left out.
  std::vector<std::string> rows{};
  int milliseconds = 120;       ///< Of each frame, unless the file says.
  int directions = 16;          ///< For a voxel model: 8 or 16.
  double voxels_per_cell = 16;  ///< Across and upward.
  /// The side of a model that is its face, in degrees toward its +x from its usual front: +z in
  /// glTF, and -y in MagicaVoxel.
  double front = 0;
  double scale = 1;  ///< Of a model. At 1, a unit of glTF is a cell.
  /// The layers or groups of Aseprite's that are wanted, hidden or not. Default: all that show.
  std::vector<std::string> layers{};
};

/// Frames as an artist exported them.
struct Sheet {
  struct Tag {
    std::string name;
    std::vector<int> frames;  ///< In the order in which they play, with every repeat.
    bool loops = true;
  };
  /// It holds from its frame until the next of the same name.
  struct Slice {
    std::string name;
    int frame = 0;
    Rect bounds;
    std::optional<Rect> centre{};  ///< These two count from the corner of its bounds.
    std::optional<Point> pivot{};
  };

  Sprite sprite;  ///< Trimmed frames have their margins back.
  std::vector<int> milliseconds;
  std::vector<Tag> tags;
  std::vector<Slice> slices;
};

/// Reads Aseprite's own file, its JSON export, TexturePacker's, or an image.
Sheet load_sheet(const std::filesystem::path& file, const ArtOptions& options = {});

/// Reads a glTF model (.glb, .gltf) or one of MagicaVoxel (.vox).
std::shared_ptr<const Mesh> load_mesh(const std::filesystem::path& file,
                                      const ArtOptions& options = {});

struct MeshInfo {
  int triangles = 0;
  Box box{};  ///< Around it as it stands at the origin, at an angle of 90.
  std::vector<std::string> actions{};
  std::vector<std::string> nodes{};  ///< Those that have names. Each can be hidden, or be a bone.
  std::vector<std::string> warnings{};  ///< What its file asks for, and does not get.
};

MeshInfo info_of(const Mesh& mesh);

/// Art for a world's grid, from a sheet or a model. A sheet is upright; its tags become actions,
/// mirrored where only one side was drawn, and a slice's pivot is the middle of the base. A voxel
/// model gets lit views with depth beside its mesh.
Type load_type(const std::filesystem::path& file, const World& world,
               const ArtOptions& options = {});

}  // namespace rhomb
