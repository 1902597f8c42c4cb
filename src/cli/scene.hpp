#pragma once

#include <filesystem>
#include <memory>

#include "cli/view_flags.hpp"
#include "rhomb/editor_view.hpp"

namespace rhomb::cli {

/// Loads a map or a world and prints its warnings.
std::shared_ptr<const tiled::Document> open_document(const std::filesystem::path& file,
                                                     int threads = 0);

/// A map, opened and seen as the flags say.
class Scene {
 public:
  explicit Scene(const ViewFlags& flags);

  [[nodiscard]] const EditorView& view() const { return view_; }
  /// As the flags set it.
  [[nodiscard]] const Lens& lens() const { return lens_; }
  /// Of the picture through that lens.
  [[nodiscard]] Size size() const { return size_; }
  /// For a window, where nothing is drawn.
  [[nodiscard]] Color background() const;

 private:
  std::shared_ptr<const tiled::Document> document_;
  EditorView view_;
  Lens lens_;
  Size size_;
};

}  // namespace rhomb::cli
