#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/wad/plan.hpp"
#include "formats/wad/tokens.hpp"

namespace rhomb::wad {
namespace {

constexpr double farthest = 32768;

/// The fields between two braces. Each is taken out as it is read.
class Block {
 public:
  explicit Block(Tokens& tokens) : tokens_(&tokens) {
    constexpr std::size_t most_fields = 256;
    while (!tokens.takes('}')) {
      std::string name = tokens.name();
      tokens.expect('=');
      fields_.insert_or_assign(std::move(name), tokens.value());
      tokens.expect(';');
      if (fields_.size() > most_fields)
        tokens.fail(fmt::format("a block is past the limit of {} fields", most_fields));
    }
  }

  std::optional<std::string_view> text(const std::string& name) {
    const auto field = fields_.extract(name);
    return field ? std::optional(field.mapped()) : std::nullopt;
  }
  std::optional<double> number(const std::string& name, double most = 1e9) {
    const std::optional<std::string_view> own = text(name);
    if (!own) return std::nullopt;
    std::optional<double> value = parse_number(*own);
    if (int bits = 0;
        own->starts_with("0x") &&
        std::from_chars(own->data() + 2, own->data() + own->size(), bits, 16).ec == std::errc())
      value = bits;
    if (!value || !(std::abs(*value) <= most))
      tokens_->fail_at(
          *own, fmt::format("{} is {}; expected a number within {}", name, in_quotes(*own), most));
    return value;
  }
  int whole(const std::string& name, int otherwise = 0) {
    return round_to_int(number(name).value_or(otherwise));
  }
  bool flag(const std::string& name) {
    return equal_ignoring_case(text(name).value_or(""), "true");
  }
  /// Whether any is set.
  bool flags(std::initializer_list<const char*> names) {
    return std::ranges::count_if(names, [&](const char* name) { return flag(name); }) > 0;
  }
  Vec2 pair(const std::string& x, const std::string& y, double otherwise = 0) {
    return {number(x, farthest).value_or(otherwise), number(y, farthest).value_or(otherwise)};
  }
  Vec2 scale(const std::string& x, const std::string& y) {
    const Vec2 own = pair(x, y, 1);
    // A mirror is left to be warned of.
    if (own.x < 0 || own.y < 0) fields_["a scale below 0"] = "true";
    const auto size = [](double value) {
      return value == 0 ? 1 : std::clamp(std::abs(value), 1.0 / 64, 64.0);
    };
    return {size(own.x), size(own.y)};
  }

  /// Those that have not been read, and are not as they would be if they were left out.
  [[nodiscard]] std::vector<std::string> left() const {
    std::vector<std::string> names;
    for (const auto& [name, value] : fields_) {
      if (!equal_ignoring_case(value, "false") && parse_number(value) != 0) names.push_back(name);
    }
    return names;
  }

