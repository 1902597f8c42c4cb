#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/error.hpp"

namespace rhomb::cli {

/// The command line makes no sense. The exit status is 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// One command's words. The command says what it takes, and then calls `parse`.
class Arguments {
 public:
  /// Given each value in turn. Throws `UsageError` with what it expected, as those of values.hpp
  /// do.
  using Reader = std::function<void(const std::string&)>;

  Arguments(const std::string& name, const std::string& summary, std::vector<std::string> words);
  Arguments(const Arguments&) = delete;
  Arguments& operator=(const Arguments&) = delete;
  ~Arguments();

  /// `names` is such as "-s,--scale".
  void flag(const std::string& names, const std::string& help, bool& value, bool when_given = true);
  void option(const std::string& names, const std::string& value_name, const std::string& help,
              const Reader& read);

  enum class Count { one, optional, several, any };
  void positional(const std::string& name, const std::string& help, const Reader& read,
                  Count count = Count::one);

  /// False if the user asked for help or the version, which is then printed.
  [[nodiscard]] bool parse();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb::cli
