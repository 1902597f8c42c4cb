#include "game/screen.hpp"

#include "core/numbers.hpp"
#include "game/canvas_access.hpp"
#include "game/runtime.hpp"

namespace rhomb::game {
namespace {

auto fields_of(const DisplayOptions& options) {
  return std::tuple(options.format, options.oval, options.interlaced, pixels_of(options.mask));
}

}  // namespace

bool Screen::draw_cameras(Runtime& game, Size size, Moment moment) {
  spare_.reset();
  if (own_.size() != size) own_ = Surface(size, PixelFormat::xrgb8888);
  std::vector<CameraControllerImpl*> shown;
  bool is_covered = game.extension->draw_backdrop(frame());
  for (const std::shared_ptr<StageImpl>& stage : game.stages) {
    for (const auto& camera : stage->controllers()) {
      if (!camera->settings().visible) continue;
      if (camera->area_on(size).size() == size) {
        shown.clear();
        is_covered = true;
      }
      shown.push_back(camera.get());
    }
  }
  if (!is_covered) {
    list_.clear(game.screen_options.background);
    renderer_.draw(list_, frame());
  }
  if (!game.takes_mouse()) moment.mouse_step = {};
  for (CameraControllerImpl* camera : shown) {
    StageImpl& stage = camera->stage();
    stage.simulation().interpolate(game.is_paused || stage.paused() ? 1 : moment.fraction);
    if (auto spare = camera->draw(frame(), moment, renderer_)) spare_ = std::move(spare);
    // What a game picks does not depend on when frames are drawn.
    stage.simulation().interpolate(1);
  }
  return is_covered || !shown.empty();
}

void Screen::draw_overlay(const Runtime& game) {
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
  draw_cameras(game, game.screen_options.size.value_or(window), moment);
  draw_overlay(game);
  return displayed(game.screen_options.display);
}

Sprite Screen::thumbnail(Runtime& game) {
  constexpr int width = 160;
  if (!draw_cameras(game, game.screen(), {1})) draw_overlay(game);
  Sprite picture(frame());
  const Size goal{width,
                  std::clamp(width * frame().size().height / frame().size().width, 1, 2 * width)};
  // By halves, so that each pixel counts.
  while (picture.size() != goal) {
    const Size size = picture.size();
    Surface smaller({std::max(size.width / 2, goal.width), std::max(size.height / 2, goal.height)},
                    PixelFormat::xrgb8888);
    list_.reset();
    list_.draw(picture,
               Transform::scaling(to_vec2(smaller.size()).x / size.width,
                                  to_vec2(smaller.size()).y / size.height),
               {.filter = Filter::bilinear});
    renderer_.draw(list_, smaller);
    picture = Sprite(smaller);
  }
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
