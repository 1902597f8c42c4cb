// Drawing, and the parts of a HUD.

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

using game::Canvas;
using game::PanelOptions;
using game::TextOptions;

struct ImageWishes : game::ImageOptions {
  int frame = 1;
  std::optional<std::variant<double, Vec2>> size;
  bool smooth = false;
};

struct ButtonOptions : PanelOptions {
  ButtonOptions() : PanelOptions{{52, 66, 98, 240}, {255, 255, 255, 110}} {}
  int size = 16;
  Color text_color = Color::white();
  std::string font;
  std::optional<std::string> key;
};

void describe(Record<TextOptions>& record) {
  using O = TextOptions;
  record.title("TextOptions", "Text is UTF-8, and may have several lines.");
  record.field("size", &O::size, "In pixels. Default: 16.");
  record.field("color", &O::color, "Default: white.");
  record.field(
      "font", &O::font,
      "A TrueType or OpenType file, or `\"pixel\"`. Default: DejaVu Sans, which Rhomb has in it.");
  record.field("bold", &O::bold, "Thickens it.");
  record.field("italic", &O::italic, "Slants it.");
  record.field("align", &O::align, "Within its width; or without one, which side of it is at x.");
  record.field("width", &O::width, "At which it wraps.");
  record.field("shadow", &O::shadow, "Drawn under it.");
}

void describe(Record<ImageWishes>& record) {
  using W = ImageWishes;
  record.title("ImageOptions", "How a picture is drawn.");
  record.field("frame", &W::frame, "From 1.");
  record.field("scale", &W::size, "Both ways, or across and down.");
  record.field("angle", &W::angle, "Clockwise.");
  record.field("origin", &W::origin,
               "The point of it that is at x and y: `{0.5, 0.5}` is its middle.");
  record.field(
      "orientation", [](W& own) -> Orientation& { return own.draw.orientation; },
      "Turns or mirrors it exactly.");
  record.field(
      "crop_bottom", [](W& own) -> int& { return own.draw.crop.bottom; },
      "Rows that are left out, as for wading.");
  record.field<Share>(
      "opacity", [](W& own) -> std::uint8_t& { return own.draw.opacity; }, "From 0 to 1.");
  record.field(
      "tint", [](W& own) -> Color& { return own.draw.tint; }, "Multiplies its colours.");
  record.field(
      "blend", [](W& own) -> BlendMode& { return own.draw.blend; },
      "`replace` puts a snapshot back.");
  record.field("smooth", &W::smooth, "Scales and turns it with a filter.");
}

namespace {

template <typename T>
void describe_panel(Record<T>& record) {
  record.field("color", &PanelOptions::color, "Of its inside.");
  record.field("border", &PanelOptions::border, "Of its rim.");
  record.field("radius", &PanelOptions::radius, "Of its corners. Default: 6.");
}

}  // namespace

void describe(Record<PanelOptions>& record) {
  record.title("PanelOptions", "How a panel is drawn.");
  describe_panel(record);
}

void describe(Record<ButtonOptions>& record) {
  record.title("ButtonOptions", "How a button is drawn and pressed.");
  describe_panel(record);
  record.field("size", &ButtonOptions::size, "Of its label.");
  record.field("text_color", &ButtonOptions::text_color, "The same.");
  record.field("font", &ButtonOptions::font, "The same.");
  record.field("key", &ButtonOptions::key, "A key or an action that presses it too.");
}

template <>
struct Self<Canvas> {
  static Canvas& get(lua_State* lua, int index) {
    const std::shared_ptr<Canvas>& canvas = take<LuaCanvas>(lua, index).canvas;
    const Runtime& game = LuaGame::of(lua).runtime;
    if (canvas == game.hud && !game.is_in_hud)
      throw Error("the HUD is drawn afresh for each tick, so draw on it in a \"hud\" handler");
    return *canvas;
  }
};

