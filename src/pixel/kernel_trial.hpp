#pragma once

#include "pixel/kernels/kernels.hpp"

namespace rhomb {

/// Whether one set of kernels is clearly quicker than another on this machine. It takes about a
/// millisecond.
bool outruns(const Kernels& challenger, const Kernels& holder);

}  // namespace rhomb
