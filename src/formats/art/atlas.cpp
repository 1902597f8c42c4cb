#include "formats/art/atlas.hpp"

#include <map>
#include <numeric>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/art/frame_names.hpp"
#include "formats/art/json_node.hpp"
#include "formats/art/layer_blend.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/sheet_parts.hpp"
#include "formats/errors_at.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::art {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// `names` gets the keys of a hash of frames, whose order is that of the animation.
Json parse(const fs::path& file, std::vector<std::string>& names) {
  constexpr int deepest = 100;
  const std::string text = read_file(file);
  if (trimmed(text).empty()) throw Error(file, "the file is empty");
  bool in_frames = false;
  // This pass keeps nothing, since a watched parser goes over all that it has kept for each object.
  parse_json<Json>(text, file, [&](int depth, Json::parse_event_t event, Json& value) {
    if (depth > deepest) throw Error(file, fmt::format("it nests past the limit of {}", deepest));
    if (event != Json::parse_event_t::key) return depth < 2;
    if (depth == 1) in_frames = value == "frames";
    if (depth == 2 && in_frames) names.push_back(value.get<std::string>());
    if (count_of(names) > most_frames)
      throw Error(file, fmt::format("it is past the limit of {} frames", most_frames));
    return depth < 2;
  });
  return parse_json<Json>(text, file);
}

/// An export keeps the path that its author typed, which often leads nowhere from here.
Surface load_picture(const JsonNode& owner, const fs::path& file) {
  std::vector<fs::path> places;
  if (owner.has("image")) {
    places.push_back(resolve_reference(file.parent_path(), owner["image"].text()));
    places.push_back(file.parent_path() / places.front().filename());
  }
  places.push_back(fs::path(file).replace_extension(".png"));
  const auto found = std::ranges::find_if(places, is_file);
  try {
    return load_image(found != places.end() ? *found : places[places.size() > 1 ? 1 : 0]);
  } catch (const Error& error) {
    throw Error(file, "its image", error.what());
  }
}

Surface read_frame(const JsonNode& node, const ConstSurfaceView& picture, std::int64_t& pixels,
                   Renderer& renderer) {
  const Rect area = node["frame"].rect();
  // A packer lays it a quarter turn to the right, and gives the size that it had before.
  const bool is_turned = node.has("rotated") && node["rotated"].value() == true;
  const Rect packed = is_turned ? Rect{area.x, area.y, area.height, area.width} : area;
  if (!area.empty() && intersect(packed, picture.bounds()) != packed) {
    node.fail(fmt::format("{}x{} at {},{} is not inside the image, which is {}x{}", packed.width,
                          packed.height, area.x, area.y, picture.size().width,
                          picture.size().height));
  }
  const Size size = node.has("sourceSize") ? node["sourceSize"].size() : area.size();
  if (size.empty()) node.fail("it has no size");
  if (pixels += std::max(area_of(size), area_of(area.size())); pixels > most_pixels)
    node.fail("the frames are past the limit of 2^26 pixels");
  Point corner;
  if (node.has("spriteSourceSize")) {
    // A frame with inner padding is larger than its part of the source.
    const Rect part = node["spriteSourceSize"].rect();
    corner = part.corner() - Point{std::max(area.width - part.width, 0) / 2,
                                   std::max(area.height - part.height, 0) / 2};
  }
  Surface frame(size);
  if (area.empty()) return frame;
  DrawList list;
  list.draw(Sprite(picture, packed), corner,
            {.orientation = is_turned ? Orientation::quarter_left : Orientation::upright,
             .blend = BlendMode::replace});
  renderer.draw(list, frame);
  return frame;
}

/// The pictures of an atlas, and which of them make each frame.
struct Pictures {
  std::vector<JsonNode> nodes;
  std::vector<std::string> full_names;
  std::vector<std::size_t> pages;  ///< Each one's image.
  std::vector<JsonNode> images;    ///< What names each of those.
  std::vector<std::string> layers;
  std::vector<LayerBlend> blends;  ///< Of those.
  std::vector<FrameName> names;
  std::vector<std::vector<std::size_t>> frames;  ///< From the lowest layer up.

  [[nodiscard]] const FrameName& name_of(int frame) const {
    return names[frames[to_size(frame)].front()];
  }
};

