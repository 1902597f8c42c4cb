#include "iso/art_cache.hpp"

#include "iso/heading.hpp"

namespace rhomb::iso {

void ArtCache::catch_up() {
  textures.catch_up();
  if (first_frames_.size() > world_->types.size()) return;
  while (first_frames_.size() <= world_->types.size()) {
    const auto type = static_cast<TypeId>(first_frames_.size() - 1);
    first_frames_.push_back(first_frames_.back() + to_size(world_->types[type].frames));
  }
  for (const std::unique_ptr<Level>& level : levels_) {
    if (level) grow(*level);
  }
}

void ArtCache::grow(Level& level) const {
  level.arts.grow(2 * first_frames_.back());
  level.solids.grow(first_frames_.back());
  for (const std::shared_ptr<Heading>& heading : level.headings) {
    if (heading && heading->is_turned) heading->views.grow(first_frames_.back());
  }
}

std::shared_ptr<ArtCache::Heading> ArtCache::heading(double degrees, int level) {
  std::unique_ptr<Level>& own = levels_[to_size(level)];
  if (!own) grow(*(own = std::make_unique<Level>()));
  std::shared_ptr<Heading>& kept =
      is_at_rest(degrees) ? own->headings[to_size(floor_to_int(degrees / heading_step))]
                          : own->headings.back();
  if (!kept || kept->degrees != degrees) {
    const bool is_turned = degrees != 0 || world_->is_plan;
    const world::Lattice whole = world_->turned(degrees);
    kept.reset(new Heading{degrees, is_turned, level, whole, whole.scaled(1.0 / (1 << level)),
                           LazyTable<View>(is_turned ? first_frames_.back() : 0)});
  }
  return kept;
}

std::unique_ptr<DepthSprite> ArtCache::make_art(TypeId type, int frame, bool on_slope, int level) {
  if (level == 0) return counted<DepthSprite>(*world_, type, frame, on_slope);
  return counted<DepthSprite>(art(type, frame, on_slope, 0), level,
                              rim_for(world_->types[type].form));
}

const PlacedArt& ArtCache::scaled(TypeId type, int frame, Vec2 foot, int steps, int level) {
  const std::lock_guard lock(mutex_);
  std::unique_ptr<PlacedArt>& made =
      scaled_[{number_of(type, frame), steps, level, foot.x, foot.y}];
  if (made) return *made;
  made = level > 0 ? halved_art(scaled(type, frame, foot, steps, 0), level)
                   : scaled_art(art(type, frame, false, 0), foot, 1.0 * steps / scale_steps);
  bytes_ += made->bytes();
  return *made;
}

const TurnableFrame& ArtCache::solid(TypeId type, int frame, int level) {
  return levels_[to_size(level)]->solids.get(number_of(type, frame), [&] {
    return level == 0 ? counted<TurnableFrame>(*world_, type, frame)
                      : counted<TurnableFrame>(solid(type, frame, 0), level);
  });
}

std::unique_ptr<ArtCache::View> ArtCache::make_view(const Heading& heading, TypeId type,
                                                    int frame) {
  const TurnableFrame& own = solid(type, frame, heading.level);
  auto view = std::make_unique<View>(
      View{&own, floor_faces(own, heading.lattice), block_faces(own, heading.lattice)});
  if (is_at_rest(heading.degrees)) bytes_ += view->bytes();
  return view;
}

}  // namespace rhomb::iso
