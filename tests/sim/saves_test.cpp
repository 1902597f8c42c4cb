#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "first_person/views.hpp"
#include "sim/worlds.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;

/// A world in which everything happens, at the whim of the simulation's own random numbers.
struct Game {
  explicit Game(bool is_doom)
      : world(is_doom ? wad::load(peer::free_wad("freedoom2")).world
                      : tiled::make_world(tiled::load(island_file()))),
        start(FirstPersonView(world).start().feet),
        body(is_doom ? wad::player : Body{}) {}

  Position near(int reach) {
    return world.ground(start +
                        Offset{simulation.random(-reach, reach), simulation.random(-reach, reach)});
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      const std::vector<ThingId> things = world.things_near(start, 12);
      std::vector<ThingId> movers;
      std::ranges::copy_if(things, std::back_inserter(movers),
                           [&](ThingId id) { return simulation.body(id).has_value(); });
      const auto one_of = [&](const std::vector<ThingId>& ids) {
        return ids.empty() ? ThingId{} : ids[to_size(simulation.random(0, count_of(ids) - 1))];
      };
      const ThingId mover = one_of(movers);
      const Position place = near(6);
      const Cell cell = world.cell_at(place);
      const bool has_grid = !world.planes().empty();
      switch (simulation.random(0, 40)) {
        case 0:
          simulation.set_body(
              world.add(
                  {.type = world.find(things[0])->type, .position = start, .name = "é \"x\""}),
              body);
          break;
        case 1:
          simulation.walk_to(mover, place, 2);
          break;
        case 2:
          simulation.flock_to(mover, start);
          break;
        case 3:
          simulation.steer(mover, place - start);
          break;
        case 4:
          simulation.jump(mover, 5);
          break;
        case 5:
          simulation.use(mover);
          break;
        case 6:
          simulation.burst(place + Offset{0, 0, 0.5}, {.colors = {red, blue}}, 20);
          break;
        case 7:
          simulation.set_emitter(mover, {.additive = true}, 7);
          break;
        case 8:
          if (things.size() > 8 && simulation.random(0, 3) == 0) world.remove(one_of(things));
          break;
        case 9:
          if (has_grid) world.set_tile({}, cell, world.tile({}, world.cell_at(near(12))));
          break;
        case 10:
          if (has_grid) world.set_height(cell, Fixed(simulation.random(0, 3)) / 8);
          break;
        case 11:
          if (world.cells().contains(cell))
            world.set_data(cell, {"wood", 0.1 * static_cast<double>(simulation.ticks())});
          break;
        default:
          break;
      }
      simulation.tick();
    }
  }

  World world;
  Simulation simulation{world, 5};
  Position start;
  Body body;
};

class Saves : public testing::Test {
 protected:
  Folder folder;
  fs::path file = folder / "my game.save";
};

TEST_F(Saves, SaveLoadAndGoOnEqualsAnUnbrokenRun) {
  for (const bool is_doom : {false, true}) {
    Game unbroken(is_doom);
    Game broken(is_doom);
    for (int round = 0; round < (sanitized ? 2 : 8); ++round) {
      unbroken.play(300);
      save_game(file, unbroken.simulation, Properties({{"round", std::int64_t{round}}}));
      // Into a game that has gone its own way, and into a new one.
      Game fresh(is_doom);
      broken.play(50 + round);
      unbroken.play(200);
      save_game(folder / "expected", unbroken.simulation);
      for (Game* game : {&broken, &fresh}) {
        EXPECT_EQ(load_game(file, game->simulation).number("round", -1), round);
        game->play(200);
        ASSERT_EQ(game->simulation.hash(), unbroken.simulation.hash()) << is_doom << ' ' << round;
        save_game(folder / "actual", game->simulation);
        ASSERT_TRUE(read_file(folder / "actual") == read_file(folder / "expected"));
        const Eye eye{unbroken.start, 45.0 * round};
        EXPECT_TRUE(alike(frame_of(FirstPersonView(game->world), {96, 64}, eye),
                          frame_of(FirstPersonView(unbroken.world), {96, 64}, eye)));
      }
    }
  }
}

TEST_F(Saves, KeepEveryKindOfProperty) {
  Yard yard;
  const Properties all({{"text", std::string("a\nb")},
                        {"flag", true},
                        {"whole", INT64_MAX},
                        {"real", 0.1},
                        {"endless", HUGE_VAL},
                        {"color", red},
                        {"file", fs::path("a b/c.png")},
                        {"object", ObjectReference{4}},
                        {"class", Properties({{"inner", 2.0}}), "Kind"},
                        {"list", std::vector<Property>{{"", false}}}});
  save_game(file, yard.simulation, all);
  const Properties loaded = load_game(file, yard.simulation);
  for (const Property& own : all)
    EXPECT_EQ(loaded.find(own.name)->value.index(), own.value.index()) << own.name;
  EXPECT_EQ(loaded.number("endless"), HUGE_VAL);
  save_game(folder / "again", yard.simulation, loaded);
  EXPECT_EQ(read_file(folder / "again"), read_file(file));
}

TEST_F(Saves, ThatAreDamagedNewerOrOfAnotherMapAreRefusedAndChangeNothing) {
  Yard yard;
  yard.world.add({.type = yard.world.add_type({.name = "late"}), .position = {3.25, 4}});
  save_game(file, yard.simulation);
  const std::string text = read_file(file);
  Yard other;
  other.run(3);
  const std::uint64_t before = other.simulation.hash();
  const auto cause = [&](const std::string& bytes) {
    return error_of([&] { return load_game(folder.write("bad.save", bytes), other.simulation); });
  };
  EXPECT_THAT(cause(text),
              HasSubstr("bad.save: it does not fit this world: the type \"late\" is missing"));
  EXPECT_THAT(cause(replaced(text, "\"state\":\"", "\"state\":\"A")), HasSubstr("checksum"));
  EXPECT_THAT(cause(text.substr(0, 150)), HasSubstr("cut short"));
  EXPECT_THAT(cause(replaced(text, "\"version\": 2", "\"version\": 3")), HasSubstr("newer"));
  EXPECT_THAT(cause(replaced(text, "\"version\": 2", "\"version\": \"1\"")),
              HasSubstr("no number"));
  EXPECT_THAT(cause("[]"), HasSubstr("not a save"));
  EXPECT_THAT(error_of([&] { return Replay(file, other.simulation); }), HasSubstr("not a replay"));
  EXPECT_EQ(other.simulation.hash(), before);
  Yard larger({20, 20});
  EXPECT_THAT(error_of([&] { return load_game(file, larger.simulation); }),
              HasSubstr("another map"));

  other.world.add_type({.name = "late"});
  EXPECT_EQ(cause("\xEF\xBB\xBF" + replaced(nlohmann::json::parse(text).dump(2), "\n", "\r\n")),
            "nothing");
}

TEST_F(Saves, ALiftThatTheGroundRaisesKeepsItsStopsWithinTheWorld) {
  const auto made = [] {
    World world({.size = {8, 8}});
    world.add({.type = world.add_type({}), .position = {5.5, 5.5, 118}, .lift = Lift{.rise = 1.5}});
    return world;
  };
  World world = made();
  const Simulation simulation(world);
  world.set_height({5, 5}, 1);
  save_game(folder / "lift.json", simulation);
  World other = made();
  Simulation loaded(other);
  load_game(folder / "lift.json", loaded);
  EXPECT_EQ(loaded.hash(), simulation.hash());
}

}  // namespace
}  // namespace rhomb::test
