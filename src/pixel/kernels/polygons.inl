// The rasteriser. Each pixel is a function of its place in the frame alone, so no bit depends on
// the width of a vector or on how the frame is cut.

/// What turns a value of a plane into one of a pixel.
HWY_INLINE Floats distance_of(Floats inverse_depth, bool is_parallel) {
  const Floats one = hn::Set(df, 1.0F);
  return is_parallel ? one : one / hn::Max(inverse_depth, hn::Set(df, 1e-9F));
}

/// Draws one primitive in three steps, none of which has a branch that depends on a pixel: it finds
/// the blocks that are touched, then those of them in which something is nearer, and shades those.
class BlockRasteriser {
 public:
  explicit BlockRasteriser(const BlockCanvas& canvas) : canvas_(canvas) {}

  HWY_INLINE void draw(const Primitive& primitive, const Rect& bounds) {
    const Rect part = intersect(bounds, canvas_.area);
    const Rect blocks = Rect::from_edges(part.x >> 2, part.y >> 2, (part.right() + 3) >> 2,
                                         (part.bottom() + 3) >> 2);
    const int count = blocks.width * blocks.height;
    if (count > 2 * lanes && misses(primitive, part)) return;
    for (int first = 0; first < count; first += batch) {
      find_visible(primitive, bounds.corner(), blocks, first, std::min(count - first, batch));
      if (queued_ == 0) continue;
      const Paint& paint = primitive.paint;
      const bool is_plain = !paint.levels.empty() && paint.palette == nullptr &&
                            paint.factor == white_pixel && paint.mark == 0 &&
                            paint.dimming == Paint::Dimming::none && !paint.blends &&
                            !paint.keeps_alpha && !(paint.is_limited && canvas_.limit != nullptr);
      if (is_plain && !paint.is_bilinear) {
        shade<true, false>(primitive);
      } else if (!paint.is_bilinear) {
        shade<false, false>(primitive);
      } else {
        shade<false, true>(primitive);
      }
    }
  }

 private:
  static constexpr int batch = 128;
  using Column = std::array<float, batch>;

  static bool misses(const Primitive& primitive, const Rect& part) {
    return std::ranges::any_of(primitive.edges, [&](ScreenPlane edge) {
      // It allows a pixel for rounding.
      const auto x = static_cast<float>(edge.across > 0 ? part.right() : part.x - 1);
      const auto y = static_cast<float>(edge.down > 0 ? part.bottom() : part.y - 1);
      return edge.start + x * edge.across + y * edge.down < 0;
    });
  }

  /// The first mipmap of which a pixel covers less than two texels. Where a surface is seen
  /// aslant, it goes by less than the pixel's longer side, which keeps some detail.
  HWY_INLINE Ints level_of(const Primitive& primitive, Floats w, Floats u, Floats v) const {
    const std::span<const Texture> levels = primitive.paint.levels;
    if (levels.size() <= 1) return hn::Zero(di);
    const auto at_middle = [](Floats first, ScreenPlane plane) HWY_ATTR {
      return first + hn::Set(df, 1.5F * (plane.across + plane.down));
    };
    const bool is_parallel = canvas_.is_parallel;
    const Floats distance = distance_of(
        held(at_middle(w, primitive.inverse_depth), primitive.farthest, primitive.nearest),
        is_parallel);
    u = at_middle(u, primitive.u) * distance;
    v = at_middle(v, primitive.v) * distance;
    const auto texels = [&](float ScreenPlane::*step) HWY_ATTR {
      const Floats slope = hn::Set(df, is_parallel ? 0 : primitive.inverse_depth.*step);
      return hn::Max(hn::Abs(hn::Set(df, primitive.u.*step) - u * slope) *
                         hn::Set(df, static_cast<float>(levels[0].size().width)),
                     hn::Abs(hn::Set(df, primitive.v.*step) - v * slope) *
                         hn::Set(df, static_cast<float>(levels[0].size().height)));
    };
    const Floats across = texels(&ScreenPlane::across);
    const Floats down = texels(&ScreenPlane::down);
    const Floats covered =
        hn::Max(hn::Min(across, down), hn::Max(across, down) * hn::Set(df, 0.4F)) * distance *
        hn::Set(df, 1.4F);
    const Ints exponent = hn::ShiftRight<23>(hn::BitCast(di, covered)) - hn::Set(di, 127);
    return hn::Min(hn::Max(exponent, hn::Zero(di)), hn::Set(di, count_of(levels) - 1));
  }

