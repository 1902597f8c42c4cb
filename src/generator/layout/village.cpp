#include "generator/layout/builder.hpp"
#include "generator/layout/plan.hpp"
#include "generator/models/bridge.hpp"
#include "generator/models/house.hpp"
#include "generator/noise.hpp"

// Places are counted from the bridge. What lies in `village_core` is always built, and the rest
// where the land allows. Tall things keep behind the square, so as not to hide it.

namespace rhomb::generator {
namespace {

constexpr Rect house_cells = Rect::at({5, -8}, house_size);
constexpr Rect square{5, -3, 7, 7};
constexpr int pier_x = 7;

void build_bridge(Builder& builder, Plan& plan, const ModelLibrary& catalogue) {
  builder.put("bridge shadow", {});
  const Collection& pieces = catalogue.collections()[catalogue.find("deck").collection];
  for (std::size_t i = 0; i < pieces.models.size(); ++i)
    builder.put(pieces.models[i].kind, {}, 0, i);
  const Rect ramp{0, bridge_deck.y, bridge_ramp_length, bridge_deck.height};
  const Rect west = ramp.moved({bridge_deck.x - ramp.width, 0});
  const Rect east = ramp.moved({bridge_deck.right(), 0});
  plan.ramps.push_back({west.moved(plan.bridge), "+x", bridge_height});
  plan.ramps.push_back({east.moved(plan.bridge), "-x", bridge_height});
  builder.take(unite(west, east), 3);
  builder.put("villager", {0.5, 0.125, bridge_height}, 0, 1);
}

void build_house(Builder& builder, Plan& plan) {
  const Vec3 origin{house_cells.x, house_cells.y, 0};
  plan.house = plan.bridge + house_cells.corner();
  builder.put("house shadow", origin);
  for (const auto& [kind, place, storey] : house_parts()) builder.put(kind, origin + place, storey);
  builder.put("villager", origin + Vec3{1.25, 2.25, 0}, 0, 4);
  builder.put("villager", origin + Vec3{2.75, 2.25, 0}, 1, 5);
  plan.ramps.push_back({house_stairs.moved(plan.house), "-x", storey_height});
  builder.take(house_cells);
}

void furnish_square(Builder& builder) {
  builder.try_put("well", {9.5, 1.5, 0});
  builder.try_put("stall", {5.5, 3, 0}, 1);
  builder.try_put("stall", {12, -2.5, 0}, 0);
  builder.try_put("cart", {10, 5.5, 0});
  builder.try_put("bench", {9.5, -2.5, 0});
  builder.try_put("barrel", {5.5, -2.5, 0});
  builder.try_put("crates", {11.5, -4.5, 0});
  builder.try_put("barrel", {11.5, -5.5, 0});
  for (const Vec3 place : {Vec3{4.5, -1.5, 0}, Vec3{-4.5, 1.5, 0}, Vec3{11.5, 3.5, 0}}) {
    builder.try_put("light", place);
  }
  builder.try_put("villager", {8.5, -1.25, 0}, 0);
  builder.try_put("villager", {6.75, 2.5, 0}, 3);
  builder.try_put("villager", {-6.5, -0.5, 0}, 2);
}

void build_harbour(Builder& builder) {
  int shore = square.bottom();
  while (!is_water(builder.terrain({pier_x, shore + 1}))) ++shore;
  builder.pave({pier_x, square.bottom(), 1, shore - square.bottom()}, Terrain::path);
  int end = shore;
  do {
    builder.put("pier", {pier_x + 0.5, end + 0.5, 0});
    ++end;
  } while (end < shore + 5 && builder.is_afloat({pier_x, end, 1, 1}));
  builder.take({pier_x, shore, 1, end - shore}, 1);
  for (const auto& [kind, berth] : {std::pair{"sailing boat", Rect{pier_x - 2, end - 2, 1, 3}},
                                    std::pair{"rowing boat", Rect{pier_x + 1, end - 2, 1, 2}}}) {
    if (!builder.is_afloat(berth)) continue;
    builder.put(kind, centre_of(berth) + Vec3{0.25, 0, 0});
    builder.take(grown(berth, 1), 0);
  }
  builder.try_put("crates", {pier_x + 1.5, shore - 1.5, 0});
  builder.try_put("barrel", {pier_x + 2.5, shore - 1.5, 0});
  builder.try_put("light", {pier_x - 0.5, shore - 1.5, 0});
}

/// The even cottages have their door toward +y, and the odd ones toward +x.
void build_cottage(Builder& builder, const Rect& cells, std::uint64_t model) {
  builder.put("cottage", centre_of(cells), 0, model);
  builder.take(cells);
  const bool faces_y = model % 2 == 0;
  const Point door =
      faces_y ? Point{cells.x + 1, cells.bottom()} : Point{cells.right(), cells.y + 1};
  builder.pave(Rect::at(door, faces_y ? Size{1, 0} : Size{0, 1}), Terrain::path);
  builder.try_put("flowering bush", {cells.right() + 0.5, cells.bottom() - 0.5, 0});
  builder.try_put(faces_y ? "barrel" : "crates", {cells.x + 0.5, cells.bottom() + 0.5, 0});
}

void build_cottages(Builder& builder) {
  build_cottage(builder, {-7, -5, 3, 3}, 0);
  builder.pave({-6, -2, 1, 2}, Terrain::path);
  build_cottage(builder, {-7, 4, 3, 2}, 2);
  for (const auto& [wanted, model] :
       {std::pair{Rect{-13, 4, 3, 3}, 1U}, std::pair{Rect{15, -7, 3, 2}, 4U},
        std::pair{Rect{-13, -5, 2, 3}, 3U}}) {
    if (const auto plot = builder.find_plot(grown(wanted, 1))) {
      build_cottage(builder, grown(*plot, -1), model);
    }
  }
}

void build_tower(Builder& builder, std::string_view kind, Point near) {
  const std::optional<Rect> plot = builder.find_plot(Rect::at(near, {3, 3}));
  if (!plot) return;
  builder.put(kind, centre_of(*plot));
  builder.take(*plot);
}

/// The last dry corner on the way from the village toward the viewer's right.
Point headland(const Builder& builder, const Plan& plan) {
  Point last;
  for (int step = 0; step < plan.size.width; ++step) {
    const Point corner{step, -step * 3 / 4};
    if (builder.terrain(corner) == Terrain::grass) last = corner;
  }
  return last;
}

void build_field(Builder& builder) {
  const std::optional<Rect> plot = builder.find_plot({12, 4, 6, 5});
  if (!plot) return;
  const Rect crops = grown(*plot, -1);
  builder.pave(crops, Terrain::soil);
  for_each_in(crops, [&](int x, int y) {
    builder.put(y + 1 == crops.bottom() ? "cabbages" : "wheat", centre_of({x, y, 1, 1}));
  });
  for (int x = plot->x + 1; x < plot->right(); ++x) {
    for (const int y : {plot->y, plot->bottom() - 1}) builder.put("fence x", {x + 0.0, y + 0.5, 0});
  }
  for (int y = plot->y + 1; y < plot->bottom(); ++y) {
    builder.put("fence y", {plot->right() - 0.5, y + 0.0, 0});
    if (y != crops.y + 1) builder.put("fence y", {plot->x + 0.5, y + 0.0, 0});
  }
  builder.take(*plot, 1);
  builder.try_put("haystack", {plot->right() + 0.5, plot->y + 1.5, 0});
}

/// These are objects, so that Tiled draws them in their order among the buildings.
void plant_gardens(Builder& builder) {
  struct Planting {
    const char* kind;
    Point cell;
  };
  for (const auto& [kind, cell] : std::initializer_list<Planting>{{"cherry", {14, -9}},
                                                                  {"cherry", {-9, -7}},
                                                                  {"cherry", {4, 7}},
                                                                  {"oak", {4, -10}},
                                                                  {"oak", {-6, -8}},
                                                                  {"poplar", {10, -11}},
                                                                  {"apple", {19, -7}},
                                                                  {"cherry", {-3, -9}},

                                                                  {"apple", {-13, 9}},
                                                                  {"sheep", {16, 2}},
                                                                  {"sheep", {14, 2}},
                                                                  {"sheep", {14, 0}},

                                                                  {"flowering bush", {4, -4}},
                                                                  {"bush", {5, 6}}}) {
    const Rect cells = Rect::at(cell, {1, 1});
    if (builder.is_all(cells, Terrain::grass)) builder.try_put(kind, centre_of(cells));
  }
}

}  // namespace

void build_village(Plan& plan, const ModelLibrary& catalogue) {
  Builder builder(plan, catalogue);
  builder.pave({-8, 0, 21, 0}, Terrain::path);
  builder.pave({-5, -1, 10, 2}, Terrain::path);
  builder.pave({13, -14, 0, 14}, Terrain::path);
  builder.pave(square, Terrain::cobbles);
  plan.start = {plan.bridge.x + 7.5, plan.bridge.y + 0.5, 0};
  build_bridge(builder, plan, catalogue);
  build_house(builder, plan);
  furnish_square(builder);
  build_harbour(builder);
  build_cottages(builder);
  build_field(builder);
  build_tower(builder, "windmill", {18, 0});
  build_tower(builder, "lighthouse", headland(builder, plan));
  plant_gardens(builder);
}

}  // namespace rhomb::generator
