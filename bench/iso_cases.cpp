#include <memory>

#include <fmt/core.h>

#include "cases.hpp"
#include "core/numbers.hpp"
#include "core/random.hpp"
#include "peers/peers.hpp"
#include "rhomb/iso_view.hpp"
#include "rhomb/simulation.hpp"
#include "rhomb/tiled_world.hpp"

// Rhomb finds and sorts what shows for itself here, and pixman is given its list.

namespace rhomb::bench {
namespace {

struct Show {
  explicit Show(World shown) : world(std::move(shown)), view(world) {}

  World world;
  IsoView view;
  DrawList list;
  Surface frame{frame_size, PixelFormat::xrgb8888};
  std::vector<TypeId> poses;
  std::vector<ThingId> movers;
};

/// The level with no heights, on black.
std::shared_ptr<Show> level_of(const Stage& stage) {
  tiled::Document level = *stage.level();
  for (tiled::Map& map : level.maps) {
    map.background = Color::black();
    map.properties.set({"heightmap", std::string()});
    map.properties.set({"smoothing", std::string("spline")});
  }
  return std::make_shared<Show>(tiled::make_world(std::move(level)));
}

/// Rolling hills up to 4 cells high, with a summit every 5 cells or so and no level ground.
void raise_hills(World& world) {
  constexpr int spacing = 5;
  const auto knot = [](int x, int y) { return 4 * Random(CellHash()({x, y})).fraction(); };
  const auto eased = [](int cells) {
    const double t = static_cast<double>(cells) / spacing;
    return t * t * (3 - 2 * t);
  };
  for_each_cell(world.cells(), [&](Cell cell) {
    const Cell at{floor_div(cell.x, spacing), floor_div(cell.y, spacing)};
    const double u = eased(cell.x - at.x * spacing);
    const double v = eased(cell.y - at.y * spacing);
    world.set_height(cell, (knot(at.x, at.y) * (1 - u) + knot(at.x + 1, at.y) * u) * (1 - v) +
                               (knot(at.x, at.y + 1) * (1 - u) + knot(at.x + 1, at.y + 1) * u) * v);
  });
}

/// Adds the characters, and gives what moves them to their places of a step.
std::function<void(int)> add_crowd(const std::shared_ptr<Show>& show, const Stage& stage) {
  const Vec2 to_front = show->view.project({0.25, 0.25}) - show->view.project({});
  for (const Pose& pose : stage.cast()) {
    show->poses.push_back(show->world.add_type({.sprite = pose.sprite,
                                                .look = Look::upright,
                                                .size = Offset{0.5, 0.5, 1.5},
                                                .anchor = to_vec2(pose.feet) + to_front}));
  }
  std::vector<std::vector<Stage::Walker>> walkers;
  for (int step = 0; step < Stage::steps; ++step) walkers.push_back(stage.walkers(crowd, step));
  while (show->movers.size() < crowd) show->movers.push_back(show->world.add({.mover = true}));

  return [show, walkers](int step) {
    for (std::size_t i = 0; i < crowd; ++i) {
      const Stage::Walker& walker = walkers[to_size(step)][i];
      show->world.edit(show->movers[i], [&](Thing& thing) {
        thing.type = show->poses[walker.pose];
        thing.position = show->view.unproject(to_vec2(walker.feet));
      });
    }
  };
}

Race frame_depth(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = level_of(stage);
  const auto ours = [show, move = add_crowd(show, stage), &stage, &renderer](int step) {
    move(step);
    return show->view.show(stage.window(step), {}, renderer);
  };
  // pixman draws every character in front of the level, so only most of the picture agrees.
  Contender peer = shooting("pixman", pixman_blitter(stage.art()), stage.shots(crowd), 2);
  peer.share_that_may_differ = 0.25;
  return {{"rhomb", ours}, {peer}};
}

template <bool Fresh>
Race hills(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = level_of(stage);
  raise_hills(show->world);
  const auto ours = [show, &stage, &renderer](int step) -> ConstSurfaceView {
    // The hills' mean height is 2, so this shows the same part of the level.
    const Rect area =
        stage.window(step).moved({0, -round_to_int(2 * *show->world.options().z_unit)});
    if (!Fresh) return show->view.show(area, {}, renderer);
    show->list.clear(Color::black());
    show->view.paint(area, {}, show->list);
    renderer.draw(show->list, show->frame, {.origin = area.corner()});
    return show->frame;
  };
  return {{"rhomb", ours},
          {shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), std::nullopt)}};
}

