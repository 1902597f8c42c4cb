#include "mesh/pose.hpp"

#include <numeric>

namespace rhomb::mesh {
namespace {

using Value = std::array<double, 4>;

double dot(const Value& a, const Value& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Value weighed(const Value& a, double of_a, const Value& b, double of_b) {
  Value sum;
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = a[i] * of_a + b[i] * of_b;
  return sum;
}

Value normalized(const Value& rotation) {
  const double length = std::sqrt(dot(rotation, rotation));
  return length > 1e-9 ? weighed(rotation, 1 / length, {}, 0) : Value{0, 0, 0, 1};
}

/// A rotation goes the short way round, at an even pace.
Value mixed(const Value& from, const Value& to, double share, bool is_rotation) {
  if (!is_rotation) return weighed(from, 1 - share, to, share);
  const double cosine = std::abs(dot(from, to));
  const double sign = dot(from, to) < 0 ? -1 : 1;
  if (cosine > 0.999) return normalized(weighed(from, 1 - share, to, sign * share));
  const double angle = degrees_of({cosine, std::sqrt(1 - cosine * cosine)});
  return normalized(
      weighed(from, direction_of(angle * (1 - share)).y, to, sign * direction_of(angle * share).y));
}

Affine matrix_of(const Trs& trs) {
  const auto [x, y, z, w] = normalized(trs[Track::rotation]);
  const Value& scale = trs[2];
  return {{Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * scale[0],
           Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * scale[1],
           Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * scale[2]},
          {trs[0][0], trs[0][1], trs[0][2]}};
}

std::vector<Trs> values_at(const Asset& asset, Moment moment) {
  std::vector<Trs> all(asset.nodes.size());
  std::ranges::transform(asset.nodes, all.begin(), &Node::rest);
  if (to_size(moment.clip) >= asset.clips.size()) return all;
  for (const Track& track : asset.clips[to_size(moment.clip)].tracks)
    all[track.node][track.target] = value_at(track, moment.milliseconds / 1000.0);
  return all;
}

/// Scales that multiply down a long chain of nodes must not reach infinity.
Affine tamed(Affine matrix) {
  for (Vec3* column : {matrix.axes.data(), &matrix.axes[1], &matrix.axes[2], &matrix.offset}) {
    for (double* value : {&column->x, &column->y, &column->z})
      *value = std::clamp(*value, -1e12, 1e12);
  }
  return matrix;
}

std::uint32_t packed_normal(Vec3 normal) {
  const double scale = 127 / (length_of(normal) + 1e-300);
  const auto byte = [&](double share) {
    return static_cast<std::uint32_t>(static_cast<int>(share * scale + 256.5)) & 255;
  };
  return byte(normal.x) | byte(normal.y) << 8 | byte(normal.z) << 16;
}

struct PlacedVertex {
  Float3 place;
  std::uint32_t normal;
};

void place_vertices(const Part& part, std::span<const Affine> matrices, bool is_bound,
                    std::vector<PlacedVertex>& placed) {
  const Affine for_normals = matrices.front().for_normals();
  placed.resize(part.vertices.size());
  for (std::size_t i = 0; i < placed.size(); ++i) {
    const Vec3 given = from_floats(part.vertices[i].place);
    const Vec3 facing = from_floats(part.vertices[i].normal);
    Vec3 place = is_bound ? Vec3() : matrices.front()(given);
    Vec3 normal = is_bound ? Vec3() : for_normals.turned(facing);
    for (std::size_t k = 0; is_bound && k < 4 && part.bindings[i].weights[k] > 0; ++k) {
      const Affine& joint = matrices[part.bindings[i].joints[k]];
      place = place + joint(given) * part.bindings[i].weights[k];
      normal = normal + joint.turned(facing) * part.bindings[i].weights[k];
    }
    for (double* value : {&place.x, &place.y, &place.z})
      *value = std::clamp(*value, -farthest, farthest);
    placed[i] = {to_float3(place), packed_normal(normal)};
  }
}

void add_packet(const Part& part, std::span<const PlacedVertex> placed, std::size_t first,
                bool is_reversed, TriangleMesh& mesh) {
  TrianglePacket& packet = mesh.packets.emplace_back();
  Float3 low = placed[part.triangles[first][0]].place;
  Float3 high = low;
  for (std::size_t lane = 0; lane < std::min(TrianglePacket::size, part.triangles.size() - first);
       ++lane) {
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const std::uint32_t index = part.triangles[first + lane][is_reversed ? 2 - corner : corner];
      const auto& [place, normal] = placed[index];
      packet.x[corner][lane] = place[0];
      packet.y[corner][lane] = place[1];
      packet.z[corner][lane] = place[2];
      packet.normals[corner][lane] = normal;
      packet.colors[corner][lane] = part.vertices[index].color;
      packet.u[corner][lane] = part.vertices[index].uv[0];
      packet.v[corner][lane] = part.vertices[index].uv[1];
      for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], place[axis]);
        high[axis] = std::max(high[axis], place[axis]);
      }
    }
    if (packet.normals[0][lane] != 0) continue;
    const Vec3 start = packet.place(lane, 0);
    const std::uint32_t own =
        packed_normal(cross(packet.place(lane, 1) - start, packet.place(lane, 2) - start));
    for (auto& corner : packet.normals) corner[lane] = own;
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    mesh.middles[axis].push_back((low[axis] + high[axis]) / 2);
    mesh.halves[axis].push_back((high[axis] - low[axis]) / 2);
  }
}

}  // namespace

