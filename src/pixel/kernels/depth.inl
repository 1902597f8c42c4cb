// Compiled sprites with a depth for each pixel. depth.hpp explains the veil.

constexpr hn::RebindToSigned<decltype(d_chunk)> di_chunk;
constexpr hn::Rebind<Depth, decltype(d_chunk)> d_narrow;
constexpr hn::CappedTag<Depth, Chunk::width> d_depths;
constexpr int chunk_lanes = static_cast<int>(hn::MaxLanes(d_chunk));
using Colors = hn::Vec<decltype(d_chunk)>;
using Depths = hn::Vec<decltype(di_chunk)>;
using Lanes = hn::Mask<decltype(di_chunk)>;
using ChunkDepths = hn::Vec<decltype(d_depths)>;

/// A veil this near its surface is a shadow on it, and is forgotten when another comes in front.
constexpr int shadow_thickness = 64;
/// Feet that sink this far into a slope do not count as hidden.
constexpr int silhouette_margin = 32;

HWY_INLINE Depths load_depths(const Depth* from) {
  return hn::PromoteTo(di_chunk, hn::LoadU(d_narrow, from));
}

HWY_INLINE void store_depths(Depths depths, Depth* to) {
  hn::StoreU(hn::DemoteTo(d_narrow, depths), d_narrow, to);
}

HWY_INLINE Colors choose(Lanes lanes_of_yes, Colors yes, Colors no) {
  return hn::IfThenElse(hn::RebindMask(d_chunk, lanes_of_yes), yes, no);
}

HWY_INLINE Depths alphas(Colors pixels) {
  return hn::BitCast(di_chunk, hn::ShiftRight<24>(pixels));
}

HWY_INLINE Lanes is_veiled(Depths front) {
  return hn::TestBit(front, hn::Set(di_chunk, 1));
}

/// Each channel, alpha too, times that of a light.
template <class V>
HWY_INLINE V lit_and_faded(V pixels, Pixel light) {
  const Recut<std::uint16_t, V> d;
  const V factors = hn::Set(hn::DFromV<V>(), light);
  const auto times = [&](auto high_bytes, auto own) HWY_ATTR {
    return hn::Min(hn::MulHigh(high_bytes, own + own), hn::Set(d, 255));
  };
  return join(times(hn::ShiftLeft<8>(hn::BitCast(d, pixels)), blue_red(factors)),
              times(hn::And(hn::BitCast(d, pixels), hn::Set(d, 0xFF00)), green_alpha(factors)));
}

/// What shows of a source that is not in front of everything. Where it is under a veil, it takes
/// the veil's colour in the share of its own alpha, so that blending it leaves the veil on top.
template <bool Writes>
HWY_INLINE Colors put_behind(const DepthCanvas& canvas, std::ptrdiff_t at, Colors source,
                             Depths depth, Lanes veiled) {
  const Depths solid = load_depths(canvas.solid + at);
  const Lanes between = hn::And(veiled, depth > solid);
  const Colors veil = hn::LoadU(d_chunk, canvas.veil + at);
  if constexpr (Writes) {
    const Lanes opaque = alphas(source) == hn::Set(di_chunk, 255);
    const Lanes lifted = depth > solid + hn::Set(di_chunk, shadow_thickness);
    store_depths(hn::IfThenElse(hn::And(between, opaque), depth - hn::Set(di_chunk, 1), solid),
                 canvas.solid + at);
    hn::StoreU(choose(hn::AndNot(opaque, hn::And(between, lifted)), over(veil, source), veil),
               d_chunk, canvas.veil + at);
  }
  const Colors tinted = scale_all(veil, alpha_pairs(source));
  return choose(between, add_saturated(tinted, scale_all(source, alpha_pairs(hn::Not(veil)))),
                hn::Zero(d_chunk));
}

/// Leaves the depth of a source that is in front: as the surface where it is opaque, and elsewhere
/// as the veil.
HWY_INLINE void leave_depth(const DepthCanvas& canvas, std::ptrdiff_t at, Colors source,
                            Depths depth, Depths front) {
  const Depths alpha = alphas(source);
  const Depths even = depth - hn::Set(di_chunk, 1);
  const Lanes opaque = alpha == hn::Set(di_chunk, 255);
  const Lanes veiled = is_veiled(front);
  Lanes soft =
      hn::And(hn::AndNot(opaque, alpha > hn::Zero(di_chunk)), hn::Or(veiled, even > front));
  Depths left = hn::IfThenElse(opaque, even, front);
  if (!hn::AllFalse(di_chunk, soft)) {
    const Depths solid = hn::IfThenElse(veiled, load_depths(canvas.solid + at), front);
    const Colors veil = hn::LoadU(d_chunk, canvas.veil + at);
    const Lanes kept = front > solid + hn::Set(di_chunk, shadow_thickness);
    soft = hn::And(soft, even > solid);
    store_depths(solid, canvas.solid + at);
    hn::StoreU(choose(soft, over(source, choose(kept, veil, hn::Zero(d_chunk))), veil), d_chunk,
               canvas.veil + at);
    left = hn::IfThenElse(soft, hn::Max(depth, front), left);
  }
  store_depths(left, canvas.front + at);
}

