// Cross-fades: one multiply a channel, in the target's own format.

/// Alpha from 0 to 256, so that a shift can stand for the division and 255 still means all.
HWY_INLINE V16 mix_weight(std::uint8_t alpha) {
  return hn::Set(d16, static_cast<std::uint16_t>(alpha + (alpha >> 7)));
}

/// The change to a channel, rounded, in the top byte of its lane.
HWY_INLINE V16 mix_change(V16 target, V16 source, V16 weight) {
  return (source - target) * weight + hn::Set(d16, 128);
}

void mix_8888(std::byte* target, const std::byte* source, int count, std::uint8_t alpha) {
  const V16 weight = mix_weight(alpha);
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 to = load(d32, target + 4 * i, n);
    const V32 from = load(d32, source + 4 * i, n);
    const V16 low = hn::ShiftRight<8>(mix_change(blue_red(to), blue_red(from), weight));
    const V16 high = mix_change(green_alpha(to), green_alpha(from), weight);
    const V16 changes = hn::OrAnd(low, high, hn::Set(d16, 0xFF00));
    store(hn::BitCast(d8, to) + hn::BitCast(d8, changes), d8, target + 4 * i, 4 * n);
  });
}

/// The change to the RGB565 field at bit `Shift`, signed and in place, so that adding it to the
/// pixel needs no unpacking of the result. One instruction multiplies, rounds and shifts; it takes
/// the weight negated, because -1 fits its 15 bits of fraction and 1 does not.
template <int Shift, int Bits>
HWY_INLINE V16 field_change(V16 target, V16 source, V16 negated_weight) {
  const hn::RebindToSigned<D16> signed_lanes;
  const auto field = [](V16 pixels) HWY_ATTR {
    if constexpr (Shift > 0) pixels = hn::ShiftRight<Shift>(pixels);
    return Shift + Bits == 16 ? pixels : hn::And(pixels, hn::Set(d16, (1 << Bits) - 1));
  };
  const auto change = hn::MulFixedPoint15(hn::BitCast(signed_lanes, field(target) - field(source)),
                                          hn::BitCast(signed_lanes, negated_weight));
  return hn::BitCast(d16, hn::ShiftLeft<Shift>(change));
}

void mix_565(std::byte* target, const std::byte* source, int count, std::uint8_t alpha) {
  const V16 weight = hn::Zero(d16) - hn::ShiftLeft<7>(mix_weight(alpha));
  each_vector<2 * lanes>(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V16 to = load(d16, target + 2 * i, n);
    const V16 from = load(d16, source + 2 * i, n);
    store(to + field_change<0, 5>(to, from, weight) + field_change<5, 6>(to, from, weight) +
              field_change<11, 5>(to, from, weight),
          d16, target + 2 * i, n);
  });
}
