#pragma once

#include "cli/hero.hpp"
#include "cli/insets.hpp"
#include "cli/inspector.hpp"
#include "cli/panner.hpp"
#include "cli/play_flags.hpp"
#include "cli/scroller.hpp"
#include "game/runtime.hpp"

namespace rhomb::cli {

/// `rhomb play` on a map: a game with a hero, a view that the user may scroll, and an author's
/// overlays. It goes on to other maps by their exits.
class MapViewer final : public game::Game, public game::GameExtension {
 public:
  /// Throws `Error` if the map, the save or the replay cannot be read.
  static std::unique_ptr<game::Loop> open(const PlayFlags& flags);

  /// What lasts from map to map.
  struct Tour {
    PlayFlags flags;
    std::unique_ptr<OpenedMap> next{};
    std::optional<Position> arrival{};
    std::uint64_t parting_hash = 0;  ///< Of the map before.
    std::filesystem::path old_save{};
    bool shows_read_out = true;
  };

  MapViewer(game::Runtime& runtime, std::shared_ptr<Tour> tour);

  /// A frame as a screenshot has it.
  ConstSurfaceView picture(const ConstSurfaceView& frame) { return annotated(frame, false); }

 private:
  void on_start(game::Start how) override;
  void on_input() override;
  void on_events(game::Stage& stage) override;
  void on_hud(game::Canvas& hud) override;
  [[nodiscard]] saves::MapMark mark() const override;
  std::optional<std::uint64_t> lasting_hash() override;
  bool draw_backdrop(const SurfaceView& frame) override;
  ConstSurfaceView in_window(const ConstSurfaceView& frame, double seconds) override;

  /// Makes the cameras anew. `known` is the fog's.
  void aim(bool is_inside, double pitch, const std::string& known);
  /// Of the world, for views.
  [[nodiscard]] std::int64_t milliseconds() const;
  void reframe(Rect& area, Lens& lens);
  [[nodiscard]] Properties orders_of_keys();
  void use_files();
  void load_old_save(const std::filesystem::path& file);
  void travel(const Warp& destination);
  [[nodiscard]] bool is_inside() const { return camera_ && camera_->settings().first_person; }
  /// What is at a pixel of the window.
  [[nodiscard]] Position place_at(Point pixel) const;
  void say(std::string text);
  [[nodiscard]] std::vector<std::string> read_out() const;
  ConstSurfaceView annotated(const ConstSurfaceView& frame, bool is_live);

  game::Runtime* runtime_;
  std::shared_ptr<Tour> tour_;
  const PlayFlags* flags_;
  std::unique_ptr<OpenedMap> scene_;
  Scroller scroller_;  // For the editor's view, which has none of the next five.
  std::shared_ptr<game::StageImpl> stage_;
  std::optional<Hero> hero_;
  std::shared_ptr<game::CameraControllerImpl> camera_;
  std::optional<Inspector> inspector_;
  std::optional<Insets> insets_;
  std::optional<Panner> panner_;
  std::optional<bool> follows_at_once_;  // After this tick.
  std::optional<Point> pressed_at_;
  Rect area_;  // Of the last frame from above.
  Lens lens_;
  std::string remark_;
  std::int64_t remark_end_ = 0;
  double frame_milliseconds_ = 0;
  Surface annotated_;
};

}  // namespace rhomb::cli
