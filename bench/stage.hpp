#pragma once

#include <map>
#include <memory>
#include <vector>

#include "cast.hpp"
#include "rhomb/editor_view.hpp"

namespace rhomb::bench {

constexpr Size frame_size{1920, 1080};

struct Blit {
  std::size_t art;
  Point corner;  ///< In the frame.
};

/// All that a peer has to do for one frame: what shows is already found and sorted.
struct Shot {
  std::vector<Blit> blits;
  bool clear = true;  ///< False if the art covers the frame.
};

/// The busiest window of a level, scrolling a little to and fro, with characters who walk about in
/// it. And a journey over the level's busiest stretch and back, for whatever keeps its frames.
class Stage {
 public:
  static constexpr int steps = 16;
  /// Each way is higher than a frame. On a shorter one, a frame that slides through a buffer would
  /// never reach its end and be moved, and what is drawn ahead would serve again on the way back.
  static constexpr int journey_steps = 768;

  struct Walker {
    std::size_t pose;
    Point feet;  ///< In the level's pixels.
  };

  /// Only the map's tiles and tile objects are used.
  Stage(tiled::Document level, std::vector<Pose> cast);

  [[nodiscard]] const std::shared_ptr<const tiled::Document>& level() const { return level_; }
  [[nodiscard]] const EditorView& view() const { return view_; }
  [[nodiscard]] const std::vector<Pose>& cast() const { return cast_; }
  /// Each piece is trimmed to what shows of it. The cast's come first.
  [[nodiscard]] const std::vector<Sprite>& art() const { return art_; }

  [[nodiscard]] Rect window(int step) const;
  /// Each keeps its index from step to step.
  [[nodiscard]] std::vector<Walker> walkers(int count, int step) const;
  /// For each step: the level, and over it the characters by their y.
  [[nodiscard]] std::vector<Shot> shots(int characters) const;

  [[nodiscard]] Rect journey_window(int step) const;
  /// For each of its steps, the level.
  [[nodiscard]] std::vector<Shot> journey_shots() const;

 private:
  Shot shoot_level(const Rect& area, std::map<const void*, std::size_t>& known);

  std::shared_ptr<const tiled::Document> level_;
  EditorView view_;
  std::vector<Pose> cast_;
  Point corner_;
  Rect stretch_;  // All that the journey shows.
  std::vector<Sprite> art_;
  std::vector<Shot> level_shots_;
  Shot stretch_shot_;
};

}  // namespace rhomb::bench
