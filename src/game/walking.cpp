#include "game/walking.hpp"

#include <algorithm>
#include <cmath>

#include "core/trigonometry.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::game {

Body usual_body(const World& world, bool is_of_wad) {
  const Fixed storey = std::clamp<Fixed>(world.options().storey_height, 0.25, 16);
  return is_of_wad ? wad::player : Body{.height = storey * 0.625, .step = storey * 0.25};
}

std::optional<int> sheltered_storey(const World& world, Simulation& simulation, Position feet,
                                    Fixed height) {
  const Position head = feet + Offset{0, 0, height};
  if (simulation.sees(head, head + Offset{0, 0, 16})) return std::nullopt;
  // From the top of the stairs one sees the floor above.
  const Fixed ground = world.ground({head.x, head.y, -World::max_height}).z;
  return ((feet.z - ground) / world.options().storey_height + 0.25).floor();
}

Fixed eased_sag(Fixed sag, Fixed rise, const Body& body) {
  const bool is_step = std::max(rise, -rise) > 0.1 && std::max(rise, -rise) <= body.step;
  return (sag + (is_step ? rise : 0)) * 4 / 5;
}

Position sagging(const World& world, Position feet, Fixed sag) {
  const Position eased = feet - Offset{0, 0, sag};
  return world.sector_at(eased) == world.sector_at(feet) ? eased : feet;
}

void HeadMotion::keep_up(double walked, bool crouches) {
  constexpr double cells_a_step = 1.25;
  const auto toward = [](double value, bool is_on, double rate) {
    return std::clamp(value + (is_on ? rate : -rate), 0.0, 1.0);
  };
  degrees = std::fmod(degrees + 180 * std::min(walked, 0.25) / cells_a_step, 360);
  vigour = toward(vigour, walked > 0, 0.1);
  crouch = toward(crouch, crouches, 0.125);
}

Fixed HeadMotion::height(Fixed full, double bob) const {
  const double low = crouch * crouch * (3 - 2 * crouch);
  return std::max<Fixed>(full * (1 - low / 2) - bob * sway().y, 0);
}

Vec2 HeadMotion::sway() const {
  const double across = direction_of(degrees).y;
  return Vec2{across, 1 - across * across} * vigour;
}

Offset stride(double angle, Fixed forward, Fixed sideways) {
  const Vec2 ahead = direction_of(angle);
  return {forward * ahead.x - sideways * ahead.y, forward * ahead.y + sideways * ahead.x};
}

}  // namespace rhomb::game
