// Pictures on slanted planes. Most of a turned frame is opaque faces, whose texels are fetched by
// plain loads: those are faster than a gather, and waste no lanes on short rows.

/// Copies from a face that is opaque and has a margin.
class TexelCopier {
 public:
  static bool suits(const FaceRun& run) {
    return run.face->texels.is_opaque && run.face->texels.has_margin && run.factor == white_pixel;
  }

  explicit TexelCopier(const FaceRun& run)
      : texels_(run.face->texels.pixels),
        stride_(wide(run.face->texels.stride)),
        across_(paired(run.face->ramps[0].across, run.face->ramps[1].across)),
        down_(paired(run.face->ramps[0].down, run.face->ramps[1].down)),
        start_(paired(run.ramp_at(0, run.origin), run.ramp_at(1, run.origin)) -
               across_ * wide(run.origin.x) - down_ * wide(run.origin.y)) {}

  HWY_INLINE void copy(Point first, int count, Pixel* to) const {
    std::uint64_t at = start_ + across_ * wide(first.x) + down_ * wide(first.y);
    const auto fetch = [&](std::uint64_t place) {
      return texels_[(place >> 48) * stride_ + (static_cast<std::uint32_t>(place) >> 16)];
    };
    // An odd count's last pixel is done first, and then there is no second loop to mispredict.
    to[count - 1] = fetch(at + across_ * wide(count - 1));
    for (const Pixel* const end = to + (count & ~1); to != end; to += 2, at += 2 * across_) {
      const std::uint64_t pair = fetch(at) | std::uint64_t{fetch(at + across_)} << 32;
      std::memcpy(to, &pair, sizeof pair);
    }
  }

 private:
  static std::uint64_t wide(int value) { return static_cast<std::uint64_t>(value); }
  /// The row is in the high half. Inside of the face neither half is below 0.
  static std::uint64_t paired(std::uint32_t u, std::uint32_t v) {
    return (std::uint64_t{v} << 32) + wide(static_cast<int>(u));
  }

  const Pixel* texels_;
  std::uint64_t stride_;
  std::uint64_t across_;
  std::uint64_t down_;
  std::uint64_t start_;
};

/// A ramp's whole numbers from a pixel on, held between two.
template <class D>
HWY_INLINE auto ramp_from(D d, const FaceRun& run, std::size_t index, Point pixel, int low,
                          int high) {
  const hn::RebindToSigned<D> whole;
  const auto ramp = hn::Iota(d, 0) * hn::Set(d, run.face->ramps[index].across) +
                    hn::Set(d, run.ramp_at(index, pixel));
  return hn::Min(hn::Max(hn::ShiftRight<16>(hn::BitCast(whole, ramp)), hn::Set(whole, low)),
                 hn::Set(whole, high));
}

template <class D>
HWY_INLINE auto depths_from(D d, const FaceRun& run, Point pixel) {
  const hn::RebindToSigned<D> whole;
  return hn::Min(
      hn::Set(whole, run.base) +
          hn::ShiftLeft<1>(ramp_from(d, run, 2, pixel, run.face->lowest, run.face->highest)),
      hn::Set(whole, INT16_MAX));
}

/// Calls `body(offset, colors, depths)` for each vector of any face. Its colours are clear outside.
template <class Body>
HWY_INLINE void each_face_vector(const FaceRun& given_run, Pixel factor, Rect area,
                                 std::ptrdiff_t stride, const Body& body) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const Face face = *given_run.face;
  FaceRun run = given_run;
  run.face = &face;
  const Face::Texels& texels = face.texels;
  run.for_each_row(area, [&](int y, int first, int end) HWY_ATTR {
    for (int x = first; x < end; x += chunk_lanes) {
      const Depths u = ramp_from(d_chunk, run, 0, {x, y}, 0, texels.size.width - 1);
      const Depths v = ramp_from(d_chunk, run, 1, {x, y}, 0, texels.size.height - 1);
      const Colors colors =
          choose(hn::Iota(di_chunk, 0) < hn::Set(di_chunk, end - x),
                 hn::GatherIndex(d_chunk, texels.pixels, v * hn::Set(di_chunk, texels.stride) + u),
                 hn::Zero(d_chunk));
      body((y - area.y) * stride + (x - area.x),
           factor == white_pixel ? colors : scale_each(colors, hn::Set(d_chunk, factor)),
           depths_from(d_chunk, run, {x, y}));
    }
  });
}

/// A map may have more floors than the cache holds, and a slanted walk would wait for each line.
HWY_INLINE void prefetch_texels(const FaceRun& run, const Rect& area) {
  const Face::Texels& texels = run.face->texels;
  const int count = texels.stride * texels.size.height;
  if (count > 16384 || std::min(area.width, area.height) < 32) return;
  for (int i = 0; i < count; i += BandBuffer::line) hwy::Prefetch(texels.pixels + i);
}

