#pragma once

#include <algorithm>
#include <filesystem>
#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "rhomb/error.hpp"

namespace rhomb {

/// Throws an `Error` that names the file and the line.
template <typename Json>
Json parse_json(std::string_view text, const std::filesystem::path& file,
                const typename Json::parser_callback_t& watch = nullptr) {
  try {
    return Json::parse(text, watch, true, true);
  } catch (const typename Json::parse_error& error) {
    const std::string_view read = text.substr(0, error.byte - 1);
    const std::string_view message = error.what();
    const std::string_view detail = message.substr(message.find(": ") + 2);
    throw Error(file, fmt::format("line {}", std::ranges::count(read, '\n') + 1),
                fmt::format("bad JSON: {}", error.byte > text.size()
                                                ? "the file is cut short"
                                                : detail.substr(0, detail.find("; last read"))));
  } catch (const typename Json::out_of_range&) {
    throw Error(file, "bad JSON: a number is too large");
  }
}

}  // namespace rhomb
