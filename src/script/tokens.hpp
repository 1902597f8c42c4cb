#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rhomb::script {

/// A piece of a script that is no comment.
struct Token {
  enum class Kind { word, string, sign };
  Kind kind;
  std::string text;  ///< A string has no quotes, and a doubled backslash is one.
  int line;
};

/// Of a script that has no syntax error.
std::vector<Token> tokens_of(std::string_view source);

}  // namespace rhomb::script
