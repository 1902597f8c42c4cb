#pragma once

#include <vector>

#include "iso/figures.hpp"
#include "light/lamps.hpp"

namespace rhomb::iso {

/// The light and the fog on some area. Once it is gathered, any number of threads may use it.
class Lighting {
 public:
  /// It also gives each of the figures its light.
  void gather(const Sight& sight, const Rect& area, Figures& figures);

  [[nodiscard]] bool is_plain() const { return lamps_.is_plain() && fog_ == nullptr; }
  /// Lights each pixel by its place in the world, once its lit depth is found. Where nothing is
  /// drawn there may be a background, and else what is there is left alone.
  void apply(const DepthCanvas& canvas, bool has_background, const Kernels& kernels) const;

 private:
  struct Work;

  void apply_to_tile(const DepthCanvas& tile, Point corner, Work& work,
                     const Kernels& kernels) const;
  /// Finds the fog about the spots. If it is the same all over, this gives its level.
  std::optional<int> find_fog(Vec3 origin, Work& work) const;

  light::Lamps lamps_;
  std::vector<Rect> bounds_;  // Of the lamps.
  const FogData* fog_ = nullptr;
  std::uint32_t on_background_ = full_light;
  Transform to_ground_;
  double z_unit_ = 1;
  std::vector<Position> places_;
  std::vector<std::uint32_t> lights_;
};

/// The light where nothing is drawn. In a fog there is none, or it would give the map away.
std::uint32_t light_on_background(const Sight& sight);

/// Around all that a lamp may light.
Rect bounds_of(const light::Lamps::Lamp& lamp, const world::Lattice& lattice);

}  // namespace rhomb::iso
