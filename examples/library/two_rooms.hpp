// A game of its own on the library: two players, two rooms, a key and a door, a crate, a lift and an enemy.
// This file is the rules, with no SDL in it; two_rooms.cpp is the window.
#pragma once

#include <hangtime/hangtime.hpp>

#include <array>
#include <cmath>

namespace two_rooms {

using namespace hangtime;

/// Something of ours that falls and collides as the player does.
struct Body {
  Box box;
  Vec2 velocity{};
  bool grounded = false;

  /// Returns how far it went.
  Vec2 move(const World& world, const Physics& physics) {
    velocity.y = std::min(velocity.y + physics.fall_gravity() * physics.dt(), physics.tuning().fall_max_speed);
    const Sweep sweep = world.sweep(box, velocity * physics.dt(), {.stick_to_ground = grounded});
    const Vec2 moved = foot_of(sweep.box) - foot_of(box);
    box = sweep.box;
    grounded = static_cast<bool>(sweep.contacts.floor);
    if (sweep.blocked_y) velocity.y = 0;
    return moved;
  }
};

struct Room {
  Level level;
  /// Our own solids. The library only borrows them, for a tick or a question.
  std::vector<MovingSolid> solids;
  /// Kept here and not in each player, so that a gem is taken once.
  Taken taken{};
};

struct Hero {
  State state;
  std::size_t room = 0;
};

inline Room make_room(const std::vector<std::string>& rows, LevelPlan::OpenEdges open, const Box& solid) {
  LevelPlan plan = LevelPlan::from_rows(rows);
  plan.open_edges = open;
  return {Level{plan}, {{.solid = {.box = solid}}}};
}

inline Physics make_physics() {
  Tuning tuning;
  tuning.jump_height = 3.25 * tile_size;
  tuning.jump_coyote_time = tuning.jump_buffer_time = 0.1;
  return Physics{tuning};
}

inline Box lift_at(double time) {
  return Box{-40, 0, 40, 16}.moved(Vec2{496, 240} + Vec2{std::sin(time), std::cos(time)} * 96);
}

struct Game {
  static constexpr Box key = tile_box(1, 6).grown(-8, -8);
  static constexpr int door_column = 8;
  static constexpr std::array door_rows{9, 10};

  Physics physics = make_physics();
  Body crate{tile_box(7, 10)};
  std::optional<Body> enemy = Body{walker_box(foot_of(tile_box(7, 10)))};
  // The crate is the first room's only solid, and the lift the second's.
  std::array<Room, 2> rooms{make_room({"#", "#", "#", "#", "#", "#", "#",
                                       "####............", //
                                       "####.........*..", //
                                       "####............", //
                                       "####......P.....", //
                                       "################"},
                                      {.right = true}, crate.box),
                            make_room({"........#..............#", //
                                       "........#..............#", //
                                       "........#..............#", //
                                       "........#.............G#", //
                                       "........#...........####", //
                                       "........#......*....####", //
                                       "........#...........####", //
                                       "........#...........####", //
                                       "........#...........####", //
                                       "........#...........####", //
                                       "P.//#``.#.C.........####", //
                                       "###########^^^^^^^^^####"},
                                      {.left = true}, lift_at(0))};
  std::array<Hero, 2> heroes{Hero{start_state(rooms[0].level, physics)}, Hero{start_state(rooms[0].level, physics)}};
  bool has_key = false;
  double time = 0;

  Game() { place(rooms[0].level, physics, heroes[1].state, foot_of(tile_box(11, 10))); }

  [[nodiscard]] bool is_won() const { return heroes[0].state.finished && heroes[1].state.finished; }

  /// Our things move first, and say how far. Then each player meets them.
  void tick(std::array<Buttons, 2> buttons) {
    time += physics.dt();
    MovingSolid& crate_solid = rooms[0].solids[0];
    crate_solid.moved = crate.move(world_of(0).without(0), physics);
    crate_solid.solid.box = crate.box;
    crate.velocity.x = 0;
    MovingSolid& lift = rooms[1].solids[0];
    lift.moved = foot_of(lift_at(time)) - foot_of(lift.solid.box);
    lift.solid.box = lift_at(time);
    if (enemy) chase();
    for (std::size_t player = 0; player < heroes.size(); ++player) play(heroes[player], buttons[player]);
  }

  [[nodiscard]] World world_of(std::size_t room) const { return World{rooms[room].level, time, rooms[room].solids}; }

  /// It goes for whoever it can see, and keeps to its own side of the door.
  void chase() {
    const Vec2 eye = enemy->box.middle();
    enemy->velocity.x = 0;
    for (const Hero& hero : heroes) {
      const Vec2 prey = body_of(physics, hero.state.player.position).middle();
      const bool in_reach = hero.room == 1 && prey.x > tile_size / 2 && prey.x < door_column * tile_size;
      if (in_reach && !world_of(1).cast_ray(eye, prey))
        enemy->velocity.x = std::clamp(8 * (prey.x - eye.x), -90.0, 90.0);
    }
    enemy->move(world_of(1), physics);
  }

  void play(Hero& hero, Buttons buttons) {
    Room& room = rooms[hero.room];
    Contacts touched;
    set_taken(room.level, hero.state, room.taken);
    step(room.level, physics, hero.state, buttons, room.solids, &touched);
    room.taken = taken_by(room.level, hero.state);

    const Box body = body_of(physics, hero.state.player.position);
    if (hero.room == 0) {
      has_key = has_key || overlap(body, key);
      push_crate(hero.state.player, buttons, touched);
    } else {
      if (has_key && touched.right_wall.kind == Part::Kind::tile && touched.right_wall.column == door_column)
        open_door();
      if (enemy && overlap(body, enemy->box)) meet_enemy(hero.state);
    }
    change_rooms(hero);
  }

  void push_crate(Player& player, Buttons buttons, const Contacts& touched) {
    const bool to_left = buttons.has(Button::left) && touched.left_wall.is_moving_solid(0);
    const bool to_right = buttons.has(Button::right) && touched.right_wall.is_moving_solid(0) &&
                          crate.box.right < rooms[0].level.bounds().right - 2 * tile_size;
    // The wall has stopped the player. With the crate's speed they keep up with it.
    if (player.grounded && to_left != to_right) player.velocity.x = crate.velocity.x = to_left ? -100 : 100;
  }

  /// Taking tiles away can leave nobody inside a wall, so there is nothing to `settle`.
  void open_door() {
    for (const int row : door_rows) rooms[1].level.set_tile(door_column, row, Tile::empty);
  }

  void meet_enemy(State& state) {
    const bool from_above = state.player.velocity.y > 0 && state.player.position.y < enemy->box.middle().y;
    if (!from_above) {
      knock_back(rooms[1].level, physics, state, enemy->box.middle());
    } else if (stomp(rooms[1].level, physics, state)) {
      enemy.reset();
    }
  }

  /// The two open edges meet, so crossing is a shift by the first room's width.
  void change_rooms(Hero& hero) {
    const Vec2 feet = hero.state.player.position;
    const double width = rooms[0].level.bounds().right;
    if (hero.room == 0 ? feet.x <= width : feet.x >= 0) return;
    const Room& next = rooms[hero.room = 1 - hero.room];
    move_to(next.level, physics, hero.state, {feet.x + (hero.room == 1 ? -width : width), feet.y}, next.solids);
    hero.state.respawn_point = next.level.plan().start.value();
  }
};

} // namespace two_rooms
