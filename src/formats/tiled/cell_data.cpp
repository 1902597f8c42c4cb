#include "formats/tiled/cell_data.hpp"

#include <charconv>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <modp_b64.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;

/// These two stop at the end of `room`. They return the bytes written, or nothing for damaged data.
std::optional<std::size_t> inflate_zlib(std::string& packed, std::span<std::byte> room) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = static_cast<uInt>(room.size());
  const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
  inflateEnd(&stream);
  return ended ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> inflate_zstd(const std::string& packed, std::span<std::byte> room) {
  const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return room.size();
  return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

class CellDecoder {
 public:
  CellDecoder(const Element& block, Size size, std::string_view layer)
      : block_(&block), size_(size), count_(to_size(area_of(size))), layer_(layer) {}

  [[nodiscard]] Cells from_elements() const {
    const std::vector<Element> tiles = block_->children("tile");
    if (tiles.empty() && !block_->content().empty()) throw error("its data has no encoding");
    if (tiles.empty()) return {};
    require_count(tiles.size());
    Cells cells;
    for (const Element& tile : tiles) cells.push_back(number(tile.text("gid"), cells.size()));
    return cells;
  }

  [[nodiscard]] Cells from_csv(std::string_view text) const {
    Cells cells;
    cells.reserve(std::min(count_, text.size() / 2 + 1));
    for (text = trimmed(text); !text.empty() && cells.size() <= count_;) {
      const std::size_t comma = std::min(text.find(','), text.size());
      cells.push_back(number(text.substr(0, comma), cells.size()));
      text.remove_prefix(std::min(comma + 1, text.size()));
    }
    require_count(cells.size());
    return cells;
  }

  [[nodiscard]] Cells from_base64(const Element& data, std::string text) const {
    enum class Compression { none, zlib, zstd };
    const auto compression = data.choice<Compression>("compression", {{"none", Compression::none},
                                                                      {"zlib", Compression::zlib},
                                                                      {"gzip", Compression::zlib},
                                                                      {"zstd", Compression::zstd}});
    std::string packed = decode_base64(std::move(text), *block_, layer_);
    if (compression == Compression::none)
      require_count(ceil_div<std::ptrdiff_t>(std::ssize(packed), 4));
    Cells cells(count_ + 1);  // The spare one shows whether there are too many.
    const std::span room = std::as_writable_bytes(std::span(cells));
    std::optional<std::size_t> size = packed.size();
    if (compression == Compression::none) std::memcpy(room.data(), packed.data(), packed.size());
    if (compression == Compression::zlib) size = inflate_zlib(packed, room);
    if (compression == Compression::zstd) size = inflate_zstd(packed, room);
    if (!size) throw error(fmt::format("its {} data is damaged", data.text("compression")));
    require_count(*size > 4 * count_ ? count_ + 1 : *size / 4);
    cells.pop_back();
    return cells;
  }

 private:
  [[nodiscard]] Error error(std::string_view cause) const {
    return block_->error(fmt::format("{}: {}", layer_, cause));
  }

  template <typename Count>
  void require_count(Count found) const {
    if (std::cmp_equal(found, count_)) return;
    throw error(fmt::format("{}x{} needs {} cells, but its data has {}", size_.width, size_.height,
                            count_,
                            std::cmp_greater(found, count_) ? "more" : std::to_string(found)));
  }

  /// Some exporters write ids with flips as signed numbers.
  [[nodiscard]] std::uint32_t number(std::string_view text, std::size_t index) const {
    text = trimmed(text);
    std::int64_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (!text.empty() && (problem != std::errc() || end != text.data() + text.size() ||
                          value < INT32_MIN || value > UINT32_MAX)) {
      const std::size_t width = to_size(std::max(size_.width, 1));
      throw error(fmt::format("cell {},{} is {}, which is no tile id", index % width, index / width,
                              in_quotes(text)));
    }
    return static_cast<std::uint32_t>(value);
  }

  const Element* block_;
  Size size_;
  std::size_t count_;
  std::string_view layer_;
};

}  // namespace

std::string decode_base64(std::string text, const Element& element, std::string_view owner) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  text.append((4 - text.size() % 4) % 4, '=');
  std::string bytes(modp_b64_decode_len(text.size()) + 4, '\0');
  const std::size_t size = modp_b64_decode(bytes.data(), text.data(), text.size());
  if (size > bytes.size()) throw element.error(fmt::format("{}: its data is not base64", owner));
  bytes.resize(size);
  return bytes;
}

Cells decode_cells(const Element& data, const Element& block, Size size, std::string_view layer) {
  enum class Encoding { elements, csv, base64 };
  const auto encoding = data.choice<Encoding>(
      "encoding",
      {{"xml", Encoding::elements}, {"csv", Encoding::csv}, {"base64", Encoding::base64}});
  const CellDecoder decoder(block, size, layer);
  if (encoding == Encoding::elements) return decoder.from_elements();
  std::string text = block.content();
  if (trimmed(text).empty()) return {};
  return encoding == Encoding::csv ? decoder.from_csv(text)
                                   : decoder.from_base64(data, std::move(text));
}

}  // namespace rhomb::tiled
