#include "pixel/text/typeface.hpp"

// C++20 has no other way to take a file into a program.
asm(".pushsection .rodata\n"
    "rhomb_font_start: .incbin \"" RHOMB_DEFAULT_FONT
    "\"\n"
    "rhomb_font_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char rhomb_font_start[], rhomb_font_end[];

std::string_view rhomb::default_font() {
  return {rhomb_font_start, rhomb_font_end};
}
