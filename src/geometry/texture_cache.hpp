#pragma once

#include <map>
#include <mutex>

#include "core/lazy_table.hpp"
#include "geometry/sectors.hpp"
#include "looks/model.hpp"

namespace rhomb::geometry {

/// The skins of what is drawn as polygons in both views: sectors, decals, and things that are all
/// texture. Any number of threads may ask at once.
class TextureCache {
 public:
  explicit TextureCache(const WorldState& world) : world_(&world) {}

  /// Call it after the world has changed, from one thread, before asking.
  void catch_up();
  /// By its number among the sectors' textures.
  const Skin& texture(int number);
  SectorSkins at(std::int64_t milliseconds) {
    return {[this](int number) -> const Skin& { return texture(number); }, milliseconds};
  }
  const looks::Model& box(TypeId type);
  /// One of those whose texels are indices, in its brightest colours; or any other as it is.
  const Skin& in_color(int number);
  /// A frame of a type's sprite, as it is.
  const Skin& picture(TypeId type, int frame);

  mesh::PoseCache poses;

 private:
  const WorldState* world_;
  std::array<std::size_t, 2> counts_{};
  LazyTable<Skin> textures_;
  LazyTable<Skin> colored_;
  LazyTable<looks::Model> boxes_;
  std::mutex mutex_;
  std::map<std::pair<TypeId, int>, Skin> pictures_;
};

}  // namespace rhomb::geometry
