// What Linux and a page have in common.

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <cwctype>

#include <fcntl.h>
#include <unistd.h>

#include "platform/os/os.hpp"

namespace rhomb::os {

std::FILE* open_file(const std::filesystem::path& file, const char* mode) {
  return std::fopen(file.c_str(), mode);
}

bool sync_file(std::FILE* stream) {
  return fsync(fileno(stream)) == 0;
}

std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return value != nullptr ? value : "";
}

std::filesystem::path user_data_folder() {
  const std::filesystem::path chosen = folder_in_variable("XDG_DATA_HOME");
  return chosen.is_absolute() ? chosen : folder_in_variable("HOME") / ".local/share";
}

char32_t lower_case(char32_t letter) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto code = static_cast<std::wint_t>(letter);
  return static_cast<char32_t>(unicode != nullptr ? towlower_l(code, unicode)
                                                  : std::towlower(code));
}

std::vector<std::string> begin_program(int count, char** words) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return {words, words + count};
}

std::span<const int> interrupt_signals() {
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  return signals;
}

bool errors_go_to_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

void tell_user(const char* line) {
  [[maybe_unused]] const auto written = write(STDERR_FILENO, line, std::strlen(line));
}

void exit_at_once(const char* line) {
  tell_user(line);
  _exit(1);
}

Hush::Hush() : saved_(dup(STDERR_FILENO)) {
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

Hush::~Hush() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace rhomb::os
