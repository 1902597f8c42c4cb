#include "script/api/api.hpp"

namespace rhomb::script {

const Catalogue& catalogue() {
  static const Catalogue all = [] {
    Catalogue made;
    // The reference has them in this order.
    Binder<void>(made,
                 "The one global. It has the game as a whole: its worlds, its time, its input and "
                 "its screen.");
    Binder<WorldHandle>(made, "A map that runs, with all that is in it.");
    Binder<ThingHandle>(made,
                        "An item or a mover. Once it is removed, its fields stay as they were, "
                        "and whatever is done to it does nothing.",
                        "keep values of your own in its `data`");
    Binder<CameraHandle>(made,
                         "A view of a world. Cameras are drawn in the order of their worlds, and "
                         "then of their making.");
    Binder<LuaCanvas>(
        made, "What is drawn on: the HUD, or pixels of your own. x runs to the right and y down.");
    for (const auto bind :
         {bind_worlds, bind_game,      bind_input,     bind_time,     bind_spawning,
          bind_things, bind_animation, bind_marks,     bind_machines, bind_movers,
          bind_grid,   bind_sectors,   bind_wads,      bind_sight,    bind_cameras,
          bind_screen, bind_canvas,    bind_particles, bind_sound,    bind_vectors})
      bind(made);
    return made;
  }();
  return all;
}

}  // namespace rhomb::script
