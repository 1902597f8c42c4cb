#include "script/runtime/screen.hpp"

#include "core/numbers.hpp"

namespace rhomb::script {
namespace {

auto fields_of(const game::DisplayOptions& options) {
  return std::tuple(options.format, options.oval, options.interlaced,
                    options.mask.frame_count() > 0 ? options.mask.pixels().row(0) : nullptr);
}

}  // namespace

void Screen::draw_cameras(Game& game, game::Viewpoint::Moment moment) {
  std::vector<game::Viewpoint*> shown;
  bool is_covered = false;
  for (const std::shared_ptr<LuaWorld>& realm : game.realms) {
    realm->stage().simulation.interpolate(game.is_paused || realm->is_paused ? 1 : moment.fraction);
    for (const auto& viewpoint : realm->stage().viewpoints) {
      if (!viewpoint->outlook().visible) continue;
      if (viewpoint->area_on(frame().size()).size() == frame().size()) {
        shown.clear();
        is_covered = true;
      }
      shown.push_back(viewpoint.get());
    }
  }
  if (!is_covered) {
    list_.clear(game.screen_options.background);
    renderer_.draw(list_, frame());
  }
  if (!game.takes_mouse()) moment.mouse_step = {};
  for (game::Viewpoint* viewpoint : shown) {
    if (auto spare = viewpoint->draw(frame(), moment, renderer_)) spare_ = std::move(spare);
  }
  // What a script picks does not depend on when frames are drawn.
  for (const std::shared_ptr<LuaWorld>& realm : game.realms)
    realm->stage().simulation.interpolate(1);
}

void Screen::draw_overlay(const Game& game) {
  // A replay may be shown in another size than it was played in.
  const Size size = game.hud->size();
  const bool is_stretched = size != frame().size();
  if (is_stretched) other_ = Surface(size);
  const SurfaceView target = is_stretched ? other_.view() : frame();
  list_.reset();
  if (game.particles) game.particles->paint(list_);
  renderer_.draw(list_, target);
  renderer_.draw(game.hud->list(), target);
  if (!is_stretched) return;
  list_.reset();
  list_.draw(Sprite(other_),
             Transform::scaling(to_vec2(frame().size()).x / size.width,
                                to_vec2(frame().size()).y / size.height),
             {.filter = Filter::bilinear});
  renderer_.draw(list_, frame());
}

ConstSurfaceView Screen::displayed(game::DisplayOptions options) {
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

ConstSurfaceView Screen::draw(Game& game, Size window, game::Viewpoint::Moment moment) {
  const Size size = game.screen_options.size.value_or(window);
  spare_.reset();
  if (own_.size() != size) own_ = Surface(size, PixelFormat::xrgb8888);
  draw_cameras(game, moment);
  draw_overlay(game);
  return displayed(game.screen_options.display);
}

ConstSurfaceView Screen::draw(const ScriptError& error, Size window, const std::string& advice) {
  constexpr double margin = 32;
  game::Easel page;
  page.restart(window);
  page.pen().clear(Color::black());
  if (frame().size() == window) page.image(Sprite(frame()), {}, {});
  page.clear({28, 16, 22, 232});
  Vec2 place{margin, margin};
  const auto write = [&](const std::string& text, int size, Color color, double gap) {
    const double width = std::max(window.width - 2 * margin, 64.0);
    place.y += gap + page.text(lettering_, place, text.substr(0, 1500),
                               {.size = size, .color = color, .width = width})
                         .height;
  };
  write(error.what(), 22, {255, 214, 200}, 20);
  for (const std::string& call : error.traceback) write(call, 16, {214, 214, 224}, 4);
  place.y += 16;
  write(advice, 16, {150, 200, 255}, 0);
  lettering_.sweep();
  if (other_.size() != window) other_ = Surface(window);
  renderer_.draw(page.list(), other_);
  return other_;
}

}  // namespace rhomb::script
