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

Sprite TextCache::drawn(const DrawList& list, const Rect& area) {
  if (area.empty()) return {};
  if (std::max(area.width, area.height) > 8192)
    throw Error("a text is past the limit of 8,192 pixels a side");
  Surface pixels(area.size());
  renderer_.draw(list, pixels, {.origin = area.corner()});
  return Sprite(pixels);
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
  const std::vector<Contour> contours = typesetter_.set(text, style, box);
  Extent ink;
  for (const Contour& contour : contours) {
    for (const Vec2 point : contour) ink.add(point);
  }
  DrawList list;
  list.fill(contours, Color::white(), FillRule::non_zero);
  const Rect area = ink.empty() ? Rect{} : ink.pixels();
  return {drawn(list, area), area.corner(), {ceil_to_int(box.x), ceil_to_int(box.y)}};
}

TextCache::Label TextCache::of_pixels(const std::string& text, const TextOptions& options) {
  const int zoom = std::max(options.size / 8, 1);
  const Size letter{pixel_font::letter_size.width * zoom, pixel_font::letter_size.height * zoom};
  const std::vector<std::string> lines = pixel_lines(
      text, to_size(std::max(floor_to_int(options.width.value_or(1e6) / letter.width), 1)));
  const int longest = count_of(std::ranges::max(lines, {}, &std::string::size)) * letter.width;
  const Size size{options.width ? std::max(round_to_int(*options.width), longest) : longest,
                  count_of(lines) * letter.height};
  DrawList list;
  for (int row = 0; row < count_of(lines); ++row) {
    const std::string& line = lines[to_size(row)];
    const int left =
        floor_to_int((size.width - count_of(line) * letter.width) * share_of(options.align));
    pixel_font::draw(list, line, {left, row * letter.height}, Color::white(), zoom);
  }
  return {drawn(list, Rect::at({}, size)), {}, size};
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
