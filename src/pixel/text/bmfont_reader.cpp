// AngelCode's BMFont files. Their text form and their XML have the same tags and attributes.

#include <algorithm>
#include <cstdlib>
#include <string>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "pixel/rows.hpp"
#include "pixel/text/bitmap_font.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb {
namespace {

constexpr int longest_character = 1024;
constexpr std::int64_t most_font_pixels = 1 << 26;

struct FontTag {
  std::string_view name;
  int line;
  std::map<std::string_view, std::string_view> values{};
};

/// A word with an equals sign is an attribute, and any other begins a tag.
std::vector<FontTag> font_tags(std::string_view text) {
  constexpr std::string_view gaps = " \t\r\n<>/";
  std::vector<FontTag> tags;
  int line = 1;
  const auto cut = [&](std::size_t length) {
    const std::string_view part = text.substr(0, length);
    text.remove_prefix(part.size());
    line += static_cast<int>(std::ranges::count(part, '\n'));
    return part;
  };
  while (cut(text.find_first_not_of(gaps)), !text.empty()) {
    const std::string_view word = cut(text.find_first_of(" \t\r\n<>/="));
    if (!text.starts_with('=')) {
      tags.push_back({word, line});
      continue;
    }
    cut(1);
    std::string_view value;
    if (text.starts_with('"')) {
      cut(1);
      // Some tools write a quotation mark as letter=""".
      value = cut(text.starts_with("\"\"") ? 1 : text.find_first_of("\"\r\n"));
      if (text.starts_with('"')) cut(1);
    } else {
      value = cut(text.find_first_of(" \t\r\n"));
    }
    if (!tags.empty()) tags.back().values[word] = value;
  }
  return tags;
}

/// A page with no clear pixel is white on black, and its brightness is what covers.
Surface font_page(const std::filesystem::path& file) {
  Surface page = load_image(file);
  const auto row = [&](int y) {
    return std::span(words_of(page.view(), y), to_size(page.size().width));
  };
  for (int y = 0; y < page.size().height; ++y) {
    if (std::ranges::min(row(y)) < alpha_bits) return page;
  }
  for (int y = 0; y < page.size().height; ++y) {
    for (std::uint32_t& pixel : row(y))
      pixel = (pixel & ~alpha_bits) | std::max({pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255})
                                          << 24;
  }
  return page;
}

class BmFontReader {
 public:
  explicit BmFontReader(const std::filesystem::path& file) : file_(&file) {}

  void take(const FontTag& tag) {
    tag_ = &tag;
    if (tag.name == "info") font.size = std::abs(number("size", -longest_character));
    if (tag.name == "common") {
      font.line_height = number("lineHeight", 1);
      font.ascent = number("base", -longest_character);
      if (tag.values.contains("packed") && number("packed", 0) != 0)
        fail("its letters are packed into colour channels; export it without packing");
    }
    if (tag.name == "page") {
      Surface& page = pages_[number("id", 0, 255)];
      page = font_page(resolve_reference(file_->parent_path(), value("file")));
      spend(page.size());
    }
    if (tag.name == "char") take_character();
    if (tag.name == "kerning")
      font.kerning[{code("first"), code("second")}] = number("amount", -longest_character);
  }

  BitmapFont font;

 private:
  void take_character() {
    if (font.line_height == 0) fail("a char comes before the line \"common\"");
    const Rect area{number("x", 0, Sprite::max_side), number("y", 0, Sprite::max_side),
                    number("width", 0), number("height", 0)};
    const auto page = pages_.find(tag_->values.contains("page") ? number("page", 0, 255) : 0);
    if (page == pages_.end()) fail("the char is on a page that the font does not name");
    if (!area.empty() && intersect(area, page->second.view().bounds()).empty())
      fail("the char lies outside its page");
    spend(area.size());
    font.characters[code("id")] = {Sprite(page->second, area),
                                   {number("xoffset", -longest_character),
                                    number("yoffset", -longest_character) - font.ascent},
                                   number("xadvance", -longest_character)};
  }

  void spend(Size size) {
    pixels_ += area_of(size);
    if (pixels_ > most_font_pixels) fail("its pages and letters are past the limit of 2^26 pixels");
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(*file_, fmt::format("line {}", tag_->line), cause);
  }
  [[nodiscard]] std::string_view value(std::string_view name) const {
    if (!tag_->values.contains(name)) fail(fmt::format("{} has no {}", tag_->name, name));
    return tag_->values.at(name);
  }
  [[nodiscard]] int number(std::string_view name, int least, int most = longest_character) const {
    const std::optional<double> own = parse_number(value(name));
    if (!own || *own < least || *own > most)
      fail(fmt::format("{} is {}; expected a number from {} to {}", name, in_quotes(value(name)),
                       least, most));
    return round_to_int(*own);
  }
  /// -1 is BMFont's picture for a letter that it lacks.
  [[nodiscard]] char32_t code(std::string_view name) const {
    return static_cast<char32_t>(number(name, -1, 0x10FFFF));
  }

  const std::filesystem::path* file_;
  const FontTag* tag_ = nullptr;
  std::map<int, Surface> pages_;
  std::int64_t pixels_ = 0;
};

}  // namespace

BitmapFont BitmapFont::read(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  if (bytes.starts_with("BMF"))
    throw Error(file, "it is BMFont's binary form; export it as text or as XML");
  if (bytes.size() > 1 << 24) throw Error(file, "a BMFont file is past the limit of 16 MiB");
  BmFontReader reader(file);
  for (const FontTag& tag : font_tags(without_byte_order_mark(bytes))) reader.take(tag);
  BitmapFont& font = reader.font;
  if (font.characters.empty()) throw Error(file, "not a BMFont file: it has no line \"char\"");
  // Some tools leave the size at 0 or 1.
  if (font.size < font.line_height / 4 + 1) font.size = font.line_height;
  return std::move(font);
}

}  // namespace rhomb
