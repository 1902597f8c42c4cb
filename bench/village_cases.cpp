// Open country in first person.

#include "cases.hpp"
#include "peers/llvmpipe.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::bench {

#ifdef RHOMB_WITH_LLVMPIPE

namespace {

/// The eye turns once at the map's start, and nods.
Race village(const Stage& stage, Renderer& renderer) {
  constexpr int steps = 16;
  const World world = tiled::make_world(*stage.level());
  const FirstPersonView view(world);
  first_person::SceneMaker maker(*WorldAccess::share(world));
  std::vector<first_person::Scene> scenes;
  std::vector<Eye> eyes(steps, view.start());
  for (int step = 0; step < steps; ++step) {
    Eye& eye = eyes[to_size(step)];
    eye.angle += 360.0 * step / steps;
    eye.pitch = step % 4 * 4 - 8;
    scenes.push_back(maker.make(frame_size, eye));
  }
  const auto frame = std::make_shared<Surface>(frame_size, PixelFormat::xrgb8888);
  const auto draw = [view, eyes, frame, &renderer](int step) {
    DrawList list;
    view.paint(frame_size, eyes[to_size(step)], list);
    renderer.draw(list, *frame);
    return ConstSurfaceView(frame->view());
  };
  // The two choose their mipmaps a little differently.
  return {{"rhomb", draw}, {{"llvmpipe", llvmpipe(scenes), 32, 0.02}}, steps};
}

}  // namespace

std::vector<Case> village_cases() {
  return {{"village", village}, {"village-avx2", village, {.threads = 1, .simd = Simd::avx2}}};
}

#else

std::vector<Case> village_cases() {
  return {};
}

#endif

}  // namespace rhomb::bench
