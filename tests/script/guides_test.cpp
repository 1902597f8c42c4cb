// The manual's guides, followed in the template that they begin with.

#include "core/files.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

class Guide : public Lua {
 protected:
  /// Starts the template with the Lua of a page, and `more` after that.
  void follow(const std::string& page, const std::string& more) {
    const fs::path root = fs::path(RHOMB_EXAMPLES).parent_path();
    fs::copy(root / "templates/isometric", folder / "game", fs::copy_options::recursive);
    const std::string text = read_file(root / "docs" / page);
    std::string source = read_file(folder / "game/main.lua");
    for (std::size_t at = 0; (at = text.find("```lua", at)) != std::string::npos;) {
      at += 6;
      source += text.substr(at, text.find("```", at) - at);
    }
    start(source + more, {.window = Size{640, 360}});
    tick();
  }
};

TEST_F(Guide, TheCharacterWalksHerRoundAndTakesACoin) {
  follow("guides/character.md", R"(
    mara:on("arrive", function() print(mara.data.stop) end)
    rhomb.key("n", function() hero.position, state.coins = mara.position + { 1, 0 }, 2 end)
    rhomb.key("p", function() print(state.coins) end))");
  tick(480);
  EXPECT_THAT(printed(), testing::StartsWith("2|3|1"));
  for (const char* key : {"n", "key e", "return", "return", "p"}) {
    press(key);
    tick(3);
  }
  EXPECT_EQ(printed(), "1");
}

TEST_F(Guide, TheBuildingIsBuiltWhereThereIsRoomAndTheRoomIsEnteredByItsDoor) {
  follow("guides/building.md", R"(
    hero:walk_to({ 32, 30.5 }, 0)
    hero:on("arrive", function() print(world:sector_at(hero) ~= nil) end)
    local before, site = #world:things("cottage"), nil
    for y = 0, 43 do for x = 0, 43 do
      if world:is_free(world:center(x, y), ghost) then site = world:center(x, y) end
    end end
    rhomb.key("g", function()
      local eye = world:spawn { at = site, speed = 1, solid = false }
      camera = world:camera { follow = eye, offset = { 0, 0 }, stays_on_map = false }
    end)
    rhomb.key("p", function() print(#world:things("cottage") - before) end))");
  tick(420);
  press("g");
  for (int tries = 0; tries < 2; ++tries) {
    tick(2, {.held = {"mouse right"}, .mouse = {320, 180}});
    tick(2, {.mouse = {320, 180}});
    press("p");
  }
  EXPECT_EQ(printed(), "true|1|1");
}

TEST_F(Guide, TheCrowdComesToTheHero) {
  follow("guides/crowd.md", R"(
    hero.position = { 31.5, 30.5 }
    local arrived = 0
    world:on("arrive", "fan", function() arrived = arrived + 1 end)
    rhomb.key("p", function() print(arrived > 20) end))");
  press("key f");
  tick(400);
  press("p");
  EXPECT_EQ(printed(), "true");
}

TEST_F(Guide, TheCoordinatesGoFromOneKindToAnother) {
  follow("coordinates.md",
         "print(x, y, hit.thing ~= nil, hero:distance(middle), hero:distance(ahead))");
  EXPECT_EQ(printed(), "27\t24\ttrue\t0.0\t1.0");
}

}  // namespace
}  // namespace rhomb::test
