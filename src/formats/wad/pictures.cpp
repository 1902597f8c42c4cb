#include "formats/wad/pictures.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include <fmt/core.h>

#include "pixel/image_files/decode.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

namespace rhomb::wad {
namespace {

constexpr int longest_side = 4096;
constexpr std::int64_t most_texels = 1 << 27;

bool is_png(const Lump& lump) {
  return lump.bytes.starts_with("\x89PNG");
}

int big_endian_32(const Lump& lump, std::size_t at) {
  return static_cast<int>(__builtin_bswap32(static_cast<std::uint32_t>(lump.unsigned_32(at))));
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

struct Piece {
  const Lump* lump;
  Rect place;
  const Texture* decoded;  ///< If it is a PNG.
};

// Levels are aligned to two slips of Doom's: a patch that is alone in its column ignores its offset
// down, and a run that starts above the top loses its end instead of its start.
void draw_column(std::span<const Piece> patches, int x, Texture& texture) {
  const auto covers = [&](const Piece& patch) { return patch.place.contains({x, patch.place.y}); };
  const bool alone = std::ranges::count_if(patches, covers) == 1;
  for (const Piece& patch : patches) {
    if (!covers(patch)) continue;
    if (patch.decoded != nullptr) {
      for (int y = std::max(patch.place.y, 0);
           y < std::min(patch.place.bottom(), texture.size().height); ++y) {
        if (const std::uint32_t texel = patch.decoded->at(Point{x, y} - patch.place.corner());
            texel != 0)
          texture.set({x, y}, texel);
      }
      continue;
    }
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

}  // namespace

Pictures::Pictures(std::string_view palette) : palette_(palette) {
  for (std::uint32_t index = 0; 3 * index < palette.size(); ++index) {
    const auto channel = [&](std::uint32_t which) {
      return static_cast<std::uint8_t>(palette_[3 * index + which]);
    };
    indices_.try_emplace(pack_argb({channel(0), channel(1), channel(2)}), index);
  }
}

Size Pictures::checked_size(const Lump& lump, std::size_t at) {
  const Size size = is_png(lump) ? Size{big_endian_32(lump, 16), big_endian_32(lump, 20)}
                                 : Size{lump.signed_16(at), lump.signed_16(at + 2)};
  if (size.empty() || std::max(size.width, size.height) > longest_side)
    lump.fail(fmt::format("a picture cannot be {}x{}", size.width, size.height));
  return size;
}

bool Pictures::is_past_limit() const {
  return texels_ > most_texels;
}

void Pictures::spend(Size size) {
  texels_ += area_of(size);
  if (is_past_limit()) throw Error("the level's pictures are past the limit of 2^27 texels");
}

std::uint32_t Pictures::nearest_index(Color color) {
  // A photograph has too many colours to look each one up, so only the palette's own are exact.
  if (!indices_.contains(pack_argb(color))) {
    const auto rough = [](std::uint8_t channel) {
      return static_cast<std::uint8_t>((channel & 252) | 2);
    };
    color = {rough(color.r), rough(color.g), rough(color.b)};
  }
  const auto [known, is_new] = indices_.try_emplace(pack_argb(color));
  int least = INT_MAX;
  for (std::uint32_t index = 0; is_new && index < 256; ++index) {
    const auto off = [&](std::uint32_t channel, int own) {
      const int difference = static_cast<unsigned char>(palette_[3 * index + channel]) - own;
      return difference * difference;
    };
    const int distance = off(0, color.r) + off(1, color.g) + off(2, color.b);
    if (distance < least) std::tie(least, known->second) = std::pair(distance, index);
  }
  return known->second;
}

const Texture* Pictures::decoded(const Lump& lump) {
  if (!is_png(lump)) return nullptr;
  if (const auto known = decoded_.find(&lump); known != decoded_.end()) return &known->second;
  spend(checked_size(lump, 0));
  const Surface image = decode_image(lump.bytes, *lump.file);
  Texture texture(image.size(), true);
  texture.fill([&, pixels = image.view()](Point at) {
    const Color color = pixels.at(at);
    return color.a < 128 ? 0 : alpha_bits | nearest_index({color.r, color.g, color.b});
  });
  return &decoded_.emplace(&lump, std::move(texture)).first->second;
}

Texture Pictures::compose(std::span<const Placed> patches, Size size) {
  spend(size);
  std::vector<Piece> pieces;
  for (const auto& [lump, corner] : patches) {
    pieces.push_back({lump, Rect::at(corner, checked_size(*lump, 0)), decoded(*lump)});
    spend({size.width, 1});
    spend(pieces.back().place.size());
  }
  Texture texture(size, true);
  for (int x = 0; x < size.width; ++x) draw_column(pieces, x, texture);
  return texture;
}

Texture Pictures::patch(const Lump& lump) {
  const Placed whole{&lump, {}};
  return compose({&whole, 1}, checked_size(lump, 0));
}

Texture Pictures::flat(const Lump& lump) {
  if (const Texture* own = decoded(lump)) return *own;
  const std::string_view indices = lump.part(0, 4096);
  Texture texture({64, 64}, true);
  texture.fill([&](Point at) {
    return alpha_bits | static_cast<unsigned char>(indices[to_size(64 * at.y + at.x)]);
  });
  return texture;
}

Point Pictures::offset_of(const Lump& patch) {
  if (!is_png(patch)) return {patch.signed_16(4), patch.signed_16(6)};
  const std::size_t chunk = patch.bytes.substr(0, patch.bytes.find("IDAT")).find("grAb");
  if (chunk == std::string_view::npos) return {};
  const auto offset = [&](std::size_t at) {
    return std::clamp(big_endian_32(patch, at), -32768, 32767);
  };
  return {offset(chunk + 4), offset(chunk + 8)};
}

}  // namespace rhomb::wad
