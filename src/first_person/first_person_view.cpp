#include "rhomb/first_person_view.hpp"

#include "core/spares.hpp"
#include "core/worker_pool.hpp"
#include "first_person/first_person_access.hpp"
#include "first_person/frame_drawer.hpp"
#include "first_person/start.hpp"
#include "pixel/bands.hpp"
#include "pixel/commands.hpp"
#include "pixel/renderer_access.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct FirstPersonView::State {
  class Picture;

  explicit State(const World& shown) : world(WorldAccess::share(shown)), scenes(*world) {}

  template <typename Use>
  void with_drawer(const Use& use) {
    std::unique_ptr<first_person::FrameDrawer> drawer = drawers.take();
    if (!drawer) drawer = std::make_unique<first_person::FrameDrawer>();
    use(*drawer);
    drawers.put_back(std::move(drawer));
  }

  std::shared_ptr<const WorldState> world;
  first_person::SceneMaker scenes;
  Spares<first_person::FrameDrawer> drawers;
};

class FirstPersonView::State::Picture final : public BandPicture {
 public:
  Picture(std::shared_ptr<State> state, first_person::Scene scene)
      : state_(std::move(state)), scene_(std::move(scene)) {}

  [[nodiscard]] Bands bands_for(const Rect& area, int threads) const override {
    return Bands::upright(area, threads);
  }

  void draw(const BandBuffer& canvas, std::optional<std::uint32_t> /*background*/,
            const Kernels& kernels) const override {
    state_->with_drawer(
        [&](first_person::FrameDrawer& drawer) { drawer.draw(scene_, canvas, kernels); });
  }

 private:
  std::shared_ptr<State> state_;
  first_person::Scene scene_;
};

FirstPersonView::FirstPersonView(const World& world) : state_(std::make_shared<State>(world)) {}

void FirstPersonAccess::prepare(const FirstPersonView& view, Position eye, Deadline deadline) {
  view.state_->scenes.prepare(eye, deadline);
}

Eye FirstPersonView::start() const {
  return first_person::find_start(*state_->world);
}

void FirstPersonView::paint(Size frame, const Eye& eye, DrawList& list) const {
  DrawListAccess::commands(list).add_picture(
      Rect::at({}, frame),
      std::make_shared<State::Picture>(state_, state_->scenes.make(frame, eye)));
}

void FirstPersonView::draw_one_bit(const SurfaceView& target, const Eye& eye, Fill fill,
                                   Renderer& renderer) const {
  if (target.format() != PixelFormat::mono) throw Error("the one-bit look needs a mono surface");
  constexpr std::array<PlanePattern, 3> patterns{{{0b1111, 0}, {0b0001, 0b0100}, {0, 0}}};
  const first_person::Scene scene = state_->scenes.make(target.size(), eye);
  const Bands bands = Bands::upright(target.bounds(), renderer.threads());
  RendererAccess::pool(renderer).run(bands.count(), [&](int band, int /*worker*/) {
    state_->with_drawer([&](first_person::FrameDrawer& drawer) {
      drawer.draw_one_bit(scene, bands[band], patterns.at(index_of(fill)), target,
                          RendererAccess::kernels(renderer));
    });
  });
}

std::optional<Hit> FirstPersonView::pick(Size frame, const Eye& eye, Point pixel) const {
  return pick(frame, eye, pixel, {});
}

std::optional<Hit> FirstPersonView::pick(Size frame, const Eye& eye, Point pixel,
                                         const PickFilter& filter) const {
  const first_person::Scene scene = state_->scenes.make(frame, eye, pixel, &filter);
  std::optional<Hit> hit;
  if (Rect::at({}, frame).contains(pixel))
    state_->with_drawer(
        [&](first_person::FrameDrawer& drawer) { hit = drawer.pick(scene, pixel); });
  return hit;
}

std::optional<Vec2> FirstPersonView::project(Size frame, const Eye& eye, Position position) const {
  const first_person::Projection projection(*state_->world, frame, eye);
  const Vec3 seen = projection.clip(to_vec3(position - projection.eye));
  if (seen.z < 1.0 / 64) return std::nullopt;
  return Vec2{seen.x / seen.z, seen.y / seen.z};
}

}  // namespace rhomb
