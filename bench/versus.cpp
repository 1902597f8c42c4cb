#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "cases.hpp"
#include "cli/values.hpp"

namespace rhomb::bench {
namespace {

bool can_run(const Case& chosen) {
  const std::vector<Simd> here = available_simd();
  return chosen.renderer.simd == Simd::best || std::ranges::count(here, chosen.renderer.simd) > 0;
}

void versus(std::vector<std::string> words) {
  std::vector<Case> all;
  for (const auto cases : {pixel_cases, iso_cases, zoom_cases, doom_cases, village_cases,
                           knight_cases, game_cases, interface_cases, sim_cases, order_cases})
    std::ranges::copy(cases(), std::back_inserter(all));
  std::vector<std::string_view> names(all.size());
  std::ranges::transform(all, names.begin(), &Case::name);

  std::vector<Case> chosen;
  std::filesystem::path map = RHOMB_ISLAND;
  bool from_flare = has_flare();
  double seconds = 3;
  cli::Arguments arguments("versus", "Races Rhomb against other libraries", std::move(words));
  arguments.positional(
      "CASE", fmt::format("Of {}; by default all. Or a map's path", fmt::join(names, ", ")),
      [&](const std::string& word) {
        if (cli::to_path(word).has_extension()) {
          map = cli::to_path(word);
        } else {
          chosen.push_back(all[cli::to_choice(word, names)]);
        }
      },
      cli::Arguments::Count::any);
  arguments.option("--map", "MAP", "The level. Default: the bundled island", cli::into_path(map));
  arguments.flag("--own-figures", "Even if the package flare-game is installed", from_flare, false);
  arguments.option("--seconds", "S", "For each case but the movers. Default: 3",
                   [&](const std::string& text) { seconds = cli::to_real(text, 0, 3600); });
  if (!arguments.parse()) return;
  if (chosen.empty()) std::ranges::copy_if(all, std::back_inserter(chosen), can_run);

  fmt::print(stderr, "{} with {}\n", map.filename().string(),
             from_flare ? "Flare's characters" : "Rhomb's figures");
  const Stage stage(tiled::load(map), load_cast(from_flare));
  for (const Case& next : chosen) {
    Renderer renderer(next.renderer);
    run_race(next.name, next.prepare(stage, renderer), seconds);
  }
}

}  // namespace
}  // namespace rhomb::bench

int main(int count, char** words) {
  try {
    rhomb::bench::versus({words + 1, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "versus: %s\n", error.what());
    return dynamic_cast<const rhomb::cli::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
