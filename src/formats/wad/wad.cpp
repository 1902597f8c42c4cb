#include "rhomb/wad.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "formats/wad/open_wads.hpp"
#include "formats/wad/specials.hpp"
#include "formats/wad/things.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb::wad {
namespace {

/// What a level's own WADs have for other engines.
void warn_of_lumps(const Archive& archive, const LevelLumps& level, const Warn& warn) {
  for (const char* name : {"ANIMDEFS", "DECORATE", "DEHACKED", "EMAPINFO", "LOADACS", "MAPINFO",
                           "TEXTURES", "ZMAPINFO", "ZSCRIPT"}) {
    // UMAPINFO says the same as the other three of its kind.
    const Lump* lump = archive.find(name);
    const bool is_said =
        std::string_view(name).ends_with("MAPINFO") && archive.find("UMAPINFO") != nullptr;
    if (lump != nullptr && !is_said && !archive.is_of_iwad(*lump))
      warn(name, "Rhomb does not read this lump");
  }
  constexpr std::size_t with_no_script = 32;
  if (level.contains("BEHAVIOR") && level.at("BEHAVIOR")->size() > with_no_script)
    warn("BEHAVIOR", "Rhomb does not run ACS");
}

void lay_over_each_other(const std::filesystem::path& file, const LoadOptions& options,
                         Archive& archive) {
  if (!options.iwad.empty()) archive.add(options.iwad, read_file(options.iwad));
  const auto add_pwads = [&] {
    for (const std::filesystem::path& pwad : options.pwads) archive.add(pwad, read_file(pwad));
  };
  std::string bytes = read_file(file);
  const bool is_base = options.iwad.empty() && bytes.starts_with("IWAD");
  if (!is_base) add_pwads();
  archive.add(file, std::move(bytes));
  if (is_base) add_pwads();
}

/// In the isometric view, walls and things then have about a pixel for each texel.
World empty_world(const Plan& plan, const LevelInfo& info) {
  CellRange cells;
  for (const Plan::Vertex& vertex : plan.vertices) {
    const Position corner = position_of(vertex.place.x, vertex.place.y);
    cells = unite(cells, {{corner.x.floor(), corner.y.floor()},
                          {corner.x.floor() + 1, corner.y.floor() + 1}});
  }
  if (cells.empty()) cells = {{}, {1, 1}};
  World world =
      WorldAccess::make({.size = {cells.end.x - cells.first.x, cells.end.y - cells.first.y},
                         .grid = {.shape = GridShape::isometric, .tile_size = {96, 48}},
                         .z_unit = 64,
                         .eye_height = 41.0 / 64,
                         .properties = info.properties},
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
  archive.add(file, read_file(file));
  return archive.level_names();
}

Level load(const std::filesystem::path& file, const LoadOptions& options) {
  const auto wads = std::make_shared<OpenWads>();
  Archive& archive = wads->archive;
  lay_over_each_other(file, options, archive);
  const std::vector<std::string>& names = archive.level_names();
  if (options.level.empty() && names.empty()) throw Error(file, "it has no levels");
  const std::string name =
      options.level.empty() ? names.front() : upper_case(trimmed(options.level));
  const LevelLumps lumps = archive.level(name);
  if (lumps.empty()) {
    throw Error(file, fmt::format("it has no level {}; it has {}", in_quotes(name),
                                  names.empty() ? "none" : fmt::to_string(fmt::join(names, " "))));
  }
  std::vector<std::string> warnings;
  wads->warn = [&](const std::string& line) {
    constexpr std::size_t most = 100;
    if (warnings.size() < most) {
      warnings.push_back(line);
    } else if (warnings.size() == most) {
      warnings.emplace_back(Error(file, name, "its further warnings are left out").what());
    }
  };
  // The art keeps this, for sprites that a game asks for later.
  const Warn warn = [own = wads.get(), file, name](const std::string& place,
                                                   const std::string& cause) {
    if (own->warn) own->warn(Error(file, fmt::format("{}, {}", name, place), cause).what());
  };
  warn_of_lumps(archive, lumps, warn);
  const Plan& plan = wads->plan = lumps.contains("TEXTMAP") ? read_udmf(*lumps.at("TEXTMAP"), warn)
                                                            : read_binary_plan(name, lumps);
  const LevelInfo info(name, archive, warn);

  World world = empty_world(plan, info);
  WorldState& state = WorldAccess::state(world);
  WadArt& art = wads->art.emplace(archive, file, state.optics, warn);
  // An episode that Doom lacks may bring no sky.
  const bool has_sky = art.has_wall(info.sky) || info.properties.find("skytexture") != nullptr;
  state.optics.sky = art.wall(has_sky || info.sky < "SKY5" ? info.sky : "SKY1", "the sky");
  const auto lines = read_geometry(plan, art, warn, state.sectors);
  if (state.sectors.empty()) throw Error(file, name, "its lines enclose no sector");
  state.picture = state.picture_of_sectors();
  read_specials(plan, info, lines, art, warn, state);
  state.source = {fmt::format("{} of {}", name, file.filename().string()), file.parent_path()};
  for (const char* part : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "TEXTMAP"}) {
    if (lumps.contains(part))
      state.source.fingerprint = fingerprint_of(lumps.at(part)->bytes, state.source.fingerprint);
  }
  read_things(plan, art, warn, world);
  add_player(art, world);
  if (!world.find_thing("start")) warn("things", "there is no start inside the level");
  wads->warn = nullptr;
  state.supplies = wads;
  return {name, std::move(world), std::move(warnings)};
}

}  // namespace rhomb::wad