/// A frame of a large world against one of a small world with the same tiles, both drawn afresh.
Race large_map(const Stage& stage, Renderer& renderer) {
  const auto contender = [&](std::string name, int side) -> Contender {
    const auto show = std::make_shared<Show>(World({.size = {side, side}}));
    World& world = show->world;
    const PlaneId floor = world.add_plane({});
    const PlaneId items = world.add_plane({});
    Surface diamond({64, 32});
    DrawList list;
    list.fill(std::vector<Contour>{{{0, 16}, {32, 0}, {64, 16}, {32, 32}}}, {90, 140, 70});
    renderer.draw(list, diamond);
    world.fill(floor, world.cells(), world.add_type({.sprite = Sprite(diamond)}));
    const TypeId item =
        world.add_type({.sprite = stage.cast().front().sprite, .size = Offset{0.5, 0.5, 1}});
    for_each_cell(world.cells(), [&](Cell cell) {
      const int lot = Random(CellHash()({cell.x - side / 2, cell.y - side / 2})).between(0, 15);
      if (lot < 4) world.set_tile(items, cell, item);
      if (lot == 4) world.add({.type = item, .position = world.centre(cell)});
    });
    const Point corner{(show->view.size().width - frame_size.width) / 2,
                       (show->view.size().height - frame_size.height) / 2};
    return {std::move(name),
            [show, corner, &renderer](int step) {
              show->view.invalidate();
              return show->view.show(Rect::at(corner + Point{5 * step, 3 * step}, frame_size), {},
                                     renderer);
            },
            0};
  };
  return {contender("rhomb", 2048), {contender("128x128", 128)}};
}

/// The level as its file has it, hills and all.
std::shared_ptr<Show> whole_level_of(const Stage& stage) {
  return std::make_shared<Show>(tiled::make_world(*stage.level()));
}

/// The stage's window, about the same place at another heading.
Rect turned_window(const Show& show, const Stage& stage, double heading) {
  const Vec2 middle = to_vec2(stage.window(0).corner()) + to_vec2(frame_size) * 0.5;
  const Vec2 shift = show.view.project(show.view.unproject(middle), heading) - middle;
  return stage.window(0).moved({round_to_int(shift.x), round_to_int(shift.y)});
}

/// The way is long, since a turned view draws a little ahead.
Race turned_scroll(const Stage& stage, Renderer& renderer) {
  constexpr int steps = 192;
  const std::shared_ptr<Show> show = whole_level_of(stage);
  const auto contender = [&](double heading) -> Contender {
    const auto view = std::make_shared<IsoView>(show->world);
    return {fmt::format("heading-{}", heading),
            [view, heading, middle = turned_window(*show, stage, heading), &renderer](int step) {
              const int way = std::min(step, steps - step) - steps / 4;
              return view->show(middle.moved({5 * way, 3 * way}), {.heading = heading}, renderer);
            }};
  };
  Race race{.ours = contender(0), .peers = {}, .steps = steps, .is_reversed = true};
  for (int step = 1; step < 16; ++step) race.peers.push_back(contender(22.5 * step));
  return race;
}

/// Nothing of one step's heading serves the next.
template <bool Hills>
Race swing(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = Hills ? whole_level_of(stage) : level_of(stage);
  const auto ours = [show, &stage, &renderer](int step) {
    const double heading = 22.5 * step + 9;
    return show->view.show(turned_window(*show, stage, heading), {.heading = heading}, renderer);
  };
  return {{"rhomb", ours},
          {shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), std::nullopt)}};
}

/// `frame-depth` at night, with lanterns on 32 of its characters, and a fog that 4 of them lift.
Race lights(const Stage& stage, Renderer& renderer) {
  constexpr std::size_t lanterns = 32;
  constexpr std::size_t scouts = 4;
  const std::shared_ptr<Show> show = level_of(stage);
  World& world = show->world;
  const auto move = add_crowd(show, stage);
  world.set_ambient({60, 70, 110});
  for (std::size_t i = 0; i < lanterns; ++i) {
    const auto level = static_cast<std::uint8_t>(8 * i);
    world.edit(show->movers[i], [&](Thing& thing) {
      thing.light = {{255, level, static_cast<std::uint8_t>(~level)}};
    });
  }
  // Finding what is seen is the simulation's work. Nothing is left unseen, which would be quicker.
  std::vector<std::vector<StoreyCell>> seen;
  for (int step = 0; step < Stage::steps; ++step) {
    move(step);
    Simulation simulation(world);
    std::vector<StoreyCell>& cells = seen.emplace_back();
    for (std::size_t i = 0; i < scouts; ++i)
      std::ranges::copy(
          simulation.field_of_view(world.find(show->movers[i])->position + Offset{0, 0, 1}, 20),
          std::back_inserter(cells));
  }
  Fog fog(world);
  for_each_cell(world.cells(), [&](Cell cell) { fog.remember(std::span(&cell, 1)); });
  show->view.set_fog(fog);
  const auto ours = [show, move, fog, seen, &stage, &renderer](int step) mutable {
    move(step);
    fog.see(show->world.find(show->movers[0])->position, seen[to_size(step)]);
    fog.update();
    return show->view.show(stage.window(step), {}, renderer);
  };
  return {{"rhomb", ours}, {{"unlit", frame_depth(stage, renderer).ours.run}}};
}

}  // namespace

std::vector<Case> iso_cases() {
  return {{"frame-depth", frame_depth},
          {"frame-depth-avx2", frame_depth, {.threads = 1, .simd = Simd::avx2}},
          {"hills", hills<false>},
          {"hills-fresh", hills<true>},
          {"hills-fresh-avx2", hills<true>, {.threads = 1, .simd = Simd::avx2}},
          {"large-map", large_map},
          {"turned-scroll", turned_scroll},
          {"swing", swing<false>},
          {"swing-hills", swing<true>},
          {"lights", lights},
          {"lights-avx2", lights, {.threads = 1, .simd = Simd::avx2}}};
}

}  // namespace rhomb::bench
