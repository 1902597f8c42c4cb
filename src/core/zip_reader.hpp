#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace rhomb {

/// The list of a zip's files. Other bytes, such as a program, may come before the zip.
class ZipReader {
 public:
  /// Null if the file is no zip. Throws `Error` if its name says that it is one, or if it is
  /// damaged. The last list is kept while its file stays the same.
  static std::shared_ptr<const ZipReader> open(const std::filesystem::path& file);

  struct Entry {
    std::uint64_t place = 0;  ///< In the list.
    std::uint64_t number = 0;
  };

  /// By their names, which have forward slashes. Folders are not among them.
  [[nodiscard]] const std::map<std::string, Entry>& files() const { return files_; }
  /// Throws `Error`.
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path file_;
  std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp_;
  std::map<std::string, Entry> files_;
};

}  // namespace rhomb
