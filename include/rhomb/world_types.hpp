#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/space.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {

enum class TypeId : std::uint32_t { none };
enum class PlaneId : std::uint32_t {};
/// Sectors count from 0, in the order of their making or of their WAD.
enum class SectorId : std::uint32_t {};

/// Names a thing. Once the thing is removed it names nothing, for ever.
struct ThingId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  /// False for `ThingId{}`, which never names a thing.
  explicit operator bool() const { return generation != 0; }
  friend auto operator<=>(ThingId, ThingId) = default;
};

/// What a picture shows: a piece of floor, a box, or something that stands, such as a tree.
enum class Look : std::uint8_t { flat, block, upright };

enum class Blocks : std::uint8_t { nothing, walking, everything };

/// A cell's height, compared with its neighbour's.
enum class Step : std::uint8_t { level, higher, lower };

/// Makes a tile stand in for another where stepped ground changes height.
struct Transition {
  TypeId of = TypeId::none;
  Step left = Step::level;    ///< Against the neighbour toward -x.
  Step behind = Step::level;  ///< Against the neighbour toward -y.
};

/// A run of a type's poses, such as a walk. One name may have several, each seen from another side.
struct Action {
  std::string name{};
  /// Degrees clockwise on the ground from facing the viewer, so 90 is to the left of the screen.
  /// The nearest is shown.
  double facing = 0;
  std::vector<int> poses{};
  std::vector<int> milliseconds{};  ///< One for each pose.
  bool loops = true;                ///< Or it stays at its last pose.
};

/// A polygon or a line on the ground, in cells. A polygon may be concave, and run either way round.
struct Outline {
  std::vector<Vec2> points{};
  bool closed = true;
};

/// A 3D model, as `load_mesh` reads it.
class Mesh;

/// The shape that a model has for movers and rays, if its type is solid.
enum class Collision : std::uint8_t { box, mesh };

/// What all tiles and things of one kind share.
struct Type {
  std::string name{};
  /// With neither this nor a mesh nothing is drawn, but for a thing with a size and a
  /// `wall_texture`: its box.
  Sprite sprite{};
  /// So many frames of the sprite in a row make one *pose*: seen from the front, and then on around
  /// it to its left.
  int directions = 1;
  /// How long each pose shows. With these the sprite animates by itself.
  std::vector<int> milliseconds{};
  /// Default: `block` with a size, and otherwise judged from the first frame.
  std::optional<Look> look{};
  /// Its box. Tiles without one are painted in the order of their planes and cells, as in Tiled.
  std::optional<Offset> size{};
  /// The pixel of the front corner of the box's base. Default: on the picture's bottom edge, so
  /// that the base is centred across it.
  std::optional<Vec2> anchor{};
  /// In a plane: pixels from the bottom left of the cell to that of the picture, like Tiled's tile
  /// offset. Default: the box stands in the middle of the cell.
  std::optional<Vec2> tile_offset{};
  Blocks blocks = Blocks::nothing;
  Fixed cost = 1;  ///< Of walking over it.
  Fixed strength = 0;
  /// In first person these take the place of what the sprite shows of its sides, its top and its
  /// underside. Each is one cell wide, and repeats. On the ground, the first is for the cliffs
  /// under it, and the last makes a ceiling one storey up.
  Sprite wall_texture{};
  Sprite floor_texture{};
  Sprite ceiling_texture{};
  std::optional<Transition> transition{};
  Properties properties{};
  /// With these, a thing shows the one that it names; or else "walk" or "run" while it goes, and
  /// "idle" or "stand" while it does not. Failing those it shows the first.
  std::vector<Action> actions{};
  /// For each frame a grey picture of its size, which says how high each pixel is: white is the top
  /// of the box. Without it, depths are those of the box's front.
  Sprite depth{};
  /// Its base to movers and rays, in place of its box's. They count from the middle of that, and
  /// reach at most 64 cells past it.
  std::vector<Outline> outlines{};
  /// For a tile with no size: the boxes that its picture shows, from the middle of its cell's
  /// floor. They make it a block, and it is still painted in the editor's order.
  std::vector<Box> boxes{};
  bool bears = false;  ///< As a tile, those boxes are solid, and movers stand on them.
  /// Its origin is at the middle of the base. Beside a sprite, it shows in first person, and when
  /// the world is turned unless the sprite has several directions. With no sprite and no size, its
  /// box is the mesh's, and turns with it.
  std::shared_ptr<const Mesh> mesh{};
  Collision collision = Collision::box;
  /// If the sprite was trimmed: a whole frame as it was drawn, in pixels from the feet. Layers are
  /// lined up by the middles of these.
  std::optional<Rect> untrimmed{};
};

