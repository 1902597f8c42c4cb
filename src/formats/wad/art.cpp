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

/// Eight tics of 35 a second.
constexpr int frame_milliseconds = 229;

/// The first and the last of each run of pictures that animates, in the order of the WAD.
constexpr std::array<std::array<const char*, 2>, 22> usual_animations = {
    {{"NUKAGE1", "NUKAGE3"},   {"FWATER1", "FWATER4"},   {"SWATER1", "SWATER4"},
     {"LAVA1", "LAVA4"},       {"BLOOD1", "BLOOD3"},     {"RROCK05", "RROCK08"},
     {"SLIME01", "SLIME04"},   {"SLIME05", "SLIME08"},   {"SLIME09", "SLIME12"},
     {"BLODGR1", "BLODGR4"},   {"SLADRIP1", "SLADRIP3"}, {"BLODRIP1", "BLODRIP4"},
     {"FIREWALA", "FIREWALL"}, {"GSTFONT1", "GSTFONT3"}, {"FIRELAV3", "FIRELAVA"},
     {"FIREMAG1", "FIREMAG3"}, {"FIREBLU1", "FIREBLU2"}, {"ROCKRED1", "ROCKRED3"},
     {"BFALL1", "BFALL4"},     {"SFALL1", "SFALL4"},     {"WFALL1", "WFALL4"},
     {"DBRAIN1", "DBRAIN4"}}};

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
  for (int i = 0; i < count_of(wall_names_); ++i)
    places_[0].try_emplace(wall_names_[to_size(i)], i);
  for (const std::string& name : archive.flat_names())
    places_[1].try_emplace(name, count_of(places_[1]));
  pictures_ = Pictures(colors->part(0, std::size_t{3} * 256));
  try {
    read_animations();
    read_switches();
  } catch (const Error& error) {
    warn_("its animations and switches", error.what());
  }
}

void WadArt::read_animations() {
  constexpr std::size_t record = 23;
  constexpr std::size_t most = 4096;
  const Lump* lump = archive_->find("ANIMATED");
  if (lump == nullptr) {
    for (const auto& [first, last] : usual_animations)
      animations_.push_back({first, last, frame_milliseconds});
    return;
  }
  for (std::size_t at = 0; at < lump->size() && lump->byte(at) != 255; at += record) {
    if (at == most * record) lump->fail(fmt::format("it is past the limit of {}", most));
    const int tics = std::max(lump->unsigned_16(at + 19), 1);
    animations_.push_back({lump->name_at(at + 10), lump->name_at(at + 1), (tics * 1000 + 17) / 35,
                           (lump->byte(at) & 1) == 0});
  }
}

void WadArt::read_switches() {
  constexpr std::size_t record = 20;
  const Lump* lump = archive_->find("SWITCHES");
  for (std::size_t at = 0;
       lump != nullptr && at + record <= lump->size() && lump->unsigned_16(at + 18) != 0;
       at += record) {
    switches_[lump->name_at(at)] = lump->name_at(at + 9);
    switches_[lump->name_at(at + 9)] = lump->name_at(at);
  }
}

std::optional<std::string> WadArt::pressed(const std::string& wall) const {
  std::string other;
  if (wall.starts_with("SW1") || wall.starts_with("SW2"))
    other = std::string(wall).replace(2, 1, 1, wall[2] == '1' ? '2' : '1');
  if (const auto listed = switches_.find(wall); listed != switches_.end()) other = listed->second;
  return !other.empty() && has_wall(other) ? std::optional(other) : std::nullopt;
}

// Starting with `name` itself, so that at time 0 everything is as the file has it.
std::pair<std::vector<std::string>, int> WadArt::frames_of(const std::string& name,
                                                           bool is_flat) const {
  const std::vector<std::string>& all = is_flat ? archive_->flat_names() : wall_names_;
  const std::map<std::string, int>& places = places_[is_flat ? 1 : 0];
  const auto find = [&](const std::string& own) {
    const auto found = places.find(own);
    return found != places.end() ? all.begin() + found->second : all.end();
  };
  const auto own = find(name);
  for (const Animation& animation : animations_) {
    const auto first = find(animation.first);
    const auto last = find(animation.last);
    if (animation.is_flat == !is_flat || last == all.end() || own < first || own > last) continue;
    std::vector<std::string> frames(own, last + 1);
    frames.insert(frames.end(), first, own);
    return {frames, animation.milliseconds};
  }
  return {{name}, frame_milliseconds};
}

Texture WadArt::compose(const std::string& name) {
  const Lump* patch_names = archive_->find("PNAMES");
  if (patch_names == nullptr) throw Error("there is no such texture");
  const auto& [list, at] = walls_.at(name);
  const Size size = Pictures::checked_size(*list, at + 12);
  std::vector<Pictures::Placed> patches;
  for (std::size_t i = 0; i < to_size(list->unsigned_16(at + 20)); ++i) {
    const std::size_t entry = at + 22 + 10 * i;
    const std::string patch_name =
        patch_names->name_at(4 + 8 * to_size(list->unsigned_16(entry + 4)));
    const Lump* patch = archive_->patch(patch_name);
    if (patch == nullptr)
      throw Error(fmt::format("its patch {} is missing", in_quotes(patch_name)));
    patches.push_back({patch, {list->signed_16(entry), list->signed_16(entry + 2)}});
  }
  // Doom repeats a texture at the greatest power of two within its width.
  return pictures_.compose(patches,
                           {static_cast<int>(std::bit_floor(to_size(size.width))), size.height});
}

