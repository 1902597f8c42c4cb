#pragma once

#include <optional>
#include <string_view>

#include "generator/layout/plan.hpp"

namespace rhomb::generator {

/// Puts things on a plan and keeps them apart. Places are counted from the bridge.
class Builder {
 public:
  Builder(Plan& plan, const ModelLibrary& catalogue) : plan_(plan), catalogue_(catalogue) {}

  /// Adds a thing whatever is there. Without `choice`, the seed picks among the kind's models.
  void put(std::string_view kind, Vec3 place, int storey = 0,
           std::optional<std::uint64_t> choice = {});
  /// Adds a thing and takes its cells, if they are dry and free.
  void try_put(std::string_view kind, Vec3 place, std::optional<std::uint64_t> choice = {});
  /// Takes the cells, and makes a clearing of `margin` cells around them.
  void take(const Rect& cells, int margin = 2);
  /// Changes the dry corners of the cells. A rectangle with no width is a line of corners.
  void pave(const Rect& cells, Terrain terrain);

  /// Whether no cell is taken and every corner is `terrain`.
  [[nodiscard]] bool is_all(const Rect& cells, Terrain terrain) const;
  [[nodiscard]] bool is_afloat(const Rect& cells) const;
  /// The nearest to `wanted` of the rectangles of free grass that are a few cells from it.
  [[nodiscard]] std::optional<Rect> find_plot(const Rect& wanted) const;
  [[nodiscard]] Terrain terrain(Point corner) const;

 private:
  template <typename Test>
  [[nodiscard]] bool is_free(const Rect& cells, const Test& suits) const;

  Plan& plan_;
  const ModelLibrary& catalogue_;
};

constexpr Vec3 centre_of(const Rect& cells) {
  return {cells.x + cells.width / 2.0, cells.y + cells.height / 2.0, 0};
}

}  // namespace rhomb::generator
