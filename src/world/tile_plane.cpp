#include "world/tile_plane.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::world {

void TilePlane::set(Cell cell, TypeId type, const TypeTable& types) {
  auto known = indices_.find(type);
  if (known == indices_.end()) {
    if (palette_.size() > UINT16_MAX) {
      throw Error(fmt::format("the plane {} is past the limit of {} types of tile",
                              in_quotes(plane.name), UINT16_MAX));
    }
    measure(types.at(type));
    known = indices_.emplace(type, static_cast<std::uint16_t>(palette_.size())).first;
    palette_.push_back(type);
    counts_.push_back(0);
  }
  --counts_[cells_[cell]];
  ++counts_[known->second];
  cells_.set(cell, known->second);
  used_ = unite(used_, CellRange{cell, {cell.x + 1, cell.y + 1}});
}

void TilePlane::measure(const TypeTable& types) {
  for (const TypeId type : palette_) measure(types[type]);
}

void TilePlane::measure(const TypeEntry& type) {
  reach_.add(type.about_cell);
  is_all_flat_ = is_all_flat_ && (type.form.look == Look::flat || type.form.size == Offset{});
  if (type.type.mesh)
    mesh_sweep_.add(type.type.mesh->sweep().moved(to_vec3(type.form.from_centre)));
  bears_ = bears_ || type.type.bears;
  sweep_.add(type.sweep_about_cell);
  reach_from_feet_.add(type.about_cell.moved(type.form.cell_centre - type.form.foot));
}

}  // namespace rhomb::world
