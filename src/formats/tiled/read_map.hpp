#pragma once

#include <filesystem>

#include "formats/tiled/library.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

Map read_map(const std::filesystem::path& file, Library& library);

}  // namespace rhomb::tiled
