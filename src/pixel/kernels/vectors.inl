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

constexpr D32 d32;
constexpr D16 d16;
constexpr D8 d8;
constexpr SignedD32 di;
constexpr FloatD32 df;
constexpr int lanes = static_cast<int>(hn::MaxLanes(d32));

/// Loads `count` lanes from any address, or a whole vector if `count` is more. The other lanes are
/// 0, and their memory is not read.
template <class D>
HWY_INLINE hn::Vec<D> load(D d, const void* from, int count = HWY_MAX_BYTES) {
  const hn::Repartition<std::uint8_t, D> bytes;
  const auto* source = static_cast<const std::uint8_t*>(from);
  if (HWY_LIKELY(count >= static_cast<int>(hn::MaxLanes(d)))) {
    return hn::BitCast(d, hn::LoadU(bytes, source));
  }
  const std::size_t size = to_size(count) * sizeof(hn::TFromD<D>);
#if HWY_TARGET == HWY_AVX3 && !HWY_MEM_OPS_MIGHT_FAULT
  return hn::BitCast(d, hn::MaskedLoad(hn::FirstN(bytes, size), bytes, source));
#else
  alignas(64) std::array<std::uint8_t, hn::MaxLanes(bytes)> padded{};
  std::memcpy(padded.data(), source, size);
  return hn::BitCast(d, hn::Load(bytes, padded.data()));
#endif
}

template <class D>
HWY_INLINE void store(hn::Vec<D> value, D d, void* to, int count = HWY_MAX_BYTES) {
  const hn::Repartition<std::uint8_t, D> bytes;
  auto* target = static_cast<std::uint8_t*>(to);
  if (HWY_LIKELY(count >= static_cast<int>(hn::MaxLanes(d)))) {
    hn::StoreU(hn::BitCast(bytes, value), bytes, target);
    return;
  }
  const std::size_t size = to_size(count) * sizeof(hn::TFromD<D>);
#if HWY_TARGET == HWY_AVX3 && !HWY_MEM_OPS_MIGHT_FAULT
  hn::BlendedStore(hn::BitCast(bytes, value), hn::FirstN(bytes, size), bytes, target);
#else
  alignas(64) std::array<std::uint8_t, hn::MaxLanes(bytes)> padded{};
  hn::Store(hn::BitCast(bytes, value), bytes, padded.data());
  std::memcpy(target, padded.data(), size);
#endif
}

/// Calls `body(first, count)` for each vector of a span. Whole vectors get a loop of their own,
/// where `count` is a constant and `load` and `store` lose their test.
template <int Step = lanes, class Body>
HWY_INLINE void each_vector(int count, const Body& body) {
  std::ptrdiff_t first = 0;
  for (; first + Step <= count; first += Step) body(first, Step);
  if (first < count) body(first, static_cast<int>(count - first));
}

// Channels are worked on in pairs, in 16-bit lanes, which needs no unpacking or packing.

HWY_INLINE V16 blue_red(V32 pixels) {
  return hn::And(hn::BitCast(d16, pixels), hn::Set(d16, 0xFF));
}

HWY_INLINE V16 green_alpha(V32 pixels) {
  return hn::ShiftRight<8>(hn::BitCast(d16, pixels));
}

HWY_INLINE V32 join(V16 blue_and_red, V16 green_and_alpha) {
  return hn::BitCast(d32, hn::Or(blue_and_red, hn::ShiftLeft<8>(green_and_alpha)));
}

/// Each pixel's alpha, in both of its 16-bit lanes.
HWY_INLINE V16 alpha_pairs(V32 pixels) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> order = {
      3, 0x80, 3, 0x80, 7, 0x80, 7, 0x80, 11, 0x80, 11, 0x80, 15, 0x80, 15, 0x80};
  return hn::BitCast(
      d16, hn::TableLookupBytesOr0(hn::BitCast(d8, pixels), hn::LoadDup128(d8, order.data())));
}

/// a * b / 255, rounded to nearest.
HWY_INLINE V16 scale(V16 a, V16 b) {
  return hn::MulHigh(hn::Add(hn::Mul(a, b), hn::Set(d16, 128)), hn::Set(d16, 257));
}

HWY_INLINE V32 scale_all(V32 pixels, V16 factor) {
  return join(scale(blue_red(pixels), factor), scale(green_alpha(pixels), factor));
}

HWY_INLINE V32 scale_each(V32 pixels, V32 factors) {
  return join(scale(blue_red(pixels), blue_red(factors)),
              scale(green_alpha(pixels), green_alpha(factors)));
}

HWY_INLINE V32 add_saturated(V32 a, V32 b) {
  return hn::BitCast(d32, hn::SaturatedAdd(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

HWY_INLINE V32 over(V32 source, V32 target) {
  return add_saturated(source, scale_all(target, alpha_pairs(hn::Not(source))));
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
