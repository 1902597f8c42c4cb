#pragma once

#include "rhomb/art.hpp"

// What Aseprite's own files and its exports have in common.

namespace rhomb::art {

/// As Aseprite numbers them.
enum class Playback : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

/// Adds a tag that goes over the frames of `pass` so many times, or with 0 for ever. One with no
/// frames is left out. Throws `Error` past a limit.
void add_tag(Sheet& sheet, std::string name, std::vector<int> pass, Playback way, int repeats);

/// Which of the layers that a file has are asked for. Throws `Error` for a name that it lacks.
std::vector<bool> chosen_layers(const std::vector<std::string>& names,
                                const std::vector<std::string>& wanted);

}  // namespace rhomb::art
