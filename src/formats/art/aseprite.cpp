#include "formats/art/aseprite.hpp"

#include <numeric>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/art/limits.hpp"
#include "formats/json.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::art {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// A value, and the way to it for messages.
class JsonNode {
 public:
  JsonNode(const Json& value, const fs::path& file, std::string place)
      : value_(&value), file_(&file), place_(std::move(place)) {}

  [[nodiscard]] const Json& value() const { return *value_; }
  [[nodiscard]] bool has(const std::string& key) const {
    return value_->contains(key) && !(*value_)[key].is_null();
  }
  [[nodiscard]] JsonNode operator[](const std::string& key) const {
    if (!has(key)) fail(fmt::format("it has no {}", in_quotes(key)));
    return {(*value_)[key], *file_, place_.empty() ? key : place_ + "." + key};
  }
  /// None if the key is missing.
  [[nodiscard]] std::vector<JsonNode> list(const std::string& key) const {
    std::vector<JsonNode> items;
    if (!has(key)) return items;
    const JsonNode own = (*this)[key];
    if (!own.value().is_array()) own.fail("expected a list");
    for (const Json& item : own.value())
      items.emplace_back(item, *file_, fmt::format("{}[{}]", own.place_, items.size()));
    return items;
  }
  [[nodiscard]] std::string text() const {
    if (!value_->is_string()) fail("expected text");
    return value_->get<std::string>();
  }
  [[nodiscard]] int whole(int low, int high) const {
    const std::optional<double> number = value_->is_number()   ? value_->get<double>()
                                         : value_->is_string() ? parse_number(text())
                                                               : std::nullopt;
    if (!number || *number < low || *number > high || *number != std::floor(*number))
      fail(fmt::format("expected a whole number from {} to {}", low, high));
    return static_cast<int>(*number);
  }
  [[nodiscard]] Point point() const {
    return {(*this)["x"].whole(-Sprite::max_side, Sprite::max_side),
            (*this)["y"].whole(-Sprite::max_side, Sprite::max_side)};
  }
  [[nodiscard]] Size size() const {
    return {(*this)["w"].whole(0, Sprite::max_side), (*this)["h"].whole(0, Sprite::max_side)};
  }
  [[nodiscard]] Rect rect() const { return Rect::at(point(), size()); }

  [[noreturn]] void fail(std::string_view cause) const {
    throw place_.empty() ? Error(*file_, cause) : Error(*file_, place_, cause);
  }

 private:
  const Json* value_;
  const fs::path* file_;
  std::string place_;
};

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
Surface load_picture(const JsonNode& root, const fs::path& file) {
  std::vector<fs::path> places;
  if (root.has("meta") && root["meta"].has("image")) {
    places.push_back(resolve_reference(file.parent_path(), root["meta"]["image"].text()));
    places.push_back(file.parent_path() / places.front().filename());
  }
  places.push_back(fs::path(file).replace_extension(".png"));
  const auto found = std::ranges::find_if(places, [](const fs::path& place) {
    std::error_code ignored;
    return fs::is_regular_file(place, ignored);
  });
  try {
    return load_image(found != places.end() ? *found : places[places.size() > 1 ? 1 : 0]);
  } catch (const Error& error) {
    throw Error(file, "its image", error.what());
  }
}

Surface read_frame(const JsonNode& node, const ConstSurfaceView& picture, std::int64_t& pixels,
                   Renderer& renderer) {
  const Rect area = node["frame"].rect();
  if (node.has("rotated") && node["rotated"].value() == true)
    node.fail("it is rotated, which Aseprite never does; export it again without that");
  if (!area.empty() && intersect(area, picture.bounds()) != area) {
    node.fail(fmt::format("{}x{} at {},{} is not inside the image, which is {}x{}", area.width,
                          area.height, area.x, area.y, picture.size().width,
                          picture.size().height));
  }
  const Size size = node.has("sourceSize") ? node["sourceSize"].size() : area.size();
  if (size.empty()) node.fail("it has no size");
  if (pixels += area_of(size); pixels > most_pixels)
    node.fail("the frames are past the limit of 2^26 pixels");
  Point corner;
  if (node.has("spriteSourceSize")) {
    // A frame with inner padding is larger than its part of the source.
    const Rect part = node["spriteSourceSize"].rect();
    corner = part.corner() - Point{std::max(area.width - part.width, 0) / 2,
                                   std::max(area.height - part.height, 0) / 2};
  }
  Surface frame(size);
  const Rect shown = intersect(Rect::at(corner, area.size()), frame.view().bounds());
  if (!shown.empty())
    renderer.copy(picture.part(shown.moved(area.corner() - corner)), frame.view().part(shown));
  return frame;
}

