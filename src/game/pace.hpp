#pragma once

#include <functional>
#include <optional>

#include "formats/saves/json.hpp"
#include "rhomb/controls.hpp"

namespace rhomb::game {

/// How many *steps* of play each tick of the clock brings. Worlds and timers always go by whole
/// steps, so a game plays the same at any time scale.
class Pace {
 public:
  [[nodiscard]] double scale() const { return scale_; }
  /// Throws `Error` for one past the limit.
  void set_scale(double scale);
  /// Whether the next tick brings any.
  [[nodiscard]] bool is_due() const { return owed_ + scale_ >= 1; }
  /// Calls `step` as often as this tick asks, or until it returns false. Each press shows in the
  /// controls for just one step, even if it came in a tick that had none.
  void run(Controls& controls, const std::function<bool()>& step);
  /// How far along the last step things are shown, so far into a tick.
  [[nodiscard]] double shown(double fraction) const {
    return scale_ < 1 ? owed_ + fraction * scale_ : fraction;
  }

  [[nodiscard]] json save() const;
  void restore(const json& save);

 private:
  double scale_ = 1;
  double owed_ = 0;
  Input missed_;               // Since the last step.
  std::optional<Input> last_;  // Of that step, unless it was the last tick's own.
};

}  // namespace rhomb::game