/// `keys` are those of its frames, if they are a hash.
Pictures list_pictures(const JsonNode& root, const std::vector<std::string>& keys) {
  Pictures all;
  const bool has_pages = root.has("textures") && !root.has("frames");
  if (!has_pages && !root.has("frames"))
    root.fail("it is no sprite sheet of Aseprite's: it has no \"frames\"");
  for (const JsonNode& page : has_pages ? root.list("textures") : std::vector{root}) {
    if (!has_pages && page["frames"].value().is_object()) {
      if (keys.size() != page["frames"].value().size())
        page["frames"].fail(
            "two have the same name; export it as an array, or with {frame} in the names");
      for (const std::string& key : keys) all.nodes.push_back(page["frames"][key]);
      all.full_names = keys;
    } else {
      for (const JsonNode& node : page.list("frames")) {
        all.nodes.push_back(node);
        all.full_names.push_back(node.has("filename") ? node["filename"].text() : "");
      }
    }
    all.pages.resize(all.nodes.size(), all.images.size());
    all.images.push_back(!has_pages && root.has("meta") ? root["meta"] : page);
  }
  if (all.nodes.empty() || count_of(all.nodes) > most_frames)
    root[has_pages ? "textures" : "frames"].fail(fmt::format("expected from 1 to {}", most_frames));
  return all;
}

void gather_frames(const JsonNode& root, Pictures& all) {
  std::vector<JsonNode> listed =
      root.has("meta") ? root["meta"].list("layers") : std::vector<JsonNode>();
  if (count_of(listed) > most_layers)
    root["meta"]["layers"].fail(fmt::format("they are past the limit of {}", most_layers));
  for (const JsonNode& layer : listed) all.layers.push_back(layer["name"].text());
  all.names = parse_frame_names(all.full_names, all.layers);
  // The export has applied each layer's opacity, but could not blend it with the others.
  all.blends.assign(all.layers.size(), LayerBlend::normal);
  for (const FrameName& name : all.names) {
    if (name.layer < 0 || name.layer >= count_of(listed)) continue;
    const JsonNode& layer = listed[to_size(name.layer)];
    const std::string mode = layer.has("blendMode") ? layer["blendMode"].text() : "normal";
    const auto known = std::ranges::find(layer_blend_names, mode);
    if (known == layer_blend_names.end())
      layer["blendMode"].fail(fmt::format("{} is unknown to Rhomb", in_quotes(mode)));
    all.blends[to_size(name.layer)] = static_cast<LayerBlend>(known - layer_blend_names.begin());
  }
  // A layer may lack a frame that another has, and a packer's pages are in no order.
  const bool is_mixed = !all.layers.empty() || all.images.size() > 1;
  std::map<std::string, int> stems;
  std::map<std::tuple<int, int, std::size_t>, std::vector<std::size_t>> sorted;
  for (std::size_t i = 0; i < all.names.size(); ++i) {
    const int stem = stems.try_emplace(all.names[i].stem, count_of(stems)).first->second;
    sorted[{is_mixed ? stem : 0, is_mixed ? all.names[i].number.value_or(0) : 0,
            all.layers.empty() ? i : 0}]
        .push_back(i);
  }
  for (auto& [key, parts] : sorted) {
    std::ranges::stable_sort(parts, {}, [&](std::size_t i) { return all.names[i].layer; });
    all.frames.push_back(std::move(parts));
  }
}

/// Which layers are asked for, by their own names or by a group's.
std::vector<bool> layers_shown(const JsonNode& root, const Pictures& all,
                               const std::vector<std::string>& wanted) {
  if (all.layers.empty() && !wanted.empty())
    root.fail("its layers are merged; export it with Split Layers, or use the .aseprite file");
  std::vector<bool> shown = errors_at(root, [&] { return chosen_layers(all.layers, wanted); });
  const std::vector<JsonNode> listed =
      root.has("meta") && !shown.empty() ? root["meta"].list("layers") : std::vector<JsonNode>();
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const std::string group = listed[i].has("group") ? listed[i]["group"].text() : "";
    const std::size_t parent = to_size(std::ranges::find(all.layers, group) - all.layers.begin());
    if (parent < i && shown[parent]) shown[i] = true;
  }
  if (wanted.empty()) shown.assign(shown.size(), true);
  return shown;
}

