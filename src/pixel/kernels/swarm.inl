// Particles. One that would leave the screen stops at its edge and turns back.

void move_swarm(const Swarm& given) {
  const Swarm swarm = given;
  const Ints zero = hn::Zero(di);
  const Ints fastest = hn::Set(di, 127 << 16);
  const auto bounced = [&](Ints speed, std::int32_t share) HWY_ATTR {
    return hn::ShiftRight<8>((zero - speed) * hn::Set(di, share));
  };
  for (int i = 0; i < swarm.count; i += lanes) {
    const Ints speed_x = hn::LoadU(di, swarm.speed_x + i);
    const Ints x = hn::LoadU(di, swarm.x + i) + speed_x;
    const Ints held_x = hn::Min(hn::Max(x, zero), hn::Set(di, swarm.right));
    hn::StoreU(held_x, di, swarm.x + i);
    hn::StoreU(hn::IfThenElse(x == held_x, speed_x, bounced(speed_x, swarm.side_bounce)), di,
               swarm.speed_x + i);

    const Ints speed_y = hn::Min(
        hn::Max(hn::LoadU(di, swarm.speed_y + i) + hn::Set(di, swarm.gravity), zero - fastest),
        fastest);
    const Ints y = hn::LoadU(di, swarm.y + i) + speed_y;
    const Ints held_y = hn::Min(hn::Max(y, zero), hn::Set(di, swarm.bottom));
    hn::StoreU(held_y, di, swarm.y + i);
    const Ints back = hn::IfThenElse(y < zero, bounced(speed_y, swarm.top_bounce),
                                     bounced(speed_y, swarm.floor_bounce));
    hn::StoreU(hn::IfThenElse(y == held_y, speed_y, back), di, swarm.speed_y + i);
  }
}
