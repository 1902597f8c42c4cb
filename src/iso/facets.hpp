#pragma once

#include <vector>

#include "iso/facet_finder.hpp"
#include "iso/mesh_finder.hpp"
#include "pixel/primitive.hpp"

namespace rhomb::iso {

/// The facets, the meshes and the decals of some area, ready for the rasteriser.
///
/// Its blocks go by columns, and a canvas by rows, so it is given the picture with x and y swapped.
/// An inverse depth is a height over `lowest`.
class Facets {
 public:
  static constexpr double lowest = -128;

  enum class Layer : std::uint8_t { opened, opaque, translucent };
  struct MeshInLayer {
    MeshDraw draw;
    float nearest;
    std::size_t number;  ///< Among `meshes`.
  };
  /// A square of the picture. Pixels count from its corner, whichever part of it is drawn, so that
  /// their bits do not depend on that part.
  struct Region {
    static constexpr int side = 2048;

    /// From the picture to the rasteriser's frame.
    [[nodiscard]] Rect swapped(const Rect& pixels) const {
      return {pixels.y - origin.y, pixels.x - origin.x, pixels.height, pixels.width};
    }

    Point origin;
    Rect area;
    std::array<PrimitiveList, 3> layers{};
    std::array<std::vector<MeshInLayer>, 3> meshes{};
    std::vector<Projector> decals{};
  };

  /// For picking, a facet's mark is its number among the `hits`. The meshes come first.
  void gather(const Sight& sight, const Rect& area, bool is_for_picking = false);

  std::vector<int> pieces;
  std::vector<Region> regions;  ///< None if there is nothing to draw.
  std::vector<SceneryMesh> meshes;
  std::vector<Hit> hits;  ///< With no place.

 private:
  void start_regions(const Rect& area);
  void add(const Sight& sight, const geometry::Polygon& facet, const Paint& paint, Layer layer);
  void add_mesh(const Sight& sight, std::size_t number, bool is_for_picking);
  void add_decals(const Sight& sight, const Rect& area);

  std::vector<ClipVertex> corners_;
  std::vector<std::shared_ptr<const TriangleMesh>> posed_;
};

}  // namespace rhomb::iso
