#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace rhomb {

/// Keeps the values that were lately asked for, within a budget. A value says how large it is by
/// `bytes()`. Any number of threads may ask at once.
template <typename Key, typename Value>
class RecentCache {
 public:
  explicit RecentCache(std::size_t budget) : budget_(budget) {}

  /// `make` gives a `shared_ptr`. Threads that miss one key at once each make it.
  template <typename Make>
  std::shared_ptr<const Value> get(const Key& key, const Make& make) {
    std::unique_lock lock(mutex_);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
      lock.unlock();
      std::shared_ptr<const Value> made = make();
      lock.lock();
      if (bytes_ + made->bytes() > budget_) drop_oldest(made->bytes() + budget_ / 8);
      const auto [entry, is_new] = entries_.try_emplace(key, Entry{std::move(made), 0});
      bytes_ += is_new ? entry->second.value->bytes() : 0;
      found = entry;
    }
    found->second.used = ++clock_;
    return found->second.value;
  }

  void set_budget(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    budget_ = bytes;
    if (bytes_ > budget_) drop_oldest(0);
  }
  [[nodiscard]] std::size_t bytes() const {
    const std::lock_guard lock(mutex_);
    return bytes_;
  }

 private:
  struct Entry {
    std::shared_ptr<const Value> value;
    std::uint64_t used;
  };

  void drop_oldest(std::size_t room) {
    std::map<std::uint64_t, typename std::map<Key, Entry>::iterator> by_age;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry)
      by_age.emplace(entry->second.used, entry);
    for (auto oldest = by_age.begin(); oldest != by_age.end() && bytes_ + room > budget_;
         ++oldest) {
      bytes_ -= oldest->second->second.value->bytes();
      entries_.erase(oldest->second);
    }
  }

  mutable std::mutex mutex_;
  std::map<Key, Entry> entries_;
  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::uint64_t clock_ = 0;
};

}  // namespace rhomb
