// Walls and floors. At today's sizes most texels cover several pixels, so each is fetched and lit
// once, into a row of its own, and then spread over its pixels by shuffles instead of gathers.

/// The most pixels that are made from one row of lit texels.
constexpr int piece_pixels = 512;
using LitTexels = std::array<Pixel, piece_pixels + 2 * BandBuffer::line>;

/// A clear texel stays clear.
HWY_INLINE V32 shaded(V32 texels, Shade shade) {
  if (shade.table == nullptr) return scale_each(texels, hn::Set(d32, shade.factor));
  return hn::And(hn::GatherIndex(d32, shade.table, channel<0>(texels)),
                 hn::Or(texels, hn::Set(d32, ~alpha_bits)));
}

HWY_INLINE V32 steps_of(std::uint32_t step) {
  return hn::Iota(d32, 0) * hn::Set(d32, step);
}

HWY_INLINE V32 pick_lanes(const Pixel* from, V32 indices) {
  return hn::TableLookupLanes(hn::LoadU(d32, from),
                              hn::IndicesFromVec(d32, hn::BitCast(di, indices)));
}

HWY_INLINE V32 first_lane(V32 values) {
  return hn::Set(d32, hn::GetLane(values));
}

/// The target has room for a whole vector, but what is past `count` is kept.
HWY_INLINE void store_first(V32 pixels, Pixel* target, int count) {
  if (count < lanes)
    pixels = hn::IfThenElse(hn::FirstN(d32, to_size(count)), pixels, hn::LoadU(d32, target));
  hn::StoreU(pixels, d32, target);
}

/// Makes the pixels of columns, and remembers the texels that it lit last, which the next column
/// often shows again.
class ColumnSampler {
 public:
  /// Calls `put(pixels, first, count)` for each vector.
  template <class Put>
  HWY_INLINE void sample(const WallColumn& column, const Put& put) {
    if (column.step > 1 << 16) return sample_far(column, put);
    const V32 steps = steps_of(column.step);
    std::uint32_t start = column.v;
    for (int done = 0; done < column.count; done += piece_pixels) {
      const int count = std::min(column.count - done, piece_pixels);
      auto row = static_cast<int>(start >> 16);
      if (row >= column.height) row %= column.height;
      std::uint32_t v = start & 0xFFFF;
      light(column, row,
            static_cast<int>((v + column.step * static_cast<std::uint32_t>(count - 1)) >> 16) + 1);
      // The fraction of `v`, which wraps around by itself in 16-bit lanes.
      V16 fraction = hn::BitCast(d16, hn::Set(d32, v));
      const V16 ahead = hn::BitCast(d16, hn::Set(d32, column.step * lanes & 0xFFFF));
      each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
        put(pick_lanes(lit_.data() + (v >> 16),
                       hn::ShiftRight<16>(steps + hn::BitCast(d32, fraction))),
            done + i, n);
        fraction = fraction + ahead;
        v += column.step * lanes;
      });
      start =
          (static_cast<std::uint32_t>(row) << 16 | (start & 0xFFFF)) + column.step * piece_pixels;
    }
  }

 private:
  HWY_INLINE void light(const WallColumn& column, int row, int needed) {
    if (column.texels + row == from_ && column.shade.table == shade_.table &&
        column.shade.factor == shade_.factor && needed <= count_)
      return;
    from_ = column.texels + row;
    shade_ = column.shade;
    int done = 0;
    for (; done < needed; done += lanes) {
      hn::Store(shaded(hn::LoadU(d32, column.texels + row), column.shade), d32, lit_.data() + done);
      row += lanes;
      while (row >= column.height) row -= column.height;
    }
    count_ = done;
  }

  template <class Put>
  HWY_INLINE void sample_far(const WallColumn& column, const Put& put) {
    const auto period = static_cast<std::uint32_t>(column.height) << 16;
    std::uint32_t v = column.v;
    from_ = nullptr;
    for (int done = 0; done < column.count; done += piece_pixels) {
      const int count = std::min(column.count - done, piece_pixels);
      for (Pixel& texel : std::span(lit_).first(to_size(count))) {
        texel = column.texels[v >> 16];
        v += column.step;
        v -= v >= period ? period : 0;
      }
      each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
        put(shaded(hn::Load(d32, lit_.data() + i), column.shade), done + i, n);
      });
    }
  }

  alignas(64) LitTexels lit_;
  const Pixel* from_ = nullptr;
  Shade shade_{};
  int count_ = 0;
};

void draw_columns(const Layer& layer, std::span<const WallColumn> columns) {
  ColumnSampler sampler;
  for (const WallColumn column : columns) {
    Pixel* const target = layer.colors + column.offset;
    sampler.sample(column, [&](V32 pixels, std::ptrdiff_t i, int n)
                               HWY_ATTR { store_first(pixels, target + i, n); });
  }
}

