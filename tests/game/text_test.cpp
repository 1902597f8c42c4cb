// Text on a canvas: its letters, their order, its lines and its fonts.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/numbers.hpp"
#include "pixel/text/typesetter.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using game::Canvas;
using game::TextOptions;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Size sheet_size{260, 120};
const std::string shalom = "\u05E9\u05DC\u05D5\u05DD";
const std::string marhaba = "\u0645\u0631\u062D\u0628\u0627";

Sprite written(const std::string& text, const TextOptions& options = {}, double scale = 1) {
  Canvas canvas(sheet_size);
  canvas.scale({scale, scale});
  canvas.text({4, 4}, text, options);
  return canvas.sprite();
}

/// What is on each line.
std::vector<std::string> lines_of(const std::string& text, const TextOptions& options) {
  Canvas canvas({1, 1});
  std::map<double, std::string> rows;
  for (int i = 0; i < count_of(text); ++i)
    rows[canvas.caret(text, i, options).y] += text[to_size(i)];
  std::vector<std::string> lines;
  for (const auto& row : rows) lines.push_back(row.second);
  return lines;
}

TEST(Text, KeptLettersAreWhereTheOutlinesOfTheWholeTextAre) {
  const std::string text = "AVAST, jolly Tyrolean! \u00C9t\u00E9 \u041F\u0440\u0438 " + marhaba;
  // At these sizes, Tiled's lines are as far apart as a canvas's.
  for (const int size : {12, 16}) {
    Canvas canvas(sheet_size);
    canvas.text({}, text, {.size = size, .width = 250});
    const TextStyle style{.family = "DejaVu Sans", .pixel_size = size, .wrap = true};
    DrawList list;
    list.fill(Typesetter().set(text, style, {250, 0}), Color::white(), FillRule::non_zero);
    Surface outlines(sheet_size);
    Renderer().draw(list, outlines);
    // A letter may be an eighth of a pixel off, and two that touch are blended and not joined.
    EXPECT_TRUE(alike(canvas.pixels(), outlines, 64)) << size;
    EXPECT_GT(canvas.sprite().visible_bounds().width, 150) << size;
  }
}

// Unicode has code points for the joined forms, and U+202D has them set in the order given.
TEST(Text, IsJoinedAndOrderedAsUnicodeSays) {
  const std::string molash = "\u05DD\u05D5\u05DC\u05E9";
  const std::vector<std::pair<std::string, std::string>> cases{
      {shalom, molash},
      {marhaba, "\uFE8E\uFE92\uFEA3\uFEAE\uFEE3"},
      {"go " + shalom + " 12 on", "go 12 " + molash + " on"},
      {shalom + " (abc) 12!", "!12 (abc) " + molash},
      {"e\u0301", "\u00E9"}};
  TextOptions left{.align = game::Align::left};
  for (const auto& [logical, visual] : cases) {
    const Sprite expected = written("\u202D" + visual + "\u202C", left);
    EXPECT_TRUE(alike(written(logical, left).pixels(), expected.pixels())) << logical;
  }
  left.direction = game::TextDirection::right_to_left;
  EXPECT_TRUE(alike(written("abc!", left).pixels(), written("!abc").pixels()));
}

TEST(Text, EachParagraphStandsOnTheSideWhereItBegins) {
  Canvas canvas({1, 1});
  const std::string text = shalom + "\nabc";
  EXPECT_NEAR(canvas.caret(text, 0, {.width = 200}).x, 200, 1e-9);
  EXPECT_EQ(canvas.caret(text, 9, {.width = 200}).x, 0);
  EXPECT_EQ(canvas.caret(text, 8, {.align = game::Align::left, .width = 200}).x, 0);
}

TEST(Text, ALetterIsWhatAReaderTakesForOne) {
  Canvas canvas({1, 1});
  const std::vector<std::pair<std::string, int>> cases{
      {"", 0},
      {"a b\r\nc\n", 6},
      {"e\u0301\u0302x", 2},
      {"\n\u0301", 2},
      {"\u0644\u0627", 2},
      {"\u2665\uFE0F", 1},
      {"\U0001F1EB\U0001F1F7\U0001F1EE\U0001F1F9", 2},
      {"\U0001F468\u200D\U0001F469\u200D\U0001F467", 1},
      {"\u1112\u1161\u11AB", 1},
      {"a\xFF\xFEz", 4}};
  for (const auto& [text, count] : cases) EXPECT_EQ(canvas.letters(text), count) << text;
}

