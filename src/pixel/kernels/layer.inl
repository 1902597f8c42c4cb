// Layers: pixels that are held by columns, and tested by their nearness.

HWY_INLINE Floats rows_from(int first) {
  return hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, first));
}

HWY_INLINE Floats value_at(Slope slope, Floats rows) {
  return hn::Set(df, slope.value) + (rows - hn::Set(df, slope.row)) * hn::Set(df, slope.step);
}

HWY_INLINE FloatMask is_nearer(Floats inverse_depth, const float* known, int count) {
  return hn::And(inverse_depth > hn::LoadU(df, known), hn::FirstN(df, to_size(count)));
}

HWY_INLINE void put_tested(const Layer& layer, std::ptrdiff_t at, V32 pixels, Floats inverse_depth,
                           FloatMask nearer, std::uint32_t mark) {
  const V32 old = hn::LoadU(d32, layer.colors + at);
  const FloatMask shows =
      hn::And(nearer, hn::RebindMask(df, hn::BitCast(di, pixels) < hn::Zero(di)));
  const V32 value = mark != 0 ? hn::Or(hn::Set(d32, mark), hn::BitCast(d32, channel<8>(pixels)))
                              : hn::Or(pixels, hn::Set(d32, alpha_bits));
  hn::StoreU(hn::IfThenElse(hn::RebindMask(d32, shows), value, old), d32, layer.colors + at);
  hn::StoreU(hn::IfThenElse(shows, inverse_depth, hn::LoadU(df, layer.inverse_depth + at)), df,
             layer.inverse_depth + at);
}

void test_walls(const Layer& given_layer, std::span<const WallColumn> columns) {
  const Layer layer = given_layer;
  ColumnSampler sampler;
  for (WallColumn column : columns) {
    const Floats inverse_depth = hn::Set(df, column.inverse_depth);
    const float* known = layer.inverse_depth + column.offset;
    // Much is hidden, and then needs no texels.
    int first = column.count;
    int end = 0;
    for (int i = 0; i < column.count; i += lanes) {
      const bool shows = !hn::AllFalse(df, is_nearer(inverse_depth, known + i, column.count - i));
      first = shows ? std::min(first, i) : first;
      end = shows ? i + lanes : end;
    }
    if (first >= end) continue;
    if (first > 0)
      column.v = static_cast<std::uint32_t>((column.v + std::int64_t{column.step} * first) %
                                            (column.height << 16));
    column.count = std::min(end, column.count) - first;
    sampler.sample(column, [&](V32 pixels, std::ptrdiff_t i, int n) HWY_ATTR {
      put_tested(layer, column.offset + first + i, pixels, inverse_depth,
                 is_nearer(inverse_depth, known + first + i, n), column.mark);
    });
  }
}

void fill_columns(const Layer& given_layer, std::span<const PlainColumn> columns) {
  const Layer layer = given_layer;
  for (const PlainColumn column : columns) {
    const std::ptrdiff_t at = layer.offset(column.start);
    each_vector(column.count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      const Floats inverse_depth =
          hn::Max(value_at(column.inverse_depth, rows_from(column.start.y + static_cast<int>(i))),
                  hn::Set(df, column.least));
      store_first(hn::Set(d32, column.value), layer.colors + at + i, n);
      store(inverse_depth, df, layer.inverse_depth + at + i, n);
    });
  }
}

/// Transposes each square of 4 by 4 lanes.
HWY_INLINE void transpose_blocks(V32& a, V32& b, V32& c, V32& d) {
  const hn::Repartition<std::uint64_t, D32> d64;
  const auto ab_low = hn::BitCast(d64, hn::InterleaveLower(d32, a, b));
  const auto ab_high = hn::BitCast(d64, hn::InterleaveUpper(d32, a, b));
  const auto cd_low = hn::BitCast(d64, hn::InterleaveLower(d32, c, d));
  const auto cd_high = hn::BitCast(d64, hn::InterleaveUpper(d32, c, d));
  a = hn::BitCast(d32, hn::InterleaveLower(d64, ab_low, cd_low));
  b = hn::BitCast(d32, hn::InterleaveUpper(d64, ab_low, cd_low));
  c = hn::BitCast(d32, hn::InterleaveLower(d64, ab_high, cd_high));
  d = hn::BitCast(d32, hn::InterleaveUpper(d64, ab_high, cd_high));
}

/// Calls `emit` with each row of a square of pixels that are held by columns, from the top.
template <class Emit>
HWY_INLINE void for_each_row(const Pixel* columns, std::ptrdiff_t stride, const Emit& emit) {
  V32 square[lanes];  // NOLINT(*-c-arrays): std::array cannot construct NEON's vectors.
#pragma GCC unroll 16
  for (V32& column : square) {
    column = hn::LoadU(d32, columns);
    columns += stride;
  }
#pragma GCC unroll 4
  for (std::size_t i = 0; i < lanes; i += 4)
    transpose_blocks(square[i], square[i + 1], square[i + 2], square[i + 3]);
  if constexpr (lanes == 16) {
#pragma GCC unroll 8
    for (std::size_t pair = 0; pair < 8; ++pair) {
      const std::size_t i = pair + (pair & 4);
      const V32 first = square[i];
      square[i] = hn::OddEvenBlocks(hn::SwapAdjacentBlocks(square[i + 4]), first);
      square[i + 4] = hn::OddEvenBlocks(square[i + 4], hn::SwapAdjacentBlocks(first));
    }
  }
  constexpr std::size_t half = lanes / 2;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < lanes; ++i) {
    emit(lanes == 4 ? square[i]
         : i < half ? hn::ConcatLowerLower(d32, square[i % half + half], square[i % half])
                    : hn::ConcatUpperUpper(d32, square[i % half + half], square[i % half]));
  }
}

