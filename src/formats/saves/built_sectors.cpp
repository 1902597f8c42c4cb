#include "formats/saves/built_sectors.hpp"

#include "rhomb/error.hpp"

namespace rhomb::saves {
namespace {

constexpr std::array sector_textures{&Sector::wall_texture, &Sector::floor_texture,
                                     &Sector::ceiling_texture};

}  // namespace

BuiltSectors BuiltSectors::of(const WorldState& world) {
  BuiltSectors built;
  std::map<const void*, std::uint32_t> known;
  for (std::size_t room = to_size(world.originals->sector_count); room < world.room_plans.size();
       ++room) {
    const Sector& sector = built.sectors.emplace_back(world.room_plans[room].given);
    std::ranges::transform(
        sector_textures, built.textures.emplace_back().begin(), [&](auto texture) {
          const Sprite& sprite = sector.*texture;
          const auto [entry, is_new] = known.try_emplace(
              sprite.frame_count() > 0 ? sprite.pixels().row(0) : nullptr, known.size());
          if (is_new) built.pictures.push_back(pack(sprite));
          return entry->second;
        });
  }
  return built;
}

std::vector<Sector> BuiltSectors::unpacked() const {
  std::vector<Sprite> sprites;
  std::ranges::transform(pictures, std::back_inserter(sprites), unpack);
  std::vector<Sector> all = sectors;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i >= textures.size() || std::ranges::max(textures[i]) >= sprites.size())
      throw Error("it is damaged: a sector has no texture");
    for (std::size_t k = 0; k < sector_textures.size(); ++k)
      all[i].*sector_textures[k] = sprites[textures[i][k]];
    WorldState::check(all[i]);
  }
  return all;
}

}  // namespace rhomb::saves
