// The window, and pictures.

#include "core/numbers.hpp"
#include "game/canvas_access.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct ScreenWishes {
  std::optional<std::string> title;
  std::optional<int> width;
  std::optional<int> height;
  std::optional<Scaling> scaling;
  std::optional<bool> full_screen;
  std::optional<Color> background;
  std::optional<PixelFormat> format;
  std::optional<game::Picture> mask;
  std::optional<bool> interlaced;
  std::optional<bool> high_dpi;
  std::optional<game::Picture> icon;
  std::optional<game::Picture> cursor;
  std::optional<Vec2> cursor_hotspot;
  std::optional<bool> show_cursor;
  std::optional<bool> confine_mouse;
  std::optional<Vec2> text_at;
};

void describe(Record<ScreenWishes>& record) {
  using W = ScreenWishes;
  record.title("ScreenOptions", "What `rhomb.screen` sets. What is left out stays as it is.");
  record.field("title", &W::title, "The title of the window. Default: the one in `game.json`.");
  record.field("width", &W::width,
               "With `height`, it gives the screen so many pixels in any window, up to 8,192. "
               "Default: 0, for the window's own.");
  record.field("height", &W::height,
               "With `width`, it gives the screen so many pixels in any window, up to 8,192. "
               "Default: 0, for the window's own.");
  record.field("scaling", &W::scaling,
               "How a screen of a set size is fitted to its window. `\"whole\"` keeps all pixels "
               "one size. Default: `\"fit\"`.");
  record.field("full_screen", &W::full_screen,
               "Whether the game fills the display. F11 switches that too. Default: false.");
  record.field("background", &W::background,
               "The colour that shows where no camera draws. Default: black.");
  record.field(
      "format", &W::format,
      "The format of the frame's pixels. `\"mono\"` is dithered. Default: `\"xrgb8888\"`.");
  record.field("mask", &W::mask,
               "The shape of the screen: `\"oval\"`, or a picture, which lets the screen show "
               "where it is light. Default: `\"none\"`.");
  record.field("interlaced", &W::interlaced,
               "With true, frames show the odd rows and the even ones in turn. Default: false.");
  record.field("high_dpi", &W::high_dpi,
               "On a dense display the screen has all of the window's pixels, and so "
               "`rhomb.width` grows. Default: one pixel for each point.");
  record.field("icon", &W::icon, "The icon of the window. Default: the one in `game.json`.");
  record.field("cursor", &W::cursor,
               "A picture for the mouse's pointer. Default: `\"arrow\"`, for the system's.");
  record.field("cursor_hotspot", &W::cursor_hotspot,
               "The pixel of the cursor's picture that points. Default: `{0, 0}`.");
  record.field("show_cursor", &W::show_cursor, "Whether the mouse's pointer shows. Default: true.");
  record.field("confine_mouse", &W::confine_mouse,
               "With true, the pointer cannot leave the window. Default: false.");
  record.field("text_at", &W::text_at, "The pixel beside which an input method shows its choices.");
}

std::string Codec<game::Picture>::type(Catalogue& all) {
  return all.alias(
      {"Picture", "string|Image|Canvas", "A file, by its name from the game's folder; or pixels."});
}

bool Codec<game::Picture>::fits(lua_State* lua, int index) {
  return Codec<std::variant<std::string, LuaImage*, LuaCanvas*>>::fits(lua, index);
}

game::Picture Codec<game::Picture>::take(lua_State* lua, int index) {
  if (const LuaImage* image = object_at<LuaImage>(lua, index))
    return image->picture.file.empty() ? image->picture : game::Picture{image->picture.file};
  if (const LuaCanvas* canvas = object_at<LuaCanvas>(lua, index))
    return {{}, canvas->canvas->sprite()};
  if (string_at(lua, index).empty()) mismatch(lua, index, "file name, Image or Canvas");
  return {std::string(string_at(lua, index))};
}

