#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "pixel/band_buffer.hpp"
#include "pixel/bands.hpp"
#include "pixel/bitmap.hpp"
#include "pixel/clip_region.hpp"
#include "pixel/coverage.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/draw_list.hpp"

namespace rhomb {

struct Command {
  enum class Kind : std::uint8_t { sprite, warped_sprite, rectangle, fill, stroke, picture };

  Rect bounds;                     ///< Nothing outside is touched. Never empty.
  const Bitmap* bitmap = nullptr;  ///< For the two kinds of sprite.
  Point corner{};                  ///< For `sprite`; or where a warp's coordinates start.
  std::uint32_t color = 0;         ///< A sprite's factor, or the pixel that a shape is drawn in.
  std::uint32_t detail = 0;        ///< An index into the list's warps, shapes or pictures.
  Kind kind = Kind::sprite;
  BlendMode blend = BlendMode::normal;
  std::uint32_t clip = 0;  ///< One of the list's slanted clips, counted from 1; or 0 for none.
};

/// Where a scaled or turned sprite lies, and where its pixels come from.
struct Warping {
  Border border;
  Rect texels;  ///< The part of the bitmap that is read. Its edges go on.
  /// Texture coordinates with 32 bits of fraction, for the pixel at the command's corner, and their
  /// steps to the next column and to the next row.
  std::array<std::int64_t, 3> u;
  std::array<std::int64_t, 3> v;
  Filter filter;
  bool soft_edges;
  bool fills_bounds;
};

struct Shape {
  std::size_t first_edge;
  std::size_t edge_count;
  double radius;
  FillRule rule;
};

struct Kernels;

/// A picture that another module draws for itself, band by band.
class BandPicture {
 public:
  BandPicture() = default;
  BandPicture(const BandPicture&) = delete;
  BandPicture& operator=(const BandPicture&) = delete;
  virtual ~BandPicture() = default;

  /// How to cut an area so that it is drawn most quickly.
  [[nodiscard]] virtual Bands bands_for(const Rect& area, int threads) const = 0;
  /// Draws over `background`, or without one over the canvas. Several threads call it at once.
  virtual void draw(const BandBuffer& canvas, std::optional<std::uint32_t> background,
                    const Kernels& kernels) const = 0;
};

/// What a crop leaves of an area.
Rect cropped(const Rect& area, const Crop& crop);

/// What multiplies each channel of a sprite.
std::uint32_t factor_of(Color tint, std::uint8_t opacity);

struct DrawList::Commands {
  [[nodiscard]] std::span<const Edge> edges_of(const Shape& shape) const {
    return std::span(edges).subspan(shape.first_edge, shape.edge_count);
  }
  const Bitmap& hold(const Sprite& sprite, const DrawOptions& options);
  /// For the commands that are added from now on.
  void set_clip(const ClipRegion& region);
  /// Cuts it to the clip.
  void add(const Command& command) {
    if (is_clipped) return add_clipped(command);
    commands.push_back(command);
  }
  void add_clipped(Command command);
  /// Draws `part` of a held bitmap, and reads nothing outside `texels`. The result is moved by
  /// `shift`, which changes none of its pixels.
  void add_warp(const Bitmap& bitmap, const Extent& part, const Rect& texels,
                const Transform& placement, const DrawOptions& options, Point shift = {});
  void add_shape(Command::Kind kind, Shape shape, Color color);
  void add_picture(const Rect& area, std::shared_ptr<const BandPicture> picture);

  std::optional<std::uint32_t> background;
  std::vector<Command> commands;
  std::vector<Warping> warps;
  std::vector<Shape> shapes;
  std::vector<Edge> edges;
  std::vector<std::shared_ptr<const BandPicture>> pictures;
  std::vector<ClipRegion> slanted_clips;

  bool is_clipped = false;
  Rect clip_bounds;
  std::uint32_t slanted_clip = 0;  ///< As in a command.

  std::vector<SpriteAccess::Owner> held;
  /// Most of `held`, by a hash of the address, which spares an atomic count for each command.
  std::array<const void*, 256> recently_held{};
};

/// The side of a draw list that only the engine sees.
struct DrawListAccess {
  using Commands = DrawList::Commands;
  static const Commands& commands(const DrawList& list) { return *list.commands_; }
  static Commands& commands(DrawList& list) { return *list.commands_; }
};

using Commands = DrawListAccess::Commands;

}  // namespace rhomb
