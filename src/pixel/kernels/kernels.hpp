#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "pixel/bitmap.hpp"
#include "pixel/columns.hpp"
#include "pixel/depth.hpp"
#include "pixel/face.hpp"
#include "pixel/ground.hpp"
#include "pixel/lighting.hpp"
#include "pixel/primitive.hpp"
#include "pixel/swarm.hpp"
#include "pixel/triangles.hpp"
#include "rhomb/color.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A straight walk over a texture. Coordinates are in texels, with 32 bits of fraction, and those
/// outside the texture take its nearest edge.
struct TextureWalk {
  const std::uint32_t* texels;
  int stride;
  Size size;
  std::int64_t u;
  std::int64_t v;
  std::int64_t du;
  std::int64_t dv;
};

/// What a layer's pixels do to those of a canvas.
enum class Landing : std::uint8_t { covers, blends, lights };

/// The inner loops, for one instruction set. Pixels are premultiplied ARGB unless a format is
/// given, and no kernel touches memory outside its span.
struct Kernels {
  using Pixel = std::uint32_t;
  /// The longest walk that `sample_*` takes at once.
  static constexpr int max_walk = 1 << 15;

  Simd simd;

  /// `stride` is in pixels.
  void (*draw_chunks)(Pixel* canvas, std::ptrdiff_t stride, std::span<const ChunkRun> runs);
  void (*draw_with_depth)(const DepthCanvas& canvas, std::span<const DepthRun> runs, DepthUse use);
  void (*fill_depths)(Depth* target, int count, Depth value);
  /// Gives a canvas its colours from a copy of the same stride. If it is to be
  /// `crowded`, this also brings its depths and veils into the cache, several times as fast as
  /// sprites would one by one.
  void (*recall)(const DepthCanvas& canvas, const Pixel* colors, bool crowded);
  /// With no depth. The canvas has a chunk to spare after its last row.
  void (*paint_face)(const BandBuffer& canvas, const FaceRun& run);
  /// Only a level face can overwrite, and none is merely tested.
  void (*draw_face)(const DepthCanvas& canvas, const FaceRun& run, DepthUse use);
  /// Draws what the rasteriser left in blocks, whose columns are the canvas's rows, and which have
  /// whole chunks of those. `origin` is where their frame starts. A depth is 256 times an inverse
  /// depth, less 32,768. To `test` here is to blend over the colours alone.
  void (*put_blocks)(const DepthCanvas& canvas, const BlockCanvas& blocks, Point origin,
                     DepthUse use);

  /// `du` and `dv` are the steps from pixel to pixel. It writes up to a vector past each span.
  void (*evaluate_heights)(std::span<const PatchSpan> spans, float du, float dv, float* heights);
  /// The least and the greatest.
  std::array<float, 2> (*extremes)(const float* values, int count);
  /// Writes over the relief that is there, so slabs come from back to front.
  void (*raise_slab)(const GroundBlock& block, const GroundSlab& slab);
  /// Gives every pixel of the canvas its depth, and draws the ground over `background`, or without
  /// one over the canvas's colours.
  void (*color_ground)(const GroundBlock& block, const DepthCanvas& canvas,
                       const Pixel* background);

  void (*find_lit_depths)(const DepthCanvas& canvas);
  /// The least and the greatest, which are the wrong way round if nothing is drawn.
  std::array<int, 2> (*lit_depth_range)(const DepthCanvas& canvas);
  std::array<float, 2> (*inverse_depth_range)(const Layer& layer);
  /// These give spots their places. Rows or columns are in whole lines.
  void (*place_slanted)(const DepthCanvas& canvas, const SlantedSpace& space, Pixel ambient,
                        Spots& spots);
  void (*place_in_sight)(const Layer& layer, const EyeSpace& space, Spots& spots);
  /// Adds a lamp's light to that of the spots.
  void (*shine)(const Beam& beam, Spots& spots);
  void (*dim_by_fog)(const FogPatches& fog, Spots& spots);
  /// Lights the pixels that have a depth by rows of whole lines or, if it `is_even`, all by one.
  /// Any other gets `on_void`.
  void (*light_rows)(const DepthCanvas& canvas, const Pixel* lights, bool is_even, Pixel on_void);
  void (*light_span)(Pixel* pixels, const Pixel* lights, int count);

