#include "cli/progress.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "cli/interrupts.hpp"
#include "platform/os/os.hpp"

namespace rhomb::cli {

Progress::Progress()
    : on_terminal_(os::errors_go_to_terminal()), start_(std::chrono::steady_clock::now()) {
  defer_interrupts();
}

Progress::~Progress() {
  if (shown_ >= 0) static_cast<void>(std::fputs("\r\x1B[K", stderr));
}

void Progress::report(double done) {
  heed_interrupt();
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  const int percent = static_cast<int>(done * 100);
  if (!on_terminal_ || spent.count() < 0.5 || percent == shown_) return;
  shown_ = percent;
  fmt::print(stderr, "\rDrawing: {}%, {:.0f} s left\x1B[K", percent,
             spent.count() * (1 - done) / done);
}

}  // namespace rhomb::cli
