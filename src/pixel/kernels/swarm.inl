// Particles.

// One that would leave the screen stops at its edge and turns back.
void move_swarms(std::span<Swarm> swarms, const SwarmRules& given) {
  const SwarmRules rules = given;
  const Ints zero = hn::Zero(di);
  const Ints fastest = hn::Set(di, 127 << 16);
  const auto bounced = [&](Ints speed, Ints share)
                           HWY_ATTR { return hn::ShiftRight<8>(hn::Set(di, 128) - speed * share); };
  constexpr int rest = 32 - Swarm::speed_bits;
  for (Swarm& swarm : swarms) {
    for (std::size_t i = 0; i < Swarm::count; i += lanes) {
      const V32 both = hn::Load(d32, &swarm.x_and_speed[i]);
      const Ints speed_x = hn::ShiftRight<rest>(hn::BitCast(di, hn::ShiftLeft<rest>(both)));
      const Ints x = hn::BitCast(di, hn::ShiftRight<Swarm::speed_bits>(both)) + speed_x;
      const Ints held_x = hn::Min(hn::Max(x, zero), hn::Set(di, rules.right));
      const Ints next_x =
          hn::IfThenElse(x == held_x, speed_x, bounced(speed_x, hn::Set(di, rules.side_bounce)));
      hn::Store(
          hn::Or(hn::ShiftLeft<Swarm::speed_bits>(hn::BitCast(d32, held_x)),
                 hn::And(hn::BitCast(d32, next_x), hn::Set(d32, (1 << Swarm::speed_bits) - 1))),
          d32, &swarm.x_and_speed[i]);

      const Ints speed_y = hn::Min(
          hn::Max(hn::Load(di, &swarm.speed_y[i]) + hn::Set(di, rules.gravity), zero - fastest),
          fastest);
      const Ints y = hn::Load(di, &swarm.y[i]) + speed_y;
      const Ints held_y = hn::Min(hn::Max(y, zero), hn::Set(di, rules.bottom));
      hn::Store(held_y, di, &swarm.y[i]);
      const Ints share =
          hn::IfThenElse(y < zero, hn::Set(di, rules.top_bounce), hn::Set(di, rules.floor_bounce));
      hn::Store(hn::IfThenElse(y == held_y, speed_y, bounced(speed_y, share)), di,
                &swarm.speed_y[i]);
    }
  }
}

// Places are found in batches, so that their lines can be asked for well ahead of the stores.
void plot_swarms(const Swarm* swarms, int count, const BandBuffer& given, int size, Pixel pixel) {
  constexpr int batch = 1024;
  constexpr std::size_t ahead = 96;
  const BandBuffer canvas = given;
  const Rect near =
      Rect::from_edges(canvas.area.x - (size - 1) / 2, canvas.area.y - (size - 1) / 2,
                       canvas.area.right() + size / 2, canvas.area.bottom() + size / 2);
  const bool is_simple = size == 1 && pixel >= alpha_bits;
  const Ints pitch = hn::Set(di, is_simple ? static_cast<int>(canvas.stride) : 1 << 16);
  alignas(64) std::array<std::int32_t, batch + lanes> places;
  for (int first = 0; first < count; first += batch) {
    std::size_t found = 0;
    for (int i = first; i < std::min(first + batch, count); i += lanes) {
      const Swarm& swarm = swarms[i / Swarm::count];
      const std::size_t lane = to_size(i % Swarm::count);
      const Ints x = hn::BitCast(di, hn::ShiftRight<Swarm::speed_bits + Swarm::fraction_bits>(
                                         hn::Load(d32, &swarm.x_and_speed[lane]))) -
                     hn::Set(di, near.x);
      const Ints y = hn::ShiftRight<16>(hn::Load(di, &swarm.y[lane])) - hn::Set(di, near.y);
      const auto is_within = [](Ints value, int length) HWY_ATTR {
        return hn::And(value > hn::Set(di, -1), value < hn::Set(di, length));
      };
      const auto shows = hn::And(hn::And(is_within(x, near.width), is_within(y, near.height)),
                                 hn::FirstN(di, to_size(count - i)));
      found += to_size(store_chosen(hn::BitCast(d32, y * pitch + x), shows,
                                    reinterpret_cast<std::uint32_t*>(places.data() + found)));
    }
    if (is_simple) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < found; ++i) {
        __builtin_prefetch(canvas.pixels + places[std::min(i + ahead, found - 1)], 1);
        canvas.pixels[places[i]] = pixel;
      }
      continue;
    }
    for (const std::int32_t place : std::span(places).first(found)) {
      const Rect dot = intersect(canvas.area, {near.x + (place & 0xFFFF) - size / 2,
                                               near.y + (place >> 16) - size / 2, size, size});
      for_each_cell({{dot.x, dot.y}, {dot.right(), dot.bottom()}}, [&](Cell at) {
        *canvas.at({at.x, at.y}) = pixel_over(pixel, *canvas.at({at.x, at.y}));
      });
    }
  }
}