Sheet::Tag read_tag(const JsonNode& node, int frames) {
  const int from = node["from"].whole(0, frames - 1);
  std::vector<int> pass(to_size(node["to"].whole(from, frames - 1) - from + 1));
  std::iota(pass.begin(), pass.end(), from);
  const std::string way = node.has("direction") ? node["direction"].text() : "forward";
  const auto is = [&](const char* name) { return equal_ignoring_case(way, name); };
  const bool bounces = is("pingpong") || is("pingpong_reverse");
  if (!bounces && !is("forward") && !is("reverse"))
    node["direction"].fail(fmt::format(
        "expected forward, reverse, pingpong or pingpong_reverse, not {}", in_quotes(way)));
  if (is("reverse") || is("pingpong_reverse")) std::ranges::reverse(pass);
  const int repeats =
      node.has("repeat") ? node["repeat"].whole(0, most_frames / count_of(pass)) : 0;
  Sheet::Tag tag{node["name"].text(), pass, repeats == 0};
  // Each way of a bounce is one repeat, and the frame at a turn shows once.
  for (int round = 1; round < (tag.loops && bounces ? 2 : repeats); ++round) {
    if (bounces) std::ranges::reverse(pass);
    tag.frames.insert(tag.frames.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
  }
  if (tag.loops && bounces && tag.frames.size() > 1) tag.frames.pop_back();
  return tag;
}

/// An atlas may have no tags but in the names of its frames, as in "hero #walk 3.aseprite" or
/// "hero/walk/3".
std::vector<Sheet::Tag> tags_from(const std::vector<std::string>& names) {
  std::vector<Sheet::Tag> tags;
  for (int frame = 0; frame < count_of(names); ++frame) {
    std::string name = names[to_size(frame)];
    if (has_suffix(name, ".aseprite") || has_suffix(name, ".ase") || has_suffix(name, ".png"))
      name.erase(name.rfind('.'));
    name.erase(name.find_last_not_of("0123456789") + 1);
    name.erase(name.find_last_not_of(" /_-") + 1);
    name.erase(0, name.rfind('#') + 1);
    if (tags.empty() || tags.back().name != name) tags.push_back({name, {}});
    tags.back().frames.push_back(frame);
  }
  if (tags.size() == 1) tags.clear();
  return tags;
}

void read_meta(const JsonNode& meta, Sheet& sheet) {
  const int frames = count_of(sheet.milliseconds);
  std::size_t steps = 0;
  for (const JsonNode& tag : meta.list("frameTags")) {
    if (steps += sheet.tags.emplace_back(read_tag(tag, frames)).frames.size();
        steps > 16 * to_size(most_frames))
      tag.fail("the tags are past the limit of 2^20 frames in all");
  }
  for (const JsonNode& slice : meta.list("slices")) {
    for (const JsonNode& key : slice.list("keys")) {
      sheet.slices.push_back(
          {slice["name"].text(), key["frame"].whole(0, most_frames), key["bounds"].rect(),
           key.has("center") ? std::optional(key["center"].rect()) : std::nullopt,
           key.has("pivot") ? std::optional(key["pivot"].point()) : std::nullopt});
    }
  }
}

}  // namespace

Sheet read_aseprite(const fs::path& file, int milliseconds) {
  std::vector<std::string> names;
  const Json whole = parse(file, names);
  const JsonNode root(whole, file, "");
  if (!root.has("frames")) root.fail("it is no sprite sheet of Aseprite's: it has no \"frames\"");
  std::vector<JsonNode> nodes;
  if (root["frames"].value().is_object()) {
    if (names.size() != root["frames"].value().size())
      root["frames"].fail(
          "two have the same name; export it as an array, or with {frame} in the names");
    for (const std::string& name : names) nodes.push_back(root["frames"][name]);
  } else {
    nodes = root.list("frames");
    for (const JsonNode& node : nodes)
      names.push_back(node.has("filename") ? node["filename"].text() : "");
  }
  if (nodes.empty() || count_of(nodes) > most_frames)
    root["frames"].fail(fmt::format("expected from 1 to {}", most_frames));

  const Surface picture = load_picture(root, file);
  Sheet sheet;
  std::vector<Surface> frames;
  std::int64_t pixels = 0;
  Renderer renderer({.threads = 1});
  for (const JsonNode& node : nodes) {
    frames.push_back(read_frame(node, picture, pixels, renderer));
    sheet.milliseconds.push_back(
        node.has("duration") ? std::max(node["duration"].whole(0, 1 << 24), 1) : milliseconds);
  }
  sheet.sprite = SpriteAccess::from_frames(std::move(frames));
  if (root.has("meta")) read_meta(root["meta"], sheet);
  if (sheet.tags.empty()) sheet.tags = tags_from(names);
  return sheet;
}

}  // namespace rhomb::art
