#pragma once

#include <nlohmann/json.hpp>

#include "core/numbers.hpp"
#include "core/vec3.hpp"
#include "support/files.hpp"

namespace rhomb::test {

/// Writes glTF files of floats. Places are in the file's own axes.
class GltfBuilder {
 public:
  using Json = nlohmann::json;

  int accessor(const std::vector<float>& numbers, int width) {
    root["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", bytes_.size()}, {"byteLength", 4 * numbers.size()}});
    bytes_.append(reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size());
    root["accessors"].push_back({{"bufferView", root["bufferViews"].size() - 1},
                                 {"componentType", 5126},
                                 {"count", count_of(numbers) / width},
                                 {"type", width == 1    ? "SCALAR"
                                          : width == 16 ? "MAT4"
                                                        : "VEC" + std::to_string(width)}});
    return count_of(root["accessors"]) - 1;
  }

  /// A node with a mesh of its own, which has a material of its own.
  int node(const std::vector<float>& places, const Json& material, const std::string& name = "") {
    root["materials"].push_back(material);
    const Json primitive{{"attributes", {{"POSITION", accessor(places, 3)}}},
                         {"material", root["materials"].size() - 1}};
    root["meshes"].push_back({{"primitives", Json::array({primitive})}});
    root["nodes"].push_back({{"mesh", root["meshes"].size() - 1}, {"name", name}});
    return count_of(root["nodes"]) - 1;
  }

  /// Of the last mesh.
  void attribute(const std::string& name, const std::vector<float>& numbers, int width) {
    root["meshes"].back()["primitives"][0]["attributes"][name] = accessor(numbers, width);
  }

  void animation(const std::string& name, int target, const std::string& path,
                 const std::vector<float>& seconds, const std::vector<float>& values,
                 const std::string& interpolation = "LINEAR") {
    const Json sampler{{"input", accessor(seconds, 1)},
                       {"output", accessor(values, path == "rotation" ? 4 : 3)},
                       {"interpolation", interpolation}};
    const Json channel{{"sampler", 0}, {"target", {{"node", target}, {"path", path}}}};
    root["animations"].push_back({{"name", name},
                                  {"samplers", Json::array({sampler})},
                                  {"channels", Json::array({channel})}});
  }

  /// Its buffer goes beside it.
  [[nodiscard]] fs::path write(const Folder& folder, const fs::path& name = "model.gltf") const {
    Json all = root;
    const fs::path buffer = fs::path(name).replace_extension(".bin");
    all["buffers"] =
        Json::array({{{"uri", buffer.filename().string()}, {"byteLength", bytes_.size()}}});
    folder.write(buffer, bytes_);
    return folder.write(name, all.dump());
  }

  /// Linear shares, which no light changes.
  static Json unlit(double red, double green, double blue, double alpha = 1) {
    return {{"pbrMetallicRoughness", {{"baseColorFactor", {red, green, blue, alpha}}}},
            {"extensions", {{"KHR_materials_unlit", Json::object()}}}};
  }

  static std::vector<float> boxes(const std::vector<Bounds3>& all) {
    constexpr std::array<std::array<std::size_t, 4>, 6> sides{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    std::vector<float> places;
    for (const Bounds3& box : all) {
      for (const auto& side : sides) {
        for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U}) {
          const Vec3 corner = box.corners()[side[i]];
          for (const double value : {corner.x, corner.y, corner.z})
            places.push_back(static_cast<float>(value));
        }
      }
    }
    return places;
  }

  Json root{{"asset", {{"version", "2.0"}}}};

 private:
  std::string bytes_;
};

}  // namespace rhomb::test
