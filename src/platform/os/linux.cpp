#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <ctime>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include "platform/os/os.hpp"
#include "platform/os/thread_timer.hpp"

namespace rhomb::os {

std::filesystem::path program_file() {
  std::error_code error;
  const std::filesystem::path own = std::filesystem::read_symlink("/proc/self/exe", error);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a bare system may have no /proc.
  return error ? std::filesystem::absolute(reinterpret_cast<const char*>(getauxval(AT_EXECFN)))
               : own;
}

int usable_cores() {
  // Unlike `hardware_concurrency`, this respects `taskset` and a container's set of cores.
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::size_t level2_cache_bytes() {
  return static_cast<std::size_t>(std::max(sysconf(_SC_LEVEL2_CACHE_SIZE), 0L));
}

std::size_t huge_page_bytes() {
  return 2 << 20;
}

void ask_for_huge_pages(void* memory, std::size_t bytes) {
  static_cast<void>(madvise(memory, bytes, MADV_HUGEPAGE));
}

std::uint64_t resident_bytes() {
  std::array<char, 64> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const bool is_read = read(file, text.data(), text.size() - 1) > 0;
  close(file);
  const char* second = std::strchr(text.data(), ' ');
  std::uint64_t pages = 0;
  if (is_read && second != nullptr) std::from_chars(second + 1, &text.back(), pages);
  return pages * static_cast<std::uint64_t>(getpagesize());
}

struct ThreadTimer::State {
  void (*beat)(void*);
  void* context;
  timer_t timer{};
};

bool ThreadTimer::interrupts() {
  return true;
}

ThreadTimer::ThreadTimer(int milliseconds, void (*beat)(void*), void* context)
    : state_(std::make_unique<State>(State{beat, context})) {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  action.sa_sigaction = [](int, siginfo_t* signal, void*) {
    if (signal->si_code != SI_TIMER) return;
    const int error = errno;
    const auto* state = static_cast<State*>(signal->si_value.sival_ptr);
    state->beat(state->context);
    errno = error;
  };
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event.sigev_value.sival_ptr = state_.get();
  event._sigev_un._tid = gettid();
  if (sigaction(SIGVTALRM, &action, nullptr) != 0 ||
      timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &state_->timer) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot time the script");
  const timespec period{0, milliseconds * 1'000'000L};
  const itimerspec schedule{period, period};
  timer_settime(state_->timer, 0, &schedule, nullptr);
}

ThreadTimer::~ThreadTimer() {
  timer_delete(state_->timer);
}

void ThreadTimer::resume() {}
void ThreadTimer::poll() {}

}  // namespace rhomb::os
