#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "first_person/projection.hpp"
#include "first_person/scene_cache.hpp"
#include "geometry/ground.hpp"
#include "geometry/ground_marks.hpp"
#include "geometry/sectors.hpp"
#include "light/fog_data.hpp"
#include "light/lamps.hpp"
#include "mesh/assembly.hpp"
#include "world/highlight.hpp"

namespace rhomb::first_person {

/// A model in its place: a thing, a standing tile, a particle or the weapon.
struct Prop {
  const looks::Model* model = nullptr;
  Vec3 foot;  ///< From the eye.
  std::uint32_t factor = 0;
  bool tilts = false;  ///< A billboard that does so faces the eye however that is pitched.
  const world::ThingStore::Slot* slot = nullptr;
  Hit source{};          ///< With the place of its foot.
  unsigned covered = 0;  ///< As `add_block` takes it.
  Vec2 shift{};          ///< Of a billboard that is a layer: to the right and upward, in cells.

  [[nodiscard]] double scale() const { return slot != nullptr ? slot->look.scale : 1; }
};

/// A mesh in its place. It is posed only if it may show.
struct MeshProp {
  mesh::Instance instance;  ///< Its world has the eye at the origin.
  int level;
  float brightness;
  Hit source;
};

/// Some polygons that are culled and sorted as one. They are made only if they may show.
struct Batch {
  enum class Kind : std::uint8_t { prop, patch, piece, water, mesh };

  Rect bounds;
  float distance;  ///< Of its nearest part.
  std::uint32_t
      number;  ///< Among the scene's props, meshes or patches, or the world's convex pieces.
  Kind kind;
  bool blends = false;
  bool is_billboard = false;
};

/// All that one frame needs. It does not change, so any thread may draw from it.
struct Scene {
  struct Patch {
    const geometry::Ground* ground;
    Cell first;
  };

  /// A piece of a mark or a shadow on the ground.
  struct Stain {
    Rect bounds;
    geometry::GroundPatch patch;
  };
  /// A thing that has a flash or an outline, with its layers.
  struct Highlighted {
    world::Highlight colors;
    Rect bounds;  ///< With the outline.
    std::vector<Batch> batches;
  };

  /// Whether anything is thrown on the surfaces that are drawn.
  [[nodiscard]] bool has_stains() const { return !decals.empty() || !stains.empty(); }
  /// Whether light or fog changes any colour.
  [[nodiscard]] bool is_lit() const { return !lamps.is_plain() || fog; }

  /// How much of what is at a place shows through the fog of war, from 0 to 255.
  [[nodiscard]] int presence_at(Position place) const {
    return fog ? FogData::presence_at(fog->level_at(place)) : 255;
  }

  Projection projection;
  /// Whether the portal walk draws the sectors, which are then in no batch. It is quicker, but
  /// knows only level floors, upright walls and whole texels, and sees nothing outside.
  bool walks_portals;
  Texture sky;  ///< One column of the frame.
  bool has_levels_of_detail;
  std::shared_ptr<geometry::ModelCache> models{};
  std::vector<Batch> batches{};  ///< From near to far.
  std::vector<Prop> props{};
  std::vector<MeshProp> meshes{};
  std::vector<Patch> patches{};
  std::vector<std::unique_ptr<geometry::Ground>> ground{};
  geometry::SectorSkins sector_skins{};
  const Skin* sky_picture = nullptr;
  light::Lamps lamps{};
  std::vector<Projector> decals{};
  std::vector<Stain> stains{};
  std::vector<Highlighted> highlighted{};
  const PickFilter* filter = nullptr;  ///< Null unless it is for a pick.
  std::shared_ptr<const FogData> fog{};
  FogPatches fog_patches{};
  std::vector<std::uint32_t> fog_corners{};
};

/// Makes scenes, and keeps what it derived from the world for the next. Any thread may ask.
class SceneMaker {
 public:
  explicit SceneMaker(const WorldState& world) : world_(&world), cache_(world) {}

  /// For picking a pixel, it has only what may show there.
  Scene make(Size frame, const Eye& eye, std::optional<Point> picked = {},
             const PickFilter* filter = nullptr);
  /// See `SceneCache`.
  void prepare(Position eye, Deadline deadline);

 private:
  void add_grid(Scene& scene);
  void add_ground(Scene& scene, const std::shared_ptr<const geometry::GridChunk>& chunk);
  void add_sectors(Scene& scene);
  void add_things(Scene& scene, bool sees_all, ThingId own);
  void add_particles(Scene& scene);
  void add_decals(Scene& scene);

  const WorldState* world_;
  std::mutex mutex_;
  SceneCache cache_;
};

}  // namespace rhomb::first_person
