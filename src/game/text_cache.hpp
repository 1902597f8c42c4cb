#pragma once

#include <map>
#include <string>
#include <tuple>

#include "game/assets.hpp"
#include "pixel/text.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

/// Turns text into sprites, and keeps those that are in use.
class TextCache {
 public:
  struct Label {
    Sprite sprite;  ///< In white. It has no frames if there is nothing to see.
    Point corner;   ///< Of the sprite, from that of the text's box.
    Size size;      ///< Of the box.
  };

  /// Fonts are named from that folder.
  explicit TextCache(std::filesystem::path folder) : assets_(std::move(folder)) {}

  /// Throws `Error` for a font that cannot be read, or a text past the limits.
  const Label& label(const std::string& text, const TextOptions& options);
  /// Forgets the labels that have not been asked for since the last call.
  void sweep();

 private:
  using Key = std::tuple<std::string, int, std::string, bool, bool, Align, std::optional<double>>;

  Label of_outlines(const std::string& text, const TextOptions& options);
  Label of_pixels(const std::string& text, const TextOptions& options);
  Sprite drawn(const DrawList& list, const Rect& area);

  Assets assets_;
  Typesetter typesetter_;
  Renderer renderer_{{.threads = 1}};
  std::map<Key, Label> used_;
  std::map<Key, Label> older_;
};

}  // namespace rhomb::game
