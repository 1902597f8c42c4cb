#include "rhomb/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/trigonometry.hpp"
#include "iso/camera_motion.hpp"
#include "iso/glide.hpp"
#include "iso/heading.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw Error(rule);
}

double nearest_multiple(double value, double step) {
  return step * round_to_int(value / step);
}

}  // namespace

// The middle of the frame is the whole pixel of an *anchor*, plus an offset that glides. The
// target's sprite is snapped to that same pixel, which is why it never jitters.
struct Camera::State {
  [[nodiscard]] world::Lattice lattice() const {
    return world->turned(iso::settled_heading(heading.value));
  }
  [[nodiscard]] Vec2 half_frame() const { return to_vec2(frame) * (0.5 / zoom.value); }
  [[nodiscard]] Vec2 pixel_of(Position place) const {
    return to_vec2(world::snapped(lattice().project(place) - foot) + world::snapped(foot) -
                   world->picture.corner());
  }

  /// The rectangle around the map at this heading, with its hills.
  [[nodiscard]] Extent limits() const {
    const CellRange& cells = world->cells;
    const Extent map =
        world->lattice.has_offset_rows()
            ? world->lattice.geometry().bounds(cells).through(lattice().to_pixels() *
                                                              world->lattice.to_ground())
            : lattice().project(Box{{cells.first.x, cells.first.y}, {cells.end.x, cells.end.y}});
    const double highest = (world->heights.range().high + world->options.storey_height).to_double();
    return Extent{map.low - Vec2{0, highest * world->lattice.z_unit()}, map.high}.moved(
        -to_vec2(world->picture.corner()));
  }

  [[nodiscard]] Vec2 held(Vec2 middle) const {
    if (!options.stays_on_map) return middle;
    const Extent map = limits();
    const auto within = [](double value, double low, double high) {
      return low > high ? (low + high) / 2 : std::clamp(value, low, high);
    };
    return {within(middle.x, map.low.x + half_frame().x, map.high.x - half_frame().x),
            within(middle.y, map.low.y + half_frame().y, map.high.y - half_frame().y)};
  }

  [[nodiscard]] Vec2 middle() const {
    const double step = 1 / zoom.value;
    return held(pixel_of(anchor) + Vec2{nearest_multiple(offset[0].value, step),
                                        nearest_multiple(offset[1].value, step)});
  }

  /// The frame stays where it is, and then glides there.
  void anchor_at(Position place) {
    const Vec2 gap = middle() - pixel_of(place);
    anchor = place;
    offset[0].value = gap.x;
    offset[1].value = gap.y;
    offset[0].left = offset[1].left = options.seconds;
  }

  void swing_to(double degrees) {
    heading.aim(degrees + nearest_multiple(heading.value - degrees, 360), options.seconds);
  }

  [[nodiscard]] bool is_near_edge(Position place) const {
    const Vec2 now = held(pixel_of(anchor) + options.offset);
    const Vec2 away = pixel_of(place) + options.offset - now;
    const Vec2 move = held(now + away) - now;
    const Vec2 room = half_frame() * (1 - 2 * options.margin);
    // At the map's own edge there is nowhere to go.
    return (std::abs(away.x) > room.x && std::abs(move.x) >= 1) ||
           (std::abs(away.y) > room.y && std::abs(move.y) >= 1);
  }

  /// `angle` is on the unturned ground.
  [[nodiscard]] Vec2 lead_toward(double angle) const {
    const Vec2 way = world->turned(0).step_to_pixels()(direction_of(angle)) * options.lead;
    const Vec2 room = to_vec2(frame) * (0.3 / zoom.goal);
    return way * (1 / std::max({std::abs(way.x) / room.x, std::abs(way.y) / room.y, 1.0}));
  }

