#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "pixel/triangles.hpp"

namespace rhomb::mesh {

/// In the whole of a file, and in all that shows of it at once.
constexpr std::size_t most_triangles = std::size_t{1} << 22;
constexpr std::size_t most_nodes = std::size_t{1} << 16;
/// In cells from its origin, in any pose.
constexpr double farthest = 2048;

struct Vertex {
  Float3 place{};
  Float3 normal{};  ///< With no length, each triangle has its own.
  std::array<float, 2> uv{};
  std::uint32_t color = white_pixel;  ///< Not premultiplied.
};

/// The joints that move a vertex, the strongest first. Their weights add up to 1.
struct Binding {
  std::array<std::uint16_t, 4> joints{};
  std::array<float, 4> weights{};
};

/// Triangles that have one finish.
struct Part {
  std::vector<Vertex> vertices;
  std::vector<Binding> bindings;  ///< None, or one for each vertex.
  /// Their corners run against the clock as seen from the front.
  std::vector<std::array<std::uint32_t, 3>> triangles;
  const Finish* finish = nullptr;

  // `Asset::complete` finds these.
  Bounds3 bounds = Bounds3::none();
  std::vector<std::pair<std::size_t, Bounds3>> joint_bounds;  ///< Of the vertices that each moves.
  std::size_t closed = 0;  ///< So many of its first triangles are of closed solids.
  bool is_even = true;
  bool is_white = true;
};

/// A node's translation, rotation and scale, in that order. The rotation is a quaternion.
using Trs = std::array<std::array<double, 4>, 3>;

struct Node {
  std::string name;
  int parent = -1;  ///< It comes before its children.
  Trs rest{{{0, 0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1, 0}}};
  std::optional<Affine> matrix;  ///< In place of that.
  std::vector<std::size_t> parts;
  int skeleton = -1;
  int frame = -1;  ///< It shows only in this frame of a voxel model's animation.
};

struct Skeleton {
  std::vector<std::size_t> joints;  ///< Nodes.
  std::vector<Affine> inverse_binds;
};

/// How one of a node's three values changes.
struct Track {
  enum class Interpolation : std::uint8_t { step, linear, cubic };
  static constexpr std::size_t rotation = 1;

  [[nodiscard]] std::size_t width() const { return target == rotation ? 4 : 3; }

  std::size_t node = 0;
  std::size_t target = 0;  ///< Within a `Trs`.
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> seconds;  ///< There is one at least, and they never fall.
  std::vector<float> values;   ///< For a cubic, each is between its two tangents.
};

struct Clip {
  /// Within the clip, so long after it began.
  [[nodiscard]] int time_at(std::int64_t elapsed, bool repeats) const {
    return static_cast<int>(repeats ? elapsed % std::max(milliseconds, 1)
                                    : std::min<std::int64_t>(elapsed, milliseconds));
  }

  std::string name;
  std::vector<Track> tracks;
  int milliseconds = 0;
  bool loops = false;
};

/// What a model's file holds, in its own units. Its y is up, and its front is toward +z.
struct Asset {
  Asset() = default;
  Asset(const Asset&) = delete;
  Asset& operator=(const Asset&) = delete;
  ~Asset() = default;

  /// Call it once all is read. Throws `Error` if it shows nothing, or too much.
  void complete();
  /// By name, in any letter case; or -1.
  [[nodiscard]] int find_clip(std::string_view name) const;
  [[nodiscard]] int find_node(std::string_view name) const;
  /// All that have one of the names.
  [[nodiscard]] std::vector<int> find_nodes(std::span<const std::string> names) const;

  std::deque<Skin> skins;
  std::deque<Finish> finishes;
  std::vector<Part> parts;
  std::vector<Node> nodes;
  std::vector<Skeleton> skeletons;
  std::vector<Clip> clips;
  int frames = 1;
  std::vector<std::string> warnings;

  // `complete` finds these.
  int idle = -1;  ///< The clips that it plays by itself, if it has them.
  int walk = -1;
  std::size_t triangles = 0;  ///< The most that show at once.
};

}  // namespace rhomb::mesh
