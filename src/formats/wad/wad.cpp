#include "rhomb/wad.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "formats/wad/specials.hpp"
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

/// In the isometric view, walls and things then have about a pixel for each texel.
World empty_world(const Lump& corners) {
  CellRange cells;
  for (std::size_t at = 0; at + 4 <= corners.size(); at += 4) {
    const Position corner = position_of(corners.signed_16(at), corners.signed_16(at + 2));
    cells = unite(cells, {{corner.x.floor(), corner.y.floor()},
                          {corner.x.floor() + 1, corner.y.floor() + 1}});
  }
  if (cells.empty()) cells = {{}, {1, 1}};
  World world =
      WorldAccess::make({.size = {cells.end.x - cells.first.x, cells.end.y - cells.first.y},
                         .grid = {.shape = GridShape::isometric, .tile_size = {96, 48}},
                         .z_unit = 64,
                         .eye_height = 41.0 / 64},
                        cells);
  world::Optics& optics = WorldAccess::state(world).optics;
  optics.focal_length = 2.0 / 3;
  optics.stretch = 1.2;
  optics.as_in_doom = true;
  return world;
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
  const std::string name =
      options.level.empty() ? names.front() : upper_case(trimmed(options.level));
  const std::map<std::string, const Lump*> lumps = archive.level(name);
  if (lumps.empty()) {
    throw Error(file, fmt::format("it has no level {}; it has {}", in_quotes(name),
                                  names.empty() ? "none" : fmt::to_string(fmt::join(names, " "))));
  }
  check_format(file, name, lumps);

  Level level{name, empty_world(*lumps.at("VERTEXES")), {}};
  const Warn warn = [&](const std::string& place, const std::string& cause) {
    constexpr std::size_t most_warnings = 100;
    if (level.warnings.size() < most_warnings)
      level.warnings.emplace_back(Error(file, fmt::format("{}, {}", name, place), cause).what());
  };
  WorldState& state = WorldAccess::state(level.world);
  WadArt art(archive, file, state.optics, warn);
  state.optics.sky = art.wall(sky_of(name), "the sky");
  const auto lines = read_geometry(lumps, art, warn, state.sectors);
  if (state.sectors.empty()) throw Error(file, name, "its lines enclose no sector");
  state.picture = state.picture_of_sectors();
  read_specials(name, lumps, lines, art, state);
  state.source = {fmt::format("{} of {}", name, file.filename().string()), file.parent_path()};
  for (const char* part : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"})
    state.source.fingerprint = fingerprint_of(lumps.at(part)->bytes, state.source.fingerprint);
  read_things(*lumps.at("THINGS"), art, level.world);
  add_player(art, level.world);
  if (!level.world.find_thing("start")) warn("things", "there is no start inside the level");
  return level;
}

}  // namespace rhomb::wad
