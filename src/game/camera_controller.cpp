#include "game/camera_controller.hpp"

#include <climits>
#include <cmath>

#include "core/trigonometry.hpp"
#include "first_person/first_person_access.hpp"
#include "first_person/projection.hpp"
#include "game/json_fields.hpp"
#include "game/stage.hpp"
#include "game/walking.hpp"
#include "iso/camera_motion.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

RHOMB_JSON_WITH_DEFAULTS(CameraSettings, options, first_person, visible, viewport, follow, place,
                         zoom, heading, cutaway, storey, fog, angle, pitch, field_of_view,
                         mouse_look, one_bit, weapon_frame, weapon_shift, shears, eye_height, bob)

namespace {

void check_settings(const CameraSettings& settings) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw Error(rule);
  };
  const auto [x, y, width, height] = settings.viewport;
  require(x >= 0 && y >= 0 && width > 0 && height > 0 && std::max(x + width, y + height) <= 1.001,
          "a viewport is x, y, width and height in shares of the screen, and lies within it");
  require(settings.fog.value_or(0) >= 0 && settings.fog.value_or(0) <= 128,
          "one sees from 0 to 128 cells through fog");
  require(std::abs(settings.pitch) <= 60, "a pitch is within 60 degrees");
  require(std::abs(settings.angle) <= 1e6 && std::abs(settings.heading) <= 1e6,
          "an angle is within a million degrees");
  require(settings.field_of_view.value_or(1) >= 1 && settings.field_of_view.value_or(1) <= 170,
          "a field of view is from 1 to 170 degrees");
  require(std::abs(settings.mouse_look) <= 10, "the mouse turns by up to 10 degrees a pixel");
  require(settings.one_bit.value_or(Fill::none) <= Fill::none, "there is no such fill");
  require(std::abs(settings.weapon_shift.x) <= 1e4 && std::abs(settings.weapon_shift.y) <= 1e4,
          "a weapon is shifted by up to 10,000 pixels");
  require(
      settings.eye_height.value_or(0) >= 0 && settings.eye_height.value_or(0) <= World::max_height,
      "an eye's height is from 0 to 120 cells");
  require(settings.bob >= 0 && settings.bob <= 1, "an eye bobs by 0 to 1 cell");
}

Box drawn_box(const world::ThingStore::Slot& slot) {
  const Position foot = slot.thing.position;
  const Fixed scale = double{slot.look.scale};
  return {foot + (slot.box.low - foot) * scale, foot + (slot.box.high - foot) * scale};
}

}  // namespace

CameraControllerImpl::CameraControllerImpl(StageImpl& stage)
    : stage_(&stage), camera_(stage.world(), stage.context().screen()), iso_(stage.world()) {
  settings_.first_person = stage.world().sector_count() > 0 && stage.world().planes().empty();
  const Eye start = stage.first_person().start();
  last_feet_ = start.feet;
  last_angle_ = settings_.angle = start.angle;
}

void CameraControllerImpl::set(const CameraSettings& settings) {
  check_settings(settings);
  static_cast<void>(stage_->world().type(settings.weapon));
  const bool turns_itself = settings.options.mode == CameraMode::over_the_shoulder;
  const bool turned_itself = settings_.options.mode == CameraMode::over_the_shoulder;
  Camera camera = camera_;
  camera.set_options(settings.options);
  if (settings.follow) {
    camera.follow(settings.follow);
  } else if (settings_.follow || settings.place != settings_.place) {
    camera.look_at(settings.place.value_or(last_feet_));
  }
  if (settings.heading != settings_.heading || (turned_itself && !turns_itself))
    camera.turn_to(settings.heading);
  if (settings.zoom != settings_.zoom) camera.zoom_to(settings.zoom);
  camera_ = camera;

  if (settings.first_person != settings_.first_person && std::exchange(is_driving_, false))
    stage_->simulation().steer(settings_.follow, {});
  if (!settings.fog) scout_.reset();
  if (settings.fog && !scout_) scout_.emplace(stage_->world(), "");
  settings_ = settings;
  camera_.resize(area().size());
}

void CameraControllerImpl::change(const std::function<void(CameraSettings&)>& edit) {
  CameraSettings settings = settings_;
  edit(settings);
  set(settings);
}

void CameraControllerImpl::toggle_view() {
  change([](CameraSettings& own) { own.first_person = !own.first_person; });
}

