#pragma once

#include <vector>

#include "pixel/texture.hpp"

namespace rhomb::looks {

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
  [[nodiscard]] Size size() const { return levels_.front().size(); }
  [[nodiscard]] const Texture& finest() const { return levels_.front(); }
  /// The largest copy of which a pixel covers a texel at most, if it covers so many of the first.
  [[nodiscard]] const Texture& level_for(double texels) const {
    const Texture* level = levels_.data();
    for (; texels > 1 && level != &levels_.back(); texels *= 0.5) ++level;
    return *level;
  }

 private:
  std::vector<Texture> levels_;
  bool opaque_ = false;
};

/// The share of a texture that is more than half opaque.
double coverage_of(const Texture& texture);

}  // namespace rhomb::looks
