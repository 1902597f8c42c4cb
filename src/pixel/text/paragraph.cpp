#include "pixel/text/paragraph.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <new>
#include <numeric>

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

/// The first font that has all of a letter, or else its base, or else the main one.
Typeface* face_for(std::u32string_view letter, const FontChain& fonts) {
  for (const std::u32string_view wanted : {letter, letter.substr(0, 1)}) {
    for (int rank = 0; Typeface* face = fonts(rank); ++rank) {
      if (std::ranges::all_of(
              wanted, [&](char32_t code) { return face->covers(code) || is_invisible(code); }))
        return face;
    }
  }
  return fonts(0);
}

/// Digits, spaces and the like have none of their own.
std::optional<hb_script_t> script_of(char32_t code) {
  const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), code);
  if (own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED || own == HB_SCRIPT_UNKNOWN) return {};
  return own;
}

const std::uint32_t* numbers_of(std::u32string_view codes) {
  return reinterpret_cast<const std::uint32_t*>(codes.data());
}

}  // namespace

Paragraph::Paragraph(const Graphemes& text, int first, int end, const FontChain& fonts,
                     const ParagraphStyle& style)
    : text_(&text), style_(&style), first_(first), end_(end) {
  const std::u32string_view codes = text.between(first, end);
  std::vector<FriBidiCharType> types(codes.size());
  std::vector<FriBidiBracketType> brackets(codes.size());
  std::vector<FriBidiLevel> levels(codes.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (style.is_right_to_left)
    direction = *style.is_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  fribidi_get_bidi_types(numbers_of(codes), count_of(codes), types.data());
  // A stray CR does not end the paragraph.
  std::ranges::replace(types, FriBidiCharType{FRIBIDI_TYPE_BS}, FriBidiCharType{FRIBIDI_TYPE_BN});
  fribidi_get_bracket_types(numbers_of(codes), count_of(codes), types.data(), brackets.data());
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count_of(codes),
                                          &direction, levels.data()) == 0)
    throw std::bad_alloc();
  is_right_to_left_ = direction == FRIBIDI_PAR_RTL;

  const auto scripted =
      std::ranges::find_if(codes, [](char32_t code) { return script_of(code).has_value(); });
  hb_script_t script =
      script_of(scripted != codes.end() ? *scripted : U' ').value_or(HB_SCRIPT_COMMON);
  for (int i = first; i < end; ++i) {
    const char32_t base = text[i].front();
    script = script_of(base).value_or(script);
    Typeface* face = is_control(base) ? nullptr : face_for(text[i], fonts);
    // A mark of direction or the like does not part a word of another font.
    if (i > first && is_invisible(base) && text[i].size() == 1 && letters_.back().face != nullptr &&
        !face->covers(base))
      face = letters_.back().face;
    const std::size_t code = to_size(code_of(i) - code_of(first));
    letters_.push_back({face, script, types[code], levels[code]});
  }
}

int Paragraph::code_of(int index) const {
  return text_->starts[to_size(index)].code;
}

bool Paragraph::is_space(int index) const {
  const std::u32string_view own = (*text_)[index];
  return own == U" " || own == U"\t" || own == U"\u3000";
}

void Paragraph::shape(int first, int end) {
  glyphs_.clear();
  TextRun run{.line = text_->between(first, end),
              .size = style_->size,
              .kerning = style_->kerning,
              .ligatures = style_->ligatures};
  for (int start = first, stop = first; start < end; start = stop) {
    const Letter own = letter(start);
    for (; stop < end && letter(stop).face == own.face && letter(stop).script == own.script &&
           letter(stop).level == own.level;
         ++stop) {
      letter(stop) = {own.face, own.script, letter(stop).bidi_type, own.level};
    }
    run.start = code_of(start) - code_of(first);
    run.end = code_of(stop) - code_of(first);
    run.script = own.script;
    run.is_right_to_left = own.level % 2 != 0;
    if (own.face != nullptr) shape_run(start, stop, run, code_of(first));
  }
}

