#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/fog.hpp"
#include "rhomb/lens.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/world.hpp"

namespace rhomb {

/// A world seen from above at a slant, with a depth for every pixel.
///
/// Pixels are those of the editor's picture of the world, times the lens's scale; parallax plays no
/// part. The view keeps its world alive and shows each edit of it.
class IsoView {
 public:
  explicit IsoView(const World& world);
  IsoView(IsoView&&) noexcept;
  IsoView& operator=(IsoView&&) noexcept;
  ~IsoView();

  /// Unscaled. Hills and tall things may reach outside.
  [[nodiscard]] Size size() const;
  /// To unscaled pixels at a lens's heading, and back at a given height.
  [[nodiscard]] Vec2 project(Position position, double heading = 0) const;
  [[nodiscard]] Position unproject(Vec2 pixel, Fixed z = 0, double heading = 0) const;

  /// Art gets its depths, and the sides that turn, when it is first shown. Once these take more
  /// than the budget, 256 MiB at first, the next frame drops them all and prepares what it shows.
  void set_art_budget(std::size_t bytes);
  [[nodiscard]] std::size_t art_bytes() const;
  /// Prepares all art for all 16 headings now. False if the budget has room for only some.
  bool prepare_art();

  /// Hides the storeys above this one, or none.
  void cut_above(std::optional<int> storey);
  /// Hides the storeys above the one that this thing is on, wherever it goes.
  void cut_above(ThingId thing);
  /// Opens a round hole in the sectors' walls, roofs and higher floors where they would hide this
  /// thing and those near it, wherever it goes.
  void cut_before(ThingId thing);
  /// Hides what is unseen, dims what is remembered, and shows small movers only where it is
  /// visible.
  void set_fog(const std::optional<Fog>& fog);

  /// The frame that shows `area`, in `xrgb8888`, valid until the next call. Scenery is kept from
  /// frame to frame, so only movers, and what scrolled in or changed, are drawn. Below a scale
  /// of 2/3 it is made of halved art, so it is close to what `paint` gives but not the same.
  ConstSurfaceView show(const Rect& area, const Lens& lens, Renderer& renderer);
  /// How many pixels of scenery the last `show` had to draw.
  [[nodiscard]] std::int64_t pixels_drawn() const;
  /// Makes the next `show` draw everything.
  void invalidate();

  /// Adds `area` to a list, to be drawn afresh: for files, and for drawing over other things. The
  /// world must not change until the list is drawn. Any number of threads may paint at once.
  void paint(const Rect& area, const Lens& lens, DrawList& list) const;

  /// What is drawn at a pixel, if anything. Shadows and faint edges do not count.
  [[nodiscard]] std::optional<Hit> pick(Point pixel, const Lens& lens = {}) const;
  [[nodiscard]] std::optional<Hit> pick(Point pixel, const Lens& lens,
                                        const PickFilter& filter) const;
  /// The boxes of all that stands in `area`, whether declared or judged from its art.
  [[nodiscard]] std::vector<Box> boxes(const Rect& area, const Lens& lens = {}) const;

 private:
  friend struct IsoViewAccess;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
