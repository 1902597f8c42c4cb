#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include <pixman.h>

#include "core/numbers.hpp"
#include "core/worker_pool.hpp"
#include "peers/peers.hpp"
#include "pixel/regions.hpp"
#include "pixel/rows.hpp"

namespace rhomb::bench {
namespace {

using Image = std::shared_ptr<pixman_image_t>;

Image wrap(const ConstSurfaceView& view, pixman_format_code_t format) {
  return {pixman_image_create_bits(format, view.size().width, view.size().height,
                                   const_cast<std::uint32_t*>(words_of(view, 0)),
                                   static_cast<int>(view.pitch())),
          pixman_image_unref};
}

/// Draws on one frame, for one thread.
class PixmanCanvas {
 public:
  PixmanCanvas(std::span<const Sprite> art, std::shared_ptr<Surface> frame)
      : frame_(std::move(frame)), target_(wrap(*frame_, PIXMAN_x8r8g8b8)) {
    for (const Sprite& sprite : art) {
      pieces_.push_back(
          {wrap(sprite.pixels(), is_opaque(sprite) ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8),
           sprite.size()});
    }
  }

  void draw(const Shot& shot, const Rect& clip) const {
    if (shot.clear) {
      pixman_fill(words_of(frame_->view(), 0), static_cast<int>(frame_->view().pitch() / 4), 32,
                  clip.x, clip.y, clip.width, clip.height, 0);
    }
    for (const auto& [index, corner] : shot.blits) {
      const Piece& piece = pieces_[index];
      const Rect part = intersect(Rect::at(corner, piece.size), clip);
      if (part.empty()) continue;
      pixman_image_composite32(PIXMAN_OP_OVER, piece.image.get(), nullptr, target_.get(),
                               part.x - corner.x, part.y - corner.y, 0, 0, part.x, part.y,
                               part.width, part.height);
    }
  }

 private:
  struct Piece {
    Image image;
    Size size;
  };

  std::shared_ptr<Surface> frame_;
  Image target_;
  std::vector<Piece> pieces_;
};

std::shared_ptr<Surface> new_frame() {
  return std::make_shared<Surface>(frame_size, PixelFormat::xrgb8888);
}

/// One step of scrolling.
struct Scroll {
  Point way;
  std::vector<std::pair<Rect, Shot>> strips;
};

Scroll plan_scroll(const Stage& stage, const Shot& shot, int step) {
  const Rect window = stage.journey_window(step);
  const Rect before = stage.journey_window((step > 0 ? step : Stage::journey_steps) - 1);
  Scroll scroll{window.corner() - before.corner(), {}};
  std::vector<Rect> strips;
  subtract(Rect::at({}, frame_size), before.moved(-window.corner()), strips);
  for (const Rect& strip : strips) {
    std::erase_if(scroll.strips.emplace_back(strip, shot).second.blits, [&](const Blit& blit) {
      return intersect(Rect::at(blit.corner, stage.art()[blit.art].size()), strip).empty();
    });
  }
  return scroll;
}

/// In one move. What wraps from row to row lands in a strip that is drawn anew.
void shift(const SurfaceView& frame, Point way) {
  const std::ptrdiff_t bytes = way.y * frame.pitch() + std::ptrdiff_t{4} * way.x;
  std::memmove(frame.row(0) + std::max<std::ptrdiff_t>(-bytes, 0),
               frame.row(0) + std::max<std::ptrdiff_t>(bytes, 0),
               to_size(frame.pitch() * frame.size().height - std::abs(bytes)));
}

}  // namespace

bool is_opaque(const Sprite& sprite) {
  for (int y = 0; y < sprite.size().height; ++y) {
    const std::span row(words_of(sprite.pixels(), y),
                        static_cast<std::size_t>(sprite.size().width));
    if (std::ranges::min(row) < alpha_bits) return false;
  }
  return true;
}

Blitter pixman_blitter(std::span<const Sprite> art) {
  const auto frame = new_frame();
  return [frame, canvas = PixmanCanvas(art, frame)](const Shot& shot) {
    canvas.draw(shot, Rect::at({}, frame_size));
    return frame->view();
  };
}

Blitter pixman_blitter_on_two_threads(std::span<const Sprite> art) {
  const auto frame = new_frame();
  return [frame, pool = std::make_shared<WorkerPool>(2),
          canvases =
              std::array{PixmanCanvas(art, frame), PixmanCanvas(art, frame)}](const Shot& shot) {
    constexpr int rows = frame_size.height / 2;
    pool->run(2, [&](int half, int /*worker*/) {
      canvases[to_size(half)].draw(shot, {0, half * rows, frame_size.width, rows});
    });
    return frame->view();
  };
}

std::function<ConstSurfaceView(int step)> pixman_scroller(const Stage& stage,
                                                          const std::vector<Shot>& shots) {
  std::vector<Scroll> scrolls;
  for (const Shot& shot : shots) scrolls.push_back(plan_scroll(stage, shot, count_of(scrolls)));
  const auto frame = new_frame();
  const PixmanCanvas canvas(stage.art(), frame);
  canvas.draw(shots.back(), Rect::at({}, frame_size));
  return [frame, canvas, scrolls](int step) {
    const Scroll& scroll = scrolls[to_size(step)];
    shift(*frame, scroll.way);
    for (const auto& [strip, shot] : scroll.strips) canvas.draw(shot, strip);
    return frame->view();
  };
}

}  // namespace rhomb::bench
