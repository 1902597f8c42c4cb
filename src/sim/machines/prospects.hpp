#pragma once

#include "sim/play.hpp"
#include "sim/space/solid.hpp"

namespace rhomb::sim {

/// How far past its own edge a mover can use something.
constexpr Fixed arm = 0.75;

/// Whether a switch's `target` means something with this name and this id in the map.
bool is_target(const Switch& control, const std::string& name, int map_id);

/// The sectors that a switch works.
std::vector<int> rooms_of(const WorldState& world, const Switch& control);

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
    bool is_at_hand;  ///< Whoever comes to the sector can work it.
  };

  void add(const Switch& control, const std::string& needs,
           const std::function<bool(const world::Wiring::Move&)>& is_at_hand);

  const WorldState* world_;
  const Play* play_;
  std::optional<std::uint64_t> revision_;
  std::vector<std::vector<Means>> means_;  // By sector.
};

}  // namespace rhomb::sim
