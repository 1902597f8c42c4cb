#include "script/binding/binder.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb::script {

void CallSite::check(int count, bool has_rest) const {
  if (const ObjectHeader* header = header_at(lua, 1);
      owner != nullptr && (header == nullptr || header->name != owner))
    throw Error(fmt::format("{} expected before the colon, got {}; call it with ':', not '.'",
                            *owner, describe(lua, 1)));
  // So a parameter can be added in a later release, and change no program.
  for (int index = count + 1; !has_rest && index <= lua_gettop(lua); ++index) {
    if (!lua_isnil(lua, index))
      throw BadArgument(index - first + 1, "nothing expected, got " + describe(lua, index));
  }
  // A result that is pushed then cannot pass for an argument that was left out.
  luaL_checkstack(lua, count + LUA_MINSTACK, nullptr);
  if (!has_rest || lua_gettop(lua) < count - 1) lua_settop(lua, has_rest ? count - 1 : count);
}

void CallSite::refuse(const Error& error, int index) const {
  if (counts_arguments) throw BadArgument(index - first + 1, error.what());
  throw error;
}

Attribute& add_attribute(Kind& kind, Entry entry) {
  const std::string title = kind.variable() + "." + entry.name;
  return kind.attributes.emplace_back(Attribute{std::move(entry), title});
}

Routine& add_routine(Kind& kind, std::string_view signature, const std::vector<std::string>& types,
                     std::string doc) {
  const std::string name(signature.substr(0, signature.find('(')));
  Routine routine{
      name, kind.variable() + (kind.key != nullptr ? ":" : ".") + name, {}, {}, std::move(doc), {}};
  std::string_view rest = signature.substr(name.size() + 1);
  for (const std::string& type : types) {
    const std::size_t end = rest.find_first_of(",)");
    if (end == 0 || end == std::string_view::npos) break;
    routine.parameters.push_back({std::string(trimmed(rest.substr(0, end))), type});
    rest.remove_prefix(end + 1);
  }
  if (routine.parameters.size() != types.size() || rest.size() > 1)
    throw std::logic_error(routine.title + " does not name each of its parameters");
  return kind.routines.emplace_back(std::move(routine));
}

}  // namespace rhomb::script
