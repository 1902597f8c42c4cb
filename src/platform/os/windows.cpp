#include <algorithm>
#include <array>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>

#include <windows.h>
// These need that first.
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

#include "platform/os/os.hpp"
#include "platform/os/thread_timer.hpp"

namespace rhomb::os {
namespace {

bool can_be_seen(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

bool has_no_terminal = false;

}  // namespace

/// A player has no console of its own. It writes to that of whoever started it, or to nowhere. The
/// linker is told to take this in, and it runs before `main`.
extern "C" bool rhomb_without_console;
bool rhomb_without_console = [] {
  if (can_be_seen(STD_ERROR_HANDLE)) return false;
  has_no_terminal = AttachConsole(ATTACH_PARENT_PROCESS) == 0;
  const char* device = has_no_terminal ? "NUL" : "CONOUT$";
  if (!can_be_seen(STD_OUTPUT_HANDLE) || _fileno(stdout) < 0) std::freopen(device, "w", stdout);
  std::freopen(device, "w", stderr);
  return has_no_terminal;
}();

std::FILE* open_file(const std::filesystem::path& file, const char* mode) {
  const std::string_view letters = mode;
  if (!letters.ends_with('x'))
    return _wfopen(file.c_str(), std::wstring(letters.begin(), letters.end()).c_str());
  // The C library of Windows knows no "x".
  const int handle = _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, 0666);
  return handle < 0 ? nullptr : _fdopen(handle, "wb");
}

bool sync_file(std::FILE* stream) {
  return _commit(_fileno(stream)) == 0;
}

std::filesystem::path program_file() {
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

std::filesystem::path folder_in_variable(const char* name) {
  const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
  return value != nullptr ? value : L"";
}

std::filesystem::path user_data_folder() {
  return folder_in_variable("APPDATA");
}

char32_t lower_case(char32_t letter) {
  if (letter > 0xFFFF) return letter;
  auto unit = static_cast<wchar_t>(letter);
  CharLowerBuffW(&unit, 1);
  return unit;
}

int usable_cores() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::size_t level2_cache_bytes() {
  std::array<SYSTEM_LOGICAL_PROCESSOR_INFORMATION, 512> parts{};
  DWORD bytes = sizeof parts;
  GetLogicalProcessorInformation(parts.data(), &bytes);
  const auto* found = std::ranges::find_if(parts, [](const auto& part) {
    return part.Relationship == RelationCache && part.Cache.Level == 2;
  });
  return found != parts.end() ? found->Cache.Size : 0;
}

std::size_t huge_page_bytes() {
  return 0;
}

void ask_for_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

std::uint64_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

std::vector<std::string> begin_program(int count, char** /*words*/) {
  SetConsoleOutputCP(CP_UTF8);
  const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
    SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  // What is written is then the same as on any other system.
  _setmode(_fileno(stdout), _O_BINARY);
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> words;
  for (const wchar_t* word : std::span(wide.get(), static_cast<std::size_t>(count)))
    words.push_back(std::filesystem::path(word).string());
  return words;
}

std::span<const int> interrupt_signals() {
  static constexpr std::array signals{SIGINT, SIGTERM, SIGBREAK};
  return signals;
}

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void tell_user(const char* line) {
  if (!has_no_terminal) {
    _write(_fileno(stderr), line, static_cast<unsigned>(std::strlen(line)));
    return;
  }
  std::array<wchar_t, 8192> wide{};
  MultiByteToWideChar(CP_UTF8, 0, line, static_cast<int>(strnlen(line, wide.size() - 1)),
                      wide.data(), static_cast<int>(wide.size() - 1));
  MessageBoxW(nullptr, wide.data(), L"The game has stopped", MB_ICONERROR);
}

void exit_at_once(const char* line) {
  tell_user(line);
  TerminateProcess(GetCurrentProcess(), 1);
  std::abort();
}

// Nothing here writes what it should not.
Hush::Hush() = default;
Hush::~Hush() = default;

/// Another thread watches the time, and suspends this one for each beat.
struct ThreadTimer::State {
  [[nodiscard]] std::chrono::nanoseconds worked() const {
    FILETIME made{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(thread.get(), &made, &ended, &kernel, &user);
    const auto time_of = [](const FILETIME& own) {
      return std::chrono::nanoseconds(100 *
                                      (std::int64_t{own.dwHighDateTime} << 32 | own.dwLowDateTime));
    };
    return time_of(kernel) + time_of(user);
  }

  void watch(std::chrono::milliseconds period, void (*beat)(void*), void* context) {
    std::unique_lock lock(mutex);
    for (auto due = worked() + period; !changed.wait_for(lock, period / 2, [&] { return ends; });) {
      if (worked() < due) continue;
      due += period;
      SuspendThread(thread.get());
      CONTEXT registers{};  // Asking for these waits until it has really stopped.
      registers.ContextFlags = CONTEXT_CONTROL;
      GetThreadContext(thread.get(), &registers);
      beat(context);
      ResumeThread(thread.get());
    }
  }

  std::unique_ptr<void, decltype(&CloseHandle)> thread{
      OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION, FALSE,
                 GetCurrentThreadId()),
      CloseHandle};
  std::mutex mutex;
  std::condition_variable changed;
  bool ends = false;
  std::thread watcher;
};

bool ThreadTimer::interrupts() {
  return true;
}

ThreadTimer::ThreadTimer(int milliseconds, void (*beat)(void*), void* context)
    : state_(std::make_unique<State>()) {
  if (!state_->thread)
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                            "cannot time the script");
  state_->watcher = std::thread(&State::watch, state_.get(),
                                std::chrono::milliseconds(milliseconds), beat, context);
}

ThreadTimer::~ThreadTimer() {
  {
    const std::lock_guard lock(state_->mutex);
    state_->ends = true;
  }
  state_->changed.notify_one();
  state_->watcher.join();
}

void ThreadTimer::resume() {}
void ThreadTimer::poll() {}

}  // namespace rhomb::os
