#include "formats/art/tag_names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "core/strings.hpp"

namespace rhomb::art {
namespace {

constexpr std::string_view separators = " _-.:";

bool is_upper(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

/// The letters alone, in lower case.
std::string squeezed(std::string_view text) {
  std::string letters;
  for (const char letter : text) {
    if (separators.find(letter) == std::string_view::npos)
      letters += is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return letters;
}

std::optional<double> facing_of(std::string_view text) {
  constexpr std::array points{"s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw",
                              "n", "nne", "ne", "ene", "e", "ese", "se", "sse"};
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> words{{{"north", "n"},
                                                                                 {"south", "s"},
                                                                                 {"east", "e"},
                                                                                 {"west", "w"},
                                                                                 {"up", "n"},
                                                                                 {"down", "s"},
                                                                                 {"right", "e"},
                                                                                 {"left", "w"},
                                                                                 {"back", "n"},
                                                                                 {"front", "s"},
                                                                                 {"side", "e"}}};
  const std::string given = squeezed(text);
  std::string spelt;
  std::string_view rest = given;
  while (!rest.empty()) {
    const auto word =
        std::ranges::find_if(words, [&](const auto& own) { return rest.starts_with(own.first); });
    if (word == words.end()) break;
    spelt += word->second;
    rest.remove_prefix(word->first.size());
  }
  // "Left up" is as good as "up left".
  if (spelt.size() == 2 && (spelt[0] == 'e' || spelt[0] == 'w')) std::swap(spelt[0], spelt[1]);
  const auto point = std::ranges::find(points, rest.empty() ? spelt : given);
  return point == points.end() ? std::nullopt
                               : std::optional(22.5 * static_cast<double>(point - points.begin()));
}

std::string stripped(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(separators) + 1));
}

TagMeaning parted(std::string_view name) {
  constexpr std::size_t longest_direction = 24;
  if (const std::optional<double> alone = facing_of(name)) return {"walk", alone};
  const auto starts_word = [&](std::size_t at) {
    return separators.find(name[at - 1]) != std::string_view::npos ||
           (is_upper(name[at]) && !is_upper(name[at - 1]));
  };
  // The longest direction wins, at the end or else at the start.
  for (std::size_t at = std::max(name.size(), longest_direction + 1) - longest_direction;
       at < name.size(); ++at) {
    if (const auto facing = starts_word(at) ? facing_of(name.substr(at)) : std::nullopt)
      return {stripped(name.substr(0, at)), facing};
  }
  for (std::size_t at = std::min(name.size(), longest_direction); at-- > 1;) {
    if (const auto facing = starts_word(at) ? facing_of(name.substr(0, at)) : std::nullopt)
      return {stripped(name.substr(at)), facing};
  }
  return {std::string(name), std::nullopt};
}

}  // namespace

std::vector<TagMeaning> meanings_of(std::span<const std::string> names) {
  std::vector<std::string_view> own;
  std::vector<TagMeaning> meanings;
  std::map<std::string, int> sides;
  for (const std::string& name : names) {
    own.push_back(trimmed(std::string_view(name).substr(name.rfind('/') + 1)));
    if (meanings.emplace_back(parted(own.back())).facing) ++sides[squeezed(meanings.back().action)];
  }
  // "pick_up" and "sit_down" face nowhere, unless they have other sides.
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    const std::string action = squeezed(meanings[i].action);
    const bool is_abbreviated = squeezed(own[i]).size() <= action.size() + 1;
    const bool may_be_a_verb = meanings[i].facing == 0.0 || meanings[i].facing == 180.0;
    if (may_be_a_verb && !is_abbreviated && sides[action] == 1 && action != "walk" &&
        action != "run" && action != "idle")
      meanings[i] = {std::string(own[i]), std::nullopt};
  }
  return meanings;
}

}  // namespace rhomb::art
