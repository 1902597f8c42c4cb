#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "cli/view_flags.hpp"
#include "rhomb/editor_view.hpp"
#include "rhomb/iso_view.hpp"

namespace rhomb::cli {

/// Loads a map or a world and prints its warnings.
tiled::Document open_document(const std::filesystem::path& file, int threads = 0);

/// A map, opened and seen as the flags say.
class Scene {
 public:
  /// If the flags name no view, it is `usual`; or without that, the isometric one for a grid of
  /// diamonds and the editor's for any other.
  Scene(const ViewFlags& flags, std::optional<ViewKind> usual);

  /// Either this is null, or the next two are.
  [[nodiscard]] const EditorView* editor() const { return editor_.get(); }
  [[nodiscard]] IsoView* iso() const { return iso_.get(); }
  [[nodiscard]] World* world() const { return world_.get(); }

  void paint(const Rect& area, const Lens& lens, DrawList& list) const;
  /// As the flags set it.
  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] Size unscaled_size() const { return iso_ ? iso_->size() : editor_->size(); }
  /// Of the picture through the lens.
  [[nodiscard]] Size size() const { return size_; }
  /// For a window, where nothing is drawn.
  [[nodiscard]] Color background() const { return background_; }

 private:
  std::unique_ptr<EditorView> editor_;
  std::unique_ptr<World> world_;
  std::unique_ptr<IsoView> iso_;
  Lens lens_;
  Size size_;
  Color background_;
};

}  // namespace rhomb::cli
