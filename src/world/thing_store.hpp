#pragma once

#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "core/large_array.hpp"
#include "core/trigonometry.hpp"
#include "rhomb/world.hpp"
#include "world/box_index.hpp"
#include "world/height_field.hpp"
#include "world/journal.hpp"
#include "world/rigging.hpp"
#include "world/type_table.hpp"

namespace rhomb::world {

/// How far a door has slid out of its box, or nothing for any other thing.
inline Offset slide_of(const Thing& thing, Offset size) {
  if (!thing.door) return {};
  if (thing.door->opens == Door::Opens::up) return {0, 0, size.z * thing.door->open};
  return (size.x >= size.y ? Offset{-size.x, 0, 0} : Offset{0, -size.y, 0}) * thing.door->open;
}

inline Blocks blocks_of(const Thing& thing, const Type& type) {
  if (!thing.solid) return type.blocks;
  return !*thing.solid                    ? Blocks::nothing
         : type.blocks == Blocks::nothing ? Blocks::everything
                                          : type.blocks;
}

/// Whether a thing is more to a body than something to touch.
inline bool is_obstacle(const Thing& thing, const Type& type) {
  return thing.solid.value_or(type.blocks != Blocks::nothing || thing.door || thing.lift ||
                              thing.ramp);
}

/// Whether whoever touches it is sent to another place in this world.
inline bool is_shortcut(const Thing& thing) {
  return thing.warp && thing.warp->to && thing.warp->map.empty() && !thing.control;
}

inline bool bears_on_paths(const Thing& thing, const Type& type) {
  return is_obstacle(thing, type) || thing.opening || is_shortcut(thing);
}

/// How a thing is drawn, with what it takes from those that it is attached to.
struct Appearance {
  /// As a thing, if its type has anything to draw.
  bool is_shown = true;
  bool is_layer = false;
  std::uint8_t opacity = 255;
  std::int8_t order = 0;  ///< Over the first of its family.
  Color tint = Color::white();
  float scale = 1;
  std::uint32_t owner = 0;  ///< The slot of the thing that it is a layer of, or else its own.
};

/// Of a thing's outline, in pixels.
constexpr int outline_width = 2;

/// How a game has moved a thing by itself. That bears on nothing but how it is shown.
struct Placement {
  Offset step{};       ///< In this tick.
  Offset last_step{};  ///< In the one before.
  /// If it was put on a body: how far that has gone on since. It is shown there.
  Offset ahead{};
};

/// Where a thing is that is attached to another by that offset.
inline Position attached_place(const Thing& parent, Offset offset) {
  if (offset.x == 0 && offset.y == 0) return parent.position + offset;
  const Vec2 ahead = direction_of(parent.angle.to_double());
  return parent.position + Offset{offset.x * ahead.x - offset.y * ahead.y,
                                  offset.x * ahead.y + offset.y * ahead.x, offset.z};
}

/// A decal lies within so many cells of its position.
inline Fixed reach_of(const Decal& decal, const TypeEntry& type) {
  const Size size = type.frames > 0 ? type.type.sprite.size() : Size{1, 1};
  return std::min(decal.width.to_double() * (0.75 + 0.5 * size.height / size.width) + 1.0 / 16,
                  1.0 * World::max_height);
}

inline Box grown(const Box& box, Fixed by) {
  return {box.low - Offset{by, by, 0}, box.high + Offset{by, by, 0}};
}

/// The things of a world, in slots that are used again, and found by place.
///
/// A *figure* is an upright mover of one cell or less; or a mover that is a mesh, of two cells or,
/// if it animates, of four; or a picture that is attached to a mover. Figures sort rightly among
/// themselves by their feet, so views draw them anew over the cached *scenery*, and they stay out
/// of the journal.
class ThingStore {
 public:
  struct Slot {
    Box box{};
    std::uint32_t generation = 0;  ///< Odd while the slot is in use.
    bool figure = false;
    bool has_body = false;
    bool is_walking = false;   ///< As it is shown.
    bool is_stepping = false;  ///< By its body, or its parent's.
    bool is_rigged = false;
    bool is_placed = false;  ///< It has a `Placement`.
    Appearance look{};
    Offset last_step{};  ///< A mover's, in the last tick.
    /// For a map's object that declares no size, until it moves: its layer's order and its own.
    std::optional<std::pair<int, int>> painting_order{};
    Thing thing{};
  };

  /// A thing has at most so many above it.
  static constexpr int deepest_family = 8;

  ThingStore(const Lattice& lattice, const TypeTable& types, Journal& journal)
      : lattice_(&lattice), types_(&types), journal_(&journal) {}

  /// From now on it also records what those who move must know. Null ends that.
  void report_to(CollisionJournal* collisions) { collisions_ = collisions; }

