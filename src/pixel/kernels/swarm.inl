// Particles.

// One that would leave the screen stops at its edge and turns back.
void move_swarm(Swarm& swarm, const SwarmRules& given, std::uint32_t tick, std::uint32_t** strips) {
  const SwarmRules rules = given;
  const Ints zero = hn::Zero(di);
  const Ints fastest = hn::Set(di, 127 << 16);
  const auto bounced = [&](Ints speed, Ints share)
                           HWY_ATTR { return hn::ShiftRight<8>((zero - speed) * share); };
  alignas(64) std::array<std::uint32_t, Swarm::most> dots;
  alignas(64) std::array<std::int32_t, Swarm::most> rows;
  const int count = swarm.count;
  for (int i = 0; i < count; i += lanes) {
    const Ints speed_x = hn::Load(di, swarm.speed_x.data() + i);
    const Ints x = hn::Load(di, swarm.x.data() + i) + speed_x;
    const Ints held_x = hn::Min(hn::Max(x, zero), hn::Set(di, rules.right));
    hn::Store(held_x, di, swarm.x.data() + i);
    hn::Store(
        hn::IfThenElse(x == held_x, speed_x, bounced(speed_x, hn::Set(di, rules.side_bounce))), di,
        swarm.speed_x.data() + i);

    const Ints speed_y =
        hn::Min(hn::Max(hn::Load(di, swarm.speed_y.data() + i) + hn::Set(di, rules.gravity),
                        zero - fastest),
                fastest);
    const Ints y = hn::Load(di, swarm.y.data() + i) + speed_y;
    const Ints held_y = hn::Min(hn::Max(y, zero), hn::Set(di, rules.bottom));
    hn::Store(held_y, di, swarm.y.data() + i);
    const Ints share =
        hn::IfThenElse(y < zero, hn::Set(di, rules.top_bounce), hn::Set(di, rules.floor_bounce));
    hn::Store(hn::IfThenElse(y == held_y, speed_y, bounced(speed_y, share)), di,
              swarm.speed_y.data() + i);

    const V32 tags = hn::Load(d32, swarm.tags.data() + i);
    const Ints row = hn::And(hn::ShiftRight<16>(held_y), hn::Set(di, (1 << Swarm::row_bits) - 1));
    hn::Store(hn::Or(hn::ShiftLeft<Swarm::color_shift>(tags),
                     hn::BitCast(d32, hn::Or(hn::ShiftLeft<Swarm::column_bits>(row),
                                             hn::ShiftRight<16>(held_x)))),
              d32, dots.data() + i);
    const Ints life = hn::ShiftRight<16>(hn::BitCast(di, tags - hn::Set(d32, tick << 16)));
    hn::Store(hn::IfThenElse(life > zero, hn::ShiftRight<16 + Swarm::row_bits>(held_y),
                             hn::Set(di, Swarm::no_strip)),
              di, rows.data() + i);
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < to_size(count); ++i) *strips[rows[i]]++ = dots[i];
}
