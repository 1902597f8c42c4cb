#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

#include "rhomb/draw_list.hpp"

namespace rhomb::game {

/// One axis of a picture in three slices: where their edges are in it, and where those are to be.
/// A slice may be empty.
struct SliceAxis {
  std::array<int, 4> source;
  std::array<double, 4> target;

  friend auto operator<=>(const SliceAxis&, const SliceAxis&) = default;
};

/// Across, and down.
using SliceGrid = std::array<SliceAxis, 2>;

/// Adds a command for each slice of the oriented frame. `shift` moves the result.
void draw_slices(DrawList& list, const Sprite& sprite, const SliceGrid& grid,
                 const Transform& placement, const DrawOptions& options, Point shift = {});

/// Draws pictures that are cut out, sliced or stretched, but not turned. One that is drawn again
/// and again is kept as a sprite of its final size, which changes none of its pixels.
class StretchCache {
 public:
  /// The targets are pixels, and with more than one slice whole ones. It keeps no more than
  /// `budget` pixels.
  void draw(DrawList& list, const Sprite& sprite, SliceGrid grid, const DrawOptions& options,
            std::int64_t budget);
  /// Forgets what has not been drawn since the last call.
  void sweep();

 private:
  /// A bitmap, its slices near (0, 0), its filter, whether its edges are soft, and whether it is
  /// blended as usual.
  using Key = std::tuple<const void*, SliceGrid, Filter, bool, bool>;
  struct Entry {
    Sprite original;  // So that no other gets the address of its bitmap.
    int uses = 0;
    bool is_used = true;
    Sprite stretched{};
    /// A large middle of one colour is filled, and is clear in the sprite.
    std::optional<std::uint32_t> middle{};
  };

  std::map<Key, Entry> entries_;
  std::int64_t pixels_ = 0;
};

}  // namespace rhomb::game
