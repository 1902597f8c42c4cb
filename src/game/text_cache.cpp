#include "game/text_cache.hpp"

#include <array>
#include <cmath>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "pixel/text/bitmap_font.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

Typeface* TextCache::face(const std::string& name) {
  if (const auto known = faces_.find(name); known != faces_.end()) return known->second.get();
  std::unique_ptr<Typeface> made;
  if (name == "pixel") {
    made = bitmap_face(BitmapFont::pixel());
  } else if (has_suffix(name, ".fnt") || has_suffix(name, ".xml")) {
    made = bitmap_face(BitmapFont::read(assets_.path(name)));
  } else {
    made = outline_face(name.empty() ? default_font() : assets_.bytes(name));
  }
  if (!made)
    throw Error(assets_.path(name),
                "not a font that Rhomb reads (TrueType or OpenType, with outlines; or BMFont, "
                "named .fnt)");
  return faces_.emplace(name, std::move(made)).first->second.get();
}

TextLayout TextCache::lay_out(const std::string& text, const TextOptions& options) {
  std::vector<Typeface*> faces{face(options.font)};
  for (const std::string& name : options.fallback_fonts) faces.push_back(face(name));
  const FontChain chain = [&](int rank) {
    if (rank < count_of(faces)) return faces[to_size(rank)];
    return rank == count_of(faces) ? face("") : nullptr;
  };
  // Without ornamental ligatures, each letter can appear by itself and have its own colour.
  ParagraphStyle style{
      .size = options.size, .ligatures = false, .width = options.width, .wrap = true};
  if (options.align != Align::start) style.alignment = 0.5 * static_cast<int>(options.align);
  if (options.direction != TextDirection::automatic)
    style.is_right_to_left = options.direction == TextDirection::right_to_left;
  return {text, chain, style};
}

TextCache::Label& TextCache::label(const std::string& text, const TextOptions& options) {
  if (text.size() > 16384) throw Error("a text is past the limit of 16,384 bytes");
  if (options.size < 1 || options.size > 512) throw Error("a text's size is from 1 to 512");
  if (options.width && !(*options.width >= 1)) throw Error("a text's width is 1 at least");
  if (options.fallback_fonts.size() >= 16) throw Error("a text is past the limit of 16 fonts");
  const auto add = [&](const auto& plain) {
    key_.append(reinterpret_cast<const char*>(&plain), sizeof plain);
  };
  const auto add_font = [&](const std::string& name) {
    add(count_of(name));
    key_ += name;
  };
  key_.clear();
  add(options.width.value_or(0));
  add(std::array{options.size, options.bold ? 1 : 0, options.italic ? 1 : 0,
                 static_cast<int>(options.align), static_cast<int>(options.direction),
                 count_of(options.fallback_fonts)});
  add_font(options.font);
  for (const std::string& name : options.fallback_fonts) add_font(name);
  key_ += text;
  auto found = labels_.find(key_);
  if (found == labels_.end()) {
    const GlyphLook look{.size = options.size, .bold = options.bold, .italic = options.italic};
    found = labels_.emplace(key_, Label{lay_out(text, options), look}).first;
  }
  found->second.is_used = true;
  return found->second;
}

const GlyphPicture& TextCache::picture(Typeface* own, const GlyphLook& look) {
  const std::pair key{own, look};
  if (const auto known = pictures_.find(key); known != pictures_.end()) return known->second;
  if (picture_pixels_ > 1 << 22) {
    pictures_.clear();
    picture_pixels_ = 0;
  }
  GlyphPicture made = own->picture(look, renderer_);
  picture_pixels_ += 64 + (made.sprite.frame_count() > 0 ? area_of(made.sprite.size()) : 0);
  return pictures_.emplace(key, std::move(made)).first->second;
}

const TextCache::Inking& TextCache::inking(Label& label, double scale, double outline) {
  for (const Inking& own : label.inkings) {
    if (own.scale == scale && own.outline == outline) return own;
  }
  Inking made{scale, outline};
  GlyphLook look = label.look;
  // Sizes go by quarters of a pixel, so that text which swells and shrinks finds its glyphs again.
  look.scale = std::round(4 * look.size * scale) / (4 * look.size);
  look.outline = outline;
  for (const TextLayout::Glyph& glyph : label.layout.glyphs) {
    const bool is_bitmap = glyph.face->is_bitmap();
    const int quarters = round_to_int(4 * glyph.pen.x * scale);
    look.id = glyph.id;
    look.quarters = is_bitmap ? 0 : quarters & 3;
    const GlyphPicture& own = picture(glyph.face, look);
    if (own.sprite.frame_count() == 0) continue;
    const Point pen{quarters >> 2, round_to_int(glyph.pen.y * scale)};
    made.glyphs.push_back({{own.sprite, pen + own.corner},
                           glyph.letter,
                           is_bitmap ? Filter::nearest : Filter::bilinear});
  }
  if (label.inkings.size() >= 4) label.inkings.erase(label.inkings.begin());
  return label.inkings.emplace_back(std::move(made));
}

void TextCache::sweep() {
  for (auto entry = labels_.begin(); entry != labels_.end();)
    entry = std::exchange(entry->second.is_used, false) ? std::next(entry) : labels_.erase(entry);
}

}  // namespace rhomb::game
