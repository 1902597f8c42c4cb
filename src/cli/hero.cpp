#include "cli/hero.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "game/walking.hpp"
#include "generator/characters.hpp"

namespace rhomb::cli {
namespace {

/// One of the walking figures, as tall on the screen as the body is.
TypeId add_figure(const OpenedMap& scene) {
  constexpr double own_height = 44;
  const Body body = scene.body();
  static const Sprite figures = generator::walking_figures();
  const double scale = std::clamp(
      body.height.to_double() * *scene.world()->options().z_unit / own_height, 0.125, 16.0);
  const Size size{ceil_to_int(figures.size().width * scale),
                  ceil_to_int(figures.size().height * scale)};
  Surface sheet({8 * size.width, 4 * size.height});
  DrawList list;
  for_each_cell({{}, {8, 4}}, [&](Cell at) {
    list.draw(figures,
              Transform::translation(to_vec2(Point{at.x * size.width, at.y * size.height})) *
                  Transform::scaling(scale, scale),
              {.frame = (at.x + 2) % 8 * 4 + at.y, .filter = Filter::bilinear});
  });
  Renderer({.threads = 1}).draw(list, sheet);
  const Vec2 to_front = scene.iso()->project({body.radius, body.radius}) - scene.iso()->project({});
  return scene.world()->add_type({.name = "hero",
                                  .sprite = Sprite::from_grid(sheet, size),
                                  .directions = 8,
                                  .look = Look::upright,
                                  .size = Offset{2 * body.radius, 2 * body.radius, body.height},
                                  .anchor = to_vec2(generator::figure_feet) * scale + to_front});
}

std::optional<Position> place_in(const Properties& inputs, const std::string& name) {
  if (inputs.find(name + "_x") == nullptr) return std::nullopt;
  return Position{
      inputs.number(name + "_x"), inputs.number(name + "_y"),
      std::clamp<Fixed>(inputs.number(name + "_z"), -World::max_height, World::max_height)};
}

}  // namespace

Hero::Hero(game::StageImpl& stage, const OpenedMap& scene, const PlayFlags& flags)
    : scene_(&scene),
      flags_(&flags),
      world_(&stage.world()),
      simulation_(&stage.simulation()),
      type_(!flags.hero.empty() ? world_->add_type(load_type(flags.hero, *world_, flags.view.art))
            : scene.is_of_wad() ? world_->find_type("player")
                                : add_figure(scene)),
      daylight_(world_->options().ambient) {}

void Hero::enter(ThingId saved) {
  Body body = scene_->body();
  id_ = saved;
  if (!simulation_->body(saved)) {
    const Position feet = scene_->eye().feet;
    // On a map that has no start, it waits to be called.
    const bool is_wanted = scene_->kind() == ViewKind::first_person || flags_->has_fog ||
                           flags_->camera || !flags_->hero.empty() ||
                           world_->find_type("start") != TypeId::none ||
                           world_->find_thing("start");
    id_ = world_->add({.type = type_,
                       .position = feet,
                       .angle = scene_->eye().angle,
                       .visible = is_wanted,
                       .silhouette = Color{255, 255, 255, 110}});
    if (simulation_->sees(feet + Offset{0, 0, 0.25}, feet - Offset{0, 0, 0.25}))
      body.gait = Gait::flying;
    simulation_->set_body(id_, body);
  }
  world_->edit(id_, [&](Thing& own) { own.light = {{255, 220, 170}, 5, body.height, true}; });
}

std::string Hero::obey(const Properties& orders, game::CameraControllerImpl& camera) {
  std::string remark;
  Body body = simulation_->body(id_).value();
  const std::optional<Position> goal = place_in(orders, "goal");
  const std::optional<Position> carry = place_in(orders, "carry");
  if (orders.flag("view")) {
    camera.toggle_view();
    simulation_->steer(id_, {});
  }
  if ((goal || camera.settings().first_person) && !world_->find(id_)->visible)
    world_->edit(id_, [](Thing& own) { own.visible = true; });
  if (carry && (scene_->has_outside() || world_->sector_at(*carry)))
    world_->move(id_, world_->ground(*carry));
  if (orders.flag("fly")) {
    body.gait = body.gait == Gait::flying ? Gait::walking : Gait::flying;
    remark = body.gait == Gait::flying ? "Flying. Page up and down: rise and sink." : "Walking.";
  }
  if (carry || orders.flag("fly")) simulation_->set_body(id_, body);
  if (goal && !simulation_->walk_to(id_, *goal, 2)) remark = "There is no way there.";
  if (orders.flag("night"))
    world_->set_ambient(world_->options().ambient != daylight_ ? daylight_
                        : daylight_ == Color::white()          ? Color{52, 62, 104}
                                                               : Color::white());
  if (orders.flag("use")) simulation_->use(id_);
  if (orders.flag("jump")) simulation_->jump(id_, 4.5);
  if (const bool shows = world_->find(id_)->visible; shows != camera.settings().cutaway)
    camera.change([&](game::CameraSettings& own) { own.cutaway = shows; });
  return remark;
}

void Hero::walk_as_version_1(const Properties& orders, game::CameraControllerImpl& camera) {
  const auto axis = [&](const char* name) { return std::clamp<Fixed>(orders.number(name), -1, 1); };
  camera.change([&](game::CameraSettings& own) {
    own.pitch = std::clamp<Fixed>(own.pitch + orders.number("pitch"), -60, 60).to_double();
  });
  if (const Fixed turn = orders.number("turn"); turn != 0)
    world_->edit(id_, [&](Thing& own) {
      own.angle = Fixed::from_raw((own.angle + turn).raw() % (360 * Fixed::one));
    });
  const auto [forward, sideways] = std::pair(axis("forward"), axis("sideways"));
  const Fixed speed = scene_->body().speed * (orders.flag("run") ? 2 : 1) *
                      (forward != 0 && sideways != 0 ? 0.7071 : 1);
  const Offset way = game::stride(world_->find(id_)->angle.to_double(), forward, sideways);
  simulation_->steer(id_, Offset{way.x, way.y, axis("rise")} * speed);
}

}  // namespace rhomb::cli
