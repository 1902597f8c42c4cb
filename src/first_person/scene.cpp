#include "first_person/scene.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/trigonometry.hpp"
#include "pixel/commands.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {
namespace {

constexpr double nearest_billboard = 1.0 / 16;
/// Flat things are lifted by this much for each that may lie under them.
constexpr double sheet_thickness = 1.0 / 2048;

Texture sky_column(const Projection& projection) {
  const Color overhead = projection.world->options.sky_color;
  const Color below = projection.world->options.background;
  const double altitude =
      std::max((projection.eye.z - projection.world->heights.range().low).to_double(), 0.125);
  const int brightest = std::max({overhead.r, overhead.g, overhead.b});
  Texture sky({1, projection.size.height + 1});
  sky.fill([&](Point at) {
    const double slope = (projection.centre.y - at.y) / projection.focal.y;
    const double haze = 0.75 / (1 + 5 * std::max(slope, 0.0));
    // Where there is no ground the background lies, and fades as ground would.
    constexpr double clear = 1 / Projection::clear_distance;
    constexpr double gone = 1 / Projection::reach;
    const double low = std::clamp((-slope / altitude - gone) / (clear - gone), 0.0, 1.0);
    const auto mixed = [&](int own, int under) {
      const double paled = own + (std::min(1.1 * brightest, 255.0) - own) * haze;
      return static_cast<std::uint8_t>(paled + (under - paled) * low);
    };
    return pack_argb(
        {mixed(overhead.r, below.r), mixed(overhead.g, below.g), mixed(overhead.b, below.b)});
  });
  return sky;
}

Vec2 away_from_eye(const Projection& projection, Position place) {
  return world::from_eye({place.x.raw(), place.y.raw()}, projection.eye) * (1.0 / Fixed::one);
}

/// Whether some of a circle may be between the frame's sides, and within `reach`.
bool may_show(const Projection& projection, Vec2 away, double radius, double reach) {
  const Vec2 place = projection.turned(away * Fixed::one);
  const double spread = projection.centre.x / projection.focal.x;
  return place.y > -radius && place.y - radius < reach &&
         std::abs(place.x) - radius < (place.y + radius) * spread;
}

/// No part of a type's model is farther than this from its foot.
double radius_of(const WorldState& world, const world::TypeEntry& type) {
  const Extent picture = type.about_foot();
  const double across = picture.empty()
                            ? 0
                            : std::max(-picture.low.x, picture.high.x) *
                                  std::max(world.optics.stretch, 1.0) / world.lattice.z_unit();
  return std::max({across, (type.form.size.x + type.form.size.y).to_double() / 2, 1.0});
}

Rect rounded(const Extent& extent) {
  return Rect::from_edges(round_to_int(extent.low.x), round_to_int(extent.low.y),
                          round_to_int(extent.high.x), round_to_int(extent.high.y));
}

/// Gives a prop its bounds and its distance.
void frame_billboard(const Projection& projection, Prop& prop) {
  const Vec2 place = projection.turned(prop.foot * Fixed::one);
  const auto pixel = [&](Vec2 from_foot) {
    return Vec2{projection.centre.x + projection.focal.x * (place.x + from_foot.x) / place.y,
                projection.row_of(prop.rise - from_foot.y, 1 / place.y)};
  };
  prop.distance = place.y;
  prop.bounds =
      rounded({pixel(-prop.model->foot), pixel(prop.model->billboard.size - prop.model->foot)});
}

void frame_block(const Projection& projection, Prop& prop) {
  const BlockShape& shape = prop.model->shape;
  Extent pixels;
  Extent places;
  for (const Vec2 side : std::array<Vec2, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}) {
    const Vec2 place = projection.turned(
        (prop.foot + Vec2{side.x * shape.half.x, side.y * shape.half.y}) * Fixed::one);
    places.add(place);
    const double inverse_depth = 1 / std::max(place.y, 1e-3);
    for (const double rise : {prop.rise, prop.rise + shape.height})
      pixels.add(Vec2{projection.centre.x + projection.focal.x * place.x * inverse_depth,
                      projection.row_of(rise, inverse_depth)});
  }
  prop.distance = places.low.y;
  // What reaches behind the eye may show anywhere.
  if (places.high.y > 0)
    prop.bounds = places.low.y > 1e-3 ? pixels.grown(1).pixels() : Rect::at({}, projection.size);
}

