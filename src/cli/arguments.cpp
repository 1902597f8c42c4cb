// The one file that sees CLI11, which is slow to compile.

#include "cli/arguments.hpp"

#include <algorithm>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb::cli {
namespace {

CLI::callback_t each_value(const std::string& names, const Arguments::Reader& read) {
  return [name = names.substr(names.rfind(',') + 1), read](const CLI::results_t& values) {
    for (const std::string& value : values) {
      try {
        read(value);
      } catch (const UsageError& expected) {
        throw UsageError(fmt::format("{} is {}; {}", name, in_quotes(value), expected.what()));
      }
    }
    return true;
  };
}

}  // namespace

struct Arguments::State {
  State(const std::string& name, const std::string& summary) : app(summary, name) {}

  CLI::App app;
  std::vector<std::string> words;
};

Arguments::Arguments(const std::string& name, const std::string& summary,
                     std::vector<std::string> words)
    : state_(std::make_unique<State>(name, summary)) {
  state_->words = std::move(words);
  state_->app.set_help_flag("-h,--help,--help-all", "Show this help");
  state_->app.set_version_flag("-v,--version", "rhomb " RHOMB_VERSION, "Show the version");
  state_->app.get_formatter()->column_width(32);
}

Arguments::~Arguments() = default;

void Arguments::flag(const std::string& names, const std::string& help, bool& value,
                     bool when_given) {
  state_->app.add_flag_callback(
      names, [&value, when_given] { value = when_given; }, help);
}

void Arguments::option(const std::string& names, const std::string& value_name,
                       const std::string& help, const Reader& read) {
  state_->app.add_option(names, each_value(names, read), help)
      ->option_text(value_name)
      ->type_name(value_name)
      ->take_all();
}

void Arguments::positional(const std::string& name, const std::string& help, const Reader& read,
                           Count count) {
  CLI::Option* option = state_->app.add_option(name, each_value(name, read), help);
  option->option_text(" ")->required(count == Count::one || count == Count::several);
  if (count >= Count::several) option->expected(1, -1)->allow_extra_args();
}

bool Arguments::parse() {
  std::ranges::reverse(state_->words);
  try {
    state_->app.parse(state_->words);
    return true;
  } catch (const CLI::Success& request) {
    state_->app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
}

}  // namespace rhomb::cli