  /// Things are checked, and have their storeys, before they come here.
  ThingId add(Thing thing, std::optional<std::pair<int, int>> painting_order = {});
  /// These take the id of a thing that exists.
  void replace(ThingId id, Thing thing);
  void move(ThingId id, Position to, int storey);
  void remove(ThingId id);
  void set_has_body(ThingId id, bool has_body);
  /// Moves a thing that has a body. `step` is as much of the way as views may show it along.
  void walk(ThingId id, Position to, int storey, Offset step) {
    move(id, to, storey);
    slots_[id.slot].last_step = step;
    if (!slots_[id.slot].figure) large_movers_.insert(id.slot);
    if (slots_[id.slot].is_rigged) lead(id.slot);
  }
  void pose(ThingId id, Fixed angle, int frame, bool is_stepping);

  // In thing_store_steps.cpp.

  /// Begins a tick of a game. Only after the first does `place` do anything.
  void begin_placements();
  /// Notes that a game has moved a thing by a step.
  void place(ThingId id, Offset step);
  /// Call it once bodies have moved.
  void follow_bodies();
  [[nodiscard]] const std::map<std::uint32_t, Placement>& placements() const { return placements_; }
  /// From a thing's place to where it is shown, `lag` ticks ago.
  [[nodiscard]] Offset drift_of(std::uint32_t slot, Fixed lag) const;
  /// In the last tick in which it could have moved.
  [[nodiscard]] Offset last_step_of(std::uint32_t slot) const;
  /// Shows all that is no figure where it was so many ticks ago.
  void show_large_movers(Fixed lag);

  /// Makes views show a thing so far back, and a door so much less open, until it is next changed.
  void show_behind(ThingId id, Offset step, Fixed opened);
  void show_as_they_are();
  /// Takes the place of all things. Of each slot, only its generation, order and thing count.
  void restore(LargeVector<Slot> slots, std::vector<std::uint32_t> free,
               const std::map<std::uint32_t, Fade>& fades,
               const std::map<std::uint32_t, Placement>& placements);
  /// The time of the changes to come, from which meshes fade.
  void set_clock(std::int64_t milliseconds) { clock_ = milliseconds; }

  [[nodiscard]] const Slot* find(ThingId id) const {
    const bool known = id.generation % 2 == 1 && id.slot < slots_.size();
    return known && slots_[id.slot].generation == id.generation ? &slots_[id.slot] : nullptr;
  }
  [[nodiscard]] const Slot& operator[](std::uint32_t slot) const { return slots_[slot]; }
  /// As views show it.
  [[nodiscard]] const Slot& shown(std::uint32_t slot) const {
    const auto found = behind_.empty() ? behind_.end() : behind_.find(slot);
    return found != behind_.end() ? found->second : slots_[slot];
  }
  [[nodiscard]] ThingId id_of(std::uint32_t slot) const { return {slot, slots_[slot].generation}; }
  [[nodiscard]] std::vector<ThingId> all() const;
  [[nodiscard]] const Rigging& rigging(std::uint32_t slot) const {
    static const Rigging none;
    return slots_[slot].is_rigged ? riggings_.at(slot) : none;
  }
  [[nodiscard]] std::map<std::uint32_t, Fade> fades() const;
  /// Whether it is drawn as a part of its parent's mesh.
  [[nodiscard]] bool is_carried(const Thing& thing) const {
    const Slot* parent = thing.parent ? find(thing.parent) : nullptr;
    return parent != nullptr && (*types_)[thing.type].type.mesh &&
           (*types_)[parent->thing.type].is_all_mesh() && thing.offset == Offset{};
  }
  [[nodiscard]] bool is_layer(const Thing& thing) const;
  /// The thing whose action it plays.
  [[nodiscard]] const Thing& actor_of(std::uint32_t slot) const;
  /// The pixel of its picture that is at its position.
  [[nodiscard]] Vec2 foot_of(std::uint32_t slot) const;
  /// Around a thing's mesh and those that it carries, in any pose and at any angle.
  [[nodiscard]] Bounds3 mesh_sweep(std::uint32_t slot) const;
  /// Around that of any thing that there ever was, and of any figure. They may be empty.
  [[nodiscard]] const Bounds3& mesh_sweep() const { return mesh_sweep_; }
  [[nodiscard]] const Bounds3& mesh_figure_sweep() const { return mesh_figure_sweep_; }

  /// Grows whenever a thing that has a body is moved, changed or removed.
  [[nodiscard]] std::uint64_t body_revision() const { return body_revision_; }
  [[nodiscard]] const LargeVector<Slot>& slots() const { return slots_; }
  /// The last is the next to be used.
  [[nodiscard]] const std::vector<std::uint32_t>& free_slots() const { return free_; }
  [[nodiscard]] const std::set<std::uint32_t>& lifts() const { return lifts_; }
  [[nodiscard]] const std::set<std::uint32_t>& openings() const { return openings_; }
  [[nodiscard]] const std::set<std::uint32_t>& switches() const { return switches_; }
  [[nodiscard]] const std::set<std::uint32_t>& shortcuts() const { return shortcuts_; }
  [[nodiscard]] const std::set<std::uint32_t>& lights() const { return lights_; }
  [[nodiscard]] const std::set<std::uint32_t>& decals() const { return decals_; }
  [[nodiscard]] const std::set<std::uint32_t>& walls() const { return walls_; }