template <DepthUse Use>
HWY_INLINE void put_vector(const DepthCanvas& canvas, std::ptrdiff_t at, Colors source,
                           Depths depth, Pixel factor, Pixel light = full_light) {
  const Depths front = load_depths(canvas.front + at);
  const Colors nothing = hn::Zero(d_chunk);
  Colors shown = source;
  if constexpr (Use == DepthUse::silhouette) {
    const Depths solid = hn::IfThenElse(is_veiled(front), load_depths(canvas.solid + at), front);
    const Lanes hidden = solid > depth + hn::Set(di_chunk, silhouette_margin);
    shown = choose(hn::And(hidden, alphas(source) > hn::Set(di_chunk, 191)),
                   hn::Set(d_chunk, factor), nothing);
  } else if constexpr (Use != DepthUse::overwrite) {
    const Lanes behind = front > depth;
    const Lanes veiled = hn::And(behind, is_veiled(front));
    shown = hn::AllFalse(di_chunk, veiled)
                ? nothing
                : put_behind<Use == DepthUse::test_and_write>(canvas, at, source, depth, veiled);
    shown = choose(behind, shown, source);
    source = choose(behind, nothing, source);
  }
  if (light != full_light) shown = lit_and_faded(shown, light);
  hn::StoreU(over(shown, hn::LoadU(d_chunk, canvas.color + at)), d_chunk, canvas.color + at);
  if constexpr (Use == DepthUse::overwrite || Use == DepthUse::test_and_write) {
    leave_depth(canvas, at, source, depth, front);
  }
}

/// Any chunk at all. `left` and `right` are the lanes that may be drawn.
template <DepthUse Use>
HWY_INLINE void put_chunk(const DepthCanvas& canvas, std::ptrdiff_t at, const Chunk& chunk,
                          ChunkDepths depths, Pixel factor = white_pixel, int left = 0,
                          int right = Chunk::width, Pixel light = full_light) {
  ChunkDepth spilled;
  hn::Store(depths, d_depths, spilled.depths.data());
  for (int i = 0; i < Chunk::width; i += chunk_lanes) {
    Colors source = hn::Load(d_chunk, chunk.pixels.data() + i);
    if (left > 0 || right < Chunk::width) {
      const Depths lane = hn::Iota(di_chunk, i);
      source = choose(hn::AndNot(lane < hn::Set(di_chunk, left), lane < hn::Set(di_chunk, right)),
                      source, hn::Zero(d_chunk));
    }
    if (Use != DepthUse::silhouette && factor != white_pixel)
      source = scale_each(source, hn::Set(d_chunk, factor));
    put_vector<Use>(canvas, at + i, source, load_depths(spilled.depths.data() + i), factor, light);
  }
}

/// Calls `body(offset, chunk, depths)` for some chunks of a run.
template <class Body>
HWY_INLINE void each_chunk(const DepthCanvas& canvas, const DepthRun& run, std::uint32_t first,
                           std::uint32_t end, const Body& body) {
  static constexpr ChunkDepth level{};
  const std::ptrdiff_t step = run.depths != nullptr ? 1 : 0;
  const ChunkDepth* relief = run.depths != nullptr ? run.depths + first : &level;
  const ChunkDepths base = hn::Set(d_depths, static_cast<Depth>(run.base));
  const std::ptrdiff_t corner = run.chunks.corner.y * canvas.stride + run.chunks.corner.x;
  const ChunkPlace* const places = run.chunks.places;
  for (std::uint32_t i = first; i < end; ++i, relief += step) {
    body(i, corner + places[i].y * canvas.stride + places[i].x,
         hn::SaturatedAdd(hn::Load(d_depths, relief->depths.data()), base));
  }
}

