#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// An instruction set for the kernels. Every one gives the same bits.
enum class Simd : std::uint8_t { best, scalar, sse4, avx2, avx512, neon, wasm };

/// Those that this machine runs, the fastest first. `best` is not among them.
std::vector<Simd> available_simd();
std::string_view name_of(Simd simd);

struct RendererOptions {
  int threads = 0;  ///< 0: one for each core that the process may use.
  Simd simd = Simd::best;
};

/// The rows of an interlaced frame, counted from the target's top row, which is even.
enum class Field : std::uint8_t { both, even, odd };

/// Which of a target's pixels are written, and what they show. The others are left alone.
struct Presentation {
  /// The point of the source that lands on the target's top left pixel.
  Point origin{};
  /// In the target's pixels.
  std::optional<Rect> clip{};
  /// A window of any shape: a `mono` surface of the target's size, white where pixels may change.
  std::optional<ConstSurfaceView> mask{};
  Field field = Field::both;
};

/// A window mask: the largest oval that fits.
Surface oval_mask(Size size);

/// Puts pixels on surfaces, in bands, on its own threads. The result never depends on the number
/// of threads or the instruction set. Use a renderer from one thread at a time.
class Renderer {
 public:
  /// Throws `Error` if this machine lacks the instruction set.
  explicit Renderer(const RendererOptions& options = {});
  Renderer(Renderer&&) noexcept;
  Renderer& operator=(Renderer&&) noexcept;
  ~Renderer();

  [[nodiscard]] int threads() const;
  [[nodiscard]] Simd simd() const;

  void draw(const DrawList& list, const SurfaceView& target, const Presentation& how = {});
  /// Copies between any two formats. The surfaces must not overlap.
  void copy(const ConstSurfaceView& source, const SurfaceView& target,
            const Presentation& how = {});
  /// A cross-fade: each channel becomes `target + alpha * (source - target)`. Throws `Error` unless
  /// both have one size and one format.
  void blend(const ConstSurfaceView& source, const SurfaceView& target, std::uint8_t alpha);

 private:
  friend struct RendererAccess;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
