#include "formats/wad/things.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "pixel/rows.hpp"
#include "rhomb/wad.hpp"
#include "world/world_state.hpp"

namespace rhomb::wad {
namespace {

enum : unsigned { solid = 1, hangs = 2, glows = 4, still = 8, floats = 16 };
/// The first kinds. Nothing here can shoot them, or barrels, so neither is in the way.
constexpr std::ptrdiff_t monster_kinds = 20;

/// A weapon's offsets count from the top left of a screen of 320x200, on which it is held 32 lower.
constexpr Point to_hand{159, 168};

struct ThingKind {
  int number;
  const char* picture;  // A sprite and its first frame.
  int radius;
  int height;
  unsigned traits;
};

// clang-format off
constexpr std::array<ThingKind, 114> kinds = {{
    {3004, "POSSA", 20, 56, 0}, {9, "SPOSA", 20, 56, 0},
    {65, "CPOSA", 20, 56, 0}, {3001, "TROOA", 20, 56, 0},
    {3002, "SARGA", 30, 56, 0}, {58, "SARGA", 30, 56, 0},
    {3006, "SKULA", 16, 56, glows | floats}, {3005, "HEADA", 31, 56, floats},
    {69, "BOS2A", 24, 64, 0}, {3003, "BOSSA", 24, 64, 0},
    {68, "BSPIA", 64, 64, 0}, {71, "PAINA", 31, 56, floats},
    {66, "SKELA", 20, 56, 0}, {67, "FATTA", 48, 64, 0},
    {64, "VILEA", 20, 56, 0}, {7, "SPIDA", 128, 100, 0},
    {16, "CYBRA", 40, 110, 0}, {84, "SSWVA", 20, 56, 0},
    {72, "KEENA", 16, 72, hangs | still}, {88, "BBRNA", 16, 16, still},
    {2005, "CSAWA", 20, 16, 0}, {2001, "SHOTA", 20, 16, 0},
    {82, "SGN2A", 20, 16, 0}, {2002, "MGUNA", 20, 16, 0},
    {2003, "LAUNA", 20, 16, 0}, {2004, "PLASA", 20, 16, 0},
    {2006, "BFUGA", 20, 16, 0}, {2007, "CLIPA", 20, 16, 0},
    {2008, "SHELA", 20, 16, 0}, {2010, "ROCKA", 20, 16, 0},
    {2047, "CELLA", 20, 16, 0}, {2048, "AMMOA", 20, 16, 0},
    {2049, "SBOXA", 20, 16, 0}, {2046, "BROKA", 20, 16, 0},
    {17, "CELPA", 20, 16, 0}, {8, "BPAKA", 20, 16, 0},
    {2011, "STIMA", 20, 16, 0}, {2012, "MEDIA", 20, 16, 0},
    {2014, "BON1A", 20, 16, 0}, {2015, "BON2A", 20, 16, 0},
    {2018, "ARM1A", 20, 16, 0}, {2019, "ARM2A", 20, 16, 0},
    {83, "MEGAA", 20, 16, glows}, {2013, "SOULA", 20, 16, glows},
    {2022, "PINVA", 20, 16, glows}, {2023, "PSTRA", 20, 16, glows},
    {2024, "PINSA", 20, 16, glows}, {2025, "SUITA", 20, 16, glows},
    {2026, "PMAPA", 20, 16, glows}, {2045, "PVISA", 20, 16, glows},
    {5, "BKEYA", 20, 16, 0}, {40, "BSKUA", 20, 16, 0},
    {13, "RKEYA", 20, 16, 0}, {38, "RSKUA", 20, 16, 0},
    {6, "YKEYA", 20, 16, 0}, {39, "YSKUA", 20, 16, 0},
    {2035, "BAR1A", 10, 42, 0}, {48, "ELECA", 16, 16, solid},
    {30, "COL1A", 16, 16, solid}, {31, "COL2A", 16, 16, solid},
    {32, "COL3A", 16, 16, solid}, {33, "COL4A", 16, 16, solid},
    {36, "COL5A", 16, 16, solid}, {37, "COL6A", 16, 16, solid},
    {41, "CEYEA", 16, 16, solid | glows}, {42, "FSKUA", 16, 16, solid | glows},
    {47, "SMITA", 16, 16, solid}, {43, "TRE1A", 16, 16, solid},
    {54, "TRE2A", 32, 16, solid}, {2028, "COLUA", 16, 16, solid | glows},
    {85, "TLMPA", 16, 16, solid | glows}, {86, "TLP2A", 16, 16, solid | glows},
    {34, "CANDA", 20, 16, glows}, {35, "CBRAA", 16, 16, solid | glows},
    {44, "TBLUA", 16, 16, solid | glows}, {45, "TGRNA", 16, 16, solid | glows},
    {46, "TREDA", 16, 16, solid | glows}, {55, "SMBTA", 16, 16, solid | glows},
    {56, "SMGTA", 16, 16, solid | glows}, {57, "SMRTA", 16, 16, solid | glows},
    {70, "FCANA", 16, 16, solid | glows}, {49, "GOR1A", 16, 68, solid | hangs},
    {50, "GOR2A", 16, 84, solid | hangs}, {51, "GOR3A", 16, 84, solid | hangs},
    {52, "GOR4A", 16, 68, solid | hangs}, {53, "GOR5A", 16, 52, solid | hangs},
    {59, "GOR2A", 20, 84, hangs}, {60, "GOR4A", 20, 68, hangs},
    {61, "GOR3A", 20, 52, hangs}, {62, "GOR5A", 20, 52, hangs},
    {63, "GOR1A", 20, 68, hangs}, {73, "HDB1A", 16, 88, solid | hangs},
    {74, "HDB2A", 16, 88, solid | hangs}, {75, "HDB3A", 16, 64, solid | hangs},
    {76, "HDB4A", 16, 64, solid | hangs}, {77, "HDB5A", 16, 64, solid | hangs},
    {78, "HDB6A", 16, 64, solid | hangs}, {25, "POL1A", 16, 16, solid},
    {26, "POL6A", 16, 16, solid}, {27, "POL4A", 16, 16, solid},
    {28, "POL2A", 16, 16, solid}, {29, "POL3A", 16, 16, solid | glows},
    {24, "POL5A", 20, 16, 0}, {10, "PLAYW", 20, 16, 0},
    {12, "PLAYW", 20, 16, 0}, {15, "PLAYN", 20, 16, 0},
    {18, "POSSL", 20, 16, 0}, {19, "SPOSL", 20, 16, 0},
    {20, "TROOM", 20, 16, 0}, {21, "SARGN", 20, 16, 0},
    {22, "HEADL", 20, 16, 0}, {79, "POB1A", 20, 16, 0},
    {80, "POB2A", 20, 16, 0}, {81, "BRS1A", 20, 16, 0},
}};
// clang-format on

/// A sprite in plain colours, for the isometric view. Its frames have their feet at `foot`.
Sprite in_colors(std::span<const world::IndexedFrame> frames, const world::Optics& optics,
                 Point& foot) {
  const auto place_of = [&](const world::IndexedFrame& frame) {
    const Size size = optics.textures[to_size(frame.texture)].size();
    return Rect::at({frame.mirrored ? frame.foot.x - size.width : -frame.foot.x, -frame.foot.y},
                    size);
  };
  constexpr Rect largest{-512, -512, 1024, 1024};
  Rect all{0, 0, 1, 1};
  for (const world::IndexedFrame& frame : frames)
    all = unite(all, intersect(place_of(frame), largest));
  foot = -all.corner();
  Surface sheet({all.width, all.height * count_of(frames)});
  for (int i = 0; i < count_of(frames); ++i) {
    const world::IndexedFrame& frame = frames[to_size(i)];
    const Rect place = place_of(frame);
    const Rect shown = intersect(place, all);
    for (int y = shown.y; y < shown.bottom(); ++y) {
      std::uint32_t* row = words_of(sheet.view(), i * all.height + y - all.y);
      for (int x = shown.x; x < shown.right(); ++x) {
        const std::uint32_t texel = optics.textures[to_size(frame.texture)].at(
            {frame.mirrored ? place.right() - 1 - x : x - place.x, y - place.y});
        row[x - all.x] = texel != 0 ? optics.palette[texel & 255] : 0;
      }
    }
  }
  return Sprite::from_grid(sheet, all.size());
}

/// Gives a type these frames, and adds it.
TypeId add_with(std::vector<world::IndexedFrame> frames, Type type, World& world) {
  WorldState& state = WorldAccess::state(world);
  if (frames.empty()) return world.add_type(std::move(type));
  Point foot;
  type.sprite = in_colors(frames, state.optics, foot);
  type.anchor = to_vec2(foot) + state.lattice.project(Offset{type.size->x, type.size->y, 0}) * 0.5;
  const TypeId id = world.add_type(std::move(type));
  state.optics.indexed_sprites[id] = std::move(frames);
  return id;
}

/// Each frame, by its letter, is a pose that a game may set. Returns how many it has from A on.
int add_all_poses(WadArt& art, Type& type, std::vector<world::IndexedFrame>& frames) {
  std::vector<std::vector<world::IndexedFrame>> poses;
  for (char letter = 'A'; letter <= ']'; ++letter) poses.push_back(art.views(type.name, letter));
  while (!poses.empty() && poses.back().empty()) poses.pop_back();
  for (const auto& views : poses) type.directions = std::max(type.directions, count_of(views));
  // One that is missing shows the last, so that the others keep their numbers.
  const auto* shown = poses.empty() ? nullptr : &poses.back();
  for (const std::vector<world::IndexedFrame>& views : poses) {
    if (!views.empty()) shown = &views;
    for (std::size_t i = 0; i < to_size(type.directions); ++i)
      frames.push_back((*shown)[i % shown->size()]);
  }
  return static_cast<int>(
      std::ranges::find_if(poses,
                           [&](const auto& views) { return count_of(views) != type.directions; }) -
      poses.begin());
}

/// It treads on the spot with two poses, and walks with four.
std::vector<world::IndexedFrame> monster_frames(const ThingKind& kind, WadArt& art, Type& type) {
  std::vector<world::IndexedFrame> frames;
  const int whole = add_all_poses(art, type, frames);
  if (whole < 2 || (kind.traits & still) != 0) return frames;
  type.actions = {{"idle", 0, {0, 1}, {286, 286}}};
  if (whole >= 4 && (kind.traits & floats) == 0)
    type.actions.push_back({"walk", 0, {0, 1, 2, 3}, {171, 171, 171, 171}});
  return frames;
}

/// It runs through all the poses that it has.
std::vector<world::IndexedFrame> item_frames(const ThingKind& kind, WadArt& art, Type& type) {
  std::vector<world::IndexedFrame> frames = art.views(type.name, kind.picture[4]);
  type.directions = std::max(count_of(frames), 1);
  const bool moves = !frames.empty() && kind.picture[4] == 'A';
  for (char pose = 'B'; moves && pose <= (type.directions > 1 ? 'B' : 'F'); ++pose) {
    const std::vector<world::IndexedFrame> more = art.views(type.name, pose);
    if (count_of(more) != type.directions) break;
    frames.insert(frames.end(), more.begin(), more.end());
    type.milliseconds.assign(frames.size() / more.size(), type.directions > 1 ? 286 : 171);
  }
  return frames;
}

TypeId add_kind(const ThingKind& kind, WadArt& art, World& world) {
  const double across = 2 * kind.radius / 64.0;
  Type type{.name = std::string(kind.picture, 4),
            .look = Look::upright,
            .size = Offset{across, across, kind.height / 64.0},
            .blocks = (kind.traits & solid) != 0 ? Blocks::walking : Blocks::nothing};
  type.properties.set({"number", std::int64_t{kind.number}});
  const bool is_monster = &kind - kinds.data() < monster_kinds;
  std::vector<world::IndexedFrame> frames =
      is_monster ? monster_frames(kind, art, type) : item_frames(kind, art, type);
  for (world::IndexedFrame& frame : frames) frame.glows = (kind.traits & glows) != 0;
  const TypeId id = add_with(std::move(frames), std::move(type), world);
  world::Wiring& wiring = WorldAccess::state(world).wiring;
  if (is_monster) wiring.monsters.insert(id);
  if (is_monster) WorldAccess::state(world).types.let_frames_show(id);
  for (const auto& [card, skull, color] :
       {std::tuple(5, 40, "blue"), {13, 38, "red"}, {6, 39, "yellow"}}) {
    if (kind.number == card || kind.number == skull) wiring.keys[id] = color;
  }
  WorldAccess::state(world).types.set_origin(id, std::to_string(kind.number));
  return id;
}

}  // namespace

void add_player(WadArt& art, World& world) {
  std::vector<world::IndexedFrame> steps;
  for (const char pose : {'A', 'B', 'C', 'D'}) {
    const std::vector<world::IndexedFrame> views = art.views("PLAY", pose);
    if (views.size() == 8) steps.insert(steps.end(), views.begin(), views.end());
  }
  add_with(std::move(steps),
           {.name = "player",
            .directions = 8,
            .look = Look::upright,
            .size = Offset{2 * player.radius, 2 * player.radius, player.height}},
           world);

  std::vector<world::IndexedFrame> frames = art.views("PISG", 'A');
  if (frames.empty()) return;
  frames.resize(1);
  frames[0].foot = frames[0].foot + to_hand;
  add_with(std::move(frames), {.name = "weapon", .look = Look::upright, .size = Offset{}}, world);
}

TypeId add_sprite(const std::string& name, WadArt& art, World& world) {
  const auto kind =
      std::ranges::find_if(kinds, [&](const ThingKind& own) { return own.picture == name + 'A'; });
  if (art.views(name, 'A').empty()) return TypeId::none;
  if (kind != kinds.end()) return add_kind(*kind, art, world);
  Type type{.name = name, .look = Look::upright, .size = Offset{0.25, 0.25, 0.25}};
  std::vector<world::IndexedFrame> frames;
  add_all_poses(art, type, frames);
  constexpr std::array weapons{"PUNG", "PISG", "PISF", "SHTG", "SHTF", "SHT2", "CHGG", "CHGF",
                               "MISG", "MISF", "SAWG", "PLSG", "PLSF", "BFGG", "BFGF"};
  for (world::IndexedFrame& frame : frames) {
    if (std::ranges::count(weapons, name) > 0) frame.foot = frame.foot + to_hand;
  }
  const TypeId id = add_with(std::move(frames), std::move(type), world);
  WorldAccess::state(world).types.set_origin(id, "sprite " + name);
  return id;
}

void read_things(const Plan& plan, WadArt& art, const Warn& warn, World& world) {
  constexpr int on_hardest_skill = 4;
  constexpr int only_with_others = 16;
  constexpr int spectre = 58;
  const world::Sectors& sectors = WorldAccess::state(world).sectors;
  std::map<int, TypeId> types;
  const auto type_of = [&](const ThingKind& kind) {
    // A sprite's name means the living monster, so that comes before its corpse.
    const ThingKind& first = *std::ranges::find_if(kinds, [&](const ThingKind& own) {
      return std::string_view(own.picture).starts_with(std::string_view(kind.picture, 4));
    });
    for (const ThingKind* own : {kind.picture[4] != 'A' ? &first : &kind, &kind}) {
      if (!types.contains(own->number)) types[own->number] = add_kind(*own, art, world);
    }
    return types[kind.number];
  };
  std::map<int, Thing> starts;
  // Other players' starts, a corpse that never shows, and places that specials and bosses use.
  std::set<int> told{2, 3, 4, 14, 23, 87, 89, 9001, 9043, 9044, 32000};
  for (const Plan::Thing& own : plan.things) {
    const int index = static_cast<int>(&own - plan.things.data());
    Thing thing{.position = position_of(own.place.x, own.place.y),
                .storey = 0,
                .angle = -own.angle,
                .map_id = index + 1};
    const int number = own.number;
    const auto kind = std::ranges::find(kinds, number, &ThingKind::number);
    const bool is_start = number == 1 || number == 11;
    if (!is_start && kind == kinds.end() && told.insert(number).second)
      warn(fmt::format("thing {}", index),
           fmt::format("Doom has no thing of number {}, so it and any like it are left out",
                       number));
    if (!is_start && (kind == kinds.end() ||
                      (own.flags & (on_hardest_skill | only_with_others)) != on_hardest_skill))
      continue;
    const std::optional<int> convex = sectors.find(thing.position);
    if (!convex) continue;
    const world::Room& room = sectors.room_of(*convex);
    thing.position.z = !is_start && (kind->traits & hangs) != 0
                           ? room.ceiling_at(thing.position) - (kind->height + own.height) / 64
                           : room.floor_at(thing.position) + own.height / 64;
    if (std::max(thing.position.z, -thing.position.z) > World::max_height) continue;
    if (is_start) {
      starts[number] = thing;
      continue;
    }
    thing.type = type_of(*kind);
    if (number == spectre) {
      thing.tint = Color::black();
      thing.opacity = 80;
    }
    thing.properties.set({"flags", std::int64_t{own.flags}});
    if (own.id != 0) thing.properties.set({"tag", std::int64_t{own.id}});
    world.add(std::move(thing));
  }
  // The first player's, or else one for a deathmatch.
  if (starts.empty()) return;
  starts.begin()->second.name = "start";
  world.add(starts.begin()->second);
}

}  // namespace rhomb::wad
