#include "formats/tiled/world/traits.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "rhomb/world.hpp"

namespace rhomb::tiled {

namespace {

/// Maps may use the name for something else, so only a list that starts with a number counts.
std::vector<std::array<double, 6>> boxes_in(const PropertyReader& reader) {
  std::vector<std::array<double, 6>> boxes;
  std::string text = reader.text("boxes").value_or("");
  std::ranges::replace(text, ',', ' ');
  std::istringstream all(text);
  for (std::string one; std::getline(all, one, ';');) {
    std::vector<double> numbers;
    std::istringstream words(one);
    for (std::string word; words >> word;) {
      const std::optional<double> number = parse_number(word);
      if (!number && boxes.empty() && numbers.empty()) return {};
      if (!number || !(std::abs(*number) <= World::max_height))
        reader.fail("boxes", fmt::format("{} is no number of cells", in_quotes(word)));
      numbers.push_back(*number);
    }
    if (numbers.empty() || (numbers.size() == 1 && one == text)) continue;
    if (numbers.size() != 6)
      reader.fail("boxes", "each is six numbers, from x y z to x y z, and ends at a semicolon");
    std::ranges::copy(numbers, boxes.emplace_back().begin());
  }
  return boxes;
}

std::optional<double> side_in(const PropertyReader& reader, const char* name) {
  const std::optional<double> side = reader.number(name, 0, 4096);
  return side == 0 ? side : reader.number(name, 0.001, 4096);
}

}  // namespace

std::string text_of(const std::vector<Box>& boxes) {
  std::string text;
  for (const auto& [low, high] : boxes) {
    if (!text.empty()) text.back() = ';';
    if (!text.empty()) text += ' ';
    for (const Fixed value : {low.x, low.y, low.z, high.x, high.y, high.z})
      text += fmt::format("{:g} ", round_to_int(value.to_double() * 1000) / 1000.0);
  }
  return std::string(trimmed(text));
}

std::optional<bool> solid_by(const PropertyReader& reader) {
  std::optional<bool> said;
  for (const char* name : {"blocked", "collidable", "solid"}) {
    if (const std::optional<bool> solid = reader.flag(name)) said = solid;
  }
  return said;
}

Traits::Traits(const PropertyReader& reader)
    : look(reader.choice<Look>("look", {"flat", "block", "upright"})),
      size{side_in(reader, "size_x"), side_in(reader, "size_y"),
           reader.number("size_z", 0, World::max_height)},
      anchor{reader.number("anchor_x", -65536, 65536), reader.number("anchor_y", -65536, 65536)},
      cost(reader.number("cost", 0, 1e6).value_or(1)),
      strength(reader.number("strength", 0, 1e9).value_or(0)),
      boxes(boxes_in(reader)),
      bears(!boxes.empty() && reader.flag("bears").value_or(false)) {
  // No box has a side of 0. Tiled writes that where it resolves a class of Rhomb 0.1, and means
  // none.
  if (size[0] == 0 || size[1] == 0) {
    std::ranges::replace(size, std::optional(0.0), std::optional<double>());
    std::ranges::replace(anchor, std::optional(0.0), std::optional<double>());
  }
  for (std::size_t i = 0; i < textures.size(); ++i)
    textures[i] = reader.path(texture_names[i]).value_or("").string();
  if (solid_by(reader).value_or(false)) blocks = Blocks::everything;
}

void Traits::give_boxes(Type& type, const PlacedSprite& art, const world::Lattice& lattice) const {
  const bool is_mirrored = art.placement().x_axis.x < 0 && lattice.has_diamonds();
  for (const auto& [x0, y0, z0, x1, y1, z1] : boxes)
    type.boxes.push_back(is_mirrored ? Box{{y0, x0, z0}, {y1, x1, z1}}
                                     : Box{{x0, y0, z0}, {x1, y1, z1}});
  type.bears = bears;
}

void Traits::shape(Type& type, const PlacedSprite& art, Vec2 corner,
                   const world::Lattice& lattice) const {
  const Transform& placement = art.placement();
  const Vec2 picture = to_vec2(art.sprite().size());
  const Vec2 x_axis = lattice.to_pixels().x_axis;
  const Vec2 y_axis = lattice.to_pixels().y_axis;

  // What is not given is what the picture leaves room for.
  const auto rest = [&](double taken, double per_cell) {
    return per_cell == 0 ? 1 : std::max((picture.x - taken) / std::abs(per_cell), 0.001);
  };
  const double square = picture.x / (std::abs(x_axis.x) + std::abs(y_axis.x));
  double x = size[0].value_or(size[1] ? rest(*size[1] * std::abs(y_axis.x), x_axis.x) : square);
  double y = size[1].value_or(size[0] && lattice.has_diamonds() ? rest(x * x_axis.x, y_axis.x) : x);
  double z =
      size[2].value_or(look == Look::flat ? 0
                                          : std::max(picture.y - x * x_axis.y - y * y_axis.y, 0.0) /
                                                lattice.z_unit());
  const bool sized = size[0] || size[1] || size[2];
  if (!sized) x = y = z = 0;
  const Vec2 to_front = (x_axis * x + y_axis * y) * 0.5;
  const Vec2 front{anchor[0].value_or(picture.x / 2 + to_front.x), anchor[1].value_or(picture.y)};

  const auto length = [](Vec2 axis) { return std::sqrt(axis.x * axis.x + axis.y * axis.y); };
  const bool upright = placement.x_axis.y == 0 && placement.y_axis.x == 0 && placement.y_axis.y > 0;
  if (upright && placement.x_axis.x < 0 && lattice.has_diamonds()) std::swap(x, y);
  x *= length(placement.x_axis);
  y *= length(placement.x_axis);
  if (sized) type.size = Offset{x, y, z * length(placement.y_axis)};
  if (!upright || !(sized || anchor[0] || anchor[1])) return;
  // A mirror moves the middle of the base across, and the front corner keeps its row.
  const double middle = placement(front - to_front).x;
  type.anchor = Vec2{middle + (x_axis.x * x + y_axis.x * y) / 2, placement(front).y} - corner;
}

}  // namespace rhomb::tiled
