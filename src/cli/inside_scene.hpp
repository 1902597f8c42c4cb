#pragma once

#include "cli/view_flags.hpp"
#include "rhomb/first_person_view.hpp"

namespace rhomb::cli {

/// A level, opened and seen in first person as the flags say.
struct InsideScene {
  /// Whether the flags ask for this: by naming the view, or a WAD.
  static bool is_wanted(const ViewFlags& flags);

  explicit InsideScene(const ViewFlags& flags);

  World world;
  FirstPersonView view;
  Eye eye;
};

}  // namespace rhomb::cli
