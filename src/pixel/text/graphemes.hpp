#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rhomb {

/// UTF-8 text, cut into what a reader takes for letters: an accent stays with its letter, a flag or
/// a family of emoji is one, and so is CR LF. A byte that is not UTF-8 gives U+FFFD.
struct Graphemes {
  struct Start {
    int code;
    int byte;
  };

  explicit Graphemes(std::string_view text);

  [[nodiscard]] int count() const { return static_cast<int>(starts.size()) - 1; }
  /// The code points of the letters from `first` up to `end`.
  [[nodiscard]] std::u32string_view between(int first, int end) const;
  [[nodiscard]] std::u32string_view operator[](int index) const {
    return between(index, index + 1);
  }

  std::u32string codes;
  std::vector<Start> starts;  ///< Of each letter, and last the end of the text.
};

/// Whether it only steers how other code points are set, so that a font need not have it.
bool is_invisible(char32_t code);
/// Whether it is no part of a word, and takes no room by itself: a tab, a line's end or the like.
bool is_control(char32_t code);

}  // namespace rhomb
