#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace rhomb {

/// Things that hold much memory, kept for whichever thread next needs one.
template <typename Spare>
class Spares {
 public:
  /// Null if there is none.
  std::unique_ptr<Spare> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Spare> spare = std::move(idle_.back());
    idle_.pop_back();
    return spare;
  }

  void put_back(std::unique_ptr<Spare> spare) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(spare));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Spare>> idle_;
};

}  // namespace rhomb
