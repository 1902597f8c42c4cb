#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace rhomb {

/// Threads that share out numbered jobs. The caller is worker 0, and the others start when they are
/// first needed.
class WorkerPool {
 public:
  using Job = std::function<void(int index, int worker)>;
  static constexpr int max_workers = 1024;

  /// 0 workers: one for each core that the process may use.
  explicit WorkerPool(int workers = 0);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  [[nodiscard]] int size() const { return size_; }

  /// Runs jobs 0 to `count` - 1 and waits for them. If one throws, the jobs that have not begun
  /// are dropped and the exception comes out here.
  void run(int count, const Job& job);

  /// Like `run`, but after `produce` each worker calls `consume`: one at a time, in rising order.
  void run_in_order(int count, const Job& produce, const Job& consume);

 private:
  void serve(int worker, unsigned last_round);
  void take_jobs(int worker);

  int size_;
  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;  // Null between rounds.
  int count_ = 0;
  std::atomic<int> next_ = 0;
  std::atomic<unsigned> round_ = 0;
  std::atomic<int> busy_ = 0;
  bool stopping_ = false;
  bool is_refused_ = false;
  std::exception_ptr failure_;
};

}  // namespace rhomb