/// One tile for each cell. A world has as many as it likes: floors, walls, plants.
struct Plane {
  std::string name{};
  int storey = 0;
  std::optional<Fixed> z{};  ///< Above the ground. Default: that of the storey's floor.
  bool visible = true;
  std::uint8_t opacity = 255;
  BlendMode blend = BlendMode::normal;
};

/// Makes a thing slide out of its box, and be hidden where it is out.
struct Door {
  /// Sideways is along the box's longer side, toward -x or -y.
  enum class Opens : std::uint8_t { up, sideways };

  Opens opens = Opens::up;
  Fixed open = 0;       ///< From 0 to 1.
  Fixed speed = 3;      ///< In cells a second.
  Fixed wait = 3;       ///< Seconds until it closes again. 0: never.
  bool locked = false;  ///< Movers cannot open it.
};

/// Makes a thing travel up and down, with whoever stands on its box.
struct Lift {
  Fixed rise = 2;    ///< From its first stop to its second. It may be negative.
  Fixed speed = 1;   ///< In cells a second, up to 15.
  Fixed wait = 1.5;  ///< Seconds at each stop.
  Fixed raised = 0;  ///< How much of its rise is in the thing's position.
  /// Or it moves only when it is worked. Then it goes back after `wait`, unless that is 0.
  bool automatic = true;
};

/// Makes the base of a thing's box a slope, as for stairs.
struct Ramp {
  enum class Toward : std::uint8_t { plus_x, minus_x, plus_y, minus_y };

  Toward toward = Toward::plus_x;
  Fixed rise = 2;
  std::optional<Fixed> angle{};  ///< In place of `toward`: degrees from +x toward +y.
};

/// Sends a mover that enters a thing's box elsewhere.
struct Warp {
  std::optional<Position> to{};  ///< Default: the start of the other map.
  /// A map's file, or a level of the same WAD. With one, the mover stays and has `exited`.
  std::filesystem::path map{};
  std::optional<Fixed> angle{};  ///< Where the mover then faces.
};

/// Makes a thing cut a doorway or a window in each outer wall of a sector that its base overlaps.
struct Opening {
  std::optional<Fixed> floor{};  ///< Both default to the sector's own.
  std::optional<Fixed> ceiling{};
};

/// Lays a thing's sprite on whatever is at its position, such as a stain or a poster, in place of
/// drawing the thing. On a floor, the picture's top is toward the thing's angle.
struct Decal {
  Offset normal{0, 0, 1};  ///< Away from the surface, as a `Hit` gives it.
  Fixed width = 0.5;       ///< In cells, up to 64.
};

/// Makes a thing's sprite the texture of the sectors' walls that a line runs along, in place of
/// drawing the thing. With no sprite, it moves and scales their own.
struct Wall {
  /// In cells from the thing's position. A line that is a little to one side of a wall, up to 1/4
  /// of a cell, is for that side alone. The texture starts at its left end.
  std::vector<Vec2> points{};
  Fixed offset_x = 0;  ///< In cells to the right.
  Fixed offset_y = 0;  ///< In cells downward.
  Fixed scale = 1;     ///< From 1/64 to 64. At 1 a sprite is one cell wide.
};

/// What is done to a *machine*: a door, a lift or a sector.
struct Operation {
  /// Doors and lifts know only the first three. To a lift, open is its second stop.
  enum class Effect : std::uint8_t {
    toggle,  ///< A sector that was made shut opens as a door does, and any other goes as a lift.
    open,    ///< A sector's ceiling rises to just under the lowest of its neighbours'.
    close,
    floor,
    ceiling,
    stairs,  ///< Each next neighbour of the same name rises by `by` more than the last.
    light,   ///< It becomes `by`, from 0 to 1.
  };
  /// A height that is found when the sector starts. All but the first three are among its
  /// neighbours.
  enum class Height : std::uint8_t {
    zero,
    own_floor,
    own_ceiling,
    lowest_floor,
    highest_floor,
    next_floor,  ///< The nearest above its own.
    lowest_ceiling,
    highest_ceiling,
    next_lower_floor,
    next_ceiling,
    next_lower_ceiling,
  };

