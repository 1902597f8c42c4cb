#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>

#include "cli/view_flags.hpp"
#include "rhomb/editor_view.hpp"
#include "rhomb/iso_view.hpp"

namespace rhomb::cli {

/// Loads a map or a world and prints its warnings.
tiled::Document open_document(const std::filesystem::path& file, int threads = 0);

/// Loads a WAD's level and prints its warnings.
wad::Level open_level(const std::filesystem::path& file, const wad::LoadOptions& options);
void print_warnings(const std::vector<std::string>& warnings);

bool is_wad(const std::filesystem::path& file);

/// A map or a WAD's level, opened and seen as the flags say.
class OpenedMap {
 public:
  /// The views for when the flags name none.
  struct Usual {
    /// Without one: first person for a map with sectors, the isometric view for a grid of diamonds,
    /// and the editor's for any other.
    std::optional<ViewKind> for_map{};
    ViewKind for_wad = ViewKind::first_person;
    bool needs_world = false;  ///< Then it is never the editor's.
  };

  OpenedMap(const ViewFlags& flags, Usual usual);

  [[nodiscard]] ViewKind kind() const { return kind_; }

  /// Either this is null, or the next three are.
  [[nodiscard]] const EditorView* editor() const { return editor_.get(); }
  [[nodiscard]] IsoView* iso() const { return iso_.get(); }
  [[nodiscard]] World* world() const { return world_.get(); }
  [[nodiscard]] const FirstPersonView* first_person() const { return first_person_.get(); }

  /// As the flags set it. There is a world.
  [[nodiscard]] const Eye& eye() const { return eye_; }
  void place_eye(Position feet) { eye_.feet = world_->ground(feet); }
  /// Of someone who suits the world.
  [[nodiscard]] Body body() const;
  [[nodiscard]] bool is_of_wad() const { return is_wad_; }
  /// Whether the world has more to see than its sectors.
  [[nodiscard]] bool has_outside() const {
    return world_->sector_count() == 0 || !world_->planes().empty();
  }
  /// A place as the command line counts it, and back. With no z it is on the floor.
  [[nodiscard]] Position position_of(const std::vector<double>& coordinates) const;
  [[nodiscard]] std::array<double, 3> coordinates_of(Position position) const;

  void paint(const Rect& area, const Lens& lens, DrawList& list) const;
  /// As the flags set it.
  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] Size unscaled_size() const { return iso_ ? iso_->size() : editor_->size(); }
  /// Of the picture through the lens.
  [[nodiscard]] Size size() const { return size_; }
  /// For a window, where nothing is drawn.
  [[nodiscard]] Color background() const { return background_; }

 private:
  void take_eye(const ViewFlags& flags);

  ViewKind kind_ = ViewKind::editor;
  bool is_wad_;
  std::unique_ptr<EditorView> editor_;
  std::unique_ptr<World> world_;
  std::unique_ptr<IsoView> iso_;
  std::unique_ptr<FirstPersonView> first_person_;
  Eye eye_;
  Lens lens_;
  Size size_;
  Color background_ = WorldOptions().background;
};

}  // namespace rhomb::cli
