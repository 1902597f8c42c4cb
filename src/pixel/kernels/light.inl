// Lamps and fog. What is left out for a group of spots would change no bit of any of them, so a
// frame does not depend on how it is cut.

constexpr hn::Rebind<Depth, D32> d_line_depths;

HWY_INLINE void store_spot(Spots& spots, std::size_t axis, int at, Floats value) {
  hn::Store(value, df, spots.axes[axis].data() + at);
}

std::array<int, 2> survey_depths(const DepthCanvas& given, Depth* out) {
  const DepthCanvas canvas = given;
  const auto load_line = [](const Depth* from)
                             HWY_ATTR { return hn::PromoteTo(di, hn::LoadU(d_line_depths, from)); };
  const Ints none = hn::Set(di, no_depth);
  Ints least = hn::Set(di, INT16_MAX);
  Ints most = none;
  const int pitch = ceil_div(canvas.area.width, Canvas::line) * Canvas::line;
  for (int y = 0; y < canvas.area.height; ++y) {
    for (int x = 0; x < pitch; x += lanes, out += lanes) {
      const std::ptrdiff_t at = y * canvas.stride + x;
      Ints depths = hn::IfThenElse(hn::Iota(di, 0) < hn::Set(di, canvas.area.width - x),
                                   load_line(canvas.front + at), none);
      // A faint veil is lit as the surface under it is.
      if (const auto veiled = hn::TestBit(depths, hn::Set(di, 1)); !hn::AllFalse(di, veiled)) {
        const Ints solid = load_line(canvas.solid + at);
        const auto faint = channel<24>(hn::LoadU(d32, canvas.veil + at)) < hn::Set(di, 144);
        depths = hn::IfThenElse(hn::And(hn::And(veiled, faint), solid > none), solid, depths);
      }
      most = hn::Max(most, depths);
      least = hn::IfThenElse(depths > none, hn::Min(least, depths), least);
      hn::StoreU(hn::DemoteTo(d_line_depths, depths), d_line_depths, out);
    }
  }
  return {hn::GetLane(hn::MinOfLanes(di, least)), hn::GetLane(hn::MaxOfLanes(di, most))};
}

void place_slanted(const Depth* depths, Size size, const SlantedSpace& given, Spots& spots) {
  const SlantedSpace space = given;
  int at = 0;
  for (int y = 0; y < size.height; ++y) {
    const auto row = static_cast<float>(space.first.y + y);
    for (int x = 0; x < size.width; x += lanes, at += lanes) {
      const Floats column = hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, space.first.x + x));
      const Floats depth =
          hn::ConvertTo(df, hn::PromoteTo(di, hn::LoadU(d_line_depths, depths + at)));
      for (std::size_t axis = 0; axis < 2; ++axis) {
        store_spot(spots, axis, at,
                   column * hn::Set(df, space.across[axis]) +
                       depth * hn::Set(df, space.nearer[axis]) +
                       hn::Set(df, row * space.down[axis] + space.start[axis]));
      }
      store_spot(spots, 2, at, depth * hn::Set(df, space.nearer[2]) + hn::Set(df, space.start[2]));
    }
  }
}

void place_in_sight(const Layer& given_layer, const EyeSpace& given, Spots& spots) {
  const Layer layer = given_layer;
  const EyeSpace space = given;
  const int pitch = ceil_div(layer.area.height, Canvas::line) * Canvas::line;
  int at = 0;
  for (int x = 0; x < layer.area.width; ++x) {
    const auto column = static_cast<float>(layer.area.x + x);
    for (int y = 0; y < pitch; y += lanes, at += lanes) {
      const Floats nearness = hn::IfThenElse(
          hn::RebindMask(df, hn::Iota(di, 0) < hn::Set(di, layer.area.height - y)),
          hn::LoadU(df, layer.nearness + x * layer.stride + y), hn::Set(df, layer.nearness[0]));
      const Floats far = hn::Max(
          hn::Set(df, 1.0F) / hn::Max(nearness, hn::Set(df, 1.0F / 256)) - hn::Set(df, space.bias),
          hn::Zero(df));
      const Floats row = hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, layer.area.y + y));
      for (std::size_t axis = 0; axis < 2; ++axis)
        store_spot(spots, axis, at,
                   far * hn::Set(df, space.ahead[axis] + column * space.across[axis]));
      store_spot(spots, 2, at, far * (row * hn::Set(df, space.down) + hn::Set(df, space.rise)));
    }
  }
  spots.count = at;
}