  /// It takes no heed of nearness or of clear texels.
  void (*draw_columns)(const Layer& layer, std::span<const WallColumn> columns);
  void (*draw_spans)(const Texture& texture, std::span<const FloorSpan> spans);
  /// Draws what is nearer than the layer. A pixel is drawn whole or not at all, and leaves its
  /// nearness.
  void (*test_walls)(const Layer& layer, std::span<const WallColumn> columns);
  void (*fill_columns)(const Layer& layer, std::span<const PlainColumn> columns);
  /// Brings part of a layer to a canvas. The layer is read in whole squares of `BandBuffer::line`.
  void (*columns_to_rows)(const Layer& layer, const BandBuffer& canvas, Landing how);
  /// Makes the one-bit look from marks, with black wherever a mark differs from the one above it or
  /// to its left. Those of the layer's first column and row only serve for that. `bits` is the
  /// first byte.
  void (*pack_marks)(const Layer& layer, PlanePattern pattern, std::byte* bits,
                     std::ptrdiff_t pitch);

  /// Each of the `bounds` is that of one primitive.
  void (*draw_primitives)(const BlockCanvas& canvas, const Primitive* primitives,
                          std::span<const Rect> bounds);
  void (*draw_mesh)(const BlockCanvas& canvas, const MeshDraw& draw);
  /// It leaves clear pixels alone, unless it is told otherwise.
  void (*project)(const BlockCanvas& canvas, const Projector& projector, bool on_clear);
  /// The least inverse depth in some whole blocks.
  float (*farthest_in)(const BlockCanvas& canvas, const Rect& part);
  /// Lets the sky show through the fog and the clear pixels. It is in blocks too, and its columns
  /// of those are `stride` pixels apart.
  void (*fade)(const BlockCanvas& canvas, const Pixel* sky, int stride);
  void (*blocks_from_layer)(const BlockCanvas& canvas, const Layer& layer, bool with_depths);
  void (*blocks_to_layer)(const BlockCanvas& canvas, const Layer& layer, bool with_depths);

  void (*move_swarms)(std::span<Swarm> swarms, const SwarmRules& rules);
  /// Draws `count` particles as squares of one premultiplied colour.
  void (*plot_swarms)(const Swarm* swarms, int count, const BandBuffer& canvas, int size,
                      Pixel pixel);

  void (*fill)(Pixel* target, int count, Pixel value);
  /// Multiplies each pixel by its coverage.
  void (*cover)(Pixel* pixels, const std::uint8_t* coverage, int count);
  /// `opaque` says that the target's alpha counts as 255, whatever it holds.
  void (*composite)(Pixel* target, const Pixel* source, int count, Pixel factor, BlendMode mode,
                    bool opaque);

  void (*sample_nearest)(const TextureWalk& walk, int count, Pixel* out);
  /// Texel centres lie at whole coordinates. Weights have 7 bits, as in pixman.
  void (*sample_bilinear)(const TextureWalk& walk, int count, Pixel* out);
  /// These two work in whole lines. Each pixel is mixed from that of its column and the next, by a
  /// weight in 256ths that is in both halves of a word. Columns rise by 2 at most, and two lines
  /// past the last are read.
  void (*stretch_row)(const Pixel* from, const std::int32_t* columns, const Pixel* weights,
                      int count, Pixel* out);
  void (*mix_rows)(const Pixel* upper, const Pixel* lower, int weight, int count, Pixel* out);

  void (*load_row)(PixelFormat format, const std::byte* row, int x, int count, Pixel* out);
  /// `dither` is the first pixel's place in the dither pattern.
  void (*store_row)(PixelFormat format, const Pixel* pixels, int count, std::byte* row, int x,
                    Point dither);
  /// `target + alpha * (source - target)`, for 32-bit pixels and for RGB565.
  void (*mix_8888)(std::byte* target, const std::byte* source, int count, std::uint8_t alpha);
  void (*mix_565)(std::byte* target, const std::byte* source, int count, std::uint8_t alpha);

  /// From and to the bytes R, G, B, A of image files, which are not premultiplied. The two spans
  /// may be the same.
  void (*from_rgba)(const std::byte* rgba, int count, Pixel* out);
  void (*to_rgba)(const Pixel* pixels, int count, std::byte* rgba);
  /// PNG's Sub filter: each byte less the one four before it, which is read for the first too.
  void (*subtract_left)(const std::byte* rgba, int count, std::byte* out);
};

/// Throws `Error` if this machine lacks the instruction set.
const Kernels& kernels_for(Simd simd);

}  // namespace rhomb
