#include "pixel/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "pixel/font.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

bool is_space(char32_t code) {
  return code == ' ' || code == '\t';
}

std::u32string letters_of(std::string_view text) {
  std::u32string letters = decode_utf8(text);
  std::erase(letters, '\r');
  return letters;
}

struct TextLine {
  std::u32string_view letters;
  bool ends_paragraph = false;
};

class Layout {
 public:
  Layout(Font& font, const TextStyle& style, Vec2 box) : font_(&font), style_(&style), box_(box) {}

  Vec2 measure(std::u32string_view text) {
    Vec2 size;
    for (const TextLine& line : lines_of(text))
      size = {std::max(size.x, width_of(line.letters)), size.y + font_->ascent + font_->descent};
    return size;
  }

  void set(std::u32string_view text) {
    const std::vector<TextLine> lines = lines_of(text);
    const double line_height = font_->ascent + font_->descent;
    double top = (box_.y - line_height * count_of(lines)) * style_->alignment.y;
    for (const TextLine& line : lines) {
      draw(line, round_to_int(top + font_->ascent));
      top += line_height;
    }
  }

  std::vector<PlacedGlyph> glyphs;
  std::vector<Contour> rules;

 private:
  std::vector<TextLine> lines_of(std::u32string_view text) {
    std::vector<TextLine> lines;
    for (std::size_t start = 0; start <= text.size();) {
      const std::size_t end = std::min(text.find('\n', start), text.size());
      break_paragraph(text.substr(start, end - start), lines);
      start = end + 1;
    }
    return lines;
  }

  double width_of(std::u32string_view letters) {
    double width = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) width = after(letters, i, width);
    return width;
  }

  /// Where the pen stands after letter `i`, if it stood at `pen` before.
  double after(std::u32string_view letters, std::size_t i, double pen) {
    constexpr double tab_stop = 80;
    if (letters[i] == '\t') return (std::floor(pen / tab_stop) + 1) * tab_stop;
    const Glyph& glyph = font_->glyph(letters[i]);
    const bool kern = style_->kerning && i + 1 < letters.size();
    return pen + glyph.advance + (kern ? Font::kerning(glyph, font_->glyph(letters[i + 1])) : 0);
  }

  /// Breaks after a space or a hyphen, and inside a word that fills a line by itself.
  void break_paragraph(std::u32string_view rest, std::vector<TextLine>& lines) {
    std::size_t last_break = 0;
    double pen = 0;
    for (std::size_t i = 0; style_->wrap && i < rest.size();) {
      pen = after(rest, i, pen);
      if (pen > box_.x && i > 0 && !is_space(rest[i])) {
        const std::size_t length = last_break > 0 ? last_break : i;
        std::size_t shown = length;
        while (shown > 0 && is_space(rest[shown - 1])) --shown;
        lines.push_back({rest.substr(0, shown)});
        rest.remove_prefix(length);
        i = last_break = 0;
        pen = 0;
      } else if (++i; is_space(rest[i - 1]) || rest[i - 1] == '-') {
        last_break = i;
      }
    }
    lines.push_back({rest, true});
  }

  void draw(const TextLine& line, double baseline) {
    std::u32string_view letters = line.letters;
    while (!letters.empty() && is_space(letters.back())) letters.remove_suffix(1);
    const double width = width_of(letters);
    const auto spaces = static_cast<double>(std::ranges::count(letters, ' '));
    const bool stretch = style_->justify && !line.ends_paragraph && spaces > 0;
    const double left = (box_.x - width) * style_->alignment.x;

    double pen = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (letters[i] > ' ')
        glyphs.push_back({&font_->glyph(letters[i]).outline, {left + pen, baseline}});
      pen = after(letters, i, pen) + (stretch && letters[i] == ' ' ? (box_.x - width) / spaces : 0);
    }
    if (style_->underline) rule(left, left + pen, baseline + font_->underline_depth);
    if (style_->strikeout) rule(left, left + pen, baseline - round_to_int(font_->ascent / 3));
  }

  void rule(double left, double right, double top) {
    const double bottom = top + font_->line_thickness;
    rules.push_back({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
  }

  Font* font_;
  const TextStyle* style_;
  Vec2 box_;
};

}  // namespace

struct Typesetter::Fonts {
  Fonts() {
    FT_Library made = nullptr;
    if (FT_Init_FreeType(&made) != 0) throw Error("FreeType cannot start");
    library.reset(made);
  }

  Font& of(const TextStyle& style) {
    const Key key{style.family, style.font_bytes.data(), style.pixel_size, style.bold,
                  style.italic};
    return by_style.try_emplace(key, library.get(), style).first->second;
  }

  using Key = std::tuple<std::string, const void*, int, bool, bool>;
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
  std::map<Key, Font> by_style;
};

Typesetter::Typesetter() = default;
Typesetter::~Typesetter() = default;

Font& Typesetter::font_of(const TextStyle& style) {
  if (!fonts_) fonts_ = std::make_unique<Fonts>();
  return fonts_->of(style);
}

std::vector<Contour> Typesetter::set(std::string_view text, const TextStyle& style, Vec2 box) {
  Layout layout(font_of(style), style, box);
  layout.set(letters_of(text));
  std::vector<Contour> contours = std::move(layout.rules);
  for (const PlacedGlyph& glyph : layout.glyphs) {
    for (Contour contour : *glyph.outline) {
      for (Vec2& point : contour) point = point + glyph.pen;
      contours.push_back(std::move(contour));
    }
  }
  return contours;
}

std::vector<PlacedGlyph> Typesetter::place(std::string_view text, const TextStyle& style,
                                           Vec2 box) {
  Layout layout(font_of(style), style, box);
  layout.set(letters_of(text));
  return std::move(layout.glyphs);
}

Vec2 Typesetter::measure(std::string_view text, const TextStyle& style, double width) {
  return Layout(font_of(style), style, {width, 0}).measure(letters_of(text));
}

}  // namespace rhomb