Sprite draw_frames(const Pictures& all, const std::vector<bool>& shown, const fs::path& file) {
  std::map<std::size_t, Surface> images;
  std::vector<Surface> frames;
  std::int64_t pixels = 0;
  std::int64_t in_images = 0;
  Renderer renderer({.threads = 1});
  for (const std::vector<std::size_t>& parts : all.frames) {
    for (const std::size_t part : parts) {
      const std::size_t page = all.pages[part];
      if (!images.contains(page)) {
        images[page] = load_picture(all.images[page], file);
        if (in_images += area_of(images[page].size()); in_images > 4 * most_pixels)
          throw Error(file, "its images are past the limit of 2^28 pixels");
      }
      Surface picture = read_frame(all.nodes[part], images[page], pixels, renderer);
      const std::size_t layer = to_size(all.names[part].layer);
      if (all.layers.empty()) {
        frames.push_back(std::move(picture));
        continue;
      }
      if (part == parts.front()) frames.emplace_back(picture.size());
      if (picture.size() != frames.back().size())
        all.nodes[part].fail("it has another size than the same frame of a lower layer");
      DrawList list;
      if (shown[layer]) list.draw(Sprite(picture), Point{});
      blend_layer(list, all.blends[layer], frames.back(), renderer);
    }
  }
  return SpriteAccess::from_frames(std::move(frames));
}

/// Tags and slices count the frames of the sprite, of which an export may leave some out. Then
/// only the names have the true numbers.
std::vector<int> true_numbers(const Pictures& all, const std::vector<JsonNode>& tags) {
  const int count = count_of(all.frames);
  std::vector<int> plain(to_size(count));
  std::iota(plain.begin(), plain.end(), 0);
  std::vector<int> named;
  for (const int frame : plain) {
    const FrameName& name = all.name_of(frame);
    if (!name.number || *name.number >= most_frames || name.stem != all.name_of(0).stem ||
        (frame > 0 && *name.number <= named.back()))
      return plain;
    named.push_back(*name.number);
  }
  // Some count from 1.
  const bool fits = std::ranges::all_of(
      tags, [&](const JsonNode& tag) { return tag["to"].whole(0, most_frames) < count; });
  return named.back() - named.front() == count - 1 && named.front() <= 1 && fits ? plain : named;
}

