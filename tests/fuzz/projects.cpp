#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  file_of("game.tiled-project", bytes);
  const tiled::Document document = tiled::load(file_of(".tmj", R"({"orientation": "isometric",
    "width": 2, "height": 2, "tilewidth": 8, "tileheight": 4, "class": "map", "layers": [
      {"type": "objectgroup", "class": "layer", "objects": [{"type": "Crate"}, {"type": "door"}]}],
    "properties": [{"name": "door", "type": "class", "propertytype": "Door",
                    "value": {"sound": "a.wav", "lamp": {"bulb": "round"}}}]})"),
                                               {1});
  draw(tiled::make_world(document));
}
