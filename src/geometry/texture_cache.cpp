#include "geometry/texture_cache.hpp"

namespace rhomb::geometry {

void TextureCache::catch_up() {
  const std::array counts{world_->optics.textures.size(), world_->types.size()};
  if (counts[0] > counts_[0]) {
    textures_.grow(counts_[0] = counts[0]);
    colored_.grow(counts[0]);
  }
  if (counts[1] > counts_[1]) boxes_.grow(counts_[1] = counts[1]);
}

const Skin& TextureCache::texture(int number) {
  return textures_.get(to_size(number), [&] {
    return std::make_unique<Skin>(world_->optics.textures[to_size(number)], Skin::Edges::soft);
  });
}

const Skin& TextureCache::in_color(int number) {
  const Texture& given = world_->optics.textures[to_size(number)];
  if (!given.is_indexed()) return texture(number);
  return colored_.get(to_size(number), [&] {
    Texture colors(given.size());
    colors.fill([&](Point at) {
      return given.at(at) >> 31 != 0 ? world_->optics.palette[given.at(at) & 255] : 0;
    });
    return std::make_unique<Skin>(std::move(colors), Skin::Edges::cut);
  });
}

const Skin& TextureCache::picture(TypeId type, int frame) {
  const std::lock_guard lock(mutex_);
  Skin& skin = pictures_[{type, frame}];
  const Sprite& sprite = world_->types[type].type.sprite;
  if (skin.empty()) {
    const Size size = sprite.size(frame);
    skin = {Texture(sprite.pixels(frame), size.empty() ? Size{1, 1} : size), Skin::Edges::soft};
  }
  return skin;
}

const looks::Model& TextureCache::box(TypeId type) {
  return boxes_.get(index_of(type), [&] {
    return std::make_unique<looks::Model>(looks::model_of(*world_, type, 0));
  });
}

}  // namespace rhomb::geometry
