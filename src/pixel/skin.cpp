#include "pixel/skin.hpp"

#include <array>

#include "pixel/rows.hpp"

namespace rhomb {
namespace {

std::uint32_t cut(std::uint32_t texel) {
  return texel >> 31 == 0 ? 0 : made_opaque(texel);
}

/// False if there is no colour to spread.
bool spread_colors(Texture& texture) {
  const Rect all = Rect::at({}, texture.size());
  std::vector<Point> reached;
  for_each_cell({{}, {all.height, all.width}}, [&](Cell at) {
    if (texture.at({at.y, at.x}) != 0) reached.push_back({at.y, at.x});
  });
  for (std::size_t i = 0; i < reached.size() && count_of(reached) < area_of(all.size()); ++i) {
    for (const Point step : std::array<Point, 4>{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}) {
      const Point next = reached[i] + step;
      if (!all.contains(next) || texture.at(next) != 0) continue;
      texture.set(next, texture.at(reached[i]));
      reached.push_back(next);
    }
  }
  return !reached.empty();
}

Texture halved(const Texture& texture) {
  const Size size = texture.size();
  Texture half({std::max(size.width / 2, 1), std::max(size.height / 2, 1)});
  half.fill([&](Point at) {
    const Point first{at.x * size.width / half.size().width,
                      at.y * size.height / half.size().height};
    std::array<std::uint32_t, 2> sums{0x20002, 0x20002};
    for_each_cell({{}, {2, 2}}, [&](Cell step) {
      const std::uint32_t texel =
          texture.at({std::min(first.x + step.x, size.width - 1), first.y + step.y});
      sums = {sums[0] + (texel & 0xFF00FF), sums[1] + (texel >> 8 & 0xFF00FF)};
    });
    return (sums[0] >> 2 & 0xFF00FF) | (sums[1] >> 2 & 0xFF00FF) << 8;
  });
  return half;
}

}  // namespace

Skin::Skin(Texture texture, Edges edges) : soft_(edges == Edges::soft) {
  const auto harden = [](Texture& level) {
    level.fill([&](Point at) { return cut(level.at(at)); });
  };
  if (edges == Edges::filled) {
    harden(texture);
    opaque_ = spread_colors(texture);
  }
  levels_.push_back(std::move(texture));
  // Indices cannot be mixed.
  while (!levels_.back().is_indexed() && area_of(levels_.back().size()) > 1)
    levels_.push_back(halved(levels_.back()));
  if (edges == Edges::cut) std::ranges::for_each(levels_, harden);
}

bool is_translucent(const Texture& texture) {
  std::int64_t balance = 0;
  for_each_cell({{}, {texture.size().height, texture.size().width}}, [&](Cell at) {
    const std::uint32_t alpha = texture.at({at.y, at.x}) >> 24;
    balance += alpha >= 240 ? -1 : alpha >= 16 ? 1 : 0;
  });
  return balance > 0;
}

double coverage_of(const Texture& texture) {
  std::int64_t covered = 0;
  for_each_cell({{}, {texture.size().height, texture.size().width}}, [&](Cell at) {
    covered += texture.at({at.y, at.x}) >> 31;
  });
  return static_cast<double>(covered) / static_cast<double>(area_of(texture.size()));
}

}  // namespace rhomb