TEST(Text, LinesBreakWhereUnicodeAllows) {
  const TextOptions ten{.size = 8, .font = "pixel", .width = 60};
  EXPECT_THAT(lines_of("a well-known word", ten), ElementsAre("a well-", "known word"));
  EXPECT_THAT(lines_of("it is vrai ! ok", ten), ElementsAre("it is ", "vrai ! ok"));
  EXPECT_THAT(lines_of("walk 10\u00A0leagues", {.width = 100}),
              ElementsAre("walk ", "10\u00A0leagues"));
  EXPECT_THAT(lines_of("abcdefghijklm\r\nn", ten), ElementsAre("abcdefghij", "klm\r\n", "n"));
  // Japanese breaks between any two letters, but not before a full stop.
  EXPECT_THAT(lines_of("\u3042\u3044\u3046\u3002", {.size = 8, .font = "pixel", .width = 18}),
              ElementsAre("\u3042\u3044", "\u3046\u3002"));
}

TEST(Text, RevealedLettersStandWhereTheyWillInTheEnd) {
  const TextOptions narrow{.width = 90};
  EXPECT_TRUE(alike(written("the first staircase", {.width = 90, .reveal = 13}).pixels(),
                    written("the first\nsta", narrow).pixels()));
  // Of Hebrew, the right comes first.
  const Rect all = written(shalom).visible_bounds();
  const Rect first = written(shalom, {.reveal = 1}).visible_bounds();
  EXPECT_EQ(first.right(), all.right());
  EXPECT_GT(first.x, all.x + all.width / 2);
  EXPECT_TRUE(written(shalom, {.outline = red, .reveal = 0}).visible_bounds().empty());
}

TEST(Text, SpansChangeOnlyColours) {
  Canvas canvas(sheet_size);
  canvas.text({4, 4}, {{marhaba.substr(0, 6)}, {""}, {marhaba.substr(6), red}},
              {.size = 40, .color = blue});
  const Sprite whole = written(marhaba, {.size = 40});
  const double seam = 4 + canvas.caret(marhaba, 6, {.size = 40}).x;
  for_each_cell({{}, {sheet_size.width, sheet_size.height}}, [&](Cell at) {
    const Color own = canvas.pixels().at({at.x, at.y});
    ASSERT_EQ(own.a, whole.pixels().at({at.x, at.y}).a);
    if (own.a < 255 || std::abs(at.x - seam) < 2) return;
    ASSERT_EQ(own, at.x < seam ? red : blue);
  });
}

TEST(Text, AClickOnACaretFindsItAgain) {
  Canvas canvas({1, 1});
  const std::string reversed = marhaba + " \u0644\u0627 " + shalom + " " + marhaba;
  for (const std::string& text : {std::string("Ve\u0301ry long words\n\nwrap here "), reversed}) {
    for (const TextOptions& options :
         {TextOptions{.width = 70}, TextOptions{.align = game::Align::center}}) {
      std::set<int> found;
      for (int byte = 0; byte <= count_of(text); ++byte) {
        const Vec2 top = canvas.caret(text, byte, options);
        const int index = canvas.index_at(text, top + Vec2{0.4, 5}, options);
        EXPECT_LE(index, byte);
        EXPECT_EQ(canvas.caret(text, index, options), top);
        found.insert(index);
      }
      EXPECT_EQ(count_of(found), canvas.letters(text) + 1) << text;
    }
  }
  EXPECT_EQ(canvas.index_at("ab\ncd", {999, -50}), 2);
  EXPECT_EQ(canvas.index_at("ab\ncd", {-999, 999}), 3);
  EXPECT_EQ(canvas.caret("abc", 99, {.font = "pixel"}), (Vec2{36, 0}));
}

TEST(Text, UnderAScaleItIsAsSharpAsAtThatSize) {
  for (const char* font : {"", "pixel"}) {
    const Sprite scaled = written("Shiny", {.font = font}, 3);
    const Sprite large = written("Shiny", {.size = 48, .font = font});
    EXPECT_TRUE(alike(scaled.pixels().part(scaled.visible_bounds()),
                      large.pixels().part(large.visible_bounds())))
        << font;
  }
}

