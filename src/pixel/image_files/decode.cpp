#include "pixel/image_files/decode.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <spng.h>
#include <stb_image.h>
#include <webp/decode.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "pixel/image_files/bmp_runs.hpp"
#include "pixel/image_files/pnm.hpp"
#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t max_image_pixels = std::int64_t{1} << 28;

/// A PNG file whose header has been read.
class Png {
 public:
  Png(std::string_view bytes, const fs::path& file) : file_(&file) {
    check(spng_set_png_buffer(get(), bytes.data(), bytes.size()));
    check(spng_get_ihdr(get(), &header));
    size = checked_image_size(header.width, header.height, file);
  }

  [[nodiscard]] spng_ctx* get() const { return context_.get(); }
  void check(int status) const {
    if (status == 0 || status == SPNG_EOI) return;
    throw Error(*file_, fmt::format("damaged PNG: {}", spng_strerror(status)));
  }

  spng_ihdr header{};
  Size size;

 private:
  const fs::path* file_;
  std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context_{spng_ctx_new(0), spng_ctx_free};
};

// These leave R, G, B, A bytes in the surface.

Surface decode_png(const Png& png) {
  Surface image(png.size);
  png.check(spng_decode_image(png.get(), nullptr, 0, SPNG_FMT_RGBA8,
                              SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
  const SurfaceView rows = image;
  for (int status = 0; status != SPNG_EOI;) {
    spng_row_info next{};
    png.check(spng_get_row_info(png.get(), &next));
    status = spng_decode_row(png.get(), rows.row(static_cast<int>(next.row_num)),
                             4 * to_size(png.size.width));
    png.check(status);
  }
  return image;
}

Surface in_bytes(const DeepImage& deep) {
  Surface image(deep.size);
  const std::uint16_t* sample = deep.samples.data();
  for (int y = 0; y < image.size().height; ++y) {
    std::generate_n(image.view().row(y), 4 * deep.size.width, [&] {
      return static_cast<std::byte>((*sample++ * 255 + deep.most / 2) / deep.most);
    });
  }
  return image;
}

Surface decode_webp(std::string_view bytes, const fs::path& file) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
    throw Error(file, "damaged WebP: it cannot be decoded");
  if (features.has_animation != 0)
    throw Error(file, "it is an animation; save its frames side by side in one picture");
  Surface image(checked_image_size(features.width, features.height, file));
  const SurfaceView rows = image;
  if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(rows.row(0)),
                         to_size(rows.pitch()) * to_size(features.height),
                         static_cast<int>(rows.pitch())) == nullptr)
    throw Error(file, "damaged WebP: it cannot be decoded");
  return image;
}

Surface decode_other(std::string_view bytes, const fs::path& file) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, count_of(bytes), &width, &height, &channels) == 0) {
    throw Error(file, "not an image that Rhomb reads (PNG, JPEG, WebP, BMP, GIF, TGA, PSD or PNM)");
  }
  checked_image_size(std::abs(std::int64_t{width}), std::abs(std::int64_t{height}), file);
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

Surface decode_any(std::string_view bytes, const fs::path& file) {
  if (bytes.starts_with("\x89PNG")) return decode_png(Png(bytes, file));
  if (is_pnm(bytes)) return in_bytes(decode_pnm(bytes, file));
  if (is_bmp_of_runs(bytes)) return decode_other(without_runs(bytes, file), file);
  const bool is_webp = bytes.starts_with("RIFF") && bytes.find("WEBP") == 8;
  return is_webp ? decode_webp(bytes, file) : decode_other(bytes, file);
}

/// None if 8 bits hold all that the file has.
std::optional<DeepImage> decode_deep(std::string_view bytes, const fs::path& file) {
  if (is_pnm(bytes)) return decode_pnm(bytes, file);
  if (!bytes.starts_with("\x89PNG")) return std::nullopt;
  const Png png(bytes, file);
  if (png.header.bit_depth != 16) return std::nullopt;
  DeepImage image{png.size, 65535, std::vector<std::uint16_t>(4 * to_size(area_of(png.size)))};
  png.check(spng_decode_image(png.get(), image.samples.data(), 2 * image.samples.size(),
                              SPNG_FMT_RGBA16, 0));
  return image;
}

}  // namespace

Size checked_image_size(std::int64_t width, std::int64_t height, const fs::path& file) {
  if (width > Sprite::max_side || height > Sprite::max_side || width * height > max_image_pixels) {
    throw Error(
        file, fmt::format("an image of {}x{} is past the limit of {} a side and 2^28 pixels", width,
                          height, Sprite::max_side));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Surface decode_image(std::string_view bytes, const fs::path& file, std::optional<Color> key) {
  Surface image = decode_any(bytes, file);
  const SurfaceView rows = image;
  const int width = rows.size().width;
  for (int y = 0; y < rows.size().height; ++y) {
    std::uint32_t* row = words_of(rows, y);
    kernels_for(Simd::best).from_rgba(rows.row(y), width, row);
    if (key) std::replace(row, row + width, pack_argb({key->r, key->g, key->b, 255}), 0U);
  }
  return image;
}

Greys load_greys(const fs::path& file) {
  const std::string bytes = read_file(file);
  if (const std::optional<DeepImage> deep = decode_deep(bytes, file)) {
    Greys greys{deep->size, 3 * deep->most, {}};
    for (auto pixel = deep->samples.begin(); pixel != deep->samples.end(); pixel += 4)
      greys.levels.push_back(pixel[0] + pixel[1] + pixel[2]);
    return greys;
  }
  const Surface image = decode_image(bytes, file);
  Greys greys{image.size(), 3 * 255, {}};
  for (int y = 0; y < greys.size.height; ++y) {
    for (int x = 0; x < greys.size.width; ++x) {
      const Color color = image.view().at({x, y});
      greys.levels.push_back(color.r + color.g + color.b);
    }
  }
  return greys;
}

Surface load_image(const fs::path& file) {
  return decode_image(read_file(file), file);
}

}  // namespace rhomb
