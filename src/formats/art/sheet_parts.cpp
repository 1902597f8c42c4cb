#include "formats/art/sheet_parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/art/limits.hpp"
#include "rhomb/error.hpp"

namespace rhomb::art {

void add_tag(Sheet& sheet, std::string name, std::vector<int> pass, Playback way, int repeats) {
  if (pass.empty()) return;
  std::size_t steps = pass.size() * to_size(std::max(repeats, 1));
  for (const Sheet::Tag& tag : sheet.tags) steps += tag.frames.size();
  if (steps > 16 * to_size(most_frames) || sheet.tags.size() >= most_tags)
    throw Error("the tags are past the limit of 2,048, or of 2^20 frames in all");
  const bool bounces = way >= Playback::pingpong;
  if (way == Playback::reverse || way == Playback::pingpong_reverse) std::ranges::reverse(pass);
  Sheet::Tag& tag = sheet.tags.emplace_back(Sheet::Tag{std::move(name), pass, repeats == 0});
  // Each way of a bounce is one repeat, and the frame at a turn shows once.
  for (int round = 1; round < (tag.loops && bounces ? 2 : repeats); ++round) {
    if (bounces) std::ranges::reverse(pass);
    tag.frames.insert(tag.frames.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
  }
  if (tag.loops && bounces && tag.frames.size() > 1) tag.frames.pop_back();
}

std::vector<bool> chosen_layers(const std::vector<std::string>& names,
                                const std::vector<std::string>& wanted) {
  std::vector<bool> chosen(names.size());
  for (const std::string& name : wanted) {
    bool is_found = false;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (equal_ignoring_case(trimmed(names[i]), trimmed(name))) chosen[i] = is_found = true;
    }
    if (!is_found)
      throw Error(fmt::format("it has no layer {}{}", in_quotes(name), suggestion(name, names)));
  }
  return chosen;
}

}  // namespace rhomb::art
