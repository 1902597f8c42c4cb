// Cameras.

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

using game::CameraSettings;
using Controller = game::CameraControllerImpl;

enum class View { isometric, first_person };

RHOMB_CHOICE(View) {
  static const Choice own{
      "View", {"isometric", "first_person"}, "The two ways in which a camera can show its world."};
  return own;
}

struct CameraWishes {};

void describe(Record<CameraWishes>& record) {
  record.title("CameraOptions", "A new camera.");
  record.also = CameraHandle::lua_name;
}

struct PickWishes {
  bool ground = false;
  std::optional<std::variant<ThingHandle*, std::vector<ThingHandle*>>> ignore;
  std::string only;
};

void describe(Record<PickWishes>& record) {
  record.title("PickOptions", "What a pick looks through.");
  record.field(
      "ground", &PickWishes::ground,
      "True: it looks through all things, and through tiles that are no floor, such as trees.");
  record.field("ignore", &PickWishes::ignore,
               "It looks through these things, and what is attached to them.");
  record.field("only", &PickWishes::only,
               "It looks through all things but those of this name or class. Tiles and the ground "
               "still stop it.");
}

template <>
struct Self<Controller> {
  static Controller& get(lua_State* lua, int index) {
    const std::shared_ptr<Controller> own = take<CameraHandle>(lua, index).camera.lock();
    if (!own || !take<CameraHandle>(lua, index).lua_world->is_open())
      throw Error("the camera is removed, or its world is closed");
    return *own;
  }
};

namespace {

/// A camera with its world.
struct Lookout {
  LuaWorld& lua_world;
  Controller& camera;
};

}  // namespace

template <>
struct Self<Lookout> {
  static Lookout get(lua_State* lua, int index) {
    return {*take<CameraHandle>(lua, index).lua_world, Self<Controller>::get(lua, index)};
  }
};

