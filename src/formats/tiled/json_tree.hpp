#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace rhomb::tiled {

/// Builds the XML that Tiled would have written for a JSON "map", "tileset", "template" or "world".
/// `kind` names the root, unless the file says that it is another of these. Throws `Error`.
void json_to_tree(std::string_view text, const std::filesystem::path& file, std::string_view kind,
                  pugi::xml_document& tree);

/// Where in the JSON a node of such a tree came from.
std::string json_place(pugi::xml_node node);

}  // namespace rhomb::tiled
