#include "formats/tiled/vocabulary.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"

namespace rhomb::tiled {
namespace {

using nlohmann::json;

struct Word {
  std::string name;
  const char* type;  ///< One of Tiled's.
  json usual;        ///< Tiled writes a member of a class only where it is not this.
  std::vector<std::string> choices{};
  /// If Rhomb works its default out: what the projects of Rhomb 0.1 show in its place.
  json placeholder{};
};

struct WordClass {
  std::string name;
  const char* color;
  std::vector<const char*> uses;
  std::vector<Word> words;
};

/// A number whose default depends on others, so that Tiled shows none.
Word worked_out(const char* name, json placeholder = 0) {
  return {name, "string", "", {}, std::move(placeholder)};
}

/// The same for a choice.
Word worked_out(const char* name, json placeholder, std::vector<std::string> choices) {
  choices.insert(choices.begin(), std::string(automatic));
  return {name, "string", automatic, std::move(choices), std::move(placeholder)};
}

const std::vector placed{"object", "tile"};
const Word wall_word{"wall_texture", "file", ""};
const Word floor_word{"floor_texture", "file", ""};
const Word ceiling_word{"ceiling_texture", "file", ""};
const Word solid_word = worked_out("solid", false, {"true", "false"});
const Word reachable_word{"reachable", "bool", true};
const Word needs_word{"needs_key", "string", ""};
const Word toward_word{"toward", "string", "+x", {"+x", "-x", "+y", "-y"}};
const Word collision_word{"collision", "string", "box", {"box", "mesh"}};
const Word angle_word = worked_out("angle");

Word real(const char* name, double usual = 0) {
  return {name, "float", usual};
}

/// Rhomb acts on these.
std::vector<WordClass> working_classes() {
  return {
      {"start", "#ff40c040", placed, {angle_word}},
      {"door",
       "#ffc08040",
       placed,
       {{"opens", "string", "up", {"up", "sideways"}},
        real("open"),
        real("speed", 3),
        real("wait", 3),
        {"locked", "bool", false},
        needs_word,
        wall_word}},
      {"lift",
       "#ff40a0e0",
       placed,
       {worked_out("rise", 2),
        real("speed", 1),
        real("wait", 1.5),
        {"automatic", "bool", true},
        wall_word}},
      {"ramp", "#ffe0c040", placed, {worked_out("rise", 2), toward_word}},
      {"warp",
       "#ffc060e0",
       placed,
       {{"target", "object", 0},
        {"dest_map", "file", ""},
        {"dest_x", "string", ""},
        {"dest_y", "string", ""},
        {"dest_angle", "string", ""}}},
      {"opening", "#ff70c0c0", {"object"}, {{"floor", "string", ""}, {"ceiling", "string", ""}}},
      {"switch",
       "#ffe06060",
       placed,
       {{"target", "object", 0},
        {"effect",
         "string",
         "toggle",
         {"toggle", "open", "close", "floor", "ceiling", "stairs", "light"}},
        {"to", "string", ""},
        real("by"),
        {"speed", "string", ""},
        {"wait", "string", ""},
        {"trigger", "string", "use", {"use", "touch"}},
        {"repeats", "bool", true},
        {"only", "string", ""},
        needs_word}},
      {"light",
       "#fffff0a0",
       placed,
       {{"color", "color", "#ffffffff"},
        real("radius", 5),
        worked_out("height", 1),
        {"nightly", "bool", false}}},
      {"sector",
       "#ff90a0b0",
       {"object"},
       {real("floor"),
        worked_out("ceiling", 2),
        real("floor_rise"),
        real("ceiling_rise"),
        toward_word,
        real("light", 1),
        {"flicker", "string", "none", {"none", "random", "fast", "slow", "glow"}},
        {"sky", "bool", false},
        {"solid", "bool", false},
        wall_word,
        floor_word,
        ceiling_word,
        {"outside_texture", "file", ""},
        {"roof_texture", "file", ""},
        {"water", "string", ""},
        {"water_color", "color", ""},
        {"water_texture", "file", ""},
        reachable_word}}};
}

/// These only offer their properties.
std::vector<WordClass> offering_classes() {
  const std::vector<std::string> steps{"level", "higher", "lower"};
  return {{"map",
           "#ffa0a0a4",
           {"map"},
           {{"ambient", "color", "#ffffffff"},
            {"bilinear", "bool", false},
            worked_out("eye_height", 1.1),
            {"fit_boxes", "bool", true},
            real("fog_end", 80),
            real("fog_start", 28),
            {"heightmap", "file", ""},
            real("height_scale", 1),
            real("hill_shading", 0.5),
            {"isometric", "bool", true},
            {std::string(properties_switch), "bool", true},
            {"sky_color", "color", ""},
            {"sky_texture", "file", ""},
            worked_out("smoothing", "spline", {"steps", "bilinear", "spline"}),
            real("storey_height", 2),
            worked_out("z_unit", 32)}},
          {"layer",
           "#ffa0a0a4",
           {"layer"},
           {worked_out("storey"), worked_out("z"), {"heights", "bool", false}, solid_word}},
          {"tileset", "#ffa0a0a4", {"tileset"}, {{"directions", "int", 1}, {"depth", "file", ""}}},
          {"box",
           "#ffa0a0a4",
           placed,
           {worked_out("size_x"),
            worked_out("size_y"),
            worked_out("size_z"),
            {"boxes", "string", ""},
            {"bears", "bool", false},
            worked_out("anchor_x"),
            worked_out("anchor_y"),
            real("z"),
            worked_out("look", "block", {"flat", "block", "upright"}),
            solid_word,
            real("cost", 1),
            real("strength"),
            {"gives_key", "string", ""},
            wall_word,
            floor_word,
            ceiling_word,
            reachable_word,
            {"step_of", "string", ""},
            {"step_left", "string", "level", steps},
            {"step_behind", "string", "level", steps}}},
          {"wall",
           "#ffb09070",
           {"object"},
           {{"texture", "file", ""}, real("offset_x"), real("offset_y"), real("scale", 1)}},
          {"figure",
           "#ffa0a0a4",
           {"object"},
           {{"sprite", "file", ""},
            angle_word,
            {"action", "string", ""},
            {"frame_width", "int", 0},
            {"frame_height", "int", 0},
            {"rows", "string", ""},
            {"layers", "string", ""},
            {"frame_duration", "int", 120},
            real("voxels_per_cell", 16),
            real("front"),
            real("scale", 1),
            collision_word,
            {"hidden_nodes", "string", ""},
            solid_word}},
          {"model",
           "#ffa0a0a4",
           placed,
           {{"model", "file", ""},
            worked_out("angle", 90),
            real("scale", 1),
            collision_word,
            {"hidden_nodes", "string", ""},
            solid_word}}};
}

std::vector<WordClass> classes() {
  std::vector<WordClass> all = working_classes();
  for (WordClass& own : offering_classes()) all.push_back(std::move(own));
  return all;
}

/// Whether a property's value is of the kind that a word takes.
bool suits(const Property& property, const Word& word) {
  const auto* text = std::get_if<std::string>(&property.value);
  if (text == nullptr) return word.choices.empty() || word.placeholder.is_boolean();
  if (word.usual.is_number() || word.placeholder.is_number())
    return parse_number(*text).has_value() || word.name == "target";
  return word.choices.empty() || nearest_name(*text, word.choices).has_value();
}

/// Null for a kind that no word has.
json json_of(const Property& property) {
  return std::visit(
      [](const auto& value) -> json {
        using Value = std::decay_t<decltype(value)>;
        if constexpr (std::is_same_v<Value, Color>) {
          return value == Color::clear()
                     ? ""
                     : fmt::format("#{:02x}{:02x}{:02x}{:02x}", value.a, value.r, value.g, value.b);
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
          return value.string();
        } else if constexpr (std::is_same_v<Value, ObjectReference>) {
          return value.id;
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
          return value;
        } else {
          return {};
        }
      },
      property.value);
}

class Proofreader {
 public:
  explicit Proofreader(const std::function<bool(const std::string&)>& is_used)
      : is_used_(&is_used) {
    for (const WordClass& own : working_classes()) working_.push_back(own.name);
  }

