#include "formats/tiled/write_xml.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {
namespace {

void add_typed(pugi::xml_node owner, const char* name, std::string_view type,
               std::string_view value) {
  pugi::xml_node list = owner.child("properties");
  if (list.empty()) list = owner.prepend_child("properties");
  const pugi::xml_node property = list.append_child("property");
  set_attribute(property, "name", name);
  if (!type.empty()) set_attribute(property, "type", type);
  set_attribute(property, "value", value);
}

class FileWriter : public pugi::xml_writer {
 public:
  explicit FileWriter(OutputFile& file) : file_(file) {}
  void write(const void* data, std::size_t size) override {
    file_.write(std::string_view(static_cast<const char*>(data), size));
  }

 private:
  OutputFile& file_;
};

}  // namespace

std::string number_text(double value) {
  return fmt::format("{}", std::floor(value * 1e4 + 0.5) / 1e4);
}

std::string color_text(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view text) {
  if (printable(text) != text)
    throw Error(fmt::format("{} has characters that Tiled's files cannot hold", in_quotes(text)));
  node.append_attribute(name).set_value(std::string(text).c_str());
}

void set_attribute(pugi::xml_node node, const char* name, double number) {
  set_attribute(node, name, number_text(number));
}

void add_property(pugi::xml_node owner, const char* name, std::string_view text) {
  add_typed(owner, name, "", text);
}

void add_property(pugi::xml_node owner, const char* name, double number) {
  add_typed(owner, name, "float", number_text(number));
}

void add_int_property(pugi::xml_node owner, const char* name, int number) {
  add_typed(owner, name, "int", number_text(number));
}

void add_flag(pugi::xml_node owner, const char* name) {
  add_typed(owner, name, "bool", "true");
}

void add_file_property(pugi::xml_node owner, const char* name, const std::filesystem::path& file) {
  add_typed(owner, name, "file", reference_to(file));
}

void add_path_property(pugi::xml_node owner, const char* name, const std::filesystem::path& path) {
  add_typed(owner, name, "file",
            path.has_parent_path() ? path.generic_string() : reference_to(path));
}

pugi::xml_node add_tileset(pugi::xml_document& document, const SheetLayout& layout) {
  const int columns = layout.image_size.width / layout.tile.width;
  pugi::xml_node root = document.append_child("tileset");
  set_attribute(root, "version", "1.8");
  set_attribute(root, "name", layout.name);
  set_attribute(root, "tilewidth", layout.tile.width);
  set_attribute(root, "tileheight", layout.tile.height);
  const int rows = layout.image_size.height / layout.tile.height;
  set_attribute(root, "tilecount", columns * rows);
  set_attribute(root, "columns", columns);
  if (layout.tile_offset != Point{}) {
    const pugi::xml_node offset = root.append_child("tileoffset");
    set_attribute(offset, "x", layout.tile_offset.x);
    set_attribute(offset, "y", layout.tile_offset.y);
  }
  const pugi::xml_node grid = root.append_child("grid");
  set_attribute(grid, "orientation", "isometric");
  set_attribute(grid, "width", layout.diamond.width);
  set_attribute(grid, "height", layout.diamond.height);
  const pugi::xml_node image = root.append_child("image");
  set_attribute(image, "source", reference_to(layout.image));
  set_attribute(image, "width", layout.image_size.width);
  set_attribute(image, "height", layout.image_size.height);
  return root;
}

void add_frame(pugi::xml_node animation, int tile, int milliseconds) {
  const pugi::xml_node frame = animation.append_child("frame");
  set_attribute(frame, "tileid", tile);
  set_attribute(frame, "duration", milliseconds);
}

std::string reference_to(const std::filesystem::path& file) {
  const std::string name = file.filename().string();
  // Tiled would take what stands before a colon for the scheme of a URL.
  return name.find(':') == std::string::npos ? name : "./" + name;
}

void save_xml(const std::filesystem::path& file, pugi::xml_document& document) {
  const pugi::xml_node declaration = document.prepend_child(pugi::node_declaration);
  set_attribute(declaration, "version", "1.0");
  set_attribute(declaration, "encoding", "UTF-8");
  OutputFile output(file);
  FileWriter writer(output);
  document.save(writer, " ");
  output.commit();
}

}  // namespace rhomb::tiled
