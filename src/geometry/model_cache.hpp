#pragma once

#include <map>
#include <memory>
#include <vector>

#include "geometry/texture_cache.hpp"
#include "looks/model.hpp"

namespace rhomb::geometry {

using looks::BlockShape;
using looks::Model;
using looks::Unprojector;

/// The skins and models of one world, each made when it is first asked for. They stay where they
/// are.
class ModelCache {
 public:
  /// A flat picture on one square of the ground.
  struct Sheet {
    TypeId type;
    Point corner;  ///< Of the picture, from the square's middle, in sixteenths of a pixel.
    bool is_own;   ///< It is the tile of just this square.
    std::uint32_t factor;
    BlendMode blend;
    int frame;

    [[nodiscard]] auto key() const {
      return std::tie(type, corner.x, corner.y, is_own, factor, blend, frame);
    }
    friend bool operator<(const Sheet& a, const Sheet& b) { return a.key() < b.key(); }
  };
  /// All the sheets on a square, from the lowest up.
  struct Pile {
    const std::vector<Sheet>* sheets = nullptr;
    std::map<std::vector<int>, Skin> skins;  ///< By their frames.
    const Skin* last = nullptr;
    std::optional<std::int64_t> last_time;  ///< None if nothing in it animates.
  };

  explicit ModelCache(const WorldState& world) : textures(world), world_(&world) {}

  const Model& model(TypeId type, int frame) {
    const bool known =
        index_of(type) < models_.size() && to_size(frame) < models_[index_of(type)].size();
    const Model* found = known ? models_[index_of(type)][to_size(frame)].get() : nullptr;
    return found != nullptr ? *found : make_model(type, frame);
  }
  const Model& held(TypeId type, int frame);
  const Model& dot(int size);
  Pile& pile(std::vector<Sheet> sheets);
  const Skin& skin_of(Pile& pile, std::int64_t milliseconds) {
    const bool known =
        pile.last != nullptr && pile.last_time.value_or(milliseconds) == milliseconds;
    return known ? *pile.last : find_skin(pile, milliseconds);
  }
  /// Of the cliffs under a tile, which may be null.
  const Model::Face& cliff(const world::TypeEntry* tile);
  const Skin& plain(Color color);

  /// In the ground's skins, of which a large map has no end.
  [[nodiscard]] std::int64_t ground_texels() const { return ground_texels_; }

  TextureCache textures;

 private:
  const Model& make_model(TypeId type, int frame);
  const Skin& find_skin(Pile& pile, std::int64_t milliseconds);
  const Unprojector& flat_art(TypeId type, int frame);

  const WorldState* world_;
  std::vector<std::vector<std::unique_ptr<Model>>> models_;
  std::map<std::pair<TypeId, int>, Model> held_;
  std::map<int, Model> dots_;
  std::map<std::pair<TypeId, int>, Unprojector> flat_art_;
  std::map<std::vector<Sheet>, Pile> piles_;
  std::map<const world::TypeEntry*, Model::Face> cliffs_;
  std::map<std::uint32_t, Skin> plain_;
  std::int64_t ground_texels_ = 0;
};

}  // namespace rhomb::geometry
