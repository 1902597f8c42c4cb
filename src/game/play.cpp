// A loop in its window.

#include <chrono>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "game/loop_state.hpp"
#include "platform/frames.hpp"
#include "rhomb/speaker.hpp"
#include "rhomb/window.hpp"

namespace rhomb::game {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class GameWindow {
 public:
  GameWindow(Loop& loop, const PlayOptions& options)
      : loop_(&loop),
        state_(&LoopAccess::state(loop)),
        has_vertical_sync_(options.vertical_sync),
        window_({title(), first_size(), options.vertical_sync, true}),
        speaker_(loop.mixer()) {
    state_->host.window = &window_;
  }
  GameWindow(const GameWindow&) = delete;
  GameWindow& operator=(const GameWindow&) = delete;
  ~GameWindow() { state_->host.window = nullptr; }

  /// False once it is over.
  bool step() {
    take_input();
    if (state_->watch()) {
      is_failure_told_ = false;
      last_ = Clock::now();
    }
    const Clock::time_point now = Clock::now();
    const double fraction = loop_->advance(Seconds(now - std::exchange(last_, now)).count());
    if (loop_->has_quit()) return false;
    ConstSurfaceView frame = loop_->draw(fraction);
    if (state_->runtime)
      frame = state_->runtime->extension->in_window(frame, Seconds(Clock::now() - now).count());
    if (loop_->failure() && !std::exchange(is_failure_told_, true))
      fmt::print(stderr, "rhomb: {}\n", loop_->failure()->report());
    grant(loop_->screen(), frame.size());
    const FrameProfile::Scope timed(state_->host.screen.profile(), FrameProfile::Part::presenting);
    window_.present(frame, loop_->screen().scaling);
    return true;
  }

 private:
  [[nodiscard]] std::string title() const {
    if (!loop_->screen().title.empty()) return printable(loop_->screen().title);
    const std::filesystem::path folder = state_->host.options.folder / ".";
    return printable(std::filesystem::weakly_canonical(folder).filename().string()) + " - Rhomb";
  }

  /// A screen of a set size is shown a whole number of times as large.
  [[nodiscard]] Size first_size() const {
    const Size usual = state_->signals.screen;
    const std::optional<Size> own = loop_->screen().size;
    if (!own || state_->host.options.window) return usual;
    const int times = std::max(std::min(usual.width / own->width, usual.height / own->height), 1);
    return {own->width * times, own->height * times};
  }

  void take_input() {
    // Where the screen does not hold it back, a few hundred frames a second are enough.
    const bool is_hasty = has_vertical_sync_ && Clock::now() - last_ < std::chrono::milliseconds(4);
    Input input = window_.poll(loop_->failure() ? 20 : is_hasty ? 3 : 0);
    const bool has_alt = input.held.contains("left alt") || input.held.contains("right alt");
    if (input.pressed.erase("f11") > 0 || (has_alt && input.pressed.erase("return") > 0)) {
      window_.set_full_screen(fills_screen_ = !fills_screen_);
      input.aliases.pressed.insert("f11");  // So a menu can keep its check box right.
    }
    // It would quit, and in a browser people press it to get their mouse back.
    if (is_page() && state_->runtime && !state_->runtime->controls.uses_escape())
      input.pressed.erase("escape");
    state_->host.screen.shows_solids ^= input.pressed.contains("f4") && !has_alt;
    Size size = window_.size();
    if (const double density = window_.density(); !loop_->screen().high_dpi && density != 1) {
      const auto in_points = [&](int pixels) { return floor_to_int(pixels / density); };
      size = {std::max(in_points(size.width), 1), std::max(in_points(size.height), 1)};
      input.mouse = {in_points(input.mouse.x), in_points(input.mouse.y)};
    }
    loop_->take(input, size);
    // A page that is hidden may never run again. A replay knows the tick in which they are stored.
    if (!input.focused && !state_->recording && !state_->replay) state_->host.store_settings(true);
  }

  void grant(const ScreenOptions& wanted, Size frame) {
    if (wanted.title != granted_.title) window_.set_title(title());
    if (wanted.full_screen != granted_.full_screen)
      window_.set_full_screen(fills_screen_ = wanted.full_screen);
    if (pixels_of(wanted.icon) != pixels_of(granted_.icon) && pixels_of(wanted.icon) != nullptr)
      window_.set_icon(wanted.icon.pixels());
    if (pixels_of(wanted.cursor) != pixels_of(granted_.cursor) ||
        wanted.cursor_hotspot != granted_.cursor_hotspot)
      window_.set_cursor(
          pixels_of(wanted.cursor) != nullptr ? wanted.cursor.pixels() : ConstSurfaceView(),
          wanted.cursor_hotspot);
    if (wanted.shows_cursor != granted_.shows_cursor) window_.show_cursor(wanted.shows_cursor);
    if (wanted.confines_mouse != granted_.confines_mouse)
      window_.confine_mouse(wanted.confines_mouse);
    if (wanted.text_input != granted_.text_input && wanted.text_input) {
      const Rect area = place_frame(frame, window_.size(), wanted.scaling);
      const Vec2 at = to_vec2(*wanted.text_input);
      window_.start_text_input({area.x + floor_to_int(at.x * area.width / frame.width),
                                area.y + floor_to_int(at.y * area.height / frame.height), 1, 1});
    }
    if (granted_.text_input && !wanted.text_input) window_.stop_text_input();
    window_.capture_mouse(loop_->takes_mouse());
    granted_ = wanted;
  }

  Loop* loop_;
  LoopAccess::State* state_;
  bool has_vertical_sync_;
  Window window_;
  Speaker speaker_;
  ScreenOptions granted_;
  Clock::time_point last_ = Clock::now();
  bool fills_screen_ = false;
  bool is_failure_told_ = false;
};

}  // namespace

void play(Loop& loop, const PlayOptions& options) {
  std::optional<GameWindow> window(std::in_place, loop, options);
  std::int64_t count = 0;
  run_frames([&] {
    if (count++ < options.frames.value_or(INT64_MAX) && window->step()) return true;
    window.reset();
    loop.finish();
    return false;
  });
}

}  // namespace rhomb::game
