#include "script/runtime/input_claims.hpp"

#include <algorithm>
#include <utility>

namespace rhomb::script {

void InputFilter::hide(game::Controls& controls, const InputClaims& claims, bool has_pointer) {
  const Input& whole = controls.input();
  const bool has_mouse = claims.has_all_mouse ||
                         (has_pointer && std::ranges::any_of(claims.areas, [&](const Rect& area) {
                            return area.contains(whole.mouse);
                          }));
  if (!has_mouse && !claims.has_all_keys && claims.keys.empty() && hidden_.empty() && !shown_)
    return;
  const auto is_button = [](const std::string& key) { return key.starts_with("mouse "); };
  const auto is_claimed_key = [&](const std::string& key) {
    return claims.keys.contains(key) || (claims.has_all_keys && !is_button(key));
  };
  // A drag that began in the world stays the world's as it passes over a panel.
  const auto is_hidden = [&](const std::string& key) {
    return hidden_.contains(key) || is_claimed_key(key);
  };
  std::erase_if(hidden_, [&](const std::string& key) {
    return (!whole.held.contains(key) && !whole.aliases.held.contains(key)) ||
           whole.pressed.contains(key) || whole.aliases.pressed.contains(key);
  });
  const auto filter = [&](auto& keys) {
    for (const std::string& key : keys.pressed) {
      if (is_claimed_key(key) || (has_mouse && is_button(key))) hidden_.insert(key);
    }
    std::erase_if(keys.pressed, is_hidden);
    std::erase_if(keys.held, is_hidden);
    std::erase_if(keys.pushed, [&](const auto& entry) { return is_hidden(entry.first); });
  };
  Input shown = whole;
  filter(shown);
  filter(shown.aliases);
  if (has_mouse) shown.wheel = 0;
  if (claims.has_all_keys) shown.typed.clear();

  whole_ = {controls.last_input(), whole};
  controls.take(shown_ ? *shown_ : whole_->last);
  controls.take(shown);
  shown_ = shown == whole_->now ? std::nullopt : std::optional(std::move(shown));
}

void InputFilter::reveal(game::Controls& controls) {
  if (!whole_) return;
  controls.take(whole_->last);
  controls.take(whole_->now);
  whole_.reset();
}

}  // namespace rhomb::script
