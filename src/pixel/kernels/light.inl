// Lamps and fog. What is left out for a group of spots would change no bit of any of them, so a
// frame does not depend on how it is cut.

constexpr hn::Rebind<Depth, D32> d_line_depths;

HWY_INLINE void store_spot(Spots& spots, std::size_t axis, int at, Floats value) {
  hn::Store(value, df, spots.axes[axis].data() + at);
}

HWY_INLINE Ints load_line(const Depth* from) {
  return hn::PromoteTo(di, hn::LoadU(d_line_depths, from));
}

void find_lit_depths(const DepthCanvas& given) {
  const DepthCanvas canvas = given;
  for (std::ptrdiff_t row = 0; row < canvas.area.height * canvas.stride; row += canvas.stride) {
    each_vector(canvas.area.width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      Ints depths = load_line(canvas.front + row + i);
      // A faint veil is lit as the surface under it is.
      if (const auto veiled = hn::TestBit(depths, hn::Set(di, 1)); !hn::AllFalse(di, veiled)) {
        const Ints solid = load_line(canvas.solid + row + i);
        const auto faint = channel<24>(hn::LoadU(d32, canvas.veil + row + i)) < hn::Set(di, 144);
        depths = hn::IfThenElse(hn::And(veiled, faint), solid, depths);
      }
      store(hn::DemoteTo(d_line_depths, depths), d_line_depths, canvas.lit + row + i, n);
    });
  }
}

std::array<int, 2> lit_depth_range(const DepthCanvas& given) {
  const DepthCanvas canvas = given;
  const hn::RebindToSigned<D16> d;
  // One less wraps around, so that no depth is never the least.
  auto least = hn::Set(d, INT16_MAX);
  auto most = hn::Set(d, no_depth);
  for (std::ptrdiff_t row = 0; row < canvas.area.height * canvas.stride; row += canvas.stride) {
    hwy::Prefetch(canvas.lit + row + 2 * canvas.area.width);
    hwy::Prefetch(canvas.lit + row + 2 * canvas.area.width + 32);
    each_vector<2 * lanes>(canvas.area.width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      auto depths = load(d, canvas.lit + row + i, n);
      if (n < 2 * lanes)
        depths = hn::IfThenElse(hn::FirstN(d, to_size(n)), depths, hn::Set(d, no_depth));
      most = hn::Max(most, depths);
      least = hn::Min(least, hn::BitCast(d, hn::BitCast(d16, depths) - hn::Set(d16, 1)));
    });
  }
  const auto halves = [](auto pairs) HWY_ATTR {
    return std::pair(hn::ShiftRight<16>(hn::BitCast(di, pairs)),
                     hn::ShiftRight<16>(hn::ShiftLeft<16>(hn::BitCast(di, pairs))));
  };
  return {hn::GetLane(hn::MinOfLanes(di, hn::Min(halves(least).first, halves(least).second))) + 1,
          hn::GetLane(hn::MaxOfLanes(di, hn::Max(halves(most).first, halves(most).second)))};
}

void place_slanted(const DepthCanvas& given_canvas, const SlantedSpace& given, Pixel ambient,
                   Spots& spots) {
  const DepthCanvas canvas = given_canvas;
  const SlantedSpace space = given;
  const int pitch = ceil_div(canvas.area.width, BandBuffer::line) * BandBuffer::line;
  for (int x = 0; x < pitch; x += lanes) {
    const Floats column = hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, space.first.x + x));
    const Floats across_x = column * hn::Set(df, space.across[0]) + hn::Set(df, space.start[0]);
    const Floats across_y = column * hn::Set(df, space.across[1]) + hn::Set(df, space.start[1]);
    Floats row = hn::Set(df, static_cast<float>(space.first.y));
    for (int y = 0, at = x; y < canvas.area.height;
         ++y, at += pitch, row = row + hn::Set(df, 1.0F)) {
      const Floats depth = hn::ConvertTo(df, load_line(canvas.lit + y * canvas.stride + x));
      const Floats flat_row = depth * hn::Set(df, space.rows_a_step) + row;
      store_spot(spots, 0, at, flat_row * hn::Set(df, space.down[0]) + across_x);
      store_spot(spots, 1, at, flat_row * hn::Set(df, space.down[1]) + across_y);
      store_spot(spots, 2, at,
                 depth * hn::Set(df, space.cells_a_step) + hn::Set(df, space.start[2]));
      hn::Store(hn::Set(d32, ambient), d32, spots.lights.data() + at);
    }
  }
  spots.count = pitch * canvas.area.height;
}

