#include "script/tokens.hpp"

#include <algorithm>

namespace rhomb::script {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Of the text in double brackets that `rest` begins with, or 0.
std::size_t bracketed_length(std::string_view rest) {
  const std::size_t second = rest.find_first_not_of('=', 1);
  if (!rest.starts_with('[') || second == nowhere || rest[second] != '[') return 0;
  const std::string closer = ']' + std::string(second - 1, '=') + ']';
  const std::size_t end = rest.find(closer);
  return end == nowhere ? rest.size() : end + closer.size();
}

bool is_in_word(char letter) {
  const int lower = letter | 0x20;
  return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source) {
  std::vector<Token> tokens;
  int line = 1;
  while (!source.empty()) {
    std::size_t length = bracketed_length(source);
    if (source.starts_with("--")) {
      const std::size_t block = bracketed_length(source.substr(2));
      length = block > 0 ? block + 2 : source.find_first_of("\r\n");
    } else if (source[0] == '"' || source[0] == '\'') {
      std::string text;
      for (length = 1; length < source.size() && source[length] != source[0]; ++length) {
        if (source[length] == '\\' && length + 1 < source.size()) ++length;
        text += source[length];
      }
      tokens.push_back({Token::Kind::string, text, line});
      ++length;
    } else if (is_in_word(source[0])) {
      length =
          static_cast<std::size_t>(std::ranges::find_if_not(source, is_in_word) - source.begin());
      tokens.push_back({Token::Kind::word, std::string(source.substr(0, length)), line});
    } else if (length == 0) {
      length = source.starts_with("..") ? 2 : 1;
      if (source[0] > ' ')
        tokens.push_back({Token::Kind::sign, std::string(source.substr(0, length)), line});
    }
    line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
    source.remove_prefix(std::min(length, source.size()));
  }
  return tokens;
}

}  // namespace rhomb::script
