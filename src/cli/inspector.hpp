#pragma once

#include <optional>
#include <string>

#include "cli/opened_map.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

/// What an author sees over the isometric view: a highlight under the mouse, and the boxes. It also
/// works the cut-away.
class Inspector {
 public:
  /// The scene has a world.
  Inspector(const OpenedMap& scene, std::optional<int> storey, bool shows_boxes);

  /// Takes the keys. Call it before the frame is drawn.
  void steer(const Input& input);
  /// None shows all.
  void cut_above(std::optional<int> storey);
  /// Looks at the frame that shows `area`. True if the overlay has changed.
  bool look(const Input& input, const Rect& area, const Lens& lens);
  /// In the frame's pixels.
  void draw_boxes(DrawList& list) const;
  void draw_highlight(DrawList& list) const;
  /// What is under the mouse, and which storeys show.
  [[nodiscard]] std::string read_out() const;

 private:
  [[nodiscard]] Vec2 on_screen(Position position) const;
  void outline(const Box& box, Color color, double width, DrawList& list) const;

  const World* world_;
  IsoView* view_;
  int lowest_ = 0;
  int highest_ = 0;
  int storey_;
  bool shows_boxes_;
  Rect area_;
  Lens lens_;
  std::optional<Hit> hit_;
};

}  // namespace rhomb::cli
