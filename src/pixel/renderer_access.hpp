#pragma once

#include "core/worker_pool.hpp"
#include "pixel/kernels/kernels.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb {

/// The side of a renderer that only the engine sees.
struct RendererAccess {
  static const Kernels& kernels(const Renderer& renderer);
  static WorkerPool& pool(Renderer& renderer);
};

}  // namespace rhomb
