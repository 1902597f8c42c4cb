#include "cli/interrupts.hpp"

#include <atomic>
#include <csignal>

#include "platform/os/os.hpp"

namespace rhomb::cli {
namespace {

std::atomic<int> caught_signal = 0;

extern "C" void note_signal(int signal) {
  caught_signal = signal;
}

}  // namespace

void defer_interrupts() {
  for (const int signal : os::interrupt_signals()) {
    if (std::signal(signal, note_signal) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));  // As under nohup.
  }
}

bool is_interrupted() {
  return caught_signal != 0;
}

void heed_interrupt() {
  if (is_interrupted()) throw Interrupted(caught_signal);
}

}  // namespace rhomb::cli
