#pragma once

#include <array>
#include <vector>

#include "core/lazy_table.hpp"
#include "core/vec3.hpp"
#include "geometry/polygon.hpp"
#include "looks/model.hpp"
#include "world/world_state.hpp"

namespace rhomb::light {

/// A convex face. Two corners may be the same.
using Quad = std::array<Vec3, 4>;

/// Finds what stops light in a world. Any number of threads may ask at once.
class Casters {
 public:
  explicit Casters(const WorldState& world) : world_(&world) {}

  /// Call it after the world has changed, from one thread, before asking.
  void catch_up();
  /// Judges a type before any lamp is near it, if the world has a lamp.
  void prepare(TypeId type) const;
  /// Adds the faces that may cast a shadow within `radius` of a lamp, from that lamp.
  void find(Position lamp, Fixed radius, std::uint32_t own_slot, std::vector<Quad>& faces) const;

 private:
  /// What a type is to light.
  struct Shape {
    enum class Kind : std::uint8_t {
      clear,
      box,
      slab,     ///< A floor, if it is above the ground.
      barrier,  ///< It is solid, but its art may stand anywhere in it.
      mesh,
    };

    Kind kind = Kind::clear;
    Offset size;
    std::vector<Box> parts{};                     ///< In place of that, as a tile.
    std::shared_ptr<const looks::Model> model{};  ///< If it is all texture.
  };

  using AddMesh =
      std::function<void(const Mesh&, const Affine& placement, const std::vector<int>& hidden)>;

  [[nodiscard]] const Shape& shape_of(TypeId type) const {
    return shapes_.get(index_of(type), [&] { return std::make_unique<Shape>(judge(type)); });
  }
  [[nodiscard]] Shape judge(TypeId type) const;
  void add_tiles(const world::TilePlane& plane, const CellRange& squares, std::vector<Box>& boxes,
                 const AddMesh& add_mesh) const;
  void add_things(const Box& near, std::uint32_t own_slot, std::vector<Box>& boxes,
                  const geometry::Visit& add_shape, const AddMesh& add_mesh) const;

  const WorldState* world_;
  std::size_t known_ = 0;
  mutable LazyTable<Shape> shapes_;
};

}  // namespace rhomb::light
