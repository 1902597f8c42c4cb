#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "game/assets.hpp"
#include "pixel/text/layout.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

/// Turns text into sprites, one for each glyph. It keeps those, and the layouts that are in use.
class TextCache {
 public:
  struct InkedGlyph {
    GlyphPicture picture;  ///< Its corner counts from that of the text's box.
    int letter;
    Filter filter;  ///< For when the text is turned or stretched.
  };
  /// The glyphs that show, at one scale, grown by an outline or not.
  struct Inking {
    double scale;
    double outline;
    std::vector<InkedGlyph> glyphs{};
  };
  struct Label {
    TextLayout layout;
    GlyphLook look;
    std::vector<Inking> inkings{};  ///< The last few.
    bool is_used = true;
  };

  /// Fonts are named from that folder.
  explicit TextCache(std::filesystem::path folder) : assets_(std::move(folder)) {}

  /// It lasts until a sweep. Throws `Error` for a font that cannot be read, or a text past the
  /// limits.
  Label& label(const std::string& text, const TextOptions& options);
  /// It lasts until the next call.
  const Inking& inking(Label& label, double scale, double outline);
  /// Forgets the labels that have not been asked for since the last call.
  void sweep();

 private:
  /// The built-in one has no name.
  Typeface* face(const std::string& name);
  TextLayout lay_out(const std::string& text, const TextOptions& options);
  const GlyphPicture& picture(Typeface* own, const GlyphLook& look);

  Assets assets_;
  Renderer renderer_{{.threads = 1}};
  std::map<std::string, std::unique_ptr<Typeface>> faces_;
  std::map<std::pair<Typeface*, GlyphLook>, GlyphPicture> pictures_;
  std::int64_t picture_pixels_ = 0;
  std::unordered_map<std::string, Label> labels_;  // By their options and their text.
  std::string key_;
};

}  // namespace rhomb::game
