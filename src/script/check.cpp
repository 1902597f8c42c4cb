#include "script/check.hpp"

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "game/findings.hpp"
#include "script/reference.hpp"
#include "script/runtime/lua_game.hpp"
#include "script/tokens.hpp"
#include "script/vm/modules.hpp"

namespace rhomb::script {
namespace {

namespace fs = std::filesystem;

bool has_any_suffix(const fs::path& file, std::initializer_list<const char*> suffixes) {
  return std::ranges::any_of(suffixes, [&](const char* own) { return has_suffix(file, own); });
}

/// If a string is the whole name of a module or of a file, it throws unless that can be read.
void check_name(const game::Assets& assets, const std::vector<Token>& tokens, std::size_t index) {
  const auto is = [&](std::size_t at, std::string_view text) {
    return at < tokens.size() && tokens[at].kind != Token::Kind::string && tokens[at].text == text;
  };
  const auto read = [&](const std::string& file) { return read_file(assets.path(file)); };
  const std::string& text = tokens[index].text;
  if (is(index - 1, "..") || is(index + 1, "..") || text.find_first_of("%*") != std::string::npos)
    return;
  const bool is_asset =
      has_any_suffix(text, {".tmx",  ".tmj", ".world", ".wad", ".json",     ".png", ".jpg", ".jpeg",
                            ".bmp",  ".gif", ".vox",   ".glb", ".gltf",     ".wav", ".ogg", ".flac",
                            ".opus", ".mp3", ".webp",  ".ase", ".aseprite", ".ttf", ".otf"});
  if (is(index - 1, "require") || (is(index - 1, "(") && is(index - 2, "require"))) {
    find_module(text, read);
  } else if (is_asset && assets.wad(text) == assets.path(text)) {  // Or else it is installed.
    read(text);
  }
}

void check_script(const fs::path& folder, const fs::path& file, game::Findings& findings) {
  const std::string name = file.lexically_relative(folder).generic_string();
  std::vector<Token> tokens;
  findings.attempt([&] {
    const std::string source = read_file(file);
    Vm vm(folder, nullptr);
    vm.within([&] { Vm::compile(vm.state(), name, source); });
    tokens = tokens_of(source);
  });
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    findings.known_words.insert(tokens[index].text);
    if (tokens[index].kind != Token::Kind::string) continue;
    try {
      check_name(game::Assets(folder), tokens, index);
    } catch (const Error& error) {
      findings.add(fmt::format("{}:{}: {}", printable(Vm::path_of(folder, name)),
                               tokens[index].line, error.what()));
    }
  }
}

void check_world(const fs::path& folder, const LuaWorld& lua_world, game::Findings& findings) {
  game::StageImpl& stage = lua_world.stage();
  findings.explore(stage, folder / stage.name());
  // A script may have put the names of its files together.
  for (const json& value : stage.source.flatten()) {
    if (value.is_string()) findings.known_words.insert(value.get<std::string>());
  }
  const std::vector<std::string> names = stage.names();
  std::set<std::string> wanted;
  for (const auto* listener : lua_world.all_listeners())
    wanted.insert({listener->filter.thing, listener->filter.other});
  wanted.erase("");
  for (const std::string& name : wanted) {
    const std::optional<std::string> meant = nearest_name(name, names);
    if (!meant || equal_ignoring_case(*meant, name) ||
        stage.world().find_type(name) != TypeId::none)
      continue;
    const std::string cause = fmt::format("a handler waits for {}, which nothing is{}",
                                          in_quotes(name), suggestion(name, names));
    findings.add(Error(folder / stage.name(), cause).what());
  }
}

void check_run(const fs::path& folder, game::Findings& findings) {
  game::Loop loop(
      lua_game({.inspect = [&](const tiled::Document& document) { findings.proofread(document); }}),
      {.folder = folder,
       .keeps_saves = false,
       .window = Size{640, 360},
       .warn = [&](const std::string& line) { findings.add(line); }});
  if (auto* game = dynamic_cast<LuaGame*>(loop.game())) {
    for (const auto& stage : game->runtime.stages)
      check_world(folder, game->world_of(stage), findings);
  }
  for (int tick = 0; tick < 3 * Simulation::ticks_per_second; ++tick) loop.tick();
  loop.draw();
  if (!loop.failure()) return;
  // Its scripts may have been faulted for the same line.
  const std::string failure = loop.failure()->what();
  const std::string place = failure.substr(0, failure.find(": ") + 2);
  if (std::ranges::none_of(findings.lines,
                           [&](const std::string& line) { return line.starts_with(place); }))
    findings.add(failure);
}

std::vector<fs::path> installed_wads(const fs::path& folder, const auto& words) {
  const game::Assets assets(folder);
  std::vector<fs::path> wads;
  for (const std::string& word : words) {
    if (word.size() < 256 && printable(word) == word && has_suffix(word, ".wad") &&
        assets.wad(word).parent_path() != assets.path(word).parent_path())
      wads.push_back(assets.wad(word));
  }
  return wads;
}

}  // namespace

game::Checked check_game(const fs::path& folder) {
  const std::vector<fs::path> files = files_under(folder);
  FileSandbox fence(folder);
  const FileSandbox::Scope fenced(&fence);
  game::Findings findings;
  for (const fs::path& file : files) {
    if (has_suffix(file, ".lua") && file.filename() != annotations_name)
      check_script(folder, file, findings);
  }
  findings.attempt([&] { check_run(folder, findings); });
  for (const fs::path& file : files) {
    if (has_any_suffix(file, {".tmx", ".tmj"})) findings.check_map(file);
  }
  return {findings.lines, installed_wads(folder, findings.known_words)};
}

}  // namespace rhomb::script
