#include "cli/map_viewer.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "pixel/pixel_font.hpp"
#include "platform/frames.hpp"
#include "rhomb/saves.hpp"

namespace rhomb::cli {
namespace {

bool needs_world(const PlayFlags& flags) {
  return !(flags.loop.record.empty() && flags.loop.replay.empty() && flags.loop.load.empty() &&
           flags.loop.save.empty() && flags.hero.empty()) ||
         flags.has_fog || flags.camera || flags.shows_insets;
}

std::unique_ptr<OpenedMap> open_map(const PlayFlags& flags) {
  return std::make_unique<OpenedMap>(flags.view,
                                     OpenedMap::Usual{.needs_world = needs_world(flags)});
}

/// Version 1 wrote a map's saves with `save_game`.
bool is_old_save(const std::filesystem::path& file) {
  if (const json heading = saves::read_heading(file); heading.contains("format"))
    return heading["format"] == "rhomb save";
  try {  // It may have been laid out anew.
    saves::read_envelope(file, "save");
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::unique_ptr<game::Loop> MapViewer::open(const PlayFlags& flags) {
  game::LoopOptions options = flags.loop;
  if (!options.load.empty() && !(options.record.empty() && options.replay.empty()))
    throw UsageError("a replay starts where the map does, so it cannot go with --load");
  if (needs_world(flags) && flags.view.view == ViewKind::editor)
    throw UsageError("the editor's view has no hero, so nothing to follow, to save or to replay");
  const auto tour = std::make_shared<Tour>(Tour{flags, open_map(flags)});
  if (!options.load.empty() && is_old_save(options.load))
    tour->old_save = std::exchange(options.load, {});
  options.folder.clear();
  options.keeps_saves = false;
  if (flags.view.region) options.window = flags.view.area({}).size();
  auto loop = std::make_unique<game::Loop>(
      [tour](game::Runtime& runtime) { return std::make_unique<MapViewer>(runtime, tour); },
      options);
  if (loop->failure()) throw game::Failure(*loop->failure());
  return loop;
}

MapViewer::MapViewer(game::Runtime& runtime, std::shared_ptr<Tour> tour)
    : Game(runtime),
      runtime_(&runtime),
      tour_(std::move(tour)),
      flags_(&tour_->flags),
      scene_(std::move(tour_->next)),
      scroller_(*scene_, flags_->loop.display.format, runtime.host.screen.renderer()) {
  runtime.extension = this;
  screen().title = flags_->view.map.filename().string() + " - Rhomb";
  const std::map<std::string, std::vector<std::string>> actions{
      {"west", {"key a", "left"}},
      {"east", {"key d", "right"}},
      {"ahead", {"key w", "up", "left stick up"}},
      {"back", {"key s", "down", "left stick down"}},
      {"step left", {"key a", "left stick left"}},
      {"step right", {"key d", "left stick right"}},
      {"turn left", {"left", "right stick left"}},
      {"turn right", {"right", "right stick right"}},
      {"nearer", {"+", "=", "keypad +"}},
      {"farther", {"-", "keypad -"}},
      {"reset", {"0", "key 0", "home"}},
      {"drag", {"mouse left", "mouse middle", "mouse right"}}};
  for (const auto& [name, keys] : actions) controls().define(name, keys);
  if (scene_->world() == nullptr) return;
  if (tour_->arrival) scene_->place_eye(*tour_->arrival);
  stage_ = runtime.add({"map", WorldAccess::alias(*scene_->world()), scene_->is_of_wad()}, nullptr);
  hero_.emplace(*stage_, *scene_, *flags_);
}

// The hero and the cameras are no part of the setup, so a save's hero is where it was saved, and
// the flags of today choose the view of it.
void MapViewer::on_start(game::Start how) {
  area_ = flags_->view.area(scene_->size(), runtime_->host.options.window.value_or(screen_size()));
  lens_ = scene_->lens();
  if (!stage_) {
    panner_.emplace(*scene_, nullptr, area_);
    return;
  }
  const bool is_loaded = how != game::Start::fresh && !stage_->controllers().empty();
  const game::CameraSettings saved =
      is_loaded ? stage_->controllers()[0]->settings() : game::CameraSettings();
  hero_->enter(saved.follow);
  if (is_loaded) {
    aim(saved.first_person, saved.pitch, stage_->controllers()[0]->save()["known"]);
  } else {
    aim(scene_->kind() == ViewKind::first_person, scene_->eye().pitch, "");
  }
  // The middle of a level is often no part of it.
  if (is_loaded || std::exchange(tour_->arrival, {}) ||
      (!flags_->view.region &&
       (flags_->camera || flags_->has_fog || !flags_->view.at.empty() || !scene_->has_outside())))
    panner_->follow(true);
  if (!tour_->old_save.empty()) load_old_save(std::exchange(tour_->old_save, {}));
}

void MapViewer::aim(bool is_inside, double pitch, const std::string& known) {
  for (const game::CameraController* own : stage_->cameras()) stage_->remove_camera(*own);
  // So that what is followed is the hero's middle, and not its feet.
  const double waist = scene_->body().height.to_double() / 2 * *stage_->world().options().z_unit;
  const bool is_mono = flags_->loop.display.format == PixelFormat::mono;
  stage_->add_camera({{.options = {.offset = {0, -waist}},
                       .first_person = is_inside,
                       .follow = hero_->id(),
                       .heading = scene_->lens().heading,
                       .storey = flags_->view.storey,
                       .fog = flags_->has_fog ? std::optional<Fixed>(12) : std::nullopt,
                       .pitch = std::clamp(pitch, -60.0, 60.0),
                       .one_bit = is_mono ? std::optional(flags_->view.fill) : std::nullopt,
                       .weapon = stage_->world().find_type("weapon")}});
  camera_ = stage_->controllers()[0];
  json settings = camera_->save();
  settings["known"] = known;
  settings["options"]["mode"] = flags_->camera.value_or(CameraMode::following);
  camera_->restore(settings, nullptr);
  camera_->reframe = [this](Rect& area, Lens& lens) { reframe(area, lens); };
  camera_->adjust_eye = [this](Eye& eye) {
    eye.field_of_view = scene_->eye().field_of_view;
    eye.sees_things = scene_->eye().sees_things;
    eye.milliseconds = milliseconds();
  };
  panner_.emplace(*scene_, camera_.get(), area_);
  inspector_.emplace(*camera_);
  insets_.emplace(*camera_);
}

std::int64_t MapViewer::milliseconds() const {
  const std::int64_t ticks = stage_ ? stage_->simulation().ticks() : runtime_->timers.now();
  return scene_->lens().milliseconds +
         std::max<std::int64_t>(ticks - 1, 0) * 1000 / Simulation::ticks_per_second;
}

void MapViewer::reframe(Rect& area, Lens& lens) {
  lens_ = scene_->lens();
  lens_.milliseconds = milliseconds();
  if (stage_) lens_.heading = lens.heading;
  area = area_ = panner_->frame(area, lens_);
  // Enlarged pixels stay sharp. The editor's view filters each tile on its own, which shows seams.
  if (lens_.scale.x > 1 || (lens_.scale != Vec2{1, 1} && !stage_)) lens_.filter = Filter::nearest;
  lens = lens_;
}

bool MapViewer::draw_backdrop(const SurfaceView& frame) {
  if (stage_) return false;
  Rect area = frame.bounds();
  Lens lens;
  reframe(area, lens);
  runtime_->host.screen.renderer().copy(scroller_.show(area, lens), frame);
  return true;
}

Position MapViewer::place_at(Point pixel) const {
  if (const std::optional<Hit> hit = camera_->iso().pick(area_.corner() + pixel, lens_))
    return hit->position;
  const Vec2 scaled = to_vec2(area_.corner() + pixel);
  return camera_->iso().unproject({scaled.x / lens_.scale.x, scaled.y / lens_.scale.y}, 0,
                                  lens_.heading);
}

Properties MapViewer::orders_of_keys() {
  const game::Controls& keys = controls();
  const Input& input = keys.input();
  Properties orders;
  // A replay keeps the place and not the pixel, so it can be watched through any camera.
  const auto order_at = [&](const std::string& name, const std::function<bool()>& is_wanted,
                            Point pixel) {
    const json place = runtime_->host.answers.ask(name, [&] {
      if (!is_wanted()) return json::array();
      const Position own = place_at(pixel);
      return json{own.x.to_double(), own.y.to_double(), own.z.to_double()};
    });
    for (std::size_t i = 0; i < place.size(); ++i)
      orders.set({name + "_" + "xyz"[i % 3], place[i].get<double>()});
  };
  constexpr int longest_slip = 4;
  if (keys.pressed("mouse left") && !is_inside()) pressed_at_ = input.mouse;
  if (pressed_at_ &&
      std::abs(input.mouse.x - pressed_at_->x) + std::abs(input.mouse.y - pressed_at_->y) >
          longest_slip)
    pressed_at_.reset();
  if (pressed_at_ && !input.held.contains("mouse left"))
    order_at(
        "goal", [] { return true; }, *std::exchange(pressed_at_, {}));
  if (keys.pressed("tab")) {
    orders.set({"view", true});
    const auto is_away = [&] {
      const Vec2 pixel = camera_->iso().project(camera_->eye().feet, lens_.heading);
      return !is_inside() && !area_.contains({floor_to_int(pixel.x * lens_.scale.x),
                                              floor_to_int(pixel.y * lens_.scale.y)});
    };
    order_at("carry", is_away, {area_.width / 2, area_.height / 2});
  }
  orders.set({"use", keys.pressed("key e") || keys.pressed("pad a") ||
                         (is_inside() && keys.pressed("mouse left"))});
  orders.set({"night", keys.pressed("n")});
  orders.set({"fly", is_inside() && keys.pressed("key f")});
  orders.set({"jump", is_inside() && keys.pressed("space")});
  return orders;
}

void MapViewer::on_input() {
  const game::Controls& keys = controls();
  set_paused(paused() != (keys.pressed("p") || (!is_inside() && keys.pressed("space"))));
  tour_->shows_read_out ^= keys.pressed("h");
  if (stage_ && !paused()) {
    const Properties orders = runtime_->orders ? *runtime_->orders : orders_of_keys();
    if (std::string remark = hero_->obey(orders, *camera_); !remark.empty()) say(std::move(remark));
    if (orders.flag("view") || orders.find("goal_x") != nullptr)
      follows_at_once_ = orders.flag("view");
    if (is_inside() && runtime_->orders) {
      hero_->walk_as_version_1(orders, *camera_);
    } else if (is_inside()) {
      const double haste = keys.held("shift") ? 2 : 1;
      camera_->look(2 * keys.axis("turn left", "turn right"), 0);
      camera_->drive(haste * keys.axis("step left", "step right"),
                     haste * keys.axis("back", "ahead"), haste * keys.axis("page down", "page up"));
    }
  }
  if (stage_) use_files();
  tour_->flags.shows_insets ^= keys.pressed("m");
  if (is_inside()) return;
  tour_->flags.shows_boxes ^= keys.pressed("b");
  if (inspector_) inspector_->steer(keys);
  panner_->steer(keys, screen_size());
  if (!stage_ || !keys.pressed("c")) return;
  tour_->flags.camera = camera_->settings().options.mode;
  say(fmt::format("Camera: {}", camera_names()[index_of(camera_->settings().options.mode)]));
}

void MapViewer::use_files() {
  const game::LoopOptions& options = flags_->loop;
  const std::filesystem::path file = options.save.empty() ? "rhomb.save" : options.save;
  try {
    if (controls().pressed("f5") && options.replay.empty()) {
      saves::write_envelope(file, saves::game_save, runtime_->save(true));
      say(fmt::format("Saved to {}", printable(file.string())));
    }
    if (!controls().pressed("f9") || !options.record.empty() || !options.replay.empty()) return;
    if (is_old_save(file)) return load_old_save(file);
    json save = saves::read_envelope(file, saves::game_save);
    mark().check(file, save);
    tour_->next = open_map(*flags_);
    runtime_->successor = game::Opening::of(std::move(save), game::Start::load);
  } catch (const Error& error) {
    say(error.what());
  }
}

void MapViewer::load_old_save(const std::filesystem::path& file) {
  const Properties extra = rhomb::load_game(file, stage_->simulation());
  if (!stage_->simulation().body(hero_->id()))
    throw Error(file, "it was not saved by 'rhomb play'");
  hero_->enter(hero_->id());
  aim(extra.flag("inside"), Fixed(extra.number("pitch")).to_double(), extra.text("fog"));
  panner_->follow(true);
}

void MapViewer::travel(const Warp& destination) {
  PlayFlags next = *flags_;
  next.view.at.clear();
  next.view.angle.reset();
  next.view.region.reset();
  next.view.view = is_inside() ? ViewKind::first_person : ViewKind::iso;
  next.view.storey.reset();
  if (scene_->is_of_wad()) {
    next.view.wad.level = destination.map.string();
  } else {
    next.view.map = destination.map;
  }
  try {
    tour_->next = open_map(next);
    if (destination.to) WorldAccess::state(*tour_->next->world()).check(*destination.to);
    tour_->flags = std::move(next);
    tour_->arrival = destination.to;
    tour_->parting_hash = stage_->hash();
    restart();
  } catch (const Error& error) {
    say(error.what());
  }
}

void MapViewer::on_events(game::Stage& stage) {
  if (follows_at_once_) panner_->follow(*std::exchange(follows_at_once_, {}));
  for (const Event& event : stage.simulation().events()) {
    if (event.kind == Event::Kind::locked) say("It is locked.");
    if (event.kind == Event::Kind::gave_up) say("The way is blocked.");
    if (event.kind == Event::Kind::exited && !event.destination.map.empty())
      return travel(event.destination);
  }
}

void MapViewer::on_hud(game::Canvas& hud) {
  if (!stage_) return;
  inspector_->keep_up();
  insets_->draw(hud, flags_->shows_insets);
}

saves::MapMark MapViewer::mark() const {
  return stage_ ? saves::mark_of(WorldAccess::state(stage_->world())) : saves::MapMark();
}

std::optional<std::uint64_t> MapViewer::lasting_hash() {
  if (!stage_) return runtime_->timers.now();
  // The tick that leaves a map has that map's.
  const bool has_arrived = tour_->parting_hash != 0 && stage_->simulation().ticks() == 0;
  return has_arrived ? tour_->parting_hash : stage_->hash();
}

void MapViewer::say(std::string text) {
  remark_ = std::move(text);
  remark_end_ = runtime_->ticks + std::int64_t{3} * Simulation::ticks_per_second;
}

std::vector<std::string> MapViewer::read_out() const {
  std::vector<std::string> lines;
  const char* pause = paused() ? ", paused" : "";
  const std::string last_keys = is_page() ? "H: hide this" : "H: hide this   Esc: quit";
  if (tour_->shows_read_out && is_inside()) {
    const auto [x, y, z] = scene_->coordinates_of(camera_->eye().feet);
    lines = {fmt::format("{:5.2f} ms a frame, at {:.1f},{:.1f},{:.1f}{}", frame_milliseconds_, x, y,
                         z, pause),
             "Mouse: look   W A S D: walk   E: use   Space: jump   F: fly",
             "Tab: from above   F5, F9: save, load   " + last_keys};
  } else if (tour_->shows_read_out) {
    const auto drawn =
        static_cast<double>(camera_ ? camera_->iso().pixels_drawn() : scroller_.pixels_drawn());
    lines = {fmt::format("{:5.2f} ms a frame, {:3.0f}% drawn, zoom {:.0f}%{}", frame_milliseconds_,
                         100 * drawn / static_cast<double>(area_of(area_.size())),
                         100 * lens_.scale.x, pause),
             "Arrows or drag: scroll   Wheel or + -: zoom   0: back",
             "Space: pause   " + last_keys};
    if (inspector_) {
      lines.insert(lines.end() - 1,
                   {"Click: walk   Tab: first person   Page up, down: storeys   B: boxes",
                    "C: camera   Z, X: turn   N: night   M: minimap"});
      if (std::string pointed = inspector_->read_out(); !pointed.empty())
        lines.push_back(std::move(pointed));
    }
  }
  if (runtime_->ticks < remark_end_) lines.push_back(remark_);
  return lines;
}

ConstSurfaceView MapViewer::annotated(const ConstSurfaceView& frame, bool is_live) {
  constexpr int margin = 6;
  const bool has_boxes = inspector_ && !is_inside() && flags_->shows_boxes;
  const bool has_words = is_live && (tour_->shows_read_out || runtime_->ticks < remark_end_);
  if (!has_boxes && !has_words && frame.format() == PixelFormat::xrgb8888) return frame;
  DrawList overlay;
  if (inspector_ && !is_inside()) {
    inspector_->look(controls().input(), area_, lens_);
    if (has_boxes) inspector_->draw_boxes(overlay);
    if (is_live && tour_->shows_read_out) inspector_->draw_highlight(overlay);
  }
  const int zoom = frame.size().width >= 1024 ? 2 : 1;
  const Size letter{pixel_font::letter_size.width * zoom,
                    (pixel_font::letter_size.height + 1) * zoom};
  Point corner{margin, margin};
  for (const std::string& line : is_live ? read_out() : std::vector<std::string>()) {
    overlay.fill({0, corner.y - zoom, count_of(line) * letter.width + 2 * margin, letter.height},
                 {0, 0, 0, 170});
    pixel_font::draw(overlay, line, corner, Color::white(), zoom);
    corner.y += letter.height;
  }
  if (annotated_.size() != frame.size()) annotated_ = Surface(frame.size(), PixelFormat::xrgb8888);
  Renderer& renderer = runtime_->host.screen.renderer();
  renderer.copy(frame, annotated_);
  renderer.draw(overlay, annotated_);
  return annotated_;
}

ConstSurfaceView MapViewer::in_window(const ConstSurfaceView& frame, double seconds) {
  frame_milliseconds_ +=
      (1000 * seconds - frame_milliseconds_) / (frame_milliseconds_ == 0 ? 1 : 8);
  return annotated(frame, true);
}

}  // namespace rhomb::cli
