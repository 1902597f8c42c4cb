#pragma once

#include "world/thing_store.hpp"

namespace rhomb::world {

/// The premultiplied colours that are drawn over a thing and around it. Either may be clear.
struct Highlight {
  /// A layer has those of its owner, unless it has its own.
  static Highlight of(const ThingStore& things, std::uint32_t slot, std::int64_t milliseconds) {
    const Thing& own = things[slot].thing;
    const Thing& owner = things[things[slot].look.owner].thing;
    const auto faded = [](Color color, std::int64_t part, std::int64_t whole) {
      color.a = static_cast<std::uint8_t>(color.a * part / whole);
      return pack_argb(color);
    };
    Highlight found;
    if (const std::optional<Color>& outline = own.outline ? own.outline : owner.outline)
      found.outline = pack_argb(*outline);
    const std::optional<Flash>& flash = own.flash ? own.flash : owner.flash;
    if (flash && milliseconds >= flash->start) {
      const std::int64_t left = flash->milliseconds - (milliseconds - flash->start);
      found.flash = faded(flash->color, std::max<std::int64_t>(left, 0) * things[slot].look.opacity,
                          std::int64_t{255} * flash->milliseconds);
    }
    return found;
  }
  explicit operator bool() const { return (flash | outline) != 0; }

  std::uint32_t flash = 0;
  std::uint32_t outline = 0;
};

}  // namespace rhomb::world
