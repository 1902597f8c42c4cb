#include "core/embedded.hpp"
#include "pixel/text/typeface.hpp"

namespace rhomb {

std::span<const EmbeddedFile> font_files();

std::string_view default_font() {
  return font_files().front().source;
}

}  // namespace rhomb
