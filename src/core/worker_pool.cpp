#include "core/worker_pool.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "platform/os/os.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

/// Waking a thread takes a tenth of a quick frame, so one that will soon be needed stays awake.
template <typename Done>
void linger(const Done& done) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + std::chrono::microseconds(200);
  while (!done() && Clock::now() < end) std::this_thread::yield();
}

}  // namespace

WorkerPool::WorkerPool(int workers) : size_(workers == 0 ? os::usable_cores() : workers) {
  if (workers < 0 || workers > max_workers) {
    throw Error(fmt::format("{} threads: expected 0 to {}", workers, max_workers));
  }
}

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  started_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::run(int count, const Job& job) {
  if (size_ == 1 || count <= 1) {
    for (int index = 0; index < count; ++index) job(index, 0);
    return;
  }
  try {
    while (!is_refused_ && count_of(threads_) + 1 < std::min(size_, count))
      threads_.emplace_back(&WorkerPool::serve, this, count_of(threads_) + 1, round_.load());
  } catch (const std::system_error&) {  // The system has no more. Those that there are do it all.
    is_refused_ = true;
  }
  std::unique_lock lock(mutex_);
  job_ = &job;
  count_ = count;
  next_ = 0;
  ++round_;
  lock.unlock();
  started_.notify_all();
  take_jobs(0);

  // A thread that has not woken by now finds no job, so it is not waited for.
  linger([this] { return busy_ == 0; });
  lock.lock();
  finished_.wait(lock, [this] { return busy_ == 0; });
  job_ = nullptr;
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void WorkerPool::run_in_order(int count, const Job& produce, const Job& consume) {
  std::mutex mutex;
  std::condition_variable changed;
  int turn = 0;
  bool failed = false;
  run(count, [&](int index, int worker) {
    try {
      produce(index, worker);
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return turn == index || failed; });
      if (!failed) consume(index, worker);
      ++turn;
    } catch (...) {
      const std::lock_guard lock(mutex);
      failed = true;
      changed.notify_all();
      throw;
    }
    changed.notify_all();
  });
}

void WorkerPool::serve(int worker, unsigned last_round) {
  std::unique_lock lock(mutex_);
  while (true) {
    started_.wait(lock, [&] { return stopping_ || (job_ != nullptr && round_ != last_round); });
    if (stopping_) return;
    last_round = round_;
    ++busy_;
    lock.unlock();
    take_jobs(worker);
    lock.lock();
    if (--busy_ == 0) finished_.notify_one();
    lock.unlock();
    linger([&] { return round_ != last_round; });
    lock.lock();
  }
}

void WorkerPool::take_jobs(int worker) {
  try {
    for (int index = next_++; index < count_; index = next_++) (*job_)(index, worker);
  } catch (...) {
    next_ = count_;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

}  // namespace rhomb
