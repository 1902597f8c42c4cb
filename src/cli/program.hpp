#pragma once

#include <string>
#include <vector>

namespace rhomb::cli {

/// Runs the command line, whose first word is the program, and gives the exit status.
int run_program(std::vector<std::string> words);

}  // namespace rhomb::cli
