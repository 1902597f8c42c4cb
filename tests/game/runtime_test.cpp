// Games in C++, through the public headers alone.

#include <gmock/gmock.h>

#include "rhomb/rhomb.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using game::Loop;
using testing::HasSubstr;

struct Farm : game::Game {
  explicit Farm(game::Runtime& runtime) : Game(runtime) {
    camera.set({.follow = field.world().add({.position = {4, 4}, .name = "hero"})});
    controls().define("east", {"key d", "right"});
    every(0.25, "grow");
    after(100, "winter");
  }

  void on_input() override {
    camera.drive(controls().axis("key a", "east"), 0);
    if (controls().pressed("c")) {
      create({.size = {5, 5}}).world().set_data({1, 1}, {"ore", 3.0});
      cancel("winter");
      after(1, "bell");
      tween("dawn", {.seconds = 1000, .ease = game::Ease::linear});
      settings().set({"volume", 0.5});
    }
    if (controls().pressed("s")) save_game("farm", "Day one");
    if (controls().pressed("l")) load_game("farm");
  }
  void on_timer(const std::string& name) override { state().set({name, state().number(name) + 1}); }
  void on_tween(const std::string& name, double progress) override {
    state().set({name, progress});
  }
  void on_hud(game::Canvas& hud) override {
    hud.text({2, 2}, std::to_string(state().number("grow")));
  }

  game::Stage& field = create({.size = {16, 16}});
  game::CameraController& camera = field.add_camera();
};

class CppGame : public testing::Test {
 protected:
  [[nodiscard]] game::LoopOptions options() const {
    return {.folder = folder.path(), .saves = folder / "saves", .window = Size{160, 100}};
  }
  static void tick(Loop& loop, int count, const Input& input = {}) {
    for (int i = 0; i < count; ++i) {
      loop.take(input, {160, 100});
      loop.tick();
    }
    ASSERT_FALSE(loop.failure()) << loop.failure()->what();
  }

  Folder folder;
};

TEST_F(CppGame, GoesOnFromItsSaveAsIfUnbroken) {
  Loop first(game::make<Farm>, options());
  tick(first, 20, {.held = {"right"}});
  tick(first, 1, {.pressed = {"c"}});
  tick(first, 1, {.pressed = {"s"}});
  tick(first, 6100);
  first.finish();

  Loop second(game::make<Farm>, options());
  EXPECT_EQ(second.game()->saves().at(0).summary, "Day one");
  EXPECT_EQ(second.game()->settings().number("volume"), 0.5);
  tick(second, 1, {.pressed = {"l"}});
  tick(second, 6100);
  EXPECT_DOUBLE_EQ(second.game()->state().number("dawn"), 6102 / 60000.0);
  EXPECT_EQ(second.hash(), first.hash());
  auto& farm = dynamic_cast<Farm&>(*second.game());
  EXPECT_EQ(farm.state().number("grow"), 6122 / 15);
  EXPECT_EQ(farm.state().number("bell"), 1);
  EXPECT_EQ(farm.state().number("winter"), 0);
  EXPECT_EQ(farm.stages().at(1)->world().data({1, 1}).number("ore"), 3);
  EXPECT_GT(farm.field.world().find(farm.field.find("hero"))->position.x, 4.5);
}

TEST_F(CppGame, IsSteppedByAnyClockAndReplays) {
  game::LoopOptions own = options();
  own.record = folder / "replay";
  Loop played(game::make<Farm>, own);
  played.take({.held = {"q"}, .aliases = {.held = {"key a"}}}, {160, 100});
  for (int frame = 0; frame < 145; ++frame) played.draw(played.advance(1.0 / 144));
  played.finish();
  EXPECT_EQ(played.game()->time(), 1);

  own.replay = std::exchange(own.record, {});
  Loop replayed(game::make<Farm>, own);
  tick(replayed, static_cast<int>(replayed.length().value()));
  EXPECT_EQ(replayed.hash(), played.hash());
}

TEST_F(CppGame, ASaveNamesWhatALoadCouldNotMakeAgain) {
  const auto refusal = [&](const std::function<void(Farm&)>& change) {
    Loop loop(game::make<Farm>, options());
    change(dynamic_cast<Farm&>(*loop.game()));
    loop.take({.pressed = {"s"}}, {160, 100});
    loop.tick();
    return std::string(loop.failure() ? loop.failure()->what() : "");
  };
  EXPECT_THAT(refusal([](Farm& farm) { farm.add("attic", World()); }), HasSubstr("\"attic\""));
  EXPECT_THAT(refusal([](Farm& farm) { farm.field.world().add_plane({"roofs"}); }),
              HasSubstr("\"roofs\""));
  EXPECT_THAT(refusal([](Farm& farm) {
                World& world = farm.field.world();
                world.add({.type = world.add_type({.name = "cow"})});
              }),
              HasSubstr("\"cow\""));
  EXPECT_FALSE(fs::exists(folder / "saves/farm.save"));
}

TEST_F(CppGame, AFadeGoesOnThroughALoadAndABusSilencesItsSounds) {
  fs::copy_file(RHOMB_EXAMPLES "/../games/island/sound/take.wav", folder / "a.wav");
  Loop loop(game::make<Farm>, options());
  loop.game()->fade(Color::white(), 0.5);
  tick(loop, 1, {.pressed = {"s"}});
  tick(loop, 1, {.pressed = {"l"}});
  tick(loop, 27);
  EXPECT_TRUE(loop.game()->is_fading());
  tick(loop, 1);
  EXPECT_FALSE(loop.game()->is_fading());
  EXPECT_EQ(loop.draw().at({80, 50}), Color::white());

  const auto peak_on = [&](const std::string& bus) {
    loop.game()->play("a.wav", VoiceOptions{}, bus);
    std::vector<float> samples(2000);
    loop.mixer().mix(samples);
    return std::ranges::max(samples);
  };
  loop.game()->set_volume("voices", 0);
  EXPECT_EQ(peak_on("voices"), 0);
  EXPECT_GT(peak_on("effects"), 0.1);
  EXPECT_THROW(peak_on("steps"), Error);
}

TEST(Canvas, WritesTextWithNoGame) {
  game::Canvas canvas({100, 40});
  const Size size = canvas.text({10, 5}, "Hello", {.size = 20});
  EXPECT_EQ(size, canvas.measure("Hello", {.size = 20}));
  const Rect ink = canvas.sprite().visible_bounds();
  EXPECT_GT(ink.width, 40);
  EXPECT_TRUE(Rect::at({10, 5}, size).contains(ink.corner()));
}

}  // namespace
}  // namespace rhomb::test
