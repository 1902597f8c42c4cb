#include "harness.hpp"
#include "pixel/text/bitmap_font.hpp"
#include "pixel/text/layout.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  const std::unique_ptr<Typeface> face = bitmap_face(BitmapFont::read(file_of(".fnt", bytes)));
  const TextLayout layout("AV 12, éא\nA",
                          [&](int rank) { return rank == 0 ? face.get() : nullptr; },
                          {.size = 24, .width = 40, .wrap = true});
  Renderer renderer({.threads = 1});
  for (const TextLayout::Glyph& glyph : layout.glyphs)
    face->picture({.id = glyph.id, .size = 24}, renderer);
}
