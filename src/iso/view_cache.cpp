#include "iso/view_cache.hpp"

#include "iso/heading.hpp"

namespace rhomb::iso {

Sight ViewCache::sight(double heading, std::int64_t milliseconds, int level) {
  const std::lock_guard lock(mutex_);
  if (!art_ || art_->bytes() > budget_) art_ = std::make_shared<ArtCache>(*world);
  art_->catch_up();
  art_->figures.cache.set_budget(budget_ - std::min(art_->bytes(), budget_));
  casters_->catch_up();
  Sight sight{world.get(), art_, art_->heading(settled_heading(heading), level), casters_,
              milliseconds};
  sight.has_country = world->has_country();
  sight.slab_rows = slab_rows_for(*world, sight.lattice());
  return sight;
}

void ViewCache::set_budget(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  budget_ = bytes;
}

std::size_t ViewCache::bytes() const {
  const std::lock_guard lock(mutex_);
  return art_ ? art_->bytes() + art_->figures.cache.bytes() : 0;
}

bool ViewCache::prepare() {
  std::vector<Sight> turned;
  for (int step = 1; step < 16; ++step) turned.push_back(sight(heading_step * step, 0));
  ArtCache& art = *turned.back().art;
  const bool has_slopes =
      !world->heights.is_level() && world->heights.smoothing() != Smoothing::steps;
  for (std::size_t index = 0; index < world->types.size(); ++index) {
    const auto type = static_cast<TypeId>(index);
    for (int frame = 0; frame < world->types[type].frames; ++frame) {
      // What is left of the budget is for the frame that would pass it.
      if (art.bytes() > budget_ - budget_ / 8) return false;
      static_cast<void>(art.art(type, frame, false, 0));
      if (has_slopes) static_cast<void>(art.art(type, frame, true, 0));
      for (const Sight& each : turned) static_cast<void>(each.view(type, frame));
    }
  }
  return true;
}

}  // namespace rhomb::iso
