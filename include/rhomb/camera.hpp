#pragma once

#include <cstdint>
#include <memory>

#include "rhomb/lens.hpp"
#include "rhomb/world.hpp"

namespace rhomb {

enum class CameraMode : std::uint8_t {
  following,          ///< The target keeps its pixel in the frame.
  jumping,            ///< It stands still until the target nears an edge, and then centres on it.
  look_ahead,         ///< It is centred ahead of the target, in the nearest of 8 directions.
  over_the_shoulder,  ///< The world turns so that the target faces up the frame.
};

struct CameraOptions {
  CameraMode mode = CameraMode::following;
  Vec2 offset{};         ///< Unscaled pixels from the target's feet to the middle, in every mode.
  double margin = 0.15;  ///< For jumping: the share of the frame, to 0.5, that counts as an edge.
  double lead = 4;       ///< Cells that the last two look ahead, if the frame has room.
  int headings = 16;     ///< Over the shoulder: 4, 8 or 16.
  double seconds =
      0.5;  ///< That a swing, a jump or a zoom takes. Looking ahead takes twice as long.
  bool stays_on_map = true;  ///< The frame keeps within the rectangle around the map.
};

/// Says what part of a world an `IsoView` is to show, and how. It keeps its world alive. Its moves
/// start and end gently, and take as long at any frame rate. Misuse throws `Error`.
class Camera {
 public:
  /// It looks at the middle of the map.
  Camera(const World& world, Size frame, const CameraOptions& options = {});
  Camera(const Camera& other);
  Camera& operator=(const Camera& other);
  ~Camera();

  [[nodiscard]] const CameraOptions& options() const;
  void set_options(const CameraOptions& options);
  void resize(Size frame);

  /// Each of these two ends the other. If the target goes, the camera stays where it was.
  void follow(ThingId target);
  void look_at(Position place);
  /// By the shorter way. Over the shoulder, the target's angle overrules it.
  void turn_to(double heading);
  /// From 1/256 to 256.
  void zoom_to(double scale);
  /// By up to so many pixels of the frame, dying away.
  void shake(double pixels, double seconds);

  /// Call it before each frame, once things have moved. The first call also settles.
  void update(double seconds);
  /// Ends every move at once.
  void settle();

  /// These two are for `IsoView::show`. A pixel of the frame plus the area's corner is one to pick.
  [[nodiscard]] Rect area() const;
  [[nodiscard]] Lens lens(std::int64_t milliseconds = 0) const;
  /// To the pixels of the frame.
  [[nodiscard]] Vec2 project(Position position) const;

 private:
  friend struct CameraAccess;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
