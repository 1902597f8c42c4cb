#include "cli/progress.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

namespace rhomb::cli {
namespace {

std::atomic<int> caught_signal = 0;

extern "C" void note_signal(int signal) {
  caught_signal = signal;
}

}  // namespace

Progress::Progress()
    : on_terminal_(isatty(STDERR_FILENO) != 0), start_(std::chrono::steady_clock::now()) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, note_signal) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));  // As under nohup.
    }
  }
}

Progress::~Progress() {
  if (shown_ >= 0) static_cast<void>(std::fputs("\r\x1B[K", stderr));
}

void Progress::report(double done) {
  if (caught_signal != 0) throw Interrupted(caught_signal);
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  const int percent = static_cast<int>(done * 100);
  if (!on_terminal_ || spent.count() < 0.5 || percent == shown_) return;
  shown_ = percent;
  fmt::print(stderr, "\rDrawing: {}%, {:.0f} s left\x1B[K", percent,
             spent.count() * (1 - done) / done);
}

}  // namespace rhomb::cli
