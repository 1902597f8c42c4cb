#include "first_person/overlays.hpp"

#include <map>

#include "first_person/batches.hpp"
#include "first_person/culling.hpp"
#include "first_person/meshes.hpp"
#include "pixel/rows.hpp"

namespace rhomb::first_person {
namespace {

/// Around all of a box that is ahead of the eye. What is at the eye's feet often reaches behind it.
Rect pixels_of(const Projection& projection, const Bounds3& box) {
  constexpr double nearest = 1.0 / 32;
  std::array corners = box.corners();
  for (Vec3& corner : corners) corner = projection.clip(corner - to_vec3(projection.eye));
  std::vector<Vec3> ahead;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (corners[i].z < nearest) continue;
    ahead.push_back(corners[i]);
    for (const std::size_t other : {i ^ 1U, i ^ 2U, i ^ 4U}) {
      const Vec3 back = corners[other] - corners[i];
      if (corners[other].z < nearest)
        ahead.push_back(corners[i] + back * ((nearest - corners[i].z) / back.z));
    }
  }
  Batch batch{};
  if (!ahead.empty()) locate(projection, ahead, batch);
  return batch.bounds;
}

void add_stains(Scene& scene, ThingId own) {
  const Projection& projection = scene.projection;
  const WorldState& world = *projection.world;
  const Vec3 eye = to_vec3(projection.eye);
  geometry::find_patches(
      world, {[&](const Bounds3& bounds) {
                const Vec3 size = bounds.size();
                return projection.wedge.may_show(bounds.middle() - eye, (size.x + size.y) / 2);
              },
              [&](Vec3 place) { return (0.5 + 2 * length_of(place - eye)) / projection.focal.y; },
              [&](std::uint32_t slot) {
                return world.things.id_of(slot) == own ? 0 : scene.presence_at(world.shown(slot));
              },
              [&](const geometry::GroundPatch& patch) {
                if (const Rect bounds = pixels_of(projection, patch.bounds); !bounds.empty())
                  scene.stains.push_back({bounds, patch});
              }});
}

void add_highlighted(Scene& scene) {
  const Projection& projection = scene.projection;
  const world::ThingStore& things = projection.world->things;
  std::map<std::uint32_t, Scene::Highlighted> found;
  for (const Batch& batch : scene.batches) {
    const bool is_prop = batch.kind == Batch::Kind::prop;
    if (!is_prop && batch.kind != Batch::Kind::mesh) continue;
    const ThingId id =
        (is_prop ? scene.props[batch.number].source : scene.meshes[batch.number].source).thing;
    const auto colors =
        id ? world::Highlight::of(things, id.slot, projection.milliseconds) : world::Highlight{};
    if (!colors) continue;
    Scene::Highlighted& own = found[id.slot];
    own.colors = colors;
    own.bounds = unite(own.bounds, intersect(grown(batch.bounds, world::outline_width),
                                             Rect::at({}, projection.size)));
    own.batches.push_back(batch);
  }
  for (auto& entry : found) scene.highlighted.push_back(std::move(entry.second));
}

void draw_stain(const Projection& projection, const Scene::Stain& stain, const BlockCanvas& canvas,
                bool on_clear) {
  const Rect part = intersect(stain.bounds, canvas.area);
  if (part.empty()) return;
  const geometry::GroundPatch patch = stain.patch;
  const Float3 eye = to_float3(to_vec3(projection.eye) - patch.bounds.middle());
  const Float3 down = to_float3(projection.upward * (-1 / projection.focal.y));
  for (int x = part.x; x < part.right(); ++x) {
    const Float3 top = to_float3(projection.ray({x, stain.bounds.y}));
    for (int y = part.y; y < part.bottom(); ++y) {
      const int at = canvas.offset({x, y});
      if (!(canvas.inverse_depth[at] > 0) || (!on_clear && canvas.colors[at] >> 31 == 0)) continue;
      const float distance = 1 / canvas.inverse_depth[at];
      const auto row = static_cast<float>(y - stain.bounds.y);
      const auto along = [&](std::size_t axis) {
        return eye[axis] + (top[axis] + down[axis] * row) * distance;
      };
      patch.paint(along(0), along(1), along(2), canvas.colors[at]);
    }
  }
}

}  // namespace