std::array<float, 2> inverse_depth_range(const Layer& given_layer) {
  const Layer layer = given_layer;
  const Floats any = hn::Set(df, layer.inverse_depth[0]);
  Floats least = any;
  Floats most = any;
  for (std::ptrdiff_t x = 0; x < layer.area.width; ++x) {
    Floats own_least = any;
    Floats own_most = any;
    each_vector(layer.area.height, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      Floats some = hn::LoadU(df, layer.inverse_depth + x * layer.stride + i);
      if (n < lanes) some = hn::IfThenElse(hn::FirstN(df, to_size(n)), some, any);
      own_least = hn::Min(own_least, some);
      own_most = hn::Max(own_most, some);
    });
    least = hn::Min(least, own_least);
    most = hn::Max(most, own_most);
  }
  return {hn::GetLane(hn::MinOfLanes(df, least)), hn::GetLane(hn::MaxOfLanes(df, most))};
}

void place_in_sight(const Layer& given_layer, const EyeSpace& given, Spots& spots) {
  const Layer layer = given_layer;
  const EyeSpace space = given;
  const int pitch = ceil_div(layer.area.height, BandBuffer::line) * BandBuffer::line;
  int at = 0;
  for (int x = 0; x < layer.area.width; ++x) {
    const auto column = static_cast<float>(layer.area.x + x);
    for (int y = 0; y < pitch; y += lanes, at += lanes) {
      const Floats inverse_depth =
          hn::IfThenElse(hn::RebindMask(df, hn::Iota(di, 0) < hn::Set(di, layer.area.height - y)),
                         hn::LoadU(df, layer.inverse_depth + x * layer.stride + y),
                         hn::Set(df, layer.inverse_depth[0]));
      const Floats far = hn::Max(
          hn::Set(df, 1.0F) / hn::Max(inverse_depth, hn::Set(df, EyeSpace::least_inverse_depth)) -
              hn::Set(df, space.bias),
          hn::Zero(df));
      const Floats row = hn::ConvertTo(df, hn::Iota(di, 0) + hn::Set(di, layer.area.y + y));
      for (std::size_t axis = 0; axis < 3; ++axis) {
        store_spot(spots, axis, at,
                   far * (row * hn::Set(df, space.down[axis]) +
                          hn::Set(df, space.ahead[axis] + column * space.across[axis])));
      }
    }
  }
  spots.count = at;
}

HWY_INLINE Floats dot_with(const Spots& spots, int at, const Float3& normal, float offset) {
  return hn::Load(df, spots.axes[0].data() + at) * hn::Set(df, normal[0]) +
         hn::Load(df, spots.axes[1].data() + at) * hn::Set(df, normal[1]) +
         (hn::Load(df, spots.axes[2].data() + at) * hn::Set(df, normal[2]) + hn::Set(df, offset));
}

/// A shadow that falls on some of the spots. The first plane gives how wide its blur is, and the
/// others how far outside of the sides that cut through the spots one is.
struct PartialShadow {
  std::array<Float3, 5> normals;
  std::array<float, 5> offsets;
  std::size_t count;
};

/// The share of a lamp that each spot sees, and where the vectors start in which some still do.
struct Openness {
  alignas(64) std::array<float, Spots::most> shares;
  std::array<std::int16_t, Spots::most / lanes> live;
  std::size_t count = 0;
};

