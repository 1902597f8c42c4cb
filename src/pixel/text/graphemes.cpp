#include "pixel/text/graphemes.hpp"

#include <memory>
#include <span>

#include <hb.h>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

std::span<const hb_glyph_info_t> contents_of(hb_buffer_t* buffer) {
  unsigned count = 0;
  const hb_glyph_info_t* first = hb_buffer_get_glyph_infos(buffer, &count);
  return {first, count};
}

/// Where Unicode's graphemes go on and HarfBuzz's clusters do not: a non-joiner, and the vowel and
/// the last consonant of a Korean syllable that is spelt out.
bool extends_letter(char32_t code) {
  return code == 0x200C || (code >= 0x1160 && code <= 0x11FF);
}

}  // namespace

// HarfBuzz makes a cluster of each grapheme, and a font with no tables joins no two of those.
Graphemes::Graphemes(std::string_view text) {
  static hb_font_t* const blank = [] {
    hb_face_t* face = hb_face_create(hb_blob_get_empty(), 0);
    hb_font_t* font = hb_font_create(face);
    hb_face_destroy(face);
    hb_font_make_immutable(font);
    return font;
  }();
  const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(),
                                                                    hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), count_of(text), 0, count_of(text));
  std::vector<int> bytes;
  for (const hb_glyph_info_t& info : contents_of(buffer.get())) {
    codes.push_back(info.codepoint);
    bytes.push_back(static_cast<int>(info.cluster));
  }
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_PRESERVE_DEFAULT_IGNORABLES);
  hb_shape(blank, buffer.get(), nullptr, 0);
  std::vector<bool> begins_cluster(text.size());
  for (const hb_glyph_info_t& info : contents_of(buffer.get())) begins_cluster[info.cluster] = true;

  for (std::size_t i = 0; i < codes.size(); ++i) {
    const char32_t before = i > 0 ? codes[i - 1] : U'\n';
    const bool begins = is_control(before)
                            ? before != '\r' || codes[i] != '\n'
                            : begins_cluster[to_size(bytes[i])] && !extends_letter(codes[i]);
    if (begins) starts.push_back({static_cast<int>(i), bytes[i]});
  }
  starts.push_back({count_of(codes), count_of(text)});
}

std::u32string_view Graphemes::between(int first, int end) const {
  const int start = starts[to_size(first)].code;
  return std::u32string_view(codes).substr(to_size(start),
                                           to_size(starts[to_size(end)].code - start));
}

bool is_invisible(char32_t code) {
  const bool selects_variant = (code >= 0xFE00 && code <= 0xFE0F) || code >> 8 == 0xE01;
  return selects_variant || hb_unicode_general_category(hb_unicode_funcs_get_default(), code) ==
                                HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

bool is_control(char32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

}  // namespace rhomb
