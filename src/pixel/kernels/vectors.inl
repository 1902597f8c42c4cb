// Vector types, and the arithmetic that all kernels share.

using Pixel = std::uint32_t;

using D32 = hn::CappedTag<std::uint32_t, 16>;
using D16 = hn::Repartition<std::uint16_t, D32>;
using D8 = hn::Repartition<std::uint8_t, D32>;
using SignedD32 = hn::RebindToSigned<D32>;
using FloatD32 = hn::Rebind<float, D32>;
using V32 = hn::Vec<D32>;
using V16 = hn::Vec<D16>;
using Ints = hn::Vec<SignedD32>;
using Floats = hn::Vec<FloatD32>;
using FloatMask = hn::Mask<FloatD32>;

constexpr D32 d32;
constexpr D16 d16;
constexpr D8 d8;
constexpr SignedD32 di;
constexpr FloatD32 df;
constexpr int lanes = static_cast<int>(hn::MaxLanes(d32));

/// Whether the processor can leave some lanes' memory alone.
template <class D>
constexpr bool has_masks = (HWY_TARGET == HWY_AVX3 && !HWY_MEM_OPS_MIGHT_FAULT) ||
                           (HWY_TARGET == HWY_AVX2 && sizeof(hn::TFromD<D>) == 4);

/// Loads `count` lanes from any address, or a whole vector if `count` is more. The other lanes are
/// 0, and their memory is not read.
template <class D>
HWY_INLINE hn::Vec<D> load(D d, const void* from, int count = HWY_MAX_BYTES) {
  const hn::Repartition<std::uint8_t, D> bytes;
  const auto* source = static_cast<const std::uint8_t*>(from);
  if (HWY_LIKELY(count >= static_cast<int>(hn::MaxLanes(d)))) {
    return hn::BitCast(d, hn::LoadU(bytes, source));
  }
  using Lane = hn::TFromD<D>;
  if constexpr (has_masks<D>) {
    return hn::MaskedLoad(hn::FirstN(d, to_size(count)), d, static_cast<const Lane*>(from));
  } else {
    alignas(64) std::array<Lane, hn::MaxLanes(D())> padded{};
    std::memcpy(padded.data(), from, to_size(count) * sizeof(Lane));
    return hn::Load(d, padded.data());
  }
}

template <class D>
HWY_INLINE void store(hn::Vec<D> value, D d, void* to, int count = HWY_MAX_BYTES) {
  const hn::Repartition<std::uint8_t, D> bytes;
  auto* target = static_cast<std::uint8_t*>(to);
  if (HWY_LIKELY(count >= static_cast<int>(hn::MaxLanes(d)))) {
    hn::StoreU(hn::BitCast(bytes, value), bytes, target);
    return;
  }
  using Lane = hn::TFromD<D>;
  if constexpr (has_masks<D>) {
    hn::BlendedStore(value, hn::FirstN(d, to_size(count)), d, static_cast<Lane*>(to));
  } else {
    alignas(64) std::array<Lane, hn::MaxLanes(D())> padded{};
    hn::Store(value, d, padded.data());
    std::memcpy(to, padded.data(), to_size(count) * sizeof(Lane));
  }
}

/// A bit for each lane, from the first up.
HWY_INLINE std::uint64_t bits_of(hn::Mask<SignedD32> chosen) {
  std::array<std::uint8_t, 8> bytes;
  hn::StoreMaskBits(di, chosen, bytes.data());
  // No wider than what was stored, or the load would wait for that.
  std::conditional_t<(lanes > 8), std::uint16_t, std::uint8_t> bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof bits);
  return bits;
}

