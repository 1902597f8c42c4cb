#include "formats/art/aseprite_chunks.hpp"

#include <numeric>

#include <fmt/core.h>

#include "core/byte_cursor.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/sheet_parts.hpp"

namespace rhomb::art {
namespace {

class Fields : public ByteCursor {
 public:
  using ByteCursor::ByteCursor;

  std::uint8_t byte() { return read<std::uint8_t>(); }
  int word() { return read<std::uint16_t>(); }
  std::uint32_t double_word() { return read<std::uint32_t>(); }
  Size size() { return {word(), word()}; }
  std::string text() { return std::string(take(to_size(word()))); }
  int pixels() { return std::clamp(read<std::int32_t>(), -Sprite::max_side, Sprite::max_side); }
  Rect rect() { return {pixels(), pixels(), pixels(), pixels()}; }
  /// A part that begins with its own length.
  Fields part() { return Fields(take(std::max(double_word(), 4U) - 4)); }
};

class ChunkReader {
 public:
  ChunkReader(AsepriteDocument& document, bool has_opacity, int frames)
      : document_(document), has_opacity_(has_opacity), frames_(frames) {}

  void read(Fields chunk) {
    switch (const int kind = chunk.word()) {
      case 0x0004:
      case 0x0011:
        return read_old_palette(chunk, kind == 0x0004 ? 255 : 63);
      case 0x2004:
        return read_layer(chunk);
      case 0x2005:
        return read_cel(chunk);
      case 0x2018:
        return read_tags(chunk);
      case 0x2019:
        return read_palette(chunk);
      case 0x2022:
        return read_slice(chunk);
      case 0x2023:
        return read_tileset(chunk);
      default:  // Notes, colour profiles and the editor's own state.
        break;
    }
  }

 private:
  /// It holds from this frame on.
  std::array<Color, 256>& palette() {
    std::vector<std::array<Color, 256>>& all = document_.palettes;
    std::vector<AsepriteDocument::Frame>& frames = document_.frames;
    if (frames.size() > 1 && frames.back().palette == frames[frames.size() - 2].palette) {
      frames.back().palette = all.size();
      all.push_back(all.back());
    }
    return all.back();
  }

