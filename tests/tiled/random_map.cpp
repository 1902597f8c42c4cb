#include "tiled/random_map.hpp"

#include <cmath>
#include <initializer_list>

#include <fmt/core.h>

#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

/// Smooth colours, so that a wrong flip or place shows and a rounding does not, cut by a soft edge.
Surface sheet_of_blobs(Random& random, Size size) {
  Surface sheet(size);
  const Vec2 wave{random.real(0.05, 0.2), random.real(0.05, 0.2)};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const auto level = [](double value) {
        return static_cast<std::uint8_t>(std::clamp(128 + 127 * value, 0.0, 255.0));
      };
      sheet.view().set({x, y}, {level(std::sin(x * wave.x)), level(std::sin(y * wave.y)),
                                level(std::sin((x + 2 * y) * 0.06)),
                                level(3 + 6 * std::sin(x * 0.21) * std::sin(y * 0.17))});
    }
  }
  return sheet;
}

class MapWriter {
 public:
  MapWriter(const Folder& folder, std::uint64_t seed, const MapFeatures& features)
      : folder_(&folder), features_(features), random_(seed) {
    constexpr std::array shapes = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    shape_ = shapes.at(seed % (features.newer ? 5 : 4));
    // Tiled 1.8 moves a staggered map that is one cell wide out of its picture.
    size_ = {random_.between(features.newer ? 1 : 2, 12),
             random_.between(features.newer ? 1 : 2, 12)};
    tile_ = {random_.between(8, 24) * 2, random_.between(6, 16) * 2};
    if ((features.newer || seed % 4 < 2) && random_.chance(0.4)) {
      tile_ = {tile_.width + random_.between(0, 1), tile_.height + random_.between(0, 1)};
    }
    if (shape_ == "isometric") {
      // With an odd height the editor's view has tiles on half pixels, and a world's has not.
      if (features.newer) tile_.height &= ~1;
      // Tiled 1.8 is true to shapes only at 2 to 1.
      if (!features.newer && features.shapes) tile_.width = 2 * tile_.height;
    }
    infinite_ = (features.newer || shape_ != "isometric") && random_.chance(0.25);
  }

