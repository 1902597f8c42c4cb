#pragma once

#include <set>

#include "formats/wad/art.hpp"
#include "formats/wad/plan.hpp"
#include "world/supplies.hpp"

namespace rhomb::wad {

/// A level's WADs, which stay open for what a game may ask of them.
class OpenWads final : public world::Supplies {
 public:
  TypeId add_type(World& world, std::string_view name) override;
  [[nodiscard]] bool has_added(TypeId type) const override { return added_.contains(type); }
  std::optional<Sprite> picture(std::string_view name) override;
  [[nodiscard]] std::optional<std::string> sound(std::string_view name) const override;
  [[nodiscard]] std::vector<world::LevelLine> lines() const override;
  [[nodiscard]] std::array<std::string, 2> flats(SectorId sector) const override;

  Archive archive;
  Plan plan;
  std::optional<WadArt> art;

 private:
  std::map<std::string, Sprite> pictures_;
  std::set<TypeId> added_;
};

}  // namespace rhomb::wad
