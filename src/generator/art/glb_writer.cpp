#include "generator/art/glb_writer.hpp"

#include <sstream>

#include <tiny_gltf.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/srgb.hpp"

namespace rhomb::generator {
namespace {

template <typename Component>
int add_accessor(tinygltf::Model& model, const std::vector<Component>& components, int width) {
  std::vector<unsigned char>& data = model.buffers[0].data;
  tinygltf::BufferView& view = model.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = data.size();
  view.byteLength = components.size() * sizeof(Component);
  const auto* bytes = reinterpret_cast<const unsigned char*>(components.data());
  data.insert(data.end(), bytes, bytes + view.byteLength);
  data.resize((data.size() + 3) / 4 * 4);
  tinygltf::Accessor& accessor = model.accessors.emplace_back();
  accessor.bufferView = count_of(model.bufferViews) - 1;
  accessor.componentType = std::is_same_v<Component, float> ? TINYGLTF_COMPONENT_TYPE_FLOAT
                           : sizeof(Component) == 2         ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                                            : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
  accessor.type = width == 1   ? TINYGLTF_TYPE_SCALAR
                  : width == 3 ? TINYGLTF_TYPE_VEC3
                               : TINYGLTF_TYPE_VEC4;
  accessor.normalized = width == 4;
  accessor.count = components.size() / to_size(width);
  return accessor.bufferView;
}

/// In glTF's axes. Few bits are set, which packs well.
Vec3 stored(Vec3 own) {
  const auto rounded = [](double value) { return round_to_int(value * 16384) / 16384.0; };
  return {rounded(own.x), rounded(own.z), rounded(own.y)};
}

void add_part(tinygltf::Model& model, const MeshPart& part, bool has_normals, int material) {
  if (part.indices.empty()) return;
  std::vector<float> places;
  std::vector<float> normals;
  std::vector<std::uint16_t> colors;
  Bounds3 bounds = Bounds3::none();
  for (const MeshPart::Vertex& vertex : part.vertices) {
    bounds.add(stored(vertex.place));
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      places.push_back(static_cast<float>(stored(vertex.place).*axis));
      normals.push_back(static_cast<float>(stored(vertex.normal).*axis));
      colors.push_back(static_cast<std::uint16_t>(
          round_to_int(65535 * from_srgb(255 * std::clamp(vertex.color.*axis, 0.0, 1.0)))));
    }
    colors.push_back(65535);
  }
  tinygltf::Primitive primitive;
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.material = material;
  primitive.attributes["POSITION"] = add_accessor(model, places, 3);
  model.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
  model.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
  if (has_normals) primitive.attributes["NORMAL"] = add_accessor(model, normals, 3);
  primitive.attributes["COLOR_0"] = add_accessor(model, colors, 4);
  // To exchange two axes turns each triangle over.
  std::vector<std::uint32_t> indices = part.indices;
  for (std::size_t i = 0; i < indices.size(); i += 3) std::swap(indices[i], indices[i + 1]);
  primitive.indices =
      part.vertices.size() < UINT16_MAX
          ? add_accessor(model, std::vector<std::uint16_t>(indices.begin(), indices.end()), 1)
          : add_accessor(model, indices, 1);
  model.meshes[0].primitives.push_back(std::move(primitive));
}

}  // namespace

void save_glb(const std::filesystem::path& file, const ModelMesh& mesh) {
  tinygltf::Model model;
  model.asset.generator = "Rhomb";
  model.buffers.resize(1);
  model.meshes.resize(1);
  model.nodes.emplace_back().mesh = 0;
  model.scenes.emplace_back().nodes = {0};
  model.defaultScene = 0;
  model.materials.emplace_back().pbrMetallicRoughness.metallicFactor = 0;
  add_part(model, mesh.flat, false, 0);
  add_part(model, mesh.smooth, true, 0);
  if (!mesh.glowing.indices.empty()) {
    model.extensionsUsed = {"KHR_materials_unlit"};
    model.materials.emplace_back().extensions[model.extensionsUsed[0]] =
        tinygltf::Value(tinygltf::Value::Object());
    add_part(model, mesh.glowing, false, 1);
  }
  std::ostringstream bytes;
  tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, bytes, false, true);
  OutputFile output(file);
  output.write(bytes.str());
  output.commit();
}

}  // namespace rhomb::generator