template <std::size_t Planes>
HWY_INLINE void cast_shadow(const Spots& spots, const PartialShadow& given, Openness& open) {
  const PartialShadow shadow = given;
  const std::size_t count = open.count;
  std::size_t kept = 0;
  for (std::size_t live = 0; live < count; ++live) {
    const std::int16_t at = open.live[live];
    open.live[kept++] = at;
    const Floats blur = dot_with(spots, at, shadow.normals[0], shadow.offsets[0]);
    if (hn::AllFalse(df, blur > hn::Zero(df))) continue;
    Floats outside = hn::Zero(df);
    for (std::size_t i = 1; i < Planes; ++i)
      outside = hn::Max(outside, dot_with(spots, at, shadow.normals[i], shadow.offsets[i]));
    if (hn::AllFalse(df, outside < blur)) continue;
    const Floats before = hn::Load(df, open.shares.data() + at);
    const Floats after = hn::IfThenElse(
        outside < blur, hn::Min(before, outside / hn::Max(blur, hn::Set(df, 1e-9F))), before);
    hn::Store(after, df, open.shares.data() + at);
    if (hn::AllFalse(df, after > hn::Zero(df))) --kept;
  }
  open.count = kept;
}

/// Calls `visit` with each shadow that falls on some spots. False, at once, if one falls on all
/// or `visit` says that all are dark.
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
      for (std::uint64_t left = bits_of(hn::RebindMask(di, nearest_out > hn::Zero(df))); left != 0;
           left &= left - 1) {
        const auto lane = to_size(std::countr_zero(left));
        PartialShadow shadow{};
        for (std::size_t i = 0; i < 5; ++i) {
          if (i > 0 && least[i][lane] > 0) continue;
          const auto& [x, y, z] = shadows.normals[i];
          const float scale = i == 0 ? Shadows::blur : -1;
          const Float3 normal{scale * x[first + lane], scale * y[first + lane],
                              scale * z[first + lane]};
          shadow.normals[shadow.count] = normal;
          shadow.offsets[shadow.count++] = normal[0] * beam.origin[0] + normal[1] * beam.origin[1] +
                                           normal[2] * beam.origin[2] -
                                           (i == 0 ? scale * shadows.distances[first + lane] : 0);
        }
        if (!visit(shadow)) return false;
      }
    }
  }
  return true;
}

void shine(const Beam& given, Spots& spots) {
  const Beam beam = given;
  const int count = spots.count;
  constexpr float root = 15.98F;  // Of the greatest share that is a byte.
  const Floats scale = hn::Set(df, root / (beam.radius * beam.radius));
  const auto nearness = [&](int at) HWY_ATTR {
    const auto squared = [&](std::size_t axis) HWY_ATTR {
      const Floats away =
          hn::Load(df, spots.axes[axis].data() + at) + hn::Set(df, beam.origin[axis]);
      return away * away;
    };
    return hn::Max(hn::Set(df, root) - (squared(0) + squared(1) + squared(2)) * scale,
                   hn::Zero(df));
  };
  Openness open;
  bool is_shaded = false;
  const auto cast = [&](const PartialShadow& shadow) HWY_ATTR {
    for (int at = 0; at < count && !is_shaded; at += lanes) {
      hn::Store(hn::Set(df, 1.0F), df, open.shares.data() + at);
      open.live[open.count] = static_cast<std::int16_t>(at);
      open.count += hn::AllFalse(df, nearness(at) > hn::Zero(df)) ? 0U : 1U;
    }
    is_shaded = true;
    constexpr std::array by_count{cast_shadow<1>, cast_shadow<2>, cast_shadow<3>, cast_shadow<4>,
                                  cast_shadow<5>};
    by_count[shadow.count - 1](spots, shadow, open);
    return open.count > 0;
  };
  if (!find_shadows(spots, beam, cast)) return;
  const V32 light = hn::Set(d32, beam.light);
  for (int at = 0; at < count; at += lanes) {
    const Floats near = nearness(at);
    Floats share = near * near;
    if (is_shaded) share = share * hn::Load(df, open.shares.data() + at);
    // The sum's low byte is the whole number.
    const V16 pairs =
        hn::BitCast(d16, both_halves<0>(hn::BitCast(d32, share + hn::Set(df, 0x1p23F))));
    const V32 added =
        hn::Or(hn::BitCast(d32, hn::ShiftRight<8>(blue_red(light) * pairs)),
               hn::And(hn::BitCast(d32, green_alpha(light) * pairs), hn::Set(d32, 0xFF00)));
    const V32 sum = add_saturated(hn::Load(d32, spots.lights.data() + at), added);
    hn::Store(hn::BitCast(d32, hn::Min(hn::BitCast(d8, sum), hn::Set(d8, brightest_light))), d32,
              spots.lights.data() + at);
  }
}

