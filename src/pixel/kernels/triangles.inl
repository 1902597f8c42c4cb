// The rasteriser's way with meshes. It has the rules of polygons.inl: an edge is a plane through
// the eye, and a pixel is a function of its place in the frame alone. But most triangles cover a
// few pixels, so a packet goes through each step as a whole, and a step has no branch for a
// triangle.

HWY_INLINE Floats all(double value) {
  return hn::Set(df, static_cast<float>(value));
}

/// A lane of what was stored, in all lanes.
template <class Lanes>
HWY_INLINE Floats lane_of(const Lanes& values, std::size_t lane) {
  return hn::Set(df, values[lane]);
}

class MeshRasteriser {
 public:
  MeshRasteriser(const BlockCanvas& canvas, const MeshDraw& draw)
      : canvas_(canvas), draw_(draw), part_(intersect(draw.bounds, canvas.area)) {
    const auto row = [&](double Vec3::*axis) {
      const auto& [axes, offset] = draw.to_clip;
      return Row{static_cast<float>(axes[0].*axis), static_cast<float>(axes[1].*axis),
                 static_cast<float>(axes[2].*axis), static_cast<float>(offset.*axis)};
    };
    rows_ = {row(&Vec3::x), row(&Vec3::y), canvas.is_parallel ? Row{0, 0, 0, 1} : row(&Vec3::z),
             row(&Vec3::z)};
    // Each is positive inside one side of the part, and allows a pixel for rounding.
    const std::array limits{part_.x - 1, part_.right() + 1, part_.y - 1, part_.bottom() + 1};
    for (std::size_t side = 0; side < 4; ++side) {
      for (std::size_t i = 0; i < 4; ++i)
        sides_[side][i] = (rows_[side / 2][i] - static_cast<float>(limits[side]) * rows_[2][i]) *
                          (side % 2 == 0 ? 1.0F : -1.0F);
    }
    sun_ = {static_cast<float>(draw.sun.x / 127), static_cast<float>(draw.sun.y / 127),
            static_cast<float>(draw.sun.z / 127)};
  }

  void draw() {
    if (part_.empty()) return;
    // What hides comes first, and what blends last. Most backs are hidden by fronts.
    const bool blends = draw_.pass == MeshDraw::Pass::blends;
    for (const bool is_back : {blends, !blends}) {
      is_back_ = is_back;
      for (const TriangleMesh::Run& run : draw_.mesh->runs) {
        // The inside of a ghost would only make it denser.
        const bool has_backs =
            run.finish->is_two_sided && (!blends || run.finish->alpha == Finish::Alpha::blend);
        if (draw_.has(*run.finish) && (has_backs || !is_back)) draw_run(run);
      }
    }
  }

 private:
  using Row = std::array<float, 4>;
  using Lanes = std::array<float, TrianglePacket::size>;
  using Plane = std::array<Lanes, 3>;  // Across, down, and at the triangle's first pixel.

  static constexpr float near_plane = 1e-5F;
  static constexpr float overlap = 1.0F / 64;
  static constexpr int most_blocks = 64 / block_vectors;
  static constexpr int most_fragments = most_blocks * block_vectors;
  // A block in a queue is a number that has these in it, and its row in the lowest bits.
  static constexpr int lane_shift = 28;
  static constexpr int column_shift = 12;

