// Open country and a town of models, in first person.

#include <fmt/core.h>

#include "cases.hpp"
#include "core/random.hpp"
#include "peers/llvmpipe.hpp"
#include "rhomb/art.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::bench {

#ifdef RHOMB_WITH_LLVMPIPE

namespace {

/// Each step is one eye's.
Race against_llvmpipe(const World& world, const std::vector<Eye>& eyes, Renderer& renderer) {
  const FirstPersonView view(world);
  first_person::SceneMaker maker(*WorldAccess::share(world));
  std::vector<first_person::Scene> scenes;
  for (const Eye& eye : eyes) scenes.push_back(maker.make(frame_size, eye));
  const auto frame = std::make_shared<Surface>(frame_size, PixelFormat::xrgb8888);
  const auto draw = [view, eyes, frame, &renderer](int step) {
    DrawList list;
    view.paint(frame_size, eyes[to_size(step)], list);
    renderer.draw(list, *frame);
    return ConstSurfaceView(frame->view());
  };
  // The two choose their mipmaps a little differently.
  return {{"rhomb", draw}, {{"llvmpipe", llvmpipe(scenes), 32, 0.02}}, count_of(eyes)};
}

/// The eye turns once at the map's start, and nods.
Race village(const Stage& stage, Renderer& renderer) {
  constexpr int steps = 16;
  const World world = tiled::make_world(*stage.level());
  std::vector<Eye> eyes(steps, FirstPersonView(world).start());
  for (int step = 0; step < steps; ++step) {
    eyes[to_size(step)].angle += 360.0 * step / steps;
    eyes[to_size(step)].pitch = step % 4 * 4 - 8;
  }
  return against_llvmpipe(world, eyes, renderer);
}

/// Blocks of two by two buildings and parks, between roads.
World town_of_models(int side) {
  World world({.size = {side, side}, .eye_height = 0.4, .fog_start = 200, .fog_end = 256});
  std::map<std::string, TypeId> types;
  const std::vector<std::string> plots{"building-garage",  "building-small-a", "building-small-b",
                                       "building-small-c", "building-small-d", "grass-trees",
                                       "grass-trees-tall", "pavement-fountain"};
  Random random(1);
  int triangles = 0;
  for_each_cell(world.cells(), [&](Cell cell) {
    const int roads = (cell.x % 3 == 0 ? 1 : 0) + (cell.y % 3 == 0 ? 1 : 0);
    const std::string name = roads == 0   ? plots[random.bits() % plots.size()]
                             : roads == 1 ? "road-straight-lightposts"
                                          : "road-intersection";
    TypeId& type = types[name];
    if (type == TypeId::none)
      type = world.add_type(load_type(fmt::format("{}/city/{}.glb", RHOMB_MODELS, name), world));
    const int quarters = roads == 0 ? random.between(0, 3) : cell.x % 3 == 0 ? 1 : 0;
    world.add({.type = type, .position = {cell.x + 0.5, cell.y + 0.5}, .angle = 90 * quarters});
    triangles += info_of(*world.type(type).mesh).triangles;
  });
  fmt::print(stderr, "A town of {} triangles\n", triangles);
  return world;
}

/// The eye turns once at a crossing, and then goes once round the town, from where most of it
/// shows.
Race models(const Stage& /*stage*/, Renderer& renderer) {
  constexpr int side = 28;
  constexpr int steps = 8;
  const Position middle{12.5, 12.5};
  std::vector<Eye> eyes;
  for (int step = 0; step < 2 * steps; ++step) {
    Eye eye{.feet = middle,
            .angle = 10 + 360.0 * step / steps,
            .shears = false,
            .levels_of_detail = false};
    const Vec2 ahead = direction_of(eye.angle);
    if (step >= steps)
      std::tie(eye.feet, eye.pitch) =
          std::pair(middle + Offset{-16 * ahead.x, -16 * ahead.y, 13}, -45);
    eyes.push_back(eye);
  }
  Race race = against_llvmpipe(town_of_models(side), eyes, renderer);
  race.parts = 2;
  return race;
}

}  // namespace

std::vector<Case> village_cases() {
  constexpr RendererOptions avx2{.threads = 1, .simd = Simd::avx2};
  std::vector<Case> cases{
      {"village", village}, {"village-avx2", village, avx2}, on_two_threads({"village", village})};
  if (std::filesystem::exists(RHOMB_MODELS))
    cases.insert(cases.end(), {{"models", models}, {"models-avx2", models, avx2}});
  return cases;
}

#else

std::vector<Case> village_cases() {
  return {};
}

#endif

}  // namespace rhomb::bench