 private:
  Tokens* tokens_;
  std::map<std::string, std::string_view> fields_;
};

Plan::Line line_in(Block& block, bool has_arguments) {
  Plan::Line line{block.whole("v1", -1),
                  block.whole("v2", -1),
                  block.whole("sidefront", -1),
                  block.whole("sideback", -1),
                  block.flags({"blocking", "blockeverything", "blockplayers"}),
                  block.flag("dontpegtop"),
                  block.flag("dontpegbottom"),
                  block.whole("special")};
  for (std::size_t i = 0; i < line.args.size(); ++i)
    line.args[i] = block.whole(fmt::format("arg{}", i));
  line.id = std::max(block.whole("id"), 0);
  if (!has_arguments && line.args[0] == 0) line.args[0] = line.id;
  const bool crossed = block.flags({"playercross", "anycross"});
  const bool shot = block.flags({"impact", "missilecross"});
  const bool used = block.flags({"playeruse", "playerpush"}) || shot;
  const bool crossed_by_monsters = block.flag("monstercross");
  const bool used_by_monsters = block.flags({"monsteruse", "monsterpush"});
  line.trigger = {crossed || crossed_by_monsters,
                  used || used_by_monsters,
                  block.flag("repeatspecial"),
                  crossed || used,
                  block.flag("monsteractivate") || crossed_by_monsters || used_by_monsters,
                  shot};
  line.lock = block.whole("locknumber");
  // The first follows from its sides, and the others are for a game's map, monsters and sounds.
  block.flags(
      {"twosided", "secret", "dontdraw", "mapped", "blockmonsters", "blocksound", "passuse"});
  return line;
}

Plan::Side side_in(Block& block) {
  const auto picture = [&](const std::string& name, const std::string& part) {
    return Plan::Picture{upper_case(block.text(name).value_or("-")),
                         block.pair("offsetx_" + part, "offsety_" + part),
                         block.scale("scalex_" + part, "scaley_" + part)};
  };
  return {block.whole("sector", -1), block.pair("offsetx", "offsety"), picture("texturetop", "top"),
          picture("texturebottom", "bottom"), picture("texturemiddle", "mid")};
}

Plan::Sector sector_in(Block& block) {
  Plan::Sector sector{
      {}, {}, block.whole("lightlevel", 160), block.whole("special"), {block.whole("id")}};
  for (std::size_t i = 0; i < 2; ++i) {
    const std::string part = i == 0 ? "floor" : "ceiling";
    sector.heights[i] = block.number("height" + part, farthest).value_or(0);
    sector.flats[i] = {upper_case(block.text("texture" + part).value_or("")),
                       {},
                       block.scale("xscale" + part, "yscale" + part)};
    sector.lights[i] = std::clamp(block.whole("light" + part), -255, 255);
    if (block.flag("light" + part + "absolute"))
      sector.lights[i] -= std::clamp(sector.light, 0, 255);
    const auto factor = [&](char name) { return block.number(part + "plane_" + name).value_or(0); };
    const std::array plane{factor('a'), factor('b'), factor('c'), factor('d')};
    if (std::abs(plane[2]) > 1e-6)
      sector.inclines[i] = {-plane[3] / plane[2], {-plane[0] / plane[2], -plane[1] / plane[2]}};
  }
  std::istringstream more{std::string(block.text("moreids").value_or(""))};
  for (int tag = 0; sector.tags.size() < 64 && more >> tag;) sector.tags.push_back(tag);
  std::erase(sector.tags, 0);
  return sector;
}

Plan::Thing thing_in(Block& block) {
  const int flags = (block.flags({"skill1", "skill2"}) ? 1 : 0) | (block.flag("skill3") ? 2 : 0) |
                    (block.flags({"skill4", "skill5"}) ? 4 : 0) | (block.flag("ambush") ? 8 : 0) |
                    (block.flag("single") ? 0 : 16) | (block.flag("dm") ? 0 : 32) |
                    (block.flag("coop") ? 0 : 64) | (block.flag("friend") ? 128 : 0);
  return {block.pair("x", "y"),
          block.whole("angle") % 360,
          block.whole("type"),
          flags,
          block.number("height", farthest).value_or(0),
          block.whole("id")};
}

/// False if it is of an unknown kind.
bool add_block(const std::string& kind, Block& block, Plan& plan) {
  if (kind == "vertex") {
    plan.vertices.push_back(
        {block.pair("x", "y"),
         {block.number("zfloor", farthest), block.number("zceiling", farthest)}});
  } else if (kind == "linedef") {
    plan.lines.push_back(line_in(block, plan.has_arguments));
  } else if (kind == "sidedef") {
    plan.sides.push_back(side_in(block));
  } else if (kind == "sector") {
    plan.sectors.push_back(sector_in(block));
  } else if (kind == "thing") {
    plan.things.push_back(thing_in(block));
  } else {
    return false;
  }
  return true;
}

}  // namespace

Plan read_udmf(const Lump& text, const Warn& warn) {
  constexpr int most_blocks = 1 << 18;
  Plan plan;
  std::map<std::string, int> counts;
  std::set<std::pair<std::string, std::string>> told;
  for (Tokens tokens(text); !tokens.at_end();) {
    const std::string kind = tokens.name();
    if (tokens.takes('=')) {
      const std::string value = tokens.name();
      if (kind == "namespace")
        plan.has_arguments = value != "doom" && value != "heretic" && value != "strife" &&
                             value != "zdoomtranslated";
      tokens.expect(';');
      continue;
    }
    tokens.expect('{');
    Block block(tokens);
    const int number = counts[kind]++;
    if (number == most_blocks)
      tokens.fail(fmt::format("it is past the limit of {} of {}", most_blocks, in_quotes(kind)));
    const auto tell = [&](const std::string& name, const std::string& cause) {
      if (told.emplace(kind, name).second) warn(fmt::format("{} {}", kind, number), cause);
    };
    if (!add_block(kind, block, plan)) {
      tell("", "Rhomb reads no such block");
      continue;
    }
    for (const std::string& name : block.left()) {
      // Editors set these on every thing.
      if (name != "comment" && !name.starts_with("skill") && !name.starts_with("class"))
        tell(name, fmt::format("{} has no effect, here or on any other", in_quotes(name)));
    }
  }
  return plan;
}

}  // namespace rhomb::wad
