#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include "pixel/text.hpp"

namespace rhomb {

struct Glyph {
  std::vector<Contour> outline;  ///< Around the pen's place on the baseline.
  double advance = 0;
  FT_Face face = nullptr;
  FT_UInt index = 0;
};

/// One family, style and size. Letters that it lacks come from the system's other fonts. For a
/// style with a font of its own they come from the built-in one, so no machine shows a difference.
class Font {
 public:
  /// Throws `Error` if its font is damaged, or none is installed.
  Font(FT_Library library, const TextStyle& style);

  const Glyph& glyph(char32_t code);
  static double kerning(const Glyph& left, const Glyph& right);

  /// All in pixels, and positive.
  double ascent = 0;
  double descent = 0;
  double underline_depth = 0;
  double line_thickness = 0;

 private:
  /// The installed fonts, the likest first. They are not looked for until one is needed.
  std::span<FcPattern*> candidates();
  FT_Face open(int rank);

  FT_Library library_;
  TextStyle style_;
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> candidates_{nullptr, FcFontSetDestroy};
  std::map<int, std::unique_ptr<FT_FaceRec, FT_Error (*)(FT_Face)>> faces_;
  FT_Face main_face_ = nullptr;
  std::map<char32_t, Glyph> glyphs_;
};

}  // namespace rhomb
