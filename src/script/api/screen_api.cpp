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
  record.title("ScreenOptions", "What is left out stays as it is.");
  record.field("title", &W::title, "Of the window.");
  record.field(
      "width", &W::width,
      "With `height`: the screen has so many pixels in any window. At 0, it has the window's.");
  record.field("height", &W::height, "Up to 8,192.");
  record.field("scaling", &W::scaling,
               "Of such a screen to its window. `whole` keeps all pixels one size. Default: fit.");
  record.field("full_screen", &W::full_screen, "F11 switches it too.");
  record.field("background", &W::background, "Where no camera draws.");
  record.field("format", &W::format, "`mono` is dithered.");
  record.field("mask", &W::mask,
               "`\"oval\"`, `\"none\"`, or a picture: the screen shows where that is light.");
  record.field("interlaced", &W::interlaced, "Frames show the odd rows, and then the even.");
  record.field("high_dpi", &W::high_dpi,
               "On a dense display the screen has all of the window's pixels, and so "
               "`rhomb.width` grows. Default: one pixel for each point.");
  record.field("icon", &W::icon, "Of the window. Default: the one in `game.json`.");
  record.field("cursor", &W::cursor, "In place of the system's arrow; or `\"arrow\"`, for that.");
  record.field("cursor_hotspot", &W::cursor_hotspot, "The pixel of that picture which points.");
  record.field("show_cursor", &W::show_cursor, "Default: true.");
  record.field("confine_mouse", &W::confine_mouse, "Keeps the pointer in the window.");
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
  rhomb.field("width", "Of the screen, in pixels.",
              [](Runtime& game) { return std::int64_t{game.screen().width}; });
  rhomb.field("height", "The same.",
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
                 "A picture, perhaps cut into frames row by row. Aseprite's JSON brings its own.",
                 [](Runtime& game, lua_State* lua, const game::Picture& picture,
                    std::optional<int> width, std::optional<int> height) {
                   LuaImage own = image_of(game, picture, width, height);
                   if (own.picture.file.empty()) weigh(lua, game.assets.sprite(picture).size());
                   return own;
                 });
  rhomb.function(
      "canvas(width, height, format)", "Pixels to draw on, which are clear at first.",
      [](Runtime& game, lua_State* lua, int width, int height, std::optional<PixelFormat> format) {
        weigh(lua, {std::min(width, 8192), std::min(height, 8192)});
        return LuaCanvas{std::make_shared<game::Canvas>(game::CanvasAccess::make(
            {width, height}, format.value_or(PixelFormat::argb8888), game.text))};
      });

  Binder<LuaImage> image(all, "Frames of art. It never changes.");
  image.field("width", "Of its first frame.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.size().width}; });
  image.field("height", "The same.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.size().height}; });
  image.field("frames", "How many it has.",
              [](const LuaImage& self) { return std::int64_t{self.picture.sprite.frame_count()}; });
}

}  // namespace rhomb::script
