#include "cli/opened_map.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "cli/art_files.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "game/walking.hpp"
#include "rhomb/moving_ai.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::cli {
namespace {

/// A world of several maps has no `tile`.
Vec2 scale_for(const ViewFlags& flags, std::optional<Size> tile, Vec2 picture) {
  if (flags.fitted_size > 0) {
    const double scale = std::min(1.0, flags.fitted_size / std::max(picture.x, picture.y));
    return {scale, scale};
  }
  if (flags.tile_size > 0 && tile)
    return {flags.tile_size / to_vec2(*tile).x, flags.tile_size / to_vec2(*tile).y};
  return {flags.scale, flags.scale};
}

bool has_sectors(const std::vector<tiled::Layer>& layers) {
  return std::ranges::any_of(layers, [](const tiled::Layer& layer) {
    if (const auto* group = std::get_if<tiled::GroupLayer>(&layer.content))
      return has_sectors(group->layers);
    const auto* own = std::get_if<tiled::ObjectLayer>(&layer.content);
    return own != nullptr && std::ranges::any_of(own->objects, tiled::is_sector);
  });
}

ViewKind best_view_of(const tiled::Document& document) {
  const tiled::Map& map = document.maps.front();
  const bool of_diamonds =
      map.grid.shape == GridShape::isometric || map.grid.shape == GridShape::staggered;
  if (has_sectors(map.layers) && (!of_diamonds || map.tilesets.empty()))
    return ViewKind::first_person;
  return of_diamonds && !document.is_world ? ViewKind::iso : ViewKind::editor;
}

}  // namespace

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "rhomb: warning: {}\n", warning);
}

tiled::Document open_document(const std::filesystem::path& file, int threads) {
  tiled::Document document = tiled::load(file, {threads});
  print_warnings(document.warnings);
  return document;
}

wad::Level open_level(const std::filesystem::path& file, const wad::LoadOptions& options) {
  wad::Level level = wad::load(file, options);
  print_warnings(level.warnings);
  return level;
}

bool is_wad(const std::filesystem::path& file) {
  return has_suffix(file, ".wad");
}

OpenedMap::OpenedMap(const ViewFlags& flags, Usual usual) : is_wad_(is_wad(flags.map)) {
  const char* iso_flag = flags.storey ? "--storey" : flags.heading ? "--heading" : nullptr;
  if (iso_flag != nullptr && flags.view.value_or(ViewKind::iso) != ViewKind::iso)
    throw UsageError(fmt::format("{} needs --view iso", iso_flag));
  if (iso_flag != nullptr) usual = {ViewKind::iso, ViewKind::iso};
  if (flags.ambient && flags.view == ViewKind::editor)
    throw UsageError("the editor's view has no light");
  usual.needs_world |= flags.ambient.has_value();
  std::optional<Size> tile;
  bool is_one_map = true;
  if (is_wad_) {
    kind_ = flags.view.value_or(usual.for_wad);
    if (kind_ == ViewKind::editor) throw UsageError("a WAD has no editor's view; try --view iso");
    world_ = std::make_unique<World>(open_level(flags.map, flags.wad).world);
  } else if (!flags.wad.level.empty() || !flags.wad.iwad.empty() || !flags.wad.pwads.empty()) {
    throw UsageError("--level, --iwad and --pwad are for a WAD");
  } else if (const bool shows_art = is_art(flags.map); shows_art || has_suffix(flags.map, ".map")) {
    kind_ = flags.view == ViewKind::first_person ? ViewKind::first_person : ViewKind::iso;
    world_ = std::make_unique<World>(shows_art ? showcase(flags.map, flags.art, flags.action)
                                               : moving_ai::load(flags.map));
  } else {
    tiled::Document document = open_document(flags.map, flags.renderer.threads);
    for (tiled::Map& map : document.maps) {
      if (!flags.properties) map.properties.set({std::string(tiled::properties_switch), false});
    }
    is_one_map = !document.is_world;
    tile = document.maps.front().grid.tile_size;
    background_ = document.maps.front().background.value_or(WorldOptions().background);
    background_.a = 255;
    kind_ = flags.view.value_or(usual.for_map.value_or(best_view_of(document)));
    if (kind_ == ViewKind::editor && usual.needs_world) kind_ = ViewKind::iso;
    if (kind_ == ViewKind::editor) {
      editor_ = std::make_unique<EditorView>(
          std::make_shared<const tiled::Document>(std::move(document)), flags.choice);
    } else {
      world_ = std::make_unique<World>(tiled::make_world(std::move(document), flags.choice));
    }
  }
  if (!flags.action.empty() && !is_art(flags.map))
    throw UsageError("--action is for a sheet or a model");
  if (world_) {
    print_warnings(world_->warnings());
    if (flags.ambient) world_->set_ambient(*flags.ambient);
    tile = world_->options().grid.tile_size;
    iso_ = std::make_unique<IsoView>(*world_);
    iso_->cut_above(flags.storey);
    first_person_ = std::make_unique<FirstPersonView>(*world_);
    take_eye(flags);
  }

  const Vec2 whole = to_vec2(unscaled_size());
  lens_ = {.scale = scale_for(flags, is_one_map ? tile : std::nullopt, whole),
           .milliseconds = flags.milliseconds,
           .filter = flags.smoothing ? Filter::bilinear : Filter::nearest,
           .soft_edges = flags.anti_aliasing,
           .heading = flags.heading.value_or(0)};
  size_ = {floor_to_int(whole.x * lens_.scale.x), floor_to_int(whole.y * lens_.scale.y)};
  if (std::max(size_.width, size_.height) >= max_coordinate / 2) {
    throw Error(flags.map, "at this scale the map is past the limit of 2^28 pixels a side");
  }
}

void OpenedMap::take_eye(const ViewFlags& flags) {
  eye_ = first_person_->start();
  // Doom's angles grow the other way, as its y does.
  if (flags.angle) eye_.angle = is_wad_ ? -*flags.angle : *flags.angle;
  eye_.pitch = flags.pitch;
  eye_.field_of_view = flags.field_of_view;
  eye_.milliseconds = flags.milliseconds;
  eye_.sees_things = flags.things;
  if (flags.at.empty()) return;
  eye_.feet = position_of(flags.at);
  if (!has_outside() && !world_->sector_at(eye_.feet))
    throw Error(flags.map,
                fmt::format("{:g},{:g} is outside every sector", flags.at[0], flags.at[1]));
}

Body OpenedMap::body() const {
  return game::usual_body(*world_, is_wad_);
}

Position OpenedMap::position_of(const std::vector<double>& coordinates) const {
  const auto [x, y, z] =
      std::tuple(coordinates[0], coordinates[1], coordinates.size() == 3 ? coordinates[2] : 0);
  const Position place = is_wad_ ? wad::position_of(x, y, z) : Position{x, y, z};
  return coordinates.size() == 3 ? place : world_->ground(place);
}

std::array<double, 3> OpenedMap::coordinates_of(Position position) const {
  const double unit = is_wad_ ? 64 : 1;
  return {unit * position.x.to_double(), unit * (is_wad_ ? -position.y : position.y).to_double(),
          unit * position.z.to_double()};
}

void OpenedMap::paint(const Rect& area, const Lens& lens, DrawList& list) const {
  if (iso_) return iso_->paint(area, lens, list);
  editor_->paint(area, lens, list);
}

}  // namespace rhomb::cli
