// Shows a Tiled map in a window. Drag it with the mouse.

#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

int main(int count, char** words) try {
  if (count != 2) throw Error("usage: scroll_map MAP");
  const EditorView map(std::make_shared<tiled::Document>(tiled::load(words[1])));
  const Painter painter = [&](const Rect& area, DrawList& list) { map.paint(area, {}, list); };

  Window window;
  Renderer renderer;
  VirtualScreen screen;
  Point corner{(map.size().width - window.size().width) / 2,
               (map.size().height - window.size().height) / 2};
  for (Input input; !input.closed; input = window.poll(100)) {
    if (input.held.contains("mouse left")) corner = corner - input.mouse_step;
    window.present(screen.show(Rect::at(corner, window.size()), painter, renderer));
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
