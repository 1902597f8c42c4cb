#pragma once

// The engine's side of a page. It runs in a worker, and page/worker.js is the other side.

#include <functional>
#include <span>

#include <nlohmann/json.hpp>

#include "rhomb/audio.hpp"

// In imports.js.
extern "C" {
/// Sends a message with some bytes, which are copied.
void rhomb_page_send(const char* json, const void* bytes, std::size_t size);
/// Copies what the page said for this frame, if there is room, and returns its length.
std::size_t rhomb_page_news(char* room, std::size_t size);
}

namespace rhomb::page {

/// A page has one game, which the browser calls into.
struct State {
  const std::function<bool()>* frame = nullptr;
  Mixer* mixer = nullptr;
};

State& state();

inline void tell(const nlohmann::json& message, std::span<const std::byte> bytes = {}) {
  const std::string text = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  rhomb_page_send(text.c_str(), bytes.data(), bytes.size());
}

}  // namespace rhomb::page