void add_prop(Scene& scene, Prop prop, std::uint8_t opacity, Color tint, BlendMode blend,
              int order) {
  const Projection& projection = scene.projection;
  const Model& model = *prop.model;
  prop.rise = projection.rise_to(prop.source.position.z);
  if (model.is_billboard()) {
    if (projection.turned(prop.foot * Fixed::one).y < nearest_billboard) return;
    frame_billboard(projection, prop);
  } else if (model.top.skin) {
    if (model.shape.height == 0) prop.rise += sheet_thickness * std::min(order + 1, 32);
    frame_block(projection, prop);
  }
  prop.bounds = intersect(prop.bounds, Rect::at({}, projection.size));
  prop.factor = factor_of(tint, opacity);
  prop.blends = model.translucent || prop.factor < alpha_bits || blend == BlendMode::add;
  if (blend == BlendMode::add) prop.factor &= ~alpha_bits;
  if (!prop.bounds.empty()) scene.props.push_back(prop);
}

void add_weapon(Scene& scene, const Weapon& weapon, ModelCache& models) {
  const Projection& projection = scene.projection;
  const world::TypeEntry& type = projection.world->types.at(weapon.type);
  if (type.frames == 0) return;
  const Model& model =
      models.held(weapon.type, type.frame_at(projection.milliseconds, weapon.frame));
  if (!model.is_billboard()) return;
  const double distance =
      projection.focal.y * 200 / projection.size.height / looks::held_texels_per_cell;
  const Vec2 shift = weapon.shift * (1 / looks::held_texels_per_cell);
  Prop prop{
      .model = &model,
      .foot = projection.ahead * distance + Vec2{-projection.ahead.y, projection.ahead.x} * shift.x,
      .rise =
          (projection.centre.y - projection.size.height) * distance / projection.focal.y - shift.y,
      .factor = white_pixel,
      .source = {.thing = {}, .cell = {}, .position = projection.eye}};
  frame_billboard(projection, prop);
  prop.bounds = intersect(prop.bounds, Rect::at({}, projection.size));
  scene.props.push_back(prop);
}

CellRange chunks_around(const Extent& squares) {
  const Rect all = squares.pixels();
  constexpr int bits = GridChunk::side_bits;
  return {{all.x >> bits, all.y >> bits}, {(all.right() >> bits) + 1, (all.bottom() >> bits) + 1}};
}

Extent base_of(const Box& box) {
  return {{box.low.x.to_double(), box.low.y.to_double()},
          {box.high.x.to_double(), box.high.y.to_double()}};
}

/// Around the frame's part of the ground.
Extent ground_in_sight(const Projection& projection) {
  const Vec2 eye{projection.eye.x.to_double(), projection.eye.y.to_double()};
  Extent seen{eye, eye};
  for (const int x : {0, projection.size.width})
    seen.add(eye + projection.ray(x) * Projection::reach);
  const Extent widest = Extent{eye, eye}.grown(2 * Projection::reach);
  return {{std::max(seen.low.x, widest.low.x), std::max(seen.low.y, widest.low.y)},
          {std::min(seen.high.x, widest.high.x), std::min(seen.high.y, widest.high.y)}};
}

}  // namespace

void SceneMaker::catch_up() {
  constexpr std::int64_t most_ground_texels = 1 << 25;
  constexpr std::size_t most_chunks = 1024;
  const bool known = world_->journal.replay(revision_, [&](const world::Change& change) {
    if (change.of_sector || chunks_.empty()) return;
    const world::TypeEntry& type = world_->types[change.type];
    Extent reach = type.about_cell.moved(type.form.cell_centre - type.form.foot);
    reach.add(type.form.cell_centre - type.form.foot);
    reach = reach.through(world_->lattice.step_to_ground());
    reach.add(Vec2{});
    const CellRange stale = chunks_around(
        Extent{base_of(change.box).low + reach.low, base_of(change.box).high + reach.high}.grown(
            2));
    std::erase_if(chunks_, [&](const auto& entry) { return stale.contains(entry.first); });
  });
  revision_ = world_->journal.revision();
  const bool full = models_ == nullptr || models_->ground_texels() > most_ground_texels;
  if (full) models_ = std::make_shared<ModelCache>(*world_);
  if (full || !known || chunks_.size() > most_chunks) chunks_.clear();
}

