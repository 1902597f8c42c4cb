// A whole game: walk with WASD and collect the coins. Tab switches the view, and F5 and F9 save and
// load. It takes a folder that `rhomb new` wrote, for its map and its art.

#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

struct CoinGame : game::Game {
  explicit CoinGame(game::Runtime& runtime) : Game(runtime) {
    const ThingId hero = town.world().add(
        {.type = add_type(town, "hero.json"), .position = town.start(), .name = "hero"});
    camera.set({.follow = hero, .cutaway = true});
    screen().title = "Coins";
  }

  void on_input() override {
    if (controls().pressed("tab")) camera.toggle_view();
    camera.drive(controls().axis("key a", "key d"), controls().axis("key s", "key w"));
    try {
      if (controls().pressed("f9")) load_game();
      if (!controls().pressed("f5")) return;
      save_game();
      message = "Saved.";
    } catch (const Error& error) {  // The disk is full, say.
      message = error.what();
    }
  }

  void on_events(game::Stage& stage) override {
    for (const Event& event : stage.simulation().events()) {
      const Thing* other = stage.world().find(event.other);
      if (other == nullptr || stage.world().type(other->type).name != "Coin") continue;
      play("coin.wav", {.stage = stage, .place = other->position});
      stage.world().remove(event.other);
      state().set({"coins", state().number("coins") + 1});
    }
  }

  void on_hud(game::Canvas& hud) override {
    const auto coins = static_cast<int>(state().number("coins"));
    hud.panel({12, 12, 150, 44});
    hud.text({24, 20}, "Coins: " + std::to_string(coins), {.size = 22});
    hud.text({24, 68}, message, {.shadow = Color::black()});
  }

  void on_loss(const game::Loss& loss) override { message = "Not kept: " + loss.what; }

  game::Stage& town = load("town.tmx");
  game::CameraController& camera = town.add_camera();
  std::string message;
};

int main(int count, char** words) try {
  game::Loop loop(game::make<CoinGame>, {.folder = count > 1 ? words[1] : ".", .id = "coin-game"});
  game::play(loop);
  return loop.failure() ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
