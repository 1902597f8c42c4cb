#include <memory>

#include <SDL.h>

#include "peers/peers.hpp"
#include "rhomb/error.hpp"

namespace rhomb::bench {
namespace {

using SdlImage = std::shared_ptr<SDL_Surface>;

SdlImage owned(SDL_Surface* surface) {
  if (surface == nullptr) throw Error(SDL_GetError());
  return {surface, SDL_FreeSurface};
}

Uint32 sdl_format(PixelFormat format) {
  return format == PixelFormat::rgb565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
}

SdlImage wrap(const SurfaceView& view) {
  return owned(SDL_CreateRGBSurfaceWithFormatFrom(
      view.row(0), view.size().width, view.size().height, 0, static_cast<int>(view.pitch()),
      sdl_format(view.format())));
}

/// SDL2's alpha is not premultiplied.
SdlImage convert(const Sprite& sprite, PixelFormat target) {
  const Size size = sprite.size();
  SdlImage image = owned(
      SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_ARGB8888));
  for (int y = 0; y < size.height; ++y) {
    Uint32* row = static_cast<Uint32*>(image->pixels) + std::ptrdiff_t{y} * image->pitch / 4;
    for (int x = 0; x < size.width; ++x) {
      const Color color = sprite.pixels().at({x, y});
      row[x] = SDL_MapRGBA(image->format, color.r, color.g, color.b, color.a);
    }
  }
  if (is_opaque(sprite)) return owned(SDL_ConvertSurfaceFormat(image.get(), sdl_format(target), 0));
  SDL_SetSurfaceBlendMode(image.get(), SDL_BLENDMODE_BLEND);
  SDL_SetSurfaceRLE(image.get(), 1);
  return image;
}

}  // namespace

Blitter sdl2_blitter(std::span<const Sprite> art, PixelFormat format) {
  std::vector<SdlImage> images;
  for (const Sprite& sprite : art) images.push_back(convert(sprite, format));
  const auto frame = std::make_shared<Surface>(frame_size, format);
  return [images, frame, target = wrap(*frame)](const Shot& shot) {
    if (shot.clear) SDL_FillRect(target.get(), nullptr, 0);
    for (const auto& [index, corner] : shot.blits) {
      SDL_Rect place{corner.x, corner.y, 0, 0};
      SDL_BlitSurface(images[index].get(), nullptr, target.get(), &place);
    }
    return frame->view();
  };
}

std::function<void()> sdl2_blender(const SurfaceView& source, const SurfaceView& target,
                                   std::uint8_t alpha) {
  const SdlImage from = wrap(source);
  SDL_SetSurfaceBlendMode(from.get(), SDL_BLENDMODE_BLEND);
  SDL_SetSurfaceAlphaMod(from.get(), alpha);
  return [from, to = wrap(target)] { SDL_BlitSurface(from.get(), nullptr, to.get(), nullptr); };
}

}  // namespace rhomb::bench
