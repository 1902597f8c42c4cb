#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  const auto document = std::make_shared<tiled::Document>(tiled::load(file_of(".tmx", bytes), {1}));
  const EditorView view(document);
  DrawList list;
  const Rect area{view.size().width / 2 - 48, view.size().height / 2 - 32, 96, 64};
  view.paint(area, {}, list);
  Surface frame(area.size());
  Renderer({.threads = 1}).draw(list, frame, {.origin = area.corner()});
  World world = tiled::make_world(*document);
  play(world);
}
