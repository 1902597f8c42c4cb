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
  if (coverage_of(texture) == 1) return true;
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
  const auto firsts = [](int from, int to) {
    std::vector<int> all(to_size(to));
    for (int i = 0; i < to; ++i) all[to_size(i)] = i * from / to;
    return all;
  };
  const std::vector<int> columns = firsts(size.width, half.size().width);
  const std::vector<int> rows = firsts(size.height, half.size().height);
  half.fill([&](Point at) {
    const int x = columns[to_size(at.x)];
    const std::uint32_t* left = texture.column(x) + rows[to_size(at.y)];
    const std::uint32_t* right = left + (x + 1 < size.width ? texture.stride() : 0);
    return mean_of(std::array{left[0], left[1], right[0], right[1]});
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
  for (int x = 0; x < texture.size().width; ++x) {
    for (const std::uint32_t texel : std::span(texture.column(x), to_size(texture.size().height)))
      covered += texel >> 31;
  }
  return static_cast<double>(covered) / static_cast<double>(area_of(texture.size()));
}

}  // namespace rhomb
