#include "iso/scenery.hpp"

#include "core/radix_sort.hpp"
#include "iso/gatherer.hpp"

namespace rhomb::iso {

void Scenery::gather(const Sight& sight, const Rect& area) {
  gather_items(sight, area);
  facets.gather(sight, area);
  for (std::size_t list = 0; list < bounds_.size(); ++list) {
    bounds_[list].clear();
    for (const DrawItem& stamp : *lists()[list]) bounds_[list].push_back(stamp.bounds);
  }
}

void Scenery::gather_items(const Sight& sight, const Rect& area, Choice choice) {
  ground.clear();
  painted.clear();
  tested.clear();
  made_faces.clear();
  Gatherer(sight, area, choice, *this).gather();
  if (sight.top_storey != INT_MAX && sight.has_country && !sight.world->sectors.empty()) {
    std::erase_if(tested, [&](const DrawItem& stamp) {
      return covers_a_tunnel(sight, stamp.art != nullptr ? reach_of(stamp, sight) : stamp.bounds,
                             stamp.depth);
    });
  }
  // Depth decides what shows. The order matters only where several translucent pixels meet, so it
  // is roughly from back to front, with what is mostly translucent last.
  const double z_unit = sight.world->lattice.z_unit();
  const double side = 1 / sight.scale();
  order_.clear();
  for (const DrawItem& stamp : tested) {
    const bool translucent =
        stamp.is_translucent() || stamp.factor >> 24 < 255 || stamp.blend != BlendMode::normal;
    const double rise = stamp.depth * z_unit / depth_per_cell;
    const double foot = stamp.art != nullptr
                            ? stamp.corner.y * side + sight.world->types[stamp.type].form.foot.y
                            : stamp.foot.y * side;
    // Opaque faces come first and from front to back, so that the hidden ones are not fetched.
    const bool hides =
        stamp.art == nullptr && stamp.faces->opaque && !translucent && !stamp.is_flat;
    const double row = hides           ? -0x1p32 - foot - 2 * rise
                       : stamp.is_flat ? rise
                                       : 0x1p32 + foot + 2 * rise;
    order_.emplace_back(static_cast<std::int64_t>(row + (translucent ? 0x1p35 : 0x1p33)),
                        order_.size());
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });
  found_.swap(tested);
  tested.clear();
  for (const auto& [row, index] : order_) tested.push_back(found_[index]);
}

}  // namespace rhomb::iso
