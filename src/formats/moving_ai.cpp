#include "rhomb/moving_ai.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "rhomb/error.hpp"
#include "world/world_state.hpp"

namespace rhomb::moving_ai {
namespace {

constexpr int longest_side = 8192;
constexpr int cell_pixels = 4;

/// The lines of a file that are not empty.
class Lines {
 public:
  explicit Lines(const std::filesystem::path& file)
      : file_(file), text_(read_file(file)), rest_(text_) {
    rest_ = without_byte_order_mark(rest_);
    if (trimmed(rest_).empty()) throw Error(file, "the file is empty");
  }

  /// Empty at the end.
  std::string_view next() {
    std::string_view line;
    while (line.empty() && !rest_.empty()) {
      const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
      line = trimmed(rest_.substr(0, end));
      rest_.remove_prefix(
          std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
      ++number_;
    }
    return line;
  }
  [[nodiscard]] const std::string& text() const { return text_; }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(file_, fmt::format("line {}", std::max(number_, 1)), cause);
  }
  [[nodiscard]] int whole(std::string_view word, int low) const {
    const std::optional<double> number = parse_number(word);
    if (!number || *number != std::floor(*number) || *number < low || *number > longest_side)
      fail(fmt::format("expected a whole number from {} to {}, not {}", low, longest_side,
                       in_quotes(word)));
    return static_cast<int>(*number);
  }

 private:
  const std::filesystem::path& file_;
  std::string text_;
  std::string_view rest_;
  int number_ = 0;
};

std::string_view take_last_word(std::string_view& line) {
  const std::size_t gap = line.find_last_of(" \t");
  const std::string_view word = line.substr(gap + 1);
  line = gap == std::string_view::npos ? "" : trimmed(line.substr(0, gap));
  return word;
}

TypeId add_kind(World& world, const char* name, Color color, Blocks blocks) {
  Surface picture({cell_pixels, cell_pixels});
  for_each_cell({{}, {cell_pixels, cell_pixels}}, [&](Cell at) {
    picture.view().set({at.x, at.y}, color);
  });
  return world.add_type(
      {.name = name, .sprite = Sprite(picture), .look = Look::flat, .blocks = blocks});
}

}  // namespace

World load(const std::filesystem::path& file) {
  Lines lines(file);
  Size size;
  for (std::string_view line = lines.next(); !equal_ignoring_case(line, "map");
       line = lines.next()) {
    const std::string_view value = take_last_word(line);
    if (equal_ignoring_case(line, "width")) {
      size.width = lines.whole(value, 1);
    } else if (equal_ignoring_case(line, "height")) {
      size.height = lines.whole(value, 1);
    } else if (!equal_ignoring_case(line, "type")) {
      lines.fail("expected type, height, width or map, as a Moving AI map begins");
    }
  }
  if (size.empty()) lines.fail("the width or the height is missing");
  World world({.size = size,
               .grid = {.shape = GridShape::orthogonal, .tile_size = {cell_pixels, cell_pixels}}});
  const TypeId ground = add_kind(world, "ground", {232, 228, 216}, Blocks::nothing);
  const TypeId wall = add_kind(world, "wall", {52, 56, 68}, Blocks::everything);
  const TypeId water = add_kind(world, "water", {96, 152, 208}, Blocks::walking);
  const PlaneId plane = world.add_plane({.name = "ground"});
  WorldState& state = WorldAccess::state(world);
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = lines.next();
    if (count_of(row) != size.width)
      lines.fail(fmt::format("row {} has {} cells; expected {}", y, row.size(), size.width));
    for (int x = 0; x < size.width; ++x) {
      const char letter = row[to_size(x)];
      const bool is_ground = std::string_view(".GSgs").find(letter) != std::string_view::npos;
      state.planes[index_of(plane)].set({x, y},
                                        is_ground                        ? ground
                                        : letter == 'W' || letter == 'w' ? water
                                                                         : wall,
                                        state.types);
    }
  }
  if (!lines.next().empty()) lines.fail(fmt::format("there are more than {} rows", size.height));
  state.source = {file.filename().string(), file.parent_path(), fingerprint_of_text(lines.text())};
  return world;
}

// A map's name may have spaces, so a line is read from its end.
std::vector<Scenario> load_scenarios(const std::filesystem::path& file) {
  Lines lines(file);
  std::vector<Scenario> scenarios;
  std::string_view line = lines.next();
  if (equal_ignoring_case(line.substr(0, 7), "version")) line = lines.next();
  for (; !line.empty(); line = lines.next()) {
    const std::optional<double> length = parse_number(take_last_word(line));
    if (!length || line.empty())
      lines.fail("expected a bucket, a map, its size, a start, a goal and a length");
    Scenario& scenario = scenarios.emplace_back(Scenario{{}, {}, *length});
    for (int* number : {&scenario.to.y, &scenario.to.x, &scenario.from.y, &scenario.from.x})
      *number = lines.whole(take_last_word(line), 0);
  }
  return scenarios;
}

}  // namespace rhomb::moving_ai
