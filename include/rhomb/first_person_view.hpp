#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "rhomb/draw_list.hpp"
#include "rhomb/fog.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/world.hpp"

namespace rhomb {

/// A sprite that is held over the view, in the light of the place. The frame counts as 200 of its
/// pixels high, and the middle of its bottom edge, or its type's anchor, is on the frame's. A mesh
/// points ahead, with its origin on that edge.
struct Weapon {
  TypeId type = TypeId::none;
  int frame = 0;
  Vec2 shift{};  ///< In its own pixels.
};

/// Where a world is seen from, and when.
struct Eye {
  Position feet{};
  double angle = 0;                       ///< In degrees from +x toward +y.
  double pitch = 0;                       ///< In degrees upward, within 60.
  std::optional<double> field_of_view{};  ///< In degrees across the frame. Default: the world's.
  std::int64_t milliseconds = 0;
  bool sees_things = true;  ///< Without them, large tiles and doors still show.
  Weapon weapon{};
  ThingId thing{};  ///< Whose eye it is. That is not drawn.
  /// Whether a pitch only slides the picture, so that walls stay upright. Default: in a level of
  /// sectors alone, where that is quicker.
  std::optional<bool> shears{};
  /// What is unseen is black, what is remembered is dim, and small movers show only where it is
  /// visible.
  std::optional<Fog> fog{};
  bool levels_of_detail = true;   ///< Whether distant meshes are drawn with fewer triangles.
  std::optional<Fixed> height{};  ///< Over the feet. Default: the world's `eye_height`.
};

/// How floors and ceilings are filled in the one-bit look.
enum class Fill : std::uint8_t { rows, dots, none };

/// A world seen from inside. The view keeps its world alive and shows each edit of it. Any number
/// of threads may use it at once. An eye that cannot be throws `Error`.
class FirstPersonView {
 public:
  explicit FirstPersonView(const World& world);

  /// At the thing whose name or type is "start"; or else on open floor near the middle.
  [[nodiscard]] Eye start() const;

  /// Adds a frame of that size, with its top left corner at (0, 0). The world must not change until
  /// the list is drawn.
  void paint(Size frame, const Eye& eye, DrawList& list) const;
  /// Draws white walls with black edges over all of a `mono` surface.
  void draw_one_bit(const SurfaceView& target, const Eye& eye, Fill fill, Renderer& renderer) const;
  /// What a pixel of a frame shows, unless it is the sky. The weapon and particles do not count.
  [[nodiscard]] std::optional<Hit> pick(Size frame, const Eye& eye, Point pixel) const;
  [[nodiscard]] std::optional<Hit> pick(Size frame, const Eye& eye, Point pixel,
                                        const PickFilter& filter) const;
  /// To the pixels of a frame, unless it is behind the eye. It may be hidden, or outside the frame.
  [[nodiscard]] std::optional<Vec2> project(Size frame, const Eye& eye, Position position) const;

 private:
  friend struct FirstPersonAccess;
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace rhomb
