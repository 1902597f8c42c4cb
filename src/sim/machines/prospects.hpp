#pragma once

#include "sim/play.hpp"
#include "sim/space/solid.hpp"

namespace rhomb::sim {

/// How far past its own edge a mover can use something.
constexpr Fixed arm = 0.75;

/// Whether the `target` of a switch that stands at `from` means a thing.
bool is_target(const WorldState& world, const Switch& control, Position from, const Thing& thing);

/// The sectors that such a switch works.
std::vector<int> rooms_of(const WorldState& world, const Switch& control, Position from);

/// Knows where switches can bring each sector, for those who plan paths.
class Prospects {
 public:
  Prospects(const WorldState& world, const Play& play) : world_(&world), play_(&play) {}

  void catch_up();
  /// It stays the same while a door or a lift runs its course.
  [[nodiscard]] Outlook::Prospect of(int room, const Outlook& outlook) const;

 private:
  struct Means {
    bool of_ceiling;
    Fixed goal;
    std::string needs;
    bool is_at_hand;  ///< One who comes to the sector can work it.
    int line;         ///< -1 for a thing.
  };

  void add(const Switch& control, Position from, const std::string& needs, int line,
           const std::function<bool(const world::Wiring::Move&)>& is_at_hand);
  /// None if these lines work the sector from all its sides.
  [[nodiscard]] std::optional<Outlook::Lock> lock_of(int room, const std::vector<int>& lines) const;

  const WorldState* world_;
  const Play* play_;
  std::optional<std::uint64_t> revision_;
  std::vector<std::vector<Means>> means_;  // By sector.
  std::vector<Fixed> thresholds_;          // By line: the higher of its two floors.
};

}  // namespace rhomb::sim
