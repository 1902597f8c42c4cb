#include "formats/wad/archive.hpp"

#include <algorithm>
#include <array>

#include "rhomb/error.hpp"

namespace rhomb::wad {
namespace {

bool belongs_to_a_level(std::string_view name) {
  constexpr std::array names = {"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP",
                                "BEHAVIOR", "TEXTMAP",  "ZNODES",   "DIALOGUE", "SCRIPTS"};
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

std::string upper_case(std::string_view name) {
  std::string upper(name);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

std::string Lump::name_at(std::size_t at) const {
  const std::string_view eight = part(at, 8);
  return upper_case(eight.substr(0, eight.find('\0')));
}

void Lump::fail(std::string_view cause) const {
  throw Error(*file, name, cause);
}

void Archive::add(const std::filesystem::path& file, std::string bytes) {
  const Lump whole{"the directory", contents_.emplace_back(std::move(bytes)),
                   &paths_.emplace_back(file)};
  if (!whole.bytes.starts_with("IWAD") && !whole.bytes.starts_with("PWAD")) {
    throw Error(file, "not a WAD: it starts with neither IWAD nor PWAD");
  }
  const std::size_t count = whole.unsigned_32(4);
  const std::size_t directory = whole.unsigned_32(8);
  static_cast<void>(whole.part(directory, 16 * count));
  std::vector<std::string> levels;
  Index* section = nullptr;
  for (std::size_t entry = directory; entry < directory + 16 * count; entry += 16) {
    const std::string name = whole.name_at(entry + 8);
    const std::size_t start = std::min(whole.unsigned_32(entry), whole.size());
    // One that runs past the end fails only if its end is needed.
    const Lump& lump = lumps_.emplace_back(Lump{
        name, whole.bytes.substr(start, whole.unsigned_32(entry + 4)), whole.file, lumps_.size()});
    all_[name] = &lump;
    if (entry > directory && (name == "THINGS" || name == "TEXTMAP")) {
      levels.push_back(lumps_[lumps_.size() - 2].name);
      levels_[levels.back()] = lumps_.size() - 1;
    }
    if (name == "F_START" || name == "FF_START") section = &flats_;
    if (name == "S_START" || name == "SS_START") section = &sprites_;
    if (name == "TX_START") section = &textures_;
    if (name == "F_END" || name == "FF_END" || name == "S_END" || name == "SS_END" ||
        name == "TX_END")
      section = nullptr;
    if (section != &flats_) patches_[name] = &lump;
    if (section == nullptr || lump.size() == 0) continue;
    if (section->insert_or_assign(name, &lump).second && section == &flats_)
      flat_names_.push_back(name);
  }
  if (!levels.empty()) level_names_ = std::move(levels);
}

std::vector<const Lump*> Archive::all(std::string_view name) const {
  std::vector<const Lump*> found;
  for (const Lump& lump : lumps_) {
    if (lump.name == name) found.push_back(&lump);
  }
  return found;
}

const Lump* Archive::find_in(const Index& index, const std::string& name) {
  const auto found = index.find(name);
  return found == index.end() ? nullptr : found->second;
}

std::map<std::string, const Lump*> Archive::level(const std::string& name) const {
  Index parts;
  const auto found = levels_.find(name);
  if (found == levels_.end()) return parts;
  for (std::size_t i = found->second; i < lumps_.size() && belongs_to_a_level(lumps_[i].name);
       ++i) {
    parts.emplace(lumps_[i].name, &lumps_[i]);
  }
  return parts;
}

}  // namespace rhomb::wad
