#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

struct TextStyle {
  std::string family = "sans-serif";
  int pixel_size = 16;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strikeout = false;
  bool kerning = true;
  bool wrap = false;
  bool justify = false;
  Vec2 alignment{};  ///< From (0, 0) at the box's top left to (1, 1) at its bottom right.
};

/// Turns text into outlines, with the fonts that are installed, as Tiled does. Being outlines, text
/// scales and turns like any shape.
class Typesetter {
 public:
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  /// UTF-8 text in a box whose top left corner is (0, 0), to be filled by the non-zero rule. Text
  /// may spill out of the box. Throws `Error` if no font is installed.
  std::vector<Contour> set(std::string_view text, const TextStyle& style, Vec2 box);

 private:
  struct Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace rhomb
