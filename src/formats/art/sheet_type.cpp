#include "formats/art/sheet_type.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/art/limits.hpp"
#include "formats/art/tag_names.hpp"
#include "pixel/rows.hpp"
#include "pixel/sprite_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb::art {
namespace {

template <typename Measure>
int median_of(const Sprite& sprite, const Measure& measure) {
  std::vector<int> values;
  for (int frame = 0; frame < sprite.frame_count(); ++frame) {
    if (!sprite.visible_bounds(frame).empty()) values.push_back(measure(frame));
  }
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

/// In half pixels across, since the middle of a frame may be that of a pixel.
std::vector<Point> feet_of(const Sheet& sheet) {
  const Sprite& sprite = sheet.sprite;
  const int margin = median_of(sprite, [&](int frame) {
    return sprite.size(frame).height - sprite.visible_bounds(frame).bottom();
  });
  std::vector<Point> feet;
  for (int frame = 0; frame < sprite.frame_count(); ++frame)
    feet.push_back({sprite.size(frame).width, sprite.size(frame).height - margin});

  // The first slice with a pivot, unless another's name says that it is meant.
  const auto rank = [](const Sheet::Slice& slice) {
    const auto is_named = [&](const char* name) { return equal_ignoring_case(slice.name, name); };
    return !slice.pivot                                                                   ? 2
           : std::ranges::any_of(std::array{"feet", "foot", "origin", "pivot"}, is_named) ? 0
                                                                                          : 1;
  };
  const auto chosen = std::ranges::min_element(sheet.slices, {}, rank);
  if (chosen == sheet.slices.end() || !chosen->pivot) return feet;
  std::map<int, Point> keys;
  for (const Sheet::Slice& key : sheet.slices) {
    if (key.name == chosen->name && key.pivot) keys[key.frame] = key.bounds.corner() + *key.pivot;
  }
  for (int frame = 0; frame < count_of(feet); ++frame) {
    const auto next = keys.upper_bound(frame);
    const Point pivot = (next == keys.begin() ? next : std::prev(next))->second;
    feet[to_size(frame)] = {2 * pivot.x, pivot.y};
  }
  return feet;
}

/// Adds the sides that were not drawn. The poses of these count on from `frames`, and `mirrored`
/// gets the frame of each.
std::vector<Action> actions_of(const Sheet& sheet, std::vector<int>& mirrored) {
  if (sheet.tags.size() > most_tags) throw Error("it is past the limit of 2,048 tags");
  std::vector<std::string> names;
  for (const Sheet::Tag& tag : sheet.tags) names.push_back(tag.name);
  std::vector<Action> actions;
  for (const TagMeaning& meaning : meanings_of(names)) {
    const Sheet::Tag& tag = sheet.tags[actions.size()];
    Action& action = actions.emplace_back(
        Action{meaning.action, meaning.facing.value_or(0), tag.frames, {}, tag.loops});
    for (const int frame : tag.frames)
      action.milliseconds.push_back(sheet.milliseconds[to_size(frame)]);
  }
  std::map<int, int> poses;
  for (std::size_t i = 0; i < sheet.tags.size(); ++i) {
    Action other = actions[i];
    other.facing = other.facing == 0 ? 0 : 360 - other.facing;
    const auto is_same = [&](const Action& own) {
      return own.facing == other.facing && equal_ignoring_case(own.name, other.name);
    };
    if (std::ranges::any_of(actions, is_same)) continue;
    for (int& pose : other.poses) {
      const auto [entry, is_new] =
          poses.try_emplace(pose, sheet.sprite.frame_count() + count_of(mirrored));
      if (is_new) mirrored.push_back(pose);
      pose = entry->second;
    }
    actions.push_back(std::move(other));
  }
  return actions;
}

}  // namespace

Sheet sheet_of_grid(const ConstSurfaceView& image, const ArtOptions& options) {
  if (!options.layers.empty()) throw Error("an image has no layers");
  const Size size = image.size();
  const Size frame = options.frame.value_or(size);
  if (frame.empty() || size.width % frame.width != 0 || size.height % frame.height != 0) {
    throw Error(fmt::format("it is {}x{}, which is no whole number of frames of {}x{}", size.width,
                            size.height, frame.width, frame.height));
  }
  const Size grid{size.width / frame.width, size.height / frame.height};
  if (area_of(grid) > most_frames)
    throw Error(fmt::format("it is past the limit of {} frames", most_frames));
  if (count_of(options.rows) > grid.height)
    throw Error(fmt::format("it has {} rows of frames, and {} are named", grid.height,
                            options.rows.size()));
  Sheet sheet{Sprite::from_grid(image, frame),
              std::vector(to_size(area_of(grid)), options.milliseconds),
              {},
              {}};
  for (const std::string& name : options.rows) {
    const int first = count_of(sheet.tags) * grid.width;
    int end = first + grid.width;
    while (end > first + 1 && sheet.sprite.visible_bounds(end - 1).empty()) --end;
    std::vector<int>& frames = sheet.tags.emplace_back(Sheet::Tag{name, {}}).frames;
    for (int own = first; own < end; ++own) frames.push_back(own);
  }
  return sheet;
}

Type type_of(const Sheet& sheet, const world::Lattice& lattice) {
  const Sprite& sprite = sheet.sprite;
  std::vector<int> mirrored;
  Type type{.look = Look::upright, .actions = actions_of(sheet, mirrored)};
  if (type.actions.empty() && sprite.frame_count() > 1) type.milliseconds = sheet.milliseconds;

  // All frames get one canvas, with the feet on its middle column.
  const std::vector<Point> feet = feet_of(sheet);
  const int odd = feet.front().x & 1;
  const auto shift_of = [&](int frame) {
    return Point{-floor_div(feet[to_size(frame)].x, 2), -feet[to_size(frame)].y};
  };
  Rect canvas;
  for (int frame = 0; frame < sprite.frame_count(); ++frame)
    canvas = unite(canvas, sprite.visible_bounds(frame).moved(shift_of(frame)));
  const int half = std::max({-canvas.x, canvas.right() - odd, 1});
  canvas = {-half, canvas.y, 2 * half + odd, std::max(canvas.height, 1)};
  if (std::max(canvas.width, canvas.height) > Sprite::max_side ||
      area_of(canvas.size()) * (sprite.frame_count() + count_of(mirrored)) > 2 * most_pixels)
    throw Error("lined up by their feet, its frames are past the limit of 2^27 pixels");
  std::vector<Surface> frames;
  const auto add = [&](int frame, bool mirrors) {
    const SurfaceView target = frames.emplace_back(canvas.size()).view();
    const Rect visible = sprite.visible_bounds(frame);
    const Point corner = visible.corner() + shift_of(frame) - canvas.corner();
    for (int y = 0; y < visible.height; ++y) {
      std::uint32_t* row = words_of(target, corner.y + y);
      std::copy_n(words_of(sprite.pixels(frame), visible.y + y) + visible.x, visible.width,
                  row + corner.x);
      if (mirrors) std::reverse(row, row + canvas.width);
    }
  };
  for (int frame = 0; frame < sprite.frame_count(); ++frame) add(frame, false);
  for (const int frame : mirrored) add(frame, true);
  type.sprite = SpriteAccess::from_frames(std::move(frames));
  type.untrimmed = Rect::at(shift_of(0), sprite.size(0));

  // One that is a little wider than a cell is still drawn most quickly as a small mover.
  const double across =
      1.0 * median_of(sprite, [&](int frame) { return sprite.visible_bounds(frame).width; }) /
      lattice.geometry().cell_size().width;
  const Fixed side = std::clamp(across, 0.25, across < 2 ? 1.0 : 4096.0);
  const int tall = median_of(
      sprite, [&](int frame) { return feet[to_size(frame)].y - sprite.visible_bounds(frame).y; });
  type.size =
      Offset{side, side, std::clamp<double>(tall / lattice.z_unit(), 0.125, World::max_height)};
  type.anchor =
      Vec2{canvas.width / 2.0, -1.0 * canvas.y} + lattice.project(Offset{side, side, 0}) * 0.5;
  return type;
}

void resize(Type& type, Offset size, const world::Lattice& lattice) {
  if (type.size && type.anchor) {
    const Offset growth{size.x - type.size->x, size.y - type.size->y, 0};
    type.anchor = *type.anchor + lattice.project(growth) * 0.5;
  }
  type.size = size;
}

}  // namespace rhomb::art
