#include "generator/models/house.hpp"

#include <array>
#include <string_view>

#include "generator/models/palette.hpp"
#include "generator/models/roofs.hpp"
#include "generator/models/walls.hpp"

namespace rhomb::generator {
namespace {

constexpr double width = house_size.width;
constexpr double depth = house_size.height;
constexpr int steps = 8;
constexpr double tread = 1.0 * house_stairs.width / steps;
constexpr Bounds3 attic{{-wall_thickness, -wall_thickness, 0},
                        {width + wall_thickness, depth + wall_thickness, 2.4}};

TileModel piece(std::string kind, const Bounds3& box) {
  return {std::move(kind), {}, box, ModelLook::block, true, false};
}

/// Adds the bay as it runs along x, and as it runs along y.
void add_bay(Collection& collection, const std::string& kind, const WallStyle& style,
             const WallStyle& back, WallOpening opening, Random& random) {
  const double base = opening == WallOpening::doorway ? 1.5 : 0;
  TileModel model = piece(kind + " x", {{0, -wall_thickness, base}, {1, 0, storey_height}});
  model.shape = wall_bay(style, opening, random);
  Random other(collection.models.size());
  // It is a thinner wall on the back of the first, and a hair smaller.
  if (opening != WallOpening::doorway)
    model.shape.add_far(
        wall_bay(back, opening, other),
        {Affine::scaling({-0.998, -0.6, 0.995}).axes, {0.999, -wall_thickness - 0.01, 0}});
  collection.models.push_back(model);
  collection.models.push_back(swapped(model, kind + " y"));
}

/// Each step has its own box, or the stairs' would hide whoever climbs them.
TileModel step(int number) {
  const double height = 1.0 * storey_height * (number + 1) / steps;
  TileModel model = piece("step " + std::to_string(number + 1), {{}, {tread, 1, height}});
  model.solid = false;
  model.shape.block({{}, {tread - 0.03, 0.97, height - 0.05}}, {planking.color * 0.85, 0.1});
  CompoundShape joint;
  joint.block({{tread - 0.03, 0, 0}, {tread, 0.96, height - 0.05}}, {planking.color * 0.7});
  model.shape.add_far(joint);
  model.shape.block({up(height - 0.05), {tread, 1, height}}, pale_wood);
  model.shape.block({{0, 0.25, height - 0.24}, {tread + 0.005, 0.75, height + 0.005}},
                    {rgb(0xB0403A), 0.05});
  return model;
}

TileModel banister() {
  TileModel model = piece("banister", {{}, {1, 0.0625, 0.6}});
  model.shape.block({up(0.54), model.box.high}, timber);
  for (int i = 0; i < 5; ++i) {
    model.shape.block(Bounds3::standing({0.05, 0.05, 0.55}, {0.1 + i * 0.2, 0.03, 0}), pale_wood);
  }
  return model;
}

/// `plan` has a letter for each bay: a wall, a window (o) or the doorway (d).
void add_wall(std::vector<HousePart>& parts, const std::string& walling, std::string_view plan,
              Vec3 start, char axis, int storey) {
  for (const char bay : plan) {
    std::string kind = walling;
    if (bay == 'd') {
      kind += " doorway ";
    } else {
      kind += bay == 'o' ? " window " : " wall ";
    }
    parts.push_back({kind + axis, start, storey});
    (axis == 'x' ? start.x : start.y) += 1;
  }
}

void add_shell(std::vector<HousePart>& parts, int storey) {
  const std::string outside = storey == 0 ? "stone" : "timber";
  add_wall(parts, "inner", storey == 0 ? "-----o" : "-o--o-", {}, 'x', storey);
  add_wall(parts, "inner", storey == 0 ? "-o--o" : "-o-o-", {}, 'y', storey);
  add_wall(parts, outside, storey == 0 ? "o-d-oo" : "o-oo-o", {0, attic.high.y, 0}, 'x', storey);
  add_wall(parts, outside, storey == 0 ? "-o-o-" : "o-o-o", {attic.high.x, 0, 0}, 'y', storey);
  for (const double x : {attic.low.x, width}) {
    for (const double y : {attic.low.y, depth}) parts.push_back({"post", {x, y, 0}, storey});
  }
}

}  // namespace

Collection house_pieces() {
  constexpr Rgb teal = rgb(0x35808A);
  constexpr WallStyle stone{Walling::stone, storey_height, rgb(0xD2C2A2), teal};
  constexpr WallStyle framed{Walling::half_timber, storey_height, plaster.color, teal};
  constexpr WallStyle inner{Walling::indoor, storey_height, rgb(0xF4E2BE), rgb(0xB8473A)};
  Random random(14);
  Collection collection{"house"};
  for (const auto& [name, style] :
       {std::pair{"stone", stone}, std::pair{"timber", framed}, std::pair{"inner", inner}}) {
    const WallStyle& back = style.walling == Walling::indoor ? framed : inner;
    add_bay(collection, std::string(name) + " wall", style, back, WallOpening::none, random);
    add_bay(collection, std::string(name) + " window", style, back, WallOpening::window, random);
  }
  add_bay(collection, "stone doorway", stone, inner, WallOpening::doorway, random);
  TileModel post = piece("post", {{}, {wall_thickness, wall_thickness, storey_height}});
  post.shape.block(post.box, timber);
  collection.models.push_back(post);
  collection.models.push_back(banister());
  for (int number = 0; number < steps; ++number) collection.models.push_back(step(number));
  return collection;
}

TileModel house_roof() {
  constexpr RoofStyle style{rgb(0xB85F45), false, plaster.color};
  // The eaves hang below the roof's base, and nothing under the ground is drawn.
  constexpr Vec3 lift = up(storey_height);
  Random random(15);
  CompoundShape shape = gable_roof(attic, 0.24, style, random);
  for (const double x : {1.4, 4.6}) add_dormer(shape, {x, 4.45, 0.75}, style, random);
  add_chimney(shape, {0.6, 2.7, 1.8}, 1.1, random);
  TileModel model = piece("roof", attic.moved(lift));
  model.shape.add(shape, lift);
  return model;
}

TileModel house_shadow() {
  TileModel model{"house shadow", {}, {}, ModelLook::flat, false};
  model.unseen.block({attic.low, {attic.high.x, attic.high.y, 2 * storey_height}}, {});
  model.unseen.wedge(attic.moved(up(2 * storey_height)), {});
  return model;
}

std::vector<HousePart> house_parts() {
  std::vector<HousePart> parts{
      {"rug", {2, 2.5, 0}},
      {"hearth", {0.25, 2.75, 0}},
      {"table", {2.75, 1.875, 0}},
      {"bookcase", {0.25, 4, 0}},
      {"barrel", {5.5, 4.5, 0}},
      {"rug", {2.75, 2.5, 0}, 1},
      {"bed", {0.875, 2.25, 0}, 1},
      {"chest", {0.375, 3.5, 0}, 1},
      {"bookcase", {0.25, 4.5, 0}, 1},
      {"table", {4.5, 3.5, 0}, 1},
      {"roof", up(-storey_height), 2},
  };
  add_shell(parts, 0);
  add_shell(parts, 1);
  for (int number = 1; number <= steps; ++number) {
    parts.push_back({"step " + std::to_string(number), {house_stairs.right() - number * tread}});
  }
  for (int x = house_stairs.x; x < house_stairs.right(); ++x) {
    parts.push_back({"banister", {1.0 * x, 1, 0}, 1});
  }
  return parts;
}

}  // namespace rhomb::generator
