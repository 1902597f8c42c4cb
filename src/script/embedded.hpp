#pragma once

#include <span>
#include <string_view>

// Files that are compiled into the program. cmake/embed.cmake writes these functions.
namespace rhomb::script {

struct EmbeddedFile {
  std::string_view file;  ///< As "rhomb/ui.lua".
  std::string_view source;
};

/// Those of src/script/lua, which `require` finds.
std::span<const EmbeddedFile> lua_files();
/// Those of src/script/manual.
std::span<const EmbeddedFile> manual_files();

}  // namespace rhomb::script
