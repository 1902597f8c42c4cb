#pragma once

#include <algorithm>

#include "rhomb/error.hpp"
#include "script/runtime/scheduler.hpp"

namespace rhomb::script {

/// The handlers of events. `Filter` says which each wants.
template <typename Filter>
class Listeners {
 public:
  struct Listener {
    Filter filter;
    std::shared_ptr<Job> job;
  };

  Handle add(Scheduler& scheduler, Filter filter, Ref handler) {
    if (all_.size() >= 1 << 16) throw Error("it is past the limit of 65,536 handlers");
    const std::shared_ptr<Job> job = scheduler.make_job();
    job->function = std::move(handler);
    all_.push_back(std::make_shared<Listener>(Listener{std::move(filter), job}));
    return {job};
  }

  /// Calls each that `wants` it with what `push_arguments` pushes and counts. One that is added
  /// meanwhile waits for the next event.
  template <typename Wants, typename Push>
  void tell(lua_State* lua, Scheduler& scheduler, const Wants& wants, const Push& push_arguments,
            bool may_wait = true) {
    std::erase_if(all_, [](const auto& own) { return !own->job->is_active; });
    for (const std::shared_ptr<Listener>& own : std::vector(all_)) {
      if (!own->job->is_active || !wants(own->filter)) continue;
      own->job->function.push(lua);
      scheduler.call(lua, push_arguments(), may_wait);
    }
  }

  [[nodiscard]] const std::vector<std::shared_ptr<Listener>>& all() const { return all_; }

 private:
  std::vector<std::shared_ptr<Listener>> all_;
};

}  // namespace rhomb::script
