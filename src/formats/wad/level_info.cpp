#include "formats/wad/level_info.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/wad/tokens.hpp"
#include "rhomb/error.hpp"

namespace rhomb::wad {
namespace {

/// 0 for a name that is not like E1M1.
int episode_of(const std::string& name) {
  return name.size() == 4 && name[0] == 'E' && name[2] == 'M' && name[1] >= '1' && name[1] <= '9'
             ? name[1] - '0'
             : 0;
}

int map_number(const std::string& name) {
  const double number = name.starts_with("MAP") ? parse_number(name.substr(3)).value_or(0) : 0;
  return floor_to_int(std::clamp(number, 0.0, 1e6));
}

std::string level_after(const std::string& name, bool is_secret) {
  if (const int episode = episode_of(name); episode > 0) {
    // The fifth and the sixth are as in Sigil, which made them usual.
    constexpr std::string_view after_secret = "467374444";
    if (name[3] == '8') return fmt::format("E{}M1", episode + 1);
    return name.substr(0, 3) + (is_secret        ? '9'
                                : name[3] == '9' ? after_secret[to_size(episode - 1)]
                                                 : static_cast<char>(name[3] + 1));
  }
  const int number = map_number(name);
  return fmt::format("MAP{:02}", is_secret                      ? (number == 31 ? 32 : 31)
                                 : number == 31 || number == 32 ? 16
                                                                : number + 1);
}

/// A later entry for a level takes the place of an earlier, whole.
void read_umapinfo(const Lump& lump, const std::string& name, Properties& properties) {
  constexpr int most_keys = 256;
  for (Tokens tokens(lump); !tokens.at_end();) {
    if (tokens.name() != "map") tokens.fail("expected MAP");
    const bool is_own = upper_case(tokens.value()) == name;
    Properties entry;
    tokens.expect('{');
    for (int keys = 0; !tokens.takes('}'); ++keys) {
      if (keys == most_keys)
        tokens.fail(fmt::format("a level is past the limit of {} keys", most_keys));
      std::string key = tokens.name();
      tokens.expect('=');
      std::string text(tokens.value());
      while (tokens.takes(',')) (text += '\n') += tokens.value();
      entry.set({std::move(key), std::move(text)});
    }
    if (is_own) properties = std::move(entry);
  }
}

}  // namespace

LevelInfo::LevelInfo(const std::string& name, const Archive& archive, const Warn& warn) {
  for (const Lump* lump : archive.all("UMAPINFO")) {
    try {
      read_umapinfo(*lump, name, properties);
    } catch (const Error& error) {
      warn("UMAPINFO", error.what());
    }
  }
  const int episode = episode_of(name);
  const int number = map_number(name);
  const int usual_sky = episode > 0 ? episode : number < 12 ? 1 : number < 21 ? 2 : 3;
  sky = upper_case(properties.text("skytexture", fmt::format("SKY{}", usual_sky)));
  next = upper_case(properties.text("next", level_after(name, false)));
  next_secret =
      upper_case(properties.text("nextsecret", properties.text("next", level_after(name, true))));
}

}  // namespace rhomb::wad
