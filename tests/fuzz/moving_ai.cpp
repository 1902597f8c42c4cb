#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  const std::filesystem::path file = file_of(".map", bytes);
  if (bytes.starts_with("version")) return static_cast<void>(moving_ai::load_scenarios(file));
  World world = moving_ai::load(file);
  const Cell end = world.cells().end;
  Simulation(world).find_path(world.centre({}), world.centre({end.x - 1, end.y - 1}));
  draw(world);
}
