#include "peers/gl_context.hpp"

#include <array>
#include <cstdlib>

#include "rhomb/error.hpp"

namespace rhomb::bench {

GlContext::GlContext(Size size)
    : frame_(size, PixelFormat::xrgb8888), context_(nullptr, OSMesaDestroyContext) {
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
  if (!context_ || OSMesaMakeCurrent(context_.get(), target.row(0), GL_UNSIGNED_BYTE, size.width,
                                     size.height) == 0)
    throw Error("OSMesa gives no context");
  OSMesaPixelStore(OSMESA_ROW_LENGTH, static_cast<int>(target.pitch() / 4));
  glEnable(GL_DEPTH_TEST);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

ConstSurfaceView GlContext::finish() {
  glFinish();
  if (glGetError() != GL_NO_ERROR) throw Error("llvmpipe refused some of its work");
  return frame_.view();
}

GLuint gl_program(const std::string& head, const char* vertex_shader, const char* fragment_shader) {
  const GLuint program = glCreateProgram();
  for (const auto& [type, text] : {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_shader),
                                   {GL_FRAGMENT_SHADER, fragment_shader}}) {
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 3, std::array{"#version 330\n", head.c_str(), text}.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glUseProgram(program);
  return program;
}

GLuint gl_vertices(const void* vertices, std::size_t count, GLuint groups) {
  constexpr std::size_t group = 4 * sizeof(float);
  GLuint array = 0;
  GLuint buffer = 0;
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * groups * group), vertices,
               GL_STATIC_DRAW);
  for (GLuint part = 0; part < groups; ++part) {
    glEnableVertexAttribArray(part);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset so.
    const auto* offset = reinterpret_cast<const void*>(group * part);
    glVertexAttribPointer(part, 4, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(groups * group),
                          offset);
  }
  return array;
}

}  // namespace rhomb::bench
