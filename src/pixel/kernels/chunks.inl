// Compiled sprites. Nearly all of a frame's time goes here.

/// At most a chunk.
constexpr hn::CappedTag<Pixel, Chunk::width> d_chunk;

struct Copy {
  HWY_INLINE V32 operator()(V32 source, V32 /*target*/) const { return source; }
};

struct Blend {
  HWY_INLINE V32 operator()(V32 source, V32 target) const { return over(source, target); }
};

struct BlendScaled {
  HWY_INLINE V32 operator()(V32 source, V32 target) const {
    return over(scale_each(source, hn::Set(d32, factor)), target);
  }
  Pixel factor;
};

template <class Operation>
HWY_INLINE void draw_span(Pixel* target, const Pixel* source, int count, Operation operation) {
  each_vector(count, [&](std::ptrdiff_t i, int n) HWY_ATTR {
    store(operation(load(d32, source + i, n), load(d32, target + i, n)), d32, target + i, n);
  });
}

/// Draws two chunks that follow each other in memory and never overlap on the canvas. Reading both
/// places first lets their cache misses overlap, and with AVX-512 they share a vector.
template <class Operation, class D = D32>
HWY_INLINE void draw_pair(Pixel* first, Pixel* second, const Chunk* chunks, Operation operation) {
  const Pixel* source = chunks->pixels.data();
  if constexpr (hn::MaxLanes(D()) > Chunk::width) {
    const auto result =
        operation(load(D(), source), hn::Combine(D(), load(d_chunk, second), load(d_chunk, first)));
    store(hn::LowerHalf(hn::Half<D>(), result), d_chunk, first);
    store(hn::UpperHalf(hn::Half<D>(), result), d_chunk, second);
  } else {
#pragma GCC unroll 2
    for (int i = 0; i < Chunk::width; i += lanes) {
      const V32 a = load(d32, first + i);
      const V32 b = load(d32, second + i);
      store(operation(hn::Load(d32, source + i), a), d32, first + i);
      store(operation(hn::Load(d32, chunks[1].pixels.data() + i), b), d32, second + i);
    }
  }
}

template <class Operation>
HWY_INLINE void draw_run(Pixel* canvas, std::ptrdiff_t stride, const ChunkRun& run,
                         std::size_t kind, Operation operation) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const Chunk* chunk = run.chunks + run.first[kind];
  const ChunkPlace* place = run.places + run.first[kind];
  const ChunkPlace* const end = run.places + run.end[kind];
  const std::ptrdiff_t corner = run.corner.y * stride + run.corner.x;
  const auto target = [=](ChunkPlace at) { return canvas + (corner + at.y * stride + at.x); };
  if (!run.clipped) {
    for (; end - place >= 2; place += 2, chunk += 2) {
      draw_pair(target(place[0]), target(place[1]), chunk, operation);
    }
    if (place != end) draw_span(target(*place), chunk->pixels.data(), Chunk::width, operation);
    return;
  }
  const int left = run.left - run.corner.x;
  const int right = run.right - run.corner.x;
  for (; place != end; ++place, ++chunk) {
    if (place->x >= left && place->x + Chunk::width <= right) {
      draw_span(target(*place), chunk->pixels.data(), Chunk::width, operation);
      continue;
    }
    const int first = std::max<int>(place->x, left);
    const int count = std::min(place->x + Chunk::width, right) - first;
    if (count <= 0) continue;
    draw_span(target({static_cast<std::uint16_t>(first), place->y}),
              chunk->pixels.data() + (first - place->x), count, operation);
  }
}

/// A run is too short for the processor to find the next one by itself.
HWY_INLINE void prefetch_run(const ChunkRun& run, std::size_t kind) {
  hwy::Prefetch(run.places + run.first[kind]);
  for (std::uint32_t i = 0; i < 8; i += 2) {
    hwy::Prefetch(run.chunks + std::min(run.first[kind] + i, run.end[kind]));
  }
}

void draw_chunks(Pixel* canvas, std::ptrdiff_t stride, std::span<const ChunkRun> runs) {
  for (const ChunkRun& run : runs) {
    const ChunkRun& next = &run == &runs.back() ? run : (&run)[1];
    if (run.factor != white_pixel) {
      for (const std::size_t kind : {0U, 1U})
        draw_run(canvas, stride, run, kind, BlendScaled{run.factor});
      continue;
    }
    prefetch_run(next, 0);
    draw_run(canvas, stride, run, 0, Copy());
    prefetch_run(next, 1);
    draw_run(canvas, stride, run, 1, Blend());
  }
}
