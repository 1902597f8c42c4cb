#include "formats/tiled/project.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_properties.hpp"
#include "formats/tiled/vocabulary.hpp"

namespace rhomb::tiled {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> entries_of(const Element& owner, const char* list) {
  std::vector<std::string> entries;
  for (const Element& entry : owner.children(list)) entries.emplace_back(entry.text("value"));
  return entries;
}

bool lists(const Element& project, const fs::path& map) {
  const fs::path whole = fs::absolute(map).lexically_normal();
  return std::ranges::any_of(project.children("folder"), [&](const Element& folder) {
    const fs::path way = whole.lexically_relative(fs::absolute(folder.reference("value")));
    return !way.empty() && *way.begin() != "..";
  });
}

/// Those that are nearest, of the ones that may be a map's.
std::vector<Element> projects_of(const fs::path& map, const Project::Open& open) {
  const FileSandbox* fence = FileSandbox::current();
  const fs::path home = map.parent_path();
  for (fs::path folder = home;; folder = (folder / "..").lexically_normal()) {
    const fs::path whole = fs::absolute(folder / ".").lexically_normal();
    if (fence != nullptr && !fence->holds(whole)) return {};
    std::vector<Element> found;
    for (const std::string& name : names_in_folder(folder)) {
      if (has_suffix(name, ".tiled-project"))
        found.push_back(open(folder / name, "project").root());
    }
    const auto is_of_others = [&](const Element& project) { return !lists(project, map); };
    if (folder != home || !std::ranges::all_of(found, is_of_others))
      std::erase_if(found, is_of_others);
    if (!found.empty() || whole == whole.root_path()) return found;
  }
}

std::size_t values_in(const Property& property) {
  std::size_t count = 1;
  const auto add = [&](const auto* all) {
    if (all == nullptr) return;
    for (const Property& own : *all) count += values_in(own);
  };
  add(std::get_if<Properties>(&property.value));
  add(std::get_if<std::vector<Property>>(&property.value));
  return count;
}

}  // namespace

Project::Project(const fs::path& map, const Open& open) {
  try {
    const std::vector<Element> found = projects_of(map, open);
    if (found.size() > 1)
      warn(Error(found[1].file(), fmt::format("it is not read, since {} stands beside it",
                                              found[0].file().filename().string())));
    if (!found.empty()) read(found.front(), open);
  } catch (const Error& error) {
    classes_.clear();
    warn(Error(fmt::format("{} (so no class has its defaults)", error.what())));
  }
}

void Project::read(const Element& root, const Open& open) {
  for (const Element& type : root.children("propertytype")) {
    if (type.text("type") == "class") {
      add_class(type, type.child("properties"));
    } else if (!type.flag("valuesAsFlags")) {
      enums_.emplace(type.text("name"), entries_of(type, "enumvalue"));
    }
  }
  // Before Tiled 1.9, the classes of objects were in a file of their own.
  if (root.has("objectTypesFile")) {
    const Element types = open(root.reference("objectTypesFile"), "objecttypes").root();
    for (const Element& type : types.children("objecttype")) add_class(type, type);
  }
  const Element* size = member("box", "size_x");
  has_placeholders_ = size != nullptr && parse_number(size->text("value")) == 0;
  for (auto& [name, own] : classes_) defaults_of(own);
}

void Project::add_class(const Element& element, const Element& list) {
  const std::vector<std::string> uses = entries_of(element, "use");
  Class own{element, {uses.begin(), uses.end()}, {}};
  for (const Element& member : list.children("property"))
    own.members.emplace(member.text("name"), member);
  classes_.emplace(element.text("name"), std::move(own));
}

const Properties& Project::defaults_of(Class& own) {
  if (own.defaults) return *own.defaults;
  const std::string_view name = own.element.text("name");
  if (std::exchange(own.is_being_read, true) || ++depth_ > limits::nesting)
    throw own.element.error(
        fmt::format("class {} holds itself, or is nested deeper than the limit of {}",
                    in_quotes(name), limits::nesting));
  std::vector<Property> defaults;
  std::size_t values = 0;
  for (const auto& [member_name, element] : own.members) {
    Property member = read_property(element, *this);
    if (values += values_in(member); values > limits::values_in_class)
      throw own.element.error(fmt::format("class {} is past the limit of {} values",
                                          in_quotes(name), limits::values_in_class));
    const Standing standing = standing_of(name, member);
    if (has_placeholders_ && standing == Standing::placeholder) {
      own.unmet.push_back(member_name);
    } else if (standing != Standing::unset && !(has_placeholders_ && standing == Standing::usual)) {
      defaults.push_back(std::move(member));
    }
  }
  --depth_;
  return own.defaults.emplace(std::move(defaults));
}

const Element* Project::member(std::string_view class_name, std::string_view name) const {
  const auto own = classes_.find(class_name);
  if (own == classes_.end()) return nullptr;
  const auto found = own->second.members.find(name);
  return found != own->second.members.end() ? &found->second : nullptr;
}

const Property* Project::default_of(std::string_view class_name, std::string_view name) {
  const auto own = classes_.find(class_name);
  return own != classes_.end() ? defaults_of(own->second).find(name) : nullptr;
}

std::vector<std::string> Project::values_of(std::string_view enum_name) const {
  const auto found = enums_.find(enum_name);
  return found != enums_.end() ? found->second : std::vector<std::string>();
}

void Project::complete(Properties& own, std::string_view class_name, std::string_view use,
                       const Properties& inherited) {
  if (use == "map") has_usual_storeys_ = own.find("storey_height") == nullptr;
  const auto found = classes_.find(class_name);
  if (found == classes_.end()) return;
  Class& type = found->second;
  if (!type.uses.empty() && !type.uses.contains(use)) return;
  fill_in(own, defaults_of(type), inherited);
  const auto unmet = std::ranges::find_if(type.unmet, [&](const std::string& name) {
    const bool comes_to_same =
        has_usual_storeys_ && (name == "rise" || name == "height" || name == "eye_height" ||
                               (name == "ceiling" && own.number("floor") == 0));
    return !comes_to_same && own.find(name) == nullptr && inherited.find(name) == nullptr;
  });
  if (unmet != type.unmet.end())
    warn(type.element.error(fmt::format(
        "class {} shows a default for {}, which Rhomb works out instead; take the project that "
        "`rhomb new` writes now",
        in_quotes(class_name), in_quotes(*unmet))));
}

void Project::warn(const Error& warning) {
  constexpr std::size_t most = 100;
  if (warnings_.size() < most && std::ranges::count(warnings_, warning.what()) == 0)
    warnings_.emplace_back(warning.what());
}

}  // namespace rhomb::tiled
