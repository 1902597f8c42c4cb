#include "formats/tiled/world/type_maker.hpp"

#include <algorithm>
#include <bit>
#include <climits>

#include <fmt/format.h>

#include "core/cell_noise.hpp"
#include "core/strings.hpp"
#include "formats/art/model_files.hpp"
#include "formats/art/sheet_type.hpp"
#include "formats/errors_at.hpp"
#include "formats/tiled/tile_finder.hpp"
#include "formats/tiled/world/model_traits.hpp"
#include "formats/tiled/world/shapes.hpp"
#include "rhomb/art.hpp"
#include "rhomb/image_file.hpp"
#include "world/meshes.hpp"

namespace rhomb::tiled {
namespace {

const Properties no_properties;

const Tileset& tileset_of(const Map& map, const TileRef& tile) {
  return *map.tilesets[to_size(tile.tileset)];
}

PropertyReader::Source source_of(const Map& map, const TileRef& tile) {
  const Tile* own = tileset_of(map, tile).find(tile.tile);
  return {own != nullptr ? &own->properties : &no_properties, &tileset_of(map, tile).file};
}

/// Makes a type solid in the shapes of Tiled's collision editor, which are drawn on the ground.
/// `to_sprite` leads from the pixels of the tile's image to those of the type's sprite.
void add_outlines(const Tile& tile, const Transform& to_sprite, const world::Lattice& lattice,
                  Type& type) {
  type.blocks = Blocks::everything;
  const Vec2 foot = world::SpriteShape(type, lattice).foot;
  type.outlines =
      outlines_of(tile, lattice.step_to_ground() * Transform::translation(-foot) * to_sprite);
}

double angle_in(const PropertyReader& reader) {
  return reader.number("angle", -3600, 3600).value_or(90);
}

}  // namespace

PropertyReader TypeMaker::reader_of(const Map& map, const Object& object,
                                    const std::string& place) {
  PropertyReader reader(map, fmt::format("{}, object {}", place, object.id), object.properties,
                        misfits_);
  if (object.tile) reader.inherit(source_of(map, *object.tile));
  return reader;
}

std::string class_of(const Map& map, const Object& object) {
  const Tile* tile = object.tile ? tileset_of(map, *object.tile).find(object.tile->tile) : nullptr;
  return std::string(
      trimmed(object.class_name.empty() && tile != nullptr ? tile->class_name : object.class_name));
}

Properties properties_of(const Map& map, const Object& object) {
  Properties all = object.tile ? *source_of(map, *object.tile).properties : Properties();
  for (const Property& own : object.properties) all.set(own);
  return all;
}

PropertyReader TypeMaker::reader_of(const Map& map, const TileRef& tile, const std::string& place) {
  PropertyReader reader(map,
                        fmt::format("{}{}tile {} of tileset {}", place, place.empty() ? "" : ", ",
                                    tile.tile, in_quotes(tileset_of(map, tile).name)),
                        no_properties, misfits_);
  reader.inherit(source_of(map, tile));
  return reader;
}

Sprite TypeMaker::texture(const std::string& file, const char* property,
                          const PropertyReader& reader) {
  if (file.empty()) return {};
  Sprite& known = textures_[file];
  try {
    if (known.frame_count() == 0) {
      const Surface image = load_image(file);
      known = Sprite(image);
    }
    world::check_texture(known);
  } catch (const Error& error) {
    reader.fail(property, error.what());
  }
  return known;
}

Sprite TypeMaker::texture(const char* property, const PropertyReader& reader) {
  return texture(reader.path(property).value_or("").string(), property, reader);
}

TypeMaker::Textures TypeMaker::textures(const Traits& traits, const PropertyReader& reader) {
  Textures found;
  for (std::size_t i = 0; i < found.size(); ++i)
    found[i] = texture(traits.textures[i], texture_names[i], reader);
  return found;
}

const Sprite& TypeMaker::planks() {
  if (planks_.frame_count() > 0) return planks_;
  Surface picture({48, 96});
  for_each_cell({{}, {48, 96}}, [&](Cell at) {
    const int grain = grain_at({at.x, (at.y + 7 * at.x) / 12});
    const bool strap = at.y % 56 >= 16 && at.y % 56 < 22;
    const auto wood = [&](int own) {
      return static_cast<std::uint8_t>(own * (at.x % 8 == 0 ? 60 : 112 + grain) / 128);
    };
    picture.view().set({at.x, at.y},
                       strap ? Color{62, 62, 68} : Color{wood(164), wood(116), wood(70)});
  });
  planks_ = Sprite(picture);
  return planks_;
}

std::shared_ptr<const Mesh> TypeMaker::mesh_for(const std::filesystem::path& file,
                                                const PropertyReader& reader,
                                                const Transform& placement, bool has_views) {
  const ArtOptions options = art_options(reader, file);
  // It is scaled and mirrored as the picture is. With several views, a tile's own says its angle.
  const double wide = std::abs(placement.x_axis.x) + std::abs(placement.x_axis.y);
  const double tall = std::abs(placement.y_axis.x) + std::abs(placement.y_axis.y);
  const bool is_mirrored = placement.x_axis.x < 0;
  const double angle = has_views ? 90 : angle_in(reader);
  const std::string key = key_of(file, options);
  std::shared_ptr<const Mesh>& mesh =
      meshes_[fmt::format("{} {} {} {} {} {}", key, wide, tall, is_mirrored, angle, has_views)];
  try {
    if (!meshes_[key]) meshes_[key] = load_mesh(file, options);
    const double axis = has_views ? 90 : WorldAccess::state(*world_).lattice.toward_viewer();
    const Affine mirror =
        is_mirrored ? Affine::turn(axis) * Affine::scaling({1, -1, 1}) * Affine::turn(-axis)
                    : Affine();
    if (!mesh && wide == 1 && tall == 1 && !is_mirrored && angle == 90) mesh = meshes_[key];
    if (!mesh)
      mesh = meshes_[key]->changed(Affine::scaling({wide, wide, tall}) * mirror *
                                   Affine::turn(angle - 90));
  } catch (const Error& error) {
    reader.fail("model", error.what());
  }
  return mesh;
}

std::string TypeMaker::key_of_model(const std::filesystem::path& file,
                                    const PropertyReader& reader) {
  return fmt::format("{} {} {} {}", key_of(file, art_options(reader, file)), angle_in(reader),
                     reader.text("collision").value_or(""), solid_by(reader).value_or(true));
}

TypeMaker::Made TypeMaker::make(const Use& use, const TileRef& tile, const Object* object,
                                const PropertyReader& reader,
                                std::optional<Transition> transition) {
  const Tileset& tileset = tileset_of(*use.map, tile);
  const Tile* own = tileset.find(tile.tile);
  const Traits traits(reader);
  std::string name = own != nullptr ? own->class_name : "";
  std::array<double, 5> placing{use.fraction.x, use.fraction.y, -1, -1, 0};
  if (object != nullptr) {
    if (!object->class_name.empty()) name = object->class_name;
    placing = {use.fraction.x, use.fraction.y, object->size.x, object->size.y, object->rotation};
  }
  TileRef shown = tile;
  shown.tileset = transition ? static_cast<int>(transition->of) : 0;
  const bool has_shapes = own != nullptr && std::ranges::any_of(own->collision, has_outline) &&
                          solid_by(reader).value_or(true);
  const std::optional<std::filesystem::path> model = model_in(reader);
  // An object hides its own, which a script may show again.
  const std::vector<std::string> hidden =
      model && object == nullptr ? names_in(reader, "hidden_nodes") : std::vector<std::string>();
  const Key key{&tileset, shown,      std::bit_cast<std::uint32_t>(use.tint),   placing, name,
                traits,   has_shapes, model ? key_of_model(*model, reader) : ""};
  if (const auto known = made_.find(key); known != made_.end()) return known->second;

  const auto [wall, floor, ceiling] = textures(traits, reader);
  Type type{.name = name,
            .look = traits.look,
            .blocks = traits.blocks,
            .cost = traits.cost,
            .strength = traits.strength,
            .wall_texture = wall,
            .floor_texture = floor,
            .ceiling_texture = ceiling,
            .transition = transition,
            .properties = *source_of(*use.map, tile).properties};
  Made made;
  world::TypeTable& table = WorldAccess::state(*world_).types;
  const world::Lattice& lattice = WorldAccess::state(*world_).lattice;
  const TilePicture picture = errors_at(reader, [&] {
    return object != nullptr ? pictures_.of_object(*use.map, *object, use.tint)
                             : pictures_.of_cell(*use.map, tile, use.tint);
  });
  const TileViews views = reader.is_off() ? TileViews{1, 0, picture, {}}
                                          : views_.find(tileset, tile.tile, use.tint, picture);
  if (model) {
    type.mesh = mesh_for(*model, reader, picture.frames.front().placement(), views.directions > 1);
    read_collision(reader, type);
  }
  if (!hidden.empty()) {
    errors_at(reader, [&] { world::check_nodes(*type.mesh, hidden); });
    type.mesh = type.mesh->without(type.mesh->asset().find_nodes(hidden));
  }
  errors_at(reader, [&] {
    made.corner = baker_.bake(views.colors, use.fraction, type.sprite);
    if (views.depths) baker_.bake(*views.depths, use.fraction, type.depth);
    if (type.sprite.frame_count() > 0) type.directions = views.directions;
    if (type.sprite.frame_count() > type.directions) {
      for (const AnimationFrame& frame : own->animation)
        type.milliseconds.push_back(frame.milliseconds);
    }
    if (object == nullptr && type.sprite.frame_count() > 0)
      type.tile_offset = to_vec2(made.corner + Point{0, type.sprite.size().height});
    const PlacedSprite& first = picture.frames.front();
    traits.shape(type, first,
                 is_as_drawn(picture) ? first.extent().low : to_vec2(made.corner) - use.fraction,
                 lattice);
    if (object == nullptr && type.sprite.frame_count() > 0) traits.give_boxes(type, first, lattice);
    if (has_shapes && type.collision != Collision::mesh)
      add_outlines(*own,
                   Transform::translation(use.fraction - to_vec2(made.corner)) * first.placement(),
                   lattice, type);
    made.type = world_->add_type(std::move(type));
  });
  table.set_origin(made.type, fmt::format("{} {}", tileset.name, tile.tile));
  if (views.directions > 1)
    table.set_tile_angle(made.type, lattice.toward_viewer() + 360.0 * views.own / views.directions);
  made_.emplace(key, made);
  if (object == nullptr && !transition) add_transitions(use, tile, made.type);
  return made;
}

void TypeMaker::add_transitions(const Use& use, TileRef tile, TypeId base) {
  const Tileset& tileset = tileset_of(*use.map, tile);
  const auto [entry, is_new] = stand_ins_.try_emplace(&tileset);
  for (auto own = tileset.tiles.begin(); is_new && own != tileset.tiles.end(); ++own) {
    if (own->second.properties.find("step_of") == nullptr) continue;
    const auto of =
        reader_of(*use.map, TileRef{tile.tileset, own->first}, "").whole("step_of", 0, INT_MAX);
    if (of && has_art(tileset, own->first)) entry->second.emplace(*of, own->first);
  }
  const auto [first, end] = entry->second.equal_range(tile.tile);
  for (auto stand_in = first; stand_in != end; ++stand_in) {
    const TileRef other{tile.tileset, stand_in->second};
    const PropertyReader reader = reader_of(*use.map, other, use.place);
    const auto step = [&](const char* name) {
      return reader.choice<Step>(name, {"level", "higher", "lower"}).value_or(Step::level);
    };
    make(use, other, nullptr, reader, Transition{base, step("step_left"), step("step_behind")});
  }
}

TypeId TypeMaker::of_cell(const Use& use, const TileRef& tile) {
  return make(use, tile, nullptr, reader_of(*use.map, tile, use.place)).type;
}

TypeMaker::Made TypeMaker::of_object(const Use& use, const Object& object,
                                     const PropertyReader& reader) {
  return make(use, object.tile.value(), &object, reader);
}

TypeId TypeMaker::in_solid_cell(TypeId type) {
  const world::TypeEntry& entry = WorldAccess::state(*world_).types[type];
  if (!entry.form.fills_block || entry.type.look || entry.form.look == Look::block) return type;
  const auto [wall, is_new] = walls_.try_emplace(type);
  if (is_new) {
    Type block = entry.type;
    block.look = Look::block;
    wall->second = world_->add_type(std::move(block));
    WorldAccess::state(*world_).types.set_origin(wall->second, entry.origin + " as a wall");
  }
  return wall->second;
}

TypeId TypeMaker::of_box(const std::string& name, Offset size, Blocks blocks,
                         const Textures& textures) {
  std::array<const void*, 3> pixels{};
  std::ranges::transform(textures, pixels.begin(), [](const Sprite& one) {
    return one.frame_count() > 0 ? one.pixels().row(0) : nullptr;
  });
  TypeId& type = boxes_[{name, size.x, size.y, size.z, blocks, pixels}];
  if (type == TypeId::none)
    type = world_->add_type({.name = name,
                             .size = size,
                             .blocks = blocks,
                             .wall_texture = textures[0],
                             .floor_texture = textures[1],
                             .ceiling_texture = textures[2]});
  return type;
}

TypeId TypeMaker::refined(TypeId plain, const Outline& outline, bool is_solid) {
  WorldState& world = WorldAccess::state(*world_);
  const world::TypeEntry& entry = world.types[plain];
  is_solid = is_solid && entry.type.blocks == Blocks::nothing;
  if (outline.points.empty() && !is_solid) return plain;
  TypeId& id = refined_[{plain, world::spots_of(outline.points), outline.closed, is_solid}];
  if (id != TypeId::none) return id;
  Type type = entry.type;
  type.transition.reset();
  if (!outline.points.empty()) type.outlines = {outline};
  if (is_solid) type.blocks = Blocks::everything;
  if (is_solid && entry.frames == 0 && type.size && type.size->z == 0)
    type.size->z = world.options.storey_height;
  id = world_->add_type(std::move(type));
  world.types.set_origin(id, (entry.origin.empty() ? entry.type.name : entry.origin) + ", refined");
  world.types.set_refines(id, plain);
  world.types.set_tile_angle(id, entry.tile_angle);
  return id;
}

TypeId TypeMaker::of_picture(const std::string& name, const char* property,
                             const PropertyReader& reader) {
  const std::filesystem::path file = reader.path(property).value_or("");
  TypeId& id = picture_types_[{name, file.string()}];
  if (id != TypeId::none) return id;
  id = world_->add_type(
      {.name = name, .sprite = texture(property, reader), .look = Look::flat, .size = Offset{}});
  WorldAccess::state(*world_).types.set_origin(
      id, fmt::format("{} {}", name, file.filename().string()));
  return id;
}

std::optional<TypeId> TypeMaker::of_art(const std::string& name, const PropertyReader& reader,
                                        bool has_picture) {
  const std::optional<std::filesystem::path> model = model_in(reader);
  const std::optional<std::filesystem::path> file = reader.file("sprite") ? reader.file("sprite")
                                                    : has_picture         ? std::nullopt
                                                                          : model;
  if (!file) return std::nullopt;
  const ArtOptions options = art_options(reader, *file);
  Type& art = art_[key_of(*file, options)];
  const Traits traits(reader);
  const std::shared_ptr<const Mesh> mesh =
      model && model != file ? mesh_for(*model, reader, {}, true) : nullptr;
  const std::string collision =
      fmt::format("{} {}", reader.text("collision").value_or(""), solid_by(reader).value_or(true));
  TypeId& id =
      art_types_[{&art, name, traits, mesh.get(), mesh || art::is_model(*file) ? collision : ""}];
  if (id != TypeId::none) return id;
  Type type = art;
  try {
    if (art.sprite.frame_count() == 0 && !art.mesh) type = art = load_type(*file, *world_, options);
  } catch (const Error& error) {
    reader.fail(file == model ? "model" : "sprite", error.what());
  }
  if (mesh) type.mesh = mesh;
  std::tie(type.blocks, type.cost, type.strength) =
      std::tie(traits.blocks, traits.cost, traits.strength);
  if (type.mesh) read_collision(reader, type);
  try {
    const world::Lattice& lattice = WorldAccess::state(*world_).lattice;
    const Offset usual = art.size ? *art.size : world::SpriteShape(art, lattice).size;
    const auto side = [&](std::size_t axis, Fixed otherwise) {
      return traits.size[axis].value_or(otherwise.to_double());
    };
    if (traits.size != decltype(traits.size){})
      art::resize(type, {side(0, usual.x), side(1, usual.y), side(2, usual.z)}, lattice);
    if (!name.empty()) type.name = name;
    return id = world_->add_type(std::move(type));
  } catch (const Error& error) {
    reader.fail("sprite", error.what());
  }
}

void TypeMaker::add_spares(const Map& map) {
  const Use use{&map, ""};
  for (int index = 0; index < count_of(map.tilesets); ++index) {
    const Tileset& tileset = *map.tilesets[to_size(index)];
    if (!spared_.insert(&tileset).second) continue;
    for (const auto& [id, tile] : tileset.tiles) {
      if (!tile.class_name.empty() && has_art(tileset, id)) of_cell(use, {index, id});
    }
    for (const WangSet& wang : tileset.wang_sets) {
      for (const auto& [id, colors] : wang.tiles) {
        if (has_art(tileset, id)) of_cell(use, {index, id});
      }
    }
  }
}

}  // namespace rhomb::tiled
