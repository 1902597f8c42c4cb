#pragma once

#include <array>
#include <memory>
#include <vector>

#include "mesh/mesh.hpp"
#include "pixel/texture.hpp"
#include "world/animation_set.hpp"
#include "world/sectors/triangulation.hpp"
#include "world/sprite_shape.hpp"

namespace rhomb::world {

/// Faces for a tile whose picture does not show the wall that it stands for.
struct StandIn {
  std::array<Texture, 3> faces;  ///< Toward +y, toward +x, and for its top.
  double height;
};

struct TypeEntry {
  /// Around its picture, from its foot.
  [[nodiscard]] Extent about_foot() const {
    return form.visible.empty() ? Extent{} : Extent::of(form.visible).moved(-form.foot);
  }
  /// A whole frame as it was drawn, from its foot.
  [[nodiscard]] Extent whole_frame() const {
    return type.untrimmed ? Extent::of(*type.untrimmed)
                          : Extent{{}, to_vec2(type.sprite.size())}.moved(-form.foot);
  }
  [[nodiscard]] bool is_upright_sprite() const {
    return frames > 0 && !type.mesh && form.look == Look::upright;
  }
  /// Whether one would call it a floor, as a tile.
  [[nodiscard]] bool is_floor() const {
    return form.look == Look::flat || type.bears || collides_as_mesh() || form.size.z < 0.25;
  }
  [[nodiscard]] bool is_drawn() const { return frames > 0 || is_textured_box || type.mesh; }
  [[nodiscard]] bool is_all_mesh() const { return frames == 0 && type.mesh; }
  /// Whether a view from above shows its mesh.
  [[nodiscard]] bool shows_mesh(bool is_turned) const {
    return type.mesh && (frames == 0 || (is_turned && directions == 1));
  }
  [[nodiscard]] bool collides_as_mesh() const {
    return type.collision == Collision::mesh && type.blocks != Blocks::nothing;
  }
  /// Whether its box is that of its mesh, at whatever angle that stands.
  [[nodiscard]] bool has_turning_box() const { return is_all_mesh() && !type.size; }
  /// Where its mesh faces. Beside a picture of one side, it stays as that shows it.
  [[nodiscard]] Fixed mesh_angle(const Thing& thing) const {
    return frames == 0 || directions > 1 || thing.mover ? thing.angle : tile_angle;
  }
  /// As a tile, how much farther than another it may reach from its cell.
  [[nodiscard]] Fixed tile_reach() const {
    const Offset off = form.from_centre;
    return parts.empty() && spill == 0 ? 0 : spill + std::max({off.x, -off.x, off.y, -off.y});
  }

  /// Whether it was drawn from several sides.
  [[nodiscard]] bool has_views() const {
    return directions > 1 || std::ranges::any_of(type.actions, [&](const Action& action) {
             return action.facing != type.actions.front().facing;
           });
  }
  /// Whether its frame may change by the clock.
  [[nodiscard]] bool animates() const { return form.timeline.moves() || !animations.empty(); }
  /// The first frame of a pose.
  [[nodiscard]] int frame_at(std::int64_t milliseconds, int chosen = 0) const {
    if (!animations.empty()) return animations.idle_pose(milliseconds, 0) * directions;
    if (form.timeline.moves())
      return static_cast<int>(form.timeline.frame_at(milliseconds)) * directions;
    if (chosen >= 0 && chosen < frames && directions == 1) return chosen;
    return wrapped(chosen, std::max(frames / directions, 1)) * directions;
  }
  /// Which frame of a pose is seen from `toward_viewer`, in degrees.
  [[nodiscard]] int view_for(Fixed angle, double toward_viewer) const {
    return directions == 1
               ? 0
               : wrapped((angle.to_double() - toward_viewer) / 360 * directions + 0.5, directions);
  }

  /// The frame of a tile in a plane.
  [[nodiscard]] int tile_frame(std::int64_t milliseconds, double toward_viewer) const {
    return (animations.empty()
                ? frame_at(milliseconds)
                : animations.idle_pose(milliseconds, tile_angle.to_double() - toward_viewer) *
                      directions) +
           view_for(tile_angle, toward_viewer);
  }

