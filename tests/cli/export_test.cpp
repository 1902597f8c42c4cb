// Zipped games, and `rhomb export`. Info-ZIP makes and reads the zips. The players here only stand
// in; scripts/check-players runs the real ones.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class Zipped : public testing::Test {
 protected:
  Zipped() { run_rhomb({"new", game}); }

  [[nodiscard]] std::string shell(const std::string& line) const {
    const Outcome done =
        run({"sh", "-c", fmt::format("cd '{}' && {}", folder.path().string(), line)});
    EXPECT_EQ(done.status, 0) << line << '\n' << done.err;
    return done.out;
  }
  [[nodiscard]] Outcome play(const fs::path& what) const {
    return run_rhomb({"play", what, "--headless", "--hash", "--frames", "5", "--viewport",
                      "320x200", "--saves", folder / "saves"});
  }

  Folder folder;
  fs::path game = folder / "tówn";
};

TEST_F(Zipped, AGamePlaysAsItsFolderDoesHoweverItWasZipped) {
  folder.write("tówn/süb/Ünï.lua", "print('found')");
  folder.write("tówn/main.lua", read_file(game / "main.lua") + "require 'süb.Ünï'");
  const Outcome own = play(game);
  ASSERT_THAT(own.out, testing::StartsWith("found"));
  folder.write("__MACOSX/tówn/._main.lua", "junk");
  static_cast<void>(
      shell("zip -qr outer.ZIP tówn __MACOSX && cd tówn && zip -qr0 ../stored.zip . && "
            "zip -qr - . | cat > ../piped.zip"));
  folder.write("slashes.zip", replaced(read_file(folder / "stored.zip"), "süb/", "süb\\"));
  for (const char* name : {"outer.ZIP", "outer.ZIP/tówn", "outer.ZIP/tówn/main.lua", "stored.zip",
                           "piped.zip", "slashes.zip"}) {
    const Outcome zipped = play(folder / name);
    EXPECT_EQ(zipped.out, own.out) << name << zipped.err;
  }
  EXPECT_EQ(run_rhomb({"check", folder / "outer.ZIP"}).status, 0);
}

TEST_F(Zipped, WhatIsWrongWithAZipIsNamed) {
  static_cast<void>(
      shell("cd tówn && zip -qr0 ../good.zip . && zip -qr -P x ../locked.zip . && "
            "zip -qr -Z bzip2 ../odd.zip . && zip -qr -fz ../wide.zip . && "
            "zip -q ../bare.zip town.tmx && "
            "mv main.lua Main.lua && zip -qr ../case.zip . && "
            "ln -s Main.lua main.lua && zip -qry ../link.zip . && cd .. && "
            "cp -r tówn other && zip -qr two.zip tówn other"));
  const std::string good = read_file(folder / "good.zip");
  folder.write("short.zip", good.substr(0, good.size() / 2));
  folder.write("spoilt.zip", replaced(good, "rhomb.load(", "rhomb.laod("));
  for (const auto& [name, cause] : std::map<std::string, std::string>{
           {"locked", "it has a password"},
           {"wide", "it is in the Zip64 format"},
           {"odd", "it is packed by method 12"},
           {"bare", "bare.zip/main.lua: no such file"},
           {"case", "Main.lua differs only in letter case"},
           {"link", "link.zip/main.lua: it is a link"},
           {"two", "it holds several games"},
           {"short", "short.zip: it is no zip, or it is cut short"},
           {"spoilt", "spoilt.zip/main.lua: it is damaged in the zip"},
           {"none", "none.zip: no such file"}}) {
    const Outcome failed = play(folder / (name + ".zip"));
    EXPECT_EQ(failed.status, 1) << name;
    EXPECT_THAT(failed.err, HasSubstr(cause));
  }
}

TEST_F(Zipped, AGameReadsNothingOutsideItsZip) {
  folder.write("secret.lua", "print('read')");
  folder.write("tówn/main.lua", "rhomb.image('../secret.lua')");
  static_cast<void>(shell("cd tówn && zip -qr ../game.zip ."));
  EXPECT_THAT(play(folder / "game.zip").err, HasSubstr("outside the game's folder"));
}