void add_overlays(Scene& scene, ThingId own) {
  add_stains(scene, own);
  if (!scene.projection.world->things.highlights().empty()) add_highlighted(scene);
}

void draw_stains(const Scene& scene, const BlockCanvas& canvas, bool on_clear,
                 const Kernels& kernels) {
  for (const Projector& decal : scene.decals) kernels.project(canvas, decal, on_clear);
  for (const Scene::Stain& stain : scene.stains)
    draw_stain(scene.projection, stain, canvas, on_clear);
}

const BlockCanvas& Highlighter::draw_alone(const Scene& scene, const Scene::Highlighted& thing,
                                           const Rect& area, const Kernels& kernels) {
  const BlockCanvas& canvas = tile_.start(area, kernels);
  tile_.clear(0);
  primitives_.clear();
  primitives_.frame = Rect::at({}, scene.projection.size);
  Marker marker(Marker::Purpose::edges);
  for (const Batch& batch : thing.batches) {
    if (batch.kind == Batch::Kind::mesh) {
      PosedBatch posed(scene, batch);
      posed.draw.mark = marker.mark(Mark::figure, 0, {});
      posed.draw.pass = MeshDraw::Pass::marks;
      tile_.draw(posed.draw);
    }
    for_each_polygon(scene, batch, marker,
                     [&](auto corners, const Paint& paint, bool is_two_sided) {
                       primitives_.add(corners, paint, is_two_sided, canvas.area);
                     });
  }
  tile_.draw(primitives_, 0, primitives_.bounds.size(), canvas.area);
  return canvas;
}

void Highlighter::draw(const Scene& scene, const Layer& layer, const Kernels& kernels) {
  constexpr int reach = world::outline_width;
  for (const Scene::Highlighted& thing : scene.highlighted) {
    const Rect part = intersect(thing.bounds, layer.area);
    if (part.empty()) continue;
    const Rect around = grown(part, reach);
    const Rect drawn = intersect(around, Rect::at({}, scene.projection.size));
    const BlockCanvas& alone = draw_alone(scene, thing, drawn, kernels);
    // By columns: its own depths, and the nearest of those within reach up and down.
    const auto index_of = [&](int x, int y) {
      return to_size((x - around.x) * around.height + y - around.y);
    };
    depths_.assign(to_size(area_of(around.size())), 0);
    spread_.assign(depths_.size(), 0);
    for (int x = drawn.x; x < drawn.right(); ++x) {
      for (int y = drawn.y; y < drawn.bottom(); ++y)
        depths_[index_of(x, y)] = alone.inverse_depth[alone.offset({x, y})];
      for (int y = part.y; y < part.bottom() && thing.colors.outline != 0; ++y) {
        const float* first = &depths_[index_of(x, y - reach)];
        spread_[index_of(x, y)] = *std::max_element(first, first + 2 * reach + 1);
      }
    }
    for (int x = part.x; x < part.right(); ++x) {
      for (int y = part.y; y < part.bottom(); ++y) {
        float depth = depths_[index_of(x, y)];
        const bool is_inside = depth > 0;
        for (int step = -reach; step <= reach && !is_inside; ++step)
          depth = std::max(depth, spread_[index_of(x + step, y)]);
        const int at = layer.offset({x, y});
        const std::uint32_t color = is_inside ? thing.colors.flash : thing.colors.outline;
        // The ground just before its feet is nearer than they are.
        if (color != 0 && depth > 0 &&
            depth * (is_inside ? 1.001F : 1.05F) > layer.inverse_depth[at])
          layer.colors[at] = pixel_over(color, layer.colors[at]);
      }
    }
  }
}

}  // namespace rhomb::first_person