  // What drawing reads comes first.
  int frames = 0;
  int directions = 1;
  AnimationSet animations;
  SpriteShape form;
  Type type;
  /// Around its picture and those of its transitions, from the middle of its cell.
  Extent about_cell{};
  Sweep sweep_about_cell{};  ///< The same at any heading.
  /// How far its picture reaches past the rectangle around its base, on each side.
  Extent overhang{{}, {}};
  /// Empty, or by the step to the left and then the step behind.
  std::vector<std::array<TypeId, 3>> transitions{};
  /// It has no sprite, and its shape is drawn with its textures.
  bool is_textured_box = false;
  Fixed tile_angle{};  ///< Where it faces in a plane.
  /// If it is a slice of a building: from the middle of its cell to that of the building.
  std::optional<Offset> pivot{};
  /// What a reader made it from. Saves know a type by this, or else by its name.
  std::string origin{};
  std::vector<std::vector<Spot>> parts{};  ///< Its outlines, in convex parts.
  /// The type that an older reader gave to what now has this one, which old saves name.
  std::optional<TypeId> refines{};
  /// It walls a map in, and hides cells that the map's author may have left empty.
  bool is_outer_wall = false;
  std::shared_ptr<const StandIn> stand_in{};
  bool is_guessed = false;  ///< A reader fitted its boxes.
  Fixed spill{};            ///< How far its outlines or its solid mesh reach past its box.
};

class TypeTable {
 public:
  explicit TypeTable(const Lattice& lattice);

  /// Throws `Error` for a type that cannot be.
  TypeId add(Type type);
  void set_origin(TypeId id, std::string origin) {
    entries_[index_of(id)]->origin = std::move(origin);
  }

  /// A thing that is set to any frame but the first then shows that, in place of its action.
  void let_frames_show(TypeId id) {
    TypeEntry& entry = *entries_[index_of(id)];
    entry.animations.obey_frames(entry.frames / entry.directions);
  }
  void set_refines(TypeId id, TypeId plain) { entries_[index_of(id)]->refines = plain; }
  /// These two are for a reader, before anything is drawn.
  void set_boxes(TypeId id, std::vector<Box> boxes, bool bears);
  void set_outer_wall(TypeId id, std::shared_ptr<const StandIn> stand_in) {
    entries_[index_of(id)]->is_outer_wall = true;
    entries_[index_of(id)]->stand_in = std::move(stand_in);
  }
  void set_pivot(TypeId id, Offset pivot);
  void set_tile_angle(TypeId id, Fixed angle) { entries_[index_of(id)]->tile_angle = angle; }

  /// With `none`, which is an invisible point.
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const TypeEntry& operator[](TypeId id) const { return *entries_[index_of(id)]; }
  /// Throws `Error` if there is no such type.
  [[nodiscard]] const TypeEntry& at(TypeId id) const;
  [[nodiscard]] const std::vector<TypeId>& animated() const { return animated_; }
  /// The longest side of any type that is a textured box, or 0.
  [[nodiscard]] Fixed longest_box() const { return longest_box_; }
  /// Whether some type has a mesh of each kind.
  struct Meshes {
    bool any = false;
    bool bare = false;  ///< It has no sprite.
    bool moving = false;
    bool hollow = false;  ///< It is solid as it is, so that one may walk into it.
  };
  [[nodiscard]] const Meshes& meshes() const { return meshes_; }
  /// The most of any type.
  [[nodiscard]] Fixed spill() const { return spill_; }

  /// The tile to show for `id`: the one for both steps, or else for one of them, or else itself.
  [[nodiscard]] TypeId transition(TypeId id, Step left, Step behind) const;

 private:
  /// Widens its extents to those of its shape.
  void measure(TypeEntry& entry) const;

  const Lattice* lattice_;
  std::vector<std::unique_ptr<TypeEntry>> entries_;
  std::vector<TypeId> animated_;
  Fixed longest_box_;
  Fixed spill_;
  Meshes meshes_;
};

}  // namespace rhomb::world
