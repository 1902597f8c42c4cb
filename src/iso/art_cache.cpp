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
  arts_.grow(2 * first_frames_.back());
  solids_.grow(first_frames_.back());
  for (const std::shared_ptr<Heading>& heading : headings_) {
    if (heading && heading->is_turned) heading->views.grow(first_frames_.back());
  }
}

std::shared_ptr<ArtCache::Heading> ArtCache::heading(double degrees) {
  std::shared_ptr<Heading>& kept = is_at_rest(degrees)
                                       ? headings_[to_size(floor_to_int(degrees / heading_step))]
                                       : headings_.back();
  if (!kept || kept->degrees != degrees) {
    const bool is_turned = degrees != 0 || world_->is_plan;
    kept.reset(new Heading{degrees, is_turned, world_->turned(degrees),
                           LazyTable<View>(is_turned ? first_frames_.back() : 0)});
  }
  return kept;
}

std::unique_ptr<ArtCache::View> ArtCache::make_view(const Heading& heading, TypeId type,
                                                    int frame) {
  const TurnableFrame& solid = solids_.get(
      number_of(type, frame), [&] { return counted<TurnableFrame>(*world_, type, frame); });
  auto view = std::make_unique<View>(
      View{&solid, floor_faces(solid, heading.lattice), block_faces(solid, heading.lattice)});
  if (is_at_rest(heading.degrees)) bytes_ += view->bytes();
  return view;
}

}  // namespace rhomb::iso