template <Landing How>
void transpose(const Pixel* columns, std::ptrdiff_t column_stride, const BandBuffer& canvas) {
  const int width = canvas.area.width;
  const int height = canvas.area.height;
  const std::ptrdiff_t stride = canvas.stride;
  const auto put = [](V32 row, Pixel* target, int count) HWY_ATTR {
    const V32 opaque = hn::Set(d32, alpha_bits);
    if constexpr (How == Landing::covers) row = hn::Or(row, opaque);
    if constexpr (How == Landing::blends) row = over(row, load(d32, target, count));
    if constexpr (How == Landing::lights)
      row = in_light(hn::Or(load(d32, target, count), opaque), row);
    store(row, d32, target, count);
  };
  for (int y = 0; y < height; y += lanes) {
    // The processor does not foresee such strides.
    const std::ptrdiff_t ahead =
        y + lanes + BandBuffer::line <= height ? BandBuffer::line * stride : 0;
    for (int x = 0; x < width; x += lanes) {
      const Pixel* square = columns + x * column_stride + y;
      std::ptrdiff_t at = y * stride + x;
      if (x + lanes <= width && y + lanes <= height) {
        for_each_row(square, column_stride, [&, pixels = canvas.pixels](V32 row) HWY_ATTR {
          __builtin_prefetch(pixels + at + ahead, 1);
          put(row, pixels + at, lanes);
          at += stride;
        });
        continue;
      }
      int rows = height - y;
      for_each_row(square, column_stride, [&](V32 row) HWY_ATTR {
        if (rows-- > 0) put(row, canvas.pixels + at, width - x);
        at += stride;
      });
    }
  }
}

void columns_to_rows(const Layer& layer, const BandBuffer& canvas, Landing how) {
  constexpr std::array by_landing{transpose<Landing::covers>, transpose<Landing::blends>,
                                  transpose<Landing::lights>};
  by_landing[index_of(how)](layer.colors + layer.offset(canvas.area.corner()), layer.stride,
                            canvas);
}

// A vector holds one byte of each of its rows, and gains a bit from each of 8 columns.
void pack_marks(const Layer& given_layer, PlanePattern pattern, std::byte* bits,
                std::ptrdiff_t pitch) {
  const Layer layer = given_layer;
  const int width = layer.area.width - 1;
  const int height = layer.area.height - 1;
  const auto odd_row =
      hn::TestBit(hn::Iota(d32, static_cast<Pixel>(layer.area.y + 1)), hn::Set(d32, 1));
  const V32 patterns = hn::IfThenElse(odd_row, hn::Set(d32, pattern[1]), hn::Set(d32, pattern[0]));
  // Art is dark as a rule, so it takes little green to be white.
  const std::array darkest{hn::IfThenElse(odd_row, hn::Set(d32, 72), hn::Set(d32, 18)),
                           hn::IfThenElse(odd_row, hn::Set(d32, 36), hn::Set(d32, 54))};
  for (int x = 0; x < width; x += 8) {
    const int count = std::min(width - x, 8);
    for (int y = 0; y < height; y += lanes) {
      std::ptrdiff_t at = x * layer.stride + y + 1;
      V32 left = hn::ShiftRight<8>(hn::LoadU(d32, layer.colors + at));
      V32 black = hn::Zero(d32);
      for (int i = 0; i < count; ++i) {
        at += layer.stride;
        const V32 mark = hn::LoadU(d32, layer.colors + at);
        const V32 own = hn::ShiftRight<8>(mark);
        const V32 kind = hn::ShiftRight<Mark::kind_shift>(mark);
        const auto edge =
            hn::Or(own != left, own != hn::ShiftRight<8>(hn::LoadU(d32, layer.colors + at - 1)));
        // A crest hides more of the same ground.
        const auto crest = hn::RebindMask(
            d32, hn::LoadU(df, layer.inverse_depth + at) >
                     hn::LoadU(df, layer.inverse_depth + at - 1) * hn::Set(df, 1.5F));
        const auto filled =
            hn::And(kind == hn::Set(d32, Mark::plane),
                    hn::Or(crest, hn::TestBit(patterns, hn::Set(d32, 1U << (i & 3)))));
        const auto dark = hn::And(kind == hn::Set(d32, Mark::figure),
                                  hn::And(mark, hn::Set(d32, 255)) < darkest[to_size(i & 1)]);
        black = hn::Or(
            black, hn::IfThenElseZero(hn::Or(edge, hn::Or(filled, dark)), hn::Set(d32, 128U >> i)));
        left = own;
      }
      alignas(64) std::array<Pixel, lanes> bytes;
      hn::Store(hn::Not(black), d32, bytes.data());
      const auto kept = static_cast<std::byte>(255 >> count);
      for (int row = 0; row < std::min(height - y, lanes); ++row) {
        std::byte& target = bits[(y + row) * pitch + x / 8];
        target = (target & kept) | (static_cast<std::byte>(bytes[to_size(row)]) & ~kept);
      }
    }
  }
}
