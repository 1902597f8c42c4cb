#include "formats/gltf/primitives.hpp"

#include <numeric>

#include "core/srgb.hpp"

namespace rhomb::gltf {
namespace {

class PrimitiveReader {
 public:
  PrimitiveReader(const tinygltf::Primitive& primitive, Document& document)
      : primitive_(primitive), document_(document) {}

  mesh::Part read(const Material& material) && {
    part_.finish = material.finish;
    if (primitive_.mode < TINYGLTF_MODE_TRIANGLES || primitive_.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
      document_.warn("points and lines are not drawn");
      return std::move(part_);
    }
    if (!primitive_.attributes.contains("POSITION")) return std::move(part_);
    if (!primitive_.targets.empty()) document_.warn("morph targets are not used");
    const std::vector<double> places = document_.numbers(primitive_.attributes.at("POSITION"), 3);
    part_.vertices.resize(places.size() / 3);
    const std::vector<double> normals = attribute("NORMAL", 3);
    for (std::size_t i = 0; i < places.size(); ++i) {
      part_.vertices[i / 3].place[i % 3] = static_cast<float>(places[i]);
      if (!normals.empty()) part_.vertices[i / 3].normal[i % 3] = static_cast<float>(normals[i]);
    }
    read_texture_coordinates(material);
    read_colors(material);
    read_bindings();
    read_triangles();
    return std::move(part_);
  }

 private:
  /// It is empty if there is none.
  std::vector<double> attribute(const std::string& name, int width) {
    if (!primitive_.attributes.contains(name)) return {};
    std::vector<double> numbers = document_.numbers(primitive_.attributes.at(name), width);
    if (numbers.size() != to_size(width) * part_.vertices.size())
      throw Error(fmt::format("its {} has {} elements, and its POSITION {}", name,
                              numbers.size() / to_size(width), part_.vertices.size()));
    return numbers;
  }

  void read_texture_coordinates(const Material& material) {
    if (material.texture_coordinates < 0) return;
    const std::string name = fmt::format("TEXCOORD_{}", material.texture_coordinates);
    const std::vector<double> numbers = attribute(name, 2);
    if (numbers.empty())
      document_.warn(fmt::format("a mesh has a texture and no {}, and so is of one colour", name));
    for (std::size_t i = 0; i < numbers.size() / 2; ++i) {
      const Vec2 own = material.to_texture({numbers[2 * i], numbers[2 * i + 1]});
      part_.vertices[i].uv = {static_cast<float>(std::clamp(own.x, -1e6, 1e6)),
                              static_cast<float>(std::clamp(own.y, -1e6, 1e6))};
    }
  }

  void read_colors(const Material& material) {
    const auto own = primitive_.attributes.find("COLOR_0");
    const std::size_t width =
        own != primitive_.attributes.end() && document_.width_of(own->second) == 3 ? 3 : 4;
    const std::vector<double> numbers = attribute("COLOR_0", static_cast<int>(width));
    for (std::size_t i = 0; i < part_.vertices.size(); ++i) {
      const auto share = [&](std::size_t channel) {
        return material.color[channel] *
               (numbers.empty() || channel >= width ? 1 : numbers[i * width + channel]);
      };
      const int alpha = material.finish->alpha == Finish::Alpha::opaque
                            ? 255
                            : std::clamp(round_to_int(255 * share(3)), 0, 255);
      part_.vertices[i].color = static_cast<std::uint32_t>(alpha) << 24 | to_srgb(share(0)) << 16 |
                                to_srgb(share(1)) << 8 | to_srgb(share(2));
    }
  }

  void read_bindings() {
    std::vector<std::pair<std::vector<double>, std::vector<double>>> sets;
    while (primitive_.attributes.contains(fmt::format("JOINTS_{}", sets.size()))) {
      const std::string weights = fmt::format("WEIGHTS_{}", sets.size());
      if (!primitive_.attributes.contains(weights))
        throw Error(fmt::format("it has joints, and no {}", weights));
      sets.emplace_back(attribute(fmt::format("JOINTS_{}", sets.size()), 4), attribute(weights, 4));
    }
    std::vector<std::pair<double, double>> pulls;
    for (std::size_t i = 0; i < part_.vertices.size() && !sets.empty(); ++i) {
      pulls.clear();
      for (const auto& [joints, weights] : sets) {
        for (std::size_t k = 4 * i; k < 4 * i + 4; ++k)
          pulls.emplace_back(std::max(weights[k], 0.0), joints[k]);
      }
      std::ranges::stable_sort(pulls, std::greater(), &std::pair<double, double>::first);
      if (pulls.size() > 4 && pulls[4].first > 0)
        document_.warn("a vertex follows only the four strongest of its joints");
      if (pulls[0].first == 0) pulls[0].first = 1;
      const double sum = pulls[0].first + pulls[1].first + pulls[2].first + pulls[3].first;
      mesh::Binding& binding = part_.bindings.emplace_back();
      for (std::size_t k = 0; k < 4 && pulls[k].first > 0; ++k) {
        binding.joints[k] = static_cast<std::uint16_t>(std::clamp(pulls[k].second, 0.0, 65535.0));
        binding.weights[k] = static_cast<float>(pulls[k].first / sum);
      }
    }
  }

  void read_triangles() {
    std::vector<std::uint32_t> order(primitive_.indices < 0 ? part_.vertices.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    for (const double index : primitive_.indices < 0 ? std::vector<double>()
                                                     : document_.numbers(primitive_.indices, 1)) {
      if (index < 0 || index >= static_cast<double>(part_.vertices.size()))
        throw Error(fmt::format("it uses vertex {}, and has {}", index, part_.vertices.size()));
      order.push_back(static_cast<std::uint32_t>(index));
    }
    const int mode = primitive_.mode;
    for (std::size_t i = 2; i < order.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
      std::array corners{order[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2], order[i - 1],
                         order[i]};
      if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(corners[1], corners[2]);
      part_.triangles.push_back(corners);
    }
  }

  const tinygltf::Primitive& primitive_;
  Document& document_;
  mesh::Part part_;
};

}  // namespace

mesh::Part read_primitive(const tinygltf::Primitive& primitive, const Material& material,
                          Document& document) {
  return PrimitiveReader(primitive, document).read(material);
}

}  // namespace rhomb::gltf
