// Drawing, and the parts of a HUD.

#include <cmath>

#include "core/numbers.hpp"
#include "script/api/canvas_options.hpp"

namespace rhomb::script {

using game::Canvas;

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

struct CanvasBox {
  Vec2 corner;
  Vec2 size;
};

/// Without a transform the numbers are pixels, and each is rounded down.
CanvasBox box_on(const Canvas& canvas, double x, double y, double width, double height) {
  const auto& [across, down, offset] = canvas.transform();
  if (across != Vec2{1, 0} || down != Vec2{0, 1} || offset != Vec2{})
    return {{x, y}, {width, height}};
  return {{std::floor(x), std::floor(y)}, {std::floor(width), std::floor(height)}};
}

bool button(Canvas& canvas, Runtime& game, const CanvasBox& box, const RichText& label,
            ButtonOptions options) {
  const bool is_pointed = &canvas == game.hud.get() && !game.takes_mouse() &&
                          canvas.reaches(box.corner, box.size, game.mouse());
  if (is_pointed) options.border = Color::white();
  // A dithered ground would hide its label.
  if (is_pointed && game.screen_options.display.format != PixelFormat::mono) {
    for (std::uint8_t* channel : {&options.color.r, &options.color.g, &options.color.b})
      *channel = static_cast<std::uint8_t>(*channel + (255 - *channel) / 5);
  }
  canvas.panel(box.corner, box.size, options);
  const game::TextOptions& text = options.label.settled();
  const double height = canvas.measure(label.joined(), text).height;
  canvas.text(box.corner + (box.size - Vec2{0, height}) * 0.5, label.spans, text);
  const bool is_keyed = options.key && game.controls.pressed(*options.key);
  return game.is_set_up && (is_keyed || (is_pointed && game.controls.pressed("mouse left")));
}

void bind_transforms(Binder<LuaCanvas>& canvas) {
  canvas.function("push()", "Keeps the present transform and clip, until `pop` brings them back.",
                  [](Canvas& self) { self.push(); });
  canvas.function("pop()", "Brings back the transform and the clip that the last `push` kept.",
                  [](Canvas& self) { self.pop(); });
  canvas.function("translate(x, y)",
                  "Moves all that is drawn from now on, so that (0, 0) is there.",
                  [](Canvas& self, double x, double y) {
                    self.translate({x, y});
                  });
  canvas.function("scale(factor, down)",
                  "Scales all that is drawn from now on, about (0, 0). With two factors, the first "
                  "is across and the second down.",
                  [](Canvas& self, double factor, std::optional<double> down) {
                    self.scale({factor, down.value_or(factor)});
                  });
  canvas.function("rotate(degrees)", "Turns all that is drawn from now on clockwise, about (0, 0).",
                  [](Canvas& self, double degrees) { self.rotate(degrees); });
  canvas.function("clip(x, y, width, height)",
                  "From now on, draws only what lies in this rectangle and in the earlier clip. "
                  "Panels and buttons take the mouse only there.",
                  [](Canvas& self, double x, double y, double width, double height) {
                    const CanvasBox box = box_on(self, x, y, width, height);
                    self.clip(box.corner, box.size);
                  });
}

// Those that draw nothing serve on the HUD at any time.
void bind_writing(Binder<LuaCanvas>& canvas) {
  using Wishes = Options<TextWishes>;
  canvas.function(
      "text(x, y, text, options)",
      "Writes a text with its top at y. Returns its width and height, before any transform.",
      [](Canvas& self, double x, double y, const RichText& text, Wishes&& wishes) {
        const Size size = self.text({x, y}, text.spans, wishes.settled());
        return Extent(size.width, size.height);
      });
  canvas.function("measure(text, options)",
                  "Returns the width and the height that a text would have, before any transform.",
                  [](const LuaCanvas& self, const RichText& text, Wishes&& wishes) {
                    const Size size = self.canvas->measure(text.joined(), wishes.settled());
                    return Extent(size.width, size.height);
                  });
  canvas.function("letters(text)",
                  "Counts the letters of a text, as `reveal` does. An accent is a part of its "
                  "letter; a space and a line's end count as one each.",
                  [](const LuaCanvas& self, const RichText& text) {
                    return std::int64_t{self.canvas->letters(text.joined())};
                  });
  canvas.function("caret(text, byte_index, options)",
                  "Returns the x and y of the top of a caret that has so many bytes of the text "
                  "before it. They count from the x and y at which the text is written.",
                  [](const LuaCanvas& self, const RichText& text, int index, Wishes&& wishes) {
                    const Vec2 top = self.canvas->caret(text.joined(), index, wishes.settled());
                    return std::tuple(top.x, top.y);
                  });
  canvas.function(
      "index_at(text, x, y, options)",
      "Returns the count of bytes before the caret that is nearest to a point. That counts from "
      "the x and y at which the text is written.",
      [](const LuaCanvas& self, const RichText& text, double x, double y, Wishes&& wishes) {
        return std::int64_t{self.canvas->index_at(text.joined(), {x, y}, wishes.settled())};
      });
}

void bind_shapes(Binder<LuaCanvas>& canvas) {
  canvas.function("rect(x, y, width, height, color)", "Fills a rectangle: by default, with white.",
                  [](Canvas& self, double x, double y, double width, double height, Ink color) {
                    const CanvasBox box = box_on(self, x, y, width, height);
                    self.rect(box.corner, box.size, color.value_or(Color::white()));
                  });
  canvas.function(
      "line(x1, y1, x2, y2, color, width)",
      "Draws a line with round ends: by default white, and 1 pixel wide.",
      [](Canvas& self, double x1, double y1, double x2, double y2, Ink color, Width width) {
        self.line({x1, y1}, {x2, y2}, color.value_or(Color::white()), width.value_or(1));
      });
  canvas.function(
      "circle(x, y, radius, color, width)",
      "Fills a circle: by default, with white. With a width in pixels, it draws only the rim.",
      [](Canvas& self, double x, double y, double radius, Ink color, Width width) {
        self.circle({x, y}, radius, color.value_or(Color::white()), width);
      });
  canvas.function("polygon(corners, color)",
                  "Fills the polygon that has these corners: by default, with white.",
                  [](Canvas& self, const std::vector<Vec2>& corners, Ink color) {
                    self.polygon(corners, color.value_or(Color::white()));
                  });
  canvas.function(
      "pixel(x, y, color)", "Fills a rectangle of 1 by 1: by default, with white.",
      [](Canvas& self, double x, double y, Ink color) {
        self.rect(box_on(self, x, y, 1, 1).corner, {1, 1}, color.value_or(Color::white()));
      });
  canvas.function("clear(color)", "Fills all that is in the clip. By default it becomes clear.",
                  [](Canvas& self, Ink color) { self.clear(color.value_or(Color::clear())); });
  canvas.function("get_pixel(x, y)",
                  "Returns the red, green, blue and alpha of a pixel, each from 0 to 255. The HUD "
                  "has no pixels to read.",
                  [](Canvas& self, int x, int y) {
                    const Color color = self.pixels().at({x, y});
                    return std::tuple<std::int64_t, std::int64_t, std::int64_t, std::int64_t>(
                        color.r, color.g, color.b, color.a);
                  });
  canvas.function("snapshot(x, y, width, height)",
                  "Returns a copy of a rectangle of the canvas, as an image.",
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
  canvas.field("width", "The width in pixels, whatever the transform.",
               [](const LuaCanvas& self) { return std::int64_t{self.canvas->size().width}; });
  canvas.field("height", "The height in pixels, whatever the transform.",
               [](const LuaCanvas& self) { return std::int64_t{self.canvas->size().height}; });
  bind_writing(canvas);
  canvas.function("image(x, y, picture, options)",
                  "Draws a picture with its top left corner at x and y.",
                  [](Canvas& self, Runtime& game, double x, double y, const game::Picture& picture,
                     Options<ImageWishes>&& wishes) {
                    const Sprite& sprite = game.assets.sprite(picture);
                    self.image(sprite, {x, y}, wishes.settled(sprite));
                  });
  canvas.function(
      "panel(x, y, width, height, options)",
      "Draws a box with round corners. On the HUD, clicks do not pass through it to the game.",
      [](Canvas& self, double x, double y, double width, double height,
         const Options<game::PanelOptions>& options) {
        const CanvasBox box = box_on(self, x, y, width, height);
        self.panel(box.corner, box.size, options);
      });
  canvas.function("button(x, y, width, height, label, options)",
                  "Draws a button on the HUD. Returns true in the tick in which it is pressed.",
                  [](Canvas& self, Runtime& game, double x, double y, double width, double height,
                     const RichText& label, const Options<ButtonOptions>& options) {
                    return button(self, game, box_on(self, x, y, width, height), label, options);
                  });
  bind_shapes(canvas);
  bind_transforms(canvas);
}

}  // namespace rhomb::script
