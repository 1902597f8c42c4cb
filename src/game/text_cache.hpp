#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "game/assets.hpp"
#include "pixel/text.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

/// Turns text into sprites, one for each letter. It keeps those, and the layouts that are in use.
class TextCache {
 public:
  struct Letter {
    Sprite sprite;  ///< In white. It has no frames if there is nothing to see.
    Point corner;
  };
  struct Label {
    std::vector<Letter> letters;  ///< Those that show, from the corner of the text's box.
    Size size;                    ///< Of the box.
  };

  /// Fonts are named from that folder.
  explicit TextCache(std::filesystem::path folder) : assets_(std::move(folder)) {}

  /// Throws `Error` for a font that cannot be read, or a text past the limits.
  const Label& label(const std::string& text, const TextOptions& options);
  /// Forgets the labels that have not been asked for since the last call.
  void sweep();

 private:
  using Key = std::tuple<std::string, int, std::string, bool, bool, Align, std::optional<double>>;
  /// An outline, and the quarters of a pixel by which it is moved. Or none, and one number for a
  /// letter of the pixel font and its zoom.
  using LetterKey = std::pair<const void*, int>;

  Label of_outlines(const std::string& text, const TextOptions& options);
  Label of_pixels(const std::string& text, const TextOptions& options);
  /// `draw` adds it to a list, about (0, 0), and returns its area.
  template <typename Draw>
  void add(Label& label, Point place, const LetterKey& key, const Draw& draw);

  Assets assets_;
  Typesetter typesetter_;
  Renderer renderer_{{.threads = 1}};
  std::map<LetterKey, Letter> letters_;
  std::int64_t letter_pixels_ = 0;
  std::map<Key, Label> used_;
  std::map<Key, Label> older_;
};

}  // namespace rhomb::game