HWY_INLINE Floats dot_with(const Spots& spots, int at, const Float3& normal, float offset) {
  return hn::Load(df, spots.axes[0].data() + at) * hn::Set(df, normal[0]) +
         hn::Load(df, spots.axes[1].data() + at) * hn::Set(df, normal[1]) +
         (hn::Load(df, spots.axes[2].data() + at) * hn::Set(df, normal[2]) + hn::Set(df, offset));
}

/// A shadow that falls on some of the spots. Its sides are those that cut through them.
struct PartialShadow {
  std::array<Float3, 5> normals;
  std::array<float, 5> offsets;
  std::size_t count;
};

/// `open` is the share of the lamp that each spot sees.
template <std::size_t Planes>
HWY_INLINE void cast_shadow(const Spots& spots, const PartialShadow& given, float* open) {
  const PartialShadow shadow = given;
  const int count = spots.count;
  for (int at = 0; at < count; at += lanes) {
    const Floats blur =
        dot_with(spots, at, shadow.normals[0], shadow.offsets[0]) * hn::Set(df, Shadows::blur);
    Floats outside = hn::Zero(df);
    for (std::size_t i = 1; i < Planes; ++i)
      outside =
          hn::Max(outside, hn::Neg(dot_with(spots, at, shadow.normals[i], shadow.offsets[i])));
    const Floats before = hn::Load(df, open + at);
    hn::Store(hn::IfThenElse(outside < blur,
                             hn::Min(before, outside / hn::Max(blur, hn::Set(df, 1e-9F))), before),
              df, open + at);
  }
}

/// Calls `visit` with each shadow that falls on some spots. False, at once, if one falls on all.
template <class Visit>
HWY_INLINE bool find_shadows(const Spots& spots, const Beam& beam, const Visit& visit) {
  // More than any rounding.
  constexpr float margin = 1.0F / 256;
  const Float3 centre{spots.centre[0] + beam.origin[0], spots.centre[1] + beam.origin[1],
                      spots.centre[2] + beam.origin[2]};
  for (const Shadows& shadows : beam.shadows) {
    for (std::size_t first = 0; first < Shadows::width; first += lanes) {
      alignas(64) std::array<std::array<float, lanes>, 5> least;
      Floats blur = hn::Zero(df);
      Floats nearest_out = hn::Set(df, 1.0F);
      Floats farthest_in = hn::Set(df, 1.0F);
      for (std::size_t i = 0; i < 5; ++i) {
        const auto along = [&](const Float3& way) HWY_ATTR {
          return hn::Load(df, &shadows.normals[i][0][first]) * hn::Set(df, way[0]) +
                 hn::Load(df, &shadows.normals[i][1][first]) * hn::Set(df, way[1]) +
                 hn::Load(df, &shadows.normals[i][2][first]) * hn::Set(df, way[2]);
        };
        const Floats middle =
            i == 0 ? along(centre) - hn::Load(df, &shadows.distances[first]) : along(centre);
        const Floats spread = hn::Abs(along(spots.reach[0])) + hn::Abs(along(spots.reach[1])) +
                              hn::Abs(along(spots.reach[2])) + hn::Set(df, margin);
        nearest_out = hn::Min(nearest_out, middle + spread + blur);
        if (i == 0) blur = (middle + spread) * hn::Set(df, Shadows::blur);
        farthest_in = hn::Min(farthest_in, middle - spread);
        hn::Store(middle - spread, df, least[i].data());
      }
      if (!hn::AllFalse(df, farthest_in > hn::Zero(df))) return false;
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(df, nearest_out > hn::Zero(df), bits.data());
      for (unsigned left = bits[0] | unsigned{bits[1]} << 8; left != 0; left &= left - 1) {
        const auto lane = to_size(std::countr_zero(left));
        PartialShadow shadow{};
        for (std::size_t i = 0; i < 5; ++i) {
          if (i > 0 && least[i][lane] > 0) continue;
          const auto& [x, y, z] = shadows.normals[i];
          const Float3 normal{x[first + lane], y[first + lane], z[first + lane]};
          shadow.normals[shadow.count] = normal;
          shadow.offsets[shadow.count++] = normal[0] * beam.origin[0] + normal[1] * beam.origin[1] +
                                           normal[2] * beam.origin[2] -
                                           (i == 0 ? shadows.distances[first + lane] : 0);
        }
        visit(shadow);
      }
    }
  }
  return true;
}

