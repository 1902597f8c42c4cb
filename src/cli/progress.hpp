#pragma once

#include <chrono>

namespace rhomb::cli {

/// Shows how far a long job is, if the messages go to a terminal, and lets the user stop it
/// cleanly.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `done` goes from 0 to 1. Throws `Interrupted`.
  void report(double done);

 private:
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_;
  int shown_ = -1;
};

}  // namespace rhomb::cli
