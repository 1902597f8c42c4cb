#include <memory>

#include <blend2d/blend2d.h>

#include "peers/peers.hpp"

namespace rhomb::bench {
namespace {

BLImage wrap(const ConstSurfaceView& view, BLFormat format) {
  BLImage image;
  image.create_from_data(view.size().width, view.size().height, format,
                         const_cast<std::byte*>(view.row(0)), view.pitch());
  return image;
}

struct Target {
  Surface frame{frame_size, PixelFormat::xrgb8888};
  BLImage image = wrap(frame, BL_FORMAT_PRGB32);
  BLContext context{image};
};

}  // namespace

Blitter blend2d_blitter(std::span<const Sprite> art) {
  std::vector<BLImage> images;
  for (const Sprite& sprite : art) {
    images.push_back(
        wrap(sprite.pixels(), is_opaque(sprite) ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32));
  }
  return [images, target = std::make_shared<Target>()](const Shot& shot) {
    if (shot.clear) target->context.clear_all();
    for (const auto& [index, corner] : shot.blits) {
      target->context.blit_image(BLPointI(corner.x, corner.y), images[index]);
    }
    target->context.flush(BL_CONTEXT_FLUSH_SYNC);
    return target->frame.view();
  };
}

}  // namespace rhomb::bench
