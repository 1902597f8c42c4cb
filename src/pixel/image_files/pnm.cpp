#include "pixel/image_files/pnm.hpp"

#include <algorithm>
#include <charconv>

#include "core/numbers.hpp"
#include "pixel/image_files/decode.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

bool is_pnm(std::string_view bytes) {
  return bytes.size() > 2 && bytes[0] == 'P' &&
         std::string_view("2356").find(bytes[1]) != std::string_view::npos;
}

DeepImage decode_pnm(std::string_view bytes, const std::filesystem::path& file) {
  const bool is_text = bytes[1] < '4';
  const std::size_t channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
  bytes.remove_prefix(2);
  const auto skip_to = [&](std::size_t at) { bytes.remove_prefix(std::min(at, bytes.size())); };
  const auto number = [&] {
    for (skip_to(bytes.find_first_not_of(" \t\r\n")); bytes.starts_with('#');
         skip_to(bytes.find_first_not_of(" \t\r\n")))
      skip_to(bytes.find_first_of("\r\n"));
    std::uint16_t value = 0;
    const auto [end, fault] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), value);
    if (fault != std::errc()) throw Error(file, "damaged image: expected a number up to 65535");
    skip_to(to_size(end - bytes.data()));
    return value;
  };
  const int width = number();
  const int height = number();
  DeepImage image{checked_image_size(width, height, file), number(), {}};
  if (image.most == 0) throw Error(file, "damaged image: its white is 0");
  const std::size_t wide = image.most > 255 && !is_text ? 2 : 1;
  const std::size_t pixels = to_size(area_of(image.size));
  if (!is_text)
    skip_to(bytes.starts_with("\r\n") && bytes.size() == pixels * channels * wide + 2 ? 2 : 1);
  if (bytes.size() < pixels * channels * wide) throw Error(file, "damaged image: it is cut short");
  const auto sample = [&] {
    int value = is_text ? number() : 0;
    for (std::size_t i = 0; !is_text && i < wide; ++i, skip_to(1))
      value = value << 8 | static_cast<unsigned char>(bytes[0]);
    return static_cast<std::uint16_t>(std::min(value, image.most));
  };
  image.samples.assign(4 * pixels, static_cast<std::uint16_t>(image.most));
  for (std::size_t at = 0; at < image.samples.size(); at += 4) {
    for (std::size_t i = 0; i < 3; ++i)
      image.samples[at + i] = i < channels ? sample() : image.samples[at];
  }
  return image;
}

}  // namespace rhomb