  HWY_INLINE void find_visible(const Primitive& primitive, Point origin, const Rect& blocks,
                               int first, int count) {
    Floats edge_offsets[4][block_vectors];  // NOLINT(*-c-arrays): std::array fails on NEON.
    Floats depth_offsets[block_vectors];    // NOLINT(*-c-arrays)
    for (int part = 0; part < block_vectors; ++part) {
      for (std::size_t edge = 0; edge < 4; ++edge)
        edge_offsets[edge][part] = offsets_of(primitive.edges[edge], part);
      depth_offsets[part] = offsets_of(primitive.inverse_depth, part);
    }
    const auto number = [](int value) HWY_ATTR { return hn::Set(df, static_cast<float>(value)); };
    const Floats per_column = hn::Set(df, 1 / static_cast<float>(blocks.height));
    const Floats farthest = hn::Set(df, primitive.farthest);
    const Floats nearest = hn::Set(df, primitive.nearest);
    const float* const known = canvas_.inverse_depth;
    int queued = 0;
    for (int at = 0; at < count; at += lanes) {
      const Floats index = hn::Iota(df, 0) + number(first + at);
      const Floats column = hn::Floor((index + hn::Set(df, 0.5F)) * per_column);
      const Floats x = (column + number(blocks.x)) * number(4);
      const Floats y = (index - column * number(blocks.height) + number(blocks.y)) * number(4);
      FloatMask is_touched = index < number(first + count);
      alignas(64) std::array<std::array<float, lanes>, 4> least;
      for (std::size_t i = 0; i < 4; ++i) {
        const ScreenPlane edge = primitive.edges[i];
        const Floats needed = hn::Neg(plane_at(edge, x, y));
        const float most = 3 * std::max(edge.across, 0.0F) + 3 * std::max(edge.down, 0.0F);
        is_touched = hn::And(is_touched, hn::Set(df, most) >= needed);
        hn::Store(needed, df, least[i].data());
      }
      std::uint64_t bits = bits_of(hn::RebindMask(di, is_touched));
      if (bits == 0) continue;

      const Floats own_x = x - number(origin.x);
      const Floats own_y = y - number(origin.y);
      const Floats w = plane_at(primitive.inverse_depth, own_x, own_y);
      const Floats u = plane_at(primitive.u, own_x, own_y);
      const Floats v = plane_at(primitive.v, own_x, own_y);
      hn::Store(w, df, w_.data() + at);
      hn::Store(u, df, u_.data() + at);
      hn::Store(v, df, v_.data() + at);
      hn::Store(plane_at(primitive.shade, own_x, own_y), df, shade_.data() + at);
      hn::Store(to_ints((x - number(canvas_.area.x)) * number(canvas_.area.height) +
                        (y - number(canvas_.area.y)) * number(4)),
                di, offsets_.data() + at);
      hn::Store(level_of(primitive, w, u, v), di, levels_.data() + at);
      for (; bits != 0; bits &= bits - 1) {
        const auto lane = to_size(std::countr_zero(bits));
        const std::size_t block = to_size(at) + lane;
#pragma GCC unroll 4
        for (int part = 0; part < block_vectors; ++part) {
          const Floats own =
              hn::Min(hn::Max(hn::Set(df, w_[block]) + depth_offsets[part], farthest), nearest);
          FloatMask shows = own > hn::Load(df, known + offsets_[block] + part * lanes);
#pragma GCC unroll 4
          for (std::size_t i = 0; i < 4; ++i)
            shows = hn::And(shows, edge_offsets[i][part] >= hn::Set(df, least[i][lane]));
          hn::Store(hn::IfThenElseZero(shows, own), df, depths_.data() + queued * lanes);
          queue_[to_size(queued)] = static_cast<int>(block) * block_vectors + part;
          queued += hn::AllFalse(df, shows) ? 0 : 1;
        }
      }
    }
    queued_ = queued;
  }

