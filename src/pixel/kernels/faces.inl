// Pictures on slanted planes. Their rows are short and no two are alike, so a face is first cut
// into *pieces* of a vector each. Neither step then has a loop that ends with a row.

/// One vector of a row of a face.
struct FacePiece {
  /// Those outside take the nearest texel too.
  [[nodiscard]] HWY_INLINE Colors colors() const {
    return hn::GatherIndex(d_chunk, texels, texel_numbers);
  }

  std::ptrdiff_t at;
  Lanes inside;
  Depths depths;
  const Pixel* texels;
  Depths texel_numbers;
};

/// The pieces of some rows, by the values at their first pixels.
struct FacePieces {
  static constexpr int most = 256;
  using Values = std::array<std::uint32_t, most + 2 * Chunk::width>;

  Values offsets;
  Values rests;  // Of the row.
  std::array<Values, 3> ramps;
};

template <class Body>
HWY_NOINLINE void each_of(const FacePieces& pieces, std::size_t count, const FaceRun& run,
                          const Body& given_body) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const Body body = given_body;
  const Face& face = *run.face;
  const Pixel* const texels = face.texels.pixels;
  const auto whole = [](int value) HWY_ATTR { return hn::Set(di_chunk, value); };
  const auto steps = [&](std::size_t ramp) HWY_ATTR {
    return hn::Iota(d_chunk, 0) * hn::Set(d_chunk, face.ramps[ramp].across);
  };
  const auto value = [](std::uint32_t first, Colors across, Depths low, Depths high) HWY_ATTR {
    return hn::Min(
        hn::Max(hn::ShiftRight<16>(hn::BitCast(di_chunk, hn::Set(d_chunk, first) + across)), low),
        high);
  };
  const Colors u_steps = steps(0);
  const Colors v_steps = steps(1);
  const Colors depth_steps = steps(2);
  const Depths last_column = whole(face.texels.size.width - 1);
  const Depths last_row = whole(face.texels.size.height - 1);
  const Depths stride = whole(face.texels.stride);
  const Depths lowest = whole(face.lowest);
  const Depths highest = whole(face.highest);
  const Depths base = whole(run.base);
  for (std::size_t i = 0; i < count; ++i) {
    const Depths u = value(pieces.ramps[0][i], u_steps, whole(0), last_column);
    const Depths v = value(pieces.ramps[1][i], v_steps, whole(0), last_row);
    const Depths height = value(pieces.ramps[2][i], depth_steps, lowest, highest);
    body(FacePiece{static_cast<std::ptrdiff_t>(pieces.offsets[i]),
                   hn::Iota(di_chunk, 0) < whole(static_cast<int>(pieces.rests[i])),
                   hn::Min(base + height + height, whole(INT16_MAX)), texels, v * stride + u});
  }
}

/// Calls `body` with each piece of a face in an area.
template <class Body>
HWY_INLINE void each_piece(const FaceRun& run, const Rect area, std::ptrdiff_t stride,
                           const Body& body) {
  FacePieces pieces;
  std::size_t count = 0;
  const Colors starts = hn::Iota(d_chunk, 0) * hn::Set(d_chunk, chunk_lanes);
  const auto ramp_steps = [&](std::size_t ramp) HWY_ATTR {
    return starts * hn::Set(d_chunk, run.face->ramps[ramp].across);
  };
  const Colors u_steps = ramp_steps(0);
  const Colors v_steps = ramp_steps(1);
  const Colors depth_steps = ramp_steps(2);
  run.for_each_row(area, [&](int y, int x, int end) HWY_ATTR {
    do {
      const auto put = [&](FacePieces::Values& values, auto first, Colors steps) HWY_ATTR {
        hn::StoreU(hn::Set(d_chunk, static_cast<std::uint32_t>(first)) + steps, d_chunk,
                   &values[count]);
      };
      put(pieces.offsets, (y - area.y) * stride + (x - area.x), starts);
      put(pieces.rests, end - x, hn::Zero(d_chunk) - starts);
      put(pieces.ramps[0], run.ramp_at(0, {x, y}), u_steps);
      put(pieces.ramps[1], run.ramp_at(1, {x, y}), v_steps);
      put(pieces.ramps[2], run.ramp_at(2, {x, y}), depth_steps);
      count += std::min<std::size_t>(to_size(end - x + chunk_lanes - 1) / chunk_lanes, chunk_lanes);
      if (count > FacePieces::most) each_of(pieces, std::exchange(count, 0), run, body);
      x += chunk_lanes * chunk_lanes;
    } while (x < end);
  });
  each_of(pieces, count, run, body);
}