TEST(Text, AnOutlineLiesAllRoundAndUnderTheLetters) {
  for (const char* font : {"", "pixel"}) {
    const Sprite bare = written("HIH", {.size = 32, .font = font});
    const Sprite lined =
        written("HIH", {.size = 32, .font = font, .outline = red, .outline_width = 3});
    for_each_cell({{}, {100, 50}}, [&](Cell at) {
      if (bare.pixels().at({at.x, at.y}).a < 255) return;
      ASSERT_EQ(lined.pixels().at({at.x, at.y}), Color::white());
      for (const Point step : {Point{3, 0}, Point{-3, 0}, Point{0, 3}, Point{0, -3}})
        ASSERT_GT(lined.pixels().at(Point{at.x, at.y} + step).a, 240) << font;
    });
    EXPECT_NEAR(lined.visible_bounds().width, bare.visible_bounds().width + 6, 1) << font;
  }
}

class BitmapFonts : public testing::Test {
 protected:
  /// "A" is a red square of 4, and "E" with an accent a blue one.
  std::string font(const std::string& text) {
    Surface page({10, 4});
    for_each_cell({{}, {8, 4}}, [&](Cell at) {
      page.view().set({at.x, at.y}, at.x < 4 ? red : blue);
    });
    fs::create_directories(folder / "the art");
    save_image(folder / "the art/page.png", page);
    return folder.write("font.FNT", text);
  }

  Folder folder;
  const std::string plain_form =
      "\xEF\xBB\xBFinfo face=\"Two words\" size=-8 padding=0,0,0,0\r\n"
      "common lineHeight=10 base=8 pages=1 packed=0\r\n"
      "page id=0 file=\"the art\\page.png\"\r\n"
      "char id=65   x=0 y=0 width=4 height=4 xoffset=1 yoffset=3 xadvance=6 page=0 "
      "letter=\"\"\"\r\n"
      "char id=201 x=4 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5 page=0\r\n"
      "kerning first=65 second=201 amount=-1\r\n";
};

TEST_F(BitmapFonts, PutEachLetterWhereTheFileSays) {
  const std::string xml = R"(<?xml version="1.0"?><font><info size="8"/>
    <common lineHeight="10" base="8"/><pages><page id="0" file="the art/page.png"/></pages><chars>
    <char id="65" x="0" y="0" width="4" height="4" xoffset="1" yoffset="3" xadvance="6"/>
    <char id="201" x="4" y="0" width="4" height="4" xoffset="0" yoffset="0" xadvance="5"/>
    </chars><kernings><kerning first="65" second="201" amount="-1"/></kernings></font>)";
  Canvas expected(sheet_size);
  expected.rect({2, 6}, {8, 8}, red);
  expected.rect({10, 0}, {8, 8}, blue);
  for (const std::string& form : {plain_form, xml}) {
    Canvas canvas(sheet_size);
    EXPECT_EQ(canvas.text({}, "A\u00C9", {.size = 17, .font = font(form)}), (Size{20, 20}));
    EXPECT_TRUE(alike(canvas.pixels(), expected.pixels()));
  }
}

TEST_F(BitmapFonts, LeaveWhatTheyLackToTheNextFontAndLastToTheBuiltInOne) {
  Canvas canvas({1, 1});
  const TextOptions both{.size = 8, .font = "pixel", .fallback_fonts = {font(plain_form)}};
  EXPECT_EQ(canvas.measure("A\u00C9", both), (Size{6 + 5, 9}));
  EXPECT_EQ(canvas.measure(marhaba, both).width, canvas.measure(marhaba, {.size = 8}).width);
}

TEST_F(BitmapFonts, ThatAreWrongAreRefusedWithTheirLine) {
  const auto error = [&](const std::string& text) {
    return error_of([&] { return Canvas({1, 1}).measure("A", {.font = font(text)}); });
  };
  EXPECT_THAT(error(replaced(plain_form, "xadvance=5", "xadvance=wide")),
              HasSubstr("font.FNT: line 5: xadvance is \"wide\""));
  EXPECT_THAT(error(replaced(plain_form, "x=4", "x=40")),
              HasSubstr("line 5: the char lies outside"));
  EXPECT_THAT(error(replaced(plain_form, "page id=0", "page id=1")), HasSubstr("line 4"));
  EXPECT_THAT(error(replaced(plain_form, "packed=0", "packed=1")), HasSubstr("without packing"));
  EXPECT_THAT(error(replaced(plain_form, "page.png", "gone.png")), HasSubstr("gone.png"));
  EXPECT_THAT(error("BMF\3"), HasSubstr("binary"));
  EXPECT_THAT(error(""), HasSubstr("not a BMFont"));
}

}  // namespace
}  // namespace rhomb::test
