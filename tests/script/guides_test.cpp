// The manual's guides, followed from what they begin with.

#include "core/files.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

class Guide : public Lua {
 protected:
  /// Copies the template into the game's folder, and returns its script.
  std::string new_town() {
    fs::copy(root / "templates/isometric", folder / "game", fs::copy_options::recursive);
    return read_file(folder / "game/main.lua");
  }

  /// Starts `source` with the Lua of a page added to it, and `more` after that.
  void follow_from(std::string source, const std::string& page, const std::string& more) {
    const std::string text = read_file(root / "docs" / page);
    for (std::size_t at = 0; (at = text.find("```lua", at)) != std::string::npos;) {
      at += 6;
      source += text.substr(at, text.find("```", at) - at);
    }
    start(source + more, {.window = Size{640, 360}});
    tick();
  }

  void follow(const std::string& page, const std::string& more) {
    follow_from(new_town(), page, more);
  }

  /// Leaves a few ticks after each key, as a player does.
  void press_in_turn(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      press(key);
      tick(3);
    }
  }

  const fs::path root = fs::path(RHOMB_EXAMPLES).parent_path();
};

TEST_F(Guide, TheCharacterWalksHerRoundAndTakesACoin) {
  follow("guides/character.md", R"(
    mara:on("arrive", function() print(mara.data.stop) end)
    rhomb.key("n", function() hero.position, state.coins = mara.position + { 1, 0 }, 2 end)
    rhomb.key("p", function() print(state.coins) end))");
  tick(480);
  EXPECT_THAT(printed(), testing::StartsWith("2|3|1"));
  press_in_turn({"n", "key e", "return", "return", "p"});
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

TEST_F(Guide, TheShopFillsTheBarAndTheMenuHasTheGamesButtonAndSetting) {
  std::string source = new_town();
  const std::size_t setup = source.find("menu.setup {");  // The page has you delete this call.
  source.erase(setup, source.find("\n}\n", setup) + 3 - setup);
  follow_from(source, "guides/interface.md", R"(
    local bar, shown = ui.bar, nil
    ui.bar = function(share, options) shown = share bar(share, options) end
    state.coins, hero.position = 4, { 29.5, 28.5 }
    rhomb.on("hud", function()
      if not rhomb.pressed("p") then return end
      print(shown, state.coins, state.is_shopping, hero:distance("start") < 0.5, hero.shadow)
    end))");
  press_in_turn({"b", "return", "p"});
  EXPECT_EQ(printed(), "0.5\t3\ttrue\tfalse\ttrue");
  press_in_turn({"down", "return", "b", "p"});
  EXPECT_EQ(printed(), "1.0\t0\tfalse\tfalse\ttrue");

  // The game's setting is the last on its page, and its button is two below the one for that page.
  press_in_turn({"escape", "down", "down", "return", "up", "return", "escape"});
  press_in_turn({"down", "down", "return", "p"});
  EXPECT_EQ(printed(), "1.0\t0\tfalse\ttrue\tfalse");
}

TEST_F(Guide, TheDoomLevelIsWalkedAndItsExitLeadsToTheNextWithTheBonuses) {
  follow_from("", "guides/doom-level.md", R"(
    print(state.level, state.bonuses)
    ui.toast = print
    local function stand_before(special)
      for _, line in ipairs(world:lines()) do
        if line.special == special then
          local middle, along = (line.from + line.to) / 2, (line.to - line.from):angle()
          local place = middle + rhomb.direction(along + 90) / 2
          hero.position = { place.x, place.y, world:sectors()[line.front].floor }
          return hero:face(middle)
        end
      end
    end
    rhomb.key("p", function() print(hero:distance("start") > 1) end)
    rhomb.key("b", function() hero.position = "BON1" end)
    rhomb.key("k", function() hero.position = "BKEY" end)
    rhomb.key("l", function() stand_before(26) end) -- A door that needs the blue key
    rhomb.key("x", function() stand_before(11) end) -- The switch that ends the level
  )");
  tick(30, {.held = {"key w"}});
  press_in_turn({"p", "b", "l", "key e", "k", "x", "key e"});
  EXPECT_EQ(printed(), "E1M1\t0|true|That needs a key.|You have the blue key.|E1M2\t1");
}

TEST_F(Guide, TheCoordinatesGoFromOneKindToAnother) {
  follow("coordinates.md",
         "print(x, y, hit.thing ~= nil, hero:distance(middle), hero:distance(ahead))");
  EXPECT_EQ(printed(), "27\t24\ttrue\t0.0\t1.0");
}

}  // namespace
}  // namespace rhomb::test