Rect CameraControllerImpl::area() const {
  return area_on(stage_->context().screen());
}

Rect CameraControllerImpl::area_on(Size screen) const {
  const auto [x, y, width, height] = settings_.viewport;
  const int left = std::min(round_to_int(x * screen.width), screen.width - 1);
  const int top = std::min(round_to_int(y * screen.height), screen.height - 1);
  return Rect::from_edges(
      left, top, std::clamp(round_to_int((x + width) * screen.width), left + 1, screen.width),
      std::clamp(round_to_int((y + height) * screen.height), top + 1, screen.height));
}

double CameraControllerImpl::up_the_screen() const {
  return WorldAccess::state(stage_->world()).toward_viewer() + 180 - camera_.lens().heading;
}

void CameraControllerImpl::look(double degrees, double pitch) {
  settings_.pitch = std::clamp(settings_.pitch + pitch, -60.0, 60.0);
  if (degrees == 0) return;
  const bool has_turned = stage_->world().edit(settings_.follow, [&](Thing& thing) {
    thing.angle = std::fmod(thing.angle.to_double() + degrees, 360.0);
  });
  if (!has_turned) settings_.angle = std::fmod(settings_.angle + degrees, 360.0);
}

void CameraControllerImpl::drive(double sideways, double forward, double rise) {
  constexpr double degrees_a_tick = 2.5;
  const ThingId id = settings_.follow;
  if (!id) throw Error("the camera follows nothing");
  const bool moves = sideways != 0 || forward != 0 || rise != 0;
  if ((!std::exchange(is_driving_, moves) && !moves) || stage_->world().find(id) == nullptr) return;
  stage_->ensure_body(id);

  // Over the shoulder, "to the right" would swing with each step.
  const bool is_behind =
      !settings_.first_person && settings_.options.mode == CameraMode::over_the_shoulder;
  if (is_behind) look(degrees_a_tick * std::exchange(sideways, 0), 0);
  const double length = std::sqrt(sideways * sideways + forward * forward);
  const double most = std::max({std::abs(sideways), std::abs(forward), 1.0});
  const double scale = length > most ? most / length : 1;
  const bool is_own = settings_.first_person || is_behind;
  const double ahead = is_own ? stage_->world().find(id)->angle.to_double() : up_the_screen();
  const Offset way = stride(ahead, forward * scale, sideways * scale);
  stage_->simulation().steer(id, (way + Offset{0, 0, rise}) * stage_->simulation().body(id)->speed);
  if (is_own || length == 0) return;
  stage_->world().edit(id, [&](Thing& thing) {
    thing.angle = degrees_of({way.x.to_double(), way.y.to_double()});
  });
}

void CameraControllerImpl::cut_away() {
  shelter_.reset();
  if (settings_.cutaway && !stage_->is_of_wad() &&
      stage_->world().find(settings_.follow) != nullptr)
    shelter_ = sheltered_storey(stage_->world(), stage_->simulation(), last_feet_,
                                stage_->body_of(settings_.follow).height);
  iso_.cut_above(settings_.storey ? settings_.storey : shelter_);
  iso_.cut_before(settings_.cutaway ? settings_.follow : ThingId{});
  iso_.set_fog(scout_ ? std::optional(scout_->fog()) : std::nullopt);
}

void CameraControllerImpl::keep_up() {
  camera_.resize(area().size());
  camera_.update(1.0 / Simulation::ticks_per_second);
  if (const Thing* thing = stage_->world().find(settings_.follow)) {
    sag_ = eased_sag(sag_, thing->position.z - last_feet_.z, stage_->body_of(settings_.follow));
    const Offset step = thing->position - last_feet_;
    head_.keep_up(length_of(to_vec3(Offset{step.x, step.y})),
                  stage_->simulation().is_crouching(settings_.follow));
    last_feet_ = thing->position;
    last_angle_ = thing->angle.to_double();
  } else if (!settings_.follow) {
    last_feet_ = settings_.place.value_or(last_feet_);
  }
  if (scout_)
    scout_->look(stage_->simulation(),
                 last_feet_ + Offset{0, 0, *stage_->world().options().eye_height}, *settings_.fog);
  cut_away();
}

void CameraControllerImpl::settle() {
  keep_up();
  camera_.settle();
  sag_ = 0;
  head_ = {.crouch = stage_->simulation().is_crouching(settings_.follow) ? 1.0 : 0.0};
}

