#include "game/shipped.hpp"

#include "core/files.hpp"
#include "platform/os/os.hpp"

namespace rhomb::game {

std::optional<std::filesystem::path> shipped_folder() {
  std::filesystem::path program = os::program_file();
  if (program.empty() || !is_file(program / shipping_note)) return std::nullopt;
  return program;
}

}  // namespace rhomb::game
