#pragma once

#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "core/vec3.hpp"
#include "rhomb/world.hpp"
#include "world/height_field.hpp"
#include "world/journal.hpp"
#include "world/particle.hpp"
#include "world/sectors/outline_cut.hpp"
#include "world/supplies.hpp"
#include "world/terrain_brush.hpp"
#include "world/thing_store.hpp"
#include "world/tile_plane.hpp"
#include "world/wall_covers.hpp"
#include "world/wiring.hpp"

namespace rhomb {
namespace world {

/// A flat picture that belongs to no cell: a map's image layer.
struct Backdrop {
  TypeId type = TypeId::none;
  Plane plane{};
  int order = 0;
  Point corner{};  ///< In pixels.
  bool repeat_x = false;
  bool repeat_y = false;
};

/// What the edited cells held when a simulation began. Keys are the plane, y and x.
struct Originals {
  std::map<std::tuple<int, int, int>, TypeId> tiles{};
  std::map<std::pair<int, int>, Fixed> heights{};
  int sector_count = 0;
};

/// The files that a world was read from.
struct Source {
  std::string name;
  std::filesystem::path folder;
  std::uint64_t fingerprint = 0;
};

}  // namespace world

struct World::State {
  /// `range` has the cells of `given.size`, and perhaps more.
  State(const WorldOptions& given, const CellRange& range);
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() = default;

  [[nodiscard]] Fixed floor_of(int storey) const { return options.storey_height * storey; }
  [[nodiscard]] int storey_at(Position position) const;
  /// The middle of a tile's base, on the ground as it is now.
  [[nodiscard]] Position foot_of(const world::TilePlane& plane, Cell cell, TypeId type) const;
  [[nodiscard]] Box box_of(const world::TilePlane& plane, Cell cell, TypeId type) const {
    return Box::standing(foot_of(plane, cell, type), types[type].form.size);
  }
  /// The tile that shows in a cell: on steps, a transition may stand in for the plane's own.
  [[nodiscard]] TypeId shown_for(TypeId type, Cell cell) const {
    const bool stepped = heights.smoothing() == Smoothing::steps && !heights.is_level();
    return stepped && !types[type].transitions.empty() ? transition_for(type, cell) : type;
  }
  [[nodiscard]] TypeId transition_for(TypeId type, Cell cell) const;
  /// Of the map, in x and y.
  [[nodiscard]] Vec2 middle() const;
  /// The lattice as it is seen at a heading. The middle of the map keeps its pixel.
  [[nodiscard]] world::Lattice turned(double heading) const;
  /// The way from any place to the viewer at heading 0, in degrees.
  [[nodiscard]] double toward_viewer() const { return is_plan ? 45 : lattice.toward_viewer(); }
  /// Around the sectors as they are seen at heading 0.
  [[nodiscard]] Rect picture_of_sectors() const;
  /// The height of the tiles that bear movers at a place, piled up from that place's own.
  [[nodiscard]] Fixed top_of_tiles(Position place) const;
  /// See `World::ground`.
  [[nodiscard]] Position ground(Position position, int storey) const;
  [[nodiscard]] Vec3 ground_normal(Position place) const;
  /// Where views show a thing.
  [[nodiscard]] Position shown(std::uint32_t slot) const {
    const world::ThingStore::Slot& own = things.shown(slot);
    if (!own.figure || (lag == 0 && !own.is_placed)) return own.thing.position;
    return own.thing.position + things.drift_of(slot, lag);
  }
  /// The frame of a thing that is seen from `toward_viewer`, in degrees.
  [[nodiscard]] int frame_of(std::uint32_t slot, std::int64_t milliseconds,
                             double toward_viewer) const {
    const Thing& thing = things[slot].thing;
    const world::TypeEntry& type = types[thing.type];
    const int pose = type.animations.empty()
                         ? type.frame_at(milliseconds, thing.frame)
                         : type.directions *
                               type.animations.pose_of(thing.parent ? things.actor_of(slot) : thing,
                                                       things[slot].is_walking, milliseconds,
                                                       thing.angle.to_double() - toward_viewer);
    return pose + type.view_for(thing.angle, toward_viewer);
  }
  /// While it is simulated: calls `visit(plane, cell, type)` for each tile that is not the
  /// original.
  template <typename Visit>
  void for_each_edited_tile(const Visit& visit) const {
    for (const auto& [key, original] : originals->tiles) {
      const auto [plane, y, x] = key;
      if (const TypeId now = planes[to_size(plane)][{x, y}]; now != original)
        visit(plane, Cell{x, y}, now);
    }
  }
  /// The same with `visit(cell, height)`.
  template <typename Visit>
  void for_each_edited_height(const Visit& visit) const {
    for (const auto& [key, original] : originals->heights) {
      const Cell cell{key.second, key.first};
      if (const Fixed now = heights.of_cell(cell); now != original) visit(cell, now);
    }
  }
  /// Whether what lies around the sectors is part of the world.
  [[nodiscard]] bool has_country() const;
  /// The piece of the sector that `World::sector_at` gives.
  [[nodiscard]] std::optional<int> piece_at(Position position) const;
  /// Keeps the first so many sectors, and adds others, which are checked.
  void replace_sectors(int kept, const std::vector<Sector>& added);
  /// Made once for all that share a picture. With none it is plain stone.
  int material_for(const Sprite& picture, bool is_wall, const std::vector<int>& milliseconds = {});
  /// The same, but with none it is ripples.
  int water_material_for(const Sprite& picture);
  /// Tells views that a sector looks different.
  void redraw_room(int room);
  /// Makes views show sectors with their floors and their ceilings so much lower, by sector.
  void show_rooms_behind(const std::map<int, std::array<Fixed, 2>>& steps);
  /// Makes guises follow the sectors that they are made from.
  void update_guises();
  /// It takes any heights.
  void change_room(int room, const SectorState& state);
  /// These throw `Error`.
  void check(Cell cell) const;
  void check(Position position) const;
  void check(const Thing& thing) const;
  static void check(const SectorState& state);
  static void check(const Sector& sector);

