#pragma once

#include <map>

#include "peers/gl_context.hpp"
#include "pixel/triangles.hpp"

namespace rhomb::bench {

/// Draws meshes as a game would with OpenGL: from indexed vertex buffers, with shaders that do just
/// what each finish needs. Emission is left out.
class GlMeshes {
 public:
  static constexpr double near_plane = 1.0 / 32;

  /// The fog is as the `fog` of a shader has it, and its colours are in texture unit 1.
  GlMeshes(Size frame, bool is_parallel, std::array<float, 2> fog = {})
      : frame_(frame), is_parallel_(is_parallel), fog_(fog) {}

  /// Its triangles outlive this. In parallel projection its heights are within 256.
  void draw(const MeshDraw& draw, bool is_foggy = false);

 private:
  struct Buffers {
    GLuint array;
    int count;
  };
  struct Program {
    GLuint name;
    GLint matrix;
    GLint sun;
    GLint factor;
  };

  const Buffers& buffers_of(const TriangleMesh& mesh, const TriangleMesh::Run& run);
  const Program& program_for(const TriangleMesh::Run& run, bool is_foggy);
  void bind_texture(const Finish& finish);

  Size frame_;
  bool is_parallel_;
  std::array<float, 2> fog_;
  std::map<const TriangleMesh::Run*, Buffers> buffers_;
  std::map<std::tuple<bool, Finish::Alpha, bool, bool, bool, bool>, Program> programs_;
  std::map<const Skin*, GLuint> textures_;
};

}  // namespace rhomb::bench
