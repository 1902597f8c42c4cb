#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "core/lazy_table.hpp"
#include "geometry/texture_cache.hpp"
#include "iso/art.hpp"
#include "iso/baked_figures.hpp"
#include "iso/depth_scale.hpp"
#include "iso/faces.hpp"

namespace rhomb::iso {

/// A picture at some *level* is halved so many times.
constexpr int last_level = 8;

/// Prepares each frame's art when it is first needed. Any number of threads may ask at once.
class ArtCache {
 public:
  /// One frame at one heading.
  struct View {
    [[nodiscard]] std::size_t bytes() const {
      return sizeof(View) + (floor.faces.size() + block.faces.size()) * sizeof(Face);
    }

    const TurnableFrame* solid;
    Faces floor;
    Faces block;
  };
  struct Heading {
    double degrees;
    bool is_turned;  ///< Its lattice is not the one that the art was drawn for.
    int level;
    world::Lattice whole;  ///< At level 0.
    world::Lattice lattice;
    LazyTable<View> views;
  };

  explicit ArtCache(const WorldState& world)
      : textures(world), figures(world, textures.poses), world_(&world) {
    levels_[0] = std::make_unique<Level>();
  }

  /// These two are for one thread at a time, and the first comes before asking.
  void catch_up();
  std::shared_ptr<Heading> heading(double degrees, int level);

  /// The level is 0, or that of some heading.
  [[nodiscard]] const DepthSprite& art(TypeId type, int frame, bool on_slope, int level) {
    return levels_[to_size(level)]->arts.get(2 * number_of(type, frame) + (on_slope ? 1 : 0), [&] {
      return make_art(type, frame, on_slope, level);
    });
  }
  /// The same, scaled about a pixel.
  const PlacedArt& scaled(TypeId type, int frame, Vec2 foot, int steps, int level);
  const TurnableFrame& solid(TypeId type, int frame, int level);
  [[nodiscard]] const View& view(Heading& heading, TypeId type, int frame) {
    return heading.views.get(number_of(type, frame),
                             [&] { return make_view(heading, type, frame); });
  }

  /// Of all that it keeps but the figures, which make room among themselves.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  geometry::TextureCache textures;
  BakedFigures figures;
  /// Turned faces as sprites: by type, frame, level and scale, and by heading and foot.
  RecentCache<std::pair<std::array<int, 4>, std::array<double, 3>>, PlacedArt> flattened{
      std::size_t{16} << 20};

 private:
  struct Level {
    LazyTable<DepthSprite> arts;
    LazyTable<TurnableFrame> solids;
    // The 16 at which a camera rests, and the latest of any other.
    std::array<std::shared_ptr<Heading>, 17> headings;
  };

  [[nodiscard]] std::size_t number_of(TypeId type, int frame) const {
    return first_frames_[index_of(type)] + to_size(frame);
  }
  template <typename Value, typename... Arguments>
  std::unique_ptr<Value> counted(const Arguments&... arguments) {
    auto made = std::make_unique<Value>(arguments...);
    bytes_ += made->bytes();
    return made;
  }
  void grow(Level& level) const;
  std::unique_ptr<DepthSprite> make_art(TypeId type, int frame, bool on_slope, int level);
  std::unique_ptr<View> make_view(const Heading& heading, TypeId type, int frame);

  const WorldState* world_;
  std::vector<std::size_t> first_frames_{0};                   // By type, and one more.
  std::array<std::unique_ptr<Level>, last_level + 1> levels_;  // Null until it is asked for.
  std::recursive_mutex mutex_;
  std::map<std::tuple<std::size_t, int, int, double, double>, std::unique_ptr<PlacedArt>> scaled_;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace rhomb::iso