  Effect effect = Effect::toggle;
  std::optional<Height> to{};    ///< For a floor or a ceiling. Default: where it is.
  Fixed by = 0;                  ///< Added to that.
  std::optional<Fixed> speed{};  ///< In cells a second, up to 60. Default: the machine's own, or 2.
  /// Seconds until it goes back, or 0 for never. Default: the machine's own; for a sector, 3 when
  /// it is toggled and otherwise 0.
  std::optional<Fixed> wait{};
};

/// Makes a thing work machines. If the thing has a warp, that too acts only when this does.
struct Switch {
  enum class Trigger : std::uint8_t { use, touch };

  /// The name of things and sectors, in any letter case; or the id of an object of the map.
  std::string target{};
  Operation operation{};
  Trigger trigger = Trigger::use;
  bool repeats = true;  ///< Or it does nothing once it is on.
  bool on = false;      ///< It changes each time that it works.
  std::string only{};   ///< The name of the type of those who can work it. Default: any.
  std::vector<SectorId> sectors{};  ///< More targets.
};

/// Makes a thing shine on all around it that walls and floors do not hide from it.
struct Light {
  Color color = Color::white();  ///< Its alpha is its strength.
  Fixed radius = 5;              ///< Where it has faded away. Up to 64.
  Fixed height = 1;              ///< Over the thing's position.
  bool nightly = false;          ///< It shines only so far as the ambient light is dark.
};

/// What a thing's action does at its end.
enum class Ending : std::uint8_t {
  as_drawn,  ///< It loops or holds, as its art says.
  loop,
  hold,  ///< It stays at its last pose.
  stop,  ///< A simulation then clears it, so that the thing walks and stands by itself again.
};

/// A colour that covers a thing, as much as its alpha says, and fades away.
struct Flash {
  Color color = Color::white();
  std::int64_t start = 0;  ///< In the milliseconds that views are given.
  int milliseconds = 200;
};

/// An item or a mover: something with a place and properties of its own.
struct Thing {
  TypeId type = TypeId::none;
  Position position{};  ///< Of the middle of its base.
  /// Default: the one that its height above the ground is in. It is found anew when the thing
  /// moves.
  std::optional<int> storey{};
  Fixed angle = 0;     ///< Where it faces, in degrees from +x toward +y.
  int frame = 0;       ///< Its pose, unless the type animates. It counts round and round.
  bool mover = false;  ///< It changes in most frames, so views should not keep it in their caches.
  bool visible = true;
  std::uint8_t opacity = 255;
  Color tint = Color::white();
  BlendMode blend = BlendMode::normal;
  std::optional<Color> silhouette{};  ///< Shown where scenery hides it.
  std::optional<Door> door{};
  int map_id = 0;  ///< Its object's id in the map file, or 0.
  std::string name{};
  Properties properties{};
  std::optional<Lift> lift{};
  std::optional<Ramp> ramp{};
  std::optional<Warp> warp{};
  std::optional<Light> light{};
  std::string action{};           ///< One of its type's, in any letter case.
  std::int64_t action_start = 0;  ///< In the milliseconds that views are given.
  std::optional<Opening> opening{};
  std::optional<Switch> control{};
  std::string gives_key{};  ///< A mover that touches it takes it, and then has this key.
  std::string needs_key{};  ///< The key without which no mover works this door or switch.
  std::optional<Decal> decal{};
  std::optional<Wall> wall{};
  /// It shares this thing's place and angle, is not solid, and is hidden and removed with it.
  ///
  /// With no `offset`, an upright sprite on another is a *layer* if their frames are of one size or
  /// both have actions. It then shares its parent's action, frame, scale, colours and outline too.
  ThingId parent{};
  /// If both have meshes: the node of the parent's that carries its own.
  std::string bone{};
  std::vector<std::string> hidden_nodes{};  ///< Of its mesh, with all that is under them.
  Offset offset{};  ///< From its parent: ahead of that, to its right, and upward. Within 64 cells.
  /// Among those that are attached at one place, a higher is drawn over a lower, and their parent
  /// is 0. One that is attached with 0 gets the next number over the others. Within 100.
  int order = 0;
  Fixed action_speed = 1;  ///< From 1/64 to 64.
  Ending action_ending = Ending::as_drawn;
  /// Overrules its type. A body that is not solid passes through other bodies, but not walls.
  std::optional<bool> solid{};
  /// These three are for what has a sprite or a mesh, and is no decal and no wall. The scale is
  /// from 0 to 16, and changes neither its box nor its body.
  Fixed scale = 1;
  std::optional<Flash> flash{};
  std::optional<Color> outline{};
  bool shadow = false;  ///< A soft one lies on the ground under it.
};

