#include <algorithm>
#include <memory>

#include <pixman.h>

#include "peers/peers.hpp"
#include "pixel/rows.hpp"

namespace rhomb::bench {
namespace {

using Image = std::shared_ptr<pixman_image_t>;

Image wrap(const ConstSurfaceView& view, pixman_format_code_t format) {
  return {pixman_image_create_bits(format, view.size().width, view.size().height,
                                   const_cast<std::uint32_t*>(words_of(view, 0)),
                                   static_cast<int>(view.pitch())),
          pixman_image_unref};
}

}  // namespace

bool is_opaque(const Sprite& sprite) {
  for (int y = 0; y < sprite.size().height; ++y) {
    const std::span row(words_of(sprite.pixels(), y),
                        static_cast<std::size_t>(sprite.size().width));
    if (std::ranges::min(row) < alpha_bits) return false;
  }
  return true;
}

Blitter pixman_blitter(std::span<const Sprite> art) {
  struct Piece {
    Image image;
    Size size;
  };
  std::vector<Piece> pieces;
  for (const Sprite& sprite : art) {
    pieces.push_back({wrap(sprite.pixels(), is_opaque(sprite) ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8),
                      sprite.size()});
  }
  const auto frame = std::make_shared<Surface>(frame_size, PixelFormat::xrgb8888);
  return [pieces, frame, target = wrap(*frame, PIXMAN_x8r8g8b8)](const Shot& shot) {
    if (shot.clear) {
      pixman_fill(words_of(frame->view(), 0), static_cast<int>(frame->view().pitch() / 4), 32, 0, 0,
                  frame_size.width, frame_size.height, 0);
    }
    for (const auto& [index, corner] : shot.blits) {
      const Piece& piece = pieces[index];
      pixman_image_composite32(PIXMAN_OP_OVER, piece.image.get(), nullptr, target.get(), 0, 0, 0, 0,
                               corner.x, corner.y, piece.size.width, piece.size.height);
    }
    return frame->view();
  };
}

}  // namespace rhomb::bench
