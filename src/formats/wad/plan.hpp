#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/wad/archive.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb::wad {

/// A level as its editor has it, in any of the three formats. Lengths are in Doom's units, and y is
/// to the north. The numbers by which its parts name each other may lead nowhere.
struct Plan {
  /// By floor and ceiling.
  template <typename Value>
  using Both = std::array<Value, 2>;

  struct Vertex {
    Vec2 place;
    Both<std::optional<double>> heights{};  ///< For the sectors around it that are triangles.
  };
  /// How a line is worked. Doom's specials say that themselves.
  struct Trigger {
    bool is_crossed = false;
    bool is_used = false;  ///< Or pushed, or shot.
    bool repeats = false;
    bool by_players = true;
    bool by_monsters = false;
    bool is_shot = false;
  };
  struct Line {
    int from;
    int to;
    int front;
    int back;  ///< -1 for none.
    bool blocks;
    bool upper_unpegged;
    bool lower_unpegged;
    int special;
    std::array<int, 5> args{};  ///< The first is Doom's tag.
    int id = 0;
    Trigger trigger{};
    int lock = 0;
  };
  struct Picture {
    std::string name;
    Vec2 offset{};
    Vec2 scale{1, 1};
  };
  struct Side {
    int sector;
    Vec2 offset;
    Picture upper;
    Picture lower;
    Picture middle;
  };
  /// A height that grows by so much along x and y.
  struct Incline {
    double at_origin;
    Vec2 gradient;
  };
  struct Sector {
    Both<double> heights;
    Both<Picture> flats;
    int light;
    int special;
    std::vector<int> tags;  ///< None is 0.
    Both<std::optional<Incline>> inclines{};
    Both<int> lights{};  ///< Added to `light`.
  };
  struct Thing {
    Vec2 place;
    int angle;
    int number;
    int flags;          ///< As Doom has them.
    double height = 0;  ///< From its floor, or its ceiling if it hangs.
    int id = 0;
  };

  /// Whether specials are numbered as in Hexen and ZDoom, and have arguments.
  bool has_arguments = false;
  std::vector<Vertex> vertices;
  std::vector<Line> lines;
  std::vector<Side> sides;
  std::vector<Sector> sectors;
  std::vector<Thing> things;
};

using LevelLumps = std::map<std::string, const Lump*>;

/// In the format of Doom or of Hexen. These two throw `Error`.
Plan read_binary_plan(const std::string& name, const LevelLumps& lumps);
Plan read_udmf(const Lump& text, const Warn& warn);

}  // namespace rhomb::wad
