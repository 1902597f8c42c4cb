#include "script/vm/vm.hpp"

#include <cstdlib>
#include <exception>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "script/vm/trace.hpp"

namespace rhomb::script {
namespace {

constexpr std::size_t script_bytes = std::size_t{256} << 20;
constexpr const char* past_its_memory = "out of memory: the script is past the limit of 256 MiB";

/// Each block of memory has its serial number in front of it.
using Serial = std::uint64_t;

/// Whether it begins as "main.lua:12:".
bool is_placed(std::string_view message) {
  const std::size_t colon = message.find(':');
  const std::size_t end = message.find_first_not_of("0123456789", colon + 1);
  return end != std::string_view::npos && end > colon + 1 && message[end] == ':' &&
         colon != std::string_view::npos;
}

std::string message_on(lua_State* thread) {
  if (lua_status(thread) == LUA_ERRMEM || string_at(thread, -1) == "not enough memory")
    return past_its_memory;
  if (lua_type(thread, -1) == LUA_TSTRING)
    return std::string(string_at(thread, -1).substr(0, 2000));
  if (lua_type(thread, -1) == LUA_TNUMBER) return fmt::format("{}", lua_tonumber(thread, -1));
  return fmt::format("the error is a {} value", luaL_typename(thread, -1));
}

}  // namespace

Vm::Vm(std::filesystem::path folder, void* host)
    : folder_(std::move(folder)),
      host_(host),
      most_bytes_(script_bytes),
      lua_(lua_newstate(allocate, this)) {
  if (lua_ == nullptr) throw std::bad_alloc();
  *static_cast<Vm**>(lua_getextraspace(lua_)) = this;
}

Vm::~Vm() {
  most_bytes_ = SIZE_MAX;  // The engine's objects are ended by calls, which take room.
  lua_close(lua_);
}

void* Vm::allocate(void* vm, void* block, std::size_t old_size, std::size_t size) {
  Vm& self = *static_cast<Vm*>(vm);
  Serial* whole = block != nullptr ? static_cast<Serial*>(block) - 1 : nullptr;
  if (block == nullptr) old_size = 0;
  if (size == 0) {
    self.bytes_ -= old_size;
    std::free(whole);
    return nullptr;
  }
  // Lua may collect its garbage and ask again, before the hook is called.
  const std::pair<const void*, std::size_t> request{block, size};
  if (size > old_size && size - old_size > self.most_bytes_ - self.bytes_) {
    self.refused_ = request;
    self.watchdog_.interrupt();
    return nullptr;
  }
  if (self.refused_ == request) self.refused_.reset();
  auto* moved = static_cast<Serial*>(std::realloc(whole, size + sizeof(Serial)));
  if (moved == nullptr) return nullptr;
  if (block == nullptr) *moved = ++self.serials_;
  self.bytes_ += size - old_size;
  return moved + 1;
}

std::uint64_t Vm::serial_of(lua_State* lua, int index) {
  const int type = lua_type(lua, index);
  const void* block = lua_topointer(lua, index);
  if (type == LUA_TTHREAD) {
    block = lua_getextraspace(lua_tothread(lua, index));
  } else if (lua_iscfunction(lua, index) != 0) {
    // One with no upvalues is not in Lua's memory.
    if (lua_getupvalue(lua, index, 1) == nullptr) return 0;
    lua_pop(lua, 1);
  } else if (type != LUA_TTABLE && type != LUA_TFUNCTION) {
    return 0;
  }
  return static_cast<const Serial*>(block)[-1];
}

void Vm::within(const std::function<void()>& work) {
  std::exception_ptr thrown;
  std::function<void()> guarded = [&] {
    try {
      work();
    } catch (const std::exception&) {
      thrown = std::current_exception();
    }
  };
  failure_.reset();
  refused_.reset();
  resumers_.clear();
  lua_pushcfunction(lua_, [](lua_State* lua) {
    (*static_cast<std::function<void()>*>(lua_touserdata(lua, 1)))();
    return 0;
  });
  lua_pushlightuserdata(lua_, &guarded);
  watchdog_.start(lua_);
  const int status = lua_pcall(lua_, 1, 0, 0);
  watchdog_.stop();
  if (status != LUA_OK) note_failure(lua_, message_on(lua_));
  lua_settop(lua_, 0);
  if (failure_) throw game::Failure(*failure_);
  if (thrown) std::rethrow_exception(thrown);
}

void Vm::compile(lua_State* lua, const std::string& name, std::string_view text, bool is_built_in) {
  const auto refuse = [&](const char* cause) {
    push_string(lua, fmt::format("{}:1: {}", name, cause));
    lua_error(lua);
  };
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    refuse("it is in UTF-16; save it as UTF-8");
  text = without_byte_order_mark(text);
  // Lua tells by the first byte alone.
  if (text.starts_with(LUA_SIGNATURE[0]))
    refuse("it is bytecode, and a game runs only source text");
  if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
  const std::string chunk = is_built_in ? "=[" + name + "]" : "@" + name;
  if (luaL_loadbufferx(lua, text.data(), text.size(), chunk.c_str(), "t") != LUA_OK) lua_error(lua);
}

void Vm::note_failure(lua_State* thread, std::string message) {
  if (failure_) return;
  std::vector<std::string> calls = traceback_of(thread);
  std::string place = place_in(thread);
  for (auto outer = resumers_.rbegin(); outer != resumers_.rend() && calls.size() < 40; ++outer) {
    if (*outer == thread) continue;
    for (std::string& call : traceback_of(*outer)) calls.push_back(std::move(call));
    if (place.empty()) place = place_in(*outer);
  }
  if (!is_placed(message) || message.starts_with("[rhomb/")) message.insert(0, place);
  const auto completed = [&](const std::string& text) {
    return is_placed(text) && !text.starts_with('[') ? path_of(folder_, text) : text;
  };
  for (std::string& call : calls) call = printable(completed(call));
  failure_.emplace(completed(message), std::move(calls));
}

/// Raises again at each instruction, so a `pcall` gets no further.
void Vm::halt(lua_State* lua, lua_Debug* /*unused*/) {
  Vm& self = of(lua);
  self.watchdog_.poll();
  if (const char* verdict = self.watchdog_.verdict()) self.note_failure(lua, verdict);
  if (self.refused_) self.note_failure(lua, past_its_memory);
  if (!self.failure_) return self.watchdog_.rest(lua);
  lua_sethook(lua, halt, LUA_MASKCOUNT, 1);
  lua_pushnil(lua);
  lua_error(lua);
}

void Vm::observe(lua_State* lua, lua_Debug* event) {
  if (!of(lua).observer) return of(lua).watchdog_.rest(lua);
  of(lua).observer(lua, event->event == LUA_HOOKRET ? 1 : 0);
}

void Vm::fail(lua_State* thread, lua_State* from) {
  resumers_.push_back(from);
  note_failure(thread, message_on(thread));
  resumers_.pop_back();
  halt(from, nullptr);
}

int Vm::resume(lua_State* thread, lua_State* from, int arguments, int& results) {
  resumers_.push_back(from);
  const Watchdog::Scope scope(watchdog_, Watchdog::Work::script);
  watchdog_.switch_to(thread);
  const auto start = std::chrono::steady_clock::now();
  if (observer) {
    // The watchdog's hook goes first.
    if (lua_gethook(thread) == nullptr) lua_sethook(thread, observe, LUA_MASKCALL | LUA_MASKRET, 0);
    observer(thread, 0);
  }
  const int status = lua_resume(thread, from, arguments, &results);
  watchdog_.switch_to(from);
  resumers_.pop_back();
  if (observer) observer(resumers_.empty() ? nullptr : from, 0);
  if (resumers_.empty()) spent_ += std::chrono::steady_clock::now() - start;
  if (failure_ || status == LUA_ERRMEM) fail(thread, from);
  return status;
}

int Vm::close(lua_State* thread, lua_State* from) {
  const Watchdog::Scope scope(watchdog_, Watchdog::Work::script);
  watchdog_.switch_to(thread);
  const int status = lua_resetthread(thread);
  watchdog_.switch_to(from);
  if (failure_) halt(from, nullptr);
  return status;
}

}  // namespace rhomb::script
