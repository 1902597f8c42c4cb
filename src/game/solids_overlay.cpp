#include "game/solids_overlay.hpp"

#include <set>

#include "core/trigonometry.hpp"
#include "game/stage.hpp"
#include "sim/state.hpp"

namespace rhomb::game {
namespace {

using Kind = sim::Solid::Kind;

/// In cells from the camera's target.
constexpr int overlay_reach = 16;

class WireFrames {
 public:
  WireFrames(const CameraControllerImpl& camera, DrawList& list) : camera_(camera), list_(list) {}

  void line(Position from, Position to, Color color, double width = 1) const {
    const std::optional<Vec2> start = camera_.project(from);
    const std::optional<Vec2> end = camera_.project(to);
    const auto is_near = [](const std::optional<Vec2>& pixel) {
      return pixel && std::max(std::abs(pixel->x), std::abs(pixel->y)) < 1e5;
    };
    if (is_near(start) && is_near(end)) list_.stroke(std::array{*start, *end}, color, width);
  }

  void prism(const FlatPolygon& base, Fixed low, Fixed high, Color color) const {
    const Color faint{color.r, color.g, color.b, 90};
    for (std::size_t i = 0; i < base.size(); ++i) {
      const Flat next = base[(i + 1) % base.size()];
      line(raised(base[i], low), raised(next, low), color);
      if (high <= low) continue;
      line(raised(base[i], high), raised(next, high), faint);
      line(raised(base[i], low), raised(base[i], high), faint);
    }
  }

 private:
  const CameraControllerImpl& camera_;
  DrawList& list_;
};

void draw_solid(const sim::Solid& solid, const WorldState& world, const WireFrames& wires) {
  if (solid.kind == Kind::ceiling || solid.kind == Kind::heaven) return;
  FlatPolygon base = solid.rim.empty() ? corners_of(solid.box) : FlatPolygon();
  for (const RimEdge& edge : solid.rim) base.push_back(edge.from);
  const Box box = sim::Gauge(world).box_of(solid, base.front(), 0);
  const bool is_floor = solid.kind == Kind::floor || solid.kind == Kind::slab;
  const Fixed ground = sim::floor_under(world, raised(base.front(), box.high.z));
  const Fixed low = is_floor ? box.high.z : std::max(box.low.z, std::min(ground, box.high.z));
  if (abs(low) > World::max_height) return;
  const bool is_flat = is_floor || solid.kind == Kind::water;
  wires.prism(base, low,
              is_flat ? low : std::min(box.high.z, low + 2 * world.options.storey_height),
              is_floor                    ? Color{170, 170, 170}
              : solid.kind == Kind::water ? Color{90, 170, 255}
              : solid.is_only_touched()   ? Color{255, 230, 90}
                                          : Color{255, 80, 70});
}

void draw_mover(const sim::Mover& mover, const WorldState& world, const WireFrames& wires) {
  Position at = world.things[mover.id.slot].thing.position;
  FlatPolygon base;
  for (int degrees = 0; degrees < 360; degrees += 45) {
    const Vec2 way = direction_of(degrees);
    base.push_back(flat(at + Offset{way.x, way.y} * mover.body.radius));
  }
  wires.prism(base, at.z, at.z + mover.body.height, {90, 255, 130});
  if (!mover.is_led()) return;
  const auto follow = [&](const std::vector<Position>& last_first, Color color, double width) {
    for (std::size_t i = last_first.size(); i-- > 0;)
      wires.line(std::exchange(at, last_first[i]), last_first[i], color, width);
  };
  follow(mover.way, Color::white(), 2);
  // The rest is not planned in full yet.
  follow(mover.route, {255, 255, 255, 110}, 1);
  wires.line(at, mover.goal, {255, 255, 255, 110});
}

}  // namespace

void draw_solids(const CameraControllerImpl& camera, const SurfaceView& frame, Renderer& renderer) {
  sim::State& state = SimulationAccess::state(camera.stage().simulation());
  state.space.catch_up();
  DrawList list;
  const WireFrames wires(camera, list);
  const Position middle = camera.eye().feet;
  std::set<const sim::Solid*> drawn;
  state.space.for_each_in(squares_around(flat(middle), overlay_reach),
                          [&](const sim::Solid& solid) {
                            if (drawn.insert(&solid).second) draw_solid(solid, state.world, wires);
                          });
  for (const sim::Mover& mover : state.play.movers) {
    const Thing* thing = state.handle.find(mover.id);
    if (thing != nullptr && length_of(flat(thing->position) - flat(middle)) < 2 * overlay_reach)
      draw_mover(mover, state.world, wires);
  }
  const Rect area = camera.area_on(frame.size());
  renderer.draw(list, frame.part(area), {.origin = area.corner()});
}

}  // namespace rhomb::game
