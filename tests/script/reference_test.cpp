// The entries of the Lua reference, and their examples.

#include <regex>

#include "art/gltf_builder.hpp"
#include "script/binding/catalogue.hpp"
#include "script/examples.hpp"
#include "script/play.hpp"

namespace rhomb::test {
namespace {

TEST(Reference, EachEntryHasASentenceOfItsOwnAndAnExampleThatUsesIt) {
  std::map<std::string, std::string> unused = script::examples();
  const auto check_sentence = [](const std::string& entry, const std::string& doc) {
    EXPECT_GE(doc.size(), 20) << entry << ": " << doc;
    for (const char* start : {"The same ", "Of ", "Default", "From 0", "In pixels"})
      EXPECT_FALSE(doc.starts_with(start) && !doc.starts_with("The same seed"))
          << entry << ": " << doc;
  };
  const auto check = [&](const std::string& owner, const std::string& name, const std::string& doc,
                         const std::string& key) {
    check_sentence(owner + "." + name, doc);
    unused.erase(key);
    const auto example = script::examples().find(key);
    EXPECT_TRUE(example != script::examples().end() &&
                std::regex_search(example->second, std::regex("\\b" + name + "\\b")))
        << "src/script/manual/examples.txt has no example of " << owner << '.' << name;
  };
  for (const script::Kind& kind : script::catalogue().kinds) {
    check_sentence(kind.name, kind.doc);
    for (const script::Attribute& own : kind.attributes)
      check(kind.name, own.name, own.doc, kind.name + "." + own.name);
    for (const script::Routine& own : kind.routines) {
      if (!own.name.starts_with("__"))
        check(kind.name, own.name, own.doc, kind.name + "." + own.name);
    }
  }
  for (const script::RecordEntry& table : script::catalogue().shapes) {
    unused.erase(table.name);
    for (const script::Entry& own : table.fields) {
      // A new thing takes the fields of a type too.
      const bool is_of_type = table.name == "SpawnOptions" && own.name != "at" &&
                              own.name != "parent" && own.name != "offset";
      check(table.name, own.name, own.doc, is_of_type ? "TypeOptions" : table.name);
    }
  }
  for (const script::Entry& alias : script::catalogue().aliases)
    check_sentence(alias.name, alias.doc);
  EXPECT_THAT(unused, testing::ElementsAre(testing::Key("setup")));
}

TEST_F(Lua, EachExampleOfTheReferenceRunsWithNoWarning) {
  fs::copy(RHOMB_EXAMPLES "/../templates/isometric", folder / "game", fs::copy_options::recursive);
  fs::copy_file(RHOMB_EXAMPLES "/arch.vox", folder / "game/arch.vox");
  GltfBuilder robot;
  robot.node(GltfBuilder::boxes({{{-0.2, 0, -0.2}, {0.2, 1, 0.2}}}), GltfBuilder::unlit(1, 0, 0),
             "hand");
  static_cast<void>(robot.write(folder, "game/robot.gltf"));
  for (const auto& [name, example] : script::examples()) {
    // These take seconds under sanitizers, and have tests of their own.
    if (name == "setup" ||
        (sanitized && std::regex_search(example, std::regex("rhomb.(island|load)\\b"))))
      continue;
    start(script::examples().at("setup") + "\nrhomb.on('start', function()\n" + example + "\nend)");
    tick(2);
    EXPECT_EQ(failure() + std::exchange(warnings, ""), "") << name;
  }
}

}  // namespace
}  // namespace rhomb::test
