// A canvas's pictures: whole, cut out, stretched or in nine slices.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "game/canvas_state.hpp"
#include "pixel/commands.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

/// Where a part of a frame of that size is, once the frame is oriented.
Rect oriented_part(Rect part, Size frame, Orientation orientation) {
  const auto bits = static_cast<unsigned>(orientation);
  if ((bits & 4) != 0) {
    part = {part.y, part.x, part.height, part.width};
    std::swap(frame.width, frame.height);
  }
  if ((bits & 1) != 0) part.x = frame.width - part.right();
  if ((bits & 2) != 0) part.y = frame.height - part.bottom();
  return part;
}

/// The outer slices keep their length, unless there is no room for them. Only the pixels from
/// `first` up to `end` are kept.
SliceAxis slice_axis(const std::array<int, 4>& edges, double length, int first, int end) {
  const int before = edges[1] - edges[0];
  const int after = edges[3] - edges[2];
  const double squeeze = before + after > length ? length / (before + after) : 1;
  const std::array<double, 4> places{0, before * squeeze, length - after * squeeze, length};
  SliceAxis axis{edges, places};
  for (std::size_t i = 0; i < 4; ++i) {
    const int kept = axis.source[i] = std::clamp(edges[i], first, end);
    for (std::size_t slice = 0; kept != edges[i] && slice < 3; ++slice) {
      const int width = edges[slice + 1] - edges[slice];
      if (width > 0 && kept >= edges[slice] && kept <= edges[slice + 1])
        axis.target[i] =
            places[slice] + (places[slice + 1] - places[slice]) * (kept - edges[slice]) / width;
    }
  }
  return axis;
}

SliceAxis in_pixels(SliceAxis axis, double scale, double offset, bool snaps) {
  for (double& place : axis.target) {
    place = place * scale + offset;
    if (snaps) place = round_to_int(place);
  }
  return axis;
}

void check_image(const Rect& source, const ImageOptions& options) {
  const auto is_within = [](int value, int least) {
    return value >= least && value <= Sprite::max_side;
  };
  if (!is_within(source.x, -Sprite::max_side) || !is_within(source.y, -Sprite::max_side) ||
      !is_within(source.width, 0) || !is_within(source.height, 0))
    throw Error("source: its size is from 0 to 32,767, and its corner no farther from (0, 0)");
  if (!(options.width.value_or(0) >= 0 && options.height.value_or(0) >= 0))
    throw Error("a picture's width and height are 0 at least");
  const auto [left, top, right, bottom] = options.slice;
  if (options.slice != Margins{} && (std::min({left, top, right, bottom}) < 0 ||
                                     left >= source.width - right || top >= source.height - bottom))
    throw Error(
        fmt::format("slice: its margins are 0 or more, and leave a middle of the {}x{} "
                    "pixels of the picture",
                    source.width, source.height));
}

}  // namespace

void Canvas::image(const Sprite& sprite, Vec2 place, const ImageOptions& options) {
  const DrawOptions& how = options.draw;
  const Size frame = sprite.size(how.frame);
  const Rect given = options.source.value_or(Rect::at({}, frame));
  check_image(given, options);
  const Rect source = oriented_part(given, frame, how.orientation);
  const Vec2 size{options.width.value_or(source.width), options.height.value_or(source.height)};
  Transform placement = transform() * Transform::translation(place);
  if (options.angle != 0) placement = placement * Transform::rotation(options.angle);
  placement = placement * Transform::scaling(options.scale.x, options.scale.y) *
              Transform::translation({-size.x * options.origin.x, -size.y * options.origin.y});

  DrawList& list = pen();
  const bool is_plain = given == Rect::at({}, frame) && size == to_vec2(source.size());
  const auto [x, y] = placement.offset;
  if (is_plain && only_moves(placement))
    return list.draw(sprite, Point{round_to_int(x), round_to_int(y)}, how);
  if (is_plain && !is_upright(placement)) return list.draw(sprite, placement, how);

  const Rect kept = intersect(cropped(source, how.crop),
                              oriented_part(Rect::at({}, frame), frame, how.orientation));
  if (kept.empty()) return;
  const auto [left, top, right, bottom] = options.slice;
  const Rect middle =
      oriented_part(cropped(given, {left, top, right, bottom}), frame, how.orientation);
  const SliceAxis across = slice_axis({source.x, middle.x, middle.right(), source.right()}, size.x,
                                      kept.x, kept.right());
  const SliceAxis down = slice_axis({source.y, middle.y, middle.bottom(), source.bottom()}, size.y,
                                    kept.y, kept.bottom());
  // The parts of a layout have to meet, so they take whole pixels. A picture that only has its own
  // scale glides between them.
  const bool snaps =
      is_upright(placement) && (only_moves(placement) || !only_moves(transform()) ||
                                options.width || options.height || options.slice != Margins{});
  DrawOptions edged = how;
  edged.soft_edges &= !snaps && options.slice == Margins{};  // They would show as seams.
  if (!is_upright(placement)) return draw_slices(list, sprite, {across, down}, placement, edged);
  state_->stretches.draw(list, sprite,
                         {in_pixels(across, placement.x_axis.x, x, snaps),
                          in_pixels(down, placement.y_axis.y, y, snaps)},
                         edged, 2 * area_of(state_->size));
}

}  // namespace rhomb::game
