#pragma once

#include <span>
#include <vector>

#include "pixel/texture.hpp"

namespace rhomb {

/// A texture with smaller copies of itself, so that distant surfaces do not shimmer.
class Skin {
 public:
  /// What is done with texels that are neither clear nor opaque.
  enum class Edges : std::uint8_t {
    cut,     ///< Each becomes one or the other.
    filled,  ///< Even clear ones take the colour of the nearest that is opaque.
    soft,    ///< They stay.
  };

  /// None at all.
  Skin() = default;
  Skin(Texture texture, Edges edges);

  [[nodiscard]] bool empty() const { return levels_.empty(); }
  [[nodiscard]] bool is_opaque() const { return opaque_; }
  [[nodiscard]] bool is_soft() const { return soft_; }
  [[nodiscard]] Size size() const { return levels_.front().size(); }
  [[nodiscard]] const Texture& finest() const { return levels_.front(); }
  /// Each is half as large as the one before.
  [[nodiscard]] std::span<const Texture> levels() const { return levels_; }

 private:
  std::vector<Texture> levels_;
  bool opaque_ = false;
  bool soft_ = false;
};

/// The share of a texture that is more than half opaque.
double coverage_of(const Texture& texture);
/// Whether most of what shows of it is.
bool is_translucent(const Texture& texture);

}  // namespace rhomb
