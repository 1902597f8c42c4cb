#include "game/assets.hpp"

#include "audio/sound_access.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "platform/os/os.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

std::filesystem::path Assets::path(std::string_view name) const {
  if (name.empty() || name.size() > 1024 || name.find('\0') != std::string_view::npos)
    throw Error("a file's name has from 1 to 1024 bytes, and no zero");
  return resolve_reference(folder_, name);
}

const std::string& Assets::bytes(std::string_view name) {
  const std::filesystem::path file = path(name);
  if (!bytes_.contains(file)) bytes_.emplace(file, read_file(file));
  return bytes_.at(file);
}

const Sound& Assets::sound(std::string_view name) {
  if (const auto known = named_lumps_.find(name); known != named_lumps_.end())
    return *known->second;
  const std::filesystem::path file = path(name);
  if (supplies_ && !file.has_extension() && !is_file(file)) {
    if (const std::optional<std::string> bytes = supplies_->sound(name)) {
      if (!lump_sounds_.contains(*bytes))
        lump_sounds_.emplace(*bytes, SoundAccess::from_bytes(name, *bytes));
      return *named_lumps_.emplace(name, &lump_sounds_.at(*bytes)).first->second;
    }
  }
  return sounds_.try_emplace(file, file).first->second;
}

void Assets::take_sounds_from(const std::shared_ptr<const world::Supplies>& supplies) {
  supplies_ = supplies;
  named_lumps_.clear();
}

std::filesystem::path Assets::wad(std::string_view name) const {
  std::filesystem::path own = path(name);
  if (name.find_first_of("/\\") != std::string_view::npos || !has_suffix(own, ".wad") ||
      is_file(own))
    return own;
  std::vector<std::filesystem::path> folders{
      os::folder_in_variable("DOOMWADDIR"), "/usr/local/share/games/doom", "/usr/share/games/doom"};
  // An export may hold one that was installed, in any letter case; or the player puts it beside
  // that.
  if (is_zipped(folder_)) folders.insert(folders.begin(), {folder_, folder_.parent_path()});
  for (const std::filesystem::path& folder : folders) {
    if (folder.empty()) continue;
    for (const std::string& other : names_in_folder(folder)) {
      if (equal_ignoring_case(other, name)) return folder / other;
    }
  }
  return own;
}

const Sprite& Assets::sprite(const Picture& picture) {
  if (picture.file.empty()) return picture.sprite;
  if (!sprites_.contains(picture.file))
    sprites_.emplace(picture.file, load_sheet(path(picture.file)).sprite);
  return sprites_.at(picture.file);
}

}  // namespace rhomb::game
