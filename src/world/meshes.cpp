#include "world/meshes.hpp"

#include <set>

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "pixel/commands.hpp"
#include "rhomb/error.hpp"

namespace rhomb::world {
namespace {

mesh::Pose pose_of(const Mesh& mesh, const Rigging& rigging, Shutter shutter) {
  const mesh::Asset& asset = mesh.asset();
  mesh::Pose pose{rigging.moment_at(asset, shutter.milliseconds), {}, 0, 0, rigging.hidden};
  pose.hidden.insert(pose.hidden.end(), mesh.usual_pose().hidden.begin(),
                     mesh.usual_pose().hidden.end());
  // An action that does not loop must reach its last pose.
  if (pose.moment.clip >= 0 &&
      pose.moment.milliseconds < asset.clips[to_size(pose.moment.clip)].milliseconds)
    pose.moment.milliseconds -= pose.moment.milliseconds % shutter.step;
  const std::optional<Fade>& fade = rigging.fade;
  if (!fade || shutter.milliseconds < fade->at ||
      shutter.milliseconds - fade->at >= Fade::milliseconds)
    return pose;
  const int elapsed =
      static_cast<int>(shutter.milliseconds - fade->at) / shutter.step * shutter.step;
  pose.before = {fade->clip, fade->time - fade->time % (2 * shutter.step)};
  pose.share_before =
      mesh::Pose::whole - mesh::Pose::whole * (elapsed + shutter.step / 2) / Fade::milliseconds;
  return pose;
}

std::uint32_t times(std::uint32_t a, std::uint32_t b) {
  std::uint32_t product = 0;
  for (int shift = 0; shift < 32; shift += 8)
    product |= divide_by_255((a >> shift & 255) * (b >> shift & 255)) << shift;
  return product;
}

std::uint32_t factor_for(Color tint, std::uint8_t opacity, BlendMode blend) {
  return factor_of(tint, opacity) & (blend == BlendMode::add ? ~alpha_bits : white_pixel);
}

void add_members(const WorldState& world, std::uint32_t slot, Shutter shutter, int parent,
                 mesh::Assembly& assembly) {
  const Thing& thing = world.things[slot].thing;
  const TypeEntry& type = world.types[thing.type];
  const Rigging& rigging = world.things.rigging(slot);
  const int index = count_of(assembly);
  mesh::Member& own = assembly.emplace_back(
      mesh::Member{type.type.mesh.get(), pose_of(*type.type.mesh, rigging, shutter)});
  if (const int frames = own.mesh->asset().frames; frames > 1)
    own.pose.frame = world.frame_of(slot, shutter.milliseconds, 0) / type.directions % frames;
  if (parent >= 0) {
    own.factor =
        times(assembly[to_size(parent)].factor, factor_for(thing.tint, thing.opacity, thing.blend));
    own.parent = parent;
    own.bone = rigging.bone;
    own.scale = thing.scale.raw();
  }
  for (const std::uint32_t child : rigging.children) {
    const Thing& carried = world.things[child].thing;
    if (world.things[child].look.is_shown && world.things.is_carried(carried))
      add_members(world, child, shutter, index, assembly);
  }
}

template <typename Named>
void require_name(const std::vector<Named>& all, const std::string& name, std::string_view lack) {
  std::vector<std::string> names;
  for (const Named& own : all) names.push_back(own.name);
  if (name.empty() || std::ranges::none_of(names, [&](const std::string& own) {
        return equal_ignoring_case(own, name);
      }))
    throw Error(fmt::format("{} {}{}", lack, in_quotes(name), suggestion(name, names)));
}

}  // namespace

mesh::Assembly assembly_of(const WorldState& world, std::uint32_t slot, Shutter shutter) {
  mesh::Assembly assembly;
  add_members(world, slot, shutter, -1, assembly);
  return assembly;
}

mesh::Assembly assembly_of(const TypeEntry& type, Shutter shutter, int frame) {
  const Mesh& mesh = *type.type.mesh;
  mesh::Assembly assembly{{&mesh, pose_of(mesh, {}, shutter)}};
  assembly[0].pose.frame =
      type.frame_at(shutter.milliseconds, frame) / type.directions % mesh.asset().frames;
  return assembly;
}

mesh::Assembly tinted(mesh::Assembly assembly, Color tint, std::uint8_t opacity, BlendMode blend) {
  for (mesh::Member& member : assembly)
    member.factor = times(member.factor, factor_for(tint, opacity, blend));
  return assembly;
}

Affine placement_of(const WorldState& world, std::uint32_t slot) {
  const Thing& thing = world.things.shown(slot).thing;
  const TypeEntry& type = world.types[thing.type];
  return mesh::standing_at(to_vec3(world.shown(slot) + slide_of(thing, type.form.size)),
                           type.mesh_angle(thing).to_double()) *
         Affine::scaling(world.things[slot].look.scale);
}

Affine projection_of(const Lattice& lattice) {
  const auto& [x_axis, y_axis, offset] = lattice.to_pixels();
  return {{{{x_axis.x, x_axis.y, 0}, {y_axis.x, y_axis.y, 0}, {0, -lattice.z_unit(), 1}}},
          {offset.x, offset.y, 0}};
}

void check_nodes(const Mesh& mesh, std::span<const std::string> names) {
  for (const std::string& name : names)
    require_name(mesh.asset().nodes, name, "its model has no node");
}

void check_action(const TypeEntry& type, const std::string& name) {
  if (type.is_all_mesh())
    return require_name(type.type.mesh->asset().clips, name, "its model has no action");
  if (!type.type.mesh || type.type.mesh->asset().find_clip(name) < 0)
    require_name(type.type.actions, name, "its art has no action");
}

void check_names(const WorldState& world, const Thing& thing) {
  const TypeEntry& type = world.types[thing.type];
  if (!type.type.mesh && !(thing.hidden_nodes.empty() && thing.bone.empty()))
    throw Error("only a model has nodes, or can hang on a bone");
  if (type.type.mesh) check_nodes(*type.type.mesh, thing.hidden_nodes);
  if (type.is_all_mesh() && !thing.action.empty()) check_action(type, thing.action);
  if (!thing.bone.empty() && thing.offset != Offset{})
    throw Error("what hangs on a bone takes no offset");
  const ThingStore::Slot* parent = world.things.find(thing.parent);
  if (thing.bone.empty() || parent == nullptr) return;
  if (!world.things.is_carried(thing))
    throw Error("its parent is no glTF model, and so has no bones");
  require_name(world.types[parent->thing.type].type.mesh->asset().nodes, thing.bone,
               "its parent's model has no bone");
}

}  // namespace rhomb::world
