#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/affine.hpp"
#include "pixel/rows.hpp"
#include "pixel/skin.hpp"

// Meshes as the rasteriser takes them: many small triangles, which are set up one to a lane.
namespace rhomb {

/// How the triangles of a mesh are filled.
struct Finish {
  enum class Alpha : std::uint8_t { opaque, mask, blend };

  const Skin* skin = nullptr;  ///< It multiplies the colours of the corners.
  /// What is added whatever the light: a colour, perhaps times a texture.
  std::uint32_t glow = 0;
  const Skin* glow_skin = nullptr;
  std::array<bool, 2> repeats{true, true};
  Alpha alpha = Alpha::opaque;
  int cutoff = 128;  ///< A mask leaves out what has less alpha.
  bool is_two_sided = false;
  bool is_unlit = false;
};

/// Each field has a lane for each triangle. A lane that is all 0 has none.
struct alignas(64) TrianglePacket {
  static constexpr std::size_t size = 16;
  template <typename Value>
  using Corners = std::array<std::array<Value, size>, 3>;

  [[nodiscard]] Vec3 place(std::size_t lane, std::size_t corner) const {
    return {x[corner][lane], y[corner][lane], z[corner][lane]};
  }

  /// The corners run clockwise as seen from the front.
  Corners<float> x;
  Corners<float> y;
  Corners<float> z;
  Corners<std::uint32_t> normals;  ///< From the lowest byte up: x, y and z, in signed 127ths.
  Corners<std::uint32_t> colors;   ///< ARGB, not premultiplied.
  Corners<float> u;
  Corners<float> v;
};

struct TriangleMesh {
  /// Packets that have one finish.
  struct Run {
    const Finish* finish;
    std::uint32_t first;
    /// Those before it are of closed solids, whose backs cannot show from outside.
    std::uint32_t first_open;
    std::uint32_t end;
    bool is_even;   ///< Each triangle has one colour.
    bool is_white;  ///< And that is white.
  };

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(TriangleMesh) + packets.size() * (sizeof(TrianglePacket) + 6 * sizeof(float));
  }

  std::vector<TrianglePacket> packets;
  /// The box of each packet, by axis. Each list has a vector to spare.
  std::array<std::vector<float>, 3> middles;
  std::array<std::vector<float>, 3> halves;
  std::vector<Run> runs;
};

/// A mesh in its place in a frame.
struct MeshDraw {
  /// What becomes of the pixels, and so which runs are drawn.
  enum class Pass : std::uint8_t {
    solid,    ///< Of runs that do not blend.
    blends,   ///< Of the others, or of all if the factor is translucent. They hide nothing.
    nearest,  ///< Of the same. The nearest that is not clear stays as it is.
    marks,    ///< Of all. Each becomes the mark, over its green.
  };
  /// A surface has the first share of its colour, and the second more as it faces the sun.
  static constexpr float ambient = 0.66F;
  static constexpr float sunlight = 0.46F;
  /// The share of that by which it darkens as it turns away, so that shapes show in the shade.
  static constexpr float backlight = 0.2F;

  [[nodiscard]] bool is_translucent() const { return factor < alpha_bits; }
  [[nodiscard]] bool has(const Finish& finish) const {
    return pass == Pass::marks ||
           (finish.alpha == Finish::Alpha::blend || is_translucent()) != (pass == Pass::solid);
  }

  const TriangleMesh* mesh = nullptr;
  /// From the mesh's places to the x, y and w of a `ClipVertex`.
  Affine to_clip{};
  Rect bounds{};  ///< Nothing is drawn outside its blocks. It must not depend on the canvas.
  Vec3 sun{};     ///< The way to it, in the mesh's space.
  float brightness = 1;
  std::uint32_t factor = white_pixel;
  std::uint32_t mark = 0;
  Pass pass = Pass::solid;
  bool is_mirrored = false;  ///< Its fronts then run the other way round.
  bool is_seen_from_outside = false;
  bool is_bilinear = false;
  bool is_limited = false;  ///< As a `Paint` is.
};

/// Of the nearest triangle at a pixel, toward the viewer, in the mesh's space. It is slow.
Vec3 normal_at(const MeshDraw& draw, Point pixel, bool is_parallel);

}  // namespace rhomb