  void read(const Map& map) {
    read(map.properties, "map", map.file, "the map");
    for (const auto& tileset : map.tilesets) {
      read(tileset->properties, "tileset", tileset->file, "the tileset");
      for (const auto& [id, tile] : tileset->tiles) {
        const std::string place = fmt::format("tile {}", id);
        read(tile.properties, "tile", tileset->file, place);
        check("class", std::string(trimmed(tile.class_name)), working_, tileset->file, place);
      }
    }
    read(map.layers, map.file);
  }

  std::vector<std::string> lines;

 private:
  void read(const std::vector<Layer>& layers, const std::filesystem::path& file) {
    for (const Layer& layer : layers) {
      const std::string place = "layer " + in_quotes(layer.name);
      read(layer.properties, "layer", file, place);
      if (const auto* group = std::get_if<GroupLayer>(&layer.content)) read(group->layers, file);
      const auto* own = std::get_if<ObjectLayer>(&layer.content);
      if (own == nullptr) continue;
      for (const Object& object : own->objects) {
        const std::string within = fmt::format("{}, object {}", place, object.id);
        read(object.properties, "object", file, within);
        check("class", std::string(trimmed(object.class_name)), working_, file, within);
      }
    }
  }

  /// A slip is of a name that would mean something there, and with that value.
  void read(const Properties& properties, std::string_view use, const std::filesystem::path& file,
            const std::string& place) {
    for (const Property& property : properties) {
      std::vector<std::string> names{"blocked", "collidable"};
      for (const WordClass& own : classes_) {
        for (const Word& word : own.words) {
          if (equal_ignoring_case(word.name, property.name) ||
              (std::ranges::count(own.uses, use) > 0 && suits(property, word)))
            names.push_back(word.name);
        }
      }
      check("property", property.name, names, file, place);
    }
  }

