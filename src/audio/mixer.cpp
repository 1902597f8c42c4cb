#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "audio/decoder.hpp"
#include "rhomb/audio.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

using audio::Frame;

/// By which a gain may change in one frame: from 0 to 1 in 5 milliseconds.
constexpr float steepest = 200.0F / Mixer::frames_per_second;

void check(const VoiceOptions& options) {
  if (!(options.volume >= 0 && options.volume <= 16)) throw Error("a volume is from 0 to 16");
  if (!(options.pan >= -1 && options.pan <= 1)) throw Error("a pan is from -1 to 1");
  if (!(options.pitch >= 1.0 / 16 && options.pitch <= 16))
    throw Error("a pitch is from 1/16 to 16");
}

Frame gains_of(const VoiceOptions& options) {
  return {static_cast<float>(options.volume * std::min(1 - options.pan, 1.0)),
          static_cast<float>(options.volume * std::min(1 + options.pan, 1.0))};
}

/// Catmull-Rom, between the second and the third.
float between(const std::array<Frame, 4>& frames, float Frame::*side, float t) {
  const float a = frames[0].*side;
  const float b = frames[1].*side;
  const float c = frames[2].*side;
  const float d = frames[3].*side;
  return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

struct Mixer::State {
  class Voice {
   public:
    Voice(std::shared_ptr<const Sound::Data> sound, const VoiceOptions& given)
        : options(given), sound_(std::move(sound)), gains_(gains_of(given)) {
      if (!sound_->packed.empty()) decoder_.emplace(sound_->packed, sound_->file);
    }

    /// False once it has ended.
    bool add_to(std::span<float> samples) {
      const Frame goal = gains_of(options);
      const double step = options.pitch * sound_->rate / frames_per_second;
      for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        for (; phase_ >= 1; --phase_) recent_ = {recent_[1], recent_[2], recent_[3], next_frame()};
        level_ -= fading;
        if (past_end_ > 2 || level_ <= 0) return false;
        gains_.left += std::clamp(goal.left - gains_.left, -steepest, steepest);
        gains_.right += std::clamp(goal.right - gains_.right, -steepest, steepest);
        const auto t = static_cast<float>(phase_);
        const auto level = static_cast<float>(level_);
        samples[i] += between(recent_, &Frame::left, t) * gains_.left * level;
        samples[i + 1] += between(recent_, &Frame::right, t) * gains_.right * level;
        phase_ += step;
      }
      return true;
    }

    VoiceOptions options;
    double fading = 0;  ///< In each frame.

   private:
    Frame next_frame() {
      if (rest_.empty() && past_end_ == 0) rest_ = next_piece();
      if (rest_.empty()) return ++past_end_, Frame{};
      const Frame frame = rest_.front();
      rest_ = rest_.subspan(1);
      return frame;
    }

    std::span<const Frame> next_piece() {
      constexpr int piece_length = 2048;
      const bool is_first = !std::exchange(has_begun_, true);
      if (!decoder_) return is_first || options.loops ? sound_->frames : std::span<const Frame>();
      piece_ = decoder_->read(piece_length);
      if (piece_.empty() && options.loops) {
        decoder_->rewind();
        piece_ = decoder_->read(piece_length);
      }
      return piece_;
    }

    std::shared_ptr<const Sound::Data> sound_;
    std::optional<audio::Decoder> decoder_;
    std::vector<Frame> piece_;
    std::span<const Frame> rest_;
    bool has_begun_ = false;
    int past_end_ = 0;
    std::array<Frame, 4> recent_{};
    double phase_ = 3;  // So that the first frame starts as the second of those.
    Frame gains_;
    double level_ = 1;
  };

  std::mutex mutex;
  std::map<VoiceId, std::unique_ptr<Voice>> voices;
  std::uint64_t last_id = 0;
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}
Mixer::~Mixer() = default;

VoiceId Mixer::play(const Sound& sound, const VoiceOptions& options) {
  check(options);
  auto voice = std::make_unique<State::Voice>(sound.data_, options);
  const std::lock_guard lock(state_->mutex);
  auto& voices = state_->voices;
  if (voices.size() == most_voices) {
    voices.erase(std::ranges::min_element(
        voices, {}, [](const auto& entry) { return entry.second->options.loops; }));
  }
  return voices.emplace(VoiceId{++state_->last_id}, std::move(voice)).first->first;
}

void Mixer::change(VoiceId voice, const VoiceOptions& options) {
  check(options);
  const std::lock_guard lock(state_->mutex);
  if (state_->voices.contains(voice)) state_->voices[voice]->options = options;
}

void Mixer::stop(VoiceId voice, double seconds) {
  if (!(seconds >= 0 && seconds <= 3600)) throw Error("a fade takes from 0 to 3600 seconds");
  const std::lock_guard lock(state_->mutex);
  if (state_->voices.contains(voice))
    state_->voices[voice]->fading = 1 / std::max(seconds * frames_per_second, 1.0 / steepest);
}

bool Mixer::is_playing(VoiceId voice) const {
  const std::lock_guard lock(state_->mutex);
  return state_->voices.contains(voice);
}

void Mixer::mix(std::span<float> samples) {
  std::ranges::fill(samples, 0.0F);
  const std::lock_guard lock(state_->mutex);
  std::erase_if(state_->voices, [&](const auto& entry) { return !entry.second->add_to(samples); });
  for (float& sample : samples) sample = std::clamp(sample, -1.0F, 1.0F);
}

}  // namespace rhomb
