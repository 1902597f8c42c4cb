#pragma once

#include <optional>
#include <string>

#include "game/stage.hpp"

namespace rhomb::cli {

/// What an author sees over the isometric view: a highlight under the mouse, and the boxes. It also
/// works the cut-away.
class Inspector {
 public:
  explicit Inspector(game::CameraControllerImpl& camera);

  void steer(const game::Controls& keys);
  /// Call it after each tick. As the hero goes in or out, the camera chooses the storey again.
  void keep_up();
  /// Looks at the frame that shows `area`.
  void look(const Input& input, const Rect& area, const Lens& lens);
  /// In the frame's pixels.
  void draw_boxes(DrawList& list) const;
  void draw_highlight(DrawList& list) const;
  /// What is under the mouse, and which storeys show.
  [[nodiscard]] std::string read_out() const;

 private:
  /// The highest that shows.
  [[nodiscard]] int storey() const;
  [[nodiscard]] Vec2 on_screen(Position position) const;
  void outline(const Box& box, Color color, double width, DrawList& list) const;

  game::CameraControllerImpl* camera_;
  const World* world_;
  IsoView* view_;
  int lowest_ = 0;
  int highest_ = 0;
  std::optional<int> shelter_;
  Rect area_;
  Lens lens_;
  std::optional<Hit> hit_;
};

}  // namespace rhomb::cli
