#include "cli/hero.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "game/walking.hpp"
#include "generator/characters.hpp"
#include "rhomb/saves.hpp"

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

Hero::Hero(const OpenedMap& scene, const HeroOptions& options, const ArtOptions& art)
    : scene_(&scene),
      world_(scene.world()),
      simulation_(*world_),
      inside_(scene.kind() == ViewKind::first_person),
      pitch_(scene.eye().pitch),
      weapon_(world_->find_type("weapon")),
      daylight_(world_->options().ambient) {
  const Position feet = scene.eye().feet;
  const TypeId own = !options.art.empty() ? world_->add_type(load_type(options.art, *world_, art))
                     : scene.is_of_wad()  ? world_->find_type("player")
                                          : add_figure(scene);
  // On a map that has no start, it waits to be called.
  id_ = world_->add(
      {.type = own,
       .position = feet,
       .angle = scene.eye().angle,
       .visible = inside_ || options.has_fog || options.is_wanted || !options.art.empty() ||
                  world_->find_type("start") != TypeId::none || world_->find_thing("start"),
       .silhouette = Color{255, 255, 255, 110}});
  light_lantern();
  Body body = scene.body();
  if (simulation_.sees(feet + Offset{0, 0, 0.25}, feet - Offset{0, 0, 0.25}))
    body.gait = Gait::flying;
  simulation_.set_body(id_, body);
  if (options.has_fog) scout_.emplace(*world_, "");
  look_around();
}

void Hero::light_lantern() {
  world_->edit(id_, [&](Thing& own) {
    own.light = {{255, 220, 170}, 5, scene_->body().height, true};
  });
}

void Hero::look_around() {
  if (scout_)
    scout_->look(simulation_, thing().position + Offset{0, 0, *world_->options().eye_height});
}

void Hero::obey(const Properties& inputs) {
  Body body = simulation_.body(id_).value();
  const std::optional<Position> goal = place_in(inputs, "goal");
  const std::optional<Position> carry = place_in(inputs, "carry");
  if (inputs.flag("view")) {
    inside_ = !inside_;
    simulation_.steer(id_, {});
  }
  if ((goal || inside_) && !thing().visible)
    world_->edit(id_, [](Thing& own) { own.visible = true; });
  if (carry && (scene_->has_outside() || world_->sector_at(*carry)))
    world_->move(id_, world_->ground(*carry));
  if (inputs.flag("fly")) {
    body.gait = body.gait == Gait::flying ? Gait::walking : Gait::flying;
    remark_ = body.gait == Gait::flying ? "Flying. Page up and down: rise and sink." : "Walking.";
  }
  if (carry || inputs.flag("fly")) simulation_.set_body(id_, body);
  if (goal && !simulation_.walk_to(id_, *goal, 2)) remark_ = "There is no way there.";
  if (inputs.flag("night"))
    world_->set_ambient(world_->options().ambient != daylight_ ? daylight_
                        : daylight_ == Color::white()          ? Color{52, 62, 104}
                                                               : Color::white());
  if (inputs.flag("use")) simulation_.use(id_);
  if (inputs.flag("jump")) simulation_.jump(id_, 4.5);
}

void Hero::walk(const Properties& inputs) {
  const auto axis = [&](const char* name) { return std::clamp<Fixed>(inputs.number(name), -1, 1); };
  pitch_ = std::clamp<Fixed>(pitch_ + inputs.number("pitch"), -60, 60).to_double();
  if (const Fixed turn = inputs.number("turn"); turn != 0)
    world_->edit(id_, [&](Thing& own) {
      own.angle = Fixed::from_raw((own.angle + turn).raw() % (360 * Fixed::one));
    });
  const auto [forward, sideways] = std::pair(axis("forward"), axis("sideways"));
  const Fixed speed = scene_->body().speed * (inputs.flag("run") ? 2 : 1) *
                      (forward != 0 && sideways != 0 ? 0.7071 : 1);
  const Offset way = game::stride(thing().angle.to_double(), forward, sideways);
  simulation_.steer(id_, Offset{way.x, way.y, axis("rise")} * speed);
}

void Hero::tick(const Properties& inputs) {
  remark_.clear();
  obey(inputs);
  if (inside_) walk(inputs);
  const Fixed before = thing().position.z;
  simulation_.tick();
  look_around();
  sag_ = game::eased_sag(sag_, thing().position.z - before, scene_->body());
  for (const Event& event : simulation_.events()) {
    if (event.kind == Event::Kind::locked) remark_ = "It is locked.";
    if (event.kind == Event::Kind::gave_up) remark_ = "The way is blocked.";
  }
}

Eye Hero::eye(Vec2 look) const {
  Eye eye = scene_->eye();
  eye.feet = game::sagging(*world_, simulation_.shown(id_).value(), sag_);
  eye.angle = thing().angle.to_double() + look.x;
  eye.pitch = std::clamp(pitch_ + look.y, -60.0, 60.0);
  eye.weapon.type = weapon_;
  eye.thing = id_;
  return eye;
}

bool Hero::is_lively() const {
  return scout_ || !world_->type(thing().type).actions.empty() ||
         !world_->type(thing().type).milliseconds.empty();
}

std::optional<int> Hero::sheltered_storey() {
  if (!thing().visible || scene_->is_of_wad()) return std::nullopt;
  return game::sheltered_storey(*world_, simulation_, thing().position, scene_->body().height);
}

std::optional<Warp> Hero::exit() const {
  for (const Event& event : simulation_.events()) {
    if (event.kind == Event::Kind::exited && !event.destination.map.empty())
      return event.destination;
  }
  return std::nullopt;
}

void Hero::save(const std::filesystem::path& file) const {
  save_game(file, simulation_,
            Properties({{"inside", inside_},
                        {"pitch", pitch_},
                        {"sag", sag_.to_double()},
                        {"fog", scout_ ? scout_->known() : std::string()}}));
}

void Hero::load(const std::filesystem::path& file) {
  const Properties extra = load_game(file, simulation_);
  if (!simulation_.body(id_)) throw Error(file, "it was not saved by 'rhomb play'");
  inside_ = extra.flag("inside");
  pitch_ = Fixed(extra.number("pitch")).to_double();
  sag_ = std::clamp<Fixed>(extra.number("sag"), -4, 4);
  if (!thing().light) light_lantern();
  if (scout_) scout_.emplace(*world_, extra.text("fog"));
  look_around();
}

}  // namespace rhomb::cli
