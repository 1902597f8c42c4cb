#pragma once

// The tables that a canvas's functions take.

#include "script/api/api.hpp"

namespace rhomb::script {

RHOMB_CHOICE(game::TextDirection);

/// A string, a number, or a list of those and of coloured spans.
struct RichText {
  [[nodiscard]] std::string joined() const;

  std::vector<game::TextSpan> spans;
};

/// Four numbers, by their names or in their order.
struct SourceArea : Rect {};
struct SliceMargins : game::Margins {};

RHOMB_CODEC(RichText);
RHOMB_CODEC(SourceArea);
RHOMB_CODEC(SliceMargins);

using FontNames = std::variant<std::string, std::vector<std::string>>;

struct TextWishes : game::TextOptions {
  /// With its fonts in their places.
  const game::TextOptions& settled();

  FontNames fonts;
};

struct ImageWishes : game::ImageOptions {
  /// Throws `Error` for a frame that the picture lacks.
  const game::ImageOptions& settled(const Sprite& sprite);

  int frame = 1;
  std::optional<std::variant<double, Vec2>> size;
  bool smooth = false;
};

struct ButtonOptions : game::PanelOptions {
  ButtonOptions() : PanelOptions{{52, 66, 98, 240}, {255, 255, 255, 110}} {}

  TextWishes label{{.align = game::Align::center}, {}};
  std::optional<std::string> key;
};

void describe(Record<TextWishes>& record);
void describe(Record<ImageWishes>& record);
void describe(Record<game::PanelOptions>& record);
void describe(Record<ButtonOptions>& record);

}  // namespace rhomb::script
