#include "game/soundscape.hpp"

#include <algorithm>

#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

/// The mixer would let a wrong volume pass while its sound is out of earshot.
void check_voice(const VoiceOptions& options) {
  if (options.volume < 0 || options.volume > 4) throw Error("a volume is from 0 to 4");
}

}  // namespace

VoiceOptions Soundscape::placed(Playback& source) const {
  VoiceOptions options = source.options;
  options.volume *= volume_;
  if (!source.place) return options;
  const std::shared_ptr<StageImpl> stage = source.stage.lock();
  if (!stage || stage->controllers().empty()) return {0, 0, options.pitch, options.loops && stage};
  if (const Thing* thing = stage->world().find(source.thing)) source.place = thing->position;
  // A hum ends with what made it.
  if (source.thing && stage->world().find(source.thing) == nullptr) options.loops = false;
  const auto [distance, side] = stage->controllers().front()->hear(*source.place);
  const double nearness = std::max(1 - distance / source.range, 0.0);
  options.volume *= nearness * nearness;
  options.pan = side;
  return options;
}

VoiceId Soundscape::play(const Sound& sound, const Playback& source) {
  check_voice(source.options);
  if (source.range <= 0) throw Error("a sound's range is more than 0");
  Playback own = source;
  const VoiceId voice = mixer_.play(sound, placed(own));
  sources_[voice] = own;
  return voice;
}

void Soundscape::change(VoiceId voice, const VoiceOptions& options) {
  check_voice(options);
  mixer_.change(VoiceId::none, options);  // It is refused alike whether or not the sound has ended.
  if (sources_.contains(voice)) sources_[voice].options = options;
}

void Soundscape::play_music(const Sound* sound, const std::filesystem::path& file, double volume,
                            double fade) {
  const VoiceOptions options{.volume = volume, .loops = true};
  change(VoiceId::none, options);
  is_music_wanted_ = true;
  if (file == music_file_) return change(music_, options);
  mixer_.stop(music_, fade);
  music_file_ = file;
  music_ = sound != nullptr ? play(*sound, {options}) : VoiceId::none;
}

void Soundscape::set_volume(double volume) {
  check_voice({volume});
  volume_ = volume;
}

void Soundscape::keep_up() {
  std::erase_if(sources_, [&](const auto& entry) { return !mixer_.is_playing(entry.first); });
  for (auto& [voice, source] : sources_) mixer_.change(voice, placed(source));
}

void Soundscape::end_run() {
  for (const auto& entry : sources_) {
    if (entry.first != music_) mixer_.stop(entry.first);
  }
  is_music_wanted_ = false;
  volume_ = 1;
}

void Soundscape::begin_run() {
  if (!is_music_wanted_) play_music(nullptr, {}, 1, 0.5);
}

}  // namespace rhomb::game
