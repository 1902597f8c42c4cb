// How things and marks are drawn, in both views.

#include <fmt/format.h>

#include "first_person/views.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

class Looks : public Lua, public testing::WithParamInterface<const char*> {
 protected:
  /// A grey floor, and `art(color, x, y, width, height)`, which is that part of a frame.
  void show(const std::string& script) {
    start(fmt::format(R"(
      world = rhomb.new_world {{ width = 12, height = 12, hill_shading = 0 }}
      local tile = rhomb.canvas(64, 32)
      tile:polygon({{ {{ 32, -1 }}, {{ 66, 16 }}, {{ 32, 33 }}, {{ -2, 16 }} }}, "#808080")
      world:add_plane("floor")
      world:fill("floor", 0, 0, 12, 12, world:define {{ sprite = tile, look = "flat" }})
      function art(color, x, y, width, height, under)
        local own = under or rhomb.canvas(24, 40)
        own:rect(x, y, width, height, color)
        return own
      end
      {}
      camera = world:camera {{ at = {{ 6, 6 }}, stays_on_map = false, mouse_look = 0 }}
      {})",
                      script, GetParam()));
    tick(60);
    ASSERT_EQ(failure(), "");
  }
  Surface frame(double fraction = 1) {
    const ConstSurfaceView shown = loop->draw(fraction);
    Surface copy(shown.size(), PixelFormat::xrgb8888);
    Renderer({.threads = 1}).copy(shown, copy);
    return copy;
  }
  int pixels_of(Color color) {
    return count_pixels(frame(), [&](Color own) { return own == color; });
  }
  game::CameraController& camera() { return *loop->game()->stages()[0]->cameras()[0]; }
};

TEST_P(Looks, OfLayersAreThoseOfOnePictureThatHasThemAll) {
  for (const char* more : {"", "scale = 2", "outline_color = '#00ff00', tint = '#80ffff'"}) {
    show(fmt::format(R"(
      local all = art("#ff0000", 6, 8, 12, 30, art("#ffffff", 2, 14, 20, 10))
      world:spawn {{ sprite = art("#0000ff", 4, 2, 16, 10, all), at = {{ 6, 6 }}, mover = true, {} }})",
                     more));
    const Surface whole = frame();
    show(fmt::format(R"(
      local spare = world:spawn {{ at = {{ 1, 1 }} }}
      local body = world:spawn {{ sprite = art("#ff0000", 6, 8, 12, 30), at = {{ 6, 6 }}, {} }}
      spare:remove()
      world:spawn {{ sprite = art("#0000ff", 4, 2, 16, 10), parent = body }}
      world:spawn {{ sprite = art("#ffffff", 2, 14, 20, 10), parent = body, order = -1 }})",
                     more));
    EXPECT_TRUE(alike(frame(), whole, 2, 0.999)) << more;
    EXPECT_GT(pixels_of(blue), 100) << more;
  }
}

TEST_P(Looks, OfAScaledThingGrowWithItAndLeaveNothingBehind) {
  for (const char* kind : {"mover = true", "look = 'upright'", "size = { 0.4, 0.4, 1 }"}) {
    show(fmt::format(R"(
      local own = world:spawn {{ sprite = art("#ff0000", 0, 0, 24, 40), at = {{ 6, 6 }}, {} }}
      rhomb.key("g", function() own.scale = own.scale == 1 and 2 or 1 end))",
                     kind));
    const auto reds = [&] {
      return count_pixels(frame(), [](Color own) { return own.r > 2 * own.g + 40; });
    };
    const Surface before = frame();
    const int small = reds();
    press("g");
    EXPECT_NEAR(1.0 * reds() / small, 4.2, 0.7) << kind;
    press("g");
    EXPECT_TRUE(alike(frame(), before)) << kind;
  }
}

TEST_P(Looks, OfAFlashCoverTheThingAndAnOutlineSurroundsIt) {
  for (const char* kind : {"mover = true", "look = 'upright'", "size = { 0.4, 0.4, 1 }"}) {
    show(fmt::format(R"(
      local own = world:spawn {{ sprite = art("#ff0000", 0, 0, 24, 40), at = {{ 6, 6 }}, {} }}
      rhomb.key("f", function() own:flash("#0000ff", 3600) end)
      rhomb.key("q", function() own:flash("#0000ff", 0.1) end)
      rhomb.key("o", function() own.outline_color = "#00ff00" end))",
                     kind));
    const auto count = [&](auto channel) {
      return count_pixels(
          frame(), [&](Color own) { return own.*channel > 180 && own.r + own.g + own.b < 300; });
    };
    const Surface before = frame();
    const int area = count(&Color::r);
    press("f");
    EXPECT_NEAR(count(&Color::b), area, area / 10.0) << kind;
    press("q");
    tick(6);
    EXPECT_TRUE(alike(frame(), before)) << kind;
    press("o");
    EXPECT_NEAR(count(&Color::r), area, area / 20.0) << kind;
    // A rim of 2 pixels around a box whose sides are as 3 to 5.
    EXPECT_NEAR(count(&Color::g), 8.3 * std::sqrt(area), 2.5 * std::sqrt(area)) << kind;
  }
}

