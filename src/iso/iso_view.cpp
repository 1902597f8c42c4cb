#include "rhomb/iso_view.hpp"

#include <fmt/core.h>

#include "iso/cached_frames.hpp"
#include "iso/fresh_picture.hpp"
#include "iso/heading.hpp"
#include "iso/picking.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct IsoView::State {
  explicit State(const World& shown)
      : studio(std::make_shared<iso::ViewCache>(WorldAccess::share(shown))),
        world(*studio->world) {}

  [[nodiscard]] bool is_swinging(const Lens& lens) const {
    return lens.heading != last_lens.heading &&
           !iso::is_at_rest(iso::settled_heading(lens.heading));
  }

  [[nodiscard]] iso::Sight sight(const Lens& lens, int level = 0) const {
    if (!(std::min(lens.scale.x, lens.scale.y) >= 1e-6 &&
          std::max(lens.scale.x, lens.scale.y) <= 0x1p20)) {
      throw Error("a scale must be from 1e-6 to 2^20");
    }
    const auto* followed = world.things.find(cut_thing);
    iso::Sight now = studio->sight(lens.heading, lens.milliseconds, level);
    now.top_storey = (followed != nullptr ? followed->thing.storey : cut_storey).value_or(INT_MAX);
    if (world.things.find(focus) != nullptr &&
        (!world.sectors.empty() || world.types.meshes().hollow))
      now.focus = world.shown(focus.slot);
    now.fog = fog;
    return now;
  }

  /// From the view's pixels to those of Tiled's plane.
  [[nodiscard]] Transform to_plane(const Lens& lens) const {
    return Transform::translation(to_vec2(world.picture.corner())) *
           Transform::scaling(1 / lens.scale.x, 1 / lens.scale.y);
  }

  std::shared_ptr<iso::ViewCache> studio;
  const WorldState& world;
  std::optional<int> cut_storey;
  ThingId cut_thing;
  ThingId focus;
  std::shared_ptr<const FogData> fog;
  std::int64_t pixels_drawn = 0;

  iso::CachedFrames frames;
  std::optional<SpareFrame> spare;

  LargeArray<std::uint32_t> passing;
  DrawList list;
  Lens last_lens;
};

IsoView::IsoView(const World& world) : state_(std::make_unique<State>(world)) {}
IsoView::IsoView(IsoView&&) noexcept = default;
IsoView& IsoView::operator=(IsoView&&) noexcept = default;
IsoView::~IsoView() = default;

Size IsoView::size() const {
  return state_->world.picture.size();
}

Vec2 IsoView::project(Position position, double heading) const {
  const WorldState& world = state_->world;
  return world.turned(iso::settled_heading(heading)).project(position) -
         to_vec2(world.picture.corner());
}

Position IsoView::unproject(Vec2 pixel, Fixed z, double heading) const {
  const WorldState& world = state_->world;
  return world.turned(iso::settled_heading(heading))
      .unproject(pixel + to_vec2(world.picture.corner()), z);
}

void IsoView::set_art_budget(std::size_t bytes) {
  state_->studio->set_budget(bytes);
}

std::size_t IsoView::art_bytes() const {
  return state_->studio->bytes();
}

bool IsoView::prepare_art() {
  return state_->studio->prepare();
}

void IsoView::cut_above(std::optional<int> storey) {
  state_->cut_storey = storey;
  state_->cut_thing = {};
}

void IsoView::cut_above(ThingId thing) {
  state_->cut_storey.reset();
  state_->cut_thing = thing;
}

void IsoView::cut_before(ThingId thing) {
  state_->focus = thing;
}

void IsoView::set_fog(const std::optional<Fog>& fog) {
  if (fog && FogAccess::share(*fog)->world.get() != &state_->world)
    throw Error("that fog is of another world");
  state_->fog = fog ? FogAccess::share(*fog) : nullptr;
}

