// Hills. Each row of the flat picture is moved up by its heights, so nothing has to be gathered:
// the pixels of a vector land on a few neighbouring rows, and one masked store serves each.

template <int Degree>
HWY_INLINE void evaluate_span(const PatchSpan& span, float du, float dv, float* heights) {
  const float* const factors = span.factors;
  for (int i = 0; i < span.count; i += lanes) {
    const Floats steps = hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, span.skipped + i));
    const Floats u = steps * hn::Set(df, du) + hn::Set(df, span.u);
    const Floats v = steps * hn::Set(df, dv) + hn::Set(df, span.v);
    const auto along = [&](int row) HWY_ATTR {
      Floats sum = hn::Set(df, factors[4 * row + Degree]);
      for (int power = Degree - 1; power >= 0; --power)
        sum = sum * u + hn::Set(df, factors[4 * row + power]);
      return sum;
    };
    Floats sum = along(Degree);
#pragma GCC unroll 3
    for (int power = Degree - 1; power >= 0; --power) sum = sum * v + along(power);
    hn::StoreU(sum, df, heights + span.start + i);
  }
}

void evaluate_heights(std::span<const PatchSpan> spans, float du, float dv, float* heights) {
  for (const PatchSpan span : spans) {
    if (span.degree == 3) {
      evaluate_span<3>(span, du, dv, heights);
    } else if (span.degree == 1) {
      evaluate_span<1>(span, du, dv, heights);
    } else {
      evaluate_span<0>(span, du, dv, heights);
    }
  }
}

HWY_INLINE V32 lit(V32 pixels, const GroundRow& row, std::ptrdiff_t i) {
  const Floats across = hn::LoadU(df, row.heights + i + 1) - hn::LoadU(df, row.heights + i - 1);
  const Floats down = hn::LoadU(df, row.heights + i) - hn::LoadU(df, row.above + i);
  const Floats light =
      across * hn::Set(df, row.light_x / 2) + down * hn::Set(df, row.light_y) + hn::Set(df, 128.5F);
  const Ints whole = hn::ConvertTo(
      di, hn::Min(hn::Max(light, hn::Set(df, row.darkest)), hn::Set(df, row.brightest)));
  const V16 most = alpha_pairs(pixels);
  const auto times = [&](V16 channels, Ints factors) HWY_ATTR {
    return hn::Min(hn::ShiftRight<7>(channels * hn::BitCast(d16, factors)), most);
  };
  return join(times(blue_red(pixels), hn::Or(whole, hn::ShiftLeft<16>(whole))),
              times(green_alpha(pixels), hn::Or(whole, hn::Set(di, 128 << 16))));
}

void raise_ground(const DepthCanvas& given_canvas, const GroundRow& given_row) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const DepthCanvas canvas = given_canvas;
  const GroundRow row = given_row;
  const hn::Rebind<Depth, D32> d_depth;
  const Ints limit = hn::Set(di, canvas.area.height);
  for (std::ptrdiff_t i = 0; i < canvas.area.width; i += lanes) {
    const V32 flat = load(d32, row.pixels + i, static_cast<int>(canvas.area.width - i));
    const Floats height = hn::LoadU(df, row.heights + i);
    const Ints unclipped = hn::Set(di, row.y) - hn::NearestInt(height);
    const Floats next = row.stretches ? hn::LoadU(df, row.below + i) : height;
    Ints top = hn::Max(unclipped, hn::Zero(di));
    Ints end = hn::Min(hn::Set(di, row.y + 1) - hn::NearestInt(next), limit);
    const auto drawn = hn::AndNot(hn::BitCast(di, flat) == hn::Zero(di), top < end);
    top = hn::IfThenElse(drawn, top, limit);
    end = hn::IfThenElseZero(drawn, end);
    const int first_y = hn::GetLane(hn::MinOfLanes(di, top));
    const int end_y = hn::GetLane(hn::MaxOfLanes(di, end));
    if (first_y >= end_y) continue;

    const V32 pixels = lit(flat, row, i);
    const bool opaque = hn::AllTrue(di, channel<24>(flat) == hn::Set(di, 255));
    // Pixels that fill a gap take the depth of their own height.
    Floats rise = hn::ConvertTo(df, hn::Set(di, row.y - first_y));
    for (int y = first_y; y < end_y; ++y, rise = rise - hn::Set(df, 1.0F)) {
      const std::ptrdiff_t at = y * canvas.stride + i;
      const auto here = hn::AndNot(top > hn::Set(di, y), end > hn::Set(di, y));
      const V32 old = hn::LoadU(d32, canvas.color + at);
      hn::StoreU(
          hn::IfThenElse(hn::RebindMask(d32, here), opaque ? pixels : over(pixels, old), old), d32,
          canvas.color + at);
      const Ints depth = hn::ShiftLeft<1>(
          hn::NearestInt(hn::Min(height, rise) * hn::Set(df, row.depth_per_pixel / 2)));
      const Ints old_depth = hn::PromoteTo(di, hn::LoadU(d_depth, canvas.front + at));
      const Ints held = hn::Min(depth, hn::Set(di, INT16_MAX - 1));
      hn::StoreU(hn::DemoteTo(d_depth, hn::IfThenElse(here, held, old_depth)), d_depth,
                 canvas.front + at);
    }
  }
}
