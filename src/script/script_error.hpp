#pragma once

#include <string>
#include <vector>

#include "rhomb/error.hpp"

namespace rhomb::script {

/// What ends a run of a script. `what()` begins with the file and the line, if there are any.
class ScriptError : public Error {
 public:
  explicit ScriptError(std::string_view message, std::vector<std::string> calls = {})
      : Error(message), traceback(std::move(calls)) {}

  /// The message, and under it the traceback.
  [[nodiscard]] std::string report() const {
    std::string text = what();
    if (!traceback.empty()) text += "\nstack traceback:";
    for (const std::string& call : traceback) text += "\n  " + call;
    return text;
  }

  std::vector<std::string> traceback;  ///< The innermost call first. Each is safe to print.
};

}  // namespace rhomb::script
