#pragma once

#include <string>

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {

/// A folder with tiles.png: a red, a green and a blue tile of 4x4.
class SmallMap : public testing::Test {
 protected:
  static constexpr const char* tileset =
      R"(<tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4">)"
      R"(<image source="tiles.png"/></tileset>)";
  static constexpr const char* layer =
      R"(<layer name="Ground" width="2" height="2"><data encoding="csv">1,2,0,3</data></layer>)";

  SmallMap() {
    save_picture(folder / "tiles.png", {0, 0, 12, 4}, [](const Rect& /*area*/, DrawList& list) {
      list.fill({0, 0, 4, 4}, red);
      list.fill({4, 0, 4, 4}, green);
      list.fill({8, 0, 4, 4}, blue);
    });
  }

  /// Two by two cells. The tileset is on line 2 and the content on line 3.
  static std::string tmx(const std::string& content = layer) {
    return std::string(
               R"(<map orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4">)") +
           "\n" + tileset + "\n" + content + "\n</map>\n";
  }

  /// What `tmx()` shows.
  static Surface usual() {
    return drawn({0, 0, 8, 8}, [](const Rect& /*area*/, DrawList& list) {
      list.fill({0, 0, 4, 4}, red);
      list.fill({4, 0, 4, 4}, green);
      list.fill({4, 4, 4, 4}, blue);
    });
  }

  [[nodiscard]] tiled::Document load(const std::string& text, const char* name = "map.tmx") const {
    return tiled::load(folder.write(name, text));
  }

  [[nodiscard]] Surface picture(const std::string& text, const Lens& lens = {},
                                const tiled::LayerChoice& choice = {},
                                const char* name = "map.tmx") const {
    const EditorView view(std::make_shared<tiled::Document>(load(text, name)), choice);
    const Size size{static_cast<int>(view.size().width * lens.scale.x),
                    static_cast<int>(view.size().height * lens.scale.y)};
    return drawn(Rect::at({}, size),
                 [&](const Rect& area, DrawList& list) { view.paint(area, lens, list); });
  }

  [[nodiscard]] Color color_at(const std::string& text, Point point, const Lens& lens = {},
                               const tiled::LayerChoice& choice = {}) const {
    const Surface whole = picture(text, lens, choice);
    return whole.view().at(point);
  }

  Folder folder;
};

}  // namespace rhomb::test