void CameraControllerImpl::start() {
  if (std::exchange(resumed_, {}) != json(settings_)) settle();
}

Eye CameraControllerImpl::eye(Point mouse_step) const {
  const Vec2 look = takes_mouse() ? to_vec2(mouse_step) * settings_.mouse_look : Vec2{};
  const Thing* thing = stage_->world().find(settings_.follow);
  const Position feet = settings_.follow
                            ? stage_->simulation().shown(settings_.follow).value_or(last_feet_)
                            : settings_.place.value_or(last_feet_);
  const double angle = thing != nullptr   ? thing->angle.to_double()
                       : settings_.follow ? last_angle_
                                          : settings_.angle;
  Eye own{.feet = sagging(stage_->world(), feet, thing != nullptr ? sag_ : 0),
          .angle = angle + look.x,
          .pitch = std::clamp(settings_.pitch - look.y, -60.0, 60.0),
          .field_of_view = settings_.field_of_view,
          .milliseconds = stage_->milliseconds(),
          .weapon = {settings_.weapon, settings_.weapon_frame,
                     settings_.weapon_shift + head_.sway() * std::min(120 * settings_.bob, 16.0)},
          .thing = settings_.follow,
          .shears = settings_.shears,
          .fog = scout_ ? std::optional(scout_->fog()) : std::nullopt,
          .height = head_.height(
              settings_.eye_height.value_or(*stage_->world().options().eye_height), settings_.bob)};
  if (adjust_eye) adjust_eye(own);
  return own;
}

std::optional<Hit> CameraControllerImpl::pick(Point pixel, const PickFilter& filter) const {
  if (!area().contains(pixel)) return std::nullopt;
  pixel = pixel - area().corner();
  if (settings_.first_person)
    return stage_->first_person().pick(area().size(), eye(), pixel, filter);
  return iso_.pick(camera_.area().corner() + pixel, camera_.lens(stage_->milliseconds()), filter);
}

std::vector<ThingId> CameraControllerImpl::things_in(const Rect& pixels,
                                                     std::string_view name) const {
  const WorldState& world = WorldAccess::state(stage_->world());
  const Rect wanted = intersect(pixels, area());
  const std::optional<int> top = settings_.storey ? settings_.storey : shelter_;
  const Eye own = eye();
  const first_person::Projection projection(world, area().size(), own);
  const world::Lattice lattice = world.turned(camera_.lens().heading);
  const Vec2 origin = camera_.project(Position{}) + to_vec2(area().corner());
  const auto extent_of = [&](const Box& box) {
    if (!settings_.first_person) {
      const Vec2 zoom = camera_.lens().scale;
      return lattice.project(box)
          .moved(-lattice.project(Position{}))
          .through(Transform::scaling(zoom.x, zoom.y))
          .moved(origin);
    }
    Extent extent;
    for (const Vec3 corner : Bounds3{to_vec3(box.low), to_vec3(box.high)}.corners()) {
      const Vec3 seen = projection.clip(corner - to_vec3(projection.eye));
      if (seen.z > 1.0 / 64 && seen.z < projection.reach)
        extent.add(Vec2{seen.x, seen.y} * (1 / seen.z) + to_vec2(area().corner()));
    }
    return extent;
  };
  std::vector<ThingId> found;
  for (const ThingId id : wanted.empty() ? std::vector<ThingId>() : stage_->world().things()) {
    const world::ThingStore::Slot& slot = world.things[id.slot];
    const Thing& thing = slot.thing;
    if (!slot.look.is_shown || thing.parent || !world.types[thing.type].is_drawn() ||
        (settings_.first_person ? id == settings_.follow : *thing.storey > top.value_or(INT_MAX)) ||
        (!name.empty() && !stage_->is(thing, name)) ||
        !extent_of(drawn_box(slot)).meets(Extent::of(wanted)))
      continue;
    const Fog::State fog =
        scout_ ? scout_->fog().state(world.lattice.cell_at(thing.position)) : Fog::State::visible;
    if (fog == Fog::State::visible || (fog == Fog::State::remembered && !slot.figure))
      found.push_back(id);
  }
  return found;
}

std::optional<Vec2> CameraControllerImpl::project(Position position) const {
  const std::optional<Vec2> pixel =
      settings_.first_person ? stage_->first_person().project(area().size(), eye(), position)
                             : camera_.project(position);
  return pixel ? std::optional(*pixel + to_vec2(area().corner())) : std::nullopt;
}