  static HWY_INLINE Floats darkness_at(const Paint& paint, Floats inverse_depth, Floats distance) {
    const Floats boost =
        paint.dimming == Paint::Dimming::none ? hn::Zero(df)
        : paint.dimming == Paint::Dimming::wall
            ? hn::Min(inverse_depth * hn::Set(df, paint.wall_fade), hn::Set(df, 47.0F))
            : hn::Set(df, 160.0F) /
                  hn::Floor(held(distance * hn::Set(df, 4.0F) + hn::Set(df, 1.0F), 1, 128));
    return held(
        hn::Set(df, static_cast<float>(paint.darkness)) - hn::Floor(boost * hn::Set(df, 0.5F)), 0,
        31);
  }

  template <bool IsPlain, bool IsBilinear>
  HWY_NOINLINE void shade(const Primitive& primitive) {
    const Paint paint = primitive.paint;
    const BlockCanvas canvas = canvas_;
    Floats offsets[3][block_vectors];  // NOLINT(*-c-arrays)
    for (int part = 0; part < block_vectors; ++part) {
      offsets[0][part] = offsets_of(primitive.u, part);
      offsets[1][part] = offsets_of(primitive.v, part);
      offsets[2][part] = offsets_of(primitive.shade, part);
    }
    const float even_shade = primitive.even_shade;
    const bool is_lit = even_shade != 128 || paint.darkness > 0;
    const Floats even_darkness = held(hn::Set(df, static_cast<float>(paint.darkness)), 0, 31);
    const V32 forced = hn::Set(d32, paint.is_solid ? alpha_bits : 0);
    for (int i = 0, end = queued_; i < end; ++i) {
      const auto block = to_size(queue_[to_size(i)]) / block_vectors;
      const auto part = to_size(queue_[to_size(i)]) % block_vectors;
      const std::size_t at = to_size(offsets_[block]) + part * lanes;
      const Floats inverse_depth = hn::Load(df, depths_.data() + i * lanes);
      const Floats distance = distance_of(inverse_depth, canvas.is_parallel);
      FloatMask shows = inverse_depth > hn::Zero(df);
      if (!IsPlain && paint.is_limited && canvas.limit != nullptr)
        shows = hn::And(shows, inverse_depth <= hn::LoadU(df, canvas.limit + at));
      const auto value = [&](const Column& firsts, std::size_t plane) HWY_ATTR {
        return hn::IfThenElseZero(shows,
                                  (hn::Set(df, firsts[block]) + offsets[plane][part]) * distance);
      };
      const Floats darkness = IsPlain ? even_darkness : darkness_at(paint, inverse_depth, distance);
      const bool is_indexed = !IsPlain && paint.palette != nullptr;
      V32 pixels = hn::Zero(d32);
      if (IsPlain || !paint.levels.empty()) {
        const Texture& texture = paint.levels[to_size(levels_[block])];
        pixels = sample<IsBilinear>(
            texture, paint.repeats, value(u_, 0), value(v_, 1), [&](Ints index) HWY_ATTR {
              const V32 texels = hn::Or(hn::GatherIndex(d32, texture.column(0), index), forced);
              if (!is_indexed) return texels;
              const Ints color = hn::ShiftLeft<8>(to_ints(darkness)) + channel<0>(texels);
              return hn::IfThenElseZero(hn::TestBit(texels, hn::Set(d32, 1U << 31)),
                                        hn::GatherIndex(d32, paint.palette, color));
            });
        if (is_lit && !is_indexed) {
          const Floats given = even_shade < 0 ? value(shade_, 2) : hn::Set(df, even_shade);
          const Floats kept = hn::Set(df, 1.0F) - darkness * hn::Set(df, 7.0F / 255);
          pixels = lit(pixels, to_ints(held(given * kept, 0, 255)));
        }
        if (!IsPlain && paint.factor != white_pixel)
          pixels = scale_each(pixels, hn::Set(d32, paint.factor));
        if (!IsPlain && paint.blends) {
          blend_pixels(canvas, at, shows, pixels, inverse_depth);
          continue;
        }
        if (!IsPlain && paint.keeps_alpha) {
          shows = hn::AndNot(hn::RebindMask(df, pixels == hn::Zero(d32)), shows);
        } else {
          shows = hn::And(shows, hn::RebindMask(df, hn::BitCast(di, pixels) < hn::Zero(di)));
          pixels = hn::Or(pixels, hn::Set(d32, alpha_bits));
        }
      }
      if (!IsPlain && paint.mark != 0)
        pixels = hn::Or(hn::Set(d32, paint.mark), hn::BitCast(d32, channel<8>(pixels)));
      put_pixels(canvas, at, shows, pixels, inverse_depth * hn::Set(df, BlockCanvas::head_start));
    }
  }

