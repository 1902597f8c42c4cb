#include "peers/gl_meshes.hpp"

#include <fmt/core.h>

namespace rhomb::bench {
namespace {

constexpr const char* mesh_vertex_shader = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 given;
uniform mat4 matrix;
uniform vec4 sun;
uniform vec4 factor;
out vec4 texel;
out vec4 paint;
float light(float facing) {
  return UNLIT ? 1.0 : (AMBIENT + SUNLIGHT * max(facing, BACKLIGHT * facing)) * sun.w;
}
void main() {
  gl_Position = matrix * vec4(place.xyz, 1.0);
  float facing = dot(normal.xyz, sun.xyz);
  texel = vec4(normal.w, place.w, light(facing), light(-facing));
  paint = given * factor;
})";

constexpr const char* mesh_fragment_shader = R"(
uniform sampler2D art;
uniform sampler2D sky;
uniform vec2 fog;
uniform vec4 factor;
in vec4 texel;
in vec4 paint;
out vec4 color;
void main() {
  color = WHITE ? factor : paint;
  if (ALPHA == 2) color.rgb *= color.a;
  if (TEXTURED) color *= texture(art, texel.xy);
  if (ALPHA == 1 && color.a < 0.5) discard;
  color.rgb *= !TWO_SIDED || gl_FrontFacing ? texel.z : texel.w;
  if (FOGGY) {
    float share = clamp(gl_FragCoord.w * fog.x + fog.y, 0.0, 1.0);
    color = mix(texelFetch(sky, ivec2(gl_FragCoord.y, 0), 0), min(color, 1.0), share);
  }
})";

using MeshCorner = std::array<float, 12>;

std::array<float, 4> shares_of(std::uint32_t pixel) {
  const auto share = [&](int shift) { return static_cast<float>(pixel >> shift & 255) / 255; };
  return {share(16), share(8), share(0), share(24)};
}

MeshCorner corner_of(const TrianglePacket& packet, std::size_t lane, std::size_t i) {
  const auto normal = [&](int shift) {
    return static_cast<float>(static_cast<std::int8_t>(packet.normals[i][lane] >> shift)) / 127;
  };
  const auto [red, green, blue, alpha] = shares_of(packet.colors[i][lane]);
  return {packet.x[i][lane],
          packet.y[i][lane],
          packet.z[i][lane],
          packet.u[i][lane],
          normal(0),
          normal(8),
          normal(16),
          packet.v[i][lane],
          red,
          green,
          blue,
          alpha};
}

}  // namespace

const GlMeshes::Buffers& GlMeshes::buffers_of(const TriangleMesh& mesh,
                                              const TriangleMesh::Run& run) {
  if (const auto known = buffers_.find(&run); known != buffers_.end()) return known->second;
  std::map<MeshCorner, GLuint> numbers;
  std::vector<MeshCorner> corners;
  std::vector<GLuint> indices;
  for (const TrianglePacket& packet :
       std::span(mesh.packets).subspan(run.first, run.end - run.first)) {
    for (std::size_t lane = 0; lane < TrianglePacket::size; ++lane) {
      for (std::size_t i = 0; i < 3 && packet.normals[0][lane] != 0; ++i) {
        const auto [entry, is_new] =
            numbers.try_emplace(corner_of(packet, lane, i), static_cast<GLuint>(corners.size()));
        if (is_new) corners.push_back(entry->first);
        indices.push_back(entry->second);
      }
    }
  }
  const GLuint array = gl_vertices(corners.data(), corners.size(), 3);
  GLuint name = 0;
  glGenBuffers(1, &name);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
               indices.data(), GL_STATIC_DRAW);
  return buffers_[&run] = {array, count_of(indices)};
}

const GlMeshes::Program& GlMeshes::program_for(const TriangleMesh::Run& run, bool is_foggy) {
  const Finish& finish = *run.finish;
  const std::tuple key(finish.skin != nullptr, finish.alpha, finish.is_two_sided, finish.is_unlit,
                       run.is_white, is_foggy);
  if (const auto known = programs_.find(key); known != programs_.end()) return known->second;
  const GLuint name =
      gl_program(fmt::format("#define TEXTURED {}\n#define ALPHA {}\n#define TWO_SIDED {}\n#define "
                             "UNLIT {}\n#define WHITE {}\n#define FOGGY {}\n"
                             "#define AMBIENT {}\n#define SUNLIGHT {}\n#define BACKLIGHT {}\n",
                             finish.skin != nullptr, index_of(finish.alpha), finish.is_two_sided,
                             finish.is_unlit, run.is_white, is_foggy, MeshDraw::ambient,
                             MeshDraw::sunlight, MeshDraw::backlight),
                 mesh_vertex_shader, mesh_fragment_shader);
  glUniform1i(glGetUniformLocation(name, "sky"), 1);
  glUniform2f(glGetUniformLocation(name, "fog"), fog_[0], fog_[1]);
  return programs_[key] = {name, glGetUniformLocation(name, "matrix"),
                           glGetUniformLocation(name, "sun"), glGetUniformLocation(name, "factor")};
}

void GlMeshes::bind_texture(const Finish& finish) {
  const auto [entry, is_new] = textures_.try_emplace(finish.skin);
  if (is_new) glGenTextures(1, &entry->second);
  glBindTexture(GL_TEXTURE_2D, entry->second);
  if (!is_new) return;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  // A texture is held by columns.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
                  finish.repeats[1] ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                  finish.repeats[0] ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  int level = 0;
  for (const Texture& texture : finish.skin->levels()) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, texture.stride());
    glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, texture.size().height, texture.size().width, 0,
                 GL_BGRA, GL_UNSIGNED_BYTE, texture.column(0));
  }
}

void GlMeshes::draw(const MeshDraw& draw, bool is_foggy) {
  std::array<float, 16> matrix{};
  for (std::size_t i = 0; i < 4; ++i) {
    const Vec3 own = i < 3 ? draw.to_clip.axes[i] : draw.to_clip.offset;
    const double one = i < 3 ? 0 : 1;
    const double w = is_parallel_ ? one : own.z;
    const std::array column{2 * own.x / frame_.width - w, 2 * own.y / frame_.height - w,
                            is_parallel_ ? -own.z / 256 : w - 2 * near_plane * one, w};
    std::ranges::transform(column, &matrix[4 * i],
                           [](double value) { return static_cast<float>(value); });
  }
  // The frame is upside down to OpenGL.
  glFrontFace(draw.is_mirrored ? GL_CW : GL_CCW);
  for (const TriangleMesh::Run& run : draw.mesh->runs) {
    if (!draw.has(*run.finish)) continue;
    const Program& program = program_for(run, is_foggy);
    glUseProgram(program.name);
    glUniformMatrix4fv(program.matrix, 1, GL_FALSE, matrix.data());
    glUniform4f(program.sun, static_cast<float>(draw.sun.x), static_cast<float>(draw.sun.y),
                static_cast<float>(draw.sun.z), draw.brightness);
    glUniform4fv(program.factor, 1, shares_of(draw.factor).data());
    if (run.finish->skin != nullptr) bind_texture(*run.finish);
    (run.finish->is_two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    const Buffers& buffers = buffers_of(*draw.mesh, run);
    glBindVertexArray(buffers.array);
    glDrawElements(GL_TRIANGLES, buffers.count, GL_UNSIGNED_INT, nullptr);
  }
}

}  // namespace rhomb::bench
