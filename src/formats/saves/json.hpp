#pragma once

// The JSON of saves, replays and settings. It is a type of its own, so that its rules for reading
// hold wherever it goes, and touch no other `nlohmann::json` in a program.

#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include <nlohmann/json.hpp>

namespace rhomb::json_rules {

template <typename Value, typename = void>
struct Serializer : nlohmann::adl_serializer<Value> {};

/// Refuses a number that an integer or an enum cannot hold, which the library would just cast.
template <typename Value>
requires(std::is_enum_v<Value> ||
         (std::is_integral_v<Value> && !std::is_same_v<Value, bool>)) struct Serializer<Value>
    : nlohmann::adl_serializer<Value> {
  using Whole = typename std::conditional_t<std::is_enum_v<Value>, std::underlying_type<Value>,
                                            std::type_identity<Value>>::type;
  using Limits = std::numeric_limits<Whole>;

  template <typename Json>
  static bool fits(const Json& number) {
    if (number.is_number_unsigned())
      return std::in_range<Whole>(number.template get_ref<const std::uint64_t&>());
    if (number.is_number_integer())
      return std::in_range<Whole>(number.template get_ref<const std::int64_t&>());
    const double real = number.template get_ref<const double&>();
    return real == std::trunc(real) && real >= static_cast<double>(Limits::min()) &&
           real < std::ldexp(1.0, Limits::digits);
  }

  template <typename Json>
  static void from_json(const Json& in, Value& value) {
    if (in.is_number() && !fits(in)) {
      throw Json::out_of_range::create(406,
                                       in.dump() + " is no whole number from " +
                                           std::to_string(Limits::min()) + " to " +
                                           std::to_string(Limits::max()),
                                       &in);
    }
    nlohmann::adl_serializer<Value>::from_json(in, value);
  }
};

template <typename Value>
struct Serializer<std::optional<Value>> {
  template <typename Json>
  static void to_json(Json& out, const std::optional<Value>& value) {
    out = value ? Json(*value) : Json();
  }
  template <typename Json>
  static void from_json(const Json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.template get<Value>());
  }
};

}  // namespace rhomb::json_rules

namespace rhomb {

// NOLINTNEXTLINE(readability-identifier-naming)
using json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                  std::uint64_t, double, std::allocator, json_rules::Serializer>;

}  // namespace rhomb

#define RHOMB_EACH(...) NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(__VA_ARGS__))
#define RHOMB_WRITE_FIELD(field) out[#field] = value.field;
#define RHOMB_READ_FIELD(field) in.at(#field).get_to(value.field);
#define RHOMB_READ_FIELD_OR_DEFAULT(field) value.field = in.value(#field, usual.field);
#define RHOMB_TO_JSON(Type, ...)                      \
  inline void to_json(json& out, const Type& value) { \
    RHOMB_EACH(RHOMB_WRITE_FIELD, __VA_ARGS__)        \
  }

// These list the fields of a struct, in its own namespace. A file that lacks one is damaged to the
// first, and has its default to the second.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define RHOMB_JSON(Type, ...)                          \
  RHOMB_TO_JSON(Type, __VA_ARGS__)                     \
  inline void from_json(const json& in, Type& value) { \
    RHOMB_EACH(RHOMB_READ_FIELD, __VA_ARGS__)          \
  }
#define RHOMB_JSON_WITH_DEFAULTS(Type, ...)              \
  RHOMB_TO_JSON(Type, __VA_ARGS__)                       \
  inline void from_json(const json& in, Type& value) {   \
    const Type usual{};                                  \
    RHOMB_EACH(RHOMB_READ_FIELD_OR_DEFAULT, __VA_ARGS__) \
  }
// NOLINTEND(bugprone-macro-parentheses)
