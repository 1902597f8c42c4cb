#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace rhomb {

/// A recording, in one or two channels. It never changes, so copies share it. One of over ten
/// seconds stays packed, and is unpacked as it plays.
class Sound {
 public:
  /// Reads WAV, Ogg (Vorbis or Opus), FLAC or MP3. Throws `Error`.
  explicit Sound(const std::filesystem::path& file);

  [[nodiscard]] double seconds() const;

 private:
  friend class Mixer;
  friend struct SoundAccess;
  struct Data;
  Sound(const std::filesystem::path& file, std::string bytes);
  std::shared_ptr<const Data> data_;
};

struct VoiceOptions {
  double volume = 1;  ///< From 0 to 16.
  double pan = 0;     ///< From -1, for the left alone, to 1.
  double pitch = 1;   ///< How fast it plays, from 1/16 to 16.
  bool loops = false;
};

/// Names one playing of a sound. Once that has ended it names nothing.
enum class VoiceId : std::uint64_t { none };

/// Adds sounds up into a buffer. Any number of threads may use it at once. Options that cannot be
/// throw `Error`.
class Mixer {
 public:
  static constexpr int frames_per_second = 48000;
  /// One more ends the oldest, or rather the oldest that does not loop.
  static constexpr int most_voices = 64;

  Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  VoiceId play(const Sound& sound, const VoiceOptions& options = {});
  /// Volume and pan get there in a few milliseconds, so nothing clicks.
  void change(VoiceId voice, const VoiceOptions& options);
  /// It fades away in that time.
  void stop(VoiceId voice, double seconds = 0);
  [[nodiscard]] bool is_playing(VoiceId voice) const;

  /// Fills the buffer with the next frames: left and right in turn, from -1 to 1.
  void mix(std::span<float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