Value value_at(const Track& track, double seconds) {
  const bool is_cubic = track.interpolation == Track::Interpolation::cubic;
  const bool is_rotation = track.target == Track::rotation;
  const auto stored = [&](std::size_t index) {
    Value value{};
    std::copy_n(&track.values[index * track.width()], track.width(), value.begin());
    return value;
  };
  const auto key = [&](std::size_t index) {
    const Value value = stored(is_cubic ? 3 * index + 1 : index);
    return is_rotation ? normalized(value) : value;
  };
  const auto next = to_size(std::ranges::upper_bound(track.seconds, static_cast<float>(seconds)) -
                            track.seconds.begin());
  if (next == 0 || next == track.seconds.size() ||
      track.interpolation == Track::Interpolation::step)
    return key(std::max<std::size_t>(next, 1) - 1);
  const double span = double{track.seconds[next]} - track.seconds[next - 1];
  const double t = std::clamp((seconds - track.seconds[next - 1]) / span, 0.0, 1.0);
  if (!is_cubic) return mixed(key(next - 1), key(next), t, is_rotation);
  const double eased = t * t * (3 - 2 * t);
  const Value curve = weighed(
      weighed(key(next - 1), 1 - eased, key(next), eased), 1,
      weighed(stored(3 * next - 1), t * (1 - t) * (1 - t), stored(3 * next), t * t * (t - 1)),
      span);
  return is_rotation ? normalized(curve) : curve;
}

PosedNodes::PosedNodes(const Asset& asset, const Affine& placement, const Pose& pose)
    : asset_(&asset), shows_(asset.nodes.size(), true) {
  std::vector<Trs> values = values_at(asset, pose.moment);
  if (pose.share_before > 0) {
    const std::vector<Trs> before = values_at(asset, pose.before);
    for (std::size_t node = 0; node < values.size(); ++node) {
      for (std::size_t i = 0; i < 3; ++i)
        values[node][i] = mixed(values[node][i], before[node][i],
                                1.0 * pose.share_before / Pose::whole, i == Track::rotation);
    }
  }
  for (const int node : pose.hidden) shows_[to_size(node)] = false;
  matrices_.reserve(values.size());
  for (const Node& node : asset.nodes) {
    const std::size_t index = matrices_.size();
    const Affine own = node.matrix ? *node.matrix : matrix_of(values[index]);
    matrices_.push_back(
        tamed((node.parent < 0 ? placement : matrices_[to_size(node.parent)]) * own));
    if ((node.parent >= 0 && !shows_[to_size(node.parent)]) ||
        (node.frame >= 0 && node.frame != pose.frame))
      shows_[index] = false;
  }
  for (const Skeleton& skeleton : asset.skeletons) {
    std::vector<Affine>& joints = joints_.emplace_back();
    for (const std::size_t joint : skeleton.joints)
      joints.push_back(matrices_[joint] * skeleton.inverse_binds[joints.size()]);
  }
}

Bounds3 PosedNodes::bounds() const {
  Bounds3 all = Bounds3::none();
  for_each_part([&](std::size_t number, std::span<const Affine> matrices, bool is_bound) {
    const Part& part = asset_->parts[number];
    if (!is_bound) return all.add(matrices.front().around(part.bounds));
    for (const auto& [joint, own] : part.joint_bounds) all.add(matrices[joint].around(own));
  });
  return all;
}

TriangleMesh triangles_of(const PosedNodes& nodes, std::span<const Part> parts) {
  constexpr std::size_t size = TrianglePacket::size;
  TriangleMesh mesh;
  std::size_t count = 0;
  nodes.for_each_part(
      [&](std::size_t number, std::span<const Affine> /*matrices*/, bool /*is_bound*/) {
        count += (parts[number].triangles.size() + size - 1) / size;
      });
  mesh.packets.reserve(count);
  std::vector<PlacedVertex> placed;
  nodes.for_each_part([&](std::size_t number, std::span<const Affine> matrices, bool is_bound) {
    const Part& part = parts[number];
    place_vertices(part, matrices, is_bound, placed);
    const auto first = static_cast<std::uint32_t>(mesh.packets.size());
    // The world's axes are a mirror of the file's.
    for (std::size_t done = 0; done < part.triangles.size(); done += size)
      add_packet(part, placed, done, matrices.front().determinant() < 0, mesh);
    const auto closed = static_cast<std::uint32_t>(part.closed / size);
    const bool goes_on =
        closed == 0 && !mesh.runs.empty() && mesh.runs.back().finish == part.finish &&
        mesh.runs.back().is_even == part.is_even && mesh.runs.back().is_white == part.is_white;
    if (!goes_on)
      mesh.runs.push_back({part.finish, first, first + closed, first, part.is_even, part.is_white});
    mesh.runs.back().end = static_cast<std::uint32_t>(mesh.packets.size());
  });
  for (std::size_t axis = 0; axis < 3; ++axis) {
    mesh.middles[axis].resize(count + size);
    mesh.halves[axis].resize(count + size);
  }
  return mesh;
}

}  // namespace rhomb::mesh
