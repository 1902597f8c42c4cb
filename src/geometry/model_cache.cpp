#include "geometry/model_cache.hpp"

#include "pixel/kernels/kernels.hpp"
#include "pixel/rows.hpp"
#include "world/cliff_face.hpp"

namespace rhomb::geometry {

const Model& ModelCache::make_model(TypeId type, int frame) {
  models_.resize(world_->types.size());
  auto& frames = models_[index_of(type)];
  frames.resize(to_size(std::max(world_->types[type].frames, 1)));
  frames[to_size(frame)] = std::make_unique<Model>(looks::model_of(*world_, type, frame));
  return *frames[to_size(frame)];
}

const Model& ModelCache::held(TypeId type, int frame) {
  const std::pair key(type, frame);
  if (!held_.contains(key)) held_[key] = looks::held_model_of(*world_, type, frame);
  return held_[key];
}

const Model& ModelCache::dot(int size) {
  if (!dots_.contains(size)) dots_[size] = looks::dot_model_of(*world_, size);
  return dots_[size];
}

const Unprojector& ModelCache::flat_art(TypeId type, int frame) {
  return flat_art_
      .try_emplace({type, frame}, world_->types[type].type.sprite.pixels(frame), Vec2{},
                   world_->lattice, true)
      .first->second;
}

ModelCache::Pile& ModelCache::pile(std::vector<Sheet> sheets) {
  auto& [key, pile] = *piles_.try_emplace(std::move(sheets)).first;
  pile.sheets = &key;
  return pile;
}

const Skin& ModelCache::find_skin(Pile& pile, std::int64_t milliseconds) {
  std::vector<int> frames;
  for (const Sheet& sheet : *pile.sheets) {
    const world::TypeEntry& type = world_->types[sheet.type];
    frames.push_back(type.frame_at(milliseconds, sheet.frame));
    if (type.animates()) pile.last_time = milliseconds;
  }
  Skin& skin = pile.skins[frames];
  pile.last = &skin;
  if (!skin.empty()) return skin;

  const world::Lattice& lattice = world_->lattice;
  std::vector<Texture> layers;
  Size size;
  for (const Sheet& sheet : *pile.sheets) {
    const Sprite& given = world_->types[sheet.type].type.floor_texture;
    // A tile is taken from a little within its rim, which is often soft.
    const double side = sheet.is_own && lattice.has_diamonds() ? 0.95 : 1;
    const Offset middle =
        lattice.unproject(lattice.project(Position{}) - to_vec2(sheet.corner) * (1.0 / 16), 0) -
        Position{};
    layers.push_back(
        sheet.is_own && given.frame_count() > 0
            ? Texture(given.pixels(), given.size())
            : flat_art(sheet.type, frames[layers.size()])
                  .face(middle + Offset{-side / 2, -side / 2}, {side, 0}, {0, side}, false));
    size = {std::max(size.width, layers.back().size().width),
            std::max(size.height, layers.back().size().height)};
  }
  Texture all(size);
  std::vector<std::uint32_t> column(to_size(size.height));
  std::vector<std::uint32_t> stretched(column.size());
  for (int x = 0; x < size.width; ++x) {
    std::ranges::fill(column, 0);
    for (std::size_t i = 0; i < layers.size(); ++i) {
      const Size own = layers[i].size();
      const std::uint32_t* texels = layers[i].column(x * own.width / size.width);
      for (int y = 0; y < size.height; ++y)
        stretched[to_size(y)] = texels[y * own.height / size.height];
      kernels_for(Simd::best)
          .composite(column.data(), stretched.data(), size.height, (*pile.sheets)[i].factor,
                     (*pile.sheets)[i].blend, false);
    }
    for (int y = 0; y < size.height; ++y) all.set({x, y}, column[to_size(y)]);
  }
  ground_texels_ += area_of(size);
  const Skin::Edges edges = coverage_of(all) > 0.85 ? Skin::Edges::filled : Skin::Edges::cut;
  return skin = Skin(std::move(all), edges);
}

const Model::Face& ModelCache::cliff(const world::TypeEntry* tile) {
  Model::Face& face = cliffs_[tile];
  if (face.skin) return face;
  if (tile != nullptr && tile->type.wall_texture.frame_count() > 0)
    return face = looks::tiled_face(tile->type.wall_texture);
  Texture texture({64, 256});
  texture.fill([&](Point at) {
    return pack_argb(world::earth(tile != nullptr ? tile->form.average : Color{128, 128, 128}, at.x,
                                  -at.y, at.y));
  });
  return face = {std::make_shared<Skin>(std::move(texture), Skin::Edges::filled), {2, 8}};
}

const Skin& ModelCache::plain(Color color) {
  const std::uint32_t pixel = pack_argb({color.r, color.g, color.b});
  Skin& skin = plain_[pixel];
  if (skin.empty()) {
    Texture texture({1, 1});
    texture.set({}, pixel);
    skin = {std::move(texture), Skin::Edges::filled};
  }
  return skin;
}

}  // namespace rhomb::geometry