/// With `Levels` it also leaves its depth.
template <bool Levels>
HWY_NOINLINE void lay_face(const BandBuffer& given, Depth* front, const FaceRun& run) {
  const BandBuffer canvas = given;
  const auto level = static_cast<Depth>(run.base - 1);
  if (TexelCopier::suits(run)) {
    prefetch_texels(run, canvas.area);
    return run.for_each_row(
        canvas.area, [=, copier = TexelCopier(run)](int y, int first, int end) HWY_ATTR {
          Pixel* const row = canvas.at({first, y});
          copier.copy({first, y}, end - first, row);
          if constexpr (Levels) {
            const hn::CappedTag<Depth, 32> d;
            each_vector<hn::MaxLanes(d)>(end - first, [&](std::ptrdiff_t i, int n) HWY_ATTR {
              store(hn::Set(d, level), d, front + (row - canvas.pixels) + i, n);
            });
          }
        });
  }
  each_face_vector(run, run.factor, canvas.area, canvas.stride,
                   [=](std::ptrdiff_t at, Colors colors, Depths /*depths*/) HWY_ATTR {
                     hn::StoreU(over(colors, hn::LoadU(d_chunk, canvas.pixels + at)), d_chunk,
                                canvas.pixels + at);
                     if constexpr (Levels)
                       store_depths(
                           hn::IfThenElse(alphas(colors) > hn::Zero(di_chunk),
                                          hn::Set(di_chunk, level), load_depths(front + at)),
                           front + at);
                   });
}

void paint_face(const BandBuffer& canvas, const FaceRun& run) {
  lay_face<false>(canvas, nullptr, run);
}

template <DepthUse Use>
HWY_NOINLINE void put_face(const DepthCanvas& given, const FaceRun& run) {
  const DepthCanvas canvas = given;
  each_face_vector(run, Use == DepthUse::silhouette ? white_pixel : run.factor, canvas.area,
                   canvas.stride, [&](std::ptrdiff_t at, Colors colors, Depths depths) HWY_ATTR {
                     put_vector<Use>(canvas, at, colors, depths, run.factor);
                   });
}

/// It tests the depths of up to 64 pixels, and then fetches the runs of those that show.
HWY_NOINLINE void put_opaque_face(const DepthCanvas& given, const FaceRun& given_run) {
  const DepthCanvas canvas = given;
  const Face face = *given_run.face;
  FaceRun run = given_run;
  run.face = &face;
  const TexelCopier copier(run);
  const hn::Rebind<Depth, D32> d;
  run.for_each_row(canvas.area, [&](int y, int first, int end) HWY_ATTR {
    for (; first < end; first += 64) {
      const std::ptrdiff_t at = canvas.offset({first, y});
      const int count = std::min(end - first, 64);
      std::uint64_t shown = 0;
      std::uint64_t veiled = 0;
      for (int i = 0; i < count; i += lanes) {
        const Ints depths = depths_from(d32, run, {first + i, y});
        const Ints front = hn::PromoteTo(di, hn::LoadU(d, canvas.front + at + i));
        const auto inside = hn::Iota(di, 0) < hn::Set(di, count - i);
        const auto nearer = hn::AndNot(front > depths, inside);
        hn::StoreU(hn::DemoteTo(d, hn::IfThenElse(nearer, depths - hn::Set(di, 1), front)), d,
                   canvas.front + at + i);
        shown |= bits_of(nearer) << i;
        veiled |= bits_of(hn::AndNot(nearer, hn::And(inside, hn::TestBit(front, hn::Set(di, 1)))))
                  << i;
      }
      while (shown != 0) {
        const int from = std::countr_zero(shown);
        copier.copy({first + from, y}, std::countr_one(shown >> from), canvas.color + at + from);
        shown &= shown + (shown & -shown);
      }
      for (; veiled != 0; veiled &= veiled - 1)
        put_face<DepthUse::test_and_write>(given.part({first + std::countr_zero(veiled), y, 1, 1}),
                                           given_run);
    }
  });
}

void draw_face(const DepthCanvas& canvas, const FaceRun& run, DepthUse use) {
  if (use == DepthUse::silhouette) return put_face<DepthUse::silhouette>(canvas, run);
  if (use == DepthUse::overwrite)
    return lay_face<true>({canvas.color, canvas.stride, canvas.area}, canvas.front, run);
  TexelCopier::suits(run) ? put_opaque_face(canvas, run)
                          : put_face<DepthUse::test_and_write>(canvas, run);
}
