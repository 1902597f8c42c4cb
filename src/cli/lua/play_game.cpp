#include <chrono>
#include <cstdio>
#include <random>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cli/games.hpp"
#include "cli/interrupts.hpp"
#include "core/strings.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/speaker.hpp"
#include "script/session.hpp"

namespace rhomb::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using script::Session;

/// With the script's output and warnings on the terminal.
script::SessionOptions on_terminal(script::SessionOptions options) {
  options.print = [](std::string_view text) {
    // Lines and tabs pass, but nothing that would steer the terminal.
    std::string line;
    for (std::size_t end = 0; (end = text.find_first_of("\n\t")) != std::string_view::npos;
         text.remove_prefix(end + 1))
      line += printable(text.substr(0, end)) + text[end];
    line += printable(text) + '\n';
    static_cast<void>(std::fputs(line.c_str(), stdout));
    static_cast<void>(std::fflush(stdout));
  };
  options.warn = [](const std::string& line) {
    fmt::print(stderr, "rhomb: warning: {}\n", printable(line));
  };
  return options;
}

/// Looks at a game's files now and then.
class Watcher {
 public:
  /// True if it has reloaded.
  bool look(Session& session) {
    const Clock::time_point now = Clock::now();
    if (now - last_ < std::chrono::milliseconds(25)) return false;
    last_ = now;
    if (!session.reload_if_changed()) return false;
    session.draw();
    if (!session.failure())
      fmt::print(stderr, "rhomb: reloaded in {:.2f} s\n", Seconds(Clock::now() - now).count());
    return true;
  }

 private:
  Clock::time_point last_;
};

/// Returns the last frame.
ConstSurfaceView run_headless(Session& session, const PlayFlags& flags) {
  // With no end in sight it waits for edits, so it keeps to the clock.
  const bool is_paced = flags.watches && !flags.frames;
  const std::int64_t frames = flags.frames ? *flags.frames
                              : is_paced   ? INT64_MAX
                                           : session.length().value_or(1);
  Watcher watcher;
  ConstSurfaceView frame;
  for (std::int64_t count = 0; count < frames && !session.has_quit() && !session.failure();
       ++count) {
    if (is_interrupted()) break;
    const Clock::time_point start = Clock::now();
    if (flags.watches) watcher.look(session);
    session.tick();
    frame = session.draw();
    if (is_paced)
      std::this_thread::sleep_until(start + Seconds(1.0 / Simulation::ticks_per_second));
  }
  return frame.size().empty() ? session.draw() : frame;
}

/// A game in its window.
class Show {
 public:
  Show(Session& session, const PlayFlags& flags, std::string usual_title)
      : session_(&session),
        flags_(&flags),
        usual_title_(std::move(usual_title)),
        window_({title(), first_size(), flags.vertical_sync}),
        speaker_(session.mixer()) {}

  /// False once it is over.
  bool step();

 private:
  [[nodiscard]] std::string title() const {
    const std::string own = session_->wishes().title;
    return printable(own.empty() ? usual_title_ : own);
  }
  [[nodiscard]] Size first_size() const;
  void take_input();

  Session* session_;
  const PlayFlags* flags_;
  std::string usual_title_;
  Window window_;
  Speaker speaker_;
  Watcher watcher_;
  Session::Wishes granted_;
  Clock::time_point last_ = Clock::now();
  double owed_ = 0;  // Ticks.
  bool is_closed_ = false;
  bool is_failure_told_ = false;
};

/// A screen of a set size is shown a whole number of times as large.
Size Show::first_size() const {
  const Size usual = session_->window();
  const std::optional<Size> own = session_->wishes().size;
  if (!own || flags_->view.viewport) return usual;
  const int times = std::max(std::min(usual.width / own->width, usual.height / own->height), 1);
  return {own->width * times, own->height * times};
}

void Show::take_input() {
  // Where the screen does not hold it back, a few hundred frames a second are enough.
  const bool is_hasty =
      flags_->vertical_sync && Clock::now() - last_ < std::chrono::milliseconds(4);
  Input input = window_.poll(session_->failure() ? 20 : is_hasty ? 3 : 0);
  const bool has_alt = input.held.contains("left alt") || input.held.contains("right alt");
  if (input.pressed.erase("f11") > 0 || (has_alt && input.pressed.erase("return") > 0))
    session_->set_full_screen(!granted_.full_screen);
  is_closed_ = input.closed;
  session_->take(input, window_.size());
}

bool Show::step() {
  Session& session = *session_;
  take_input();
  if ((flags_->watches || session.failure()) && watcher_.look(session)) {
    is_failure_told_ = false;
    last_ = Clock::now();
  }
  const Clock::time_point now = Clock::now();
  owed_ += std::min(Seconds(now - std::exchange(last_, now)).count(), 0.1) *
           Simulation::ticks_per_second;
  for (; owed_ >= 1; --owed_) session.tick();
  if (is_closed_ || session.has_quit()) return false;

  const ConstSurfaceView frame = session.draw(owed_);
  if (session.failure() && !std::exchange(is_failure_told_, true))
    fmt::print(stderr, "rhomb: {}\n", session.failure()->report());
  const Session::Wishes wishes = session.wishes();
  if (wishes.title != granted_.title) window_.set_title(title());
  if (wishes.full_screen != granted_.full_screen) window_.set_full_screen(wishes.full_screen);
  window_.capture_mouse(wishes.takes_mouse);
  window_.present(frame, wishes.scaling);
  granted_ = wishes;
  return true;
}

}  // namespace

void play_game(const std::filesystem::path& folder, const PlayFlags& flags) {
  if (flags.watches && !(flags.record.empty() && flags.replay.empty()))
    throw UsageError("a replay needs the same files throughout, so it cannot go with --watch");
  if (!flags.load.empty() && !flags.replay.empty())
    throw UsageError("a replay holds its own beginning, so it cannot go with --load");
  Session session(on_terminal({.folder = folder,
                               .saves = flags.saves,
                               .record = flags.record,
                               .replay = flags.replay,
                               .load = flags.load,
                               .save = flags.save,
                               .window = flags.view.viewport,
                               .seed = flags.headless ? 0 : std::random_device()(),
                               .renderer = flags.view.renderer,
                               .display = flags.display}));
  ConstSurfaceView frame;
  if (flags.headless) {
    frame = run_headless(session, flags);
  } else {
    Show show(session, flags, std::filesystem::canonical(folder).filename().string() + " - Rhomb");
    for (std::int64_t count = 0; count < flags.frames.value_or(INT32_MAX) && show.step(); ++count) {
    }
    frame = session.draw();
  }
  session.finish();
  if (!flags.screenshot.empty()) save_image(flags.screenshot, frame);
  if (session.failure()) throw script::ScriptError(*session.failure());
  if (flags.prints_hash) fmt::print("{:016x}\n", game::hash_of(frame, session.hash()));
}

}  // namespace rhomb::cli
