#pragma once

#include "formats/gltf/document.hpp"
#include "mesh/asset.hpp"

namespace rhomb::gltf {

/// A finish, and what is worked into the vertices of the parts that have it.
struct Material {
  const Finish* finish = nullptr;
  std::vector<double> color{1, 1, 1, 1};  ///< Linear.
  int texture_coordinates = -1;           ///< Which set, if it has a texture.
  Transform to_texture{};
};

/// Reads materials as they are needed, and adds their finishes and their skins to an asset.
class Materials {
 public:
  Materials(Document& document, mesh::Asset& asset) : document_(&document), asset_(&asset) {}

  /// -1 is the default.
  const Material& operator[](int index);

 private:
  /// A texture as a material names it.
  struct Use {
    int texture = -1;
    int coordinates = 0;
    Transform transform{};
  };

  Material read(const tinygltf::Material& given);
  void add_textures(const Use& base, const Use& glow, double cutoff, Material& material,
                    Finish& finish);
  /// A mask keeps the texels that have `cutoff` of alpha, or more.
  const Skin* skin_of(int texture, Finish::Alpha alpha, int cutoff, std::array<bool, 2> mirrors);
  static Use use_of(int texture, int coordinates, const tinygltf::Value& transform);

  Document* document_;
  mesh::Asset* asset_;
  std::map<int, Material> materials_;
  std::map<std::tuple<int, Finish::Alpha, int, std::array<bool, 2>>, const Skin*> skins_;
  std::int64_t texels_ = 0;
};

}  // namespace rhomb::gltf