namespace {

using Ink = std::optional<Color>;
using Width = std::optional<double>;
using Extent = std::tuple<std::int64_t, std::int64_t>;

bool button(Canvas& canvas, Runtime& game, const Rect& area, const std::string& label,
            ButtonOptions options) {
  const bool is_pointed =
      &canvas == game.hud.get() && !game.takes_mouse() && area.contains(game.mouse());
  if (is_pointed) options.border = Color::white();
  // A dithered ground would hide its label.
  if (is_pointed && game.screen_options.display.format != PixelFormat::mono) {
    for (std::uint8_t* channel : {&options.color.r, &options.color.g, &options.color.b})
      *channel = static_cast<std::uint8_t>(*channel + (255 - *channel) / 5);
  }
  canvas.panel(area, options);
  const TextOptions text{.size = options.size,
                         .color = options.text_color,
                         .font = options.font,
                         .align = game::Align::center};
  const int height = game.text->label(label, text).size.height;
  canvas.text({area.x + area.width / 2.0, area.y + (area.height - height) / 2.0}, label, text);
  const bool is_keyed = options.key && game.controls.pressed(*options.key);
  return game.is_set_up && (is_keyed || (is_pointed && game.controls.pressed("mouse left")));
}

void draw_image(Canvas& canvas, const Sprite& sprite, Vec2 place, ImageWishes wishes) {
  if (wishes.frame < 1 || wishes.frame > sprite.frame_count())
    throw Error(fmt::format("frame: the picture has frames 1 to {}, and no {}",
                            sprite.frame_count(), wishes.frame));
  wishes.draw.frame = wishes.frame - 1;
  if (wishes.size) {
    const double* both = std::get_if<double>(&*wishes.size);
    wishes.scale = both != nullptr ? Vec2{*both, *both} : std::get<Vec2>(*wishes.size);
  }
  wishes.draw.filter = wishes.smooth ? Filter::bilinear : Filter::nearest;
  wishes.draw.soft_edges = wishes.smooth;
  canvas.image(sprite, place, wishes);
}

void bind_shapes(Binder<LuaCanvas>& canvas) {
  canvas.function("rect(x, y, width, height, color)",
                  "Fills a rectangle. Without a colour, all of these are white.",
                  [](Canvas& self, int x, int y, int width, int height, Ink color) {
                    self.pen().fill(Rect{x, y, width, height}, color.value_or(Color::white()));
                  });
  canvas.function(
      "line(x1, y1, x2, y2, color, width)", "Draws a line with round ends.",
      [](Canvas& self, double x1, double y1, double x2, double y2, Ink color, Width width) {
        self.pen().stroke(std::array{Vec2{x1, y1}, Vec2{x2, y2}}, color.value_or(Color::white()),
                          width.value_or(1));
      });
  canvas.function("circle(x, y, radius, color, width)",
                  "Fills a circle, or with a width draws its rim.",
                  [](Canvas& self, double x, double y, double radius, Ink color, Width width) {
                    self.circle({x, y}, radius, color.value_or(Color::white()), width);
                  });
  canvas.function("polygon(corners, color)", "Fills a polygon.",
                  [](Canvas& self, const std::vector<Vec2>& corners, Ink color) {
                    self.pen().fill(std::span(&corners, 1), color.value_or(Color::white()));
                  });
  canvas.function("pixel(x, y, color)", "Draws one.", [](Canvas& self, int x, int y, Ink color) {
    self.pen().fill(Rect{x, y, 1, 1}, color.value_or(Color::white()));
  });
  canvas.function("clear(color)", "Fills all of it. By default it becomes clear.",
                  [](Canvas& self, Ink color) { self.clear(color.value_or(Color::clear())); });
  canvas.function("get_pixel(x, y)",
                  "Its red, green, blue and alpha, from 0 to 255. The HUD has no pixels to read.",
                  [](Canvas& self, int x, int y) {
                    const Color color = self.pixels().at({x, y});
                    return std::tuple<std::int64_t, std::int64_t, std::int64_t, std::int64_t>(
                        color.r, color.g, color.b, color.a);
                  });
  canvas.function("snapshot(x, y, width, height)", "A copy of a part of it.",
                  [](Canvas& self, lua_State* lua, int x, int y, int width, int height) {
                    if (std::max(width, height) > 8192)
                      throw Error("a snapshot is up to 8,192 pixels a side");
                    weigh(lua, {width, height});
                    return LuaImage{{{}, Sprite(self.pixels(), Rect{x, y, width, height})}};
                  });
}

}  // namespace

void bind_canvas(Catalogue& all) {
  Binder<LuaCanvas> canvas(all);
  canvas.field("width", "In pixels.",
               [](const LuaCanvas& self) { return std::int64_t{self.canvas->size().width}; });
  canvas.field("height", "The same.",
               [](const LuaCanvas& self) { return std::int64_t{self.canvas->size().height}; });
  canvas.function("text(x, y, text, options)",
                  "Writes with its top at y. Returns the width and the height.",
                  [](Canvas& self, double x, double y, const LuaText& text,
                     const Options<TextOptions>& options) {
                    const Size size = self.text({x, y}, text, options);
                    return Extent(size.width, size.height);
                  });
  canvas.function("measure(text, options)", "Only returns them.",
                  [](const LuaCanvas&, Runtime& game, const LuaText& text,
                     const Options<TextOptions>& options) {
                    const Size size = game.text->label(text, options).size;
                    return Extent(size.width, size.height);
                  });
  canvas.function("image(x, y, picture, options)",
                  "Draws a picture with its top left corner there.",
                  [](Canvas& self, Runtime& game, double x, double y, const game::Picture& picture,
                     const Options<ImageWishes>& wishes) {
                    draw_image(self, game.assets.sprite(picture), {x, y}, wishes);
                  });
  canvas.function(
      "panel(x, y, width, height, options)", "Draws a box that clicks do not pass through.",
      [](Canvas& self, int x, int y, int width, int height, const Options<PanelOptions>& options) {
        self.panel({x, y, width, height}, options);
      });
  canvas.function("button(x, y, width, height, label, options)",
                  "Draws a button. True in the tick in which it is pressed.",
                  [](Canvas& self, Runtime& game, int x, int y, int width, int height,
                     const LuaText& label, const Options<ButtonOptions>& options) {
                    return button(self, game, {x, y, width, height}, label, options);
                  });
  bind_shapes(canvas);
}

}  // namespace rhomb::script