/// Replaces places in a texture by its lit texels, made opaque.
HWY_INLINE void fetch_lit(const Pixel* texels, Shade shade, Pixel* places, int count) {
  if (shade.table != nullptr) {
    // Plain loads are quicker than two gathers, one after the other.
#pragma GCC unroll 8
    for (Pixel& place : std::span(places, to_size(count))) place = shade.table[texels[place] & 255];
    return;
  }
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 found = hn::GatherIndex(d32, texels, load(di, places + i, n));
    store(hn::Or(shaded(found, shade), hn::Set(d32, alpha_bits)), d32, places + i, n);
  });
}

void draw_spans(const Texture& texture, std::span<const FloorSpan> spans) {
  const Pixel* const texels = texture.column(0);
  const V32 last_u = hn::Set(d32, static_cast<std::uint32_t>(texture.size().width - 1));
  const V32 last_v = hn::Set(d32, static_cast<std::uint32_t>(texture.size().height - 1));
  const V32 stride = hn::Set(d32, static_cast<std::uint32_t>(texture.stride()));
  alignas(64) LitTexels lit;
  for (const FloorSpan span : spans) {
    // Mirrored so that both coordinates grow.
    const std::uint32_t flip_u = span.du < 0 ? ~0U : 0;
    const std::uint32_t flip_v = span.dv < 0 ? ~0U : 0;
    const auto du = static_cast<std::uint32_t>(std::abs(span.du));
    const auto dv = static_cast<std::uint32_t>(std::abs(span.dv));
    const V32 whole_u = hn::Set(d32, (span.u ^ flip_u) >> 16);
    const V32 whole_v = hn::Set(d32, (span.v ^ flip_v) >> 16);
    const std::uint32_t first_u = (span.u ^ flip_u) & 0xFFFF;
    const std::uint32_t first_v = (span.v ^ flip_v) & 0xFFFF;
    const auto place_of = [&](V32 column, V32 row) HWY_ATTR {
      return hn::And(hn::Xor(column + whole_u, hn::Set(d32, flip_u)), last_u) * stride +
             hn::And(hn::Xor(row + whole_v, hn::Set(d32, flip_v)), last_v);
    };
    const V32 steps_u = steps_of(du);
    const V32 steps_v = steps_of(dv);
    // At this much, the texels under a vector of 4 still fit in one.
    constexpr std::uint32_t most_magnified = 0x9900;
    for (int done = 0; done < span.count; done += piece_pixels) {
      const int count = std::min(span.count - done, piece_pixels);
      const std::uint32_t u = first_u + du * static_cast<std::uint32_t>(span.x + done);
      const std::uint32_t v = first_v + dv * static_cast<std::uint32_t>(span.x + done);
      const auto each = [&](const auto& pixels) HWY_ATTR {
        V32 us = steps_u + hn::Set(d32, u);
        V32 vs = steps_v + hn::Set(d32, v);
        each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
          store(pixels(hn::ShiftRight<16>(us), hn::ShiftRight<16>(vs)), d32, span.target + done + i,
                n);
          us = us + hn::Set(d32, du * lanes);
          vs = vs + hn::Set(d32, dv * lanes);
        });
      };
      if (du + dv > most_magnified || du + dv == 0) {
        each(place_of);
        fetch_lit(texels, span.shade, span.target + done, count);
        continue;
      }
      // Each texel on the line's way has a sum of its own of column and row, and the line is in it
      // where its own coordinates' sum is one more.
      const std::uint32_t first = (u >> 16) + (v >> 16);
      const auto last = static_cast<std::uint32_t>(count - 1);
      const std::uint32_t sums = ((u + du * last) >> 16) + ((v + dv * last) >> 16) - first + 1;
      const std::uint32_t share = (du << 16) / (du + dv);
      const auto origin = static_cast<std::uint32_t>(
          first_u + ((0x10000 - std::int64_t{first_u} - first_v) * share >> 16));
      for (std::uint32_t i = 0; i < sums; i += lanes) {
        const V32 sum = hn::Iota(d32, 0) + hn::Set(d32, first + i);
        const V32 column = hn::BitCast(
            d32,
            hn::ShiftRight<16>(hn::BitCast(di, sum * hn::Set(d32, share) + hn::Set(d32, origin))));
        hn::Store(place_of(column, sum - column), d32, lit.data() + i);
      }
      fetch_lit(texels, span.shade, lit.data(), ceil_div(static_cast<int>(sums), lanes) * lanes);
      each([&](V32 column, V32 row) HWY_ATTR {
        const V32 sum = column + row;
        return pick_lanes(lit.data() + (hn::GetLane(sum) - first), sum - first_lane(sum));
      });
    }
  }
}
