#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/space.hpp"

namespace rhomb {

/// How particles set out. Speeds are for each tick. The defaults suit a world.
struct Spray {
  /// The classic burst on a screen, for 200 particles.
  static Spray classic();

  /// Each takes one, of up to 256. A colour that is not opaque is translucent.
  std::vector<Color> colors{Color::white()};
  bool additive = false;
  int size = 2;     ///< In pixels, from 1 to 64.
  int energy = 60;  ///< Each lives for up to so many ticks.
  Offset velocity{0, 0, 0.06};
  Offset scatter{0.04, 0.04, 0.04};  ///< Each is faster or slower by up to this along each axis.
  Fixed gravity = 0.004;
  /// The share of its speed that one keeps off a wall or a side, a floor, and a ceiling.
  Fixed side_bounce = 0.5;
  Fixed floor_bounce = 0.3;
  Fixed ceiling_bounce = 1;

  friend bool operator==(const Spray&, const Spray&) = default;
};

/// Particles that bounce about a screen. Lengths are in pixels, y is downward, and z plays no part.
/// Those in a world are a `Simulation`'s.
class ScreenParticles {
 public:
  /// At most 8,192 pixels a side.
  explicit ScreenParticles(Size screen, std::uint64_t seed = 0);
  ScreenParticles(ScreenParticles&&) noexcept;
  ScreenParticles& operator=(ScreenParticles&&) noexcept;
  ~ScreenParticles();

  /// Past 2^22 particles, no more are made.
  void burst(Point place, const Spray& spray, int count);
  /// Makes emitter `number` give off so many a second from now on. A rate of 0 removes it.
  void set_emitter(int number, Point place, const Spray& spray, int rate);
  void tick();
  [[nodiscard]] int count() const;
  /// Nothing may change until the list is drawn.
  void paint(DrawList& list) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
