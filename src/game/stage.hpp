#pragma once

#include <memory>

#include "formats/saves/baseline.hpp"
#include "game/camera_controller.hpp"
#include "game/recipe.hpp"
#include "game/world_source.hpp"
#include "rhomb/game.hpp"

namespace rhomb::game {

/// What stages need of their game.
struct StageContext {
  [[nodiscard]] Size screen() const { return screen_options.size.value_or(window); }

  Assets assets;
  WorldOpener opener{};
  Size window{1, 1};
  ScreenOptions screen_options{};
  std::vector<Loss> losses{};  ///< That the game has not been told of.
  std::int64_t ticks = 0;      ///< Of this run, pauses too.
  bool is_starting = false;    ///< Within `on_start`.
};

class StageImpl final : public Stage {
 public:
  using Cameras = std::vector<std::shared_ptr<CameraControllerImpl>>;

  /// With a null `source` it cannot be opened again. The context outlives its use.
  StageImpl(StageContext& context, OpenedWorld opened, json from);
  /// Of a save's, which it opens when it is first used.
  StageImpl(StageContext& context, json save, saves::Winner winner);
  ~StageImpl() override;

  [[nodiscard]] const std::string& name() const override { return name_; }
  World& world() override { return live().world; }
  Simulation& simulation() override { return live().simulation; }
  [[nodiscard]] bool paused() const override { return is_paused_; }
  void set_paused(bool paused) override { is_paused_ = paused; }
  ThingId find(std::string_view wanted) override;
  Position start() override { return first_person().start().feet; }
  CameraController& add_camera(const std::optional<CameraSettings>& settings) override;
  [[nodiscard]] std::vector<CameraController*> cameras() const override;
  void remove_camera(const CameraController& camera) override;

  void rename(std::string name) { name_ = std::move(name); }
  [[nodiscard]] const StageContext& context() const { return *context_; }
  const FirstPersonView& first_person() { return live().first_person; }
  Workshop& workshop() { return live().workshop; }
  bool is_of_wad() { return live().is_of_wad; }
  /// Back to front.
  [[nodiscard]] const Cameras& controllers() const { return cameras_; }
  /// Returns it; or, if the game makes it again as it starts from a save, the saved one.
  std::shared_ptr<CameraControllerImpl> add(const std::shared_ptr<CameraControllerImpl>& camera);

  /// For views.
  std::int64_t milliseconds();
  /// The angle at which a thing faces the viewer of the unturned world.
  Fixed toward_viewer();
  /// All that `find` finds.
  std::vector<std::string> names();
  /// Whether it has that name or that class, in any letter case.
  bool is(const Thing& thing, std::string_view wanted);
  /// Its own, or else one that suits the world.
  Body body_of(ThingId id);
  /// A plain thing becomes a mover.
  void ensure_body(ThingId id);
  /// Whether some of `other` can be seen from the head of `seer`, within `range` cells and within
  /// `spread` degrees about where it faces.
  bool sees(ThingId seer, ThingId other, double range, double spread);
  Fixed height_of(ThingId id);
  Fixed eye_height_of(ThingId id) { return height_of(id) * 0.875; }

  /// Takes a thing from a stage, with all that is attached to it. Returns the old id and the new
  /// of each, its own first.
  std::vector<std::pair<ThingId, ThingId>> bring(StageImpl& from, ThingId id, Position place);

  // For the runtime's ticks. None of these wakes it.

  /// Forgets how the game has moved things by itself.
  void begin_placements();
  /// Clears the marks of the last step of play, or the others, and has new ones join that list.
  void begin_marks(bool of_step);
  void end_marks_of_step();

  // Saves; see stage_saves.cpp.

  /// Ends the setting up, unless that is done.
  void begin();
  bool has_begun() { return live().baseline.has_value(); }
  /// With its setup, a load can make it again without the game's help.
  json save(bool with_setup);
  /// Call it in place of `begin`.
  void restore(const json& save, saves::Winner winner);
  /// Has the game told of something in its save that cannot be kept.
  void lose(const std::string& what);
  /// Of a place in the last restored save's list, or null.
  [[nodiscard]] std::shared_ptr<CameraControllerImpl> camera_saved_as(std::size_t place) const {
    return place < restored_cameras_.size() ? restored_cameras_[place].lock() : nullptr;
  }
  /// Starts afresh from its source, for the game to set up again. `begin` lays what it was over
  /// that.
  void reopen(saves::Winner winner);
  [[nodiscard]] bool is_reopened() const { return live_ && !packed_.is_null(); }
  /// Does nothing if it cannot be packed.
  void sleep();
  [[nodiscard]] bool is_awake() const { return live_ != nullptr; }
  [[nodiscard]] std::int64_t last_use() const { return last_use_; }
  /// Neither wakes it. The second is how much the first has to look at.
  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] std::int64_t size() const;

  const json source;
  std::uint64_t number = 0;   ///< Counts the game's stages.
  bool is_late = false;       ///< It was opened in play.
  bool is_unclaimed = false;  ///< A load opened it, and the game has not opened it again.
  bool is_held = false;       ///< The game has been given it since.
  /// Told when things that the game set up get a save's ids: those by slot, or none; and whether
  /// that is the last time.
  std::function<void(const std::vector<ThingId>&, const saves::Baseline&, bool)> on_renumber;

 private:
  struct Live {
    Live(OpenedWorld opened, Assets& assets);

    World world;
    const bool is_of_wad;
    Simulation simulation;
    const FirstPersonView first_person;
    Workshop workshop;
    const int source_sectors;
    const std::size_t source_types;
    std::optional<saves::Baseline> origin;  // As it was opened, until it begins.
    std::optional<saves::Baseline> baseline;
    json setup;  // What leads from the one to the other.
    // As it began.
    Color ambient;
    json atmosphere;
    json cameras;
    std::size_t types = 0;
    std::size_t planes = 0;
  };

  Live& live();
  void open(OpenedWorld opened);
  void take_baseline();
  json atmosphere();
  void set_atmosphere(const json& saved);
  void restore(const json& given, saves::Winner winner, bool is_rebuilt);
  void overlay(saves::Baseline& baseline, saves::Delta delta, saves::Winner winner,
               std::optional<bool> is_last);
  void restore_cameras(const json& save, saves::Winner winner, bool with_setup);
  void require_saveable(const saves::Delta& delta, bool with_setup);

  StageContext* context_;
  std::string name_;
  std::unique_ptr<Live> live_;
  Cameras cameras_;
  std::vector<std::weak_ptr<CameraControllerImpl>> restored_cameras_;
  json packed_;  // While it sleeps or is reopened.
  saves::Winner winner_ = saves::Winner::player;
  std::int64_t last_use_ = 0;
  bool is_paused_ = false;
};

}  // namespace rhomb::game