  void check(const char* what, const std::string& name, const std::vector<std::string>& known,
             const std::filesystem::path& file, const std::string& place) {
    const std::optional<std::string> meant = nearest_name(name, known);
    // A word that begins otherwise, such as "night", is a word of its own.
    if (!meant || equal_ignoring_case(name, *meant) ||
        !equal_ignoring_case(trimmed(name).substr(0, 1), meant->substr(0, 1)) ||
        (*is_used_)(name) || !told_.emplace(file, name).second)
      return;
    const std::string cause =
        fmt::format("Rhomb reads no {} {}{}", what, in_quotes(name), suggestion(name, known));
    lines.emplace_back(Error(file, place, cause).what());
  }

  const std::function<bool(const std::string&)>* is_used_;
  std::vector<WordClass> classes_ = classes();
  std::vector<std::string> working_;
  std::set<std::pair<std::filesystem::path, std::string>> told_;
};

}  // namespace

bool is_sector(const Object& object) {
  return equal_ignoring_case(trimmed(object.class_name), "sector");
}

bool is_choice(std::string_view property, std::string_view value) {
  static const std::vector<WordClass> all = classes();
  return std::ranges::any_of(all, [&](const WordClass& own) {
    return std::ranges::any_of(own.words, [&](const Word& word) {
      return equal_ignoring_case(word.name, property) &&
             std::ranges::any_of(word.choices, [&](const std::string& choice) {
               return equal_ignoring_case(choice, value);
             });
    });
  });
}

Standing standing_of(std::string_view class_name, const Property& member) {
  static const std::vector<WordClass> all = classes();
  const auto own = std::ranges::find(all, class_name, &WordClass::name);
  if (own == all.end()) return Standing::own;
  const auto word = std::ranges::find(own->words, member.name, &Word::name);
  const json value = json_of(member);
  if (word == own->words.end() || value.is_null()) return Standing::own;
  if (value == word->placeholder) return Standing::placeholder;
  if (value != word->usual) return Standing::own;
  const bool is_empty = value.is_string() && value.get<std::string>().empty();
  return is_empty || value == automatic ? Standing::unset : Standing::usual;
}

std::string project_text() {
  json types = json::array();
  std::set<std::string> enums;
  for (const WordClass& own : classes()) {
    json members = json::array();
    for (const Word& word : own.words) {
      members.push_back({{"name", word.name}, {"type", word.type}, {"value", word.usual}});
      if (word.choices.empty()) continue;
      members.back()["propertyType"] = word.name;
      if (!enums.insert(word.name).second) continue;
      types.push_back({{"id", types.size() + 1},
                       {"name", word.name},
                       {"type", "enum"},
                       {"storageType", "string"},
                       {"values", word.choices},
                       {"valuesAsFlags", false}});
    }
    types.push_back({{"id", types.size() + 1},
                     {"name", own.name},
                     {"type", "class"},
                     {"color", own.color},
                     {"useAs", own.uses},
                     {"members", members}});
  }
  const json play{{"name", "Play"},
                  {"command", "rhomb"},
                  {"arguments", "play --watch %projectpath"},
                  {"workingDirectory", ""},
                  {"shortcut", "F5"},
                  {"enabled", true},
                  {"saveBeforeExecute", true},
                  {"showOutput", true}};
  const json project{{"automappingRulesFile", ""},
                     {"commands", json::array({play})},
                     {"extensionsPath", "extensions"},
                     {"folders", json::array({"."})},
                     {"propertyTypes", types}};
  return project.dump(2) + "\n";
}

std::vector<std::string> misspellings_in(const Document& document,
                                         const std::function<bool(const std::string&)>& is_used) {
  Proofreader reader(is_used);
  for (const Map& map : document.maps) {
    if (map.properties.flag(properties_switch, true)) reader.read(map);
  }
  return reader.lines;
}

}  // namespace rhomb::tiled
