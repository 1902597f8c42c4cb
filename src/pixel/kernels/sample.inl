// Scaled and turned sprites.

/// One coordinate of a walk, for each lane. The top and the bottom of the fraction are stepped
/// apart, so that 32-bit lanes give exactly what 64-bit arithmetic would, wherever a walk starts.
class Stepper {
 public:
  HWY_INLINE Stepper(std::int64_t start, std::int64_t step)
      : high_(spread(start >> 16, step >> 16)),
        low_(spread(start & 0xFFFF, step & 0xFFFF)),
        high_step_(hn::Set(d32, static_cast<Pixel>(step >> 16) * lanes)),
        low_step_(hn::Set(d32, static_cast<Pixel>(step & 0xFFFF) * lanes)) {}

  /// The next coordinates, with 16 bits of fraction.
  HWY_INLINE Ints next() {
    const V32 result = high_ + hn::ShiftRight<16>(low_);
    high_ += high_step_;
    low_ += low_step_;
    return hn::BitCast(di, result);
  }

 private:
  static HWY_INLINE V32 spread(std::int64_t start, std::int64_t step) {
    return hn::Set(d32, static_cast<Pixel>(start)) +
           hn::Iota(d32, 0) * hn::Set(d32, static_cast<Pixel>(step));
  }

  V32 high_;
  V32 low_;
  V32 high_step_;
  V32 low_step_;
};

HWY_INLINE Ints within(Ints texel, int size) {
  return hn::Min(hn::Max(texel, hn::Zero(di)), hn::Set(di, size - 1));
}

void sample_nearest(const TextureWalk& walk, int count, Pixel* out) {
  Stepper u(walk.u, walk.du);
  Stepper v(walk.v, walk.dv);
  each_vector(count, [&, walk](std::ptrdiff_t i, int n) HWY_ATTR {
    const Ints x = within(hn::ShiftRight<16>(u.next()), walk.size.width);
    const Ints y = within(hn::ShiftRight<16>(v.next()), walk.size.height);
    store(hn::GatherIndex(d32, walk.texels, y * hn::Set(di, walk.stride) + x), d32, out + i, n);
  });
}

/// a * 128 + (b - a) * weight. Wrapping in the middle does no harm, as the result fits.
template <class V>
HWY_INLINE V weigh(V a, V b, V weight) {
  return hn::ShiftLeft<7>(a) + (b - a) * weight;
}

/// Blends two channels of a left and a right pixel, which have 7 bits of fraction by now.
HWY_INLINE V16 weigh_across(V16 left, V16 right, V32 weight) {
  const V32 a = hn::BitCast(d32, left);
  const V32 b = hn::BitCast(d32, right);
  const V32 half = hn::Set(d32, 0xFFFF);
  const V32 low = weigh(hn::And(a, half), hn::And(b, half), weight);
  const V32 high = weigh(hn::ShiftRight<16>(a), hn::ShiftRight<16>(b), weight);
  return hn::BitCast(d16,
                     hn::Or(hn::ShiftRight<14>(low), hn::ShiftLeft<16>(hn::ShiftRight<14>(high))));
}

void sample_bilinear(const TextureWalk& walk, int count, Pixel* out) {
  Stepper u(walk.u, walk.du);
  Stepper v(walk.v, walk.dv);
  each_vector(count, [&, walk](std::ptrdiff_t i, int n) HWY_ATTR {
    const Ints x = u.next();
    const Ints y = v.next();
    const Ints one = hn::Set(di, 1);
    const Ints stride = hn::Set(di, walk.stride);
    const Ints left = within(hn::ShiftRight<16>(x), walk.size.width);
    const Ints right = within(hn::ShiftRight<16>(x) + one, walk.size.width);
    const Ints top = within(hn::ShiftRight<16>(y), walk.size.height) * stride;
    const Ints bottom = within(hn::ShiftRight<16>(y) + one, walk.size.height) * stride;
    const V32 top_left = hn::GatherIndex(d32, walk.texels, top + left);
    const V32 top_right = hn::GatherIndex(d32, walk.texels, top + right);
    const V32 bottom_left = hn::GatherIndex(d32, walk.texels, bottom + left);
    const V32 bottom_right = hn::GatherIndex(d32, walk.texels, bottom + right);

    const V32 across = hn::BitCast(d32, hn::And(hn::ShiftRight<9>(x), hn::Set(di, 127)));
    const V32 down_once = hn::BitCast(d32, hn::And(hn::ShiftRight<9>(y), hn::Set(di, 127)));
    const V16 down = hn::BitCast(d16, hn::Or(down_once, hn::ShiftLeft<16>(down_once)));
    const V16 low = weigh_across(weigh(blue_red(top_left), blue_red(bottom_left), down),
                                 weigh(blue_red(top_right), blue_red(bottom_right), down), across);
    const V16 high =
        weigh_across(weigh(green_alpha(top_left), green_alpha(bottom_left), down),
                     weigh(green_alpha(top_right), green_alpha(bottom_right), down), across);
    store(join(low, high), d32, out + i, n);
  });
}
