#include "core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <optional>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/strings.hpp"
#include "core/zip_reader.hpp"
#include "platform/os/os.hpp"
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

/// A zip, and a name within it, which is empty for the zip itself.
struct Zipped {
  /// That of each file under it, from there on.
  [[nodiscard]] std::vector<std::string> names_under() const {
    const std::string start = name.empty() ? "" : name + '/';
    std::vector<std::string> names;
    for (auto own = zip->files().lower_bound(start);
         own != zip->files().end() && own->first.starts_with(start); ++own)
      names.push_back(own->first.substr(start.size()));
    return names;
  }

  [[nodiscard]] std::string read(const fs::path& file) const {
    if (zip->files().contains(name)) return zip->read(name);
    for (const auto& entry : zip->files()) {
      if (equal_ignoring_case(entry.first, name))
        throw Error(file, fmt::format("no such file; {} differs only in letter case", entry.first));
    }
    if (!names_under().empty()) throw Error(file, "is a folder, not a file");
    const bool has_accents = std::ranges::any_of(name, [](char own) { return (own & 0x80) != 0; });
    throw Error(file, has_accents ? "no such file; some programs that zip spell such letters in "
                                    "their own way, so rename it or zip it with another"
                                  : "no such file");
  }

  std::shared_ptr<const ZipReader> zip;
  std::string name;
};

std::optional<Zipped> zipped(const fs::path& path) {
  const fs::path whole = path.lexically_normal();
  std::error_code ignored;
  fs::path outer = whole.has_filename() ? whole : whole.parent_path();
  while (outer.has_relative_path() && !fs::exists(outer, ignored)) outer = outer.parent_path();
  if (!fs::is_regular_file(outer, ignored)) return std::nullopt;
  Zipped found{ZipReader::open(outer), whole.generic_string()};
  found.name.erase(0, outer.generic_string().size() + 1);
  if (found.name.ends_with('/')) found.name.pop_back();
  return found.zip ? std::optional(found) : std::nullopt;
}

}  // namespace

std::string read_file(const fs::path& file) {
  if (file.empty()) throw Error("a file's name is empty");
  if (FileSandbox* fence = FileSandbox::current()) fence->admit(file);
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) {
    if (const std::optional<Zipped> inner = zipped(file)) return inner->read(file);
    const std::optional<fs::path> other = in_other_case(file);
    throw Error(file,
                other ? fmt::format("no such file; {} differs only in letter case", other->string())
                      : "no such file");
  }
  if (error) throw Error(file, "cannot be read: " + error.message());
  if (fs::is_directory(status)) throw Error(file, "is a folder, not a file");
  if (!fs::is_regular_file(status)) throw Error(file, "is not an ordinary file");
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) throw Error(file, "cannot be read: " + error.message());
  if (size > max_file_bytes) throw Error(file, "is larger than the limit of 1 GiB");

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(os::open_file(file, "rb"),
                                                               std::fclose);
  if (!stream) throw Error(file, "cannot be read: " + last_system_error());
  std::string bytes(static_cast<std::size_t>(size), '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  if (std::ferror(stream.get()) != 0) throw Error(file, "cannot be read: " + last_system_error());
  return bytes;
}

fs::path resolve_reference(const fs::path& folder, std::string_view reference) {
  std::string name(reference);
  std::ranges::replace(name, '\\', '/');
  return (folder / name).lexically_normal();
}

bool is_file(const fs::path& file) {
  if (std::error_code ignored; fs::exists(file, ignored)) return fs::is_regular_file(file, ignored);
  const std::optional<Zipped> inner = zipped(file);
  return inner && inner->zip->files().contains(inner->name);
}

bool is_zipped(const fs::path& folder) {
  return zipped(folder).has_value();
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  if (const std::optional<Zipped> inner = zipped(folder)) {
    for (const std::string& name : inner->names_under()) {
      if (!name.starts_with('.') && name.find("/.") == std::string::npos)
        files.push_back(folder / name);
    }
  } else {
    for (fs::recursive_directory_iterator entry(folder,
                                                fs::directory_options::skip_permission_denied);
         entry != fs::end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
        files.push_back(*entry);
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> names_in_folder(const fs::path& folder) {
  std::vector<std::string> names;
  if (const std::optional<Zipped> inner = zipped(folder)) {
    names = inner->names_under();
    std::erase_if(names, [](const std::string& own) { return own.find('/') != std::string::npos; });
    return names;
  }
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
    stream_ = os::open_file(file_, "wb");
    if (stream_ == nullptr) fail();
    return;
  }
  destination_ = fs::weakly_canonical(file_, error);
  if (error) throw Error(file_, "cannot be written: " + error.message());
  temporary_ = destination_.parent_path() / fmt::format(".rhomb-{:08x}", std::random_device()());
  stream_ = os::open_file(temporary_, "wbx");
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
  if (std::fflush(stream_) != 0 || (!temporary_.empty() && !os::sync_file(stream_))) fail();
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(temporary_, destination_, error);
  if (error) throw Error(file_, "cannot be written: " + error.message());
  temporary_.clear();
}

void OutputFile::fail() const {
  throw Error(file_, errno == ENOENT ? "cannot be written: its folder does not exist"
                                     : "cannot be written: " + last_system_error());
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;  // Writing the file will say what is wrong.
  fs::create_directories(file.parent_path(), ignored);
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

}  // namespace rhomb
