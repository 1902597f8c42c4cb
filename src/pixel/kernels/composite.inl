// Spans of pixels in every blend mode. The formulas are those of the W3C's "Compositing and
// Blending", on premultiplied channels; s and d are a channel of the source and of the target, and
// sa and da their alphas. Rounding follows pixman's wherever that works in integers.

HWY_INLINE Ints soft_light(Ints s, Ints sa, Ints d, Ints da) {
  // Only +, -, *, / and the square root, which are the same on every processor.
  const Floats one = hn::Set(df, 1.0F);
  const Floats source_alpha = hn::ConvertTo(df, sa);
  const Floats target_alpha = hn::ConvertTo(df, da);
  const Floats pull = hn::ConvertTo(df, s + s - sa);
  const Floats base = hn::Min(one, hn::ConvertTo(df, d) / hn::Max(target_alpha, one));
  const Floats cubic =
      ((base * hn::Set(df, 16.0F) - hn::Set(df, 12.0F)) * base + hn::Set(df, 4.0F)) * base;
  const Floats lit = hn::IfThenElse(base <= hn::Set(df, 0.25F), cubic, hn::Sqrt(base));
  const Floats change = hn::IfThenElse(pull <= hn::Zero(df), base * (one - base), lit - base);
  return hn::ConvertTo(di, (source_alpha * base + pull * change) * target_alpha);
}

/// a / b, rounded toward zero, with 1 in place of a `b` below that.
HWY_INLINE Ints quotient(Ints a, Ints b) {
  return hn::ConvertTo(di, hn::ConvertTo(df, a) / hn::ConvertTo(df, hn::Max(b, hn::Set(di, 1))));
}

/// The share of the result where source and target overlap, times 255.
template <BlendMode Mode>
HWY_INLINE Ints overlap(Ints s, Ints sa, Ints d, Ints da) {
  if constexpr (Mode == BlendMode::screen) {
    return s * da + d * sa - s * d;
  } else if constexpr (Mode == BlendMode::overlay || Mode == BlendMode::hard_light) {
    const auto dark = Mode == BlendMode::overlay ? d + d < da : s + s < sa;
    return hn::IfThenElse(dark, hn::ShiftLeft<1>(s * d),
                          sa * da - hn::ShiftLeft<1>((da - d) * (sa - s)));
  } else if constexpr (Mode == BlendMode::darken) {
    return hn::Min(s * da, d * sa);
  } else if constexpr (Mode == BlendMode::lighten) {
    return hn::Max(s * da, d * sa);
  } else if constexpr (Mode == BlendMode::color_dodge) {
    const Ints lit = hn::IfThenElse(s < sa, quotient(d * sa * sa, sa - s), sa * da);
    return hn::IfThenElseZero(d > hn::Zero(di), hn::Min(sa * da, lit));
  } else if constexpr (Mode == BlendMode::color_burn) {
    const Ints burnt = hn::IfThenElse(s > hn::Zero(di), quotient((da - d) * sa * sa, s), sa * da);
    return sa * da - hn::IfThenElseZero(d < da, hn::Min(sa * da, burnt));
  } else if constexpr (Mode == BlendMode::soft_light) {
    return soft_light(s, sa, d, da);
  } else if constexpr (Mode == BlendMode::difference) {
    return hn::Abs(s * da - d * sa);
  } else {
    static_assert(Mode == BlendMode::exclusion);
    return s * da + d * sa - hn::ShiftLeft<1>(s * d);
  }
}

HWY_INLINE Ints to_channel(Ints product) {
  const Ints held = hn::Min(hn::Max(product, hn::Zero(di)), hn::Set(di, 255 * 255));
  const Ints rounded = held + hn::Set(di, 128);
  return hn::ShiftRight<8>(rounded + hn::ShiftRight<8>(rounded));
}

template <BlendMode Mode>
HWY_INLINE V32 combine(V32 source, V32 target) {
  if constexpr (Mode == BlendMode::normal) {
    return over(source, target);
  } else if constexpr (Mode == BlendMode::replace) {
    return source;
  } else if constexpr (Mode == BlendMode::add) {
    return add_saturated(source, target);
  } else if constexpr (Mode == BlendMode::multiply) {
    return add_saturated(
        scale_all(source, alpha_pairs(hn::Not(target))),
        add_saturated(scale_all(target, alpha_pairs(hn::Not(source))), scale_each(source, target)));
  } else {
    const Ints full = hn::Set(di, 255);
    const Ints sa = channel<24>(source);
    const Ints da = channel<24>(target);
    const auto mixed = [&](Ints s, Ints d) HWY_ATTR {
      return to_channel((full - sa) * d + (full - da) * s + overlap<Mode>(s, sa, d, da));
    };
    return from_channels(to_channel((sa + da) * full - sa * da),
                         mixed(channel<16>(source), channel<16>(target)),
                         mixed(channel<8>(source), channel<8>(target)),
                         mixed(channel<0>(source), channel<0>(target)));
  }
}

template <BlendMode Mode>
void composite_in(Pixel* target, const Pixel* source, int count, Pixel factor, bool opaque) {
  const V32 forced = hn::Set(d32, opaque ? alpha_bits : 0);
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    V32 pixels = load(d32, source + i, n);
    if (factor != white_pixel) pixels = scale_each(pixels, hn::Set(d32, factor));
    const V32 under = hn::Or(load(d32, target + i, n), forced);
    store(hn::Or(combine<Mode>(pixels, under), forced), d32, target + i, n);
  });
}

template <std::size_t... Modes>
constexpr auto compositors(std::index_sequence<Modes...> /*modes*/) {
  return std::array{&composite_in<static_cast<BlendMode>(Modes)>...};
}

void composite(Pixel* target, const Pixel* source, int count, Pixel factor, BlendMode mode,
               bool opaque) {
  constexpr std::size_t modes = static_cast<std::size_t>(BlendMode::replace) + 1;
  static constexpr auto by_mode = compositors(std::make_index_sequence<modes>());
  by_mode.at(static_cast<std::size_t>(mode))(target, source, count, factor, opaque);
}

void fill(Pixel* target, int count, Pixel value) {
  const V32 pixels = hn::Set(d32, value);
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR { store(pixels, d32, target + i, n); });
}

void cover(Pixel* pixels, const std::uint8_t* coverage, int count) {
  each_vector(count, [=](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 share = hn::PromoteTo(d32, load(hn::Rebind<std::uint8_t, D32>(), coverage + i, n));
    const V16 pairs = hn::BitCast(d16, hn::Or(share, hn::ShiftLeft<16>(share)));
    store(scale_all(load(d32, pixels + i, n), pairs), d32, pixels + i, n);
  });
}
