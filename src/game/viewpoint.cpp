#include "game/viewpoint.hpp"

#include <cmath>

#include "core/trigonometry.hpp"
#include "game/json_fields.hpp"
#include "game/walking.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

using nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Outlook, options, first_person, visible, viewport,
                                                follow, place, zoom, heading, cutaway, storey, fog,
                                                angle, pitch, field_of_view, mouse_look, one_bit,
                                                weapon_frame, weapon_shift)

namespace {

void check_outlook(const Outlook& outlook) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw Error(rule);
  };
  const auto [x, y, width, height] = outlook.viewport;
  require(x >= 0 && y >= 0 && width > 0 && height > 0 && std::max(x + width, y + height) <= 1.001,
          "a viewport is x, y, width and height in shares of the screen, and lies within it");
  require(outlook.fog.value_or(0) >= 0 && outlook.fog.value_or(0) <= 128,
          "one sees from 0 to 128 cells through fog");
  require(std::abs(outlook.pitch) <= 60, "a pitch is within 60 degrees");
  require(std::abs(outlook.angle) <= 1e6 && std::abs(outlook.heading) <= 1e6,
          "an angle is within a million degrees");
  require(outlook.field_of_view.value_or(1) >= 1 && outlook.field_of_view.value_or(1) <= 170,
          "a field of view is from 1 to 170 degrees");
  require(std::abs(outlook.mouse_look) <= 10, "the mouse turns by up to 10 degrees a pixel");
  require(outlook.one_bit.value_or(Fill::none) <= Fill::none, "there is no such fill");
  require(std::abs(outlook.weapon_shift.x) <= 1e4 && std::abs(outlook.weapon_shift.y) <= 1e4,
          "a weapon is shifted by up to 10,000 pixels");
}

}  // namespace

Viewpoint::Viewpoint(Stage& stage, Size screen)
    : stage_(&stage), screen_(screen), camera_(stage.world, screen), iso_(stage.world) {
  outlook_.first_person = stage.world.sector_count() > 0 && stage.world.planes().empty();
  const Eye start = stage.first_person.start();
  last_feet_ = start.feet;
  last_angle_ = outlook_.angle = start.angle;
}

void Viewpoint::set(const Outlook& outlook) {
  check_outlook(outlook);
  const bool turns_itself = outlook.options.mode == CameraMode::over_the_shoulder;
  const bool turned_itself = outlook_.options.mode == CameraMode::over_the_shoulder;
  Camera camera = camera_;
  camera.set_options(outlook.options);
  if (outlook.follow) {
    camera.follow(outlook.follow);
  } else if (outlook_.follow || outlook.place != outlook_.place) {
    camera.look_at(outlook.place.value_or(last_feet_));
  }
  if (outlook.heading != outlook_.heading || (turned_itself && !turns_itself))
    camera.turn_to(outlook.heading);
  if (outlook.zoom != outlook_.zoom) camera.zoom_to(outlook.zoom);
  camera_ = camera;

  if (outlook.first_person != outlook_.first_person && std::exchange(is_driving_, false))
    stage_->simulation.steer(outlook_.follow, {});
  if (!outlook.fog) scout_.reset();
  if (outlook.fog && !scout_) scout_.emplace(stage_->world, "");
  outlook_ = outlook;
  camera_.resize(area().size());
}

Rect Viewpoint::area_on(Size screen) const {
  const auto [x, y, width, height] = outlook_.viewport;
  const int left = std::min(round_to_int(x * screen.width), screen.width - 1);
  const int top = std::min(round_to_int(y * screen.height), screen.height - 1);
  return Rect::from_edges(
      left, top, std::clamp(round_to_int((x + width) * screen.width), left + 1, screen.width),
      std::clamp(round_to_int((y + height) * screen.height), top + 1, screen.height));
}

double Viewpoint::up_the_screen() const {
  return stage_->toward_viewer().to_double() + 180 - camera_.lens().heading;
}

