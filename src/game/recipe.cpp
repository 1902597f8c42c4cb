#include "game/recipe.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "core/files.hpp"
#include "core/random.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/art/model_files.hpp"
#include "formats/art/sheet_type.hpp"
#include "formats/saves/envelope.hpp"
#include "game/json_fields.hpp"
#include "rhomb/error.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

// A file's name, or else pixels.
void to_json(json& out, const Picture& picture) {
  out = picture.file.empty() && !picture.empty()
            ? json{{"pixels", saves::sprite_to_text(picture.sprite)}}
            : json(picture.file);
}

void from_json(const json& in, Picture& picture) {
  picture = in.is_string() ? Picture{in} : Picture{{}, saves::sprite_from_text(in.at("pixels"))};
}

RHOMB_JSON_WITH_DEFAULTS(Recipe, name, sprite, look, size, anchor, solid, water, cost, strength,
                         frame_size, rows, frame_duration, voxels_per_cell, front, wall_texture,
                         floor_texture, ceiling_texture, step_of, step_left, step_behind, outline,
                         closed, model, scale, collision, layers)
RHOMB_JSON_WITH_DEFAULTS(SectorRecipe, name, outline, holes, floor, ceiling, light, sky,
                         wall_texture, floor_texture, ceiling_texture, floor_rise, ceiling_rise,
                         toward, flicker, outside_texture, roof_texture, water, water_color,
                         water_texture)

namespace {

constexpr std::string_view origin_mark = "recipe ";

constexpr std::string_view drawn_mark = "drawn ";
constexpr std::array pictures{&Recipe::sprite, &Recipe::wall_texture, &Recipe::floor_texture,
                              &Recipe::ceiling_texture};

/// Tells apart the pictures that are in no file.
std::string pixels_in(const Recipe& recipe) {
  std::string places;
  for (const auto picture : pictures) {
    if (const void* pixels = pixels_of((recipe.*picture).sprite)) places += fmt::to_string(pixels);
    places += ' ';
  }
  return places;
}

/// The same by what they show.
std::string looks_of(const Recipe& recipe) {
  std::uint64_t hash = 0;
  for (const auto picture : pictures) {
    const Sprite& sprite = (recipe.*picture).sprite;
    hash = scramble(hash + to_size(sprite.frame_count()));
    for (int frame = 0; frame < sprite.frame_count(); ++frame) {
      const ConstSurfaceView pixels = sprite.pixels(frame);
      for (int y = 0; y < pixels.size().height; ++y)
        hash = XXH3_64bits_withSeed(pixels.row(y), 4 * to_size(pixels.size().width), hash);
    }
  }
  return fmt::format("looks {}", hash);
}

/// Only what is not as usual, so that a field that is added later changes no origin.
std::string origin_of(const Recipe& recipe) {
  static const json usual = Recipe();
  const bool is_drawn = !trimmed(pixels_in(recipe)).empty();
  Recipe bare = recipe;
  for (const auto picture : pictures) (bare.*picture).sprite = {};
  json fields = bare;
  for (const auto& field : usual.items()) {
    if (fields[field.key()] == field.value()) fields.erase(field.key());
  }
  return fmt::format("{}{}{}", is_drawn ? drawn_mark : "", origin_mark, saves::text_of(fields));
}

/// Without its pixels, if it has any.
std::optional<Recipe> recipe_in(std::string_view origin) {
  if (origin.starts_with(drawn_mark)) origin.remove_prefix(drawn_mark.size());
  if (!origin.starts_with(origin_mark)) return std::nullopt;
  const json fields = json::parse(origin.substr(origin_mark.size()), nullptr, false);
  return fields.is_object() ? std::optional(fields.get<Recipe>()) : std::nullopt;
}

/// A picture that is in no file is cut as a file would be, even if it is in frames already.
Sheet sheet_of(const Sprite& sprite, ArtOptions options) {
  if (!options.frame && options.rows.empty() && options.layers.empty())
    return {sprite, std::vector(to_size(sprite.frame_count()), options.milliseconds), {}, {}};
  if (sprite.frame_count() == 1) return art::sheet_of_grid(sprite.pixels(), options);
  // It no longer knows its grid, so its frames are shared out evenly among the rows.
  const Size frame = sprite.size();
  const int rows = std::max(count_of(options.rows), 1);
  if (options.frame.value_or(frame) != frame || sprite.frame_count() % rows != 0)
    throw Error(
        fmt::format("it is already cut into {} frames of {}x{}, which do not suit "
                    "frame_size and rows",
                    sprite.frame_count(), frame.width, frame.height));
  const int columns = sprite.frame_count() / rows;
  Surface grid({frame.width * columns, frame.height * rows});
  Renderer renderer({.threads = 1});
  for (int i = 0; i < sprite.frame_count(); ++i)
    renderer.copy(
        sprite.pixels(i),
        grid.view().part(Rect::at({i % columns * frame.width, i / columns * frame.height}, frame)));
  options.frame = frame;
  return art::sheet_of_grid(grid, options);
}

std::string class_of(const Recipe& recipe) {
  return recipe.name.empty()
             ? art::name_of(recipe.sprite.empty() ? recipe.model : recipe.sprite.file)
             : recipe.name;
}

}  // namespace

