// Cameras.

#include "core/numbers.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

using game::Outlook;
using game::Viewpoint;

enum class View { isometric, first_person };

RHOMB_CHOICE(View) {
  static const Choice own{"View", {"isometric", "first_person"}};
  return own;
}

struct CameraWishes {};

void describe(Record<CameraWishes>& record) {
  record.title("CameraOptions", "A new camera.");
  record.also = CameraHandle::lua_name;
}

template <>
struct Self<Viewpoint> {
  static Viewpoint& get(lua_State* lua, int index) {
    const std::shared_ptr<Viewpoint> own = take<CameraHandle>(lua, index).viewpoint.lock();
    if (!own || !take<CameraHandle>(lua, index).realm->is_open())
      throw Error("the camera is removed, or its world is closed");
    return *own;
  }
};

namespace {

/// A camera with its world.
struct Lookout {
  LuaWorld& realm;
  Viewpoint& viewpoint;
};

}  // namespace

template <>
struct Self<Lookout> {
  static Lookout get(lua_State* lua, int index) {
    return {*take<CameraHandle>(lua, index).realm, Self<Viewpoint>::get(lua, index)};
  }
};

namespace {

void change(Viewpoint& viewpoint, const std::function<void(Outlook&)>& edit) {
  Outlook outlook = viewpoint.outlook();
  edit(outlook);
  viewpoint.set(outlook);
}

template <typename Value>
void setting(Binder<CameraHandle>& camera, const char* name, Value Outlook::*member,
             const char* doc) {
  camera.field(
      name, doc, [member](const Viewpoint& self) { return self.outlook().*member; },
      [member](Viewpoint& self, const Value& value) {
        change(self, [&](Outlook& own) { own.*member = value; });
      });
}

template <typename Value>
void setting(Binder<CameraHandle>& camera, const char* name, Value CameraOptions::*member,
             const char* doc) {
  camera.field(
      name, doc, [member](const Viewpoint& self) { return self.outlook().options.*member; },
      [member](Viewpoint& self, const Value& value) {
        change(self, [&](Outlook& own) { own.options.*member = value; });
      });
}

void bind_aim(Binder<CameraHandle>& camera) {
  camera.field(
      "view", "Default: first person in a world of sectors alone, and otherwise isometric.",
      [](const Viewpoint& self) {
        return self.outlook().first_person ? View::first_person : View::isometric;
      },
      [](Viewpoint& self, View view) {
        change(self, [&](Outlook& own) { own.first_person = view == View::first_person; });
      });
  camera.field(
      "follow", "The thing that it follows, or whose eye it is.",
      [](Lookout self) { return member_of(self.realm, self.viewpoint.outlook().follow); },
      [](Lookout self, std::optional<ThingHandle*> thing) {
        change(self.viewpoint, [&](Outlook& own) {
          own.follow = thing ? self.realm.id_of(**thing) : ThingId{};
          own.place.reset();
        });
      });
  camera.field(
      "at", "In place of following: what it looks at, or where the eye's feet are.",
      [](const Viewpoint& self) {
        return self.outlook().place ? std::optional(Vector::of(*self.outlook().place))
                                    : std::nullopt;
      },
      [](Lookout self, const Place& place) {
        change(self.viewpoint, [&](Outlook& own) {
          own.place = self.realm.locate(place);
          own.follow = {};
        });
      });
  camera.field(
      "viewport", "Its part of the screen: x, y, width and height, each from 0 to 1.",
      [](const Viewpoint& self) {
        return std::vector(self.outlook().viewport.begin(), self.outlook().viewport.end());
      },
      [](Viewpoint& self, const std::vector<double>& shares) {
        if (shares.size() != 4) throw Error("a viewport is a list of x, y, width and height");
        change(self, [&](Outlook& own) { std::ranges::copy(shares, own.viewport.begin()); });
      });
  setting(camera, "visible", &Outlook::visible, "Whether it is drawn.");
}

void bind_settings(Binder<CameraHandle>& camera) {
  setting(camera, "mode", &CameraOptions::mode, "How it [follows](cameras.md) from above.");
  setting(camera, "zoom", &Outlook::zoom, "Default: 1.");
  setting(camera, "heading", &Outlook::heading, "How far the world is turned, clockwise.");
  setting(camera, "cutaway", &Outlook::cutaway,
          "While what it follows is under a roof, the storeys above are hidden.");
  setting(camera, "storey", &Outlook::storey, "Hides the storeys above this one.");
  setting(camera, "fog", &Outlook::fog,
          "Hides all that has not been seen, by one who sees so far.");
  setting(camera, "offset", &CameraOptions::offset, "Pixels from its target's feet to the middle.");
  setting(camera, "margin", &CameraOptions::margin,
          "For jumping: the share of the frame that counts as an edge.");
  setting(camera, "lead", &CameraOptions::lead, "How far it looks ahead. Default: 4.");
  setting(camera, "headings", &CameraOptions::headings, "Over the shoulder: 4, 8 or 16.");
  setting(camera, "seconds", &CameraOptions::seconds, "That a swing, a jump or a zoom takes.");
  setting(camera, "stays_on_map", &CameraOptions::stays_on_map, "Default: true.");
  setting(camera, "angle", &Outlook::angle, "In first person, while it follows nothing.");
  setting(camera, "pitch", &Outlook::pitch, "Upward, within 60.");
  setting(camera, "field_of_view", &Outlook::field_of_view, "Across the frame.");
  setting(camera, "mouse_look", &Outlook::mouse_look,
          "Degrees for each pixel that the mouse moves, or 0 to keep the pointer. Default: 0.15.");
  setting(camera, "one_bit", &Outlook::one_bit,
          "Draws first person in white with black edges, and floors filled so.");
  camera.field(
      "weapon",
      "The type that is held over a first-person view, which counts as 200 of its pixels high.",
      [](Lookout self) { return member_of(self.realm, self.viewpoint.outlook().weapon); },
      [](Lookout self, const std::optional<Sort>& sort) {
        change(self.viewpoint,
               [&](Outlook& own) { own.weapon = sort ? self.realm.id_of(*sort) : TypeId::none; });
      });
  camera.field(
      "weapon_frame", "From 1.",
      [](const Viewpoint& self) { return self.outlook().weapon_frame + 1; },
      [](Viewpoint& self, int frame) {
        change(self, [&](Outlook& own) { own.weapon_frame = frame - 1; });
      });
  setting(camera, "weapon_shift", &Outlook::weapon_shift, "In its own pixels.");
}

void bind_functions(Binder<CameraHandle>& camera) {
  camera.function("toggle_view()", "Switches between the two views.", [](Viewpoint& self) {
    change(self, [](Outlook& own) { own.first_person = !own.first_person; });
  });
  camera.function(
      "drive(sideways, forward)",
      "Steers what it follows, by so much of its speed to the right and ahead as the "
      "player sees it. Call it on each tick. With 0 and 0 it leaves a walk alone.",
      [](Viewpoint& self, double sideways, double forward) { self.drive(sideways, forward); });
  camera.function("look(turn, pitch)",
                  "Turns what it follows to the right, and tilts the eye upward.",
                  [](Viewpoint& self, double turn, std::optional<double> pitch) {
                    self.look(turn, pitch.value_or(0));
                  });
  camera.function("pick(x, y)", "What a pixel of the screen shows.",
                  [](Lookout self, int x, int y) {
                    return Sighting::of(self.realm, self.viewpoint.pick({x, y}));
                  });
  camera.function(
      "project(place)", "The pixel of the screen that a place is at; or nil, behind the eye.",
      [](Lookout self, const Place& place) {
        const std::optional<Vec2> pixel = self.viewpoint.project(self.realm.locate(place));
        return pixel ? std::optional(Vector::of(*pixel)) : std::nullopt;
      });
  camera.function("fog_at(x, y)", "What it has seen of a cell.",
                  [](const Viewpoint& self, int x, int y) {
                    return self.scout() ? self.scout()->fog().state({x, y}) : Fog::State::visible;
                  });
  camera.function("shake(pixels, seconds)", "From above. It dies away, by default in 0.4 seconds.",
                  [](Viewpoint& self, double pixels, std::optional<double> seconds) {
                    self.camera().shake(pixels, seconds.value_or(0.4));
                  });
  camera.function("settle()", "Ends its moves at once.",
                  [](Viewpoint& self, Game& game) { self.settle(game.screen()); });
  camera.function("prepare_art()",
                  "Prepares all art for all headings now, and not as it is first shown.",
                  [](Viewpoint& self) { self.iso().prepare_art(); });
  camera.function("remove()", "Ends it.", [](Viewpoint& self) {
    std::erase_if(self.stage().viewpoints, [&](const auto& own) { return own.get() == &self; });
  });
}

}  // namespace

void bind_cameras(Catalogue& all) {
  Binder<WorldHandle>(all).function(
      "camera(options)", "Adds a camera. A world with none is not drawn.",
      [](LuaWorld& self, Game& game, lua_State* lua, const Options<CameraWishes>& options) {
        if (self.stage().viewpoints.size() >= 16)
          throw Error("a world is past the limit of 16 cameras");
        const auto viewpoint = std::make_shared<Viewpoint>(self.stage(), game.screen());
        push_object(lua, CameraHandle{viewpoint, self.shared_from_this()});
        options.apply(lua);
        self.stage().viewpoints.emplace_back(viewpoint)->settle(game.screen());
        return Pushed<"Camera">();
      });
  Binder<CameraHandle> camera(all);
  bind_aim(camera);
  bind_settings(camera);
  bind_functions(camera);
}

}  // namespace rhomb::script
