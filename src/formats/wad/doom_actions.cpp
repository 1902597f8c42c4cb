#include <array>

#include "formats/wad/line_action.hpp"

namespace rhomb::wad {
namespace {

using Effect = Operation::Effect;
using Kind = LineAction::Kind;
using Course = LineAction::Manner::Course;
using Model = LineAction::Manner::Model;
using enum Operation::Height;

constexpr int stays = 0;
constexpr int closes = 150;
constexpr int rests = 105;

constexpr LineAction door(double speed, int tics, std::string_view key = {}) {
  return {.operation = moving(Effect::open, zero, 0, speed, tics), .key = key};
}

constexpr LineAction floor_to(Operation::Height goal, int extra = 0, double speed = 1,
                              Model model = Model::none) {
  return {.operation = moving(Effect::floor, goal, extra, speed), .manner = {.model = model}};
}

constexpr LineAction ceiling_to(Operation::Height goal, int extra = 0, double speed = 1,
                                int tics = 0) {
  return {.operation = moving(Effect::ceiling, goal, extra, speed, tics)};
}

constexpr LineAction running(Course course, const Operation& operation) {
  return {.operation = operation, .manner = {course}};
}

constexpr LineAction light(int level) {
  return {.operation = {.effect = Effect::light, .by = level / 255.0}};
}

struct Special {
  /// Crossed once and often, used once and often, and on the door itself once and often.
  std::array<int, 6> numbers;
  LineAction action;
};

// Those that are shot stand among the used.
// clang-format off
constexpr auto specials = std::to_array<Special>({
    {{4, 90, 29, 63, 0, 1}, door(2, closes)},
    {{0, 0, 0, 0, 0, 26}, door(2, closes, "blue")},
    {{0, 0, 0, 0, 0, 27}, door(2, closes, "yellow")},
    {{0, 0, 0, 0, 0, 28}, door(2, closes, "red")},
    {{2, 86, 103, 61, 31}, door(2, stays)},
    {{0, 0, 0, 46}, door(2, stays)},
    {{0, 0, 0, 0, 32}, door(2, stays, "blue")},
    {{0, 0, 0, 0, 33}, door(2, stays, "red")},
    {{0, 0, 0, 0, 34}, door(2, stays, "yellow")},
    {{108, 105, 111, 114, 0, 117}, door(8, closes)},
    {{109, 106, 112, 115, 118}, door(8, stays)},
    {{0, 0, 133, 99}, door(8, stays, "blue")},
    {{0, 0, 135, 134}, door(8, stays, "red")},
    {{0, 0, 137, 136}, door(8, stays, "yellow")},
    {{3, 75, 50, 42}, ceiling_to(own_floor, 0, 2)},
    {{110, 107, 113, 116}, ceiling_to(own_floor, 0, 8)},
    {{16, 76, 175, 196}, ceiling_to(own_floor, 0, 2, 30 * 35)},
    {{145, 152, 41, 43}, ceiling_to(own_floor)},
    {{40, 151, 166, 186}, ceiling_to(highest_ceiling)},
    {{44, 72, 167, 187}, ceiling_to(own_floor, 8)},
    {{199, 201, 203, 205}, ceiling_to(lowest_ceiling)},
    {{200, 202, 204, 206}, ceiling_to(highest_floor)},
    {{25, 73, 49, 184}, running(Course::endless, moving(Effect::ceiling, own_floor, 8, 1))},
    {{141, 150, 165, 185}, running(Course::endless, moving(Effect::ceiling, own_floor, 8, 1))},
    {{6, 77, 164, 183}, running(Course::endless, moving(Effect::ceiling, own_floor, 8, 2))},
    {{57, 74, 168, 188}, running(Course::stop, {Effect::ceiling})},
    {{10, 88, 21, 62}, {.operation = moving(Effect::floor, lowest_floor, 0, 4, rests)}},
    {{121, 120, 122, 123}, {.operation = moving(Effect::floor, lowest_floor, 0, 8, rests)}},
    {{53, 87, 162, 181}, running(Course::endless, moving(Effect::floor, lowest_floor, 0, 1, rests))},
    {{54, 89, 163, 182}, running(Course::stop, {Effect::floor})},
    {{227, 228, 229, 230}, running(Course::whole, moving(Effect::floor, next_floor, 0, 4))},
    {{231, 232, 233, 234}, running(Course::whole, moving(Effect::floor, next_lower_floor, 0, 4))},
    {{38, 82, 23, 60}, floor_to(lowest_floor)},
    {{37, 84, 159, 177}, floor_to(lowest_floor, 0, 1, Model::neighbour_at_goal)},
    {{19, 83, 102, 45}, floor_to(highest_floor)},
    {{36, 98, 71, 70}, floor_to(highest_floor, 8, 4)},
    {{219, 220, 221, 222}, floor_to(next_lower_floor)},
    {{5, 91, 101, 64}, floor_to(lowest_ceiling)},
    {{56, 94, 55, 65}, floor_to(lowest_ceiling, -8)},
    {{119, 128, 18, 69}, floor_to(next_floor)},
    {{130, 129, 131, 132}, floor_to(next_floor, 0, 4)},
    {{22, 95, 20, 68}, floor_to(next_floor, 0, 0.5, Model::front_at_once)},
    {{58, 92, 161, 180}, floor_to(own_floor, 24)},
    {{143, 148, 15, 66}, floor_to(own_floor, 24, 0.5, Model::front_at_once)},
    {{59, 93, 160, 179}, floor_to(own_floor, 24, 1, Model::front_at_once)},
    {{144, 149, 14, 67}, floor_to(own_floor, 32, 0.5, Model::front_at_once)},
    {{142, 147, 140, 178}, floor_to(own_floor, 512)},
    {{0, 0, 24}, floor_to(lowest_ceiling)},
    {{0, 0, 47}, floor_to(next_floor, 0, 0.5, Model::front_at_once)},
    {{153, 154, 189, 190}, floor_to(own_floor, 0, 1, Model::front_at_once)},
    {{239, 240, 241, 78}, floor_to(own_floor, 0, 1, Model::neighbour_at_goal)},
    {{30, 96, 158, 176}, {Kind::up_by_texture, moving(Effect::floor, own_floor, 0, 1)}},
    {{146, 155, 9, 191}, {Kind::donut, moving(Effect::floor, zero, 0, 0.5)}},
    {{8, 256, 7, 258}, {.operation = moving(Effect::stairs, own_floor, 8, 0.25)}},
    {{100, 257, 127, 259}, {.operation = moving(Effect::stairs, own_floor, 16, 4)}},
    {{35, 79, 170, 139}, light(35)},
    {{13, 81, 171, 138}, light(255)},
    {{12, 80, 169, 192}, {Kind::brightest_light}},
    {{104, 157, 173, 194}, {Kind::darkest_light}},
    {{39, 97, 174, 195}, {Kind::teleport}},
    {{125, 126}, {Kind::teleport}},
    {{207, 208, 209, 210}, {.kind = Kind::teleport, .turns = false}},
    {{268, 269}, {.kind = Kind::teleport, .turns = false}},
    {{243, 244}, {Kind::teleport_to_line}},
    {{266, 267}, {Kind::teleport_to_line}},
    {{262, 263}, {.kind = Kind::teleport_to_line, .turns = false}},
    {{264, 265}, {.kind = Kind::teleport_to_line, .turns = false}},
    {{0, 52, 11}, {Kind::exit}},
    {{0, 0, 197}, {Kind::exit}},
    {{0, 124, 51}, {Kind::secret_exit}},
    {{0, 0, 198}, {Kind::secret_exit}},
    {{48}, {.kind = Kind::scroll, .number = 35}},
    {{85}, {.kind = Kind::scroll, .number = -35}},
    {{271}, {.kind = Kind::sky, .turns = false}},
    {{272}, {Kind::sky}},
    {{242}, {Kind::lend_heights}},
    {{213}, {Kind::lend_floor_light}},
    {{261}, {Kind::lend_ceiling_light}},
});
constexpr std::array for_monsters_too{1, 4, 10, 39, 88, 97, 174, 195, 207, 208, 209, 210, 243, 244,
                                      262, 263};
constexpr std::array for_monsters_alone{125, 126, 264, 265, 266, 267, 268, 269};
constexpr std::array for_shots{24, 46, 47, 197, 198};
// clang-format on

/// A field of a generalised special.
constexpr int bits_of(int special, int first, int count) {
  return special >> first & ((1 << count) - 1);
}

/// Its goals are by the bits 7 to 9, and bit 6 says whether it goes up.
LineAction generalised_surface(int special, bool of_ceiling) {
  const bool rises = bits_of(special, 6, 1) != 0;
  const std::array goals =
      of_ceiling ? std::array{highest_ceiling, lowest_ceiling,
                              rises ? next_ceiling : next_lower_ceiling, highest_floor, own_floor}
                 : std::array{highest_floor, lowest_floor, rises ? next_floor : next_lower_floor,
                              lowest_ceiling, own_ceiling};
  const std::size_t goal = to_size(bits_of(special, 7, 3));
  const int extra = goal < 6 ? 0 : (goal == 6 ? 24 : 32) * (rises ? 1 : -1);
  const Operation::Height own = of_ceiling ? own_ceiling : own_floor;
  LineAction action{.operation = moving(of_ceiling ? Effect::ceiling : Effect::floor,
                                        goal < goals.size() ? goals[goal] : own, extra,
                                        1 << bits_of(special, 3, 2))};
  if (goal == 5) action.kind = rises ? Kind::up_by_texture : Kind::down_by_texture;
  // One bit is for whose picture it takes, or if it takes none, for monsters.
  const bool changes = bits_of(special, 10, 2) != 0;
  const bool is_set = bits_of(special, 5, 1) != 0;
  if (changes) action.manner.model = is_set ? Model::neighbour_at_goal : Model::front;
  action.trigger.by_monsters = is_set && !changes;
  return action;
}

LineAction generalised_door(int special) {
  const double speed = 2 << bits_of(special, 3, 2);
  const int delay = std::array{35, closes, 2 * closes, 7 * closes}[to_size(bits_of(special, 8, 2))];
  const int kind = bits_of(special, 5, 2);
  const int tics = kind % 2 == 0 ? delay : stays;
  LineAction action = kind < 2 ? door(speed, tics) : ceiling_to(own_floor, 0, speed, tics);
  action.trigger.by_monsters = bits_of(special, 7, 1) != 0;
  return action;
}

LineAction generalised_locked_door(int special) {
  using world::Wiring;
  const std::size_t lock = to_size(bits_of(special, 6, 3));
  return door(2 << bits_of(special, 3, 2), bits_of(special, 5, 1) == 0 ? closes : stays,
              lock == 0   ? Wiring::any_key
              : lock == 7 ? Wiring::all_keys
                          : Wiring::key_colors[(lock - 1) % 3]);
}

LineAction generalised_lift(int special) {
  const std::size_t goal = to_size(bits_of(special, 8, 2));
  const int tics = std::array{35, rests, 175, 350}[to_size(bits_of(special, 6, 2))];
  return running(
      goal == 3 ? Course::endless : Course::plain,
      moving(Effect::floor,
             std::array{lowest_floor, next_lower_floor, lowest_ceiling, lowest_floor}[goal], 0,
             2 << bits_of(special, 3, 2), tics));
}

LineAction generalised_stairs(int special) {
  const int step = std::array{4, 8, 16, 24}[to_size(bits_of(special, 6, 2))];
  return {.operation = moving(Effect::stairs, own_floor, bits_of(special, 8, 1) != 0 ? step : -step,
                              std::array{0.25, 0.5, 2.0, 4.0}[to_size(bits_of(special, 3, 2))])};
}

std::optional<LineAction> generalised_action(int special) {
  if (special < 0x2F80 || special >= 0x8000) return std::nullopt;
  LineAction action = special >= 0x4000   ? generalised_surface(special, special < 0x6000)
                      : special >= 0x3C00 ? generalised_door(special)
                      : special >= 0x3800 ? generalised_locked_door(special)
                      : special >= 0x3400 ? generalised_lift(special)
                      : special >= 0x3000
                          ? generalised_stairs(special)
                          : running(Course::endless, moving(Effect::ceiling, own_floor, 8,
                                                            1 << bits_of(special, 3, 2)));
  const int way = bits_of(special, 1, 2);
  action.trigger = {way == 0,
                    way != 0,
                    special % 2 == 1,
                    true,
                    special < 0x3800 ? bits_of(special, 5, 1) != 0 : action.trigger.by_monsters,
                    way == 2};
  action.is_on_door = way == 3;
  return action;
}

}  // namespace

std::optional<LineAction> doom_action(const Plan::Line& line) {
  std::optional<LineAction> found = generalised_action(line.special);
  for (const auto& [numbers, action] : specials) {
    const auto way = std::ranges::find(numbers, line.special) - numbers.begin();
    if (way == count_of(numbers)) continue;
    const bool is_of_monsters = std::ranges::count(for_monsters_alone, line.special) > 0;
    found = action;
    found->trigger = {way < 2,
                      way >= 2,
                      way % 2 == 1,
                      !is_of_monsters,
                      is_of_monsters || std::ranges::count(for_monsters_too, line.special) > 0,
                      std::ranges::count(for_shots, line.special) > 0};
    found->is_on_door = way >= 4;
  }
  if (found) found->tag = line.args[0];
  return found;
}

}  // namespace rhomb::wad