// As in later engines, a wall may have a flat and a floor a wall's texture.
Texture WadArt::read_texture(const std::string& name, bool is_flat) {
  const Lump* whole = archive_->texture(name);
  const Lump* flat = archive_->flat(name);
  const bool is_listed = walls_.contains(name);
  if (flat == nullptr && whole == nullptr && !is_listed)
    throw Error(is_flat ? "there is no such flat" : "there is no such texture");
  Texture texture = flat != nullptr && (is_flat || !has_wall(name)) ? pictures_.flat(*flat)
                    : whole != nullptr                              ? pictures_.patch(*whole)
                                                                    : compose(name);
  const Size size = texture.size();
  const Size square{static_cast<int>(std::bit_ceil(to_size(size.width))),
                    static_cast<int>(std::bit_ceil(to_size(size.height)))};
  if (!is_flat || size == square) return texture;
  pictures_.spend(square);
  Texture stretched(square, true);
  stretched.fill([&](Point at) {
    return texture.at({at.x * size.width / square.width, at.y * size.height / square.height});
  });
  stretches_[count_of(optics_->textures)] = {1.0 * square.width / size.width,
                                             1.0 * square.height / size.height};
  return stretched;
}

int WadArt::material(const std::string& name, bool is_flat, const std::string& place) {
  const auto [entry, is_new] =
      materials_.try_emplace({is_flat, name}, count_of(optics_->materials));
  if (!is_new) return entry->second;
  world::Material& made = optics_->materials.emplace_back();
  const auto [frames, milliseconds] = frames_of(name, is_flat);
  for (const std::string& frame : frames) {
    const auto [texture, is_unread] =
        textures_.try_emplace({is_flat, frame}, count_of(optics_->textures));
    made.frames.push_back(texture->second);
    made.timeline.add(milliseconds);
    try {
      if (is_unread) optics_->textures.push_back(read_texture(frame, is_flat));
    } catch (const Error& error) {
      if (pictures_.is_past_limit()) throw;
      warn_(place, fmt::format("{}: {}", in_quotes(frame), error.what()));
      optics_->textures.push_back(chequers());
    }
  }
  if (const auto stretch = stretches_.find(made.frames.front()); stretch != stretches_.end())
    made.texels_per_cell = stretch->second * 64;
  return entry->second;
}

int WadArt::scaled(int material, Vec2 scale) {
  if (material < 0 || scale == Vec2{1, 1}) return material;
  const auto [entry, is_new] =
      scaled_.try_emplace({material, scale.x, scale.y}, count_of(optics_->materials));
  if (is_new) {
    world::Material own = optics_->materials[to_size(material)];
    own.texels_per_cell = {own.texels_per_cell.x * scale.x, own.texels_per_cell.y * scale.y};
    optics_->materials.push_back(std::move(own));
  }
  return entry->second;
}

std::optional<Surface> WadArt::picture(const std::string& name) {
  const Lump* patch = walls_.contains(name) ? nullptr : archive_->patch(name);
  if (patch == nullptr && !has_wall(name) && archive_->flat(name) == nullptr) return std::nullopt;
  const Texture texture = patch != nullptr ? pictures_.patch(*patch) : read_texture(name, false);
  Surface picture(texture.size());
  for (int y = 0; y < texture.size().height; ++y) {
    for (int x = 0; x < texture.size().width; ++x) {
      const std::uint32_t texel = texture.at({x, y});
      words_of(picture.view(), y)[x] = texel != 0 ? optics_->palette[texel & 255] : 0;
    }
  }
  return picture;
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
// stands for all. What a later lump shows takes the place of what an earlier one does.
std::vector<world::IndexedFrame> WadArt::views(const std::string& sprite, char frame) {
  std::map<std::pair<std::size_t, std::size_t>, const Lump*> in_order;
  for (auto entry = archive_->sprites().lower_bound(sprite);
       entry != archive_->sprites().end() && entry->first.starts_with(sprite); ++entry) {
    const auto& [name, lump] = *entry;
    for (std::size_t at = 4; at + 1 < name.size(); at += 2) {
      if (name[at] == frame && name[at + 1] >= '0' && name[at + 1] <= '8')
        in_order[{lump->order, at}] = lump;
    }
  }
  std::array<std::optional<world::IndexedFrame>, 9> found;
  for (const auto& [key, lump] : in_order) {
    const std::size_t direction = to_size(lump->name[key.second + 1] - '0');
    try {
      if (!sprite_textures_.contains(lump)) {
        optics_->textures.push_back(pictures_.patch(*lump));
        sprite_textures_[lump] = count_of(optics_->textures) - 1;
      }
      if (direction == 0) found = {};
      found[direction] = {sprite_textures_[lump], Pictures::offset_of(*lump), key.second > 4};
    } catch (const Error& error) {
      if (pictures_.is_past_limit()) throw;
      warn_(fmt::format("sprite {}", in_quotes(lump->name)), error.what());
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
