#include "script/reference.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"

namespace rhomb::cli {

void reference(Arguments& arguments) {
  bool is_for_editors = false;
  arguments.flag("--lua", "As type annotations, which a game has in rhomb.d.lua", is_for_editors);
  if (!arguments.parse()) return;
  fmt::print("{}", is_for_editors ? script::annotations_text() : script::reference_text());
}

}  // namespace rhomb::cli