void Viewpoint::look(double turn, double pitch) {
  outlook_.pitch = std::clamp(outlook_.pitch + pitch, -60.0, 60.0);
  if (turn == 0) return;
  const bool has_turned = stage_->world.edit(outlook_.follow, [&](Thing& thing) {
    thing.angle = std::fmod(thing.angle.to_double() + turn, 360.0);
  });
  if (!has_turned) outlook_.angle = std::fmod(outlook_.angle + turn, 360.0);
}

void Viewpoint::drive(double sideways, double forward) {
  constexpr double degrees_a_tick = 2.5;
  const ThingId id = outlook_.follow;
  if (!id) throw Error("the camera follows nothing");
  const bool moves = sideways != 0 || forward != 0;
  if ((!std::exchange(is_driving_, moves) && !moves) || stage_->world.find(id) == nullptr) return;
  stage_->ensure_body(id);

  // Over the shoulder, "to the right" would swing with each step.
  const bool is_behind =
      !outlook_.first_person && outlook_.options.mode == CameraMode::over_the_shoulder;
  if (is_behind) look(degrees_a_tick * std::exchange(sideways, 0), 0);
  const double length = std::sqrt(sideways * sideways + forward * forward);
  const double most = std::max({std::abs(sideways), std::abs(forward), 1.0});
  const double scale = length > most ? most / length : 1;
  const bool is_own = outlook_.first_person || is_behind;
  const double ahead = is_own ? stage_->world.find(id)->angle.to_double() : up_the_screen();
  const Offset way = stride(ahead, forward * scale, sideways * scale);
  stage_->simulation.steer(id, way * stage_->simulation.body(id)->speed);
  if (is_own || !moves) return;
  stage_->world.edit(id, [&](Thing& thing) {
    thing.angle = degrees_of({way.x.to_double(), way.y.to_double()});
  });
}

void Viewpoint::keep_up(Size screen) {
  screen_ = screen;
  camera_.resize(area().size());
  camera_.update(1.0 / Simulation::ticks_per_second);
  std::optional<int> top = outlook_.storey;
  if (const Thing* thing = stage_->world.find(outlook_.follow)) {
    const Body body = stage_->simulation.body(outlook_.follow)
                          .value_or(usual_body(stage_->world, stage_->is_of_wad));
    sag_ = eased_sag(sag_, thing->position.z - last_feet_.z, body);
    last_feet_ = thing->position;
    last_angle_ = thing->angle.to_double();
    if (outlook_.cutaway && !top && !stage_->is_of_wad)
      top = sheltered_storey(stage_->world, stage_->simulation, last_feet_, body.height);
  } else if (!outlook_.follow) {
    last_feet_ = outlook_.place.value_or(last_feet_);
  }
  iso_.cut_above(top);
  if (scout_)
    scout_->look(stage_->simulation, last_feet_ + Offset{0, 0, *stage_->world.options().eye_height},
                 *outlook_.fog);
  iso_.set_fog(scout_ ? std::optional(scout_->fog()) : std::nullopt);
}

void Viewpoint::settle(Size screen) {
  keep_up(screen);
  camera_.settle();
  sag_ = 0;
}

Eye Viewpoint::eye(Point mouse_step) const {
  const Vec2 look = takes_mouse() ? to_vec2(mouse_step) * outlook_.mouse_look : Vec2{};
  const Thing* thing = stage_->world.find(outlook_.follow);
  const Position feet = outlook_.follow
                            ? stage_->simulation.shown(outlook_.follow).value_or(last_feet_)
                            : outlook_.place.value_or(last_feet_);
  const double angle = thing != nullptr  ? thing->angle.to_double()
                       : outlook_.follow ? last_angle_
                                         : outlook_.angle;
  return {.feet = sagging(stage_->world, feet, thing != nullptr ? sag_ : 0),
          .angle = angle + look.x,
          .pitch = std::clamp(outlook_.pitch - look.y, -60.0, 60.0),
          .field_of_view = outlook_.field_of_view,
          .milliseconds = stage_->milliseconds(),
          .weapon = {outlook_.weapon, outlook_.weapon_frame, outlook_.weapon_shift},
          .thing = outlook_.follow};
}

