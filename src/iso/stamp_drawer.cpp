#include "iso/stamp_drawer.hpp"

namespace rhomb::iso {

void StampDrawer::flush(const DepthCanvas& canvas, DepthUse use) {
  if (!runs_.empty()) kernels_->draw_with_depth(canvas, runs_, use);
  runs_.clear();
}

void StampDrawer::draw(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use) {
  flush(canvas, use);
  if (stamp.blend != BlendMode::normal) return draw_blended(stamp, canvas, use);
  for (const Face& face : stamp.faces->faces)
    kernels_->draw_face(canvas, {face, stamp.foot, stamp.depth, stamp.factor}, use);
}

// Light and the like: it is hidden by surfaces, and leaves no depth of its own.
void StampDrawer::draw_blended(const DrawItem& stamp, const DepthCanvas& canvas,
                               DepthUse use) const {
  for_each_piece(
      stamp, canvas.area, [&](Point start, int count, Chunk shown, const ChunkDepth& depths) {
        const std::ptrdiff_t at = canvas.offset(start);
        for (std::size_t lane = 0; lane < to_size(count) && use != DepthUse::overwrite; ++lane) {
          if (stamp.depth + depths.depths[lane] < canvas.surface_at(at + static_cast<int>(lane)))
            shown.pixels[lane] = 0;
        }
        kernels_->composite(canvas.color + at, shown.pixels.data(), count, stamp.factor,
                            stamp.blend, false);
      });
}

}  // namespace rhomb::iso