  // These hold the values at the first pixels of a batch of blocks.
  alignas(64) Column w_;
  alignas(64) Column u_;
  alignas(64) Column v_;
  alignas(64) Column shade_;
  alignas(64) std::array<std::int32_t, batch> offsets_;
  alignas(64) std::array<std::int32_t, batch> levels_;
  // The vectors to shade, and their inverse depths, which are 0 where nothing shows.
  alignas(64) std::array<float, (batch + 1) * BlockCanvas::pixels> depths_;
  std::array<int, batch * block_vectors + 1> queue_;
  int queued_ = 0;
  BlockCanvas canvas_;
};

void draw_primitives(const BlockCanvas& canvas, const Primitive* primitives,
                     std::span<const Rect> bounds) {
  BlockRasteriser rasteriser(canvas);
  const Rect area = canvas.area;
  for (const Rect& own : bounds) {
    if (static_cast<int>(own.x < area.right()) & static_cast<int>(area.x < own.right()) &
        static_cast<int>(own.y < area.bottom()) & static_cast<int>(area.y < own.bottom()))
      rasteriser.draw(primitives[&own - bounds.data()], own);
  }
}

void project(const BlockCanvas& given, const Projector& given_projector, bool on_clear) {
  const BlockCanvas canvas = given;
  const Projector projector = given_projector;
  const Rect part = intersect(projector.bounds, canvas.area);
  if (part.empty()) return;
  const auto number = [](int value) HWY_ATTR { return hn::Set(df, static_cast<float>(value)); };
  const auto fetch = [&](Ints index) HWY_ATTR {
    return hn::GatherIndex(d32, projector.texture->column(0), index);
  };
  const Rect blocks = BlockCanvas::around(part);
  for (int x = blocks.x; x < blocks.right(); x += BlockCanvas::side) {
    for (int i = 0; i < blocks.height * BlockCanvas::side; i += lanes) {
      const int at = canvas.offset({x, blocks.y}) + i;
      const int within = i / lanes % block_vectors;
      const Floats across = offsets_of({0, 1, 0}, within) + number(x - projector.bounds.x);
      const Floats down =
          offsets_of({0, 0, 1}, within) +
          number(blocks.y + i / BlockCanvas::pixels * BlockCanvas::side - projector.bounds.y);
      const Floats inverse_depth = hn::Load(df, canvas.inverse_depth + at);
      const Floats distance = distance_of(inverse_depth, canvas.is_parallel);
      const V32 old = hn::Load(d32, canvas.colors + at);
      FloatMask shows =
          hn::And(hn::And(hn::And(across >= number(0), across < number(projector.bounds.width)),
                          hn::And(down >= number(0), down < number(projector.bounds.height))),
                  inverse_depth > number(0));
      if (!on_clear)
        shows = hn::And(shows, hn::RebindMask(df, hn::BitCast(di, old) < hn::Zero(di)));
      const auto place = [&](std::size_t axis) HWY_ATTR {
        const Floats own = (plane_at(projector.planes[axis], across, down) +
                            inverse_depth * hn::Set(df, projector.shares[axis])) *
                           distance;
        shows = hn::And(shows, hn::And(own >= number(0), own < number(1)));
        return hn::IfThenElseZero(shows, own);
      };
      place(2);
      const Floats u = place(0);
      const Floats v = place(1);
      if (hn::AllFalse(df, shows)) continue;
      const V32 texels = projector.is_bilinear ? sample<true>(*projector.texture, {}, u, v, fetch)
                                               : sample<false>(*projector.texture, {}, u, v, fetch);
      const V32 pixels = over(scale_each(texels, hn::Set(d32, projector.factor)), old);
      hn::Store(hn::IfThenElse(hn::RebindMask(d32, shows), pixels, old), d32, canvas.colors + at);
    }
  }
}