  void read_old_palette(Fields chunk, int most) {
    if (has_new_palette_) return;
    const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / most); };
    std::size_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
      index += chunk.byte();
      const int count = chunk.byte();
      for (int i = 0; i < (count == 0 ? 256 : count); ++i)
        palette()[index++ % 256] = {channel(), channel(), channel()};
    }
  }

  void read_palette(Fields chunk) {
    has_new_palette_ = true;
    chunk.take(4);
    const std::uint32_t first = chunk.double_word();
    const std::uint32_t last = std::min(chunk.double_word(), 255U);
    chunk.take(8);
    for (std::uint32_t index = first; index <= last; ++index) {
      const bool has_name = (chunk.word() & 1) != 0;
      palette()[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
      if (has_name) chunk.text();
    }
  }

  void read_layer(Fields chunk) {
    constexpr std::size_t deepest = 32;
    const int flags = chunk.word();
    const int kind = chunk.word();
    groups_.resize(std::min(groups_.size(), to_size(chunk.word())));
    chunk.take(4);
    const std::size_t blend = to_size(chunk.word());
    const std::uint8_t opacity = chunk.byte();
    chunk.take(3);
    if (groups_.size() > deepest || count_of(document_.layers) >= most_layers)
      throw Error(fmt::format("it is past the limit of {} layers, {} deep", most_layers, deepest));
    if (blend >= layer_blend_names.size())
      throw Error(fmt::format("the blend mode {} is unknown to Rhomb", blend));
    const bool is_reference = (flags & 64) != 0;
    const bool has_look = kind != 1 || document_.blends_groups;
    document_.layers.push_back(
        {.name = chunk.text(),
         .parent = groups_.empty() ? -1 : groups_.back(),
         .is_visible = (flags & 1) != 0 && !is_reference,
         .is_group = kind == 1,
         .is_background = (flags & 8) != 0,
         .blend = has_look ? static_cast<LayerBlend>(blend) : LayerBlend::normal,
         .opacity = has_opacity_ && has_look ? opacity : std::uint8_t{255},
         .tileset = kind == 2 ? chunk.double_word() : 0});
    if (kind == 1) groups_.push_back(count_of(document_.layers) - 1);
  }

  void read_cel(Fields chunk) {
    const int layer = chunk.word();
    AsepriteDocument::Cel cel{{chunk.read<std::int16_t>(), chunk.read<std::int16_t>()},
                              chunk.byte()};
    const int kind = chunk.word();
    const int shift = chunk.read<std::int16_t>();
    chunk.take(5);
    if (layer >= count_of(document_.layers))
      throw Error(fmt::format("there is no layer {}", layer));
    if (kind > 3) throw Error(fmt::format("a cel of kind {} is unknown to Rhomb", kind));
    if (kind == 1) {
      const std::size_t other = to_size(chunk.word());
      if (other >= document_.frames.size() || !document_.frames[other].cels.contains(layer))
        throw Error("a cel is linked to one that does not come before it");
      cel = document_.frames[other].cels.at(layer);
    } else {
      cel.size = chunk.size();
      cel.is_packed = kind != 0;
      if (kind == 3) {
        if (chunk.word() != 32) throw Error("expected tiles of 32 bits");
        cel.masks = {chunk.double_word(), chunk.double_word(), chunk.double_word(),
                     chunk.double_word()};
        chunk.take(10);
      }
      cel.bytes = chunk.take(chunk.left());
    }
    cel.shift = shift;
    document_.frames.back().cels[layer] = cel;
  }

  void read_tags(Fields chunk) {
    int count = chunk.word();
    for (chunk.take(8); count > 0; --count) {
      const int from = chunk.word();
      std::vector<int> pass(to_size(std::max(std::min(chunk.word() + 1, frames_) - from, 0)));
      std::iota(pass.begin(), pass.end(), from);
      const auto way = static_cast<Playback>(chunk.byte() % 4);
      const int repeats = chunk.word();
      chunk.take(10);
      add_tag(document_.sheet, chunk.text(), std::move(pass), way, repeats);
    }
  }

  void read_slice(Fields chunk) {
    std::uint32_t keys = chunk.double_word();
    const std::uint32_t flags = chunk.double_word();
    chunk.take(4);
    for (const std::string name = chunk.text().substr(0, 256); keys > 0; --keys) {
      Sheet::Slice& key = document_.sheet.slices.emplace_back(
          Sheet::Slice{name, static_cast<int>(chunk.double_word() & 0xFFFF), chunk.rect()});
      if ((flags & 1) != 0) key.centre = chunk.rect();
      if ((flags & 2) != 0) key.pivot = Point{chunk.pixels(), chunk.pixels()};
    }
  }

  void read_tileset(Fields chunk) {
    const std::uint32_t id = chunk.double_word();
    const std::uint32_t flags = chunk.double_word();
    const int count = static_cast<int>(std::min(chunk.double_word(), 1U << 30));
    const Size size = chunk.size();
    chunk.take(16);
    const std::string name = chunk.text();
    if ((flags & 2) == 0)
      throw Error(fmt::format("its tileset {} is in another file", in_quotes(name)));
    chunk.take((flags & 1) != 0 ? 8 : 0);
    document_.tilesets[id] = {size, count, chunk.take(chunk.double_word())};
  }

  AsepriteDocument& document_;
  bool has_opacity_;
  int frames_;
  bool has_new_palette_ = false;
  std::vector<int> groups_;  // Around the last layer.
};

}  // namespace

AsepriteDocument::AsepriteDocument(std::string_view bytes) {
  if (bytes.empty()) throw Error("the file is empty");
  if (bytes.find("\xE0\xA5", 4) != 4) throw Error("it is no file of Aseprite's");
  Fields whole(bytes);
  Fields header(whole.take(128));
  header.take(6);
  const int count = header.word();
  size = header.size();
  pixel_bytes = header.word() / 8;
  const std::uint32_t flags = header.double_word();
  const int usual_milliseconds = header.word();
  header.take(8);
  clear_index = header.byte();
  blends_groups = (flags & 2) != 0;
  if (count == 0 || size.empty() || (pixel_bytes != 1 && pixel_bytes != 2 && pixel_bytes != 4))
    throw Error("its header is damaged");
  if (std::max(size.width, size.height) > Sprite::max_side || area_of(size) * count > most_pixels)
    throw Error("the frames are past the limit of 2^26 pixels");
  ChunkReader reader(*this, (flags & 1) != 0, count);
  try {
    while (count_of(frames) < count) {
      frames.push_back({{}, palettes.size() - 1});
      Fields frame = whole.part();
      if (frame.word() != 0xF1FA) throw Error("its header is damaged");
      const auto few = static_cast<std::uint32_t>(frame.word());
      const int milliseconds = frame.word();
      sheet.milliseconds.push_back(
          std::max(milliseconds > 0 ? milliseconds : usual_milliseconds, 1));
      frame.take(2);
      const std::uint32_t many = frame.double_word();
      for (std::uint32_t left = many > 0 ? many : few; left > 0; --left) reader.read(frame.part());
    }
  } catch (const Error& error) {
    throw Error(fmt::format("frame {}: {}", frames.size(), error.what()));
  }
}

}  // namespace rhomb::art