/// The letters of a ligature share its width evenly, so that a caret can stand between them.
void Paragraph::shape_run(int first, int end, TextRun run, int line_code) {
  Typeface* face = letter(first).face;
  std::vector<ShapedGlyph> shaped = face->shape(run);
  for (ShapedGlyph& glyph : shaped) {
    const auto after = std::ranges::upper_bound(text_->starts, line_code + glyph.cluster, {},
                                                &Graphemes::Start::code);
    glyph.cluster = static_cast<int>(after - text_->starts.begin()) - 1;
  }
  int last_cluster = end;
  for (std::size_t i = 0; i < shaped.size();) {
    const int cluster = shaped[i].cluster;
    const int first_glyph = count_of(glyphs_);
    double pen = 0;
    for (; i < shaped.size() && shaped[i].cluster == cluster; pen += shaped[i++].advance)
      glyphs_.push_back({face, shaped[i].id, cluster, shaped[i].offset + Vec2{pen, 0}});
    const int following = i < shaped.size() ? shaped[i].cluster : end;
    const int next = std::max(run.is_right_to_left ? last_cluster : following, cluster + 1);
    for (int own = cluster; own < next; ++own) letter(own).advance = pen / (next - cluster);
    Letter& leftmost = letter(run.is_right_to_left ? next - 1 : cluster);
    leftmost.first_glyph = first_glyph;
    leftmost.end_glyph = count_of(glyphs_);
    last_cluster = cluster;
  }
}

double Paragraph::advance_at(int index, double pen) {
  constexpr double tab_stop = 80;
  if ((*text_)[index] != U"\t") return letter(index).advance;
  return (std::floor(pen / tab_stop) + 1) * tab_stop - pen;
}

std::vector<int> Paragraph::line_ends() {
  if (!style_->wrap || !style_->width || first_ == end_) return {end_};
  static std::once_flag is_ready;
  std::call_once(is_ready, init_linebreak);
  const std::u32string_view codes = text_->between(first_, end_);
  std::vector<char> after(codes.size());
  set_linebreaks_utf32(numbers_of(codes), codes.size(), nullptr, after.data());

  std::vector<int> ends;
  int start = first_;
  int last_break = first_;
  double pen = 0;
  for (int i = first_; i < end_;) {
    const double advance = advance_at(i, pen);
    pen += advance;
    if (pen > *style_->width && i > start && advance > 0 && !is_space(i)) {
      i = start = last_break = last_break > start ? last_break : i;
      ends.push_back(start);
      pen = 0;
    } else if (++i; after[to_size(code_of(i) - code_of(first_) - 1)] <= LINEBREAK_ALLOWBREAK) {
      last_break = i;
    }
  }
  ends.push_back(end_);
  return ends;
}

ShapedLine Paragraph::arrange(int first, int end) {
  ShapedLine line;
  int shown = end;
  while (shown > first && is_space(shown - 1)) --shown;
  int spaces = 0;
  double ink = 0;
  std::vector<FriBidiCharType> types;
  std::vector<FriBidiLevel> levels;
  for (int i = first; i < end; ++i) {
    letter(i).advance = advance_at(i, ink + line.trailing);
    (i < shown ? ink : line.trailing) += letter(i).advance;
    spaces += i < shown && (*text_)[i] == U" " ? 1 : 0;
    types.push_back(letter(i).bidi_type);
    levels.push_back(letter(i).level);
  }
  for (int i = first; style_->justify && style_->width && end < end_ && i < shown; ++i) {
    if ((*text_)[i] == U" ") letter(i).advance += (*style_->width - ink) / spaces;
  }

  std::vector<FriBidiStrIndex> order(types.size());
  std::iota(order.begin(), order.end(), first);
  if (fribidi_reorder_line(0, types.data(), count_of(types), 0,
                           is_right_to_left_ ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR, levels.data(),
                           nullptr, order.data()) == 0)
    throw std::bad_alloc();
  line.carets.resize(order.size() + 1);
  for (const int i : order) {
    const Letter& own = letter(i);
    for (int glyph = own.first_glyph; glyph < own.end_glyph; ++glyph)
      line.glyphs.emplace_back(glyphs_[to_size(glyph)]).pen.x += line.width;
    // Where two directions meet, a caret stays with the letter that was typed before it.
    const bool is_reversed = levels[to_size(i - first)] % 2 != 0;
    if (i == first) line.carets[0] = line.width + (is_reversed ? own.advance : 0);
    line.carets[to_size(i - first) + 1] = line.width + (is_reversed ? 0 : own.advance);
    line.width += own.advance;
  }
  return line;
}

std::vector<ShapedLine> Paragraph::lines() {
  shape(first_, end_);
  const std::vector<int> ends = line_ends();
  std::vector<ShapedLine> made;
  int start = first_;
  for (const int end : ends) {
    // Letters neither join nor kern across a break.
    if (ends.size() > 1) shape(start, end);
    made.push_back(arrange(start, end));
    start = end;
  }
  return made;
}

}  // namespace rhomb
