#include "generator/ground/ground_painter.hpp"

#include <array>

#include "generator/art/picture.hpp"
#include "generator/ground/ground_details.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

/// A point of a tile, from (0, 0) to (1, 1), and the patterns there. They are made on lattices
/// whose points on the tile's edges are the same in all tiles, so any two variants join.
struct GroundSample {
  double u;
  double v;
  std::uint64_t variant;

  GroundSample(int x, int y, std::uint64_t seed)
      : u((y + 0.5) / 32 + (x - 31.5) / 64), v((y + 0.5) / 32 - (x - 31.5) / 64), variant(seed) {}

  [[nodiscard]] bool inside() const { return u > 0 && u < 1 && v > 0 && v < 1; }

  [[nodiscard]] std::uint64_t lattice(std::uint64_t salt, int period, int i, int j) const {
    const bool shared = i % period == 0 || j % period == 0;
    return hash_at(shared ? salt : salt + variant, i % period, j % period);
  }

  /// It is weaker on the edges, where it repeats.
  [[nodiscard]] double noise(std::uint64_t salt, int period) const {
    return interpolate(u * period, v * period, [&](int i, int j) {
      const double strength = i % period == 0 || j % period == 0 ? 0.45 : 1;
      return strength * signed_fraction(lattice(salt, period, i, j));
    });
  }
};

/// The nearest of some scattered points.
struct VoronoiCell {
  double tone = 0;  ///< From -1 to 1, the same all over the patch.
  double rim = 0;   ///< About twice the distance to the next patch.
  Vec2 offset;      ///< From the patch's point.
};

VoronoiCell patch_at(const GroundSample& spot, std::uint64_t salt, int period) {
  const Vec2 p{spot.u * period, spot.v * period};
  VoronoiCell patch;
  double first = 9;
  double second = 9;
  for_each_in({static_cast<int>(p.x), static_cast<int>(p.y), 2, 2}, [&](int i, int j) {
    const std::uint64_t bits = spot.lattice(salt, period, i, j);
    const Vec2 jitter{signed_fraction(bits), signed_fraction(bits >> 16)};
    const Vec2 offset = p - to_vec2(Point{i, j}) - jitter * 0.3;
    const double distance = std::sqrt(offset.x * offset.x + offset.y * offset.y);
    second = std::min(second, std::max(first, distance));
    if (distance < first) patch = {signed_fraction(bits >> 32), 0, offset};
    first = std::min(first, distance);
  });
  patch.rim = second - first;
  return patch;
}

/// From -1 to 1 and back over the frames.
double tide(int frame) {
  constexpr std::array<double, water_frames> levels{0, 1, 0.2, -1};
  return levels[to_size(frame)];
}

Rgb shallows(const GroundSample& spot) {
  const double ripple = spot.noise(3, 4) + 0.5 * spot.noise(4, 7);
  const double glint = ease(0.14, 0, std::abs(ripple - 0.3));
  return mix(traits_of(Terrain::shallow).color, rgb(0x8FE0DC), glint * 0.16);
}

Rgb paving(const GroundSample& spot, Rgb stone) {
  const VoronoiCell patch = patch_at(spot, 5, 5);
  const double relief = (patch.offset.y * 0.3 - patch.offset.x) * 0.14;
  const Rgb top = stone * (Rgb{1, 1, 1} + Rgb{0.11, 0.09, 0.07} * patch.tone) * (1 + relief);
  return mix(rgb(0x857A62), top, ease(0.02, 0.22, patch.rim));
}

/// Cracked slabs, with moss in the hollows.
Rgb bedrock(const GroundSample& spot, Rgb stone) {
  const VoronoiCell slab = patch_at(spot, 6, 3);
  const double crack = ease(0.12, 0, slab.rim) * ease(-0.4, 0.3, spot.noise(7, 4));
  const Rgb bare = stone * (1 + 0.06 * slab.tone - 0.08 * slab.offset.x - 0.24 * crack);
  return mix(bare, rgb(0x86A052), 0.7 * ease(0.1, 0.6, spot.noise(8, 5) + crack * 0.3));
}

Rgb color_of(Terrain terrain, const GroundSample& spot) {
  const Rgb base = traits_of(terrain).color;
  switch (terrain) {
    case Terrain::deep:
    case Terrain::sea:
      return base;
    case Terrain::shallow:
      return shallows(spot);
    case Terrain::sand:
      return base * (1 + 0.022 * spot.noise(9, 9));
    case Terrain::path:
      return base * (1 + 0.05 * spot.noise(11, 4) + 0.04 * spot.noise(12, 16));
    case Terrain::cobbles:
      return paving(spot, base);
    case Terrain::soil:
      return base * (0.86 + std::abs(spot.v * 3 - std::floor(spot.v * 3) - 0.5) * 0.6 +
                     0.08 * spot.noise(13, 16));
    case Terrain::rock:
      return bedrock(spot, base);
    default:
      return base + Rgb{0.04, 0.03, 0.008} * (spot.noise(14, 3) + 0.7 * spot.noise(15, 7));
  }
}

