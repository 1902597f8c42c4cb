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
        "Doors and lifts can toggle, open and close. Default: toggle.");
  field("to", &Operation::to,
        "Where a floor, a ceiling or the first stair goes. Default: where it is.");
  field("by", &Operation::by, "Added to that height; or the new light, from 0 to 1.");
  field("speed", &Operation::speed, "In cells a second. Default: the machine's own, or 2.");
  field("wait", &Operation::wait,
        "Seconds until it goes back, or 0 for never. Default: the machine's own; for a sector, 3 "
        "when it is toggled and otherwise 0.");
}

}  // namespace

void describe(Record<Door>& record) {
  record.title("Door", "Makes a thing slide out of its box.");
  record.field("opens", &Door::opens, "Default: up.");
  record.field("open", &Door::open, "How far it is open, from 0 to 1.");
  record.field("speed", &Door::speed, "Default: 3.");
  record.field("wait", &Door::wait, "Until it closes again, or 0 for never. Default: 3.");
  record.field("locked", &Door::locked, "Movers cannot open it.");
}

void describe(Record<Lift>& record) {
  record.title("Lift", "Makes a thing travel up and down, with whoever stands on it.");
  record.field("rise", &Lift::rise, "From its first stop to its second. Default: 2.");
  record.field("speed", &Lift::speed, "Default: 1.");
  record.field("wait", &Lift::wait, "At each stop. Default: 1.5.");
  record.field("raised", &Lift::raised, "How much of its rise is in its position.");
  record.field("automatic", &Lift::automatic, "False: it moves only when it is worked.");
}

void describe(Record<Ramp>& record) {
  record.title("Ramp", "Makes the base of a thing's box a slope.");
  record.field("toward", &Ramp::toward, "Where it climbs.");
  record.field("rise", &Ramp::rise, "Default: 2.");
  record.field("angle", &Ramp::angle, "In place of `toward`: degrees from +x toward +y.");
}

void describe(Record<Warp>& record) {
  record.title("Warp", "Sends a mover that enters a thing's box elsewhere.");
  record.field("to", &Warp::to, "Where.");
  record.field("map", &Warp::map, "With one, the mover stays, and hears of an `\"exit\"`.");
  record.field("angle", &Warp::angle, "Where the mover then faces.");
}

void describe(Record<Opening>& record) {
  record.title("Opening", "Makes a thing cut a doorway or a window in the outer walls of sectors.");
  record.field("floor", &Opening::floor, "Its lower edge. Default: the sector's floor.");
  record.field("ceiling", &Opening::ceiling, "Its upper edge. Default: the sector's ceiling.");
}

void describe(Record<Operation>& record) {
  record.title("Operation", "What is done to a [machine](machines.md).");
  describe_operation(record, std::identity());
}

void describe(Record<Switch>& record) {
  record.title("Switch", "Makes a thing work [machines](machines.md).");
  record.field("target", &Switch::target,
               "The name of doors, lifts and sectors, or an object's id in Tiled.");
  describe_operation(record, &Switch::operation);
  record.field("trigger", &Switch::trigger, "How a mover works it. Default: use.");
  record.field("repeats", &Switch::repeats, "False: it does nothing once it is on.");
  record.field("on", &Switch::on, "It changes each time that it works.");
  record.field("only", &Switch::only, "The class of those who can work it. Default: any.");
}

void bind_machines(Catalogue& all) {
  Binder<ThingHandle> thing(all);
  plain(thing, "door", &Thing::door, "Makes it a door.");
  plain(thing, "lift", &Thing::lift, "Makes it a lift.");
  plain(thing, "ramp", &Thing::ramp, "Makes it a ramp.");
  plain(thing, "warp", &Thing::warp, "Makes it a warp.");
  const auto slide = [](bool opens) {
    return [opens](const ThingHandle& self) {
      if (self.find() == nullptr) return;
      if (!self.thing().door) throw Error("it is no door");
      self.stage().simulation().open_door(self.id, opens);
    };
  };
  thing.function("open()", "Starts a door opening, locked or not.", slide(true));
  thing.function("close()", "Starts a door closing.", slide(false));
  plain(thing, "opening", &Thing::opening, "Makes it a doorway or a window.");
  plain(thing, "switch", &Thing::control,
        "Makes it a switch. If it has a warp, that acts when this does.");
  plain(thing, "gives_key", &Thing::gives_key,
        "A mover that touches it takes it, and then has this key.");
  plain(thing, "needs_key", &Thing::needs_key,
        "The key without which no mover works this door or switch.");
  thing.field(
      "keys", "Those that it has. Setting them gives it a body.",
      [](const ThingHandle& self) {
        return self.find() != nullptr ? self.stage().simulation().keys(self.id)
                                      : std::vector<std::string>();
      },
      [](const ThingHandle& self, const std::vector<std::string>& keys) {
        if (self.find() == nullptr) return;
        self.stage().ensure_body(self.id);
        self.stage().simulation().set_keys(self.id, keys);
      });
  thing.function(
      "operate(operation)", "Works a door or a lift, locked or not. False if that changes nothing.",
      [](const ThingHandle& self, const Options<Operation>& operation) {
        return self.find() != nullptr && self.stage().simulation().operate(self.id, operation);
      });
  Binder<SectorHandle>(all).function(
      "operate(operation)",
      "Starts its floor or its ceiling moving. False if one of them already is.",
      [](const SectorHandle& self, const Options<Operation>& operation) {
        return self.lua_world->stage().simulation().operate(self.id, operation);
      });
}

}  // namespace rhomb::script
