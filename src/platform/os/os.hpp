#pragma once

// What Rhomb asks of the operating system, beyond the standard library. Each has a file here.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rhomb::os {

// Files and text.

/// As `std::fopen`, for a name with any letters.
std::FILE* open_file(const std::filesystem::path& file, const char* mode);
/// Waits until what was flushed is on the disk.
bool sync_file(std::FILE* stream);
/// That of the running program. In a page it is the packed game.
std::filesystem::path program_file();
/// Where programs keep what belongs to the user.
std::filesystem::path user_data_folder();
/// The folder that an environment variable names, or an empty path.
std::filesystem::path folder_in_variable(const char* name);

/// A file, and the index of a font in it.
using InstalledFont = std::pair<std::string, int>;
/// The likest first, and after it only those that add letters. A player knows of none.
std::vector<InstalledFont> installed_fonts(const std::string& family, bool bold, bool italic);

/// By Unicode's tables, whatever the user's locale.
char32_t lower_case(char32_t letter);

// The machine.

/// Those that the process may use.
int usable_cores();
/// 0 if it is not known.
std::size_t level2_cache_bytes();
/// 0 where there are none.
std::size_t huge_page_bytes();
void ask_for_huge_pages(void* memory, std::size_t bytes);
/// A signal's handler may call it.
std::uint64_t resident_bytes();

// The process.

/// The words of the command line in UTF-8, given what `main` was. It also readies the terminal for
/// such text, and makes a file that outgrows the user's limit an error like any other.
std::vector<std::string> begin_program(int count, char** words);
/// The signals by which a user ends a program.
std::span<const int> interrupt_signals();
bool errors_go_to_terminal();
/// Writes a line to the standard error. Where nobody could see that, it shows it in a box.
void tell_user(const char* line);
/// The same, and ends the process with status 1. A signal's handler may call it.
[[noreturn]] void exit_at_once(const char* line);

/// While it lives, what libraries write to the standard error is dropped.
class Hush {
 public:
  Hush();
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;
  ~Hush();

 private:
  int saved_ = -1;
};

}  // namespace rhomb::os