/// `land` is 0 at sea and 1 ashore.
Rgb shore(Rgb water, Rgb sand, double land, const GroundSample& spot, int frame) {
  const double line = 0.5 + 0.04 * tide(frame);
  const double froth = spot.noise(16, 12);
  Rgb sea = mix(water, rgb(0x6FCFC6), ease(0, 0.36, land));
  sea = mix(sea, rgb(0xBFE3C6), 0.8 * ease(0.26, 0.56, land));
  const double breaker = ease(0.045, 0.01, std::abs(land - 0.24 - 0.05 * tide(frame)));
  sea = mix(sea, rgb(0xF2FFFA), breaker * 0.6 * ease(-0.35, 0.3, spot.noise(17, 5)));
  sea = mix(sea, rgb(0xFFFFFF), 0.9 * ease(-0.11, -0.04, land - line + 0.05 * froth));
  const Rgb beach = mix(sand * Rgb{0.85, 0.83, 0.78}, sand, ease(0.56, 0.82, land));
  return mix(sea, beach, ease(-0.015, 0.02, land - line));
}

/// Turf ends in a ragged edge that is a little raised.
Rgb turf_over(Rgb bare, Rgb turf, double share, const GroundSample& spot) {
  const double edge = share - 0.58 + 0.14 * spot.noise(18, 14);
  const Rgb shaded = mix(bare, bare * Rgb{0.78, 0.82, 0.7}, ease(-0.26, 0.02, edge));
  const Rgb worn = mix(turf * Rgb{1.16, 1.04, 1}, turf, ease(0, 0.25, edge));
  return mix(shaded, worn, ease(-0.03, 0.03, edge));
}

/// `share` is how far this point is into `terrain`, from all that is painted before it.
Rgb lay_over(Rgb under, Terrain terrain, double share, const GroundSample& spot, int frame) {
  const Rgb over = color_of(terrain, spot);
  if (share >= 1) return over;
  switch (terrain) {
    case Terrain::sand:
      return shore(under, over, share, spot, frame);
    case Terrain::cobbles:
      return mix(under, over, ease(0.3, 0.4, share + 0.22 * patch_at(spot, 5, 5).tone));
    case Terrain::grass:
      return turf_over(under, over, share, spot);
    case Terrain::sea:
    case Terrain::shallow:
      return mix(under, over, share);
    default:
      return mix(under, over, ease(0.1, 0.9, share + 0.1 * spot.noise(19, 12)));
  }
}

GroundPixel ground_at(const GroundSample& spot, const GroundTile& tile) {
  const bool plain = std::ranges::count(tile.corners, tile.corners[0]) == 4;
  if (plain) return {color_of(tile.corners[0], spot), tile.corners[0]};
  const std::array<double, 4> nearness{(1 - spot.u) * (1 - spot.v), spot.u * (1 - spot.v),
                                       (1 - spot.u) * spot.v, spot.u * spot.v};
  std::array<double, terrain_count> weights{};
  for (std::size_t i = 0; i < nearness.size(); ++i) {
    weights[static_cast<std::size_t>(tile.corners[i])] += nearness[i];
  }
  GroundPixel pixel;
  double total = 0;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    if (weights[index] == 0) continue;
    const auto terrain = static_cast<Terrain>(index);
    // A factor, not a term: a terrain must still fade out wholly at the edges that it lacks.
    const double wander = 0.3 * spot.noise(20 + index, 2) + 0.2 * spot.noise(40 + index, 4);
    // Grass reaches close to the water, so that a river has banks and not beaches.
    const double weight = weights[index] * (1 + wander) * (terrain <= Terrain::sand ? 0.4 : 1);
    total += weight;
    const double share = weight / total;
    pixel.color = lay_over(pixel.color, terrain, share, spot, tile.frame);
    if (terrain == Terrain::sand && share > 0.2) pixel.terrain.reset();
    if (share > 0.58) pixel.terrain = terrain;
  }
  return pixel;
}

/// Grass hides coarse steps, which would show as bands in water.
Color stored_color(Rgb color, const GroundTile& tile) {
  const bool wet = std::ranges::any_of(tile.corners, is_water);
  const auto stepped = [](double value) { return round_to_int(value * 85) / 85.0; };
  if (wet) return to_color({stepped(color.x), stepped(color.y), stepped(color.z)});
  return coarsened(to_color(color), 4);
}

}  // namespace

Grid<Color> paint_ground(const GroundTile& tile) {
  Grid<GroundPixel> pixels(tile_size);
  for_each_in(pixels.bounds(), [&](int x, int y) {
    const GroundSample spot(x, y, tile.variant);
    if (spot.inside()) pixels(x, y) = ground_at(spot, tile);
  });
  strew_details(pixels, tile);
  Grid<Color> colors(tile_size, Color::clear());
  for_each_in(colors.bounds(), [&](int x, int y) {
    if (GroundSample(x, y, 0).inside()) colors(x, y) = stored_color(pixels(x, y).color, tile);
  });
  return colors;
}

Grid<Color> paint_boards(std::uint64_t variant) {
  Grid<Color> colors(tile_size, Color::clear());
  for_each_in(colors.bounds(), [&](int x, int y) {
    const GroundSample spot(x, y, variant);
    if (!spot.inside()) return;
    const int board = static_cast<int>(spot.v * 4);
    const double past_joint = spot.u - 0.5 - 0.4 * signed_fraction(hash_at(variant, board, 0));
    const double gap = std::max(ease(0.25, 0.05, spot.v * 4 - board),
                                0.6 * ease(0.04, 0.01, std::abs(past_joint)));
    const double tone = 0.05 * signed_fraction(hash_at(1, board, past_joint > 0 ? 1 : 0)) +
                        0.04 * noise(variant, spot.u * 3, spot.v * 20);
    colors(x, y) = to_color(rgb(0xC09460) * (1 + tone - 0.25 * gap));
  });
  return colors;
}

}  // namespace rhomb::generator
