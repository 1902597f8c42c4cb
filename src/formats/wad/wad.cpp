#include "rhomb/wad.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/strings.hpp"
#include "formats/wad/geometry.hpp"
#include "formats/wad/things.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb::wad {
namespace {

std::string sky_of(const std::string& level) {
  if (level.size() == 4 && level[0] == 'E' && level[1] >= '1' && level[1] <= '4')
    return fmt::format("SKY{}", level[1]);
  const double number = level.starts_with("MAP") ? parse_number(level.substr(3)).value_or(1) : 1;
  return number < 12 ? "SKY1" : number < 21 ? "SKY2" : "SKY3";
}

void check_format(const std::filesystem::path& file, const std::string& name,
                  const std::map<std::string, const Lump*>& level) {
  constexpr std::size_t most_records = 65536;
  if (level.contains("TEXTMAP"))
    throw Error(file, name, "it is in the UDMF format, and Rhomb reads only Doom's");
  if (level.contains("BEHAVIOR"))
    throw Error(file, name, "it is in Hexen's format, and Rhomb reads only Doom's");
  for (const auto& [part, record] : {std::pair("THINGS", 10U),
                                     {"LINEDEFS", 14U},
                                     {"SIDEDEFS", 30U},
                                     {"VERTEXES", 4U},
                                     {"SECTORS", 26U}}) {
    if (!level.contains(part)) throw Error(file, name, fmt::format("it has no {}", part));
    if (level.at(part)->size() / record > most_records) {
      throw Error(file, name, fmt::format("its {} are past the limit of {}", part, most_records));
    }
  }
}

}  // namespace

std::vector<std::string> levels(const std::filesystem::path& file) {
  Archive archive;
  archive.add(file);
  return archive.level_names();
}

Level load(const std::filesystem::path& file, const LoadOptions& options) {
  Archive archive;
  if (!options.iwad.empty()) archive.add(options.iwad);
  archive.add(file);
  const std::vector<std::string>& names = archive.level_names();
  if (options.level.empty() && names.empty()) throw Error(file, "it has no levels");
  Level level{options.level.empty() ? names.front() : upper_case(options.level),
              World({.size = {1, 1}, .background = Color::black()}),
              {}};
  const std::map<std::string, const Lump*> lumps = archive.level(level.name);
  if (lumps.empty()) {
    throw Error(file, fmt::format("it has no level {}; it has {}", in_quotes(level.name),
                                  names.empty() ? "none" : fmt::to_string(fmt::join(names, " "))));
  }
  check_format(file, level.name, lumps);

  const Warn warn = [&](const std::string& place, const std::string& cause) {
    constexpr std::size_t most_warnings = 100;
    if (level.warnings.size() < most_warnings)
      level.warnings.emplace_back(Error(file, level.name + ", " + place, cause).what());
  };
  world::Sectors& sectors = WorldAccess::state(level.world).sectors;
  Art art(archive, file, sectors, warn);
  sectors.optics.stretch = 1.2;
  sectors.optics.eye_height = 41.0 / 64;
  sectors.optics.sky = art.wall(sky_of(level.name), "the sky");
  read_geometry(lumps, art, warn, sectors);
  if (sectors.sectors.empty()) throw Error(file, level.name, "its lines enclose no sector");
  read_things(*lumps.at("THINGS"), art, level.world);
  if (!level.world.find_thing("start")) {
    warn("things", "there is no start inside the level");
    const auto rim = sectors.edges_of(sectors.sectors.front());
    Position middle;
    for (const world::Sector::Edge& edge : rim) {
      middle = middle + Offset{Fixed::from_raw(edge.from.x / count_of(rim)),
                               Fixed::from_raw(edge.from.y / count_of(rim))};
    }
    middle.z = std::clamp<Fixed>(sectors.room_of(0).floor, -World::max_height, World::max_height);
    level.world.add({.position = middle, .name = "start"});
  }
  return level;
}

}  // namespace rhomb::wad
