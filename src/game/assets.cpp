#include "game/assets.hpp"

#include "core/files.hpp"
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
  const std::filesystem::path file = path(name);
  return sounds_.try_emplace(file, file).first->second;
}

const Sprite& Assets::sprite(const Picture& picture) {
  if (picture.file.empty()) return picture.sprite;
  if (!sprites_.contains(picture.file))
    sprites_.emplace(picture.file, load_sheet(path(picture.file)).sprite);
  return sprites_.at(picture.file);
}

}  // namespace rhomb::game
