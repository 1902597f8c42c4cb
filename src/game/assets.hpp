#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "rhomb/art.hpp"
#include "rhomb/audio.hpp"
#include "world/supplies.hpp"

namespace rhomb::game {

/// Art as a script gives it: by the name of its file, or as pixels.
struct Picture {
  [[nodiscard]] bool empty() const { return file.empty() && sprite.frame_count() == 0; }

  std::string file{};
  Sprite sprite{};
};

/// The same for all copies of a sprite, and for no other. Null for an empty one.
inline const void* pixels_of(const Sprite& sprite) {
  return sprite.frame_count() > 0 ? sprite.pixels().row(0) : nullptr;
}

/// The files of a game, by their names from its folder. Each is read once. All throw `Error`.
class Assets {
 public:
  using Warn = std::function<void(const std::string&)>;

  explicit Assets(
      std::filesystem::path folder, Warn on_warning = [](const std::string& /*line*/) {})
      : warn(std::move(on_warning)), folder_(std::move(folder)) {}

  [[nodiscard]] std::filesystem::path path(std::string_view name) const;
  /// They stay where they are for as long as this lives.
  const std::string& bytes(std::string_view name);
  const Sound& sound(std::string_view name);
  const Sprite& sprite(const Picture& picture);
  /// The same as `path`; or for a plain name that the game lacks, an installed WAD.
  [[nodiscard]] std::filesystem::path wad(std::string_view name) const;
  /// Sounds with no suffix are looked for among the lumps of this level, and no longer of the last.
  void take_sounds_from(const std::shared_ptr<const world::Supplies>& supplies);

  Warn warn;  ///< Of what a file asks for, and does not get.

 private:
  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::string> bytes_;
  std::map<std::filesystem::path, Sound> sounds_;
  std::map<std::string, Sprite> sprites_;
  std::shared_ptr<const world::Supplies> supplies_;
  std::map<std::string, Sound> lump_sounds_;                      // By their bytes.
  std::map<std::string, const Sound*, std::less<>> named_lumps_;  // Those of `supplies_`.
};

}  // namespace rhomb::game
