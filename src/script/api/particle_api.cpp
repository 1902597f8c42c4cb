// Bursts and emitters, in a world and on the screen.

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct SprayWishes {
  game::Preset preset = game::Preset::sparkle;
  std::optional<std::vector<Color>> colors;
  std::optional<bool> additive;
  std::optional<int> size;
  std::optional<double> life;
  std::optional<Coordinates> velocity;
  std::optional<Coordinates> scatter;
  std::optional<double> gravity;
  std::optional<Fixed> side_bounce;
  std::optional<Fixed> floor_bounce;
  std::optional<Fixed> ceiling_bounce;
};

void describe(Record<SprayWishes>& record) {
  using W = SprayWishes;
  record.title("Spray",
               "How particles set out. On the screen, lengths are in pixels and y is downward.");
  record.field("preset", &W::preset, "Gives what is left out. Default: sparkle.");
  record.field("colors", &W::colors, "Each takes one.");
  record.field("additive", &W::additive, "They glow.");
  record.field("size", &W::size, "In pixels.");
  record.field("life", &W::life, "The longest that one lasts.");
  record.field("velocity", &W::velocity, "For each second.");
  record.field("scatter", &W::scatter, "Each is faster or slower by up to this, along each axis.");
  record.field("gravity", &W::gravity, "The speed that they gain in a second.");
  record.field("side_bounce", &W::side_bounce, "The share of its speed that one keeps off a wall.");
  record.field("floor_bounce", &W::floor_bounce, "The same off a floor.");
  record.field("ceiling_bounce", &W::ceiling_bounce, "The same off a ceiling.");
}

namespace {

using Sprayed = std::variant<game::Preset, SprayWishes>;
using Count = std::optional<int>;

Spray spray_from(const Sprayed& given, Spray (*usual)(game::Preset)) {
  if (const auto* preset = std::get_if<game::Preset>(&given)) return usual(*preset);
  constexpr double tick = 1.0 / Simulation::ticks_per_second;
  const auto for_a_tick = [](Vector own) {
    return Offset{own.x * tick, own.y * tick, own.z * tick};
  };
  const auto& wishes = std::get<SprayWishes>(given);
  Spray spray = usual(wishes.preset);
  spray.colors = wishes.colors.value_or(spray.colors);
  spray.additive = wishes.additive.value_or(spray.additive);
  spray.size = wishes.size.value_or(spray.size);
  if (wishes.life) spray.energy = round_to_int(*wishes.life / tick);
  if (wishes.velocity) spray.velocity = for_a_tick(*wishes.velocity);
  if (wishes.scatter) spray.scatter = for_a_tick(*wishes.scatter);
  if (wishes.gravity) spray.gravity = *wishes.gravity * tick * tick;
  spray.side_bounce = wishes.side_bounce.value_or(spray.side_bounce);
  spray.floor_bounce = wishes.floor_bounce.value_or(spray.floor_bounce);
  spray.ceiling_bounce = wishes.ceiling_bounce.value_or(spray.ceiling_bounce);
  return spray;
}

}  // namespace

void bind_particles(Catalogue& all) {
  Binder<WorldHandle>(all).function(
      "burst(spray, place, count)", "Throws particles that bounce about the world: by default, 24.",
      [](LuaWorld& self, const Sprayed& spray, const Place& place, Count count) {
        self.stage().simulation().burst(self.locate(place), spray_from(spray, game::spray_of),
                                        count.value_or(24));
      });
  Binder<ThingHandle>(all).function(
      "emit(spray, rate)",
      "Makes it give off so many particles a second, by default 30; or with nil, none.",
      [](const ThingHandle& self, const std::optional<Sprayed>& spray, Count rate) {
        self.stage().simulation().set_emitter(self.id,
                                              spray ? spray_from(*spray, game::spray_of) : Spray(),
                                              spray ? rate.value_or(30) : 0);
      });
  Binder<void>(all).function(
      "burst(spray, x, y, count)",
      "Throws particles that bounce about the screen: by default, 200. Saves do not hold these.",
      [](Runtime& game, const Sprayed& spray, int x, int y, Count count) {
        game.screen_particles().burst({x, y}, spray_from(spray, game::on_screen),
                                      count.value_or(200));
      });
}

}  // namespace rhomb::script
