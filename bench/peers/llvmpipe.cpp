#include "peers/llvmpipe.hpp"

#include <map>

#include <fmt/core.h>

#include "first_person/batches.hpp"
#include "first_person/meshes.hpp"
#include "peers/gl_meshes.hpp"

namespace rhomb::bench {
namespace {

using first_person::Scene;

constexpr const char* vertex_shader = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 given;
layout(location = 2) in vec4 color;
out vec4 texel;
out vec4 factor;
void main() {
  gl_Position = place;
  texel = given;
  factor = color;
})";

constexpr const char* fragment_shader = R"(
uniform sampler2DArray art;
uniform sampler2D sky;
uniform vec2 fog;
in vec4 texel;
in vec4 factor;
out vec4 color;
void main() {
  float share = clamp(gl_FragCoord.w * fog.x + fog.y, 0.0, 1.0);
  if (KIND == 3) {
    color = texelFetch(sky, ivec2(gl_FragCoord.y, 0), 0);
    return;
  }
  color = texture(art, texel.xyz) * factor;
  if (KIND == 1 && color.a < 0.5) discard;
  if (KIND == 2) {
    color *= share;
  } else if (texel.w > 0.0) {
    color = mix(texelFetch(sky, ivec2(gl_FragCoord.y, 0), 0), color, share);
  }
})";

/// The shaders know these by their numbers.
enum class Kind : std::uint8_t { opaque, cut_out, blended, sky };

/// Textures that can be in one array.
struct Family {
  Kind kind;
  int width;
  int height;
  std::array<bool, 2> repeats;

  friend auto operator<=>(const Family&, const Family&) = default;
};

using Corner = std::array<float, 12>;

std::array<float, 2> fog_of(const first_person::Projection& projection) {
  const double scale = 1 / (1 / projection.fog_start - 1 / projection.reach);
  return {static_cast<float>(scale), static_cast<float>(-scale / projection.reach)};
}

GLuint program_for(Kind kind, const first_person::Projection& projection) {
  const GLuint program =
      gl_program(fmt::format("#define KIND {}\n", index_of(kind)), vertex_shader, fragment_shader);
  glUniform1i(glGetUniformLocation(program, "sky"), 1);
  glUniform2fv(glGetUniformLocation(program, "fog"), 1, fog_of(projection).data());
  return program;
}

bool has_holes(std::span<const Texture> levels) {
  return std::ranges::any_of(levels, [](const Texture& own) { return coverage_of(own) < 1; });
}

class Llvmpipe {
 public:
  explicit Llvmpipe(const std::vector<Scene>& scenes)
      : context_(scenes.front().projection.size),
        meshes_(scenes.front().projection.size, false, fog_of(scenes.front().projection)) {
    for (const Kind kind : {Kind::opaque, Kind::cut_out, Kind::blended, Kind::sky})
      programs_[index_of(kind)] = program_for(kind, scenes.front().projection);
    for (const Scene& scene : scenes) gather(scene);
    upload();
  }

