#pragma once

#include <functional>

namespace rhomb {

/// Whether the window is a browser's page.
bool is_page();

/// Calls `frame` until it returns false. A page gives its thread back to the browser between
/// frames, so there this never returns; what the callers hold on their stacks stays as it is.
void run_frames(const std::function<bool()>& frame);

}  // namespace rhomb
