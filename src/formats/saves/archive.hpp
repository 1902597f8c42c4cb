#pragma once

// The bulk of saves and replays, as bytes. This is part of their format:
//
//   whole numbers, enums, bools   in 7-bit groups from the lowest; a signed one's sign is its bit 0
//   doubles                       the same, of their bits with the bytes reversed
//   strings, lists, maps          a count, and the items
//   optionals, variants           0 or 1, or the index; and the value
//   structs                       a mask of the fields that differ from their defaults, and those
//
// So a struct may gain fields at its end, but the order and the defaults of the others are fixed.

#include <array>
#include <bit>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/saves/json.hpp"
#include "formats/saves/packed_sprite.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/space.hpp"

#define RHOMB_VISIT_FIELD(field) visit(value.field);
/// Lists the fields of a struct, in its own namespace.
#define RHOMB_ARCHIVED(Type, ...)                                                        \
  void for_each_field(::rhomb::saves::MaybeConst<Type> auto& value, const auto& visit) { \
    RHOMB_EACH(RHOMB_VISIT_FIELD, __VA_ARGS__)                                           \
  }

namespace rhomb::saves {

template <typename Value, typename Type>
concept MaybeConst = std::is_same_v<std::remove_const_t<Value>, Type>;

template <typename Value>
concept HasFields = requires(Value value) {
  for_each_field(value, std::identity());
};

class Writer {
 public:
  template <typename... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

  std::string bytes;

 private:
  void put(std::uint64_t number);
  void put(double number) { put(__builtin_bswap64(std::bit_cast<std::uint64_t>(number))); }
  void put(Fixed number) { put(number.raw()); }
  void put(const std::string& text);
  void put(const std::filesystem::path& file) { put(file.generic_string()); }
  void put(const Properties& properties);

  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_signed_v<Value>) {
      put(static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? UINT64_MAX : 0));
    } else if constexpr (std::is_scalar_v<Value>) {
      put(static_cast<std::uint64_t>(value));
    } else if constexpr (HasFields<Value>) {
      put_fields(value);
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
      std::apply([this](const auto&... items) { (this->put(items), ...); }, value);
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (requires { value.index(); }) {
      put(value.index());
      std::visit([this](const auto& own) { this->put(own); }, value);
    } else {
      put(value.size());
      for (const auto& item : value) put(item);
    }
  }

  template <typename Value>
  void put_fields(const Value& value) {
    static const std::vector<std::string> defaults = [] {
      std::vector<std::string> all;
      const Value usual{};
      for_each_field(usual, [&](const auto& field) {
        Writer own;
        own(field);
        all.push_back(own.bytes);
      });
      return all;
    }();
    const std::size_t first = bytes.size();
    std::uint64_t mask = 0;
    std::size_t index = 0;
    for_each_field(value, [&](const auto& field) {
      const std::size_t start = bytes.size();
      put(field);
      if (std::string_view(bytes).substr(start) == defaults[index]) {
        bytes.resize(start);
      } else {
        mask |= std::uint64_t{1} << index;
      }
      ++index;
    });
    Writer head;
    head(mask);
    bytes.insert(first, head.bytes);
  }
};

/// Throws `Error` for bytes that no `Writer` wrote. They outlive it.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  template <typename Value>
  Value take() {
    Value value{};
    get(value);
    return value;
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  static void require(bool holds);
  std::uint64_t number();
  /// Of items that take a byte at least.
  std::size_t count();
  void get(double& value) { value = std::bit_cast<double>(__builtin_bswap64(number())); }
  void get(Fixed& value) { value = Fixed::from_raw(take<std::int64_t>()).to_double(); }
  void get(std::string& text);
  void get(std::filesystem::path& file) { file = take<std::string>(); }
  void get(Properties& properties);
  void get(Property::Value& value);

  template <typename Wide, typename Value>
  static void narrow(Wide wide, Value& value) {
    value = static_cast<Value>(wide);
    require(static_cast<Wide>(value) == wide);
  }

  template <typename Key, typename Value>
  void get(std::map<Key, Value>& map) {
    for (std::size_t left = count(); left > 0; --left)
      map.insert(map.end(), take<std::pair<Key, Value>>());
  }

  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_signed_v<Value>) {
      const std::uint64_t bits = number();
      narrow(static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1))), value);
    } else if constexpr (std::is_scalar_v<Value>) {
      narrow(number(), value);
    } else if constexpr (HasFields<Value>) {
      std::uint64_t mask = number();
      value = Value{};  // Its owner may have given it other defaults.
      for_each_field(value, [&](auto& field) {
        if ((std::exchange(mask, mask >> 1) & 1) != 0) get(field);
      });
      require(mask == 0);
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
      std::apply([this](auto&... items) { (this->get(items), ...); }, value);
    } else if constexpr (requires { value.has_value(); }) {
      value.reset();
      if (take<bool>()) value = take<typename Value::value_type>();
    } else {
      const std::size_t size = count();
      value.clear();
      value.reserve(std::min<std::size_t>(size, 1 << 17));
      while (value.size() < size) get(value.emplace_back());
    }
  }

  std::string_view rest_;
  int depth_ = 0;
};

template <typename Value>
std::string to_bytes(const Value& value) {
  Writer writer;
  writer(value);
  return std::move(writer.bytes);
}

template <typename Value>
Value from_bytes(std::string_view bytes) {
  return Reader(bytes).take<Value>();
}

/// Turns a number into its step from the last, which packs well, or back. A damaged step wraps.
inline void recode_step(int& value, int& last, bool is_to_step) {
  const std::int64_t given = value;
  value = static_cast<int>(is_to_step ? given - last : given + last);
  last = is_to_step ? static_cast<int>(given) : value;
}

/// Bytes as a string of JSON: Zstandard in Base64. The way back throws `Error` if it is damaged.
std::string compressed(std::string_view bytes);
std::string decompressed(const json& text);

inline std::string sprite_to_text(const Sprite& sprite) {
  return compressed(to_bytes(pack(sprite)));
}

inline Sprite sprite_from_text(const json& text) {
  return unpack(from_bytes<PackedSprite>(decompressed(text)));
}

}  // namespace rhomb::saves

namespace rhomb {

RHOMB_ARCHIVED(Color, r, g, b, a)
RHOMB_ARCHIVED(Position, x, y, z)
RHOMB_ARCHIVED(Offset, x, y, z)
RHOMB_ARCHIVED(ObjectReference, id)
RHOMB_ARCHIVED(Property, name, value, custom_type)

}  // namespace rhomb
