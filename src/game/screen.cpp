#include "game/screen.hpp"

#include "core/numbers.hpp"
#include "game/canvas_access.hpp"
#include "game/runtime.hpp"
#include "game/solids_overlay.hpp"
#include "game/text_cache.hpp"
#include "pixel/rows.hpp"

namespace rhomb::game {
namespace {

auto fields_of(const DisplayOptions& options) {
  return std::tuple(options.format, options.oval, options.interlaced, pixels_of(options.mask));
}

/// From back to front, less those that one covers which fills the screen.
std::vector<CameraControllerImpl*> shown_cameras(const Runtime& game, Size screen) {
  std::vector<CameraControllerImpl*> shown;
  for (const std::shared_ptr<StageImpl>& stage : game.stages) {
    for (const auto& camera : stage->controllers()) {
      if (!camera->settings().visible) continue;
      if (camera->area_on(screen).size() == screen) shown.clear();
      shown.push_back(camera.get());
    }
  }
  return shown;
}

/// Each pixel is the mean of 4 by 4 that are spread over its part of the frame.
Surface shrunk(const ConstSurfaceView& frame, Size size) {
  Surface small(size, PixelFormat::xrgb8888);
  const auto place = [](int pixel, std::size_t sample, int from, int to) {
    return (8 * pixel + 2 * static_cast<int>(sample) + 1) * from / (8 * to);
  };
  std::vector<int> columns;
  for (int x = 0; x < 4 * size.width; ++x)
    columns.push_back(place(x / 4, to_size(x % 4), frame.size().width, size.width));
  for (int y = 0; y < size.height; ++y) {
    std::array<const std::uint32_t*, 4> rows{};
    for (std::size_t i = 0; i < rows.size(); ++i)
      rows[i] = words_of(frame, place(y, i, frame.size().height, size.height));
    for (std::size_t x = 0; x < to_size(size.width); ++x) {
      std::array<std::uint32_t, 16> samples{};
      for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = rows[i / 4][columns[4 * x + i % 4]];
      words_of(small.view(), y)[x] = mean_of(samples);
    }
  }
  return small;
}

}  // namespace

bool Screen::draw_cameras(Runtime& game, Size size, Moment moment) {
  spare_.reset();
  if (own_.size() != size) own_ = Surface(size, PixelFormat::xrgb8888);
  const std::vector<CameraControllerImpl*> shown = shown_cameras(game, size);
  const bool is_covered = game.extension->draw_backdrop(frame()) ||
                          (!shown.empty() && shown.front()->area_on(size).size() == size);
  if (!is_covered) {
    list_.clear(game.screen_options.background);
    renderer_.draw(list_, frame());
  }
  if (!game.takes_mouse()) moment.mouse_step = {};
  for (int number = 1; CameraControllerImpl * camera : shown) {
    const FrameProfile::Scope timed(profile(), FrameProfile::Part::camera, number++);
    StageImpl& stage = camera->stage();
    stage.simulation().interpolate(
        game.is_paused || stage.paused() ? 1 : game.pace.shown(moment.fraction));
    if (auto spare = camera->draw(frame(), moment, renderer_)) spare_ = std::move(spare);
    if (shows_solids) draw_solids(*camera, frame(), renderer_);
    // What a game picks does not depend on when frames are drawn.
    stage.simulation().interpolate(1);
  }
  return is_covered || !shown.empty();
}

void Screen::draw_overlay(const Runtime& game) {
  const FrameProfile::Scope timed(profile(), FrameProfile::Part::hud);
  // A replay may be shown in another size than it was played in.
  const Size size = game.hud->size();
  const bool is_stretched = size != frame().size();
  if (is_stretched) other_ = Surface(size);
  const SurfaceView target = is_stretched ? other_.view() : frame();
  list_.reset();
  if (game.particles) game.particles->paint(list_);
  renderer_.draw(list_, target);
  renderer_.draw(CanvasAccess::list(*game.hud), target);
  if (!is_stretched) return;
  list_.reset();
  list_.draw(Sprite(other_),
             Transform::scaling(to_vec2(frame().size()).x / size.width,
                                to_vec2(frame().size()).y / size.height),
             {.filter = Filter::bilinear});
  renderer_.draw(list_, frame());
}

ConstSurfaceView Screen::displayed(DisplayOptions options) {
  if (forced_.format != PixelFormat::xrgb8888) options.format = forced_.format;
  options.oval |= forced_.oval;
  options.interlaced |= forced_.interlaced;
  if (fields_of(options) == fields_of({})) {
    display_.reset();
    return frame();
  }
  if (!display_ || fields_of(options) != fields_of(display_options_))
    display_.emplace(display_options_ = options, renderer_);
  display_->take(frame());
  return display_->frame();
}

ConstSurfaceView Screen::draw(Runtime& game, Size window, Moment moment) {
  const Deadline::Clock::time_point start = Deadline::Clock::now();
  const Size size = game.screen_options.size.value_or(window);
  draw_cameras(game, size, moment);
  draw_overlay(game);
  if (const Color fade = game.host.fade.color(moment.fraction); fade.a > 0) {
    list_.reset();
    list_.fill(Rect::at({}, size), fade);
    renderer_.draw(list_, frame());
  }
  const FrameProfile::Scope presenting(profile(), FrameProfile::Part::presenting);
  if (profile_) {
    list_.reset();
    profile_->draw(list_, size);
    renderer_.draw(list_, frame());
  }
  const ConstSurfaceView shown = displayed(game.screen_options.display);
  const FrameProfile::Scope preparing(profile(), FrameProfile::Part::preparing);
  // A frame that was quick has time to spare, and a slow one hardly feels a tenth more.
  const Deadline::Clock::time_point now = Deadline::Clock::now();
  prepare(game, {std::max(start + std::chrono::milliseconds(5), now + (now - start) / 10)});
  return shown;
}

void Screen::prepare(const Runtime& game, Deadline deadline) {
  const Size size = game.screen();
  for (CameraControllerImpl* camera : shown_cameras(game, size)) {
    // A small one, such as a minimap, is not worth the memory.
    if (5 * area_of(camera->area_on(size).size()) > area_of(size)) camera->prepare(deadline);
  }
}

Sprite Screen::thumbnail(Runtime& game) {
  constexpr int width = 160;
  const Size screen = game.screen();
  const Size goal{width, std::clamp(width * screen.height / screen.width, 1, 2 * width)};
  // From above the scenery is at hand. In first person a smaller frame shows the same, and sooner.
  const std::vector<CameraControllerImpl*> shown = shown_cameras(game, screen);
  const bool is_small = !shown.empty() && std::ranges::all_of(shown, [](const auto* camera) {
    return camera->settings().first_person;
  });
  if (is_small) std::swap(own_, other_);
  if (!draw_cameras(game, is_small ? Size{2 * goal.width, 2 * goal.height} : screen, {1}))
    draw_overlay(game);
  Sprite picture(shrunk(frame(), goal));
  if (is_small) std::swap(own_, other_);
  return picture;
}

ConstSurfaceView Screen::draw(const Failure& failure, Size window, const std::string& advice) {
  constexpr double margin = 32;
  if (!failure_text_) failure_text_ = std::make_shared<TextCache>("");
  failure_text_->sweep();
  Canvas page = CanvasAccess::hud(failure_text_);
  CanvasAccess::restart(page, window);
  page.pen().clear(Color::black());
  if (frame().size() == window) page.image(Sprite(frame()), {});
  page.clear({28, 16, 22, 232});
  Vec2 place{margin, margin};
  const auto write = [&](const std::string& text, int size, Color color, double gap) {
    const double width = std::max(window.width - 2 * margin, 64.0);
    place.y +=
        gap + page.text(place, text.substr(0, 1500), {.size = size, .color = color, .width = width})
                  .height;
  };
  write(failure.what(), 22, {255, 214, 200}, 20);
  for (const std::string& call : failure.traceback) write(call, 16, {214, 214, 224}, 4);
  place.y += 16;
  write(advice, 16, {150, 200, 255}, 0);
  if (other_.size() != window) other_ = Surface(window);
  renderer_.draw(CanvasAccess::list(page), other_);
  return other_;
}

}  // namespace rhomb::game
