#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  World world = wad::load(file_of(".wad", bytes)).world;
  play(world);
}