  void draw_run(const TriangleMesh::Run& run) {
    const Finish& finish = *run.finish;
    run_ = &run;
    const Skin* skin = finish.skin != nullptr ? finish.skin : finish.glow_skin;
    levels_ = skin != nullptr ? skin->levels() : std::span<const Texture>();
    is_plain_ = draw_.pass == MeshDraw::Pass::solid && finish.alpha == Finish::Alpha::opaque &&
                run.is_even && finish.glow == 0 && (!draw_.is_bilinear || skin == nullptr) &&
                !(draw_.is_limited && canvas_.limit != nullptr);
    const TriangleMesh& mesh = *draw_.mesh;
    const bool skips_closed =
        is_back_ && draw_.is_seen_from_outside && draw_.pass != MeshDraw::Pass::blends;
    for (std::uint32_t first = skips_closed ? run.first_open : run.first; first < run.end;
         first += lanes) {
      FloatMask meets = hn::FirstN(df, std::min<std::size_t>(run.end - first, lanes));
      for (const Row& side : sides_) {
        Floats most = hn::Set(df, side[3]);
        for (std::size_t axis = 0; axis < 3; ++axis)
          most = most + hn::LoadU(df, &mesh.middles[axis][first]) * hn::Set(df, side[axis]) +
                 hn::LoadU(df, &mesh.halves[axis][first]) * hn::Set(df, std::abs(side[axis]));
        meets = hn::And(meets, most >= hn::Zero(df));
      }
      for (std::uint64_t bits = bits_of(hn::RebindMask(di, meets)); bits != 0; bits &= bits - 1)
        draw_packet(mesh.packets[first + to_size(std::countr_zero(bits))]);
    }
  }

  HWY_NOINLINE void draw_packet(const TrianglePacket& packet) {
    packet_ = &packet;
    is_dressed_ = false;
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < TrianglePacket::size; at += lanes) bits |= set_up(at) << at;
    if (bits == 0) return;
    showing_ = bits;
    int count = 0;
    for (; bits != 0; bits &= bits - 1) count = find_blocks(to_size(std::countr_zero(bits)), count);
    fill(count);
  }

  HWY_INLINE Floats placed(std::size_t at, std::size_t corner, const Row& row) const {
    return hn::Load(df, &packet_->x[corner][at]) * hn::Set(df, row[0]) +
           hn::Load(df, &packet_->y[corner][at]) * hn::Set(df, row[1]) +
           hn::Load(df, &packet_->z[corner][at]) * hn::Set(df, row[2]) + hn::Set(df, row[3]);
  }

  static HWY_INLINE Floats min3(Floats a, Floats b, Floats c) { return hn::Min(hn::Min(a, b), c); }
  static HWY_INLINE Floats max3(Floats a, Floats b, Floats c) { return hn::Max(hn::Max(a, b), c); }

  // NOLINTNEXTLINE(*-c-arrays)
  HWY_INLINE void store_depths(std::size_t at, const Floats (*edges)[3], const Floats* height,
                               const Floats* inverse, Floats scale) {
    const Floats zero = hn::Zero(df);
    hn::Store(scale, df, &scale_[at]);
    const Floats* nearness = canvas_.is_parallel ? height : inverse;
    hn::Store(min3(nearness[0], nearness[1], nearness[2]), df, &farthest_[at]);
    hn::Store(max3(nearness[0], nearness[1], nearness[2]), df, &nearest_[at]);
#pragma GCC unroll 3
    for (std::size_t k = 0; k < 3; ++k) {
      const Floats slope =
          canvas_.is_parallel
              ? (edges[1][k] * (height[1] - height[0]) + edges[2][k] * (height[2] - height[0])) *
                        scale +
                    (k == 2 ? height[0] : zero)
              : (edges[0][k] + edges[1][k] + edges[2][k]) * scale;
      hn::Store(slope, df, &depth_[k][at]);
      if (k < 2) hn::Store(hn::IfThenElseZero(slope > zero, all(3)), df, &near_corner_[k][at]);
    }
  }

  HWY_INLINE void store_blocks(std::size_t at, std::size_t axis, Floats first, Floats last,
                               Floats origin) {
    const Floats corner = all(axis == 0 ? canvas_.area.x : canvas_.area.y);
    const Floats block = hn::Floor((first - corner) * all(0.25));
    hn::Store(block, df, &first_block_[axis][at]);
    const Floats count = hn::Floor((last - corner) * all(0.25)) - block + all(1);
    hn::Store(count, df, &blocks_[axis][at]);
    if (axis == 1) hn::Store(all(1) / hn::Max(count, all(1)), df, &per_column_[at]);
    hn::Store(corner - origin, df, &shift_[axis][at]);
  }

  /// Says which of a vector's triangles may show.
  HWY_INLINE std::uint64_t set_up(std::size_t at) {
    const Floats zero = hn::Zero(df);
    const Floats one = all(1);
    Floats seen[4][3];  // NOLINT(*-c-arrays): std::array fails on NEON.
    Floats inverse[3];  // NOLINT(*-c-arrays)
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      seen[0][i] = placed(at, i, rows_[0]);
      seen[1][i] = placed(at, i, rows_[1]);
      seen[3][i] = placed(at, i, rows_[3]);
      seen[2][i] = canvas_.is_parallel ? one : seen[3][i];
      inverse[i] = one / hn::Max(seen[2][i], all(near_plane));
    }
    auto& [x, y, w, height] = seen;
    // What reaches behind the eye may show anywhere.
    const FloatMask is_ahead = min3(w[0], w[1], w[2]) >= all(near_plane);
    FloatMask shows = max3(w[0], w[1], w[2]) > all(near_plane);
    Floats first[2];   // NOLINT(*-c-arrays): the pixels of the canvas that it may cover.
    Floats last[2];    // NOLINT(*-c-arrays)
    Floats origin[2];  // NOLINT(*-c-arrays)
