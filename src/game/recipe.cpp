#include "game/recipe.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/art/sheet_type.hpp"
#include "game/json_fields.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

using nlohmann::json;

void to_json(json& out, const Picture& picture) {
  out = picture.file;
}

void from_json(const json& in, Picture& picture) {
  picture = {in};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Recipe, name, sprite, look, size, anchor, solid,
                                                water, cost, strength, frame_size, rows,
                                                frame_duration, voxels_per_cell, front,
                                                wall_texture, floor_texture, ceiling_texture,
                                                step_of, step_left, step_behind)

namespace {

constexpr std::string_view origin_mark = "recipe ";

/// Only what is not as usual, so that a field that is added later changes no origin.
std::string origin_of(const Recipe& recipe) {
  static const json usual = Recipe();
  json fields = recipe;
  for (const auto& field : usual.items()) {
    if (fields[field.key()] == field.value()) fields.erase(field.key());
  }
  return std::string(origin_mark) + fields.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// Tells apart the pictures that are in no file.
std::string pixels_in(const Recipe& recipe) {
  std::string places;
  for (const Picture* picture :
       {&recipe.sprite, &recipe.wall_texture, &recipe.floor_texture, &recipe.ceiling_texture}) {
    if (picture->sprite.frame_count() > 0)
      places += fmt::to_string(fmt::ptr(picture->sprite.pixels().row(0)));
    places += ' ';
  }
  return places;
}

}  // namespace

Type Workshop::art_for(const Recipe& recipe) {
  if (recipe.sprite.empty()) return {};
  ArtOptions options{.rows = recipe.rows,
                     .milliseconds = std::max(recipe.frame_duration, 1),
                     .voxels_per_cell = recipe.voxels_per_cell,
                     .front = recipe.front};
  if (recipe.frame_size)
    options.frame = {round_to_int(recipe.frame_size->x), round_to_int(recipe.frame_size->y)};
  const std::string& file = recipe.sprite.file;
  if (has_suffix(file, ".vox")) {
    Type& model = art_[fmt::format("{} {} {} {}", file, options.milliseconds,
                                   options.voxels_per_cell, options.front)];
    if (model.sprite.frame_count() == 0) model = load_type(assets_->path(file), *world_, options);
    return model;
  }
  const Sprite& own = recipe.sprite.sprite;
  const Sheet sheet =
      file.empty()
          ? Sheet{own, std::vector(to_size(own.frame_count()), options.milliseconds), {}, {}}
          : load_sheet(assets_->path(file), options);
  const bool has_frames = sheet.sprite.frame_count() > 1;
  if (!recipe.anchor &&
      (recipe.look ? recipe.look == Look::upright : has_frames || has_suffix(file, ".json")))
    return art::type_of(sheet, WorldAccess::state(*world_).lattice);
  return {.sprite = sheet.sprite,
          .milliseconds = has_frames ? sheet.milliseconds : std::vector<int>()};
}

TypeId Workshop::type_for(const Recipe& recipe) {
  const std::string origin = origin_of(recipe);
  const std::string pixels = pixels_in(recipe);
  if (const auto known = made_.find(origin + pixels); known != made_.end())
    return known->second.first;

  WorldState& world = WorldAccess::state(*world_);
  Type type = art_for(recipe);
  type.name =
      recipe.name.empty() ? std::filesystem::path(recipe.sprite.file).stem().string() : recipe.name;
  if (recipe.frame_duration <= 0) {
    type.milliseconds.clear();
    type.actions.clear();
  }
  if (recipe.size) art::resize(type, *recipe.size, world.lattice);
  if (recipe.anchor) type.anchor = recipe.anchor;
  if (recipe.look) type.look = recipe.look;
  type.blocks = recipe.water   ? Blocks::walking
                : recipe.solid ? Blocks::everything
                               : Blocks::nothing;
  type.cost = recipe.cost;
  type.strength = recipe.strength;
  type.wall_texture = assets_->sprite(recipe.wall_texture);
  type.floor_texture = assets_->sprite(recipe.floor_texture);
  type.ceiling_texture = assets_->sprite(recipe.ceiling_texture);
  if (!recipe.step_of.empty())
    type.transition = {find(recipe.step_of), recipe.step_left, recipe.step_behind};

  const TypeId id = world_->add_type(std::move(type));
  // What is in no file can be had again only by running the script.
  world.types.set_origin(id, trimmed(pixels).empty() ? origin : "drawn " + origin);
  made_[origin + pixels] = {id, recipe};
  return id;
}

void Workshop::remake(const std::string& origin) {
  if (origin.starts_with(origin_mark)) type_for(json::parse(origin.substr(origin_mark.size())));
}

TypeId Workshop::define(const Recipe& recipe) {
  const TypeId id = type_for(recipe);
  std::erase(defined_, id);
  return *defined_.insert(defined_.begin(), id);
}

TypeId Workshop::named(const std::string& name) const {
  if (name.empty()) return TypeId::none;
  for (const TypeId id : defined_) {
    if (equal_ignoring_case(world_->type(id).name, name)) return id;
  }
  return world_->find_type(name);
}

TypeId Workshop::find(const std::string& name) const {
  if (const TypeId id = named(name); id != TypeId::none) return id;
  const world::TypeTable& types = WorldAccess::state(*world_).types;
  std::vector<std::string> names;
  for (std::uint32_t index = 1; index < types.size(); ++index)
    names.push_back(types[TypeId{index}].type.name);
  throw Error(fmt::format("the world has no class {}{}", in_quotes(name), suggestion(name, names)));
}

}  // namespace rhomb::game
