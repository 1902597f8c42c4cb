#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "first_person/grid/chunk.hpp"
#include "first_person/projection.hpp"
#include "light/lamps.hpp"

namespace rhomb::first_person {

/// A model in its place: a thing, a standing tile or the weapon.
struct Prop {
  const Model* model = nullptr;
  Vec2 foot;            ///< From the eye, along the world's axes.
  double rise = 0;      ///< Of its base above the eye.
  double distance = 0;  ///< Of its nearest part.
  Rect bounds{};
  std::uint32_t factor = 0;
  bool blends = false;
  const Thing* thing = nullptr;
  Hit source{};  ///< With the place of its foot.
};

/// All that one frame needs beside the sectors. It does not change, so any thread may draw from it.
struct Scene {
  struct Ground {
    std::shared_ptr<const GridChunk> chunk;
    std::array<const Skin*, std::size_t{GridChunk::side} * GridChunk::side> skins;
  };

  /// Null where there is none in sight.
  [[nodiscard]] const Ground* ground_at(Cell square) const {
    const Cell place{square.x >> GridChunk::side_bits, square.y >> GridChunk::side_bits};
    if (!chunks.contains(place)) return nullptr;
    return ground[to_size((place.y - chunks.first.y) * (chunks.end.x - chunks.first.x) + place.x -
                          chunks.first.x)]
        .get();
  }

  Projection projection;
  Texture sky;  ///< One column of the frame.
  std::shared_ptr<const ModelCache> models{};
  std::vector<Prop> props{};  ///< From near to far.
  CellRange chunks{};
  std::vector<std::unique_ptr<Ground>> ground{};
  Extent ground_bounds{};  ///< From the eye.
  double highest_ground = -Extent::endless;
  light::Lamps lamps{};
};

/// Makes scenes, and keeps what it derived from the world for the next. Any thread may ask.
class SceneMaker {
 public:
  explicit SceneMaker(const WorldState& world) : world_(&world), casters_(world) {}

  Scene make(Size frame, const Eye& eye, bool is_for_picking = false);

 private:
  void catch_up();
  void add_grid(Scene& scene);
  void add_things(Scene& scene, bool sees_all, ThingId own);
  void add_particles(Scene& scene);

  const WorldState* world_;
  light::Casters casters_;
  std::mutex mutex_;
  std::uint64_t revision_ = 0;
  std::shared_ptr<ModelCache> models_;
  std::unordered_map<Cell, std::shared_ptr<const GridChunk>, CellHash> chunks_;
};

}  // namespace rhomb::first_person