void dim_by_fog(const FogPatches& given, Spots& spots) {
  const FogPatches fog = given;
  const int count = spots.count;
  const bool is_few = area_of(fog.size) <= lanes;
  const V32 few = load(d32, fog.corners, static_cast<int>(area_of(fog.size)));
  for (int at = 0; at < count; at += lanes) {
    // In 256ths of a square.
    const auto locate = [&](std::size_t axis, int first) HWY_ATTR {
      const Floats place =
          (hn::Load(df, spots.axes[axis].data() + at) + hn::Set(df, fog.origin[axis])) *
          hn::Set(df, 256.0F);
      return hn::BitCast(d32, rounded(place)) - hn::Set(d32, static_cast<Pixel>(256 * first));
    };
    const auto within = [](V32 place, int length) HWY_ATTR {
      return hn::BitCast(d32, hn::Min(hn::Max(hn::BitCast(di, place), hn::Zero(di)),
                                      hn::Set(di, 256 * length - 1)));
    };
    const V32 x = within(locate(0, fog.first.x), fog.size.width);
    const V32 y = within(locate(1, fog.first.y), fog.size.height);
    const Ints index =
        hn::BitCast(di, hn::ShiftRight<8>(y) * hn::Set(d32, static_cast<Pixel>(fog.size.width)) +
                            hn::ShiftRight<8>(x));
    const V32 corners = is_few ? hn::TableLookupLanes(few, hn::IndicesFromVec(d32, index))
                               : hn::GatherIndex(d32, fog.corners, index);
    const auto mixed = [](V16 from, V16 to, V32 place) HWY_ATTR {
      const V16 share = hn::BitCast(d16, both_halves<0>(place));
      return hn::ShiftRight<8>(hn::ShiftLeft<8>(from) + (to - from) * share);
    };
    const V32 rows = hn::BitCast(d32, mixed(blue_red(corners), green_alpha(corners), x));
    V16 level =
        mixed(hn::BitCast(d16, both_halves<0>(rows)), hn::BitCast(d16, both_halves<2>(rows)), y);
    if (fog.haze[0] > 0) {
      const Floats inverse_depth =
          hn::Set(df, 1.0F) / hn::Max(dot_with(spots, at, fog.forward, 0), hn::Set(df, 1e-3F));
      const Floats share = held((inverse_depth - hn::Set(df, fog.haze[1])) *
                                    hn::Set(df, 255 / (fog.haze[0] - fog.haze[1])),
                                0, 255);
      const V16 whole = hn::Set(d16, 255);
      level = whole - scale(whole - level,
                            hn::BitCast(d16, both_halves<0>(hn::BitCast(d32, rounded(share)))));
    }
    hn::Store(scale_all(hn::Load(d32, spots.lights.data() + at), level), d32,
              spots.lights.data() + at);
  }
}

void light_rows(const DepthCanvas& given, const Pixel* lights, bool is_even, Pixel on_void) {
  const DepthCanvas canvas = given;
  if (is_even && *lights == on_void) {  // Then the depths need not be fetched.
    for (Pixel* row = canvas.color; row != canvas.color + canvas.area.height * canvas.stride;
         row += canvas.stride) {
      each_vector(canvas.area.width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
        store(in_light(load(d32, row + i, n), hn::Set(d32, on_void)), d32, row + i, n);
      });
    }
    return;
  }
  const int pitch = is_even ? 0 : ceil_div(canvas.area.width, BandBuffer::line) * BandBuffer::line;
  for (std::ptrdiff_t row = 0; row < canvas.area.height * canvas.stride;
       row += canvas.stride, lights += pitch) {
    each_vector(canvas.area.width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
      const auto none =
          hn::RebindMask(d32, load_line(canvas.lit + row + i) == hn::Set(di, no_depth));
      const V32 light = is_even ? hn::Set(d32, *lights) : hn::Load(d32, lights + i);
      store(in_light(load(d32, canvas.color + row + i, n),
                     hn::IfThenElse(none, hn::Set(d32, on_void), light)),
            d32, canvas.color + row + i, n);
    });
  }
}

void light_span(Pixel* pixels, const Pixel* lights, int count) {
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    store(in_light(load(d32, pixels + i, n), load(d32, lights + i, n)), d32, pixels + i, n);
  });
}
