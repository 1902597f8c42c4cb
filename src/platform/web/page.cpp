#include "platform/web/page.hpp"

#include <cstdio>
#include <vector>

#include <emscripten/em_macros.h>
#include <fmt/core.h>

#include "platform/frames.hpp"
#include "rhomb/speaker.hpp"

namespace rhomb {

page::State& page::state() {
  static State own;
  return own;
}

bool is_page() {
  return true;
}

void run_frames(const std::function<bool()>& frame) {
  page::state().frame = &frame;
  page::tell({{"kind", "playing"}});
  // Unlike an exception, a trap leaves WebAssembly with no destructor run and the stack where it
  // is. The worker expects this one.
  __builtin_trap();
}

/// 1 while the game goes on, 0 at its end, and -1 after an error.
extern "C" EMSCRIPTEN_KEEPALIVE int rhomb_frame() {
  try {
    return (*page::state().frame)() ? 1 : 0;
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "rhomb: out of memory\n");
  } catch (const std::exception& error) {
    fmt::print(stderr, "rhomb: {}\n", error.what());
  }
  return -1;
}

/// So many frames of stereo sound, which last until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const float* rhomb_mix(std::size_t frames) {
  static std::vector<float> samples;
  samples.assign(2 * frames, 0);
  if (Mixer* mixer = page::state().mixer) mixer->mix(samples);
  return samples.data();
}

struct Speaker::State {};

Speaker::Speaker(Mixer& mixer) {
  page::state().mixer = &mixer;
}

Speaker::~Speaker() {
  page::state().mixer = nullptr;
}

bool Speaker::has_device() const {
  return true;
}

}  // namespace rhomb
