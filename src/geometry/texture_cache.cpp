#include "geometry/texture_cache.hpp"

namespace rhomb::geometry {

void TextureCache::catch_up() {
  const std::array counts{world_->optics.textures.size(), world_->types.size()};
  if (counts[0] > counts_[0]) textures_.grow(counts_[0] = counts[0]);
  if (counts[1] > counts_[1]) boxes_.grow(counts_[1] = counts[1]);
}

const looks::Skin& TextureCache::texture(int number) {
  return textures_.get(to_size(number), [&] {
    return std::make_unique<looks::Skin>(world_->optics.textures[to_size(number)],
                                         looks::Skin::Edges::soft);
  });
}

const looks::Model& TextureCache::box(TypeId type) {
  return boxes_.get(index_of(type), [&] {
    return std::make_unique<looks::Model>(looks::model_of(*world_, type, 0));
  });
}

}  // namespace rhomb::geometry
