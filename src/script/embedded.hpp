#pragma once

#include "core/embedded.hpp"

namespace rhomb::script {

/// Those of src/script/lua, which `require` finds.
std::span<const EmbeddedFile> lua_files();
/// Those of src/script/manual.
std::span<const EmbeddedFile> manual_files();

}  // namespace rhomb::script