TEST_F(Zipped, HashesOnTheWayAreThoseOfShorterRuns) {
  const Outcome all = run_rhomb({"play", game, "--headless", "--frames", "12", "--hash-every", "5",
                                 "--viewport", "320x200", "--saves", folder / "saves"});
  EXPECT_EQ(all.out.substr(0, 17), play(game).out);
  EXPECT_EQ(all.out.size(), 2 * 17);
}

class Export : public Zipped {
 protected:
  Export() {
    fs::copy(fs::path(RHOMB_EXAMPLES).parent_path() / "src/platform/web/page", folder / "player");
    folder.write("player/licences.txt", "This game runs on Rhomb.");
    for (const char* name : {"player", "engine.wasm", "engine-threads.wasm"})
      folder.write(fs::path("player") / name, "not a program");
  }

  [[nodiscard]] Outcome pack(const fs::path& what, const fs::path& out, const char* target = "web",
                             const Words& more = {}) const {
    Words words{"export", what, folder / out, "--target", target, "--player", folder / "player"};
    words.insert(words.end(), more.begin(), more.end());
    return run_rhomb(words);
  }
};

TEST_F(Export, APageHoldsTheGameAndNothingThatIsOnlyForItsAuthor) {
  ASSERT_EQ(pack(game, "tówn/out").status, 0);
  ASSERT_EQ(pack(game, "tówn/first.zip").status, 0);
  const std::string first = read_file(game / "out/game.zip");
  ASSERT_EQ(pack(game, "tówn/out").status, 0);
  EXPECT_EQ(read_file(game / "out/game.zip"), first);
  EXPECT_EQ(play(game / "out/game.zip").out, play(game).out);
  const std::string names = shell("unzip -tqq tówn/out/game.zip && unzip -Z1 tówn/out/game.zip");
  for (const char* name : {"rhomb.d.lua", ".luarc", ".luals", "out/", "first.zip"})
    EXPECT_THAT(names, Not(HasSubstr(name)));
  EXPECT_EQ(shell("unzip -p tówn/first.zip index.html"), read_file(game / "out/index.html"));
}

TEST_F(Export, ATitleStaysTextInThePageAndInTheProgramsName) {
  folder.write("tówn/game.json", R"({"id": "a", "title": "</title><b>{{settings}} & ../Ü"})");
  ASSERT_EQ(pack(game, "page").status, 0);
  EXPECT_THAT(read_file(folder / "page/index.html"),
              HasSubstr("<title>&#60;/title&#62;&#60;b&#62;{{settings}} &#38; ../Ü</title>"));
  ASSERT_EQ(pack(game, "linux", "linux").status, 0);
  EXPECT_THAT(names_in_folder(folder / "linux"),
              ElementsAre("licences.txt", "titleb{{settings}} & Ü"));
}

TEST_F(Export, GamesWithNoIdKeepTheirSavesApartInAnyScript) {
  fs::remove(game / "game.json");
  fs::rename(game, folder / "Мир 2");
  EXPECT_THAT(pack(folder / "Мир 2", "out").err, HasSubstr(R"(saves go by the name "мир2")"));
}

TEST_F(Export, AProgramIsItsPlayerAndThenItsGame) {
  fs::remove(game / "game.json");
  EXPECT_THAT(pack(game, "out", "linux").err, HasSubstr(R"(saves go by the name "tówn")"));
  EXPECT_THAT(read_file(folder / "out/tówn"), testing::StartsWith("not a programPK"));
  EXPECT_EQ(play(folder / "out/tówn").out, play(game).out);
  ASSERT_EQ(pack(game, "out.zip", "linux").status, 0);
  EXPECT_EQ(shell("unzip -q out.zip -d again && find again out -type f -perm -u+x | wc -l"), "2\n");
}

