#include "formats/gltf/materials.hpp"

#include <numbers>

#include "core/srgb.hpp"
#include "core/strings.hpp"
#include "pixel/image_files/decode.hpp"

namespace rhomb::gltf {
namespace {

using Alpha = Finish::Alpha;
using tinygltf::Value;

const Value& member_of(const Value& owner, const std::string& name) {
  static const Value none;
  return owner.Has(name) ? owner.Get(name) : none;
}

const Value& extension_in(const tinygltf::ExtensionMap& all, const std::string& name) {
  static const Value none;
  return all.contains(name) ? all.at(name) : none;
}

int whole_in(const Value& owner, const std::string& name, int otherwise) {
  return floor_to_int(numbers_or(owner, name, {1.0 * otherwise})[0]);
}

}  // namespace

const Material& Materials::operator[](int index) {
  if (const auto known = materials_.find(index); known != materials_.end()) return known->second;
  if (index == -1) return materials_[index] = {&asset_->finishes.emplace_back()};
  const tinygltf::Material& given = Document::item(document_->model.materials, index, "material");
  return materials_[index] =
             Document::within("material", to_size(index), [&] { return read(given); });
}

Materials::Use Materials::use_of(int texture, int coordinates, const Value& transform) {
  const std::vector<double> offset = numbers_or(transform, "offset", {0, 0});
  const std::vector<double> scale = numbers_or(transform, "scale", {1, 1});
  const Vec2 way = direction_of(numbers_or(transform, "rotation", {0})[0] * 180 / std::numbers::pi);
  return {texture,
          whole_in(transform, "texCoord", coordinates),
          {Vec2{way.x, -way.y} * scale[0], Vec2{way.y, way.x} * scale[1], {offset[0], offset[1]}}};
}

Material Materials::read(const tinygltf::Material& given) {
  const tinygltf::PbrMetallicRoughness& usual = given.pbrMetallicRoughness;
  const auto use = [](const tinygltf::TextureInfo& own) {
    return use_of(own.index, own.texCoord, extension_in(own.extensions, "KHR_texture_transform"));
  };
  Finish& finish = asset_->finishes.emplace_back();
  Material material{&finish, numbers_or(usual.baseColorFactor, {1, 1, 1, 1}, "baseColorFactor")};
  Use base = use(usual.baseColorTexture);
  if (const Value& old = extension_in(given.extensions, "KHR_materials_pbrSpecularGlossiness");
      old.IsObject()) {
    const Value& own = member_of(old, "diffuseTexture");
    material.color = numbers_or(old, "diffuseFactor", {1, 1, 1, 1});
    base = use_of(whole_in(own, "index", -1), whole_in(own, "texCoord", 0),
                  member_of(member_of(own, "extensions"), "KHR_texture_transform"));
  }
  if (given.alphaMode != "OPAQUE" && given.alphaMode != "MASK" && given.alphaMode != "BLEND")
    throw Error(fmt::format("its alphaMode is {}; expected OPAQUE, MASK or BLEND",
                            in_quotes(given.alphaMode)));
  finish.alpha = given.alphaMode == "MASK" && given.alphaCutoff > 0 ? Alpha::mask
                 : given.alphaMode == "BLEND"                       ? Alpha::blend
                                                                    : Alpha::opaque;
  finish.cutoff = std::clamp(ceil_to_int(255 * given.alphaCutoff), 0, 256);
  finish.is_two_sided = given.doubleSided;
  finish.is_unlit = given.extensions.contains("KHR_materials_unlit");
  const double strength =
      numbers_or(extension_in(given.extensions, "KHR_materials_emissive_strength"),
                 "emissiveStrength", {1})[0];
  for (const double share : numbers_or(given.emissiveFactor, {0, 0, 0}, "emissiveFactor"))
    finish.glow = finish.glow << 8 | (finish.is_unlit ? 0 : to_srgb(share * strength));
  if (std::max({given.normalTexture.index, given.occlusionTexture.index,
                usual.metallicRoughnessTexture.index}) >= 0)
    document_->warn("maps of normals, occlusion, metal and roughness are not used");
  add_textures(base, finish.glow != 0 ? use(given.emissiveTexture) : Use(),
               given.alphaCutoff / std::max(material.color[3], 1e-9), material, finish);
  return material;
}

void Materials::add_textures(const Use& base, const Use& glow, double cutoff, Material& material,
                             Finish& finish) {
  const Use& first = base.texture >= 0 ? base : glow;
  if (first.texture < 0) return;
  const int sampler = Document::item(document_->model.textures, first.texture, "texture").sampler;
  const tinygltf::Sampler own = sampler < 0
                                    ? tinygltf::Sampler()
                                    : Document::item(document_->model.samplers, sampler, "sampler");
  const std::array mirrors{own.wrapS == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT,
                           own.wrapT == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
  finish.repeats = {own.wrapS != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                    own.wrapT != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE};
  material.texture_coordinates = std::max(first.coordinates, 0);
  material.to_texture =
      Transform::scaling(mirrors[0] ? 0.5 : 1, mirrors[1] ? 0.5 : 1) * first.transform;
  if (base.texture >= 0)
    finish.skin = skin_of(
        base.texture, finish.alpha,
        finish.alpha == Alpha::mask ? std::clamp(ceil_to_int(255 * cutoff), 1, 256) : 0, mirrors);
  if (glow.texture < 0) return;
  finish.glow_skin = skin_of(glow.texture, Alpha::opaque, 0, mirrors);
  const auto placing = [](const Use& use) {
    return std::tie(use.coordinates, use.transform.x_axis, use.transform.y_axis,
                    use.transform.offset);
  };
  if (placing(glow) != placing(first))
    document_->warn("an emissive texture is placed as its base colour's is");
}

const Skin* Materials::skin_of(int texture, Alpha alpha, int cutoff, std::array<bool, 2> mirrors) {
  constexpr int longest_side = 8192;
  constexpr std::int64_t most_texels = 1 << 27;
  const int source = Document::item(document_->model.textures, texture, "texture").source;
  const Skin*& skin = skins_[{source, alpha, cutoff, mirrors}];
  if (skin != nullptr) return skin;
  const std::string_view bytes = document_->image_bytes(source);
  const std::string& uri = document_->model.images[to_size(source)].uri;
  const Surface image = decode_image(bytes, uri.empty() ? fmt::format("image {}", source) : uri);
  const Size own = image.size();
  const Size size{own.width * (mirrors[0] ? 2 : 1), own.height * (mirrors[1] ? 2 : 1)};
  if (own.empty() || std::max(own.width, own.height) > longest_side ||
      (texels_ += area_of(size)) > most_texels)
    throw Error(fmt::format("image {} is {}x{}; the limits are {} pixels a side, and 2^27 in all",
                            source, own.width, own.height, longest_side));
  Texture texels(size);
  bool has_holes = false;
  texels.fill([&, pixels = image.view()](Point at) {
    const std::uint32_t texel = words_of(
        pixels, at.y < own.height
                    ? at.y
                    : size.height - 1 - at.y)[at.x < own.width ? at.x : size.width - 1 - at.x];
    has_holes = has_holes || texel >> 24 == 0;
    return alpha == Alpha::blend                    ? texel
           : static_cast<int>(texel >> 24) < cutoff ? 0
                                                    : made_opaque(texel);
  });
  return skin = &asset_->skins.emplace_back(
             std::move(texels), alpha == Alpha::mask                  ? Skin::Edges::cut
                                : alpha == Alpha::opaque && has_holes ? Skin::Edges::filled
                                                                      : Skin::Edges::soft);
}

}  // namespace rhomb::gltf
