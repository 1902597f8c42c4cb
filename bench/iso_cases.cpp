#include <memory>

#include <fmt/core.h>

#include "cases.hpp"
#include "core/numbers.hpp"
#include "core/random.hpp"
#include "peers/peers.hpp"
#include "pictures.hpp"
#include "ray_caster.hpp"
#include "rhomb/error.hpp"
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

/// What a step shows.
struct Framing {
  Rect area;
  double heading = 0;
};

/// Compares a frame with a ray caster's picture of the world as it then is.
Check against_rays(const std::shared_ptr<Show>& show, std::function<Framing(int step)> framing) {
  return [show, framing = std::move(framing)](int step, const ConstSurfaceView& frame) {
    const auto [area, heading] = framing(step);
    if (const auto fault = RayCaster(show->world).fault_in(frame, area, heading))
      throw Error(*fault);
  };
}

/// No peer draws hills or turns a level, so this redraws it flat and unturned.
Contender flat_yardstick(const Stage& stage, const std::vector<Shot>& shots) {
  return shooting("pixman", pixman_blitter(stage.art()), shots, std::nullopt);
}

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
  const auto framing = [&stage](int step) { return Framing{stage.window(step)}; };
  Race race{{.name = "rhomb", .run = ours, .check = against_rays(show, framing)}, {peer}};
#ifdef RHOMB_WITH_BLEND2D
  race.peers.push_back(shooting("blend2d", blend2d_blitter(stage.art()), stage.shots(crowd), {}));
#endif
  return race;
}

/// The hills' mean height is 2, so this shows the same part of the level as `window` of a flat one.
Framing over_hills(const Show& show, const Rect& window) {
  return {window.moved({0, -round_to_int(2 * *show.world.options().z_unit)})};
}

Race hills(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = level_of(stage);
  raise_hills(show->world);
  const auto framing = [show, &stage](int step) {
    return over_hills(*show, stage.journey_window(step));
  };
  const auto ours = [show, framing, &renderer](int step) {
    return show->view.show(framing(step).area, {}, renderer);
  };
  const std::vector<Shot> shots = stage.journey_shots();
  return {{.name = "rhomb", .run = ours, .check = against_rays(show, framing)},
          {flat_yardstick(stage, shots), {"pixman-scroll", pixman_scroller(stage, shots)}},
          Stage::journey_steps};
}

Race hills_fresh(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = level_of(stage);
  raise_hills(show->world);
  const auto framing = [show, &stage](int step) { return over_hills(*show, stage.window(step)); };
  const auto ours = [show, framing, &renderer](int step) -> ConstSurfaceView {
    const Rect area = framing(step).area;
    show->list.clear(Color::black());
    show->view.paint(area, {}, show->list);
    renderer.draw(show->list, show->frame, {.origin = area.corner()});
    return show->frame;
  };
  return {{.name = "rhomb", .run = ours, .check = against_rays(show, framing)},
          {flat_yardstick(stage, stage.shots(0))}};
}

/// A frame of a large world against one of a small world with the same tiles, both drawn afresh.
Race large_map(const Stage& stage, Renderer& renderer) {
  constexpr int small_side = 128;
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
    const auto framing = [corner](int step) {
      return Framing{Rect::at(corner + Point{5 * step, 3 * step}, frame_size)};
    };
    const auto run = [show, framing, &renderer](int step) {
      show->view.invalidate();
      return show->view.show(framing(step).area, {}, renderer);
    };
    // The ray caster reads a whole world, so it checks the small one, which the large must equal.
    return {.name = std::move(name),
            .run = run,
            .tolerance = 0,
            .check = side == small_side ? against_rays(show, framing) : Check()};
  };
  return {contender("rhomb", 2048), {contender("128x128", small_side)}};
}

/// The level as its file has it, hills and all.
std::shared_ptr<Show> whole_level_of(const Stage& stage) {
  return std::make_shared<Show>(tiled::make_world(*stage.level()));
}

/// How far the place in the middle of a window moves when the world turns to a heading.
Point shift_of(const Show& show, const Rect& window, double heading) {
  const Vec2 middle = to_vec2(window.corner()) + to_vec2(window.size()) * 0.5;
  const Vec2 shift = show.view.project(show.view.unproject(middle), heading) - middle;
  return {round_to_int(shift.x), round_to_int(shift.y)};
}

/// At each heading, the journey passes the same place halfway.
Race turned_scroll(const Stage& stage, Renderer& renderer) {
  constexpr int steps = Stage::journey_steps;
  const std::shared_ptr<Show> show = whole_level_of(stage);
  const auto contender = [&](double heading) -> Contender {
    const auto view = std::make_shared<IsoView>(show->world);
    const Point shift = shift_of(*show, stage.journey_window(steps / 4), heading);
    const auto framing = [&stage, heading, shift](int step) {
      return Framing{stage.journey_window(step).moved(shift), heading};
    };
    const auto run = [view, framing, heading, &renderer](int step) {
      return view->show(framing(step).area, {.heading = heading}, renderer);
    };
    return {.name = fmt::format("heading-{}", heading),
            .run = run,
            .check = against_rays(show, framing)};
  };
  Race race{.ours = contender(0), .peers = {}, .steps = steps, .is_reversed = true};
  for (int step = 1; step < 16; ++step) race.peers.push_back(contender(22.5 * step));
  return race;
}

/// Nothing of one step's heading serves the next.
template <bool Hills>
Race swing(const Stage& stage, Renderer& renderer) {
  const std::shared_ptr<Show> show = Hills ? whole_level_of(stage) : level_of(stage);
  const auto framing = [show, &stage](int step) {
    const double heading = 22.5 * step + 9;
    return Framing{stage.window(0).moved(shift_of(*show, stage.window(0), heading)), heading};
  };
  const auto ours = [show, framing, &renderer](int step) {
    const auto [area, heading] = framing(step);
    return show->view.show(area, {.heading = heading}, renderer);
  };
  return {{.name = "rhomb", .run = ours, .check = against_rays(show, framing)},
          {flat_yardstick(stage, stage.shots(0))}};
}

/// No peer has Rhomb's light. So a frame must equal one that is drawn with nothing kept and by the
/// scalar kernels, and must be unlike the ray caster's picture, which is of the day.
Check against_fresh_light(const std::shared_ptr<Show>& show, const Stage& stage) {
  return [show, &stage](int step, const ConstSurfaceView& frame) {
    const Rect area = stage.window(step);
    check_alike(frame, fresh_picture(show->view, area, {}, Color::black()), 0, 0);
    if (!RayCaster(show->world).fault_in(frame, area, 0)) throw Error("the frame is not lit");
  };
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
  Contender unlit = frame_depth(stage, renderer).ours;
  unlit.name = "unlit";
  return {{.name = "rhomb", .run = ours, .check = against_fresh_light(show, stage)}, {unlit}};
}

}  // namespace

std::vector<Case> iso_cases() {
  return {{"frame-depth", frame_depth},
          {"frame-depth-avx2", frame_depth, {.threads = 1, .simd = Simd::avx2}},
          {"hills", hills},
          {"hills-fresh", hills_fresh},
          {"hills-fresh-avx2", hills_fresh, {.threads = 1, .simd = Simd::avx2}},
          {"large-map", large_map},
          {"turned-scroll", turned_scroll},
          {"swing", swing<false>},
          on_two_threads({"swing", swing<false>}),
          {"swing-hills", swing<true>},
          {"lights", lights},
          {"lights-avx2", lights, {.threads = 1, .simd = Simd::avx2}}};
}

}  // namespace rhomb::bench
