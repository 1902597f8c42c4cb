#include "rhomb/speaker.hpp"

#include "platform/os/os.hpp"
#include "platform/sdl/subsystem.hpp"

namespace rhomb {

struct Speaker::State {
  Subsystem audio{SDL_INIT_AUDIO};
  SDL_AudioDeviceID device = 0;
};

Speaker::Speaker(Mixer& mixer) {
  const os::Hush hush;  // Where there is no sound card, ALSA says so in eight lines.
  state_ = std::make_unique<State>();
  if (!state_->audio.has_started()) return;
  SDL_AudioSpec wanted{};
  wanted.freq = Mixer::frames_per_second;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = 1024;
  wanted.userdata = &mixer;
  wanted.callback = [](void* user, Uint8* buffer, int bytes) {
    static_cast<Mixer*>(user)->mix(
        {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
  };
  state_->device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (has_device()) SDL_PauseAudioDevice(state_->device, 0);
}

Speaker::~Speaker() {
  if (has_device()) SDL_CloseAudioDevice(state_->device);
}

bool Speaker::has_device() const {
  return state_->device != 0;
}

}  // namespace rhomb
