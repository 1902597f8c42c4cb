#pragma once

#include <functional>
#include <string>

namespace rhomb::cli {

/// Does a program's work, and tells the user what that throws. `name` is the command whose help
/// would explain a wrong command line.
int status_of(const std::function<void()>& work, const std::string& name);

}  // namespace rhomb::cli
