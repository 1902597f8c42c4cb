#include "formats/wad/line_action.hpp"

namespace rhomb::wad {
namespace {

/// What a special makes of its arguments. Nearly all begin with a tag and a speed.
class Arguments {
 public:
  using Effect = Operation::Effect;
  using Course = LineAction::Manner::Course;
  using Kind = LineAction::Kind;
  using Height = Operation::Height;

  explicit Arguments(const Plan::Line& line) : special_(line.special), args_(line.args) {}

  [[nodiscard]] std::optional<LineAction> door() const {
    switch (special_) {
      case 10:
        return move(Effect::ceiling, Height::own_floor);
      case 11:
        return move(Effect::open, Height::zero);
      case 12:
      case 13:
        return move(Effect::open, Height::zero, 0, args_[2]);
      case 249:
        return move(Effect::ceiling, Height::own_floor, 0,
                    std::clamp(args_[2], 0, 1 << 16) * 35 / 8);
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<LineAction> floor() const {
    const double by = args_[2];
    switch (special_) {
      case 20:
        return move(Effect::floor, Height::own_floor, -by);
      case 21:
        return move(Effect::floor, Height::lowest_floor);
      case 22:
        return move(Effect::floor, Height::next_lower_floor);
      case 23:
        return move(Effect::floor, Height::own_floor, by);
      case 24:
        return move(Effect::floor, Height::highest_floor);
      case 25:
        return move(Effect::floor, Height::next_floor);
      case 35:
        return move(Effect::floor, Height::own_floor, 8 * by);
      case 36:
        return move(Effect::floor, Height::own_floor, -8 * by);
      case 37:
        return move(Effect::floor, Height::zero, args_[3] != 0 ? -by : by);
      case 217:
        return move(Effect::stairs, Height::own_floor, by);
      case 238:
        return move(Effect::floor, Height::lowest_ceiling);
      case 242:
        return move(Effect::floor, Height::highest_floor, by - 128);
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<LineAction> ceiling() const {
    const double by = args_[2];
    switch (special_) {
      case 40:
        return move(Effect::ceiling, Height::own_ceiling, -by);
      case 41:
        return move(Effect::ceiling, Height::own_ceiling, by);
      case 42:
        return move(Effect::ceiling, Height::own_floor, 8, 0, Course::endless);
      case 43:
        return move(Effect::ceiling, Height::own_floor, 8);
      case 44:
        return move(Effect::ceiling, Height::zero, 0, 0, Course::stop);
      case 47:
        return move(Effect::ceiling, Height::zero, args_[3] != 0 ? -by : by);
      case 192:
        return move(Effect::ceiling, Height::highest_floor);
      case 252:
        return move(Effect::ceiling, Height::next_ceiling);
      case 253:
        return move(Effect::ceiling, Height::lowest_ceiling);
      case 254:
        return move(Effect::ceiling, Height::own_floor);
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<LineAction> lift() const {
    const int tics = std::max(args_[2], 1);
    const double by = args_[3];
    switch (special_) {
      case 60:
        return move(Effect::floor, Height::lowest_floor, 8, tics, Course::endless);
      case 61:
        return move(Effect::floor, Height::zero, 0, 0, Course::stop);
      case 62:
        return move(Effect::floor, Height::lowest_floor, 8, tics);
      case 63:
        return move(Effect::floor, Height::own_floor, -8 * by, tics);
      case 64:
        return move(Effect::floor, Height::highest_floor, 0, tics);
      case 65:
        return move(Effect::floor, Height::own_floor, 8 * by, tics);
      case 172:
        return move(Effect::floor, Height::next_floor, 0, tics);
      case 206:
        return move(Effect::floor, Height::lowest_floor, by, tics);
      case 207:
        return move(Effect::floor, Height::lowest_floor, by, tics, Course::endless);
      case 245:
        return move(Effect::floor, Height::next_floor, 0, 0, Course::whole);
      case 247:
        return move(Effect::floor, Height::next_lower_floor, 0, 0, Course::whole);
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<LineAction> other() const {
    const int texels = std::clamp(args_[0], -4096, 4096) * 35 / 64;
    switch (special_) {
      case 70:
        return LineAction{.kind = Kind::teleport, .tag = args_[1], .number = args_[0]};
      case 71:
        return LineAction{
            .kind = Kind::teleport, .tag = args_[2], .number = args_[0], .turns = args_[1] == 1};
      case 74:
        return LineAction{.kind = Kind::exit_to_map, .number = args_[0]};
      case 100:
        return LineAction{.kind = Kind::scroll, .number = texels};
      case 101:
        return LineAction{.kind = Kind::scroll, .number = -texels};
      case 112:
        return LineAction{
            .operation = {.effect = Effect::light, .by = std::clamp(args_[1], 0, 255) / 255.0},
            .tag = args_[0]};
      case 190:
        if (args_[1] != 255) return std::nullopt;
        return LineAction{.kind = Kind::sky, .tag = args_[0], .turns = args_[2] != 0};
      case 209:
        return LineAction{.kind = Kind::lend_heights, .tag = args_[0]};
      case 210:
        return LineAction{.kind = Kind::lend_floor_light, .tag = args_[0]};
      case 211:
        return LineAction{.kind = Kind::lend_ceiling_light, .tag = args_[0]};
      case 215:
        return LineAction{.kind = Kind::teleport_to_line, .tag = args_[1], .turns = args_[2] == 0};
      case 243:
        return LineAction{Kind::exit};
      case 244:
        return LineAction{Kind::secret_exit};
      default:
        return std::nullopt;
    }
  }

 private:
  [[nodiscard]] LineAction move(Effect effect, Operation::Height goal, double extra = 0,
                                int tics = 0, Course course = Course::plain) const {
    return {.operation = moving(effect, goal, extra, args_[1] / 8.0, tics),
            .manner = {course},
            .tag = args_[0],
            .is_on_door = args_[0] == 0};
  }

  int special_;
  std::array<int, 5> args_;
};

/// None for a lock that Doom lacks.
std::optional<std::string_view> key_for(int lock) {
  using world::Wiring;
  if (lock == 0) return "";
  if (lock == 100) return Wiring::any_key;
  if (lock == 101 || lock == 229) return Wiring::all_keys;
  // Those from 129 take a card or a skull.
  if (lock < 0 || (lock > 6 && lock < 129) || lock > 134) return std::nullopt;
  return Wiring::key_colors[to_size(lock % 128 - 1) % 3];
}

}  // namespace

std::optional<LineAction> hexen_action(const Plan::Line& line) {
  constexpr int locked_door = 13;
  const Arguments arguments(line);
  const std::optional<std::string_view> key =
      key_for(line.special == locked_door ? line.args[3] : line.lock);
  for (const auto family : {&Arguments::door, &Arguments::floor, &Arguments::ceiling,
                            &Arguments::lift, &Arguments::other}) {
    std::optional<LineAction> action = (arguments.*family)();
    if (!action || !key) continue;
    action->trigger = line.trigger;
    action->key = *key;
    return action;
  }
  return std::nullopt;
}

}  // namespace rhomb::wad
