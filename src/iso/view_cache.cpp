#include "iso/view_cache.hpp"

#include "iso/heading.hpp"

namespace rhomb::iso {
namespace {

/// All of a frame that does not depend on the heading.
void prepare_frame(const Sight& sight, TypeId type, int frame) {
  const WorldState& world = *sight.world;
  static_cast<void>(sight.art->art(type, frame, false, sight.level()));
  if (!world.heights.is_level() && world.heights.smoothing() != Smoothing::steps &&
      world.types[type].form.look != Look::flat)
    static_cast<void>(sight.art->art(type, frame, true, sight.level()));
  static_cast<void>(sight.art->solid(type, frame, sight.level()));
}

}  // namespace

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
  for (std::size_t index = 0; index < world->types.size(); ++index) {
    const auto type = static_cast<TypeId>(index);
    for (int frame = 0; frame < world->types[type].frames; ++frame) {
      // What is left of the budget is for the frame that would pass it.
      if (art.bytes() > budget_ - budget_ / 8) return false;
      prepare_frame(turned.front(), type, frame);
      for (const Sight& each : turned) static_cast<void>(each.view(type, frame));
    }
  }
  return true;
}

void ViewCache::prepare_ahead(int level, Deadline deadline) {
  std::vector<Sight> sights;
  for (int near = std::max(level - 1, 0); near <= std::min(level + 1, last_level); ++near)
    sights.push_back(sight(0, 0, near));
  const std::shared_ptr<ArtCache>& art = sights.front().art;
  if (progress_.art.lock() != art || progress_.level != level) progress_ = {art, level};
  while (progress_.type < world->types.size() && art->bytes() < budget_ / 4 &&
         !deadline.has_passed()) {
    const auto type = static_cast<TypeId>(progress_.type);
    const world::TypeEntry& entry = world->types[type];
    const int frame = progress_.step / count_of(sights);
    const Sight& own = sights[to_size(progress_.step++) % sights.size()];
    if (frame < entry.frames) {
      prepare_frame(own, type, frame);
    } else if (frame > entry.frames) {
      own.casters->prepare(type);
      progress_ = {art, level, progress_.type + 1};
    } else if (entry.shows_mesh(true)) {
      static_cast<void>(entry.type.mesh->triangles(level_of(*entry.type.mesh, own)));
    }
  }
}

}  // namespace rhomb::iso
