#include "formats/art/frame_names.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/art/limits.hpp"

namespace rhomb::art {
namespace {

FrameName split_number(std::string name, int layer) {
  if (is_aseprite(name) || has_suffix(name, ".png")) name.erase(name.rfind('.'));
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  FrameName own{layer, name.substr(0, digits), std::nullopt};
  if (digits < name.size() && name.size() - digits < 9) own.number = std::stoi(name.substr(digits));
  own.stem.erase(own.stem.find_last_not_of(" /_-") + 1);
  return own;
}

/// Where a word stands in a name by itself, or else the name's end.
std::size_t place_of_word(const std::string& name, const std::string& word) {
  const auto is_border = [&](std::size_t at) {
    return at >= name.size() ||
           std::string_view(" ()/_-.#").find(name[at]) != std::string_view::npos;
  };
  if (const std::size_t at = name.find("(" + word + ")"); at != std::string::npos) return at + 1;
  std::size_t at = word.empty() ? std::string::npos : name.find(word);
  while (at != std::string::npos && !(is_border(at - 1) && is_border(at + word.size())))
    at = name.find(word, at + 1);
  return std::min(at, name.size());
}

/// Aseprite's own pattern has the layer in brackets.
void add_bracketed(const std::vector<std::string>& names, std::vector<std::string>& layers) {
  for (const std::string& name : names) {
    const std::size_t close = name.rfind(')');
    const std::size_t open = name.rfind(" (", close);
    if (!is_aseprite(name) || close == std::string::npos || open == std::string::npos) continue;
    const std::string layer = name.substr(open + 2, close - open - 2);
    if (count_of(layers) < most_layers && std::ranges::count(layers, layer) == 0)
      layers.push_back(layer);
  }
}

}  // namespace

std::vector<FrameName> parse_frame_names(const std::vector<std::string>& names,
                                         std::vector<std::string>& layers) {
  if (layers.empty()) add_bracketed(names, layers);
  std::vector<FrameName> parsed;
  std::set<std::pair<std::string, std::optional<int>>> frames;
  std::set<std::tuple<int, std::string, std::optional<int>>> pictures;
  std::set<int> used;
  for (std::string name : names) {
    // Of those that it names, the one in brackets, or else the longest.
    int layer = -1;
    std::pair<bool, std::size_t> best;
    for (int i = 0; i < count_of(layers); ++i) {
      const std::size_t at = place_of_word(name, layers[to_size(i)]);
      const std::pair fit(at > 0 && name[at - 1] == '(', layers[to_size(i)].size());
      if (at < name.size() && fit > best) std::tie(layer, best) = std::pair(i, fit);
    }
    if (layer >= 0) {
      const std::size_t margin = best.first && name.find(" (") != std::string::npos ? 1 : 0;
      const std::size_t at = place_of_word(name, layers[to_size(layer)]);
      name.erase(at - std::min(at, 2 * margin), best.second + 3 * margin);
    }
    used.insert(layer);
    parsed.push_back(split_number(name, layer));
    frames.emplace(parsed.back().stem, parsed.back().number);
    pictures.emplace(layer, parsed.back().stem, parsed.back().number);
  }
  // One layer alone may have been split off, but a word in some names may also be a tag's.
  if (!used.contains(-1) && pictures.size() == names.size() &&
      (used.size() == 1 || frames.size() < names.size()))
    return parsed;
  layers.clear();
  std::ranges::transform(names, parsed.begin(),
                         [](const std::string& name) { return split_number(name, -1); });
  return parsed;
}

}  // namespace rhomb::art
