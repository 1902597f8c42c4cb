#include "cli/program.hpp"

int main(int argc, char** argv) {
  return rhomb::cli::run_program({argv, argv + argc});
}