#pragma GCC unroll 2
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const Floats a = seen[axis][0] * inverse[0];
      const Floats b = seen[axis][1] * inverse[1];
      const Floats c = seen[axis][2] * inverse[2];
      const Floats start = all(axis == 0 ? draw_.bounds.x : draw_.bounds.y);
      const Floats end = all((axis == 0 ? part_.right() : part_.bottom()) - 1);
      origin[axis] = hn::IfThenElse(
          is_ahead, hn::Max(hn::Ceil(min3(a, b, c) - all(0.5F + overlap)), start), start);
      first[axis] = hn::Max(origin[axis], all(axis == 0 ? part_.x : part_.y));
      last[axis] = hn::IfThenElse(
          is_ahead, hn::Min(hn::Floor(max3(a, b, c) - all(0.5F - overlap)), end), end);
      shows = hn::And(shows, first[axis] <= last[axis]);
    }
    if (hn::AllFalse(df, shows)) return 0;

      // From its own first pixel, or a small triangle would be lost in the rounding.
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      x[i] = x[i] - (origin[0] + all(0.5)) * w[i];
      y[i] = y[i] - (origin[1] + all(0.5)) * w[i];
    }
    const Floats turn = all(is_back_ != draw_.is_mirrored ? -1 : 1);
    Floats edges[3][3];  // NOLINT(*-c-arrays): each weighs the corner that it is opposite.
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i)
      edges[i][2] = (x[(i + 1) % 3] * y[(i + 2) % 3] - y[(i + 1) % 3] * x[(i + 2) % 3]) * turn;
    const Floats volume = edges[0][2] * w[0] + edges[1][2] * w[1] + edges[2][2] * w[2];
    shows = hn::And(shows, volume > hn::Abs(w[0] * w[1] * w[2]) * all(1e-4) + all(1e-24));
    if (hn::AllFalse(df, shows)) return 0;
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      const std::size_t from = (i + 1) % 3;
      const std::size_t to = (i + 2) % 3;
      edges[i][0] = (y[from] * w[to] - w[from] * y[to]) * turn;
      edges[i][1] = (w[from] * x[to] - x[from] * w[to]) * turn;
    }

    store_depths(at, &edges[0], height, inverse, one / hn::Max(volume, all(1e-24)));
    const Floats growth = all(draw_.pass == MeshDraw::Pass::blends ? 0 : overlap);
