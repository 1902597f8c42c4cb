// Rows into and out of the pixel formats, and those of image files.

/// As many RGB565 pixels as a `V32` has lanes.
constexpr hn::Rebind<std::uint16_t, D32> d565;

void load_565(const std::byte* row, int count, Pixel* out) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 packed = hn::PromoteTo(d32, load(d565, row + 2 * i, n));
    const V32 red_blue =
        hn::And(hn::Or(hn::ShiftLeft<8>(packed), hn::ShiftLeft<3>(packed)), hn::Set(d32, 0xF800F8));
    const V32 green = hn::And(hn::ShiftLeft<5>(packed), hn::Set(d32, 0xFC00));
    const V32 low_bits = hn::Or(hn::And(hn::ShiftRight<5>(red_blue), hn::Set(d32, 0x070007)),
                                hn::And(hn::ShiftRight<6>(green), hn::Set(d32, 0x0300)));
    store(hn::Or(hn::Or(red_blue, green), hn::Or(low_bits, hn::Set(d32, alpha_bits))), d32, out + i,
          n);
  });
}

void store_565(const Pixel* pixels, int count, std::byte* row) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 source = load(d32, pixels + i, n);
    const V32 red = hn::And(hn::ShiftRight<8>(source), hn::Set(d32, 0xF800));
    const V32 red_green = hn::OrAnd(red, hn::ShiftRight<5>(source), hn::Set(d32, 0x07E0));
    const V32 packed = hn::OrAnd(red_green, hn::ShiftRight<3>(source), hn::Set(d32, 0x001F));
    store(hn::DemoteTo(d565, hn::BitCast(di, packed)), d565, row + 2 * i, n);
  });
}

/// The brightness from which a pixel is white: Bayer's 8x8 matrix, spread over 2 to 254.
constexpr Pixel dither_threshold(int x, int y) {
  Pixel rank = 0;
  for (int bit = 0; bit < 3; ++bit) {
    rank = rank << 2 | static_cast<Pixel>(((x ^ y) >> bit & 1) << 1 | (y >> bit & 1));
  }
  return rank * 4 + 2;
}

/// One bit for each of up to 16 pixels, the first in bit 15.
HWY_INLINE unsigned dither_16(const Pixel* pixels, int count, const Pixel* thresholds) {
  unsigned bits = 0;
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 source = load(d32, pixels + i, n);
    const V16 terms = blue_red(source) * hn::BitCast(d16, hn::Set(d32, 77 << 16 | 29)) +
                      green_alpha(source) * hn::BitCast(d16, hn::Set(d32, 150));
    const V32 sum = hn::And(hn::BitCast(d32, terms), hn::Set(d32, 0xFFFF)) +
                    hn::ShiftRight<16>(hn::BitCast(d32, terms));
    const V32 brightness = hn::ShiftRight<8>(sum + hn::Set(d32, 128));
    const auto black = hn::BitCast(di, brightness) < load(di, thresholds + i);
    std::array<std::uint8_t, 8> white{};
    hn::StoreMaskBits(di, hn::Not(black), white.data());
    bits |= static_cast<unsigned>(white[0] | white[1] << 8) << i;
  });
  bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
  bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
  bits = (bits & 0x0F0F) << 4 | (bits >> 4 & 0x0F0F);
  return (bits & 0x00FF) << 8 | bits >> 8;
}

void store_mono(const Pixel* pixels, int count, std::byte* row, int x, Point dither) {
  std::array<Pixel, 24> thresholds{};
  for (int i = 0; i < 24; ++i) thresholds[to_size(i)] = dither_threshold(dither.x + i, dither.y);
  for (int done = 0; done < count;) {
    const int shift = (x + done) & 7;
    const int n = std::min(16 - shift, count - done);
    const unsigned bits = dither_16(pixels + done, n, &thresholds[to_size(done & 7)]) >> shift;
    const unsigned written = (0xFFFF0000U >> n & 0xFFFF) >> shift;
    std::byte* bytes = row + (x + done) / 8;
    for (int high = 8; high >= 0 && (written >> high & 0xFF) != 0; high -= 8, ++bytes) {
      const auto mask = static_cast<std::byte>(written >> high);
      *bytes = (*bytes & ~mask) | (static_cast<std::byte>(bits >> high) & mask);
    }
    done += n;
  }
}

void load_row(PixelFormat format, const std::byte* row, int x, int count, Pixel* out) {
  if (format == PixelFormat::rgb565) {
    load_565(row + 2 * to_size(x), count, out);
  } else if (format == PixelFormat::mono) {
    for (int i = 0; i < count; ++i) {
      const bool white = (row[(x + i) / 8] & std::byte{0x80} >> (x + i) % 8) != std::byte{0};
      out[i] = white ? white_pixel : alpha_bits;
    }
  } else {
    const V32 forced = hn::Set(d32, format == PixelFormat::xrgb8888 ? alpha_bits : 0);
    each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
      store(hn::Or(load(d32, row + 4 * (x + i), n), forced), d32, out + i, n);
    });
  }
}

void store_row(PixelFormat format, const Pixel* pixels, int count, std::byte* row, int x,
               Point dither) {
  if (format == PixelFormat::rgb565) {
    store_565(pixels, count, row + 2 * to_size(x));
  } else if (format == PixelFormat::mono) {
    store_mono(pixels, count, row, x, dither);
  } else {
    std::memcpy(row + 4 * to_size(x), pixels, 4 * to_size(count));
  }
}

HWY_INLINE V32 swap_red_and_blue(V32 pixels) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> order = {2,  1, 0, 3,  6,  5,  4,  7,
                                                                     10, 9, 8, 11, 14, 13, 12, 15};
  return hn::BitCast(
      d32, hn::TableLookupBytes(hn::BitCast(d8, pixels), hn::LoadDup128(d8, order.data())));
}

void from_rgba(const std::byte* rgba, int count, Pixel* out) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 straight = swap_red_and_blue(load(d32, rgba + 4 * i, n));
    const V32 opaque = hn::Or(straight, hn::Set(d32, alpha_bits));
    store(scale_all(opaque, alpha_pairs(straight)), d32, out + i, n);
  });
}

/// As `unpack_argb`. A float division of numbers this small is exact enough to be cut down.
HWY_INLINE V32 unpremultiply(V32 pixels) {
  const Ints alpha = channel<24>(pixels);
  const Ints full = hn::Set(di, 255);
  const auto restored = [&](Ints value) HWY_ATTR {
    const Ints scaled = hn::ShiftLeft<8>(value) - value + hn::ShiftRight<1>(alpha);
    return hn::IfThenElseZero(alpha > hn::Zero(di), hn::Min(quotient(scaled, alpha), full));
  };
  return from_channels(alpha, restored(channel<16>(pixels)), restored(channel<8>(pixels)),
                       restored(channel<0>(pixels)));
}

void to_rgba(const Pixel* pixels, int count, std::byte* rgba) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    V32 source = load(d32, pixels + i, n);
    // Most of a picture is opaque or clear, and needs no division.
    const auto soft = source - hn::Set(d32, 1) < hn::Set(d32, alpha_bits - 1);
    if (!hn::AllFalse(d32, soft)) source = unpremultiply(source);
    store(swap_red_and_blue(source), d32, rgba + 4 * i, n);
  });
}

void subtract_left(const std::byte* rgba, int count, std::byte* out) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    store(load(d8, rgba + 4 * i, 4 * n) - load(d8, rgba + 4 * i - 4, 4 * n), d8, out + 4 * i,
          4 * n);
  });
}
