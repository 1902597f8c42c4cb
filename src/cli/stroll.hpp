#pragma once

#include "cli/controls.hpp"
#include "cli/viewer.hpp"
#include "rhomb/saves.hpp"

namespace rhomb::cli {

struct StrollOptions {
  ViewFlags view;
  game::DisplayOptions display;
  HeroOptions hero;
  ViewerOptions viewer;
  std::filesystem::path record;
  std::filesystem::path replay;
  std::filesystem::path load;
  std::filesystem::path save;
};

/// `rhomb play` on a map, without its window: input and time go in, and frames come out. It goes on
/// to other maps by their exits.
class Stroll {
 public:
  explicit Stroll(StrollOptions options);

  /// Runs the ticks that are due, and makes a frame. False if that is the same as the last.
  bool step(const Input& input, Size window, double seconds);
  /// Runs one tick and makes its frame.
  void step_once(Size window);
  /// Writes the recording and the save, and makes the frame of the last tick.
  void finish(Size window);

  [[nodiscard]] Size first_size() const { return first_size_; }
  /// Of the replay, if there is one.
  [[nodiscard]] std::optional<std::int64_t> length() const;
  Viewer& viewer() { return *place_->viewer; }
  [[nodiscard]] bool is_inside() const { return place_->hero && place_->hero->is_inside(); }
  /// Of the state and the last frame.
  [[nodiscard]] std::uint64_t hash();

 private:
  struct Place {
    Place(const StrollOptions& options, const std::optional<Position>& arrival);

    OpenedMap scene;
    std::optional<Hero> hero;
    std::optional<Viewer> viewer;
  };

  void take_keys(const Input& input);
  void tick();
  void travel(const Warp& destination);
  bool draw(const Input& input, Size window, double seconds, double fraction);

  StrollOptions options_;
  std::unique_ptr<Place> place_;
  Size first_size_;
  Controls controls_;
  std::optional<Replay> replay_;
  std::optional<Replay> recording_;
  std::int64_t ticks_ = 0;
  double owed_ = 0;  // Ticks.
  bool paused_ = false;
};

}  // namespace rhomb::cli
