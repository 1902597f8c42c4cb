#include <array>
#include <memory>

#include "cases.hpp"
#include "core/numbers.hpp"
#include "peers/peers.hpp"
#include "rhomb/virtual_screen.hpp"

namespace rhomb::bench {
namespace {

/// SDL2 rounds down, and in RGB565 it keeps five bits of alpha and rounds after every sprite.
constexpr int sdl2_tolerance = 12;
constexpr int sdl2_565_tolerance = 42;

Blitter rhomb_blitter(std::span<const Sprite> art, PixelFormat format, Renderer& renderer) {
  return [art, &renderer, frame = std::make_shared<Surface>(frame_size, format),
          list = std::make_shared<DrawList>()](const Shot& shot) {
    // Rhomb is not told whether the art covers the frame.
    list->clear(Color::black());
    for (const auto& [index, corner] : shot.blits) list->draw(art[index], corner);
    renderer.draw(*list, *frame);
    return frame->view();
  };
}

Race frame(const Stage& stage, Renderer& renderer) {
  const std::vector<Shot> shots = stage.shots(crowd);
  constexpr PixelFormat format = PixelFormat::xrgb8888;
  return {shooting("rhomb", rhomb_blitter(stage.art(), format, renderer), shots, 0),
          {
              shooting("pixman", pixman_blitter(stage.art()), shots, 0),
              shooting("sdl2-rle", sdl2_blitter(stage.art(), format), shots, sdl2_tolerance),
#ifdef RHOMB_WITH_BLEND2D
              shooting("blend2d", blend2d_blitter(stage.art()), shots, 1),
#endif
          }};
}

Race frame_on_two_threads(const Stage& stage, Renderer& renderer) {
  Race race = frame(stage, renderer);
  race.peers.push_back(shooting("pixman-2-threads", pixman_blitter_on_two_threads(stage.art()),
                                stage.shots(crowd), 0));
  return race;
}

Race frame_565(const Stage& stage, Renderer& renderer) {
  const std::vector<Shot> shots = stage.shots(crowd);
  constexpr PixelFormat format = PixelFormat::rgb565;
  return {shooting("rhomb", rhomb_blitter(stage.art(), format, renderer), shots, 0),
          {shooting("sdl2-rle", sdl2_blitter(stage.art(), format), shots, sdl2_565_tolerance)}};
}

/// Rhomb finds its own tiles here, and pixman is given them.
Race scroll(const Stage& stage, Renderer& renderer) {
  const auto ours = [&stage, &renderer, screen = std::make_shared<VirtualScreen>()](int step) {
    return screen->show(
        stage.journey_window(step),
        [&](const Rect& area, DrawList& list) { stage.view().paint(area, {}, list); }, renderer);
  };
  const std::vector<Shot> shots = stage.journey_shots();
  return {{"rhomb", ours},
          {shooting("pixman", pixman_blitter(stage.art()), shots, 1),
           {"pixman-scroll", pixman_scroller(stage, shots), 1}},
          Stage::journey_steps};
}

/// As for a display whose memory cannot be chosen.
Race scroll_copied(const Stage& stage, Renderer& renderer) {
  Race race = scroll(stage, renderer);
  race.ours.run = [show = race.ours.run, &renderer,
                   frame = std::make_shared<Surface>(frame_size, PixelFormat::xrgb8888)](int step) {
    renderer.copy(show(step), *frame);
    return frame->view();
  };
  return race;
}

Race blend_565(const Stage& stage, Renderer& renderer) {
  constexpr std::uint8_t alpha = 96;
  const auto picture = [&](int characters, int step) {
    const Blitter blitter = rhomb_blitter(stage.art(), PixelFormat::rgb565, renderer);
    auto surface = std::make_shared<Surface>(frame_size, PixelFormat::rgb565);
    renderer.copy(blitter(stage.shots(characters)[to_size(step)]), *surface);
    return surface;
  };
  // One source alone would soon be all that shows, whatever the alpha.
  const std::array sources{picture(crowd, Stage::steps / 2), picture(0, 0)};
  const auto ours = picture(0, 0);
  const auto theirs = picture(0, 0);
  const auto blend = [sources, ours, &renderer](int step) {
    renderer.blend(*sources[to_size(step % 2)], *ours, alpha);
    return ours->view();
  };
  const std::array blenders{sdl2_blender(*sources[0], *theirs, alpha),
                            sdl2_blender(*sources[1], *theirs, alpha)};
  const auto peer = [theirs, blenders](int step) {
    blenders[to_size(step % 2)]();
    return theirs->view();
  };
  return {{"rhomb", blend}, {{"sdl2", peer, 17}}};
}

}  // namespace

Contender shooting(std::string name, Blitter blitter, std::vector<Shot> shots,
                   std::optional<int> tolerance) {
  return {std::move(name),
          [blitter = std::move(blitter), shots = std::move(shots)](int step) {
            return blitter(shots[to_size(step)]);
          },
          tolerance};
}

Case on_two_threads(const Case& single) {
  const auto prepare = [single](const Stage& stage, Renderer& renderer) {
    const auto alone = std::make_shared<Renderer>(single.renderer);
    Race race = single.prepare(stage, renderer);
    const auto run = [alone, own = single.prepare(stage, *alone).ours.run](int step) {
      return own(step);
    };
    race.peers = {{"1 thread", run, 0, 0}};
    return race;
  };
  return {single.name + "-2-threads", prepare, {.threads = 2}};
}

std::vector<Case> pixel_cases() {
  return {{"frame", frame},
          {"frame-avx2", frame, {.threads = 1, .simd = Simd::avx2}},
          {"frame-2-threads", frame_on_two_threads, {.threads = 2}},
          {"frame-565", frame_565},
          {"scroll", scroll},
          {"scroll-copied", scroll_copied},
          {"blend-565", blend_565}};
}

}  // namespace rhomb::bench
