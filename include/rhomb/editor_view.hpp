#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/lens.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb {

/// The picture of a Tiled map or world as the editor draws it, with (0, 0) at its top left. Any
/// number of threads may paint at once.
class EditorView {
 public:
  /// Throws `Error` if the picture is past the limit, or has text and no font is installed.
  explicit EditorView(std::shared_ptr<const tiled::Document> document,
                      const tiled::LayerChoice& choice = {});
  EditorView(EditorView&&) noexcept;
  EditorView& operator=(EditorView&&) noexcept;
  ~EditorView();

  /// Unscaled. Tall tiles and objects may reach outside.
  [[nodiscard]] Size size() const;
  [[nodiscard]] bool has_parallax() const;

  /// Adds all that shows in `area` of the scaled picture. The work does not depend on the size of
  /// the map. Throws `Error` unless the scale is above 0.
  void paint(const Rect& area, const Lens& lens, DrawList& list) const;
  /// Where in `area` animations look different than they did at `earlier_milliseconds`.
  [[nodiscard]] std::vector<Rect> changes(const Rect& area, const Lens& lens,
                                          std::int64_t earlier_milliseconds) const;

 private:
  struct State;
  std::unique_ptr<const State> state_;
};

}  // namespace rhomb