const Type& Workshop::model_for(const std::string& file, const ArtOptions& options) {
  Type& model = art_[fmt::format("{} {} {} {} {}", file, options.milliseconds,
                                 options.voxels_per_cell, options.front, options.scale)];
  if (model.mesh) return model;
  if (!art::is_model(file))
    throw Error(assets_->path(file), "a model's name ends in .glb, .gltf or .vox");
  model = load_type(assets_->path(file), *world_, options);
  std::ranges::for_each(model.mesh->asset().warnings, assets_->warn);
  return model;
}

Type Workshop::art_for(const Recipe& recipe) {
  ArtOptions options{.rows = recipe.rows,
                     .milliseconds = std::max(recipe.frame_duration, 1),
                     .voxels_per_cell = recipe.voxels_per_cell,
                     .front = recipe.front,
                     .scale = recipe.scale,
                     .layers = recipe.layers};
  if (recipe.frame_size)
    options.frame = {round_to_int(recipe.frame_size->x), round_to_int(recipe.frame_size->y)};
  Type type = recipe.model.empty() ? Type() : model_for(recipe.model, options);
  if (!recipe.sprite.empty()) {
    const std::shared_ptr<const Mesh> mesh = type.mesh;
    type = art::is_model(recipe.sprite.file) ? model_for(recipe.sprite.file, options)
                                             : sheet_for(recipe, options);
    if (mesh) type.mesh = mesh;
  }
  if (!type.mesh && recipe.scale != 1) throw Error("only a model has a scale");
  return type;
}

Type Workshop::sheet_for(const Recipe& recipe, const ArtOptions& options) {
  const std::string& file = recipe.sprite.file;
  const Sprite& own = recipe.sprite.sprite;
  const Sheet sheet =
      file.empty() ? sheet_of(own, options) : load_sheet(assets_->path(file), options);
  const bool has_frames = sheet.sprite.frame_count() > 1;
  if (!recipe.anchor &&
      (recipe.look ? recipe.look == Look::upright : has_frames || art::may_have_layers(file)))
    return art::type_of(sheet, WorldAccess::state(*world_).lattice);
  return {.sprite = sheet.sprite,
          .milliseconds = has_frames ? sheet.milliseconds : std::vector<int>()};
}

