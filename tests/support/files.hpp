#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rhomb::test {

namespace fs = std::filesystem;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

/// A folder of its own for one test. It is kept, and named, if the test fails while it lives.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  fs::path operator/(const fs::path& name) const { return path_ / name; }
  [[nodiscard]] const fs::path& path() const { return path_; }
  /// Makes the folders on the way, too.
  fs::path write(const fs::path& name, std::string_view bytes) const;
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  fs::path path_;
  int failures_before_;
};

/// Something among the real data, which may be absent.
inline fs::path shared(const fs::path& name) {
  return RHOMB_SHARED / name;
}

inline fs::path island_file() {
  return fs::path(RHOMB_PROGRAM).parent_path() / "share/rhomb/island/island.tmx";
}

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program, with no display, and waits for it.
Outcome run(std::vector<std::string> words);
Outcome run_rhomb(std::vector<std::string> words);

/// The text with each `from` replaced. Fails the test if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace rhomb::test
