#include "formats/wad/art.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

namespace rhomb::wad {
namespace {

constexpr int longest_side = 4096;
constexpr std::int64_t most_texels = 1 << 27;
/// Eight tics of 35 a second.
constexpr int frame_milliseconds = 229;

/// The first and the last of each run of pictures that animates, in the order of the WAD.
constexpr std::array<std::array<const char*, 2>, 22> animations = {
    {{"NUKAGE1", "NUKAGE3"},   {"FWATER1", "FWATER4"},   {"SWATER1", "SWATER4"},
     {"LAVA1", "LAVA4"},       {"BLOOD1", "BLOOD3"},     {"RROCK05", "RROCK08"},
     {"SLIME01", "SLIME04"},   {"SLIME05", "SLIME08"},   {"SLIME09", "SLIME12"},
     {"BLODGR1", "BLODGR4"},   {"SLADRIP1", "SLADRIP3"}, {"BLODRIP1", "BLODRIP4"},
     {"FIREWALA", "FIREWALL"}, {"GSTFONT1", "GSTFONT3"}, {"FIRELAV3", "FIRELAVA"},
     {"FIREMAG1", "FIREMAG3"}, {"FIREBLU1", "FIREBLU2"}, {"ROCKRED1", "ROCKRED3"},
     {"BFALL1", "BFALL4"},     {"SFALL1", "SFALL4"},     {"WFALL1", "WFALL4"},
     {"DBRAIN1", "DBRAIN4"}}};

/// Starting with `name` itself, so that at time 0 everything is as the file has it.
std::vector<std::string> frames_of(const std::string& name, const std::vector<std::string>& all) {
  const auto own = std::ranges::find(all, name);
  for (const auto& [first_name, last_name] : animations) {
    const auto first = std::ranges::find(all, first_name);
    const auto last = std::ranges::find(all, last_name);
    if (last == all.end() || own < first || own > last) continue;
    std::vector<std::string> frames(own, last + 1);
    frames.insert(frames.end(), first, own);
    return frames;
  }
  return {name};
}

Size checked_size(const Lump& lump, std::size_t at) {
  if (lump.bytes.starts_with("\x89PNG"))
    lump.fail("it is a PNG, and Rhomb reads only Doom's own pictures from a WAD");
  const Size size{lump.signed_16(at), lump.signed_16(at + 2)};
  if (size.empty() || std::max(size.width, size.height) > longest_side) {
    lump.fail(fmt::format("a picture cannot be {}x{}", size.width, size.height));
  }
  return size;
}

/// Each column of a patch is a list of runs. A run that starts no lower than the one before counts
/// from that one, which is how tall patches are written. `visit` gets its top and its indices.
template <typename Visit>
void for_each_run(const Lump& patch, int x, const Visit& visit) {
  int top = -1;
  for (std::size_t at = patch.unsigned_32(8 + 4 * to_size(x));
       patch.byte(at) != 255 && top < longest_side; at += to_size(patch.byte(at + 1)) + 4) {
    top = patch.byte(at) + (patch.byte(at) <= top ? top : 0);
    visit(top, patch.part(at + 3, to_size(patch.byte(at + 1))));
  }
}

void draw_run(std::string_view indices, Point at, Texture& texture) {
  for (const char index : indices) {
    if (at.y >= 0 && at.y < texture.size().height)
      texture.set(at, alpha_bits | static_cast<unsigned char>(index));
    ++at.y;
  }
}

struct Patch {
  const Lump* lump;
  Rect place;
};

// Levels are aligned to two slips of Doom's: a patch that is alone in its column ignores its offset
// down, and a run that starts above the top loses its end instead of its start.
void draw_column(std::span<const Patch> patches, int x, Texture& texture) {
  const auto covers = [&](const Patch& patch) { return patch.place.contains({x, patch.place.y}); };
  const bool alone = std::ranges::count_if(patches, covers) == 1;
  for (const Patch& patch : patches) {
    if (!covers(patch)) continue;
    for_each_run(*patch.lump, x - patch.place.x, [&](int top, std::string_view indices) {
      const int down = patch.place.y;
      if (alone) return draw_run(indices, {x, top}, texture);
      if (&patch == patches.data() || top + down >= 0) draw_run(indices, {x, top + down}, texture);
      if (top + down < 0)
        draw_run(indices.substr(0, to_size(std::max(count_of(indices) + down, 0))), {x, top},
                 texture);
    });
  }
}

/// Two of the greys of Doom's palette.
Texture chequers() {
  Texture texture({64, 64}, true);
  texture.fill([](Point at) { return alpha_bits | (((at.x ^ at.y) & 16) != 0 ? 96 : 104); });
  return texture;
}

}  // namespace

WadArt::WadArt(const Archive& archive, const std::filesystem::path& file, world::Optics& optics,
               Warn warn)
    : archive_(&archive), optics_(&optics), warn_(std::move(warn)) {
  const Lump* colors = archive.find("PLAYPAL");
  const Lump* maps = archive.find("COLORMAP");
  if (colors == nullptr || maps == nullptr) {
    throw Error(file,
                "it has no palette or no colour maps; name the IWAD that it was made for (--iwad)");
  }
  for (const char index : maps->part(0, std::size_t{256} * world::Optics::light_levels)) {
    const std::string_view rgb =
        colors->part(std::size_t{3} * static_cast<unsigned char>(index), 3);
    optics.palette.push_back(
        pack_argb({static_cast<std::uint8_t>(rgb[0]), static_cast<std::uint8_t>(rgb[1]),
                   static_cast<std::uint8_t>(rgb[2])}));
  }
  for (const Lump* list : {archive.find("TEXTURE1"), archive.find("TEXTURE2")}) {
    for (std::size_t i = 0; list != nullptr && i < list->unsigned_32(0); ++i) {
      const std::size_t at = list->unsigned_32(4 + 4 * i);
      walls_.try_emplace(wall_names_.emplace_back(list->name_at(at)), Definition{list, at});
    }
  }
}

void WadArt::spend(Size size) {
  texels_ += area_of(size);
  if (texels_ > most_texels) throw Error("the level's pictures are past the limit of 2^27 texels");
}

Texture WadArt::compose(const std::string& name) {
  const auto found = walls_.find(name);
  const Lump* patch_names = archive_->find("PNAMES");
  if (found == walls_.end() || patch_names == nullptr) throw Error("there is no such texture");
  const auto& [list, at] = found->second;
  const Size size = checked_size(*list, at + 12);
  spend(size);
  std::vector<Patch> patches;
  for (std::size_t i = 0; i < to_size(list->unsigned_16(at + 20)); ++i) {
    const std::size_t entry = at + 22 + 10 * i;
    const std::string patch_name =
        patch_names->name_at(4 + 8 * to_size(list->unsigned_16(entry + 4)));
    const Lump* patch = archive_->find(patch_name);
    if (patch == nullptr)
      throw Error(fmt::format("its patch {} is missing", in_quotes(patch_name)));
    patches.push_back({patch, Rect::at({list->signed_16(entry), list->signed_16(entry + 2)},
                                       checked_size(*patch, 0))});
    spend({size.width, 1});
    spend(patches.back().place.size());
  }
  // Doom repeats a texture at the greatest power of two within its width.
  Texture texture({static_cast<int>(std::bit_floor(to_size(size.width))), size.height}, true);
  for (int x = 0; x < texture.size().width; ++x) draw_column(patches, x, texture);
  return texture;
}

Texture WadArt::read_flat(const std::string& name) const {
  const Lump* lump = archive_->flat(name);
  if (lump == nullptr) throw Error("there is no such flat");
  const std::string_view indices = lump->part(0, 4096);
  Texture texture({64, 64}, true);
  texture.fill([&](Point at) {
    return alpha_bits | static_cast<unsigned char>(indices[to_size(64 * at.y + at.x)]);
  });
  return texture;
}

int WadArt::material(const std::string& name, bool is_flat, const std::string& place) {
  const auto [entry, is_new] =
      materials_.try_emplace({is_flat, name}, count_of(optics_->materials));
  if (!is_new) return entry->second;
  world::Material& made = optics_->materials.emplace_back();
  for (const std::string& frame : frames_of(name, is_flat ? archive_->flat_names() : wall_names_)) {
    const auto [texture, is_unread] =
        textures_.try_emplace({is_flat, frame}, count_of(optics_->textures));
    made.frames.push_back(texture->second);
    made.timeline.add(frame_milliseconds);
    try {
      if (is_unread) optics_->textures.push_back(is_flat ? read_flat(frame) : compose(frame));
    } catch (const Error& error) {
      if (texels_ > most_texels) throw;
      warn_(place, fmt::format("{}: {}", in_quotes(frame), error.what()));
      optics_->textures.push_back(chequers());
    }
  }
  return entry->second;
}

int WadArt::wall(const std::string& name, const std::string& place) {
  // The first of the list has the number 0, which to Doom means none.
  const bool none =
      name.empty() || name[0] == '-' || (!wall_names_.empty() && name == wall_names_[0]);
  return none ? world::no_material : material(name, false, place);
}

int WadArt::flat(const std::string& name, const std::string& place) {
  return name == "F_SKY1" ? world::sky_material : material(name, true, place);
}

// A lump such as TROOA2A8 is frame A from direction 2 and, mirrored, from direction 8. Direction 0
// stands for all.
std::vector<world::IndexedFrame> WadArt::views(const std::string& sprite, char frame) {
  std::array<std::optional<world::IndexedFrame>, 9> found;
  for (auto entry = archive_->sprites().lower_bound(sprite);
       entry != archive_->sprites().end() && entry->first.starts_with(sprite); ++entry) {
    const auto& [name, lump] = *entry;
    for (std::size_t at = 4; at + 1 < name.size(); at += 2) {
      if (name[at] != frame || name[at + 1] < '0' || name[at + 1] > '8') continue;
      try {
        Texture texture(checked_size(*lump, 0), true);
        spend(texture.size());
        const Patch whole{lump, Rect::at({}, texture.size())};
        for (int x = 0; x < texture.size().width; ++x) draw_column({&whole, 1}, x, texture);
        found[to_size(name[at + 1] - '0')] = {
            count_of(optics_->textures), {lump->signed_16(4), lump->signed_16(6)}, at > 4};
        optics_->textures.push_back(std::move(texture));
      } catch (const Error& error) {
        if (texels_ > most_texels) throw;
        warn_(fmt::format("sprite {}", in_quotes(name)), error.what());
      }
    }
  }
  std::vector<world::IndexedFrame> views;
  for (std::size_t direction = 1; direction <= 8 && found[direction]; ++direction)
    views.push_back(*found[direction]);
  if (views.size() < 8 && found[0]) return {*found[0]};
  views.resize(views.size() == 8 ? 8 : std::min<std::size_t>(views.size(), 1));
  return views;
}

}  // namespace rhomb::wad
