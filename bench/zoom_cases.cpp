// A large island with a crowd on it, at every zoom.

#include <cmath>

#include <fmt/core.h>

#include "cases.hpp"
#include "core/random.hpp"
#include "game/world_source.hpp"
#include "iso/iso_view_access.hpp"
#include "peers/peers.hpp"
#include "pictures.hpp"
#include "rhomb/first_person_view.hpp"
#include "rhomb/island.hpp"

namespace rhomb::bench {
namespace {

constexpr int zoomed_side = 512;
constexpr int walker_count = 200;

/// The crowd walks about the island's start, within the frame that shows that at zoom 1.
class CrowdedIsland {
 public:
  CrowdedIsland(const Stage& stage, bool is_night) : world(generated()) {
    const Vec2 to_front = view.project({0.25, 0.25}) - view.project({});
    const Pose& pose = stage.cast().front();
    const TypeId type = world.add_type({.sprite = pose.sprite,
                                        .look = Look::upright,
                                        .size = Offset{0.5, 0.5, 1.5},
                                        .anchor = to_vec2(pose.feet) + to_front});
    middle_ = view.project(FirstPersonView(world).start().feet);
    Random random(3);
    while (walkers_.size() < walker_count)
      walkers_.emplace_back(
          world.add({.type = type, .mover = true}),
          view.unproject(middle_ + Vec2{random.real(-960, 960), random.real(-500, 580)}));
    if (is_night) world.set_ambient({60, 70, 110});
  }

  /// Moves the crowd and the clock, and gives the lens.
  Lens at(int step, double zoom) {
    for (const auto& [id, start] : walkers_)
      world.move(id, world.ground(start + Offset{step % 64 / 32.0}));
    return {.scale = {zoom, zoom}, .milliseconds = std::int64_t{step} * 1000 / 60};
  }
  [[nodiscard]] Rect area_at(double zoom) const {
    return Rect::at({round_to_int(middle_.x * zoom) - frame_size.width / 2,
                     round_to_int(middle_.y * zoom) - frame_size.height / 2},
                    frame_size);
  }

  World world;
  IsoView view{world};

 private:
  static World generated() {
    const IslandOptions options{{zoomed_side, zoomed_side}, 3};
    game::Assets assets("");
    return game::WorldOpener().open(game::source_of(options), assets).world;
  }

  Vec2 middle_;
  std::vector<std::pair<ThingId, Position>> walkers_;
};

using SharedIsland = std::shared_ptr<CrowdedIsland>;
using ZoomPath = std::function<std::pair<Rect, double>(int step)>;

/// A frame must equal that of a view which has kept nothing, by the scalar kernels.
Contender camera(std::string name, const SharedIsland& island, const ZoomPath& framing,
                 Renderer& renderer) {
  const auto view = std::make_shared<IsoView>(island->world);
  const auto show = [island, framing](IsoView& own, int step, Renderer& by) {
    const auto [area, zoom] = framing(step);
    return own.show(area, island->at(step, zoom), by);
  };
  return {.name = std::move(name),
          .run = [view, show, &renderer](int step) { return show(*view, step, renderer); },
          .check =
              [island, show](int step, const ConstSurfaceView& frame) {
                Renderer scalar({.simd = Simd::scalar});
                island->view.invalidate();
                check_alike(frame, show(island->view, step, scalar), 0, 0);
              }};
}

constexpr int scrolling_steps = 128;

/// There and back, by as many of the screen's pixels at any zoom.
ZoomPath scrolling(const SharedIsland& island, double zoom) {
  return [island, zoom](int step) {
    const int way = std::min(step, scrolling_steps - step) - scrolling_steps / 4;
    return std::pair(island->area_at(zoom).moved({5 * way, 3 * way}), zoom);
  };
}

/// Just over two thirds of each halving is the dearest, as the most is drawn for each pixel.
template <bool Night>
Race zoom(const Stage& stage, Renderer& renderer) {
  const auto island = std::make_shared<CrowdedIsland>(stage, Night);
  const auto at = [&](double factor) {
    return camera(fmt::format("{}", factor), island, scrolling(island, factor), renderer);
  };
  Race race{.ours = at(1), .peers = {}, .steps = scrolling_steps, .is_reversed = true};
  for (const double factor : {4.0, 1.1, 0.67, 0.335, 0.168, 0.084, 0.042, 0.03125})
    race.peers.push_back(at(factor));
  return race;
}

/// From 4 to 1/32 and back, halving twice a second.
Race zooming(const Stage& stage, Renderer& renderer) {
  constexpr int steps_a_halving = 30;
  constexpr int steps = 2 * 7 * steps_a_halving;
  const auto island = std::make_shared<CrowdedIsland>(stage, false);
  const auto framing = [island](int step) {
    const double factor = 4 * std::exp2(-1.0 * std::min(step, steps - step) / steps_a_halving);
    return std::pair(island->area_at(factor), factor);
  };
  const Contender flat = shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), {});
  return {camera("rhomb", island, framing, renderer),
          {{flat.name, [flat](int step) { return flat.run(step % Stage::steps); }}},
          steps};
}

/// The frame at zoom 1 with the whole island in a corner of it, and without.
Race minimap(const Stage& stage, Renderer& renderer) {
  constexpr Size size{460, 260};
  const auto island = std::make_shared<CrowdedIsland>(stage, false);
  const double factor = 1.0 * size.width / island->view.size().width;
  const Contender small = camera(
      "", island, [=](int /*step*/) { return std::pair(Rect::at({}, size), factor); }, renderer);
  const auto view = std::make_shared<IsoView>(island->world);
  const auto map = std::make_shared<IsoView>(island->world);
  const auto both = [=, framing = scrolling(island, 1), &renderer](int step) -> ConstSurfaceView {
    Lens lens = island->at(step, 1);
    view->show(framing(step).first, lens, renderer);
    // A game draws its later cameras over the first one's frame too.
    const SurfaceView frame = IsoViewAccess::spare_frame(*view).value().pixels;
    lens.scale = {factor, factor};
    renderer.copy(map->show(Rect::at({}, size), lens, renderer), frame.part(Rect::at({}, size)));
    return frame;
  };
  const auto check = [=](int step, const ConstSurfaceView& frame) {
    small.check(step, frame.part(Rect::at({}, size)));
  };
  Contender alone = camera("without", island, scrolling(island, 1), renderer);
  alone.tolerance = 0;
  alone.share_that_may_differ =
      static_cast<double>(area_of(size)) / static_cast<double>(area_of(frame_size));
  return {{.name = "rhomb", .run = both, .check = check}, {alone}, scrolling_steps};
}

}  // namespace

std::vector<Case> zoom_cases() {
  return {{"zoom", zoom<false>},
          {"zoom-night", zoom<true>},
          {"zooming", zooming},
          on_two_threads({"zooming", zooming}),
          {"minimap", minimap}};
}

}  // namespace rhomb::bench