  /// Gives where the middle should be, from the anchor.
  Vec2 track(const Thing& thing, Position place) {
    const double up_the_frame = world->toward_viewer() + 180;
    const double angle = thing.angle.to_double();
    const bool is_new = std::exchange(has_new_target, false);
    if (options.mode == CameraMode::jumping) {
      if (is_new || is_near_edge(place)) anchor_at(place);
      return {};
    }
    is_new ? anchor_at(place) : void(anchor = place);
    if (options.mode == CameraMode::following) return {};
    if (options.mode == CameraMode::look_ahead)
      return lead_toward(nearest_multiple(angle + heading.goal, 45));
    // A target that faces just between two headings does not rock the world.
    const double step = 360.0 / options.headings;
    const double off = up_the_frame - angle - heading.goal;
    if (is_new || std::abs(off - nearest_multiple(off, 360)) > 0.6 * step)
      swing_to(nearest_multiple(up_the_frame - angle, step));
    return lead_toward(up_the_frame);
  }

  void aim() {
    Vec2 goal = options.offset;
    if (const world::ThingStore::Slot* slot = world->things.find(target)) {
      foot = world->types[slot->thing.type].form.foot;
      lead = track(slot->thing, world->shown(target.slot));
    }
    goal = goal + lead;
    const double seconds = options.seconds * (options.mode == CameraMode::look_ahead ? 2 : 1);
    offset[0].aim(goal.x, seconds);
    offset[1].aim(goal.y, seconds);
  }

  [[nodiscard]] std::array<iso::Glide*, 4> glides() {
    return {offset.data(), &offset[1], &heading, &zoom};
  }

  [[nodiscard]] Vec2 tremor() const {
    if (shake_left <= 0) return {};
    // Two paces that never fall into step.
    return Vec2{direction_of(shake_left * 4700).y, direction_of(shake_left * 6100).y} *
           (shake_pixels * shake_left / shake_seconds);
  }

  std::shared_ptr<const WorldState> world;
  Size frame{};
  CameraOptions options{};
  ThingId target{};
  bool has_new_target = false;
  bool is_fresh = true;
  Position anchor{};
  Vec2 foot{};  // Of the target's sprite.
  Vec2 lead{};
  std::array<iso::Glide, 2> offset{};
  iso::Glide heading{};
  iso::Glide zoom{1, 1};
  double shake_pixels = 0;
  double shake_seconds = 0;
  double shake_left = 0;
};

Camera::Camera(const World& world, Size frame, const CameraOptions& options)
    : state_(new State{WorldAccess::share(world)}) {
  resize(frame);
  set_options(options);
  const Vec2 middle = state_->world->middle();
  state_->anchor = world.ground({middle.x, middle.y});
}

Camera::Camera(const Camera& other) : state_(std::make_unique<State>(*other.state_)) {}

