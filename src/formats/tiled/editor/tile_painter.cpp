#include <algorithm>
#include <cmath>

#include "core/cell_geometry.hpp"
#include "formats/tiled/editor/layer_painter.hpp"
#include "formats/tiled/framing.hpp"

namespace rhomb::editor {
namespace {

using tiled::TileLayer;
using tiled::TilePicture;

class TilePainter final : public LayerPainter {
 public:
  TilePainter(const tiled::Map& map, const tiled::FlatLayer& flat, LayerResources& resources)
      : layer_(&std::get<TileLayer>(flat.layer->content)),
        geometry_(map.grid, map.size.height),
        rounding_(rounding_shift(map, *layer_)) {
    for (const tiled::TileRef& tile : layer_->tiles()) {
      const TilePicture& picture =
          pictures_.emplace_back(resources.pictures.of_cell(map, tile, flat.tint));
      reach_.add(picture.extent.grown(2));
      if (picture.timeline.moves()) animated_.push_back(&picture - pictures_.data());
    }
  }

  void paint(const Pass& pass, DrawList& list) const override {
    for_each_tile(pass, [&](const TilePicture& picture, Vec2 anchor) {
      picture.at(pass.milliseconds).draw(list, anchor + pass.shift, pass.scale, pass.options);
    });
  }

  void add_changes(const Pass& pass, std::int64_t earlier,
                   std::vector<Rect>& changes) const override {
    const auto changed = [&](const TilePicture& picture) {
      return &picture.at(earlier) != &picture.at(pass.milliseconds);
    };
    if (std::ranges::none_of(animated_, [&](auto i) { return changed(pictures_[to_size(i)]); })) {
      return;
    }
    for_each_tile(pass, [&](const TilePicture& picture, Vec2 anchor) {
      if (changed(picture)) changes.push_back(pass.pixels_of(picture.extent.moved(anchor)));
    });
  }

 private:
  template <typename Visit>
  void for_each_tile(const Pass& pass, const Visit& visit) const {
    constexpr int side = TileLayer::chunk_side;
    geometry_.for_each_run(pass.seen.reached_by(reach_), layer_->bounds(), [&](const CellRun& run) {
      Cell cell = run.first;
      Cell corner{1, 1};  // Of no chunk.
      const TileLayer::Chunk* chunk = nullptr;
      for (int i = 0; i < run.count; ++i, cell = {cell.x + run.step.x, cell.y + run.step.y}) {
        if (const Cell own{cell.x & -side, cell.y & -side}; own != corner) {
          corner = own;
          chunk = layer_->chunk_at(cell);
        }
        if (chunk == nullptr) continue;
        const auto number = (*chunk)[to_size((cell.y - corner.y) * side + cell.x - corner.x)];
        if (number == 0) continue;
        const TilePicture& picture = pictures_[number - 1];
        Vec2 anchor = geometry_.anchor(cell) + rounding_;
        anchor.x = std::ceil(anchor.x);
        if (picture.extent.moved(anchor).meets(pass.seen)) visit(picture, anchor);
      }
    });
  }

  const TileLayer* layer_;
  CellGeometry geometry_;
  Vec2 rounding_;
  std::vector<TilePicture> pictures_;
  std::vector<std::ptrdiff_t> animated_;
  Extent reach_;  // Of any tile from its anchor.
};

}  // namespace

std::unique_ptr<LayerPainter> tile_painter(const tiled::Map& map, const tiled::FlatLayer& flat,
                                           LayerResources& resources) {
  return std::make_unique<TilePainter>(map, flat, resources);
}

}  // namespace rhomb::editor
