// From the rasteriser's blocks to a canvas with depth.

/// Pixels that follow each other in a column of blocks.
template <class D>
HWY_INLINE hn::Vec<D> load_column(D d, const hn::TFromD<D>* from) {
  if constexpr (hn::MaxLanes(D()) > BlockCanvas::side) {
    const hn::Half<D> half;
    return hn::Combine(d, hn::Load(half, from + BlockCanvas::pixels), hn::Load(half, from));
  } else {
    return hn::Load(d, from);
  }
}

template <DepthUse Use>
HWY_NOINLINE void put_blocks_as(const DepthCanvas& given, const BlockCanvas& given_blocks,
                                Point origin) {
  const DepthCanvas canvas = given;
  const BlockCanvas blocks = given_blocks;
  const hn::Rebind<float, decltype(d_chunk)> d_real;
  const int first = origin.x + blocks.area.y;
  for (int y = canvas.area.y; y < canvas.area.bottom(); ++y) {
    int from = blocks.offset({y - origin.y, blocks.area.y});
    std::ptrdiff_t at = canvas.offset({first, y});
    for (int x = first; x < canvas.area.right();
         x += chunk_lanes, at += chunk_lanes, from += BlockCanvas::side * chunk_lanes) {
      Colors source = load_column(d_chunk, blocks.colors + from);
      if (x < canvas.area.x || x + chunk_lanes > canvas.area.right()) {
        const Depths place = hn::Iota(di_chunk, x);
        source = choose(hn::AndNot(place < hn::Set(di_chunk, canvas.area.x),
                                   place < hn::Set(di_chunk, canvas.area.right())),
                        source, hn::Zero(d_chunk));
      }
      if (hn::AllTrue(d_chunk, source == hn::Zero(d_chunk))) continue;
      if constexpr (Use == DepthUse::test) {
        hn::StoreU(over(source, hn::LoadU(d_chunk, canvas.color + at)), d_chunk, canvas.color + at);
      } else {
        const auto steps = load_column(d_real, blocks.inverse_depth + from) *
                           hn::Set(d_real, 128 / BlockCanvas::head_start);
        const Depths even =
            hn::ShiftLeft<1>(hn::ConvertTo(
                di_chunk, hn::Min(hn::Max(steps + hn::Set(d_real, 0.5F), hn::Set(d_real, 1.0F)),
                                  hn::Set(d_real, 32767.0F)))) -
            hn::Set(di_chunk, 32768);
        const Depths depth = even + hn::Set(di_chunk, 1);
        if (hn::AllTrue(di_chunk, alphas(source) == hn::Set(di_chunk, 255)) &&
            (Use == DepthUse::overwrite ||
             hn::AllFalse(di_chunk, load_depths(canvas.front + at) > depth))) {
          hn::StoreU(source, d_chunk, canvas.color + at);
          store_depths(even, canvas.front + at);
        } else {
          put_vector<Use>(canvas, at, source, depth, white_pixel);
        }
      }
    }
  }
}

void put_blocks(const DepthCanvas& canvas, const BlockCanvas& blocks, Point origin, DepthUse use) {
  if (use == DepthUse::overwrite) return put_blocks_as<DepthUse::overwrite>(canvas, blocks, origin);
  if (use == DepthUse::test) return put_blocks_as<DepthUse::test>(canvas, blocks, origin);
  put_blocks_as<DepthUse::test_and_write>(canvas, blocks, origin);
}