ConstSurfaceView IsoView::show(const Rect& area, const Lens& lens, Renderer& renderer) {
  State& state = *state_;
  state.pixels_drawn = 0;
  state.spare.reset();
  if (area.empty()) return {nullptr, {}, 0, PixelFormat::xrgb8888};
  ConstSurfaceView frame;
  if (area_of(area.size()) > 1 << 27)
    throw Error(
        fmt::format("a frame of {}x{} is past the limit of 2^27 pixels", area.width, area.height));
  // Nothing of a frame in mid-swing will serve the next, so its depths need never leave the
  // processor's cache.
  if ((state.is_swinging(lens) && lens.scale == Vec2{1, 1}) ||
      !iso::CachedFrames::reaches(area, lens.scale)) {
    state.passing.reserve(to_size(area_of(area.size())));
    const SurfaceView target(state.passing.data(), area.size(), std::ptrdiff_t{4} * area.width,
                             PixelFormat::xrgb8888);
    state.list.clear(iso::opaque_background(state.world));
    paint(area, lens, state.list);
    renderer.draw(state.list, target, {.origin = area.corner()});
    state.list.reset();
    frame = target;
    state.spare = {target, state.passing};
    state.pixels_drawn = area_of(area.size());
  } else {
    const auto sight_at = [&](int level, double heading) {
      Lens own = lens;
      own.heading = heading;
      return state.sight(own, level);
    };
    frame = state.frames.show(sight_at, area, lens, state.last_lens, renderer, state.spare);
    state.pixels_drawn = state.frames.pixels_drawn();
  }
  state.last_lens = lens;
  return frame;
}

std::optional<SpareFrame> IsoViewAccess::spare_frame(const IsoView& view) {
  return view.state_->spare;
}

void IsoViewAccess::prepare(IsoView& view, Deadline deadline) {
  view.state_->studio->prepare_ahead(view.state_->frames.level(), deadline);
}

std::int64_t IsoView::pixels_drawn() const {
  return state_->pixels_drawn;
}

void IsoView::invalidate() {
  state_->frames.invalidate();
}

void IsoView::paint(const Rect& area, const Lens& lens, DrawList& list) const {
  DrawListAccess::commands(list).add_picture(
      area, std::make_shared<iso::FreshPicture>(state_->studio, state_->sight(lens), area, lens));
}

std::optional<Hit> IsoView::pick(Point pixel, const Lens& lens) const {
  return pick(pixel, lens, {});
}

std::optional<Hit> IsoView::pick(Point pixel, const Lens& lens, const PickFilter& filter) const {
  iso::Sight sight = state_->sight(lens);
  sight.filter = &filter;
  // The texel that the nearest filter takes.
  const Vec2 place =
      state_->to_plane(lens)(to_vec2(pixel) + Vec2{0.5, 0.5}) - Vec2{0x1p-16, 0x1p-16};
  return iso::pick(sight, {floor_to_int(place.x), floor_to_int(place.y)});
}

std::vector<Box> IsoView::boxes(const Rect& area, const Lens& lens) const {
  const iso::Sight sight = state_->sight(lens);
  const Rect seen = Extent::of(area).through(state_->to_plane(lens)).pixels();
  iso::Scenery scenery;
  iso::Figures figures;
  scenery.gather_items(sight, seen);
  figures.gather(sight, seen);
  std::vector<Box> found;
  for (const auto* stamps : {&scenery.painted, &scenery.tested, &figures.sorted}) {
    for (const iso::DrawItem& stamp : *stamps) {
      if (stamp.is_flat || stamp.is_highlight) continue;
      const Box whole = iso::box_of(state_->world, stamp).value();
      const world::SpriteShape& form = state_->world.types[stamp.type].form;
      const Offset foot = whole.low + Offset{form.size.x * 0.5, form.size.y * 0.5} - Position{};
      for (const Box& part : form.boxes) found.push_back({part.low + foot, part.high + foot});
      if (form.boxes.empty()) found.push_back(whole);
    }
  }
  return found;
}

}  // namespace rhomb
