#include "game/world_source.hpp"

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/temporary_folder.hpp"
#include "game/json_fields.hpp"
#include "rhomb/error.hpp"
#include "rhomb/moving_ai.hpp"
#include "rhomb/tiled_world.hpp"
#include "world/world_state.hpp"

namespace rhomb::game {

namespace fs = std::filesystem;
namespace {

/// The generator writes files, which are gone again once they are read.
World island_of(const IslandOptions& options, int threads) {
  if (std::max(options.size.width, options.size.height) > 512)
    throw Error("a game's island is past the limit of 512 cells a side; use `rhomb generate`");
  const TemporaryFolder folder;
  // No project in a folder over it may have a say.
  FileSandbox fence(folder.path());
  const FileSandbox::Scope fenced(&fence);
  const fs::path file = folder.path() / "island.tmx";
  generate_island(file, options);
  return tiled::make_world(tiled::load(file, {threads}));
}

}  // namespace

json source_of(const std::string& file, const wad::LoadOptions& options) {
  json source{{"file", file.empty() ? "" : resolve_reference("", file).generic_string()},
              {"level", options.level},
              {"iwad", options.iwad.generic_string()}};
  for (const fs::path& pwad : options.pwads) source["pwads"].push_back(pwad.generic_string());
  return source;
}

json source_of(const WorldOptions& options) {
  return {{"new", options}};
}

json source_of(const IslandOptions& options) {
  return {{"island", options.size}, {"seed", options.seed}};
}

OpenedWorld WorldOpener::open(const json& source, Assets& assets) const {
  if (source.contains("new")) {
    const WorldOptions options = source["new"];
    if (options.grid.shape > GridShape::oblique || options.smoothing > Smoothing::spline)
      throw Error("there is no such grid");
    return {"new world", World(options)};
  }
  if (source.contains("island"))
    return {"island", island_of({.size = source["island"], .seed = source.at("seed")}, threads)};
  const std::string name = source.at("file");
  const std::string level = source.at("level");
  const std::string iwad = source.at("iwad");
  const fs::path file = assets.path(name);
  if (has_suffix(file, ".wad")) {
    // An installed WAD is the one thing outside its folder that a game may read.
    const auto admitted = [&](const std::string& wad) {
      fs::path found = assets.wad(wad);
      FileSandbox* fence = FileSandbox::current();
      if (fence != nullptr && found == assets.path(wad)) fence->admit(found);
      return found;
    };
    const fs::path first = admitted(name);
    wad::LoadOptions options{level, iwad.empty() ? "" : admitted(iwad)};
    for (const std::string& pwad : source.value("pwads", std::vector<std::string>()))
      options.pwads.push_back(admitted(pwad));
    const FileSandbox::Scope unfenced(nullptr);
    wad::Level own = wad::load(first, options);
    assets.take_sounds_from(WorldAccess::state(own.world).supplies);
    WorldAccess::state(own.world).supplies->warn = assets.warn;
    std::ranges::for_each(own.warnings, warn);
    return {name + " " + own.name, std::move(own.world), true};
  }
  if (!level.empty() || !iwad.empty() || source.contains("pwads"))
    throw Error("level, iwad and pwads are for a WAD");
  if (has_suffix(file, ".map")) return {name, moving_ai::load(file)};
  tiled::Document document = tiled::load(file, {threads});
  std::ranges::for_each(document.warnings, warn);
  if (inspect) inspect(document);
  World world = tiled::make_world(std::move(document));
  std::ranges::for_each(world.warnings(), warn);
  return {name, std::move(world)};
}

}  // namespace rhomb::game
