#include "light/casters.hpp"

#include <algorithm>
#include <tuple>

#include "geometry/blocks.hpp"
#include "light/sector_casters.hpp"
#include "looks/model.hpp"
#include "world/meshes.hpp"

namespace rhomb::light {
namespace {

/// How far from its middle a barrier stops light. Upright art in its cell is then on its outside.
constexpr Fixed core = 0.2;

/// Joins the boxes that go on from each other along x.
void join_along_x(std::vector<Box>& boxes) {
  constexpr Fixed slack = 1.0 / 32;
  // Objects are placed by hand, or by their pixels.
  const auto section = [](const Box& box) {
    const auto rough = [](Fixed value) {
      return (value.raw() + Fixed::one / 64) >> (Fixed::fraction_bits - 5);
    };
    return std::tuple(rough(box.low.y), rough(box.high.y), rough(box.low.z), rough(box.high.z));
  };
  std::ranges::sort(boxes, {}, [&](const Box& box) {
    return std::tuple(section(box), box.low.x, box.high.x, box.low.y, box.high.y, box.low.z,
                      box.high.z);
  });
  std::size_t kept = 0;
  for (const Box& box : boxes) {
    Box& last = boxes[std::max<std::size_t>(kept, 1) - 1];
    if (kept > 0 && section(last) == section(box) && box.low.x <= last.high.x + slack) {
      last.high.x = std::max(last.high.x, box.high.x);
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

bool holds(const Box& outer, const Box& inner) {
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
         inner.high.x <= outer.high.x && inner.high.y <= outer.high.y &&
         inner.high.z <= outer.high.z;
}

void simplify(std::vector<Box>& boxes) {
  constexpr std::size_t most_compared = 128;
  for (int pass = 0; pass < 2; ++pass) {
    join_along_x(boxes);
    for (Box& box : boxes) {
      std::swap(box.low.x, box.low.y);
      std::swap(box.high.x, box.high.y);
    }
  }
  for (std::size_t i = boxes.size() <= most_compared ? boxes.size() : 0; i-- > 0;) {
    if (std::ranges::any_of(
            boxes, [&](const Box& other) { return &other != &boxes[i] && holds(other, boxes[i]); }))
      boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

/// Those of its sides that face the lamp, which is at the origin.
void add_faces(const Bounds3& bounds, double radius, std::vector<Quad>& faces) {
  const auto [low, high] = bounds;
  if (!bounds.is_within(radius, {})) return;
  const Vec3 nearest = bounds.seen_from({});
  if (const double x = nearest.x; x != 0 && low.y < high.y && low.z < high.z)
    faces.push_back(
        {{{x, low.y, low.z}, {x, high.y, low.z}, {x, high.y, high.z}, {x, low.y, high.z}}});
  if (const double y = nearest.y; y != 0 && low.x < high.x && low.z < high.z)
    faces.push_back(
        {{{low.x, y, low.z}, {high.x, y, low.z}, {high.x, y, high.z}, {low.x, y, high.z}}});
  if (const double z = nearest.z; z != 0 && low.x < high.x && low.y < high.y)
    faces.push_back(
        {{{low.x, low.y, z}, {high.x, low.y, z}, {high.x, high.y, z}, {low.x, high.y, z}}});
}

/// One that is square to the grid gives boxes, which may join those of its neighbours.
void add_mesh_casters(const Mesh& mesh, const Affine& placement, const std::vector<int>& hidden,
                      Position lamp, double radius, std::vector<Box>& boxes,
                      std::vector<Quad>& faces) {
  const Affine turn{placement.axes};
  const Vec3 away = placement.offset - to_vec3(lamp);
  const Vec3 origin{dot(away, turn.axes[0]), dot(away, turn.axes[1]), away.z};
  if (!mesh.bounds().moved(origin).is_within(radius, {})) return;
  const bool is_square = std::abs(turn.axes[0].x * turn.axes[0].y) < 1e-6;
  const std::size_t first = faces.size();
  const std::shared_ptr<const Mesh::Boxes> own = mesh.boxes(hidden);
  for (const Bounds3& box : own->core) {
    if (is_square) {
      boxes.push_back(to_box(placement.around(box)));
    } else {
      add_faces(box.moved(origin), radius, faces);
    }
  }
  for (Quad& face : std::span(faces).subspan(first)) {
    for (Vec3& corner : face) corner = turn(corner);
  }
}

/// What stands on the ground goes on down out of the lamp's reach: on a slope light would pass
/// under it, and its shadow has one edge less to test.
void add_roots(const WorldState& world, Position lamp, Fixed radius, std::vector<Box>& boxes) {
  for (Box& box : boxes) {
    const Position foot{(box.low.x + box.high.x) * 0.5, (box.low.y + box.high.y) * 0.5};
    if (box.low.z < box.high.z && box.low.z < lamp.z && world.sectors.empty() &&
        box.low.z < world.heights.at(foot) + 1.0 / 32)
      box.low.z = std::min(box.low.z, lamp.z - radius);
  }
}

void add_terraces(const WorldState& world, const CellRange& squares, std::vector<Box>& boxes) {
  Fixed lowest = World::max_height;
  for_each_cell(squares,
                [&](Cell square) { lowest = std::min(lowest, world.heights.of_square(square)); });
  for_each_cell(squares, [&](Cell square) {
    if (const Fixed top = world.heights.of_square(square); top > lowest)
      boxes.push_back({{square.x, square.y, lowest}, {square.x + 1, square.y + 1, top}});
  });
}

}  // namespace

void Casters::catch_up() {
  if (std::exchange(known_, world_->types.size()) != world_->types.size()) shapes_.grow(known_);
}

void Casters::prepare(TypeId type) const {
  if (!world_->things.lights().empty() && shape_of(type).kind == Shape::Kind::mesh)
    static_cast<void>(world_->types[type].type.mesh->boxes({}));
}

Casters::Shape Casters::judge(TypeId type) const {
  using Kind = Shape::Kind;
  const world::TypeEntry& entry = world_->types[type];
  const world::SpriteShape& form = entry.form;
  const bool is_solid = entry.type.blocks == Blocks::everything;
  if (entry.type.mesh &&
      (entry.frames == 0 || entry.directions > 1 || entry.type.collision == Collision::mesh))
    return {Kind::mesh, {}};
  if (entry.is_textured_box) {
    looks::Model model = looks::model_of(*world_, type, 0);
    if (model.translucent) return {};
    return {Kind::box, form.size, {}, std::make_shared<looks::Model>(std::move(model))};
  }
  if (form.look == Look::flat && entry.frames > 0)
    return {form.fills_base || form.covers_floor ? Kind::slab : Kind::clear,
            {form.size.x, form.size.y, 0}};
  if (entry.frames == 0 || (form.look == Look::upright && form.painted))
    return {is_solid ? Kind::barrier : Kind::clear, form.size};
  if (form.look != Look::block) return {};
  const looks::Model model = looks::model_of_sprite(*world_, type, 0);
  // Light goes through a fence, and under a table.
  const auto is_whole = [](const looks::Model& own) {
    const looks::Model::Face& face = own.shape.height < 0.25                ? own.top
                                     : own.shape.half.x >= own.shape.half.y ? own.front
                                                                            : own.flank;
    return face.skin && face.skin->is_opaque();
  };
  const looks::BlockShape& shape = model.shape;
  Shape found{Kind::box, {2 * shape.half.x, 2 * shape.half.y, shape.height - shape.pitch}};
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    if (is_whole(model.parts[i])) found.parts.push_back(form.boxes[i]);
  }
  return is_whole(model) && model.parts.empty() ? found : found.parts.empty() ? Shape() : found;
}

void Casters::add_tiles(const world::TilePlane& plane, const CellRange& squares,
                        std::vector<Box>& boxes, const AddMesh& add_mesh) const {
  using Kind = Shape::Kind;
  const WorldState& world = *world_;
  const auto is_barrier = [&](Cell square) {
    return shape_of(plane[world.lattice.cell_of(square)]).kind == Kind::barrier;
  };
  const bool is_raised = *plane.plane.z > 0;
  if (!is_raised && plane.is_all_flat()) return;
  for_each_cell(squares, [&](Cell square) {
    const Cell cell = world.lattice.cell_of(square);
    const TypeId type = plane[cell];
    if (type == TypeId::none) return;
    const Shape& shape = shape_of(type);
    if (shape.kind == Kind::clear || (shape.kind == Kind::slab && !is_raised) ||
        (!plane.plane.visible && (world.types[type].frames > 0 || shape.kind == Kind::mesh)))
      return;
    const Position foot = world.foot_of(plane, cell, type);
    if (shape.kind == Kind::mesh)
      return add_mesh(*world.types[type].type.mesh,
                      mesh::standing_at(to_vec3(foot), world.types[type].tile_angle.to_double()),
                      {});
    for (const Box& part : shape.parts)
      boxes.push_back({foot + (part.low - Position{}), foot + (part.high - Position{})});
    if (!shape.parts.empty()) return;
    if (shape.kind != Kind::barrier) return boxes.push_back(Box::standing(foot, shape.size));
    // A row of them is a thin wall through their middles. One alone is a tree or a post.
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
      const auto has_link = [&](int side) {
        const Cell first{square.x + side * step.y, square.y + side * step.x};
        return is_barrier(first) && is_barrier({first.x + step.x, first.y + step.y});
      };
      if (!has_link(0) || (has_link(-1) && has_link(1))) continue;
      const Offset along{step.x, step.y};
      boxes.push_back(
          {foot - along * core, foot + along * (core + 1) + Offset{0, 0, shape.size.z}});
    }
  });
}

void Casters::add_things(const Box& near, std::uint32_t own_slot, std::vector<Box>& boxes,
                         const geometry::Visit& add_shape, const AddMesh& add_mesh) const {
  using Kind = Shape::Kind;
  const WorldState& world = *world_;
  world.things.scenery().for_each_near(near, [&](std::uint32_t number) {
    const auto& slot = world.things.shown(number);
    const Thing& thing = slot.thing;
    if (number == own_slot || slot.box.high.x < near.low.x || slot.box.low.x > near.high.x ||
        slot.box.high.y < near.low.y || slot.box.low.y > near.high.y)
      return;
    const bool is_drawn = world.types[thing.type].is_drawn();
    const Shape& shape = shape_of(thing.type);
    if (shape.kind == Kind::clear || (!is_drawn && thing.solid == false) ||
        (is_drawn && (!slot.look.is_shown || thing.opacity < 128 || shape.kind == Kind::barrier)) ||
        (shape.kind == Kind::slab && thing.position.z - world.heights.at(thing.position) < 0.125) ||
        (thing.door && thing.door->open == 1))
      return;
    if (shape.kind == Kind::mesh) {
      if (!thing.parent)
        add_mesh(*world.types[thing.type].type.mesh, world::placement_of(world, number),
                 world.things.rigging(number).hidden);
      return;
    }
    if (shape.model && geometry::is_prism(world, &slot))
      return geometry::add_block(world, *shape.model, to_vec3(thing.position), &slot, add_shape);
    Offset size = shape.size;
    if (shape.kind == Kind::barrier && !thing.door) {
      for (Fixed* side : {&size.x, &size.y})
        *side = std::max(*side - (1 - core * 2), std::min(*side, core * 2));
    }
    Box box = Box::standing(thing.position, size);
    const Offset slide = world::slide_of(thing, size);
    box = {box.low + Offset{0, 0, slide.z}, box.high + Offset{slide.x, slide.y, 0}};
    boxes.push_back(box);
  });
}

void Casters::find(Position lamp, Fixed radius, std::uint32_t own_slot,
                   std::vector<Quad>& faces) const {
  const WorldState& world = *world_;
  const Box near{lamp - Offset{radius, radius}, lamp + Offset{radius, radius}};
  const CellRange squares{{near.low.x.floor() - 1, near.low.y.floor() - 1},
                          {near.high.x.floor() + 1, near.high.y.floor() + 1}};
  std::vector<Box> boxes;
  const AddMesh add_mesh = [&](const Mesh& mesh, const Affine& placement,
                               const std::vector<int>& hidden) {
    add_mesh_casters(mesh, placement, hidden, lamp, radius.to_double(), boxes, faces);
  };
  for (const world::TilePlane& plane : world.planes) add_tiles(plane, squares, boxes, add_mesh);
  if (!world.heights.is_level() && world.heights.smoothing() == Smoothing::steps)
    add_terraces(world, squares, boxes);
  add_things(
      near, own_slot, boxes,
      [&](const geometry::Polygon& polygon) {
        if (dot(polygon.normal(), to_vec3(lamp) - polygon.corners[0].place) > 0 &&
            geometry::bounds_of(polygon).is_within(radius.to_double(), to_vec3(lamp)))
          add_polygon(polygon, to_vec3(lamp), faces);
      },
      add_mesh);
  add_roots(world, lamp, radius, boxes);
  simplify(boxes);
  for (const Box& box : boxes)
    add_faces({to_vec3(box.low - lamp), to_vec3(box.high - lamp)}, radius.to_double(), faces);
  if (!world.sectors.empty()) add_sector_faces(world, lamp, radius, faces);
}

}  // namespace rhomb::light
