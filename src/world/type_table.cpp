#include "world/type_table.hpp"

#include <utility>

#include <fmt/core.h>

#include "rhomb/error.hpp"
#include "world/sectors/outline_cut.hpp"

namespace rhomb::world {

namespace {

/// How far a type's outlines reach past a box. Throws `Error` if they cannot be.
Fixed spill_of(const Type& type, Offset size) {
  constexpr double farthest = 64;
  constexpr std::size_t most_points = 16384;
  double spill = 0;
  std::size_t count = 0;
  for (const Outline& outline : type.outlines) {
    if (outline.points.size() < 2) throw Error("an outline needs two points or more");
    count += outline.points.size();
    for (const Vec2 point : outline.points) {
      for (const double past : {std::abs(point.x) - size.x.to_double() / 2,
                                std::abs(point.y) - size.y.to_double() / 2}) {
        if (!(past <= farthest))
          throw Error(fmt::format("an outline may reach {} cells past its box", farthest));
        spill = std::max(spill, past);
      }
    }
  }
  if (count > most_points)
    throw Error(fmt::format("a type's outlines are past the limit of {} points", most_points));
  if (type.collision == Collision::mesh && !type.mesh) throw Error("it has no mesh to collide as");
  if (type.mesh && type.blocks != Blocks::nothing &&
      (type.collision == Collision::mesh || (type.sprite.frame_count() == 0 && !type.size)))
    spill = std::max(spill, type.mesh->sweep().high.x - std::min(size.x, size.y).to_double() / 2);
  return spill;
}

}  // namespace

TypeTable::TypeTable(const Lattice& lattice) : lattice_(&lattice) {
  add({.size = Offset{}});
}

TypeId TypeTable::add(Type type) {
  if (type.transition) static_cast<void>(at(type.transition->of));
  SpriteShape form(type, *lattice_);
  const Fixed spill = spill_of(type, form.size);
  const int frames = type.sprite.frame_count();
  AnimationSet animations(type.actions, frames / type.directions);
  const auto id = static_cast<TypeId>(entries_.size());
  TypeEntry& entry = *entries_.emplace_back(new TypeEntry{
      frames, type.directions, std::move(animations), std::move(form), std::move(type)});
  if (const Type& own = entry.type;
      frames == 0 && !own.mesh && own.size && own.wall_texture.frame_count() > 0) {
    entry.is_textured_box = true;
    longest_box_ = std::max({longest_box_, own.size->x, own.size->y, own.size->z});
  }
  if (entry.type.mesh) {
    meshes_ = {true, meshes_.bare || frames == 0,
               meshes_.moving || entry.type.mesh->animates() || entry.animates(),
               meshes_.hollow || entry.collides_as_mesh()};
    entry.tile_angle = entry.directions == 1 ? 90 : 0;
  }
  entry.spill = spill;
  spill_ = std::max(spill_, spill);
  for (const Outline& outline : entry.type.outlines)
    std::ranges::move(convex_parts_of(outline), std::back_inserter(entry.parts));
  measure(entry);
  if (entry.animates()) animated_.push_back(id);
  if (const std::optional<Transition>& rule = entry.type.transition) {
    TypeEntry& base = *entries_[index_of(rule->of)];
    base.transitions.resize(3);
    base.transitions.at(index_of(rule->left)).at(index_of(rule->behind)) = id;
    base.about_cell.add(entry.about_cell);
    base.sweep_about_cell.add(entry.sweep_about_cell);
  }
  return id;
}

void TypeTable::measure(TypeEntry& entry) const {
  const SpriteShape& form = entry.form;
  entry.about_cell.add(entry.about_foot().moved(form.foot - form.cell_centre));
  const Sweep own{
      form.sweep.ground.moved({form.from_centre.x.to_double(), form.from_centre.y.to_double()}),
      form.sweep.upright.moved(lattice_->project(Offset{0, 0, form.from_centre.z}))};
  entry.sweep_about_cell.add(own);
  if (entry.shows_mesh(true)) {
    const auto [low, high] = entry.type.mesh->sweep().moved(to_vec3(form.from_centre));
    const double z_unit = lattice_->z_unit();
    const Sweep sweep{{{low.x, low.y}, {high.x, high.y}},
                      {{0, -high.z * z_unit}, {0, -low.z * z_unit}}};
    entry.sweep_about_cell.add(sweep);
    if (entry.frames == 0) entry.about_cell.add(sweep.on(*lattice_));
  }
  if (const Extent picture = entry.about_foot(); !picture.empty()) {
    const Extent base = lattice_->project(Box::standing({}, {form.size.x, form.size.y, 0}))
                            .moved(-lattice_->project(Position{}));
    entry.overhang.add({picture.low - base.low, picture.high - base.high});
  }
}

void TypeTable::set_boxes(TypeId id, std::vector<Box> boxes, bool bears) {
  TypeEntry& entry = *entries_[index_of(id)];
  entry.type.boxes = std::move(boxes);
  entry.type.bears = bears;
  entry.is_guessed = true;
  entry.form = SpriteShape(entry.type, *lattice_);
  measure(entry);
}

void TypeTable::set_pivot(TypeId id, Offset pivot) {
  TypeEntry& entry = *entries_[index_of(id)];
  entry.pivot = pivot;
  const Vec2 place{pivot.x.to_double(), pivot.y.to_double()};
  entry.sweep_about_cell.add({{place, place}, entry.about_cell.moved(-lattice_->project(pivot))});
}

const TypeEntry& TypeTable::at(TypeId id) const {
  if (index_of(id) >= size()) throw Error(fmt::format("this world has no type {}", index_of(id)));
  return (*this)[id];
}

TypeId TypeTable::transition(TypeId id, Step left, Step behind) const {
  const auto& table = (*this)[id].transitions;
  for (const auto& [x, y] : {std::pair(left, behind), {left, Step::level}, {Step::level, behind}}) {
    if (const TypeId found = table[index_of(x)][index_of(y)]; found != TypeId::none) return found;
  }
  return id;
}

}  // namespace rhomb::world