/// A shape that is drawn on the ground: over hills and floors, and under whatever stands there.
struct GroundMark {
  enum class Shape : std::uint8_t {
    line,
    circle,  ///< Around `from`.
    box,     ///< `from` and `to` are opposite corners, and its sides run along x and y.
  };

  Shape shape = Shape::line;
  Position from{};  ///< Its height chooses the floor.
  Position to{};    ///< Within 4,096 cells of that.
  Fixed radius = 0.5;
  /// Of a line or a rim, in cells. Without it a line is 1/16 wide, and the others are filled.
  std::optional<Fixed> width{};
  Color color = Color::white();
  ThingId thing{};  ///< With one, `from` is wherever views show that.
};

/// What can change of a sector. With no room between its floor and its ceiling it is solid.
struct SectorState {
  Fixed floor = 0;
  Fixed ceiling = 2;
  int light = 255;  ///< From 0 to 255. The dimmer it is, the sooner distance darkens it.

  friend bool operator==(const SectorState&, const SectorState&) = default;
};

/// How a sector's light changes, between its own and that of its darkest neighbour.
enum class Flicker : std::uint8_t { none, random, fast, slow, glow };

/// A room of any shape. Where two share an edge, each is seen from the other.
///
/// In a world that has tiles, heights or an `Opening`, all around the sectors is open country.
/// Then their outer edges are walls, their ceilings are roofs, and the ground in them is cut away.
struct Sector {
  /// In cells, either way round. An outline inside another is a hole.
  std::vector<std::vector<Vec2>> outlines{};
  SectorState state{};
  bool sky = false;  ///< In place of the ceiling.
  /// Each is one cell wide, and repeats. Default: plain stone.
  Sprite wall_texture{};
  Sprite floor_texture{};
  Sprite ceiling_texture{};
  std::string name{};
  /// They climb by so much from one side of the outlines to the other.
  Fixed floor_rise = 0;
  Fixed ceiling_rise = 0;
  Fixed toward = 0;  ///< Where they climb, in degrees from +x toward +y.
  Flicker flicker = Flicker::none;
  int map_id = 0;  ///< Its object's id in the map file, or 0.
  /// In open country. Default: the wall's, and the ceiling's.
  Sprite outside_texture{};
  Sprite roof_texture{};
  /// The height of a translucent surface. It is only seen: movers wade on the floor under it.
  std::optional<Fixed> water{};
  Color water_color{64, 132, 190, 160};  ///< It multiplies the texture, whose default is ripples.
  Sprite water_texture{};
};

/// A cell of one storey.
struct StoreyCell {
  Cell cell;
  int storey = 0;

  friend bool operator==(StoreyCell, StoreyCell) = default;
};

/// What a pixel shows.
struct Hit {
  ThingId thing;  ///< None for a tile, a sector or the ground.
  Cell cell;      ///< A standing tile's own, and otherwise the one that `position` is over.
  int storey = 0;
  Position position;
  std::optional<SectorId> sector{};  ///< Whose floor, ceiling or wall it is.
  Offset normal{0, 0, 1};            ///< Away from the surface. Its length is 1.
};

/// What a pick looks through.
struct PickFilter {
  bool ground = false;             ///< Through all things, and tiles that are no floor.
  std::vector<ThingId> ignored{};  ///< Through these, and what is attached to them.
  std::string only{};  ///< With one: through all things but those of this name or class.
};

/// Tiles that join into terrains, as in Tiled.
struct TerrainSet {
  struct Tile {
    TypeId type = TypeId::none;
    /// Clockwise from the edge toward -y: edge, corner, edge and so on. 0 is none, and 1 the first
    /// of `terrains`.
    std::array<std::uint8_t, 8> terrains{};
    double probability = 1;
  };

  std::string name{};
  std::vector<std::string> terrains{};
  std::vector<Tile> tiles{};
};

}  // namespace rhomb
