// Doors, lifts, ramps, warps, openings, switches and keys.
#include "script/api/api.hpp"

namespace rhomb::script {

template <>
constexpr bool is_read_back<Door> = true;
template <>
constexpr bool is_read_back<Lift> = true;
template <>
constexpr bool is_read_back<Ramp> = true;
template <>
constexpr bool is_read_back<Warp> = true;
template <>
constexpr bool is_read_back<Opening> = true;
template <>
constexpr bool is_read_back<Switch> = true;

namespace {

/// `operation` leads from a T to its operation.
template <typename T, typename Find>
void describe_operation(Record<T>& record, Find operation) {
  const auto field = [&](const char* name, auto member, const char* doc) {
    record.field(
        name, [=](T & own) -> auto& { return std::invoke(operation, own).*member; }, doc);
  };
  field("effect", &Operation::effect,
        "What is done to the machine. Doors and lifts can only toggle, open and close. Default: "
        "`\"toggle\"`.");
  field("to", &Operation::to,
        "The height to which a floor, a ceiling or the first stair goes. Default: where it is.");
  field("by", &Operation::by,
        "The cells that are added to that height; or for a light, its new brightness from 0 to 1. "
        "Default: 0.");
  field("speed", &Operation::speed,
        "How fast the machine moves, in cells a second. Default: its own, or 2.");
  field("wait", &Operation::wait,
        "Seconds until it goes back, or 0 for never. Default: the machine's own; for a sector, 3 "
        "when it is toggled and otherwise 0.");
}

}  // namespace

void describe(Record<Door>& record) {
  record.title("Door", "Makes a thing slide out of its box.");
  record.field("opens", &Door::opens, "Which way the door slides. Default: `\"up\"`.");
  record.field("open", &Door::open, "How far the door is open, from 0 to 1. Default: 0.");
  record.field("speed", &Door::speed, "How fast the door slides, in cells a second. Default: 3.");
  record.field("wait", &Door::wait,
               "The seconds until the door closes again, or 0 for never. Default: 3.");
  record.field("locked", &Door::locked, "With true, movers cannot open the door. Default: false.");
}

void describe(Record<Lift>& record) {
  record.title("Lift", "Makes a thing travel up and down, with whoever stands on it.");
  record.field(
      "rise", &Lift::rise,
      "The cells from the lift's first stop up to its second. It may be negative. Default: 2.");
  record.field("speed", &Lift::speed,
               "How fast the lift travels, in cells a second, up to 15. Default: 1.");
  record.field("wait", &Lift::wait, "The seconds that the lift waits at each stop. Default: 1.5.");
  record.field("raised", &Lift::raised,
               "How many cells of its rise the lift has travelled. Default: 0.");
  record.field("automatic", &Lift::automatic,
               "With false, the lift moves only when it is worked. Default: true.");
}

void describe(Record<Ramp>& record) {
  record.title("Ramp", "Makes the base of a thing's box a slope.");
  record.field("toward", &Ramp::toward, "The way in which the ramp climbs. Default: `\"+x\"`.");
  record.field("rise", &Ramp::rise, "How far the ramp climbs, in cells. Default: 2.");
  record.field(
      "angle", &Ramp::angle,
      "The way in which the ramp climbs, in degrees from +x toward +y. It overrules `toward`.");
}

void describe(Record<Warp>& record) {
  record.title("Warp", "Sends a mover that enters a thing's box elsewhere.");
  record.field("to", &Warp::to, "The place to which the mover is sent.");
  record.field(
      "map", &Warp::map,
      "The file of another map. With one, the mover stays where it is and hears of an `\"exit\"`.");
  record.field("angle", &Warp::angle,
               "Where the mover then faces, in degrees. Default: as before.");
}

void describe(Record<Opening>& record) {
  record.title("Opening", "Makes a thing cut a doorway or a window in the outer walls of sectors.");
  record.field("floor", &Opening::floor,
               "The height of the opening's lower edge, in cells. Default: the sector's floor.");
  record.field("ceiling", &Opening::ceiling,
               "The height of the opening's upper edge, in cells. Default: the sector's ceiling.");
}

void describe(Record<Operation>& record) {
  record.title("Operation", "What is done to a [machine](machines.md).");
  describe_operation(record, std::identity());
}

void describe(Record<Switch>& record) {
  record.title("Switch", "Makes a thing work [machines](machines.md).");
  record.field("target", &Switch::target,
               "The name of the doors, lifts and sectors that the switch works, or an object's id "
               "in Tiled.");
  describe_operation(record, &Switch::operation);
  record.field(
      "trigger", &Switch::trigger,
      "Whether a mover works the switch by using it or by touching it. Default: `\"use\"`.");
  record.field("repeats", &Switch::repeats,
               "With false, the switch does nothing more once it is on. Default: true.");
  record.field(
      "on", &Switch::on,
      "Whether the switch is on. It changes each time that the switch works. Default: false.");
  record.field("only", &Switch::only,
               "The class of the movers who can work the switch. Default: any.");
}

void bind_machines(Catalogue& all) {
  Binder<ThingHandle> thing(all);
  plain(thing, "door", &Thing::door,
        "With this, the thing is a [door](machines.md): it slides out of its box. Nil makes it a "
        "plain thing again.");
  plain(thing, "lift", &Thing::lift,
        "With this, the thing is a [lift](machines.md): it travels up and down with whoever stands "
        "on it.");
  plain(thing, "ramp", &Thing::ramp,
        "With this, the thing's base is a slope that movers climb, as for stairs.");
  plain(thing, "warp", &Thing::warp,
        "With this, a mover that enters the thing's box is sent elsewhere.");
  const auto slide = [](bool opens) {
    return [opens](const ThingHandle& self) {
      if (self.find() == nullptr) return;
      if (!self.thing().door) throw Error("it is no door");
      self.stage().simulation().open_door(self.id, opens);
    };
  };
  thing.function("open()", "Starts a door opening, even if it is locked.", slide(true));
  thing.function("close()", "Starts a door closing.", slide(false));
  plain(thing, "opening", &Thing::opening,
        "With this, the thing cuts a doorway or a window in the outer walls of sectors that it "
        "overlaps.");
  plain(thing, "switch", &Thing::control,
        "With this, the thing is a switch that works doors, lifts or sectors. If it has a warp "
        "too, that acts only when the switch does.");
  plain(thing, "gives_key", &Thing::gives_key,
        "The name of a key. A mover that touches the thing takes it, and then has this key. "
        "Default: `\"\"`, for none. A Doom level's keys work by their class instead.");
  plain(thing, "needs_key", &Thing::needs_key,
        "The name of the key without which no mover works this door or switch. Default: `\"\"`, "
        "for none.");
  thing.field(
      "keys", "The names of the keys that the thing has. Setting them gives it a body.",
      [](const ThingHandle& self) {
        return self.find() != nullptr ? self.stage().simulation().keys(self.id)
                                      : std::vector<std::string>();
      },
      [](const ThingHandle& self, const std::vector<std::string>& keys) {
        if (self.find() == nullptr) return;
        self.stage().ensure_body(self.id);
        self.stage().simulation().set_keys(self.id, keys);
      });
  thing.function("operate(operation)",
                 "Works a door or a lift, even if it is locked: by default, it toggles it. Returns "
                 "false if that changes nothing.",
                 [](const ThingHandle& self, const Options<Operation>& operation) {
                   return self.find() != nullptr &&
                          self.stage().simulation().operate(self.id, operation);
                 });
  Binder<SectorHandle>(all).function(
      "operate(operation)",
      "Starts the sector's floor or ceiling moving, or changes its light. Returns false if it is "
      "already moving.",
      [](const SectorHandle& self, const Options<Operation>& operation) {
        return self.lua_world->stage().simulation().operate(self.id, operation);
      });
}

}  // namespace rhomb::script
