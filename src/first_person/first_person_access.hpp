#pragma once

#include "core/deadline.hpp"
#include "rhomb/first_person_view.hpp"

namespace rhomb {

struct FirstPersonAccess {
  /// Prepares some of the art that an eye at that place would need.
  static void prepare(const FirstPersonView& view, Position eye, Deadline deadline);
};

}  // namespace rhomb