/// Stores a whole vector, which starts with the chosen lanes, and returns their count. Without an
/// instruction for it, Highway's own copies its table at every call.
HWY_INLINE int store_chosen(V32 values, hn::Mask<SignedD32> chosen, std::uint32_t* to) {
  if constexpr (HWY_TARGET == HWY_AVX3)
    return static_cast<int>(hn::CompressStore(values, hn::RebindMask(d32, chosen), d32, to));
  static constexpr auto orders = [] {
    std::array<std::array<std::uint8_t, lanes>, 1U << std::min(lanes, 8)> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
      std::size_t count = 0;
      for (std::size_t rest = bits; rest != 0; rest &= rest - 1)
        table[bits][count++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    return table;
  }();
  const auto bits = static_cast<std::size_t>(bits_of(chosen));
  const Ints order =
      hn::PromoteTo(di, hn::LoadU(hn::Rebind<std::uint8_t, D32>(), orders[bits].data()));
  hn::StoreU(hn::TableLookupLanes(values, hn::IndicesFromVec(d32, order)), d32, to);
  return std::popcount(bits);
}

/// Calls `body(first, count)` for each vector of a span. Whole vectors get a loop of their own,
/// where `count` is a constant and `load` and `store` lose their test.
template <int Step = lanes, class Body>
HWY_INLINE void each_vector(int count, const Body& body) {
  std::ptrdiff_t first = 0;
  for (; first + Step <= count; first += Step) body(first, Step);
  if (first < count) body(first, static_cast<int>(count - first));
}

// Channels are worked on in pairs, in 16-bit lanes, which needs no unpacking or packing. These take
// vectors of any width.

template <class Lane, class V>
using Recut = hn::Repartition<Lane, hn::DFromV<V>>;

template <class V>
HWY_INLINE auto blue_red(V pixels) {
  const Recut<std::uint16_t, V> d;
  return hn::And(hn::BitCast(d, pixels), hn::Set(d, 0xFF));
}

template <class V>
HWY_INLINE auto green_alpha(V pixels) {
  return hn::ShiftRight<8>(hn::BitCast(Recut<std::uint16_t, V>(), pixels));
}

template <class V>
HWY_INLINE auto join(V blue_and_red, V green_and_alpha) {
  return hn::BitCast(Recut<Pixel, V>(), hn::Or(blue_and_red, hn::ShiftLeft<8>(green_and_alpha)));
}

/// One byte of each pixel, in both of its 16-bit lanes.
template <std::uint8_t Byte, class V>
HWY_INLINE V both_halves(V pixels) {
  constexpr std::uint8_t zero = 0x80;
  alignas(16) static constexpr std::array<std::uint8_t, 16> order = {
      Byte,     zero, Byte,     zero, Byte + 4,  zero, Byte + 4,  zero,
      Byte + 8, zero, Byte + 8, zero, Byte + 12, zero, Byte + 12, zero};
  const Recut<std::uint8_t, V> bytes;
  return hn::BitCast(hn::DFromV<V>(), hn::TableLookupBytesOr0(hn::BitCast(bytes, pixels),
                                                              hn::LoadDup128(bytes, order.data())));
}

template <class V>
HWY_INLINE auto alpha_pairs(V pixels) {
  return hn::BitCast(Recut<std::uint16_t, V>(), both_halves<3>(pixels));
}

/// a * b / 255, rounded to nearest.
template <class V>
HWY_INLINE V scale(V a, V b) {
  const hn::DFromV<V> d;
  return hn::MulHigh(hn::Add(hn::Mul(a, b), hn::Set(d, 128)), hn::Set(d, 257));
}

template <class V, class Pairs>
HWY_INLINE V scale_all(V pixels, Pairs factor) {
  return join(scale(blue_red(pixels), factor), scale(green_alpha(pixels), factor));
}

template <class V>
HWY_INLINE V scale_each(V pixels, V factors) {
  return join(scale(blue_red(pixels), blue_red(factors)),
              scale(green_alpha(pixels), green_alpha(factors)));
}

template <class V>
HWY_INLINE V add_saturated(V a, V b) {
  const Recut<std::uint8_t, V> bytes;
  return hn::BitCast(hn::DFromV<V>(),
                     hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}

template <class V>
HWY_INLINE V over(V source, V target) {
  return add_saturated(source, scale_all(target, alpha_pairs(hn::Not(source))));
}

/// Each colour times that of a light, in 128ths. The light's alpha plays no part.
template <class V>
HWY_INLINE V in_light(V pixels, V light) {
  const hn::DFromV<V> d;
  const V whole = hn::OrAnd(hn::Set(d, 0x80000000), light, hn::Set(d, 0xFFFFFF));
  const auto most = alpha_pairs(pixels);
  return join(hn::Min(hn::ShiftRight<7>(blue_red(pixels) * blue_red(whole)), most),
              hn::Min(hn::ShiftRight<7>(green_alpha(pixels) * green_alpha(whole)), most));
}

/// The channel at bit `Shift`, alone in its lane.
template <int Shift>
HWY_INLINE Ints channel(V32 pixels) {
  return hn::BitCast(di, hn::And(hn::ShiftRight<Shift>(pixels), hn::Set(d32, 0xFF)));
}

HWY_INLINE V32 from_channels(Ints alpha, Ints red, Ints green, Ints blue) {
  return hn::BitCast(d32, hn::Or(hn::Or(hn::ShiftLeft<24>(alpha), hn::ShiftLeft<16>(red)),
                                 hn::Or(hn::ShiftLeft<8>(green), blue)));
}

HWY_INLINE Floats held(Floats value, float low, float high) {
  return hn::Min(hn::Max(value, hn::Set(df, low)), hn::Set(df, high));
}

HWY_INLINE V32 lit(V32 pixels, Ints relief) {
  const Ints light = hn::And(relief, hn::Set(di, 255));
  const V16 most = alpha_pairs(pixels);
  const auto times = [&](V16 channels, Ints factors) HWY_ATTR {
    return hn::Min(hn::ShiftRight<7>(channels * hn::BitCast(d16, factors)), most);
  };
  return join(times(blue_red(pixels), hn::Or(light, hn::ShiftLeft<16>(light))),
              times(green_alpha(pixels), hn::Or(light, hn::Set(di, 128 << 16))));
}
