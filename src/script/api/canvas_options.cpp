#include "script/api/canvas_options.hpp"

#include <array>

#include <fmt/format.h>

#include "core/numbers.hpp"

namespace rhomb::script {
namespace {

int count_of_keys(lua_State* lua, int table) {
  int count = 0;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) ++count;
  return count;
}

std::array<int, 4> four_numbers(lua_State* lua, int index,
                                const std::array<const char*, 4>& names) {
  const auto refuse = [&] { mismatch(lua, index, fmt::format("{{{}}}", fmt::join(names, ", "))); };
  if (!lua_istable(lua, index) || count_of_keys(lua, index) > 4) refuse();
  std::array<int, 4> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (lua_rawgeti(lua, index, static_cast<lua_Integer>(i) + 1) == LUA_TNIL) {
      lua_pop(lua, 1);
      if (get_quietly(lua, index, names[i]) == LUA_TNIL) refuse();
    }
    numbers[i] = take<int>(lua, -1);
    lua_pop(lua, 1);
  }
  return numbers;
}

game::TextSpan span_at(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) return {take<LuaText>(lua, index)};
  lua_rawgeti(lua, index, 1);
  game::TextSpan span{take<LuaText>(lua, -1)};
  const bool has_color = get_quietly(lua, index, "color") != LUA_TNIL;
  at_place("color", [&] { span.color = take<std::optional<Color>>(lua, -1); });
  lua_pop(lua, 2);
  if (count_of_keys(lua, index) > (has_color ? 2 : 1))
    throw Error("a span has its text and a color, and nothing else");
  return span;
}

template <typename T>
void describe_panel(Record<T>& record) {
  using P = game::PanelOptions;
  record.field("color", &P::color, "The colour of its inside.");
  record.field("border", &P::border, "The colour of its rim.");
  record.field("radius", &P::radius, "The radius of its corners, in pixels. Default: 6.");
}

}  // namespace

RHOMB_CHOICE(game::TextDirection) {
  static const Choice own{
      "TextDirection",
      {"auto", "ltr", "rtl"},
      "Which way paragraphs run: as their first letter does, left to right, or right to left."};
  return own;
}

std::string RichText::joined() const {
  std::string whole;
  for (const game::TextSpan& span : spans) whole += span.text;
  return whole;
}

std::string Codec<RichText>::type(Catalogue& all) {
  return all.alias({"Text", "string|number|table",
                    "UTF-8 text, or a list of its parts, any of which may have a colour: "
                    "`{ \"Take the \", { \"red key\", color = \"red\" }, \".\" }`."});
}
RichText Codec<RichText>::take(lua_State* lua, int index) {
  RichText text;
  // A span may stand by itself.
  const bool is_list = lua_istable(lua, index) && get_quietly(lua, index, "color") == LUA_TNIL;
  if (lua_istable(lua, index)) lua_pop(lua, 1);
  if (!is_list) {
    text.spans.push_back(span_at(lua, index));
    return text;
  }
  std::size_t bytes = 0;
  for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; lua_pop(lua, 1)) {
    at_place("part " + std::to_string(i++),
             [&] { text.spans.push_back(span_at(lua, lua_gettop(lua))); });
    if ((bytes += text.spans.back().text.size()) > 16384)
      throw Error("a text is past the limit of 16,384 bytes");
  }
  lua_pop(lua, 1);
  if (count_of_keys(lua, index) != count_of(text.spans))
    throw Error("the parts of a text are a list, with no nil among them and no names");
  return text;
}

std::string Codec<SourceArea>::type(Catalogue& /*all*/) {
  return "table";
}
bool Codec<SourceArea>::fits(lua_State* lua, int index) {
  return lua_istable(lua, index);
}
SourceArea Codec<SourceArea>::take(lua_State* lua, int index) {
  const auto [x, y, width, height] = four_numbers(lua, index, {"x", "y", "width", "height"});
  return {{x, y, width, height}};
}

std::string Codec<SliceMargins>::type(Catalogue& /*all*/) {
  return "number|table";
}
SliceMargins Codec<SliceMargins>::take(lua_State* lua, int index) {
  if (lua_toboolean(lua, index) == 0) return {};
  if (Codec<int>::fits(lua, index)) {
    const int each = Codec<int>::take(lua, index);
    return {{each, each, each, each}};
  }
  const auto [left, top, right, bottom] =
      four_numbers(lua, index, {"left", "top", "right", "bottom"});
  return {{left, top, right, bottom}};
}

const game::TextOptions& TextWishes::settled() {
  if (const auto* one = std::get_if<std::string>(&fonts)) {
    font = *one;
  } else if (const auto& all = std::get<std::vector<std::string>>(fonts); !all.empty()) {
    font = all.front();
    fallback_fonts.assign(all.begin() + 1, all.end());
  }
  return *this;
}