std::pair<double, double> CameraControllerImpl::hear(Position position) const {
  const Offset step = position - last_feet_;
  const auto [x, y, z] = std::tuple(step.x.to_double(), step.y.to_double(), step.z.to_double());
  const double ahead = settings_.first_person ? eye().angle : up_the_screen();
  const Vec2 right = direction_of(ahead + 90);
  const double distance = std::sqrt(x * x + y * y + z * z);
  // What is near is heard in both ears.
  return {distance, (x * right.x + y * right.y) / (distance + 2)};
}

std::optional<SpareFrame> CameraControllerImpl::draw(const SurfaceView& frame, const Moment& moment,
                                                     Renderer& renderer) {
  const SurfaceView target = frame.part(area_on(frame.size()));
  if (!settings_.first_person) {
    Camera now = camera_;
    now.resize(target.size());
    now.update(moment.fraction / Simulation::ticks_per_second);
    Rect part = now.area();
    Lens lens = now.lens(stage_->milliseconds());
    if (reframe) reframe(part, lens);
    const ConstSurfaceView shown = iso_.show(part, lens, renderer);
    std::optional<SpareFrame> spare = IsoViewAccess::spare_frame(iso_);
    if (spare && shown.size() == frame.size()) return spare;
    renderer.copy(shown, target);
  } else if (settings_.one_bit) {
    if (bits_.size() != target.size()) bits_ = Surface(target.size(), PixelFormat::mono);
    stage_->first_person().draw_one_bit(bits_, eye(moment.mouse_step), *settings_.one_bit,
                                        renderer);
    renderer.copy(bits_, target);
  } else {
    list_.clear(Color::black());
    stage_->first_person().paint(target.size(), eye(moment.mouse_step), list_);
    renderer.draw(list_, target);
  }
  return std::nullopt;
}

void CameraControllerImpl::prepare(Deadline deadline) {
  const Deadline::Clock::time_point now = Deadline::Clock::now();
  IsoViewAccess::prepare(iso_, {now + (deadline.end - now) / 2});
  FirstPersonAccess::prepare(stage_->first_person(), last_feet_, deadline);
  if (!deadline.has_passed()) IsoViewAccess::prepare(iso_, deadline);
}

json CameraControllerImpl::save() const {
  json save = settings_;
  save["follow"] = {settings_.follow.slot, settings_.follow.generation};
  save["weapon"] = saves::type_key(WorldAccess::state(stage_->world()), settings_.weapon);
  save["known"] = scout_ ? scout_->known() : "";
  return save;
}

json CameraControllerImpl::save_motion() const {
  return {{"camera", CameraAccess::motion(camera_)},
          {"feet", last_feet_},
          {"angle", last_angle_},
          {"sag", sag_},
          {"head", {head_.degrees, head_.vigour, head_.crouch}},
          {"driving", is_driving_},
          {"look", scout_ ? json(scout_->last_look()) : json()}};
}

void CameraControllerImpl::restore(const json& save, const json& motion) {
  json fields = save;
  fields["follow"] = ThingId{save.at("follow").at(0), save["follow"].at(1)};
  CameraSettings settings = fields;
  settings.weapon = stage_->workshop().resolve(save.at("weapon")).value_or(settings_.weapon);
  is_driving_ = false;
  set(settings);
  if (scout_ && scout_.emplace(stage_->world(), save.at("known")).has_forgotten())
    stage_->lose("what the fog had lifted from past the map's edge");
  if (motion.is_null()) return;
  CameraAccess::resume(camera_, motion.at("camera"));
  last_feet_ = motion.at("feet");
  WorldAccess::state(stage_->world()).check(last_feet_);
  last_angle_ = std::clamp<double>(motion.at("angle"), -0x1p30, 0x1p30);
  sag_ = std::clamp<Fixed>(motion.at("sag"), -World::max_height, World::max_height);
  const json head = motion.value("head", json{0, 0, 0});
  head_ = {std::clamp<double>(head.at(0), 0, 360), std::clamp<double>(head.at(1), 0, 1),
           std::clamp<double>(head.at(2), 0, 1)};
  is_driving_ = motion.at("driving");
  if (const json& look = motion.at("look"); scout_ && !look.is_null())
    scout_->look(stage_->simulation(), look.at(0), look.at(1));
  cut_away();
  resumed_ = settings_;
}

}  // namespace rhomb::game
