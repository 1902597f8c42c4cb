#include "formats/art/voxel_file.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "core/byte_cursor.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/art/voxel_graph.hpp"
#include "rhomb/error.hpp"

namespace rhomb::art {
namespace {

using Dictionary = std::map<std::string_view, std::string_view>;

class Cursor : public ByteCursor {
 public:
  using ByteCursor::ByteCursor;

  int whole() { return read<std::int32_t>(); }
  std::size_t count() { return static_cast<std::uint32_t>(whole()); }
  Dictionary dictionary() {
    Dictionary entries;
    for (std::size_t pairs = count(); pairs > 0; --pairs) {
      const std::string_view key = take(count());
      entries[key] = take(count());
    }
    return entries;
  }
};

/// A cube of 6 levels a channel without its black, and then ramps of red, green, blue and grey.
std::array<Color, 256> usual_palette() {
  const auto level = [](int index) { return static_cast<std::uint8_t>(255 - 51 * (index % 6)); };
  std::array<Color, 256> palette{};
  std::size_t next = 1;
  for (int i = 0; i < 215; ++i) palette[next++] = {level(i / 36), level(i / 6), level(i)};
  for (int ramp = 0; ramp < 4; ++ramp) {
    for (int step = 14; step > 0; --step) {
      const auto in = [&](int channel) {
        return static_cast<std::uint8_t>(ramp == channel || ramp == 3 ? 17 * step : 0);
      };
      if (step % 3 != 0) palette[next++] = {in(0), in(1), in(2)};
    }
  }
  return palette;
}

template <std::size_t Count>
std::array<int, Count> numbers_in(const Dictionary& entries, std::string_view key, int low,
                                  int high) {
  std::array<int, Count> numbers{};
  if (!entries.contains(key)) return numbers;
  std::istringstream words{std::string(entries.at(key))};
  words.imbue(std::locale::classic());
  for (int& number : numbers) {
    if (!(words >> number) || number < low || number > high)
      throw Error(fmt::format("its {} is {}; expected {} from {} to {}", key,
                              in_quotes(entries.at(key)), Count == 1 ? "a number" : "numbers", low,
                              high));
  }
  return numbers;
}

int frame_in(const Dictionary& entries) {
  return numbers_in<1>(entries, "_f", 0, VoxelGraph::most_frames - 1)[0];
}

bool is_set(const Dictionary& entries, std::string_view key) {
  return entries.contains(key) && entries.at(key) == "1";
}

Affine placement_in(const Dictionary& entries) {
  const auto [x, y, z] = numbers_in<3>(entries, "_t", -(1 << 20), 1 << 20);
  Affine placement{.offset = {1.0 * x, 1.0 * y, 1.0 * z}};
  if (!entries.contains("_r")) return placement;
  // Two bits for the column of the 1 in each of two rows, and a sign for each of three.
  const int bits = numbers_in<1>(entries, "_r", 0, 127)[0];
  const std::array columns{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
  if (columns[0] == columns[1] || std::max(columns[0], columns[1]) == 3)
    throw Error(fmt::format("{} is no rotation", bits));
  const Affine plain;
  for (std::size_t row = 0; row < 3; ++row)
    placement.axes[to_size(columns[row])] =
        plain.axes[row] * ((bits >> (4 + row) & 1) != 0 ? -1 : 1);
  return placement;
}

/// Versions of MagicaVoxel have different names for how much.
VoxelScene::Material material_in(const Dictionary& entries) {
  using Kind = VoxelScene::Material::Kind;
  const auto share = [&](std::initializer_list<std::string_view> keys) {
    const auto key =
        std::ranges::find_if(keys, [&](std::string_view own) { return entries.contains(own); });
    return std::clamp(key != keys.end() ? parse_number(entries.at(*key)).value_or(0) : 0, 0.0, 1.0);
  };
  const std::string_view type = entries.contains("_type") ? entries.at("_type") : "";
  const VoxelScene::Material own =
      type == "_emit" ? VoxelScene::Material{Kind::emits, share({"_emit", "_weight"})}
      : type == "_glass" || type == "_blend" || type == "_media"
          ? VoxelScene::Material{Kind::glass, share({"_trans", "_alpha", "_weight"})}
          : VoxelScene::Material{};
  return own.share > 0 ? own : VoxelScene::Material{};
}

class SceneReader {
 public:
  void read(std::string_view id, Cursor content) {
    if (id == "SIZE") {
      size_ = {content.whole(), content.whole(), content.whole()};
      if (std::ranges::min(*size_) < 0 || std::ranges::max(*size_) > 4096)
        throw Error("a model is from 0 to 4096 voxels a side");
    } else if (id == "XYZI") {
      read_model(content);
    } else if (id == "RGBA") {
      for (std::size_t i = 1; i < scene_.palette.size(); ++i) {
        const std::string_view bytes = content.take(4);
        const auto at = [&](std::size_t channel) {
          return static_cast<std::uint8_t>(bytes[channel]);
        };
        scene_.palette[i] = {at(0), at(1), at(2)};
      }
    } else if (id == "MATL") {
      const std::size_t color = content.count();
      if (color < scene_.materials.size())
        scene_.materials[color] = material_in(content.dictionary());
    } else if (id == "LAYR") {
      if (const int layer = content.whole(); is_set(content.dictionary(), "_hidden"))
        graph_.hidden_layers.insert(layer);
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
      read_node(id, content);
    }
  }

  /// With no scene, several models are the frames of an animation.
  VoxelScene finish() {
    if (scene_.models.empty()) throw Error("it has no model");
    if (!graph_.nodes.empty()) {
      scene_.frames = graph_.frames(scene_.models);
    } else if (count_of(scene_.models) > VoxelGraph::most_frames) {
      throw Error(fmt::format("it is past the limit of {} frames", VoxelGraph::most_frames));
    }
    for (std::size_t i = 0; graph_.nodes.empty() && i < scene_.models.size(); ++i) {
      const std::array<int, 3>& size = scene_.models[i].size;
      scene_.frames.push_back({{i, {.offset = {-size[0] / 2.0, -size[1] / 2.0, 0}}}});
    }
    return std::move(scene_);
  }

 private:
  void read_model(Cursor content) {
    if (!size_) throw Error("no SIZE comes before it");
    const std::string_view bytes = content.take(4 * content.count());
    VoxelScene::Model& model =
        scene_.models.emplace_back(VoxelScene::Model{*std::exchange(size_, std::nullopt), {}});
    model.voxels.resize(bytes.size() / 4);
    std::ranges::copy(bytes, reinterpret_cast<char*>(model.voxels.data()));
    for (const auto& [place, color] : model.voxels) {
      if (place[0] < model.size[0] && place[1] < model.size[1] && place[2] < model.size[2])
        continue;
      throw Error(fmt::format("a voxel at {},{},{} is outside its model of {}x{}x{}", place[0],
                              place[1], place[2], model.size[0], model.size[1], model.size[2]));
    }
  }

  void read_node(std::string_view id, Cursor content) {
    VoxelGraph::Node& node = graph_.nodes[content.whole()] = {};
    const Dictionary traits = content.dictionary();
    node.hidden = is_set(traits, "_hidden");
    node.loops = is_set(traits, "_loop");
    if (id == "nTRN") {
      node.children = {content.whole()};
      content.whole();
      node.layer = content.whole();
    }
    for (std::size_t count = content.count(); count > 0; --count) {
      if (id == "nGRP") {
        node.children.push_back(content.whole());
      } else if (id == "nTRN") {
        const Dictionary entries = content.dictionary();
        node.placements[frame_in(entries)] = placement_in(entries);
      } else {
        const int model = content.whole();
        node.models[frame_in(content.dictionary())] = model;
      }
    }
  }

  VoxelScene scene_{{}, usual_palette(), {}};
  VoxelGraph graph_;
  std::optional<std::array<int, 3>> size_;
};

}  // namespace

VoxelScene read_voxels(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  if (bytes.empty()) throw Error(file, "the file is empty");
  if (!bytes.starts_with("VOX "))
    throw Error(file, "it is no MagicaVoxel model: it does not start with \"VOX \"");
  std::string place = "its start";
  try {
    Cursor whole(bytes);
    whole.take(8);
    if (whole.take(4) != "MAIN") throw Error("it has no MAIN chunk");
    const std::size_t own = whole.count();
    const std::size_t children = whole.count();
    whole.take(own);
    const std::size_t end = bytes.size() - whole.left() + children;
    SceneReader reader;
    // The children of other chunks follow them as these do.
    while (bytes.size() - whole.left() < end) {
      place = fmt::format("byte {}", bytes.size() - whole.left());
      const std::string_view id = whole.take(4);
      place = fmt::format("chunk {} at {}", in_quotes(id), place);
      const std::size_t length = whole.count();
      whole.count();
      reader.read(id, Cursor(whole.take(length)));
    }
    place.clear();
    return reader.finish();
  } catch (const Error& error) {
    throw place.empty() ? Error(file, error.what()) : Error(file, place, error.what());
  }
}

}  // namespace rhomb::art
