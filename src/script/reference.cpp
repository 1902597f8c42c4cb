#include "script/reference.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/key_names.hpp"
#include "script/binding/catalogue.hpp"
#include "script/examples.hpp"

namespace rhomb::script {
namespace {

bool is_operator(const Routine& routine) {
  return routine.name.starts_with("__");
}

/// A type, as a cell of a table.
std::string cell_of(const std::string& type) {
  std::string cell;
  for (const char sign : type) cell += sign == '|' ? "\\|" : std::string(1, sign);
  return "`" + cell + "`";
}

std::string example_for(const std::string& name) {
  const auto found = examples().find(name);
  return found != examples().end() ? found->second : "";
}

/// For a member, in its row.
std::string explained(const Kind& kind, const std::string& name, const std::string& doc) {
  return fmt::format("{}<br>{}", doc, cell_of(example_for(kind.name + "." + name)));
}

/// The same for an editor.
std::string annotated(const Kind& kind, const std::string& name, const std::string& doc) {
  return fmt::format("{} Example: `{}`", doc, example_for(kind.name + "." + name));
}

std::string markdown_of_keys() {
  std::array<std::string, 4> groups;
  for (const std::string& name : game::long_key_names()) {
    const bool is_of_pad = name.starts_with("pad ") || name.ends_with("shoulder") ||
                           name.ends_with("trigger") || name.find("stick") != std::string::npos;
    std::string& group = groups.at(name.starts_with("key ")     ? 1
                                   : name.starts_with("mouse ") ? 2
                                   : is_of_pad                  ? 3
                                                                : 0);
    group += fmt::format("{}{}", group.empty() ? "" : ", ",
                         name.ends_with('`') ? "`` " + name + " ``" : "`" + name + "`");
  }
  return fmt::format(
      "\n## Keys\n\n"
      "- **By what is on the key:** any one letter, digit or sign, such as `a`, `7` or `+`; and "
      "{}. "
      "`enter` is either Enter key; `shift`, `ctrl` and `alt` are either of their two; and `esc`, "
      "`page up` and `page down` work too.\n"
      "- **By the key's place** on a US keyboard: {}.\n"
      "- **The mouse:** {}.\n"
      "- **Any gamepad:** {}. `left stick` and `right stick` are their clicks.\n"
      "- **One gamepad:** the same with its number, as in `pad 2 a` and `pad 2 left stick up`.\n",
      groups[0], groups[1], groups[2], groups[3]);
}

std::string markdown_of(const Kind& kind) {
  std::string text = fmt::format("\n## {}\n\n{}\n", kind.name, kind.doc);
  if (!kind.attributes.empty()) text += "\n| Field | Type | Meaning |\n|---|---|---|\n";
  for (const Attribute& own : kind.attributes)
    text += fmt::format("| `{}` | {} | {} |\n", own.name, cell_of(own.set ? own.taken : own.type),
                        explained(kind, own.name, own.doc + (own.set ? "" : " *Read only.*")));
  bool has_heading = false;
  for (const Routine& own : kind.routines) {
    if (is_operator(own)) continue;
    if (!std::exchange(has_heading, true))
      text += "\n| Function | Returns | Does |\n|---|---|---|\n";
    std::vector<std::string> parameters;
    for (const Entry& parameter : own.parameters)
      parameters.push_back(parameter.name == "..." ? "..."
                                                   : parameter.name + ": " + parameter.type);
    text += fmt::format(
        "| {} | {} | {} |\n",
        cell_of(fmt::format("{}({})", own.title, fmt::join(parameters, ", "))),
        own.results.empty() ? "" : cell_of(fmt::format("{}", fmt::join(own.results, ", "))),
        explained(kind, own.name, own.doc));
  }
  return text;
}

/// As "name? type".
std::string declared(const std::string& name, std::string type, bool is_optional = false) {
  if (type.ends_with('?')) {
    type.pop_back();
    is_optional = true;
  }
  return fmt::format("{}{} {}", name, is_optional ? "?" : "", type);
}

std::string annotations_of(const Kind& kind) {
  std::string text = fmt::format("\n---{}\n---@class {}{}\n", kind.doc,
                                 kind.key != nullptr ? "(exact) " : "", kind.name);
  for (const Attribute& own : kind.attributes) {
    // A field has one type, and what it takes includes what it gives.
    const std::string type = own.set ? own.taken : own.type;
    text += fmt::format("---@field {} # {}\n", declared(own.name, type),
                        annotated(kind, own.name, own.doc));
  }
  for (const Routine& own : kind.routines) {
    if (!is_operator(own) || own.results[0] != kind.name) continue;
    text += fmt::format("---@operator {}{}: {}\n", own.name.substr(2),
                        own.parameters.size() == 2 ? "(any)" : "", own.results[0]);
  }
  text += kind.key != nullptr ? fmt::format("local {} = {{}}\n", kind.variable())
                              : kind.name + " = {}\n";
  for (const Routine& own : kind.routines) {
    if (is_operator(own)) continue;
    text += fmt::format("\n---{}\n", annotated(kind, own.name, own.doc));
    std::vector<std::string> names;
    for (const Entry& parameter : own.parameters) {
      text += fmt::format("---@param {}\n", declared(parameter.name, parameter.type));
      names.push_back(parameter.name);
    }
    for (const std::string& result : own.results) text += fmt::format("---@return {}\n", result);
    text += fmt::format("function {}({}) end\n", own.title, fmt::join(names, ", "));
  }
  return text;
}

}  // namespace

std::string reference_text() {
  const Catalogue& all = catalogue();
  std::string text =
      "# Lua reference\n\n"
      "`rhomb reference` writes this page from the bindings. [Games in Lua](lua.md) tells how the "
      "parts\nfit together. A type that ends in `?` may be left out. Lengths in a world are in "
      "cells, times in\nseconds, and angles in degrees from +x toward +y. A field that takes a "
      "`Place` or "
      "`Coordinates`\ngives a `Vector`.\n";
  text += fmt::format(
      "\nEach entry has an example, which the tests run after these lines:\n\n```lua\n{}\n```\n",
      example_for("setup"));
  for (const Kind& kind : all.kinds) text += markdown_of(kind);
  text += "\n## Tables\n";
  for (const RecordEntry& shape : all.shapes) {
    text += fmt::format("\n### {}\n\n{}", shape.name, shape.doc);
    if (!shape.also.empty())
      text += fmt::format(" It takes any field of a [{}](#{}) that can be set.", shape.also,
                          all.kind(shape.also).variable());
    text += shape.fields.empty() ? "\n" : "\n\n| Field | Type | Meaning |\n|---|---|---|\n";
    for (const Entry& own : shape.fields)
      text += fmt::format("| `{}` | {} | {} |\n", own.name, cell_of(own.type), own.doc);
    text += fmt::format("\n```lua\n{}\n```\n", example_for(shape.name));
  }
  text += markdown_of_keys();
  text += "\n## Other types\n\n| Name | Is | Meaning |\n|---|---|---|\n";
  for (const Entry& own : all.aliases)
    text += fmt::format("| `{}` | {} | {} |\n", own.name, cell_of(own.type), own.doc);
  return text;
}

std::string annotations_text() {
  const Catalogue& all = catalogue();
  std::string text =
      "---@meta\n-- Rhomb's API, for editors. `rhomb reference --lua` writes it anew.\n";
  for (const Entry& own : all.aliases)
    text += fmt::format("\n{}---@alias {} {}\n", own.doc.empty() ? "" : "---" + own.doc + "\n",
                        own.name, own.type);
  for (const RecordEntry& shape : all.shapes) {
    text += fmt::format("\n---{}\n---@class (exact) {}\n", shape.doc, shape.name);
    for (const Entry& own : shape.fields)
      text += fmt::format("---@field {} # {}\n", declared(own.name, own.type), own.doc);
    if (shape.also.empty()) continue;
    for (const Attribute& own : all.kind(shape.also).attributes) {
      if (own.set && std::ranges::count(shape.fields, own.name, &Entry::name) == 0)
        text += fmt::format("---@field {} # {}\n", declared(own.name, own.taken, true), own.doc);
    }
  }
  for (const Kind& kind : all.kinds) text += annotations_of(kind);
  return text;
}

}  // namespace rhomb::script
