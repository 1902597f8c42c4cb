#pragma once

#include <exception>

namespace rhomb::cli {

/// The user stopped the program. Unwinding removes a file that was half written.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

/// From now on Ctrl-C, a hang-up and a request to terminate are only noted.
void defer_interrupts();
[[nodiscard]] bool is_interrupted();
/// Throws `Interrupted` if there has been one.
void heed_interrupt();

}  // namespace rhomb::cli
