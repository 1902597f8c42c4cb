#include "first_person/scene.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/trigonometry.hpp"
#include "first_person/batches.hpp"
#include "first_person/culling.hpp"
#include "first_person/meshes.hpp"
#include "first_person/overlays.hpp"
#include "first_person/sky.hpp"
#include "geometry/blocks.hpp"
#include "geometry/decals.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"
#include "world/pick_filter.hpp"

namespace rhomb::first_person {
namespace {

using geometry::GridChunk;
using geometry::ModelCache;
using looks::Model;

constexpr double nearest_billboard = 1.0 / 16;
/// Flat things are lifted by this much for each that may lie under them.
constexpr double sheet_thickness = 1.0 / 2048;

Box box_around(const Extent& ground) {
  return {{ground.low.x, ground.low.y}, {ground.high.x, ground.high.y}};
}

Vec3 away_from_eye(const Projection& projection, Position place) {
  return to_vec3(place - projection.eye);
}

/// No part of a type's model is farther than this from its foot.
double radius_of(const WorldState& world, const world::TypeEntry& type) {
  const Extent picture = type.about_foot();
  const double across = picture.empty()
                            ? 0
                            : std::max(-picture.low.x, picture.high.x) *
                                  std::max(world.optics.stretch, 1.0) / world.lattice.z_unit();
  const Fixed base = (type.form.size.x + type.form.size.y) / 2 + 2 * type.spill;
  return std::max(
      {across, base.to_double(), type.type.mesh ? type.type.mesh->sweep().high.x : 0, 1.0});
}

void add_prop(Scene& scene, const Prop& prop, bool blends) {
  const Projection& projection = scene.projection;
  const Model& model = *prop.model;
  Batch batch = batch_of(Batch::Kind::prop, scene.props.size(), blends);
  batch.is_billboard = model.is_billboard();
  const std::size_t before = scene.batches.size();
  if (model.is_billboard()) {
    std::array<Vec3, 4> corners;
    std::ranges::transform(corners_of(projection, prop), corners.begin(),
                           [](const ClipVertex& own) {
                             return Vec3{own.x, own.y, own.w};
                           });
    add_batch(scene, batch, corners);
  } else if (model.top.skin) {
    const Vec3 foot = to_vec3(projection.eye) + prop.foot;
    const Bounds3 bounds = geometry::bounds_of_block(*projection.world, model, foot, prop.slot);
    add_batch(scene, batch,
              prop.scale() == 1
                  ? bounds
                  : Affine::scaling(prop.scale()).around(bounds.moved(foot * -1)).moved(foot));
  }
  if (scene.batches.size() > before) scene.props.push_back(prop);
}

void add_prop(Scene& scene, Prop prop, std::uint8_t opacity, Color tint, BlendMode blend,
              int order) {
  const Model& model = *prop.model;
  const Projection& projection = scene.projection;
  if (model.is_billboard() && std::abs(prop.foot.x * projection.ahead.x +
                                       prop.foot.y * projection.ahead.y) < nearest_billboard)
    return;
  if (!model.is_billboard() && model.shape.height == 0)
    prop.foot.z += sheet_thickness * std::min(order + 1, 32);
  // So that a floor which is laid on it shows.
  if (!model.parts.empty()) prop.foot.z -= sheet_thickness;
  prop.factor = factor_of(tint, opacity);
  const bool blends = model.translucent || prop.factor < alpha_bits || blend == BlendMode::add;
  if (blend == BlendMode::add) prop.factor &= ~alpha_bits;
  add_prop(scene, prop, blends);
}

void add_weapon(Scene& scene, const Weapon& weapon, ModelCache& models) {
  const Projection& projection = scene.projection;
  const world::TypeEntry& type = projection.world->types.at(weapon.type);
  if (type.shows_mesh(true)) return add_held_mesh(scene, type, weapon);
  if (type.frames == 0) return;
  const Model& model =
      models.held(weapon.type, type.frame_at(projection.milliseconds, weapon.frame));
  if (!model.is_billboard()) return;
  const double distance =
      projection.focal.y * 200 / projection.size.height / looks::held_texels_per_cell;
  const Vec2 shift = weapon.shift * (1 / looks::held_texels_per_cell);
  const double bottom =
      (projection.centre.y - projection.size.height) * distance / projection.focal.y;
  add_prop(scene,
           {.model = &model,
            .foot = projection.forward * distance + projection.right * shift.x +
                    projection.upward * (bottom - shift.y),
            .factor = white_pixel,
            .tilts = true,
            .source = {.thing = {}, .cell = {}, .position = projection.eye}},
           false);
}

/// Lines a layer up with the picture of its owner.
Vec2 shift_of_layer(const Scene& scene, std::uint32_t slot, const Model& model, double toward_eye) {
  const WorldState& world = *scene.projection.world;
  const std::uint32_t owner = world.things[slot].look.owner;
  const Model& under =
      scene.models->model(world.things[owner].thing.type,
                          world.frame_of(owner, scene.projection.milliseconds, toward_eye));
  const Vec2 cells =
      (world.things.foot_of(slot) - world.types[world.things[slot].thing.type].form.foot) *
      (1 / world.lattice.z_unit());
  return {-cells.x * world.optics.stretch, cells.y + under.raised - model.raised};
}

/// The fog of war thins out where the haze sets in, and so leaves the sky alone.
void add_fog_patches(Scene& scene) {
  const Projection& projection = scene.projection;
  const double reach = std::min(projection.reach, 1.0 / EyeSpace::least_inverse_depth - 1);
  const Vec3 eye = to_vec3(projection.eye);
  const WorldState& world = *projection.world;
  Extent ground = world.lattice.geometry().bounds(world.cells).through(world.lattice.to_ground());
  ground.add(Vec2{eye.x, eye.y});
  std::vector<std::uint8_t> levels;
  scene.fog_patches = scene.fog->patches_about(eye,
                                               ground.within(projection.wedge.ground)
                                                   .moved({-eye.x, -eye.y})
                                                   .within(Extent{{}, {}}.grown(2 * reach))
                                                   .grown(1),
                                               levels, scene.fog_corners);
  scene.fog_patches.forward = to_float3(projection.forward);
  scene.fog_patches.haze = {static_cast<float>(1 / std::min(projection.fog_start, reach * 0.99)),
                            static_cast<float>(1 / reach)};
}

bool can_walk_portals(const Projection& projection) {
  const WorldState& world = *projection.world;
  return projection.convex && !projection.has_country && projection.is_upright &&
         !world.options.bilinear &&
         std::ranges::none_of(world.sectors.rooms, &world::Room::is_sloped);
}

}  // namespace

void SceneMaker::prepare(Position eye, Deadline deadline) {
  const std::lock_guard lock(mutex_);
  cache_.prepare(eye, deadline);
}

void SceneMaker::add_ground(Scene& scene, const std::shared_ptr<const GridChunk>& chunk) {
  auto ground = std::make_unique<geometry::Ground>();
  ground->chunk = chunk;
  std::ranges::transform(chunk->piles, ground->skins.begin(), [&](ModelCache::Pile* pile) {
    return pile != nullptr ? &scene.models->skin_of(*pile, scene.projection.milliseconds) : nullptr;
  });
  const bool is_of_blocks = std::ranges::any_of(world_->planes, &world::TilePlane::bears);
  ground->gap = is_of_blocks ? nullptr : &scene.models->plain(world_->options.background);
  ground->earth = &scene.models->cliff(nullptr);
  constexpr int patches = GridChunk::side / GridChunk::patch;
  for_each_cell({{}, {patches, patches}}, [&](Cell at) {
    const Cell first{chunk->first.x + at.x * GridChunk::patch,
                     chunk->first.y + at.y * GridChunk::patch};
    add_batch(scene, batch_of(Batch::Kind::patch, scene.patches.size()),
              geometry::bounds_of_patch(*world_, *chunk, first));
    scene.patches.push_back({ground.get(), first});
  });
  scene.ground.push_back(std::move(ground));
}

void SceneMaker::add_grid(Scene& scene) {
  constexpr double side = GridChunk::side;
  const Projection& projection = scene.projection;
  for_each_cell(chunks_around(projection.wedge.ground.grown(side / 4)), [&](Cell place) {
    const Position middle{(place.x + 0.5) * side, (place.y + 0.5) * side};
    if (!projection.wedge.may_show(away_from_eye(projection, middle), side)) return;
    const std::shared_ptr<const GridChunk> chunk = cache_.chunk(place);
    if (!chunk) return;
    for (const GridChunk::Standing& tile : chunk->standing) {
      const world::TypeEntry& type = world_->types[tile.type];
      const Vec3 away = away_from_eye(projection, tile.foot);
      if (!projection.wedge.may_show(away, radius_of(*world_, type)) ||
          !world::admits(scene.filter, type))
        continue;
      const Plane& plane = tile.plane->plane;
      if (type.type.mesh) {
        add_mesh(scene, type, plane, {{}, tile.cell, plane.storey, tile.foot});
        continue;
      }
      const double toward_eye = type.has_views() ? degrees_of({-away.x, -away.y}) : 0;
      add_prop(scene,
               {.model = &scene.models->model(tile.type,
                                              type.tile_frame(projection.milliseconds, toward_eye)),
                .foot = away,
                .source = {{}, tile.cell, plane.storey, tile.foot},
                .covered = plane.opacity == 255 ? tile.covered : 0},
               plane.opacity, Color::white(), plane.blend, tile.plane->order);
    }
    add_ground(scene, chunk);
  });
}

void SceneMaker::add_sectors(Scene& scene) {
  const Projection& projection = scene.projection;
  const world::Optics& optics = world_->optics;
  scene.sector_skins = scene.models->textures.at(projection.milliseconds);
  if (optics.sky != world::no_material)
    scene.sky_picture =
        &scene.models->textures.texture(optics.frame_of(optics.sky, projection.milliseconds));
  if (world_->sectors.empty() || (scene.walks_portals && world_->room_plans.empty())) return;
  world_->sectors.index.for_each_near(
      box_around(projection.wedge.ground), [&](std::uint32_t number) {
        const int piece = static_cast<int>(number);
        const std::optional<Fixed> water = geometry::water_in(*world_, piece);
        if (scene.walks_portals && !water) return;
        Bounds3 bounds = geometry::bounds_of_piece(*world_, piece, projection.has_country);
        if (!scene.walks_portals) add_batch(scene, batch_of(Batch::Kind::piece, number), bounds);
        if (!water) return;
        bounds.low.z = bounds.high.z = water->to_double();
        add_batch(scene, batch_of(Batch::Kind::water, number, true), bounds);
      });
}

void SceneMaker::add_decals(Scene& scene) {
  const Projection& projection = scene.projection;
  geometry::for_each_decal(*world_, [&](std::uint32_t slot, Fixed reach) {
    const Vec3 away = away_from_eye(projection, world_->things[slot].thing.position);
    if (!projection.wedge.may_show(away, reach.to_double())) return;
    const geometry::DecalBox box(*world_, slot, scene.models->textures, projection.milliseconds);
    std::array corners = box.corners();
    for (Vec3& corner : corners) corner = projection.clip(corner - to_vec3(projection.eye));
    Batch batch{};
    locate(projection, corners, batch);
    if (batch.bounds.empty()) return;
    const double inverse_depth = 1 / std::max(dot(away, projection.forward), 1.0 / 16);
    const Vec3 first = projection.ray(batch.bounds.corner());
    scene.decals.push_back(box.projector(
        batch.bounds, first, projection.ray(batch.bounds.corner() + Point{1, 0}) - first,
        projection.ray(batch.bounds.corner() + Point{0, 1}) - first,
        to_vec3(projection.eye) - box.corner, projection.focal.x * inverse_depth,
        projection.wall_level(box.light.value_or(255), inverse_depth)));
    scene.decals.back().is_bilinear = world_->options.bilinear;
  });
}

void SceneMaker::add_things(Scene& scene, bool sees_all, ThingId own) {
  const Projection& projection = scene.projection;
  world_->things.for_each_near(
      box_around(projection.wedge.ground.grown(
          std::max(8 * world_->things.largest_scale() + world_->types.spill().to_double(),
                   world_->things.mesh_sweep().high.x))),
      [&](std::uint32_t slot) {
        const world::ThingStore::Slot& shown = world_->things.shown(slot);
        const Thing& thing = shown.thing;
        const world::TypeEntry& type = world_->types[thing.type];
        const bool is_large_tile =
            type.type.tile_offset && !thing.mover && type.form.look != Look::upright;
        if (!shown.look.is_shown || world_->things.id_of(shown.look.owner) == own ||
            (own && thing.parent == own) || !world::admits(scene.filter, *world_, slot) ||
            !type.is_drawn() || world_->things.is_carried(thing) ||
            !(sees_all || is_large_tile || thing.door))
          return;
        const Position foot = world_->shown(slot);
        const Vec3 away = away_from_eye(projection, foot);
        if (!projection.wedge.may_show(
                away, type.type.mesh
                          ? world_->things.mesh_sweep(slot).high.x + radius_of(*world_, type)
                          : radius_of(*world_, type) * shown.look.scale) ||
            geometry::lies_on_ground(*world_, thing))
          return;
        const int presence = shown.figure ? scene.presence_at(foot) : 255;
        if (presence == 0) return;
        const auto opacity = static_cast<std::uint8_t>(shown.look.opacity * presence / 255);
        if (type.type.mesh) return add_mesh(scene, slot, opacity);
        const double toward_eye = type.has_views() ? degrees_of({-away.x, -away.y}) : 0;
        const Model& model = scene.models->model(
            thing.type, world_->frame_of(slot, projection.milliseconds, toward_eye));
        add_prop(scene,
                 {.model = &model,
                  .foot = away,
                  .slot = &shown,
                  .source = {world_->things.id_of(shown.look.owner), {}, *thing.storey, foot},
                  .shift = shown.look.is_layer ? shift_of_layer(scene, slot, model, toward_eye)
                                               : Vec2{}},
                 opacity, shown.look.tint, thing.blend, world_->next_order);
      });
}

void SceneMaker::add_particles(Scene& scene) {
  const Projection& projection = scene.projection;
  for (const world::Particle& particle : world_->particles) {
    const Position place = particle.shown(world_->lag);
    const Vec3 away = away_from_eye(projection, place);
    if (dot(away, projection.forward) < 4 * nearest_billboard || scene.presence_at(place) == 0)
      continue;
    add_prop(scene,
             {.model = &scene.models->dot(particle.size),
              .foot = away,
              .factor = particle.pixel,
              .tilts = true,
              .source = {.thing = {}, .cell = {}, .position = place}},
             particle.pixel < alpha_bits);
  }
}

Scene SceneMaker::make(Size frame, const Eye& eye, std::optional<Point> picked,
                       const PickFilter* filter) {
  const bool is_for_picking = picked.has_value();
  Projection projection(*world_, frame, eye);
  if (picked) projection.wedge = Wedge::of(projection, *picked);
  const bool has_plain_sky = world_->optics.sky == world::no_material && !is_for_picking;
  Scene scene{projection, can_walk_portals(projection),
              has_plain_sky ? sky_column(projection) : Texture({1, 1}), eye.levels_of_detail};
  const std::lock_guard lock(mutex_);
  cache_.catch_up(projection.eye);
  scene.models = cache_.models;
  scene.filter = filter;
  if (projection.has_country) add_grid(scene);
  if (eye.fog && FogAccess::share(*eye.fog)->world.get() != world_)
    throw Error("that fog is of another world");
  if (eye.fog && !is_for_picking) {
    scene.fog = FogAccess::share(*eye.fog);
    add_fog_patches(scene);
  }
  add_sectors(scene);
  if (!is_for_picking) add_decals(scene);
  if (eye.sees_things || world_->optics.indexed_sprites.empty())
    add_things(scene, eye.sees_things, eye.thing);
  if (eye.sees_things && !is_for_picking) add_particles(scene);
  if (eye.sees_things && !is_for_picking) add_overlays(scene, eye.thing);
  if (!is_for_picking) add_weapon(scene, eye.weapon, *scene.models);
  scene.lamps.gather(*world_, &cache_.casters, [&](const light::Lamps::Lamp& lamp) {
    return !is_for_picking && projection.wedge.may_show(away_from_eye(projection, lamp.place),
                                                        lamp.radius.to_double());
  });
  // Where two are as near, the order in which they were found must not matter.
  std::ranges::sort(scene.batches, [&](const Batch& a, const Batch& b) {
    const auto rank = [&](const Batch& batch) {
      const bool is_prop = batch.kind == Batch::Kind::prop;
      const bool is_mesh = batch.kind == Batch::Kind::mesh;
      return std::tuple(batch.kind,
                        is_prop   ? scene.props[batch.number].source.thing.slot
                        : is_mesh ? scene.meshes[batch.number].source.thing.slot
                                  : 0,
                        batch.number);
    };
    return a.distance != b.distance ? a.distance < b.distance : rank(a) < rank(b);
  });
  return scene;
}

}  // namespace rhomb::first_person
