#include "core/zip_reader.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unzip.h>
#include <utf8cpp/utf8.h>

#include "core/files.hpp"
#include "platform/os/os.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

using Handle = std::unique_ptr<void, int (*)(void*)>;

Handle handle_of(const fs::path& file) {
  zlib_filefunc64_def access{};
  fill_fopen64_filefunc(&access);
  access.zopen64_file = [](void* /*unused*/, const void* name, int /*mode*/) -> void* {
    return os::open_file(*static_cast<const fs::path*>(name), "rb");
  };
  return {unzOpen2_64(&file, &access), unzClose};
}

}  // namespace

std::shared_ptr<const ZipReader> ZipReader::open(const fs::path& file) {
  thread_local std::shared_ptr<const ZipReader> last;
  std::error_code ignored;
  const std::pair stamp{fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
  if (last && last->file_ == file && last->stamp_ == stamp) return last;

  const Handle zip = handle_of(file);
  if (!zip && !has_suffix(file, ".zip")) return nullptr;
  unz_global_info64 all{};
  if (!zip || unzGetGlobalInfo64(zip.get(), &all) != UNZ_OK)
    throw Error(file, "it is no zip, or it is cut short");
  if (all.number_entry > max_zip_files) throw Error(file, "it is past the limit of 60,000 files");
  const auto reader = std::make_shared<ZipReader>();
  reader->file_ = file;
  reader->stamp_ = stamp;
  std::string room(1 << 16, '\0');
  for (std::uint64_t number = 0; number < all.number_entry; ++number) {
    unz_file_info64 info{};
    unz64_file_pos place{};
    if ((number == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip.get()) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip.get(), &info, room.data(), 1 << 16, nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(zip.get(), &place) != UNZ_OK)
      throw Error(file, "the list of its files is damaged");
    std::string name = room.substr(0, info.size_filename);
    std::ranges::replace(name, '\\', '/');
    // A name in one of the code pages of Windows does not say which, so it matches nothing.
    name = fs::path(utf8::replace_invalid(name)).lexically_normal().generic_string();
    if (!name.ends_with('/') && name != ".")
      reader->files_[name] = {place.pos_in_zip_directory, place.num_of_file};
  }
  return last = reader;
}

std::string ZipReader::read(const std::string& name) const {
  const auto refuse = [&](std::string_view cause) { return Error(file_ / name, cause); };
  const Handle zip = handle_of(file_);
  const unz64_file_pos place{files_.at(name).place, files_.at(name).number};
  unz_file_info64 info{};
  if (!zip || unzGoToFilePos64(zip.get(), &place) != UNZ_OK ||
      unzGetCurrentFileInfo64(zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    throw refuse("cannot be read: the zip has changed");
  constexpr unsigned unix_link = 0xA;
  if (info.external_fa >> 28 == unix_link) throw refuse("it is a link; zip the file itself");
  if ((info.flag & 1) != 0) throw refuse("it has a password; zip it without one");
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
    throw refuse(fmt::format("it is packed by method {}; zip it with Deflate, the usual one",
                             info.compression_method));
  if (info.uncompressed_size == UINT32_MAX)  // Minizip cannot read that on every platform.
    throw refuse("it is in the Zip64 format; zip it without that");
  if (info.uncompressed_size > max_file_bytes) throw refuse("is larger than the limit of 1 GiB");
  constexpr std::uint64_t best_ratio = 1032;  // Of Deflate.
  if (info.uncompressed_size > best_ratio * stamp_.second) throw refuse("it is damaged in the zip");
  std::string bytes(static_cast<std::size_t>(info.uncompressed_size), '\0');
  if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
      unzReadCurrentFile(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
          std::ssize(bytes) ||
      unzCloseCurrentFile(zip.get()) != UNZ_OK)
    throw refuse("it is damaged in the zip");
  return bytes;
}

}  // namespace rhomb
