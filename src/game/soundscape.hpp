#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "game/stage.hpp"
#include "rhomb/audio.hpp"

namespace rhomb::game {

/// A sound that is being played, and where.
struct Playback {
  VoiceOptions options{};
  std::weak_ptr<StageImpl> stage{};
  ThingId thing{};                  ///< That it goes with.
  std::optional<Position> place{};  ///< Without one, it is heard everywhere.
  double range = 16;
  std::string bus = "effects";
};

/// A game's sounds and its music. What is in a world is heard from that world's first camera.
class Soundscape {
 public:
  Mixer& mixer() { return mixer_; }

  VoiceId play(const Sound& sound, const Playback& source);
  /// Does nothing once it has ended.
  void change(VoiceId voice, const VoiceOptions& options);
  /// Fades over to other music, or to none. The same file goes on.
  void play_music(const Sound* sound, const std::filesystem::path& file, double volume, double fade,
                  const std::string& bus);

  [[nodiscard]] double volume() const { return volume_; }
  void set_volume(double volume);
  /// A bus is a group of sounds with one volume. Giving it a volume makes it.
  [[nodiscard]] const std::map<std::string, double>& buses() const { return buses_; }
  void set_volume(const std::string& bus, double volume);

  /// Call it after each tick.
  void keep_up();
  /// Call these around a new run of the script. Sounds stop, and so does music that it does not ask
  /// for.
  void end_run();
  void begin_run();

 private:
  static std::map<std::string, double> usual_buses() { return {{"effects", 1}, {"music", 1}}; }
  void check_bus(const std::string& bus) const;
  /// As it is heard now.
  VoiceOptions placed(Playback& source) const;

  Mixer mixer_;
  std::map<VoiceId, Playback> sources_;
  VoiceId music_ = VoiceId::none;
  std::filesystem::path music_file_;
  bool is_music_wanted_ = false;
  double volume_ = 1;
  std::map<std::string, double> buses_ = usual_buses();
};

}  // namespace rhomb::game