namespace {

template <typename Value>
void setting(Binder<CameraHandle>& camera, const char* name, Value CameraSettings::*member,
             const char* doc) {
  camera.field(
      name, doc, [member](const Controller& self) { return self.settings().*member; },
      [member](Controller& self, const Value& value) {
        self.change([&](CameraSettings& own) { own.*member = value; });
      });
}

template <typename Value>
void setting(Binder<CameraHandle>& camera, const char* name, Value CameraOptions::*member,
             const char* doc) {
  camera.field(
      name, doc, [member](const Controller& self) { return self.settings().options.*member; },
      [member](Controller& self, const Value& value) {
        self.change([&](CameraSettings& own) { own.options.*member = value; });
      });
}

void bind_aim(Binder<CameraHandle>& camera) {
  camera.field(
      "view",
      "Which of the two views the camera shows. Default: first person in a world of sectors alone, "
      "and otherwise isometric.",
      [](const Controller& self) {
        return self.settings().first_person ? View::first_person : View::isometric;
      },
      [](Controller& self, View view) {
        self.change([&](CameraSettings& own) { own.first_person = view == View::first_person; });
      });
  camera.field(
      "follow",
      "The thing that the camera follows from above, and whose eye it is in first person; or nil.",
      [](Lookout self) { return member_of(self.lua_world, self.camera.settings().follow); },
      [](Lookout self, std::optional<ThingHandle*> thing) {
        self.camera.change([&](CameraSettings& own) {
          own.follow = thing ? self.lua_world.id_of(**thing) : ThingId{};
          own.place.reset();
        });
      });
  camera.field(
      "at",
      "The place that the camera looks at from above, or stands at in first person. Setting it "
      "ends the following.",
      [](const Controller& self) {
        return self.settings().place ? std::optional(Vector::of(*self.settings().place))
                                     : std::nullopt;
      },
      [](Lookout self, const Place& place) {
        self.camera.change([&](CameraSettings& own) {
          own.place = self.lua_world.locate(place);
          own.follow = {};
        });
      });
  camera.field(
      "viewport",
      "The camera's part of the screen: x, y, width and height, each from 0 to 1. Default: all of "
      "it.",
      [](const Controller& self) {
        return std::vector(self.settings().viewport.begin(), self.settings().viewport.end());
      },
      [](Controller& self, const std::vector<double>& shares) {
        if (shares.size() != 4) throw Error("a viewport is a list of x, y, width and height");
        self.change([&](CameraSettings& own) { std::ranges::copy(shares, own.viewport.begin()); });
      });
  setting(camera, "visible", &CameraSettings::visible,
          "Whether the camera's picture is drawn. Default: true.");
}

void bind_settings(Binder<CameraHandle>& camera) {
  setting(camera, "mode", &CameraOptions::mode,
          "How the camera [follows](cameras.md) its thing from above. Default: `\"following\"`.");
  setting(camera, "zoom", &CameraSettings::zoom,
          "How large the world is shown from above, from 1/256 to 256. The camera glides to it. "
          "Default: 1.");
  setting(camera, "heading", &CameraSettings::heading,
          "How far the world is turned from above, in degrees clockwise. The camera swings to it. "
          "Default: 0.");
  setting(camera, "cutaway", &CameraSettings::cutaway,
          "While the followed thing is under a roof, the storeys above it are hidden, and sectors "
          "that would hide it are cut open. Default: false.");
  setting(camera, "storey", &CameraSettings::storey,
          "Hides the storeys above this one, from above. Default: nil, which hides none.");
  setting(camera, "fog", &CameraSettings::fog,
          "Turns the fog of war on: it hides all that the camera's thing has not seen, from up to "
          "so many cells away. Default: nil, for no fog.");
  setting(camera, "offset", &CameraOptions::offset,
          "From above, the pixels from the target's feet to the middle of the frame. Default: `{0, "
          "0}`.");
  setting(camera, "margin", &CameraOptions::margin,
          "In the mode `\"jumping\"`, the share of the frame that counts as its edge, from 0 to "
          "0.5. Default: 0.15.");
  setting(camera, "lead", &CameraOptions::lead,
          "How many cells the camera looks ahead, in the modes `\"look_ahead\"` and "
          "`\"over_the_shoulder\"`. Default: 4.");
  setting(camera, "headings", &CameraOptions::headings,
          "In the mode `\"over_the_shoulder\"`, at how many headings the camera may rest: 4, 8 or "
          "16. Default: 16.");
  setting(camera, "seconds", &CameraOptions::seconds,
          "The seconds that a swing, a jump or a zoom of the camera takes. Default: 0.5.");
  setting(
      camera, "stays_on_map", &CameraOptions::stays_on_map,
      "Whether the frame keeps within the rectangle around the map, from above. Default: true.");
  setting(camera, "angle", &CameraSettings::angle,
          "Where a first-person camera that follows nothing looks, in degrees from +x toward +y.");
  setting(camera, "pitch", &CameraSettings::pitch,
          "How far a first-person camera looks upward, from -60 to 60 degrees. Default: 0.");
  setting(camera, "eye_height", &CameraSettings::eye_height,
          "In first person, how far the eye is over the feet, in cells. Default: the world's "
          "`eye_height`.");
  setting(camera, "bob", &CameraSettings::bob,
          "In first person, how far the eye dips with each step, from 0 to 1 cell; 0.04 is a "
          "gentle walk. The weapon sways with it. Default: 0.");
  setting(camera, "shears", &CameraSettings::shears,
          "Whether looking up or down only slides the picture, so that walls stay upright. "
          "Default: true in a level of sectors alone, and otherwise false.");
  setting(camera, "field_of_view", &CameraSettings::field_of_view,
          "In first person, the angle across the frame, from 1 to 170 degrees. Default: about 90 "
          "on a wide screen.");
  setting(camera, "mouse_look", &CameraSettings::mouse_look,
          "In first person, the degrees that the view turns for each pixel that the mouse moves. "
          "At 0 the mouse keeps its pointer. Default: 0.15.");
  setting(camera, "one_bit", &CameraSettings::one_bit,
          "Draws first person in white with black edges, and fills floors with this pattern. "
          "Default: nil, for colour.");
  camera.field(
      "weapon",
      "The type whose picture or model is held over a first-person view; or nil. The frame counts "
      "as 200 of that picture's pixels high.",
      [](Lookout self) { return member_of(self.lua_world, self.camera.settings().weapon); },
      [](Lookout self, const std::optional<Sort>& sort) {
        self.camera.change([&](CameraSettings& own) {
          own.weapon = sort ? self.lua_world.id_of(*sort) : TypeId::none;
        });
      });
  camera.field(
      "weapon_frame", "The frame of the weapon that shows, from 1. Default: 1.",
      [](const Controller& self) { return self.settings().weapon_frame + 1; },
      [](Controller& self, int frame) {
        self.change([&](CameraSettings& own) { own.weapon_frame = frame - 1; });
      });
  setting(
      camera, "weapon_shift", &CameraSettings::weapon_shift,
      "How far the weapon is moved to the right and down, in its own pixels. Default: `{0, 0}`.");
}

PickFilter filter_of(const LuaWorld& lua_world, const PickWishes& wishes) {
  PickFilter filter{wishes.ground, {}, wishes.only};
  if (!wishes.ignore) return filter;
  const auto* one = std::get_if<ThingHandle*>(&*wishes.ignore);
  for (const ThingHandle* thing : one != nullptr ? std::vector{*one} : std::get<1>(*wishes.ignore))
    filter.ignored.push_back(lua_world.id_of(*thing));
  return filter;
}

void bind_functions(Binder<CameraHandle>& camera) {
  camera.function("toggle_view()",
                  "Switches the camera between the view from above and first person.",
                  [](Controller& self) { self.toggle_view(); });
  camera.function(
      "drive(sideways, forward)",
      "Steers the followed thing to the right and ahead, as the player sees it, by shares of its "
      "speed from -1 to 1. Call it in each tick. With 0 and 0 it leaves a walk alone.",
      [](Controller& self, double sideways, double forward) { self.drive(sideways, forward, 0); });
  camera.function(
      "look(turn, pitch)",
      "Turns the followed thing so many degrees to the right, and tilts the eye so many upward.",
      [](Controller& self, double turn, std::optional<double> pitch) {
        self.look(turn, pitch.value_or(0));
      });
  camera.function("pick(x, y, options)",
                  "Returns what a pixel of the screen shows, or nil. A layer counts as the thing "
                  "that it is on.",
                  [](Lookout self, int x, int y, const Options<PickWishes>& wishes) {
                    return Sighting::of(
                        self.lua_world,
                        self.camera.pick({x, y}, filter_of(self.lua_world, wishes)));
                  });
  camera.function(
      "things_in(x1, y1, x2, y2, name)",
      "Returns the things whose boxes lie at least partly in the rectangle between two pixels of "
      "the screen, even behind others. With a name or a class, only those. Attached things are "
      "left out.",
      [](Lookout self, int x1, int y1, int x2, int y2, const std::optional<std::string>& name) {
        const auto near = [](int pixel) { return std::clamp(pixel, -1, 1 << 20); };
        const Rect pixels =
            Rect::from_edges(near(std::min(x1, x2)), near(std::min(y1, y2)),
                             near(std::max(x1, x2)) + 1, near(std::max(y1, y2)) + 1);
        std::vector<Member<ThingId>> things;
        for (const ThingId id : self.camera.things_in(pixels, name.value_or("")))
          things.push_back({&self.lua_world, id});
        return things;
      });
  camera.function("project(place)",
                  "Returns the pixel of the screen at which a place is, even if it is hidden; or "
                  "nil if it is behind the eye.",
                  [](Lookout self, const Place& place) {
                    const std::optional<Vec2> pixel =
                        self.camera.project(self.lua_world.locate(place));
                    return pixel ? std::optional(Vector::of(*pixel)) : std::nullopt;
                  });
  camera.function(
      "fog_at(x, y)",
      "Returns whether the camera's fog of war has a cell as unseen, remembered or visible.",
      [](const Controller& self, int x, int y) {
        return self.scout() ? self.scout()->fog().state({x, y}) : Fog::State::visible;
      });
  camera.function("shake(pixels, seconds)",
                  "Shakes the view from above by up to so many pixels. It dies away, by default in "
                  "0.4 seconds.",
                  [](Controller& self, double pixels, std::optional<double> seconds) {
                    self.shake(pixels, seconds.value_or(0.4));
                  });
  camera.function("settle()", "Ends the camera's glides, swings and zooms at once, at their goals.",
                  [](Controller& self) { self.settle(); });
  camera.function("prepare_art()",
                  "Prepares all the world's art for all headings now, so that none has to be as it "
                  "is first shown.",
                  [](Controller& self) { self.iso().prepare_art(); });
  camera.function("remove()", "Takes the camera away from its world.",
                  [](Controller& self) { self.stage().remove_camera(self); });
}

}  // namespace

void bind_cameras(Catalogue& all) {
  Binder<WorldHandle>(all).function(
      "camera(options)", "Adds a camera, and returns it. A world with no camera is not drawn.",
      [](LuaWorld& self, lua_State* lua, const Options<CameraWishes>& options) {
        const auto camera = std::make_shared<Controller>(self.stage());
        self.push(lua, camera);
        options.apply(lua);
        self.push(lua, self.stage().add(camera));
        return Pushed<"Camera">();
      });
  Binder<CameraHandle> camera(all);
  bind_aim(camera);
  bind_settings(camera);
  bind_functions(camera);
}

}  // namespace rhomb::script
