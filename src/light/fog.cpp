#include <algorithm>
#include <tuple>

#include "light/fog_data.hpp"

namespace rhomb {
namespace {

constexpr std::int64_t largest_building = 1024;

/// Those whose middles the base covers.
CellRange squares_under(const Box& box) {
  return {{(box.low.x + 0.5).floor(), (box.low.y + 0.5).floor()},
          {(box.high.x + 0.5).floor(), (box.high.y + 0.5).floor()}};
}

}  // namespace

int Fog::Data::level_of(Cell square) const {
  const Cell cell = world->lattice.cell_of(square);
  const CellRange& cells = world->cells;
  return levels[{std::clamp(cell.x, cells.first.x, cells.end.x - 1),
                 std::clamp(cell.y, cells.first.y, cells.end.y - 1)}];
}

void Fog::Data::copy_levels(const Rect& squares, std::vector<std::uint8_t>& out) const {
  const std::uint8_t* first =
      world->lattice.is_staggered()
          ? nullptr
          : levels.square_at({squares.x, squares.y}, std::max(squares.width, squares.height));
  out.resize(to_size(area_of(squares.size())));
  std::uint8_t* next = out.data();
  for_each_cell({{}, {squares.width, squares.height}}, [&](Cell at) {
    *next++ = first != nullptr
                  ? first[at.y * world::Chunked<std::uint8_t>::side + at.x]
                  : static_cast<std::uint8_t>(level_of({squares.x + at.x, squares.y + at.y}));
  });
}

FogPatches Fog::Data::patches_about(Vec3 origin, const Extent& ground,
                                    std::vector<std::uint8_t>& found,
                                    std::vector<std::uint32_t>& corners) const {
  const Point own{floor_to_int(origin.x), floor_to_int(origin.y)};
  const Vec2 from_middle = Vec2{origin.x, origin.y} - to_vec2(own) - Vec2{0.5, 0.5};
  const Rect patches = ground.moved(from_middle).pixels();
  const Rect squares{own.x + patches.x, own.y + patches.y, patches.width + 1, patches.height + 1};
  copy_levels(squares, found);
  corners.clear();
  const std::uint8_t* row = found.data();
  for (int y = 0; y < patches.height; ++y, row += squares.width) {
    for (const std::uint8_t* at = row; at < row + patches.width; ++at)
      corners.push_back(static_cast<std::uint32_t>(at[0] | at[1] << 8 | at[squares.width] << 16) |
                        std::uint32_t{at[squares.width + 1]} << 24);
  }
  return {corners.data(),
          patches.size(),
          patches.corner(),
          {static_cast<float>(from_middle.x), static_cast<float>(from_middle.y)}};
}

int Fog::Data::level_at(Position place) const {
  const Position from = place - Offset{0.5, 0.5};
  const Cell square{from.x.floor(), from.y.floor()};
  const auto along = [&](int y) {
    const int first = level_of({square.x, y});
    return (from.x - square.x) * (level_of({square.x + 1, y}) - first) + first;
  };
  const Fixed back = along(square.y);
  return (back + (along(square.y + 1) - back) * (from.y - square.y)).floor();
}

Fog::Fog(const World& world) : data_(std::make_shared<Data>(WorldAccess::share(world))) {}

void Fog::see(Position eye, std::span<const StoreyCell> cells) {
  const WorldState& world = *data_->world;
  std::vector<Cell> squares;
  Extent around;
  for (const StoreyCell& own : cells) {
    if (!world.cells.contains(own.cell)) continue;
    data_->seen.push_back(own.cell);
    const Cell square = squares.emplace_back(world.lattice.square_of(own.cell));
    around.add(Extent::of({square.x, square.y, 1, 1}));
  }
  if (squares.empty()) return;
  const Box near{{around.low.x, around.low.y}, {around.high.x, around.high.y}};
  world.things.scenery().for_each_near(near, [&](std::uint32_t number) {
    const auto& slot = world.things[number];
    const world::TypeEntry& type = world.types[slot.thing.type];
    const CellRange base = squares_under(slot.box);
    const bool is_building = type.is_drawn() && type.form.look != Look::flat &&
                             slot.look.is_shown && count_in(base) > 1 &&
                             count_in(base) <= largest_building;
    if (!is_building || base.contains({eye.x.floor(), eye.y.floor()})) return;
    // Its walls may be things of their own, and stand just outside of it.
    const CellRange beside{{base.first.x - 1, base.first.y - 1}, {base.end.x + 1, base.end.y + 1}};
    const CellRange& sign = slot.box.low.z > eye.z ? beside : base;
    if (std::ranges::none_of(squares, [&](Cell square) { return sign.contains(square); })) return;
    const Rect touched = Extent{{slot.box.low.x.to_double(), slot.box.low.y.to_double()},
                                {slot.box.high.x.to_double(), slot.box.high.y.to_double()}}
                             .grown(-1.0 / 16)
                             .pixels();
    for_each_cell({{touched.x, touched.y}, {touched.right(), touched.bottom()}}, [&](Cell square) {
      if (world.cells.contains(world.lattice.cell_of(square)))
        data_->seen.push_back(world.lattice.cell_of(square));
    });
  });
}

void Fog::update(double share) {
  Data& data = *data_;
  // The lively cells are marked for a moment, so that none is listed twice.
  constexpr auto listed = static_cast<State>(3);
  for (const Cell cell : data.lively) data.states.set(cell, listed);
  for (const Cell cell : data.seen) {
    const State before = data.states[cell];
    if (before == State::unseen) data.known.push_back(cell);
    if (before == State::unseen || before == State::remembered) data.lively.push_back(cell);
    data.states.set(cell, State::visible);
  }
  data.seen.clear();
  std::erase_if(data.lively, [&](Cell cell) {
    const bool is_visible = data.states[cell] == State::visible;
    if (!is_visible) data.states.set(cell, State::remembered);
    const int gap = (is_visible ? 255 : Data::dim) - data.levels[cell];
    const int step = std::clamp(ceil_to_int(std::abs(gap) * share), 0, std::abs(gap));
    data.levels.set(cell, static_cast<std::uint8_t>(data.levels[cell] + (gap < 0 ? -step : step)));
    data.revision += to_size(step);
    return !is_visible && step == std::abs(gap);
  });
}

Fog::State Fog::state(Cell cell) const {
  return data_->states[cell];
}

std::vector<Cell> Fog::known() const {
  std::vector<Cell> cells = data_->known;
  std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  return cells;
}

void Fog::remember(std::span<const Cell> cells) {
  Data& data = *data_;
  for (const Cell cell : cells) {
    if (!data.world->cells.contains(cell) || data.states[cell] != State::unseen) continue;
    data.known.push_back(cell);
    data.states.set(cell, State::remembered);
    data.levels.set(cell, Data::dim);
    ++data.revision;
  }
}

}  // namespace rhomb