TEST_F(Export, NothingIsWrittenForAGameWithAProblemOrOverOtherFiles) {
  folder.write("site/index.html", "mine");
  EXPECT_THAT(pack(game, "site").err, HasSubstr("index.html: it is there already"));
  EXPECT_THAT(names_in_folder(folder / "site"), ElementsAre("index.html"));
  EXPECT_THAT(pack(game, "out.exe", "windows").err, HasSubstr("player.exe: no such file"));
  folder.write("player/player.exe", "MZ");
  EXPECT_THAT(pack(game, "out.exe", "windows").err, HasSubstr("no player for Windows"));

  const std::string script = read_file(game / "main.lua");
  fs::copy(game / "hero.png", game / ".hidden.png");
  folder.write("tówn/main.lua", script + "rhomb.image('.hidden.png')");
  EXPECT_THAT(pack(game, "out").err, HasSubstr("once it is packed"));
  folder.write("tówn/main.lua", script + "rhomb.image('missing.png')");
  EXPECT_THAT(pack(game, "out").err, HasSubstr("missing.png: no such file"));
  EXPECT_FALSE(fs::exists(folder / "out") || fs::exists(folder / "out.exe"));
  EXPECT_EQ(pack(game, "out", "web", {"--force"}).status, 0);
}

TEST_F(Export, AMapComesWithWhatItNamesAndTheMapsThatItLeadsTo) {
  const auto map = [](const char* other) {
    return fmt::format(R"(<map orientation="isometric" width="4" height="4" tilewidth="64"
      tileheight="32"><tileset firstgid="1" name="a" tilewidth="8" tileheight="8">
      <image source="../../tówn/hero.png"/></tileset><objectgroup><object id="1" type="warp" width="9" height="9">
      <properties><property name="dest_map" type="file" value="{}"/></properties>
      </object></objectgroup></map>)",
                       other);
  };
  folder.write("maps/one/a.tmx", map("../two/b.tmx"));
  folder.write("maps/two/b.tmx", map("../one/a.tmx"));
  folder.write("maps/one/unused.txt", "");
  const Outcome done = pack(folder / "maps/one/a.tmx", "out");
  ASSERT_EQ(done.status, 0) << done.err;
  EXPECT_THAT(
      files_under(folder / "out/game.zip"),
      ElementsAre(folder / "out/game.zip/maps/one/a.tmx", folder / "out/game.zip/maps/two/b.tmx",
                  folder / "out/game.zip/tówn/hero.png"));
  folder.write("maps/two/c.tmx", replaced(map(""), "../../tówn", game.string()));
  EXPECT_THAT(pack(folder / "maps/two/c.tmx", "whole").err, HasSubstr("once it is packed"));
}

TEST_F(Export, AnInstalledWadIsPackedUnlessThatIsRefused) {
  folder.write("tówn/main.lua", "rhomb.load('FreeDM' .. '.wad')");
  EXPECT_THAT(pack(game, "with", "linux").err, HasSubstr("freedm.wad: it is packed too"));
  EXPECT_TRUE(is_file(folder / "with/tówn/freedm.wad"));
  ASSERT_EQ(pack(game, "without", "linux", {"--no-wads"}).status, 0);
  EXPECT_FALSE(is_file(folder / "without/tówn/freedm.wad"));
}

TEST_F(Export, TheTouchControlsAreThoseOfTheManifest) {
  folder.write("tówn/game.json", R"({"id": "a", "touch": ["Stick", "Use: E", "pad x"]})");
  ASSERT_EQ(pack(game, "out").status, 0);
  EXPECT_THAT(read_file(folder / "out/index.html"),
              HasSubstr(R"("touch":["stick","Use:e","pad x"])"));
  folder.write("tówn/game.json", R"({"id": "a", "touch": ["escap"]})");
  EXPECT_THAT(pack(game, "out").err, HasSubstr(R"(touch: "escap" is no key)"));
}

}  // namespace
}  // namespace rhomb::test