HWY_INLINE bool is_opaque(const FaceRun& run) {
  return run.face->texels.is_opaque && run.factor == white_pixel;
}

/// They are clear outside.
HWY_INLINE Colors colors_of(const FacePiece& piece, Pixel factor) {
  const Colors colors = choose(piece.inside, piece.colors(), hn::Zero(d_chunk));
  return factor == white_pixel ? colors : scale_each(colors, hn::Set(d_chunk, factor));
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
HWY_NOINLINE void lay_face(const BandBuffer& canvas, Depth* front, const FaceRun& run) {
  const auto level = run.base - 1;
  const auto leave = [=](std::ptrdiff_t at, Lanes covered) HWY_ATTR {
    if constexpr (Levels)
      store_depths(hn::IfThenElse(covered, hn::Set(di_chunk, level), load_depths(front + at)),
                   front + at);
  };
  Pixel* const pixels = canvas.pixels;
  if (is_opaque(run)) {
    prefetch_texels(run, canvas.area);
    return each_piece(run, canvas.area, canvas.stride, [=](const FacePiece& piece) HWY_ATTR {
      hn::StoreU(choose(piece.inside, piece.colors(), hn::LoadU(d_chunk, pixels + piece.at)),
                 d_chunk, pixels + piece.at);
      leave(piece.at, piece.inside);
    });
  }
  each_piece(
      run, canvas.area, canvas.stride, [=, factor = run.factor](const FacePiece& piece) HWY_ATTR {
        const Colors colors = colors_of(piece, factor);
        hn::StoreU(over(colors, hn::LoadU(d_chunk, pixels + piece.at)), d_chunk, pixels + piece.at);
        leave(piece.at, alphas(colors) > hn::Zero(di_chunk));
      });
}

void paint_face(const BandBuffer& canvas, const FaceRun& run) {
  lay_face<false>(canvas, nullptr, run);
}

template <DepthUse Use>
HWY_NOINLINE void put_face(const DepthCanvas& canvas, const FaceRun& run) {
  each_piece(run, canvas.area, canvas.stride,
             [canvas, factor = run.factor](const FacePiece& piece) HWY_ATTR {
               put_vector<Use>(canvas, piece.at,
                               colors_of(piece, Use == DepthUse::silhouette ? white_pixel : factor),
                               piece.depths, factor);
             });
}

/// What is hidden is not fetched.
HWY_NOINLINE void put_opaque_face(const DepthCanvas& canvas, const FaceRun& run) {
  each_piece(run, canvas.area, canvas.stride, [canvas](const FacePiece& piece) HWY_ATTR {
    const Depths front = load_depths(canvas.front + piece.at);
    const Lanes behind = hn::And(piece.inside, front > piece.depths);
    if (!hn::AllFalse(di_chunk, hn::And(behind, is_veiled(front))))
      return put_vector<DepthUse::test_and_write>(canvas, piece.at, colors_of(piece, white_pixel),
                                                  piece.depths, white_pixel);
    const Lanes shows = hn::AndNot(behind, piece.inside);
    if (hn::AllFalse(di_chunk, shows)) return;
    hn::StoreU(choose(shows, piece.colors(), hn::LoadU(d_chunk, canvas.color + piece.at)), d_chunk,
               canvas.color + piece.at);
    store_depths(hn::IfThenElse(shows, piece.depths - hn::Set(di_chunk, 1), front),
                 canvas.front + piece.at);
  });
}

void draw_face(const DepthCanvas& canvas, const FaceRun& run, DepthUse use) {
  if (use == DepthUse::silhouette) return put_face<DepthUse::silhouette>(canvas, run);
  if (use == DepthUse::overwrite)
    return lay_face<true>({canvas.color, canvas.stride, canvas.area}, canvas.front, run);
  is_opaque(run) ? put_opaque_face(canvas, run) : put_face<DepthUse::test_and_write>(canvas, run);
}
