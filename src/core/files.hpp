#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rhomb {

/// The largest file that Rhomb reads.
constexpr std::size_t max_file_bytes = std::size_t{1} << 30;

constexpr std::size_t max_zip_files = 60'000;

// What reads files here also reads a zip as a folder: "town.zip/art/hero.png".

/// All of a file. Throws `Error`, which says so if the name differs only in letter case from one
/// that exists.
std::string read_file(const std::filesystem::path& file);

/// The file that `reference` names when it stands in a file in `folder`. Backslashes separate
/// folders, as they do where such files are written.
std::filesystem::path resolve_reference(const std::filesystem::path& folder,
                                        std::string_view reference);

bool is_file(const std::filesystem::path& file);
/// Whether it is a zip, or a place within one.
bool is_zipped(const std::filesystem::path& folder);

/// The files in a folder and in all under it, sorted, less those that are hidden by a dot.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

/// Those of its files, sorted. None if it cannot be read.
std::vector<std::string> names_in_folder(const std::filesystem::path& folder);

/// Whether the file's name ends in `suffix`, such as ".png", in any letter case.
bool has_suffix(const std::filesystem::path& file, std::string_view suffix);

/// A file that is replaced whole or not at all: bytes go to a temporary file beside it, which
/// `commit` renames. A pipe or a device is written directly. Every failure throws `Error`.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] const std::filesystem::path& path() const { return file_; }
  void write(std::span<const std::byte> bytes);
  void write(std::string_view text) { write(std::as_bytes(std::span(text))); }
  /// Waits until what was written is on the disk, so that a power cut after `commit` cannot leave
  /// an empty file in place of the old one.
  void sync();
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  std::filesystem::path destination_;  // `file_` with its links followed.
  std::filesystem::path temporary_;
  std::FILE* stream_ = nullptr;
};

/// Writes a whole `OutputFile`, and makes its folder if that is missing.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace rhomb