template <DepthUse Use>
HWY_INLINE void put_opaque_chunk(const DepthCanvas& canvas, std::ptrdiff_t at, const Chunk& chunk,
                                 ChunkDepths depths) {
  if (Use != DepthUse::overwrite &&
      !hn::AllFalse(d_depths, hn::LoadU(d_depths, canvas.front + at) > depths)) {
    return put_chunk<Use>(canvas, at, chunk, depths);
  }
  std::memcpy(canvas.color + at, chunk.pixels.data(), sizeof chunk);
  hn::StoreU(depths - hn::Set(d_depths, 1), d_depths, canvas.front + at);
}

template <DepthUse Use>
HWY_INLINE void put_any_run(const DepthCanvas& canvas, const DepthRun& run) {
  const ChunkRun& own = run.chunks;
  for (const std::size_t kind : {0U, 1U}) {
    each_chunk(canvas, run, own.first[kind], own.end[kind],
               [&](std::uint32_t i, std::ptrdiff_t at, ChunkDepths depths) HWY_ATTR {
                 const int x = own.corner.x + own.places[i].x;
                 if (x + Chunk::width <= own.left || x >= own.right) return;
                 if (Use != DepthUse::silhouette && Use != DepthUse::test && kind == 0 &&
                     own.factor == white_pixel && x >= own.left && x + Chunk::width <= own.right) {
                   return put_opaque_chunk<Use>(canvas, at, own.chunks[i], depths);
                 }
                 put_chunk<Use>(canvas, at, own.chunks[i], depths, own.factor, own.left - x,
                                own.right - x, Use == DepthUse::test ? run.light : full_light);
               });
  }
}

template <DepthUse Use>
HWY_INLINE void write_whole_run(const DepthCanvas& canvas, const DepthRun& run) {
  const ChunkRun& own = run.chunks;
  each_chunk(canvas, run, own.first[0], own.end[0],
             [&](std::uint32_t i, std::ptrdiff_t at, ChunkDepths depths)
                 HWY_ATTR { put_opaque_chunk<Use>(canvas, at, own.chunks[i], depths); });
  each_chunk(canvas, run, own.first[1], own.end[1],
             [&](std::uint32_t i, std::ptrdiff_t at, ChunkDepths depths)
                 HWY_ATTR { put_chunk<Use>(canvas, at, own.chunks[i], depths); });
}

/// The part of a chunk that is under a veil.
HWY_INLINE void put_veiled_part(const DepthCanvas& canvas, std::ptrdiff_t at, const Chunk& chunk,
                                ChunkDepths depths, Pixel light) {
  ChunkDepth spilled;
  hn::Store(depths, d_depths, spilled.depths.data());
  for (int i = 0; i < Chunk::width; i += chunk_lanes) {
    const Depths front = load_depths(canvas.front + at + i);
    const Depths depth = load_depths(spilled.depths.data() + i);
    Colors shown = put_behind<false>(canvas, at + i, hn::Load(d_chunk, chunk.pixels.data() + i),
                                     depth, hn::And(front > depth, is_veiled(front)));
    if (light != full_light) shown = lit_and_faded(shown, light);
    hn::StoreU(over(shown, hn::LoadU(d_chunk, canvas.color + at + i)), d_chunk,
               canvas.color + at + i);
  }
}

