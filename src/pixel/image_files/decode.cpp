#include "pixel/image_files/decode.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <spng.h>
#include <stb_image.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t max_image_pixels = std::int64_t{1} << 28;

Size checked_size(std::int64_t width, std::int64_t height, const fs::path& file) {
  if (width > Sprite::max_side || height > Sprite::max_side || width * height > max_image_pixels) {
    throw Error(
        file, fmt::format("an image of {}x{} is past the limit of {} a side and 2^28 pixels", width,
                          height, Sprite::max_side));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

/// These two leave R, G, B, A bytes in the surface.
Surface decode_png(std::string_view bytes, const fs::path& file) {
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
  const auto check = [&](int status) {
    if (status == 0 || status == SPNG_EOI) return;
    throw Error(file, fmt::format("damaged PNG: {}", spng_strerror(status)));
  };
  check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
  spng_ihdr header{};
  check(spng_get_ihdr(png.get(), &header));
  Surface image(checked_size(header.width, header.height, file));
  check(spng_decode_image(png.get(), nullptr, 0, SPNG_FMT_RGBA8,
                          SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
  const SurfaceView rows = image;
  for (int status = 0; status != SPNG_EOI;) {
    spng_row_info next{};
    check(spng_get_row_info(png.get(), &next));
    status = spng_decode_row(png.get(), rows.row(static_cast<int>(next.row_num)),
                             4 * std::size_t{header.width});
    check(status);
  }
  return image;
}

Surface decode_other(std::string_view bytes, const fs::path& file) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, count_of(bytes), &width, &height, &channels) == 0) {
    throw Error(file, "not an image that Rhomb reads (PNG, JPEG, BMP, GIF, TGA, PSD or PNM)");
  }
  checked_size(std::abs(std::int64_t{width}), std::abs(std::int64_t{height}), file);
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
      stbi_load_from_memory(data, count_of(bytes), &width, &height, &channels, 4), stbi_image_free);
  if (!rgba) throw Error(file, "damaged image: it cannot be decoded");
  Surface image({width, height});
  for (int y = 0; y < image.size().height; ++y) {
    std::copy_n(reinterpret_cast<const std::byte*>(rgba.get()) + 4 * to_size(width) * to_size(y),
                4 * width, image.view().row(y));
  }
  return image;
}

}  // namespace

Surface decode_image(std::string_view bytes, const fs::path& file, std::optional<Color> key) {
  Surface image =
      bytes.starts_with("\x89PNG") ? decode_png(bytes, file) : decode_other(bytes, file);
  const SurfaceView rows = image;
  const int width = rows.size().width;
  for (int y = 0; y < rows.size().height; ++y) {
    std::uint32_t* row = words_of(rows, y);
    kernels_for(Simd::best).from_rgba(rows.row(y), width, row);
    if (key) std::replace(row, row + width, pack_argb({key->r, key->g, key->b, 255}), 0U);
  }
  return image;
}

Surface load_image(const fs::path& file) {
  return decode_image(read_file(file), file);
}

}  // namespace rhomb
