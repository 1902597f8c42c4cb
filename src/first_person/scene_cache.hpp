#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "core/deadline.hpp"
#include "geometry/grid_chunk.hpp"
#include "light/casters.hpp"

namespace rhomb::first_person {

/// The chunks that hold some squares.
CellRange chunks_around(const Extent& squares);

/// What scenes are made of, kept from one to the next. Use it from one thread at a time.
class SceneCache {
 public:
  explicit SceneCache(const WorldState& world) : casters(world), world_(&world) {}

  /// Call it before asking. If it holds too much, what is far from `eye` goes first.
  void catch_up(Position eye);
  /// Null if it lies off the map. `place` counts in chunks.
  std::shared_ptr<const geometry::GridChunk> chunk(Cell place);
  /// Goes on making what an eye may need that stands there and looks any way.
  void prepare(Position eye, Deadline deadline);

  std::shared_ptr<geometry::ModelCache> models;
  light::Casters casters;

 private:
  void drop_edited(const world::Change& change);
  /// Around all that an eye may see.
  [[nodiscard]] CellRange chunks_near(Position eye) const;
  /// False if all have been planned.
  bool plan_nearest_chunk(Position eye);
  void plan_pile(geometry::ModelCache::Pile* pile);
  void plan_type(TypeId type);

  const WorldState* world_;
  std::uint64_t revision_ = 0;
  std::unordered_map<Cell, std::shared_ptr<const geometry::GridChunk>, CellHash> chunks_;
  /// What `prepare` has looked at, and has still to do. An edit does not make it look again.
  struct Plans {
    std::unordered_set<Cell, CellHash> chunks;
    std::unordered_set<const geometry::ModelCache::Pile*> piles;
    std::unordered_set<TypeId> types;
    std::size_t textures = 0;
    std::deque<std::function<void()>> chores;
  } plans_;
};

}  // namespace rhomb::first_person
