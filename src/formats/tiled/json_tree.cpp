#include "formats/tiled/json_tree.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "formats/tiled/limits.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {
namespace {

using Json = nlohmann::json;
using Node = pugi::xml_node;

/// The attribute that holds a node's step in the JSON. No name in XML looks like it.
constexpr const char* step_attribute = "@";

/// A JSON array whose entries become elements, perhaps inside a wrapper.
struct ListRule {
  std::string_view key;
  const char* element;
  const char* wrapper = nullptr;
};

constexpr std::array list_rules = {
    ListRule{"tilesets", "tileset"},
    ListRule{"tiles", "tile"},
    ListRule{"objects", "object"},
    ListRule{"animation", "frame", "animation"},
    ListRule{"chunks", "chunk", "data"},
    ListRule{"wangsets", "wangset", "wangsets"},
    ListRule{"colors", "wangcolor"},
    ListRule{"wangtiles", "wangtile"},
    ListRule{"terrains", "terrain", "terraintypes"},
    ListRule{"maps", "map"},
    ListRule{"patterns", "pattern"},
    ListRule{"layers", "layer"},
    ListRule{"propertyTypes", "propertytype"},
};

/// The arrays of a project whose strings become elements.
constexpr std::array word_rules = {ListRule{"folders", "folder"}, ListRule{"useAs", "use"},
                                   ListRule{"values", "enumvalue"}};

std::string scalar_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured()) return value.is_array() ? "[...]" : "{...}";
  return value.is_null() ? "" : value.dump();
}

