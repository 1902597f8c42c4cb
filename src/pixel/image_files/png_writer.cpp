// PNG on all cores. Each strip is deflated on its own and ends on a byte, so the strips can simply
// follow each other in one zlib stream, whose checksum is put together from theirs.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include "core/numbers.hpp"
#include "pixel/image_files/encoders.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

using Bytes = std::span<const std::uint8_t>;

std::string big_endian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
          static_cast<char>(value >> 8), static_cast<char>(value)};
}

Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

void write_chunk(OutputFile& file, std::string_view type, Bytes data) {
  file.write(big_endian(static_cast<std::uint32_t>(data.size())));
  file.write(type);
  file.write(std::as_bytes(data));
  const std::uint32_t crc = crc32_gzip_refl(0, bytes_of(type).data(), type.size());
  file.write(big_endian(data.empty() ? crc : crc32_gzip_refl(crc, data.data(), data.size())));
}

class StripEncoder {
 public:
  void encode(const PictureStream& picture, const Rect& strip, int worker) {
    constexpr std::uint8_t sub_filter = 1;
    const std::size_t pitch = 1 + 4 * to_size(strip.width);
    filtered_.resize(pitch * to_size(strip.height));
    picture.read(strip, worker, [&](Point start, const std::byte* rgba, int count) {
      std::uint8_t* row = &filtered_[pitch * to_size(start.y - strip.y)];
      row[0] = sub_filter;
      picture.kernels().subtract_left(rgba, count,
                                      reinterpret_cast<std::byte*>(row + 1 + 4 * to_size(start.x)));
    });
    adler_ = isal_adler32(1, filtered_.data(), filtered_.size());
    deflate(strip.bottom() == picture.size().height);
  }

  [[nodiscard]] Bytes deflated() const { return {deflated_.get(), stream_->total_out}; }

  /// The checksum of all up to and including this strip.
  [[nodiscard]] std::uint32_t adler_after(std::uint32_t before) const {
    return static_cast<std::uint32_t>(
        adler32_combine(before, adler_, static_cast<z_off_t>(filtered_.size())));
  }

 private:
  void deflate(bool last) {
    // Room for the worst case. The pages that are never written cost nothing.
    const std::size_t room = filtered_.size() + filtered_.size() / 16 + 1024;
    if (room > room_) deflated_ = std::make_unique_for_overwrite<std::uint8_t[]>(room_ = room);
    if (!stream_) stream_ = std::make_unique<isal_zstream>();
    tables_.resize(ISAL_DEF_LVL1_DEFAULT);
    isal_deflate_stateless_init(stream_.get());
    stream_->level = 1;
    stream_->level_buf = tables_.data();
    stream_->level_buf_size = static_cast<std::uint32_t>(tables_.size());
    stream_->flush = last ? NO_FLUSH : FULL_FLUSH;
    stream_->end_of_stream = last ? 1 : 0;
    stream_->next_in = filtered_.data();
    stream_->avail_in = static_cast<std::uint32_t>(filtered_.size());
    stream_->next_out = deflated_.get();
    stream_->avail_out = static_cast<std::uint32_t>(room_);
    if (isal_deflate_stateless(stream_.get()) != COMP_OK) throw Error("PNG compression failed");
  }

  std::vector<std::uint8_t> filtered_;
  std::vector<std::uint8_t> tables_;
  std::unique_ptr<isal_zstream> stream_;
  std::unique_ptr<std::uint8_t[]> deflated_;
  std::size_t room_ = 0;
  std::uint32_t adler_ = 1;
};

}  // namespace

void write_png(PictureStream& picture, OutputFile& file) {
  using namespace std::string_literals;
  file.write("\x89PNG\r\n\x1A\n");
  const std::string rgba_8_bits = "\x08\x06\0\0\0"s;
  write_chunk(
      file, "IHDR",
      bytes_of(big_endian(static_cast<std::uint32_t>(picture.size().width)) +
               big_endian(static_cast<std::uint32_t>(picture.size().height)) + rgba_8_bits));
  const std::string_view zlib_header = "\x78\x01";
  write_chunk(file, "IDAT", bytes_of(zlib_header));

  std::vector<StripEncoder> encoders(to_size(picture.workers()));
  std::uint32_t adler = 1;
  picture.for_each_strip(
      PictureStream::Order::top_down,
      [&](const Rect& strip, int worker) {
        encoders[to_size(worker)].encode(picture, strip, worker);
      },
      [&](const Rect& /*strip*/, int worker) {
        write_chunk(file, "IDAT", encoders[to_size(worker)].deflated());
        adler = encoders[to_size(worker)].adler_after(adler);
      });
  write_chunk(file, "IDAT", bytes_of(big_endian(adler)));
  write_chunk(file, "IEND", {});
}

}  // namespace rhomb
