#include "game/soundscape.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

/// The mixer would let a wrong volume pass while its sound is out of earshot.
void check_voice(const VoiceOptions& options) {
  if (!(options.volume >= 0 && options.volume <= 4)) throw Error("a volume is from 0 to 4");
}

}  // namespace

void Soundscape::check_bus(const std::string& bus) const {
  if (buses_.contains(bus)) return;
  std::vector<std::string> names;
  for (const auto& entry : buses_) names.push_back(entry.first);
  const std::string hint = suggestion(bus, names);
  throw Error(fmt::format("there is no bus {}{}", in_quotes(bus),
                          hint.empty() ? "; give it a volume first" : hint));
}

VoiceOptions Soundscape::placed(Playback& source) const {
  constexpr double loudest = 16;  // That the mixer takes.
  VoiceOptions options = source.options;
  // A sound of the last run may be dying away on a bus that this one lacks.
  const auto bus = buses_.find(source.bus);
  options.volume =
      std::min(options.volume * volume_ * (bus != buses_.end() ? bus->second : 0), loudest);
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
  check_bus(source.bus);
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
                            double fade, const std::string& bus) {
  const VoiceOptions options{.volume = volume, .loops = true};
  change(VoiceId::none, options);
  check_bus(bus);
  is_music_wanted_ = true;
  if (file == music_file_ && sources_.contains(music_)) sources_[music_].bus = bus;
  if (file == music_file_) return change(music_, options);
  mixer_.stop(music_, fade);
  music_file_ = file;
  music_ = sound != nullptr ? play(*sound, {.options = options, .bus = bus}) : VoiceId::none;
}

void Soundscape::set_volume(double volume) {
  check_voice({volume});
  volume_ = volume;
}

void Soundscape::set_volume(const std::string& bus, double volume) {
  check_voice({volume});
  if (bus.empty() || bus.size() > 64) throw Error("a bus's name has from 1 to 64 bytes");
  if (buses_.size() >= 64 && !buses_.contains(bus))
    throw Error("a game is past the limit of 64 buses");
  buses_[bus] = volume;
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
  buses_ = usual_buses();
}

void Soundscape::begin_run() {
  if (!is_music_wanted_) play_music(nullptr, {}, 1, 0.5, "music");
}

}  // namespace rhomb::game
