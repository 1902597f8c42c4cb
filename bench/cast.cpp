#include "cast.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "generator/characters.hpp"
#include "rhomb/error.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::bench {
namespace {

std::filesystem::path flare_folder() {
  return std::filesystem::path(RHOMB_FLARE) / "mods/fantasycore";
}

/// Adds the frames of the section [run].
void add_flare_animation(const std::filesystem::path& file, std::vector<Pose>& cast) {
  std::istringstream lines(read_file(file));
  Surface sheet;
  std::string section;
  const std::size_t before = cast.size();
  for (std::string text; std::getline(lines, text);) {
    std::string line(trimmed(text));
    if (line.starts_with('[')) section = line;
    if (line.starts_with("image=")) {
      sheet = load_image(resolve_reference(flare_folder(), line.substr(6)));
    }
    if (section != "[run]" || !line.starts_with("frame=")) continue;
    std::ranges::replace(line, ',', ' ');
    std::istringstream fields(line.substr(6));
    int unused = 0;
    Rect area;
    Point feet;
    if (!(fields >> unused >> unused >> area.x >> area.y >> area.width >> area.height >> feet.x >>
          feet.y)) {
      throw Error(file, in_quotes(text), "a frame has eight numbers");
    }
    cast.push_back({Sprite(sheet, area), feet});
  }
  if (cast.size() == before) throw Error(file, "", "it has no frames under [run]");
}

}  // namespace

bool has_flare() {
  return std::filesystem::exists(flare_folder());
}

std::vector<Pose> load_cast(bool from_flare) {
  std::vector<Pose> cast;
  if (from_flare) {
    for (const char* name : {"goblin.txt", "skeleton.txt", "zombie.txt"}) {
      add_flare_animation(flare_folder() / "animations/enemies" / name, cast);
    }
    return cast;
  }
  const Sprite figures = generator::walking_figures();
  cast.reserve(static_cast<std::size_t>(figures.frame_count()));
  for (int frame = 0; frame < figures.frame_count(); ++frame) {
    cast.push_back({Sprite(figures.pixels(frame)), generator::figure_feet});
  }
  return cast;
}

}  // namespace rhomb::bench
