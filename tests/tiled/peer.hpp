#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace rhomb::test {

/// How near two pictures must be. Qt blends at 16 bits, draws lines in its own way, and sets
/// letters at quarters of a pixel.
enum class Kind { tiles, shapes, text };

/// Whether `rhomb render` draws what `tmxrasterizer` does. Where that frames the map in the way
/// of Tiled 1.8, its frame is drawn with `--region`, so that every pixel is still compared. The
/// peer may be given another file of the same map.
testing::AssertionResult draws_as_peer(const Folder& folder, const fs::path& map, Kind kind,
                                       const std::vector<std::string>& flags = {},
                                       const fs::path& peers_map = {});

}  // namespace rhomb::test
