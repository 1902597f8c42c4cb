#pragma once

#include <string>
#include <vector>

namespace rhomb::cli {

/// Runs the command line, whose first word is the program, and gives the exit status.
int run_program(std::vector<std::string> words);
/// The same for a player, which plays the game that is packed with it. It takes the flags of
/// `play`, or after the word `bench` those of that.
int run_player(std::vector<std::string> words);

}  // namespace rhomb::cli
