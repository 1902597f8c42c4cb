#include "rhomb/editor_view.hpp"

#include <algorithm>
#include <utility>

#include "formats/tiled/editor/layer_painter.hpp"
#include "formats/tiled/framing.hpp"
#include "formats/tiled/layer_choice.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

struct ShownLayer {
  [[nodiscard]] editor::Pass pass(const Rect& area, const Lens& lens) const {
    if (!(lens.scale.x > 0 && lens.scale.y > 0)) throw Error("a scale must be above 0");
    Vec2 moved = shift;
    if (lens.parallax_centre) {
      const Vec2 away = *lens.parallax_centre - parallax_origin;
      moved = moved + Vec2{away.x * (1 - parallax.x), away.y * (1 - parallax.y)};
    }
    const Transform unscaled = Transform::scaling(1 / lens.scale.x, 1 / lens.scale.y);
    return {.seen = Extent::of(area).grown(1).through(unscaled).moved(-moved),
            .shift = moved,
            .scale = lens.scale,
            .milliseconds = lens.milliseconds,
            .options = {.opacity = opacity,
                        .blend = blend,
                        .filter = lens.filter,
                        .soft_edges = lens.soft_edges}};
  }

  std::unique_ptr<editor::LayerPainter> painter;
  Vec2 shift;
  Vec2 parallax;
  Vec2 parallax_origin;  // In the picture.
  std::uint8_t opacity;
  BlendMode blend;
};

std::unique_ptr<editor::LayerPainter> painter_for(const tiled::Map& map,
                                                  const tiled::FlatLayer& flat,
                                                  editor::LayerResources& resources) {
  const auto& content = flat.layer->content;
  if (std::holds_alternative<tiled::TileLayer>(content)) return tile_painter(map, flat, resources);
  if (std::holds_alternative<tiled::ImageLayer>(content)) return image_painter(flat, resources);
  return object_painter(map, flat, resources);
}

}  // namespace

struct EditorView::State {
  std::shared_ptr<const tiled::Document> document;
  Rect frame;
  std::vector<ShownLayer> layers;
};

EditorView::EditorView(std::shared_ptr<const tiled::Document> document,
                       const tiled::LayerChoice& choice) {
  if (!document) throw Error("an editor view needs a document");
  auto state = std::make_unique<State>();
  state->frame = frame_of(*document);
  editor::LayerResources resources{choice};
  for (const tiled::Map& map : document->maps) {
    const Vec2 corner = to_vec2(map.position - state->frame.corner());
    for (const tiled::FlatLayer& flat : flatten_layers(map)) {
      auto painter = is_chosen(flat, choice) ? painter_for(map, flat, resources) : nullptr;
      if (!painter) continue;
      state->layers.push_back({.painter = std::move(painter),
                               .shift = corner + flat.offset,
                               .parallax = flat.parallax,
                               .parallax_origin = corner + map.parallax_origin,
                               .opacity = tiled::opacity_byte(flat.opacity),
                               .blend = flat.layer->blend});
    }
  }
  state->document = std::move(document);
  state_ = std::move(state);
}

EditorView::EditorView(EditorView&&) noexcept = default;
EditorView& EditorView::operator=(EditorView&&) noexcept = default;
EditorView::~EditorView() = default;

Size EditorView::size() const {
  return state_->frame.size();
}

bool EditorView::has_parallax() const {
  return std::ranges::any_of(state_->layers, [](const ShownLayer& layer) {
    return layer.parallax != Vec2{1, 1};
  });
}

void EditorView::paint(const Rect& area, const Lens& lens, DrawList& list) const {
  for (const ShownLayer& layer : state_->layers) layer.painter->paint(layer.pass(area, lens), list);
}

std::vector<Rect> EditorView::changes(const Rect& area, const Lens& lens,
                                      std::int64_t earlier_milliseconds) const {
  std::vector<Rect> changed;
  for (const ShownLayer& layer : state_->layers) {
    layer.painter->add_changes(layer.pass(area, lens), earlier_milliseconds, changed);
  }
  return changed;
}

}  // namespace rhomb
