#include "game/game_host.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "game/shipped.hpp"

namespace rhomb::game {

namespace {

LoopOptions completed(LoopOptions options) {
  if (!options.warn) {
    options.warn = [](const std::string& line) {
      fmt::print(stderr, "rhomb: warning: {}\n", printable(line));
    };
  }
  if (!options.id.empty()) Manifest::check_id(options.id);
  if (!options.folder.empty() && options.folder.is_relative()) {
    if (const std::optional<std::filesystem::path> own = shipped_folder()) options.folder = *own;
  }
  return options;
}

std::filesystem::path saves_of(const LoopOptions& options, const Manifest& manifest) {
  if (!options.keeps_saves || !options.replay.empty()) return {};
  if (!options.saves.empty()) return options.saves;
  return SaveSlots::folder_for(options.folder, options.id.empty() ? manifest.id : options.id);
}

}  // namespace

GameHost::GameHost(LoopOptions given)
    : options(completed(std::move(given))),
      is_packed(!options.folder.empty() && is_zipped(options.folder)),
      manifest(Manifest::of(options.folder, options.warn)),
      slots(saves_of(options, manifest), answers),
      screen(options.renderer, options.display) {}

std::string GameHost::clipboard() {
  return answers.ask("clipboard",
                     [&] { return window != nullptr ? window->clipboard() : own_clipboard_; });
}

void GameHost::set_clipboard(const std::string& text) {
  own_clipboard_ = text;
  if (window != nullptr && options.replay.empty()) window->set_clipboard(text);
}

const json& GameHost::settings() {
  if (settings_) return *settings_;
  try {
    return settings_.emplace(slots.read_settings());
  } catch (const Error& error) {
    losses.push_back({fmt::format("the settings ({})", error.what()), Loss::Cause::damage});
    return settings_.emplace();
  }
}

void GameHost::set_settings(json settings) {
  settings_ = std::move(settings);
  if (!ticks_until_stored_) ticks_until_stored_ = Simulation::ticks_per_second / 2;
}

void GameHost::store_settings(bool at_once) {
  if (!ticks_until_stored_ || (!at_once && --*ticks_until_stored_ > 0)) return;
  ticks_until_stored_.reset();
  try {
    answers.ask("store", [&] {
      slots.write_settings(*settings_);
      return json();
    });
  } catch (const Error& error) {
    losses.push_back({fmt::format("the settings ({})", error.what()), Loss::Cause::damage});
    if (at_once) options.warn(error.what());
  }
}

}  // namespace rhomb::game
