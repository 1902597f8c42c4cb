#include "formats/wad/open_wads.hpp"

#include "formats/wad/things.hpp"

namespace rhomb::wad {

TypeId OpenWads::add_type(World& world, std::string_view name) {
  if (name.size() != 4) return TypeId::none;
  return *added_.insert(add_sprite(upper_case(name), *art, world)).first;
}

std::optional<Sprite> OpenWads::picture(std::string_view name) {
  const std::string upper = upper_case(name);
  if (!pictures_.contains(upper)) {
    const std::optional<Surface> own = art->picture(upper);
    if (!own) return std::nullopt;
    pictures_[upper] = Sprite(*own);
  }
  return pictures_[upper];
}

std::optional<std::string> OpenWads::sound(std::string_view name) const {
  const Lump* lump = archive.find(upper_case(name));
  if (lump == nullptr) return std::nullopt;
  if (lump->bytes.starts_with("MUS\x1A") || lump->bytes.starts_with("MThd"))
    lump->fail("it is a score, and Rhomb plays only recorded sound");
  if (lump->unsigned_16(0) != 3) return std::string(lump->bytes);
  // Doom's own are bytes with a short header, and 16 more at each end that do not play.
  const std::string_view all = lump->bytes.substr(8, lump->unsigned_32(4));
  const std::string_view samples = all.size() > 32 ? all.substr(16, all.size() - 32) : all;
  const auto number = [](std::size_t value) {
    return std::string{static_cast<char>(value), static_cast<char>(value >> 8),
                       static_cast<char>(value >> 16), static_cast<char>(value >> 24)};
  };
  const std::size_t rate = to_size(lump->unsigned_16(2));
  return "RIFF" + number(samples.size() + 36) + "WAVEfmt " + number(16) + number(0x10001) +
         number(rate) + number(rate) + number(0x80001) + "data" + number(samples.size()) +
         std::string(samples);
}

std::vector<world::LevelLine> OpenWads::lines() const {
  const auto place = [&](int vertex) {
    const Vec2 own =
        to_size(vertex) < plan.vertices.size() ? plan.vertices[to_size(vertex)].place : Vec2{};
    return Vec2{own.x / 64, (0 - own.y) / 64};
  };
  const auto side_of = [&](int number) {
    const bool is_whole = to_size(number) < plan.sides.size() &&
                          to_size(plan.sides[to_size(number)].sector) < plan.sectors.size();
    return is_whole ? &plan.sides[to_size(number)] : nullptr;
  };
  std::vector<world::LevelLine> all;
  for (const Plan::Line& line : plan.lines) {
    world::LevelLine& own =
        all.emplace_back(world::LevelLine{place(line.from),
                                          place(line.to),
                                          line.id,
                                          line.special,
                                          {line.args.begin(), line.args.end()}});
    own.blocks = line.blocks;
    if (const Plan::Side* back = side_of(line.back)) own.back = back->sector + 1;
    if (const Plan::Side* front = side_of(line.front)) {
      own.front = front->sector + 1;
      own.upper = front->upper.name;
      own.middle = front->middle.name;
      own.lower = front->lower.name;
    }
  }
  return all;
}

std::array<std::string, 2> OpenWads::flats(SectorId sector) const {
  const Plan::Sector& own = plan.sectors.at(index_of(sector));
  return {own.flats[0].name, own.flats[1].name};
}

}  // namespace rhomb::wad
