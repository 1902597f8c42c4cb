#include <string>

#include "harness.hpp"
#include "wad_bytes.hpp"

// Most seeds are PWADs, and get past their first lumps only if a palette lies under them.
void rhomb::test::fuzz(std::string_view bytes) {
  static const std::string palette =
      peer::pwad({{"PLAYPAL", std::string(768, '\x80')}, {"COLORMAP", std::string(8192, '\1')}});
  World world = wad::load(file_of(".wad", bytes), {.iwad = file_of(".iwad", palette)}).world;
  play(world);
}
