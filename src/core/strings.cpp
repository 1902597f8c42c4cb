#include "core/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include "platform/os/os.hpp"

namespace rhomb {

std::u32string decode_utf8(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t code : decode_utf8(text)) {
    if (code == '\n') {
      result += "\\n";
    } else if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else {
      utf8::append(code, result);
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 80;
  const std::u32string codes = decode_utf8(text.substr(0, 4 * longest + 4));
  return fmt::format("\"{}{}\"", printable(utf8::utf32to8(codes.substr(0, longest))),
                     codes.size() > longest ? "..." : "");
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  // Names are nearly always ASCII, and then need no decoding.
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  if (std::ranges::all_of(a, is_ascii) && std::ranges::all_of(b, is_ascii)) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
  }
  return std::ranges::equal(decode_utf8(a), decode_utf8(b), {}, os::lower_case, os::lower_case);
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  // Not every standard library reads fractions.
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}

std::optional<Color> parse_color(std::string_view text) {
  std::string_view digits = trimmed(text);
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t bits = 0;
  const char* const end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, bits, 16).ptr != end ||
      (digits.size() != 3 && digits.size() != 6 && digits.size() != 8)) {
    return std::nullopt;
  }
  if (digits.size() == 3) bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 17;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return Color{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

}  // namespace rhomb
