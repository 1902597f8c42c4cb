#include "formats/tiled/layer_choice.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace rhomb::tiled {
namespace {

bool is_among(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::any_of(
      names, [&](const std::string& other) { return equal_ignoring_case(name, other); });
}

}  // namespace

bool is_chosen(const FlatLayer& layer, const LayerChoice& choice) {
  const auto named_in = [&](const std::vector<std::string>& names) {
    return std::ranges::any_of(layer.lineage,
                               [&](const Layer* one) { return is_among(names, one->name); });
  };
  const auto& content = layer.layer->content;
  const bool of_kind = std::holds_alternative<TileLayer>(content)     ? choice.tile_layers
                       : std::holds_alternative<ObjectLayer>(content) ? choice.object_layers
                                                                      : choice.image_layers;
  return of_kind && (layer.visible || choice.hidden_layers) && !named_in(choice.hide_layers) &&
         (choice.show_layers.empty() || named_in(choice.show_layers));
}

bool is_chosen(const Object& object, const LayerChoice& choice) {
  return object.visible && !is_among(choice.hide_objects, object.name) &&
         (choice.show_objects.empty() || is_among(choice.show_objects, object.name));
}

std::vector<const Object*> objects_in_order(const ObjectLayer& layer, const LayerChoice& choice) {
  std::vector<const Object*> objects;
  for (const Object& object : layer.objects) {
    if (is_chosen(object, choice)) objects.push_back(&object);
  }
  if (layer.top_down) {
    std::ranges::stable_sort(objects, {}, [](const Object* object) { return object->position.y; });
  }
  return objects;
}

std::uint8_t opacity_byte(double opacity) {
  return static_cast<std::uint8_t>(255 * static_cast<int>(std::clamp(opacity, 0.0, 1.0) * 256) >>
                                   8);
}

}  // namespace rhomb::tiled
