#include <algorithm>
#include <optional>
#include <utility>

#include "core/cell_geometry.hpp"
#include "formats/tiled/editor/layer_painter.hpp"
#include "formats/tiled/editor/marks.hpp"
#include "formats/tiled/layer_choice.hpp"
#include "pixel/rows.hpp"

namespace rhomb::editor {
namespace {

struct ShownObject {
  Vec2 position;
  std::uint8_t opacity = 255;
  std::optional<tiled::TilePicture> tile{};
  std::vector<ShapeMark> marks{};
  Extent extent{};  // In the layer, without the width of lines.
};

void draw_mark(ShapeMark mark, const Transform& placement, std::uint8_t opacity, DrawList& list) {
  for (Contour& contour : mark.contours) {
    for (Vec2& point : contour) point = placement(point);
  }
  mark.color.a = static_cast<std::uint8_t>(divide_by_255(std::uint32_t{mark.color.a} * opacity));
  if (mark.line_width > 0) {
    list.stroke(mark.contours.front(), mark.color, mark.line_width);
  } else {
    list.fill(mark.contours, mark.color, mark.rule);
  }
}

class ObjectPainter final : public LayerPainter {
 public:
  ObjectPainter(const tiled::Map& map, const tiled::FlatLayer& flat, LayerResources& resources) {
    constexpr Color grey{160, 160, 164};
    const auto& layer = std::get<tiled::ObjectLayer>(flat.layer->content);
    const CellGeometry geometry(map.grid, map.size.height);
    for (const tiled::Object* object : objects_in_order(layer, resources.choice)) {
      ShownObject shown{geometry.from_object_space()(object->position),
                        tiled::opacity_byte(flat.opacity * object->opacity)};
      if (object->tile) {
        shown.tile = resources.pictures.of_object(map, *object, flat.tint);
        shown.extent = shown.tile->extent;
      } else {
        shown.marks = marks_of(*object, layer.color.value_or(grey), geometry, resources.typesetter);
        rotate(shown, object->rotation);
      }
      shown.extent = shown.extent.moved(shown.position);
      if (objects_.size() % batch_size == 0) batches_.emplace_back();
      batches_.back().add(shown.extent);
      objects_.push_back(std::move(shown));
    }
  }

  void paint(const Pass& pass, DrawList& list) const override {
    for_each_object(pass, [&](const ShownObject& object) {
      if (object.tile) {
        DrawOptions options = pass.options;
        options.opacity = object.opacity;
        object.tile->at(pass.milliseconds)
            .draw(list, object.position + pass.shift, pass.scale, options);
      }
      for (const ShapeMark& mark : object.marks) {
        draw_mark(mark, pass.to_picture() * Transform::translation(object.position), object.opacity,
                  list);
      }
    });
  }

  void add_changes(const Pass& pass, std::int64_t earlier,
                   std::vector<Rect>& changes) const override {
    for_each_object(pass, [&](const ShownObject& object) {
      if (object.tile && &object.tile->at(earlier) != &object.tile->at(pass.milliseconds)) {
        changes.push_back(pass.pixels_of(object.extent));
      }
    });
  }

 private:
  /// Objects that follow each other mostly lie near each other, and are passed over together.
  static constexpr std::size_t batch_size = 64;

  static void rotate(ShownObject& object, double degrees) {
    const Transform rotation = Transform::rotation(degrees);
    for (ShapeMark& mark : object.marks) {
      for (Contour& contour : mark.contours) {
        for (Vec2& point : contour) object.extent.add(point = rotation(point));
      }
    }
  }

  template <typename Visit>
  void for_each_object(const Pass& pass, const Visit& visit) const {
    const Extent seen = pass.seen.grown(widest_line / std::min(pass.scale.x, pass.scale.y));
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
      if (!batches_[batch].meets(seen)) continue;
      const std::size_t end = std::min(objects_.size(), (batch + 1) * batch_size);
      for (std::size_t i = batch * batch_size; i < end; ++i) {
        if (objects_[i].extent.meets(seen)) visit(objects_[i]);
      }
    }
  }

  std::vector<ShownObject> objects_;
  std::vector<Extent> batches_;
};

}  // namespace

std::unique_ptr<LayerPainter> object_painter(const tiled::Map& map, const tiled::FlatLayer& flat,
                                             LayerResources& resources) {
  return std::make_unique<ObjectPainter>(map, flat, resources);
}

}  // namespace rhomb::editor