void SceneMaker::add_grid(Scene& scene) {
  constexpr double side = GridChunk::side;
  const Projection& projection = scene.projection;
  const Extent picture =
      Extent::of(world_->picture).grown(4 * world_->lattice.geometry().cell_size().width);
  scene.chunks = chunks_around(ground_in_sight(projection).grown(side / 4));
  for_each_cell(scene.chunks, [&](Cell place) {
    std::unique_ptr<Scene::Ground>& ground = scene.ground.emplace_back();
    const Position middle{(place.x + 0.5) * side, (place.y + 0.5) * side};
    if (!may_show(projection, away_from_eye(projection, middle), side, Projection::reach) ||
        !world_->lattice.project(Box::standing(middle, {side, side, 0})).meets(picture))
      return;
    std::shared_ptr<const GridChunk>& chunk = chunks_[place];
    if (!chunk) chunk = std::make_shared<GridChunk>(*world_, place, *models_);
    for (const GridChunk::Standing& tile : chunk->standing) {
      const world::TypeEntry& type = world_->types[tile.type];
      const Vec2 away = away_from_eye(projection, tile.foot);
      if (!may_show(projection, away, radius_of(*world_, type), Projection::reach)) continue;
      const Plane& plane = tile.plane->plane;
      add_prop(scene,
               {.model = &models_->model(tile.type,
                                         type.tile_frame(projection.milliseconds,
                                                         type.has_views() ? degrees_of(-away) : 0)),
                .foot = away,
                .source = {{}, tile.cell, plane.storey, tile.foot}},
               plane.opacity, Color::white(), plane.blend, tile.plane->order);
    }
    if (projection.convex) return;
    ground = std::make_unique<Scene::Ground>(Scene::Ground{chunk, {}});
    std::ranges::transform(chunk->piles, ground->skins.begin(), [&](ModelCache::Pile* pile) {
      return pile != nullptr ? &models_->skin_of(*pile, projection.milliseconds) : nullptr;
    });
    if (std::ranges::count(ground->skins, nullptr) == count_of(ground->skins)) return;
    const Vec2 away = away_from_eye(projection, middle);
    scene.ground_bounds.add(Extent{away, away}.grown(side / 2));
    scene.highest_ground = std::max(scene.highest_ground, chunk->highest);
  });
}

void SceneMaker::add_things(Scene& scene, bool sees_all, ThingId own) {
  const Projection& projection = scene.projection;
  const double reach = projection.convex ? 1 << 14 : Projection::reach;
  const Extent near = ground_in_sight(projection).grown(projection.convex ? reach : 8);
  world_->things.for_each_near(
      {{near.low.x, near.low.y}, {near.high.x, near.high.y}}, [&](std::uint32_t slot) {
        const Thing& thing = world_->things.shown(slot).thing;
        const world::TypeEntry& type = world_->types[thing.type];
        const bool is_large_tile =
            type.type.tile_offset && !thing.mover && type.form.look != Look::upright;
        if (!thing.visible || world_->things.id_of(slot) == own || !type.is_drawn() ||
            !(sees_all || is_large_tile || thing.door))
          return;
        const Position foot = world_->shown(slot);
        const Vec2 away = away_from_eye(projection, foot);
        if (!may_show(projection, away, radius_of(*world_, type), reach) ||
            lies_on_ground(*world_, thing))
          return;
        const double toward_eye = type.has_views() ? degrees_of(-away) : 0;
        add_prop(scene,
                 {.model = &models_->model(
                      thing.type, world_->frame_of(slot, projection.milliseconds, toward_eye)),
                  .foot = away,
                  .thing = &thing,
                  .source = {world_->things.id_of(slot), {}, *thing.storey, foot}},
                 thing.opacity, thing.tint, thing.blend, world_->next_order);
      });
}

void SceneMaker::add_particles(Scene& scene) {
  const Projection& projection = scene.projection;
  for (const world::Particle& particle : world_->particles) {
    const Position place = particle.shown(world_->lag);
    Prop prop{.model = &models_->dot(particle.size),
              .foot = away_from_eye(projection, place),
              .rise = projection.rise_to(place.z),
              .factor = particle.pixel,
              .blends = particle.pixel < alpha_bits,
              .source = {.thing = {}, .cell = {}, .position = place}};
    if (projection.turned(prop.foot * Fixed::one).y < 4 * nearest_billboard) continue;
    frame_billboard(projection, prop);
    prop.bounds = intersect(prop.bounds, Rect::at({}, projection.size));
    if (!prop.bounds.empty()) scene.props.push_back(prop);
  }
}

Scene SceneMaker::make(Size frame, const Eye& eye, bool is_for_picking) {
  const Projection projection(*world_, frame, eye);
  const bool plain_sky = !projection.convex || world_->optics.sky == world::no_material;
  Scene scene{projection, plain_sky ? sky_column(projection) : Texture({1, 1})};
  const std::lock_guard lock(mutex_);
  catch_up();
  scene.models = models_;
  if (!world_->planes.empty() || !projection.convex) add_grid(scene);
  if (eye.sees_things || world_->optics.indexed_sprites.empty())
    add_things(scene, eye.sees_things, eye.thing);
  if (eye.sees_things && !is_for_picking) add_particles(scene);
  if (!is_for_picking) add_weapon(scene, eye.weapon, *models_);
  casters_.catch_up();
  scene.lamps.gather(*world_, &casters_, [&](const light::Lamps::Lamp& lamp) {
    return !is_for_picking && may_show(projection, away_from_eye(projection, lamp.place),
                                       lamp.radius.to_double(), Projection::reach);
  });
  std::ranges::stable_sort(scene.props, {}, [](const Prop& prop) {
    return std::pair(prop.distance, prop.source.thing.slot);
  });
  return scene;
}

}  // namespace rhomb::first_person