  std::string map() {
    std::string text =
        fmt::format(R"(<map version="1.8" orientation="{}" width="{}" height="{}" tilewidth="{}" )"
                    R"(tileheight="{}" infinite="{:d}")",
                    shape_, size_.width, size_.height, tile_.width, tile_.height, infinite_);
    text += one_of("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    text += one_of("staggeraxis", {"x", "y"});
    text += one_of("staggerindex", {"odd", "even"});
    text += fmt::format(R"( hexsidelength="{}")", random_.between(0, 5) * 2);
    text += number("skewx", -9, 9);
    text += number("skewy", -9, 9) + ">\n";
    for (int i = 0; i < tilesets; ++i) text += tileset(i);
    text += tile_layer();
    return text + layers(0) + "</map>\n";
  }

 private:
  static constexpr int tilesets = 3;
  static constexpr int tiles_in_set = 6;

  std::string one_of(const char* name, std::initializer_list<const char*> values) {
    return fmt::format(R"( {}="{}")", name,
                       values.begin()[random_.between(0, static_cast<int>(values.size()) - 1)]);
  }

  std::string number(const char* name, int low, int high, double unit = 1) {
    return fmt::format(R"( {}="{}")", name, random_.between(low, high) * unit);
  }

  std::string image(Size size) {
    const std::string name = fmt::format("art{}.png", ++images_);
    save_image(*folder_ / name, sheet_of_blobs(random_, size));
    return fmt::format(R"(<image source="{}" width="{}" height="{}"/>)", name, size.width,
                       size.height);
  }

  std::string tileset(int index) {
    const Size tile =
        index == 0 ? tile_ : Size{random_.between(4, 35) * 2, random_.between(4, 45) * 2};
    const int margin = random_.between(0, 2);
    const int spacing = random_.between(0, 2);
    std::string text = fmt::format(
        R"(<tileset firstgid="{}" name="set{}" tilewidth="{}" tileheight="{}" margin="{}" spacing="{}")",
        1 + index * tiles_in_set, index, tile.width, tile.height, margin, spacing);
    if (random_.chance(0.5))
      text += one_of("objectalignment", {"topleft", "center", "right", "bottom"});
    if (features_.newer && features_.shapes) {
      text += one_of("tilerendersize", {"tile", "grid"});
      text += one_of("fillmode", {"stretch", "preserve-aspect-fit"});
    }
    text += ">";
    if (random_.chance(0.4)) {
      text += "<tileoffset" + number("x", -12, 12);
      text += number("y", -12, 12) + "/>";
    }
    if (index < tilesets - 1) {
      return text +
             image({2 * margin + 3 * tile.width + 2 * spacing,
                    2 * margin + 2 * tile.height + spacing}) +
             R"(<tile id="1"><animation><frame tileid="4" duration="100"/>)"
             R"(<frame tileid="0" duration="50"/></animation></tile></tileset>)"
             "\n";
    }
    for (int id = 0; id < tiles_in_set; ++id) {
      const char* part = features_.newer && id < 2 ? R"( x="2" y="3" width="8" height="6")" : "";
      text += fmt::format(R"(<tile id="{}"{}>{}</tile>)", id, part,
                          image({random_.between(5, 30) * 2, random_.between(5, 40) * 2}));
    }
    return text + "</tileset>\n";
  }

  std::uint32_t gid(int flip_bits) {
    auto id = static_cast<std::uint32_t>(random_.between(1, tilesets * tiles_in_set));
    const auto flips = static_cast<std::uint32_t>(random_.between(0, (1 << flip_bits) - 1));
    return flip_bits > 0 && random_.chance(0.3) ? id | flips << (32 - flip_bits) : id;
  }

  std::string settings() {
    std::string text = fmt::format(R"( name="layer{}")", ++layers_);
    if (features_.margins && random_.chance(0.4)) {
      // No halves, which Qt 5 and Qt 6 round differently.
      const double unit = features_.shapes ? 0.27 : 1;
      text += number("offsetx", -30, 30, unit);
      text += number("offsety", -30, 30, unit);
    }
    if (random_.chance(0.25)) text += number("opacity", 1, 9, 0.1);
    if (random_.chance(0.2)) text += one_of("tintcolor", {"#ff8040", "#40c0ff"});
    if (layers_ > 1 && random_.chance(0.15)) text += R"( visible="0")";
    if (features_.newer && random_.chance(0.3)) {
      text += one_of("mode", {"multiply", "screen", "overlay", "darken", "lighten", "hard-light",
                              "difference", "exclusion"});
    }
    return text;
  }

  std::string cells(Size size) {
    // On a hexagonal map the lower two bits turn a tile by sixths.
    const int flip_bits = shape_ != "hexagonal" ? 3 : features_.shapes ? 4 : 2;
    const double density = random_.real(0.1, 0.7);
    std::string text;
    for (int i = 0; i < size.width * size.height; ++i) {
      text += fmt::format("{}{}", i > 0 ? "," : "",
                          i == 0 || random_.chance(density) ? gid(flip_bits) : 0);
    }
    return text;
  }

  std::string tile_layer() {
    std::string text = fmt::format(R"(<layer{} width="{}" height="{}"><data encoding="csv">)",
                                   settings(), size_.width, size_.height);
    if (!infinite_) return text + cells(size_) + "</data></layer>\n";
    text += "<chunk" + number("x", -1, 0, 16);
    text += number("y", -1, 0, 16);
    return text + R"( width="16" height="16">)" + cells({16, 16}) + "</chunk></data></layer>\n";
  }

  std::string object() {
    std::string text = "<object" + number("x", 0, size_.width * tile_.height / 4, 4);
    text += number("y", 0, size_.height * tile_.height / 4, 4);
    if (random_.chance(0.1)) text += R"( visible="0")";
    if (features_.newer && random_.chance(0.2)) text += number("opacity", 1, 9, 0.1);
    if (features_.shapes && random_.chance(0.8)) {
      text += number("width", 5, 80);
      text += number("height", 5, 80);
      if (random_.chance(0.4)) text += number("rotation", -360, 360);
    }
    if (!features_.shapes || random_.chance(0.5))
      return text + fmt::format(R"( gid="{}"/>)", gid(2));
    constexpr std::array shapes = {"",
                                   "<ellipse/>",
                                   "<point/>",
                                   R"(<polygon points="0,0 50,-8 21,17 30,44"/>)",
                                   R"(<polyline points="3,1 -30,12 10,40"/>)",
                                   "<capsule/>"};
    const std::string shape = shapes.at(random_.bits() % (features_.newer ? 6 : 5));
    // Tiled 1.8 draws isometric outlines two pixels from where later versions do.
    const bool misplaced = !features_.newer && shape_ == "isometric";
    return text + ">" + (misplaced ? "<point/>" : shape) + "</object>";
  }

  std::string object_layer() {
    std::string text = "<objectgroup" + settings();
    text += one_of("draworder", {"topdown", "index"});
    text += random_.chance(0.5) ? R"( color="#20c040">)" : ">";
    for (int count = random_.between(1, 8); count > 0; --count) text += object();
    return text + "</objectgroup>\n";
  }

  std::string image_layer() {
    std::string text = "<imagelayer" + settings();
    text += number("repeatx", 0, 1);
    text += number("repeaty", 0, 1) + ">";
    return text + image({random_.between(9, 300), random_.between(9, 99)}) + "</imagelayer>\n";
  }

  std::string layers(int depth) {
    std::string text;
    for (int count = random_.between(1, 3); count > 0; --count) {
      const int kind = random_.between(0, 5);
      if (kind == 0 && depth < 2) {
        text += "<group" + settings() + ">\n";
        text += layers(depth + 1) + "</group>\n";
      } else if (kind == 1 && features_.margins) {
        text += image_layer();
      } else {
        text += kind >= 4 ? object_layer() : tile_layer();
      }
    }
    return text;
  }

  const Folder* folder_;
  MapFeatures features_;
  Random random_;
  std::string shape_;
  Size size_;
  Size tile_;
  bool infinite_;
  int images_ = 0;
  int layers_ = 0;
};

}  // namespace

fs::path write_random_map(const Folder& folder, std::uint64_t seed, const MapFeatures& features) {
  return folder.write("map.tmx", MapWriter(folder, seed, features).map());
}

}  // namespace rhomb::test
