// Hills. A first step finds the height that each pixel shows, and a second fetches its colour, so
// that the costly one is done once a pixel and has no branch.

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

std::array<float, 2> extremes(const float* values, int count) {
  Floats least = hn::Set(df, values[0]);
  Floats most = least;
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    const Floats some = hn::IfThenElse(hn::FirstN(df, to_size(n)), load(df, values + i, n), least);
    least = hn::Min(least, some);
    most = hn::Max(most, some);
  });
  return {hn::GetLane(hn::MinOfLanes(df, least)), hn::GetLane(hn::MaxOfLanes(df, most))};
}

/// To nearest, for magnitudes below 2^22: the sum's low bits are the integer.
HWY_INLINE Ints rounded(Floats value) {
  const Floats shifter = hn::Set(df, 0x1.8p23F);
  return hn::BitCast(di, value + shifter) - hn::BitCast(di, shifter);
}

HWY_INLINE Ints light_of(const GroundBlock& block, const GroundSlab& slab, std::ptrdiff_t i,
                         Floats rise) {
  const Floats across = hn::LoadU(df, slab.upper + i + GroundSlab::margin) -
                        hn::LoadU(df, slab.upper + i - GroundSlab::margin);
  const Floats light = across * hn::Set(df, block.light_x / (2 * GroundSlab::margin)) +
                       rise * hn::Set(df, block.light_y / static_cast<float>(slab.rows));
  const Ints whole = rounded(held(light + hn::Set(df, 128.0F), block.darkest, block.brightest));
  static_assert(cliff_light == 0);
  return block.has_cliffs ? hn::IfThenZeroElse(hn::RebindMask(di, rise < hn::Set(df, -0.5F)), whole)
                          : whole;
}

// The columns of a vector land on a few neighbouring rows, and one masked store serves each row.
void raise_slab(const GroundBlock& given_block, const GroundSlab& given_slab) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const GroundBlock block = given_block;
  const GroundSlab slab = given_slab;
  const Pixel* first_row = block.flat.at({block.area.x, slab.y});
  const Pixel* last_row = first_row + (slab.rows - 1) * block.flat.stride;
  const int y = slab.y - block.area.y;
  const Ints limit = hn::Set(di, block.area.height);
  const auto to_relief = [&](Floats pixels) HWY_ATTR {
    constexpr float most = (INT16_MAX - 1) * 128;
    return hn::ShiftLeft<9>(
        rounded(held(pixels * hn::Set(df, block.depth_per_pixel * 128), -most, most)));
  };
  for (std::ptrdiff_t i = 0; i < block.area.width; i += lanes) {
    const Floats upper = hn::LoadU(df, slab.upper + i);
    const Floats lower = hn::LoadU(df, slab.lower + i);
    const Ints lift = rounded(upper);
    const Ints top = hn::Set(di, y) - lift;
    const Ints end = hn::Min(hn::Set(di, y + slab.rows) - rounded(lower), limit);
    // Where there is no picture, there is nothing to hide what is behind.
    const auto clear =
        hn::BitCast(di, hn::Or(load(d32, first_row + i), load(d32, last_row + i))) == hn::Zero(di);
    const auto drawn = hn::AndNot(clear, hn::And(hn::Max(top, hn::Zero(di)) < end,
                                                 hn::FirstN(di, to_size(block.area.width - i))));
    if (hn::AllFalse(di, drawn)) continue;
    const Ints from = hn::IfThenElse(drawn, top, limit);
    const int first_y = std::max(hn::GetLane(hn::MinOfLanes(di, from)), 0);
    const int end_y = hn::GetLane(hn::MaxOfLanes(di, hn::IfThenElseZero(drawn, end)));

    const Floats rise = lower - upper;
    Floats slope =
        rise / hn::Max(hn::Set(df, static_cast<float>(slab.rows)) - rise, hn::Set(df, 1.0F / 64));
    Floats to_centre = upper - hn::ConvertTo(df, lift) + hn::Set(df, 0.5F);
    if (block.has_cliffs) {
      // A cliff hangs straight down from the middle of its row.
      const auto drops = rise < hn::Set(df, -0.5F);
      slope = hn::IfThenElseZero(drops, hn::Set(df, -1.0F));
      to_centre = upper - hn::ConvertTo(df, lift);
    }
    const Ints step = to_relief(slope);
    Ints row = hn::Set(di, first_y);
    // Lanes that are not drawn may wrap around.
    V32 relief = hn::BitCast(d32, hn::Or(to_relief(upper + to_centre * slope),
                                         light_of(block, slab, i, rise))) +
                 hn::BitCast(d32, step) * hn::BitCast(d32, row - top);
    Relief* target = block.relief + first_y * block.stride + i;
    for (int count = end_y - first_y; count > 0; --count, target += block.stride) {
      hn::StoreU(hn::IfThenElse(hn::AndNot(from > row, end > row), hn::BitCast(di, relief),
                                hn::LoadU(di, target)),
                 di, target);
      relief = relief + hn::BitCast(d32, step);
      row = row + hn::Set(di, 1);
    }
  }
}

