#include "formats/saves/archive.hpp"

#include <modp_b64.h>
#include <zstd.h>

#include "core/files.hpp"
#include "rhomb/error.hpp"

namespace rhomb::saves {

void Writer::put(std::uint64_t number) {
  for (; number >= 128; number >>= 7) bytes += static_cast<char>(number | 128);
  bytes += static_cast<char>(number);
}

void Writer::put(const std::string& text) {
  put(text.size());
  bytes += text;
}

void Writer::put(const Properties& properties) {
  put(static_cast<std::uint64_t>(properties.end() - properties.begin()));
  for (const Property& own : properties) put(own);
}

void Reader::require(bool holds) {
  if (!holds) throw Error("it is damaged: its packed data makes no sense");
}

std::uint64_t Reader::number() {
  std::uint64_t value = 0;
  for (int shift = 0;; shift += 7) {
    require(!rest_.empty() && shift < 64);
    const auto byte = static_cast<std::uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    value |= std::uint64_t{byte & 127U} << shift;
    if (byte < 128) return value;
  }
}

std::size_t Reader::count() {
  const std::uint64_t value = number();
  require(value <= rest_.size());
  return static_cast<std::size_t>(value);
}

void Reader::get(std::string& text) {
  const std::size_t size = count();
  text = rest_.substr(0, size);
  rest_.remove_prefix(size);
}

void Reader::get(Properties& properties) {
  properties = Properties(take<std::vector<Property>>());
}

void Reader::get(Property::Value& value) {
  const std::uint64_t index = number();
  require(index < std::variant_size_v<Property::Value> && ++depth_ < 200);
  [&]<std::size_t... each>(std::index_sequence<each...>) {
    ((index == each ? get(value.emplace<each>()) : void()), ...);
  }
  (std::make_index_sequence<std::variant_size_v<Property::Value>>());
  --depth_;
}

std::string compressed(std::string_view bytes) {
  if (bytes.size() > max_file_bytes) throw Error("it is past the limit of 1 GiB");
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 3);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  std::string text(modp_b64_encode_len(size), '\0');
  text.resize(modp_b64_encode(text.data(), packed.data(), size));
  return text;
}

std::string decompressed(const json& text) {
  const auto& letters = text.get_ref<const std::string&>();
  std::string packed(modp_b64_decode_len(letters.size()) + 4, '\0');
  const std::size_t size = modp_b64_decode(packed.data(), letters.data(), letters.size());
  if (size <= packed.size()) {
    const std::uint64_t whole = ZSTD_getFrameContentSize(packed.data(), size);
    std::string bytes(whole <= max_file_bytes ? static_cast<std::size_t>(whole) : 0, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), size) == whole) return bytes;
  }
  throw Error("it is damaged: its packed data does not unpack");
}

}  // namespace rhomb::saves
