#include "formats/saves/packed_sprite.hpp"

#include <cstring>

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::saves {

PackedSprite pack(const Sprite& sprite) {
  PackedSprite frames;
  for (int frame = 0; frame < sprite.frame_count(); ++frame) {
    const ConstSurfaceView pixels = sprite.pixels(frame);
    const auto [width, height] = pixels.size();
    std::string bytes;
    for (int y = 0; y < height; ++y)
      bytes.append(reinterpret_cast<const char*>(pixels.row(y)), 4 * to_size(width));
    frames.emplace_back(width, height, std::move(bytes));
  }
  return frames;
}

Sprite unpack(const PackedSprite& frames) {
  std::vector<Rect> areas;
  Size whole;
  for (const auto& [width, height, bytes] : frames) {
    if (std::min(width, height) < 1 || 4 * to_size(width) * to_size(height) != bytes.size())
      throw Error("it is damaged: a picture has the wrong size");
    areas.push_back({0, whole.height, width, height});
    whole = {std::max(whole.width, width), whole.height + height};
  }
  if (areas.empty()) return {};
  Surface sheet(whole);
  for (std::size_t i = 0; i < areas.size(); ++i) {
    const std::size_t row = 4 * to_size(areas[i].width);
    for (int y = 0; y < areas[i].height; ++y)
      std::memcpy(sheet.view().row(areas[i].y + y), &std::get<2>(frames[i])[to_size(y) * row], row);
  }
  return {sheet, areas};
}

}  // namespace rhomb::saves
