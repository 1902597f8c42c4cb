#include "formats/saves/merge.hpp"

namespace rhomb::saves {

json merge(const json& before, const json& played, const json& authored, Winner winner) {
  if (played == before) return authored;
  if (authored == before || (before.is_null() && !played.is_null())) return played;
  if (!before.is_object() || !played.is_object() || !authored.is_object())
    return winner == Winner::player ? played : authored;
  json joined = played;
  joined.update(authored);
  for (const auto& member : joined.items()) {
    const auto in = [&](const json& whole) { return whole.value(member.key(), json()); };
    member.value() = merge(in(before), in(played), in(authored), winner);
  }
  return joined;
}

}  // namespace rhomb::saves
