#include "script/vm/modules.hpp"

#include <algorithm>

#include "rhomb/error.hpp"

namespace rhomb::script {

std::string file_of_module(std::string name) {
  if (name.ends_with(".lua")) name.resize(name.size() - 4);
  if (name.find_first_of("/\\") == std::string::npos) std::ranges::replace(name, '.', '/');
  std::ranges::replace(name, '\\', '/');
  return name + ".lua";
}

ModuleSource find_module(const std::string& name,
                         const std::function<std::string(const std::string& file)>& read) {
  const std::string file = file_of_module(name);
  try {
    return {file, read(file)};
  } catch (const Error&) {
    try {
      const std::string init = file.substr(0, file.size() - 4) + "/init.lua";
      return {init, read(init)};
    } catch (const Error&) {  // The usual name says better what is missing.
    }
    for (const EmbeddedFile& own : lua_files()) {
      if (own.file == file) return {file, std::string(own.source), true};
    }
    throw;
  }
}

}  // namespace rhomb::script