#pragma GCC unroll 3
    for (std::size_t i = 0; i < 3; ++i) {
      const auto& [across, down, start] = edges[i];
      const Floats pixel = hn::Abs(across) + hn::Abs(down);
      const Floats grown = start + pixel * growth;
      hn::Store(across, df, &edges_[i][0][at]);
      hn::Store(down, df, &edges_[i][1][at]);
      hn::Store(pixel * growth, df, &growth_[i][at]);
      hn::Store(grown, df, &edges_[i][2][at]);
      hn::Store(grown + (hn::Max(across, zero) + hn::Max(down, zero)) * all(3), df, &best_[i][at]);
      // A sharp corner may reach to the end of its block.
      const Floats best = grown + pixel * all(4) +
                          (hn::IfThenElse(across > zero, last[0], first[0]) - origin[0]) * across +
                          (hn::IfThenElse(down > zero, last[1], first[1]) - origin[1]) * down;
      shows = hn::And(shows, best >= zero);
    }
    store_blocks(at, 0, first[0], last[0], origin[0]);
    store_blocks(at, 1, first[1], last[1], origin[1]);
    return bits_of(hn::RebindMask(di, shows));
  }

  /// Adds to the queue the blocks that a triangle touches. Returns its new length.
  HWY_INLINE int find_blocks(std::size_t lane, int count) {
    const Floats rows = lane_of(blocks_[1], lane);
    const auto total = static_cast<int>(blocks_[0][lane] * blocks_[1][lane]);
    const Floats end = lane_of(blocks_[0], lane) * rows;
    Floats index = hn::Iota(df, 0);
    for (int done = 0; done < total; done += lanes, index = index + all(lanes)) {
      const Floats own = hn::Floor((index + all(0.5)) * lane_of(per_column_, lane));
      const Floats column = own + lane_of(first_block_[0], lane);
      const Floats row = index - own * rows + lane_of(first_block_[1], lane);
      const Floats x = column * all(4) + lane_of(shift_[0], lane);
      const Floats y = row * all(4) + lane_of(shift_[1], lane);
      const auto edge = [&](std::size_t i) HWY_ATTR {
        return lane_of(best_[i], lane) + y * lane_of(edges_[i][1], lane) +
               x * lane_of(edges_[i][0], lane);
      };
      const FloatMask is_touched =
          hn::And(index < end, hn::Min(hn::Min(edge(0), edge(1)), edge(2)) >= hn::Zero(df));
      const V32 blocks = hn::BitCast(d32, to_ints(column * all(1 << column_shift) + row)) |
                         hn::Set(d32, static_cast<std::uint32_t>(lane) << lane_shift);
      // Rounding keeps the order of values, so no pixel of the block is nearer.
      const Floats depth = lane_of(depth_[2], lane) +
                           (y + lane_of(near_corner_[1], lane)) * lane_of(depth_[1], lane) +
                           (x + lane_of(near_corner_[0], lane)) * lane_of(depth_[0], lane);
      store_chosen(hn::BitCast(d32, hn::Min(hn::Max(depth, lane_of(farthest_, lane)),
                                            lane_of(nearest_, lane))),
                   hn::RebindMask(di, is_touched), &queued_depths_[to_size(count)]);
      count += store_chosen(blocks, hn::RebindMask(di, is_touched), &queue_[to_size(count)]);
      if (count > most_blocks - lanes) fill(std::exchange(count, 0));
    }
    return count;
  }

  HWY_NOINLINE void fill(int count) {
    // Half of the blocks are hidden whole, which takes much less to find than their edges do.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < to_size(count); ++i) {
      const float* const known = canvas_.inverse_depth + offset_of(queue_[i]);
      Floats least = hn::Load(df, known);
      for (int part = 1; part < block_vectors; ++part)
        least = hn::Min(least, hn::Load(df, known + part * lanes));
      queue_[kept] = queue_[i];
      kept += hn::AllFalse(df, hn::BitCast(df, hn::Set(d32, queued_depths_[i])) > least) ? 0U : 1U;
    }
    if (kept == 0) return;
    const std::span blocks(queue_.data(), kept);
    if (is_plain_)
      return levels_.empty() ? fill_as<true, false>(blocks) : fill_as<true, true>(blocks);
    levels_.empty() ? fill_as<false, false>(blocks) : fill_as<false, true>(blocks);
  }

  [[nodiscard]] HWY_INLINE int offset_of(std::uint32_t block) const {
    return static_cast<int>(block >> column_shift & 4095) * canvas_.area.height *
               BlockCanvas::side +
           static_cast<int>(block & 4095) * BlockCanvas::pixels;
  }

  /// Tests the pixels of some blocks, and then shades the vectors in which some show.
  template <bool IsPlain, bool IsTextured>
  HWY_NOINLINE void fill_as(std::span<const std::uint32_t> blocks) {
    float* const known = canvas_.inverse_depth;
    const Ints pixel = hn::Iota(di, 0);
    const Floats right = hn::ConvertTo(df, hn::ShiftRight<2>(pixel));
    const Floats down = hn::ConvertTo(df, hn::And(pixel, hn::Set(di, 3)));
    std::uint64_t shown = 0;
    std::size_t count = 0;
    for (const std::uint32_t block : blocks) {
      const std::size_t lane = block >> lane_shift;
      const auto column = static_cast<int>(block >> column_shift & 4095);
      const auto row = static_cast<int>(block & 4095);
      const int offset = offset_of(block);
      const Floats y = hn::ConvertTo(df, hn::Set(di, 4 * row)) + lane_of(shift_[1], lane) + down;
      const Floats left =
          hn::ConvertTo(df, hn::Set(di, 4 * column)) + lane_of(shift_[0], lane) + right;
#pragma GCC unroll 4
      for (int part = 0; part < block_vectors; ++part) {
        const Floats x = part == 0 ? left : left + all(part * lanes / 4.0);
        const auto value = [&](const Plane& plane) HWY_ATTR {
          return lane_of(plane[2], lane) + y * lane_of(plane[1], lane) +
                 x * lane_of(plane[0], lane);
        };
        const Floats a = value(edges_[0]);
        const Floats b = value(edges_[1]);
        const Floats c = value(edges_[2]);
        // What it was grown by only fills cracks, or the side of a tile would show through its top.
        const FloatMask is_inside =
            hn::And(hn::And(a >= lane_of(growth_[0], lane), b >= lane_of(growth_[1], lane)),
                    c >= lane_of(growth_[2], lane));
        const Floats own =
            hn::Min(hn::Max(value(depth_), lane_of(farthest_, lane)), lane_of(nearest_, lane)) *
            hn::IfThenElse(is_inside, all(1), all(1 - 0x1p-11));
        float* const depths = known + offset + part * lanes;
        const Floats old = hn::Load(df, depths);
        const FloatMask shows = hn::And(hn::Min(hn::Min(a, b), c) >= hn::Zero(df), own > old);
        if constexpr (IsPlain)
          hn::Store(hn::IfThenElse(shows, own * all(head_start_), old), df, depths);
        Fragment& fragment = fragments_[count];
        hn::Store(hn::IfThenElseZero(shows, a + b + c), df, fragment.sum.data());
        hn::Store(b, df, fragment.second.data());
        hn::Store(c, df, fragment.third.data());
        if constexpr (!IsPlain) hn::Store(own, df, fragment.depth.data());
        shown |= std::uint64_t{hn::AllFalse(df, shows) ? 0U : 1U} << count++;
      }
    }
    if (shown == 0) return;
    if (!std::exchange(is_dressed_, true)) dress();
    for (; shown != 0; shown &= shown - 1) {
      const auto i = to_size(std::countr_zero(shown));
      const std::uint32_t block = blocks[i / block_vectors];
      shade<IsPlain, IsTextured>(fragments_[i], block,
                                 to_size(offset_of(block)) + i % block_vectors * lanes);
    }
  }

  /// Finds what the packet's triangles need only if they show.
  void dress() {
    const Floats turn = all(is_back_ ? -1 : 1);
    const bool is_unlit = run_->finish->is_unlit;
    for (std::size_t at = 0; at < TrianglePacket::size; at += lanes) {
      if ((showing_ >> at & ((1U << lanes) - 1)) == 0) continue;
      const auto light = [&](std::size_t corner) HWY_ATTR {
        if (is_unlit) return all(128);
        const Ints normal = hn::BitCast(di, hn::Load(d32, &packet_->normals[corner][at]));
        const auto part = [&](Ints highest, std::size_t axis) HWY_ATTR {
          return hn::ConvertTo(df, hn::ShiftRight<24>(highest)) * hn::Set(df, sun_[axis]);
        };
        const Floats facing =
            (part(hn::ShiftLeft<24>(normal), 0) + part(hn::ShiftLeft<16>(normal), 1) +
             part(hn::ShiftLeft<8>(normal), 2)) *
            turn;
        return (hn::Max(facing, facing * all(MeshDraw::backlight)) * all(MeshDraw::sunlight) +
                all(MeshDraw::ambient)) *
               all(128 * draw_.brightness);
      };
      const auto store = [&](Plane& plane, Floats a, Floats b, Floats c) HWY_ATTR {
        hn::Store(b - a, df, &plane[0][at]);
        hn::Store(c - a, df, &plane[1][at]);
        hn::Store(a, df, &plane[2][at]);
      };
      store(light_, light(0), light(1), light(2));
      const V32 color = hn::Load(d32, &packet_->colors[0][at]);
      hn::Store(draw_.factor == white_pixel ? color : scale_each(color, hn::Set(d32, draw_.factor)),
                d32, &tinted_[at]);
      if (levels_.empty()) continue;
      for (const auto& [plane, given] : {std::pair(&u_, &packet_->u), std::pair(&v_, &packet_->v)})
        store(*plane, hn::Load(df, &(*given)[0][at]), hn::Load(df, &(*given)[1][at]),
              hn::Load(df, &(*given)[2][at]));
      const Floats area = hn::Abs(hn::Load(df, &u_[0][at]) * hn::Load(df, &v_[1][at]) -
                                  hn::Load(df, &u_[1][at]) * hn::Load(df, &v_[0][at]));
      hn::Store(
          area * all(static_cast<double>(area_of(levels_[0].size()))) * hn::Load(df, &scale_[at]),
          df, &texels_[at]);
      const Ints finest = level_at(hn::Load(df, &texels_[at]), hn::Load(df, &nearest_[at]));
      const Ints coarsest = level_at(hn::Load(df, &texels_[at]), hn::Load(df, &farthest_[at]));
      hn::Store(hn::IfThenElse(finest == coarsest, finest, hn::Set(di, -1)), di, &even_level_[at]);
    }
  }

  /// The mipmap of which a pixel covers about one texel. In perspective that area goes with the
  /// cube of the distance, and a float's bits serve as its logarithm.
  [[nodiscard]] HWY_INLINE Ints level_at(Floats texels, Floats inverse_depth) const {
    const auto logarithm = [](Floats value) HWY_ATTR {
      return hn::ShiftRight<3>(hn::BitCast(di, value)) - hn::Set(di, 127 << 20);
    };
    const Ints near = canvas_.is_parallel ? hn::Zero(di) : logarithm(inverse_depth);
    const Ints level =
        hn::ShiftRight<21>(logarithm(texels) + hn::Set(di, 5 << 18) - near - near - near);
    return hn::Min(hn::Max(level, hn::Zero(di)), hn::Set(di, count_of(levels_) - 1));
  }

  /// Most triangles have one for all of their blocks.
  [[nodiscard]] HWY_INLINE std::size_t level_of(std::uint32_t block) const {
    const std::size_t lane = block >> lane_shift;
    if (HWY_LIKELY(even_level_[lane] >= 0)) return to_size(even_level_[lane]);
    const float x = static_cast<float>(4 * (block >> column_shift & 4095)) + shift_[0][lane] + 1.5F;
    const float y = static_cast<float>(4 * (block & 4095)) + shift_[1][lane] + 1.5F;
    const float depth = depth_[2][lane] + y * depth_[1][lane] + x * depth_[0][lane];
    return to_size(hn::GetLane(level_at(
        lane_of(texels_, lane), held(hn::Set(df, depth), farthest_[lane], nearest_[lane]))));
  }

  /// The pixels of a vector in which some of a triangle shows.
  struct alignas(sizeof(float) * lanes) Fragment {
    using Values = std::array<float, lanes>;
    Values sum;  // Of the weights of the corners, or 0 where it does not show.
    Values second;
    Values third;
    Values depth;
  };

  template <bool IsPlain, bool IsTextured>
  HWY_INLINE void shade(const Fragment& fragment, std::uint32_t block, std::size_t at) {
    const Finish& finish = *run_->finish;
    const std::size_t lane = block >> lane_shift;
    const Floats sum = hn::Load(df, fragment.sum.data());
    FloatMask shows = sum > hn::Zero(df);
    const Floats scale = hn::IfThenElseZero(shows, all(1) / hn::Max(sum, all(1e-30)));
    const Floats s = hn::Load(df, fragment.second.data()) * scale;
    const Floats t = hn::Load(df, fragment.third.data()) * scale;
    const auto value = [&](const Plane& plane) HWY_ATTR {
      return lane_of(plane[2], lane) + s * lane_of(plane[0], lane) + t * lane_of(plane[1], lane);
    };
    const auto texels_of = [&](std::span<const Texture> levels) HWY_ATTR {
      const Texture& texture =
          levels[IsPlain ? level_of(block) : std::min(level_of(block), levels.size() - 1)];
      const auto fetch = [&](Ints index)
                             HWY_ATTR { return hn::GatherIndex(d32, texture.column(0), index); };
      return !IsPlain && draw_.is_bilinear
                 ? sample<true>(texture, finish.repeats, value(u_), value(v_), fetch)
                 : sample<false>(texture, finish.repeats, value(u_), value(v_), fetch);
    };
    const Ints light = to_ints(value(light_));
    if constexpr (IsPlain) {
      V32 pixels = hn::Set(d32, tinted_[lane]);
      if constexpr (IsTextured)
        pixels = run_->is_white && draw_.factor == white_pixel
                     ? texels_of(levels_)
                     : scale_each(texels_of(levels_), pixels);
      pixels = lit(hn::Or(pixels, hn::Set(d32, alpha_bits)), light);
      hn::Store(
          hn::IfThenElse(hn::RebindMask(d32, shows), pixels, hn::Load(d32, canvas_.colors + at)),
          d32, canvas_.colors + at);
    } else {
      // An earlier fragment of the queue may have come in front.
      const Floats depth = hn::Load(df, fragment.depth.data());
      shows = hn::And(shows, depth > hn::Load(df, canvas_.inverse_depth + at));
      if (draw_.is_limited && canvas_.limit != nullptr)
        shows = hn::And(shows, depth <= hn::LoadU(df, canvas_.limit + at));
      const V32 color = color_at(lane, s, t);
      V32 pixels = hn::Or(color, hn::Set(d32, alpha_bits));
      if (finish.alpha == Finish::Alpha::blend) pixels = scale_all(pixels, alpha_pairs(color));
      if (IsTextured && finish.skin != nullptr)
        pixels = scale_each(pixels, texels_of(finish.skin->levels()));
      if (finish.alpha == Finish::Alpha::mask) {
        shows = hn::And(shows, hn::RebindMask(df, hn::And(hn::BitCast(di, pixels) < hn::Zero(di),
                                                          channel<24>(color) >
                                                              hn::Set(di, finish.cutoff - 1))));
      }
      if (finish.alpha != Finish::Alpha::blend) pixels = hn::Or(pixels, hn::Set(d32, alpha_bits));
      pixels = lit(pixels, light);
      if (finish.glow != 0) {
        V32 glow = hn::Set(d32, finish.glow);
        if (IsTextured && finish.glow_skin != nullptr)
          glow = scale_each(glow, texels_of(finish.glow_skin->levels()));
        pixels = add_saturated(
            pixels, scale_all(hn::AndNot(hn::Set(d32, alpha_bits), glow), alpha_pairs(pixels)));
      }
      land(at, shows, scale_each(pixels, hn::Set(d32, draw_.factor)), depth);
    }
  }

  [[nodiscard]] HWY_INLINE V32 color_at(std::size_t lane, Floats s, Floats t) const {
    const auto corner = [&](std::size_t i)
                            HWY_ATTR { return hn::Set(d32, packet_->colors[i][lane]); };
    if (run_->is_even) return corner(0);
    // In 256ths, which add up to that exactly.
    const Ints whole = hn::Set(di, 256);
    const Ints second = hn::Min(to_ints(s * all(256)), whole);
    const Ints third = hn::Min(to_ints(t * all(256)), whole - second);
    const auto mixed = [&](V16 a, V16 b, V16 c) HWY_ATTR {
      return hn::ShiftRight<8>(a * in_halves(whole - second - third) + b * in_halves(second) +
                               c * in_halves(third) + hn::Set(d16, 128));
    };
    return join(mixed(blue_red(corner(0)), blue_red(corner(1)), blue_red(corner(2))),
                mixed(green_alpha(corner(0)), green_alpha(corner(1)), green_alpha(corner(2))));
  }

  HWY_INLINE void land(std::size_t at, FloatMask shows, V32 pixels, Floats depth) {
    if (draw_.pass == MeshDraw::Pass::blends)
      return blend_pixels(canvas_, at, shows, pixels, depth);
    if (draw_.pass != MeshDraw::Pass::solid)
      shows = hn::AndNot(hn::RebindMask(df, pixels == hn::Zero(d32)), shows);
    if (draw_.pass == MeshDraw::Pass::marks)
      pixels = hn::Or(hn::Set(d32, draw_.mark), hn::BitCast(d32, channel<8>(pixels)));
    put_pixels(canvas_, at, shows, pixels, depth * all(head_start_));
  }

  // These have a lane for each triangle of the packet.
  alignas(64) std::array<Plane, 3> edges_;
  Plane best_;  // The most that each edge has in the block at the first pixel.
  Plane growth_;
  Plane depth_;
  std::array<Lanes, 2> near_corner_;  // Of a block.
  Lanes farthest_;
  Lanes nearest_;
  Lanes scale_;
  std::array<Lanes, 2> first_block_;
  std::array<Lanes, 2> blocks_;
  Lanes per_column_;
  std::array<Lanes, 2> shift_;  // From the first pixel to the canvas's.
  // These go by the weights of the second corner and the third.
  Plane light_;
  Plane u_;
  Plane v_;
  Lanes texels_;                                               // Under a pixel, at a distance of 1.
  std::array<std::int32_t, TrianglePacket::size> even_level_;  // Or -1.
  std::array<std::uint32_t, TrianglePacket::size> tinted_;

  std::array<Fragment, most_fragments> fragments_;
  std::array<std::uint32_t, most_blocks> queue_;
  std::array<std::uint32_t, most_blocks> queued_depths_;  // The bits of the nearest in each.

  BlockCanvas canvas_;
  MeshDraw draw_;
  Rect part_;
  // From above, heights are exact enough for a pane that is laid on its frame.
  float head_start_ = canvas_.is_parallel ? 1 + 0x1p-20F : BlockCanvas::head_start;
  std::array<Row, 4> rows_;  // For x, y, w, and the depth in parallel projection.
  std::array<Row, 4> sides_;
  std::array<float, 3> sun_;
  const TriangleMesh::Run* run_ = nullptr;
  const TrianglePacket* packet_ = nullptr;
  std::span<const Texture> levels_;
  std::uint64_t showing_ = 0;  // A bit for each triangle that was set up.
  bool is_back_ = false;
  bool is_plain_ = false;
  bool is_dressed_ = false;
};

void draw_mesh(const BlockCanvas& canvas, const MeshDraw& draw) {
  MeshRasteriser(canvas, draw).draw();
}
