// Compiled sprites. Nearly all of a frame's time goes here.

struct CopySolid {
  HWY_INLINE void operator()(Pixel* target, V32 source, int count) const {
    const auto opaque = hn::RebindMask(d32, hn::Lt(hn::BitCast(di, source), hn::Zero(di)));
#if HWY_TARGET == HWY_AVX3 && !HWY_MEM_OPS_MIGHT_FAULT
    static_cast<void>(count);  // Lanes past it were loaded as clear.
    hn::BlendedStore(source, opaque, d32, target);
#else
    // Masked stores are slow or missing before AVX-512.
    store(hn::IfThenElse(opaque, source, load(d32, target, count)), d32, target, count);
#endif
  }
};

struct BlendSoft {
  HWY_INLINE void operator()(Pixel* target, V32 source, int count) const {
    store(over(source, load(d32, target, count)), d32, target, count);
  }
};

struct BlendScaled {
  HWY_INLINE void operator()(Pixel* target, V32 source, int count) const {
    BlendSoft()(target, scale_each(source, hn::Set(d32, factor)), count);
  }
  Pixel factor;
};

template <class Operation>
HWY_INLINE void draw_chunk(Pixel* target, const Chunk& chunk, Operation operation) {
#pragma GCC unroll 4
  for (int i = 0; i < Chunk::width; i += lanes) {
    operation(target + i, hn::Load(d32, chunk.pixels.data() + i), lanes);
  }
}

template <class Operation>
HWY_INLINE void draw_run(Pixel* canvas, std::ptrdiff_t stride, const ChunkRun& run,
                         Operation operation) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const Chunk* chunk = run.chunks;
  const ChunkPlace* place = run.places;
  const ChunkPlace* const end = place + run.count;
  const std::ptrdiff_t corner = run.corner.y * stride + run.corner.x;
  if (!run.clipped) {
    for (; place != end; ++place, ++chunk) {
      draw_chunk(canvas + (corner + place->y * stride + place->x), *chunk, operation);
    }
    return;
  }
  const int left = run.left - run.corner.x;
  const int right = run.right - run.corner.x;
  for (; place != end; ++place, ++chunk) {
    const int first = std::max<int>(place->x, left);
    const int count = std::min(place->x + Chunk::width, right) - first;
    if (count <= 0) continue;
    Pixel* target = canvas + (corner + place->y * stride + first);
    if (count == Chunk::width) {
      draw_chunk(target, *chunk, operation);
      continue;
    }
    const Pixel* source = chunk->pixels.data() + (first - place->x);
    each_vector(count, [&](std::ptrdiff_t i, int n)
                           HWY_ATTR { operation(target + i, load(d32, source + i, n), n); });
  }
}

void draw_chunks(Pixel* canvas, std::ptrdiff_t stride, std::span<const ChunkRun> runs) {
  for (const ChunkRun& run : runs) {
    if (run.factor != white_pixel) {
      draw_run(canvas, stride, run, BlendScaled{run.factor});
    } else if (run.soft) {
      draw_run(canvas, stride, run, BlendSoft());
    } else {
      draw_run(canvas, stride, run, CopySolid());
    }
  }
}