  /// Which of `maps` is nearest to a place. Objects have their ids within one map.
  [[nodiscard]] int map_at(Position place) const;

  WorldOptions options;
  CellRange cells;
  world::Lattice lattice;
  Rect picture;  ///< The part of Tiled's plane that is the world's picture.
  /// Its map is a plan of rooms on squares, which views show as if those were diamonds.
  bool is_plan = false;
  world::Source source;
  std::shared_ptr<world::Supplies> supplies;  ///< Null but for a WAD.
  std::vector<CellRange> maps;                ///< Those that it was joined from.
  std::vector<std::string> warnings;          ///< Of what its files ask for, and do not get.
  world::Journal journal;
  world::CollisionJournal collisions;
  std::optional<world::Originals> originals;  ///< While it is simulated.
  world::TypeTable types;
  world::HeightField heights;
  std::deque<world::TilePlane> planes;
  std::vector<world::Backdrop> backdrops;
  int next_order = 0;
  std::vector<world::TerrainBrush> brushes;
  std::map<std::tuple<int, int, int>, Properties> data;
  std::vector<std::pair<std::string, Properties>> layers;  ///< Of the map, groups too.
  world::ThingStore things;
  world::Sectors sectors;
  world::WallCovers wall_covers;
  world::Wiring wiring;
  std::vector<world::Particle> particles;
  /// A game's second list has those of its ticks of play, which may be more or fewer than its
  /// others.
  std::array<std::vector<GroundMark>, 2> marks;
  std::size_t open_marks = 0;  ///< The list that is added to.
  Fixed lag;                   ///< The share of a tick by which views are behind.
  world::Optics optics;
  TypeId sky = TypeId::none;
  int map_sky = world::no_material;         ///< While that stands in for it.
  std::vector<world::RoomPlan> room_plans;  ///< Empty for a WAD.
  /// By a picture's pixels, and whether it is for walls. The sprite keeps the pixels there.
  std::map<std::pair<const void*, bool>, std::pair<Sprite, int>> sector_materials;
  int plain_water = world::no_material;
};

}  // namespace rhomb
