// What the rasteriser does alike for polygons and for meshes.

constexpr int block_vectors = BlockCanvas::pixels / lanes;

/// Of a block's pixels, or of some of them, from its first.
HWY_INLINE Floats offsets_of(ScreenPlane plane, int part) {
  const Ints pixel = hn::Iota(di, part * lanes);
  return hn::ConvertTo(df, hn::ShiftRight<2>(pixel)) * hn::Set(df, plane.across) +
         hn::ConvertTo(df, hn::And(pixel, hn::Set(di, 3))) * hn::Set(df, plane.down);
}

HWY_INLINE Floats plane_at(ScreenPlane plane, Floats x, Floats y) {
  return hn::Set(df, plane.start) + x * hn::Set(df, plane.across) + y * hn::Set(df, plane.down);
}

/// From 0 up to 2^23, with no fraction. It is quicker than a conversion that minds overflow.
HWY_INLINE Ints to_ints(Floats whole) {
  const Floats shift = hn::Set(df, 0x1p23F);
  return hn::BitCast(di, whole + shift) - hn::BitCast(di, shift);
}

/// `share` is in 128ths, in both halves of a lane.
HWY_INLINE V32 between(V32 from, V32 to, V16 share) {
  const V16 rest = hn::Set(d16, 128) - share;
  return join(hn::ShiftRight<7>(blue_red(from) * rest + blue_red(to) * share),
              hn::ShiftRight<7>(green_alpha(from) * rest + green_alpha(to) * share));
}

HWY_INLINE V16 in_halves(Ints value) {
  return hn::BitCast(d16, hn::Or(value, hn::ShiftLeft<16>(value)));
}

/// `fetch` takes the numbers of texels.
template <bool IsBilinear, class Fetch>
HWY_INLINE V32 sample(const Texture& texture, std::array<bool, 2> repeats, Floats u, Floats v,
                      const Fetch& fetch) {
  const Floats zero = hn::Zero(df);
  const Floats one = hn::Set(df, 1.0F);
  const Floats width = hn::ConvertTo(df, hn::Set(di, texture.size().width));
  const Floats height = hn::ConvertTo(df, hn::Set(di, texture.size().height));
  const Ints stride = hn::Set(di, texture.stride());
  u = (repeats[0] ? u - hn::Floor(u) : hn::Max(u, zero)) * width;
  v = (repeats[1] ? v - hn::Floor(v) : hn::Max(v, zero)) * height;
  const Floats x = hn::Min(hn::Floor(u), width - one);
  const Floats y = hn::Min(hn::Floor(v), height - one);
  const Ints column = to_ints(x) * stride;
  const V32 nearest = fetch(column + to_ints(y));
  if constexpr (!IsBilinear) return nearest;

  const auto beside = [&](Floats own, Floats off, Floats length, bool wraps) HWY_ATTR {
    const Floats next = own + hn::CopySign(one, off);
    return to_ints(
        wraps ? hn::IfThenElse(next < zero, length - one, hn::IfThenZeroElse(next >= length, next))
              : hn::Min(hn::Max(next, zero), length - one));
  };
  const auto share = [](Floats off) HWY_ATTR {
    return in_halves(to_ints(hn::Min(hn::Abs(off), hn::Set(df, 0.5F)) * hn::Set(df, 128.0F)));
  };
  const Floats right = u - x - hn::Set(df, 0.5F);
  const Floats down = v - y - hn::Set(df, 0.5F);
  const Ints other_column = beside(x, right, width, repeats[0]) * stride;
  const Ints other_row = beside(y, down, height, repeats[1]);
  const V32 mixed = between(
      between(nearest, fetch(column + other_row), share(down)),
      between(fetch(other_column + to_ints(y)), fetch(other_column + other_row), share(down)),
      share(right));
  // A cut-out keeps the outline of its nearest texels, and does not darken toward it.
  const auto is_whole = hn::And(nearest, hn::Set(d32, alpha_bits)) == hn::Set(d32, alpha_bits);
  return hn::IfThenElse(is_whole, over(mixed, nearest),
                        hn::IfThenZeroElse(nearest == hn::Zero(d32), mixed));
}

HWY_INLINE void put_pixels(const BlockCanvas& canvas, std::size_t at, FloatMask shows, V32 pixels,
                           Floats inverse_depth) {
  hn::Store(hn::IfThenElse(hn::RebindMask(d32, shows), pixels, hn::Load(d32, canvas.colors + at)),
            d32, canvas.colors + at);
  hn::Store(hn::IfThenElse(shows, inverse_depth, hn::Load(df, canvas.inverse_depth + at)), df,
            canvas.inverse_depth + at);
}

/// Blends over what is there, as far as the fog lets it show.
HWY_INLINE void blend_pixels(const BlockCanvas& canvas, std::size_t at, FloatMask shows, V32 pixels,
                             Floats inverse_depth) {
  const V32 old = hn::Load(d32, canvas.colors + at);
  const Floats share = (inverse_depth - hn::Set(df, canvas.fog[1])) *
                       hn::Set(df, 255 / (canvas.fog[0] - canvas.fog[1]));
  pixels = over(scale_all(pixels, in_halves(to_ints(held(share, 0, 255)))), old);
  hn::Store(hn::IfThenElse(hn::RebindMask(d32, shows), pixels, old), d32, canvas.colors + at);
}
