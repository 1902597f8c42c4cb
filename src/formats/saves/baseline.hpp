#pragma once

#include <functional>
#include <map>
#include <string>

#include "formats/saves/merge.hpp"
#include "formats/saves/snapshot.hpp"

namespace rhomb::saves {

struct Delta;

/// A world as a game set it up. Its saves say only how they differ from that, so they are small,
/// and can be laid over a world that an edited script or map has set up otherwise.
class Baseline {
 public:
  /// How a save meets the world.
  struct Terms {
    Winner winner;
    /// What stands now for a type of that key and class, if anything does.
    std::function<std::optional<TypeId>(const TypeKey&, const std::string&)> find_type;
    /// Is told of what cannot be kept, in a few words.
    std::function<void(const std::string&)> report;
  };

  /// From now on the simulation's saves count edits of the grid from here.
  explicit Baseline(sim::State& state);

  /// With `is_setup`, what was added since is known as it would be in a later baseline.
  [[nodiscard]] Delta changes(bool is_setup = false) const;
  /// Call it before anything has changed. Things get the ids that they had in the save: it returns
  /// the new id of each, by its slot here, or none for one that is gone. Throws for a damaged save.
  std::vector<ThingId> restore(Delta delta, const Terms& terms);
  /// As it was set up.
  [[nodiscard]] bool had(ThingId id) const {
    return id.slot < records_.size() && id && records_[id.slot].generation == id.generation;
  }
  [[nodiscard]] Thing thing(std::uint32_t slot) const;

 private:
  class Overlay;

  struct Record {
    ThingKey key{};
    std::uint32_t generation = 0;
    std::string bytes{};  // Of its `Entity`, unless the slot was free.
  };

  sim::State* state_;
  std::map<std::string, int> stems_;
  std::vector<Record> records_;  // By slot.
  std::map<ThingKey, std::uint32_t> slots_;
  std::vector<ThingId> ids_;  // That each record's thing has now.
  std::vector<SectorState> sectors_;
  std::string data_;
};

}  // namespace rhomb::saves
