#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "rhomb/color.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb::tiled {

/// The shortest text that reads back as the number rounded to a ten-thousandth.
std::string number_text(double value);
/// "#rrggbb".
std::string color_text(Color color);

void set_attribute(pugi::xml_node node, const char* name, std::string_view text);
void set_attribute(pugi::xml_node node, const char* name, double number);

/// These add one of Tiled's custom properties to `owner`.
void add_property(pugi::xml_node owner, const char* name, std::string_view text);
void add_property(pugi::xml_node owner, const char* name, double number);
void add_int_property(pugi::xml_node owner, const char* name, int number);
void add_flag(pugi::xml_node owner, const char* name);
/// `file` is in the same folder.
void add_file_property(pugi::xml_node owner, const char* name, const std::filesystem::path& file);
/// `path` leads from that folder.
void add_path_property(pugi::xml_node owner, const char* name, const std::filesystem::path& path);

/// A tileset that is one image in the same folder.
struct SheetLayout {
  std::string name;
  std::filesystem::path image;
  Size image_size;
  Size tile;
  Point tile_offset;
  Size diamond;
};

pugi::xml_node add_tileset(pugi::xml_document& document, const SheetLayout& layout);
void add_frame(pugi::xml_node animation, int tile, int milliseconds);

/// How a file in the same folder refers to `file`.
std::string reference_to(const std::filesystem::path& file);

void save_xml(const std::filesystem::path& file, pugi::xml_document& document);

}  // namespace rhomb::tiled
