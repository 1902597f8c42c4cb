// A whole picture scaled by little, along one axis at a time.

/// `weights` are in 256ths, in both halves of each lane.
HWY_INLINE V32 between(V32 a, V32 b, V16 weights) {
  const V16 rest = hn::Set(d16, 256) - weights;
  const V16 low = blue_red(a) * rest + blue_red(b) * weights;
  const V16 high = green_alpha(a) * rest + green_alpha(b) * weights;
  return hn::BitCast(d32, hn::OrAnd(hn::ShiftRight<8>(low), high, hn::Set(d16, 0xFF00)));
}

// The pixels that a vector needs lie within two vectors, so no gather is needed.
void stretch_row(const Pixel* from, const std::int32_t* columns, const Pixel* weights, int count,
                 Pixel* out) {
  for (int i = 0; i < count; i += lanes) {
    const Pixel* first = from + columns[i];
    const Ints steps = hn::LoadU(di, columns + i) - hn::Set(di, columns[i]);
    const auto order = hn::IndicesFromVec(d32, hn::And(steps, hn::Set(di, lanes - 1)));
    const auto picked = [&](int offset) HWY_ATTR {
      return hn::TableLookupLanes(hn::LoadU(d32, first + offset), order);
    };
    V32 left = picked(0);
    V32 right = picked(1);
    if (columns[i + lanes - 1] - columns[i] >= lanes) {
      const auto is_near = hn::RebindMask(d32, steps < hn::Set(di, lanes));
      left = hn::IfThenElse(is_near, left, picked(lanes));
      right = hn::IfThenElse(is_near, right, picked(lanes + 1));
    }
    hn::StoreU(between(left, right, hn::BitCast(d16, hn::LoadU(d32, weights + i))), d32, out + i);
  }
}

void mix_rows(const Pixel* upper, const Pixel* lower, int weight, int count, Pixel* out) {
  const V16 weights = hn::Set(d16, static_cast<std::uint16_t>(weight));
  for (int i = 0; i < count; i += lanes)
    hn::StoreU(between(hn::LoadU(d32, upper + i), hn::LoadU(d32, lower + i), weights), d32,
               out + i);
}
