#pragma once

#include <functional>
#include <string>

#include "script/embedded.hpp"

// What `require` finds.

namespace rhomb::script {

struct ModuleSource {
  std::string file;
  std::string text;
  bool is_built_in = false;
};

/// The first file that `require` tries for a name.
std::string file_of_module(std::string name);

/// For "a.b", the game's `a/b.lua`, or else its `a/b/init.lua`, or else one that is built in. With
/// none, it throws what `read` threw for the first.
ModuleSource find_module(const std::string& name,
                         const std::function<std::string(const std::string& file)>& read);

}  // namespace rhomb::script