  ConstSurfaceView draw(int step) {
    const Frame& frame = frames_[to_size(step)];
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glClear(GL_DEPTH_BUFFER_BIT);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, frame.sky);
    glActiveTexture(GL_TEXTURE0);
    for (const auto& [batch, is_foggy] : frame.meshes) meshes_.draw(batch.draw, is_foggy);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(polygons_);
    for (const Run& run : frame.runs) {
      if (run.family.kind == Kind::blended) {
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
      }
      glUseProgram(programs_[index_of(run.family.kind)]);
      glBindTexture(GL_TEXTURE_2D_ARRAY, arrays_[run.family].name);
      glDrawArrays(GL_TRIANGLES, run.first, count_of(run.corners));
    }
    return context_.finish();
  }

 private:
  struct Run {
    Family family;
    std::vector<Corner> corners{};
    int first = 0;
  };
  struct Frame {
    std::vector<Run> runs;
    std::vector<std::pair<first_person::PosedBatch, bool>> meshes;  // And whether fog reaches each.
    GLuint sky = 0;
  };
  struct Array {
    std::vector<std::span<const Texture>> layers;
    GLuint name = 0;
  };

  void add(const Scene& scene, std::span<const ClipVertex> corners, const Paint& paint,
           bool is_two_sided, std::vector<Run>& runs) {
    const auto place = [&](std::size_t i) {
      return Vec3{corners[i].x, corners[i].y, corners[i].w};
    };
    if (paint.levels.empty() || corners.size() < 3 ||
        (!is_two_sided && dot(cross(place(0), place(1)), place(2)) <= 0))
      return;
    const auto [known, is_new] = holes_.try_emplace(paint.levels.data());
    if (is_new) known->second = has_holes(paint.levels);
    const Size size = paint.levels[0].size();
    const Family family{paint.blends                       ? Kind::blended
                        : known->second && !paint.is_solid ? Kind::cut_out
                                                           : Kind::opaque,
                        size.width, size.height, paint.repeats};
    std::vector<std::span<const Texture>>& layers = arrays_[family].layers;
    const auto layer =
        std::ranges::find(layers, paint.levels.data(), &std::span<const Texture>::data) -
        layers.begin();
    if (layer == count_of(layers)) layers.push_back(paint.levels);
    auto run = std::ranges::find(runs, family, &Run::family);
    if (run == runs.end() || paint.blends) run = runs.insert(runs.end(), {family});

    const Vec2 frame = to_vec2(scene.projection.size);
    const bool is_foggy = std::ranges::any_of(
        corners, [&](const ClipVertex& own) { return own.w > scene.projection.fog_start; });
    for (std::size_t i = 2; i < corners.size(); ++i) {
      for (const ClipVertex& own : {corners[0], corners[i - 1], corners[i]}) {
        const auto channel = [&](int shift) { return (paint.factor >> shift & 255) / 255.0; };
        const double light = own.shade / 128 * (1 - paint.darkness * 7.0 / 255);
        // A texture is held by columns.
        const std::array values{2 * own.x / frame.x - own.w,
                                2 * own.y / frame.y - own.w,
                                own.w - 2 * GlMeshes::near_plane,
                                own.w,
                                own.uv.y,
                                own.uv.x,
                                static_cast<double>(layer),
                                is_foggy ? 1.0 : 0.0,
                                light * channel(16),
                                light * channel(8),
                                light * channel(0),
                                channel(24)};
        std::ranges::transform(values, run->corners.emplace_back().begin(),
                               [](double value) { return static_cast<float>(value); });
      }
    }
  }

  void gather(const Scene& scene) {
    Frame& frame = frames_.emplace_back();
    first_person::Marker marker(first_person::Marker::Purpose::color);
    const auto add_batch = [&](const first_person::Batch& batch) {
      for_each_polygon(scene, batch, marker,
                       [&](auto corners, const Paint& paint, bool is_two_sided) {
                         add(scene, corners, paint, is_two_sided, frame.runs);
                       });
    };
    for (const first_person::Batch& batch : scene.batches) {
      if (batch.blends) continue;
      add_batch(batch);
      if (batch.kind != first_person::Batch::Kind::mesh) continue;
      const double depth =
          length_of(scene.meshes[batch.number].instance.member.mesh->bounds().size());
      frame.meshes.emplace_back(first_person::PosedBatch(scene, batch),
                                batch.distance + depth > scene.projection.fog_start);
    }
    constexpr float far = 0.99999F;
    frame.runs.push_back(
        {{Kind::sky, 0, 0, {}}, {{-1, -1, far, 1}, {3, -1, far, 1}, {-1, 3, far, 1}}});
    std::for_each(scene.batches.rbegin(), scene.batches.rend(),
                  [&](const first_person::Batch& batch) {
                    if (batch.blends) add_batch(batch);
                  });
    glGenTextures(1, &frame.sky);
    glBindTexture(GL_TEXTURE_2D, frame.sky);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, scene.sky.size().height, 1, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, scene.sky.column(0));
  }

  static void upload(const Family& family, Array& array) {
    constexpr GLenum kind = GL_TEXTURE_2D_ARRAY;
    glGenTextures(1, &array.name);
    glBindTexture(kind, array.name);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, family.repeats[1] ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, family.repeats[0] ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    for (int level = 0; level < count_of(array.layers.front()); ++level) {
      const Size size = array.layers.front()[to_size(level)].size();
      glTexImage3D(kind, level, GL_RGBA8, size.height, size.width, count_of(array.layers), 0,
                   GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
      for (int layer = 0; layer < count_of(array.layers); ++layer) {
        const Texture& texture = array.layers[to_size(layer)][to_size(level)];
        glPixelStorei(GL_UNPACK_ROW_LENGTH, texture.stride());
        glTexSubImage3D(kind, level, 0, 0, layer, size.height, size.width, 1, GL_BGRA,
                        GL_UNSIGNED_BYTE, texture.column(0));
      }
    }
  }

  void upload() {
    for (auto& [family, array] : arrays_) upload(family, array);
    std::vector<Corner> all;
    for (Frame& frame : frames_) {
      for (Run& run : frame.runs) {
        run.first = count_of(all);
        all.insert(all.end(), run.corners.begin(), run.corners.end());
      }
    }
    polygons_ = gl_vertices(all.data(), all.size(), 3);
  }

  GlContext context_;
  GlMeshes meshes_;
  GLuint polygons_ = 0;
  std::array<GLuint, 4> programs_{};
  std::map<const Texture*, bool> holes_;
  std::map<Family, Array> arrays_;
  std::vector<Frame> frames_;
};

}  // namespace

std::function<ConstSurfaceView(int)> llvmpipe(const std::vector<Scene>& scenes) {
  return [peer = std::make_shared<Llvmpipe>(scenes)](int step) { return peer->draw(step); };
}

}  // namespace rhomb::bench
