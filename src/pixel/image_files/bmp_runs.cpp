#include "pixel/image_files/bmp_runs.hpp"

#include "core/byte_cursor.hpp"
#include "core/numbers.hpp"
#include "pixel/image_files/decode.hpp"

namespace rhomb {
namespace {

// Places in the header.
constexpr std::size_t bmp_pixels = 10;
constexpr std::size_t bmp_header_size = 14;
constexpr std::size_t bmp_width = 18;
constexpr std::size_t bmp_height = 22;
constexpr std::size_t bmp_bits = 28;
constexpr std::size_t bmp_packing = 30;

std::int32_t field_of(std::string_view bytes, std::size_t at) {
  return ByteCursor(bytes.substr(at)).read<std::int32_t>();
}

void unpack(ByteCursor runs, bool has_halves, Size size, std::size_t pitch, char* pixels) {
  Point at;
  const auto put = [&](int byte, int index) {
    if (at.x >= size.width) return;
    pixels[to_size(at.y) * pitch + to_size(at.x++)] =
        static_cast<char>(has_halves ? byte >> (index % 2 == 0 ? 4 : 0) & 15 : byte);
  };
  while (at.y < size.height) {
    const int count = runs.read<std::uint8_t>();
    const int value = runs.read<std::uint8_t>();
    for (int i = 0; i < count; ++i) put(value, i);
    if (count > 0) continue;
    if (value == 1) return;
    if (value == 0) {
      at = {0, at.y + 1};
    } else if (value == 2) {
      at.x = std::min(at.x + runs.read<std::uint8_t>(), size.width);
      at.y += runs.read<std::uint8_t>();
    } else {
      const int each = has_halves ? 2 : 1;
      const std::string_view plain = runs.take(to_size(2 * ceil_div(value, 2 * each)));
      for (int i = 0; i < value; ++i) put(static_cast<unsigned char>(plain[to_size(i / each)]), i);
    }
  }
}

}  // namespace

bool is_bmp_of_runs(std::string_view bytes) {
  return bytes.starts_with("BM") && bytes.size() > 54 && field_of(bytes, bmp_header_size) >= 40 &&
         (field_of(bytes, bmp_packing) == 1 || field_of(bytes, bmp_packing) == 2);
}

std::string without_runs(std::string_view bytes, const std::filesystem::path& file) {
  const Size size =
      checked_image_size(field_of(bytes, bmp_width), field_of(bytes, bmp_height), file);
  const std::int32_t start = field_of(bytes, bmp_pixels);
  if (size.empty() || start < 54 || start > std::ssize(bytes))
    throw Error(file, "damaged image: it cannot be decoded");
  const std::size_t pitch = to_size(4 * ceil_div(size.width, 4));
  std::string plain(bytes.substr(0, to_size(start)));
  plain[bmp_bits] = 8;
  plain[bmp_packing] = 0;
  plain.resize(plain.size() + pitch * to_size(size.height));
  try {
    unpack(ByteCursor(bytes.substr(to_size(start))), field_of(bytes, bmp_packing) == 2, size, pitch,
           plain.data() + start);
  } catch (const Error& error) {
    throw Error(file, "damaged image", error.what());
  }
  return plain;
}

}  // namespace rhomb
