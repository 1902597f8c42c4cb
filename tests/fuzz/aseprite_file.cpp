#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  show(file_of(".aseprite", bytes), {});
}
