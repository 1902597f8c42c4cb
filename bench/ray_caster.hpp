#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rhomb/surface.hpp"
#include "rhomb/world.hpp"

namespace rhomb::bench {

/// The slow and obvious way to see a world's scenery, on hills and at any heading, one pixel at a
/// time. It takes the art, its anchors and the ground's heights from the world, and shares no code
/// with `IsoView`. It does not know how a block or a model looks when it is turned, and leaves
/// those pixels.
class RayCaster {
 public:
  /// `world` outlives it, and does not change.
  explicit RayCaster(const World& world);

  /// How `frame` differs from the picture of `area` at that heading, by a grid of its pixels. None
  /// if they agree.
  [[nodiscard]] std::optional<std::string> fault_in(const ConstSurfaceView& frame, const Rect& area,
                                                    double heading) const;

 private:
  /// A tile or a thing.
  struct Piece {
    ConstSurfaceView art;
    Vec2 place;   ///< Of the middle of its base, in cells.
    double z;     ///< Of the same.
    Vec2 foot;    ///< The pixel of the art that is there.
    Vec2 pivot;   ///< The place with which it turns: a building's, if it is a slice of one.
    Offset size;  ///< Of a box around it.
    Look look;    ///< When it is turned.
    double opacity;
    bool is_sunken;  ///< It stands, but so low that it turns with the ground.
  };
  struct Sample {
    Color color;
    bool stands;  ///< Something hides the ground there.
  };
  struct Shade;
  struct Scene;

  void add(TypeId type, int frame, Position foot, bool is_on_ground, double opacity);
  [[nodiscard]] Scene scene_at(const Rect& area, double heading) const;
  [[nodiscard]] double height_at(Vec2 place) const;
  /// The height at which a pixel's ray first meets the ground.
  [[nodiscard]] double cast(const Scene& scene, Vec2 pixel) const;
  [[nodiscard]] Shade ground_at(Vec2 place) const;
  /// The ground is taken `nudge` pixels lower.
  [[nodiscard]] std::optional<Sample> sample_at(const Scene& scene, Point pixel,
                                                double nudge) const;

  const World& world_;
  Transform to_pixels_;  // From places at z = 0, unturned.
  Transform to_places_;
  double z_unit_;
  Vec2 middle_;  // The place about which the world turns.
  Vec2 away_from_sun_;
  double lowest_;
  double highest_;
  std::vector<Piece> standing_;
  /// What lies on the ground, by the squares of the unturned picture that it reaches.
  std::map<std::pair<int, int>, std::vector<Piece>> lying_;
};

}  // namespace rhomb::bench
