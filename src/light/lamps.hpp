#pragma once

#include <functional>
#include <span>
#include <vector>

#include "light/casters.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb::light {

/// The lights that bear on one picture, with their shadows. Once they are gathered, any number of
/// threads may use them.
class Lamps {
 public:
  struct Lamp {
    Position place;
    Fixed radius;
    std::uint32_t light;
    std::uint32_t slot;  ///< Of its thing.
    std::size_t first_shadows = 0;
    std::size_t shadow_count = 0;
  };

  /// With no shadows yet.
  static std::vector<Lamp> burning_in(const WorldState& world);
  /// Those that burn and that `matters` accepts. Without `casters` they have no shadows.
  void gather(const WorldState& world, const Casters* casters,
              const std::function<bool(const Lamp&)>& matters);

  /// Whether they leave every colour as it is.
  [[nodiscard]] bool is_plain() const { return lamps_.empty() && ambient_ == full_light; }
  [[nodiscard]] std::uint32_t ambient() const { return ambient_; }
  [[nodiscard]] std::span<const Lamp> all() const { return lamps_; }

  /// Whether a lamp may reach some of the spots, which need no places yet.
  static bool reaches(const Lamp& lamp, Vec3 origin, const Spots& spots);
  /// Adds its light to theirs.
  void shine(const Lamp& lamp, Vec3 origin, Spots& spots, const Kernels& kernels) const;
  /// The light at each of some places that may be far apart.
  void light(std::span<const Position> places, std::vector<std::uint32_t>& lights,
             const Kernels& kernels) const;

 private:
  void add_shadows(Lamp& lamp);

  std::uint32_t ambient_ = full_light;
  std::vector<Lamp> lamps_;
  std::vector<Shadows> shadows_;
  std::vector<Quad> faces_;
};

std::uint32_t ambient_of(const WorldState& world);

}  // namespace rhomb::light
