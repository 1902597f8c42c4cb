#include "light/lamps.hpp"

#include <algorithm>
#include <cmath>

#include "light/cones.hpp"

namespace rhomb::light {
namespace {

std::uint32_t to_light(Color color, double strength) {
  const auto channel = [&](int value) {
    return static_cast<std::uint32_t>(round_to_int(value * strength * 128 / 255));
  };
  return channel(color.r) << 16 | channel(color.g) << 8 | channel(color.b);
}

/// In the dark a lamp is a little brighter than day at its heart, and by day it adds little.
std::uint32_t light_of(const Light& light, Color ambient) {
  const double day = (ambient.r + ambient.g + ambient.b) / (3 * 255.0);
  const double strength =
      light.color.a / 255.0 * (light.nightly ? 1.4 * (1 - day) : 1.25 - 0.85 * day);
  return to_light(light.color, strength);
}

}  // namespace

std::uint32_t ambient_of(const WorldState& world) {
  return (full_light & 0xFF000000) | to_light(world.options.ambient, 1);
}

std::vector<Lamps::Lamp> Lamps::burning_in(const WorldState& world) {
  std::vector<Lamp> lamps;
  for (const std::uint32_t slot : world.things.lights()) {
    const Thing& thing = world.things.shown(slot).thing;
    const Lamp lamp{world.shown(slot) + Offset{0, 0, thing.light->height}, thing.light->radius,
                    light_of(*thing.light, world.options.ambient), slot};
    if (thing.visible && lamp.light != 0 && lamp.radius != 0) lamps.push_back(lamp);
  }
  return lamps;
}

void Lamps::gather(const WorldState& world, const Casters* casters,
                   const std::function<bool(const Lamp&)>& matters) {
  ambient_ = ambient_of(world);
  lamps_.clear();
  shadows_.clear();
  for (const Lamp& lamp : burning_in(world)) {
    if (!matters(lamp)) continue;
    faces_.clear();
    if (casters != nullptr) casters->find(lamp.place, lamp.radius, lamp.slot, faces_);
    add_shadows(lamps_.emplace_back(lamp));
  }
}

void Lamps::add_shadows(Lamp& lamp) {
  lamp.first_shadows = shadows_.size();
  std::size_t lane = 0;
  for (const Cone& cone : cones_of(faces_)) {
    if (lane == 0) shadows_.emplace_back().distances.fill(1e9F);
    Shadows& shadows = shadows_.back();
    shadows.distances[lane] = static_cast<float>(cone.distance);
    for (std::size_t i = 0; i < cone.normals.size(); ++i) {
      const Float3 normal = to_float3(cone.normals[i]);
      for (std::size_t axis = 0; axis < 3; ++axis) shadows.normals[i][axis][lane] = normal[axis];
    }
    lane = (lane + 1) % Shadows::width;
  }
  lamp.shadow_count = shadows_.size() - lamp.first_shadows;
}

bool Lamps::reaches(const Lamp& lamp, Vec3 origin, const Spots& spots) {
  const Float3 from = to_float3(origin - to_vec3(lamp.place));
  float square = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const float gap = std::abs(from[axis] + spots.centre[axis]) - std::abs(spots.reach[0][axis]) -
                      std::abs(spots.reach[1][axis]) - std::abs(spots.reach[2][axis]);
    square += gap > 0 ? gap * gap : 0;
  }
  // Further out it adds less than a step.
  return square < 0.925 * (lamp.radius * lamp.radius).to_double();
}

void Lamps::shine(const Lamp& lamp, Vec3 origin, Spots& spots, const Kernels& kernels) const {
  kernels.shine(
      {to_float3(origin - to_vec3(lamp.place)), static_cast<float>(lamp.radius.to_double()),
       lamp.light, std::span(shadows_).subspan(lamp.first_shadows, lamp.shadow_count)},
      spots);
}

void Lamps::light(std::span<const Position> places, std::vector<std::uint32_t>& lights,
                  const Kernels& kernels) const {
  lights.assign(places.size(), ambient_);
  Spots spots;
  std::vector<std::size_t> near;
  for (const Lamp& lamp : lamps_) {
    near.clear();
    for (std::size_t i = 0; i < places.size(); ++i) {
      const Offset away = places[i] - lamp.place;
      if (std::max(std::abs(away.x.raw()), std::abs(away.y.raw())) < lamp.radius.raw())
        near.push_back(i);
    }
    for (std::size_t first = 0; first < near.size(); first += Spots::most) {
      const std::span some =
          std::span(near).subspan(first, std::min<std::size_t>(near.size() - first, Spots::most));
      spots.count = ceil_div(count_of(some), BandBuffer::line) * BandBuffer::line;
      for (std::size_t i = 0; i < to_size(spots.count); ++i) {
        const std::size_t own = some[std::min(i, some.size() - 1)];
        const Float3 place = to_float3(to_vec3(places[own] - lamp.place));
        for (std::size_t axis = 0; axis < 3; ++axis) spots.axes[axis][i] = place[axis];
        spots.lights[i] = lights[own];
      }
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [low, high] = kernels.extremes(spots.axes[axis].data(), spots.count);
        spots.enclose(axis, low, high);
      }
      shine(lamp, to_vec3(lamp.place), spots, kernels);
      for (std::size_t i = 0; i < some.size(); ++i) lights[some[i]] = spots.lights[i];
    }
  }
}

}  // namespace rhomb::light
