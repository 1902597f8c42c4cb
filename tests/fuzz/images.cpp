#include "harness.hpp"
#include "pixel/image_files/decode.hpp"

// Other formats go to their libraries as they are.
void rhomb::test::fuzz(std::string_view bytes) {
  if (bytes.starts_with("P") || bytes.starts_with("BM")) load_greys(file_of(".image", bytes));
}