void shine(const Beam& given, Spots& spots) {
  const Beam beam = given;
  alignas(64) std::array<float, Spots::most> open;
  bool is_shaded = false;
  const int count = spots.count;
  const auto cast = [&](const PartialShadow& shadow) HWY_ATTR {
    for (int at = 0; at < count && !is_shaded; at += lanes)
      hn::Store(hn::Set(df, 1.0F), df, open.data() + at);
    is_shaded = true;
    constexpr std::array by_count{cast_shadow<1>, cast_shadow<2>, cast_shadow<3>, cast_shadow<4>,
                                  cast_shadow<5>};
    by_count[shadow.count - 1](spots, shadow, open.data());
  };
  if (!find_shadows(spots, beam, cast)) return;
  const V32 light = hn::Set(d32, beam.light);
  const Floats scale = hn::Set(df, 16 / (beam.radius * beam.radius));
  for (int at = 0; at < count; at += lanes) {
    const auto squared = [&](std::size_t axis) HWY_ATTR {
      const Floats away =
          hn::Load(df, spots.axes[axis].data() + at) + hn::Set(df, beam.origin[axis]);
      return away * away;
    };
    const Floats near =
        hn::Max(hn::Set(df, 16.0F) - (squared(0) + squared(1) + squared(2)) * scale, hn::Zero(df));
    Floats share = near * near;
    if (is_shaded) share = share * hn::Load(df, open.data() + at);
    const V32 whole = hn::BitCast(d32, rounded(share));
    const V16 pairs = hn::BitCast(d16, hn::Or(whole, hn::ShiftLeft<16>(whole)));
    const V32 added =
        hn::Or(hn::BitCast(d32, hn::ShiftRight<8>(blue_red(light) * pairs)),
               hn::And(hn::BitCast(d32, green_alpha(light) * pairs), hn::Set(d32, 0xFF00)));
    hn::Store(add_saturated(hn::Load(d32, spots.lights.data() + at), added), d32,
              spots.lights.data() + at);
  }
}

void dim_by_fog(const FogPatches& given, Spots& spots) {
  const FogPatches fog = given;
  const int count = spots.count;
  for (int at = 0; at < count; at += lanes) {
    // In 256ths of a square, eased so that the squares do not show as creases.
    const auto locate = [&](std::size_t axis, int first, int length, Ints& share) HWY_ATTR {
      const Ints place = rounded(
          held((hn::Load(df, spots.axes[axis].data() + at) + hn::Set(df, fog.origin[axis])) *
                   hn::Set(df, 256.0F),
               -0x1p21F, 0x1p21F));
      const Ints part = hn::And(place, hn::Set(di, 255));
      share = hn::ShiftRight<16>(part * part * (hn::Set(di, 768) - part - part));
      return hn::Min(hn::Max(hn::ShiftRight<8>(place) - hn::Set(di, first), hn::Zero(di)),
                     hn::Set(di, length - 1));
    };
    Ints across;
    Ints down;
    const Ints x = locate(0, fog.first.x, fog.size.width, across);
    const Ints y = locate(1, fog.first.y, fog.size.height, down);
    const V32 corners = hn::GatherIndex(d32, fog.corners, y * hn::Set(di, fog.size.width) + x);
    const auto mixed = [](Ints from, Ints to, Ints share)
                           HWY_ATTR { return from + hn::ShiftRight<8>((to - from) * share); };
    const Ints level = mixed(mixed(channel<0>(corners), channel<8>(corners), across),
                             mixed(channel<16>(corners), channel<24>(corners), across), down);
    const V32 lights = scale_all(hn::Load(d32, spots.lights.data() + at),
                                 hn::BitCast(d16, hn::Or(level, hn::ShiftLeft<16>(level))));
    hn::Store(lights, d32, spots.lights.data() + at);
  }
}

void light_rows(const DepthCanvas& given, const Pixel* lights, bool is_even, Pixel on_void) {
  const DepthCanvas canvas = given;
  const int pitch = is_even ? 0 : ceil_div(canvas.area.width, Canvas::line) * Canvas::line;
  for (int y = 0; y < canvas.area.height; ++y, lights += pitch) {
    Pixel* const colors = canvas.color + y * canvas.stride;
    const Depth* const depths = canvas.front + y * canvas.stride;
    each_vector(canvas.area.width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      const V32 old = load(d32, colors + i, n);
      const auto none =
          hn::PromoteTo(di, hn::LoadU(d_line_depths, depths + i)) == hn::Set(di, no_depth);
      const V32 light = is_even ? hn::Set(d32, *lights) : hn::Load(d32, lights + i);
      store(in_light(old, hn::IfThenElse(hn::RebindMask(d32, none), hn::Set(d32, on_void), light)),
            d32, colors + i, n);
    });
  }
}

void light_span(Pixel* pixels, const Pixel* lights, int count, bool opaque) {
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    const V32 own = hn::Or(load(d32, pixels + i, n), hn::Set(d32, opaque ? alpha_bits : 0));
    store(in_light(own, load(d32, lights + i, n)), d32, pixels + i, n);
  });
}
