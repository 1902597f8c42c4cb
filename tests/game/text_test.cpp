#include "pixel/text.hpp"

#include <gmock/gmock.h>

#include "core/numbers.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

TEST(Canvas, SetsKeptLettersWhereTheOutlinesOfTheWholeTextAre) {
  const std::string text =
      "AVAST, jolly Tyrolean! \u00C9t\u00E9 \u041F\u0440\u0438 illicit waffles";
  constexpr Size size{260, 120};
  for (const int height : {11, 23}) {
    game::Canvas canvas(size);
    canvas.text({}, text, {.size = height, .width = 250});
    const TextStyle style{.pixel_size = height, .wrap = true, .font_bytes = default_font()};
    DrawList list;
    list.fill(Typesetter().set(text, style, {250, 0}), Color::white(), FillRule::non_zero);
    Surface outlines(size);
    Renderer().draw(list, outlines);
    const ConstSurfaceView letters = canvas.pixels();
    int most = 0;
    int ink = 0;
    for_each_cell({{}, {size.width, size.height}}, [&](Cell at) {
      most =
          std::max(most, std::abs(letters.at({at.x, at.y}).a - outlines.view().at({at.x, at.y}).a));
      ink += letters.at({at.x, at.y}).a / 128;
    });
    // A letter may be an eighth of a pixel off, and two that touch are blended and not joined.
    EXPECT_LE(most, 64) << height;
    EXPECT_GT(ink, 300) << height;
  }
}

}  // namespace
}  // namespace rhomb::test
