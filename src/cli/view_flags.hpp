#pragma once

#include <filesystem>
#include <optional>

#include "cli/arguments.hpp"
#include "rhomb/art.hpp"
#include "rhomb/first_person_view.hpp"
#include "rhomb/lens.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/tiled.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::cli {

enum class ViewKind { editor, iso, first_person };

void declare_level(Arguments& arguments, wad::LoadOptions& level);

/// The flags that all drawing commands share.
struct ViewFlags {
  void declare(Arguments& arguments);

  /// The part of a scaled picture to show. Its size is the viewport's, or else the region's, or
  /// else `fallback`, or else the picture's. Its middle is the region's, or else the picture's.
  [[nodiscard]] Rect area(Size picture, std::optional<Size> fallback = std::nullopt) const;

  std::filesystem::path map;
  std::optional<ViewKind> view;
  std::optional<int> storey;
  std::optional<double> heading;
  std::optional<Color> ambient;
  ArtOptions art;
  std::string action;
  wad::LoadOptions wad;
  std::vector<double> at;  ///< Empty, or X and Y and perhaps Z, as typed.
  std::optional<double> angle;
  double pitch = 0;
  std::optional<double> field_of_view;
  bool things = true;
  Fill fill = Fill::dots;
  tiled::LayerChoice choice;
  bool properties = true;
  double scale = 1;
  int tile_size = 0;
  int fitted_size = 0;
  bool anti_aliasing = false;
  bool smoothing = true;
  std::int64_t milliseconds = 0;
  std::optional<Size> viewport;
  std::optional<Rect> region;
  RendererOptions renderer;
  std::optional<PixelFormat> format;
};

}  // namespace rhomb::cli
