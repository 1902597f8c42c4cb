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
                           Depths depth, Pixel factor) {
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
  hn::StoreU(over(shown, hn::LoadU(d_chunk, canvas.color + at)), d_chunk, canvas.color + at);
  if constexpr (Use == DepthUse::overwrite || Use == DepthUse::test_and_write) {
    leave_depth(canvas, at, source, depth, front);
  }
}

/// Any chunk at all. `left` and `right` are the lanes that may be drawn.
template <DepthUse Use>
HWY_INLINE void put_chunk(const DepthCanvas& canvas, std::ptrdiff_t at, const Chunk& chunk,
                          ChunkDepths depths, Pixel factor = white_pixel, int left = 0,
                          int right = Chunk::width) {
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
    put_vector<Use>(canvas, at + i, source, load_depths(spilled.depths.data() + i), factor);
  }
}

/// A whole chunk at full strength. Most are in front of everything, or behind it.
template <DepthUse Use, bool Opaque>
HWY_INLINE void put_plain_chunk(const DepthCanvas& canvas, std::ptrdiff_t at, const Chunk& chunk,
                                ChunkDepths depths) {
  constexpr bool writes = Use != DepthUse::test;
  if constexpr (Use != DepthUse::overwrite && (Opaque || !writes)) {
    if (HWY_UNLIKELY(!hn::AllFalse(d_depths, hn::LoadU(d_depths, canvas.front + at) > depths))) {
      return put_chunk<Use>(canvas, at, chunk, depths);
    }
  }
  if constexpr (writes && !Opaque) {
    put_chunk<Use>(canvas, at, chunk, depths);
  } else {
    for (int i = 0; i < Chunk::width; i += chunk_lanes) {
      Colors source = hn::Load(d_chunk, chunk.pixels.data() + i);
      if constexpr (!Opaque) source = over(source, hn::LoadU(d_chunk, canvas.color + at + i));
      hn::StoreU(source, d_chunk, canvas.color + at + i);
    }
    if constexpr (writes) hn::StoreU(depths - hn::Set(d_depths, 1), d_depths, canvas.front + at);
  }
}

template <DepthUse Use, bool Opaque>
HWY_INLINE void put_run(const DepthCanvas& canvas, const DepthRun& given) {
  static constexpr ChunkDepth level{};
  // A copy, because the compiler must assume that a store changes anything in memory.
  const ChunkRun run = given.chunks;
  const std::uint32_t first = run.first[Opaque ? 0 : 1];
  const std::ptrdiff_t step = given.depths != nullptr ? 1 : 0;
  const ChunkDepth* relief = given.depths != nullptr ? given.depths + first : &level;
  const ChunkDepths base = hn::Set(d_depths, static_cast<Depth>(given.base));
  const std::ptrdiff_t corner = run.corner.y * canvas.stride + run.corner.x;
  const Chunk* chunk = run.chunks + first;
  const ChunkPlace* place = run.places + first;
  const ChunkPlace* const end = run.places + run.end[Opaque ? 0 : 1];
  const auto depths = [&]() HWY_ATTR {
    return hn::SaturatedAdd(hn::Load(d_depths, relief->depths.data()), base);
  };
  if (Use != DepthUse::silhouette && !run.clipped && run.factor == white_pixel) {
    for (; place != end; ++place, ++chunk, relief += step) {
      put_plain_chunk<Use, Opaque>(canvas, corner + place->y * canvas.stride + place->x, *chunk,
                                   depths());
    }
    return;
  }
  for (; place != end; ++place, ++chunk, relief += step) {
    const int x = run.corner.x + place->x;
    if (x + Chunk::width <= run.left || x >= run.right) continue;
    put_chunk<Use>(canvas, corner + place->y * canvas.stride + place->x, *chunk, depths(),
                   run.factor, run.left - x, run.right - x);
  }
}

template <DepthUse Use>
HWY_NOINLINE void put_runs(const DepthCanvas& given, std::span<const DepthRun> runs) {
  const DepthCanvas canvas = given;
  for (const DepthRun& run : runs) {
    const DepthRun& next = &run == &runs.back() ? run : (&run)[1];
    const auto prefetch = [&](std::size_t kind) HWY_ATTR {
      prefetch_run(next.chunks, kind);
      if (next.depths != nullptr) hwy::Prefetch(next.depths + next.chunks.first[kind]);
    };
    prefetch(0);
    put_run<Use, true>(canvas, run);
    prefetch(1);
    put_run<Use, false>(canvas, run);
  }
}

void draw_with_depth(const DepthCanvas& canvas, std::span<const DepthRun> runs, DepthUse use) {
  constexpr std::array by_use = {put_runs<DepthUse::overwrite>, put_runs<DepthUse::test_and_write>,
                                 put_runs<DepthUse::test>, put_runs<DepthUse::silhouette>};
  by_use[index_of(use)](canvas, runs);
}
