#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rhomb/color.hpp"

namespace rhomb {

/// The code points of UTF-8 text. A byte that is not UTF-8 gives U+FFFD.
std::u32string decode_utf8(std::string_view text);

/// The text with each control character written as an escape, for a terminal or a one-line message.
std::string printable(std::string_view text);

/// The text in double quotes, cut short if it is long, for a message.
std::string in_quotes(std::string_view text);

/// Whether two UTF-8 texts differ at most in letter case. The user's locale has no say.
bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view without_byte_order_mark(std::string_view text);

/// The text without the ASCII white space around it.
std::string_view trimmed(std::string_view text);

/// The finite number that is all of the text, white space aside. The user's locale has no say.
std::optional<double> parse_number(std::string_view text);

/// As #rgb, #rrggbb or #aarrggbb, with or without the sign.
std::optional<Color> parse_color(std::string_view text);

}  // namespace rhomb
