#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "formats/wad/archive.hpp"
#include "pixel/texture.hpp"

namespace rhomb::wad {

/// Makes textures in a WAD's palette from its patches, flats and PNG files. All throw `Error`.
class Pictures {
 public:
  struct Placed {
    const Lump* lump;
    Point corner;
  };

  /// `palette` has three bytes for each of 256 colours.
  explicit Pictures(std::string_view palette = {});

  /// The width and the height at a place in a lump.
  static Size checked_size(const Lump& lump, std::size_t at);

  Texture compose(std::span<const Placed> patches, Size size);
  Texture patch(const Lump& lump);
  Texture flat(const Lump& lump);
  /// The texel of a patch that stands on its place.
  static Point offset_of(const Lump& patch);

  /// Whether that is what the last error was of.
  [[nodiscard]] bool is_past_limit() const;
  void spend(Size size);

 private:
  /// Null unless it is a PNG.
  const Texture* decoded(const Lump& lump);
  std::uint32_t nearest_index(Color color);

  std::string_view palette_;
  std::map<const Lump*, Texture> decoded_;
  std::unordered_map<std::uint32_t, std::uint32_t> indices_;
  std::int64_t texels_ = 0;
};

}  // namespace rhomb::wad
