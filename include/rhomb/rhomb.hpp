#pragma once

// All of Rhomb.

#include "rhomb/color.hpp"
#include "rhomb/draw_list.hpp"
#include "rhomb/editor_view.hpp"
#include "rhomb/error.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/grid_layout.hpp"
#include "rhomb/image_file.hpp"
#include "rhomb/lens.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/sprite.hpp"
#include "rhomb/surface.hpp"
#include "rhomb/tiled.hpp"
#include "rhomb/tiled_object.hpp"
#include "rhomb/tiled_tileset.hpp"
#include "rhomb/virtual_screen.hpp"
#include "rhomb/window.hpp"
