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
  record.field(
      "preset", &W::preset,
      "The ready-made spray that gives whatever is left out here. Default: `\"sparkle\"`.");
  record.field("colors", &W::colors,
               "The colours of the particles. Each particle takes one of them.");
  record.field("additive", &W::additive,
               "With true, the particles add their light to what is behind them, and so glow.");
  record.field("size", &W::size, "The width of a particle, from 1 to 64 pixels.");
  record.field("life", &W::life, "The most seconds that a particle lasts.");
  record.field("velocity", &W::velocity,
               "How fast the particles set out, in cells or pixels a second.");
  record.field("scatter", &W::scatter,
               "Each particle sets out faster or slower by up to this much, along each axis.");
  record.field("gravity", &W::gravity, "The downward speed that a particle gains in a second.");
  record.field("side_bounce", &W::side_bounce,
               "The share of its speed that a particle keeps off a wall, from 0 to 1.");
  record.field("floor_bounce", &W::floor_bounce,
               "The share of its speed that a particle keeps off a floor, from 0 to 1.");
  record.field("ceiling_bounce", &W::ceiling_bounce,
               "The share of its speed that a particle keeps off a ceiling, from 0 to 1.");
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
      "burst(spray, place, count)",
      "Throws particles from a place, which bounce about the world: by default, 24 of them.",
      [](LuaWorld& self, const Sprayed& spray, const Place& place, Count count) {
        self.stage().simulation().burst(self.locate(place), spray_from(spray, game::spray_of),
                                        count.value_or(24));
      });
  Binder<ThingHandle>(all).function(
      "emit(spray, rate)",
      "Makes the thing give off so many particles a second, by default 30. With nil, it stops.",
      [](const ThingHandle& self, const std::optional<Sprayed>& spray, Count rate) {
        self.stage().simulation().set_emitter(self.id,
                                              spray ? spray_from(*spray, game::spray_of) : Spray(),
                                              spray ? rate.value_or(30) : 0);
      });
  Binder<void>(all).function("burst(spray, x, y, count)",
                             "Throws particles from a pixel, which bounce about the screen: by "
                             "default, 200 of them. Saves do not hold these.",
                             [](Runtime& game, const Sprayed& spray, int x, int y, Count count) {
                               game.screen_particles().burst(
                                   {x, y}, spray_from(spray, game::on_screen), count.value_or(200));
                             });
}

}  // namespace rhomb::script
