#include "formats/tiled/world/model_traits.hpp"

#include <sstream>

#include <fmt/format.h>

#include "core/strings.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/art/model_files.hpp"
#include "formats/tiled/world/traits.hpp"

namespace rhomb::tiled {

ArtOptions art_options(const PropertyReader& reader, const std::filesystem::path& file) {
  ArtOptions options;
  const int width = reader.whole("frame_width", 0, Sprite::max_side).value_or(0);
  const int height = reader.whole("frame_height", 0, Sprite::max_side).value_or(0);
  if (width > 0 || height > 0)
    options.frame = {width > 0 ? width : height, height > 0 ? height : width};
  if (art::may_have_layers(file) && reader.text("layers"))
    options.layers = names_in(reader, "layers");
  options.rows = names_in(reader, "rows");
  options.milliseconds = reader.whole("frame_duration", 1, 1 << 24).value_or(options.milliseconds);
  options.voxels_per_cell =
      reader.number("voxels_per_cell", 0.25, 1024).value_or(options.voxels_per_cell);
  options.front = reader.number("front", -360, 360).value_or(0);
  if (art::is_model(file)) options.scale = reader.number("scale", 1e-4, 1e4).value_or(1);
  return options;
}

std::string key_of(const std::filesystem::path& file, const ArtOptions& options) {
  const Size frame = options.frame.value_or(Size{});
  return fmt::format("{} {} {} {} {} {} {} {} {}", file.string(), frame.width, frame.height,
                     fmt::join(options.rows, ","), options.milliseconds, options.voxels_per_cell,
                     options.front, options.scale, fmt::join(options.layers, ","));
}

std::optional<std::filesystem::path> model_in(const PropertyReader& reader) {
  std::optional<std::filesystem::path> file = reader.file("model");
  if (art::is_model(std::string(trimmed(reader.text("model").value_or("")))))
    file = reader.path("model");
  return file && art::is_model(*file) ? file : std::nullopt;
}

void read_collision(const PropertyReader& reader, Type& type) {
  if (!reader.text("collision")) return;
  type.collision = reader.choice<Collision>("collision", {"box", "mesh"}).value_or(Collision::box);
  if (type.collision == Collision::mesh && solid_by(reader).value_or(true))
    type.blocks = Blocks::everything;
}

std::vector<std::string> names_in(const PropertyReader& reader, const char* property) {
  std::vector<std::string> names;
  std::istringstream all(reader.reference(property).value_or(""));
  for (std::string name; std::getline(all, name, ',');) names.emplace_back(trimmed(name));
  return names;
}

}  // namespace rhomb::tiled
