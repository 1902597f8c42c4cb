#pragma once

#include <array>
#include <map>
#include <vector>

#include "looks/model.hpp"
#include "pixel/face.hpp"

namespace rhomb::iso {

/// One frame of a type, as sides that can be turned. Places are in cells from its foot.
struct TurnableFrame {
  struct Side {
    struct Corner {
      Vec2 place;
      double z;
      Vec2 texel;
    };

    Face::Texels texels;
    std::vector<Corner> corners;  ///< Clockwise, seen from outside.
  };

  TurnableFrame(const WorldState& world, TypeId type, int frame);
  /// With its pictures halved `times`.
  TurnableFrame(const TurnableFrame& whole, int times);
  TurnableFrame(const TurnableFrame&) = delete;
  TurnableFrame& operator=(const TurnableFrame&) = delete;
  ~TurnableFrame() = default;

  [[nodiscard]] std::size_t bytes() const;

  /// None or one: a flat picture, the floor that an upright one has, or the shadow of a block.
  std::vector<Side> floor;
  std::vector<Side> block;
  bool is_upright = false;  ///< Its picture is drawn as it is.
  looks::Model model;       ///< Of the block.
  Surface floor_picture;    ///< Unless the sprite's own serves.
  int level = 0;

 private:
  /// Makes a picture the floor, unless it is clear.
  void lay(const ConstSurfaceView& picture, Vec2 foot, const world::Lattice& lattice);
  /// False if it is better left upright.
  bool make_block(const WorldState& world, TypeId type, int frame);

  // If the floor is cut to its picture: the whole of that, since it spreads when it is halved.
  std::vector<Side::Corner> loose_floor_;
  std::map<const std::uint32_t*, Surface> halved_;  // By the whole one's texels.
};

}  // namespace rhomb::iso
