#include "game/pace.hpp"

#include <cmath>

#include "rhomb/error.hpp"

namespace rhomb::game {

void Pace::set_scale(double scale) {
  if (!(scale >= 0 && scale <= 16)) throw Error("the time scale is from 0 to 16");
  scale_ = scale;
}

void Pace::run(Controls& controls, const std::function<bool()>& step) {
  if (scale_ == 1 && !last_) {
    step();
    return;
  }
  const Input now = controls.now_;
  const Input before = controls.before_;
  if (!last_) last_ = before;
  if (scale_ > 0) {
    missed_.pressed.insert(now.pressed.begin(), now.pressed.end());
    missed_.aliases.pressed.insert(now.aliases.pressed.begin(), now.aliases.pressed.end());
    missed_.mouse_step = missed_.mouse_step + now.mouse_step;
    missed_.wheel += now.wheel;
    missed_.typed.insert(missed_.typed.end(), now.typed.begin(), now.typed.end());
  }
  owed_ += scale_;
  for (bool goes_on = true; goes_on && owed_ >= 1; goes_on = step()) {
    --owed_;
    Input own = now;
    std::tie(own.pressed, own.aliases.pressed, own.mouse_step, own.wheel, own.typed) = std::tie(
        missed_.pressed, missed_.aliases.pressed, missed_.mouse_step, missed_.wheel, missed_.typed);
    missed_ = {};
    controls.before_ = std::exchange(*last_, own);
    controls.now_ = std::move(own);
  }
  owed_ -= std::floor(owed_);
  controls.now_ = now;
  controls.before_ = before;
  if (scale_ == 1 && missed_ == Input{}) last_.reset();
}

json Pace::save() const {
  return {{"scale", scale_},
          {"owed", owed_},
          {"pressed", missed_.pressed},
          {"aliases", missed_.aliases.pressed}};
}

void Pace::restore(const json& save) {
  set_scale(save.at("scale"));
  owed_ = std::clamp<double>(save.at("owed"), 0, 1 - 0x1p-53);
  save.at("pressed").get_to(missed_.pressed);
  save.at("aliases").get_to(missed_.aliases.pressed);
  if (missed_ != Input{}) last_.emplace();
}

}  // namespace rhomb::game
