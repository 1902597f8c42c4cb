#pragma once

#include "cli/export/cargo.hpp"

namespace rhomb::cli {

/// The files of a page that plays a game: those of the web's player, with its index.html filled in.
Files web_page(const std::filesystem::path& player, const Cargo& cargo, std::string zip);

}  // namespace rhomb::cli
