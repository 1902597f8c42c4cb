// Packs the drafts of a chunk, and finds its regions and its gates.
#include <numeric>

#include "sim/paths/nav_drafts.hpp"

namespace rhomb::sim {
namespace {

using Link = NavChunk::Link;
using Draft = NavDrafts::Draft;

std::uint32_t step_cost(const Draft& from, const Draft& to) {
  const std::int64_t x = std::abs(to.point.x - from.point.x);
  const std::int64_t y = std::abs(to.point.y - from.point.y);
  std::int64_t length = x == y ? x * slanting_step : (x + y) * straight_step;
  if (x + y == 0) length = abs(to.feet.z - from.feet.z).raw() << (cost_bits - Fixed::fraction_bits);
  if (x != y && x * y != 0) length = 4 * (length_of(flat(to.feet) - flat(from.feet)).raw() + 1);
  return static_cast<std::uint32_t>(std::min<std::int64_t>(
      ceil_div<std::int64_t>(length * (from.cost + to.cost), 512), UINT32_MAX));
}

class Packer {
 public:
  Packer(NavChunk& chunk, const NavDrafts& drafts)
      : chunk_(chunk),
        drafts_(drafts),
        first_{chunk.place.x * NavChunk::side, chunk.place.y * NavChunk::side},
        numbers_(drafts.all.size(), NavDrafts::none) {}

  void pack() {
    for_each_cell({first_, stepped(first_, {1, 1}, NavChunk::side)}, [&](Cell square) {
      const auto [first, end] = drafts_.in(square);
      for (int draft = first; draft < end; ++draft) {
        numbers_[to_size(draft)] = count_of(own_);
        own_.push_back(draft);
      }
      chunk_.starts[NavChunk::index_of(square) + 1] = static_cast<std::uint32_t>(own_.size());
    });
    find_one_way_steps();
    chunk_.nodes.reserve(own_.size());
    chunk_.links.reserve(8 * own_.size());
    for (const int draft : own_) add_node(draft);
    find_regions();
    find_gates();
  }

 private:
  /// Some steps out of the chunk, each of which is joined to the next at both ends.
  struct Passageway {
    std::vector<std::pair<int, int>> steps;
  };

  [[nodiscard]] const Draft& draft(int number) const { return drafts_.all[to_size(number)]; }
  static Cell square_of(const Draft& own) { return {own.point.x >> 2, own.point.y >> 2}; }

  static std::size_t opposite(std::size_t way) {
    return way >= NavDrafts::upward ? way ^ 1 : way ^ 2;
  }

  /// Between two fine squares the short steps are enough.
  [[nodiscard]] int next_of(int from, std::size_t way) const {
    const int to = draft(from).next[way];
    const bool is_spare = to != NavDrafts::none && way >= NavDrafts::wide &&
                          way < NavDrafts::upward && drafts_.is_fine(square_of(draft(from))) &&
                          drafts_.is_fine(square_of(draft(to)));
    return is_spare ? NavDrafts::none : to;
  }

  [[nodiscard]] bool are_joined(int a, int b) const {
    for (std::size_t way = 0; way < NavDrafts::ways; ++way) {
      if (next_of(a, way) == b && draft(b).next[opposite(way)] == a) return true;
    }
    return a == b;
  }

  [[nodiscard]] Link link_between(int from, int to, bool leads_there, bool leads_back) const {
    Link link{step_cost(draft(from), draft(to)), 0, Link::own, leads_there, leads_back};
    auto place = static_cast<std::uint32_t>(numbers_[to_size(to)]);
    if (numbers_[to_size(to)] == NavDrafts::none) {
      const Cell other = NavChunk::around(draft(to).point);
      const Cell square = square_of(draft(to));
      link.way =
          static_cast<unsigned>((other.y - chunk_.place.y + 1) * 3 + other.x - chunk_.place.x + 1) &
          15;
      place = static_cast<std::uint32_t>(NavChunk::index_of(square) << 8 |
                                         to_size(to - drafts_.in(square).first));
    }
    link.to = place & 0x3FFFFF;
    return link;
  }

  void find_one_way_steps() {
    for (int from = 0; from < count_of(drafts_.all); ++from) {
      for (std::size_t way = 0; way < NavDrafts::ways; ++way) {
        const int to = draft(from).next[way];
        if (to != NavDrafts::none && draft(to).next[opposite(way)] != from &&
            numbers_[to_size(to)] != NavDrafts::none && next_of(from, way) == to)
          arrivals_.emplace(to, from);
      }
    }
  }

  void add_node(int from) {
    const Draft& own = draft(from);
    const auto node = static_cast<std::uint32_t>(chunk_.nodes.size());
    chunk_.nodes.push_back({own.point, static_cast<std::int32_t>(own.feet.z.raw()),
                            static_cast<std::uint32_t>(chunk_.links.size())});
    for (std::size_t way = 0; way < NavDrafts::ways; ++way) {
      const int to = next_of(from, way);
      if (to == NavDrafts::none) continue;
      chunk_.links.push_back(link_between(from, to, true, draft(to).next[opposite(way)] == from));
      // Where a slanting step leads, straight ones do too.
      const bool slants =
          std::abs(draft(to).point.x - own.point.x) == std::abs(draft(to).point.y - own.point.y);
      if (chunk_.links.back().way != Link::own && !slants) add_to_passageway(from, to);
    }
    const auto [first, end] = arrivals_.equal_range(from);
    for (auto arrival = first; arrival != end; ++arrival)
      chunk_.links.push_back(link_between(from, arrival->second, false, true));
    for (const NavDrafts::Jump& jump : drafts_.jumps) {
      if (jump.from != from) continue;
      chunk_.links.push_back({step_cost(own, draft(jump.by)),
                              static_cast<std::uint32_t>(chunk_.jumps.size()) & 0x3FFFFF,
                              Link::warp, true, false});
      chunk_.jumps.push_back({draft(jump.by).feet, jump.to});
      warps_.push_back({node, chunk_.links.back(), point_near(flat(jump.to))});
    }
  }