float farthest_in(const BlockCanvas& canvas, const Rect& part) {
  Floats least = hn::Set(df, 1e30F);
  for (int x = part.x; x < part.right(); x += BlockCanvas::side) {
    const float* column = canvas.inverse_depth + (x - canvas.area.x) * canvas.area.height +
                          (part.y - canvas.area.y) * BlockCanvas::side;
    for (int i = 0; i < part.height * BlockCanvas::side; i += lanes)
      least = hn::Min(least, hn::Load(df, column + i));
  }
  return hn::GetLane(hn::MinOfLanes(df, least));
}

void fade(const BlockCanvas& given, const Pixel* sky, int stride) {
  const BlockCanvas canvas = given;
  const Floats scale = hn::Set(df, 255 / (canvas.fog[0] - canvas.fog[1]));
  const int count = canvas.area.height * BlockCanvas::side;
  for (int at = 0; at < count * canvas.area.width / BlockCanvas::side; sky += stride) {
    for (int i = 0; i < count; i += lanes, at += lanes) {
      const Floats inverse_depth = hn::Load(df, canvas.inverse_depth + at);
      const V32 own = hn::Load(d32, canvas.colors + at);
      const FloatMask is_clear = hn::And(inverse_depth > hn::Set(df, canvas.fog[0]),
                                         hn::RebindMask(df, hn::BitCast(di, own) < hn::Zero(di)));
      if (hn::AllTrue(df, is_clear)) continue;
      const Floats share = held((inverse_depth - hn::Set(df, canvas.fog[1])) * scale, 0, 255);
      const V32 faded = over(scale_all(own, in_halves(to_ints(share))), hn::LoadU(d32, sky + i));
      hn::Store(hn::IfThenElse(hn::RebindMask(d32, is_clear), own, faded), d32, canvas.colors + at);
    }
  }
}

template <bool ToLayer>
void copy_blocks(const BlockCanvas& given, const Layer& given_layer, bool with_depths) {
  const BlockCanvas canvas = given;
  const Layer layer = given_layer;
  const auto copy = [&](auto* blocks, auto* columns) {
    columns += layer.offset(canvas.area.corner());
    for (int x = 0; x < canvas.area.width; x += 4, columns += 4 * layer.stride) {
      for (int y = 0; y < canvas.area.height; y += 4) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i, blocks += 4) {
          auto* const column = columns + i * layer.stride + y;
          std::memcpy(ToLayer ? column : blocks, ToLayer ? blocks : column, 16);
        }
      }
    }
  };
  copy(canvas.colors, layer.colors);
  if (with_depths) copy(canvas.inverse_depth, layer.inverse_depth);
}