  [[nodiscard]] const std::set<std::uint32_t>& shadows() const { return shadows_; }
  /// Those that have an outline or a flash.
  [[nodiscard]] const std::set<std::uint32_t>& highlights() const { return highlights_; }
  /// Those that name an action.
  [[nodiscard]] const std::set<std::uint32_t>& players() const { return players_; }
  [[nodiscard]] bool has_families() const { return !riggings_.empty(); }
  /// The most that any thing has had, and 1 at least.
  [[nodiscard]] double largest_scale() const { return largest_scale_; }

  /// Those of the scenery whose types have actions.
  [[nodiscard]] const std::set<std::uint32_t>& actors() const { return actors_; }
  /// As `BoxIndex` does, for scenery and figures.
  template <typename Visit>
  void for_each_near(const Box& box, const Visit& visit) const {
    for (const BoxIndex* index : {&scenery_, &figures_}) index->for_each_near(box, visit);
  }
  [[nodiscard]] const BoxIndex& scenery() const { return scenery_; }
  [[nodiscard]] const BoxIndex& figures() const { return figures_; }
  [[nodiscard]] const std::set<std::uint32_t>& silhouettes() const { return silhouettes_; }
  /// How far any thing's picture reaches past that of its base, on each side.
  [[nodiscard]] const Extent& overhang() const { return overhang_; }
  /// The same at any heading.
  [[nodiscard]] const Sweep& swept_overhang() const { return swept_overhang_; }
  /// Around all heights that things have stood at.
  [[nodiscard]] const HeightRange& heights() const { return heights_; }

 private:
  /// Brings all but the indices into line with a slot's thing.
  void settle(std::uint32_t number);
  void unlist(std::uint32_t number);
  [[nodiscard]] bool is_figure(const Slot& slot) const;
  void widen_overhangs(std::uint32_t number);
  /// Brings how it is shown to walk into line with its steps and its placement.
  void settle_walk(std::uint32_t number);

  // In thing_store_rigging.cpp.
  Rigging& rigging_of(std::uint32_t number);
  void rig(std::uint32_t number);
  /// Makes a change to a rigging, from which the mesh fades.
  void change_action(std::uint32_t number, const std::function<void(Rigging&)>& change);
  void widen_sweeps(std::uint32_t number);
  void attach(std::uint32_t number);
  void detach(std::uint32_t number);
  [[nodiscard]] Appearance appearance_of(std::uint32_t number) const;
  /// Brings those that are attached to a thing to its place.
  void lead(std::uint32_t number);

  BoxIndex& index_of(const Slot& slot) { return slot.figure ? figures_ : scenery_; }
  /// Tells views that it has changed, and is to be shown as it is.
  void record(const Slot& slot);
  void note(std::uint32_t number, const Slot& slot);
  void report(const Slot& slot);

  const Lattice* lattice_;
  const TypeTable* types_;
  Journal* journal_;
  CollisionJournal* collisions_ = nullptr;
  std::uint64_t body_revision_ = 0;
  LargeVector<Slot> slots_;
  std::vector<std::uint32_t> free_;
  BoxIndex scenery_;
  BoxIndex figures_;
  std::set<std::uint32_t> silhouettes_;
  std::set<std::uint32_t> lifts_;
  std::set<std::uint32_t> openings_;
  std::set<std::uint32_t> switches_;
  std::set<std::uint32_t> shortcuts_;
  std::set<std::uint32_t> lights_;
  std::set<std::uint32_t> decals_;
  std::set<std::uint32_t> walls_;
  std::set<std::uint32_t> actors_;
  std::set<std::uint32_t> shadows_;
  std::set<std::uint32_t> highlights_;
  std::set<std::uint32_t> players_;
  std::set<std::uint32_t> large_movers_;  // And some that have come to rest.
  std::map<std::uint32_t, Placement> placements_;
  bool notes_placements_ = false;
  double largest_scale_ = 1;
  std::map<std::uint32_t, Slot> behind_;
  std::unordered_map<std::uint32_t, Rigging> riggings_;
  std::int64_t clock_ = 0;
  Bounds3 mesh_sweep_ = Bounds3::none();
  Bounds3 mesh_figure_sweep_ = Bounds3::none();
  Extent overhang_{{}, {}};
  Sweep swept_overhang_;
  HeightRange heights_;
};

}  // namespace rhomb::world
