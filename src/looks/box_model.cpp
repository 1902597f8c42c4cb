#include "looks/box_model.hpp"

#include "pixel/rows.hpp"

namespace rhomb::looks {
namespace {

/// One of the three faces of a box that the picture shows.
struct Facing {
  [[nodiscard]] bool is_upright() const { return down.z != 0; }

  Vec3 corner;
  Vec3 across;
  Vec3 down;
  Model::Face* face;
  Texture texture{{1, 1}};
  std::vector<bool> hidden{};  ///< By columns: another box is drawn there.
  double open_area = 0;        ///< Of the rest, in cells.
};

/// `way` leads to the viewer, and is positive along each axis.
bool is_behind(Vec3 place, Vec3 way, const Box& box) {
  const Vec3 slowness{1 / way.x, 1 / way.y, 1 / way.z};
  const Vec3 in = (to_vec3(box.low) - place) * slowness;
  const Vec3 out = (to_vec3(box.high) - place) * slowness;
  return std::max({in.x, in.y, in.z, 1e-3}) < std::min({out.x, out.y, out.z}) + 1e-4;
}

void take(Facing& facing, const Unprojector& art, std::span<const Box> boxes, const Box& own) {
  facing.texture =
      art.face(to_offset(facing.corner), to_offset(facing.across), to_offset(facing.down));
  const int width = facing.texture.size().width;
  const int height = facing.texture.size().height;
  const double each = length_of(facing.across) * length_of(facing.down) / width / height;
  const Vec3 way = art.toward_viewer();
  for_each_cell({{}, {height, width}}, [&](Cell at) {
    const Vec3 place = facing.corner + facing.across * ((at.y + 0.5) / width) +
                       facing.down * ((at.x + 0.5) / height);
    facing.hidden.push_back(std::ranges::any_of(
        boxes, [&](const Box& box) { return &box != &own && is_behind(place, way, box); }));
    facing.open_area += facing.hidden.back() ? 0 : each;
  });
}

/// The mean of the opaque texels that are not hidden.
double brightness_of(const Facing& facing) {
  double sum = 1;
  double count = 1e-9;
  const int width = facing.texture.size().width;
  const int height = facing.texture.size().height;
  for_each_cell({{}, {height, width}}, [&](Cell at) {
    const std::uint32_t texel = facing.texture.at({at.y, at.x});
    if (facing.hidden[to_size(at.y * height + at.x)] || texel < alpha_bits) return;
    sum += (texel >> 16 & 255) + (texel >> 8 & 255) + (texel & 255);
    ++count;
  });
  return count < 1 ? 0 : sum / count;
}

/// What is hidden of a face is taken from another, and lit as the rest of it is.
Texture mended(const Facing& facing, const Facing& whole) {
  Texture texture = facing.texture;
  if (&facing == &whole || std::ranges::count(facing.hidden, true) == 0) return texture;
  const double own = brightness_of(facing);
  const double gain = own > 0 ? std::clamp(own / std::max(brightness_of(whole), 1.0), 0.5, 2.0) : 1;
  const Size size = texture.size();
  const Size other = whole.texture.size();
  const double share = length_of(facing.across) / length_of(whole.across);
  texture.fill([&](Point at) {
    if (!facing.hidden[to_size(at.x * size.height + at.y)]) return texture.at(at);
    const std::uint32_t texel =
        whole.texture.at({wrapped((at.x + 0.5) / size.width * share * other.width, other.width),
                          at.y * other.height / size.height});
    const auto channel = [&](int shift) {
      return std::min(static_cast<std::uint32_t>((texel >> shift & 255) * gain), texel >> 24)
             << shift;
    };
    return (texel & alpha_bits) | channel(16) | channel(8) | channel(0);
  });
  return texture;
}

}  // namespace

Model model_of_boxes(const Unprojector& art, std::span<const Box> boxes, const BlockShape& whole) {
  Model model;
  model.shape = whole;
  model.translucent = art.is_translucent();
  model.parts.resize(boxes.size());
  // A wall may have a doorway, but what a cube lacks is only its rounded edges.
  const Offset first = boxes[0].high - boxes[0].low;
  const double least_coverage = first.x == 1 && first.y == 1 ? 0.5 : 0.85;
  std::vector<Facing> facings;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Vec3 low = to_vec3(boxes[i].low);
    const Vec3 high = to_vec3(boxes[i].high);
    const Vec3 size = high - low;
    Model& part = model.parts[i];
    part.shape = {{size.x / 2, size.y / 2}, size.z};
    part.place = {low.x + size.x / 2, low.y + size.y / 2, low.z};
    for (Facing facing : {Facing{{low.x, high.y, high.z}, {size.x, 0, 0}, up(-size.z), &part.front},
                          {high, {0, -size.y, 0}, up(-size.z), &part.flank},
                          {{low.x, low.y, high.z}, {size.x, 0, 0}, {0, size.y, 0}, &part.top}}) {
      take(facing, art, boxes, boxes[i]);
      facings.push_back(std::move(facing));
    }
  }
  for (const Facing& facing : facings) {
    Texture texture = mended(facing, *std::ranges::max_element(facings, {}, [&](const Facing& own) {
                               return own.is_upright() == facing.is_upright() ? own.open_area : -1;
                             }));
    const Skin::Edges edges = model.translucent                       ? Skin::Edges::soft
                              : coverage_of(texture) > least_coverage ? Skin::Edges::filled
                                                                      : Skin::Edges::cut;
    *facing.face = {std::make_shared<Skin>(std::move(texture), edges),
                    {length_of(facing.across), length_of(facing.down)}};
  }
  model.top = model.parts.front().top;
  return model;
}

}  // namespace rhomb::looks