/// The pixels of the flat picture that show in a piece of row `y`. Plain loads are quicker than a
/// gather.
HWY_INLINE void fetch_ground(const GroundBlock& block, int first, int y, std::span<Pixel> found) {
  const Floats to_pixels = hn::Set(df, 1 / (block.depth_per_pixel * 256));
  const Ints last_row = hn::Set(di, block.flat.area.height - 1);
  const Ints stride = hn::Set(di, static_cast<int>(block.flat.stride));
  const Ints level = hn::Set(di, block.area.y + y - block.flat.area.y);
  for (int i = 0; i < count_of(found); i += lanes) {
    const Ints relief = hn::LoadU(di, block.relief + y * block.stride + first + i);
    const Ints row = level + rounded(hn::ConvertTo(df, hn::ShiftRight<8>(relief)) * to_pixels);
    const Ints place = hn::Min(hn::Max(row, hn::Zero(di)), last_row) * stride + hn::Iota(di, 0) +
                       hn::Set(di, first + i);
    hn::Store(hn::BitCast(d32, place), d32, found.data() + i);
  }
#pragma GCC unroll 8
  for (Pixel& place : found) place = block.flat.pixels[place];
}

void color_ground(const GroundBlock& given_block, const DepthCanvas& given_canvas,
                  const Pixel* background) {
  constexpr int piece = 512;
  const GroundBlock block = given_block;
  const DepthCanvas canvas = given_canvas;
  const hn::Rebind<Depth, D32> d_depth;
  alignas(64) std::array<Pixel, piece> found;
  for (int first = 0; first < block.area.width; first += piece) {
    const int count = std::min(block.area.width - first, piece);
    for (int y = 0; y < block.area.height; ++y) {
      Pixel* const colors = canvas.color + y * canvas.stride + first;
      Depth* const depths = canvas.front + y * canvas.stride + first;
      fetch_ground(block, first, y, std::span(found).first(to_size(count)));
      each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
        const Ints relief = hn::LoadU(di, block.relief + y * block.stride + first + i);
        const auto none = hn::RebindMask(d32, relief == hn::Set(di, no_ground));
        const V32 flat = hn::IfThenZeroElse(none, hn::Load(d32, found.data() + i));
        V32 pixels = lit(flat, relief);
        Ints depth = hn::ShiftLeft<1>(hn::ShiftRight<17>(relief));
        if (!hn::AllTrue(di, channel<24>(flat) == hn::Set(di, 255))) {
          pixels = over(
              pixels, background != nullptr ? hn::Set(d32, *background) : load(d32, colors + i, n));
          depth =
              hn::IfThenElse(hn::BitCast(di, flat) == hn::Zero(di), hn::Set(di, no_depth), depth);
        }
        store(pixels, d32, colors + i, n);
        store(hn::DemoteTo(d_depth, depth), d_depth, depths + i, n);
      });
    }
  }
}
