#pragma once

// What the libFuzzer targets share. Each defines `fuzz`.

#include <filesystem>
#include <string_view>

#include "cli/map_viewer.hpp"
#include "formats/saves/envelope.hpp"
#include "rhomb/rhomb.hpp"

namespace rhomb::test {

/// It may throw `Error`, and nothing else.
void fuzz(std::string_view bytes);

/// Writes a file in the working folder, which has the seeds' pictures and tilesets. Nothing outside
/// that can be read.
std::filesystem::path file_of(const char* name, std::string_view bytes);

/// The same for a save or a replay, whose checksum and map are put right.
std::filesystem::path sealed(std::string_view bytes, const char* kind, const saves::MapMark& map);

/// Of the map of the stored save and replay.
cli::PlayFlags flags_for_keep();
const saves::MapMark& mark_of_keep();

/// Steps a game, and draws it.
void run(game::Loop& loop, int ticks);
/// Draws it in both views, and picks.
void draw(const World& world);
/// The same with a walker in it, after some ticks.
void play(World& world);
/// Puts art in a world, and draws that.
void show(const std::filesystem::path& art, const ArtOptions& options);

}  // namespace rhomb::test
