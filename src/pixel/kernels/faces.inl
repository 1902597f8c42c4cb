// Pictures on slanted planes. Their rows are short, and a gather's cost is by the lane, so a vector
// is no wider than a chunk.

/// Calls `body(offset, inside, depths, fetch)` for each vector of a face within an area. `fetch`
/// gives its colours, which are clear outside.
template <bool Level, class Body>
HWY_INLINE void each_face_vector(const FaceRun& given_run, Pixel factor, Rect area,
                                 std::ptrdiff_t stride, const Body& body) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const Face face = *given_run.face;
  FaceRun run = given_run;
  run.face = &face;
  const auto set = [](std::uint32_t value) HWY_ATTR { return hn::Set(d_chunk, value); };
  const auto spread = [&](std::size_t i)
                          HWY_ATTR { return hn::Iota(d_chunk, 0) * set(face.ramps[i].across); };
  const auto whole = [](Colors ramp, int low, int high) HWY_ATTR {
    return hn::Min(hn::Max(hn::ShiftRight<16>(hn::BitCast(di_chunk, ramp)), hn::Set(di_chunk, low)),
                   hn::Set(di_chunk, high));
  };
  const Colors us = spread(0);
  const Colors vs = spread(1);
  const Colors zs = spread(2);
  const auto [top, bottom] = run.rows();
  for (int y = std::max(top, area.y); y < std::min(bottom, area.bottom()); ++y) {
    const auto [first, last] = run.columns(y);
    const int end = std::min(last, area.right());
    for (int x = std::max(first, area.x); x < end; x += chunk_lanes) {
      const Lanes inside = hn::Iota(di_chunk, 0) < hn::Set(di_chunk, end - x);
      Depths depths = hn::Set(di_chunk, run.base + 2 * face.lowest);
      if constexpr (!Level) {
        depths = hn::Min(
            hn::Set(di_chunk, run.base) + hn::ShiftLeft<1>(whole(zs + set(run.ramp_at(2, {x, y})),
                                                                 face.lowest, face.highest)),
            hn::Set(di_chunk, INT16_MAX));
      }
      body((y - area.y) * stride + (x - area.x), inside, depths, [&]() HWY_ATTR {
        const Face::Texels& texels = face.texels;
        const Depths u = whole(us + set(run.ramp_at(0, {x, y})), 0, texels.size.width - 1);
        const Depths v = whole(vs + set(run.ramp_at(1, {x, y})), 0, texels.size.height - 1);
        const Colors source = choose(
            inside,
            hn::GatherIndex(d_chunk, texels.pixels, v * hn::Set(di_chunk, texels.stride) + u),
            hn::Zero(d_chunk));
        return factor == white_pixel ? source : scale_each(source, set(factor));
      });
    }
  }
}

HWY_INLINE bool is_opaque(Colors source, Lanes inside) {
  return hn::AllFalse(di_chunk, hn::And(inside, alphas(source) < hn::Set(di_chunk, 255)));
}

/// A load after a store that it overlaps would wait for it, so where it can this reads nothing.
template <class D>
HWY_INLINE void store_inside(hn::Vec<D> values, D d, Lanes inside, hn::TFromD<D>* to) {
  if constexpr (HWY_TARGET == HWY_AVX3 && !HWY_MEM_OPS_MIGHT_FAULT) {
    hn::BlendedStore(values, hn::FirstN(d, hn::CountTrue(di_chunk, inside)), d, to);
  } else if (hn::AllTrue(di_chunk, inside)) {
    hn::StoreU(values, d, to);
  } else {
    hn::StoreU(
        hn::IfThenElse(hn::FirstN(d, hn::CountTrue(di_chunk, inside)), values, hn::LoadU(d, to)), d,
        to);
  }
}

void paint_face(const Canvas& canvas, const FaceRun& run) {
  Pixel* const pixels = canvas.pixels;
  each_face_vector<true>(run, run.factor, canvas.area, canvas.stride,
                         [&](std::ptrdiff_t at, Lanes inside, Depths /*depths*/, const auto& fetch)
                             HWY_ATTR {
                               Colors source = fetch();
                               if (!is_opaque(source, inside))
                                 source = over(source, hn::LoadU(d_chunk, pixels + at));
                               store_inside(source, d_chunk, inside, pixels + at);
                             });
}

template <DepthUse Use, bool Level>
HWY_NOINLINE void put_face(const DepthCanvas& given, const FaceRun& run) {
  const DepthCanvas canvas = given;
  each_face_vector<Level>(
      run, Use == DepthUse::silhouette ? white_pixel : run.factor, canvas.area, canvas.stride,
      [&](std::ptrdiff_t at, Lanes inside, Depths depths, const auto& fetch) HWY_ATTR {
        bool in_front = true;
        if constexpr (Use != DepthUse::overwrite) {
          const Depths front = load_depths(canvas.front + at);
          const Lanes behind = hn::And(inside, front > depths);
          in_front = hn::AllFalse(di_chunk, behind);
          const Lanes hidden = hn::AndNot(is_veiled(front), behind);
          if (Use != DepthUse::silhouette && hn::AllFalse(di_chunk, hn::AndNot(hidden, inside)))
            return;
        }
        const Colors source = fetch();
        if (Use == DepthUse::silhouette || !in_front || !is_opaque(source, inside))
          return put_vector<Use>(canvas, at, source, depths, run.factor);
        store_inside(source, d_chunk, inside, canvas.color + at);
        store_inside(hn::DemoteTo(d_narrow, depths - hn::Set(di_chunk, 1)), d_narrow, inside,
                     canvas.front + at);
      });
}

void draw_face(const DepthCanvas& canvas, const FaceRun& run, DepthUse use) {
  if (use == DepthUse::silhouette) return put_face<DepthUse::silhouette, false>(canvas, run);
  if (use == DepthUse::overwrite) return put_face<DepthUse::overwrite, true>(canvas, run);
  put_face<DepthUse::test_and_write, false>(canvas, run);
}