const game::ImageOptions& ImageWishes::settled(const Sprite& sprite) {
  if (frame < 1 || frame > sprite.frame_count())
    throw Error(fmt::format("frame: the picture has frames 1 to {}, and no {}",
                            sprite.frame_count(), frame));
  draw.frame = frame - 1;
  if (size) {
    const double* both = std::get_if<double>(&*size);
    scale = both != nullptr ? Vec2{*both, *both} : std::get<Vec2>(*size);
  }
  draw.filter = smooth ? Filter::bilinear : Filter::nearest;
  draw.soft_edges = smooth;
  return *this;
}

void describe(Record<TextWishes>& record) {
  using O = TextWishes;
  record.title("TextOptions", "How text is laid out and drawn. It may have several lines.");
  record.field("size", &O::size, "The size of the font in pixels, up to 512. Default: 16.");
  record.field("color", &O::color, "The colour of the letters. Default: white.");
  record.field("font", &O::fonts,
               "A TrueType, OpenType or BMFont file, or `\"pixel\"`; or a list of them, in which "
               "each letter comes from the first that has it. The default, and the last resort, is "
               "DejaVu Sans, which Rhomb has in it.");
  record.field("bold", &O::bold, "Thickens the letters.");
  record.field("italic", &O::italic, "Slants the letters to the right. Default: false.");
  record.field("align", &O::align,
               "Where lines stand within the width; or without one, which side of the text is at "
               "x. The default is `\"start\"`: the box begins at x, and in it right-to-left "
               "paragraphs stand at the right.");
  record.field("width", &O::width,
               "The width in pixels at which lines wrap. Default: they do not.");
  record.field("shadow", &O::shadow, "The colour of a shadow under the letters. Default: none.");
  record.field("outline", &O::outline, "The colour of a line around the letters. Default: none.");
  record.field("outline_width", &O::outline_width,
               "The thickness of the outline in pixels, up to 32. Default: 1.");
  record.field("reveal", &O::reveal,
               "How many letters show, in reading order, as `canvas:letters` counts them. Each "
               "stands where it will in the whole text. Default: all.");
  record.field("direction", &O::direction,
               "Which way paragraphs run. With the default, `\"auto\"`, each runs as its first "
               "letter that has a direction.");
}

void describe(Record<ImageWishes>& record) {
  using W = ImageWishes;
  record.title("ImageOptions", "How a picture is drawn.");
  record.field("frame", &W::frame, "The frame of the image that is drawn, from 1. Default: 1.");
  record.field(
      "scale", &W::size,
      "How large the picture is drawn: one factor, or one across and one down. Default: 1.");
  record.field("angle", &W::angle,
               "How far the picture is turned about its origin, in degrees clockwise. Default: 0.");
  record.field("origin", &W::origin,
               "The point of the picture that is at x and y, in shares of its size: `{0.5, 0.5}` "
               "is its middle. Default: `{0, 0}`.");
  record.field(
      "orientation", [](W& own) -> Orientation& { return own.draw.orientation; },
      "Turns the picture by quarters or mirrors it, exactly. Default: `\"upright\"`.");
  record.field(
      "crop_bottom", [](W& own) -> int& { return own.draw.crop.bottom; },
      "How many rows of pixels are left out at the bottom, as for wading. Default: 0.");
  record.field<Share>(
      "opacity", [](W& own) -> std::uint8_t& { return own.draw.opacity; },
      "How opaque the picture is, from 0 to 1. Default: 1.");
  record.field(
      "tint", [](W& own) -> Color& { return own.draw.tint; },
      "A colour that multiplies the picture's own. Default: white.");
  record.field(
      "blend", [](W& own) -> BlendMode& { return own.draw.blend; },
      "How the picture mixes with what is under it. `\"replace\"` puts a snapshot back. Default: "
      "`\"normal\"`.");
  record.field("smooth", &W::smooth,
               "With true, the picture is filtered as it is scaled or turned. Default: false.");
  record.field<std::optional<SourceArea>>(
      "source", &W::source,
      "The part of the picture to draw, as `{x, y, width, height}` in its pixels. Default: all.");
  record.field("width", &W::width,
               "The width in pixels to which the picture is stretched, before any scale. Default: "
               "its own.");
  record.field("height", &W::height,
               "The height in pixels to which the picture is stretched, before any scale. Default: "
               "its own.");
  record.field<SliceMargins>(
      "slice", &W::slice,
      "Makes a nine-slice: so many pixels at each side, or `{left, top, right, bottom}`, keep "
      "their thickness as the picture is stretched. Default: 0.");
}

void describe(Record<game::PanelOptions>& record) {
  record.title("PanelOptions", "How a panel is drawn.");
  describe_panel(record);
}

void describe(Record<ButtonOptions>& record) {
  using B = ButtonOptions;
  record.title("ButtonOptions", "How a button is drawn and pressed.");
  describe_panel(record);
  record.field(
      "size", [](B& own) -> int& { return own.label.size; },
      "The size of the label's font, in pixels. Default: 16.");
  record.field(
      "text_color", [](B& own) -> Color& { return own.label.color; },
      "The colour of the label. Default: white.");
  record.field(
      "font", [](B& own) -> FontNames& { return own.label.fonts; },
      "The font of the label, or a list of fonts, as in `TextOptions`.");
  record.field("key", &B::key, "A key or an action that presses it too.");
}

}  // namespace rhomb::script
