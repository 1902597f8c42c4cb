#pragma once

#include <string>
#include <string_view>

#include "formats/wad/archive.hpp"

namespace rhomb::wad {

/// The words, numbers, strings and signs of a lump of text, such as UDMF or UMAPINFO. What is wrong
/// throws an `Error` that names the lump and the line.
class Tokens {
 public:
  explicit Tokens(const Lump& lump);

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  /// Takes the sign if it comes next.
  bool takes(char sign);
  void expect(char sign);
  /// A word or a number; or a string, without its quotes but with its backslashes.
  std::string_view value();
  /// The same in lower case.
  std::string name();

  [[noreturn]] void fail(std::string_view cause) const;
  /// The same for a value that it gave earlier.
  [[noreturn]] void fail_at(std::string_view value, std::string_view cause) const;

 private:
  void skip(std::size_t count);

  const Lump* lump_;
  std::string_view rest_;
};

}  // namespace rhomb::wad