TypeId Workshop::type_for(const Recipe& recipe) {
  const std::string origin = origin_of(recipe);
  // In play, pictures that look alike are one, as they would be after a load. The setup's stay
  // apart, since saves know its types by their turns.
  const std::string pixels = is_set_up_ ? looks_of(recipe) : pixels_in(recipe);
  if (const auto known = by_recipe_.find(origin + pixels); known != by_recipe_.end())
    return known->second;

  WorldState& world = WorldAccess::state(*world_);
  Type type = art_for(recipe);
  type.name = class_of(recipe);
  if (recipe.frame_duration <= 0) {
    type.milliseconds.clear();
    type.actions.clear();
  }
  if (recipe.size) art::resize(type, *recipe.size, world.lattice);
  if (!recipe.outline.empty()) type.outlines = {{recipe.outline, recipe.closed}};
  if (!recipe.outline.empty() && !recipe.size && recipe.sprite.empty() && !type.mesh) {
    type.size = Offset{0, 0, recipe.solid ? world.options.storey_height : 0};
    for (const Vec2 point : recipe.outline) {
      type.size->x = std::max<Fixed>(type.size->x, 2 * std::abs(point.x));
      type.size->y = std::max<Fixed>(type.size->y, 2 * std::abs(point.y));
    }
  }
  if (recipe.anchor) type.anchor = recipe.anchor;
  if (recipe.look) type.look = recipe.look;
  type.blocks = recipe.water                                          ? Blocks::walking
                : recipe.solid || recipe.collision == Collision::mesh ? Blocks::everything
                                                                      : Blocks::nothing;
  type.collision = recipe.collision;
  type.cost = recipe.cost;
  type.strength = recipe.strength;
  type.wall_texture = assets_->sprite(recipe.wall_texture);
  type.floor_texture = assets_->sprite(recipe.floor_texture);
  type.ceiling_texture = assets_->sprite(recipe.ceiling_texture);
  if (!recipe.step_of.empty())
    type.transition = {find(recipe.step_of), recipe.step_left, recipe.step_behind};

  const TypeId id = world_->add_type(std::move(type));
  world.types.set_origin(id, origin);
  made_.emplace(id, Made{recipe, is_set_up_});
  if (!is_set_up_) by_recipe_.try_emplace(origin + looks_of(recipe), id);
  return by_recipe_[origin + pixels] = id;
}

TypeId Workshop::define(const Recipe& recipe) {
  const TypeId id = type_for(recipe);
  std::erase_if(defined_, [&](const auto& own) { return own.first == id; });
  return defined_.emplace_back(id, is_set_up_).first;
}

TypeId Workshop::adopt(const Workshop& other, TypeId id) {
  if (id == TypeId::none) return id;
  return other.has_made(id) ? type_for(other.made_.at(id).recipe)
                            : find(other.world_->type(id).name);
}

SectorId Workshop::add_sectors(const std::vector<SectorRecipe>& rooms) {
  std::vector<Sector> sectors;
  for (const SectorRecipe& room : rooms) {
    sectors.push_back(
        {room.holes,
         {room.floor, room.ceiling.value_or(room.floor + world_->options().storey_height),
          room.light},
         room.sky,
         assets_->sprite(room.wall_texture),
         assets_->sprite(room.floor_texture),
         assets_->sprite(room.ceiling_texture),
         room.name,
         room.floor_rise,
         room.ceiling_rise,
         room.toward,
         room.flicker,
         0,
         assets_->sprite(room.outside_texture),
         assets_->sprite(room.roof_texture),
         room.water,
         room.water_color,
         assets_->sprite(room.water_texture)});
    sectors.back().outlines.insert(sectors.back().outlines.begin(), room.outline);
  }
  const SectorId first = world_->add_sectors(sectors);
  if (!is_set_up_) sectors_.push_back(rooms);
  return first;
}

int Workshop::sectors_made() const {
  int count = 0;
  for (const auto& rooms : sectors_) count += count_of(rooms);
  return count;
}

TypeId Workshop::named(const std::string& name) const {
  if (name.empty()) return TypeId::none;
  const auto last = std::find_if(defined_.rbegin(), defined_.rend(), [&](const auto& own) {
    return equal_ignoring_case(world_->type(own.first).name, name);
  });
  if (last != defined_.rend()) return last->first;
  const TypeId id = world_->find_type(name);
  const auto& supplies = WorldAccess::state(*world_).supplies;
  return id == TypeId::none && supplies ? supplies->add_type(*world_, name) : id;
}