TEST_P(Looks, OfMarksLieWhereAPickFindsTheirGroundAndUnderThings) {
  show(R"(
    for y = 0, 11 do for x = 0, 11 do world:set_height(x, y, (math.sin(x * 0.9) + math.cos(y * 0.7)) * 0.3) end end
    world:spawn { sprite = art("#ff0000", 0, 0, 24, 40), at = { 6, 6 }, mover = true }
    rhomb.on("hud", function()
      world:draw_circle({ 6, 6 }, 2, { color = "#0000ff", width = 0.6 })
      world:draw_cells({ 6, 6 }, { 2, 1 }, { color = "#0000ff" })
      world:draw_line({ 2, 9 }, { 9, 2 }, { color = "#0000ff", width = 0.4 })
    end))");
  const Surface shown = frame();
  std::array<int, 2> checked{};
  for_each_cell({{}, {80, 50}}, [&](Cell at) {
    const Point pixel{4 * at.x, 4 * at.y};
    const std::optional<Hit> hit = camera().pick(pixel);
    if (!hit) return;
    const double x = hit->position.x.to_double() - 6;
    const double y = hit->position.y.to_double() - 6;
    const double inside = hit->thing
                              ? -1
                              : std::max({0.3 - std::abs(std::hypot(x, y) - 2),
                                          std::min(1 - std::abs(x), 0.5 - std::abs(y)),
                                          std::min(0.2 - std::abs(x + y + 1) / std::sqrt(2),
                                                   (7 - std::abs(x - y)) / std::sqrt(2) + 0.2)});
    if (std::abs(inside) < 0.12) return;
    ++checked.at(inside > 0 ? 1 : 0);
    const Color color = unpack_argb(pixel_at(shown, pixel));
    ASSERT_EQ(color.b > color.g + 100, inside > 0) << pixel.x << ' ' << pixel.y;
  });
  EXPECT_GT(std::ranges::min(checked), 100);
}

TEST_P(Looks, OfAShadowDarkenTheGroundUnderAFlierAndGoWithIt) {
  show(R"(
    local own = world:spawn { sprite = art("#ff0000", 8, 0, 8, 8), at = { 6, 6, 1 }, shadow = true, mover = true }
    rhomb.key("h", function() own.visible = false end))");
  const auto grey_at = [&](Position place) {
    const Vec2 pixel = camera().project(place).value();
    return unpack_argb(pixel_at(frame(), {floor_to_int(pixel.x), floor_to_int(pixel.y)})).g;
  };
  EXPECT_LT(grey_at({6, 6}), 85);
  EXPECT_EQ(grey_at({6.6, 5.4}), 128);
  press("h");
  EXPECT_EQ(grey_at({6, 6}), 128);
}

TEST_P(Looks, DoNotStopAPickThatLooksThroughThem) {
  show(R"(
    local ghost = world:spawn { id = "ghost", sprite = art("#ff0000", 0, 0, 24, 40), at = { 6.2, 6.2 }, scale = 2 }
    world:spawn { sprite = art("#00ff00", 0, 0, 24, 30), parent = ghost }
    local unit = world:spawn { class = "unit", sprite = art("#0000ff", 0, 0, 24, 40), at = { 6, 6 } }
    rhomb.key("p", function()
      local at = camera:project { 6, 6, 0.5 }
      local function pick(options) local hit = camera:pick(at.x, at.y, options) return hit.thing and hit.thing.class .. hit.thing.id or hit.position.z end
      print(pick(), pick { ignore = ghost }, pick { only = "unit" }, pick { ignore = { ghost, unit } }, pick { ground = true })
      print(#camera:things_in(at.x + 2, at.y + 2, at.x, at.y), #camera:things_in(at.x, at.y, 0, 0, "unit"), #camera:things_in(0, 0, 20, 20))
    end))");
  press("p");
  EXPECT_EQ(printed(), "ghost\tunit\tunit\t0.0\t0.0|2\t1\t0");
}

TEST_P(Looks, OfWhatFollowsABodyKeepToItsColumnBetweenTicks) {
  show(R"(
    local function bar(color, y) return world:spawn { sprite = art(color, 10, y, 4, 8, art("#ffffff", 10, 39, 4, 1)), at = { 4.6, 7.4 }, mover = true } end
    local red, green, blue = bar("#ff0000", 0), bar("#00ff00", 10), bar("#0000ff", 20)
    rhomb.after(0.7, function() red:steer { 4, -4 } end)
    rhomb.on("tick", function() green.position = red.position end)
    rhomb.on("hud", function() blue.position = red.position end))");
  const auto left_of = [](const Surface& shown, Color color) {
    int left = INT_MAX;
    for_each_cell({{}, {320, 200}}, [&](Cell at) {
      if (unpack_argb(pixel_at(shown, {at.x, at.y})) == color) left = std::min(left, at.x);
    });
    return left;
  };
  std::set<int> columns;
  for (const double fraction : {0.0, 0.4, 1.0}) {
    const Surface shown = frame(fraction);
    columns.insert(left_of(shown, red));
    EXPECT_NEAR(left_of(shown, green), left_of(shown, red), 1) << fraction;
    EXPECT_NEAR(left_of(shown, blue), left_of(shown, red), 1) << fraction;
  }
  EXPECT_EQ(columns.size(), 3);
}

std::string name_of_view(const testing::TestParamInfo<const char*>& view) {
  return std::array{"Above", "Turned", "FirstPerson"}.at(view.index);
}

INSTANTIATE_TEST_SUITE_P(
    Views, Looks,
    testing::Values("", "camera.heading = 67.5",
                    "camera.view, camera.at, camera.angle, camera.pitch, camera.eye_height = "
                    "'first_person', { 9.5, 9.5, 0 }, 225, -18, 2.4"),
    name_of_view);

}  // namespace
}  // namespace rhomb::test
