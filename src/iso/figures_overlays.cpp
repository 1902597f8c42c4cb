// The members of `Figures` that concern flashes, outlines, shadows and marks.

#include "iso/depth_buffer.hpp"
#include "iso/figures.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "world/highlight.hpp"

namespace rhomb::iso {
namespace {

/// A picture that stands in for scenery has nearly its depths, and is so much nearer than those.
constexpr int depth_margin = 16;

std::shared_ptr<PlacedArt> picture_of_faces(const DrawItem& stamp) {
  auto made = std::make_shared<PlacedArt>();
  const Size size = stamp.bounds.size();
  if (stamp.bounds.empty() || std::max(size.width, size.height) > 4096) return made;
  const Kernels& kernels = kernels_for(Simd::best);
  DepthBuffer buffer;
  buffer.resize(size.width, size.height);
  const DepthCanvas canvas = buffer.canvas(stamp.bounds);
  for (int y = 0; y < size.height; ++y) {
    kernels.fill(canvas.color + y * canvas.stride, size.width, 0);
    kernels.fill_depths(canvas.front + y * canvas.stride, size.width, no_depth);
  }
  for (const Face& face : stamp.faces->faces)
    kernels.draw_face(canvas, {face, stamp.foot, 1, white_pixel}, DepthUse::test_and_write);
  Surface picture(size);
  std::vector<float> heights;
  for (int y = 0; y < size.height; ++y) {
    std::copy_n(canvas.color + y * canvas.stride, size.width, words_of(picture.view(), y));
    for (int x = 0; x < size.width; ++x)
      heights.push_back(static_cast<float>(canvas.front[y * canvas.stride + x]) / depth_per_cell);
  }
  made->art.emplace(std::move(picture), heights);
  return made;
}

}  // namespace

bool Figures::flatten(DrawItem& stamp, const Sight& sight) {
  const std::uint32_t slot = stamp.thing.slot;
  const world::ThingStore::Slot& own = sight.world->things.shown(slot);
  const PlacedArt& flat = *baked_.emplace_back(
      own.thing.door && own.thing.door->open > 0
          ? picture_of_faces(stamp)
          : sight.art->flattened.get(
                {{static_cast<int>(stamp.type),
                  sight.world->frame_of(slot, sight.milliseconds, sight.toward_viewer()),
                  sight.level(), round_to_int(own.look.scale * double{Fixed::one})},
                 {sight.heading->degrees, stamp.foot.x, stamp.foot.y}},
                [&] { return picture_of_faces(stamp); }));
  if (!flat.art) return false;
  stamp.art = &*flat.art;
  stamp.faces = nullptr;
  stamp.corner = stamp.bounds.corner();
  return true;
}

void Figures::add_highlights(const DrawItem& stamp, const Sight& sight, std::size_t first) {
  const auto highlight =
      world::Highlight::of(sight.world->things, stamp.thing.slot, sight.milliseconds);
  if (!highlight) return;
  const auto drawn_with = [&](const DepthSprite& art, int margin, std::uint32_t color) {
    DrawItem own = stamp;
    own.art = &art;
    own.corner = stamp.corner - Point{margin, margin};
    own.bounds = intersect(art.bitmap->visible.moved(own.corner), grown(stamp.bounds, margin));
    own.factor = color;
    own.blend = BlendMode::normal;
    own.is_highlight = true;
    return own;
  };
  if (highlight.flash != 0) sorted.push_back(drawn_with(stamp.art->mask(), 0, highlight.flash));
  if (highlight.outline == 0) return;
  DrawItem outline = drawn_with(stamp.art->outline(), world::outline_width, highlight.outline);
  // Under the feet it lies on ground that is nearer.
  outline.depth += depth_margin;
  sorted.insert(sorted.begin() + static_cast<std::ptrdiff_t>(first), outline);
}

void Figures::gather_scenery_highlights(const Sight& sight, const Rect& area) {
  const world::ThingStore& things = sight.world->things;
  for (const std::uint32_t slot : things.highlights()) {
    DrawItem stamp;
    if (things[slot].figure || !take_thing(stamp, sight, slot) || !place_any(stamp, sight, area) ||
        (stamp.art == nullptr && !flatten(stamp, sight)))
      continue;
    if (sight.fog && sight.fog->level_at(things[slot].thing.position) == 0) continue;
    stamp.depth += depth_margin;
    add_highlights(stamp, sight, sorted.size());
  }
}

void Figures::gather_patches(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const world::Lattice& lattice = sight.lattice();
  const Transform& to_ground = lattice.to_ground();
  const Vec3 across{to_ground.x_axis.x, to_ground.x_axis.y, 0};
  const Vec3 down{to_ground.y_axis.x, to_ground.y_axis.y, 0};
  steps = {to_float3(across), to_float3(down), to_float3(sight.ray() * (1.0 / depth_per_cell))};
  const double blur = (length_of(across) + length_of(down)) / 2;
  geometry::find_patches(
      world, {[&](const Bounds3& bounds) {
                return lattice.project(to_box(bounds)).meets(Extent::of(area));
              },
              [&](Vec3 /*place*/) { return blur; },
              [&](std::uint32_t slot) {
                if (!sight.shows(slot)) return 0;
                return sight.fog ? FogData::presence_at(sight.fog->level_at(world.shown(slot)))
                                 : 255;
              },
              [&](const geometry::GroundPatch& patch) {
                const Rect bounds = lattice.project(to_box(patch.bounds)).pixels();
                const Vec2 first = to_ground(to_vec2(bounds.corner()) + Vec2{0.5, 0.5});
                patches.push_back(
                    {bounds, patch, to_float3(Vec3{first.x, first.y, 0} - patch.bounds.middle())});
              }});
}

}  // namespace rhomb::iso
