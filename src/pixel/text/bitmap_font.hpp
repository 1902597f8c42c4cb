#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <utility>

#include "pixel/text/typeface.hpp"

namespace rhomb {

/// A font whose letters are pictures. All is in its own pixels.
struct BitmapFont {
  struct Character {
    Sprite sprite;
    Point corner;  ///< From the pen's place on the baseline.
    int advance;
  };

  /// The built-in one, of printable ASCII.
  static BitmapFont pixel();
  /// AngelCode's BMFont, as text or as XML, with its pages. Throws `Error`.
  static BitmapFont read(const std::filesystem::path& file);

  int size = 0;
  int ascent = 0;
  int line_height = 0;
  std::map<char32_t, Character> characters{};
  std::map<std::pair<char32_t, char32_t>, int> kerning{};
};

/// It is drawn at the largest whole multiple of its own size that fits the size asked for, and at
/// its own at least.
std::unique_ptr<Typeface> bitmap_face(BitmapFont font);

}  // namespace rhomb
