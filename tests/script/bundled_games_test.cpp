// The template `rpg`, and the adventure's clicks.

#include "core/files.hpp"
#include "script/interface.hpp"

namespace rhomb::test {
namespace {

class BundledGame : public Interface {
 protected:
  /// A copy of it, with more in its main.lua.
  void open_copy(const std::string& name, const std::string& more) {
    fs::copy(fs::path(RHOMB_EXAMPLES).parent_path() / name, folder / "game",
             fs::copy_options::recursive);
    open(read_file(folder / "game/main.lua") + more);
  }

  void begin_rpg(const std::string& more) {
    open_copy("templates/rpg", "local items = require 'items' " + more);
    tap({"return"});
    tick(1, {.typed = {{"Ада"}}});
    tap({"return"});
  }
};

TEST_F(BundledGame, TheRpgIsWonOverThreeMapsWithALoadInTheLast) {
  // It does what a click on each thing would.
  begin_rpg(R"(
    local function next_thing(world)
      if world:find("elder") and (items.find("bell") or not state.has_quest) then return world:find("elder") end
      for _, thing in ipairs(world:things_near(state.hero, 40)) do
        if thing:is("Foe") or thing:is("Loot") or thing:is("Chest") and not thing.data.is_empty then return thing end
      end
    end
    rhomb.every(0.25, function()
      local hero = state.hero
      if hero.data.health <= 10 and items.find("potion") then items.use(items.find("potion")) end
      if state.line or state.is_travelling or hero.action then return end
      if state.seen ~= hero.world.name then
        state.seen = hero.world.name
        print(state.seen, #hero.data.layers)
        if state.seen ~= "crypt.tmx" then return end
        rhomb.save_game()
        return rhomb.load_game()
      end
      local thing, warps = next_thing(hero.world), hero.world:things("warp")
      state.target = thing and not thing:is("Loot") and thing or nil
      if not state.target then hero:walk_to(thing or warps[items.find("bell") and 1 or #warps]) end
    end))");
  for (int i = 0; i < 600 && !shows("Quit"); ++i) {
    tap({"return"});
    tick(18);
  }
  EXPECT_EQ(printed(), "village.tmx\t0|woods.tmx\t3|crypt.tmx\t4|woods.tmx\t4|village.tmx\t4");
  EXPECT_TRUE(shows("The bell rings again"));
}

TEST_F(BundledGame, InTheRpgABlowLandsOnItsFrameWithWhatIsWorn) {
  begin_rpg(R"(
    local dummy = state.hero.world:spawn { class = "Foe", sprite = "art/skeleton.json",
      at = state.hero.position + { 1, 0 }, data = { health = 20, most_health = 20, armor = 0, attack = 0 } }
    local health = 20
    items.give("sword")
    items.give("axe")
    rhomb.on("hud", function()
      if dummy.data.health < health then print(state.hero.action_frame, health - dummy.data.health) end
      health = dummy.data.health
    end))");
  for (const std::vector<std::string>& keys :
       std::vector<std::vector<std::string>>{{"space"}, {"i", "return", "i", "space"}}) {
    tap(keys);
    tick(40);
  }
  EXPECT_EQ(printed(), "4\t4|4\t5");
}

TEST_F(BundledGame, TheRpgsLanguagesHaveTheSameWordsAndArabicIsMirrored) {
  begin_rpg(R"(
    local english, russian, arabic = require "words.en", require "words.ru", require "words.ar"
    for name in pairs(english) do assert(russian[name] and arabic[name], name) end
    for name in pairs(russian) do assert(arabic[name], name) end)");
  EXPECT_LT(place_of("Ада").x, 200);
  tap({"escape"});
  click("English");
  click("Русский");
  click("متابعة");
  EXPECT_GT(place_of("Ада").x, 760);
  EXPECT_EQ(printed(), "");
}

TEST_F(BundledGame, InTheAdventureAClickOnTheOutsideOfAHouseLeadsToItsFoot) {
  open_copy("games/island", R"(
    rhomb.key("f1", function()
      local roof, hero = island.world:find("roof"), island.hero
      local start = hero.position
      for _, offset in ipairs { { -1, 2.5, -1 }, { 1, 2.5, -0.5 }, { 3, 0, -1 }, { 0, 1, 1 } } do
        hero.position = start
        island.camera:settle()
        local pixel = island.camera:project(roof.position + offset)
        assert(island.camera:pick(pixel.x, pixel.y).position.z > start.z + 2)
        require("errands").go(pixel.x, pixel.y)
        rhomb.wait(7)
        print(hero.storey, hero:distance(start) > 1)
      end
    end))");
  tap({"f1"});
  tick(4 * 7 * 60);
  EXPECT_EQ(printed(), "0\ttrue|0\ttrue|0\ttrue|0\ttrue");
}

}  // namespace
}  // namespace rhomb::test
