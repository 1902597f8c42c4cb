#include "core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <optional>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "core/file_sandbox.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() {
  return std::generic_category().message(errno);
}

/// The existing path that differs from `file` only in letter case. Such a name works on Windows and
/// macOS, so its author may not know that it is wrong.
std::optional<fs::path> in_other_case(const fs::path& file) {
  std::error_code ignored;
  fs::path found;
  for (const fs::path& part : file) {
    if (fs::exists(found / part, ignored)) {
      found /= part;
      continue;
    }
    fs::directory_iterator entry(found.empty() ? "." : found, ignored);
    while (entry != fs::directory_iterator() &&
           !equal_ignoring_case(entry->path().filename().string(), part.string())) {
      entry.increment(ignored);
    }
    if (entry == fs::directory_iterator()) return std::nullopt;
    found /= entry->path().filename();
  }
  return found;
}

}  // namespace

std::string read_file(const fs::path& file) {
  if (file.empty()) throw Error("a file's name is empty");
  if (FileSandbox* fence = FileSandbox::current()) fence->admit(file);
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) {
    const std::optional<fs::path> other = in_other_case(file);
    throw Error(file,
                other ? fmt::format("no such file; {} differs only in letter case", other->string())
                      : "no such file");
  }
  if (error) throw Error(file, "cannot be read: " + error.message());
  if (fs::is_directory(status)) throw Error(file, "is a folder, not a file");
  if (!fs::is_regular_file(status)) throw Error(file, "is not an ordinary file");
  const std::size_t size = fs::file_size(file, error);
  if (error) throw Error(file, "cannot be read: " + error.message());
  if (size > max_file_bytes) throw Error(file, "is larger than the limit of 1 GiB");

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                               std::fclose);
  if (!stream) throw Error(file, "cannot be read: " + last_system_error());
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, size, stream.get()));
  if (std::ferror(stream.get()) != 0) throw Error(file, "cannot be read: " + last_system_error());
  return bytes;
}

fs::path resolve_reference(const fs::path& folder, std::string_view reference) {
  std::string name(reference);
  std::ranges::replace(name, '\\', '/');
  return (folder / name).lexically_normal();
}

std::vector<std::string> names_in_folder(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    if (entry.is_regular_file(error)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

bool has_suffix(const fs::path& file, std::string_view suffix) {
  return equal_ignoring_case(file.extension().string(), suffix);
}

OutputFile::OutputFile(fs::path file) : file_(std::move(file)) {
  std::error_code error;
  const fs::file_status status = fs::status(file_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    stream_ = std::fopen(file_.c_str(), "wb");
    if (stream_ == nullptr) fail();
    return;
  }
  destination_ = fs::weakly_canonical(file_, error);
  if (error) throw Error(file_, "cannot be written: " + error.message());
  temporary_ = destination_.parent_path() / fmt::format(".rhomb-{:08x}", std::random_device()());
  stream_ = std::fopen(temporary_.c_str(), "wbx");
  if (stream_ == nullptr) fail();
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), error);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::sync() {
  if (std::fflush(stream_) != 0 || (!temporary_.empty() && fsync(fileno(stream_)) != 0)) fail();
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (temporary_.empty()) return;
  if (std::rename(temporary_.c_str(), destination_.c_str()) != 0) fail();
  temporary_.clear();
}

void OutputFile::fail() const {
  throw Error(file_, errno == ENOENT ? "cannot be written: its folder does not exist"
                                     : "cannot be written: " + last_system_error());
}

}  // namespace rhomb