TypeId Workshop::find(const std::string& name) const {
  if (const TypeId id = named(name); id != TypeId::none) return id;
  const world::TypeTable& types = WorldAccess::state(*world_).types;
  std::vector<std::string> names;
  for (std::uint32_t index = 1; index < types.size(); ++index)
    names.push_back(types[TypeId{index}].type.name);
  throw Error(fmt::format("the world has no class {}{}", in_quotes(name), suggestion(name, names)));
}

json Workshop::save(bool with_setup) {
  const std::vector<saves::TypeKey> keys = saves::type_keys(WorldAccess::state(*world_));
  json save{{"types", json::array()}, {"defined", json::array()}};
  for (auto& [id, made] : made_) {
    json& own =
        save["types"].emplace_back(json{{"key", keys[index_of(id)]}, {"play", made.is_of_play}});
    if (!own["key"][0].get<std::string>().starts_with(drawn_mark) ||
        !(with_setup || made.is_of_play))
      continue;
    if (made.packed.is_null()) made.packed = made.recipe;
    own["recipe"] = made.packed;
  }
  for (const auto& [id, is_of_play] : defined_)
    save["defined"].push_back({{"key", keys[index_of(id)]}, {"play", is_of_play}});
  if (with_setup) save["sectors"] = sectors_;
  return save;
}

void Workshop::restore(const json& save, bool with_setup) {
  const bool was_set_up = is_set_up_;
  for (const json& own : save.at("types")) saved_[own.at("key")] = own;
  const auto remade = [&](const json& own) {
    is_set_up_ = own.at("play");
    const std::optional<TypeId> id =
        is_set_up_ || with_setup ? resolve(own.at("key")) : std::nullopt;
    return id && has_made(*id) ? &made_.at(*id).recipe : nullptr;
  };
  for (const json& own : save.at("types")) remade(own);
  for (const json& own : save.at("defined")) {
    if (const Recipe* recipe = remade(own)) define(*recipe);
  }
  is_set_up_ = false;
  for (std::size_t i = sectors_.size(); with_setup && i < save.at("sectors").size(); ++i)
    add_sectors(save["sectors"][i]);
  is_set_up_ = was_set_up;
}

std::optional<TypeId> Workshop::same_as(const saves::TypeKey& key) {
  saves::index_types(WorldAccess::state(*world_), keys_);
  const auto found = keys_.find(key);
  return found != keys_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<TypeId> Workshop::successor_of(const std::string& name) {
  for (const auto& [id, made] : made_) {
    const auto is_taken = [own = id](const auto& entry) { return entry.second == own; };
    if (!made.is_of_play && !name.empty() && equal_ignoring_case(world_->type(id).name, name) &&
        !saved_.contains(saves::type_key(WorldAccess::state(*world_), id)) &&
        std::ranges::none_of(resolved_, is_taken))
      return id;
  }
  return std::nullopt;
}

std::optional<TypeId> Workshop::resolve(const saves::TypeKey& key, const std::string& name) {
  if (const auto known = resolved_.find(key); known != resolved_.end()) return known->second;
  std::optional<TypeId> id = same_as(key);
  const json saved = saved_.contains(key) ? saved_.at(key) : json::object();
  const std::optional<Recipe> recipe = id ? std::nullopt : recipe_in(key.first);
  if (recipe && !saved.value("play", true)) id = successor_of(class_of(*recipe));
  try {
    if (!id && recipe && (saved.contains("recipe") || !key.first.starts_with(drawn_mark)))
      id = type_for(saved.contains("recipe") ? saved["recipe"].get<Recipe>() : *recipe);
  } catch (const Error&) {  // Its art is gone from the game.
  }
  if (const TypeId other = named(recipe ? class_of(*recipe) : name); !id && other != TypeId::none)
    id = other;
  if (id) resolved_[key] = *id;
  return id;
}

}  // namespace rhomb::game
