#include "peers/llvmpipe.hpp"

#include <cstdlib>
#include <map>

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <fmt/core.h>

#include "first_person/batches.hpp"
#include "rhomb/error.hpp"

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

GLuint program_for(Kind kind, const first_person::Projection& projection) {
  const GLuint program = glCreateProgram();
  const std::string head = fmt::format("#version 330\n#define KIND {}\n", index_of(kind));
  for (const auto& [type, text] : {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_shader),
                                   {GL_FRAGMENT_SHADER, fragment_shader}}) {
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 2, std::array{head.c_str(), text}.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glUseProgram(program);
  glUniform1i(glGetUniformLocation(program, "sky"), 1);
  const double scale = 1 / (1 / projection.fog_start - 1 / projection.reach);
  glUniform2f(glGetUniformLocation(program, "fog"), static_cast<float>(scale),
              static_cast<float>(-scale / projection.reach));
  return program;
}

bool has_holes(std::span<const Texture> levels) {
  return std::ranges::any_of(levels,
                             [](const Texture& own) { return looks::coverage_of(own) < 1; });
}

class Llvmpipe {
 public:
  explicit Llvmpipe(const std::vector<Scene>& scenes)
      : frame_(scenes.front().projection.size, PixelFormat::xrgb8888),
        context_(nullptr, OSMesaDestroyContext) {
    setenv("LP_NUM_THREADS", "0", 1);  // NOLINT(concurrency-mt-unsafe)
    const std::array wishes{OSMESA_FORMAT,
                            OSMESA_BGRA,
                            OSMESA_DEPTH_BITS,
                            24,
                            OSMESA_PROFILE,
                            OSMESA_CORE_PROFILE,
                            OSMESA_CONTEXT_MAJOR_VERSION,
                            3,
                            OSMESA_CONTEXT_MINOR_VERSION,
                            3,
                            0};
    context_.reset(OSMesaCreateContextAttribs(wishes.data(), nullptr));
    const SurfaceView target = frame_.view();
    if (!context_ || OSMesaMakeCurrent(context_.get(), target.row(0), GL_UNSIGNED_BYTE,
                                       target.size().width, target.size().height) == 0)
      throw Error("OSMesa gives no context");
    OSMesaPixelStore(OSMESA_ROW_LENGTH, static_cast<int>(target.pitch() / 4));
    for (const Kind kind : {Kind::opaque, Kind::cut_out, Kind::blended, Kind::sky})
      programs_[index_of(kind)] = program_for(kind, scenes.front().projection);
    for (const Scene& scene : scenes) gather(scene);
    upload();
    glEnable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (glGetError() != GL_NO_ERROR) throw Error("llvmpipe could not be set up");
  }

  ConstSurfaceView draw(int step) {
    const Frame& frame = frames_[to_size(step)];
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glClear(GL_DEPTH_BUFFER_BIT);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, frame.sky);
    glActiveTexture(GL_TEXTURE0);
    for (const Run& run : frame.runs) {
      if (run.family.kind == Kind::blended) {
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
      }
      glUseProgram(programs_[index_of(run.family.kind)]);
      glBindTexture(GL_TEXTURE_2D_ARRAY, arrays_[run.family].name);
      glDrawArrays(GL_TRIANGLES, run.first, count_of(run.corners));
    }
    glFinish();
    return frame_.view();
  }

 private:
  struct Run {
    Family family;
    std::vector<Corner> corners{};
    int first = 0;
  };
  struct Frame {
    std::vector<Run> runs;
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

    constexpr double near_plane = 1.0 / 32;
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
                                own.w - 2 * near_plane,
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
      if (!batch.blends) add_batch(batch);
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
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenBuffers(1, &name);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(all.size() * sizeof(Corner)), all.data(),
                 GL_STATIC_DRAW);
    for (GLuint part = 0; part < 3; ++part) {
      glEnableVertexAttribArray(part);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset so.
      const auto* offset = reinterpret_cast<const void*>(sizeof(Corner) / 3 * part);
      glVertexAttribPointer(part, 4, GL_FLOAT, GL_FALSE, sizeof(Corner), offset);
    }
  }

  Surface frame_;
  std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_;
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
