#pragma once

#include "cli/arguments.hpp"

// One file each. They throw `UsageError` or `Error` when they fail.

namespace rhomb::cli {

void bake(Arguments& arguments);
void bench(Arguments& arguments);
void check(Arguments& arguments);
void export_game(Arguments& arguments);
void generate(Arguments& arguments);
void info(Arguments& arguments);
void new_game(Arguments& arguments);
void path(Arguments& arguments);
void pick(Arguments& arguments);
void play(Arguments& arguments);
void reference(Arguments& arguments);
void render(Arguments& arguments);

}  // namespace rhomb::cli
