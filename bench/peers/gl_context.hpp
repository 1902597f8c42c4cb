#pragma once

#include <memory>
#include <string>

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include "rhomb/surface.hpp"

namespace rhomb::bench {

/// Mesa's llvmpipe on one thread, through OSMesa. OpenGL draws into its frame while it is the
/// newest, with the first row at y = -1.
class GlContext {
 public:
  explicit GlContext(Size size);

  /// Waits for all that was asked. Throws `Error` if any of it was wrong.
  ConstSurfaceView finish();

 private:
  Surface frame_;
  std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_;
};

/// It is then in use. `head` goes before both shaders.
GLuint gl_program(const std::string& head, const char* vertex_shader, const char* fragment_shader);
/// Makes a vertex array of groups of four floats, and binds it.
GLuint gl_vertices(const void* vertices, std::size_t count, GLuint groups);

}  // namespace rhomb::bench
