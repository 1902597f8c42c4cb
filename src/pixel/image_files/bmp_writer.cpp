#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pixel/image_files/encoders.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

constexpr std::size_t header_bytes = 54;

std::string header_of(Size size, std::size_t pixel_bytes) {
  constexpr std::size_t info_bytes = 40;
  constexpr std::size_t one_plane_of_24_bits = 1 | 24 << 16;
  constexpr std::size_t dots_a_metre = 3780;
  constexpr std::size_t none = 0;
  std::string header = "BM";
  for (const std::size_t word : {header_bytes + pixel_bytes, none, header_bytes, info_bytes,
                                 to_size(size.width), to_size(size.height), one_plane_of_24_bits,
                                 none, pixel_bytes, dots_a_metre, dots_a_metre, none, none}) {
    for (int shift = 0; shift < 32; shift += 8) header += static_cast<char>(word >> shift);
  }
  return header;
}

}  // namespace

void write_bmp(PictureStream& picture, OutputFile& file) {
  const Size size = picture.size();
  const std::size_t pitch = (3 * to_size(size.width) + 3) / 4 * 4;
  const std::size_t pixel_bytes = pitch * to_size(size.height);
  if (header_bytes + pixel_bytes > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(file.path(), fmt::format("{}x{} pixels are past BMP's limit of 4 GiB; use PNG",
                                         size.width, size.height));
  }
  file.write(header_of(size, pixel_bytes));

  std::vector<std::vector<std::byte>> strips(to_size(picture.workers()));
  picture.for_each_strip(
      PictureStream::Order::bottom_up,
      [&](const Rect& strip, int worker) {
        std::vector<std::byte>& bytes = strips[to_size(worker)];
        bytes.resize(pitch * to_size(strip.height));
        picture.read(strip, worker, [&](Point start, const std::byte* rgba, int count) {
          std::byte* out =
              &bytes[pitch * to_size(strip.bottom() - 1 - start.y) + 3 * to_size(start.x)];
          for (int i = 0; i < count; ++i, rgba += 4, out += 3) {
            out[0] = rgba[2];
            out[1] = rgba[1];
            out[2] = rgba[0];
          }
        });
      },
      [&](const Rect& /*strip*/, int worker) { file.write(strips[to_size(worker)]); });
}

}  // namespace rhomb