Camera& Camera::operator=(const Camera& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Camera::~Camera() = default;

const CameraOptions& Camera::options() const {
  return state_->options;
}

void Camera::set_options(const CameraOptions& options) {
  require(std::abs(options.offset.x) <= 1e6 && std::abs(options.offset.y) <= 1e6,
          "a camera's offset is within a million pixels");
  require(options.margin >= 0 && options.margin <= 0.5, "a camera's margin is from 0 to 0.5");
  require(options.lead >= 0 && options.lead <= 1000, "a camera's lead is from 0 to 1000 cells");
  require(options.headings == 4 || options.headings == 8 || options.headings == 16,
          "a camera has 4, 8 or 16 headings");
  require(options.seconds >= 0 && options.seconds <= 1000,
          "a camera's moves take from 0 to 1000 seconds");
  state_->has_new_target |= options.mode != state_->options.mode;
  state_->options = options;
}

void Camera::resize(Size frame) {
  require(!frame.empty() && std::max(frame.width, frame.height) <= 1 << 27,
          "a camera's frame is from 1 to 2^27 pixels a side");
  state_->frame = frame;
}

void Camera::follow(ThingId target) {
  state_->has_new_target |= std::exchange(state_->target, target) != target;
}

void Camera::look_at(Position place) {
  state_->world->check(place);
  state_->target = {};
  state_->lead = {};
  state_->anchor_at(place);
}

void Camera::turn_to(double heading) {
  state_->swing_to(iso::settled_heading(heading));
}

void Camera::zoom_to(double scale) {
  require(scale >= 1.0 / 256 && scale <= 256, "a camera's zoom is from 1/256 to 256");
  // From rest it cannot overshoot, as to 0.
  if (scale != state_->zoom.goal) state_->zoom.speed = 0;
  state_->zoom.aim(scale, state_->options.seconds);
}

void Camera::shake(double pixels, double seconds) {
  require(pixels >= 0 && pixels <= 1e4 && seconds >= 0 && seconds <= 1e4,
          "a shake is from 0 to 10,000 pixels and seconds");
  state_->shake_pixels = pixels;
  state_->shake_seconds = state_->shake_left = seconds;
}

void Camera::update(double seconds) {
  require(seconds >= 0, "a camera's time cannot go back");
  State& state = *state_;
  state.aim();
  for (iso::Glide* glide : state.glides()) glide->advance(seconds);
  state.shake_left = std::max(state.shake_left - seconds, 0.0);
  if (state.is_fresh) settle();
}

void Camera::settle() {
  state_->is_fresh = false;
  state_->aim();
  for (iso::Glide* glide : state_->glides()) glide->end();
}

Rect Camera::area() const {
  const State& state = *state_;
  return Rect::at(world::snapped(state.middle() * state.zoom.value - to_vec2(state.frame) * 0.5) +
                      world::snapped(state.tremor()),
                  state.frame);
}

Lens Camera::lens(std::int64_t milliseconds) const {
  const double scale = state_->zoom.value;
  return {.scale = {scale, scale},
          .milliseconds = milliseconds,
          .filter = scale > 1 && scale == std::floor(scale) ? Filter::nearest : Filter::bilinear,
          .heading = iso::settled_heading(state_->heading.value),
          .turning_to = state_->heading.value != state_->heading.goal
                            ? std::optional(iso::settled_heading(state_->heading.goal))
                            : std::nullopt};
}

Vec2 Camera::project(Position position) const {
  const Vec2 pixel = state_->lattice().project(position) - to_vec2(state_->world->picture.corner());
  return pixel * state_->zoom.value - to_vec2(area().corner());
}

std::vector<double*> CameraAccess::numbers_of(Camera::State& state) {
  std::vector<double*> all{&state.foot.x,    &state.foot.y,       &state.lead.x,
                           &state.lead.y,    &state.shake_pixels, &state.shake_seconds,
                           &state.shake_left};
  for (iso::Glide* glide : state.glides())
    all.insert(all.end(), {&glide->value, &glide->goal, &glide->speed, &glide->left});
  return all;
}

std::vector<double> CameraAccess::motion(const Camera& camera) {
  const auto [x, y, z] = camera.state_->anchor;
  std::vector<double> all{x.to_double(), y.to_double(), z.to_double(),
                          camera.state_->has_new_target ? 1.0 : 0.0};
  for (const double* number : numbers_of(*camera.state_)) all.push_back(*number);
  return all;
}

void CameraAccess::resume(Camera& camera, const std::vector<double>& motion) {
  Camera::State state = *camera.state_;
  const std::vector<double*> numbers = numbers_of(state);
  require(motion.size() == 4 + numbers.size() &&
              std::ranges::all_of(motion, [](double own) { return std::abs(own) < 1e12; }),
          "a camera cannot move so");
  state.anchor = {motion[0], motion[1], motion[2]};
  state.has_new_target = motion[3] != 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) *numbers[i] = motion[4 + i];
  state.world->check(state.anchor);
  require(std::min(state.zoom.value, state.zoom.goal) >= 1.0 / 512 &&
              std::max(state.zoom.value, state.zoom.goal) <= 512 &&
              state.shake_left <= state.shake_seconds,
          "a camera cannot move so");
  state.is_fresh = false;
  *camera.state_ = state;
}

}  // namespace rhomb
