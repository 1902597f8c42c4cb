#include "formats/saves/cell_data.hpp"

#include <fmt/core.h>

#include "formats/saves/archive.hpp"
#include "formats/saves/properties_json.hpp"

namespace rhomb::saves {
namespace {

struct CellChange {
  void write(Writer& writer, const CellData::key_type& next) {
    const auto [storey, y, x] = std::exchange(cell, next);
    const auto step = [](std::int64_t to, int from) { return to - from; };
    writer(step(std::get<0>(next), storey), step(std::get<1>(next), y), step(std::get<2>(next), x),
           now, before);
  }

  bool read(Reader& reader) {
    if (reader.rest().empty()) return false;
    const auto step = [&](int& value) {
      value = static_cast<int>(std::int64_t{value} + reader.take<std::int64_t>() % (1LL << 33));
    };
    std::apply([&](auto&... each) { (step(each), ...); }, cell);
    reader(now, before);
    return true;
  }

  CellData::key_type cell{};
  Properties now;
  Properties before;
};

json by_name(const Properties& properties) {
  json all = json::object();
  for (const json& own : json(properties)) all[own["name"].get<std::string>()] = json::array({own});
  return all;
}

}  // namespace

std::string changes_of(const CellData& data, std::string_view earlier) {
  Reader reader(earlier);
  Writer writer;
  CellChange old;
  CellChange change;
  bool has_old = old.read(reader);
  for (const auto& [cell, properties] : data) {
    while (has_old && old.cell < cell) has_old = old.read(reader);
    const bool is_old = has_old && old.cell == cell;
    if (is_old && to_bytes(old.now) == to_bytes(properties)) continue;
    change.now = properties;
    change.before = is_old ? old.now : Properties();
    change.write(writer, cell);
  }
  return std::move(writer.bytes);
}

std::string changes_in(const json& cells, const json& before) {
  Writer writer;
  CellChange change;
  for (const json& own : cells) {
    const auto [storey, y, x] = CellData::key_type(own.at("storey"), own.at("y"), own.at("x"));
    const std::string key = fmt::format("{} {} {}", x, y, storey);
    if (!before.is_null() && !before.contains(key)) continue;
    change.now = own.at("properties");
    change.before = before.is_null() || before[key].is_null()
                        ? Properties()
                        : before[key].at("properties").get<Properties>();
    change.write(writer, {storey, y, x});
  }
  return std::move(writer.bytes);
}

void apply_changes(std::string_view changes, CellData& data, Winner winner) {
  Reader reader(changes);
  for (CellChange change; change.read(reader);) {
    Properties& own = data.try_emplace(data.end(), change.cell)->second;
    if (own.empty() || to_bytes(own) == to_bytes(change.before)) {
      own = std::move(change.now);
      continue;
    }
    json joined = json::array();
    for (const json& one : merge(by_name(change.before), by_name(change.now), by_name(own), winner))
      if (!one.is_null()) joined.push_back(one[0]);
    own = joined;
  }
}

}  // namespace rhomb::saves
