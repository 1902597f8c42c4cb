#include "cli/export/zip_writer.hpp"

#include <new>

#include <zip.h>

namespace rhomb::cli {
namespace {

/// What minizip takes for a file.
struct Memory {
  static Memory& of(void* stream) { return *static_cast<Memory*>(stream); }

  zlib_filefunc64_def access() {
    zlib_filefunc64_def own{};
    own.opaque = this;
    own.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; };
    own.zwrite_file = [](void* /*self*/, void* stream, const void* data, uLong size) {
      of(stream).bytes.replace(of(stream).place, size, static_cast<const char*>(data), size);
      of(stream).place += size;
      return size;
    };
    own.ztell64_file = [](void* /*self*/, void* stream) -> ZPOS64_T { return of(stream).place; };
    own.zseek64_file = [](void* /*self*/, void* stream, ZPOS64_T offset, int from) {
      of(stream).place = static_cast<std::size_t>(offset);
      return from == ZLIB_FILEFUNC_SEEK_SET ? 0L : -1L;
    };
    own.zclose_file = own.zerror_file = [](void* /*self*/, void* /*stream*/) { return 0; };
    return own;
  }

  std::string bytes;
  std::size_t place = 0;
};

/// In memory, nothing else can go wrong.
void require(bool success) {
  if (!success) throw std::bad_alloc();
}

}  // namespace

std::string zip_of(const Files& files, const std::string& program) {
  constexpr uLong made_on_unix = 3 << 8 | 20;
  constexpr uLong names_in_utf8 = 1 << 11;
  Memory memory;
  zlib_filefunc64_def access = memory.access();
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &access);
  require(zip != nullptr);
  for (const auto& [name, bytes] : files) {
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    info.external_fa = (name == program ? 0100755UL : 0100644UL) << 16;
    require(zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                    Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, names_in_utf8,
                                    0) == ZIP_OK &&
            zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
            zipCloseFileInZip(zip) == ZIP_OK);
  }
  require(zipClose(zip, nullptr) == ZIP_OK);
  return std::move(memory.bytes);
}

}  // namespace rhomb::cli
