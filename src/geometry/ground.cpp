#include "geometry/ground.hpp"

#include "geometry/excavation.hpp"

namespace rhomb::geometry {
namespace {

constexpr int fine = GridChunk::fine;
using Sample = GridChunk::Sample;

class PatchFaces {
 public:
  PatchFaces(const WorldState& world, const Ground& ground, const Detail& detail,
             const Visit& visit)
      : world_(world), ground_(ground), chunk_(*ground.chunk), detail_(detail), visit_(visit) {}

  void add(Cell square) {
    skin_ = ground_.skins[GridChunk::index_of(square)];
    kind_ = skin_ == nullptr       ? Polygon::Kind::gap
            : chunk_.hills.empty() ? Polygon::Kind::face
                                   : Polygon::Kind::hill;
    if (skin_ == nullptr) skin_ = ground_.gap;
    if (kind_ == Polygon::Kind::gap &&
        (skin_ == nullptr || !world_.cells.contains(world_.lattice.cell_of(square))))
      return;
    add_ground(square);
    if (skin_->is_opaque() || ground_.gap == nullptr) return;
    // It shows through the holes in a picture.
    skin_ = ground_.gap;
    kind_ = Polygon::Kind::gap;
    add_ground(square);
  }

 private:
  void add_ground(Cell square) {
    const std::size_t index = GridChunk::index_of(square);
    origin_ = {1.0 * square.x, 1.0 * square.y, 0};
    if (!chunk_.hills.empty()) return add_hill(square);
    const Sample level{chunk_.terraces.empty() ? 0 : chunk_.terraces[index].height, 128};
    emit(std::array{corner(0, 0, level), corner(fine, 0, level), corner(fine, fine, level),
                    corner(0, fine, level)});
    if (!chunk_.terraces.empty()) add_cliffs(chunk_.terraces[index]);
  }

  [[nodiscard]] Vertex corner(int x, int y, Sample sample) const {
    const Vec2 within{x * (1.0 / fine), y * (1.0 / fine)};
    return {origin_ + Vec3{within.x, within.y, sample.height}, within, sample.light};
  }

  void emit(std::span<const Vertex> corners) const {
    visit_({.corners = corners, .skin = skin_, .kind = kind_});
  }

  /// How many samples may be stepped over, where a straight line would be off by `error`.
  [[nodiscard]] int stride_for(double error, Vec2 within, double margin) const {
    const Vec3 away = origin_ + Vec3{within.x, within.y, 0} - detail_.eye;
    const double allowed =
        detail_.tolerance * std::max(std::sqrt(away.x * away.x + away.y * away.y) - margin, 1.0);
    return error <= allowed ? 4 : error <= 4 * allowed ? 2 : 1;
  }

  // How finely an edge is divided depends on that edge alone, so both its squares agree on it.
  void add_hill(Cell square) {
    const Sample* first = chunk_.samples_of(square);
    std::array<std::array<Sample, fine + 1>, fine + 1> own;
    const int stride = stride_for(chunk_.errors[GridChunk::index_of(square)], {0.5, 0.5}, 0.75);
    for (int y = 0; y <= fine; y += stride) {
      for (int x = 0; x <= fine; x += stride)
        own[to_size(y)][to_size(x)] = first[y * GridChunk::samples + x];
    }
    for (int side = 0; side < 4 && stride < fine; ++side) {
      const Cell start{side == 1 ? fine : 0, side == 2 ? fine : 0};
      const Cell step{side % 2 == 0 ? 1 : 0, side % 2};
      const auto at = [&](int i) {
        return first[(start.y + i * step.y) * GridChunk::samples + start.x + i * step.x];
      };
      float error = 0;
      for (int i = 1; i < fine; ++i)
        error = std::max(error, at(i).off(at(0).toward(at(fine), i, fine)));
      const int coarse =
          stride_for(error, {(start.x + 2.0 * step.x) / fine, (start.y + 2.0 * step.y) / fine}, 0);
      for (int i = stride; i < fine; i += stride) {
        const int before = i - i % coarse;
        own[to_size(start.y + i * step.y)][to_size(start.x + i * step.x)] =
            at(before).toward(at(before + coarse), i - before, coarse);
      }
    }
    for (int y = 0; y < fine; y += stride) {
      for (int x = 0; x < fine; x += stride) {
        const auto at = [&](int across, int down) {
          return corner(x + across, y + down, own[to_size(y + down)][to_size(x + across)]);
        };
        const std::array quad{at(0, 0), at(stride, 0), at(stride, stride), at(0, stride)};
        if (quad[0].place.z + quad[2].place.z == quad[1].place.z + quad[3].place.z &&
            quad[0].shade + quad[2].shade == quad[1].shade + quad[3].shade) {
          emit(quad);
        } else {
          emit(std::span(quad).first(3));
          emit(std::array{quad[0], quad[2], quad[3]});
        }
      }
    }
  }

  void add_cliffs(const GridChunk::Terrace& terrace) const {
    constexpr std::array<Vec3, 5> rim{{{1, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    for (std::size_t side = 0; side < 4; ++side) {
      const double low =
          std::max<double>(terrace.beside[side], world_.heights.range().low.to_double());
      if (low >= terrace.height) continue;
      visit_({.corners = upright(origin_ + rim[side], origin_ + rim[side + 1], low, terrace.height,
                                 terrace.height, terrace.cliff->size),
              .skin = kind_ == Polygon::Kind::gap ? skin_ : terrace.cliff->skin.get(),
              .darkness = static_cast<int>(std::min(2 * world_.options.hill_shading, 1.0) *
                                           (side % 2 == 1 ? 13 : 5)),
              .repeats = {true, true},
              .kind = kind_});
    }
  }

  const WorldState& world_;
  const Ground& ground_;
  const GridChunk& chunk_;
  const Detail& detail_;
  const Visit& visit_;
  const Skin* skin_ = nullptr;
  Polygon::Kind kind_ = Polygon::Kind::face;
  Vec3 origin_;
};

}  // namespace

void add_patch(const WorldState& world, const Ground& ground, Cell first, const Detail& detail,
               const Visit& visit) {
  const CellRange squares{first, {first.x + GridChunk::patch, first.y + GridChunk::patch}};
  const Excavation excavation(world, squares, *ground.earth, visit);
  const Visit dig = [&](const Polygon& polygon) { excavation.add(polygon); };
  PatchFaces faces(world, ground, detail, excavation.is_empty() ? visit : dig);
  for_each_cell(squares, [&](Cell square) { faces.add(square); });
}

Bounds3 bounds_of_patch(const WorldState& world, const GridChunk& chunk, Cell first) {
  const auto [low, high] = chunk.patch_heights[GridChunk::patch_of(first)];
  constexpr int side = GridChunk::patch;
  Bounds3 bounds{
      {1.0 * first.x, 1.0 * first.y, std::max<double>(low, world.heights.range().low.to_double())},
      {1.0 * first.x + side, 1.0 * first.y + side, high}};
  bounds.low.z = std::min({bounds.low.z, bounds.high.z,
                           Excavation::depth_in(world, {first, {first.x + side, first.y + side}})});
  return bounds;
}

}  // namespace rhomb::geometry
