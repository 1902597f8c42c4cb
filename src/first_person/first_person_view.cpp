#include "rhomb/first_person_view.hpp"

#include "core/spares.hpp"
#include "first_person/billboards.hpp"
#include "first_person/solid_drawer.hpp"
#include "pixel/commands.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct FirstPersonView::State {
  struct Tools {
    first_person::PortalWalk walk;
    first_person::SolidDrawer solids;
    first_person::BillboardDrawer billboards;
  };

  std::shared_ptr<const WorldState> world;
  Spares<Tools> spares;
};

class FirstPersonView::Picture final : public BandPicture {
 public:
  Picture(std::shared_ptr<State> state, const first_person::Projection& projection,
          bool sees_things)
      : state_(std::move(state)), projection_(projection) {
    if (sees_things) posters_ = posters_of(*state_->world, projection_);
  }

  /// Each band walks through the portals for itself, so they are tall.
  [[nodiscard]] Size band_size() const override { return {128, 4096}; }

  void draw(const Canvas& canvas, std::optional<std::uint32_t> /*background*/,
            const Kernels& kernels) const override {
    std::unique_ptr<State::Tools> tools = state_->spares.take();
    if (!tools) tools = std::make_unique<State::Tools>();
    const world::Sectors& sectors = state_->world->sectors;
    const first_person::Sighting& seen = tools->walk.look(sectors, projection_, canvas.area);
    tools->solids.draw(sectors, projection_, seen, canvas, kernels);
    tools->billboards.draw(sectors, projection_, seen, posters_, canvas, kernels);
    state_->spares.put_back(std::move(tools));
  }

 private:
  std::shared_ptr<State> state_;
  first_person::Projection projection_;
  std::vector<first_person::Poster> posters_;
};

FirstPersonView::FirstPersonView(const World& world) : state_(std::make_shared<State>()) {
  state_->world = WorldAccess::share(world);
  if (state_->world->sectors.sectors.empty())
    throw Error("this world has no sectors to be seen in first person");
}

bool FirstPersonView::is_inside(Position place) const {
  return state_->world->sectors.find(place).has_value();
}

void FirstPersonView::paint(Size frame, const Eye& eye, DrawList& list) const {
  const first_person::Projection projection(state_->world->sectors, frame, eye);
  if (!projection.sector) return list.fill(Rect::at({}, frame), state_->world->options.background);
  DrawListAccess::commands(list).add_picture(
      Rect::at({}, frame), std::make_shared<Picture>(state_, projection, eye.sees_things));
}

}  // namespace rhomb