namespace {

Point pixel_at(Vec2 place) {
  return {round_to_int(place.x), round_to_int(place.y)};
}

void set_window(Runtime& game, const ScreenWishes& wishes, game::ScreenOptions& own) {
  if (wishes.icon) own.icon = game.assets.sprite(*wishes.icon);
  if (wishes.cursor)
    own.cursor = wishes.cursor->file == "arrow" ? Sprite() : game.assets.sprite(*wishes.cursor);
  if (wishes.cursor || wishes.cursor_hotspot)
    own.cursor_hotspot = pixel_at(wishes.cursor_hotspot.value_or(Vec2{}));
  if (own.cursor.frame_count() > 0) {
    const Size size = own.cursor.size();
    if (std::max(size.width, size.height) > 256) throw Error("a cursor is up to 256 pixels a side");
    if (!Rect::at({}, size).contains(own.cursor_hotspot))
      throw Error("a cursor's hotspot lies within its picture");
  }
  own.high_dpi = wishes.high_dpi.value_or(own.high_dpi);
  own.shows_cursor = wishes.show_cursor.value_or(own.shows_cursor);
  own.confines_mouse = wishes.confine_mouse.value_or(own.confines_mouse);
}

void set_screen(Runtime& game, const ScreenWishes& wishes) {
  game::ScreenOptions own = game.screen_options;
  set_window(game, wishes, own);
  if (wishes.width || wishes.height) {
    const Size size{wishes.width.value_or(0), wishes.height.value_or(0)};
    if (size != Size{} && (size.empty() || std::max(size.width, size.height) > 8192))
      throw Error("a screen has a width and a height from 1 to 8,192");
    own.size = size.empty() ? std::nullopt : std::optional(size);
  }
  if (wishes.mask) {
    own.display.oval = wishes.mask->file == "oval";
    own.display.mask = own.display.oval || wishes.mask->file == "none"
                           ? Sprite()
                           : game.assets.sprite(*wishes.mask);
  }
  own.title = wishes.title.value_or(own.title).substr(0, 200);
  own.scaling = wishes.scaling.value_or(own.scaling);
  own.full_screen = wishes.full_screen.value_or(own.full_screen);
  own.background = wishes.background.value_or(own.background);
  own.display.format = wishes.format.value_or(own.display.format);
  own.display.interlaced = wishes.interlaced.value_or(own.display.interlaced);
  game.screen_options = own;
}

LuaImage image_of(Runtime& game, game::Picture picture, std::optional<int> width,
                  std::optional<int> height) {
  picture.sprite = game.assets.sprite(picture);
  if (!width) return {picture};
  const ConstSurfaceView sheet = picture.sprite.pixels();
  return {{{}, Sprite::from_grid(sheet, {*width, height.value_or(sheet.size().height)})}};
}

}  // namespace

void bind_screen(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.field("width", "The width of the screen, in pixels.",
              [](Runtime& game) { return std::int64_t{game.screen().width}; });
  rhomb.field("height", "The height of the screen, in pixels.",
              [](Runtime& game) { return std::int64_t{game.screen().height}; });
  rhomb.function("screen(options)",
                 "Sets the window's title, the screen's size and how frames are shown.",
                 [](LuaGame& game, const ScreenWishes& wishes) {
                   set_screen(game.runtime, wishes);
                   if (wishes.text_at) game.text_place = pixel_at(*wishes.text_at);
                 });
  rhomb.function(
      "fade(color, seconds)",
      "Changes the colour that lies over the cameras and the HUD, by default in 0.5 "
      "seconds: to `\"black\"`, say, and back to `\"clear\"`. It goes on during a pause, "
      "and through a load or a restart.",
      [](Runtime& game, Color color, std::optional<double> seconds) {
        game.host.fade.start(color, seconds.value_or(0.5));
      });
  rhomb.field("full_screen", "Whether the game last asked `rhomb.screen` for the full screen.",
              [](Runtime& game) { return game.screen_options.full_screen; });
  rhomb.field("fading", "Whether the colour of `rhomb.fade` is still changing.",
              [](Runtime& game) { return game.host.fade.is_running(); });
  rhomb.function("image(picture, frame_width, frame_height)",
                 "Loads a picture. With a frame's size in pixels, it is cut into frames row by "
                 "row. An Aseprite file or its JSON brings its own frames.",
                 [](Runtime& game, lua_State* lua, const game::Picture& picture,
                    std::optional<int> width, std::optional<int> height) {
                   LuaImage own = image_of(game, picture, width, height);
                   if (own.picture.file.empty()) weigh(lua, game.assets.sprite(picture).size());
                   return own;
                 });
  rhomb.function(
      "canvas(width, height, format)",
      "Makes a picture of so many pixels to draw on. It is clear at first, and its format is "
      "`\"argb8888\"` unless you name one.",
      [](Runtime& game, lua_State* lua, int width, int height, std::optional<PixelFormat> format) {
        weigh(lua, {std::min(width, 8192), std::min(height, 8192)});
        return LuaCanvas{std::make_shared<game::Canvas>(game::CanvasAccess::make(
            {width, height}, format.value_or(PixelFormat::argb8888), game.text))};
      });

  Binder<LuaImage> image(all, "Frames of art. It never changes.");
  image.field("width", "The width of the image's first frame, in pixels.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.size().width}; });
  image.field("height", "The height of the image's first frame, in pixels.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.size().height}; });
  image.field("frames", "How many frames the image has.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.frame_count()}; });
}

}  // namespace rhomb::script
