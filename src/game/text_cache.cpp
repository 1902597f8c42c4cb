#include "game/text_cache.hpp"

#include <algorithm>
#include <utility>

#include "core/extent.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "pixel/pixel_font.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

double share_of(Align align) {
  return 0.5 * static_cast<int>(align);
}

/// Lines of at most so many letters, broken at spaces where there are any.
std::vector<std::string> pixel_lines(const std::string& text, std::size_t most) {
  std::vector<std::string> lines(1);
  for (const char32_t code : decode_utf8(text)) {
    if (code == '\r') continue;
    if (code == '\n' || (code == ' ' && lines.back().size() >= most)) {
      lines.emplace_back();
      continue;
    }
    if (lines.back().size() >= most) {
      const std::size_t space = lines.back().rfind(' ');
      std::string word = space == std::string::npos ? "" : lines.back().substr(space + 1);
      lines.back().resize(std::min(space, most));
      lines.push_back(std::move(word));
    }
    lines.back() += code < 128 ? static_cast<char>(code) : '?';
  }
  return lines;
}

}  // namespace

template <typename Draw>
void TextCache::add(Label& label, Point place, const LetterKey& key, const Draw& draw) {
  auto found = letters_.find(key);
  if (found == letters_.end()) {
    if (letter_pixels_ > 1 << 22) {
      letters_.clear();
      letter_pixels_ = 0;
    }
    DrawList list;
    const Rect area = draw(list);
    Letter made{{}, area.corner()};
    if (!area.empty()) {
      Surface pixels(area.size());
      renderer_.draw(list, pixels, {.origin = area.corner()});
      made.sprite = Sprite(pixels);
    }
    letter_pixels_ += 64 + area_of(area.size());
    found = letters_.emplace(key, std::move(made)).first;
  }
  const Letter& letter = found->second;
  if (letter.sprite.frame_count() > 0)
    label.letters.push_back({letter.sprite, place + letter.corner});
}

TextCache::Label TextCache::of_outlines(const std::string& text, const TextOptions& options) {
  const TextStyle style{
      .pixel_size = options.size,
      .bold = options.bold,
      .italic = options.italic,
      .wrap = options.width.has_value(),
      .font_bytes = options.font.empty() ? default_font() : assets_.bytes(options.font),
      .alignment = {share_of(options.align), 0}};
  Vec2 box;
  try {
    box = typesetter_.measure(text, style, options.width.value_or(0));
  } catch (const Error& error) {
    throw Error(assets_.path(options.font), error.what());
  }
  box.x = options.width.value_or(ceil_to_int(box.x));
  Label label{{}, {ceil_to_int(box.x), ceil_to_int(box.y)}};
  for (const PlacedGlyph& glyph : typesetter_.place(text, style, box)) {
    const int quarters = round_to_int(4 * glyph.pen.x);
    add(label, {quarters >> 2, round_to_int(glyph.pen.y)}, {glyph.outline, quarters & 3},
        [&](DrawList& list) {
          std::vector<Contour> contours = *glyph.outline;
          Extent ink;
          for (Contour& contour : contours) {
            for (Vec2& point : contour) ink.add(point = point + Vec2{(quarters & 3) / 4.0, 0});
          }
          list.fill(contours, Color::white(), FillRule::non_zero);
          return ink.pixels();
        });
  }
  return label;
}

TextCache::Label TextCache::of_pixels(const std::string& text, const TextOptions& options) {
  const int zoom = std::max(options.size / 8, 1);
  const Size letter{pixel_font::letter_size.width * zoom, pixel_font::letter_size.height * zoom};
  const std::vector<std::string> lines = pixel_lines(
      text, to_size(std::max(floor_to_int(options.width.value_or(1e6) / letter.width), 1)));
  const int longest = count_of(std::ranges::max(lines, {}, &std::string::size)) * letter.width;
  const Size size{options.width ? std::max(round_to_int(*options.width), longest) : longest,
                  count_of(lines) * letter.height};
  Label label{{}, size};
  for (int row = 0; row < count_of(lines); ++row) {
    const std::string& line = lines[to_size(row)];
    const int left =
        floor_to_int((size.width - count_of(line) * letter.width) * share_of(options.align));
    for (std::size_t i = 0; i < line.size(); ++i) {
      add(label, {left + static_cast<int>(i) * letter.width, row * letter.height},
          {nullptr, 128 * zoom + line[i]}, [&](DrawList& list) {
            pixel_font::draw(list, line.substr(i, 1), {}, Color::white(), zoom);
            return Rect::at({}, letter);
          });
    }
  }
  return label;
}

const TextCache::Label& TextCache::label(const std::string& text, const TextOptions& options) {
  if (text.size() > 16384) throw Error("a text is past the limit of 16,384 bytes");
  if (options.size < 1 || options.size > 512) throw Error("a text's size is from 1 to 512");
  if (options.width && *options.width < 1) throw Error("a text's width is 1 at least");
  Key key{text,           options.size,  options.font, options.bold,
          options.italic, options.align, options.width};
  if (const auto known = used_.find(key); known != used_.end()) return known->second;
  if (auto older = older_.extract(key)) return used_.insert(std::move(older)).position->second;
  Label made = options.font == "pixel" ? of_pixels(text, options) : of_outlines(text, options);
  return used_.emplace(std::move(key), std::move(made)).first->second;
}

void TextCache::sweep() {
  older_ = std::exchange(used_, {});
}

}  // namespace rhomb::game