std::optional<Hit> Viewpoint::pick(Point pixel) const {
  if (!area().contains(pixel)) return std::nullopt;
  pixel = pixel - area().corner();
  if (outlook_.first_person) return stage_->first_person.pick(area().size(), eye(), pixel);
  return iso_.pick(camera_.area().corner() + pixel, camera_.lens(stage_->milliseconds()));
}

std::optional<Vec2> Viewpoint::project(Position position) const {
  const std::optional<Vec2> pixel =
      outlook_.first_person ? stage_->first_person.project(area().size(), eye(), position)
                            : camera_.project(position);
  return pixel ? std::optional(*pixel + to_vec2(area().corner())) : std::nullopt;
}

std::pair<double, double> Viewpoint::hear(Position position) const {
  const Offset step = position - last_feet_;
  const auto [x, y, z] = std::tuple(step.x.to_double(), step.y.to_double(), step.z.to_double());
  const double ahead = outlook_.first_person ? eye().angle : up_the_screen();
  const Vec2 right = direction_of(ahead + 90);
  const double distance = std::sqrt(x * x + y * y + z * z);
  // What is near is heard in both ears.
  return {distance, (x * right.x + y * right.y) / (distance + 2)};
}

std::optional<SpareFrame> Viewpoint::draw(const SurfaceView& frame, const Moment& moment,
                                          Renderer& renderer) {
  const SurfaceView target = frame.part(area_on(frame.size()));
  if (!outlook_.first_person) {
    Camera now = camera_;
    now.resize(target.size());
    now.update(moment.fraction / Simulation::ticks_per_second);
    const ConstSurfaceView shown =
        iso_.show(now.area(), now.lens(stage_->milliseconds()), renderer);
    std::optional<SpareFrame> spare = IsoViewAccess::spare_frame(iso_);
    if (spare && shown.size() == frame.size()) return spare;
    renderer.copy(shown, target);
  } else if (outlook_.one_bit) {
    if (bits_.size() != target.size()) bits_ = Surface(target.size(), PixelFormat::mono);
    stage_->first_person.draw_one_bit(bits_, eye(moment.mouse_step), *outlook_.one_bit, renderer);
    renderer.copy(bits_, target);
  } else {
    list_.clear(Color::black());
    stage_->first_person.paint(target.size(), eye(moment.mouse_step), list_);
    renderer.draw(list_, target);
  }
  return std::nullopt;
}

json Viewpoint::save() const {
  json save = outlook_;
  save["follow"] = {outlook_.follow.slot, outlook_.follow.generation};
  save["weapon"] = saves::type_key(WorldAccess::state(stage_->world), outlook_.weapon);
  save["known"] = scout_ ? scout_->known() : "";
  return save;
}

void Viewpoint::renumber(const std::map<ThingId, ThingId>& moved) {
  Outlook outlook = outlook_;
  outlook.follow = moved.contains(outlook.follow) ? moved.at(outlook.follow) : ThingId{};
  set(outlook);
}

void Viewpoint::restore(const json& save) {
  json fields = save;
  fields["follow"] = ThingId{save.at("follow").at(0), save["follow"].at(1)};
  Outlook outlook = fields;
  const std::vector<saves::TypeKey> types = saves::type_keys(WorldAccess::state(stage_->world));
  const auto weapon = std::ranges::find(types, save.at("weapon").get<saves::TypeKey>());
  outlook.weapon =
      weapon != types.end() ? static_cast<TypeId>(weapon - types.begin()) : outlook_.weapon;
  set(outlook);
  if (scout_) scout_.emplace(stage_->world, save.at("known"));
}

}  // namespace rhomb::game
