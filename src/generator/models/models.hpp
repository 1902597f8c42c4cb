#pragma once

#include "generator/art/catalogue.hpp"

// The art is the same for every seed: a seed only decides where it stands.

namespace rhomb::generator {

Collection trees();
Collection undergrowth();
Collection buildings();
Collection props();
Collection people();
Collection furniture();

}  // namespace rhomb::generator
