#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include <fmt/core.h>
#include <jpeglib.h>

#include "core/numbers.hpp"
#include "pixel/image_files/encoders.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

/// libjpeg's state, with its output and its errors led to C++.
class JpegEncoder {
 public:
  explicit JpegEncoder(OutputFile& file) : file_(&file) {
    jpeg_.err = jpeg_std_error(&errors_);
    errors_.error_exit = [](j_common_ptr jpeg) {
      std::array<char, JMSG_LENGTH_MAX> message{};
      jpeg->err->format_message(jpeg, message.data());
      throw Error(static_cast<JpegEncoder*>(jpeg->client_data)->file_->path(), message.data());
    };
    jpeg_.client_data = this;
    jpeg_create_compress(&jpeg_);
    destination_.init_destination = [](j_compress_ptr jpeg) { flush(jpeg, 0); };
    destination_.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
      flush(jpeg, buffer_bytes);
      return TRUE;
    };
    destination_.term_destination = [](j_compress_ptr jpeg) {
      flush(jpeg, buffer_bytes - jpeg->dest->free_in_buffer);
    };
    jpeg_.dest = &destination_;
  }
  JpegEncoder(const JpegEncoder&) = delete;
  JpegEncoder& operator=(const JpegEncoder&) = delete;
  ~JpegEncoder() { jpeg_destroy_compress(&jpeg_); }

  void start(Size size) {
    jpeg_.image_width = static_cast<JDIMENSION>(size.width);
    jpeg_.image_height = static_cast<JDIMENSION>(size.height);
    jpeg_.input_components = 4;
    jpeg_.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg_);  // Quality 75, as Tiled writes.
    jpeg_start_compress(&jpeg_, TRUE);
  }

  void add_row(std::byte* rgba) {
    auto* row = reinterpret_cast<JSAMPLE*>(rgba);
    jpeg_write_scanlines(&jpeg_, &row, 1);
  }

  void finish() { jpeg_finish_compress(&jpeg_); }

 private:
  static constexpr std::size_t buffer_bytes = 1 << 16;

  static void flush(j_compress_ptr jpeg, std::size_t count) {
    JpegEncoder& self = *static_cast<JpegEncoder*>(jpeg->client_data);
    self.file_->write(std::as_bytes(std::span(self.buffer_.data(), count)));
    self.destination_.next_output_byte = self.buffer_.data();
    self.destination_.free_in_buffer = buffer_bytes;
  }

  OutputFile* file_;
  std::vector<JOCTET> buffer_ = std::vector<JOCTET>(buffer_bytes);
  jpeg_error_mgr errors_{};
  jpeg_destination_mgr destination_{};
  jpeg_compress_struct jpeg_{};
};

}  // namespace

void write_jpeg(PictureStream& picture, OutputFile& file) {
  const Size size = picture.size();
  if (std::max(size.width, size.height) > JPEG_MAX_DIMENSION) {
    throw Error(file.path(), fmt::format("{}x{} pixels are past JPEG's limit of {} a side; use PNG",
                                         size.width, size.height, JPEG_MAX_DIMENSION));
  }
  JpegEncoder encoder(file);
  encoder.start(size);
  const std::size_t pitch = 4 * to_size(size.width);
  std::vector<std::vector<std::byte>> strips(to_size(picture.workers()));
  picture.for_each_strip(
      PictureStream::Order::top_down,
      [&](const Rect& strip, int worker) {
        std::vector<std::byte>& bytes = strips[to_size(worker)];
        bytes.resize(pitch * to_size(strip.height));
        picture.read(strip, worker, [&](Point start, const std::byte* rgba, int count) {
          std::copy_n(rgba, 4 * count,
                      &bytes[pitch * to_size(start.y - strip.y) + 4 * to_size(start.x)]);
        });
      },
      [&](const Rect& strip, int worker) {
        for (int y = 0; y < strip.height; ++y) {
          encoder.add_row(&strips[to_size(worker)][pitch * to_size(y)]);
        }
      });
  encoder.finish();
}

}  // namespace rhomb