/// Most of a frame's time goes here, so it has no branch. Chunks that are partly under a veil are
/// noted in the bits of a register, and finished afterwards, when their cache misses can overlap.
/// It waits for the cache, so two chunks to a vector gain nothing.
template <bool Opaque, bool Lit>
HWY_INLINE void test_chunks(const DepthCanvas& canvas, const DepthRun& run, std::size_t kind) {
  const ChunkRun& own = run.chunks;
  const std::uint32_t last = own.end[kind];
  for (std::uint32_t first = own.first[kind]; first < last; first += 64) {
    const std::uint32_t end = std::min(first + 64, last);
    std::uint64_t veiled = 0;
    const Chunk* chunks = own.chunks + first;
    // Lighting them first takes whole vectors.
    [[maybe_unused]] alignas(64) std::array<Chunk, 64> lit;
    if constexpr (Lit) {
      each_vector(
          static_cast<int>(end - first) * Chunk::width, [&](std::ptrdiff_t i, int n) HWY_ATTR {
            hn::Store(
                lit_and_faded(load(d32, reinterpret_cast<const Pixel*>(chunks) + i, n), run.light),
                d32, reinterpret_cast<Pixel*>(lit.data()) + i);
          });
      chunks = lit.data();
    }
    each_chunk(
        canvas, run, first, end,
        [&](std::uint32_t i, std::ptrdiff_t at, ChunkDepths depths) HWY_ATTR {
          const ChunkDepths front = hn::LoadU(d_depths, canvas.front + at);
          // All bits are set where the chunk is behind.
          const ChunkDepths behind = hn::BroadcastSignBit(hn::SaturatedSub(depths, front));
          veiled =
              2 * veiled +
              (hn::AllFalse(d_depths, hn::TestBit(hn::And(behind, front), hn::Set(d_depths, 1)))
                   ? 0
                   : 1);
          ChunkDepth spilled;
          hn::Store(behind, d_depths, spilled.depths.data());
          for (int lane = 0; lane < Chunk::width; lane += chunk_lanes) {
            const Colors hidden = hn::BitCast(d_chunk, load_depths(spilled.depths.data() + lane));
            const Colors source =
                hn::AndNot(hidden, hn::Load(d_chunk, chunks[i - first].pixels.data() + lane));
            const Colors old = hn::LoadU(d_chunk, canvas.color + at + lane);
            hn::StoreU(Opaque ? hn::OrAnd(source, old, hidden) : over(source, old), d_chunk,
                       canvas.color + at + lane);
          }
        });
    for (; veiled != 0; veiled &= veiled - 1) {
      const std::uint32_t noted = end - 1 - static_cast<std::uint32_t>(std::countr_zero(veiled));
      each_chunk(canvas, run, noted, noted + 1,
                 [&](std::uint32_t i, std::ptrdiff_t at, ChunkDepths depths) HWY_ATTR {
                   put_veiled_part(canvas, at, own.chunks[i], depths, Lit ? run.light : full_light);
                 });
    }
  }
}

template <DepthUse Use>
HWY_NOINLINE void put_runs(const DepthCanvas& given, std::span<const DepthRun> runs) {
  // Copies, because the compiler must assume that a store changes anything in memory.
  const DepthCanvas canvas = given;
  for (const DepthRun& given_run : runs) {
    const DepthRun run = given_run;
    const DepthRun& next = &given_run == &runs.back() ? given_run : (&given_run)[1];
    prefetch_run(next.chunks, 0);
    prefetch_run(next.chunks, 1);
    for (std::uint32_t i = 0; i < 16 && next.depths != nullptr; i += 4) {
      hwy::Prefetch(next.depths + std::min(next.chunks.first[1] + i, next.chunks.end[1]));
    }
    if (Use == DepthUse::silhouette || run.chunks.clipped || run.chunks.factor != white_pixel) {
      put_any_run<Use>(canvas, run);
    } else if constexpr (Use == DepthUse::test) {
      if (run.light == full_light) {
        test_chunks<true, false>(canvas, run, 0);
        test_chunks<false, false>(canvas, run, 1);
      } else {
        const bool is_faded = run.light >> 24 < 128;
        if (!is_faded) test_chunks<true, true>(canvas, run, 0);
        for (std::size_t kind = is_faded ? 0 : 1; kind < 2; ++kind)
          test_chunks<false, true>(canvas, run, kind);
      }
    } else {
      write_whole_run<Use>(canvas, run);
    }
  }
}

void draw_with_depth(const DepthCanvas& canvas, std::span<const DepthRun> runs, DepthUse use) {
  constexpr std::array by_use = {put_runs<DepthUse::overwrite>, put_runs<DepthUse::test_and_write>,
                                 put_runs<DepthUse::test>, put_runs<DepthUse::silhouette>};
  by_use[index_of(use)](canvas, runs);
}

void recall(const DepthCanvas& given, const Pixel* colors, bool crowded) {
  const DepthCanvas canvas = given;
  const hn::Rebind<Depth, D32> d;
  for (std::ptrdiff_t row = 0; row < canvas.area.height * canvas.stride; row += canvas.stride) {
    for (std::ptrdiff_t at = row; at < row + canvas.area.width; at += lanes) {
      hn::StoreU(hn::LoadU(d32, colors + at), d32, canvas.color + at);
      if (!crowded) continue;
      // With no branch: where there is no veil, the same line is asked for again.
      const std::ptrdiff_t veiled =
          hn::AllFalse(d, hn::TestBit(hn::LoadU(d, canvas.front + at), hn::Set(d, 1))) ? 0 : -1;
      hwy::Prefetch(canvas.solid + (at & veiled));
      hwy::Prefetch(canvas.veil + (at & veiled));
    }
  }
}

void fill_depths(Depth* target, int count, Depth value) {
  const hn::CappedTag<Depth, 32> d;
  each_vector<hn::MaxLanes(d)>(
      count, [&](std::ptrdiff_t i, int n) HWY_ATTR { store(hn::Set(d, value), d, target + i, n); });
}
