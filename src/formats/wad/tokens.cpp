#include "formats/wad/tokens.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace rhomb::wad {

Tokens::Tokens(const Lump& lump)
    : lump_(&lump),
      rest_(lump.bytes.substr(0, lump.bytes.find_first_of(std::string_view("\0\x1A", 2)))) {
  skip(rest_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

void Tokens::skip(std::size_t count) {
  const auto drop = [&](std::size_t length) {
    rest_.remove_prefix(std::min(length, rest_.size()));
  };
  drop(count);
  while (!rest_.empty()) {
    if (rest_.starts_with("//")) {
      drop(rest_.find_first_of("\r\n"));
    } else if (rest_.starts_with("/*")) {
      drop(std::min(rest_.find("*/", 2), rest_.size()) + 2);
    } else if (static_cast<unsigned char>(rest_.front()) <= ' ') {
      drop(1);
    } else {
      break;
    }
  }
}

bool Tokens::takes(char sign) {
  if (!rest_.starts_with(sign)) return false;
  skip(1);
  return true;
}

void Tokens::expect(char sign) {
  if (!takes(sign)) fail(fmt::format("expected {}", sign));
}

std::string_view Tokens::value() {
  const bool is_string = rest_.starts_with('"');
  std::size_t end = is_string ? 1 : 0;
  const auto goes_on = [&](char letter) {
    if (is_string) return letter != '"';
    return static_cast<unsigned char>(letter) > ' ' && letter != '=' && letter != ';' &&
           letter != ',' && letter != '{' && letter != '}' && letter != '"' && letter != '/';
  };
  while (end < rest_.size() && goes_on(rest_[end]))
    end += is_string && rest_[end] == '\\' ? 2U : 1U;
  if (is_string && end >= rest_.size()) fail("a string has no end");
  if (end == 0) fail("expected a name or a value");
  const std::string_view text = is_string ? rest_.substr(1, end - 1) : rest_.substr(0, end);
  skip(is_string ? end + 1 : end);
  return text;
}

std::string Tokens::name() {
  std::string text(value());
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

void Tokens::fail(std::string_view cause) const {
  fail_at(rest_, at_end() ? "it is cut short" : cause);
}

void Tokens::fail_at(std::string_view value, std::string_view cause) const {
  const auto line = 1 + std::count(lump_->bytes.data(), value.data(), '\n');
  lump_->fail(fmt::format("line {}: {}", line, cause));
}

}  // namespace rhomb::wad
