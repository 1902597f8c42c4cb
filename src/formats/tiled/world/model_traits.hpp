#pragma once

#include "formats/tiled/world/property_reader.hpp"
#include "rhomb/art.hpp"

namespace rhomb::tiled {

/// How a tile's or an object's properties say that a file of art is to be read. Maps use `scale`
/// for other things, so it counts only for a model.
ArtOptions art_options(const PropertyReader& reader, const std::filesystem::path& file);
/// The same for equal options, and for no others.
std::string key_of(const std::filesystem::path& file, const ArtOptions& options);

/// The file that `model` names. Maps use the name for other things, so it must be a model's.
std::optional<std::filesystem::path> model_in(const PropertyReader& reader);
/// Gives a type that has a mesh the `collision` that is asked for. As a mesh it is solid, unless it
/// is said not to be.
void read_collision(const PropertyReader& reader, Type& type);
/// Of a list with commas.
std::vector<std::string> names_in(const PropertyReader& reader, const char* property);

}  // namespace rhomb::tiled
