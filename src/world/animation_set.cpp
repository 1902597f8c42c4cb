#include "world/animation_set.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::world {
namespace {

constexpr std::size_t most_actions = 4096;

double within_half_turn(double degrees) {
  return degrees - 360.0 * round_to_int(degrees / 360);
}

void check(const Action& action, int poses) {
  const auto is_missing = [&](int pose) { return pose < 0 || pose >= poses; };
  if (action.poses.empty() || std::ranges::any_of(action.poses, is_missing))
    throw Error(
        fmt::format("the action {} needs poses from 0 to {}", in_quotes(action.name), poses - 1));
  if (action.milliseconds.size() != action.poses.size() ||
      std::ranges::min(action.milliseconds) < 1)
    throw Error(
        fmt::format("the action {} needs a duration for each pose", in_quotes(action.name)));
  if (!(std::abs(action.facing) <= 360))
    throw Error(fmt::format("the action {} must face within 360 degrees", in_quotes(action.name)));
}

}  // namespace

AnimationSet::AnimationSet(const std::vector<Action>& actions, int poses) {
  if (actions.size() > most_actions)
    throw Error(fmt::format("a type is past the limit of {} actions", most_actions));
  for (const Action& action : actions) {
    check(action, poses);
    const std::size_t deed = find(action.name);
    if (deed == deeds_.size()) deeds_.push_back({action.name, {}});
    Side side{within_half_turn(action.facing), action.poses, action.loops};
    for (const int milliseconds : action.milliseconds) {
      side.timeline.add(milliseconds);
      side.length += milliseconds;
    }
    deeds_[deed].sides.push_back(std::move(side));
  }
  const auto first_of = [&](std::initializer_list<const char*> names, std::size_t otherwise) {
    for (const char* name : names) {
      if (find(name) < deeds_.size()) return find(name);
    }
    return otherwise;
  };
  const std::size_t walk = first_of({"walk", "run"}, deeds_.size());
  idle_ = first_of({"idle", "stand", "walk", "run"}, 0);
  walk_ = walk < deeds_.size() ? walk : idle_;
  idles_by_walking_ = idle_ == walk;
}

std::size_t AnimationSet::find(std::string_view name) const {
  const auto is_named = [&](const Deed& deed) { return equal_ignoring_case(deed.name, name); };
  return to_size(std::ranges::find_if(deeds_, is_named) - deeds_.begin());
}

const AnimationSet::Side& AnimationSet::Deed::nearest(double facing) const {
  // Between two, the one that shows more of the front wins, and then the one to the right. The
  // margins keep a mover that goes straight between them from flickering.
  return *std::ranges::min_element(sides, {}, [&](const Side& side) {
    return std::abs(within_half_turn(facing - side.facing)) +
           (std::abs(side.facing) + side.facing / 2) / 32;
  });
}

AnimationSet::Cue AnimationSet::cue_of(const Thing& thing, bool is_walking,
                                       std::int64_t milliseconds, double facing) const {
  if (const std::size_t own = thing.action.empty() ? deeds_.size() : find(thing.action);
      own < deeds_.size()) {
    const Side& side = deeds_[own].nearest(facing);
    return {&side, ActionTiming::of(thing).time_at(milliseconds),
            loops(thing.action_ending, side.loops)};
  }
  const Side& side = deeds_[is_walking ? walk_ : idle_].nearest(facing);
  return {&side, !is_walking && idles_by_walking_ && thing.mover ? 0 : milliseconds, side.loops};
}

int AnimationSet::pose_of(const Thing& thing, bool is_walking, std::int64_t milliseconds,
                          double facing) const {
  if (thing.frame > 0 && thing.frame < obeyed_) return thing.frame;
  return cue_of(thing, is_walking, milliseconds, facing).pose();
}

Playhead AnimationSet::playhead_of(const Thing& thing, bool is_walking, std::int64_t milliseconds,
                                   double facing) const {
  const Cue cue = cue_of(thing, is_walking, milliseconds, facing);
  const int frames = count_of(cue.side->poses);
  const std::int64_t rounds =
      cue.loops ? std::max<std::int64_t>(cue.time - 1, 0) / cue.side->length : 0;
  return {frames, rounds * frames + static_cast<int>(cue.index()),
          !cue.loops && cue.time >= cue.side->length};
}

}  // namespace rhomb::world
