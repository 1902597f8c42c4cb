// In place of fontconfig.cpp, for a player. Its frames do not depend on what a machine has.

#include "platform/os/os.hpp"

namespace rhomb::os {

std::vector<InstalledFont> installed_fonts(const std::string& /*family*/, bool /*bold*/,
                                           bool /*italic*/) {
  return {};
}

}  // namespace rhomb::os
