#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/export/web_page.hpp"
#include "cli/export/windows_program.hpp"
#include "cli/games.hpp"
#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/temporary_folder.hpp"

namespace rhomb::cli {
namespace {

namespace fs = std::filesystem;

struct ExportFlags {
  void declare(Arguments& arguments) {
    arguments.positional("GAME", "A game's folder or zip, a Tiled map or a WAD", into_path(game));
    arguments.positional("OUT", "A folder, or a .zip of one; for Windows also an .exe",
                         into_path(out));
    arguments.option("-t,--target", "NAME", "web, windows or linux", [this](const auto& text) {
      const std::vector<std::string_view> names{"web", "windows", "linux"};
      target = names[to_choice(text, names)];
    });
    arguments.option("--player", "FOLDER", "In place of Rhomb's own: that of a game in C++",
                     into_path(player));
    arguments.flag("--force", "Go on although the check finds problems", is_forced);
    arguments.flag("--no-wads", "Leave out installed WADs; the player supplies them", packs_wads,
                   false);
    declare_level(arguments, level);
  }

  fs::path game;
  fs::path out;
  std::string target;
  fs::path player;
  bool is_forced = false;
  bool packs_wads = true;
  wad::LoadOptions level;
};

void heed(const ExportFlags& flags, const std::vector<std::string>& problems, const char* where) {
  for (const std::string& line : problems) fmt::print(stderr, "{}\n", line);
  if (problems.empty() || flags.is_forced) return;
  throw Error(flags.game, fmt::format("{} problem{}{}, so nothing was written; --force goes on",
                                      problems.size(), problems.size() == 1 ? "" : "s", where));
}

/// What plays from its folder may not from a zip: it may read a hidden file, or name one by its
/// whole path.
void check_packed(const ExportFlags& flags, const Cargo& cargo, const std::string& zip) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "packed.zip";
  write_file(file, zip);
  if (!cargo.is_map() && cargo.files.contains("main.lua"))
    return heed(flags, check_game(file).problems, " once it is packed");
  if (!cargo.is_map() || is_wad(flags.game)) return;
  std::vector<std::string> problems;
  for (const fs::path& own : files_of_map((file / cargo.arguments.front()).lexically_normal())) {
    if (!own.generic_string().starts_with(file.generic_string()))
      problems.emplace_back(
          Error(own, "the map names it by its whole path; make that relative").what());
  }
  heed(flags, problems, " once it is packed");
}

Cargo cargo_of(const ExportFlags& flags) {
  if (!flags.player.empty() && fs::is_directory(flags.game) && !is_file(flags.game / "main.lua"))
    return Cargo::of_game(flags.game, {});
  const std::optional<fs::path> folder = game_folder(flags.game);
  if (!is_wad(flags.game) &&
      !(flags.level.level.empty() && flags.level.iwad.empty() && flags.level.pwads.empty()))
    throw UsageError("--level, --iwad and --pwad are for a WAD");
  if (!folder) return Cargo::of_map(flags.game, flags.level);
  game::Checked checked = check_game(*folder);
  heed(flags, checked.problems, "");
  if (!flags.packs_wads) checked.installed_wads.clear();
  for (const fs::path& wad : checked.installed_wads)
    print_warnings(
        {Error(wad, "it is packed too; if its licence forbids that, use --no-wads").what()});
  return Cargo::of_game(*folder, checked.installed_wads);
}

/// The title, less what some system allows in no file's name.
std::string program_name(const game::Manifest& manifest) {
  std::string name = printable(manifest.title);
  std::erase_if(name, [](char letter) {
    return std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos;
  });
  return trimmed(name).empty() || name.size() > 100 ? manifest.id : std::string(trimmed(name));
}

/// Only what an earlier export wrote is replaced. `first` is what starts the game.
void write_out(const fs::path& out, const Files& files, const std::string& first) {
  const bool is_one_file = has_suffix(out, ".zip") || has_suffix(out, ".exe");
  const auto require_own = [&](const fs::path& file) {
    if (std::error_code ignored; fs::exists(file, ignored) && !is_export(out))
      throw Error(file, "it is there already, and is no export; so nothing was written");
  };
  if (is_one_file) {
    require_own(out);
    return write_file(out, has_suffix(out, ".zip") ? zip_of(files, first) : files.at(first));
  }
  if (std::error_code ignored; fs::exists(out, ignored) && !fs::is_directory(out, ignored))
    throw Error(out, "it is a file, and the export is a folder");
  for (const auto& entry : files) require_own(out / entry.first);
  // The licences mark the folder as an export, and the page names the release of all the rest.
  write_file(out / "licences.txt", files.at("licences.txt"));
  for (const auto& [name, bytes] : files) {
    if (name != first && name != "licences.txt") write_file(out / name, bytes);
  }
  write_file(out / first, files.at(first));
  if (!has_suffix(first, ".html"))
    fs::permissions(out / first,
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
}

}  // namespace

void export_game(Arguments& arguments) {
  ExportFlags flags;
  flags.declare(arguments);
  if (!arguments.parse()) return;
  if (flags.target.empty()) throw UsageError("--target is needed: web, windows or linux");
  if (has_suffix(flags.out, ".exe") && flags.target != "windows")
    throw UsageError("an .exe is for --target windows");
  if (!flags.packs_wads && flags.target == "web")
    throw UsageError("a page reads no file of the player's, so it cannot go with --no-wads");
  if (std::error_code ignored; fs::equivalent(flags.game, flags.out, ignored))
    throw UsageError("OUT is the game itself; name another folder");
  const fs::path player = flags.player.empty() ? bundled("players") / flags.target : flags.player;
  if (flags.player.empty() && !is_file(player / "licences.txt"))
    throw Error(
        fmt::format("this Rhomb has no player for {0}. In Rhomb's source, './run export' "
                    "builds it once, and so does 'scripts/build-player {0}'",
                    flags.target));
  const std::string licences = read_file(player / "licences.txt");

  Cargo cargo = cargo_of(flags);
  if (flags.target != "web") cargo.files[".licences.txt"] = licences;
  std::string zip = cargo.zip();
  if (!flags.is_forced) check_packed(flags, cargo, zip);

  std::string first = program_name(cargo.manifest);
  Files files{{"licences.txt", licences}};
  if (flags.target == "web") {
    first = "index.html";
    files = web_page(player, cargo, std::move(zip));
  } else if (flags.target == "windows") {
    files[first += ".exe"] = with_resources(player / "player.exe", cargo.manifest) + zip;
  } else {
    files[first] = read_file(player / "player") + zip;
  }
  write_out(flags.out, files, first);

  const bool is_folder = fs::is_directory(flags.out);
  fmt::print("Wrote {}\n", printable((is_folder ? flags.out / first : flags.out).string()));
  if (flags.target == "web" && is_folder)
    fmt::print(
        "A browser needs it from a server. To try it, run this in that folder, and open "
        "http://localhost:8000\n  python3 -m http.server --bind localhost\n");
}

}  // namespace rhomb::cli
