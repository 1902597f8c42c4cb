#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

namespace rhomb {

/// Keeps `read_file` within one folder, on the threads that it is put up on, and notes what is
/// read.
class FileSandbox {
 public:
  /// When each file was written, and its size.
  using Stamps =
      std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  /// Puts a fence, or with null none, around this thread for as long as it lives.
  class Scope {
   public:
    explicit Scope(FileSandbox* fence);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    FileSandbox* outer_;
  };

  explicit FileSandbox(const std::filesystem::path& folder);

  /// This thread's, or null.
  static FileSandbox* current();

  [[nodiscard]] bool holds(const std::filesystem::path& file) const;
  /// Throws `Error` if the file, with its links followed, is outside.
  void admit(const std::filesystem::path& file);
  [[nodiscard]] std::vector<std::filesystem::path> admitted() const;
  /// Those that have been written, made or removed since they were first admitted, as they are now.
  [[nodiscard]] Stamps changes() const;

 private:
  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  Stamps admitted_;
};

}  // namespace rhomb
