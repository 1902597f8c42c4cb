#include "formats/saves/built_sectors.hpp"

#include "rhomb/error.hpp"

namespace rhomb::saves {
namespace {

/// There is a list of `textures` for each of these rows, one after the other. A save may lack the
/// second.
constexpr std::array<std::array<Sprite Sector::*, 3>, 2> sector_textures{
    {{&Sector::wall_texture, &Sector::floor_texture, &Sector::ceiling_texture},
     {&Sector::outside_texture, &Sector::roof_texture, &Sector::water_texture}}};

}  // namespace

BuiltSectors BuiltSectors::of(const WorldState& world) {
  BuiltSectors built;
  std::map<const void*, std::uint32_t> known;
  for (std::size_t room = to_size(world.originals->sector_count); room < world.room_plans.size();
       ++room)
    built.sectors.push_back(world.room_plans[room].given);
  for (const auto& row : sector_textures) {
    for (const Sector& sector : built.sectors) {
      std::ranges::transform(row, built.textures.emplace_back().begin(), [&](auto texture) {
        const Sprite& sprite = sector.*texture;
        const auto [entry, is_new] = known.try_emplace(
            sprite.frame_count() > 0 ? sprite.pixels().row(0) : nullptr, known.size());
        if (is_new) built.pictures.push_back(pack(sprite));
        return entry->second;
      });
    }
  }
  return built;
}

std::vector<Sector> BuiltSectors::unpacked() const {
  std::vector<Sprite> sprites;
  std::ranges::transform(pictures, std::back_inserter(sprites), unpack);
  std::vector<Sector> all = sectors;
  const auto is_missing = [&](const auto& row) { return std::ranges::max(row) >= sprites.size(); };
  if (textures.size() < all.size() || textures.size() > sector_textures.size() * all.size() ||
      std::ranges::any_of(textures, is_missing))
    throw Error("it is damaged: a sector has no texture");
  for (std::size_t i = 0; i < textures.size(); ++i) {
    for (std::size_t k = 0; k < textures[i].size(); ++k)
      all[i % all.size()].*sector_textures[i / all.size()][k] = sprites[textures[i][k]];
  }
  for (const Sector& sector : all) WorldState::check(sector);
  return all;
}

}  // namespace rhomb::saves
