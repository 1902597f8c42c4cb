#pragma once

#include <map>
#include <string>

#include "game/stage.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::game {

/// The places of a Tiled map that a player should be able to get to: its rooms, and its objects
/// that have a name or a class, which for what is no scenery may be its tile's; unless their
/// property `reachable` is false.
class Places {
 public:
  explicit Places(const tiled::Document& document);

  /// A line for each that there is no way to, with every door open and by every warp. Ways begin
  /// at the mover that a camera follows, or else at the start. With neither, nothing is said.
  std::vector<std::string> unreachable(StageImpl& stage) const;

 private:
  struct Place {
    std::filesystem::path file;
    std::string where;
    std::string name;
    bool is_wanted;
    bool is_named_by_tile = false;
  };

  void gather(const tiled::Map& map, const std::vector<tiled::Layer>& layers);

  std::filesystem::path file_;
  int maps_ = 0;
  std::map<std::pair<int, int>, Place> objects_;  // By map and id.
  std::vector<Place> rooms_;
};

}  // namespace rhomb::game