void read_tags(const Pictures& all, const std::vector<JsonNode>& tags,
               const std::vector<int>& numbers, Sheet& sheet) {
  std::map<std::string, std::vector<int>> split;
  for (int frame = 0; frame < count_of(all.frames); ++frame) {
    const FrameName& name = all.name_of(frame);
    if (name.stem.find('#') != std::string::npos) split[name.tag()].push_back(frame);
  }
  // Where the names show no gap, only a few frames at the end can have been left out.
  constexpr int most_at_end = 8;
  const bool is_whole = numbers.back() == count_of(numbers) - 1 && split.empty();
  const bool may_lack_last = all.name_of(count_of(numbers) - 1).number == numbers.back();
  for (const JsonNode& tag : tags) {
    const int last = !is_whole ? most_frames : numbers.back() + (may_lack_last ? most_at_end : 0);
    const int from = tag["from"].whole(0, is_whole ? numbers.back() : last);
    const int to = tag["to"].whole(from, last);
    const std::string name = tag["name"].text();
    const auto first = std::ranges::lower_bound(numbers, from);
    std::vector<int> pass(to_size(std::ranges::upper_bound(numbers, to) - first));
    std::iota(pass.begin(), pass.end(), static_cast<int>(first - numbers.begin()));
    if (split.contains(name)) pass = split[name];
    constexpr std::array ways{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string text = tag.has("direction") ? tag["direction"].text() : ways[0];
    const auto way =
        std::ranges::find_if(ways, [&](const char* own) { return equal_ignoring_case(text, own); });
    if (way == ways.end())
      tag["direction"].fail(fmt::format(
          "expected forward, reverse, pingpong or pingpong_reverse, not {}", in_quotes(text)));
    const int repeats =
        tag.has("repeat") ? tag["repeat"].whole(0, most_frames / (to - from + 1)) : 0;
    errors_at(tag, [&] {
      add_tag(sheet, name, pass, static_cast<Playback>(way - ways.begin()), repeats);
    });
  }
}

void read_slices(const JsonNode& meta, const std::vector<int>& numbers, Sheet& sheet) {
  for (const JsonNode& slice : meta.list("slices")) {
    for (const JsonNode& key : slice.list("keys")) {
      const int number = key["frame"].whole(0, most_frames);
      sheet.slices.push_back(
          {slice["name"].text(),
           static_cast<int>(std::ranges::lower_bound(numbers, number) - numbers.begin()),
           key["bounds"].rect(),
           key.has("center") ? std::optional(key["center"].rect()) : std::nullopt,
           key.has("pivot") ? std::optional(key["pivot"].point()) : std::nullopt});
    }
  }
}

/// TexturePacker gives each frame one, which is its middle unless someone has moved it.
void read_pivots(const Pictures& all, Sheet& sheet) {
  std::vector<Sheet::Slice> pivots;
  bool is_moved = false;
  for (int frame = 0; frame < count_of(all.frames); ++frame) {
    const JsonNode& node = all.nodes[all.frames[to_size(frame)].front()];
    if (!node.has("pivot") && !node.has("anchor")) continue;
    const JsonNode pivot = node[node.has("pivot") ? "pivot" : "anchor"];
    const Vec2 share{pivot["x"].real(-8, 8), pivot["y"].real(-8, 8)};
    const Size size = sheet.sprite.size(frame);
    is_moved = is_moved || (share != Vec2{0.5, 0.5} && share != Vec2{});
    pivots.push_back(
        {"pivot", frame, Rect::at({}, size), std::nullopt,
         Point{round_to_int(share.x * size.width), round_to_int(share.y * size.height)}});
  }
  if (is_moved) sheet.slices.insert(sheet.slices.end(), pivots.begin(), pivots.end());
}

/// For PixiJS, TexturePacker lists the frames of each by their names.
void read_animations(const JsonNode& animations, const Pictures& all, Sheet& sheet) {
  std::map<std::string, int> by_name;
  for (int frame = 0; frame < count_of(all.frames); ++frame)
    by_name[all.full_names[all.frames[to_size(frame)].front()]] = frame;
  for (const auto& entry : animations.value().items()) {
    std::vector<int> pass;
    for (const JsonNode& name : animations.list(entry.key())) {
      if (!by_name.contains(name.text())) name.fail("there is no such frame");
      pass.push_back(by_name[name.text()]);
    }
    errors_at(animations, [&] { add_tag(sheet, entry.key(), pass, Playback::forward, 0); });
  }
}

/// An atlas may have no tags but in the names of its frames, which a packer sorts by letters.
std::vector<Sheet::Tag> tags_from_names(const Pictures& all) {
  std::vector<Sheet::Tag> tags;
  for (int frame = 0; frame < count_of(all.frames); ++frame) {
    const std::string name = all.name_of(frame).tag();
    if (tags.empty() || tags.back().name != name) tags.push_back({name, {}});
    tags.back().frames.push_back(frame);
  }
  for (Sheet::Tag& tag : tags)
    std::ranges::stable_sort(tag.frames, {}, [&](int frame) { return all.name_of(frame).number; });
  if (tags.size() == 1) tags.clear();
  return tags;
}

}  // namespace

Sheet read_atlas(const fs::path& file, const ArtOptions& options) {
  std::vector<std::string> keys;
  const Json whole = parse(file, keys);
  const JsonNode root(whole, file, "");
  Pictures all = list_pictures(root, keys);
  gather_frames(root, all);

  Sheet sheet;
  sheet.sprite = draw_frames(all, layers_shown(root, all, options.layers), file);
  for (const std::vector<std::size_t>& parts : all.frames) {
    const JsonNode& node = all.nodes[parts.front()];
    sheet.milliseconds.push_back(node.has("duration")
                                     ? std::max(node["duration"].whole(0, 1 << 24), 1)
                                     : options.milliseconds);
  }
  if (root.has("meta")) {
    const std::vector<JsonNode> tags = root["meta"].list("frameTags");
    const std::vector<int> numbers = true_numbers(all, tags);
    read_tags(all, tags, numbers, sheet);
    read_slices(root["meta"], numbers, sheet);
  }
  read_pivots(all, sheet);
  if (root.has("animations") && root["animations"].value().is_object())
    read_animations(root["animations"], all, sheet);
  if (sheet.tags.empty()) sheet.tags = tags_from_names(all);
  return sheet;
}

}  // namespace rhomb::art
