#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace rhomb::test {

/// How near two pictures must be. Qt blends at 16 bits, draws lines in its own way, and sets
/// letters at quarters of a pixel.
enum class Kind { tiles, shapes, text };

struct Peer {
  std::string program = "tmxrasterizer";
  /// Before 1.9, offsets of all layers grew the picture, and images did not.
  bool frames_as_1_8 = true;
};

/// Whether `rhomb render` draws what the peer does. If the peer frames the map in the old way, its
/// frame is drawn with `--region`, so that every pixel is still compared. The peer may be given
/// another file of the same map.
testing::AssertionResult draws_as_peer(const Folder& folder, const fs::path& map, Kind kind,
                                       const std::vector<std::string>& flags = {},
                                       const Peer& peer = {}, const fs::path& peers_map = {});

}  // namespace rhomb::test
