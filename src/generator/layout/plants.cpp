#include <initializer_list>

#include "generator/ground/ground_set.hpp"
#include "generator/layout/plan.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

using enum Terrain;

struct Chance {
  std::string_view kind;
  double probability;
};

/// Empty if the draw falls on none.
std::string_view pick(Random& random, std::initializer_list<Chance> chances) {
  double draw = random.fraction();
  for (const auto& [kind, probability] : chances) {
    draw -= probability;
    if (draw < 0) return kind;
  }
  return {};
}

/// Decides what grows in one cell.
class Site {
 public:
  Site(const Plan& plan, int x, int y)
      : plan_(plan),
        x_(x),
        y_(y),
        corners_(plan.corners(x, y)),
        random_(hash_at(plan.seed, x, y)) {}

  [[nodiscard]] std::string_view plant() {
    if (plan_.use(x_, y_) == LandUse::taken || count(deep) > 0) return {};
    if (count(path) + count(cobbles) + count(soil) > 0) return {};
    if (count_water(corners_) > 0) return in_water();
    if (count(sand) > 0) return pick(random_, {{"marram", 0.13}, {"stones", 0.02}});
    if (plan_.use(x_, y_) == LandUse::clearing) return low_plant();
    if (count(rock) > 1) return on_rock();
    if (count(forest) > 1) return in_forest();
    if (count(forest) == 1 && random_.chance(0.4)) return random_.chance(0.6) ? "bush" : tree();
    if (!random_.chance(0.07)) return low_plant();
    return pick(
        random_,
        {{tree(), 0.25}, {"cherry", 0.07}, {"bush", 0.3}, {"flowering bush", 0.2}, {"boulder", 1}});
  }

 private:
  [[nodiscard]] int count(Terrain terrain) const {
    return static_cast<int>(std::ranges::count(corners_, terrain));
  }

  [[nodiscard]] double drift(std::uint64_t salt, double width) const {
    return noise(plan_.seed + salt, x_ / width, y_ / width);
  }

  std::string_view in_water() {
    const bool afloat = count_water(corners_) == 4;
    if (plan_.river(x_, y_) != 0)
      return afloat ? pick(random_, {{"lilies", 0.16}}) : pick(random_, {{"reeds", 0.25}});
    const double reef = ease(0.25, 0.7, drift(5, 5));
    if (afloat) return pick(random_, {{"sea rock", count(sea) < 3 ? reef * 0.2 : 0}});
    return pick(random_, {{"boulder", reef * 0.3}, {"stones", reef * 0.3}});
  }

  std::string_view on_rock() {
    const double craggy = count(rock) > 2 ? ease(-0.8, 0.4, drift(6, 2.5)) : 0;
    return pick(random_,
                {{"crag", craggy * 0.45}, {"boulder", 0.12}, {"stones", 0.16}, {"fir", 0.05}});
  }

  std::string_view in_forest() {
    // Most trees keep to every other cell, which gives their crowns room.
    if (random_.chance((x_ + y_) % 2 == 0 ? 0.62 : 0.12)) return tree();
    return pick(random_, {{"fern", 0.22}, {"bush", 0.1}, {"toadstools", 0.04}, {"log", 0.02}});
  }

  /// Flowers grow in drifts of one kind.
  std::string_view low_plant() {
    const double kind = drift(7, 4);
    std::string_view flower = "daisies";
    if (std::abs(kind) > 0.2) flower = kind > 0 ? "poppies" : "lupins";
    return pick(random_, {{flower, 0.02 + 0.09 * count(meadow)}, {"tuft", 0.1}, {"stones", 0.01}});
  }

  /// Conifers take the heights, and below them each kind keeps to its groves.
  std::string_view tree() {
    const double cold = plan_.heights(x_, y_) + 1.6 * drift(8, 9) + random_.real(-0.5, 0.5);
    if (cold > 1.5) return random_.chance(0.65) ? "spruce" : "fir";
    const double grove = drift(9, 7) + random_.real(-0.15, 0.15);
    if (grove > 0.22) return pick(random_, {{"maple", 0.55}, {"oak", 0.12}, {"aspen", 1}});
    if (grove < -0.4) return pick(random_, {{"birch", 0.7}, {"poplar", 1}});
    return pick(random_, {{"oak", 0.8}, {"birch", 1}});
  }

  const Plan& plan_;
  int x_;
  int y_;
  Corners corners_;
  Random random_;
};

}  // namespace

void sow_plants(Plan& plan, const ModelLibrary& catalogue) {
  plan.plants = Grid<std::optional<Piece>>(plan.size);
  for_each_in(plan.plants.bounds(), [&](int x, int y) {
    const std::string_view kind = Site(plan, x, y).plant();
    if (!kind.empty()) plan.plants(x, y) = catalogue.find(kind, hash_at(plan.seed + 10, x, y));
  });
}

}  // namespace rhomb::generator
