#include "generator/ground/ground_details.hpp"

#include <array>

#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

class Strewer {
 public:
  Strewer(Grid<GroundPixel>& pixels, const GroundTile& tile)
      : pixels_(pixels), random_(tile.variant), frame_(tile.frame) {}

  void blades(Terrain terrain, int count, Rgb tip, Rgb root) {
    strew(terrain, count, 0, [&](Point at) {
      const int lean = random_.between(-1, 1);
      const double strength = random_.real(0.2, 0.6);
      dab(at + Point{0, 1}, root, strength * 0.8);
      dab(at, tip, strength * 0.6);
      dab(at + Point{lean, -1}, tip, strength);
    });
  }

  void flowers(Terrain terrain, int most, Rgb petal) {
    strew(terrain, random_.between(0, most), 1, [&](Point at) {
      dab(at + Point{0, 1}, rgb(0x3F6B2E), 0.5);
      for (const Point by : {Point{-1, 0}, Point{1, 0}, Point{0, -1}}) dab(at + by, petal, 0.45);
      dab(at, petal, 1);
    });
  }

  void pebbles(Terrain terrain, int most, Rgb color) {
    strew(terrain, random_.between(0, most), 2, [&](Point at) {
      const Rgb stone = varied(color, random_, 0.1);
      const int width = random_.between(1, 3);
      for (int x = 0; x < width; ++x) {
        dab(at + Point{x, 0}, stone * (1.1 - 0.1 * x), 0.9);
        dab(at + Point{x + 1, 1}, stone * 0.5, 0.4);
      }
    });
  }

  /// Each swells and fades in its own time, so that the sea twinkles and does not pulse.
  void wavelets(Terrain terrain, int most, Rgb crest) {
    strew(terrain, random_.between(0, most), 8, [&](Point at) {
      constexpr std::array<double, water_frames> swell{0.25, 0.7, 1, 0.55};
      const int phase = (frame_ + random_.between(0, water_frames - 1)) % water_frames;
      const double strength = swell[to_size(phase)] * random_.real(0.25, 0.75);
      const int reach = random_.between(4, 9);
      for (int x = -reach; x <= reach; ++x) {
        const double share = strength * ease(reach + 1, 0, std::abs(x));
        const Point p = at + Point{x + phase - 1, 2 * std::abs(x) > reach ? 1 : 0};
        dab(p, crest, share);
        dab(p + Point{0, 1}, rgb(0x124A7C), share * 0.4);
      }
    });
  }

 private:
  [[nodiscard]] bool is_on(Terrain terrain, Point p) const {
    return pixels_.bounds().contains(p) && pixels_(p.x, p.y).terrain == terrain;
  }

  /// A detail needs `room` to each side, lest the diamond's edge cut it. Each has numbers of its
  /// own, so that one left out of a frame does not move the rest.
  template <typename Draw>
  void strew(Terrain terrain, int count, int room, const Draw& draw) {
    const std::uint64_t seed = random_.bits();
    for (int i = 0; i < count; ++i) {
      random_ = Random(hash_at(seed, i, 0));
      const int x = random_.between(0, tile_size.width - 1);
      const int y = random_.between(0, tile_size.height - 1);
      if (is_on(terrain, {x - room, y}) && is_on(terrain, {x + room, y})) draw(Point{x, y});
    }
    random_ = Random(seed);
  }

  void dab(Point p, Rgb color, double share) {
    if (!pixels_.bounds().contains(p)) return;
    pixels_(p.x, p.y).color = mix(pixels_(p.x, p.y).color, color, share);
  }

  Grid<GroundPixel>& pixels_;
  Random random_;
  int frame_;
};

}  // namespace

void strew_details(Grid<GroundPixel>& pixels, const GroundTile& tile) {
  Strewer strewer(pixels, tile);
  strewer.wavelets(Terrain::deep, 7, rgb(0x62AED4));
  strewer.wavelets(Terrain::sea, 8, rgb(0x8AD0E4));
  strewer.wavelets(Terrain::shallow, 6, rgb(0xC2F1EE));
  strewer.pebbles(Terrain::sand, 3, rgb(0xEBDFC6));
  strewer.pebbles(Terrain::path, 12, rgb(0xD0BD9A));
  strewer.pebbles(Terrain::rock, 14, rgb(0xB5B3A6));
  strewer.blades(Terrain::rock, 20, rgb(0x96AE58), rgb(0x5A7044));
  strewer.blades(Terrain::grass, 100, rgb(0xA2C95C), rgb(0x47803A));
  strewer.flowers(Terrain::grass, 1, rgb(0xEDF2C8));
  strewer.blades(Terrain::meadow, 110, rgb(0xCBDA72), rgb(0x5F9139));
  strewer.flowers(Terrain::meadow, 7, rgb(0xFFFDF0));
  strewer.flowers(Terrain::meadow, 6, rgb(0xFFDB48));
  strewer.flowers(Terrain::meadow, 3, rgb(0xEE7F9E));
  strewer.blades(Terrain::forest, 80, rgb(0x7CA64C), rgb(0x2F5A32));
  strewer.pebbles(Terrain::forest, 9, rgb(0x94803E));
}

}  // namespace rhomb::generator
