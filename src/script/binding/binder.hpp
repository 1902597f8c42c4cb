#pragma once

// Enters lambdas in a catalogue. Their types say how their arguments are checked, and what the
// reference calls them. The first parameter of a class's lambda is the object.

#include <tuple>

#include "script/binding/record.hpp"

namespace rhomb::script {

/// A parameter that scripts do not pass. `Implied<T>::get(lua)` gives it.
template <typename T>
struct Implied;

template <>
struct Implied<lua_State*> {
  static lua_State* get(lua_State* lua) { return lua; }
};

template <typename T>
concept IsImplied = requires {
  &Implied<std::remove_cvref_t<T>>::get;
};

/// The object of a method. `Self<T>::get(lua, index)` may make it of another class's object.
template <typename T>
struct Self {
  static T& get(lua_State* lua, int index) { return take<T>(lua, index); }
};

/// What `Call` needs that does not depend on types.
struct CallSite {
  /// Throws for a call with more arguments than `count`, or with a dot in place of a colon.
  void check(int count, bool has_rest) const;
  [[noreturn]] void refuse(const Error& error, int index) const;

  lua_State* lua;
  const char* const* owner;  ///< The `lua_name` of a method's class.
  int self;                  ///< Where its object is.
  int first;                 ///< Where the other arguments begin.
  bool counts_arguments;     ///< In messages.
};

Attribute& add_attribute(Kind& kind, Entry entry);
Routine& add_routine(Kind& kind, std::string_view signature, const std::vector<std::string>& types,
                     std::string doc);

template <typename Lambda>
struct Call : Call<decltype(&Lambda::operator())> {};

template <typename Lambda, typename Returned, typename... Parameters>
struct Call<Returned (Lambda::*)(Parameters...) const> {
  using Return = Returned;
  static constexpr int passed = (0 + ... + (IsImplied<Parameters> ? 0 : 1));
  static constexpr bool has_rest = (std::is_same_v<Parameters, Rest> || ...);

  /// Of those that a script passes, the object aside.
  template <bool is_method>
  static std::vector<std::string> types(Catalogue& all) {
    std::vector<std::string> own;
    [&]<std::size_t... i>(std::index_sequence<i...>) {
      (add_type < Parameters, is_method && i == 0 > (all, own), ...);
    }
    (std::index_sequence_for<Parameters...>());
    return own;
  }

  template <bool is_method>
  static Returned invoke(const Lambda& lambda, const CallSite& site) {
    return [&]<std::size_t... i>(std::index_sequence<i...>)->Returned {
      [[maybe_unused]] int next = site.first;
      // Braces take them in their order.
      std::tuple<decltype(argument < Parameters, is_method && i == 0 > (site, next))...> arguments{
          argument < Parameters, is_method && i == 0 > (site, next)...};
      return std::apply(lambda, std::move(arguments));
    }
    (std::index_sequence_for<Parameters...>());
  }

 private:
  template <typename T, bool is_self>
  static void add_type(Catalogue& all, std::vector<std::string>& own) {
    if constexpr (!is_self && !IsImplied<T>) own.push_back(type_of<T>(all));
  }

  template <typename T, bool is_self>
  static decltype(auto) argument(const CallSite& site, int& next) {
    if constexpr (is_self) {
      return Self<std::remove_cvref_t<T>>::get(site.lua, site.self);
    } else if constexpr (IsImplied<T>) {
      return Implied<std::remove_cvref_t<T>>::get(site.lua);
    } else {
      const int index = next++;
      try {
        return take<T>(site.lua, index);
      } catch (const Error& error) {
        site.refuse(error, index);
      }
    }
  }
};

/// A tuple is several results.
template <typename T>
struct Results {
  static std::vector<std::string> types(Catalogue& all) { return {type_of<T>(all)}; }
  static int push(lua_State* lua, T value) {
    script::push(lua, std::forward<T>(value));
    return 1;
  }
};

template <typename... Ts>
struct Results<std::tuple<Ts...>> {
  static std::vector<std::string> types(Catalogue& all) { return {type_of<Ts>(all)...}; }
  static int push(lua_State* lua, const std::tuple<Ts...>& values) {
    std::apply([&](const Ts&... each) { (script::push(lua, each), ...); }, values);
    return sizeof...(Ts);
  }
};

template <typename T>
constexpr bool is_copied_table = Described<T>;
template <typename T>
constexpr bool is_copied_table<std::optional<T>> = is_copied_table<T>;

/// Adds members to a class of objects, or with `void` to the table `rhomb`.
template <typename T>
class Binder {
 public:
  static constexpr bool is_class = !std::is_void_v<T>;

  /// Finds the kind, or begins it.
  explicit Binder(Catalogue& all, const char* doc = "", const char* advice = "") : all_(&all) {
    Kind own{"rhomb", doc, nullptr, false, advice};
    if constexpr (is_class)
      own = {T::lua_name, doc, &T::lua_name, std::is_trivially_destructible_v<T>, advice};
    const auto found = std::ranges::find(all.kinds, own.name, &Kind::name);
    kind_ = found != all.kinds.end() ? &*found : &all.kinds.emplace_back(own);
    if (kind_->doc.empty()) kind_->doc = doc;
  }

  /// `signature` is its name and those of its parameters, as "spawn(options)".
  template <typename Lambda>
  void function(const char* signature, const char* doc, Lambda lambda) {
    enter<is_class>(signature, doc, lambda);
  }

  /// Its operands are all parameters.
  template <typename Lambda>
  void metamethod(const char* signature, Lambda lambda) {
    enter<false>(signature, "", lambda);
  }

  template <typename Getter>
  Attribute& field(const char* name, const char* doc, Getter get) {
    using Value = std::remove_cvref_t<typename Call<Getter>::Return>;
    Attribute& own = add_attribute(*kind_, {name, type_of<Value>(*all_), doc});
    own.is_table = is_copied_table<Value>;
    own.get = [get](lua_State* lua) {
      push(lua, Call<Getter>::template invoke<is_class>(get, {lua, nullptr, 1, 0, false}));
    };
    return own;
  }

  template <typename Getter, typename Setter>
  void field(const char* name, const char* doc, Getter get, Setter set) {
    Attribute& own = field(name, doc, get);
    own.taken = Call<Setter>::template types<is_class>(*all_).front();
    own.set = [set](lua_State* lua, int owner, int value) {
      Call<Setter>::template invoke<is_class>(set, {lua, nullptr, owner, value, false});
    };
  }

 private:
  template <bool is_method, typename Lambda>
  void enter(const char* signature, const char* doc, Lambda lambda) {
    using Own = Call<Lambda>;
    using Return = typename Own::Return;
    Routine& routine = add_routine(*kind_, signature, Own::template types<is_method>(*all_), doc);
    if constexpr (!std::is_void_v<Return>) routine.results = Results<Return>::types(*all_);
    routine.call = [lambda, owner = is_method ? kind_->key : nullptr,
                    is_lenient = routine.name.starts_with("__")](lua_State* lua) {
      const CallSite site{lua, owner, 1, is_method ? 2 : 1, true};
      site.check(Own::passed, Own::has_rest || is_lenient);
      if constexpr (std::is_void_v<Return>) {
        Own::template invoke<is_method>(lambda, site);
        return 0;
      } else {
        return Results<Return>::push(lua, Own::template invoke<is_method>(lambda, site));
      }
    };
  }

  Catalogue* all_;
  Kind* kind_;
};

}  // namespace rhomb::script
