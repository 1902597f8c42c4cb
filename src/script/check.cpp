#include "script/check.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/read_fence.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "game/reach.hpp"
#include "rhomb/tiled_world.hpp"
#include "script/reference.hpp"
#include "script/runtime/game.hpp"
#include "script/session.hpp"
#include "script/tokens.hpp"

namespace rhomb::script {
namespace {

namespace fs = std::filesystem;

bool has_any_suffix(const fs::path& file, std::initializer_list<const char*> suffixes) {
  return std::ranges::any_of(suffixes, [&](const char* own) { return has_suffix(file, own); });
}

/// Of a string that is a file's whole name, that file.
std::optional<std::string> file_named(const std::vector<Token>& tokens, std::size_t index) {
  const auto is = [&](std::size_t at, std::string_view text) {
    return at < tokens.size() && tokens[at].kind != Token::Kind::string && tokens[at].text == text;
  };
  const std::string& text = tokens[index].text;
  if (is(index - 1, "..") || is(index + 1, "..") || text.find_first_of("%*") != std::string::npos)
    return std::nullopt;
  if (is(index - 1, "require") || (is(index - 1, "(") && is(index - 2, "require")))
    return file_of_module(text);
  const bool is_asset = has_any_suffix(
      text, {".tmx", ".tmj", ".world", ".wad", ".json", ".png", ".jpg", ".jpeg", ".bmp", ".gif",
             ".vox", ".wav", ".ogg", ".flac", ".opus", ".ttf", ".otf"});
  return is_asset ? std::optional(text) : std::nullopt;
}

class Inspection {
 public:
  explicit Inspection(fs::path folder) : folder_(std::move(folder)) {}

  void check_script(const fs::path& file);
  void check_run();
  /// Unless the run has opened it.
  void check_map(const fs::path& file);

  std::vector<std::string> lines;

 private:
  void say(const std::string& line) {
    if (std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  void say(const std::vector<std::string>& more) {
    for (const std::string& line : more) say(line);
  }
  void attempt(const std::function<void()>& work);
  void proofread(const tiled::Document& document);
  void check_world(const Realm& realm);

  fs::path folder_;
  std::set<std::string> words_;  // In the scripts.
  std::vector<game::Places> maps_;
};

void Inspection::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    say(error.what());
  }
}

void Inspection::check_script(const fs::path& file) {
  const std::string name = file.lexically_relative(folder_).generic_string();
  std::vector<Token> tokens;
  attempt([&] {
    const std::string source = read_file(file);
    Vm vm(folder_, nullptr);
    vm.within([&] { Vm::compile(vm.state(), name, source); });
    tokens = tokens_of(source);
  });
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    words_.insert(tokens[index].text);
    if (tokens[index].kind != Token::Kind::string) continue;
    try {
      if (const std::optional<std::string> named = file_named(tokens, index))
        read_file(game::Assets(folder_).path(*named));
    } catch (const Error& error) {
      say(fmt::format("{}:{}: {}", printable(Vm::path_of(folder_, name)), tokens[index].line,
                      error.what()));
    }
  }
}

void Inspection::proofread(const tiled::Document& document) {
  say(document.warnings);
  say(tiled::misspellings_in(document,
                             [&](const std::string& name) { return words_.contains(name); }));
  maps_.emplace_back(document);
}

void Inspection::check_world(const Realm& realm) {
  game::Stage& stage = realm.stage();
  const auto map = std::ranges::find_if(maps_, [&](const game::Places& own) {
    return own.file().lexically_normal() == (folder_ / stage.name).lexically_normal();
  });
  if (map != maps_.end()) attempt([&] { say(map->unreachable(stage)); });
  const std::vector<std::string> names = stage.names();
  for (const std::string& name : realm.names_of_interest()) {
    const std::optional<std::string> meant = nearest_name(name, names);
    if (meant && !equal_ignoring_case(*meant, name) && stage.world.find_type(name) == TypeId::none)
      say(Error(folder_ / stage.name, fmt::format("a handler waits for {}, which nothing is{}",
                                                  in_quotes(name), suggestion(name, names)))
              .what());
  }
}

void Inspection::check_run() {
  Session session({.folder = folder_,
                   .keeps_saves = false,
                   .window = Size{640, 360},
                   .warn = [&](const std::string& line) { say(line); },
                   .inspect = [&](const tiled::Document& document) { proofread(document); }});
  if (Game* game = session.game()) {
    for (const std::shared_ptr<Realm>& realm : game->realms) check_world(*realm);
  }
  for (int tick = 0; tick < 3 * Simulation::ticks_per_second; ++tick) session.tick();
  session.draw();
  if (!session.failure()) return;
  // Its scripts may have been faulted for the same line.
  const std::string failure = session.failure()->what();
  const std::string place = failure.substr(0, failure.find(": ") + 2);
  if (std::ranges::none_of(lines, [&](const std::string& line) { return line.starts_with(place); }))
    say(failure);
}

void Inspection::check_map(const fs::path& file) {
  const auto is_it = [&](const game::Places& own) {
    return own.file().lexically_normal() == file.lexically_normal();
  };
  if (std::ranges::any_of(maps_, is_it)) return;
  attempt([&] {
    tiled::Document document = tiled::load(file);
    proofread(document);
    game::Assets assets(folder_);
    game::Stage stage("", tiled::make_world(std::move(document)), false, assets);
    say(maps_.back().unreachable(stage));
    for (const ThingId id : stage.world.things()) {
      const Thing& thing = *stage.world.find(id);
      if (std::error_code ignored;
          thing.warp && !thing.warp->map.empty() && !fs::exists(thing.warp->map, ignored))
        say(Error(file, fmt::format("object {}", thing.map_id),
                  fmt::format("it leads to {}, which is missing", thing.warp->map.string()))
                .what());
    }
  });
}

}  // namespace

std::vector<std::string> check_map(const fs::path& file) {
  Inspection inspection(file.parent_path());
  inspection.check_map(file);
  return inspection.lines;
}

std::vector<std::string> check_game(const fs::path& folder) {
  std::vector<fs::path> files;
  for (auto entry =
           fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied);
       entry != fs::end(entry); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
      files.push_back(*entry);
    }
  }
  std::ranges::sort(files);
  ReadFence fence(folder);
  const ReadFence::Scope fenced(&fence);
  Inspection inspection(folder);
  for (const fs::path& file : files) {
    if (has_suffix(file, ".lua") && file.filename() != annotations_name)
      inspection.check_script(file);
  }
  inspection.check_run();
  for (const fs::path& file : files) {
    if (has_any_suffix(file, {".tmx", ".tmj"})) inspection.check_map(file);
  }
  return inspection.lines;
}

}  // namespace rhomb::script
