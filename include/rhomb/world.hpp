#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "rhomb/grid_layout.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb {

/// How the ground runs between the heights at the centres of cells.
enum class Smoothing : std::uint8_t { steps, bilinear, spline };

struct WorldOptions {
  Size size{64, 64};  ///< In cells.
  GridLayout grid{};
  std::optional<double> z_unit{};  ///< Pixels for one cell of height. Default: the tile height.
  Fixed storey_height = 2;
  Smoothing smoothing = Smoothing::spline;
  double hill_shading = 0.5;          ///< From 0 to 1.
  Color background{24, 26, 32};       ///< For a window, where nothing is drawn.
  std::optional<Fixed> eye_height{};  ///< Over the feet. Default: 0.55 of a storey.
  Color sky_color{84, 146, 222};      ///< Overhead, in first person. It pales toward the horizon.
  Properties properties{};
  Color ambient = Color::white();  ///< The light that is everywhere. White is full day.
  /// In first person, open country starts to fade into the sky so many cells away, and is gone at
  /// `fog_end`, which is from 1 to 256.
  double fog_start = 28;
  double fog_end = 80;
  bool bilinear = false;  ///< In first person, texels are blended and do not show as squares.
};

/// What can change of how a world looks in first person. It starts as the options have it.
struct Atmosphere {
  Color sky_color;
  /// Its sprite goes once round the sky, with the horizon across its middle. Default: the map's.
  TypeId sky = TypeId::none;
  double fog_start = 28;
  double fog_end = 80;
  bool bilinear = false;
};

/// A grid of cells with planes of tiles and heights, sectors, and the things on both.
///
/// An edit shows in a view's next frame. Reading outside the grid gives nothing, and a stale
/// `ThingId` is harmless; any other misuse throws `Error` and changes nothing. Any number of
/// threads may read a world while none edits it.
class World {
 public:
  /// Nothing is higher or lower than this many cells.
  static constexpr int max_height = 120;

  explicit World(const WorldOptions& options = {});
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  [[nodiscard]] const WorldOptions& options() const;
  [[nodiscard]] CellRange cells() const;
  /// Cells count as in Tiled. Positions on a staggered grid run along the diamonds' edges, as on a
  /// diamond grid, with cell (0, 0) from (0, 0) to (1, 1).
  [[nodiscard]] Cell cell_at(Position position) const;
  /// The middle of a cell's floor.
  [[nodiscard]] Position centre(Cell cell, int storey = 0) const;
  /// The point of a storey's floor that is straight under or over `position`; or, in a sector, of
  /// its floor. It is on top of any tiles there that bear movers.
  [[nodiscard]] Position ground(Position position, int storey = 0) const;

  /// What the files of its map and its models ask for, and do not get. One line each.
  [[nodiscard]] std::vector<std::string> warnings() const;

  void set_ambient(Color light);
  [[nodiscard]] Atmosphere atmosphere() const;
  void set_atmosphere(const Atmosphere& atmosphere);

  // Types. They never change.

  TypeId add_type(Type type);
  [[nodiscard]] const Type& type(TypeId id) const;
  /// The first of that name in any letter case, or `none`.
  [[nodiscard]] TypeId find_type(std::string_view name) const;

  // Planes. They take 2 bytes a cell, in chunks that exist only where there are tiles.

  PlaneId add_plane(Plane plane);
  [[nodiscard]] std::vector<PlaneId> planes() const;
  [[nodiscard]] const Plane& plane(PlaneId id) const;
  [[nodiscard]] std::optional<PlaneId> find_plane(std::string_view name) const;
  [[nodiscard]] TypeId tile(PlaneId plane, Cell cell) const;
  void set_tile(PlaneId plane, Cell cell, TypeId type);
  void fill(PlaneId plane, const CellRange& cells, TypeId type);

  /// Of the map's first layer or group of that name in any letter case, or null.
  [[nodiscard]] const Properties* layer_properties(std::string_view name) const;

  void add_terrain_set(TerrainSet set);
  /// Fills a cell with a terrain, and changes as many tiles around it as it takes to make the
  /// borders right. False, with nothing changed, if the set lacks the tiles for that.
  bool set_terrain(PlaneId plane, Cell cell, std::string_view terrain);

  // Heights, to 1/256 of a cell. A hexagonal grid has none.

  [[nodiscard]] Fixed height(Cell cell) const;
  /// Whatever stands there rises or sinks with the ground.
  void set_height(Cell cell, Fixed height);

  // Data of single cells, such as the wood or the ore that is left. It takes memory where it is
  // set.

  [[nodiscard]] const Properties& data(Cell cell, int storey = 0) const;
  void set_data(Cell cell, Property property, int storey = 0);

  // Sectors.

  /// Returns the first one's id. Sectors may lie over each other; where their heights overlap too,
  /// the smaller takes the place of the larger, as a platform or a pillar does. Corners within 1/32
  /// of a cell of an edge are joined to it. All sectors are cut anew, so add many at once. A WAD's
  /// level takes no more.
  SectorId add_sectors(const std::vector<Sector>& sectors);
  [[nodiscard]] int sector_count() const;
  /// The first of that name in any letter case.
  [[nodiscard]] std::optional<SectorId> find_sector(std::string_view name) const;
  /// Of those over and under a place, the one whose floor is next below it, or else the lowest.
  /// On or over a roof there is none.
  [[nodiscard]] std::optional<SectorId> sector_at(Position position) const;
  [[nodiscard]] SectorState state(SectorId id) const;
  void set_state(SectorId id, const SectorState& state);
  /// The sectors that a fan of rays passes through, in the order of their ids. The rays start at
  /// `eye`, spread evenly over `spread` degrees about `angle`, and reach up and down without limit.
  /// A sector that falls between two of them is missed.
  [[nodiscard]] std::vector<SectorId> sectors_in_sight(Position eye, Fixed angle, Fixed spread = 90,
                                                       int rays = 64) const;

  // Things. A query finds each thing once, however many cells it covers.

  ThingId add(Thing thing);
  /// Null if it is gone. The pointer lasts until the next edit.
  [[nodiscard]] const Thing* find(ThingId id) const;
  [[nodiscard]] std::optional<Box> box(ThingId id) const;
  /// These return false if the thing is gone.
  bool move(ThingId id, Position to);
  bool edit(ThingId id, const std::function<void(Thing&)>& change);
  bool remove(ThingId id);

  [[nodiscard]] std::vector<ThingId> things() const;
  /// The first of that name in any letter case, or none.
  [[nodiscard]] ThingId find_thing(std::string_view name) const;
  /// Those whose bases cover some of the cell, on one storey or on all.
  [[nodiscard]] std::vector<ThingId> things_at(Cell cell, std::optional<int> storey = {}) const;
  /// Those whose boxes overlap this one. To touch it is not enough.
  [[nodiscard]] std::vector<ThingId> things_in(const Box& box) const;
  /// Those whose boxes come within `radius` of `centre`.
  [[nodiscard]] std::vector<ThingId> things_near(Position centre, Fixed radius) const;

  // Marks on the ground, up to 65,536. They are only seen, and saves do not hold them.

  /// In a game it lasts for one tick.
  void add_mark(const GroundMark& mark);
  void clear_marks();

 private:
  friend struct WorldAccess;
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace rhomb
