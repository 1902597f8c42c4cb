#include "cli/program.hpp"
#include "platform/os/os.hpp"

int main(int argc, char** argv) {
  return rhomb::cli::run_player(rhomb::os::begin_program(argc, argv));
}