std::string joined(const Json& values) {
  std::string text;
  for (const Json& value : values) {
    if (value.is_number_unsigned()) {
      text += fmt::format_int(value.get<std::uint64_t>()).c_str();
    } else {
      text += scalar_text(value);
    }
    text += ',';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

const Json& member(const Json& object, const std::string& key) {
  static const Json none;
  return object.is_object() && object.contains(key) ? object[key] : none;
}

void set(Node node, const std::string& attribute, const std::string& value) {
  node.append_attribute(attribute.c_str()) = value.c_str();
}

Node child_of(Node node, const char* name) {
  return node.child(name).empty() ? node.append_child(name) : node.child(name);
}

class Converter {
 public:
  explicit Converter(const std::filesystem::path& file) : file_(&file) {}

  void convert(const Json& object, Node node, int depth) {
    require(object.is_object(), node, "expected an object in { }");
    require_shallow(node, depth);
    for (const auto& [key, value] : object.items()) {
      if (!value.is_null()) convert_member(object, key, value, node, depth);
    }
  }

 private:
  void require(bool condition, Node node, std::string_view cause) const {
    if (!condition) throw Error(*file_, json_place(node), cause);
  }

  /// The reader has the exact limit. This one only keeps the stack safe.
  void require_shallow(Node node, int depth) const {
    if (depth <= 3 * limits::nesting) return;
    throw Error(*file_, json_place(node),
                fmt::format("nested deeper than the limit of {}", limits::nesting));
  }

  static Node add(Node parent, const char* name, const std::string& step) {
    const Node node = parent.append_child(name);
    set(node, step_attribute, step);
    return node;
  }

  void convert_member(const Json& owner, const std::string& key, const Json& value, Node node,
                      int depth) {
    const auto rule = std::ranges::find(list_rules, key, &ListRule::key);
    const auto words = std::ranges::find(word_rules, key, &ListRule::key);
    if (rule != list_rules.end()) {
      convert_list(*rule, value, node, depth);
    } else if (words != word_rules.end()) {
      for (const Json& word : value)
        set(add(node, words->element, key), "value", scalar_text(word));
    } else if (key == "properties" || key == "members") {
      convert_properties(value, member(owner, "propertytypes"), node, depth);
    } else if (key == "tileproperties") {
      convert_old_tile_properties(value, member(owner, "tilepropertytypes"), node, depth);
    } else if (key == "polygon" || key == "polyline") {
      std::string points;
      for (const Json& p : value) {
        points += fmt::format("{},{} ", scalar_text(member(p, "x")), scalar_text(member(p, "y")));
      }
      set(add(node, key.c_str(), key), "points", points);
    } else if (value.is_object()) {
      if (key == "tileset" || key == "object" || key == "objectgroup" || key == "tileoffset" ||
          key == "text" || key == "transformations") {
        convert(value, add(node, key.c_str(), key), depth + 1);
      }
    } else {
      convert_plain(owner, key, value.is_array() ? joined(value) : scalar_text(value), node);
    }
  }

  static void convert_plain(const Json& owner, const std::string& key, const std::string& text,
                            Node node) {
    const std::string_view element = node.name();
    if (key == "data" || key == "text") {
      (key == "text" || element == "chunk" ? node : child_of(node, "data")).text() = text.c_str();
    } else if (key == "image") {
      const Node image = add(node, "image", key);
      set(image, "source", text);
      set(image, "trans", scalar_text(member(owner, "transparentcolor")));
    } else if (key == "ellipse" || key == "capsule" || key == "point") {
      if (text == "true") node.append_child(key.c_str());
    } else if (element == "layer" && (key == "encoding" || key == "compression")) {
      set(child_of(node, "data"), key, text);
    } else if (key != "type" || element == "object" || element == "tile" ||
               element == "propertytype") {
      set(node, key, text);
    }
  }

  void convert_list(const ListRule& rule, const Json& list, Node node, int depth) {
    // Before Tiled 1.2, tiles were kept by their ids.
    const bool by_id = rule.key == "tiles" && list.is_object();
    require(list.is_array() || by_id, node, fmt::format("{} is not a list in [ ]", rule.key));
    const Node parent = rule.wrapper != nullptr ? child_of(node, rule.wrapper) : node;
    for (const auto& [index, entry] : list.items()) {
      Node element = add(parent, rule.element, fmt::format("{}[{}]", rule.key, index));
      if (by_id) set(element, "id", index);
      const std::string type = scalar_text(member(entry, "type"));
      if (rule.key == "layers" && type != "tilelayer") {
        require(type == "objectgroup" || type == "imagelayer" || type == "group", element,
                "the layer's type is none of tilelayer, objectgroup, imagelayer and group");
        element.set_name(type.c_str());
      }
      convert(entry, element, depth + 1);
      if (rule.key == "layers" && type == "tilelayer" && !entry.contains("encoding")) {
        set(child_of(element, "data"), "encoding", "csv");
      }
    }
  }

  void convert_old_tile_properties(const Json& by_id, const Json& types, Node node, int depth) {
    for (const auto& [id, properties] : by_id.items()) {
      const Node tile = add(node, "tile", fmt::format("tileproperties[{}]", id));
      set(tile, "id", id);
      convert_properties(properties, member(types, id), tile, depth);
    }
  }

  /// A list of typed entries or, in a class and before Tiled 1.2, an object of bare values.
  void convert_properties(const Json& all, const Json& types, Node owner, int depth) {
    require(all.is_structured(), owner, "properties is not a list in [ ]");
    const Node list = owner.append_child("properties");
    for (const auto& [key, entry] : all.items()) {
      const Node property = add(list, "property", fmt::format("properties[{}]", key));
      set(property, "name", all.is_array() ? scalar_text(member(entry, "name")) : key);
      if (all.is_array()) {
        convert_typed(entry, property, depth);
      } else {
        convert_value(entry, scalar_text(member(types, key)), property, depth);
      }
    }
  }

  void convert_typed(const Json& entry, Node property, int depth) {
    const char* key = entry.contains("propertyType") ? "propertyType" : "propertytype";
    set(property, "propertytype", scalar_text(member(entry, key)));
    convert_value(member(entry, "value"), scalar_text(member(entry, "type")), property, depth);
  }

  static std::string type_of(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "list" : "class";
    if (value.is_number()) return value.is_number_float() ? "float" : "int";
    return value.is_boolean() ? "bool" : "string";
  }

  void convert_value(const Json& value, const std::string& type, Node property, int depth) {
    require_shallow(property, depth);
    set(property, "type", type.empty() ? type_of(value) : type);
    if (type.empty()) set(property, "bare", "1");
    if (value.is_object()) {
      convert_properties(value, {}, property, depth + 1);
    } else if (value.is_array()) {
      for (const auto& [index, entry] : value.items()) {
        const Node item = add(property, "item", fmt::format("value[{}]", index));
        if (entry.is_object() && entry.contains("value")) {
          convert_typed(entry, item, depth + 1);
        } else {
          convert_value(entry, "", item, depth + 1);
        }
      }
    } else {
      set(property, "value", scalar_text(value));
    }
  }

  const std::filesystem::path* file_;
};

}  // namespace

void json_to_tree(std::string_view text, const std::filesystem::path& file, std::string_view kind,
                  pugi::xml_document& tree) {
  const Json root = parse_json<Json>(text, file);
  std::string name = scalar_text(member(root, "type"));
  if (name != "map" && name != "tileset" && name != "template" && name != "world") name = kind;
  Converter(file).convert(root, tree.append_child(name.c_str()), 0);
}

std::string json_place(pugi::xml_node node) {
  constexpr std::size_t longest = 120;
  std::string place;
  for (; !node.empty() && place.size() < longest; node = node.parent()) {
    const std::string_view step = node.attribute(step_attribute).value();
    if (!step.empty()) place = fmt::format("{}{}{}", step, place.empty() ? "" : ".", place);
  }
  if (!node.empty()) return "..." + place;
  return place.empty() ? "top level" : place;
}

}  // namespace rhomb::tiled
