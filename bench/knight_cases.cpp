// A crowd of animated models from above, beside the same crowd as sprites.

#include "cases.hpp"
#include "core/random.hpp"
#include "formats/art/baked_views.hpp"
#include "rhomb/iso_view.hpp"
#include "world/world_state.hpp"

namespace rhomb::bench {
namespace {

constexpr int directions = 16;
constexpr int pose_milliseconds = 50;

/// A model's walk as a sheet has it.
Type as_sprites(const Type& model, const World& world) {
  const world::Lattice& lattice = WorldAccess::share(world)->lattice;
  const mesh::Asset& asset = model.mesh->asset();
  Action walk{asset.clips[to_size(asset.walk)].name};
  std::vector<art::BakedViews::Subject> subjects;
  for (int time = 0; time < asset.clips[to_size(asset.walk)].milliseconds;
       time += pose_milliseconds) {
    walk.poses.push_back(count_of(walk.poses));
    walk.milliseconds.push_back(
        std::min(pose_milliseconds, asset.clips[to_size(asset.walk)].milliseconds - time));
    for (int view = 0; view < directions; ++view)
      subjects.push_back({model.mesh.get(),
                          {{asset.walk, time}},
                          lattice.toward_viewer() + 360.0 * view / directions});
  }
  const art::BakedViews views(subjects, lattice, false);
  return {.sprite = views.colors,
          .directions = directions,
          .look = Look::upright,
          .size = Offset{1, 1, art::top_of(*model.mesh)},
          .anchor = lattice.project(Offset{0.5, 0.5}) - to_vec2(views.frame.corner()),
          .actions = {walk}};
}

Contender crowd_of(const char* name, bool is_of_sprites, Renderer& renderer) {
  const auto world = std::make_shared<World>(WorldOptions{.size = {64, 64}});
  const auto view = std::make_shared<IsoView>(*world);
  const Type model = load_type(RHOMB_MODELS "/knight/Knight.glb", *world);
  const TypeId type = world->add_type(is_of_sprites ? as_sprites(model, *world) : model);
  const mesh::Asset& asset = model.mesh->asset();
  const Rect area = Rect::at({1000, 500}, frame_size);
  Random random(2);
  std::vector<std::pair<ThingId, Position>> knights;
  while (knights.size() < 200) {
    const Position place = view->unproject(to_vec2(area.corner()) +
                                           Vec2{random.real(40, 1880), random.real(100, 1060)});
    knights.emplace_back(world->add({.type = type,
                                     .position = place,
                                     .angle = random.between(0, 359),
                                     .mover = true,
                                     .action = asset.clips[to_size(asset.walk)].name,
                                     .action_start = 10 * random.between(0, 99) + 5}),
                         place);
  }
  return {name, [=, &renderer](int step) {
            for (const auto& [id, place] : knights) world->move(id, place + Offset{step / 64.0});
            return view->show(area, {.milliseconds = 1000 + 20 * step}, renderer);
          }};
}

Race knights(const Stage& /*stage*/, Renderer& renderer) {
  Contender sprites = crowd_of("sprites", true, renderer);
  sprites.tolerance = 8;
  // A sheet leaves a pose one millisecond later than a model does.
  sprites.share_that_may_differ = 0.02;
  return {crowd_of("rhomb", false, renderer), {sprites}, 64};
}

}  // namespace

std::vector<Case> knight_cases() {
  if (!std::filesystem::exists(RHOMB_MODELS)) return {};
  return {{"knights", knights}};
}

}  // namespace rhomb::bench
