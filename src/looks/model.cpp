#include "looks/model.hpp"

#include "looks/box_model.hpp"

namespace rhomb::looks {
namespace {

using Edges = Skin::Edges;
using Ridge = BlockShape::Ridge;

Model billboard_of(Texture texture, Vec2 foot, Vec2 texels_per_cell, bool translucent) {
  const auto in_cells = [&](Vec2 texels) {
    return Vec2{texels.x / texels_per_cell.x, texels.y / texels_per_cell.y};
  };
  Model model;
  model.foot = in_cells(foot);
  model.billboard.size = in_cells(to_vec2(texture.size()));
  model.billboard.skin =
      std::make_shared<Skin>(std::move(texture), translucent ? Edges::soft : Edges::cut);
  model.translucent = translucent;
  return model;
}

std::optional<Model> indexed_billboard(const WorldState& world, TypeId type, int frame,
                                       double texels_per_cell) {
  const auto found = world.optics.indexed_sprites.find(type);
  if (found == world.optics.indexed_sprites.end()) return std::nullopt;
  const world::IndexedFrame& own = found->second[to_size(frame)];
  const Texture& texture = world.optics.textures[to_size(own.texture)];
  const Point foot{own.mirrored ? texture.size().width - own.foot.x : own.foot.x, own.foot.y};
  Model model = billboard_of(texture, to_vec2(foot), {texels_per_cell, texels_per_cell}, false);
  model.mirrored = own.mirrored;
  model.glows = own.glows;
  return model;
}

/// It keeps the picture's proportions, and stands on its lowest pixel unless it has a floor of its
/// own.
Model upright_model(const WorldState& world, const Unprojector& art, bool has_floor) {
  constexpr int most_texels = 4096;
  const Rect visible = Sprite(art.picture()).visible_bounds();
  if (visible.empty()) return {};
  Vec2 foot = art.pixel_of({}) - to_vec2(visible.corner());
  const double drawn = foot.y;
  if (!has_floor) foot.y = std::max(foot.y, (foot.y + 3.0 * visible.height) / 4);
  const double shrink = std::min(1.0, 1.0 * most_texels / std::max(visible.width, visible.height));
  const Size size{ceil_to_int(visible.width * shrink - 1e-6),
                  ceil_to_int(visible.height * shrink - 1e-6)};
  const double upward = world.lattice.z_unit() * shrink;
  Model model = billboard_of(Texture(art.picture().part(visible), size), foot * shrink,
                             {upward / world.optics.stretch, upward}, art.is_translucent());
  model.raised = (foot.y - drawn) / world.lattice.z_unit();
  return model;
}

Model bare_box(const world::SpriteShape& form) {
  const auto half = [](Fixed side) { return std::max(side.to_double() / 2, 1e-3); };
  Model model;
  model.shape = {{half(form.size.x), half(form.size.y)},
                 form.look == Look::flat ? 0 : form.size.z.to_double()};
  return model;
}

void unproject_faces(const Unprojector& art, bool is_solid, Model& model) {
  model.translucent = !is_solid && art.is_translucent();
  const BlockShape& shape = model.shape;
  const auto [a, b] = shape.half;
  const auto face = [&](Offset corner, Offset across, Offset down, Vec2 size) {
    Texture texture = art.face(corner, across, down);
    const Edges edges = is_solid                      ? Edges::filled
                        : model.translucent           ? Edges::soft
                        : coverage_of(texture) > 0.85 ? Edges::filled
                                                      : Edges::cut;
    return Model::Face{std::make_shared<Skin>(std::move(texture), edges), size};
  };
  const Offset down{0, 0, -shape.height};
  if (shape.height > 0) {
    model.front = face({-a, b, shape.height}, {2 * a, 0, 0}, down, {2 * a, shape.height});
    // Where the picture shows this side edge on, the front stands in for it.
    const bool shows_flank = art.pixel_of({0, 1, 0}).x != art.pixel_of({}).x;
    model.flank = shows_flank
                      ? face({a, b, shape.height}, {0, -2 * b, 0}, down, {2 * b, shape.height})
                      : Model::Face{model.front.skin, model.front.size, 4};
  }
  if (shape.ridge == Ridge::along_x) {
    model.top = face({-a, 0, shape.height}, {2 * a, 0, 0}, {0, b, -shape.pitch}, {2 * a, b});
  } else if (shape.ridge == Ridge::along_y) {
    model.top = face({0, -b, shape.height}, {a, 0, -shape.pitch}, {0, 2 * b, 0}, {a, 2 * b});
  } else {
    // A floor is taken from a little within its rim, which is often soft.
    const double inner = shape.height > 0 ? 1 : 1 - 0.05 / std::max(2 * a, 1.0);
    model.top = face({-a * inner, -b * inner, shape.height}, {2 * a * inner, 0, 0},
                     {0, 2 * b * inner, 0}, {2 * a, 2 * b});
  }
}

void lay_textures(const world::TypeEntry& entry, bool has_walls, Model& model) {
  if (has_walls) {
    model.front = model.flank = tiled_face(entry.type.wall_texture);
    model.flank.light = 4;
    if (entry.frames == 0) model.top = model.front;
  }
  if (entry.type.floor_texture.frame_count() > 0) model.top = tiled_face(entry.type.floor_texture);
  const bool has_ceiling = entry.type.ceiling_texture.frame_count() > 0;
  model.underside = has_ceiling ? tiled_face(entry.type.ceiling_texture)
                                : Model::Face{model.top.skin, model.top.size, 12};
  for (const Model::Face* face : {&model.front, &model.top})
    model.translucent = model.translucent || (face->skin && face->skin->is_soft());
}

}  // namespace

Model::Face tiled_face(const Sprite& texture) {
  Texture texels(texture.pixels(), texture.size());
  const Edges edges = is_translucent(texels)     ? Edges::soft
                      : coverage_of(texels) == 1 ? Edges::filled
                                                 : Edges::cut;
  return {std::make_shared<Skin>(std::move(texels), edges),
          {1, 1.0 * texture.size().height / texture.size().width}};
}

Model block_model(const Unprojector& art, const BlockShape& shape, bool is_solid) {
  Model model;
  model.shape = shape;
  unproject_faces(art, is_solid, model);
  return model;
}

Model model_of_sprite(const WorldState& world, TypeId type, int frame) {
  const world::TypeEntry& entry = world.types[type];
  const world::SpriteShape& form = entry.form;
  const Unprojector art(entry.type.sprite.pixels(frame), form.foot, world.lattice,
                        form.look == Look::flat);
  if (form.look == Look::upright || (form.look == Look::block && entry.has_views()))
    return upright_model(world, art, form.has_floor);
  if (!form.boxes.empty()) return model_of_boxes(art, form.boxes, bare_box(form).shape);
  Model model = bare_box(form);
  bool is_solid = form.painted && form.look == Look::block;
  const Fixed narrow = std::min(form.size.x, form.size.y);
  if (form.look == Look::block && !form.painted && narrow >= 1 && form.size.z >= 1 &&
      world.lattice.has_diamonds()) {
    const Fit fit = fit_shape(art, model.shape);
    // Something tall that is like no block at all, such as a windmill, is better left whole.
    if (fit.overlap < 0.7 && form.size.z > std::max(form.size.x, form.size.y) * 0.9)
      return upright_model(world, art, false);
    model.shape = fit.shape;
    is_solid = fit.shape.ridge != Ridge::none;
  }
  unproject_faces(art, is_solid, model);
  return model;
}

Model model_of(const world::StandIn& wall) {
  const auto face = [&](std::size_t which, int light) {
    return Model::Face{
        std::make_shared<Skin>(wall.faces[which], Edges::filled), {1, wall.height}, light};
  };
  Model model;
  model.shape = {{0.5, 0.5}, wall.height};
  model.front = face(0, 0);
  model.flank = face(1, 0);
  model.top = model.underside = face(2, 8);
  return model;
}

Model model_of(const WorldState& world, TypeId type, int frame) {
  if (std::optional<Model> indexed = indexed_billboard(world, type, frame, world.lattice.z_unit()))
    return std::move(*indexed);
  const world::TypeEntry& entry = world.types[type];
  if (entry.stand_in) return model_of(*entry.stand_in);
  const world::SpriteShape& form = entry.form;
  const bool has_walls = entry.type.wall_texture.frame_count() > 0 && form.look != Look::flat;
  const bool is_of_sprite = entry.frames > 0 && (!has_walls || !form.boxes.empty());
  Model model = is_of_sprite ? model_of_sprite(world, type, frame) : bare_box(form);
  if (model.is_billboard()) return model;
  if (entry.frames > 0 && !is_of_sprite) {
    unproject_faces(Unprojector(entry.type.sprite.pixels(frame), form.foot, world.lattice, false),
                    form.painted && form.look == Look::block, model);
  }
  for (Model& part : model.parts) lay_textures(entry, has_walls, part);
  lay_textures(entry, has_walls, model);
  return model;
}

Model dot_model_of(const WorldState& world, int size) {
  constexpr int radius = 8;
  Texture white({2 * radius, 2 * radius});
  white.fill([](Point at) {
    const Vec2 off = to_vec2(at) - Vec2{radius - 0.5, radius - 0.5};
    return off.x * off.x + off.y * off.y <= radius * radius ? UINT32_MAX : 0;
  });
  const double upward = world.lattice.z_unit() * 2 * radius / size;
  Model model = billboard_of(std::move(white), {radius, 2 * radius},
                             {upward / world.optics.stretch, upward}, false);
  model.glows = true;
  return model;
}

Model held_model_of(const WorldState& world, TypeId type, int frame) {
  if (std::optional<Model> indexed = indexed_billboard(world, type, frame, held_texels_per_cell))
    return std::move(*indexed);
  const Type& own = world.types[type].type;
  const Size size = own.sprite.size(frame);
  if (size.empty()) return {};
  return billboard_of(Texture(own.sprite.pixels(frame), size),
                      own.anchor.value_or(Vec2{size.width / 2.0, 1.0 * size.height}),
                      {held_texels_per_cell / world.optics.stretch, held_texels_per_cell}, false);
}

}  // namespace rhomb::looks