  /// A passageway is within one half of a side.
  void add_to_passageway(int from, int to) {
    const auto half_of = [&](int number) {
      return Cell{draft(number).point.x >> (NavChunk::side_bits + 1),
                  draft(number).point.y >> (NavChunk::side_bits + 1)};
    };
    const auto found = std::ranges::find_if(passageways_, [&](const Passageway& own) {
      const auto [last_from, last_to] = own.steps.back();
      return half_of(last_to) == half_of(to) && are_joined(last_from, from) &&
             are_joined(last_to, to);
    });
    (found != passageways_.end() ? *found : passageways_.emplace_back())
        .steps.emplace_back(from, to);
  }

  void find_regions() {
    std::uint32_t count = 0;
    std::vector<std::uint32_t> waiting;
    for (NavChunk::Node& node : chunk_.nodes) node.region = NavChunk::unreached;
    for (std::uint32_t first = 0; first < chunk_.nodes.size(); ++first) {
      if (chunk_.nodes[first].region != NavChunk::unreached) continue;
      chunk_.nodes[first].region = count;
      for (waiting.push_back(first); !waiting.empty();) {
        const std::uint32_t from = waiting.back();
        waiting.pop_back();
        for (const Link link : chunk_.links_of(from)) {
          if (link.way == Link::own && link.leads_there && link.leads_back &&
              std::exchange(chunk_.nodes[link.to].region, count) != count)
            waiting.push_back(link.to);
        }
      }
      ++count;
    }
    chunk_.regions.resize(count);
    for (const auto& [to, from] : arrivals_) {
      if (numbers_[to_size(from)] != NavDrafts::none)
        chunk_.drops.emplace_back(chunk_.nodes[to_size(numbers_[to_size(from)])].region,
                                  chunk_.nodes[to_size(numbers_[to_size(to)])].region);
    }
    std::ranges::sort(chunk_.drops);
    chunk_.drops.erase(std::unique(chunk_.drops.begin(), chunk_.drops.end()), chunk_.drops.end());
  }

  /// A passageway's gate is its cheapest step, and of those the nearest to its middle.
  void find_gates() {
    for (const auto& [steps] : passageways_) {
      const auto rank = [&, &all = steps](const std::pair<int, int>& step) {
        return std::pair(draft(step.first).cost + draft(step.second).cost,
                         std::abs(2 * (&step - all.data()) - count_of(all)));
      };
      const auto [from, to] = *std::ranges::min_element(steps, {}, rank);
      chunk_.gates.push_back({static_cast<std::uint32_t>(numbers_[to_size(from)]),
                              link_between(from, to, true, are_joined(from, to)), draft(to).point});
    }
    for (const NavChunk::Gate& warp : warps_) {
      const auto is_alike = [&](const NavChunk::Gate& other) {
        return other.link.way == Link::warp &&
               chunk_.jumps[other.link.to].to == chunk_.jumps[warp.link.to].to &&
               chunk_.nodes[other.from].region == chunk_.nodes[warp.from].region;
      };
      if (std::ranges::none_of(chunk_.gates, is_alike)) chunk_.gates.push_back(warp);
    }
  }

  NavChunk& chunk_;
  const NavDrafts& drafts_;
  Cell first_;
  std::vector<int> own_;              // The draft of each node.
  std::vector<int> numbers_;          // The node of each draft.
  std::multimap<int, int> arrivals_;  // Steps that cannot be gone back, by where they lead.
  std::vector<Passageway> passageways_;
  std::vector<NavChunk::Gate> warps_;
};

}  // namespace

void build(NavChunk& chunk, Space& space, const NavKind& kind, const Outlook& outlook) {
  Packer(chunk, NavDrafts(space, kind, outlook, chunk.place)).pack();
  chunk.is_made = true;
}

void find_distances(const NavChunk& chunk, std::uint32_t end, bool is_outward,
                    std::vector<std::uint32_t>& distances) {
  distances.assign(chunk.nodes.size(), NavChunk::unreached);
  distances[end] = 0;
  // No step is dear in most chunks, and then to go over a few nodes twice is quicker than a heap.
  std::vector<std::uint32_t> waiting{end};
  waiting.reserve(2 * chunk.nodes.size());
  std::vector<std::uint8_t> is_waiting(chunk.nodes.size());
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const std::uint32_t node = waiting[next];
    is_waiting[node] = 0;
    for (const Link link : chunk.links_of(node)) {
      if (link.way != Link::own || !(is_outward ? link.leads_there : link.leads_back)) continue;
      const std::uint64_t distance =
          std::uint64_t{distances[node]} + (link.cost >> NavChunk::table_shift) + 1;
      const auto held =
          static_cast<std::uint32_t>(std::min<std::uint64_t>(distance, NavChunk::unreached - 1));
      if (held >= distances[link.to]) continue;
      distances[link.to] = held;
      if (std::exchange(is_waiting[link.to], 1) == 0) waiting.push_back(link.to);
    }
  }
}

}  // namespace rhomb::sim
